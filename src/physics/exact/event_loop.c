#include "event_loop.h"

#include "bodies.h"
#include "bounce.h"
#include "budget.h"
#include "graze.h"
#include "groups.h"
#include "lasting_contacts.h"
#include "launch.h"
#include "lookout.h"
#include "moving_fixtures.h"
#include "near_pairs.h"
#include "predict.h"
#include "simultaneous.h"
#include "stored_contacts.h"
#include "surface.h"

#include <assert.h>
#include <string.h>

/* How far ahead to ask for what will be needed. */
enum {
    EVENTS_AHEAD = 6,
    PAIRS_AHEAD = 12,
    BALLS_IN_THE_CACHE = 4000 /* Fewer need no asking. */
};

static void allow_for_island(step_context *step, rigid_body *body, double effort)
{
    group_collect(step, &step->island, body);
    const double bodies = (double)step->island.bodies.count;
    poll_cancel(step->world, &step->memory, WORK_OF_A_SEARCH * step->island.constraints.count);
    solver_allow(&step->solver, effort * bodies);
}

static bool may_constrain(const step_context *step, part_pair pair)
{
    const uint8_t a = step->roles.items[pair.a];
    const uint8_t b = part_is_ball(pair.b) ? step->roles.items[pair.b] : ROLE_PEG;
    return a <= ROLE_PEG && b <= ROLE_PEG && (a == ROLE_EXACT || b == ROLE_EXACT) && !is_one_body(step, pair);
}

/* The first of the world's contacts from `index` on that may be between balls outside a crowd. */
static size_t skip_crowd(const step_context *step, size_t index)
{
    const contact_list *contacts = &step->world->contacts;
    if (index == contacts->count || step->roles.items[contacts->items[index].pair.a] <= ROLE_PEG) {
        return index;
    }
    const uint8_t *roles = step->roles.items;
    uint32_t ball = contacts->items[index].pair.a;
    while (ball + ROLE_BLOCK <= step->roles.count &&
           count_with_role(roles + ball, ROLE_BLOCK, ROLE_EXACT) == 0 &&
           count_with_role(roles + ball, ROLE_BLOCK, ROLE_PEG) == 0) {
        ball += ROLE_BLOCK;
    }
    while (ball < step->roles.count && roles[ball] > ROLE_PEG) {
        ball++;
    }
    return first_contact_from(contacts, (part_pair){ball, 0});
}

/* Rods, and the contacts that were loaded and are still slow and close. */
static void constrain_lasting_contacts(step_context *step)
{
    const carom_world *world = step->world;
    for (size_t i = 0; i < world->rods.count; i++) {
        const part_pair pair = {(uint32_t)world->rods.items[i].ball, part_of(CAROM_PART_ROD, i)};
        if (is_exact(step, pair.a)) {
            const contact_state near = contact_state_of(step, pair);
            step->overlapping |= fabs(near.apart.gap) > CONTACT_SLOP * near.size + near.tolerance.depth;
            constraint_make(step, pair);
        }
    }
    for (size_t i = skip_crowd(step, 0); i < world->contacts.count; i = skip_crowd(step, i + 1)) {
        const contact *kept = &world->contacts.items[i];
        if (kept->crowd || !may_constrain(step, kept->pair)) {
            continue;
        }
        constraint *made = constraint_find(step, kept->pair);
        if (!made) {
            const contact_state near = contact_state_of(step, kept->pair);
            const double slow = slowest_rebound(step, kept->pair) + 1e3 * near.tolerance.speed;
            if (near.apart.gap > CONTACT_MARGIN * near.size || fabs(near.speed) > slow) {
                continue;
            }
            made = constraint_make(step, kept->pair);
        }
        made->load = kept->force;
        made->friction_load = kept->friction_force;
        made->gripping = kept->gripping;
    }
}

static inline bool is_clearly_apart(const step_context *step, part_pair pair)
{
    if (!part_is_ball(pair.b)) {
        return false;
    }
    const ball_core *a = &step->world->balls.items[pair.a];
    const ball_core *b = &step->world->balls.items[pair.b];
    const path relative = {.position = vec2_sub(a->position, b->position)};
    return clearly_apart(a->position, b->position, a->radius + b->radius) &&
           (step->hash.period.x == 0.0 || stays_near(step, &relative, 0.0, 0.0));
}

