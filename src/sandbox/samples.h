/* The totals and the balls' motion along the timeline, for plots. Older samples thin out. */
#ifndef CAROM_SAMPLES_H
#define CAROM_SAMPLES_H

#include "sandbox.h"

enum {
    SAMPLES_MOST = 8192,
    SAMPLES_FIRST_BALLS = 20 /* these are always sampled, and any other from when it is followed */
};

typedef struct {
    carom_vec2 position; /* m */
    carom_vec2 velocity; /* m/s */
    double mass;         /* kg */
} ball_motion;

typedef struct {
    uint64_t sequence; /* in the history */
    uint64_t step;
    double time; /* s */
    carom_ledger ledger;
    double mass;       /* kg, of all balls but pegs */
    carom_vec2 centre; /* m, of that mass; NAN among thousands of balls, where it would slow the steps */

    /* Read these through samples_motion. */
    uint64_t removals;
    size_t ball_count;
    size_t followed;
    ball_motion motions[SAMPLES_FIRST_BALLS + 1];
} recorded_sample;

size_t samples_count(const sandbox_state *sandbox);
/* Valid until the next command. */
const recorded_sample *samples_at(const sandbox_state *sandbox, size_t index);
/* How many come before a time in s. */
size_t samples_count_before(const sandbox_state *sandbox, double time);
/* How many come before the first approximate step. */
size_t samples_count_exact(const sandbox_state *sandbox);
/* NULL if the ball that now has this index was not sampled then. */
const ball_motion *samples_motion(const sandbox_state *sandbox, const recorded_sample *sample, size_t ball);

/* Any index that is no ball's follows none. */
void samples_follow(sandbox_state *sandbox, size_t ball);

/* For the history: takes a sample, if one is due before the step that comes next. */
void samples_note(sandbox_state *sandbox);

#endif
