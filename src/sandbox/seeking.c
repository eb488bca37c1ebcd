#include "seeking.h"

#include "async_step.h"
#include "fail.h"
#include "stepping.h"
#include "vec2.h"

#include <math.h>
#include <stdlib.h>

/* A search for the next impact ends at whichever comes first. */
#define LONGEST_SEARCH 30.0         /* simulated s */
#define LONGEST_FOR_COLLISION 120.0 /* simulated s, as two small balls can miss each other for long */
#define MOST_SEARCH_WORK 3.0        /* s of wall time */

#define RESTING_SPEED 1e-12 /* m/s, which rounding can leave in a ball that is held up */

static uint64_t impacts_so_far(const sandbox_state *sandbox)
{
    return impacts_reached(carom_world_ledger(sandbox_world(sandbox)));
}

static void drop_poses(playback_state *playback)
{
    free(playback->instant.poses);
    playback->instant.poses = NULL;
}

void seeking_leave_impact(playback_state *playback)
{
    drop_poses(playback);
    playback->instant.shown = false;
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

static void begin_search(playback_state *playback, const sandbox_state *sandbox, uint64_t after, bool again)
{
    const double from = playback_aim(playback, sandbox);
    drop_poses(playback);
    async_step_void(sandbox->pending); /* It could file the hand's commands anew, and so move the end. */
    playback->goal = (playback_goal){GOAL_SEARCH,        sandbox->steps, after,
                                     .looked_at = after, .again = again, .end = history_end(sandbox),
                                     .from = from};
}

void seeking_notice_acts(playback_state *playback, const sandbox_state *sandbox)
{
    if (playback->acts == sandbox->acts) {
        return;
    }
    const bool jumped = playback->reshuffles != sandbox->reshuffles;
    const recorded_impact *impact = &playback->instant.impact;
    const bool was_there = playback->instant.shown && impact->step == sandbox->steps && !jumped;
    playback->acts = sandbox->acts;
    playback->goal = (playback_goal){0};
    if (jumped || playback->instant.shown) {
        playback->passed = impacts_so_far(sandbox);
        playback->lead = sandbox->steps == 0 ? 0 : playback->lead;
    }
    /* A slider that is moved at an impact shows the same impact with the new value. */
    if (was_there && !is_any_ball_held(sandbox)) {
        begin_search(playback, sandbox, impact->order - 1, true);
    } else {
        seeking_leave_impact(playback);
    }
}

static void aim_at_step(playback_state *playback, uint64_t step)
{
    seeking_leave_impact(playback);
    playback->goal = (playback_goal){.kind = GOAL_STEP, .step = step};
}

static void aim_at_impact(playback_state *playback, const recorded_impact *impact, bool again)
{
    drop_poses(playback);
    playback->instant.impact = *impact;
    playback->instant.shown = true;
    playback->goal = (playback_goal){.kind = GOAL_IMPACT, .step = impact->step, .again = again};
    playback->arrivals += !again;
}

void playback_seek(playback_state *playback, sandbox_state *sandbox, double time)
{
    seeking_notice_acts(playback, sandbox);
    playback_pause(playback, true);
    const timeline_mark begin = history_begin(sandbox);
    const double most = (double)(history_end(sandbox).steps - begin.steps);
    aim_at_step(playback,
                begin.steps +
                    (uint64_t)fmax(0, fmin(round((time - begin.time) / step_seconds(sandbox)), most)));
}

bool playback_show_impact(playback_state *playback, sandbox_state *sandbox, uint64_t order)
{
    const size_t count = impacts_count_to(sandbox, order);
    if (count == 0 || impacts_at(sandbox, count - 1)->order != order) {
        return false;
    }
    seeking_notice_acts(playback, sandbox);
    playback_pause(playback, true);
    aim_at_impact(playback, impacts_at(sandbox, count - 1), false);
    return true;
}

static bool refuse_large_scene(carom_error *error)
{
    return fail(error, _("With more than %d balls, impacts are counted but not recorded one by one."),
                IMPACTS_MOST_BALLS);
}

/* The first on record after this order, or NULL. */
static const recorded_impact *first_after(const sandbox_state *sandbox, uint64_t order, bool collision)
{
    for (size_t i = impacts_count_to(sandbox, order); i < impacts_count(sandbox); i++) {
        if (!collision || impact_is_collision(impacts_at(sandbox, i))) {
            return impacts_at(sandbox, i);
        }
    }
    return NULL;
}

static bool jump(playback_state *playback, sandbox_state *sandbox, bool forward, bool collision,
                 carom_error *error)
{
    seeking_notice_acts(playback, sandbox);
    if (playback->goal.kind == GOAL_SEARCH && forward && !playback->goal.again) {
        return true;
    }
    const bool shown = playback->instant.shown;
    const uint64_t reached = shown              ? playback->instant.impact.order
                             : playback->paused ? impacts_so_far(sandbox)
                                                : playback->passed;
    const size_t behind = impacts_count_to(sandbox, shown && !forward ? reached - 1 : reached);
    const recorded_impact *found = forward      ? first_after(sandbox, reached, collision)
                                   : behind > 0 ? impacts_at(sandbox, behind - 1)
                                                : NULL;
    if (found != NULL) {
        playback_pause(playback, true);
        aim_at_impact(playback, found, false);
        return true;
    }
    if (!impacts_are_recorded(sandbox)) {
        return refuse_large_scene(error);
    }
    if (!forward) {
        return fail(error, reached > (shown ? 1U : 0U) ? _("The earlier impacts are not on record.")
                                                       : _("There is no earlier impact."));
    }
    playback_pause(playback, true);
    /* An impact that is being looked for again is off the record, so a vain search cannot go back to it. */
    playback->instant.shown &= playback->goal.kind != GOAL_SEARCH;
    begin_search(playback, sandbox, reached, false);
    playback->goal.collision = collision;
    return true;
}

bool playback_jump(playback_state *playback, sandbox_state *sandbox, bool forward, carom_error *error)
{
    return jump(playback, sandbox, forward, false, error);
}

bool playback_next_collision(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return jump(playback, sandbox, true, sandbox->population.count > 1, error);
}

void seeking_pass_impacts(playback_state *playback, sandbox_state *sandbox)
{
    if (playback->paused) {
        playback->passed = playback->instant.shown ? playback->instant.impact.order : impacts_so_far(sandbox);
        return;
    }
    const double now = playback_time(playback, sandbox);
    for (size_t i = impacts_count_to(sandbox, playback->passed); i < impacts_count(sandbox); i++) {
        const recorded_impact *impact = impacts_at(sandbox, i);
        if (impact->record.time > now || impact->step >= sandbox->steps) {
            return;
        }
        /* Turning back under a hand that is at work would cut off what it is doing. */
        if (playback->pause_at_impacts && !playback->in_use && !is_any_ball_held(sandbox)) {
            playback_pause(playback, true);
            aim_at_impact(playback, impact, false);
            return;
        }
        playback->passed = impact->order;
        if (impact->record.impulse > playback->hardest_impulse) {
            playback->hardest_impulse = impact->record.impulse;
            playback->hardest_at = impact->record.point;
        }
    }
}

static bool approach(playback_state *playback, sandbox_state *sandbox, uint64_t step, carom_error *error)
{
    const double balls_before = fmax(1, (double)sandbox->population.count);
    const bool done = history_approach(sandbox, step, error);
    playback->step_cost *= fmax(1, (double)sandbox->population.count) / balls_before;
    return done;
}

/* Whether anything that keeps its own time could yet set a ball going. */
static bool is_anything_due(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    const double now = carom_world_time(world);
    bool due = carom_world_burst_count(world) > 0 || box->thermostat > 0 ||
               (box->piston.speed > 0 && box->piston.to != box->width);
    for (size_t i = 0; !due && i < carom_world_push_count(world); i++) {
        const carom_push_def push = carom_world_push(world, i);
        due = push.time + push.duration > now;
    }
    for (size_t i = 0; !due && i < carom_world_wall_count(world); i++) {
        const carom_wall_def wall = carom_world_wall(world, i);
        due = vec2_length(wall.velocity) > 0 && wall.until > now;
    }
    return due;
}

static bool is_anything_moving(const carom_world *world)
{
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (vec2_length(ball.velocity) + fabs(ball.spin) * ball.radius > RESTING_SPEED) {
            return true;
        }
    }
    return false;
}