static void constrain_new_contacts(step_context *step)
{
    pair_list *pairs = &step->near_pairs;
    size_t resting = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const part_pair pair = pairs->items[i];
        const ball_core *balls = step->world->balls.items;
        poll_cancel(step->world, &step->memory, 1);
        if (i + PAIRS_AHEAD < pairs->count) {
            const part_pair later = pairs->items[i + PAIRS_AHEAD];
            fetch_core(&balls[later.a]);
            fetch_core(&balls[part_is_ball(later.b) ? later.b : 0]);
            __builtin_prefetch(&step->body_of_ball.items[later.a]);
            __builtin_prefetch(&step->body_of_ball.items[part_is_ball(later.b) ? later.b : 0]);
        }
        if (is_clearly_apart(step, pair) || !may_constrain(step, pair)) {
            continue;
        }
        const contact_state near = contact_state_of(step, pair);
        step->overlapping |= is_overlapping(&near);
        if (is_resting(step, pair, &near)) {
            pairs->items[i] = pairs->items[resting];
            pairs->items[resting++] = pair;
        }
    }
    /* The hash's order must not reach the solver. */
    sort_items(pairs->items, resting, sizeof(part_pair), pair_compare);
    for (size_t i = 0; i < resting; i++) {
        if (!constraint_find(step, pairs->items[i])) {
            constraint_make(step, pairs->items[i]);
        }
    }
}

/* None may come twice. Where they are many, it is quicker to tick them off than to compare them. */
static void sort_balls(step_context *step, part_list *balls)
{
    const size_t count = step->world->balls.count;
    if (balls->count < 16 || 64 * balls->count < count) {
        sort_parts(balls);
        return;
    }
    arena_resize(&step->memory, &step->ticks, count / 64 + 1);
    uint64_t *ticks = memset(step->ticks.items, 0, step->ticks.count * sizeof *ticks);
    for (size_t i = 0; i < balls->count; i++) {
        ticks[balls->items[i] / 64] |= (uint64_t)1 << balls->items[i] % 64;
    }
    part *next = balls->items;
    for (uint32_t word = 0; word < step->ticks.count; word++) {
        for (uint64_t bits = ticks[word]; bits != 0; bits &= bits - 1) {
            *next++ = 64 * word + (uint32_t)__builtin_ctzll(bits);
        }
    }
}

/* Each island is started from its first ball, so that its rows come in the same order on every run. */
static void launch_all(step_context *step)
{
    part_list *starts = &step->found;
    starts->count = 0;
    for (const rigid_body *each = step->bodies; each; each = each->next) {
        if (is_exact(step, each->ball) && (each->constraints || each->body != each || step->slowing > 0.0)) {
            *arena_push(&step->memory, starts) = each->ball;
        }
    }
    sort_balls(step, starts);
    for (size_t i = 0; i < starts->count; i++) {
        rigid_body *body = step->body_of_ball.items[starts->items[i]]->body;
        if (body->mark == 0) {
            allow_for_island(step, body, EFFORT_TO_LAUNCH);
            launch_island(step, body);
        }
    }
}

static inline bool is_untouched(const step_context *step, part which)
{
    return is_exact(step, which) && !step->body_of_ball.items[which];
}

static void predict_all(step_context *step)
{
    for (size_t i = 0; i < step->near_pairs.count; i++) {
        const part_pair pair = step->near_pairs.items[i];
        if (pair.a == pair.b) {
            continue;
        }
        if (is_untouched(step, pair.b) && is_untouched(step, pair.a)) {
            predict_untouched(step, pair);
        } else if (version_of(step, pair.a) == 0 && version_of(step, pair.b) == 0 &&
                   (is_exact(step, pair.a) || is_exact(step, pair.b))) {
            predict_pair(step, pair, step->duration);
        }
    }
    for (rigid_body *each = step->bodies; each; each = each->next) {
        if (each->version > 0 && (is_exact(step, each->ball) || each->waiting)) {
            predict_ball(step, each, NO_PART);
        }
    }
    queue_open(&step->queue, &step->memory, &step->predicted, step->duration);
}

