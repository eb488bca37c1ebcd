/* The card by the box: a question to vote on, which stays in view. Its answer and then the notes come below
 * the buttons, so that those keep still while the class goes through them. */
#include "course.h"

#include "answering.h"
#include "buttons.h"
#include "exercise.h"
#include "panel.h"
#include "shown.h"
#include "storage.h"
#include "unit.h"

#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* Points. */
#define SIDE 14.0
#define END 8.0
#define TEXT_GAP 6.0
#define MOST_DOUBLED 0.9 /* of the card's width, for a choice that is to fit half of it */
#define BADGE 36.0       /* for a choice's number */
#define MAIN_WIDTH 7.0   /* in sizes of a label */
#define RESTORE_WIDTH 130.0
#define ANSWER_WIDTH 17.0 /* of the field and Check, in sizes of a label */
#define LEAST_HINT 20.0   /* beside them, in the same */
#define REDRAW_WIDTH 8.5  /* in the same */
#define NARROWEST 320.0
#define NARROW 400.0
#define ROOMY 700.0
#define WIDE 1000.0

enum {
    SMALL_TEXT = 15,
    LARGE_TEXT = 21,
    BRIEF_BYTES = 1000,  /* more words than this could not be enlarged, and are slow to measure */
    MOST_NOTES_LINES = 3 /* that the card grows for */
};

/* Room for every space to become one that does not break. */
typedef struct {
    char text[2 * CAROM_MAX_QUESTION_BYTES + 1];
} card_text;

typedef struct {
    carom_lesson lesson;
    char choice_texts[CAROM_MAX_CHOICES][2 * CAROM_MAX_CHOICE_BYTES];
    size_t place; /* in the course */
    set_place in_set;
    double text_size;
    double label_size;
    double controls_width;
    double redraw_width;                  /* of the button for new numbers, or 0 */
    bool asks;                            /* for a number */
    bool answer_in_row;                   /* its field shares the controls' row */
    bool hint_in_row;                     /* and so does its mark */
    double hint_height;                   /* with the gap above it, if it has a line of its own */
    size_t rows;                          /* of choices below the text; 0 if they share the controls' row */
    draw_rect choices[CAROM_MAX_CHOICES]; /* from the top left of those rows */
} card_plan;

static bool is_sign(char letter)
{
    return letter == '=' || letter == '/';
}

