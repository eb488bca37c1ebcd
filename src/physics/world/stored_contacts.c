#include "stored_contacts.h"

#include "checks.h"
#include "fail.h"
#include "parallel.h"
#include "roles.h"

#include <assert.h>
#include <string.h>

size_t carom_world_contact_count(const carom_world *world)
{
    return world->contacts.count + world->sleeping.count;
}

static const contact *contact_at(const carom_world *world, size_t index)
{
    const size_t awake = world->contacts.count;
    assert(index < carom_world_contact_count(world));
    return index < awake ? &world->contacts.items[index] : &world->sleeping.items[index - awake];
}

carom_contact carom_world_contact(const carom_world *world, size_t index)
{
    const contact *kept = contact_at(world, index);
    return (carom_contact){.a = kept->pair.a,
                           .b = part_for_caller(kept->pair.b),
                           .force = kept->force,
                           .friction_force = kept->friction_force,
                           .gripping = kept->gripping,
                           .crowd = kept->crowd};
}

bool world_reserve_contacts(carom_world *world, size_t count)
{
    return list_reserve(&world->contacts, count) && list_reserve(&world->sleeping, count);
}

static bool names_its_parts(const carom_world *world, const carom_contact *given)
{
    const size_t index = given->b.index;
    switch (given->b.kind) {
    case CAROM_PART_BALL:
        return index < world->balls.count && given->a < index;
    case CAROM_PART_EDGE:
        return index <= CAROM_SIDE_CEILING;
    case CAROM_PART_WALL:
        return index < world->walls.count;
    case CAROM_PART_ARC:
    case CAROM_PART_ARC_END:
        return index < world->arcs.count;
    case CAROM_PART_ROD:
        return index < world->rods.count && world->rods.items[index].ball == given->a;
    }
    return false;
}

bool carom_world_add_contact(carom_world *world, const carom_contact *given, carom_error *error)
{
    if (given->a >= world->balls.count || !names_its_parts(world, given)) {
        return fail(
            error,
            _("A contact must name a ball and then a later ball, an edge, a wall, an arc or its own rod."));
    }
    const double least = given->b.kind == CAROM_PART_ROD ? -CAROM_MAX_VALUE : 0.0;
    if (!check_range(given->force, least, CAROM_MAX_VALUE,
                     N_("The contact's force is %.15g N, and must be from %g to %g N."), error) ||
        !check_range(given->friction_force, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                     N_("The contact's friction is %.15g N, and must be from %g to %g N."), error)) {
        return false;
    }
    contact_list *list = given->crowd && given->gripping ? &world->sleeping : &world->contacts;
    if (!world_reserve_contacts(world, carom_world_contact_count(world) + 1)) {
        return fail(error, OUT_OF_MEMORY);
    }
    list->items[list->count++] =
        (contact){.pair = {(uint32_t)given->a, part_of(given->b.kind, given->b.index)},
                  .force = given->force,
                  .friction_force = given->friction_force,
                  .gripping = given->gripping,
                  .crowd = given->crowd};
    world->contacts_edited = true;
    return true;
}

void world_renumber_contacts(carom_world *world, part first, size_t removed)
{
    world_wake(world);
    size_t kept = 0;
    for (size_t i = 0; i < world->contacts.count; i++) {
        contact moved = world->contacts.items[i];
        if (part_renumber(&moved.pair.a, first, removed) && part_renumber(&moved.pair.b, first, removed)) {
            world->contacts.items[kept++] = moved;
        }
    }
    world->contacts.count = kept;
    world->contacts_edited = true;
}

int contact_compare(const void *first, const void *second)
{
    const int order = pair_compare(first, second);
    return order != 0 ? order : (int)((const contact *)second)->crowd - (int)((const contact *)first)->crowd;
}

