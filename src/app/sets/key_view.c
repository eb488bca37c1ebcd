/* The answer key: a row for each class number, and as many lessons' columns as fit. */
#include "sets.h"

#include "buttons.h"
#include "fail.h"
#include "storage.h"

#include <stdlib.h>

/* Points. */
#define NUMBER_WIDTH 64.0
#define NARROWEST_COLUMN 130.0
#define WIDEST_COLUMN 260.0
#define HEADING_HEIGHT 42.0
#define ROW_HEIGHT 30.0
#define CONTROLS_WIDTH 360.0

enum {
    USUAL_CLASS_SIZE = 30
};

static size_t class_size(const teacher_state *teacher)
{
    return teacher->class_size > 0 ? teacher->class_size : USUAL_CLASS_SIZE;
}

static bool accept_size(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    teacher_state *teacher = owner;
    if (!class_number_check(value, fault)) {
        return false;
    }
    teacher->class_size = (size_t)value;
    answer_key_free(teacher->key_table);
    teacher->key_table = NULL;
    return true;
}

static void export_key(sets_state *self, bool to_file)
{
    app_core *app = self->app;
    csv_writer csv = {.dialect = app->storage.dialect, .tabs = !to_file};
    answer_key_write(self->teacher.key_table, &csv);
    if (to_file) {
        files_offer(app, set_file_name(&self->teacher.set, FORMATTED(" %s.csv", _("answer key"))).text,
                    &csv.out);
    } else if (csv.out.failed) {
        files_refuse(app, _("Not copied"), NO_MEMORY);
    } else {
        files_copy_text(app, csv.out.text);
    }
    free(csv.out.text);
}

static void run_controls(sets_state *self, draw_rect row, bool whole)
{
    app_core *app = self->app;
    const size_t size = class_size(&self->teacher);
    number_field(app, rect_column(row, 0, 3, UI_GAP), "key.size",
                 FORMATTED(ngettext("%zu pupil", "%zu pupils", size), size),
                 (number_request){_("Highest class number"), .kind = QUANTITY_COUNT,
                                  .present = FORMATTED("%zu", size), .accept = accept_size,
                                  .owner = &self->teacher});
    whole = whole && self->teacher.key_table != NULL;
    if (ui_button(&app->ui, rect_column(row, 1, 3, UI_GAP),
                  (button_def){"key.copy", _("Copy table"), .disabled = !whole})) {
        export_key(self, false);
    }
    if (ui_button(&app->ui, rect_column(row, 2, 3, UI_GAP),
                  (button_def){"key.save", _("Save table"), .disabled = !whole}) &&
        files_may_ask(app)) {
        export_key(self, true);
    }
}

/* Leaves `first_column` at the start of a page. */
static void run_pager(sets_state *self, draw_rect row, size_t columns)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const size_t count = teacher->set.count;
    const size_t first = teacher->first_column < count ? teacher->first_column / columns * columns : 0;
    teacher->first_column = first;
    if (columns < count) {
        const button_def onward = {"key.later", _("Later lessons"), .icon = ICON_ONWARD,
                                   .disabled = first + columns >= count};
        const button_def back = {"key.earlier", _("Earlier lessons"), .icon = ICON_BACK,
                                 .disabled = first == 0};
        draw_rect pair = rect_cut_right(&row, 2 * UI_TOUCH + UI_GAP);
        teacher->first_column -= ui_button(&app->ui, rect_cut_left(&pair, UI_TOUCH), back) ? columns : 0;
        teacher->first_column += ui_button(&app->ui, rect_cut_right(&pair, UI_TOUCH), onward) ? columns : 0;
    }
    ui_paragraph(
        &app->ui, rect_inset(row, UI_GAP, 3),
        FORMATTED(_("Set code %s. Copy or Save gives the values too."), set_code_of(&teacher->set).text),
        style_quiet(&app->ui, 13));
}

