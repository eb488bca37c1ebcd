#include "stepping.h"

#include "instant.h"
#include "side_step.h"

#define STEPPING_A_FRAME 0.012 /* s of wall time */

enum {
    MOST_COPIED_CHEAPLY = 20000 /* balls */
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

static bool is_preview_wanted(const playback_state *playback, const sandbox_state *sandbox)
{
    const side_step *aside = sandbox->aside;
    return aside->work.kind == ASIDE_PREVIEW && playback->goal.kind == GOAL_IMPACT &&
           playback->goal.step == sandbox->steps && playback->instant.poses == NULL &&
           aside->work.seconds == instant_preview_seconds(&playback->instant, sandbox);
}

/* For what is over, after `cost` s. */
static bool take_in(playback_state *playback, sandbox_state *sandbox, double cost, carom_error *error)
{
    const side_step *aside = sandbox->aside;
    /* The cost of one that was given up says nothing about other balls. */
    const bool is_step =
        aside->work.kind == ASIDE_STEP && !(aside->called_off && aside->reshuffles != sandbox->reshuffles);
    const bool undisturbed = !aside->is_void && aside->postponed_count == 0;
    const bool is_wanted = undisturbed && is_preview_wanted(playback, sandbox);
    bool done = !is_wanted || !aside->work.done ||
                instant_work_out(&playback->instant, sandbox, carom_scene_const_world(aside->scene), error);
    done = sandbox_end_aside(sandbox, error) && done;
    if (is_wanted && !done) { /* or it would be tried for ever */
        playback->goal = (playback_goal){0};
        playback->instant.shown = false;
    } else if (is_step && undisturbed) {
        note_step(playback, sandbox, cost);
    } else if (is_step) {
        playback->step_cost = cost;
    }
    return done;
}

bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double patience, carom_error *error)
{
    double cost = 0;
    return sandbox->aside == NULL || !playback->thread.finish(playback->thread.context, patience, &cost) ||
           take_in(playback, sandbox, cost, error);
}

/* Starts what the sandbox has set aside, and waits for it for `patience` s. So work whose cost is in doubt
 * cannot hold up the frame, and if it is quick after all, that has cost only a copy of the scene. */
static bool hand_over(playback_state *playback, sandbox_state *sandbox, double patience, carom_error *error)
{
    const side_thread thread = playback->thread;
    if (thread.begin != NULL && thread.begin(thread.context, sandbox_run_aside, sandbox->aside)) {
        return patience == 0 || stepping_collect(playback, sandbox, patience, error);
    }
    playback->thread = (side_thread){0};
    sandbox_run_aside(sandbox->aside);
    return take_in(playback, sandbox, playback->step_cost, error);
}

static bool try_aside(playback_state *playback, sandbox_state *sandbox, command_kind kind, carom_error *error)
{
    return sandbox_begin_aside(sandbox, kind, error) &&
           hand_over(playback, sandbox, kind == COMMAND_STEP ? SLOW_STEP : STEPPING_A_FRAME, error);
}

/* Any step can cost a hundred times the last, but for a great gas that is left alone. Its cost is the sum of
 * many small ones, and a copy at each step would slow it by half. */
static bool is_step_in_doubt(const playback_state *playback, const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    return carom_world_ball_count(world) <= MOST_COPIED_CHEAPLY || carom_world_settings(world)->gravity > 0 ||
           carom_world_contact_count(world) > 0 || carom_world_burst_count(world) > 0 ||
           sandbox->steps == 0 || sandbox->place != playback->stepped_place ||
           sandbox->reshuffles != playback->stepped_reshuffles || playback->step_cost > STEPPING_A_FRAME;
}

bool stepping_go_on(playback_state *playback, sandbox_state *sandbox, frame_budget *budget,
                    carom_error *error)
{
    const sandbox_command *due = history_command_due(sandbox);
    const bool is_step = due == NULL;
    const bool aside = playback->thread.begin != NULL &&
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

bool playback_slide(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (sandbox->aside != NULL) {
        return true;
    }
    return playback->thread.begin != NULL && !history_is_rewound(sandbox)
               ? try_aside(playback, sandbox, COMMAND_SLIDE, error)
               : sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_SLIDE}, error);
}

bool stepping_preview(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return sandbox_begin_preview(sandbox, instant_preview_seconds(&playback->instant, sandbox), error) &&
           hand_over(playback, sandbox, STEPPING_A_FRAME, error);
}

bool stepping_goes_aside(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->step_cost > SLOW_STEP && playback->thread.begin != NULL &&
           !history_has_command_due(sandbox);
}

bool stepping_begin_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return sandbox_begin_aside(sandbox, COMMAND_STEP, error) && hand_over(playback, sandbox, 0, error);
}
