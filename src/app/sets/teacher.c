/* The teacher's screen: a set's title and lessons, and the ways on to sharing it. */
#include "sets.h"

#include "buttons.h"
#include "storage.h"
#include "words.h"

#include <stdlib.h>

/* Points. */
#define WIDEST 1000.0
#define CONTROLS_WIDTH 340.0
#define COLUMN_GAP 28.0

static bool accept_title(void *owner, const char *text, carom_error *fault)
{
    (void)fault;
    sets_state *self = owner;
    char *before = own_set_before(self);
    text_copy(self->teacher.set.title, sizeof self->teacher.set.title, text);
    own_set_after(self, before);
    return true;
}

static void add_present(sets_state *self)
{
    teacher_state *teacher = &self->teacher;
    text_buffer scene = {0};
    carom_error error;
    char *before = own_set_before(self);
    if (scene_fits_set(self->app, &error) && files_write_set_up(self->app, &scene, &error) &&
        set_put_scene(&teacher->set, teacher->set.count, scene.text, &error)) {
        teacher->chosen = teacher->set.count - 1;
        if (document_now(self->app)->place.count > 0) { /* It is a lesson of the pupil's set. */
            progress_note_teacher(self, self->pupil.code);
        }
    } else {
        files_refuse(self->app, _("Not added"), error.message);
    }
    own_set_after(self, before);
    free(scene.text);
}

static void edit_chosen(sets_state *self)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    carom_scene *scene = set_open_lesson(&teacher->set, teacher->chosen, &app->refusal);
    if (scene != NULL && shell_open_scene(app, scene, &app->refusal)) {
        progress_note_teacher(self, set_code_of(&teacher->set));
        playback_pause(&app->playback, true);
        autosave_watch(app);
        teacher->editing.on = true;
        teacher->editing.changed = false;
        teacher->editing.index = teacher->chosen;
        teacher->editing.opening = app->sandbox.opening;
        teacher->editing.changes = document_now(app)->changes;
        app->authoring = true;
        screen_turn_to(app, SCREEN_AUTHOR);
        app_tell(app, _("What you change here goes into the set."));
    }
    carom_scene_destroy(scene);
}

static bool run_half(app_core *app, draw_rect row, size_t column, button_def button)
{
    return ui_button(&app->ui, rect_column(row, column, 2, UI_GAP), button);
}

static void run_controls(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lesson_set *set = &self->teacher.set;
    const bool empty = set->count == 0;
    words_ask(app, flow_row(flow), "sets.title", set->title,
              (words_request){_("Title of the set"), _("Pupils see it above the list of lessons."),
                              SET_MOST_TITLE_BYTES, accept_title, self});
    file_name room;
    const char *present = files_scene_title(app, &room);
    draw_rect row = flow_row(flow);
    if (run_half(app, row, 0,
                 (button_def){"sets.add-present", _("Add the open lesson"),
                              .detail = *present != '\0' && text_length(present) <= 24 ? present : NULL})) {
        add_present(self);
    }
    if (run_half(app, row, 1, (button_def){"sets.add-built-in", _("Add built-in ones")})) {
        teacher_turn_to(self, TEACHER_ADDING);
    }
    flow_take(flow, 2 * UI_GAP);
    row = flow_row(flow);
    if (run_half(app, row, 0, (button_def){"sets.share", _("Share"), .primary = !empty, .disabled = empty})) {
        teacher_turn_to(self, TEACHER_SHARING);
    }
    if (run_half(app, row, 1, (button_def){"sets.key", _("Answer key"), .disabled = empty})) {
        teacher_turn_to(self, TEACHER_KEY);
    }
    row = flow_row(flow);
    if (run_half(app, row, 0, (button_def){"sets.try", _("Try it as a pupil"), .disabled = empty})) {
        pupil_open(self, set, 0, &app->refusal);
    }
    if (run_half(app, row, 1, (button_def){"sets.kept", _("New or another set")})) {
        teacher_turn_to(self, TEACHER_KEPT);
    }
    flow_take(flow, 2 * UI_GAP);
}

