/* Moving a sandbox on without holding up a frame, for playing and seeking alike. */
#ifndef CAROM_STEPPING_H
#define CAROM_STEPPING_H

#include "history.h"
#include "playback.h"

#define SLOW_STEP 0.05 /* s of wall time */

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

/* Says whether to replay the command that is due, or else take a step. It is asked once before each. */
typedef bool (*stepping_condition)(playback_state *playback, const sandbox_state *sandbox);
/* Goes on in slices of this frame while the condition holds, until the frame's time is up or a slow step is
 * left under way. */
bool stepping_run(playback_state *playback, sandbox_state *sandbox, stepping_condition condition,
                  carom_error *error);
/* Works out the instant of the impact that is the goal, which may be left under way likewise. */
bool stepping_preview(playback_state *playback, sandbox_state *sandbox, carom_error *error);
/* Takes in what is under way, if it is over within `timeout` s. */
bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double timeout, carom_error *error);

#endif
