/* The chosen run in detail, below the result of its experiment. */
#include "sections.h"

#include "diagrams.h"
#include "flip.h"
#include "formatted.h"
#include "plot_digest.h"
#include "sentence.h"

#include <stdio.h>

/* Points. */
#define FIGURE_HEIGHT 50.0
#define SPEEDS_HEIGHT 280.0

static void run_chooser(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lab_tab *tab = lab_shown_tab(self);
    const size_t count = lab_run_count(tab);
    draw_rect row = flow_row(flow);
    if (ui_button(&app->ui, rect_cut_left(&row, UI_TOUCH),
                  (button_def){"lab.previous", _("Previous run"), .icon = ICON_BACK})) {
        lab_choose_run(self, (tab->chosen + count - 1) % count);
    }
    rect_cut_left(&row, UI_GAP);
    if (ui_button(&app->ui, rect_cut_left(&row, UI_TOUCH),
                  (button_def){"lab.next", _("Next run"), .icon = ICON_ONWARD})) {
        lab_choose_run(self, (tab->chosen + 1) % count);
    }
    const carom_lab_run run = carom_lab_run_at(tab->lab, tab->chosen);
    char text[sizeof(carom_lab_text) + 64];
    rect_cut_left(&row, 12);
    const bool named = self->mode == LAB_FILES;
    const char *found = FORMATTED(_("e = %s"), carom_lab_write(run.restitution, run.uncertainty).text);
    const char *answer = run.experiment == CAROM_LAB_EXPLOSION ? _("an explosion")
                         : run.counted                         ? found
                                                               : _("not counted");
    if (named) {
        text_format(text, sizeof text, _("Run %zu of %zu: %s"), tab->chosen + 1, count, answer);
    } else {
        text_format(text, sizeof text, "%.40s: %s", carom_lab_run_name(tab->lab, tab->chosen).text, answer);
        sentence_capitalise(text);
    }
    ui_heading(&app->ui, named ? rect_cut_top(&row, 24) : row, text, 16);
    if (named) {
        ui_paragraph(&app->ui, row, lab_run_label(tab->lab, tab->chosen).text, style_quiet(&app->ui, 13));
    }
}

typedef struct {
    const char *caption;
    const char *short_caption; /* for a narrow box */
    char value[112];
} run_figure;

static void draw_boxes(app_core *app, panel_flow *flow, const run_figure *boxes, size_t count)
{
    const draw_rect row = flow_take(flow, FIGURE_HEIGHT + LAB_GAP);
    for (size_t i = 0; i < count; i++) {
        draw_rect cell = rect_column(row, i, count, UI_GAP);
        cell.height = FIGURE_HEIGHT;
        diagram_ground(&app->list, app->ui.theme, cell);
        cell = rect_inset(cell, cell.width > 150 ? 12 : cell.width > 130 ? 8 : 4, 4);
        const bool cramped = boxes[i].short_caption != NULL &&
                             (cell.width < 115 || cell.width < draw_text_width(&app->list, boxes[i].caption,
                                                                               style_quiet(&app->ui, 11)));
        paragraph_squeeze(&app->list, rect_inset(rect_cut_top(&cell, 18), 0, -3),
                          cramped ? boxes[i].short_caption : boxes[i].caption, style_quiet(&app->ui, 12.5));
        ui_show(&app->ui, cell, (ui_widget){NULL, boxes[i].caption, UI_FIGURE, boxes[i].value},
                style_bold(&app->ui, 16));
    }
}

/* To three figures. */
static run_figure figure_of(const char *caption, double value, const char *unit, const char *unknown)
{
    run_figure figure = {.caption = caption};
    text_copy(
        figure.value, sizeof figure.value,
        isnan(value)
            ? unknown
            : format_with_unit(format_fixed(value, number_decimals(fmax(fabs(value), 1e-4), 3)), unit).text);
    return figure;
}

