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

static inline bool stepping_has_executor(const playback_state *playback)
{
    return playback->jobs.executor.start != NULL;
}

/* Whether what comes next is a step that is known to be slow. */
static inline bool stepping_is_slow(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->step_cost > SLOW_STEP && !history_has_command_due(sandbox);
}

frame_budget stepping_begin(const playback_state *playback);
/* Whether the frame has time left, and no job is under way. */
static inline bool stepping_may_go_on(const sandbox_state *sandbox, const frame_budget *budget)
{
    return sandbox->pending == NULL && budget->now - budget->began <= JOB_FRAME_TIME;
}

/* One slice: replays the command that is due, or else takes a step. If that is slow, it is left under way. */
bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error);
/* Works out the instant of the impact that is the goal, which may be left under way likewise. */
bool stepping_preview(playback_state *playback, sandbox_state *sandbox, carom_error *error);
/* Takes in what is under way, if it is over within `timeout` s. */
bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double timeout, carom_error *error);

#endif
