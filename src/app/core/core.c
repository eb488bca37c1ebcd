#include "core.h"

#include "lost_keys.h"

/* Throwing and batting balls about while the clock runs is play, and leaves nothing to come back to. */
static void note_command(app_core *app, const sandbox_command *command, uint64_t edits)
{
    if (command_is_play(command->kind) && !app->playback.paused && app->sandbox.steps > 0) {
        app->storage.autosave.edits += app->sandbox.edits - edits;
    }
}

bool app_do(app_core *app, sandbox_command command)
{
    const uint64_t edits = app->sandbox.edits;
    const bool erases = command.kind == COMMAND_EDIT && command.edit.kind == EDIT_ERASE;
    const carom_error loss =
        erases ? lost_keys_words(app->sandbox.scene, command.edit.thing) : (carom_error){""};
    const bool done = sandbox_do(&app->sandbox, command, &app->refusal);
    if (done && *loss.message != '\0') {
        app->refusal = loss;
    }
    note_command(app, &command, edits);
    return done;
}

void measure_show(app_core *app, panel_page page)
{
    app->measuring = true;
    app->measure_page = app->page = page;
    app->page_scroll = (ui_scroll){0};
}

void panel_go_home(app_core *app)
{
    app->page = PAGE_NONE;
    app->page_scroll = (ui_scroll){0};
    if (app->measuring && app->screen == SCREEN_SANDBOX) {
        measure_show(app, app->measure_page);
    }
}

void screen_turn_to(app_core *app, screen_kind screen)
{
    shell_let_go(app);
    app->last_tab = screen_has_tab(app->screen) ? app->screen : app->last_tab;
    app->screen = screen;
    panel_go_home(app);
    app->ui.focus = screen == SCREEN_SANDBOX ? APP_VIEWPORT : NULL;
    ui_swallow(&app->ui);
}

bool lessons_await_prediction(const app_core *app)
{
    return carom_scene_is_lesson(app->sandbox.scene) && app->lesson_face == FACE_QUESTION &&
           app->sandbox.steps == 0;
}
