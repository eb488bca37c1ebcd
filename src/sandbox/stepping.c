#include "stepping.h"

#include "async_step.h"
#include "instant.h"

#include <math.h>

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

static void note_step(playback_state *playback, const sandbox_state *sandbox, double cost)
{
    playback->step_cost = cost;
    playback->stepped_sequence = sandbox->sequence;
    playback->stepped_reshuffles = sandbox->reshuffles;
}

static bool is_preview_wanted(const playback_state *playback, const sandbox_state *sandbox)
{
    const async_step *pending = sandbox->pending;
    return pending->job.kind == WORK_PREVIEW && playback->goal.kind == GOAL_IMPACT &&
           playback->goal.step == sandbox->steps && playback->instant.poses == NULL &&
           pending->job.seconds == instant_preview_seconds(&playback->instant, sandbox);
}

bool stepping_collect(playback_state *playback, sandbox_state *sandbox, double timeout, carom_error *error)
{
    const async_step *pending = sandbox->pending;
    if (pending == NULL || !job_queue_wait(&playback->jobs, playback->clock, timeout)) {
        return true;
    }
    const bool cancelled = pending->job.base.cancelled;
    const double cost = fmax(pending->job.base.seconds, cancelled ? pending->age : 0);
    /* The cost of one that was given up says nothing about other balls. */
    const bool is_step =
        pending->job.kind == WORK_STEP && !(cancelled && pending->reshuffles != sandbox->reshuffles);
    const bool undisturbed = !pending->is_void && pending->postponed_count == 0;
    const bool is_wanted = undisturbed && is_preview_wanted(playback, sandbox);
    bool done = !is_wanted || !world_job_succeeded(&pending->job, NULL) ||
                instant_work_out(&playback->instant, sandbox, carom_scene_const_world(pending->scene), error);
    done = sandbox_end_async(sandbox, error) && done;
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

/* Work whose cost is in doubt cannot hold up the frame for longer than `timeout` s. If it is quick after all,
 * that has cost only a copy of the scene. */
static bool start_job(playback_state *playback, sandbox_state *sandbox, work_kind kind, double timeout,
                      carom_error *error)
{
    const double seconds = kind == WORK_PREVIEW ? instant_preview_seconds(&playback->instant, sandbox) : 0;
    if (!sandbox_begin_async(sandbox, kind, seconds, error)) {
        return false;
    }
    job_queue_add(&playback->jobs, &sandbox->pending->job.base);
    if (!job_queue_start(&playback->jobs)) {
        playback->jobs.executor = (job_executor){0};
    }
    return stepping_collect(playback, sandbox, timeout, error);
}

/* Any step can cost a hundred times the last, but for a great gas that is left alone. Its cost is the sum of
 * many small ones, and a copy at each step would slow it by half. */
static bool is_step_in_doubt(const playback_state *playback, const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    return carom_world_ball_count(world) <= MOST_COPIED_CHEAPLY || carom_world_settings(world)->gravity > 0 ||
           carom_world_contact_count(world) > 0 ||
           carom_world_burst_count(world) + carom_world_push_count(world) + carom_world_spring_count(world) >
               0 ||
           sandbox->steps == 0 || sandbox->sequence != playback->stepped_sequence ||
           sandbox->reshuffles != playback->stepped_reshuffles || playback->step_cost > JOB_FRAME_TIME;
}

typedef struct {
    async_job base;
    playback_state *playback;
    sandbox_state *sandbox;
    stepping_condition condition;
    carom_error *error;
    bool failed;
    double step_began; /* base.seconds before the last slice, if that took a step in place; or else NaN */
} stepping_job;

/* A gas pays in one step for the next few dozen, and a web worker would throw that work away. So it takes two
 * dear steps in a row to send it to the executor. */
static void note_step_in_place(stepping_job *job)
{
    if (!isnan(job->step_began)) {
        playback_state *playback = job->playback;
        const double cost = job->base.seconds - job->step_began;
        note_step(playback, job->sandbox,
                  stepping_has_executor(playback) ? fmin(cost, playback->cost_in_place) : cost);
        playback->cost_in_place = cost;
        job->step_began = NAN;
    }
}

static bool take_step(stepping_job *job)
{
    playback_state *playback = job->playback;
    if (stepping_has_executor(playback) && is_step_in_doubt(playback, job->sandbox)) {
        const double timeout = stepping_is_slow(playback, job->sandbox) ? 0 : SLOW_STEP;
        return start_job(playback, job->sandbox, WORK_STEP, timeout, job->error);
    }
    job->step_began = job->base.seconds;
    return sandbox_do(job->sandbox, (sandbox_command){.kind = COMMAND_STEP}, job->error);
}

static bool go_on(async_job *base)
{
    stepping_job *job = (stepping_job *)base;
    sandbox_state *sandbox = job->sandbox;
    note_step_in_place(job);
    if (sandbox->pending != NULL || !job->condition(job->playback, sandbox)) {
        return true;
    }
    const sandbox_command *due = history_command_due(sandbox);
    if (due == NULL) {
        job->failed = !take_step(job);
    } else if (due->kind == COMMAND_SLIDE && stepping_has_executor(job->playback)) {
        job->failed = !start_job(job->playback, sandbox, WORK_SLIDE, JOB_FRAME_TIME, job->error);
    } else if (next_start_is_due(sandbox) && next_start_delays(sandbox, due)) {
        next_start_prepare(sandbox);
    } else {
        history_replay_command(sandbox);
    }
    return job->failed;
}

bool stepping_run(playback_state *playback, sandbox_state *sandbox, stepping_condition condition,
                  carom_error *error)
{
    stepping_job job = {{.slice = go_on}, playback, sandbox, condition, error, false, NAN};
    job_run(&job.base, playback->clock, JOB_FRAME_TIME);
    note_step_in_place(&job);
    playback->goal.spent += job.base.seconds;
    return !job.failed;
}

bool playback_slide(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    if (sandbox->pending != NULL) {
        return true;
    }
    return stepping_has_executor(playback) && !history_is_rewound(sandbox)
               ? start_job(playback, sandbox, WORK_SLIDE, JOB_FRAME_TIME, error)
               : sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_SLIDE}, error);
}

bool stepping_preview(playback_state *playback, sandbox_state *sandbox, carom_error *error)
{
    return start_job(playback, sandbox, WORK_PREVIEW, JOB_FRAME_TIME, error);
}
