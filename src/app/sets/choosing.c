/* The teacher's two lists to choose from: the built-in lessons, and the sets that are kept. */
#include "sets.h"

#include "buttons.h"
#include "date.h"
#include "practice.h"
#include "shown.h"
#include "storage.h"

#include <stdlib.h>
#include <string.h>

/* Points. */
#define NARROWEST_COLUMN 280.0
#define DISCARD_WIDTH 84.0

/* ---- Built-in lessons ---- */

struct offered_lesson {
    const char *name;
    char title[SET_MOST_TITLE_BYTES + 1];
    char topic[CAROM_MAX_NAME_BYTES + 1];
};

static void list_built_in(teacher_state *teacher)
{
    size_t scenes = 1; /* the first is always there */
    while (set_lesson_name(scenes) != NULL) {
        scenes++;
    }
    teacher->offered = calloc(scenes, sizeof *teacher->offered);
    for (size_t i = 0; teacher->offered != NULL && i < scenes; i++) {
        carom_scene *scene = practice_open_named(set_lesson_name(i), NULL);
        if (scene != NULL && carom_scene_is_lesson(scene)) {
            struct offered_lesson *lesson = &teacher->offered[teacher->offered_count++];
            lesson->name = set_lesson_name(i);
            text_copy(lesson->title, sizeof lesson->title, carom_scene_title(scene));
            text_copy(lesson->topic, sizeof lesson->topic,
                      practice_name(i) != NULL ? "" : carom_scene_lesson(scene).topic);
        }
        carom_scene_destroy(scene);
    }
}

static void run_offered(sets_state *self, draw_rect rect, const struct offered_lesson *lesson)
{
    lesson_set *set = &self->teacher.set;
    size_t place = 0;
    while (place < set->count &&
           (set->lessons[place].name == NULL || strcmp(set->lessons[place].name, lesson->name) != 0)) {
        place++;
    }
    if (!ui_checkbox(&self->app->ui, rect, FORMATTED("sets.add.%s", lesson->name),
                     shown_built_in(lesson->title), NULL, place < set->count)) {
        return;
    }
    char *before = own_set_before(self);
    carom_error error;
    if (place < set->count) {
        set_remove(set, place);
    } else if (!set_add_built_in(set, lesson->name, &error)) {
        files_refuse(self->app, _("Not added"), error.message);
    }
    own_set_after(self, before);
}

void adding_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    if (teacher->offered == NULL) {
        list_built_in(teacher);
    }
    const size_t columns = (size_t)fmax(1, room.width / NARROWEST_COLUMN);
    panel_flow flow = flow_begin(app, "sets.built-in", _("Lessons"), room, 1, &teacher->scroll);
    draw_rect row = {0};
    for (size_t i = 0, slot = 0; i < teacher->offered_count; i++, slot++) {
        const struct offered_lesson *lesson = &teacher->offered[i];
        if (i == 0 || strcmp(lesson->topic, lesson[-1].topic) != 0) {
            ui_heading(&app->ui, flow_take(&flow, 36),
                       *lesson->topic != '\0' ? shown_built_in(lesson->topic) : _("Practice problems"), 16);
            slot = 0;
        }
        row = slot % columns == 0 ? flow_row(&flow) : row;
        run_offered(self, rect_column(row, slot % columns, columns, UI_GAP), lesson);
    }
    flow_end(app, &flow);
}

/* ---- Kept sets ---- */

static void run_kept(sets_state *self, draw_rect row, size_t place)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const kept_set kept = teacher->kept[place];
    const char *key = kept.entry.key.text;
    const char *discard = FORMATTED("sets.discard.%zu", place + 1);
    if (strcmp(teacher->doomed.text, key) == 0) {
        const confirm_answer answer = ui_confirm_discard(&app->ui, row, discard);
        if (answer == CONFIRM_DISCARD) {
            kept_set_discard(self, &kept);
        }
        teacher->doomed = answer == CONFIRM_UNDECIDED ? teacher->doomed : (store_key){""};
        return;
    }
    const draw_rect end = rect_cut_right(&row, DISCARD_WIDTH);
    rect_cut_right(&row, UI_GAP);
    const size_t count = (size_t)kept.entry.effort;
    const bool present = strcmp(key, teacher->key.text) == 0 || strcmp(key, teacher->origin.text) == 0;
    const char *lessons = FORMATTED(ngettext("%zu lesson", "%zu lessons", count), count);
    if (sets_row_button(app, row, FORMATTED("sets.kept.%zu", place + 1), set_shown_title(kept.title),
                        FORMATTED("%s · %s", lessons, date_write(kept.entry.date).text), present)) {
        if (!present) {
            kept_set_open(self, &kept);
        }
        teacher_turn_to(self, TEACHER_LIST);
    }
    if (ui_discard_button(&app->ui, end, discard)) {
        teacher->doomed = kept.entry.key;
    }
}

static void adopt(sets_state *self, const lesson_set *set)
{
    carom_error error;
    if (own_set_adopt(self, set, &error)) {
        teacher_turn_to(self, TEACHER_LIST);
    } else {
        files_refuse(self->app, _("Not opened"), error.message);
    }
}

void kept_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    panel_flow flow = flow_begin(app, "sets.kept-list", _("Your sets"), room, 1, &teacher->scroll);
    const draw_rect row = flow_row(&flow);
    if (ui_button(&app->ui, rect_column(row, 0, 2, UI_GAP), (button_def){"sets.new", _("New set")})) {
        adopt(self, &(lesson_set){0});
    }
    if (ui_button(&app->ui, rect_column(row, 1, 2, UI_GAP), (button_def){"sets.open", _("Open a file")})) {
        files_ask(app, HOST_SCENE);
    }
    if (self->pupil.set.count > 0 &&
        sets_row_button(app, flow_row(&flow), "sets.adopt", set_shown_title(self->pupil.set.title),
                        _("A copy of the set that is open for a pupil"), false)) {
        adopt(self, &self->pupil.set);
    }
    flow_take(&flow, 2 * UI_GAP);
    flow_note(app, &flow,
              _("Your sets are kept on this device as you change them. Share has a file to save."), 14);
    flow_take(&flow, 2 * UI_GAP);
    for (size_t i = 0; i < teacher->kept_count; i++) {
        run_kept(self, flow_row(&flow), i);
    }
    flow_end(app, &flow);
}
