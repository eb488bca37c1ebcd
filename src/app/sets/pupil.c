/* The pupil's screen: a class number, the lessons with what has been done on each, and a summary to hand in.
 */
#include "sets.h"

#include "buttons.h"
#include "date.h"
#include "exercise.h"
#include "fail.h"
#include "storage.h"
#include "variant.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NUMBER_ID "pupil.number"

/* Points. */
#define WIDEST 1000.0
#define WIDEST_WELCOME 480.0
#define CONTROLS_WIDTH 320.0
#define COLUMN_GAP 28.0
#define BADGE 36.0

/* ---- Opening ---- */

static void take_number(sets_state *self, size_t number)
{
    self->pupil.number = number;
    self->pupil.sitting++;
    progress_load(self);
}

bool pupil_open(sets_state *self, const lesson_set *set, size_t number, carom_error *error)
{
    pupil_state *pupil = &self->pupil;
    lesson_set copy = {0};
    if (!set_copy(&copy, set, error)) {
        return false;
    }
    set_free(&pupil->set);
    pupil->set = copy;
    const set_code code = set_code_of(&copy);
    pupil->key_was_open = (pupil->key_was_open && strcmp(code.text, pupil->code.text) == 0) ||
                          strcmp(code.text, self->teacher.last_open.text) == 0;
    pupil->code = code;
    pupil->scroll = pupil->list_scroll = (ui_scroll){0};
    for (size_t i = 0; i < copy.count; i++) {
        carom_scene *scene = set_open_lesson(&copy, i, NULL);
        pupil->has_answer[i] = scene != NULL && (lesson_asks(scene) || carom_scene_lesson(scene).correct > 0);
        carom_scene_destroy(scene);
    }
    take_number(self, number);
    typing_end(self->app);
    screen_turn_to(self->app, SCREEN_HOMEWORK);
    self->app->ui.focus = number == 0 ? NUMBER_ID : NULL;
    return true;
}

bool sets_open(sets_state *self, const lesson_set *set, size_t number, bool handed_out, carom_error *error)
{
    if (number > SET_MOST_CLASS_NUMBER) {
        return fail(error, _("a set has class numbers up to %d"), SET_MOST_CLASS_NUMBER);
    }
    if (handed_out && set->count == 0) {
        return fail(error, _("this set has no lessons"));
    }
    if (set->count > 0 && (handed_out || self->app->screen != SCREEN_SETS)) {
        return pupil_open(self, set, number, error);
    }
    const bool done = own_set_adopt(self, set, error);
    if (done) {
        teacher_turn_to(self, TEACHER_LIST);
    }
    return done;
}

void sets_close(sets_state *self)
{
    share_end(&self->share);
    own_set_free(&self->teacher);
    set_free(&self->pupil.set);
}

void pupil_go_to(sets_state *self, size_t index)
{
    app_core *app = self->app;
    pupil_state *pupil = &self->pupil;
    if (index >= pupil->set.count) {
        screen_turn_to(app, SCREEN_HOMEWORK);
        return;
    }
    carom_error error;
    carom_scene *lesson = set_open_lesson(&pupil->set, index, &error);
    carom_scene *drawn = lesson != NULL ? variant_open(lesson, (uint32_t)pupil->number, &error) : NULL;
    if (drawn != NULL && shell_open_scene(app, drawn, &error)) {
        playback_pause(&app->playback, true);
        app->building = false; /* On a phone the way back to the set takes its button's place. */
        if (page_builds(app->page)) {
            panel_go_home(app);
        }
        scene_document *document = document_now(app);
        document->handed_out = true;
        document->place = (set_place){pupil->sitting, index, pupil->set.count};
        if (exercise_of(app) != NULL) {
            exercise_of(app)->in_set = true;
        }
        if (lesson_asks(drawn)) {
            exercise_resume(app, pupil->marks[index].progress);
        }
    } else {
        files_refuse(app, _("Not opened"), error.message);
    }
    carom_scene_destroy(drawn);
    carom_scene_destroy(lesson);
}

