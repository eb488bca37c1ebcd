#include "answering.h"

#include "buttons.h"
#include "exercise.h"
#include "fail.h"
#include "random.h"
#include "storage.h"
#include "variant.h"
#include "worked.h"

#include <stdlib.h>
#include <string.h>

#define FIELD_ID "lesson.typed"
#define CHECK_WIDTH 6.0 /* in sizes of a label */

enum {
    FIRST_FRESH_VARIANT = 1000, /* beyond any class number */
    FRESH_VARIANTS = 1000000
};

bool answering_is_asked(const app_core *app)
{
    return lesson_asks(exercise_scene(app));
}

bool answering_can_redraw(app_core *app)
{
    const exercise_state *exercise = exercise_of(app);
    return exercise != NULL && !exercise->in_set && !app->authoring &&
           lesson_problem_of(exercise->as_set)->vary_count > 0;
}

/* ---- Finding the answer, and marking ---- */

void answering_end(lessons_state *self)
{
    if (self->answering.search == SEARCH_UNDER_WAY) {
        answer_end(&self->answering.run, &self->answering.answer, NULL);
    }
    self->answering = (answering_state){0};
}

static void mark(lessons_state *self, exercise_state *exercise)
{
    answering_state *state = &self->answering;
    exercise_progress *progress = &exercise->progress;
    state->checking = false;
    state->mark = mark_answer(state->typed, &state->answer);
    state->marked = true;
    if (!progress->right && !progress->revealed && strcmp(progress->typed, state->typed) != 0) {
        progress->attempts++;
        progress->right = state->mark.kind == MARK_RIGHT;
        text_copy(progress->typed, sizeof progress->typed, state->typed);
    }
    if (state->mark.kind == MARK_RIGHT) {
        self->app->lesson_face = FACE_ANSWER;
        self->card_turned = true;
    }
}

static void search(lessons_state *self, exercise_state *exercise)
{
    answering_state *state = &self->answering;
    const wall_clock clock = self->app->playback.clock;
    if (state->search == SEARCH_NOT_BEGUN) {
        state->run = answer_begin(exercise->as_set);
        state->search = SEARCH_UNDER_WAY;
    }
    for (const double start = wall_clock_now(clock); state->search == SEARCH_UNDER_WAY;) {
        if (answer_slice(&state->run)) {
            state->search =
                answer_end(&state->run, &state->answer, &state->fault) ? SEARCH_FOUND : SEARCH_FAILED;
            state->has_working =
                state->search == SEARCH_FOUND && worked_exists(exercise->as_set, &state->answer);
        } else if (wall_clock_now(clock) - start > JOB_FRAME_TIME) {
            self->app->ui.unsettled = true;
            return;
        }
    }
    if (state->search == SEARCH_FOUND && state->checking) {
        mark(self, exercise);
    }
}

void answering_advance(lessons_state *self)
{
    app_core *app = self->app;
    answering_state *state = &self->answering;
    exercise_watch(app);
    exercise_state *exercise = exercise_of(app);
    if (exercise == NULL || !answering_is_asked(app)) {
        answering_end(self);
        return;
    }
    if (state->opening != app->sandbox.opening || state->edition != exercise->edition) {
        answering_end(self);
        *state = (answering_state){app->sandbox.opening, exercise->edition,
                                   .checking = *exercise->progress.typed != '\0'};
        text_copy(state->typed, sizeof state->typed, exercise->progress.typed);
        state->search = question_asked(exercise->as_set, &state->answer, &state->fault) ? SEARCH_NOT_BEGUN
                                                                                        : SEARCH_FAILED;
    }
    if (state->checking || app->lesson_face != FACE_QUESTION) {
        search(self, exercise);
    }
}

bool answering_may_reveal(lessons_state *self)
{
    const exercise_state *exercise = exercise_of(self->app);
    return !answering_is_asked(self->app) || exercise == NULL || exercise->progress.attempts > 0 ||
           self->app->authoring || self->answering.search == SEARCH_FAILED;
}

/* Whether a page would open beside the scene, and leave the card in view. */
static bool is_beside(const app_core *app)
{
    return app->layout.window.width > app->layout.window.height;
}

void answering_reveal(lessons_state *self)
{
    app_core *app = self->app;
    exercise_state *exercise = exercise_of(app);
    if (exercise != NULL && answering_is_asked(app)) {
        exercise->progress.revealed |= !exercise->progress.right;
        answering_advance(self);
        if (self->answering.has_working && (app->page == PAGE_NONE || page_measures(app->page)) &&
            is_beside(app)) {
            panel_show(app, PAGE_WORKING, "lesson.reveal");
        }
    }
}

