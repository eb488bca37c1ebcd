/* Lasting contacts and rods.
 *
 * Each holds a steady force until the stage ends or an impact comes, so a resting ball truly rests and every
 * path stays a parabola. The force is the one that leaves the gap closed at the end. Settling then swaps the
 * second half of its impulse for one along the new normal. This equals the RATTLE scheme, which
 * keeps angular momentum exactly and lets no pendulum run down.
 */
#include "lasting_contacts.h"

#include "applied.h"
#include "arc_gaps.h"
#include "bodies.h"
#include "brinks.h"
#include "constraints.h"
#include "groups.h"
#include "moving_fixtures.h"
#include "surface.h"

#include <assert.h>

/* Seconds for which the island's parabolas will serve. */
static double span_of(step_context *step, const group *island)
{
    const double left = step->duration - step->now;
    double rate = 0.0; /* 1/s */
    for (size_t i = 0; i < island->bodies.count; i++) {
        const rigid_body *body = island->bodies.items[i];
        rate = is_cluster(body) ? greater(rate, fabs(body->spin) / MOST_CLUSTER_TURN) : rate;
    }
    for (size_t i = 0; i < island->constraints.count; i++) {
        const constraint *each = island->constraints.items[i];
        const signed char curve = each->apart.curve;
        if (constraint_is_rod(each) || curve != 0) {
            const double length =
                curve != 0 ? arc_riding_radius(step->world, each->pair.b, curve, each->size)
                           : step->world->rods.items[part_index(each->pair.b)].length - each->apart.gap;
            /* Its speed at the bottom of the swing, since spans that varied along it would lose energy. */
            const carom_vec2 velocity = path_beside_fixture(each).velocity;
            const double drop =
                greater(length * (1.0 + (curve < 0 ? -1.0 : 1.0) * each->apart.normal.y), 0.0);
            const double speed = sqrt(vec2_dot(velocity, velocity) - 2.0 * step->gravity.y * drop);
            rate = greater(rate, speed / (greater(length, CAROM_MIN_RADIUS) * MOST_ROD_TURN));
        }
    }
    step->approximate |= rate * step->duration > MOST_REFRESHES;
    const double parts = ceil(left * lesser(rate, MOST_REFRESHES / step->duration));
    return parts > 1.0 ? left / parts : left;
}

/* Where a ball's centre ends up if its body keeps the solver's velocity for `span` seconds. */
static carom_vec2 destination(const step_context *step, const rigid_body *ball, double span)
{
    const solver_body *body = &step->solver.bodies.items[ball->body->index];
    const carom_vec2 moved = vec2_add_scaled(
        ball->path.position, ball->moving_fixture ? ball->path.velocity : body->velocity, span);
    if (ball->body == ball || ball->body == &step->ground) {
        return moved;
    }
    return vec2_add(moved, vec2_sub(turned_by(ball->arm, turn_of(body->spin * span)), ball->arm));
}

/* The gap that the solver's velocities leave after `span` seconds. A face counts as endless, since the span
 * is cut short where a ball leaves it. */
static double gap_after(const step_context *step, const constraint *which, double span)
{
    const carom_vec2 a = destination(step, which->ends[0], span);
    const carom_vec2 shift =
        vec2_add_scaled(vec2_sub(a, which->ends[0]->path.position), which->ends[1]->path.velocity, -span);
    if (which->apart.flat) {
        return which->apart.gap - vec2_dot(which->apart.normal, shift);
    }
    if (which->apart.curve != 0) {
        const double riding = arc_riding_radius(step->world, which->pair.b, which->apart.curve, which->size);
        const carom_vec2 way =
            vec2_scale(which->apart.normal, which->apart.curve * riding - which->apart.gap);
        return which->apart.curve * (riding - vec2_length(vec2_add(way, shift)));
    }
    return separation_of(step->world, which->pair, a, destination(step, which->ends[1], span)).gap;
}

/* Sets each row's target from the gap that the present answer would leave, or as if nothing curved. Returns
 * the most that a target which matters has moved, in m, or 0 if none has moved much. */