/* ---- Marks ---- */

static bool is_settled(const exercise_progress *progress)
{
    return progress->right || progress->revealed;
}

/* The first vote that stands as the answer is revealed is the one that counts. */
static exercise_progress progress_shown(app_core *app, size_t vote)
{
    const carom_scene *scene = exercise_scene(app);
    const size_t correct = carom_scene_lesson(scene).correct;
    exercise_progress progress = {0};
    if (lesson_asks(scene) && exercise_of(app) != NULL) {
        progress = exercise_of(app)->progress;
    } else if (correct > 0 && app->lesson_face != FACE_QUESTION) {
        progress = (exercise_progress){vote > 0, .right = vote == correct, .revealed = vote != correct};
        text_copy(progress.typed, sizeof progress.typed, vote > 0 ? FORMATTED(_("choice %zu"), vote) : "");
    }
    return progress;
}

/* Undo may bring back a lesson of an earlier set or pupil, which then belongs to no set. */
void sets_watch(sets_state *self, size_t vote)
{
    app_core *app = self->app;
    pupil_state *pupil = &self->pupil;
    own_set_follow_scene(self);
    app->has_set = pupil->set.count > 0 || teacher_is_editing(self);
    if (app->screen != SCREEN_SETS && app->screen != SCREEN_SHARE && app->screen != SCREEN_WORDS &&
        app->screen != SCREEN_BROWSER) {
        share_end(&self->share);
    }
    set_place *place = &document_now(app)->place;
    *place = place->sitting == pupil->sitting ? *place : (set_place){0};
    if (place->count == 0) {
        return;
    }
    lesson_mark *mark = &pupil->marks[place->index];
    const exercise_progress now = progress_shown(app, vote);
    const bool further =
        !is_settled(&mark->progress) && (is_settled(&now) || now.attempts > mark->progress.attempts);
    if (further || !mark->seen) {
        *mark = (lesson_mark){further ? now : mark->progress, true};
        progress_keep(self);
    }
}

static bool is_done(const pupil_state *pupil, size_t index)
{
    return pupil->has_answer[index] ? is_settled(&pupil->marks[index].progress) : pupil->marks[index].seen;
}

static carom_error words_of_mark(const pupil_state *pupil, size_t index)
{
    const exercise_progress *progress = &pupil->marks[index].progress;
    const unsigned tries = progress->attempts;
    carom_error words;
    if (progress->right) {
        fail_write(&words, ngettext("Right in %u try: %s", "Right in %u tries: %s", tries), tries,
                   progress->typed);
    } else if (tries > 0) {
        fail_write(
            &words,
            progress->revealed
                ? ngettext("Revealed after %u wrong try: %s", "Revealed after %u wrong tries: %s", tries)
                : ngettext("Not right yet, after %u try: %s", "Not right yet, after %u tries: %s", tries),
            tries, progress->typed);
    } else {
        fail_write(&words, "%s",
                   progress->revealed          ? _("Revealed without an answer")
                   : !pupil->marks[index].seen ? _("Not begun")
                   : pupil->has_answer[index]  ? _("Not answered yet")
                                               : _("Looked at"));
    }
    return words;
}

typedef struct {
    carom_error words;
    double share;
    size_t next; /* the first lesson that is not done, or the count */
} pupil_score;

static pupil_score score_of(const pupil_state *pupil)
{
    const size_t count = pupil->set.count;
    pupil_score score = {.next = count};
    size_t done = 0;
    size_t right = 0;
    for (size_t i = count; i-- > 0;) {
        done += is_done(pupil, i);
        right += pupil->marks[i].progress.right;
        score.next = is_done(pupil, i) ? score.next : i;
    }
    fail_write(&score.words, _("%zu of %zu done, %zu right"), done, count, right);
    score.share = (double)done / (double)count;
    return score;
}