static void watch_for_rest(playback_goal *goal, const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    goal->rest_step = goal->resting ? goal->rest_step : sandbox->steps;
    goal->resting = !history_is_rewound(sandbox) && !is_any_ball_held(sandbox) &&
                    !is_anything_moving(world) && !is_anything_due(world);
}

/* A ball that is about to fall is still for an instant too. Rest that lasts a whole step lasts for good. */
static bool has_come_to_rest(const playback_goal *goal, const sandbox_state *sandbox)
{
    return goal->resting && sandbox->steps > goal->rest_step;
}

/* Goes to the first impact that the search passed over, or else back to where it began, and forgets the
 * future that it made beyond there. */
static bool give_up_search(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    const playback_goal search = playback->goal;
    const double searched = (double)(sandbox->steps - search.step) * step_seconds(sandbox);
    const bool recorded = impacts_are_recorded(sandbox);
    const bool at_rest = has_come_to_rest(&search, sandbox);
    const recorded_impact *passed_over = first_after(sandbox, search.after, false);
    if (passed_over != NULL) {
        aim_at_impact(playback, passed_over, false);
    } else if (playback->instant.shown && !search.again) {
        aim_at_impact(playback, &playback->instant.impact, true);
    } else {
        aim_at_step(playback, search.step);
    }
    if (approach(playback, sandbox, playback->goal.step, NULL) && sandbox->sequence <= search.end.sequence) {
        history_end_at(sandbox, search.end);
    }
    if (search.again) {
        return true;
    }
    if (at_rest) {
        return fail(
            error,
            passed_over != NULL
                ? _("Everything stops before two balls collide, so this is the next impact of any kind.")
            : search.rest_step > search.step ? _("Everything stops before there is another impact.")
                                             : _("Nothing is moving, so no impact is coming."));
    }
    if (passed_over != NULL) {
        return fail(error,
                    _("No two balls collide in the next %.3g s, so this is the next impact of any kind."),
                    searched);
    }
    return recorded ? fail(error, _("There is no impact in the next %.3g s."), searched)
                    : refuse_large_scene(error);
}

