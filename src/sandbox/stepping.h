/* Moving a sandbox on without holding up a frame, for playing and seeking alike. */
#ifndef CAROM_STEPPING_H
#define CAROM_STEPPING_H

#include "history.h"
#include "playback.h"

#define SLOW_STEP 0.05 /* s of wall time */

/* Seconds of wall time. */
typedef struct {
    double began;
    double now;
} frame_budget;

static inline double step_seconds(const sandbox_state *sandbox)
{
    return 1 / carom_world_settings(sandbox_world(sandbox))->steps_per_second;
}

/* With fewer balls, one slow step says little about the next. */
static inline bool is_large(const sandbox_state *sandbox)
{
    return !impacts_are_recorded(sandbox);
}

/* In the past, the history does the catching up. */
static inline bool is_catching_up(const sandbox_state *sandbox)
{
    return sandbox_is_behind(sandbox) && !history_is_rewound(sandbox);
}

/* By a hand of the present, and not one that is being replayed. */
bool is_any_ball_held(const sandbox_state *sandbox);

frame_budget stepping_begin(const playback_state *playback);
bool stepping_has_time(const frame_budget *budget);
/* Replays the command that is due, or else takes a step. What turns out to be slow may be left under way on
 * the other thread, and the frame must then do no more. */
bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error);
/* Works out the instant of the impact that is the goal, which may be left under way likewise. */
bool stepping_preview(playback_state *playback, sandbox_state *sandbox, carom_error *error);

/* Whether what comes next is a step that is known to be slow, for the other thread. */
bool stepping_goes_aside(const playback_state *playback, const sandbox_state *sandbox);
bool stepping_begin_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error);
/* Takes in what is under way, if it is over within `patience` s. */
bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double patience, carom_error *error);

#endif