/* ---- The summary ---- */

static void add_line(text_buffer *text, const char *line)
{
    text_add(text, line);
    text_add(text, "\n");
}

static void export_summary(sets_state *self, bool to_file)
{
    app_core *app = self->app;
    const pupil_state *pupil = &self->pupil;
    text_buffer text = {0};
    add_line(&text, set_heading(&pupil->set));
    add_line(&text, FORMATTED(_("Class number %zu"), pupil->number));
    add_line(&text, score_of(pupil).words.message);
    if (progress_has_teacher(self)) {
        add_line(&text, _("This set's answer key or editor has been opened on this device."));
    }
    for (size_t i = 0; i < pupil->set.count; i++) {
        add_line(&text, FORMATTED("\n%zu. %s", i + 1, text_shown(lesson_shown_title(&pupil->set, i)).text));
        add_line(&text, FORMATTED("   %s", words_of_mark(pupil, i).message));
    }
    add_line(&text, FORMATTED("\n%s", date_write((int64_t)time(NULL)).text));
    add_line(&text, FORMATTED(_("Set code %s. Practice in Carom, not a secure exam."), pupil->code.text));
    if (to_file) {
        files_offer(app, set_file_name(&pupil->set, FORMATTED(" - %zu.txt", pupil->number)).text, &text);
    } else if (text.failed) {
        files_refuse(app, _("Not copied"), NO_MEMORY);
    } else {
        files_copy_text(app, text.text);
    }
    free(text.text);
}

/* ---- The screen ---- */

static bool accept_number(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    sets_state *self = owner;
    if (!class_number_check(value, fault)) {
        return false;
    }
    if ((size_t)value != self->pupil.number) {
        take_number(self, (size_t)value);
    }
    return true;
}

static void run_number(sets_state *self, draw_rect rect)
{
    app_core *app = self->app;
    const size_t number = self->pupil.number;
    const char *title = _("Your class number");
    const button_def button = {
        NUMBER_ID, number > 0 ? FORMATTED(_("Class number %zu"), number) : _("Type your class number"),
        .detail = number > 0 ? _("Not you? Change it.") : NULL, .primary = number == 0, .text_size = 18};
    typing_offer(app, NUMBER_ID, ui_button(&app->ui, rect, button),
                 (number_request){title, _("Your teacher tells you which is yours. On your own, choose any."),
                                  QUANTITY_COUNT, .present = number > 0 ? FORMATTED("%zu", number) : NULL,
                                  .accept = accept_number, .owner = self});
}

static void run_ending(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    flow_take(flow, 2 * UI_GAP);
    flow_note(app, flow,
              _("Nothing is sent anywhere: your progress stays on this device. This is practice, not a "
                "secure exam."),
              14);
    flow_take(flow, 3 * UI_GAP);
}

static void welcome_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    const size_t count = self->pupil.set.count;
    panel_flow flow = flow_begin(app, "pupil", _("The set"), room, 1, &self->pupil.scroll);
    flow_text(
        app, &flow,
        FORMATTED(ngettext("There is %zu lesson in this set. Your class number gives you your own values.",
                           "There are %zu lessons in this set. Your class number gives you your own values.",
                           count),
                  count),
        style_plain(&app->ui, 16));
    flow_take(&flow, 3 * UI_GAP);
    run_number(self, flow_take(&flow, 56));
    flow_take(&flow, UI_GAP);
    run_ending(self, &flow);
    flow_end(app, &flow);
}

/* Its shape says as much as its colour. */
static void draw_badge(app_core *app, const pupil_state *pupil, size_t index, carom_vec2 at)
{
    const ui_theme *theme = app->ui.theme;
    const exercise_progress *progress = &pupil->marks[index].progress;
    if (progress->right) {
        draw_disc(&app->list, at, 12, theme->kinetic);
        icon_draw(&app->list, ICON_TICK, at, theme->well);
    } else if (progress->revealed) {
        draw_disc(&app->list, at, 12, theme->heat);
        icon_draw(&app->list, ICON_CLOSE, at, theme->well);
    } else if (is_done(pupil, index)) {
        draw_ring(&app->list, at, 12, 2, theme->quiet_text);
        icon_draw(&app->list, ICON_TICK, at, theme->quiet_text);
    } else {
        draw_ring(&app->list, at, 12, 2, progress->attempts > 0 ? theme->heat : theme->rule);
    }
}