/* Looks at the impacts that are new. The timeline is to keep the first that is passed over. */
static const recorded_impact *find_wanted(playback_goal *goal, const sandbox_state *sandbox)
{
    const recorded_impact *found = first_after(sandbox, goal->looked_at, goal->collision);
    if (found == NULL && first_after(sandbox, goal->looked_at, false) != NULL) {
        goal->end = goal->looked_at == goal->after ? history_end(sandbox) : goal->end;
        goal->looked_at = impacts_at(sandbox, impacts_count(sandbox) - 1)->order;
    }
    return found;
}

static bool is_search_open(playback_state *playback, const sandbox_state *sandbox)
{
    playback_goal *goal = &playback->goal;
    const double longest = goal->collision ? LONGEST_FOR_COLLISION : LONGEST_SEARCH;
    const uint64_t most_steps = goal->again ? 1 : (uint64_t)round(longest / step_seconds(sandbox));
    watch_for_rest(goal, sandbox);
    return find_wanted(goal, sandbox) == NULL && !has_come_to_rest(goal, sandbox) &&
           impacts_are_recorded(sandbox) && sandbox->steps - goal->step < most_steps &&
           goal->spent < MOST_SEARCH_WORK &&
           goal->looked_at - goal->after < IMPACTS_MOST / 2; /* or the first would be pushed off the record */
}

