/* Moving balls while no time passes: out of overlap, and after the hand in a paused window.
 *
 * The solver's velocities stand for displacements here, and no real velocity changes. Every ball counts as
 * equally heavy, since only room matters.
 */
#include "depenetrate.h"

#include "bodies.h"
#include "constraints.h"
#include "groups.h"
#include "hand.h"
#include "hash_update.h"
#include "ledger.h"
#include "predict.h"
#include "stage.h"

static double stride_of(const rigid_body *body, double share)
{
    double least = NEVER;
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        least = lesser(least, member->radius);
    }
    return share * least;
}

static void look_within_margin(step_context *step, uint32_t ball)
{
    const path still = {.position = path_of(step, ball).position};
    const sweep swept = sweep_of(&still, step->world->balls.items[ball].radius * (1.0 + SLIDING_MARGIN), 0.0);
    find_near(step, &step->memory, &swept, (part_pair){ball, NO_PART}, &step->found);
    sort_parts(&step->found);
}

/* A crowd sees to itself. */
static void list_overlaps(query_worker *own)
{
    const step_context *step = own->step;
    const index_range balls = worker_exact_balls(own);
    for (uint32_t ball = (uint32_t)balls.first; ball < balls.end; ball++) {
        if (step->roles.items[ball] != ROLE_EXACT) {
            continue;
        }
        look_around(step, ball, 0.0, &own->memory, &own->found);
        for (size_t i = 0; i < own->found.count; i++) {
            const part other = own->found.items[i];
            if (!is_one_body(step, pair_of(ball, other)) &&
                !(part_is_ball(other) && step->roles.items[other] >= ROLE_CROWD)) {
                const contact_state near = contact_state_of(step, pair_of(ball, other));
                if (is_overlapping(&near)) {
                    worker_report(own, (part_pair){ball, other});
                    break;
                }
            }
        }
    }
}

/* Starts the group with the balls that overlap and those whose rods are off. */
static void find_misfits(step_context *step, group *set)
{
    const carom_world *world = step->world;
    step->near_pairs.count = 0;
    parallel_query_pairs(step, chunks_for(COST_OF_A_LOOK * (world->balls.count - world->crowd_balls)),
                         list_overlaps, &step->near_pairs);
    for (size_t i = 0; i < step->near_pairs.count; i++) {
        group_add_body(step, set, body_for(step, step->near_pairs.items[i].a)->body);
    }
    for (size_t i = 0; i < world->rods.count; i++) {
        const uint32_t ball = (uint32_t)world->rods.items[i].ball;
        contact_state near = contact_state_of(step, (part_pair){ball, part_of(CAROM_PART_ROD, i)});
        near.apart.gap = -fabs(near.apart.gap);
        if (is_overlapping(&near) && step->roles.items[ball] == ROLE_EXACT) {
            group_add_body(step, set, body_for(step, ball)->body);
        }
    }
}

/* Constrains all that the group's bodies could push. Beyond a limit, and in a running crowd, balls stand
 * fast. */
static void constrain_surroundings(step_context *step, group *set, bool slide)
{
    const size_t most = 4 * set->bodies.count + 512;
    for (size_t i = 0; i < set->bodies.count; i++) {
        for (rigid_body *member = set->bodies.items[i]->first_member; member; member = member->next_member) {
            look_within_margin(step, member->ball);
            for (size_t k = 0; k < step->found.count; k++) {
                const part other = step->found.items[k];
                const part_pair pair = pair_of(member->ball, other);
                if (is_one_body(step, pair) || constraint_find(step, pair)) {
                    continue;
                }
                constraint *made = constraint_make(step, pair);
                *arena_push(&step->memory, &set->constraints) = made;
                if (part_is_ball(other) && set->bodies.count < most &&
                    (slide || step->roles.items[other] == ROLE_EXACT)) {
                    group_add_body(step, set, step->body_of_ball.items[other]->body);
                }
            }
            for (constraint *each = member->constraints; each; each = constraint_next(each, member)) {
                if (constraint_is_rod(each)) {
                    *arena_push(&step->memory, &set->constraints) = each;
                }
            }
        }
    }
}

static void load_as_equals(step_context *step, const group *set)
{
    group_load(step, set);
    for (size_t i = 0; i < set->bodies.count; i++) {
        const rigid_body *body = set->bodies.items[i];
        solver_body *own = &step->solver.bodies.items[i + 1];
        const double scale = body->mass / (is_cluster(body) ? body->mass / body->first_member->mass : 1.0);
        *own = (solver_body){.inverse_mass = vec2_scale(own->inverse_mass, scale),
                             .inverse_inertia = own->inverse_inertia * scale};
    }
}

static bool is_firm(const constraint *which)
{
    return which->ends[0]->body->index == 0 || which->ends[1]->body->index == 0;
}

