/* A table of balls, in which exact values are typed, and their momentum and energy are read. Only the rows in
 * sight are laid out. */
#include "tools.h"

#include "buttons.h"
#include "exercise.h"
#include "formatted.h"
#include "results.h"
#include "shown.h"

#include <stdio.h>

#define NAME_SHARE 0.22 /* of a row's width */
#define HEADINGS 24.0   /* points */
#define TOTALS 34.0

enum {
    COLUMNS = 3
};

enum {
    SET_VELOCITY,
    SET_SPEED,
    SET_PLACE,
    SET_MOMENTUM,
    SETS
};

/* The number that is typed in a column, from 1; or PROPERTIES if it is only read. */
static thing_property property_in(const tools_state *self, size_t column)
{
    const carom_settings *box = app_settings(self->app);
    const thing_property sets[SETS][COLUMNS] = {
        [SET_VELOCITY] = {BALL_MASS, BALL_VELOCITY_X, BALL_VELOCITY_Y},
        [SET_SPEED] = {BALL_MASS, BALL_SPEED, BALL_DIRECTION},
        [SET_PLACE] = {BALL_X, things_fall(box) ? BALL_HEIGHT : BALL_Y, BALL_RADIUS},
        [SET_MOMENTUM] = {box->track ? BALL_VELOCITY_X : PROPERTIES, PROPERTIES, PROPERTIES},
    };
    return sets[self->table_columns][column - 1];
}

/* What a ball has, or all of them. */
typedef struct {
    carom_vec2 momentum; /* kg m/s */
    double kinetic;      /* J, with that of spin */
} holding;

typedef struct {
    const char *key;
    const char *heading;
    double value;
} reading;

static reading reading_in(const tools_state *self, size_t column, holding held)
{
    return column == COLUMNS                ? (reading){"kinetic", _("KE (J)"), held.kinetic}
           : app_settings(self->app)->track ? (reading){"momentum-x", _("p (kg·m/s)"), held.momentum.x}
           : column == 1                    ? (reading){"momentum-x", _("px (kg·m/s)"), held.momentum.x}
                                            : (reading){"momentum-y", _("py (kg·m/s)"), held.momentum.y};
}

/* Column 0 holds the name. */
static draw_rect cell_of(draw_rect row, size_t column)
{
    draw_rect name = rect_cut_left(&row, NAME_SHARE * row.width + UI_GAP);
    rect_cut_right(&name, UI_GAP);
    return column == 0 ? name : rect_column(row, column - 1, COLUMNS, UI_GAP);
}

/* What rounding leaves of momenta that cancel is shown as 0: `mass` in kg sets the scale for that. */
static void show_readings(tools_state *self, draw_rect row, const char *id, holding held, double mass,
                          text_style style)
{
    style.align = ALIGN_RIGHT;
    for (size_t column = 1; column <= COLUMNS; column++) {
        if (property_in(self, column) == PROPERTIES) {
            const reading cell = reading_in(self, column, held);
            const double value =
                column == COLUMNS ? cell.value : without_noise(cell.value, sqrt(2 * mass * held.kinetic));
            ui_show(&self->app->ui, rect_inset(cell_of(row, column), 10, 0),
                    (ui_widget){FORMATTED("%s.%s", id, cell.key), cell.heading, UI_CELL,
                                app_hides(self->app, VEIL_AMOUNTS) ? "?" : results_figures(value).text},
                    style);
        }
    }
}

static formatted_number cell_id(const tools_state *self, size_t ball, size_t column)
{
    formatted_number name;
    text_format(name.text, sizeof name.text, "table.%u.%.24s", (unsigned)(ball + 1),
                column == 0 ? "name" : properties[property_in(self, column)].key);
    return name;
}

static bool has_cell(const tools_state *self, size_t ball, size_t column)
{
    const thing_property property = column > 0 ? property_in(self, column) : BALL_X;
    const bool of_place = column == 0 || self->table_columns == SET_PLACE;
    return property != PROPERTIES && (of_place || !carom_world_ball(app_world(self->app), ball).fixed);
}

/* The arrow keys go from cell to cell, past the rows that are out of sight. */
static void follow_arrows(tools_state *self, const ui_list *list, size_t ball, size_t column)
{
    app_core *app = self->app;
    const input_key key = ui_key(&app->ui);
    if (key < KEY_LEFT || key > KEY_END || !has_cell(self, ball, column) ||
        !ui_has_focus(&app->ui, cell_id(self, ball, column).text)) {
        return;
    }
    const input_key onward = app->list.flipped ? KEY_LEFT : KEY_RIGHT;
    const input_key back = app->list.flipped ? KEY_RIGHT : KEY_LEFT;
    column += (size_t)(key == onward && column < COLUMNS) - (size_t)(key == back && column > 0);
    ball += (size_t)(key == KEY_DOWN && ball + 1 < list->count) - (size_t)(key == KEY_UP && ball > 0);
    ball = key == KEY_HOME ? 0 : key == KEY_END ? list->count - 1 : ball;
    ui_set_focus(&app->ui, cell_id(self, ball, has_cell(self, ball, column) ? column : 0).text);
    ui_list_show(&self->table_scroll, ball, list->row_height, list->area.rect.height);
    choice_make(self, (scene_thing){THING_BALL, ball});
    ui_swallow(&app->ui);
}

