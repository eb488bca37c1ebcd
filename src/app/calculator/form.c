/* The table of values that states the problem, and its switches. */
#include "parts.h"

#include "buttons.h"
#include "force_chart.h"
#include "problem_words.h"
#include "slider.h"

/* Points. */
#define LABELS 78.0
#define SLIDER 46.0
#define CLEAR 92.0

#define E_STEPS 100.0

static void draw_label(ui_context *ui, draw_rect rect, const char *title, const char *detail)
{
    rect = rect_inset(rect, 0, 5);
    rect.width -= UI_GAP;
    const draw_rect below = rect_cut_bottom(&rect, *detail != '\0' ? 15 : 0);
    ui_line(ui, rect, title, style_bold(ui, 14));
    ui_note(ui, below, detail, 12);
}

/* The field of the last column, or a wider one. */
static void run_lone(calculator_state *self, draw_rect *room, size_t id)
{
    if (value_in(sheet_shown(sheet_of(self)), id)) {
        draw_rect line = rect_cut_top(room, UI_TOUCH);
        field_run(self, rect_cut_right(&line, (line.width - LABELS - UI_GAP) / 2), id);
        draw_label(&self->app->ui, line, value_title(&sheet_of(self)->problem, id).text,
                   value_quantity(id) == QUANTITY_ANGLE ? _("degrees") : value_unit(id));
    }
}

/* One field for each body, or one for them all. */
static void run_row(calculator_state *self, draw_rect *room, const size_t ids[MOST_BODIES], const char *title,
                    const char *detail)
{
    const problem_sheet *sheet = sheet_of(self);
    const size_t bodies = problem_bodies(&sheet->problem);
    const size_t count = ids[0] == ids[1] ? 1 : bodies;
    bool shown = false;
    for (size_t i = 0; i < count && i < MOST_BODIES; i++) {
        shown |= value_in(sheet_shown(sheet), ids[i]);
    }
    if (!shown || bodies == 1) {
        run_lone(self, room, ids[0]);
        return;
    }
    draw_rect line = rect_cut_top(room, UI_TOUCH);
    draw_label(&self->app->ui, rect_cut_left(&line, LABELS), title, detail);
    for (size_t i = 0; i < count; i++) {
        field_run(self, rect_column(line, i, count, UI_GAP), ids[i]);
    }
}

static void run_velocities(calculator_state *self, draw_rect *room, bool after)
{
    const momentum_problem *problem = &sheet_of(self)->problem;
    const char *const titles[VELOCITY_PARTS] = {problem->in_plane ? _("Velocity x") : _("Velocity"),
                                                _("Velocity y"), _("Speed"), _("Direction")};
    for (size_t part = 0; part < VELOCITY_PARTS; part++) {
        size_t ids[MOST_BODIES] = {0};
        for (size_t i = 0; i < MOST_BODIES; i++) {
            ids[i] = part + (after ? problem_after(problem->kind == PROBLEM_STICK ? 0 : i)
                                   : problem_before(problem, i));
        }
        run_row(self, room, ids, titles[part],
                FORMATTED(after ? _("after, %s") : _("before, %s"), value_unit(ids[0])));
    }
}

static void draw_body_names(ui_context *ui, draw_rect *room, size_t count)
{
    draw_rect line = rect_cut_top(room, count > 1 ? 22 : 0);
    rect_cut_left(&line, LABELS);
    for (size_t i = 0; i < count && count > 1; i++) {
        const carom_vec2 middle = vec2_add(rect_centre(rect_column(line, i, count, UI_GAP)), vec2(7, 2));
        const double width = ui_caption(ui, middle, FORMATTED(_("Body %zu"), i + 1),
                                        (text_style){14, ui->theme->text, ALIGN_CENTRE, true});
        draw_disc(ui->list, vec2(middle.x - width / 2 - 10, middle.y), 5, body_colour(ui->theme, i));
    }
}

static void run_slider(calculator_state *self, draw_rect *room)
{
    const double e = fmax(0, sheet_values(self)->of[VALUE_E]);
    const formatted_number shown = format_short(e);
    const slider_def slider = {
        "calculator.slider",
        _("Bounce (restitution)"),
        shown.text,
        e,
        .range_end = isnan(sheet_values(self)->of[VALUE_E]),
        .marks = {{_("no bounce"), 0, true}, {C_("a perfect bounce", "elastic"), 1, true}},
        .mark_count = 2};
    const slider_result slid = ui_slider(&self->app->ui, rect_cut_top(room, SLIDER), &slider);
    if (slid.moved || slid.steps != 0) {
        sheet_give(sheet_of(self), VALUE_E,
                   clamp(round((slid.moved ? slid.place : e) * E_STEPS) + slid.steps, 0, E_STEPS) / E_STEPS);
    }
}

static void run_line_or_plane(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    const button_def ways[] = {{"calculator.line", _("In a line")}, {"calculator.plane", _("At an angle")}};
    draw_rect row = cut_row(room);
    const draw_rect clear = rect_cut_right(&row, CLEAR);
    rect_cut_right(&row, 3 * UI_GAP);
    size_t way = self->in_plane[self->kind];
    if (self->kind == PROBLEM_DROP) {
        ui_note(ui, row, _("Straight down, onto a level floor."), 13);
    } else if (ui_choose(ui, row, UI_RADIO, ways, 2, &way)) {
        self->in_plane[self->kind] = way == 1;
    }
    problem_sheet *sheet = sheet_of(self);
    if (ui_button(ui, clear,
                  (button_def){"calculator.clear", sheet->can_undo ? _("Undo") : _("Clear all")})) {
        sheet_clear_or_undo(sheet);
        ui_ignore_double_tap(ui);
    }
}

