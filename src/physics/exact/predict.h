/* Predicting each ball's next impacts. */
#ifndef CAROM_PREDICT_H
#define CAROM_PREDICT_H

#include "step_context.h"
#include "tuning.h"

/* hash_query in the stage's hash, for a step that may be called off. The sweep must come from sweep_in_stage.
 */
void find_near(const step_context *step, arena *memory, const sweep *swept, part_pair except,
               part_list *found);
/* Lists in `found` the balls, walls and edges that a ball may touch between now and `until`. */
void look_around(const step_context *step, uint32_t ball, double until, arena *memory, part_list *found);
/* Adds the pair's next impact to `predicted`, if they have one. */
void predict_pair(step_context *step, part_pair pair, double until);
/* The same for two exact balls with no bodies, through the whole stage. */
void predict_untouched(step_context *step, part_pair pair);
/* After a ball's path has changed: tells the hash, and adds its impacts to `predicted`. It is known not to
 * meet `parted`, which may be NO_PART. */
void predict_ball(step_context *step, rigid_body *ball, part parted);
/* The second half of that, once `found` has what its sweep until then may touch. */
void predict_found(step_context *step, const rigid_body *ball, part parted, const sweep *swept, double until);
/* As a stage begins, for a ball of which the neighbour list knows too little: tells the hash, and adds to
 * `near_pairs`. */
void sweep_again(step_context *step, uint32_t ball);
/* Moves `predicted` to the queue. */
void schedule(step_context *step);

static inline bool is_aloof(const step_context *step, uint32_t ball)
{
    return step->aloof.count > 0 && step->aloof.items[ball];
}

static inline uint32_t version_of(const step_context *step, part which)
{
    const rigid_body *own = part_is_ball(which) ? step->body_of_ball.items[which] : NULL;
    return own ? own->version : 0;
}

static inline bool event_is_current(const step_context *step, const event *due)
{
    return due->versions[0] == version_of(step, due->pair.a) &&
           due->versions[1] == version_of(step, due->pair.b);
}

/* In a wrapped box, whether two balls that touch at this distance cannot meet round the box for this many
 * seconds along their relative path. */
static inline bool stays_near(const step_context *step, const path *relative, double distance, double seconds)
{
    const double speed = rough_length(relative->velocity) + rough_length(relative->acceleration) * seconds;
    return rough_length(relative->position) + speed * seconds + distance <
           0.5 * lesser(step->hash.period.x, step->hash.period.y);
}

/* When a ball on this path must look ahead again. A fast ball looks only a few cells ahead, since it seldom
 * gets further before it hits something. */
static inline double look_ahead_until(const step_context *step, const path *route)
{
    const double left = step->duration - step->now;
    const double speed = rough_length(route->velocity) + rough_length(route->acceleration) * left;
    if (speed * left <= step->look_ahead_distance) {
        return step->duration;
    }
    const double lap = step->hash.period.x > 0.0 ? lesser(step->hash.period.x, step->hash.period.y) : NEVER;
    const double least = lesser(step->duration / MOST_LOOKS, lap / speed);
    return lesser(step->now + greater(step->look_ahead_distance / speed, least), step->duration);
}

#endif
