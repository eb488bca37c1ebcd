#include "budget.h"

#include "bodies.h"
#include "constraints.h"
#include "moving_fixtures.h"
#include "predict.h"
#include "tuning.h"

/* A giant that light balls pelt loses next to nothing to each. */
static double share_of_the_blow(const step_context *step, const rigid_body *ball, part other)
{
    if (is_fixed(step, other)) {
        return 1.0;
    }
    const double mass = step->world->balls.items[other].mass;
    return lesser(2.0 * mass / (ball->mass + mass), 1.0);
}

/* Whether an impact at this speed has come from a distance since the ball's last one. */
static bool had_room(const step_context *step, const rigid_body *ball, double approach)
{
    return approach * (step->now - ball->hit_time) > CONTACT_MARGIN * ball->radius;
}

/* The unit way from a ball to another part, and the gap. */
static separation seen_from(const step_context *step, uint32_t ball, part other)
{
    return contact_state_of(step, (part_pair){ball, other}).apart;
}

/* The nearest part, within `*room` m, that lies ahead of a ball along `way`; or NO_PART. A fixed one must
 * face it by more than the cosine. Its gap is taken from the room. */
static part next_ahead(step_context *step, uint32_t ball, carom_vec2 way, double facing, double *room)
{
    const path route = path_of(step, ball);
    const path here = {.time = step->now, .position = path_at(&route, step->now).position};
    const sweep swept = sweep_of(&here, step->world->balls.items[ball].radius + *room, step->now);
    find_near(step, &step->memory, &swept, (part_pair){ball, NO_PART}, &step->ahead);
    sort_parts(&step->ahead);
    part nearest = NO_PART;
    double least = *room;
    for (size_t i = 0; i < step->ahead.count; i++) {
        const part other = step->ahead.items[i];
        const separation apart = seen_from(step, ball, other);
        if (!is_one_body(step, pair_of(ball, other)) && apart.gap < least &&
            vec2_dot(way, apart.normal) > (is_fixed(step, other) ? facing : FACING_IN_A_CHAIN)) {
            nearest = other;
            least = apart.gap;
        }
    }
    *room -= greater(least, 0.0);
    return nearest;
}

/* Whether a ball that the fixture drives along `way` has less than its radius to go, with the balls ahead of
 * it, before something fixed stops them. */
static bool has_backstop(step_context *step, const rigid_body *ball, const moving_fixture *fixture,
                         carom_vec2 way)
{
    double room = ball->radius;
    part ahead =
        next_ahead(step, ball->ball, way, is_cluster(ball->body) ? FACING_A_CLUSTER : FACING_A_BALL, &room);
    for (int links = 0; links < LONGEST_CHAIN && ahead != NO_PART; links++) {
        if (is_fixed(step, ahead)) {
            return vec2_dot(way, vec2_sub(fixture->velocity, fixture_path(step, ahead).velocity)) > 0.0;
        }
        ahead = next_ahead(step, ahead, way, FACING_IN_A_CHAIN, &room);
    }
    return false;
}

/* A body that goes to and fro between a moving wall and something fixed, with less than a radius to spare,
 * would gain speed without end. A cluster can be caught by any of its balls, and at a slant. */
static void check_squeeze(step_context *step, rigid_body *ball, part other, double approach)
{
    moving_fixture *fixture = moving_find(step, other);
    if (!fixture) {
        return;
    }
    const carom_vec2 way = vec2_scale(seen_from(step, ball->ball, other).normal, -1.0);
    const bool returning = ball->partners[1] == other || approach > PUMPED * vec2_dot(way, fixture->velocity);
    bool caught = ++ball->moving_hits > MOST_MOVING_HITS;
    for (const rigid_body *member = ball->body->first_member; returning && !caught && member;
         member = member->next_member) {
        caught = has_backstop(step, member, fixture, way);
    }
    if (caught && vec2_dot(way, fixture->velocity) > 0.0) {
        moving_crushes(step, fixture);
    }
}

void charge_impact(step_context *step, rigid_body *ball, part other, double approach, double e,
                   size_t constraints)
{
    if (step->fixtures_move && ball->body != &step->ground) {
        check_squeeze(step, ball, other, approach);
    }
    const bool hemmed_in = 2 * ball->quick_hits > ball->hits;
    /* Between two fixed things, the impacts would come as fast in every later step too. */
    const bool wedged = (hemmed_in || constraints > 0) && is_fixed(step, ball->partners[0]) &&
                        is_fixed(step, ball->partners[1]);
    const bool repeat = (other == ball->partners[0] || other == ball->partners[1]) && !wedged;
    const double work = constraints > 0 ? COST_OF_A_GROUP + (double)constraints * (double)constraints : 1.0;
    const double cost = repeat ? lesser(COST_OF_A_REPEAT * work, MOST_ELASTIC_COST) : COST_OF_A_NEW_PARTNER;
    const double share = share_of_the_blow(step, ball, other);
    ball->spent += share * cost;
    ball->loss = (had_room(step, ball, approach) ? 0.0 : ball->loss) + share * (1.0 - e);
    ball->hit_time = step->now;
    step->spent += 0.5;
    step->jostles += hemmed_in && !repeat;
    step->fastest_approach = greater(step->fastest_approach, approach);
    if (other != ball->partners[0]) {
        ball->partners[1] = ball->partners[0];
        ball->partners[0] = other;
    }
}

void charge_false_alarm(step_context *step, part_pair pair)
{
    const part ends[] = {pair.a, pair.b};
    for (int side = 0; side < 2; side++) {
        if (is_exact(step, ends[side])) {
            body_for(step, ends[side])->spent += MOST_ELASTIC_COST;
        }
    }
    step->spent += 1.0;
}

bool over_budget(const step_context *step, const rigid_body *ball)
{
    return ball->body != &step->ground &&
           (ball->spent > BALL_BUDGET ||
            step->jostles > MOST_JOSTLES + STAGE_BUDGET_A_BALL * (double)step->world->balls.count);
}

bool is_exhausted(const step_context *step, const rigid_body *ball, double approach)
{
    return over_budget(step, ball) ||
           (ball->loss > BALL_BUDGET && ball->body != &step->ground && !had_room(step, ball, approach));
}

bool is_faint(const step_context *step, double speed)
{
    return speed <= FAINT_SPEED * step->fastest_approach;
}

bool is_overworked(const step_context *step)
{
    const double balls = (double)step->world->balls.count;
    return step->work_done > WORK_BUDGET + WORK_BUDGET_A_BALL * balls ||
           step->spent > STAGE_BUDGET + STAGE_BUDGET_A_BALL * balls;
}
