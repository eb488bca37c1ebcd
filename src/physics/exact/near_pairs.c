#include "near_pairs.h"

#include "bodies.h"
#include "hash_kernels.h"
#include "predict.h"

#include <string.h>

/* Reports each pair that may touch if nothing changes course, and LOOK_AHEAD for a ball that cannot see to
 * the end of the stage. */
static void list_pairs_of(query_worker *own, uint32_t ball, bool once)
{
    const step_context *step = own->step;
    const path route = path_of(step, ball);
    const double until = look_ahead_until(step, &route);
    if (until < step->duration && is_exact(step, ball)) {
        worker_report(own, (part_pair){ball, LOOK_AHEAD});
    }
    look_around(step, ball, until, &own->memory, &own->found);
    for (size_t i = 0; i < own->found.count; i++) {
        const part other = own->found.items[i];
        if (other > ball || (other < ball && !(once && is_exact(step, other)))) {
            worker_report(own, pair_of(ball, other));
        }
    }
}

static void list_exact_pairs(query_worker *own)
{
    const uint8_t *roles = own->step->roles.items;
    const index_range balls = worker_exact_balls(own);
    for (uint32_t ball = next_with_role(roles, (uint32_t)balls.first, (uint32_t)balls.end, ROLE_EXACT);
         ball < balls.end; ball = next_with_role(roles, ball + 1, (uint32_t)balls.end, ROLE_EXACT)) {
        list_pairs_of(own, ball, true);
    }
}

static void list_entry_pairs(query_worker *own)
{
    const spatial_hash *hash = &own->step->hash;
    CHOOSE_KERNEL(hash->avx2, pair_up)(hash, &own->memory, worker_slots(own, hash), &own->pairs);
}

static void list_outliers_pairs(query_worker *own)
{
    const step_context *step = own->step;
    const index_range outliers = worker_chunk(own, step->hash.outliers.count);
    for (size_t i = outliers.first; i < outliers.end; i++) {
        list_pairs_of(own, step->hash.outliers.items[i], false);
    }
    const index_range proxies = worker_chunk(own, step->handover.active ? step->hash.large.proxies.count : 0);
    for (size_t i = proxies.first; i < proxies.end; i++) {
        const part who = step->hash.large.proxies.items[i].who;
        if (part_is_ball(who) && !is_exact(step, who)) {
            list_pairs_of(own, who, false);
        }
    }
}

static void gather_pairs(step_context *step, size_t balls, void (*look)(query_worker *))
{
    pair_list *pairs = &step->near_pairs;
    size_t kept = pairs->count;
    parallel_query_pairs(step, chunks_for(COST_OF_A_LOOK * balls), look, pairs);
    for (size_t i = kept; i < pairs->count; i++) {
        if (pairs->items[i].b == LOOK_AHEAD) {
            body_for(step, pairs->items[i].a)->version++; /* It will look ahead for itself. */
        } else {
            pairs->items[kept++] = pairs->items[i];
        }
    }
    pairs->count = kept;
}

/* A dragged peg may have left the cells, which is where pairing up looks. */
static void list_balls_near_pegs(step_context *step)
{
    for (size_t i = 0; step->fixtures_move && i < step->moving.count; i++) {
        const part peg = step->moving.items[i].which;
        step->found.count = 0;
        if (part_is_ball(peg)) {
            look_around(step, peg, step->duration, &step->memory, &step->found);
        }
        for (size_t k = 0; k < step->found.count; k++) {
            if (is_exact(step, step->found.items[k])) {
                *arena_push(&step->memory, &step->near_pairs) = pair_of(step->found.items[k], peg);
            }
        }
    }
}

static bool can_pair_up(const step_context *step)
{
    return !step->hash.folded && 3 * step->world->crowd_balls <= step->world->balls.count &&
           !(step->hash.period.x > 0.0 && (obstacle_count(step->world) > 0 || step->handover.active));
}

static void pair_up_entries(step_context *step)
{
    spatial_hash *hash = &step->hash;
    const uint32_t count = (uint32_t)step->world->balls.count;
    hash_draw_circles(hash, &step->memory);
    parallel_query_pairs(step, chunks_for(count), list_entry_pairs, &step->near_pairs);
    if (obstacle_count(step->world) > 0) {
        hash_pair_with_proxies(hash, &step->memory, &step->found, &step->near_pairs);
    }
}

static void fill_neighbour_list(step_context *step)
{
    neighbour_list *list = &step->neighbours;
    if (!can_pair_up(step)) {
        for (uint32_t ball = 0; ball < step->world->balls.count; ball++) {
            sweep_again(step, ball);
        }
        return;
    }
    pair_up_entries(step);
    for (size_t i = 0; i < step->near_pairs.count; i++) {
        neighbours_add(list, &step->memory, &step->hash, step->near_pairs.items[i], 0.0F);
    }
    step->near_pairs.count = 0;
    for (size_t i = 0; i < step->hash.outliers.count; i++) {
        sweep_again(step, step->hash.outliers.items[i]);
    }
}

static void find_due_neighbours(step_context *step)
{
    neighbour_list *list = &step->neighbours;
    const size_t unsettled = list->unsettled.count;
    for (size_t i = 0; i < unsettled; i++) {
        list->is_unsettled.items[list->unsettled.items[i]] = false;
        sweep_again(step, list->unsettled.items[i]);
    }
    list_remove(&list->unsettled, 0, unsettled);
    if (list->start == 0.0) {
        fill_neighbour_list(step);
    }
    neighbours_find_due(list, &step->memory, &step->near_pairs);
}

static void find_the_aloof(step_context *step)
{
    bool *aloof = step->aloof.items;
    memset(aloof, true, step->aloof.count);
    for (size_t i = 0; i < step->hash.outliers.count; i++) {
        aloof[step->hash.outliers.items[i]] = false;
    }
    /* Pairs within a cluster are of no further use. */
    pair_list *pairs = &step->near_pairs;
    size_t kept = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const part_pair pair = pairs->items[i];
        if (!is_one_body(step, pair)) {
            aloof[pair.a] = aloof[part_is_ball(pair.b) ? pair.b : pair.a] = false;
            pairs->items[kept++] = pair;
        }
    }
    pairs->count = kept;
}

void find_near_pairs(step_context *step)
{
    step->near_pairs.count = 0;
    if (step->neighbours.kept) {
        find_due_neighbours(step);
        return;
    }
    if (!can_pair_up(step)) {
        step->aloof.count = 0;
        gather_pairs(step, step->world->balls.count - step->world->crowd_balls, list_exact_pairs);
        return;
    }
    pair_up_entries(step);
    gather_pairs(step, step->hash.outliers.count, list_outliers_pairs);
    list_balls_near_pegs(step);
    if (step->aloof.count > 0) {
        find_the_aloof(step);
    }
}