/* ---- The field and its buttons ---- */

/* For the pad's keys. Not translated. */
static const char *const *units_for(quantity kind)
{
    static const char *const units[][5] = {
        [QUANTITY_MASS] = {"kg", "g", "t"},
        [QUANTITY_LENGTH] = {"m", "cm", "mm", "km"},
        [QUANTITY_TIME] = {"s", "ms", "min"},
        [QUANTITY_SPEED] = {"m/s", "cm/s", "km/h"},
        [QUANTITY_ACCELERATION] = {"m/s²", "N/kg"},
        [QUANTITY_FORCE] = {"N", "mN", "kN"},
        [QUANTITY_ENERGY] = {"J", "mJ", "kJ"},
        [QUANTITY_IMPULSE] = {"kg m/s", "N s"},
        [QUANTITY_STIFFNESS] = {"N/m", "N/cm", "kN/m"},
        [QUANTITY_SPIN] = {"rad/s", "rpm"},
        [QUANTITY_ANGLE] = {"deg", "rad"},
        [QUANTITY_RATE] = {"Hz", "kHz"},
    };
    return units[kind][0] != NULL ? units[kind] : NULL;
}

static void check(lessons_state *self)
{
    answering_state *state = &self->answering;
    state->mark = mark_read(state->typed, &state->answer);
    if (*state->typed == '\0') {
        fail_write(&state->mark.hint, _("Type your answer first."));
    }
    state->checking = mark_is_attempt(state->mark.kind);
    state->marked = !state->checking;
    answering_advance(self);
}

/* Enter checks it too, as it sends any form that has one field. */
static bool accept_answer(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    (void)fault;
    lessons_state *self = owner;
    answering_state *state = &self->answering;
    text_copy(state->typed, sizeof state->typed, isnan(value) ? "" : self->app->typing.entry.text);
    state->marked = state->checking = false;
    if (ui_key(&self->app->ui) == KEY_ENTER) {
        check(self);
    }
    return true;
}

