/* The values that were found, in large figures, or the reason that there are none. */
#include "parts.h"

#include "buttons.h"
#include "symbols.h"
#include "verdict.h"

#include <stdio.h>

/* Points. */
#define CELL 46.0
#define LEAST_CELL 205.0
#define HEADING 30.0

static void draw_note(ui_context *ui, draw_rect *room, bool at_foot, const char *id, const char *text,
                      draw_colour colour)
{
    const text_style style = {14, colour, ALIGN_LEFT, false};
    const double height = paragraph_height(ui->list, room->width - 20, text, style);
    const draw_rect frame = rect_inset((at_foot ? rect_cut_bottom : rect_cut_top)(room, height + 22), 0, 3);
    draw_box(ui->list, frame, UI_CORNER - 1, colour_fade(colour, 0.1));
    ui_show_wrapped(ui, (draw_rect){frame.x + 10, frame.y + 8, frame.width - 20, height},
                    (ui_widget){id, text, UI_ALERT}, style);
}

static void draw_reason(calculator_state *self, draw_rect *room, bool at_foot)
{
    const problem_sheet *sheet = sheet_of(self);
    value_names names = {.as_shown = true, .through = _("“Passes through”")};
    for (size_t id = 0; id < VALUES; id++) {
        if (value_in(sheet_shown(sheet), id)) {
            text_format(names.of[id], sizeof names.of[id], "%s",
                        SYMBOLS_SHOWN(value_symbol(&sheet->problem, id).text));
        }
    }
    ui_context *ui = &self->app->ui;
    const problem_answer *answer = sheet_answer(self);
    draw_note(ui, room, at_foot, "calculator.reason", verdict_words(&sheet->problem, answer, &names).text,
              answer->verdict == VERDICT_TOO_FEW ? ui->theme->text : ui->theme->warning);
}

void reason_run(calculator_state *self, draw_rect *room)
{
    draw_reason(self, room, true);
}

/* Such as "v₁ = 13/15 ≈ 0.8667 m/s", and again in the unit that others like it were typed in. */
static formula_text result_of(const problem_sheet *sheet, const problem_values *values, size_t id)
{
    const double value = value_sign(&sheet->problem, id) * values->of[id] + 0.0;
    const char *unit = NULL;
    for (size_t other = 0; other < VALUES; other++) {
        unit = sheet->units[other] != NULL && value_quantity(other) == value_quantity(id)
                   ? sheet->units[other]
                   : unit;
    }
    formula_text text = {""};
    formula_add(&text, "%s = ", SYMBOLS_SHOWN(value_symbol(&sheet->problem, id).text));
    double size = 0;
    if (unit != NULL && value != 0 && number_read(FORMATTED("1 %s", unit), value_quantity(id), &size, NULL)) {
        formula_add(&text, "%s %s = %s %s", ALONE(value), value_unit(id), ALONE(value / size), unit);
    } else {
        formula_add(&text, "%s", phrase_result(value, value_unit(id)).text);
    }
    return text;
}

/* Its title, with the meaning of a velocity's sign. */
static formula_text caption_of(const momentum_problem *problem, size_t id, double value)
{
    const bool is_signed = id == value_velocity(id) && !problem->in_plane && value != 0;
    const char *format = !is_signed                      ? "%s"
                         : problem->kind == PROBLEM_DROP ? (value > 0 ? _("%s, upward") : _("%s, downward"))
                         : value > 0                     ? _("%s, to the right")
                                                         : _("%s, to the left");
    formula_text text = {""};
    formula_add(&text, format, value_title(problem, id).text);
    return text;
}

