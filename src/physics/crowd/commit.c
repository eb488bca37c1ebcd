/* What the world keeps of a stage's crowd: the balls' motion, and the contacts. */
#include "crowd.h"
#include "crowd_state.h"
#include "parallel.h"
#include "phases.h"
#include "roles.h"
#include "stored_contacts.h"

#include <stdlib.h>

/* A ball that was knocked out of the crowd takes its contacts with it. */
static void drop_knocked_out(const step_context *step, contact_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const part_pair pair = list->items[i].pair;
        if (step->roles.items[pair.a] != ROLE_EXACT &&
            !(part_is_ball(pair.b) && step->roles.items[pair.b] == ROLE_EXACT)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static bool springs_keep(const crowd_state *crowd, const contact *wanted)
{
    bool kept = false;
    for (size_t i = 0; i < crowd->chunks.count && !kept; i++) {
        const contact_list *list = &crowd->chunks.items[i].kept;
        kept = list->count > 0 && bsearch(wanted, list->items, list->count, sizeof *wanted, pair_compare);
    }
    return kept;
}

/* Where both have a pair, the springs' contact stands. */
void crowd_finish(step_context *step)
{
    crowd_state *crowd = step->crowd;
    crowd_take_in_chatter(step);
    size_t kept = 0;
    crowd->dozing.count = 0;
    for (size_t i = 0; i < crowd->chunks.count; i++) {
        crowd_chunk *own = &crowd->chunks.items[i];
        if (crowd->knocked) {
            drop_knocked_out(step, &own->kept);
            drop_knocked_out(step, &own->dozing);
        }
        arena_reserve(&step->memory, &crowd->dozing, crowd->dozing.count + own->dozing.count);
        contacts_merge(&crowd->dozing, &own->dozing);
        kept += own->kept.count;
    }
    contact_list *others = &step->contacts;
    for (size_t i = 0; i < step->handover.arrivals.count; i++) {
        *arena_push(&step->memory, others) = step->handover.arrivals.items[i];
    }
    list_sort(others, contact_compare);
    size_t count = 0;
    for (size_t i = 0; i < others->count; i++) {
        const contact *next = &others->items[i];
        if ((count == 0 || pair_rank(others->items[count - 1].pair) != pair_rank(next->pair)) &&
            !springs_keep(crowd, next)) {
            others->items[count++] = *next;
        }
    }
    others->count = count;
    const size_t asleep = step->world->sleeping.count;
    arena_reserve(&step->memory, &crowd->others, count + asleep + 1);
    if (!world_reserve_contacts(step->world, count + kept + crowd->dozing.count + asleep)) {
        arena_give_up(&step->memory);
    }
}

static void write_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    const carom_world *world = step->world;
    bool spinning = false;
    bool escaped = false;
    const index_range members = even_members_of(crowd, index);
    for (size_t i = members.first; i < members.end; i++) {
        const crowd_member *own = &crowd->members.items[i];
        const rigid_body *known = step->body_of_ball.items[own->ball];
        if (step->roles.items[own->ball] == ROLE_CROWD && !(known && known->waiting)) {
            ball_core *ball = &world->balls.items[own->ball];
            ball->position = vec2_add(ball->position, own->shift);
            ball->velocity = own->velocity;
            world->details.items[own->ball].spin = own->spin;
            world->details.items[own->ball].angle += own->turned;
            spinning |= own->spin != 0.0;
            escaped |= is_outside(&world->settings, ball->position);
        }
    }
    crowd->chunks.items[index].spinning = spinning;
    crowd->chunks.items[index].escaped = escaped;
}

void crowd_write(step_context *step)
{
    const crowd_state *crowd = step->crowd;
    parallel_for(step->world, write_chunk, step, crowd->chunks.count);
    for (size_t i = 0; i < crowd->chunks.count; i++) {
        step->world->spinning |= crowd->chunks.items[i].spinning;
        step->escaped |= crowd->chunks.items[i].escaped;
    }
}

/* Moves the contacts of sleepers that have woken to the crowd's `others`. */
static void wake_contacts(const step_context *step)
{
    contact_list *sleeping = &step->world->sleeping;
    contact_list *woken = &step->crowd->others;
    size_t kept = 0;
    for (size_t i = 0; i < sleeping->count; i++) {
        const part_pair pair = sleeping->items[i].pair;
        if (member_for(step, pair.a)->calm_around && member_for(step, pair.b)->calm_around) {
            sleeping->items[kept++] = sleeping->items[i];
        } else {
            woken->items[woken->count] = sleeping->items[i];
            woken->items[woken->count++].gripping = false;
        }
    }
    sleeping->count = kept;
}

/* How many of the crowd's `others` come before a chunk's springs. */
static size_t others_before(const crowd_state *crowd, size_t index)
{
    if (index == 0 || index == crowd->chunks.count) {
        return index == 0 ? 0 : crowd->others.count;
    }
    return first_contact_from(&crowd->others, crowd->pairs.items[springs_of(crowd, index).first]);
}

/* Writes a chunk's contacts to their place in the world's, with the others that lie among them. */
static void keep_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    size_t place = others_before(crowd, index);
    const contact_list among = {crowd->others.items + place, others_before(crowd, index + 1) - place, 0};
    for (size_t i = 0; i < index; i++) {
        place += crowd->chunks.items[i].kept.count;
    }
    const contact_list *kept = &crowd->chunks.items[index].kept;
    if (among.count + kept->count > 0) {
        contact_list into = {.items = step->world->contacts.items + place};
        contacts_merge(&into, &among);
        contacts_merge(&into, kept);
    }
}

void crowd_keep_contacts(step_context *step)
{
    crowd_state *crowd = step->crowd;
    carom_world *world = step->world;
    if (crowd->knocked) {
        drop_knocked_out(step, &world->sleeping);
    }
    crowd->others.count = 0;
    if (crowd->waking) {
        wake_contacts(step);
    }
    contacts_merge(&crowd->others, &step->contacts);
    world->contacts.count = 0;
    if (crowd->chunks.count == 0) {
        contacts_merge(&world->contacts, &crowd->others);
    }
    parallel_for(world, keep_chunk, step, crowd->chunks.count);
    world->contacts.count = crowd->others.count;
    for (size_t i = 0; i < crowd->chunks.count; i++) {
        world->contacts.count += crowd->chunks.items[i].kept.count;
    }
    contacts_merge(&world->sleeping, &crowd->dozing);
    if (step->approximate || step->handover.arrivals.count > 0) {
        world_assign_roles(world, crowd->knocked || crowd->waking || crowd->dozing.count > 0);
    }
}
