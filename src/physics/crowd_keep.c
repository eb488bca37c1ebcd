/* What the world keeps of a stage's crowd: the balls' motion, and the contacts. */
#include "crowd.h"

#include <stdlib.h>

/* A ball that was knocked out of the crowd takes its contacts with it. */
static void drop_knocked_out(const stage *play, contact_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const couple pair = list->items[i].pair;
        if (play->roles.items[pair.a] != ROLE_EXACT &&
            !(part_is_ball(pair.b) && play->roles.items[pair.b] == ROLE_EXACT)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static bool springs_keep(const crowd *all, const contact *wanted)
{
    bool kept = false;
    for (size_t i = 0; i < all->parts.count && !kept; i++) {
        const contact_list *list = &all->parts.items[i].kept;
        kept = list->count > 0 && bsearch(wanted, list->items, list->count, sizeof *wanted, couple_compare);
    }
    return kept;
}

/* Where both have a couple, the springs' contact stands. */
void crowd_finish(stage *play)
{
    crowd *all = play->crowd;
    crowd_enlist_rattlers(play);
    size_t kept = 0;
    all->dozing.count = 0;
    for (size_t i = 0; i < all->parts.count; i++) {
        crowd_part *own = &all->parts.items[i];
        if (all->knocked) {
            drop_knocked_out(play, &own->kept);
            drop_knocked_out(play, &own->dozing);
        }
        pool_reserve(&play->memory, &all->dozing, all->dozing.count + own->dozing.count);
        contacts_merge(&all->dozing, &own->dozing);
        kept += own->kept.count;
    }
    contact_list *others = &play->contacts;
    for (size_t i = 0; i < all->fresh.count; i++) {
        *pool_push(&play->memory, others) = all->fresh.items[i];
    }
    list_sort(others, contact_compare);
    size_t count = 0;
    for (size_t i = 0; i < others->count; i++) {
        const contact *next = &others->items[i];
        if ((count == 0 || couple_rank(others->items[count - 1].pair) != couple_rank(next->pair)) &&
            !springs_keep(all, next)) {
            others->items[count++] = *next;
        }
    }
    others->count = count;
    const size_t asleep = play->world->sleeping.count;
    pool_reserve(&play->memory, &all->others, count + asleep + 1);
    if (!world_reserve_contacts(play->world, count + kept + all->dozing.count + asleep)) {
        pool_give_up(&play->memory);
    }
}

static void write_part(void *job, size_t index, size_t worker)
{
    (void)worker;
    const stage *play = job;
    const crowd *all = play->crowd;
    const carom_world *world = play->world;
    bool spinning = false;
    bool escaped = false;
    const stretch members = even_members_of(all, index);
    for (size_t i = members.first; i < members.end; i++) {
        const crowd_member *own = &all->members.items[i];
        const mover *known = play->mover_of.items[own->ball];
        if (play->roles.items[own->ball] == ROLE_CROWD && !(known && known->waiting)) {
            ball_core *ball = &world->balls.items[own->ball];
            ball->position = vec2_add(ball->position, own->shift);
            ball->velocity = own->velocity;
            world->details.items[own->ball].spin = own->spin;
            world->details.items[own->ball].angle += own->turned;
            spinning |= own->spin != 0.0;
            escaped |= is_outside(&world->settings, ball->position);
        }
    }
    all->parts.items[index].spinning = spinning;
    all->parts.items[index].escaped = escaped;
}

void crowd_write(stage *play)
{
    const crowd *all = play->crowd;
    share_out(play->world, write_part, play, all->parts.count);
    for (size_t i = 0; i < all->parts.count; i++) {
        play->world->spinning |= all->parts.items[i].spinning;
        play->escaped |= all->parts.items[i].escaped;
    }
}

/* Moves the contacts of sleepers that have woken to the crowd's `others`. */
static void wake_contacts(const stage *play)
{
    contact_list *sleeping = &play->world->sleeping;
    contact_list *woken = &play->crowd->others;
    size_t kept = 0;
    for (size_t i = 0; i < sleeping->count; i++) {
        const couple pair = sleeping->items[i].pair;
        if (member_for(play, pair.a)->calm_around && member_for(play, pair.b)->calm_around) {
            sleeping->items[kept++] = sleeping->items[i];
        } else {
            woken->items[woken->count] = sleeping->items[i];
            woken->items[woken->count++].gripping = false;
        }
    }
    sleeping->count = kept;
}

/* How many of the crowd's `others` come before a part's springs. */
static size_t others_before(const crowd *all, size_t index)
{
    if (index == 0 || index == all->parts.count) {
        return index == 0 ? 0 : all->others.count;
    }
    return first_contact_from(&all->others, all->pairs.items[springs_of(all, index).first]);
}

/* Writes a part's contacts to their place in the world's, with the others that lie among them. */
static void keep_part(void *job, size_t index, size_t worker)
{
    (void)worker;
    const stage *play = job;
    const crowd *all = play->crowd;
    size_t place = others_before(all, index);
    const contact_list among = {all->others.items + place, others_before(all, index + 1) - place, 0};
    for (size_t i = 0; i < index; i++) {
        place += all->parts.items[i].kept.count;
    }
    const contact_list *kept = &all->parts.items[index].kept;
    if (among.count + kept->count > 0) {
        contact_list into = {.items = play->world->contacts.items + place};
        contacts_merge(&into, &among);
        contacts_merge(&into, kept);
    }
}

void crowd_keep_contacts(stage *play)
{
    crowd *all = play->crowd;
    carom_world *world = play->world;
    if (all->knocked) {
        drop_knocked_out(play, &world->sleeping);
    }
    all->others.count = 0;
    if (all->waking) {
        wake_contacts(play);
    }
    contacts_merge(&all->others, &play->contacts);
    world->contacts.count = 0;
    if (all->parts.count == 0) {
        contacts_merge(&world->contacts, &all->others);
    }
    share_out(world, keep_part, play, all->parts.count);
    world->contacts.count = all->others.count;
    for (size_t i = 0; i < all->parts.count; i++) {
        world->contacts.count += all->parts.items[i].kept.count;
    }
    contacts_merge(&world->sleeping, &all->dozing);
    if (play->approximate || all->fresh.count > 0) {
        world_assign_roles(world, all->knocked || all->waking || all->dozing.count > 0);
    }
}
