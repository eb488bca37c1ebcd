/* Impacts at one instant, solved in rounds.
 *
 * A round takes together the constraints that approach at a fair share of the fastest, and leaves the rest
 * for the next. Taking all touching constraints at once would spoil Newton's cradle, and taking one at a time
 * would spoil symmetry. See Smith and others, "Reflections on Simultaneous Impact", 2012.
 */
#include "rounds.h"

#include "bodies.h"
#include "budget.h"
#include "census.h"
#include "constraints.h"
#include "drive_apart.h"
#include "groups.h"
#include "impact_log.h"
#include "lookout.h"
#include "moving_fixtures.h"
#include "stick.h"

static bool is_corner(const constraint *which)
{
    return (part_kind(which->pair.b) == CAROM_PART_WALL || part_is_of_arc(which->pair.b)) &&
           !which->apart.flat && which->apart.curve == 0;
}

/* Where walls or arcs share a corner, the last of them takes the blow. */
static bool is_spare_corner(const constraint *which)
{
    const rigid_body *ball = which->ends[0];
    for (const constraint *each = is_corner(which) ? ball->constraints : NULL; each;
         each = constraint_next(each, ball)) {
        if (is_corner(each) && each->pair.b > which->pair.b &&
            rough_length(vec2_sub(each->apart.normal, which->apart.normal)) < TOUCHING_GAP) {
            return true;
        }
    }
    return false;
}

static bool is_contact(const step_context *step, const constraint *which)
{
    return !constraint_is_rod(which) && !is_spare_corner(which) &&
           (which->ends[0]->body != which->ends[1]->body || !is_one_body(step, which->pair));
}

/* Whether an approach is no more than what rounding leaves as a ball passes onto or off an arc. */
static bool is_smooth_joint(const step_context *step, const constraint *which, double approach)
{
    return step->world->arcs.count > 0 && !part_is_ball(which->pair.b) &&
           approach < SMOOTH_JOINT * rough_length(which->ends[0]->path.velocity);
}

/* The e for an impact at this speed, by the law alone: 0 if the rebound would be too small to follow. */
static double lawful_restitution(const step_context *step, const constraint *which, double approach)
{
    const rigid_body *a = which->ends[0];
    const rigid_body *b = which->ends[1];
    const double e = restitution_at(which->surface.restitution, approach);
    const double most = constraint_press(step, which);
    double press =
        lesser(vec2_dot(which->apart.normal, vec2_sub(a->path.acceleration, b->path.acceleration)) +
                   constraint_swing(step, which),
               most);
    if (which->load > 0.0) {
        const double inverse_mass = (a->body == &step->ground ? 0.0 : 1.0 / a->body->mass) +
                                    (b->body == &step->ground ? 0.0 : 1.0 / b->body->mass);
        press = greater(press, WAKING_FACTOR * lesser(which->load * inverse_mass, most));
    }
    return e * approach < capture_speed(step, press, e) || is_smooth_joint(step, which, approach) ? 0.0 : e;
}

static double restitution_for(const step_context *step, const constraint *which, double approach)
{
    return constraint_is_exhausted(step, which, approach) ? 0.0 : lawful_restitution(step, which, approach);
}

/* Whether a budget has taken away a rebound that matters. */
static bool is_denied(const step_context *step, const constraint *which, double approach)
{
    return (over_budget(step, which->ends[0]) || over_budget(step, which->ends[1])) &&
           !is_faint(step, approach * lawful_restitution(step, which, approach));
}

typedef struct {
    double fastest;     /* m/s; 0 if nothing approaches */
    bool rebounds;      /* any of those that approach */
    bool exhausted;     /* any of them is exhausted */
    constraint *denied; /* one of them that is_denied, or NULL */
} survey;

static double approach_of(const step_context *step, const constraint *which)
{
    const double approach = is_contact(step, which) ? -constraint_speed(which) : 0.0;
    const double speeds =
        rough_length(which->ends[0]->path.velocity) + rough_length(which->ends[1]->path.velocity);
    return approach > 0.5 * tolerances_of(which->size, 0.0, speeds).speed ? approach : 0.0;
}

static survey survey_constraints(const step_context *step, const group *set)
{
    survey seen = {0};
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        const double approach = approach_of(step, each);
        if (approach > 0.0) {
            seen.fastest = greater(seen.fastest, approach);
            seen.rebounds = seen.rebounds || restitution_for(step, each, approach) > 0.0;
            if (constraint_is_exhausted(step, each, approach)) {
                seen.exhausted = true;
                seen.denied = is_denied(step, each, approach) ? each : seen.denied;
            }
        }
    }
    return seen;
}

