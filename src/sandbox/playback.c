#include "playback.h"

#include "history.h"
#include "seeking.h"
#include "stepping.h"

#include <math.h>
#include <stdlib.h>

/* Seconds of wall time. */
#define LONGEST_FRAME 0.1 /* a longer gap is not caught up with */
#define PACE_SPAN 1.0
#define SINGLE_STEP (1.0 / 60)

#define SLOWED_PACE 0.9
#define ROUNDING 1e-9 /* of a step */

/* More balls than this are too small for a step's movement to be seen. */
enum {
    MOST_BLENDED = 20000
};

playback_state playback_start(wall_clock clock, side_thread thread)
{
    return (playback_state){.speed = 1, .pace = 1, .clock = clock, .thread = thread};
}

void playback_end(playback_state *playback, sandbox_state *sandbox)
{
    if (sandbox->aside != NULL) {
        playback->thread.finish(playback->thread.context, true, &playback->step_cost);
        sandbox_end_aside(sandbox, NULL);
    }
    free(playback->before);
    seeking_leave_impact(playback);
    *playback = (playback_state){0};
}

static void remember_balls(playback_state *playback, const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    const size_t count = carom_world_ball_count(world);
    if (count > playback->before_capacity && count <= MOST_BLENDED) {
        free(playback->before);
        playback->before = malloc(count * sizeof *playback->before);
        playback->before_capacity = playback->before != NULL ? count : 0;
    }
    playback->before_count = count <= playback->before_capacity ? count : 0;
    playback->before_reshuffles = sandbox->reshuffles;
    for (size_t i = 0; i < playback->before_count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        playback->before[i] = (ball_pose){ball.position, ball.velocity, ball.angle, ball.spin};
    }
}

static bool is_due(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->lead < -ROUNDING * step_seconds(sandbox);
}

static bool collect_aside(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (sandbox->aside == NULL ||
        !playback->thread.finish(playback->thread.context, false, &playback->step_cost)) {
        return true;
    }
    const uint64_t steps = sandbox->steps;
    const bool done = sandbox_end_aside(sandbox, error);
    playback->before_count = 0;
    playback->lead += sandbox->steps > steps && !playback->paused && playback->goal.kind == GOAL_NONE
                          ? step_seconds(sandbox)
                          : 0;
    return done;
}

/* Steps until the world is no longer behind what is to be shown, or until the frame's time is up. */
static bool take_steps(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (sandbox->aside != NULL || !is_due(playback, sandbox)) {
        return true;
    }
    if (stepping_goes_aside(playback, sandbox)) {
        return stepping_begin_aside(playback, sandbox, error);
    }
    frame_budget budget = stepping_begin(playback);
    while (is_due(playback, sandbox) && stepping_has_time(&budget)) {
        if (!history_has_command_due(sandbox)) {
            playback->lead += step_seconds(sandbox);
            if (!is_due(playback, sandbox)) {
                remember_balls(playback, sandbox);
            }
        }
        if (!stepping_go_on(playback, sandbox, &budget, error)) {
            return false;
        }
    }
    return true;
}

/* What was done at this step of the history is done again, paused or not. */
static void replay_commands(playback_state *playback, sandbox_state *sandbox)
{
    if (history_has_command_due(sandbox)) {
        frame_budget budget = stepping_begin(playback);
        while (history_has_command_due(sandbox) && stepping_has_time(&budget)) {
            stepping_go_on(playback, sandbox, &budget, NULL);
        }
    }
}

static void watch_pace(playback_state *playback, double seconds, double lost)
{
    playback->watched += seconds;
    playback->lost += lost;
    if (playback->watched >= PACE_SPAN) {
        playback->pace = fmax(0, 1 - playback->lost / playback->watched);
        playback->watched = playback->lost = 0;
    }
}

