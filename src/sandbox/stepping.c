#include "stepping.h"

#define STEPPING_A_FRAME 0.012 /* s of wall time */

frame_budget stepping_begin(const playback_state *playback)
{
    const double now = playback->clock.now(playback->clock.context);
    return (frame_budget){now, now};
}

bool stepping_has_time(const frame_budget *budget)
{
    return budget->now - budget->began <= STEPPING_A_FRAME;
}

bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error)
{
    const bool is_step = !history_has_command_due(sandbox);
    if (!is_step) {
        history_replay_command(sandbox);
    } else if (!sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, error)) {
        return false;
    }
    const double then = budget->now;
    budget->now = playback->clock.now(playback->clock.context);
    playback->step_cost = is_step ? budget->now - then : playback->step_cost;
    return true;
}

bool stepping_goes_aside(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->step_cost > SLOW_STEP && playback->thread.begin != NULL &&
           !history_has_command_due(sandbox);
}

bool stepping_begin_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (!sandbox_begin_aside(sandbox, error)) {
        return false;
    }
    if (playback->thread.begin(playback->thread.context, sandbox_run_aside, sandbox->aside)) {
        return true;
    }
    playback->thread = (side_thread){0};
    sandbox_run_aside(sandbox->aside);
    return sandbox_end_aside(sandbox, error);
}