static void draw_cell(sets_state *self, draw_rect rect, size_t lesson, size_t row)
{
    app_core *app = self->app;
    const key_column *column = &self->teacher.key_table->columns[lesson];
    const key_cell *cell = &column->cells[row];
    const value_words number =
        isnan(cell->answer.value) ? (value_words){"–"} : question_answer_words(&cell->answer);
    const char *choice = cell->choice;
    const char *words = cell->problem != NULL ? _("No answer")
                        : choice != NULL
                            ? FORMATTED("%zu: %s", carom_scene_lesson(column->scene).correct, choice)
                            : number.text;
    ui_show_wrapped(&app->ui, rect_inset(rect, 6, 5),
                    (ui_widget){FORMATTED("key.cell.%zu.%zu", row + 1, lesson + 1),
                                lesson_shown_title(&self->teacher.set, lesson), UI_CELL, words},
                    cell->problem != NULL ? style_warning(&app->ui, 14) : style_plain(&app->ui, 14));
}

static void run_table(sets_state *self, draw_rect room, size_t columns)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const size_t first = teacher->first_column;
    const size_t end = first + columns < teacher->set.count ? first + columns : teacher->set.count;
    const double width = fmin(WIDEST_COLUMN, (room.width - NUMBER_WIDTH) / (double)columns);
    draw_rect headings = rect_cut_top(&room, HEADING_HEIGHT);
    ui_paragraph(&app->ui, rect_inset(rect_cut_left(&headings, NUMBER_WIDTH), 4, 2), _("Class number"),
                 style_quiet(&app->ui, 13));
    for (size_t i = first; i < end; i++) {
        ui_paragraph(&app->ui, rect_inset(rect_cut_left(&headings, width), 6, 2),
                     FORMATTED("%zu. %s", i + 1, lesson_shown_title(&teacher->set, i)),
                     style_bold(&app->ui, 13));
    }
    const scroll_area area = ui_scroll_begin(&app->ui, "key.table", _("Answer key"), room, &teacher->scroll);
    draw_rect rest = area.content;
    for (size_t row = 0; row < teacher->key_table->class_size; row++) {
        draw_rect line = rect_cut_top(&rest, ROW_HEIGHT);
        if (app->ui.event != NULL || rect_overlap(line, room).height <= 0) {
            continue;
        }
        if (row % 2 == 0) {
            draw_box(&app->list, line, 4, app->ui.theme->well);
        }
        ui_describe(&app->ui, (ui_widget){NULL, FORMATTED("%zu", row + 1), UI_ROW}, line);
        paragraph_squeeze(&app->list, rect_inset(rect_cut_left(&line, NUMBER_WIDTH), 6, 0),
                          FORMATTED("%zu", row + 1), style_bold(&app->ui, 14));
        for (size_t i = first; i < end; i++) {
            draw_cell(self, rect_cut_left(&line, width), i, row);
        }
    }
    ui_scroll_end(&app->ui, &area, rest.y - area.content.y);
}

static bool key_slice(async_job *job)
{
    return answer_key_slice(job->owner);
}

void key_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const bool wide = room.width >= SETS_WIDE;
    draw_rect row = rect_cut_top(&room, UI_TOUCH);
    rect_cut_top(&room, UI_GAP);
    run_controls(self, wide ? rect_cut_left(&row, CONTROLS_WIDTH) : row,
                 teacher->key_table != NULL && answer_key_is_whole(teacher->key_table));
    rect_cut_left(&row, 2 * UI_GAP);
    const size_t columns =
        (size_t)fmax(1, fmin((double)teacher->set.count, (room.width - NUMBER_WIDTH) / NARROWEST_COLUMN));
    run_pager(self, wide ? row : rect_cut_top(&room, UI_TOUCH), columns);
    if (teacher->key_table == NULL) {
        carom_error error;
        progress_note_teacher(self, set_code_of(&teacher->set));
        teacher->key_table = answer_key_begin(&teacher->set, class_size(teacher), &error);
        if (teacher->key_table == NULL) {
            files_refuse(app, _("No answer key"), error.message);
            teacher_turn_to(self, TEACHER_LIST);
            return;
        }
    }
    answer_key *key = teacher->key_table;
    if (!answer_key_is_whole(key) && app->ui.event == NULL) {
        job_run(&(async_job){key_slice, .owner = key}, app->playback.clock, JOB_FRAME_TIME);
        app->ui.unsettled = true;
    }
    if (answer_key_is_whole(key)) {
        run_table(self, room, columns);
    } else {
        sets_draw_progress(app, rect_cut_top(&room, UI_TOUCH), "key.progress", _("Working out the answers…"),
                           (double)key->done / (double)(key->lesson_count * key->class_size));
    }
}
