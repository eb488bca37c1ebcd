/* The page of the chosen thing's exact values, under the choice of what Add makes. */
#include "tools.h"

#include "buttons.h"
#include "figure.h"
#include "kind_tools.h"
#include "words.h"

enum {
    KINDS_A_ROW = 4
};

static void run_kinds(tools_state *self, panel_flow *flow)
{
    draw_rect row = {0};
    for (tool_kind tool = TOOL_BALL; tool_adds(tool); tool++) {
        const kind_tool *made = tool_that_makes(tool);
        const size_t column = (tool - TOOL_BALL) % KINDS_A_ROW;
        row = column == 0 ? flow_row(flow) : row;
        const char *body = app_settings(self->app)->track ? _("Cart") : _("Ball");
        const button_def button = tool == TOOL_BALL  ? (button_def){"add.ball", .label = body}
                                  : tool == TOOL_PEG ? (button_def){"add.peg", .label = _("Peg")}
                                                     : (button_def){made->id, .label = _(made->label)};
        if (tool_button(self->app, rect_column(row, column, KINDS_A_ROW, UI_GAP), button.id, button.label,
                        (int)tool, self->tool == tool)) {
            tool_choose(self, tool);
        }
    }
}

static void run_words(tools_state *self, panel_flow *flow, scene_thing thing)
{
    const draw_rect row = flow_take(flow, VALUE_ROW);
    const size_t count = thing.kind == THING_BALL ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        const bool name = i + 1 < count;
        draw_rect cell = rect_column(row, i, count, 2 * UI_GAP);
        const char *label = name ? _("Name") : _("Material");
        value_label(self->app, &cell, label);
        words_field(self->app, cell, name ? "value.name" : "value.material", label, _("none"),
                    (sandbox_edit){EDIT_WORDS, thing, .words = name ? WORDS_NAME : WORDS_MATERIAL},
                    thing_title(self->app, thing).message);
    }
    pairs_run(self, flow, thing);
}

static bool runs_on_track(const app_core *app, const carom_ball_def *ball)
{
    return app_settings(app)->track && look_is_vehicle(view_look(&app->view, ball));
}

/* What a textbook problem gives comes first. */
static void run_ball(tools_state *self, panel_flow *flow, size_t index)
{
    const carom_ball_def ball = carom_world_ball(app_world(self->app), index);
    if (ball.fixed) {
        value_row(self, flow, BALL_X, BALL_Y, index);
        value_row(self, flow, BALL_RADIUS, PROPERTIES, index);
        flow_turn(flow);
        return;
    }
    const carom_settings *box = app_settings(self->app);
    if (box->track) {
        value_row(self, flow, BALL_MASS, BALL_VELOCITY_X, index);
        value_row(self, flow, BALL_X, runs_on_track(self->app, &ball) ? PROPERTIES : BALL_RADIUS, index);
        flow_turn(flow);
    } else {
        const bool falls = things_fall(box);
        value_row(self, flow, BALL_MASS, PROPERTIES, index);
        value_row(self, flow, BALL_VELOCITY_X, BALL_VELOCITY_Y, index);
        value_row(self, flow, falls ? BALL_HEIGHT : BALL_RADIUS, falls ? BALL_RADIUS : PROPERTIES, index);
        flow_turn(flow);
        value_row(self, flow, BALL_SPEED, BALL_DIRECTION, index);
        value_row(self, flow, BALL_X, BALL_Y, index);
    }
}

/* Seldom wanted, so it comes after the name and the buttons. */
static void run_spin(tools_state *self, panel_flow *flow, size_t index)
{
    const carom_ball_def ball = carom_world_ball(app_world(self->app), index);
    if (!ball.fixed && (!runs_on_track(self->app, &ball) || ball.spin != 0)) {
        value_row(self, flow, BALL_SPIN, BALL_INERTIA, index);
    }
}

static void run_values(tools_state *self, panel_flow *flow, scene_thing thing)
{
    app_core *app = self->app;
    if (thing.kind == THING_BALL) {
        run_ball(self, flow, thing.index);
        run_words(self, flow, thing);
        return;
    }
    const kind_page page = tool_for_kind(thing.kind)->page(app, thing.index);
    for (size_t row = 0; row < page.row_count; row++) {
        value_row(self, flow, page.rows[row][0], page.rows[row][1], thing.index);
    }
    flow_turn(flow);
    if (thing_is_obstacle(thing.kind)) {
        run_words(self, flow, thing);
    }
    for (size_t i = 0; i < 2 && *page.remarks[i].message != '\0'; i++) {
        value_remark(app, flow, page.remarks[i].message);
    }
}

void thing_page(tools_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const scene_thing thing = choice_of(self);
    const tool_kind tool = tool_in_use(self);
    panel_heading(app, flow, thing.kind != THING_SCENE ? thing_title(app, thing).message : _("Add"));
    if (tool_adds(tool)) {
        run_kinds(self, flow);
    }
    if (thing.kind == THING_SCENE) {
        value_remark(app, flow, tool_adds(tool) ? tools_hint(self) : "");
        value_remark(app, flow, _("Its exact values can then be typed here."));
        return;
    }
    value_name_frame(app, flow);
    run_values(self, flow, thing);
    flow_take(flow, 2 * UI_GAP);
    const draw_rect row = flow_row(flow);
    if (ui_button(&app->ui, rect_column(row, 0, 2, 2 * UI_GAP), (button_def){"thing.delete", _("Delete")})) {
        tools_erase(self, thing);
        app->ui.focus = APP_VIEWPORT;
    }
    if (ui_button(&app->ui, rect_column(row, 1, 2, 2 * UI_GAP),
                  (button_def){"page.table", _("Table"), .beside = ICON_ONWARD})) {
        panel_turn_to(app, PAGE_TABLE);
    }
    if (thing.kind == THING_BALL && thing.index == app->view.chosen) {
        run_spin(self, flow, thing.index);
        look_picker_run(self, flow, thing.index);
    }
    if (app->sandbox.steps > 0) {
        value_remark(app, flow, _("What you type counts now, and at the start too when you press Restart."));
    }
}