size_t first_contact_from(const contact_list *contacts, part_pair pair)
{
    size_t low = 0;
    for (size_t high = contacts->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const bool before = pair_rank(contacts->items[middle].pair) < pair_rank(pair);
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

void contacts_merge(contact_list *into, const contact_list *more)
{
    assert(into->capacity == 0 || into->capacity >= into->count + more->count); /* 0: part of a larger list */
    size_t own = into->count;
    into->count += more->count;
    size_t other = more->count;
    while (own > 0 && other > 0) {
        const bool take_own = pair_rank(into->items[own - 1].pair) > pair_rank(more->items[other - 1].pair);
        const size_t at = own + other - 1;
        into->items[at] = take_own ? into->items[--own] : more->items[--other];
    }
    if (other > 0) {
        memcpy(into->items, more->items, other * sizeof(contact));
    }
}

void world_wake(carom_world *world)
{
    for (size_t i = 0; i < world->sleeping.count; i++) {
        world->sleeping.items[i].gripping = false;
    }
    assert(world->contacts.capacity >= carom_world_contact_count(world)); /* Waking needs no memory. */
    contacts_merge(&world->contacts, &world->sleeping);
    world->sleeping.count = 0;
    world->contacts_edited = true;
}

typedef struct {
    const contact_list *contacts;
    uint8_t *roles;
    uint8_t role;
    size_t chunks;
} marking;

/* Two threads may mark one ball, but only with the same role. */
static inline void mark_role(marking given, part which)
{
    if (part_is_ball(which) && __atomic_load_n(&given.roles[which], __ATOMIC_RELAXED) == ROLE_EXACT) {
        __atomic_store_n(&given.roles[which], given.role, __ATOMIC_RELAXED);
    }
}

static void mark_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const marking given = *(const marking *)job;
    const contact *contacts = given.contacts->items;
    const size_t count = given.contacts->count;
    for (size_t i = count * index / given.chunks, end = count * (index + 1) / given.chunks; i < end; i++) {
        if (contacts[i].crowd) {
            mark_role(given, contacts[i].pair.a);
            mark_role(given, contacts[i].pair.b);
        }
    }
}

/* Gives the role to the exact balls that have a crowd's contact in the list, and returns how many have it. */
static size_t mark_roles(carom_world *world, const contact_list *contacts, ball_role role)
{
    marking given = {contacts, world->roles.items, (uint8_t)role, chunks_for(contacts->count)};
    parallel_for(world, mark_chunk, &given, given.chunks);
    return count_with_role(world->roles.items, world->roles.count, role);
}

static void clear_role(uint8_t *roles, size_t count, uint8_t role)
{
    size_t first = 0;
    for (; first + ROLE_BLOCK <= count; first += ROLE_BLOCK) {
        for (size_t i = 0; i < ROLE_BLOCK; i++) {
            roles[first + i] = roles[first + i] == role ? ROLE_EXACT : roles[first + i];
        }
    }
    for (; first < count; first++) {
        roles[first] = roles[first] == role ? ROLE_EXACT : roles[first];
    }
}

double crowd_force_on_edges(const contact_list *contacts)
{
    double force = 0.0;
    for (size_t i = 0; i < contacts->count; i++) {
        if (part_kind(contacts->items[i].pair.b) == CAROM_PART_EDGE && contacts->items[i].crowd) {
            force += contacts->items[i].force;
        }
    }
    return force;
}

void world_assign_roles(carom_world *world, bool sleepers_too)
{
    uint8_t *roles = world->roles.items;
    const uint32_t count = (uint32_t)world->roles.count;
    clear_role(roles, count, ROLE_CROWD);
    if (sleepers_too) {
        clear_role(roles, count, ROLE_ASLEEP);
        world->sleepers = mark_roles(world, &world->sleeping, ROLE_ASLEEP);
        double mass = 0.0;
        for (uint32_t ball = next_with_role(roles, 0, count, ROLE_ASLEEP); ball < count;
             ball = next_with_role(roles, ball + 1, count, ROLE_ASLEEP)) {
            mass += world->balls.items[ball].mass;
        }
        world->sleeping_mass = mass;
        world->sleepers_on_edges = crowd_force_on_edges(&world->sleeping);
    }
    world->crowd_balls = world->sleepers + mark_roles(world, &world->contacts, ROLE_CROWD);
}

static void sort_contacts(const carom_world *world, contact_list *list)
{
    contact *contacts = list->items;
    bool sorted = true;
    for (size_t i = 1; i < list->count; i++) {
        sorted &= pair_rank(contacts[i - 1].pair) < pair_rank(contacts[i].pair);
    }
    if (!sorted) {
        list_sort(list, contact_compare);
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const bool gone =
            part_kind(contacts[i].pair.b) == CAROM_PART_EDGE && world->settings.edges != CAROM_EDGES_WALLS;
        if (!gone && (kept == 0 || pair_rank(contacts[kept - 1].pair) != pair_rank(contacts[i].pair))) {
            contacts[kept++] = contacts[i];
        }
    }
    list->count = kept;
}

void world_sort_contacts(carom_world *world)
{
    sort_contacts(world, &world->contacts);
    sort_contacts(world, &world->sleeping);
    world_assign_roles(world, true);
}