static double aim(step_context *step, const group *island, double span, bool curved)
{
    double most = 0.0;
    for (size_t i = 0; i < island->constraints.count; i++) {
        constraint *each = island->constraints.items[i];
        solver_row *row = &step->solver.rows.items[each->row];
        const double gap = each->apart.gap;
        const double final_gap = gap_after(step, each, span);
        double bend = final_gap - gap - row_speed(&step->solver, row) * span;
        bend = curved && fabs(bend) > each->tolerance.depth ? bend : 0.0;
        const bool rod = constraint_is_rod(each);
        const double moved = fabs(bend - each->bend);
        if ((rod || row->impulse > 0.0 || final_gap < lesser(gap, 0.0)) &&
            moved > (rod || each->apart.curve != 0 ? 0.0 : 0.01 * CONTACT_SLOP * each->size) +
                        each->tolerance.depth) {
            most = greater(most, moved);
        }
        each->bend = bend;
        /* Overlap is left to depenetration, which gives no speed. A rod mends its own rounding, over a whole
         * step.
         */
        double room = gap > CONTACT_SLOP * each->size ? gap : 0.0;
        if (rod) {
            const bool slight = fabs(gap) <= CONTACT_SLOP * each->size && fabs(gap) > each->tolerance.depth;
            room = step->now == 0.0 && slight ? gap * lesser(step->duration / step->capture_time, 1.0) : 0.0;
        }
        row->target = -(room + bend) / span;
    }
    return most;
}

/* A contact that static friction cannot hold starts to slide. True if none does. */
static bool grips_hold(step_context *step, const group *island)
{
    bool all_hold = true;
    for (size_t i = 0; i < island->constraints.count; i++) {
        constraint *each = island->constraints.items[i];
        solver_row *row = constraint_friction_row(step, each);
        if (row && each->gripping && fabs(row->impulse) >= row_range(row).high &&
            fabs(row_speed(&step->solver, row)) > each->tolerance.speed) {
            each->gripping = false;
            all_hold &= each->surface.friction == each->surface.static_friction;
            row->friction = greater(each->surface.friction, 1e-300); /* above 0, which marks a friction row */
        }
    }
    return all_hold;
}

static double friction_of(const constraint *which)
{
    return which->gripping ? which->surface.static_friction : which->surface.friction;
}

static double slip_of(const constraint *which)
{
    const rigid_body *a = which->ends[0]->moving_fixture ? which->ends[0] : which->ends[0]->body;
    const rigid_body *b = which->ends[1]->moving_fixture ? which->ends[1] : which->ends[1]->body;
    return vec2_cross(which->apart.normal, vec2_sub(b->path.velocity, a->path.velocity)) +
           which->lever[1][1] * b->spin - which->lever[0][1] * a->spin;
}

static void apply_impulses(step_context *step, const constraint *which, double impulse,
                           double friction_impulse)
{
    solver_row *row = &step->solver.rows.items[which->row];
    solver_row *across = constraint_friction_row(step, which);
    row_push(&step->solver, row, row->mass > 0.0 ? impulse : 0.0);
    if (across && across->mass > 0.0) {
        row_push(&step->solver, across, friction_impulse);
    }
}

static void coast(step_context *step, const rigid_body *body, double seconds)
{
    solver_body *own = &step->solver.bodies.items[body->index];
    own->velocity = vec2_add_scaled(own->velocity, free_acceleration(step, body), seconds);
    if (body->applied) {
        own->spin += free_spin_rate(body) * seconds;
    }
}

/* The targets depend on the answer, so the two are refined in turn. False if they drift apart instead. */
static bool solve_to_the_end(step_context *step, const group *island, double span)
{
    double moved = NEVER;
    aim(step, island, span, true);
    for (int i = 1;; i++) {
        const bool converged = solver_solve(&step->solver, &step->memory);
        if (i == MOST_REFINEMENTS || (!converged && i > 1)) {
            return true;
        }
        const bool held = grips_hold(step, island);
        const double earlier = moved;
        moved = aim(step, island, span, true);
        if (moved == 0.0 && held) {
            return true;
        }
        if (moved > earlier && moved > CONTACT_MARGIN * island->constraints.items[0]->size) {
            return false;
        }
    }
}

/* What the forces would do to the bodies over the span, in J. It is slight or negative if they are sound. */
static double work_of_forces(const solver *system)
{
    double work = 0.0;
    for (size_t i = 0; i < system->rows.count; i++) {
        work += 2.0 * system->rows.items[i].impulse * row_speed(system, &system->rows.items[i]);
    }
    return work;
}

