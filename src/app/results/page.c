/* The tab's main view: the table, its plot, and the buttons below them. */
#include "parts.h"

#include "buttons.h"
#include "fail.h"
#include "plot_digest.h"
#include "reading.h"

#include <stdio.h>
#include <string.h>

/* Points. */
#define NUMBERS 36.0   /* the width of the runs' numbers */
#define CLOSE_ROW 28.0 /* high, where the table shares the panel with the plot */
#define HEADING_TEXT 12.0
#define NARROW_HEADING 85.0
#define WIDE_HEADING 130.0
#define ROOM_FOR_BOTH 330.0
#define LEAST_PLOT 100.0
#define USUAL_PLOT 150.0
#define LEAST_FOR_FIXED_BAR 150.0
#define AXIS_LINE 20.0
#define WIDE_BAR 400.0

typedef struct {
    size_t count;
    column_words words[TABLE_MOST_COLUMNS];
    trend_text titles[TABLE_MOST_COLUMNS];
    int decimals[TABLE_MOST_COLUMNS];
    double edges[TABLE_MOST_COLUMNS + 1]; /* on any scale; a longer heading gets more room */
} shown_columns;

/* ---- The table ---- */

static shown_columns describe_columns(const app_core *app, const results_table *table)
{
    shown_columns shown = {table->column_count};
    for (size_t i = 0; i < shown.count; i++) {
        shown.words[i] = column_describe(app, table->columns[i]);
        shown.titles[i] = column_title(&shown.words[i], FORM_PLAIN);
        const double width = draw_text_width(&app->list, shown.titles[i].text, (text_style){HEADING_TEXT});
        shown.edges[i + 1] = shown.edges[i] + clamp(width, NARROW_HEADING, WIDE_HEADING) + 2 * UI_GAP;
        double size = 0;
        for (size_t row = 0; row < table->count; row++) {
            size = fmax(size, fabs(table->rows[row].values[i]));
        }
        shown.decimals[i] = shown.words[i].kind == QUANTITY_COUNT ? 0 : number_decimals(size, 3);
    }
    return shown;
}

static draw_rect cell_of(draw_rect row, size_t column, const shown_columns *shown)
{
    const double scale = (row.width - NUMBERS - UI_GAP) / shown->edges[shown->count];
    rect_cut_left(&row, NUMBERS + scale * shown->edges[column]);
    return rect_cut_left(&row, scale * (shown->edges[column + 1] - shown->edges[column]) - UI_GAP);
}

static void run_headings(results_state *self, panel_flow *flow, const shown_columns *shown)
{
    app_core *app = self->app;
    const text_style style = {HEADING_TEXT, app->ui.theme->quiet_text, ALIGN_RIGHT, false};
    const double most = 4 * HEADING_TEXT * PARAGRAPH_LEADING + 1;
    double heights[TABLE_MOST_COLUMNS] = {0};
    double height = 0;
    for (size_t i = 0; i < shown->count; i++) {
        const double width = cell_of(flow_rest(flow), i, shown).width;
        heights[i] = fmin(paragraph_height(&app->list, width, shown->titles[i].text, style) + 0.01, most);
        height = fmax(height, heights[i]);
    }
    const draw_rect row = flow_take(flow, height);
    const double line = HEADING_TEXT * PARAGRAPH_LEADING;
    ui_describe(&app->ui, (ui_widget){"results.headings", "", UI_ROW}, row);
    ui_show(&app->ui, (draw_rect){row.x, rect_bottom(row) - line, NUMBERS - UI_GAP, line},
            (ui_widget){"results.headings.0", C_("narrow", "Run"), UI_CELL}, style);
    for (size_t i = 0; i < shown->count; i++) {
        draw_rect cell = cell_of(row, i, shown);
        ui_show_wrapped(&app->ui, rect_cut_bottom(&cell, heights[i]),
                        (ui_widget){FORMATTED("results.headings.%zu", i + 1), shown->titles[i].text, UI_CELL},
                        style);
    }
    draw_box(&app->list, (draw_rect){row.x, rect_bottom(row) + 2, row.width, 1}, 0, app->ui.theme->rule);
    flow_take(flow, UI_GAP);
}

