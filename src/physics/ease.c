/* Moving balls while no time passes: out of overlap, and after the hand in a paused window.
 *
 * The solver's velocities stand for displacements here, and no real velocity changes. Every ball counts as
 * equally heavy, since only room matters.
 */
#include "bounce.h"

/* In radii, for one pass. */
#define MOST_EASING 0.05
#define MOST_SLIDING 0.25
#define MARGIN 0.3 /* what is this near is linked, so nothing that moves can reach anything else */

enum {
    MOST_SLIDES = 24,         /* passes in one call */
    MOST_SLIDING_BALLS = 4000 /* in the hash over all those passes, beyond the first */
};

static double stride_of(const mover *body, double share)
{
    double least = NEVER;
    for (const mover *member = body->first_member; member; member = member->next_member) {
        least = lesser(least, member->radius);
    }
    return share * least;
}

static void look_within_margin(stage *play, uint32_t ball)
{
    const path still = {.position = path_of(play, ball).position};
    const sweep swept = sweep_of(&still, play->world->balls.items[ball].radius * (1.0 + MARGIN), 0.0);
    find_near(play, &play->memory, &swept, (couple){ball, NO_PART}, &play->found);
    sort_parts(&play->found);
}

/* A crowd sees to itself. */
static void list_overlaps(scout *own)
{
    const stage *play = own->play;
    const stretch balls = scout_exact_share(own);
    for (uint32_t ball = (uint32_t)balls.first; ball < balls.end; ball++) {
        if (play->roles.items[ball] != ROLE_EXACT) {
            continue;
        }
        look_around(play, ball, 0.0, &own->memory, &own->found);
        for (size_t i = 0; i < own->found.count; i++) {
            const part other = own->found.items[i];
            if (!is_one_body(play, couple_of(ball, other)) &&
                !(part_is_ball(other) && play->roles.items[other] >= ROLE_CROWD)) {
                const standing near = standing_of(play, couple_of(ball, other));
                if (is_overlapping(&near)) {
                    scout_report(own, (couple){ball, other});
                    break;
                }
            }
        }
    }
}

/* Starts the group with the balls that overlap and those whose rods are off. */
static void find_misfits(stage *play, group *set)
{
    const carom_world *world = play->world;
    play->near_pairs.count = 0;
    scouts_gather(play, parts_for(COST_OF_A_LOOK * (world->balls.count - world->crowd_balls)), list_overlaps,
                  &play->near_pairs);
    for (size_t i = 0; i < play->near_pairs.count; i++) {
        group_add_body(play, set, mover_for(play, play->near_pairs.items[i].a)->body);
    }
    for (size_t i = 0; i < world->rods.count; i++) {
        const uint32_t ball = (uint32_t)world->rods.items[i].ball;
        standing near = standing_of(play, (couple){ball, part_of(CAROM_PART_ROD, i)});
        near.apart.gap = -fabs(near.apart.gap);
        if (is_overlapping(&near) && play->roles.items[ball] == ROLE_EXACT) {
            group_add_body(play, set, mover_for(play, ball)->body);
        }
    }
}

/* Links all that the group's bodies could push. Beyond a limit, and in a running crowd, balls stand fast. */
static void link_surroundings(stage *play, group *set, bool slide)
{
    const size_t most = 4 * set->bodies.count + 512;
    for (size_t i = 0; i < set->bodies.count; i++) {
        for (mover *member = set->bodies.items[i]->first_member; member; member = member->next_member) {
            look_within_margin(play, member->ball);
            for (size_t k = 0; k < play->found.count; k++) {
                const part other = play->found.items[k];
                const couple pair = couple_of(member->ball, other);
                if (is_one_body(play, pair) || link_find(play, pair)) {
                    continue;
                }
                link *made = link_make(play, pair);
                *pool_push(&play->memory, &set->links) = made;
                if (part_is_ball(other) && set->bodies.count < most &&
                    (slide || play->roles.items[other] == ROLE_EXACT)) {
                    group_add_body(play, set, play->mover_of.items[other]->body);
                }
            }
            for (link *each = member->links; each; each = link_next(each, member)) {
                if (link_is_rod(each)) {
                    *pool_push(&play->memory, &set->links) = each;
                }
            }
        }
    }
}

static void load_as_equals(stage *play, const group *set)
{
    group_load(play, set);
    for (size_t i = 0; i < set->bodies.count; i++) {
        const mover *body = set->bodies.items[i];
        solver_body *own = &play->solver.bodies.items[i + 1];
        const double scale = body->mass / (is_cluster(body) ? body->mass / body->first_member->mass : 1.0);
        *own = (solver_body){.inverse_mass = vec2_scale(own->inverse_mass, scale),
                             .inverse_inertia = own->inverse_inertia * scale};
    }
}

static bool is_firm(const link *which)
{
    return which->ends[0]->body->index == 0 || which->ends[1]->body->index == 0;
}