static void draw_explosion(app_core *app, panel_flow *flow, const carom_lab_run *run)
{
    const char *unknown = isnan(run->energy_lost) && isnan(run->momentum_after[0]) ? _("needs masses") : "–";
    const double *momentum = run->momentum_after;
    const run_figure boxes[] = {figure_of(_("Momentum of body 1"), momentum[0], "kg·m/s", unknown),
                                figure_of(_("Momentum of body 2"), momentum[1], "kg·m/s", unknown),
                                figure_of(_("Total momentum"), momentum[0] + momentum[1], "kg·m/s", unknown),
                                figure_of(_("Energy released"), -run->energy_lost, "J", unknown)};
    const size_t across = flow_rest(flow).width >= LAB_WIDE ? 4 : 2;
    for (size_t first = 0; first < 4; first += across) {
        draw_boxes(app, flow, boxes + first, across);
    }
}

static void draw_figures(app_core *app, panel_flow *flow, const carom_lab_run *run)
{
    const size_t bodies = lab_body_count(run->kind);
    const char *unknown =
        bodies == 2 && !isnan(run->restitution) && isnan(run->energy_lost) ? _("needs masses") : "–";
    run_figure boxes[] = {figure_of(C_("narrow", "Approach speed"), run->approach_speed, "m/s", "–"),
                          {_("Momentum change"), C_("narrow", "Momentum"), ""},
                          {_("Energy lost"), NULL, ""}};
    text_copy(boxes[1].value, sizeof boxes->value,
              isnan(run->momentum_change)
                  ? unknown
                  : FORMATTED(_("%s%%"), format_fixed(100 * run->momentum_change, 1).text));
    const char *share =
        isnan(run->share_lost) ? unknown : FORMATTED(_("%s%%"), format_fixed(100 * run->share_lost, 0).text);
    const formatted_number joules =
        format_fixed(run->energy_lost, number_decimals(fmax(fabs(run->energy_lost), 1e-4), 2));
    text_copy(boxes[2].value, sizeof boxes->value,
              isnan(run->energy_lost) ? share : FORMATTED("%s J, %s", joules.text, share));
    boxes[bodies] = boxes[2];
    draw_boxes(app, flow, boxes, bodies + 1);
}

/* A negative one is in brackets, since it follows a minus sign. */
static formatted_number subtracted(double velocity, int decimals)
{
    const formatted_number plain = format_fixed(velocity, decimals);
    formatted_number bracketed;
    text_format(bracketed.text, sizeof bracketed.text, "(%.40s)", plain.text);
    return *plain.text >= '0' && *plain.text <= '9' ? plain : bracketed;
}

/* The four velocities, where they go in the formula, so that a class can check e. */
static void draw_sum(app_core *app, panel_flow *flow, const carom_lab_run *run)
{
    const double *u = run->before;
    const double *v = run->after;
    if (run->experiment == CAROM_LAB_EXPLOSION) {

        const int decimals = number_decimals(fabs(v[0] - v[1]), 3);
        const char *text = FORMATTED(_("They part with v1 = %s m/s and v2 = %s m/s."),
                                     format_fixed(v[0], decimals).text, format_fixed(v[1], decimals).text);
        lab_paragraph(app, flow, isfinite(v[0] + v[1]) ? text : "", app->ui.theme->quiet_text);
        return;
    }
    if (lab_body_count(run->kind) < 2 || !run->counted ||
        !isfinite(u[0] + u[1] + v[0] + v[1] + run->restitution)) {
        return;
    }
    const int decimals = number_decimals(fabs(u[0] - u[1]), 3);
    const char *text = FORMATTED(_("e = (v2 − v1) ÷ (u1 − u2) = (%s − %s) m/s ÷ (%s − %s) m/s"),
                                 format_fixed(v[1], decimals).text, subtracted(v[0], decimals).text,
                                 format_fixed(u[0], decimals).text, subtracted(u[1], decimals).text);
    lab_paragraph(app, flow, text, app->ui.theme->quiet_text);
}