static void draw_row(results_state *self, draw_rect rect, size_t index, const shown_columns *shown)
{
    app_core *app = self->app;
    const table_row *row = &self->open->table.rows[index];
    const bool chosen = row->id == self->chosen;
    const char *id = FORMATTED("results.row.%zu", index + 1);
    text_style style = {15, app->ui.theme->text, ALIGN_RIGHT, false};
    if (chosen) {
        draw_box(&app->list, rect_inset(rect, 0, 1), 6, app->ui.theme->button_on);
    }
    ui_describe(&app->ui, (ui_widget){id, "", UI_ROW, .on = chosen}, rect);
    for (size_t i = 0; i <= shown->count; i++) {
        const double value = i > 0 ? row->values[i - 1] : (double)index + 1;
        const formatted_number number =
            format_ungrouped(format_fixed(value, i > 0 ? shown->decimals[i - 1] : 0));
        const bool odd = i == 0 && table_row_is_odd(&self->open->table, index);
        const char *text = odd                                   ? FORMATTED("*%s", number.text)
                           : i > 0 && shown->words[i - 1].hidden ? "?"
                           : isfinite(value)                     ? number.text
                           : row->state < ROW_DONE               ? "…"
                                                                 : "–";
        style.colour = i > 0 || chosen ? app->ui.theme->text : app->ui.theme->quiet_text;
        ui_show(&app->ui,
                i > 0 ? cell_of(rect, i - 1, shown)
                      : (draw_rect){rect.x, rect.y, NUMBERS - UI_GAP, rect.height},
                (ui_widget){FORMATTED("%s.%zu", id, i),
                            i > 0 ? shown->titles[i - 1].text : C_("narrow", "Run"), UI_CELL, text},
                style);
    }
}

static void run_rows(results_state *self, draw_rect rect, double row_height, const shown_columns *shown)
{
    app_core *app = self->app;
    const results_table *table = &self->open->table;
    const size_t sought = table_find_row(table, self->sought);
    if (sought != SIZE_MAX) {
        self->sought = 0;
        self->list.cursor = sought;
        ui_list_show(&self->list, sought, row_height, rect.height);
    }
    const ui_list list = ui_list_begin(&app->ui, RESULTS_LIST, _("Runs. Choose one to replay it."), rect,
                                       &self->list, table->count, row_height);
    for (size_t row = list.first; row < list.end && app->ui.event == NULL; row++) {
        draw_row(self, ui_list_row(&list, row), row, shown);
    }
    const size_t tapped = ui_list_end(&app->ui, &list);
    if (tapped != UI_NO_ROW) {
        runs_replay(self, tapped);
    } else if (ui_has_focus(&app->ui, RESULTS_LIST) && ui_key(&app->ui) == KEY_DELETE && table->count > 0) {
        const size_t row = self->list.cursor;
        ui_swallow(&app->ui);
        runs_delete(self, row, 1);
        self->list.cursor = row - (row > 0 && row == table->count);
    }
}

/* ---- The plot ---- */

/* Words with an arrow, in `line`, that open a view. The target is `rect`, which holds that line. */
static void run_chooser(results_state *self, draw_rect rect, draw_rect line, ui_widget widget,
                        text_style style, results_view view)
{
    app_core *app = self->app;
    const double arrow = 20;
    const double width = fmin(draw_text_width(&app->list, widget.value, style) + 1, line.width - arrow);
    const ui_touch touch = ui_touch_at(&app->ui, widget, rect);
    rect_cut_left(&line, (line.width - width - arrow) * (style.align == ALIGN_LEFT     ? 0
                                                         : style.align == ALIGN_CENTRE ? 0.5
                                                                                       : 1));
    ui_show_focus(&app->ui, touch, rect, UI_CORNER);
    paragraph_squeeze(&app->list, rect_cut_left(&line, width), widget.value, style);
    const carom_vec2 tip = vec2(line.x + arrow / 2, rect_centre(line).y + 3);
    draw_triangle(&app->list, tip, vec2(tip.x - 4.5, tip.y - 6), vec2(tip.x + 4.5, tip.y - 6), style.colour);
    if (touch.chosen) {
        view_turn_to(self, view);
    }
}

