/* Balls that hit their neighbours over and over, with hardly any room to move. */
#ifndef CAROM_CHATTER_H
#define CAROM_CHATTER_H

#include "step_context.h"
#include "tuning.h"

/* Counts a quick hit for a ball that has hardly moved since its last impact. Call before it is brought up to
 * now. True if that makes it one that may turn out to chatter. */
ALWAYS_INLINE bool note_chatter(body_motion *ball, double now)
{
    const double travel = rough_length(ball->path.velocity) * (now - ball->path.time);
    const bool quick = (ball->hits++ > 0) & (travel < CHATTER_DISTANCE * ball->radius);
    ball->quick_hits += quick;
    return quick & (ball->quick_hits == 2);
}

/* It costs more to follow such a ball exactly than it is worth. A fast one is beyond a crowd's springs. */
ALWAYS_INLINE bool is_chattering(const body_motion *ball, double duration)
{
    return ball->quick_hits >= 2 && ball->quick_hits >= CHATTER_RATE * duration &&
           3 * ball->quick_hits >= ball->hits && rough_length(ball->path.velocity) * duration < ball->radius;
}

#endif
