#include "budget.h"

#include "bodies.h"
#include "constraints.h"
#include "moving_fixtures.h"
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

/* A ball that goes to and fro between a moving wall and something fixed, with less than its radius to spare,
 * would gain speed without end. */
static void check_squeeze(step_context *step, rigid_body *ball, part other)
{
    moving_fixture *fixture = moving_find(step, other);
    const part behind = ball->partners[0];
    if (fixture && ++ball->moving_hits > MOST_MOVING_HITS) {
        moving_crushes(step, fixture);
    }
    if (!fixture || ball->partners[1] != other || behind == NO_PART || !is_fixed(step, behind)) {
        return;
    }
    const contact_state front = contact_state_of(step, (part_pair){ball->ball, other});
    const contact_state back = contact_state_of(step, (part_pair){ball->ball, behind});
    if (back.apart.gap < ball->radius && vec2_dot(front.apart.normal, back.apart.normal) < OPPOSITE_FACES &&
        vec2_dot(front.apart.normal, vec2_sub(fixture->velocity, fixture_path(step, behind).velocity)) <
            0.0) {
        moving_crushes(step, fixture);
    }
}

void charge_impact(step_context *step, rigid_body *ball, part other, double approach, double e,
                   size_t constraints)
{
    if (step->fixtures_move && ball->body != &step->ground) {
        check_squeeze(step, ball, other);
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