static bool starts_with_unit(const char *text)
{
    return unit_is_symbol(text, strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

/* No line ends between a number and its unit, or beside = or /. Long notes are cut short. */
static card_text words_on(const lessons_state *self, card_face face)
{
    const app_core *app = self->app;
    const carom_lesson lesson = carom_scene_lesson(exercise_scene(app));
    char plain[CAROM_MAX_QUESTION_BYTES + 1];
    if (face == FACE_NOTES) {
        text_copy(plain, sizeof plain, shown_notes(app->sandbox.scene));
    } else { /* The question keeps its "?", and so its length, once it is revealed. */
        answering_fill(self, face == FACE_ANSWER ? lesson.answer : lesson.question, face == FACE_ANSWER,
                       plain, sizeof plain);
    }
    card_text words = {{0}};
    char *to = words.text;
    for (const char *at = plain; *at != '\0'; at++) {
        if (*at == ' ' && at > plain &&
            (is_sign(at[-1]) || is_sign(at[1]) ||
             (at[-1] >= '0' && at[-1] <= '9' && starts_with_unit(at + 1)))) {
            *to++ = NO_BREAK_SPACE[0];
            *to++ = NO_BREAK_SPACE[1];
        } else {
            *to++ = *at;
        }
    }
    return words;
}

static text_style style_on(const app_core *app, const card_plan *plan, card_face face)
{
    return (text_style){face == FACE_QUESTION ? plan->text_size : plan->label_size, app->ui.theme->text,
                        ALIGN_LEFT, face == FACE_QUESTION};
}

static double words_height(lessons_state *self, const card_plan *plan, card_face face, double width)
{
    app_core *app = self->app;
    const card_text words = words_on(self, face);
    return *words.text != '\0' ? paragraph_height(&app->list, width, words.text, style_on(app, plan, face))
                               : 0;
}

static bool has_answer(const app_core *app)
{
    const carom_scene *scene = exercise_scene(app);
    const carom_lesson lesson = carom_scene_lesson(scene);
    return *lesson.answer != '\0' || lesson.correct > 0 || lesson_problem_of(scene)->hide_count > 0 ||
           lesson_asks(scene);
}

bool card_leaves_notes(const app_core *app)
{
    return *shown_notes(app->sandbox.scene) != '\0' &&
           (!has_answer(app) || strlen(shown_notes(app->sandbox.scene)) > CAROM_MAX_QUESTION_BYTES);
}

static double choice_width(const app_core *app, const card_plan *plan, size_t index)
{
    const text_style style = {plan->label_size, .bold = true};
    return BADGE + draw_text_width(&app->list, plan->choice_texts[index], style) + 12;
}

static draw_rect choice_row(size_t row, double width)
{
    return (draw_rect){0, (double)row * (UI_TOUCH + UI_GAP), width, UI_TOUCH};
}

/* Each row takes as many choices as fit, and they share what is left over. */
static void pack_choices(const app_core *app, card_plan *plan, double width)
{
    const size_t count = plan->lesson.choice_count;
    for (size_t first = 0; first < count;) {
        size_t end = first + 1;
        double spare = width - choice_width(app, plan, first);
        while (end < count && UI_GAP + choice_width(app, plan, end) <= spare) {
            spare -= UI_GAP + choice_width(app, plan, end++);
        }
        const double share = spare / (double)(end - first);
        draw_rect row = choice_row(plan->rows++, width);
        for (; first < end; first++) {
            plan->choices[first] = rect_cut_left(&row, choice_width(app, plan, first) + share);
            rect_cut_left(&row, UI_GAP);
        }
    }
}

/* Equal columns look best, but every row comes out of the box's height. */
static void place_choices(const app_core *app, card_plan *plan, double width, double widest)
{
    const size_t count = plan->lesson.choice_count;
    pack_choices(app, plan, width);
    /* Where they would take more than two rows, two stand side by side, in smaller letters or on two lines.
     */
    const bool doubles = plan->rows > 2 && widest < width * MOST_DOUBLED;
    const size_t most = (size_t)fmax(doubles ? 2 : 1, (width + UI_GAP) / (widest + UI_GAP));
    const size_t rows = (count + most - 1) / most;
    if (rows <= plan->rows) {
        const size_t columns = (count + rows - 1) / rows;
        for (size_t i = 0; i < count; i++) {
            plan->choices[i] = rect_column(choice_row(i / columns, width), i % columns, columns, UI_GAP);
        }
        plan->rows = rows;
    }
}

/* `width` is that inside the card's margins. */
static card_plan plan_at(lessons_state *self, double width, double text_size)
{
    app_core *app = self->app;
    card_plan plan = {.lesson = carom_scene_lesson(exercise_scene(app)),
                      .asks = answering_is_asked(app),
                      .place = course_place(self),
                      .in_set = document_now(app)->place,
                      .text_size = text_size,
                      .label_size = text_size > SMALL_TEXT ? SMALL_TEXT + 1 : SMALL_TEXT - 1};
    if (answering_can_redraw(app)) {
        plan.redraw_width = UI_GAP + (width >= ROOMY ? REDRAW_WIDTH * plan.label_size : UI_TOUCH);
    }
    plan.controls_width =
        plan.redraw_width + (has_answer(app) ? MAIN_WIDTH * plan.label_size : 0) +
        (plan.place != COURSE_NOWHERE || plan.in_set.count > 0 ? 2 * (UI_TOUCH + UI_GAP) + UI_GAP : 0);
    double row = plan.controls_width + UI_GAP;
    double widest = 0;
    for (size_t i = 0; i < plan.lesson.choice_count; i++) {
        answering_fill(self, plan.lesson.choices[i], false, plan.choice_texts[i], sizeof *plan.choice_texts);
        row += choice_width(app, &plan, i) + UI_GAP;
        widest = fmax(widest, choice_width(app, &plan, i));
    }
    if ((row > width || plan.asks) && plan.lesson.choice_count > 0) {
        place_choices(app, &plan, width, widest);
    }
    if (plan.asks) {
        const double spare = (width - plan.controls_width - UI_GAP) / plan.label_size - ANSWER_WIDTH;
        plan.answer_in_row = spare >= 0;
        plan.hint_in_row =
            spare >= LEAST_HINT &&
            answering_hint_height(self, spare * plan.label_size - 2 * SIDE, plan.label_size) <= UI_TOUCH;
        plan.hint_height =
            plan.hint_in_row ? 0 : TEXT_GAP + answering_hint_height(self, width, plan.label_size);
    }
    return plan;
}

static double grid_height(const card_plan *plan)
{
    return plan->rows > 0 ? (double)plan->rows * (UI_TOUCH + UI_GAP) : 0;
}

static bool has_row(const card_plan *plan)
{
    return plan->controls_width > 0 || (plan->lesson.choice_count > 0 && plan->rows == 0);
}

static double answer_row_height(const card_plan *plan)
{
    return plan->asks && !plan->answer_in_row ? UI_TOUCH + UI_GAP : 0;
}

static double controls_height(const card_plan *plan)
{
    return grid_height(plan) + answer_row_height(plan) + plan->hint_height + (has_row(plan) ? UI_TOUCH : 0);
}

/* For the answer, and the notes that take its place. */
static double revealed_height(lessons_state *self, const card_plan *plan, double width)
{
    if (self->app->lesson_face == FACE_QUESTION) {
        return 0;
    }
    const double notes = fmin(words_height(self, plan, FACE_NOTES, width),
                              MOST_NOTES_LINES * PARAGRAPH_LEADING * plan->label_size + 1);
    return TEXT_GAP + fmax(words_height(self, plan, FACE_ANSWER, width), notes);
}

static const char *doubt_words(const app_core *app)
{
    return app->lesson_face == FACE_QUESTION
               ? _("The scene has been changed. Answer for the question's values.")
               : _("The scene has been changed. This answer is for the question's values.");
}

/* Of the row that says so, or 0. It waits for a drag to end, as the box would move under the finger. */
static double doubt_height(lessons_state *self, const card_plan *plan, double width)
{
    app_core *app = self->app;
    bool held = ui_is_held(&app->ui, APP_VIEWPORT);
    for (size_t i = 0; i < UI_POINTERS && exercise_of(app) != NULL; i++) {
        held |= app->ui.pointers[i].down;
    }
    if (!held) {
        self->doubt_shown = lessons_doubt_answer(self);
    }
    if (!self->doubt_shown || (app->lesson_face != FACE_ANSWER && exercise_of(app) == NULL)) {
        return 0;
    }
    return TEXT_GAP +
           fmax(UI_TOUCH, paragraph_height(&app->list, width - RESTORE_WIDTH - 2 * UI_GAP, doubt_words(app),
                                           style_warning(&app->ui, plan->label_size)));
}

static bool is_brief(const app_core *app)
{
    const carom_lesson lesson = carom_scene_lesson(app->sandbox.scene);
    return strlen(lesson.question) + strlen(lesson.answer) + strlen(shown_notes(app->sandbox.scene)) <=
           BRIEF_BYTES;
}

/* A wider card has larger text. The widest gives up a little of that to keep the question on one line, and so
 * its buttons in the same place from one lesson to the next. */
static card_plan plan_card(lessons_state *self, double width)
{
    app_core *app = self->app;
    if (width < NARROWEST && app->presenting) { /* The stage cannot lend the choices any room. */
        return plan_at(self, width, SMALL_TEXT - 2);
    }
    if (width < WIDE || !is_brief(app)) {
        return plan_at(self, width, width >= ROOMY && is_brief(app) ? SMALL_TEXT + 2 : SMALL_TEXT);
    }
    card_plan plan = plan_at(self, width, LARGE_TEXT);
    const card_text question = words_on(self, FACE_QUESTION);
    text_style style = style_on(app, &plan, FACE_QUESTION);
    while (style.size > SMALL_TEXT + 1 && draw_text_width(&app->list, question.text, style) > width) {
        style.size--;
    }
    plan.text_size = draw_text_width(&app->list, question.text, style) <= width ? style.size : LARGE_TEXT;
    return plan;
}

card_heights card_measure(void *owner, double width)
{
    lessons_state *self = owner;
    width -= 2 * SIDE;
    const card_plan plan = plan_card(self, width);
    const double words = words_height(self, &plan, FACE_QUESTION, width);
    const double question = ceil(fmax(UI_TOUCH, words) + END);
    const double choices = fmax(question, ceil(2 * END + words + TEXT_GAP + controls_height(&plan)));
    return (card_heights){question, choices,
                          choices +
                              ceil(revealed_height(self, &plan, width) + doubt_height(self, &plan, width))};
}

/* Once revealed, the right choice has a tick and a wrong vote a cross, in place of their numbers. */
static void draw_badge(lessons_state *self, carom_vec2 at, size_t number, bool right, bool wrong)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const bool voted = self->vote == number;
    const draw_colour fill = right   ? theme->kinetic
                             : wrong ? theme->heat
                             : voted ? theme->accent
                                     : theme->well;
    draw_disc(&app->list, at, 11, fill);
    if (right) {
        icon_draw(&app->list, ICON_TICK, at, theme->well);
    } else if (wrong) {
        draw_line(&app->list, vec2_add(at, vec2(-4, -4)), vec2_add(at, vec2(4, 4)), 2, theme->well);
        draw_line(&app->list, vec2_add(at, vec2(-4, 4)), vec2_add(at, vec2(4, -4)), 2, theme->well);
    } else {
        const char digit[] = {(char)('0' + number), '\0'};
        draw_text(&app->list, at, digit,
                  (text_style){13, voted ? theme->on_accent : theme->quiet_text, ALIGN_CENTRE, true});
    }
}

static void run_choice(lessons_state *self, const card_plan *plan, draw_rect rect, size_t index)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const size_t number = index + 1;
    const bool marked = app->lesson_face != FACE_QUESTION && plan->lesson.correct > 0;
    const bool right = marked && number == plan->lesson.correct;
    const bool voted = self->vote == number;
    const char *id = FORMATTED("lesson.choice.%zu", number);
    const char *text = plan->choice_texts[index];
    if (marked) {
        ui_describe(&app->ui, (ui_widget){id, text, UI_RADIO, right ? _("Correct") : NULL, voted, true},
                    rect);
        draw_box(&app->list, rect, UI_CORNER,
                 right ? colour_mix(theme->card, theme->kinetic, 0.2) : theme->card);
        draw_frame(&app->list, rect, UI_CORNER, right ? 2 : 1, right ? theme->kinetic : theme->rule);
    } else if (ui_button(&app->ui, rect, (button_def){id, text, "", .role = UI_RADIO, .on = voted})) {
        self->vote = voted ? 0 : number;
    }
    const draw_rect badge = rect_cut_left(&rect, BADGE);
    draw_badge(self, vec2(badge.x + 19, rect_centre(badge).y), number, right, marked && voted);
    rect_cut_right(&rect, UI_GAP);
    const text_style style = {plan->label_size, marked && !right ? theme->quiet_text : theme->text,
                              ALIGN_LEFT, marked ? right : voted};
    if (draw_text_width(&app->list, text, style) <= rect.width) {
        draw_text(&app->list, vec2(rect.x, rect_centre(rect).y), text, style);
    } else {
        const text_style small = {13, style.colour, ALIGN_LEFT, style.bold};
        const double spare = rect.height - paragraph_height(&app->list, rect.width, text, small);
        paragraph_draw(&app->list, rect_inset(rect, 0, fmax(3, spare / 2)), text, small);
    }
}

