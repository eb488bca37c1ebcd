/* The budgets that end a stage in which impacts would never end. */
#ifndef CAROM_BUDGET_H
#define CAROM_BUDGET_H

#include "bodies.h"
#include "tuning.h"

/* A giant that light balls pelt loses next to nothing to each. */
static inline double share_of_the_blow(const step_context *step, const rigid_body *ball, part other)
{
    if (is_fixed(step, other)) {
        return 1.0;
    }
    const double mass = step->world->balls.items[other].mass;
    return lesser(2.0 * mass / (ball->mass + mass), 1.0);
}

/* Whether an impact at this speed has come from a distance since the ball's last one. */
static inline bool had_room(const step_context *step, const rigid_body *ball, double approach)
{
    return approach * (step->now - ball->hit_time) > CONTACT_MARGIN * ball->radius;
}

/* A body that goes to and fro between a moving wall and something fixed, with less than a radius to spare,
 * would gain speed without end. A cluster can be caught by any of its balls, and at a slant. */
void check_squeeze(step_context *step, rigid_body *ball, part other, double approach);

/* Charges an impact to a ball's budget. `constraints` is how many are solved with it, or 0 for a plain
 * bounce. */
ALWAYS_INLINE void charge_impact(step_context *step, rigid_body *ball, part other, double approach, double e,
                                 size_t constraints)
{
    if (step->fixtures_move && ball->body != &step->ground && is_fixed(step, other)) {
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

/* The same for a predicted impact that turned out to be none, so that none repeats for ever. */
void charge_false_alarm(step_context *step, part_pair pair);
/* Whether a ball has had more impacts than a stage can follow. What becomes of it then is a last resort. */
static inline bool over_budget(const step_context *step, const rigid_body *ball)
{
    return ball->body != &step->ground &&
           (ball->spent > BALL_BUDGET ||
            step->jostles > MOST_JOSTLES + STAGE_BUDGET_A_BALL * (double)step->world->balls.count);
}

/* Whether it no longer rebounds at this speed of approach: it is over budget, or in an inelastic collapse.
 * That is an endless series of impacts in a finite time, and its limit is one impact at e = 0. */
static inline bool is_exhausted(const step_context *step, const rigid_body *ball, double approach)
{
    return over_budget(step, ball) ||
           (ball->loss > BALL_BUDGET && ball->body != &step->ground && !had_room(step, ball, approach));
}

static inline bool constraint_is_exhausted(const step_context *step, const constraint *which, double approach)
{
    return is_exhausted(step, which->ends[0], approach) || is_exhausted(step, which->ends[1], approach);
}

/* Whether a rebound at this speed, in m/s, is too slight to matter beside the stage's other impacts. */
bool is_faint(const step_context *step, double speed);
static inline double work_budget(const step_context *step)
{
    return WORK_BUDGET + WORK_BUDGET_A_BALL * (double)step->world->balls.count;
}

/* Whether the stage has done so much arithmetic that it must be brought to an end. That takes about a second
 * in a small scene. */
static inline bool is_overworked(const step_context *step)
{
    const double balls = (double)step->world->balls.count;
    return step->work_done > work_budget(step) || step->spent > STAGE_BUDGET + STAGE_BUDGET_A_BALL * balls;
}
/* What a query finds counts as work, and a neighbour list must have no say in the result. So a stage that
 * comes anywhere near being overworked is begun again without one. */
static inline bool needs_its_own_hash(const step_context *step)
{
    return step->neighbours.kept && 16.0 * step->work_done > work_budget(step);
}

#endif
