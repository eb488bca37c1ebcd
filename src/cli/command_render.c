/* `carom render SCENE -o FILE` */
#include "command.h"
#include "fail.h"
#include "outputs.h"
#include "png_file.h"
#include "progress.h"
#include "recorder.h"
#include "shown.h"
#include "svg.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_CLIP 5.0 /* s that it plays for */

static bool is_format(const arguments *given, const char *ending)
{
    return name_has_ending(given->text[OPTION_OUTPUT], ending);
}

static recorder_plan plan_of(const arguments *given)
{
    const double speed = given->text[OPTION_SPEED] != NULL ? given->number[OPTION_SPEED] : 1;
    const bool clip = is_format(given, ".gif");
    return (recorder_plan){.seconds = clip && given->text[OPTION_TIME] == NULL ? USUAL_CLIP * speed
                                                                               : given->number[OPTION_TIME],
                           .speed = clip ? speed : 0,
                           .captions = given->text[OPTION_BARE] == NULL};
}

static bool check_usage(const arguments *given, carom_error *error)
{
    const char *path = given->text[OPTION_OUTPUT];
    const char *theme = given->text[OPTION_THEME];
    if (given->scene == NULL || path == NULL) {
        return fail(error, given->scene == NULL
                               ? _("a scene is needed, as in: carom render cradle -o cradle.png")
                               : _("-o FILE is needed, as in: carom render cradle -o cradle.png"));
    }
    if (!is_format(given, ".png .svg .gif")) {
        return fail(error, _("%s must end in .png or .svg for a picture, or .gif for a clip"),
                    text_shown(path).text);
    }
    if (!outputs_check(given, OPTION_BIT(OPTION_OUTPUT), error)) {
        return false;
    }
    if (theme != NULL && strcmp(theme, "dark") != 0 && strcmp(theme, "light") != 0) {
        return fail(error, _("--theme is %s; it must be dark or light"), text_shown(theme).text);
    }
    const recorder_plan plan = plan_of(given);
    if (plan.speed == 0) {
        return given->text[OPTION_SPEED] == NULL ||
               fail(error, _("--speed is for a clip, so it needs a .gif file"));
    }
    if (plan.seconds == 0) {
        return fail(error, _("a clip needs a --time above 0; for one moment, write a .png or .svg file"));
    }
    return plan.seconds <= RECORDER_LONGEST * plan.speed ||
           fail(error,
                _("the clip would play for %g s, and the limit is %d s; lower --time or raise --speed"),
                plan.seconds / plan.speed, RECORDER_LONGEST);
}

static bool fit(const arguments *given, const carom_scene *scene, recorder_plan *plan, carom_error *error)
{
    const bool clip = plan->speed > 0;
    const int most = clip ? RECORDER_MOST_SIDE : PICTURE_MOST_SIDE;
    plan->size = picture_fit(carom_world_settings(carom_scene_const_world(scene)),
                             (int)given->number[OPTION_WIDTH], (int)given->number[OPTION_HEIGHT],
                             clip ? RECORDER_USUAL_SIDE : PICTURE_USUAL_SIDE, plan->captions);
    return (plan->size.width <= most && plan->size.height <= most) ||
           fail(error,
                clip ? _("the clip would be %d by %d pixels, and the limit is %d for each side")
                     : _("the picture would be %d by %d pixels, and the limit is %d for each side"),
                plan->size.width, plan->size.height, most);
}

/* --show is the scene's own key, so the scene's reader checks the names. */
static carom_scene *open_scene(const arguments *given, FILE *err, carom_error *error)
{
    const char *names = given->text[OPTION_SHOW];
    text_buffer change = {0};
    arguments changed = *given;
    if (names != NULL) {
        text_add(&change, "show=");
        text_add(&change, strcmp(names, "none") != 0 ? names : "[]");
        changed.changes[changed.change_count++] = change.text; /* the words of --show left room for it */
    }
    carom_scene *scene = NULL;
    if (change.failed) {
        fail_write(error, _("there is not enough memory"));
    } else {
        scene = command_open_scene(&changed, err, error);
    }
    free(change.text);
    return scene;
}

static bool shoot(view_recorder *recorder, const arguments *given, FILE *err, carom_error *error)
{
    progress bar = progress_start(err, progress_clock());
    while (!recorder_is_over(recorder)) {
        progress_show(&bar, recorder_progress(recorder), progress_clock());
        recorder_advance(recorder);
    }
    progress_end(&bar);
    if (recorder->phase == RECORDER_FAILED) {
        return fail(error, "%s", recorder->error.message);
    }
    if (recorder->approximate) {
        fputs(_("carom: warning: the result is approximate, as some steps were not solved exactly\n"), err);
    }
    if (is_format(given, ".svg")) {
        return svg_write(&recorder->list, shown_title(recorder->offscreen->sandbox.scene), &recorder->bytes,
                         error);
    }
    return is_format(given, ".gif") || png_file_write(&recorder->list, &recorder->bytes, error);
}

typedef struct {
    const carom_scene *scene;
    recorder_plan plan;
    const arguments *given;
    FILE *err;
} render_job;

static bool render_into(const safe_file *files, const void *context, carom_error *error)
{
    const render_job *job = context;
    const arguments *given = job->given;
    workers *pool = command_start_workers(given, error);
    typeface *face = pool != NULL ? typeface_create(error) : NULL;
    offscreen_view *offscreen = face != NULL ? offscreen_open(job->scene, error) : NULL;
    view_recorder *recorder = NULL;
    if (offscreen != NULL) {
        const char *theme = given->text[OPTION_THEME];
        offscreen->view.theme = theme != NULL && strcmp(theme, "light") == 0 ? &theme_light : &theme_dark;
        sandbox_use_threads(&offscreen->sandbox, workers_threads(pool));
        recorder = recorder_begin(offscreen, face, job->plan, error);
    }
    const bool done = recorder != NULL && shoot(recorder, given, job->err, error) &&
                      output_put(&files[OPTION_OUTPUT], recorder->bytes.text, recorder->bytes.length, error);
    recorder_end(recorder);
    typeface_destroy(face);
    workers_stop(pool);
    return done;
}

static exit_status render(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    recorder_plan plan = plan_of(given);
    carom_scene *scene = open_scene(given, err, error);
    exit_status status = STATUS_FAILED;
    if (scene != NULL && !fit(given, scene, &plan, error)) {
        status = STATUS_BAD_USAGE;
    } else if (scene != NULL &&
               outputs_write(given, OPTION_BIT(OPTION_OUTPUT),
                             (outputs_job){render_into, NULL, &(render_job){scene, plan, given, err}}, out,
                             error)) {
        status = STATUS_DONE;
    }
    carom_scene_destroy(scene);
    return status;
}

const command RENDER_COMMAND = {
    .name = "render",
    .usage = "carom render SCENE -o FILE [OPTIONS]",
    .summary = N_("Write a picture or a clip"),
    .examples = "  carom render glancing -o before.png\n"
                "  carom render glancing -o after.svg --time 1.5 --theme light --show names,momentum,trails\n"
                "  carom render cradle -o cradle.gif --time 2 --speed 0.5 --width 640\n",
    .options = OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_SET) |
               OPTION_BIT(OPTION_VARIANT) | OPTION_BIT(OPTION_WIDTH) | OPTION_BIT(OPTION_HEIGHT) |
               OPTION_BIT(OPTION_THEME) | OPTION_BIT(OPTION_SHOW) | OPTION_BIT(OPTION_BARE) |
               OPTION_BIT(OPTION_SPEED) | OPTION_BIT(OPTION_THREADS),
    .run = render,
};
