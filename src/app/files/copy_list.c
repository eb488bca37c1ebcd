/* The spare copies on the Open page, each with a picture and enough words to tell it from the others. */
#include "files.h"

#include "buttons.h"
#include "date.h"
#include "flow.h"
#include "formatted.h"
#include "formatted_number.h"
#include "picture.h"
#include "question.h"
#include "veil.h"

#include <stdlib.h>
#include <string.h>

/* Points. */
#define PICTURE_WIDTH 116.0
#define SUMMARY_HEIGHT 79.0
#define NAME_HEIGHT 22.0
#define LINE_HEIGHT 19.0
#define SPACE 8.0

enum {
    MOST_PREVIEW_BYTES = 1 << 20 /* of a copy that gets a picture; a frame stops reading at a quarter */
};

/* Returns how many bytes it read. A copy that is large or damaged gets no picture. */
static size_t load_preview(const host_store *store, kept_copy *copy)
{
    text_buffer text = {0};
    copy->preview_tried = true;
    if (copy->balls <= MOST_LIGHT_BALLS && store->get(store->context, copy->entry.key.text, &text, NULL) &&
        text.length > 0 && text.length <= MOST_PREVIEW_BYTES) {
        carom_scene *scene = carom_scene_parse(text.text, text.length, copy->name.text, NULL, NULL);
        copy->preview = scene != NULL ? offscreen_open(scene, NULL) : NULL;
        carom_scene_destroy(scene);
    }
    free(text.text);
    return text.length;
}

