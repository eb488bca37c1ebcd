#include "simultaneous.h"

#include "bodies.h"
#include "budget.h"
#include "constraints.h"
#include "graze.h"
#include "groups.h"
#include "handover.h"
#include "lasting_contacts.h"
#include "launch.h"
#include "moving_fixtures.h"
#include "predict.h"
#include "rounds.h"
#include "thermostat.h"

typedef struct {
    part_pair cause;
    bool may_knock; /* balls out of a crowd */
    bool touches_crowd;
    part_pair crowd_contact;
    bool knocked; /* a ball out of the crowd */
} gathering;

/* Brings a body's island up to now and ends its forces, before anything is added to it. */
static void take_in(step_context *step, rigid_body *body)
{
    if (body == &step->ground || body->mark == step->touching.mark) {
        return;
    }
    island_catch_up(step, body);
    for (size_t i = 0; i < step->island.bodies.count; i++) {
        group_add_body(step, &step->touching, step->island.bodies.items[i]);
    }
}

static bool counts_as_touching(const step_context *step, const gathering *found, const rigid_body *ball,
                               part_pair pair)
{
    const contact_state near = contact_state_of(step, pair);
    double within = is_exhausted(step, ball, 0.0) ? CONTACT_MARGIN : TOUCHING_GAP;
    if (pair_rank(pair) == pair_rank(found->cause)) {
        within = 10.0 * CONTACT_SLOP; /* A turning cluster arrives a little off its parabola. */
    }
    /* A lasting contact leaves a little gap alone, as when a ball slides from one wall onto the next. */
    return is_touching(&near, within) || is_resting(step, pair, &near);
}

static bool in_crowd(const step_context *step, part which)
{
    return part_is_ball(which) && step->roles.items[which] >= ROLE_CROWD;
}

static void constrain_neighbours(step_context *step, gathering *found, rigid_body *ball)
{
    if (is_aloof(step, ball->ball)) {
        return;
    }
    look_around(step, ball->ball, step->now, &step->memory, &step->found);
    sort_parts(&step->found);
    for (size_t i = 0; i < step->found.count; i++) {
        const part other = step->found.items[i];
        const part_pair pair = pair_of(ball->ball, other);
        const bool is_cause = pair_rank(pair) == pair_rank(found->cause);
        if (is_one_body(step, pair) || constraint_find(step, pair)) {
            continue;
        }
        if (!counts_as_touching(step, found, ball, pair) && !(is_cause && is_exhausted(step, ball, 0.0))) {
            continue;
        }
        if (in_crowd(step, other)) {
            if (!found->may_knock ||
                !step->handover.knock_out(step, other, -contact_state_of(step, pair).speed)) {
                found->touches_crowd = true;
                found->crowd_contact = pair;
                continue;
            }
            found->knocked = true;
        }
        if (part_is_ball(other)) {
            take_in(step, body_for(step, other)->body);
        }
        constraint_make(step, pair);
    }
}

/* False if there is too much of it. */
static bool gather(step_context *step, gathering *found)
{
    group *set = &step->touching;
    group_begin(step, set);
    const part ends[2] = {found->cause.a, found->cause.b};
    for (int side = 0; side < 2; side++) {
        if (is_exact(step, ends[side])) {
            take_in(step, body_for(step, ends[side])->body);
        }
    }
    for (size_t i = 0; i < set->bodies.count; i++) {
        rigid_body *body = set->bodies.items[i];
        for (rigid_body *member = body->first_member; member && i < MOST_TOUCHING_BODIES;
             member = member->next_member) {
            constrain_neighbours(step, found, member);
        }
    }
    for (size_t i = 0; i < set->bodies.count; i++) {
        group_add_constraints(step, set, set->bodies.items[i]);
    }
    drop_idle_constraints(step, set);
    return set->bodies.count <= MOST_TOUCHING_BODIES;
}

void gather_touching(step_context *step, part_pair pair)
{
    gather(step, &(gathering){.cause = pair});
}

/* Whether a constraint lasts after the impacts, rather than flying apart. */
static bool lasts(const step_context *step, const constraint *which)
{
    if (is_one_body(step, which->pair)) {
        return false;
    }
    if (constraint_is_rod(which) || constraint_is_exhausted(step, which, 0.0)) {
        return true;
    }
    const double e = restitution_at(which->surface.restitution, 0.0);
    return constraint_speed(which) <=
           capture_speed(step, constraint_press(step, which), e) + which->tolerance.speed;
}

static void relaunch(step_context *step)
{
    const group *set = &step->touching;
    for (size_t i = 0; i < set->constraints.count; i++) {
        if (!lasts(step, set->constraints.items[i])) {
            constraint_drop(step, set->constraints.items[i]);
        }
    }
    for (size_t i = 0; i < set->bodies.count; i++) {
        if (set->bodies.items[i]->mark == set->mark) {
            launch_island(step, set->bodies.items[i]);
        }
    }
}

static void predict_group(step_context *step, const group *set)
{
    for (size_t i = 0; i < set->bodies.count; i++) {
        for (rigid_body *member = set->bodies.items[i]->first_member; member; member = member->next_member) {
            predict_ball(step, member, NO_PART);
        }
    }
}

/* The bodies wait for the next stage, and then go on as exact as they were. */
static void stand_still(step_context *step, group *set)
{
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint_drop(step, set->constraints.items[i]);
    }
    set->constraints.count = 0;
    hand_to_crowd(step, set, NULL);
}

static rounds_outcome resolve(step_context *step, part_pair pair)
{
    gathering found = {.cause = pair, .may_knock = true};
    const bool manageable = gather(step, &found);
    const bool enters = found.touches_crowd && !found.knocked;
    const rounds_outcome outcome =
        enters || !manageable ? ROUNDS_CROWD : solve_in_rounds(step, &step->touching);
    if (outcome == ROUNDS_CROWD) {
        if (!enters &&
            step->touching.bodies.count < SMALLEST_CROWD) { /* It would be let go, still crushed. */
            moving_check_jam(step, &step->touching);
        }
        hand_to_crowd(step, &step->touching, enters ? &found.crowd_contact : NULL);
    }
    return outcome;
}

void solve_simultaneous(step_context *step, part_pair pair)
{
    group *set = &step->touching;
    const rounds_outcome outcome = resolve(step, pair);
    if (outcome == ROUNDS_IDLE && pair.b != REFRESH) {
        charge_false_alarm(step, pair);
    }
    if (outcome == ROUNDS_SOLVED && thermostat_acts_at(step, pair)) {
        thermostat_return(step, set);
    }
    if (outcome == ROUNDS_CUT_SHORT) {
        stand_still(step, set);
    } else if (outcome != ROUNDS_CROWD) {
        const double effort = step->solver.effort;
        relaunch(step);
        if (set->constraints.count > FEW_CONSTRAINTS) {
            step->work_done += step->solver.effort - effort;
        }
    }
    predict_group(step, set);
}

void freeze_pair(step_context *step, part_pair pair)
{
    const part ends[2] = {pair.a, pair.b};
    for (int side = 0; side < 2; side++) {
        if (is_exact(step, ends[side])) {
            island_catch_up(step, body_for(step, ends[side])->body);
            hand_to_crowd(step, &step->island, NULL);
            predict_group(step, &step->island);
        }
    }
}