static bool may_search_on(playback_state *playback, const sandbox_state *sandbox)
{
    return is_search_open(playback, sandbox) && !is_catching_up(sandbox);
}

static bool search(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    playback_goal *goal = &playback->goal;
    if (history_is_rewound(sandbox) && !approach(playback, sandbox, history_end(sandbox).steps, error)) {
        return false;
    }
    goal->spent +=
        stepping_is_slow(playback, sandbox) && stepping_has_executor(playback) ? playback->step_cost : 0;
    const bool done = stepping_run(playback, sandbox, may_search_on, error);
    if (!done || sandbox->pending != NULL || is_search_open(playback, sandbox)) {
        return done;
    }
    const recorded_impact *found = find_wanted(goal, sandbox);
    if (found == NULL) {
        return give_up_search(playback, sandbox, error);
    }
    aim_at_impact(playback, found, goal->again);
    return true;
}

static bool is_before_impact(const playback_state *playback, const sandbox_state *sandbox)
{
    return playback->goal.kind == GOAL_IMPACT && sandbox->steps == playback->goal.step;
}

/* An impact stays the goal until its instant has been worked out. */
static bool arrive(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    impact_instant *instant = &playback->instant;
    const bool at_impact = is_before_impact(playback, sandbox);
    if (!at_impact || (sandbox->pending != NULL && sandbox->pending->job.kind != WORK_PREVIEW)) {
        async_step_void(sandbox->pending);
    }
    const bool done = !at_impact || instant->poses != NULL || sandbox->pending != NULL ||
                      stepping_preview(playback, sandbox, error);
    if (done && at_impact && instant->poses == NULL) {
        return true;
    }
    const bool again = playback->goal.again;
    playback->goal = (playback_goal){0};
    playback->lead = 0;
    playback->before_count = 0;
    if (done && at_impact) {
        playback->passed = instant->impact.order;
        playback->hardest_impulse = again ? 0 : instant->impact.record.impulse;
        playback->hardest_at = instant->impact.record.point;
    } else {
        playback->passed = impacts_so_far(sandbox);
        seeking_leave_impact(playback);
    }
    return done;
}

/* One step of such a scene would hold up the frame. So the knob goes from snapshot to snapshot, and the rest
 * waits until it is let go, and needs an executor. */
static bool is_heavy(const playback_state *playback, const sandbox_state *sandbox)
{
    return stepping_is_slow(playback, sandbox) && is_large(sandbox);
}

static bool is_short_of_goal(const playback_state *playback, const sandbox_state *sandbox)
{
    return history_is_rewound(sandbox) &&
           (sandbox->steps < playback->goal.step || history_has_command_due(sandbox)) &&
           (playback->in_use || stepping_has_executor(playback) || !is_heavy(playback, sandbox));
}

static bool may_replay_on(playback_state *playback, const sandbox_state *sandbox)
{
    return is_short_of_goal(playback, sandbox) && !(playback->in_use && is_heavy(playback, sandbox));
}

static bool replay(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (!approach(playback, sandbox, playback->goal.step, error)) {
        playback->goal = (playback_goal){0};
        seeking_leave_impact(playback);
        return false;
    }
    return stepping_run(playback, sandbox, may_replay_on, error) &&
           (is_short_of_goal(playback, sandbox) || arrive(playback, sandbox, error));
}

bool seeking_pursue(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (playback->goal.kind == GOAL_NONE ||
        (playback->goal.kind == GOAL_SEARCH && sandbox->pending != NULL)) {
        return true;
    }
    const bool found = playback->goal.kind != GOAL_SEARCH || search(playback, sandbox, error);
    if (playback->goal.kind == GOAL_SEARCH) {
        playback->goal.kind = found ? GOAL_SEARCH : GOAL_NONE;
        playback->instant.shown &= found;
        return found;
    }
    return replay(playback, sandbox, error) && found;
}