/* The solver works on the mean velocities over the span, which half of each force's impulse decides. */
static void find_forces(step_context *step, const group *island, double span)
{
    for (size_t i = 0; i < island->bodies.count; i++) {
        coast(step, island->bodies.items[i], 0.5 * span);
    }
    solver_save(&step->solver);
    const double energy = solver_energy(&step->solver);
    for (size_t i = 0; i < island->constraints.count; i++) {
        constraint *each = island->constraints.items[i];
        each->gripping |=
            fabs(slip_of(each)) <= each->tolerance.speed + 1e-9 * step->press * step->capture_time;
        constraint_add_rows(step, each, friction_of(each));
    }
    for (size_t i = 0; i < island->constraints.count; i++) {
        const constraint *each = island->constraints.items[i];
        apply_impulses(step, each, 0.5 * span * each->load, 0.5 * span * each->friction_load);
    }
    const size_t drag_rows = step->solver.rows.count;
    surface_add_rows(step, island, span);
    if (!solve_to_the_end(step, island, span) || !(work_of_forces(&step->solver) <= MOST_GAIN * energy)) {
        /* Rods or contacts in one line can ask for what no force can give. Depenetration mends what this
         * leaves. */
        solver_start_over(&step->solver);
        step->solver.rows.count = drag_rows;
        surface_add_rows(step, island, span);
        const bool cuts_a_curve = aim(step, island, span, false) > 0.0;
        step->approximate |= cuts_a_curve && step->world->rods.count > 0; /* A rod loses speed by that. */
        solver_project(&step->solver, &step->memory);
    }
    moving_check_rows(step, island);
    surface_keep_drag(step, island, drag_rows, span);
    for (size_t i = 0; i < island->constraints.count; i++) {
        constraint *each = island->constraints.items[i];
        const solver_row *across = constraint_friction_row(step, each);
        each->force = 2.0 * step->solver.rows.items[each->row].impulse / span;
        each->friction_force = across ? 2.0 * across->impulse / span : 0.0;
        /* Over a very short span, a force says little about the next one. */
        if (span > 0.25 * step->duration || step->now + span < step->duration || each->apart.curve > 0) {
            each->load = each->force;
            each->friction_load = each->friction_force;
        }
    }
}

static void accelerate(step_context *step, const group *island)
{
    for (size_t i = 0; i < step->solver.rows.count; i++) {
        step->solver.rows.items[i].impulse = 0.0;
    }
    for (size_t i = 0; i < island->bodies.count; i++) {
        solver_body *own = &step->solver.bodies.items[i + 1];
        own->velocity = free_acceleration(step, island->bodies.items[i]);
        own->spin = free_spin_rate(island->bodies.items[i]);
    }
    /* Forces do to accelerations what impulses do to velocities. */
    for (size_t i = 0; i < island->constraints.count && step->solver.rows.count > 0; i++) {
        const constraint *each = island->constraints.items[i];
        apply_impulses(step, each, each->force, each->friction_force);
    }
    for (size_t i = 0; i < island->bodies.count; i++) {
        rigid_body *body = island->bodies.items[i];
        body->path.acceleration = step->solver.bodies.items[i + 1].velocity;
        body->spin_rate = step->solver.bodies.items[i + 1].spin;
        body->launch = body->path.velocity;
        body->launch_spin = body->spin;
        body->launch_time = step->now;
        body_place_members(body);
        for (rigid_body *member = body->first_member; member; member = member->next_member) {
            member->version++;
        }
    }
}

/* Finds the forces for up to `span` seconds, and sets the bodies off under them. Returns how long they will
 * serve. */
static double set_off(step_context *step, const group *island, double span)
{
    for (size_t i = 0; i < island->bodies.count; i++) {
        applied_sum(step, island->bodies.items[i], span);
    }
    span = step->slowing > 0.0 ? surface_span(step, island, span) : span;
    group_load(step, island);
    if (span > 1e-15 * step->duration && (island->constraints.count > 0 || step->slowing > 0.0)) {
        find_forces(step, island, span);
    }
    accelerate(step, island);
    return span;
}