static void run_plot(results_state *self, draw_rect rect)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    column_words words[2];
    run_chart chart = output_chart(self, words);
    chart.bare = true;
    chart.marked = table_find_row(&self->open->table, self->chosen) + 1;
    const trend_text across = chart_column_title(chart.histogram ? &chart.y : &chart.x);
    const trend_text up = chart_column_title(&chart.y);
    const trend_text caption = app->ui.event == NULL ? run_chart_caption(&chart) : (trend_text){""};
    const text_style name = {13, theme->text, ALIGN_LEFT, false};
    const text_style fit = {14, theme->accent, ALIGN_RIGHT, true};

    draw_rect top = {rect.x, rect.y, rect.width, UI_TOUCH};
    const draw_rect bottom = {rect.x, rect_bottom(rect) - UI_TOUCH, rect.width, UI_TOUCH};
    const draw_rect left = rect_cut_left(&top, (chart.histogram ? 0.3 : 0.5) * rect.width);
    const double margin = rect.height < USUAL_PLOT ? -2 : UI_GAP;
    const double head = rect_cut_top(&rect, AXIS_LINE + 2 * margin).height;
    const draw_rect foot = rect_cut_bottom(&rect, AXIS_LINE + margin);
    run_chart_draw(&app->list, theme, rect, &chart);
    ui_describe_plot(&app->ui, "results.plot", _("Plot of the results"), caption.text, rect);
    if (chart.count == 0) {
        const draw_rect middle = rect_inset(rect, 44, (rect.height - AXIS_LINE) / 2);
        draw_box(&app->list, middle, 0, theme->card);
        ui_line(&app->ui, middle, _("Hidden until the answer is revealed."),
                (text_style){13, theme->quiet_text, ALIGN_CENTRE, false});
    }
    run_chooser(
        self, left, (draw_rect){left.x, left.y, left.width, head},
        (ui_widget){"results.up", _("Vertical axis"), UI_BUTTON, chart.histogram ? _("Runs") : up.text}, name,
        VIEW_UP);
    const draw_rect right = {top.x, top.y, top.width, head};
    if (chart.histogram) {
        ui_line(&app->ui, right, caption.text, fit);
    } else {
        run_chooser(self, top, right,
                    (ui_widget){"results.fit", _("Fitted curve"), UI_BUTTON,
                                *caption.text != '\0' ? caption.text : _("No fit")},
                    fit, VIEW_FIT);
    }
    run_chooser(self, bottom, foot,
                (ui_widget){"results.across", _("Horizontal axis"), UI_BUTTON, across.text},
                (text_style){name.size, name.colour, ALIGN_CENTRE, false}, VIEW_ACROSS);
}

/* ---- The buttons ---- */

static void run_cancel(results_state *self, draw_rect rect, size_t pending)
{
    app_core *app = self->app;
    const size_t wanted = self->wanted > pending ? self->wanted : pending;
    const button_def cancel = {"results.range", _("Cancel"),
                               .detail = FORMATTED(_("%zu of %zu"), wanted - pending, wanted)};
    if (ui_button(&app->ui, rect, cancel)) {
        table_cancel(&self->open->table);
    }
    const double reach = (rect.width - 2 * UI_CORNER) * (double)(wanted - pending) / (double)wanted;
    draw_box(&app->list, (draw_rect){rect.x + UI_CORNER, rect_bottom(rect) - 3, reach, 3}, 1.5,
             app->ui.theme->accent);
}

