#include "shell.h"

#include "display.h"
#include "fail.h"

#include <stdlib.h>
#include <string.h>

static void run_pass(app_state *app, const input_event *event)
{
    ui_begin(&app->core.ui, event);
    frame_run(app);
    ui_end(&app->core.ui);
}

static bool open_scene(void *shell, const carom_scene *scene, carom_error *error)
{
    return app_open_scene(shell, scene, error);
}

static void open_data(void *shell, const host_file *files, size_t count)
{
    lab_receive(&((app_state *)shell)->lab, files, count);
}

static void save(void *shell)
{
    save_action(&((app_state *)shell)->core);
}

static void let_go(void *shell)
{
    hand_drop_all(&((app_state *)shell)->tools);
}

static bool open_set(void *shell, const lesson_set *set, carom_error *error)
{
    return sets_open(&((app_state *)shell)->sets, set, 0, false, error);
}

static void go_in_set(void *shell, size_t index)
{
    pupil_go_to(&((app_state *)shell)->sets, index);
}

static void connect_parts(app_state *app)
{
    app_core *core = &app->core;
    core->requests = (app_requests){app, open_scene, open_data, save, let_go, open_set, go_in_set};
    core->view =
        (viewport){&core->sandbox, &core->playback, &core->instruments, &core->list, .theme = &theme_dark};
    app->sliders.app = app->transport.app = app->tools.app = app->inspector.app = app->plots.app = core;
    app->author.app = core;
    app->narration.app = core;
    app->narration.title = thing_title;
    core->list.digest = &app->digest;
    app->results.app = app->lessons.app = app->files.app = app->calculator.app = app->lab.app =
        app->sets.app = core;
}

app_state *app_create(const carom_scene *scene, wall_clock clock, app_executors executors, carom_error *error)
{
    app_state *app = calloc(1, sizeof *app);
    if (app == NULL) {
        fail_write(error, _("not enough memory for the window"));
        return NULL;
    }
    connect_parts(app);
    app->core.list.face = typeface_create(error);
    app->core.playback = playback_start(clock, executors.steps);
    carom_scene *drawn = lessons_draw_numbers(&app->lessons, scene);
    const bool opened =
        app->core.list.face != NULL && sandbox_open(&app->core.sandbox, drawn != NULL ? drawn : scene, error);
    carom_scene_destroy(drawn);
    if (!opened) {
        app_destroy(app);
        return NULL;
    }
    app->core.storage.jobs.executor = executors.files;
    app->files.exporter.executor = executors.clips;
    sandbox_use_threads(&app->core.sandbox, executors.threads);
    app->core.ui =
        (ui_context){.list = &app->core.list, .theme = &theme_dark, .focus = APP_VIEWPORT, .mouse = {-1, -1}};
    app->core.measure_page = PAGE_PLOTS;
    app_meet_scene(app);
    app_resize(app, 1280, 720, 1);
    return app;
}

void app_destroy(app_state *app)
{
    if (app != NULL) {
        results_stop(&app->results);
        files_close(&app->files);
        results_close(&app->results);
        lab_screen_close(&app->lab);
        author_close(&app->author);
        lessons_end(&app->lessons);
        sets_close(&app->sets);
        playback_end(&app->core.playback, &app->core.sandbox);
        sandbox_close(&app->core.sandbox);
        typeface_destroy(app->core.list.face);
        draw_list_free(&app->core.list);
        outline_free(&app->core.ui.outline);
        free(app);
    }
}

void app_use_host(app_state *app, app_host host)
{
    autosave_state *autosave = &app->core.storage.autosave;
    app->core.storage.host = host;
    preferences_load(&app->core);
    autosave->offering = true; /* which puts those first that were never offered */
    copies_find(&app->core);
    autosave->offering = autosave->count > 0 && !autosave->copies[0].offered;
    /* The list would cover what the user came for, so it waits for a start with nothing asked for. */
    if (autosave->offering && (app->was_given_scene || carom_scene_is_lesson(app->core.sandbox.scene))) {
        autosave->offering = false;
        app_tell(&app->core, _("Unsaved work from last time is listed under Open."));
    } else if (autosave->offering) {
        panel_turn_to(&app->core, PAGE_OPEN);
    }
}

void app_resize(app_state *app, int width, int height, double density)
{
    if (width > 0 && height > 0) {
        app->density = density;
        draw_begin(&app->core.list, width, height, display_scale(&app->core, width, height, density));
    }
}

void app_handle(app_state *app, input_event event)
{
    event.at = vec2_scale(event.at, 1 / app->core.list.scale);
    if (notice_hear(&app->core, &event) || !typing_before_event(&app->core, &event)) {
        return;
    }
    transport_notice_event(&app->transport, &event);
    narration_hear(&app->narration, &event);
    if (event.kind == INPUT_CANCEL) {
        hand_drop_all(&app->tools);
    }
    app->wants_to_quit |= event.kind == INPUT_KEY && event.key == KEY_QUIT;
    run_pass(app, &event);
    typing_after_event(&app->core);
    sets_watch(&app->sets, app->lessons.vote);
    if (app->core.ui.move != MOVE_NOWHERE) {
        run_pass(app, &(input_event){INPUT_KEY, .key = KEY_NONE});
        ui_finish_move(&app->core.ui);
    }
}

static bool is_control_in_use(const app_state *app)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        const char *owner = app->core.ui.pointers[i].owner;
        if (owner != NULL && strcmp(owner, APP_VIEWPORT) != 0) {
            return true;
        }
    }
    return false;
}

/* Most text is looked up in every frame. This renews what is kept. */
static void follow_language(app_state *app)
{
    if (preferences_follow_language(&app->core)) {
        app->lessons.answering.marked &= app->lessons.answering.mark.kind == MARK_RIGHT;
    }
    lab_follow_language(&app->lab);
}

void app_frame(app_state *app, double seconds)
{
    follow_language(app);
    results_advance(&app->results, seconds);
    files_advance(&app->files, seconds);
    app->transport.click = 0;
    if (app->core.screen == SCREEN_SANDBOX) {
        const double before = playback_time(&app->core.playback, &app->core.sandbox);
        const double allowed = results_time_allowed(&app->results, lessons_time_allowed(&app->core, seconds));
        transport_advance(&app->transport, allowed, is_control_in_use(app));
        lessons_mind_stop(&app->core, before);
        results_mind_stop(&app->results);
    }
    if (app->core.screen == SCREEN_AUTHOR && app->core.trying) {
        app_stop_trying(app);
    }
    gestures_catch_up(&app->tools);
    hand_forget_missing(&app->tools);
    hand_keep_pulling(&app->tools);
    inspector_follow(&app->inspector);
    sets_watch(&app->sets, app->lessons.vote);
    author_advance(&app->author);
    app->core.ui.seconds = seconds;
    app_resize(app, app->core.list.whole.right, app->core.list.whole.bottom, app->density);
    run_pass(app, NULL);
}

bool app_is_still(const app_state *app)
{
    return !app->core.ui.unsettled && files_are_still(&app->files) && results_are_still(&app->results) &&
           author_is_still(&app->author) &&
           (app->core.screen != SCREEN_SANDBOX || playback_is_still(&app->core.playback, &app->core.sandbox));
}