static void run_main_button(lessons_state *self, const card_plan *plan, draw_rect rect)
{
    app_core *app = self->app;
    const bool notes = *shown_notes(app->sandbox.scene) != '\0';
    const card_face next = app->lesson_face == FACE_QUESTION          ? FACE_ANSWER
                           : app->lesson_face == FACE_ANSWER && notes ? FACE_NOTES
                                                                      : FACE_QUESTION;
    const char *const labels[] = {
        [FACE_QUESTION] = _("Ask again"), [FACE_ANSWER] = _("Reveal"), [FACE_NOTES] = _("Go further")};
    const button_def button = {"lesson.reveal", labels[next], .primary = next == FACE_ANSWER && !plan->asks,
                               .disabled = next == FACE_ANSWER && !answering_may_reveal(self),
                               .text_size = plan->label_size};
    if (ui_button(&app->ui, rect, button)) {
        app->lesson_face = next;
        self->vote = next == FACE_QUESTION ? 0 : self->vote;
        self->card_turned = true;
        if (next == FACE_ANSWER) {
            answering_reveal(self);
        }
    }
}

static void run_neighbour(lessons_state *self, draw_rect rect, button_def button, size_t place)
{
    app_core *app = self->app;
    const lesson_course *course = course_of(self);
    button.disabled = place >= course->count;
    if (ui_button(&app->ui, rect, button)) {
        course_open(app, course->lessons[place].name);
        app->ui.focus = app->ui.focus_shown ? button.id : app->ui.focus;
    }
}

