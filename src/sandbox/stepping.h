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

/* In the past, the history does the catching up. */
static inline bool is_catching_up(const sandbox_state *sandbox)
{
    return sandbox_is_behind(sandbox) && !history_is_rewound(sandbox);
}

frame_budget stepping_begin(const playback_state *playback);
bool stepping_has_time(const frame_budget *budget);
/* Replays the command that is due, or else takes a step. */
bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error);

/* Whether what comes next is a step for the other thread. */
bool stepping_goes_aside(const playback_state *playback, const sandbox_state *sandbox);
bool stepping_begin_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error);

#endif
