/* Putting a crowd's pairs in order, and numbering its members. */
#include "crowd.h"

#include <string.h>

/* With fewer pairs than one for this many balls, it is quicker to sort them than to count by ball. */
#define SPARSE 64

/* Each gets about as many of the awake balls, and so the same members as one of the springs' parts. */
void crowd_cut_shares(stage *play, size_t count)
{
    crowd *all = play->crowd;
    const carom_world *world = play->world;
    all->share_count = count;
    for (size_t i = 0; i < count; i++) {
        crowd_share *own = &all->shares[i];
        own->balls = share_by_role(world->roles.items, world->roles.count, ROLE_CROWD, i, count);
        own->late.count = 0;
        for (size_t k = 0; k < count; k++) {
            own->sure[k].count = 0;
        }
    }
}

/* The pairs that fall to a share come in one list from each search, and one of those found one by one. */
static couple_list source_of(const scout *worker, size_t index)
{
    const crowd *all = worker->play->crowd;
    return index < all->share_count ? all->shares[index].sure[worker->index]
                                    : all->shares[worker->index].late;
}

/* Puts the pairs that fall to a share in order of their first balls. */
static void gather_pairs(scout *worker, crowd_share *own)
{
    const crowd *all = worker->play->crowd;
    size_t total = 0;
    for (size_t k = 0; k <= all->share_count; k++) {
        total += source_of(worker, k).count;
    }
    pool_resize(&worker->memory, &own->pairs, total);
    const size_t balls = own->balls.end - own->balls.first;
    uint32_t *starts = all->starts.items;
    const bool counted = total * SPARSE >= balls;
    if (counted) {
        memset(starts + own->balls.first, 0, balls * sizeof *starts);
        for (size_t k = 0; k <= all->share_count; k++) {
            const couple_list found = source_of(worker, k);
            for (size_t i = 0; i < found.count; i++) {
                starts[found.items[i].a]++;
            }
        }
        uint32_t before = 0;
        for (size_t ball = own->balls.first; ball < own->balls.end; ball++) {
            const uint32_t partners = starts[ball];
            starts[ball] = before;
            before += partners;
        }
    }
    couple *pairs = own->pairs.items;
    uint32_t next = 0;
    for (size_t k = 0; k <= all->share_count; k++) {
        const couple_list found = source_of(worker, k);
        for (size_t i = 0; i < found.count; i++) {
            pairs[counted ? starts[found.items[i].a]++ : next++] = found.items[i];
        }
    }
    if (!counted) {
        list_sort(&own->pairs, couple_compare);
    }
}

/* A ball has only a few partners, so insertion finishes the order. Repeats are dropped. */
static void finish_order(couple_list *list)
{
    couple *pairs = list->items;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const couple next = pairs[i];
        size_t at = kept;
        while (at > 0 && couple_rank(pairs[at - 1]) > couple_rank(next)) {
            at--;
        }
        if (at == 0 || couple_rank(pairs[at - 1]) != couple_rank(next)) {
            for (size_t k = kept++; k > at; k--) {
                pairs[k] = pairs[k - 1];
            }
            pairs[at] = next;
        }
    }
    list->count = kept;
}

static void sort_share(scout *worker)
{
    crowd_share *own = &worker->play->crowd->shares[worker->index];
    gather_pairs(worker, own);
    finish_order(&own->pairs);
    own->member_count = count_with_role(worker->play->crowd->chosen.items + own->balls.first,
                                        own->balls.end - own->balls.first, ROLE_CROWD);
}

static void fill_share(scout *worker)
{
    const stage *play = worker->play;
    crowd_share *own = &play->crowd->shares[worker->index];
    const crowd *all = play->crowd;
    const carom_world *world = play->world;
    if (own->pairs.count > 0) {
        memcpy(all->pairs.items + own->first_pair, own->pairs.items, own->pairs.count * sizeof(couple));
    }
    const uint32_t first = (uint32_t)own->balls.first;
    const uint32_t end = (uint32_t)own->balls.end;
    memset(all->member_of.items + first, 0, (end - first) * sizeof(uint32_t));
    static const crowd_member blank = {.size = 1};
    const double smallest = world->census.least_radius;
    double lightest = NEVER;
    uint32_t index = (uint32_t)own->first_member;
    for (uint32_t ball = next_with_role(all->chosen.items, first, end, ROLE_CROWD); ball < end;
         ball = next_with_role(all->chosen.items, ball + 1, end, ROLE_CROWD)) {
        const ball_core *core = &world->balls.items[ball];
        crowd_member *added = &all->members.items[index];
        *added = blank;
        added->ball = ball;
        added->island = all->member_of.items[ball] = index++;
        added->asleep = play->roles.items[ball] == ROLE_ASLEEP;
        added->margin = crowd_stride(play, ball);
        added->mass = core->mass;
        if (core->mass < world->census.crowd_floor) {
            /* Mass that is lent to a faster ball would bring a great deal of energy with it. */
            const double haste =
                vec2_dot(core->velocity, core->velocity) / (all->plan.fastest * all->plan.fastest);
            added->mass = greater(core->mass, world->census.crowd_floor / greater(haste, 1.0));
        }
        /* A large ball shares its mass among more neighbours. */
        added->light = added->mass * 2.0 * smallest / (core->radius + smallest);
        lightest = lesser(lightest, added->light);
    }
    own->lightest = lightest;
}

static void choose_if_asleep(crowd *all, part which)
{
    if (part_is_ball(which) && all->chosen.items[which] == ROLE_ASLEEP) {
        all->chosen.items[which] = ROLE_CROWD;
        all->pressing = true;
    }
}

/* Only the pairs that were found one by one can have a sleeper in them. */
static void deal_unsorted(stage *play)
{
    crowd *all = play->crowd;
    pool_resize(&play->memory, &all->chosen, play->roles.count);
    memcpy(all->chosen.items, play->roles.items, play->roles.count);
    all->pressing = false;
    for (size_t i = 0; i < all->unsorted.count; i++) {
        const couple pair = all->unsorted.items[i];
        choose_if_asleep(all, pair.a);
        choose_if_asleep(all, pair.b);
        crowd_share *owner = all->shares;
        while (pair.a >= owner->balls.end) {
            owner++;
        }
        *pool_push(&play->memory, &owner->late) = pair;
    }
}

void crowd_list_members(stage *play)
{
    crowd *all = play->crowd;
    deal_unsorted(play);
    pool_resize(&play->memory, &all->starts, play->roles.count);
    scouts_send(play, all->share_count, sort_share);
    size_t pairs = 0;
    size_t members = 1;
    for (size_t i = 0; i < all->share_count; i++) {
        crowd_share *own = &all->shares[i];
        own->first_pair = pairs;
        own->first_member = members;
        pairs += own->pairs.count;
        members += own->member_count;
    }
    pool_resize(&play->memory, &all->pairs, pairs);
    pool_resize(&play->memory, &all->members, members);
    pool_resize(&play->memory, &all->member_of, play->roles.count);
    all->members.items[0] = (crowd_member){.asleep = true, .calm = true, .calm_around = true, .light = NEVER};
    scouts_send(play, all->share_count, fill_share);
    all->lightest = NEVER;
    for (size_t i = 0; i < all->share_count; i++) {
        all->lightest = lesser(all->lightest, all->shares[i].lightest);
    }
}