/* They act on the chosen lesson, and so stay under the finger as it moves. */
static void run_tools(sets_state *self, draw_rect row)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const size_t chosen = teacher->chosen;
    const bool empty = teacher->set.count == 0;
    const button_def tools[] = {
        {"sets.up", _("Move up"), _("Up"), .disabled = chosen == 0},
        {"sets.down", _("Move down"), _("Down"), .disabled = chosen + 1 >= teacher->set.count},
        {"sets.edit", _("Edit"), .disabled = empty},
        {"sets.remove", _("Remove"), .disabled = empty}};
    bool used[4];
    for (size_t i = 0; i < 4; i++) {
        used[i] = ui_button(&app->ui, rect_column(row, i, 4, UI_GAP), tools[i]);
    }
    if (used[0] || used[1]) {
        char *before = own_set_before(self);
        teacher->chosen = used[0] ? chosen - 1 : chosen + 1;
        set_swap(&teacher->set, chosen, teacher->chosen);
        own_set_after(self, before);
    } else if (used[2]) {
        edit_chosen(self);
    } else if (used[3]) {
        char *before = own_set_before(self);
        set_remove(&teacher->set, chosen);
        own_set_after(self, before);
        ui_ignore_double_tap(&app->ui);
        app_tell(app, _("Removed. Undo brings it back."));
    }
}

static void run_lessons(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    if (teacher->set.count == 0) {
        flow_take(flow, 2 * UI_GAP);
        flow_note(
            app, flow,
            _("There are no lessons in this set yet. Add built-in ones, or write your own and add it while "
              "it is open."),
            15);
    }
    for (size_t i = 0; i < teacher->set.count; i++) {
        if (sets_row_button(app, flow_row(flow), FORMATTED("sets.lesson.%zu", i + 1),
                            FORMATTED("%zu. %s", i + 1, lesson_shown_title(&teacher->set, i)), NULL,
                            i == teacher->chosen)) {
            teacher->chosen = i;
        }
    }
}

static void list_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    const bool wide = room.width >= SETS_WIDE;
    const draw_rect left = wide ? rect_cut_left(&room, CONTROLS_WIDTH) : room;
    panel_flow flow = flow_begin(app, "sets.controls", _("The set"), left, 1, &teacher->scroll);
    run_controls(self, &flow);
    if (wide) {
        flow_note(
            app, &flow,
            _("Each pupil types a class number and gets their own values. Nothing is sent anywhere. This is "
              "practice, not a secure exam."),
            14);
        flow_end(app, &flow);
        rect_cut_left(&room, COLUMN_GAP);
        run_tools(self, rect_cut_top(&room, UI_TOUCH));
        rect_cut_top(&room, 2 * UI_GAP);
        flow = flow_begin(app, "sets.lessons", _("Lessons"), room, 1, &teacher->list_scroll);
    } else {
        run_tools(self, flow_row(&flow));
    }
    run_lessons(self, &flow);
    flow_end(app, &flow);
}

void teacher_screen(sets_state *self)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    own_set_begin(self);
    if (teacher->set.count == 0 && (teacher->view == TEACHER_SHARING || teacher->view == TEACHER_KEY)) {
        teacher->view = TEACHER_LIST; /* as after an undo */
    }
    const teacher_view view = teacher->view;
    const char *const titles[] = {[TEACHER_LIST] = _("Make a set of lessons"),
                                  [TEACHER_ADDING] = _("Add built-in lessons"),
                                  [TEACHER_SHARING] = set_shown_title(teacher->set.title),
                                  [TEACHER_KEY] = _("Answer key"),
                                  [TEACHER_KEPT] = _("Your sets")};
    draw_rect room;
    const bool back = sets_begin_card(
        app, titles[view], view == TEACHER_SHARING || view == TEACHER_KEY ? INFINITY : WIDEST, &room);
    switch (view) {
    case TEACHER_LIST:
        list_view(self, room);
        break;
    case TEACHER_ADDING:
        adding_view(self, room);
        break;
    case TEACHER_SHARING:
        share_view(self, &teacher->set, room);
        break;
    case TEACHER_KEY:
        key_view(self, room);
        break;
    case TEACHER_KEPT:
        kept_view(self, room);
        break;
    }
    if (ui_key(&app->ui) == KEY_SAVE) {
        set_offer_file(app, &teacher->set);
    }
    if (back && view == TEACHER_LIST) {
        screen_turn_to(app, SCREEN_SANDBOX);
    } else if (back) {
        teacher_turn_to(self, TEACHER_LIST);
    }
}