ALWAYS_INLINE void fetch_ball(const step_context *step, part which)
{
    const uint32_t ball = part_is_ball(which) ? which : 0;
    fetch_core(&step->world->balls.items[ball]);
    __builtin_prefetch(&step->world->details.items[ball].spin);
    __builtin_prefetch(&step->world->details.items[ball].inertia);
    __builtin_prefetch(&step->roles.items[ball]);
    __builtin_prefetch(&step->body_of_ball.items[ball]);
    fetch_entry(&step->hash, ball);
}

/* Among many balls, most of an impact's time would go in waiting for memory. */
ALWAYS_INLINE void fetch_for_events(const step_context *step)
{
    const event_queue *queue = &step->queue;
    if (queue->next + EVENTS_AHEAD + 1 < queue->known.count) {
        const event *coming = queue->known.items + queue->next;
        fetch_ball(step, coming[EVENTS_AHEAD].pair.a);
        fetch_ball(step, coming[EVENTS_AHEAD].pair.b);
        fetch_cells_near(&step->hash, coming[EVENTS_AHEAD * 2 / 3].pair.a);
        const ball_core *balls = step->world->balls.items;
        const part_pair pair = coming[EVENTS_AHEAD / 3].pair;
        const carom_vec2 sum =
            vec2_add(balls[pair.a].position, balls[part_is_ball(pair.b) ? pair.b : pair.a].position);
        fetch_slots_near(&step->hash, vec2_scale(sum, 0.5));
    }
}

static void take_events(step_context *step)
{
    solver_allow(&step->solver, EFFORT_IN_FLIGHT);
    bounce_alone_kernel *bounce_alone = CHOOSE_KERNEL(step->world->avx2, bounce_alone);
    const bool many = step->world->balls.count > BALLS_IN_THE_CACHE;
    event due;
    while (!step->crushing && !needs_its_own_hash(step) && !moving_overworks(step) &&
           queue_take(&step->queue, &due)) {
        if (many) {
            fetch_for_events(step);
        }
        if (!event_is_current(step, &due)) {
            continue;
        }
        poll_cancel(step->world, &step->memory, WORK_OF_A_SEARCH);
        assert(due.time <= step->duration);
        step->now = greater(step->now, due.time);
        if (is_overworked(step)) {
            freeze_pair(step, due.pair);
        } else if (due.pair.b == LOOK_AHEAD) {
            step->work_done += WORK_OF_A_LOOK_AHEAD;
            predict_ball(step, body_for(step, due.pair.a), NO_PART);
        } else if (due.pair.b == REFRESH || !(bounce_alone(step, due.pair) || passes_by(step, due.pair))) {
            solve_simultaneous(step, due.pair);
        }
        if (step->predicted.count > 0) {
            schedule(step);
        }
    }
}

static void keep_contacts(step_context *step, const group *island)
{
    for (size_t i = 0; i < island->constraints.count; i++) {
        const constraint *each = island->constraints.items[i];
        if (each->load == 0.0) {
            continue;
        }
        if (step->world->settings.stick && each->ends[0]->body != &step->ground &&
            each->ends[1]->body != &step->ground && each->ends[0]->body != each->ends[1]->body) {
            *arena_push(&step->memory, &step->joins) = each->pair;
        } else {
            *arena_push(&step->memory, &step->contacts) =
                (contact){each->pair, each->load, each->friction_load, each->gripping, false};
        }
    }
}

static void settle_all(step_context *step)
{
    part_list *starts = &step->found;
    starts->count = 0;
    for (const rigid_body *each = step->bodies; each; each = each->next) {
        if (each->constraints) {
            *arena_push(&step->memory, starts) = each->ball;
        }
    }
    sort_balls(step, starts);
    const uint32_t earlier_marks = step->last_mark;
    for (size_t i = 0; i < starts->count; i++) {
        rigid_body *body = step->body_of_ball.items[starts->items[i]]->body;
        if (body->mark <= earlier_marks) {
            allow_for_island(step, body, EFFORT_TO_SETTLE);
            island_catch_up(step, body);
            keep_contacts(step, &step->island);
        }
    }
}

void exact_move(step_context *step)
{
    find_near_pairs(step);
    constrain_lasting_contacts(step);
    constrain_new_contacts(step);
    surface_take_in_balls(step);
    launch_all(step);
    predict_all(step);
    take_events(step);
    step->rebound_denied |= is_overworked(step);
    step->now = step->duration;
    if (step->constrained) {
        settle_all(step);
    }
}