/* What cannot move comes last, so that it has the last word. */
static void add_rows(step_context *step, const group *set, bool mend)
{
    step->solver.rows.count = 0;
    for (int firm = 0; firm < 2; firm++) {
        for (size_t i = 0; i < set->constraints.count; i++) {
            constraint *each = set->constraints.items[i];
            if (is_firm(each) == (firm == 1)) {
                constraint_measure(step, each);
                constraint_add_rows(step, each, 0.0);
                const double gap = each->apart.gap;
                const double most = mend ? MOST_DEPENETRATION * each->size : 0.0;
                step->solver.rows.items[each->row].target =
                    constraint_is_rod(each) ? -clamped(gap, -most, most) : lesser(-gap, most);
            }
        }
    }
}

/* In a space too tight for them, the rows cannot all be met. Then no ball may go deeper into a wall. */
static void keep_out_of_walls(step_context *step, const group *set)
{
    solver *system = &step->solver;
    for (int pass = 0; pass < 8; pass++) {
        for (size_t i = 0; i < system->rows.count; i++) {
            solver_row *row = &system->rows.items[i];
            const double miss = lesser(row->target, 0.0) - row_speed(system, row);
            if ((row->body[0] == 0 || row->body[1] == 0) && row->kind == ROW_PUSH && miss > 0.0) {
                row_push(system, row, miss * row->mass);
            }
        }
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const solver_row *row = &system->rows.items[each->row];
        if (is_firm(each) && !constraint_is_rod(each) &&
            row_speed(system, row) < lesser(row->target, 0.0) - 0.1 * CONTACT_SLOP * each->size) {
            solver_body *stuck = &system->bodies.items[row->body[0] + row->body[1]];
            stuck->velocity = vec2(0.0, 0.0);
            stuck->spin = 0.0;
        }
    }
}

static void book_heights(const step_context *step, const rigid_body *body, double sign)
{
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        ledger_book_height(step->world, member->ball, member->path.position.y, sign);
    }
}

/* Returns the furthest that a ball went, in radii. */
static double displace(step_context *step, rigid_body *body, double share)
{
    const solver_body *solved = &step->solver.bodies.items[body->index];
    double furthest = vec2_length(solved->velocity);
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        furthest = greater(
            furthest, vec2_length(vec2_add_scaled(solved->velocity, vec2_left(member->arm), solved->spin)));
    }
    const double stride = stride_of(body, 1.0);
    const double kept = furthest > share * stride ? share * stride / furthest : 1.0;
    book_heights(step, body, -1.0);
    body->path.position = vec2_add_scaled(body->path.position, solved->velocity, kept);
    for (rigid_body *member = body->first_member; member; member = member->next_member) {
        member->arm = turned_by(member->arm, turn_of(solved->spin * kept));
        member->angle += solved->spin * kept;
    }
    body_place_members(body);
    book_heights(step, body, 1.0);
    return furthest * kept / stride;
}

static void pull_held_balls(step_context *step)
{
    for (size_t i = 0; i < step->world->holds.count; i++) {
        const hold *held = &step->world->holds.items[i];
        const rigid_body *body = body_for(step, held->ball)->body;
        solver_body *own = &step->solver.bodies.items[body->index];
        own->velocity = vec2_limit(hand_way(step, held), stride_of(body, MOST_SLIDING));
        /* The hand makes it count for more than what it pushes. */
        own->inverse_mass = vec2_scale(own->inverse_mass, 0.1);
        own->inverse_inertia *= 0.1;
    }
}

static double move_once(step_context *step, bool slide, bool pull)
{
    group *set = &step->touching;
    stage_begin(step, 0.0);
    stage_build_hash(step, (sweep_margin){.radii = (float)SLIDING_MARGIN});
    group_begin(step, set);
    for (size_t i = 0; pull && i < step->world->holds.count; i++) {
        group_add_body(step, set, body_for(step, step->world->holds.items[i].ball)->body);
    }
    if (!pull) {
        find_misfits(step, set);
    }
    if (set->bodies.count == 0) {
        return 0.0;
    }
    constrain_rods(step);
    constrain_surroundings(step, set, slide);
    load_as_equals(step, set);
    if (pull) {
        pull_held_balls(step);
    }
    add_rows(step, set, !pull || step->world->rods.count > 0);
    solver_solve(&step->solver, &step->memory);
    keep_out_of_walls(step, set);
    double furthest = 0.0;
    for (size_t i = 0; i < set->bodies.count; i++) {
        furthest = greater(furthest,
                           displace(step, set->bodies.items[i], pull ? MOST_SLIDING : SLIDING_MARGIN / 2.0));
    }
    stage_commit(step);
    return furthest;
}

void depenetrate(step_context *step)
{
    move_once(step, false, false);
}

void depenetrate_and_slide(step_context *step, double *furthest)
{
    size_t handled = 0;
    for (int pass = 0; step->world->holds.count > 0 && pass < MOST_SLIDES && handled < MOST_SLIDING_BALLS;
         pass++) {
        const double went = move_once(step, true, true);
        *furthest = greater(*furthest, went);
        handled += step->world->balls.count / 8 + step->touching.bodies.count;
        if (went < CONTACT_MARGIN) {
            break;
        }
    }
    const double mended = move_once(step, true, false);
    *furthest = greater(*furthest, mended);
}
