#include "recorder.h"

#include "fail.h"

#include <stddef.h>
#include <stdlib.h>

enum {
    FRAME_HUNDREDTHS = 2, /* browsers slow down any GIF that asks for less */
    LAST_FRAME_HUNDREDTHS = 80,
    FEWEST_JUDGED = 10 /* frames; the first is far larger than the rest */
};

#define FRAMES_A_SECOND (100.0 / FRAME_HUNDREDTHS)
#define ROUNDING 1e-9 /* of a step or a frame */
/* s before a picture's moment for which the balls are watched, so that they have their trails. */
#define WATCHED 60.0

static bool is_clip(const view_recorder *recorder)
{
    return recorder->plan.speed > 0;
}

static double frame_seconds(const view_recorder *recorder)
{
    return (is_clip(recorder) ? recorder->plan.speed : 1) / FRAMES_A_SECOND;
}

view_recorder *recorder_begin(offscreen_view *offscreen, typeface *face, recorder_plan plan,
                              carom_error *error)
{
    view_recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        offscreen_close(offscreen);
        fail_write(error, _("not enough memory for the picture"));
        return NULL;
    }
    recorder->plan = plan;
    recorder->jobs.executor = plan.executor;
    recorder->offscreen = offscreen;
    recorder->list.face = face;
    recorder->last_frame = fmax(0, ceil(plan.seconds / frame_seconds(recorder) - ROUNDING));
    if (!is_clip(recorder)) {
        recorder->frame =
            fmax(0, recorder->last_frame -
                        (view_shows(&offscreen->view, CAROM_SHOW_TRAILS) ? WATCHED * FRAMES_A_SECOND : 0));
    } else if ((recorder->gif = gif_begin(plan.size.width, plan.size.height, &recorder->bytes, error)) ==
               NULL) {
        recorder_end(recorder);
        return NULL;
    }
    return recorder;
}

void recorder_end(view_recorder *recorder)
{
    if (recorder != NULL) {
        job_cancel(&recorder->step.base);
        job_queue_drain(&recorder->jobs);
        gif_end(recorder->gif);
        canvas_free(&recorder->canvas);
        carom_scene_destroy(recorder->between);
        offscreen_close(recorder->offscreen);
        draw_list_free(&recorder->list);
        free(recorder->bytes.text);
        free(recorder);
    }
}

bool recorder_is_over(const view_recorder *recorder)
{
    return recorder->phase == RECORDER_OVER || recorder->phase == RECORDER_FAILED;
}

static double steps_taken(const view_recorder *recorder)
{
    return recorder->phase == RECORDER_PREPARING
               ? 0
               : (double)(recorder->offscreen->sandbox.steps - recorder->first_step);
}

double recorder_progress(const view_recorder *recorder)
{
    if (is_clip(recorder)) {
        return recorder->frame / (recorder->last_frame + 1);
    }
    const double steps = recorder->plan.seconds * view_settings(&recorder->offscreen->view)->steps_per_second;
    return steps_taken(recorder) / fmax(steps, 1);
}

static bool command(view_recorder *recorder, command_kind kind)
{
    return sandbox_do(&recorder->offscreen->sandbox, (sandbox_command){.kind = kind}, &recorder->error);
}

/* No hand is there to hold a ball. */
static recorder_phase prepare(view_recorder *recorder)
{
    sandbox_state *sandbox = &recorder->offscreen->sandbox;
    if (recorder->plan.restart && sandbox->steps > 0) {
        return command(recorder, COMMAND_RESTART) ? RECORDER_PREPARING : RECORDER_FAILED;
    }
    if (sandbox_is_behind(sandbox) && command(recorder, COMMAND_CATCH_UP)) {
        return RECORDER_PREPARING;
    }
    const size_t balls = carom_world_ball_count(sandbox_world(sandbox));
    for (size_t i = 0; i < balls; i++) {
        if (carom_world_is_held(sandbox_world(sandbox), i)) {
            sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_LET_GO, .index = i}, NULL);
        }
    }
    recorder->offscreen->view.chosen =
        recorder->offscreen->view.chosen < balls ? recorder->offscreen->view.chosen : VIEW_NO_BALL;
    recorder->first_step = sandbox->steps;
    return RECORDER_TO_STEP;
}

static bool is_seen(const view_recorder *recorder)
{
    return is_clip(recorder) || recorder->frame >= recorder->last_frame;
}

/* A frame between two steps comes from a copy, stepped part of the way, so recording never changes the run.
 */