static void run_set_neighbours(app_core *app, draw_rect rect, set_place place)
{
    const bool last = place.index + 1 == place.count;
    const button_def buttons[] = {
        {"lesson.previous", _("Previous lesson"), .icon = ICON_BACK, .disabled = place.index == 0},
        {"lesson.next", last ? _("Back to the set") : _("Next lesson"), .icon = ICON_ONWARD}};
    for (size_t i = 0; i < 2; i++) {
        if (ui_button(&app->ui, rect_column(rect, i, 2, UI_GAP), buttons[i])) {
            shell_go_in_set(app, i == 0 ? place.index - 1 : place.index + 1);
            app->ui.focus =
                app->ui.focus_shown && app->screen == SCREEN_SANDBOX ? buttons[i].id : app->ui.focus;
        }
    }
}

/* The scene may be another by the time that this returns. */
static void run_row(lessons_state *self, const card_plan *plan, draw_rect row)
{
    /* Below a column of choices, the main button stretches to their width. */
    const double stretch =
        (plan->rows > 0 || plan->asks) && !plan->answer_in_row && row.width < NARROW && has_answer(self->app)
            ? row.width - plan->controls_width
            : 0;
    draw_rect controls = rect_cut_right(&row, plan->controls_width + stretch);
    for (size_t i = 0; plan->rows == 0 && i < plan->lesson.choice_count; i++) {
        run_choice(self, plan, rect_cut_left(&row, choice_width(self->app, plan, i)), i);
        rect_cut_left(&row, UI_GAP);
    }
    if (plan->answer_in_row) {
        answering_run(self, rect_cut_left(&row, ANSWER_WIDTH * plan->label_size), plan->label_size);
    }
    if (plan->hint_in_row) {
        answering_draw_hint(self, rect_inset(row, SIDE, 0), plan->label_size);
    }
    draw_rect redraw = rect_cut_left(&controls, plan->redraw_width);
    if (has_answer(self->app)) {
        run_main_button(self, plan, rect_cut_left(&controls, MAIN_WIDTH * plan->label_size + stretch));
    }
    rect_cut_left(&controls, 2 * UI_GAP);
    if (plan->in_set.count > 0) {
        run_set_neighbours(self->app, controls, plan->in_set);
    } else if (plan->place != COURSE_NOWHERE) {
        run_neighbour(self, rect_column(controls, 0, 2, UI_GAP),
                      (button_def){"lesson.previous", _("Previous lesson"), .icon = ICON_BACK},
                      plan->place > 0 ? plan->place - 1 : COURSE_NOWHERE);
        run_neighbour(self, rect_column(controls, 1, 2, UI_GAP),
                      (button_def){"lesson.next", _("Next lesson"), .icon = ICON_ONWARD}, plan->place + 1);
    }
    rect_cut_right(&redraw, UI_GAP);
    if (plan->redraw_width > 0 &&
        ui_button(&self->app->ui, redraw,
                  (button_def){"lesson.redraw", _("New numbers"),
                               .icon = redraw.width > UI_TOUCH ? ICON_NONE : ICON_DICE,
                               .text_size = plan->label_size})) {
        answering_redraw(self);
    }
}

