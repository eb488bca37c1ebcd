#include "playback.h"

#include "async_step.h"
#include "fail.h"
#include "history.h"
#include "seeking.h"
#include "stepping.h"
#include "vec2.h"

#include <math.h>
#include <stdlib.h>

/* Seconds of wall time. */
#define LONGEST_FRAME 0.1 /* a longer gap is not caught up with */
#define PACE_SPAN 1.0
#define SINGLE_STEP (1.0 / 60)
#define NOTICEABLE_WAIT 0.2
#define LONGEST_HOLD_UP 0.5 /* that is put up with unasked */

#define SLOW_MOTION 0.5 /* below this speed, the hand's pull cannot keep up with a finger */
#define FEW_STEPS 50.0  /* a second of wall time, below which it cannot either */
#define SLOWED_PACE 0.9
#define ROUNDING 1e-9 /* of a step */

/* More balls than this are too small for a step's movement to be seen. */
enum {
    MOST_BLENDED = 20000
};

playback_state playback_start(wall_clock clock, job_executor executor)
{
    return (playback_state){.speed = 1, .pace = 1, .clock = clock, .jobs.executor = executor};
}

void playback_end(playback_state *playback, sandbox_state *sandbox)
{
    async_step_cancel(sandbox->pending);
    stepping_collect(playback, sandbox, INFINITY, NULL);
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

static bool collect_pending(playback_state *playback, sandbox_state *sandbox, double seconds,
                            carom_error *error)
{
    if (sandbox->pending == NULL) {
        return true;
    }
    const uint64_t steps = sandbox->steps;
    sandbox->pending->age += seconds;
    /* One that is void may still be left a moment, as it tells what steps cost. */
    if (sandbox->pending->is_void && sandbox->pending->age > LONGEST_HOLD_UP) {
        async_step_cancel(sandbox->pending);
    }
    const bool done = stepping_collect(playback, sandbox, 0, error);
    playback->before_count = 0;
    playback->lead += sandbox->steps > steps && !playback->paused && playback->goal.kind == GOAL_NONE
                          ? step_seconds(sandbox)
                          : 0;
    return done;
}

/* Counts the step that it asks for. */
static bool claim_step(playback_state *playback, const sandbox_state *sandbox)
{
    const bool due = is_due(playback, sandbox);
    if (due && !history_has_command_due(sandbox)) {
        playback->lead += step_seconds(sandbox);
        if (!is_due(playback, sandbox)) {
            remember_balls(playback, sandbox);
        }
    }
    return due;
}

/* Steps until the world is no longer behind what is to be shown, or until the frame's time is up. */
static bool take_steps(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    const bool was_idle = sandbox->pending == NULL;
    const bool done = stepping_run(playback, sandbox, claim_step, error);
    if (was_idle && sandbox->pending != NULL && sandbox->pending->job.kind == WORK_STEP) {
        playback->lead -= step_seconds(sandbox); /* It counts once it is over. */
    }
    return done;
}

static bool has_command_due(playback_state *playback, const sandbox_state *sandbox)
{
    (void)playback;
    return history_has_command_due(sandbox);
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
    if (sandbox->pending != NULL || !is_catching_up(sandbox)) {
        return true;
    }
    const double balls_before = (double)sandbox->population.count;
    const bool done = sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP}, error);
    /* Or steps that were made to wait would go on waiting, however few balls were left. */
    playback->step_cost *= fmin(1, (double)sandbox->population.count / fmax(balls_before, 1));
    return done;
}

static bool holds_up(const playback_state *playback, const sandbox_state *sandbox, double cost)
{
    return cost > LONGEST_HOLD_UP && !stepping_has_executor(playback) && is_large(sandbox);
}

/* Fails, which pauses, the first time that a step leaves the window deaf for long. */
static bool check_step_cost(playback_state *playback, const sandbox_state *sandbox, carom_error *error)
{
    playback->warned &= playback->step_cost > SLOW_STEP;
    if (playback->warned || !holds_up(playback, sandbox, playback->step_cost)) {
        return true;
    }
    playback->warned = true;
    return fail(error,
                _("Paused: a step of this scene takes %.1f s here, and the controls must wait for it. Use "
                  "fewer balls, or press Play to go on."),
                playback->step_cost);
}

static bool play(playback_state *playback, sandbox_state *sandbox, double seconds, carom_error *error)
{
    /* A slow step would also hold up each slice of the balls that are still to come. */
    const bool waiting = playback->step_cost > SLOW_STEP && (playback->in_use || is_catching_up(sandbox));
    const double played = waiting ? 0 : fmin(seconds, LONGEST_FRAME);
    playback->lead -= played * playback->speed;
    const uint64_t steps = sandbox->steps;
    const bool done = (waiting || take_steps(playback, sandbox, error)) &&
                      (sandbox->steps == steps || check_step_cost(playback, sandbox, error));
    /* Time that was not kept up with is dropped, but for the step that is under way. */
    const double owed = sandbox->pending != NULL ? step_seconds(sandbox) : 0;
    const double dropped = is_due(playback, sandbox) ? fmax(0, -playback->lead - owed) : 0;
    playback->lead += dropped;
    watch_pace(playback, seconds, seconds - played + dropped / playback->speed);
    return done;
}