static recorder_phase step(view_recorder *recorder)
{
    const double rate = view_settings(&recorder->offscreen->view)->steps_per_second;
    const double left = fmin(recorder->frame * frame_seconds(recorder), recorder->plan.seconds) * rate -
                        steps_taken(recorder);
    const bool whole = left >= 1 - ROUNDING;
    if (!whole && !(left > ROUNDING && is_seen(recorder))) {
        return RECORDER_TO_DRAW;
    }
    sandbox_state *sandbox = &recorder->offscreen->sandbox;
    carom_world *world = whole ? sandbox_step_clone(sandbox, &recorder->error) : NULL;
    if (!whole && (recorder->between = carom_scene_copy(sandbox->scene, &recorder->error)) != NULL) {
        world = carom_scene_world(recorder->between);
        carom_world_use_threads(world, sandbox->threads);
    }
    if (world == NULL) {
        return RECORDER_FAILED;
    }
    world_job_init(&recorder->step, world, whole ? WORK_STEP : WORK_PREVIEW, left / rate);
    job_queue_add(&recorder->jobs, &recorder->step.base);
    return RECORDER_STEPPING;
}

static recorder_phase end_step(view_recorder *recorder)
{
    if (recorder->between == NULL) {
        impacts_note_hard(&recorder->offscreen->sandbox);
    }
    return !world_job_succeeded(&recorder->step, &recorder->error) ? RECORDER_FAILED
           : recorder->step.kind == WORK_STEP                      ? RECORDER_TO_STEP
                                                                   : RECORDER_TO_DRAW;
}

static recorder_phase next_frame(view_recorder *recorder)
{
    return ++recorder->frame > recorder->last_frame ? RECORDER_OVER : RECORDER_TO_STEP;
}

static bool encode(async_job *job)
{
    view_recorder *recorder = (view_recorder *)((char *)job - offsetof(view_recorder, encoding));
    const int hundredths = recorder->frame >= recorder->last_frame ? LAST_FRAME_HUNDREDTHS : FRAME_HUNDREDTHS;
    recorder->encoded = gif_add(recorder->gif, recorder->canvas.pixels, hundredths, &recorder->error);
    return true;
}

static recorder_phase draw(view_recorder *recorder)
{
    sandbox_state *sandbox = &recorder->offscreen->sandbox;
    carom_scene *own = sandbox->scene;
    sandbox->scene = recorder->between != NULL ? recorder->between : own;
    recorder->list.muted = !is_seen(recorder);
    picture_take(&recorder->offscreen->view, &recorder->offscreen->instruments, &recorder->list,
                 recorder->plan.size, recorder->plan.captions && is_seen(recorder));
    recorder->approximate = recorder->frame >= recorder->last_frame &&
                            carom_world_ledger(sandbox_world(sandbox)).approximate_steps > 0;
    sandbox->scene = own;
    carom_scene_destroy(recorder->between);
    recorder->between = NULL;
    if (!is_clip(recorder)) {
        return next_frame(recorder);
    }
    if (!canvas_paint(&recorder->canvas, &recorder->list, &recorder->error)) {
        return RECORDER_FAILED;
    }
    recorder->encoding = (async_job){.slice = encode};
    job_queue_add(&recorder->jobs, &recorder->encoding);
    return RECORDER_ENCODING;
}

static recorder_phase end_encoding(view_recorder *recorder)
{
    if (!recorder->encoded) {
        return RECORDER_FAILED;
    }
    if (recorder->frame >= recorder->last_frame) {
        gif_end(recorder->gif);
        recorder->gif = NULL;
    }
    /* It is given up once it is sure to be going at twice the rate that would fit, a tenth of the way through
     * or later. */
    const double share = fmax(0.1, (fmax(recorder->frame, FEWEST_JUDGED) + 1) / (recorder->last_frame + 1));
    const double expected = (double)recorder->bytes.length / fmin(1, 2 * share);
    if (recorder->bytes.failed || expected > RECORDER_MOST_BYTES) {
        fail_write(&recorder->error,
                   _("the clip would be over the limit of %d MiB; make it shorter or smaller"),
                   RECORDER_MOST_BYTES >> 20);
        return RECORDER_FAILED;
    }
    return next_frame(recorder);
}

bool recorder_advance(view_recorder *recorder)
{
    static recorder_phase (*const phases[])(view_recorder *) = {[RECORDER_PREPARING] = prepare,
                                                                [RECORDER_TO_STEP] = step,
                                                                [RECORDER_STEPPING] = end_step,
                                                                [RECORDER_TO_DRAW] = draw,
                                                                [RECORDER_ENCODING] = end_encoding};
    job_queue *jobs = &recorder->jobs;
    if (recorder_is_over(recorder) ||
        !job_queue_wait(jobs, (wall_clock){0}, jobs->started ? 0 : JOB_FRAME_TIME)) {
        return false;
    }
    recorder->phase = phases[recorder->phase](recorder);
    return true;
}
