/* A table of balls, in which exact values are typed. Only the rows in sight are laid out. */
#include "tools.h"

#include "buttons.h"

#include <stdio.h>

#define NAME_SHARE 0.22 /* of a row's width */
#define HEADINGS 24.0   /* points */

enum {
    COLUMNS = 3
};

static const struct {
    const char *id;
    const char *label;
    thing_property columns[COLUMNS];
} sets[] = {
    {"table.velocity", N_("Velocity"), {BALL_MASS, BALL_VELOCITY_X, BALL_VELOCITY_Y}},
    {"table.speed", N_("Speed"), {BALL_MASS, BALL_SPEED, BALL_DIRECTION}},
    {"table.place", N_("Place"), {BALL_X, BALL_Y, BALL_RADIUS}},
};

/* Column 0 holds the name. */
static draw_rect cell_of(draw_rect row, size_t column)
{
    draw_rect name = rect_cut_left(&row, NAME_SHARE * row.width + UI_GAP);
    rect_cut_right(&name, UI_GAP);
    return column == 0 ? name : rect_column(row, column - 1, COLUMNS, UI_GAP);
}

static figures cell_id(const tools_state *self, size_t ball, size_t column)
{
    figures name;
    snprintf(name.text, sizeof name.text, "table.%u.%.24s", (unsigned)(ball + 1),
             column == 0 ? "name" : properties[sets[self->table_columns].columns[column - 1]].key);
    return name;
}

static bool has_cell(const tools_state *self, size_t ball, size_t column)
{
    const thing_property property = column > 0 ? sets[self->table_columns].columns[column - 1] : BALL_X;
    return !carom_world_ball(app_world(self->app), ball).fixed || property == BALL_X || property == BALL_Y ||
           property == BALL_RADIUS;
}

/* The arrow keys go from cell to cell, past the rows that are out of sight. */
static void follow_arrows(tools_state *self, const ui_list *list, size_t ball, size_t column)
{
    app_core *app = self->app;
    const input_key key = ui_key(&app->ui);
    if (key < KEY_LEFT || key > KEY_END || !ui_has_focus(&app->ui, cell_id(self, ball, column).text)) {
        return;
    }
    column += (size_t)(key == KEY_RIGHT && column < COLUMNS) - (size_t)(key == KEY_LEFT && column > 0);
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
    const carom_name name = carom_scene_ball_name(app->sandbox.scene, ball);
    const draw_rect first = cell_of(row, 0);
    ui_describe(&app->ui, (ui_widget){FORMATTED("table.%zu", ball + 1), name.text, UI_ROW}, row);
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
            const figures field = cell_id(self, ball, column);
            value_field(self, cell_of(row, column), field.text, sets[self->table_columns].columns[column - 1],
                        ball);
            if (typing_is_on(app, field.text)) {
                choice_make(self, thing);
            }
        }
        if (column == 1 && !has_cell(self, ball, column)) {
            ui_line(&app->ui, cell_of(row, column), "fixed",
                    (text_style){14, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
        }
        follow_arrows(self, list, ball, column);
    }
}

void table_page(tools_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const size_t count = carom_world_ball_count(app_world(app));
    const text_style quiet = {13, app->ui.theme->quiet_text, ALIGN_CENTRE, false};
    measure_heading(app, flow);
    value_name_frame(app, flow);
    if (count == 0) {
        flow_text(app, flow, _("There are no balls yet. Choose Build, then Add, and tap in the box."),
                  (text_style){14, quiet.colour, ALIGN_LEFT, false});
        return;
    }
    const draw_rect tabs = flow_row(flow);
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        const button_def tab = {sets[i].id, _(sets[i].label), .role = UI_TAB, .on = self->table_columns == i,
                                .round = true};
        if (ui_button(&app->ui, rect_column(tabs, i, sizeof sets / sizeof *sets, UI_GAP), tab)) {
            self->table_columns = i;
        }
    }
    const draw_rect headings = flow_take(flow, HEADINGS);
    for (size_t column = 1; column <= COLUMNS; column++) {
        const thing_property property = sets[self->table_columns].columns[column - 1];
        ui_line(&app->ui, cell_of(headings, column),
                property == BALL_VELOCITY_X   ? "vx (m/s)"
                : property == BALL_VELOCITY_Y ? "vy (m/s)"
                                              : value_caption(property).text,
                quiet);
    }
    const draw_rect rows = flow_take(flow, fmax(flow_rest(flow).height, UI_TOUCH + 2));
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
}