static void add_strike(step_context *step, constraint *where, double approach, double e)
{
    strike *added = arena_push(&step->memory, &step->strikes);
    added->where = where;
    added->approach = approach;
    added->restitution = e;
    const double press =
        (where->load > 0.0 ? step->press : 1e-4 * step->press) + 0.01 * constraint_swing(step, where);
    const double stirring = e > 0.0 ? 0.0 : capture_speed(step, press, 0.0);
    added->counts = approach > greater(stirring, e > 0.0 ? 0.0 : LEAST_BLOW * step->first_approach) &&
                    !is_smooth_joint(step, where, approach);
    if (added->counts && step->world->record_impacts) {
        added->record = impact_begin(step, where->pair, where->ends, where->apart.normal);
    }
    constraint_add_rows(step, where, where->surface.friction);
}

/* A round without rebounds also takes the constraints that would not rebound if the blow reached them. */
static void choose_strikes(step_context *step, const group *set, survey seen, bool all)
{
    step->strikes.count = 0;
    step->solver.rows.count = 0;
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        if (constraint_is_rod(each)) {
            constraint_add_rows(step, each, 0.0);
        } else if (is_contact(step, each)) {
            const double approach = approach_of(step, each);
            if (seen.rebounds && approach >= FAIR_SHARE * seen.fastest) {
                add_strike(step, each, approach, restitution_for(step, each, approach));
            } else if (!seen.rebounds &&
                       (all || approach > 0.0 || restitution_for(step, each, seen.fastest) == 0.0)) {
                add_strike(step, each, approach, 0.0);
            }
        }
    }
}

/* Each constraint gives back e times the impulse that stopped it, and then the rods answer. */
static void rebound_unevenly(step_context *step)
{
    solver *system = &step->solver;
    solver_scale(system, solver_best_multiple(system));
    for (size_t i = 0; i < step->strikes.count; i++) {
        solver_row *row = &system->rows.items[step->strikes.items[i].where->row];
        row_push(system, row, step->strikes.items[i].restitution * row->impulse);
    }
    solver_set_kinds(system, ROW_FIXED, ROW_FIXED);
    solver_solve(system, &step->memory);
    /* Unequal rebounds that oppose each other could add energy. Twice the best multiple adds none. */
    if (solver_heat(system) < 0.0) {
        solver_scale(system, 2.0 * solver_best_multiple(system));
    }
}

/* Friction comes after the rebound, on its own, where it can only take energy away. */
static void solve_with_rebound(step_context *step, const group *set)
{
    solver *system = &step->solver;
    bool even = true;
    bool rough = false;
    for (size_t i = 0; i < step->strikes.count; i++) {
        even &= step->strikes.items[i].restitution == step->strikes.items[0].restitution;
        rough |= step->strikes.items[i].where->surface.friction > 0.0;
    }
    /* A rebound is what a class measures, so it has an allowance of its own. */
    const double spare = system->allowance - system->effort;
    solver_allow(system, EFFORT_OF_A_REBOUND);
    solver_set_kinds(system, ROW_PUSH, ROW_FIXED);
    solver_solve(system, &step->memory);
    moving_check_rows(step, set);
    solver_allow(system, spare - system->effort);
    if (even) {
        solver_scale(system, (1.0 + step->strikes.items[0].restitution) * solver_best_multiple(system));
    } else {
        rebound_unevenly(step);
    }
    if (rough) {
        solver_set_kinds(system, ROW_FIXED, ROW_FRICTION);
        solver_solve(system, &step->memory);
    }
}

/* Only the bodies that the round touched are written back, since a round is often a small part of its group.
 */
static void store_ends(step_context *step, const constraint *which)
{
    for (int side = 0; side < 2; side++) {
        rigid_body *body = which->ends[side]->body;
        const solver_body *solved = &step->solver.bodies.items[body->index];
        if (body->path.velocity.x != solved->velocity.x || body->path.velocity.y != solved->velocity.y ||
            body->spin != solved->spin) {
            body->path.velocity = solved->velocity;
            body->spin = solved->spin;
            body_place_members(body);
        }
    }
}