static void draw_words(lessons_state *self, const card_plan *plan, card_face face, draw_rect *room)
{
    app_core *app = self->app;
    const draw_rect rect = rect_cut_top(room, words_height(self, plan, face, room->width));
    if (app->ui.event == NULL) {
        const card_text words = words_on(self, face);
        ui_show_wrapped(
            &app->ui, rect,
            (ui_widget){face == FACE_QUESTION ? "lesson.question" : "lesson.answer", words.text, UI_TEXT},
            style_on(app, plan, face));
        ui_describe(&app->ui, (ui_widget){"lesson.spoken", words.text, UI_STATUS}, rect);
    }
}

/* Returns whether the question's values were asked for. */
static bool run_doubt(lessons_state *self, const card_plan *plan, draw_rect *room)
{
    app_core *app = self->app;
    draw_rect row = rect_cut_top(room, doubt_height(self, plan, room->width));
    if (row.height <= 0) {
        return false;
    }
    rect_cut_top(&row, TEXT_GAP);
    draw_rect button = rect_cut_left(&row, RESTORE_WIDTH);
    button.height = UI_TOUCH;
    rect_cut_left(&row, 2 * UI_GAP);
    const text_style style = style_warning(&app->ui, plan->label_size);
    const double height = paragraph_height(&app->list, row.width, doubt_words(app), style);
    rect_cut_top(&row, (row.height - height) / 2);
    ui_show_wrapped(&app->ui, row, (ui_widget){"lesson.doubt", doubt_words(app), UI_TEXT}, style);
    return ui_button(&app->ui, button, (button_def){"lesson.restore", _("Restore values"), .warns = true});
}

