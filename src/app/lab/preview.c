/* A file that gives no runs, as it stands: a plot of a recording, to see why or read off the times to fit, or
 * else the first numbers of the columns that are not understood. */
#include "flip.h"
#include "plot_digest.h"
#include "sections.h"

#include <string.h>

/* Points. */
#define LEAST_HEIGHT 170.0
#define MOST_HEIGHT 360.0
#define HINT_HEIGHT 36.0
#define LEAST_CELL 80.0
#define WIDEST_CELL 128.0
#define CELL_HEIGHT 22.0

enum {
    MOST_LINES = 4,
    MOST_SAMPLES = 400,
    FIRST_ROWS = 4
};

/* ---- The first numbers ---- */

/* A column with no role has no unit either, so its values are as they were written. */
static bool is_unexplained(carom_lab_column column)
{
    return column.role == CAROM_LAB_UNUSED && !isnan(column.first);
}

static void draw_column(app_core *app, draw_rect rect, const carom_lab_sheet *sheet, size_t column)
{
    const char *heading = carom_lab_sheet_column(sheet, column).heading;
    heading = *heading != '\0' ? heading : FORMATTED(_("Column %zu"), column + 1);
    paragraph_draw(&app->list, rect_cut_top(&rect, CELL_HEIGHT), heading,
                   (text_style){13, app->ui.theme->quiet_text, ALIGN_LEFT, true});
    for (size_t row = 0; row < FIRST_ROWS && row < carom_lab_sheet_row_count(sheet); row++) {
        const double value = carom_lab_sheet_value(sheet, column, row);
        ui_show_wrapped(&app->ui, rect_cut_top(&rect, CELL_HEIGHT),
                        (ui_widget){NULL, heading, UI_CELL, isnan(value) ? "" : format_short(value).text},
                        style_plain(&app->ui, 14));
    }
}

static void draw_first_numbers(app_core *app, panel_flow *flow, const carom_lab_sheet *sheet)
{
    size_t count = 0;
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        count += is_unexplained(carom_lab_sheet_column(sheet, c));
    }
    if (count == 0) {
        return;
    }
    const size_t shown = (size_t)clamp((flow_rest(flow).width - 2 * LAB_GAP) / LEAST_CELL, 1, (double)count);
    const char *title = FORMATTED(
        shown < count ? _("How %zu of the %zu columns start") : _("How the numbers start"), shown, count);
    lab_title(app, flow, title);
    draw_rect table = flow_take(
        flow, (1 + fmin(FIRST_ROWS, (double)carom_lab_sheet_row_count(sheet))) * CELL_HEIGHT + 2 * LAB_GAP);
    table.width = fmin(table.width, (double)shown * WIDEST_CELL + 2 * LAB_GAP);
    draw_box(&app->list, table, UI_CORNER, app->ui.theme->well);
    table = rect_inset(table, LAB_GAP, LAB_GAP);
    for (size_t c = 0, slot = 0; slot < shown; c++) {
        if (is_unexplained(carom_lab_sheet_column(sheet, c))) {
            draw_column(app, rect_inset(rect_column(table, slot++, shown, 0), UI_GAP, 0), sheet, c);
        }
    }
}

/* ---- The plot ---- */

typedef struct {
    carom_vec2 points[MOST_LINES][MOST_SAMPLES];
    plot_series series[MOST_LINES];
    plot_key keys[MOST_LINES];
    size_t count;
    bool in_pixels;
} preview;

/* Takes the columns with roles from `first` to `last`, each against the time column before it. */
static void gather(preview *lines, const carom_lab_sheet *sheet, carom_lab_role first, carom_lab_role last)
{
    const size_t columns = carom_lab_sheet_column_count(sheet);
    const size_t rows = carom_lab_sheet_row_count(sheet);
    size_t clock = 0;
    while (clock < columns && carom_lab_sheet_column(sheet, clock).role != CAROM_LAB_TIME) {
        clock++;
    }
    for (size_t c = 0; c < columns && clock < columns && lines->count < MOST_LINES; c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        clock = column.role == CAROM_LAB_TIME || column.role == CAROM_LAB_TIME2 ? c : clock;
        if (column.role < first || column.role > last || !column.used) {
            continue;
        }
        lines->in_pixels = strncmp(column.unit, "px", 2) == 0;
        carom_vec2 *points = lines->points[lines->count];
        size_t count = 0;
        for (size_t row = 0; row < rows; row += 1 + rows / MOST_SAMPLES) {
            points[count++] =
                (carom_vec2){carom_lab_sheet_value(sheet, clock, row), carom_lab_sheet_value(sheet, c, row)};
        }
        lines->series[lines->count] = (plot_series){&points->x, &points->y, count, sizeof *points};
        lines->keys[lines->count++] = (plot_key){
            *column.heading != '\0' ? column.heading : carom_lab_role_meaning(column.role), 0, PLOT_DOTS};
    }
}

static void draw_plot(app_core *app, panel_flow *flow, const carom_lab_sheet *sheet, double bottom)
{
    preview lines = {0};
    gather(&lines, sheet, CAROM_LAB_X1, CAROM_LAB_Z2);
    const bool velocities = lines.count == 0;
    if (velocities) {
        gather(&lines, sheet, CAROM_LAB_VX1, CAROM_LAB_VZ2);
    }
    if (lines.count == 0) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const draw_colour colours[MOST_LINES] = {theme->kinds[0], theme->kinds[1], theme->kinetic, theme->text};
    const char *const units[2][2] = {{"m", "px"}, {"m/s", "px/s"}};
    plot_def def = {
        .x = {_("Time"), "s", PLOT_NO_RANGE},
        .y = {velocities ? _("Velocity") : _("Position"), units[velocities][lines.in_pixels], PLOT_NO_RANGE},
        .keys = lines.keys,
        .key_count = lines.count};
    for (size_t i = 0; i < lines.count; i++) {
        lines.keys[i].colour = colours[i];
        def.x.range = plot_range_with_x(def.x.range, lines.series[i]);
        def.y.range = plot_range_with_y(def.y.range, lines.series[i]);
    }
    lab_title(app, flow, _("What this file holds"));
    const double height = clamp(bottom - flow_rest(flow).y - HINT_HEIGHT, LEAST_HEIGHT, MOST_HEIGHT);
    const draw_rect chart = flow_take(flow, height);
    const draw_flip flip = draw_flip_begin(&app->list, chart, false);
    const plot_view view = plot_begin(&app->list, theme, chart, &def);
    for (size_t i = 0; i < lines.count; i++) {
        plot_points(&view, lines.series[i], NULL, 3, colours[i]);
    }
    plot_end(&view);
    draw_flip_end(&app->list, flip);
    ui_describe_plot(&app->ui, "lab.preview", _("What this file holds"), NULL, chart);
    flow_take(flow, LAB_GAP);
    lab_paragraph(app, flow,
                  velocities
                      ? _("An impact is a step in velocity, with some steady motion on each side of it.")
                      : _("An impact is a corner in position, with some smooth motion on each side of it."),
                  theme->quiet_text);
}

void lab_preview(lab_state *self, panel_flow *flow, double bottom)
{
    const lab_file *file = lab_main_file(self, self->file);
    const carom_lab_sheet *sheet = lab_sheet_in_use(file);
    if (sheet == NULL || file->join_is_unclear) {
        return;
    }
    if (carom_lab_sheet_need(sheet) == CAROM_LAB_NEEDS_COLUMNS) {
        draw_first_numbers(self->app, flow, sheet);
    } else {
        draw_plot(self->app, flow, sheet, bottom);
    }
}