static void draw_found(calculator_state *self, draw_rect *room, value_set found)
{
    ui_context *ui = &self->app->ui;
    const problem_sheet *sheet = sheet_of(self);
    const problem_values *values = sheet_values(self);
    double widest = LEAST_CELL;
    for (size_t id = 0; id < VALUES; id++) {
        if (value_in(found, id)) {
            const formula_text caption = caption_of(&sheet->problem, id, values->of[id]);
            widest = fmax(widest, draw_text_width(ui->list, caption.text, style_quiet(ui, 11)) + UI_GAP);
        }
    }
    const size_t columns = room->width >= 2 * widest ? 2 : 1;
    draw_rect row = {0};
    for (size_t id = 0, count = 0; id < VALUES; id++) {
        if (value_in(found, id)) {
            row = count % columns == 0 ? rect_cut_top(room, CELL) : row;
            draw_rect cell = rect_column(row, count++ % columns, columns, 2 * UI_GAP);
            const formula_text caption = caption_of(&sheet->problem, id, values->of[id]);
            paragraph_squeeze(ui->list, rect_cut_top(&cell, 17), caption.text, style_quiet(ui, 13));
            ui_show(ui, rect_cut_top(&cell, 24),
                    (ui_widget){FORMATTED("calculator.found.%s", value_symbol(&sheet->problem, id).text),
                                caption.text, UI_FIGURE, result_of(sheet, values, id).text},
                    (text_style){18, ui->theme->accent, ALIGN_LEFT, true});
        }
    }
}

static value_set found_and_shown(calculator_state *self)
{
    const problem_sheet *sheet = sheet_of(self);
    return values_found(&sheet->problem, sheet_values(self)) & sheet_shown(sheet);
}

/* A button for each answer, which shows the first value in which they differ. */
static void run_choice(calculator_state *self, draw_rect *room)
{
    const problem_answer *answer = sheet_answer(self);
    const value_set found = found_and_shown(self);
    size_t telling = 0;
    while (telling + 1 < VALUES &&
           !(value_in(found, telling) &&
             values_gap(&answer->values[0], telling, answer->values[1].of[telling]) > SOLVE_AGREEMENT)) {
        telling++;
    }
    draw_rect row = {0};
    for (size_t i = 0; i < answer->count; i++) {
        const double value = answer->values[i].of[telling];
        row = i % 2 == 0 ? cut_row(room) : row;
        const button_def button = {
            FORMATTED("calculator.answer.%zu", i + 1),
            FORMATTED(_("Answer %zu of %zu"), i + 1, answer->count),
            .detail = FORMATTED("%s = %s", SYMBOLS_SHOWN(value_symbol(&self->solved, telling).text),
                                isnan(value) ? "–" : phrase_result(value, value_unit(telling)).text),
            .role = UI_RADIO, .on = i == self->which};
        if (ui_button(&self->app->ui, rect_column(row, i % 2, 2, UI_GAP), button)) {
            sheet_choose_answer(self, i);
        }
    }
}

void choice_run(calculator_state *self, draw_rect *room)
{
    const size_t count = sheet_answer(self)->count;
    if (count > 1) {
        draw_rect rows = rect_cut_bottom(room, ceil((double)count / 2) * (UI_TOUCH + UI_GAP));
        rect_cut_top(&rows, UI_GAP);
        rows.height += UI_GAP; /* The last row's gap is the one that is below it already. */
        run_choice(self, &rows);
    }
}

void answer_run(calculator_state *self, draw_rect *room, bool is_elsewhere)
{
    ui_context *ui = &self->app->ui;
    const problem_sheet *sheet = sheet_of(self);
    const problem_answer *answer = sheet_answer(self);
    const bool too_few = answer->verdict == VERDICT_TOO_FEW;
    ui_heading(ui, rect_cut_top(room, HEADING),
               answer->count > 1
                   ? FORMATTED(ngettext("There is %zu answer", "There are %zu answers", answer->count),
                               answer->count)
               : answer->count == 1 || answer->in_part ? _("Answer")
               : too_few                               ? _("Not enough yet")
                                                       : _("No answer"),
               16);
    if (answer->count == 0 && !is_elsewhere) {
        draw_reason(self, room, false);
    } else if (answer->count > 1 && !is_elsewhere) {
        run_choice(self, room);
        rect_cut_top(room, UI_GAP);
    }
    draw_found(self, room, found_and_shown(self));
    const char *warnings[MOST_WARNINGS];
    const size_t count =
        answer->count > 0 ? verdict_warnings(&sheet->problem, sheet_values(self), warnings) : 0;
    for (size_t i = 0; i < count; i++) {
        draw_note(ui, room, false, NULL, warnings[i], ui->theme->warning);
    }
}