/* Heat that no logged impact made, as at a contact that only passed the blow on, goes to the last of them. */
static void account(step_context *step, const group *set)
{
    carom_world *world = step->world;
    const size_t logged = world->impacts.count;
    double unlogged_heat = book_rows(step);
    for (size_t i = 0; i < set->constraints.count && world->rods.count > 0; i++) {
        store_ends(step, set->constraints.items[i]);
    }
    for (size_t i = 0; i < step->strikes.count; i++) {
        store_ends(step, step->strikes.items[i].where);
    }
    for (size_t i = 0; i < step->strikes.count; i++) {
        strike *hit = &step->strikes.items[i];
        constraint *where = hit->where;
        const solver_row *row = &step->solver.rows.items[where->row];
        const solver_row *across = constraint_friction_row(step, where);
        if (hit->approach > 0.0) {
            charge_impact(step, where->ends[0], where->pair.b, hit->approach, hit->restitution,
                          set->constraints.count);
            charge_impact(step, where->ends[1], where->pair.a, hit->approach, hit->restitution,
                          set->constraints.count);
        }
        where->gripping = where->gripping && !hit->counts;
        const bool struck = hit->counts && row->impulse > LEAST_BLOW * row->mass * hit->approach;
        step->tally.impacts += struck;
        if (struck && world->record_impacts) {
            hit->record.impulse = row->impulse;
            hit->record.friction_impulse = across ? across->impulse : 0.0;
            hit->record.restitution = hit->restitution;
            hit->record.settled = hit->restitution == 0.0 &&
                                  restitution_at(where->surface.restitution, hit->approach) > 0.0 &&
                                  !is_denied(step, where, hit->approach);
            hit->record.heat =
                row_heat(&step->solver, row) + (across ? row_heat(&step->solver, across) : 0.0);
            unlogged_heat -= hit->record.heat;
            impact_finish(step, &hit->record, where->ends);
        }
    }
    if (world->impacts.count > logged) {
        world->impacts.items[world->impacts.count - 1].heat += unlogged_heat;
    }
}

static void prepare(step_context *step, const group *set)
{
    group_load(step, set);
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint_measure(step, set->constraints.items[i]);
    }
}

/* Whether the group is a pile, which becomes a crowd when the solver's allowance is gone. Among many balls a
 * small lossy heap counts too, since there can be dozens of them at once. */
static bool may_tire(const step_context *step, const group *set)
{
    size_t loaded = 0;
    bool lossy = false;
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        loaded += each->load > 0.0 && is_contact(step, each);
        lossy |= each->surface.friction > 0.0 || restitution_at(each->surface.restitution, 0.0) < 1.0;
    }
    const size_t bodies = set->bodies.count;
    const bool among_many =
        world_census(step->world)->count > MOST_EXACT_BODIES && step->press > 0.0 && lossy;
    return !step->world->settings.stick &&
           ((bodies > MOST_TIRING_BODIES && loaded > bodies) || (among_many && bodies > SMALLEST_HEAP));
}

static bool is_elastic(const step_context *step, const group *set)
{
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const double approach = approach_of(step, each);
        if (approach > 0.0 && restitution_at(each->surface.restitution, approach) < 1.0) {
            return false;
        }
    }
    return true;
}

static void solve_round(step_context *step, const group *set, survey seen, bool all)
{
    choose_strikes(step, set, seen, all);
    const double effort = step->solver.effort;
    if (seen.rebounds) {
        solve_with_rebound(step, set);
    } else {
        solver_project(&step->solver, &step->memory);
        moving_check_rows(step, set);
    }
    if (set->constraints.count > FEW_CONSTRAINTS) {
        step->work_done +=
            step->solver.effort - effort + EFFORT_OF_A_CONSTRAINT * (double)set->constraints.count;
    }
    account(step, set);
}

rounds_outcome solve_in_rounds(step_context *step, group *set)
{
    prepare(step, set);
    const bool is_heap = !group_is_row(step, set);
    const bool is_pile = is_heap && may_tire(step, set);
    int dead_rounds = 0;
    for (rounds_outcome so_far = ROUNDS_IDLE;; so_far = ROUNDS_SOLVED) {
        poll_cancel(step->world, &step->memory, WORK_OF_A_SEARCH * set->constraints.count);
        if (step->world->settings.stick && stick_together(step, set)) {
            prepare(step, set);
            continue;
        }
        const survey seen = survey_constraints(step, set);
        if (seen.fastest == 0.0) {
            return so_far;
        }
        step->first_approach = so_far == ROUNDS_IDLE ? seen.fastest : step->first_approach;
        if (is_overworked(step)) {
            return is_heap ? ROUNDS_CROWD : ROUNDS_CUT_SHORT;
        }
        if ((seen.exhausted && is_heap && set->bodies.count > MOST_EXACT_BODIES) ||
            (is_pile && step->solver.effort > step->solver.allowance)) {
            return ROUNDS_CROWD;
        }
        step->approximate |= seen.denied != NULL;
        step->rebound_denied |= seen.denied != NULL;
        if (seen.denied && is_elastic(step, set)) {
            return spring_back(step, set, seen.denied) ? ROUNDS_CUT_SHORT : ROUNDS_SOLVED;
        }
        step->spent += 0.25 * (double)set->constraints.count;
        step->solver.effort += is_pile ? EFFORT_OF_A_CONSTRAINT * (double)set->constraints.count : 0.0;
        dead_rounds = seen.rebounds ? 0 : dead_rounds + 1;
        const bool all = !seen.rebounds && (seen.exhausted || dead_rounds > MOST_DEAD_ROUNDS);
        solve_round(step, set, seen, all);
        if (all || step->crushing) {
            return ROUNDS_SOLVED;
        }
    }
}