/* Returns the one that was chosen, or else `chosen`. */
static size_t run_lessons(sets_state *self, panel_flow *flow, size_t chosen)
{
    app_core *app = self->app;
    const pupil_state *pupil = &self->pupil;
    for (size_t i = 0; i < pupil->set.count; i++) {
        draw_rect row = flow_row(flow);
        draw_badge(app, pupil, i, vec2(rect_cut_left(&row, BADGE).x + 14, rect_centre(row).y));
        if (sets_row_button(app, row, FORMATTED("pupil.lesson.%zu", i + 1),
                            FORMATTED("%zu. %s", i + 1, lesson_shown_title(&pupil->set, i)),
                            words_of_mark(pupil, i).message, false)) {
            chosen = i;
        }
    }
    return chosen;
}

/* Returns the lesson to go on with, or SIZE_MAX. */
static size_t run_controls(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const pupil_score score = score_of(&self->pupil);
    const bool finished = score.next == self->pupil.set.count;
    sets_draw_progress(app, flow_row(flow), "pupil.score", score.words.message, score.share);
    flow_take(flow, UI_GAP);
    draw_rect row = flow_row(flow);
    run_number(self, rect_column(row, 0, 2, UI_GAP));
    const bool going_on = ui_button(&app->ui, rect_column(row, 1, 2, UI_GAP),
                                    (button_def){"pupil.go-on",
                                                 finished                    ? _("All done")
                                                 : self->pupil.marks[0].seen ? _("Go on")
                                                                             : _("Begin"),
                                                 .primary = !finished, .disabled = finished});
    row = flow_row(flow);
    if (ui_button(&app->ui, rect_column(row, 0, 2, UI_GAP), (button_def){"pupil.copy", _("Copy summary")})) {
        export_summary(self, false);
    }
    if (ui_button(&app->ui, rect_column(row, 1, 2, UI_GAP),
                  (button_def){"pupil.save", _("Save summary"), .primary = finished}) &&
        files_may_ask(app)) {
        export_summary(self, true);
    }
    flow_take(flow, 2 * UI_GAP);
    return going_on ? score.next : SIZE_MAX;
}

static void list_view(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    pupil_state *pupil = &self->pupil;
    const bool wide = room.width >= SETS_WIDE;
    panel_flow flow = flow_begin(app, "pupil", _("The set"),
                                 wide ? rect_cut_left(&room, CONTROLS_WIDTH) : room, 1, &pupil->scroll);
    size_t chosen = run_controls(self, &flow);
    if (wide) {
        run_ending(self, &flow);
        flow_end(app, &flow);
        rect_cut_left(&room, COLUMN_GAP);
        flow = flow_begin(app, "pupil.lessons", _("Lessons"), room, 1, &pupil->list_scroll);
    }
    chosen = run_lessons(self, &flow, chosen);
    if (!wide) {
        run_ending(self, &flow);
    }
    flow_end(app, &flow);
    if (chosen != SIZE_MAX) {
        pupil_go_to(self, chosen);
    }
}

void pupil_screen(sets_state *self)
{
    app_core *app = self->app;
    const bool welcoming = self->pupil.number == 0;
    draw_rect room;
    const bool back =
        sets_begin_card(app, set_heading(&self->pupil.set), welcoming ? WIDEST_WELCOME : WIDEST, &room);
    (welcoming ? welcome_view : list_view)(self, room);
    if (back) {
        screen_turn_to(app, SCREEN_SANDBOX);
    }
}