void answering_run(lessons_state *self, draw_rect row, double text_size)
{
    app_core *app = self->app;
    const answering_state *state = &self->answering;
    const draw_rect button = rect_cut_right(&row, CHECK_WIDTH * text_size);
    rect_cut_right(&row, UI_GAP);
    const char *const *units = units_for(state->answer.kind);
    number_field(
        app, row, FIELD_ID, state->typed,
        (number_request){_("Your answer"), units != NULL ? _("Type the number, and give its unit.") : NULL,
                         state->answer.kind, "", state->typed, .negative = true, .may_be_empty = true,
                         .units = units, .accept = accept_answer, .owner = self});
    if (typing_is_on(app,
                     FIELD_ID)) { /* If the pad leaves the card little room, the question is to have it. */
        app->ui.wanted[0] = '\0';
    }
    if (*state->typed == '\0') {
        paragraph_squeeze(&app->list, rect_inset(row, 10, 0), _("Your answer"),
                          (text_style){text_size, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
    }
    if (app->lesson_face != FACE_QUESTION && state->has_working) {
        if (ui_button(&app->ui, button,
                      (button_def){"lesson.working", _("Working"), .role = UI_TOGGLE,
                                   .on = app->page == PAGE_WORKING, .text_size = text_size})) {
            panel_turn_to(app, PAGE_WORKING);
        }
    } else if (ui_button(&app->ui, button,
                         (button_def){"lesson.check", _("Check"),
                                      .primary = app->lesson_face == FACE_QUESTION,
                                      .disabled = state->search == SEARCH_FAILED, .text_size = text_size})) {
        check(self);
    }
}

static carom_error hint_of(lessons_state *self)
{
    const answering_state *state = &self->answering;
    const bool revealed = self->app->lesson_face != FACE_QUESTION;
    carom_error hint;
    if (state->search == SEARCH_FAILED) {
        fail_write(&hint, _("This problem cannot be marked: %s."), state->fault.message);
    } else if (state->search == SEARCH_UNDER_WAY) {
        fail_write(&hint, _("Running the scene to find the answer…"));
    } else if (revealed && state->search == SEARCH_FOUND) {
        fail_write(&hint,
                   state->marked && state->mark.kind == MARK_RIGHT ? _("That is right. The answer is %s.")
                                                                   : _("The answer is %s."),
                   question_answer_words(&state->answer).text);
    } else if (state->marked) {
        hint = state->mark.hint;
    } else {
        fail_write(&hint, answering_may_reveal(self) ? _("Type your answer, and press Check.")
                                                     : _("Check an answer first. Reveal comes after that."));
    }
    return hint;
}

static text_style hint_style(const lessons_state *self, double size)
{
    const answering_state *state = &self->answering;
    const ui_context *ui = &self->app->ui;
    if (state->marked && state->mark.kind == MARK_RIGHT) {
        return (text_style){size, theme_ink(ui->theme, ui->theme->kinetic), ALIGN_LEFT, true};
    }
    return self->app->lesson_face != FACE_QUESTION           ? style_bold(ui, size)
           : state->marked || state->search == SEARCH_FAILED ? style_warning(ui, size)
                                                             : style_quiet(ui, size);
}

double answering_hint_height(lessons_state *self, double width, double text_size)
{
    return paragraph_height(&self->app->list, width, hint_of(self).message, hint_style(self, text_size));
}

void answering_draw_hint(lessons_state *self, draw_rect rect, double text_size)
{
    const double spare = rect.height - answering_hint_height(self, rect.width, text_size);
    rect_cut_top(&rect, fmax(0, spare / 2));
    ui_show_wrapped(
        &self->app->ui, rect,
        (ui_widget){"lesson.mark", hint_of(self).message, self->answering.marked ? UI_ALERT : UI_TEXT},
        hint_style(self, text_size));
}

void answering_fill(const lessons_state *self, const char *text, bool revealed, char *filled, size_t room)
{
    const answering_state *state = &self->answering;
    text_buffer buffer = {0};
    question_fill(&buffer, exercise_scene(self->app), text, revealed,
                  state->search == SEARCH_FOUND ? &state->answer : NULL);
    text_copy(filled, room, buffer.failed ? text : buffer.text);
    free(buffer.text);
}

/* ---- Other numbers ---- */

/* The first is left to chance. Each later one is the next in turn, and so has other values. */
static carom_scene *open_fresh(lessons_state *self, const carom_scene *scene, carom_error *error)
{
    if (self->fresh_variant == 0) {
        random_source source = {(uint64_t)(1e6 * wall_clock_now(self->app->playback.clock))};
        self->fresh_variant = FIRST_FRESH_VARIANT + random_below(&source, FRESH_VARIANTS);
    }
    const lesson_problem *problem = lesson_problem_of(scene);
    double values[MOST_LESSON_RANGES];
    variant_values(problem, ++self->fresh_variant, values);
    bool same = true;
    for (size_t i = 0; i < problem->vary_count; i++) {
        same &= values[i] == variable_read(scene, problem->vary[i].key.text);
    }
    self->fresh_variant += same && problem->variant > 0;
    return variant_open(scene, self->fresh_variant, error);
}

carom_scene *lessons_draw_numbers(lessons_state *self, const carom_scene *scene)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    return problem->vary_count > 0 && problem->variant == 0 && *carom_scene_lesson(scene).name != '\0'
               ? open_fresh(self, scene, NULL)
               : NULL;
}

/* Takes over the scene. It stands in for the open one, and so is a pupil's if that was. */
static bool open_in_its_place(app_core *app, carom_scene *scene)
{
    const bool handed_out = document_now(app)->handed_out;
    const set_place place = document_now(app)->place;
    const bool done = scene != NULL && shell_open_scene(app, scene, &app->refusal);
    document_now(app)->handed_out = handed_out;
    document_now(app)->place = place;
    carom_scene_destroy(scene);
    return done;
}

void answering_redraw(lessons_state *self)
{
    app_core *app = self->app;
    carom_error cause;
    carom_scene *scene = open_fresh(self, exercise_scene(app), &cause);
    if (scene == NULL) {
        fail_write(&app->refusal, _("Those numbers do not fit the scene: %s."), cause.message);
    }
    open_in_its_place(app, scene);
}

void answering_restore(lessons_state *self)
{
    app_core *app = self->app;
    const exercise_state before = *exercise_of(app);
    const card_face face = app->lesson_face;
    if (open_in_its_place(app, carom_scene_copy(before.as_set, &app->refusal)) && exercise_of(app) != NULL) {
        exercise_of(app)->progress = before.progress;
        exercise_of(app)->in_set = before.in_set;
        app->lesson_face = face;
    }
}