/* The first warning may be of a missing sign, from which the others follow, or of an explosion, which is no
 * fault and stands in the headline. */
static void draw_warnings(lab_state *self, panel_flow *flow)
{
    const lab_tab *tab = lab_shown_tab(self);
    const carom_lab_run run = carom_lab_run_at(tab->lab, tab->chosen);
    const size_t first = run.missing_signs == 0 && run.experiment == CAROM_LAB_EXPLOSION ? 1 : 0;
    const size_t end = run.missing_signs != 0 ? 1 : SIZE_MAX;
    carom_lab_text warning;
    for (size_t i = first; i < end && carom_lab_run_warning(tab->lab, tab->chosen, i, &warning); i++) {
        lab_paragraph(self->app, flow, warning.text, self->app->ui.theme->warning);
    }
}

static void run_speeds(lab_state *self, panel_flow *flow, double height)
{
    const lab_tab *tab = lab_shown_tab(self);
    const draw_rect chart = flow_take(flow, height);
    const draw_flip flip = draw_flip_begin(&self->app->list, chart, false);
    lab_chart_speeds(&self->app->list, self->app->ui.theme, chart, tab->lab, lab_shown_result(tab),
                     tab->chosen);
    draw_flip_end(&self->app->list, flip);
    ui_describe_plot(&self->app->ui, "lab.speeds", _("e against approach speed"), NULL, chart);
    flow_take(flow, LAB_GAP);
    if (lab_shown_result(tab)->point_count > 0 &&
        ui_button(&self->app->ui, flow_row(flow),
                  (button_def){"lab.use-trend", _("Use the trend in the sandbox")})) {
        lab_use_trend(self);
    }
}

/* Warnings stand below a track's handles, which would otherwise move under the finger as they come and go. */
void lab_results_run(lab_state *self, panel_flow *flow)
{
    const lab_tab *tab = lab_shown_tab(self);
    const double bottom = flow_rest(flow).y + flow->area.content.height;
    lab_headline(self, flow);
    const bool several = lab_shown_result(tab)->count > 1;
    panel_flow left = *flow;
    panel_flow right = *flow;
    const bool has_track = carom_lab_run_track(tab->lab, tab->chosen).count > 0;
    const bool beside = several && has_track && flow_rest(flow).width >= LAB_WIDE;
    if (beside) {
        right.columns[0] = rect_cut_right(&left.columns[0], 0.36 * flow_rest(flow).width);
        rect_cut_right(&left.columns[0], 2 * LAB_GAP);
    }
    if (lab_run_count(tab) > 1) {
        run_chooser(self, &left);
    }
    const carom_lab_run run = carom_lab_run_at(tab->lab, tab->chosen);
    if (self->mode == LAB_FILES) {
        lab_sign_question(self, &left, tab->chosen);
    }
    (run.experiment == CAROM_LAB_EXPLOSION ? draw_explosion : draw_figures)(self->app, &left, &run);
    if (carom_lab_run_track(tab->lab, tab->chosen).count > 0) {
        lab_track_run(self, &left, clamp(bottom - flow_rest(&left).y - 4 * PANEL_ROW - LAB_GAP, 170, 560));
    }
    panel_flow *last = beside ? &right : &left;
    if (beside) {
        run_speeds(self, last, clamp(bottom - flow_rest(last).y - 4 * PANEL_ROW, SPEEDS_HEIGHT, 480));
    }
    draw_warnings(self, last);
    draw_sum(self->app, &left, &run);
    if (several && !beside) {
        run_speeds(self, last,
                   clamp(bottom - flow_rest(last).y - LAB_GAP -
                             (lab_shown_result(tab)->point_count > 0 ? PANEL_ROW : 0),
                         SPEEDS_HEIGHT - 40, 520));
    }
    flow_take(flow, fmax(flow_rest(&left).y, flow_rest(&right).y) - flow_rest(flow).y);
}