static bool catch_up(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (sandbox->aside != NULL || !is_catching_up(sandbox)) {
        return true;
    }
    const double balls_before = (double)sandbox->population.count;
    const bool done = sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP}, error);
    /* Or steps that were made to wait would go on waiting, however few balls were left. */
    playback->step_cost *= fmin(1, (double)sandbox->population.count / fmax(balls_before, 1));
    return done;
}

static bool play(playback_state *playback, sandbox_state *sandbox, double seconds, bool in_use,
                 carom_error *error)
{
    /* A slow step would also hold up each share of the balls that are still to come. */
    const bool waiting = playback->step_cost > SLOW_STEP && (in_use || is_catching_up(sandbox));
    const double played = waiting ? 0 : fmin(seconds, LONGEST_FRAME);
    playback->lead -= played * playback->speed;
    const bool done = waiting || take_steps(playback, sandbox, error);
    /* Time that was not kept up with is dropped, but for the step that is under way. */
    const double owed = sandbox->aside != NULL ? step_seconds(sandbox) : 0;
    const double dropped = is_due(playback, sandbox) ? fmax(0, -playback->lead - owed) : 0;
    playback->lead += dropped;
    watch_pace(playback, seconds, seconds - played + dropped / playback->speed);
    return done;
}

static bool is_sliding(const sandbox_state *sandbox)
{
    return sandbox->slides_due > 0 && !history_is_rewound(sandbox);
}

static bool play_or_rest(playback_state *playback, sandbox_state *sandbox, double seconds, bool in_use,
                         carom_error *error)
{
    if (sandbox->steps == 0 && sandbox->aside == NULL) {
        playback->lead = fmin(playback->lead, 0);
        if (is_catching_up(sandbox)) {
            return true; /* The clock starts once every ball is there, so that each restart runs alike. */
        }
    }
    bool done = true;
    if (!playback->paused) {
        done = play(playback, sandbox, seconds, in_use, error);
    } else if (is_sliding(sandbox) && sandbox->aside == NULL) {
        done = sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_SLIDE}, error);
    }
    replay_commands(playback, sandbox);
    seeking_pass_impacts(playback, sandbox, in_use);
    return done;
}

bool playback_advance(playback_state *playback, sandbox_state *sandbox, double seconds, bool in_use,
                      carom_error *error)
{
    playback->jolt = 0;
    seeking_notice_acts(playback, sandbox);
    bool done = collect_aside(playback, sandbox, error) && catch_up(playback, sandbox, error);
    if (done && playback->goal.kind == GOAL_NONE) {
        done = play_or_rest(playback, sandbox, seconds, in_use, error);
    }
    done = done && seeking_pursue(playback, sandbox, in_use, error);
    playback->reshuffles = sandbox->reshuffles;
    if (!done) {
        playback_pause(playback, true);
    }
    return done;
}

bool playback_step(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    playback_pause(playback, true);
    seeking_leave_impact(playback);
    playback->goal = (playback_goal){0};
    const double step = step_seconds(sandbox);
    playback->lead = -step * fmax(1, round(SINGLE_STEP * playback->speed / step));
    const bool done = take_steps(playback, sandbox, error);
    playback->lead = 0;
    return done;
}

void playback_pause(playback_state *playback, bool paused)
{
    playback->paused = paused;
    playback->lead = playback->watched = playback->lost = 0;
    playback->pace = 1;
    if (!paused) {
        playback->lead = playback->instant.poses != NULL ? -playback->instant.fraction : 0;
        const goal_kind kind = playback->goal.kind;
        playback->goal.kind = kind == GOAL_STEP || kind == GOAL_IMPACT ? GOAL_STEP : GOAL_NONE;
        seeking_leave_impact(playback);
    }
}

bool playback_is_still(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->paused && playback->goal.kind == GOAL_NONE && sandbox->aside == NULL &&
           !is_sliding(sandbox) && !is_catching_up(sandbox) && !history_has_command_due(sandbox);
}

bool playback_is_slowed(const playback_state *playback)
{
    return playback->pace < SLOWED_PACE;
}
