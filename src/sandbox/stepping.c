#include "stepping.h"

#include "side_step.h"

#define STEPPING_A_FRAME 0.012 /* s of wall time */

enum {
    MOST_COPIED_CHEAPLY = 4000 /* balls */
};

bool is_any_ball_held(const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    bool held = false;
    for (size_t i = 0; !held && i < carom_world_ball_count(world); i++) {
        held = carom_world_is_held(world, i);
    }
    return held && !history_is_rewound(sandbox);
}

frame_budget stepping_begin(const playback_state *playback)
{
    const double now = playback->clock.now(playback->clock.context);
    return (frame_budget){now, now};
}

bool stepping_has_time(const frame_budget *budget)
{
    return budget->now - budget->began <= STEPPING_A_FRAME;
}

static void note_step(playback_state *playback, const sandbox_state *sandbox, double cost)
{
    playback->step_cost = cost;
    playback->stepped_place = sandbox->place;
    playback->stepped_reshuffles = sandbox->reshuffles;
}

bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double patience, carom_error *error)
{
    double cost = 0;
    if (sandbox->aside == NULL || !playback->thread.finish(playback->thread.context, patience, &cost)) {
        return true;
    }
    const bool is_step = !sandbox->aside->is_slide;
    const bool undisturbed = !sandbox->aside->is_void && sandbox->aside->postponed_count == 0;
    const bool done = sandbox_end_aside(sandbox, error);
    if (is_step && undisturbed) {
        note_step(playback, sandbox, cost);
    } else if (is_step) {
        playback->step_cost = cost;
    }
    return done;
}

static bool send_aside(playback_state *playback, sandbox_state *sandbox, command_kind kind, double patience,
                       carom_error *error)
{
    if (!sandbox_begin_aside(sandbox, kind, error)) {
        return false;
    }
    if (playback->thread.begin(playback->thread.context, sandbox_run_aside, sandbox->aside)) {
        return patience == 0 || stepping_collect(playback, sandbox, patience, error);
    }
    playback->thread = (side_thread){0};
    sandbox_run_aside(sandbox->aside);
    return sandbox_end_aside(sandbox, error);
}

/* Work that may or may not be slow goes to the other thread, and the frame waits a little for it. If it is
 * quick after all, that has cost only a copy of the scene. */
static bool try_aside(playback_state *playback, sandbox_state *sandbox, command_kind kind, carom_error *error)
{
    return send_aside(playback, sandbox, kind, kind == COMMAND_STEP ? SLOW_STEP : STEPPING_A_FRAME, error);
}

static bool can_try_aside(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->thread.begin != NULL && is_large(sandbox);
}

/* After any change a step can cost a hundred times the last. So can one that follows a heavy step, as when a
 * gas collapses into a pile, and now and then any other, which is allowed for where the copy is cheap. */
static bool is_step_in_doubt(const playback_state *playback, const sandbox_state *sandbox)
{
    return sandbox->steps == 0 || sandbox->place != playback->stepped_place ||
           sandbox->reshuffles != playback->stepped_reshuffles || playback->step_cost > STEPPING_A_FRAME ||
           carom_world_ball_count(sandbox_world(sandbox)) <= MOST_COPIED_CHEAPLY;
}

bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error)
{
    const sandbox_command *due = history_command_due(sandbox);
    const bool is_step = due == NULL;
    const bool aside = can_try_aside(playback, sandbox) &&
                       (is_step ? is_step_in_doubt(playback, sandbox) : due->kind == COMMAND_SLIDE);
    bool done = true;
    if (aside) {
        done = try_aside(playback, sandbox, is_step ? COMMAND_STEP : COMMAND_SLIDE, error);
    } else if (is_step) {
        done = sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, error);
    } else if (next_start_is_due(sandbox) && next_start_delays(sandbox, due)) {
        next_start_prepare(sandbox);
    } else {
        history_replay_command(sandbox);
    }
    const double then = budget->now;
    budget->now = playback->clock.now(playback->clock.context);
    if (is_step && !aside) {
        note_step(playback, sandbox, budget->now - then);
    }
    return done;
}

bool stepping_slide(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return can_try_aside(playback, sandbox)
               ? try_aside(playback, sandbox, COMMAND_SLIDE, error)
               : sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_SLIDE}, error);
}

bool stepping_goes_aside(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->step_cost > SLOW_STEP && playback->thread.begin != NULL &&
           !history_has_command_due(sandbox);
}

bool stepping_begin_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return send_aside(playback, sandbox, COMMAND_STEP, 0, error);
}