/* What cannot move comes last, so that it has the last word. */
static void add_rows(stage *play, const group *set, bool mend)
{
    play->solver.rows.count = 0;
    for (int firm = 0; firm < 2; firm++) {
        for (size_t i = 0; i < set->links.count; i++) {
            link *each = set->links.items[i];
            if (is_firm(each) == (firm == 1)) {
                link_gauge(play, each);
                link_add_rows(play, each, 0.0);
                const double gap = each->apart.gap;
                const double most = mend ? MOST_EASING * each->size : 0.0;
                play->solver.rows.items[each->row].target =
                    link_is_rod(each) ? -clamped(gap, -most, most) : lesser(-gap, most);
            }
        }
    }
}

/* In a space too tight for them, the rows cannot all be met. Then no ball may go deeper into a wall. */
static void keep_out_of_walls(stage *play, const group *set)
{
    solver *system = &play->solver;
    for (int pass = 0; pass < 8; pass++) {
        for (size_t i = 0; i < system->rows.count; i++) {
            solver_row *line = &system->rows.items[i];
            const double miss = lesser(line->target, 0.0) - row_speed(system, line);
            if ((line->body[0] == 0 || line->body[1] == 0) && line->kind == ROW_PUSH && miss > 0.0) {
                row_push(system, line, miss * line->mass);
            }
        }
    }
    for (size_t i = 0; i < set->links.count; i++) {
        const link *each = set->links.items[i];
        const solver_row *line = &system->rows.items[each->row];
        if (is_firm(each) && !link_is_rod(each) &&
            row_speed(system, line) < lesser(line->target, 0.0) - 0.1 * CLOSED * each->size) {
            solver_body *stuck = &system->bodies.items[line->body[0] + line->body[1]];
            stuck->velocity = vec2(0.0, 0.0);
            stuck->spin = 0.0;
        }
    }
}

static void book_heights(const stage *play, const mover *body, double sign)
{
    for (const mover *member = body->first_member; member; member = member->next_member) {
        ledger_book_height(play->world, member->ball, member->path.position.y, sign);
    }
}

/* Returns the furthest that a ball went, in radii. */
static double displace(stage *play, mover *body, double share)
{
    const solver_body *solved = &play->solver.bodies.items[body->index];
    double furthest = vec2_length(solved->velocity);
    for (const mover *member = body->first_member; member; member = member->next_member) {
        furthest = greater(
            furthest, vec2_length(vec2_add_scaled(solved->velocity, vec2_left(member->arm), solved->spin)));
    }
    const double stride = stride_of(body, 1.0);
    const double kept = furthest > share * stride ? share * stride / furthest : 1.0;
    book_heights(play, body, -1.0);
    body->path.position = vec2_add_scaled(body->path.position, solved->velocity, kept);
    for (mover *member = body->first_member; member; member = member->next_member) {
        member->arm = turned_by(member->arm, turn_of(solved->spin * kept));
        member->angle += solved->spin * kept;
    }
    body_place_members(body);
    book_heights(play, body, 1.0);
    return furthest * kept / stride;
}

static void pull_held_balls(stage *play)
{
    for (size_t i = 0; i < play->world->holds.count; i++) {
        const hold *held = &play->world->holds.items[i];
        const mover *body = mover_for(play, held->ball)->body;
        solver_body *own = &play->solver.bodies.items[body->index];
        own->velocity = vec2_limit(hand_way(play, held), stride_of(body, MOST_SLIDING));
        /* The hand makes it count for more than what it pushes. */
        own->inverse_mass = vec2_scale(own->inverse_mass, 0.1);
        own->inverse_inertia *= 0.1;
    }
}

static double ease_once(stage *play, bool slide, bool pull)
{
    group *set = &play->touching;
    stage_begin(play, 0.0);
    stage_build_hash(play, (widening){.radii = (float)MARGIN});
    group_begin(play, set);
    for (size_t i = 0; pull && i < play->world->holds.count; i++) {
        group_add_body(play, set, mover_for(play, play->world->holds.items[i].ball)->body);
    }
    if (!pull) {
        find_misfits(play, set);
    }
    if (set->bodies.count == 0) {
        return 0.0;
    }
    link_rods(play);
    link_surroundings(play, set, slide);
    load_as_equals(play, set);
    if (pull) {
        pull_held_balls(play);
    }
    add_rows(play, set, !pull || play->world->rods.count > 0);
    solver_solve(&play->solver, &play->memory);
    keep_out_of_walls(play, set);
    double furthest = 0.0;
    for (size_t i = 0; i < set->bodies.count; i++) {
        furthest =
            greater(furthest, displace(play, set->bodies.items[i], pull ? MOST_SLIDING : MARGIN / 2.0));
    }
    stage_commit(play);
    return furthest;
}

void ease(stage *play)
{
    ease_once(play, false, false);
}

void ease_and_slide(stage *play, double *furthest)
{
    size_t handled = 0;
    for (int pass = 0; play->world->holds.count > 0 && pass < MOST_SLIDES && handled < MOST_SLIDING_BALLS;
         pass++) {
        const double went = ease_once(play, true, true);
        *furthest = greater(*furthest, went);
        handled += play->world->balls.count / 8 + play->touching.bodies.count;
        if (went < CLOSE) {
            break;
        }
    }
    const double eased = ease_once(play, true, false);
    *furthest = greater(*furthest, eased);
}