static void run_bar(results_state *self, draw_rect row, bool has_both)
{
    app_core *app = self->app;
    const results_table *table = &self->open->table;
    const char *const labels[] = {_("Record"), row.width < WIDE_BAR ? _("Range…") : _("Run a range…"),
                                  has_both ? _("Copy") : _("Table"), _("More…")};
    draw_rect cells[4];
    for (size_t i = 0; i < 4; i++) {
        cells[i] = ui_row_cell(&app->ui, row, labels, 4, 15, i);
    }
    if (ui_button(&app->ui, cells[0], (button_def){RESULTS_RECORD, labels[0], .primary = true})) {
        runs_record(self);
    }
    /* One quick run is over before a button that came and went could be read. */
    const size_t pending = table_pending(table);
    if (pending > 1 || (pending > 0 && self->running_for > RESULTS_QUICK_RUN)) {
        run_cancel(self, cells[1], pending);
    } else if (ui_button(&app->ui, cells[1], (button_def){"results.range", _("Run a range…"), labels[1]})) {
        view_turn_to(self, VIEW_RANGE);
    }
    const button_def third = has_both
                                 ? (button_def){"results.copy", _("Copy the table"), labels[2]}
                                 : (button_def){"results.swap", self->shows_plot ? _("Table") : _("Plot")};
    if (ui_button(&app->ui, cells[2], third)) {
        if (table->count == 0) {
            fail_write(&app->refusal, _("There are no runs yet. Record one first."));
        } else if (has_both) {
            output_copy(self);
        } else {
            self->shows_plot = !self->shows_plot;
        }
    }
    if (ui_button(&app->ui, cells[3], (button_def){"results.more", labels[3]})) {
        view_turn_to(self, VIEW_MORE);
    }
}

static void run_empty(results_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    flow_take(flow, 2 * UI_GAP);
    flow_note(app, flow,
              _("Record adds a row for the scene as it is set up. Move a slider and record again, or run a "
                "whole range at once."),
              14);
    flow_take(flow, 2 * UI_GAP);
    const trend_text end = end_words(self->open->table.end);
    if (ui_button(&app->ui, flow_row(flow),
                  (button_def){"results.columns", _("Choose the columns…"), .detail = end.text})) {
        view_turn_to(self, VIEW_COLUMNS);
    }
}

static void run_body(results_state *self, panel_flow *flow, bool has_both)
{
    app_core *app = self->app;
    const results_table *table = &self->open->table;
    self->shows_plot &= table->count > 0;
    if (has_both || !self->shows_plot) {
        const shown_columns shown = describe_columns(app, table);
        if (table_has_odd_row(table)) {
            flow_text(app, flow, _("* Set up unlike run 1, in a way that no column shows."),
                      style_warning(&app->ui, HEADING_TEXT));
        }
        if (has_both) {
            ui_note(&app->ui, flow_take(flow, AXIS_LINE), end_words(table->end).text, HEADING_TEXT);
        }
        run_headings(self, flow, &shown);
        if (table->count == 0) {
            run_empty(self, flow);
            return;
        }
        const double room = flow_rest(flow).height;
        const double height = has_both ? floor(0.36 * room / CLOSE_ROW) * CLOSE_ROW : room;
        run_rows(self, flow_take(flow, fmax(height, has_both ? 2 * CLOSE_ROW : UI_TOUCH)),
                 has_both ? CLOSE_ROW : UI_TOUCH, &shown);
    }
    if (has_both || self->shows_plot) {
        const ui_reading reading = ui_reading_from_left(&self->app->ui, flow_rest(flow));
        run_plot(self, flow_take(flow, fmax(flow_rest(flow).height, LEAST_PLOT)));
        ui_reading_end(&self->app->ui, reading);
    }
}

void results_page(results_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    if (results_find_table(self) == NULL) {
        measure_heading(app, flow);
        flow_note(app, flow, _("There is not enough memory for the table."), 14);
        return;
    }
    if (self->view != VIEW_RESULTS) {
        view_run(self, flow);
        return;
    }
    measure_heading(app, flow);
    draw_rect room = flow->area.rect;
    const bool fixed = room.height >= LEAST_FOR_FIXED_BAR;
    const bool has_both = room.height >= ROOM_FOR_BOTH + PANEL_ROW;
    if (fixed) {
        ui_scroll_leave(&app->ui, &flow->area);
        run_bar(self, rect_cut_bottom(&room, UI_TOUCH), has_both);
        rect_cut_bottom(&room, UI_GAP);
        flow->area.rect = room;
        panel_resume(app, flow);
    } else {
        run_bar(self, flow_row(flow), false);
    }
    run_body(self, flow, has_both);
}
