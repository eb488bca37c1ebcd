#include "recorder.h"

#include "fail.h"
#include "side_step.h"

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
#define STEP_PATIENCE 0.02 /* s of wall time */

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
    const double steps = recorder->plan.seconds * view_settings(&recorder->offscreen->view)->steps_per_second;
    return is_clip(recorder) ? recorder->frame / (recorder->last_frame + 1)
                             : steps_taken(recorder) / fmax(steps, 1);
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
    return RECORDER_STEPPING;
}

static bool is_seen(const view_recorder *recorder)
{
    return is_clip(recorder) || recorder->frame >= recorder->last_frame;
}

/* On the offscreen view's side thread: a whole step, or else `seconds` of one. It may be left under way. */
static recorder_phase step_aside(view_recorder *recorder, bool whole, double seconds)
{
    sandbox_state *sandbox = &recorder->offscreen->sandbox;
    const side_thread thread = recorder->offscreen->playback.thread;
    const bool is_new = sandbox->aside == NULL;
    if (is_new && !(whole ? sandbox_begin_aside(sandbox, COMMAND_STEP, &recorder->error)
                          : sandbox_begin_preview(sandbox, seconds, &recorder->error))) {
        return RECORDER_FAILED;
    }
    double cost = 0;
    if (is_new && !thread.begin(thread.context, sandbox_run_aside, sandbox->aside)) {
        sandbox_run_aside(sandbox->aside);
    } else if (!thread.finish(thread.context, is_new ? STEP_PATIENCE : 0, &cost)) {
        return RECORDER_STEPPING;
    }
    if (!whole) {
        recorder->between = sandbox->aside->scene;
        sandbox->aside->scene = NULL;
    }
    return !sandbox_end_aside(sandbox, &recorder->error) ? RECORDER_FAILED
           : whole                                       ? RECORDER_STEPPING
                                                         : RECORDER_TO_DRAW;
}

static recorder_phase step_here(view_recorder *recorder, bool whole, double seconds)
{
    const sandbox_state *sandbox = &recorder->offscreen->sandbox;
    const carom_lookout lookout = lookout_for_flag(&recorder->called_off);
    if (whole) {
        carom_world_use_lookout(carom_scene_world(sandbox->scene), &lookout);
        return command(recorder, COMMAND_STEP) ? RECORDER_STEPPING : RECORDER_FAILED;
    }
    recorder->between = carom_scene_copy(sandbox->scene, &recorder->error);
    if (recorder->between == NULL) {
        return RECORDER_FAILED;
    }
    carom_world *world = carom_scene_world(recorder->between);
    carom_world_use_threads(world, sandbox->threads);
    carom_world_use_lookout(world, &lookout);
    return carom_world_step_by(world, seconds, &recorder->error) ? RECORDER_TO_DRAW : RECORDER_FAILED;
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
    return (recorder->offscreen->playback.thread.begin != NULL ? step_aside : step_here)(recorder, whole,
                                                                                         left / rate);
}

static recorder_phase next_frame(view_recorder *recorder)
{
    return ++recorder->frame > recorder->last_frame ? RECORDER_OVER : RECORDER_STEPPING;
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
    return canvas_paint(&recorder->canvas, &recorder->list, &recorder->error) ? RECORDER_TO_ENCODE
                                                                              : RECORDER_FAILED;
}

static recorder_phase encode(view_recorder *recorder)
{
    const bool last = recorder->frame >= recorder->last_frame;
    if (!gif_add(recorder->gif, recorder->canvas.pixels, last ? LAST_FRAME_HUNDREDTHS : FRAME_HUNDREDTHS,
                 &recorder->error)) {
        return RECORDER_FAILED;
    }
    if (last) {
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

void recorder_advance(view_recorder *recorder)
{
    static recorder_phase (*const phases[])(view_recorder *) = {[RECORDER_PREPARING] = prepare,
                                                                [RECORDER_STEPPING] = step,
                                                                [RECORDER_TO_DRAW] = draw,
                                                                [RECORDER_TO_ENCODE] = encode};
    if (!recorder_is_over(recorder)) {
        recorder->phase = recorder->called_off ? RECORDER_FAILED : phases[recorder->phase](recorder);
    }
}

void recorder_call_off(view_recorder *recorder)
{
    recorder->called_off = true;
}