static bool is_sliding(const playback_state *playback, const sandbox_state *sandbox)
{
    return sandbox->slides_due > 0 && !history_is_rewound(sandbox) &&
           (playback->slow_slide != sandbox->reshuffles + 1 || is_any_ball_held(sandbox));
}

/* Steps ease overlaps too, so slides that leave the window deaf are kept for a hand that asks for them. */
static bool slide(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    const double began = wall_clock_now(playback->clock);
    if (!playback_slide(playback, sandbox, error)) {
        return false;
    }
    if (!holds_up(playback, sandbox, wall_clock_now(playback->clock) - began)) {
        return true;
    }
    playback->slow_slide = sandbox->reshuffles + 1;
    return sandbox->slides_due == 0 || is_any_ball_held(sandbox) ||
           fail(error, _("Moving these balls apart is slow here, so it waits until you press Play."));
}

/* Makes the remembered places relative to where the balls are, for a `sign` of -1, and back again for 1. */
static void carry_remembered(playback_state *playback, const sandbox_state *sandbox, double sign)
{
    const carom_world *world = sandbox_world(sandbox);
    for (size_t i = 0; i < playback->before_count && i < carom_world_ball_count(world); i++) {
        carom_vec2 *place = &playback->before[i].position;
        *place = vec2_add_scaled(*place, carom_world_ball(world, i).position, sign);
    }
}

/* The hand pulls in the scene's time, and a finger moves in ours. So in slow motion a held ball slides the
 * rest of the way, as it does in a paused scene. */
static bool keep_up_with_hand(playback_state *playback, sandbox_state *sandbox, bool stepped,
                              carom_error *error)
{
    const bool slow = playback->speed < SLOW_MOTION || playback->speed < FEW_STEPS * step_seconds(sandbox);
    if (!slow || !(stepped || sandbox->slides_due > 0) || !is_any_ball_held(sandbox)) {
        return true;
    }
    carry_remembered(playback, sandbox, -1);
    const bool done = playback_slide(playback, sandbox, error);
    carry_remembered(playback, sandbox, 1);
    return done;
}

static bool play_or_rest(playback_state *playback, sandbox_state *sandbox, double seconds, carom_error *error)
{
    if (sandbox->steps == 0 && sandbox->pending == NULL) {
        playback->lead = fmin(playback->lead, 0);
        if (is_catching_up(sandbox)) {
            return true; /* The clock starts once every ball is there, so that each restart runs alike. */
        }
    }
    bool done = true;
    if (!playback->paused) {
        const uint64_t steps = sandbox->steps;
        done = play(playback, sandbox, seconds, error) &&
               keep_up_with_hand(playback, sandbox, sandbox->steps != steps, error);
    } else if (is_sliding(playback, sandbox) && sandbox->pending == NULL) {
        done = slide(playback, sandbox, error);
    }
    /* What was done at this step of the history is done again, paused or not. */
    done = done && stepping_run(playback, sandbox, has_command_due, error);
    seeking_pass_impacts(playback, sandbox);
    return done;
}

bool playback_advance(playback_state *playback, sandbox_state *sandbox, double seconds, bool in_use,
                      carom_error *error)
{
    playback->hardest_impulse = playback->single_cost = 0;
    playback->in_use = in_use;
    seeking_notice_acts(playback, sandbox);
    bool done = collect_pending(playback, sandbox, seconds, error) && catch_up(playback, sandbox, error);
    if (done && playback->goal.kind == GOAL_NONE) {
        done = play_or_rest(playback, sandbox, seconds, error);
    }
    done = done && seeking_pursue(playback, sandbox, error);
    sandbox_drop_past_hands(sandbox);
    if (playback->goal.kind == GOAL_NONE && next_start_is_due(sandbox)) {
        next_start_prepare(sandbox);
    }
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
    if (playback->single_cost > SINGLE_STEP) {
        return true;
    }
    playback->lead = -step * fmax(1, round(SINGLE_STEP * playback->speed / step));
    const double began = wall_clock_now(playback->clock);
    const bool done = take_steps(playback, sandbox, error);
    playback->single_cost += wall_clock_now(playback->clock) - began;
    playback->lead = 0;
    return done;
}

bool playback_is_still(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->paused && playback->goal.kind == GOAL_NONE && sandbox->pending == NULL &&
           !is_sliding(playback, sandbox) && !is_catching_up(sandbox) && !history_has_command_due(sandbox) &&
           !next_start_is_due(sandbox);
}

bool playback_is_slowed(const playback_state *playback)
{
    return playback->pace < SLOWED_PACE;
}

bool playback_is_held_up(const playback_state *playback, const sandbox_state *sandbox)
{
    const async_step *pending = sandbox->pending;
    return playback->paused && pending != NULL && !pending->is_void && pending->age > NOTICEABLE_WAIT;
}