static void draw_picture(app_core *app, draw_rect rect, offscreen_view *preview)
{
    if (preview == NULL) {
        draw_box(&app->list, rect, UI_CORNER, app->ui.theme->well);
        ui_line(&app->ui, rect, _("No picture"),
                (text_style){12, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
        return;
    }
    preview->view.theme = app->ui.theme;
    preview->view.show &= CAROM_SHOW_VELOCITY; /* words and figures would be too small to read */
    preview->view.chosen = VIEW_NO_BALL;
    picture_draw(&preview->view, &preview->instruments, &app->list, rect, false);
}

/* Copies of one name are numbered in the order of the list. */
static void draw_name(app_core *app, draw_rect rect, size_t index)
{
    const autosave_state *autosave = &app->storage.autosave;
    const char *name = autosave->copies[index].name.text;
    unsigned number = 1;
    for (size_t i = 0; i < index; i++) {
        number += strcmp(autosave->copies[i].name.text, name) == 0;
    }
    const char *suffix = number > 1 ? FORMATTED(" (%u)", number) : "";
    const text_style style = {15, app->ui.theme->text, ALIGN_LEFT, true};
    const double room = rect.width - draw_text_width(&app->list, suffix, style) - 1;
    ui_paragraph(&app->ui, rect_cut_left(&rect, fmin(room, draw_text_width(&app->list, name, style) + 1)),
                 name, style);
    ui_line(&app->ui, rect, suffix, style);
}

static void write_contents(const kept_copy *copy, char *text, size_t room)
{
    const size_t walls = copy->preview != NULL ? carom_world_wall_count(view_world(&copy->preview->view)) : 0;
    char balls[64];
    char others[64];
    text_format(balls, sizeof balls, ngettext("%s ball", "%s balls", copy->balls),
                format_fixed((double)copy->balls, 0).text);
    text_format(others, sizeof others, ngettext("%s wall", "%s walls", walls),
                format_fixed((double)walls, 0).text);
    snprintf(text, room, walls > 0 ? "%s  ·  %s" : "%s", balls, others);
}

/* What a picture cannot show: the question of a lesson that was written or rebuilt, or else e and gravity. */
static void write_detail(const kept_copy *copy, char *text, size_t room)
{
    const carom_lesson lesson = carom_scene_lesson(copy->preview->sandbox.scene);
    const carom_settings *settings = view_settings(&copy->preview->view);
    const scene_veil veil = veil_of(copy->preview->sandbox.scene);
    const formatted_number gravity =
        veil_hides_key(&veil, "gravity") ? (formatted_number){"?"} : format_short(settings->gravity);
    if (copy->entry.level == CHANGED_PARTS && *lesson.question != '\0') {
        text_buffer question = {0};
        question_fill(&question, copy->preview->sandbox.scene, lesson.question, false, NULL);
        text_copy(text, room, question.text);
        free(question.text);
    } else if (veil_hides(&veil, VEIL_RESTITUTION) || settings->restitution.count != 1) {
        snprintf(text, room, "g = %s m/s²", gravity.text);
    } else {
        text_format(text, room, _("e = %s  ·  g = %s m/s²"),
                    format_short(settings->restitution.points[0].e).text, gravity.text);
    }
}

static void draw_summary(app_core *app, draw_rect rect, size_t index)
{
    const kept_copy *copy = &app->storage.autosave.copies[index];
    const text_style quiet = {13, app->ui.theme->quiet_text, ALIGN_LEFT, false};
    draw_picture(app, rect_cut_left(&rect, PICTURE_WIDTH), copy->preview);
    rect_cut_left(&rect, SPACE);
    draw_name(app, rect_cut_top(&rect, NAME_HEIGHT), index);
    char text[160];
    const date_text date = date_write(copy->entry.date);
    if (*date.text != '\0') { /* or else its note is lost */
        ui_line(&app->ui, rect_cut_top(&rect, LINE_HEIGHT), date.text, quiet);
        write_contents(copy, text, sizeof text);
        ui_line(&app->ui, rect_cut_top(&rect, LINE_HEIGHT), text, quiet);
    }
    if (copy->preview != NULL) {
        write_detail(copy, text, sizeof text);
        ui_paragraph(&app->ui, rect_cut_top(&rect, LINE_HEIGHT), text, quiet);
    }
}

static void run_restore(app_core *app, draw_rect row, size_t columns, size_t index)
{
    const kept_copy *copy = &app->storage.autosave.copies[index];
    const bool has_moment = copy->milliseconds > 0;
    const button_def set_up = {FORMATTED("copies.restore.%zu", index + 1), _("Restore"),
                               .detail = has_moment ? _("the set-up") : NULL, .primary = index == 0};
    if (ui_button(&app->ui, rect_column(row, 0, columns, UI_GAP), set_up)) {
        files_restore(app, copy, false);
    }
    const char *time = FORMATTED(_("at %s s"), format_fixed((double)copy->milliseconds / 1000, 1).text);
    if (has_moment &&
        ui_button(&app->ui, rect_column(row, 1, columns, UI_GAP),
                  (button_def){FORMATTED("copies.resume.%zu", index + 1), _("Resume"), .detail = time})) {
        files_restore(app, copy, true);
    }
}

static void run_buttons(app_core *app, draw_rect row, size_t index)
{
    autosave_state *autosave = &app->storage.autosave;
    const store_key key = autosave->copies[index].entry.key;
    const char *discard = FORMATTED("copies.discard.%zu", index + 1);
    if (strcmp(autosave->doomed.text, key.text) != 0) {
        const size_t columns = autosave->copies[index].milliseconds > 0 ? 3 : 2;
        run_restore(app, row, columns, index);
        if (ui_discard_button(&app->ui, rect_column(row, columns - 1, columns, UI_GAP), discard)) {
            autosave->doomed = key;
        }
        return;
    }
    const confirm_answer answer = ui_confirm_discard(&app->ui, row, discard);
    if (answer != CONFIRM_UNDECIDED) {
        autosave->doomed = (store_key){""};
    }
    if (answer == CONFIRM_DISCARD) {
        copy_remove(&app->storage.host.store, key);
        copies_find(app);
    }
}

void copy_list_run(app_core *app, panel_flow *flow)
{
    autosave_state *autosave = &app->storage.autosave;
    size_t bytes_read = 0;
    for (size_t i = 0; i < autosave->count; i++) {
        flow_take(flow, UI_GAP);
        draw_box(&app->list, flow_take(flow, 1), 0, app->ui.theme->rule);
        const draw_rect summary = rect_inset(flow_take(flow, SUMMARY_HEIGHT + 2 * SPACE), 0, SPACE);
        if (!app->list.muted && rect_overlap(summary, app->ui.reach).height > 0) {
            if (!autosave->copies[i].preview_tried && bytes_read < MOST_PREVIEW_BYTES / 4) {
                bytes_read += load_preview(&app->storage.host.store, &autosave->copies[i]);
            }
            app->ui.unsettled |= !autosave->copies[i].preview_tried;
            draw_summary(app, summary, i);
        }
        /* The window has room for only so many targets, and Tab brings the next ones near. */
        const draw_rect row = flow_row(flow);
        if (fabs(rect_centre(row).y - rect_centre(app->ui.reach).y) <
            app->ui.reach.height + 4 * SUMMARY_HEIGHT) {
            run_buttons(app, row, i);
        }
    }
}
