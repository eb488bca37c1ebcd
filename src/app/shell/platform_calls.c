/* The calls of app.h that only pass something between a platform and a part of the window. */
#include "shell.h"

#include "display.h"
#include "fail.h"
#include "shown.h"
#include "text_pad.h"

app_status app_get_status(const app_state *app)
{
    const app_core *core = &app->core;
    app_status status = {.notice = *core->refusal.message != '\0' ? core->refusal : core->news,
                         .opening = core->sandbox.opening,
                         .is_unsaved = files_scene_is_unsaved(core),
                         .is_playing = core->screen == SCREEN_SANDBOX && !core->playback.paused,
                         .has_file_work = !files_are_still(&app->files),
                         .used_wheel = core->ui.wheel_used,
                         .wants_full_screen = app->wants_full_screen,
                         .wants_sound = core->clicks,
                         .click = app->transport.click,
                         .click_side = app->transport.click_side,
                         .may_quit = app->wants_to_quit && !files_are_saving(core)};
    const scene_document *document = document_find(core, status.opening);
    const bool filed = document != NULL && *document->name.text != '\0';
    const text_excerpt name = text_shown(filed ? document->name.text : shown_title(core->sandbox.scene));
    snprintf(status.title, sizeof status.title, "%s%s%sCarom", status.is_unsaved ? "*" : "", name.text,
             *name.text != '\0' ? " - " : "");
    return status;
}

bool app_locate(app_state *app, const char *target, draw_rect *rect)
{
    const ui_target *found = ui_find(&app->core.ui, target);
    const draw_rect seen = found != NULL ? found->seen : app->core.layout.box;
    const double scale = app->core.list.scale;
    *rect = (draw_rect){seen.x * scale, seen.y * scale, seen.width * scale, seen.height * scale};
    return found != NULL || *target == '\0';
}

bool app_tab_out(app_state *app, bool back)
{
    const bool leaves = ui_tab_would_wrap(&app->core.ui, back);
    app->core.ui.focus_shown &= !leaves;
    return leaves;
}

const char *app_focus(const app_state *app)
{
    return app->core.ui.focus != NULL ? app->core.ui.focus : "";
}

void app_set_focus(app_state *app, const char *id)
{
    ui_context *ui = &app->core.ui;
    ui_set_focus(ui, id);
    text_copy(ui->wanted, sizeof ui->wanted, id);
    ui->focus_shown = true;
}

bool app_focus_is_on_button(const app_state *app)
{
    const ui_target *target = ui_find(&app->core.ui, app->core.ui.focus);
    return app->core.ui.focus_shown && target != NULL &&
           (target->role == UI_BUTTON || target->role == UI_TOGGLE || target->role == UI_TAB);
}

bool app_empty_field(app_state *app, const char *id)
{
    app_core *core = &app->core;
    app_set_focus(app, id);
    app_handle(app, (input_event){INPUT_KEY, .key = KEY_CHOOSE});
    /* The pad may have stayed open for another field, whose number was refused. */
    if (core->page == PAGE_NUMBER && core->typing.fault.message[0] != '\0' &&
        !ui_same_id(id, NUMBER_PAD_ENTRY)) {
        return false;
    }
    const bool is_number = ui_has_focus(&core->ui, NUMBER_PAD_ENTRY);
    if (!is_number && !ui_has_focus(&core->ui, TEXT_PAD_ENTRY)) {
        return false;
    }
    *(is_number ? &core->typing.entry.selected : &core->draft.entry.selected) = true;
    app_handle(app, (input_event){INPUT_KEY, .key = KEY_BACKSPACE});
    return true;
}

const ui_outline *app_outline(const app_state *app)
{
    return &app->core.ui.outline;
}

void app_refuse_sound(app_state *app, const char *message)
{
    app_show_error(app, message);
    app->core.clicks = false;
    app->core.ui.unsettled = true;
}

void app_hear(app_state *app, const host_news *news)
{
    files_hear(&app->files, news);
}

void app_name_scene(app_state *app, const char *name, const char *path)
{
    app->was_given_scene = true;
    files_name_scene(&app->core, name, path);
}

bool app_open_set(app_state *app, const lesson_set *set, size_t number, bool handed_out, carom_error *error)
{
    return sets_open(&app->sets, set, number, handed_out, error);
}

void app_note_link(app_state *app)
{
    app->was_given_scene = document_now(&app->core)->handed_out = true;
    playback_pause(&app->core.playback, true);
}

bool app_write_set_up(const app_state *app, text_buffer *text, carom_error *error)
{
    return files_write_set_up(&app->core, text, error);
}

void app_keep_work(app_state *app)
{
    results_keep(&app->results);
    files_keep_now(&app->core);
}

bool app_paste_cells(app_state *app, const char *text)
{
    input_event typed;
    if (!typing_paste(&app->core, text, &typed)) {
        return lab_paste(&app->lab, text);
    }
    app_handle(app, typed);
    return true;
}

const draw_list *app_picture(const app_state *app)
{
    return &app->core.list;
}

void app_follow_system(app_state *app, system_wishes wishes)
{
    app->core.display.system = wishes;
    display_apply(&app->core);
}

void app_set_full_screen(app_state *app, bool full)
{
    app->wants_full_screen = full;
}

void app_show_news(app_state *app, const char *news)
{
    app_tell(&app->core, news);
}

void app_show_error(app_state *app, const char *message)
{
    fail_write(&app->core.refusal, "%s", message);
}

void app_refuse(app_state *app, const char *what, const char *cause)
{
    files_refuse(&app->core, what, cause);
}