/* The answer and the class's vote stay. */
static void restore_values(lessons_state *self, size_t place)
{
    const size_t vote = self->vote;
    const set_place in_set = document_now(self->app)->place;
    course_open(self->app, course_of(self)->lessons[place].name);
    document_now(self->app)->place = in_set;
    self->app->lesson_face = FACE_ANSWER;
    self->vote = vote;
}

/* All that is not held in place. `room` is as much of it as is in view. */
static void run_scrolling_part(lessons_state *self, const card_plan *plan, draw_rect room, bool with_row)
{
    app_core *app = self->app;
    const card_face face = app->lesson_face;
    const scroll_area area = ui_scroll_begin(&app->ui, "lesson.card", _("Lesson"), room, &self->card_scroll);
    draw_rect rest = area.content;
    if (!self->question_fixed) {
        const double margin = fmax(0, room.height - words_height(self, plan, FACE_QUESTION, room.width)) / 2;
        rect_cut_top(&rest, margin);
        draw_words(self, plan, FACE_QUESTION, &rest);
        rect_cut_top(&rest, margin + (controls_height(plan) > 0 ? TEXT_GAP : 0));
    }
    for (size_t i = 0; plan->rows > 0 && i < plan->lesson.choice_count; i++) {
        draw_rect place = plan->choices[i];
        place.x += rest.x;
        place.y += rest.y;
        run_choice(self, plan, place, i);
    }
    rect_cut_top(&rest, grid_height(plan));
    draw_rect answer = rect_cut_top(&rest, answer_row_height(plan));
    if (answer.height > 0) {
        answering_run(self, rect_cut_top(&answer, UI_TOUCH), plan->label_size);
    }
    const draw_rect row = rect_cut_top(&rest, with_row && has_row(plan) ? UI_TOUCH : 0);
    const double above = rest.y - area.content.y;
    draw_rect hint = rect_cut_top(&rest, plan->hint_height);
    if (hint.height > 0) {
        rect_cut_top(&hint, TEXT_GAP);
        answering_draw_hint(self, hint, plan->label_size);
    }
    const bool restore = run_doubt(self, plan, &rest);
    if (face != FACE_QUESTION) {
        rect_cut_top(&rest, TEXT_GAP);
        draw_words(self, plan, face, &rest);
    }
    const double height = rest.y - area.content.y;
    if (self->card_turned && app->ui.event == NULL) {
        self->card_scroll = (ui_scroll){.offset = face != FACE_QUESTION ? above : 0};
        self->card_turned = false;
    }
    if (with_row) {
        run_row(self, plan, row);
    }
    ui_scroll_end(&app->ui, &area, height);
    if (restore && exercise_of(app) != NULL) {
        answering_restore(self);
    } else if (restore && plan->place != COURSE_NOWHERE) {
        restore_values(self, plan->place);
    }
}

/* If the card is cut short, the question is held in place and the rest scrolls. One that is too long for that
 * scrolls too, and then the buttons are held in place if they leave it room. */
void card_run(lessons_state *self)
{
    app_core *app = self->app;
    if (app->layout.card.width <= 0) {
        return;
    }
    draw_box(&app->list, app->layout.card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    draw_rect room = rect_inset(app->layout.card, SIDE, 0);
    const card_plan plan = plan_card(self, room.width);
    const double question = words_height(self, &plan, FACE_QUESTION, room.width);
    const bool fixed = room.height >= 2 * END + question + TEXT_GAP + UI_TOUCH;
    const bool row_fixed = !fixed && room.height < question && room.height >= 3 * UI_TOUCH && has_row(&plan);
    if (fixed != self->question_fixed) {
        self->question_fixed = fixed;
        self->card_scroll = (ui_scroll){0};
    }
    room = rect_inset(room, 0, fixed || row_fixed ? END : END / 2);
    if (fixed) {
        draw_words(self, &plan, FACE_QUESTION, &room);
        rect_cut_top(&room, TEXT_GAP);
    }
    const draw_rect row = rect_cut_bottom(&room, row_fixed ? UI_TOUCH : 0);
    rect_cut_bottom(&room, row_fixed ? TEXT_GAP : 0);
    run_scrolling_part(self, &plan, room, !row_fixed);
    if (row_fixed) {
        run_row(self, &plan, row);
    }
}