/* How the two kinds of field look. */
static void draw_key(ui_context *ui, draw_rect *room)
{
    const char *const words[] = {_("found"), _("given")};
    const text_style style = {13, ui->theme->text, ALIGN_RIGHT, false};
    draw_rect line = rect_cut_top(room, 24);
    for (size_t i = 0; i < 2; i++) {
        const draw_rect sample =
            rect_cut_right(&line, draw_text_width(ui->list, words[i], style) + (i == 0 ? 20 : 14));
        draw_box(ui->list, sample, UI_CORNER - 1, ui->theme->well);
        draw_frame(ui->list, sample, UI_CORNER - 1, 1, ui->theme->rule);
        if (i == 0) {
            field_mark_found(ui, sample);
        }
        ui_line(ui, rect_inset(sample, 6, 0), words[i], style);
        rect_cut_right(&line, UI_GAP);
    }
    ui_note(ui, line, _("Leave the unknowns empty."), 13);
}

static bool switch_run(ui_context *ui, draw_rect *room, const char *id, const char *label, bool *on)
{
    const bool tapped = ui_checkbox(ui, cut_row(room), id, label, NULL, *on);
    *on ^= tapped;
    return tapped;
}

static void run_more(calculator_state *self, draw_rect *room)
{
    static const size_t rows[] = {VALUE_FORCE, VALUE_TIME, VALUE_SQUASH, VALUE_IMPULSE, VALUE_STIFFNESS};
    ui_context *ui = &self->app->ui;
    problem_sheet *sheet = sheet_of(self);
    momentum_problem *problem = &sheet->problem;
    if (problem->kind != PROBLEM_PUSH && problem->kind != PROBLEM_WALL) {
        rect_cut_top(room, UI_GAP);
        switch_run(ui, room, "calculator.more", _("Force, time and more"), &sheet->shows_more);
    }
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        run_lone(self, room, rows[i]);
    }
    if (sheet->shows_more && (problem_bounces(problem) || problem->kind == PROBLEM_STICK)) {
        const button_def shapes[] = {{"calculator.steady", force_shape_name(FORCE_STEADY)},
                                     {"calculator.spring", force_shape_name(FORCE_SPRING)},
                                     {"calculator.damped", force_shape_name(FORCE_DAMPED)}};
        size_t shape = problem->shape;
        rect_cut_top(room, UI_GAP);
        draw_rect row = cut_row(room);
        draw_label(ui, rect_cut_left(&row, LABELS), _("Force"), _("its shape"));
        ui_choose(ui, row, UI_RADIO, shapes, FORCE_SHAPES, &shape);
        problem->shape = (force_shape)shape;
    }
    run_lone(self, room, VALUE_SHARE_LOST);
    run_lone(self, room, VALUE_PARTING);
    run_lone(self, room, VALUE_TOTAL_MASS);
    if (problem->kind == PROBLEM_STICK) {
        run_lone(self, room, VALUE_RISE);
    }
    run_lone(self, room, VALUE_GRAVITY);
    if (problem->kind == PROBLEM_BOUNCE && !problem->in_plane &&
        (sheet->shows_more || problem->through || sheet_answer(self)->flaw == FLAW_THROUGH)) {
        switch_run(ui, room, "calculator.through", _("Passes through"), &problem->through);
    }
}

void form_run(calculator_state *self, draw_rect *room)
{
    static const size_t masses[] = {VALUE_M1, VALUE_M2, VALUE_M3};
    ui_context *ui = &self->app->ui;
    run_line_or_plane(self, room);
    problem_sheet *sheet = sheet_of(self);
    momentum_problem *problem = &sheet->problem;
    if (problem->kind == PROBLEM_EXPLOSION) {
        const button_def counts[] = {{"calculator.two", _("Two pieces")},
                                     {"calculator.three", _("Three pieces")}};
        size_t three = problem->three_pieces;
        ui_choose(ui, cut_row(room), UI_RADIO, counts, 2, &three);
        problem->three_pieces = three == 1;
    }
    rect_cut_top(room, UI_GAP);
    draw_key(ui, room);
    rect_cut_top(room, UI_GAP);
    draw_body_names(ui, room, problem_bodies(problem));
    run_row(self, room, masses, _("Mass"), "kg");
    if (problem->kind == PROBLEM_DROP) {
        run_lone(self, room, VALUE_DROP);
        run_lone(self, room, VALUE_RISE);
    }
    run_velocities(self, room, false);
    run_velocities(self, room, true);
    run_lone(self, room, VALUE_ANGLE);
    run_lone(self, room, VALUE_E);
    if (problem->kind == PROBLEM_BOUNCE && !problem->through) {
        run_slider(self, room);
    }
    run_lone(self, room, VALUE_ENERGY_LOST);
    bool in_components = sheet->in_components;
    if (problem->in_plane &&
        switch_run(ui, room, "calculator.components", _("Velocities as x and y"), &in_components)) {
        sheet_set_components(sheet, in_components);
    }
    run_more(self, room);
}