static void run_row(tools_state *self, const ui_list *list, size_t ball)
{
    app_core *app = self->app;
    const scene_thing thing = {THING_BALL, ball};
    const draw_rect row = rect_inset(ui_list_row(list, ball), 0, 1);
    const carom_name name = shown_ball_name(app->sandbox.scene, ball);
    const draw_rect first = cell_of(row, 0);
    const char *id = FORMATTED("table.%zu", ball + 1);
    const carom_ball_def shown = app_ball(app, ball);
    ui_describe(&app->ui, (ui_widget){id, name.text, UI_ROW}, row);
    if (ui_button(&app->ui, first,
                  (button_def){cell_id(self, ball, 0).text, name.text, "",
                               .on = choice_is(self, THING_BALL, ball)})) {
        choice_make(self, thing);
        panel_turn_to(app, PAGE_THING);
    }
    const text_style style = {15, app->ui.theme->text, ALIGN_CENTRE, true};
    if (app->ui.event == NULL) {
        paragraph_draw(&app->list,
                       rect_inset(first, 4, (first.height - style.size * PARAGRAPH_LEADING) / 2 - 0.1),
                       name.text, style);
    }
    for (size_t column = 0; column <= COLUMNS; column++) {
        if (column > 0 && has_cell(self, ball, column)) {
            const formatted_number field = cell_id(self, ball, column);
            value_field(self, cell_of(row, column), field.text, property_in(self, column), ball);
            if (typing_is_on(app, field.text)) {
                choice_make(self, thing);
            }
        }
        if (column == 1 && shown.fixed && self->table_columns != SET_PLACE) {
            ui_line(&app->ui, cell_of(row, column), _("fixed"),
                    (text_style){14, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
        }
        follow_arrows(self, list, ball, column);
    }
    if (!shown.fixed) {
        const double rim_speed = shown.spin * shown.radius;
        const double twice =
            shown.mass * (vec2_dot(shown.velocity, shown.velocity) + shown.inertia * rim_speed * rim_speed);
        show_readings(self, row, id, (holding){vec2_scale(shown.velocity, shown.mass), twice / 2}, shown.mass,
                      style_plain(&app->ui, 17));
    }
}

static void show_totals(tools_state *self, draw_rect row)
{
    app_core *app = self->app;
    const carom_ledger ledger = playback_ledger(&app->playback, &app->sandbox);
    draw_box(&app->list, (draw_rect){row.x, row.y + 1, row.width, 1}, 0, app->ui.theme->quiet_text);
    ui_show(&app->ui, cell_of(row, 0), (ui_widget){"table.total", _("Total"), UI_ROW},
            (text_style){15, app->ui.theme->text, ALIGN_CENTRE, true});
    show_readings(self, row, "table.total", (holding){ledger.momentum.total, ledger.energy.kinetic},
                  app->instruments.centre.mass, style_bold(&app->ui, 17));
}

static void show_headings(tools_state *self, draw_rect row)
{
    for (size_t column = 1; column <= COLUMNS; column++) {
        const thing_property property = property_in(self, column);
        ui_line(&self->app->ui, rect_inset(cell_of(row, column), 2, 0),
                property == PROPERTIES        ? reading_in(self, column, (holding){0}).heading
                : property == BALL_VELOCITY_X ? "vx (m/s)"
                : property == BALL_VELOCITY_Y ? "vy (m/s)"
                                              : value_caption(property).text,
                (text_style){13, self->app->ui.theme->quiet_text, ALIGN_RIGHT, false});
    }
}

void table_page(tools_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const size_t count = carom_world_ball_count(app_world(app));
    measure_heading(app, flow);
    value_name_frame(app, flow);
    if (count == 0) {
        flow_note(app, flow, _("There are no balls yet. Choose Build, then Add, and tap in the box."), 14);
        return;
    }
    static const char *const ids[SETS] = {"table.velocity", "table.speed", "table.place", "table.momentum"};
    const char *const labels[SETS] = {C_("narrow", "Velocity"), _("Speed"), _("Place"), _("Momentum")};
    const draw_rect tabs = flow_row(flow);
    for (size_t i = 0; i < SETS; i++) {
        const button_def tab = {ids[i],        labels[i],      .role = UI_TAB, .on = self->table_columns == i,
                                .round = true, .text_size = 14};
        if (ui_button(&app->ui, ui_row_cell(&app->ui, tabs, labels, SETS, tab.text_size, i), tab)) {
            self->table_columns = i;
        }
    }
    show_headings(self, flow_take(flow, HEADINGS));
    /* The totals follow the last row, and stay in view below a list that scrolls. */
    const bool totals = self->table_columns == SET_MOMENTUM;
    const double room = fmax(flow_rest(flow).height - (totals ? TOTALS : 0), UI_TOUCH + 2);
    const draw_rect rows = flow_take(flow, totals ? fmin(room, (double)count * (UI_TOUCH + 2)) : room);
    const ui_list list =
        ui_list_begin(&app->ui, "table", _("Table of balls"), rows, &self->table_scroll, count, UI_TOUCH + 2);
    /* With a row beyond each end of the view, for Tab to go on to. */
    for (size_t ball = list.first - (list.first > 0); ball <= list.end && ball < count; ball++) {
        run_row(self, &list, ball);
    }
    const size_t tapped = ui_list_end(&app->ui, &list);
    if (tapped != UI_NO_ROW) {
        choice_make(self, (scene_thing){THING_BALL, tapped});
    }
    if (totals) {
        show_totals(self, flow_take(flow, TOTALS));
    }
}