void hold_island(step_context *step, const group *island)
{
    assert(island->bodies.count > 0);
    for (size_t i = 0; i < island->constraints.count; i++) {
        constraint *each = island->constraints.items[i];
        constraint_measure(step, each);
        each->force = each->friction_force = 0.0;
        step->approximate |= may_touch_twice(step->world, each->pair, each->apart.normal);
    }
    double span = set_off(step, island, span_of(step, island));
    /* A parabola is on its arc only where it ends, so it must end at a joint, or there would be a bump. */
    double wait = time_to_arc_brink(step, island, span);
    for (int i = 0; i < MOST_REFINEMENTS && wait < (1.0 - 1e-9) * span && wait > 1e-6 * span; i++) {
        span = set_off(step, island, wait);
        wait = time_to_arc_brink(step, island, span);
    }
    wait = lesser(wait, time_to_wall_brink(step, island, span));
    if (wait < step->duration - step->now) {
        const rigid_body *ball = island->bodies.items[0]->first_member;
        *arena_push(&step->memory, &step->predicted) =
            (event){step->now + wait, {ball->ball, REFRESH}, {ball->version, 0}};
    }
}

static double time_under_force(const step_context *step, const constraint *which)
{
    const rigid_body *body = which->ends[which->ends[0]->body == &step->ground]->body;
    return step->now - body->launch_time;
}

static void give_first_halves(step_context *step, const group *set)
{
    for (size_t i = 0; i < set->bodies.count; i++) {
        step->solver.bodies.items[i + 1].velocity = set->bodies.items[i]->launch;
        step->solver.bodies.items[i + 1].spin = set->bodies.items[i]->launch_spin;
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        constraint_add_rows(step, each, each->friction_force != 0.0 ? 1.0 : 0.0);
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const double half = 0.5 * time_under_force(step, each);
        apply_impulses(step, each, half * each->force, half * each->friction_force);
    }
    book_rows(step);
    for (size_t i = 0; i < set->bodies.count; i++) {
        coast(step, set->bodies.items[i], step->now - set->bodies.items[i]->launch_time);
    }
}

static void give_second_halves(step_context *step, const group *set)
{
    step->solver.rows.count = 0;
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        const double sunk = lesser(each->apart.gap, 0.0) - SINKING_DEPTH * each->size - each->tolerance.depth;
        constraint_measure_on_face(step, each);
        step->approximate |=
            each->apart.gap < sunk && !constraint_is_rod(each); /* The force did not hold it. */
        each->row = NO_ROW;
        const double within = each->force > 0.0 ? CONTACT_MARGIN : 2.0 * CONTACT_SLOP;
        if (constraint_is_rod(each) || each->apart.gap <= within * each->size) {
            constraint_add_rows(step, each, friction_of(each));
        }
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const double half = 0.5 * time_under_force(step, each);
        if (each->row != NO_ROW) {
            apply_impulses(step, each, half * each->force, half * each->friction_force);
        }
    }
    solver_project(&step->solver, &step->memory);
    book_rows(step);
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        const solver_row *across = each->row != NO_ROW ? constraint_friction_row(step, each) : NULL;
        each->gripping = across && fabs(across->impulse) < row_range(across).high;
        const double half = 0.5 * time_under_force(step, each);
        if (each->load == 0.0 && each->row != NO_ROW && half > 0.125 * step->duration) {
            each->load = step->solver.rows.items[each->row].impulse / half;
        }
    }
}

void island_catch_up(step_context *step, rigid_body *body)
{
    group *set = &step->island;
    group_collect(step, set, body);
    for (size_t i = 0; i < set->bodies.count; i++) {
        body_advance(step, set->bodies.items[i]);
    }
    if (set->constraints.count > 0) {
        group_load(step, set);
        give_first_halves(step, set);
        give_second_halves(step, set);
        group_store(step, set);
    }
}

double tighten_rods(step_context *step, const group *set)
{
    group_load(step, set);
    for (size_t i = 0; i < set->constraints.count; i++) {
        if (constraint_is_rod(set->constraints.items[i])) {
            constraint_measure(step, set->constraints.items[i]);
            constraint_add_rows(step, set->constraints.items[i], 0.0);
        }
    }
    solver_solve(&step->solver, &step->memory);
    group_store(step, set);
    return book_rows(step);
}
