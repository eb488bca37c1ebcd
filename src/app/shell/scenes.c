/* Changing the scene, which every feature must hear of: by opening another, or by undo. */
#include "shell.h"

#include "question.h"
#include "storage.h"
#include "words.h"

#include <string.h>

void app_meet_scene(app_state *app)
{
    app->core.view.show = VIEW_USUAL_SHOW;
    carom_scene_show(app->core.sandbox.scene, &app->core.view.show);
    files_meet_scene(&app->core);
    memset(&app->core.instruments, 0, sizeof app->core.instruments);
    app->core.view.chosen = carom_scene_lesson(app->core.sandbox.scene).follow;
    view_take_up(&app->core.view, &app->core.instruments);
    author_meet_scene(&app->author);
    lessons_begin(&app->lessons);
    results_meet_scene(&app->results);
}

bool app_open_scene(app_state *app, const carom_scene *scene, carom_error *error)
{
    if (!question_check(scene, error)) {
        return false;
    }
    typing_end(&app->core);
    hand_drop_all(&app->tools);
    if (app->core.screen == SCREEN_WORDS) {
        screen_turn_to(&app->core, SCREEN_SANDBOX);
        words_keep_unfinished(&app->core);
    }
    sandbox_end_gesture(&app->core.sandbox);
    files_leave_scene(&app->core);
    /* New numbers for a pupil's problem are still the pupil's. */
    const bool handed_out =
        document_now(&app->core)->handed_out &&
        strcmp(carom_scene_lesson(scene).question, carom_scene_lesson(app->core.sandbox.scene).question) == 0;
    carom_scene *drawn = lessons_draw_numbers(&app->lessons, scene);
    const bool opened = sandbox_replace(&app->core.sandbox, drawn != NULL ? drawn : scene, error);
    carom_scene_destroy(drawn);
    if (!opened) {
        return false;
    }
    screen_turn_to(&app->core, SCREEN_SANDBOX);
    playback_pause(&app->core.playback, app->core.playback.paused || app->core.ui.calm);
    app->core.playback.step_cost = 0;
    app->tools.tool = app->core.building ? app->tools.tool : TOOL_MOVE;
    app_meet_scene(app);
    document_now(&app->core)->handed_out = handed_out;
    return true;
}

/* The clock goes back too, so playing on would run away from what was brought back. */
void app_undo(app_state *app, bool redo)
{
    const uint64_t opening = app->core.sandbox.opening;
    hand_drop_all(&app->tools);
    if (sandbox_opening_across(&app->core.sandbox, redo) != opening) {
        files_leave_scene(&app->core);
    }
    if ((redo ? sandbox_redo : sandbox_undo)(&app->core.sandbox, &app->core.refusal)) {
        playback_pause(&app->core.playback, true);
        if (app->core.sandbox.opening != opening) {
            app_meet_scene(app);
        }
        hand_forget_missing(&app->tools);
    }
}

void app_stop_trying(app_state *app)
{
    const sandbox_state *sandbox = &app->core.sandbox;
    for (size_t i = 0;
         i < UNDO_MOST_STEPS && app->core.trying && sandbox_can_reach(sandbox, app->author.written); i++) {
        app_undo(app, false);
    }
    if (app->core.trying) {
        author_reopen(&app->author);
        screen_turn_to(&app->core, SCREEN_AUTHOR);
    }
}
