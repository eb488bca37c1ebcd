/* Building by keyboard alone. */
#include "formatted_number.h"
#include "tools.h"

#define LONG_STRIDE 5.0 /* places, with Shift */

/* One place further, and on the grid in that direction. */
static carom_vec2 step_from(carom_vec2 at, carom_vec2 way, double pitch)
{
    return vec2(way.x != 0 ? number_round_to(at.x + way.x * pitch, pitch) : at.x,
                way.y != 0 ? number_round_to(at.y + way.y * pitch, pitch) : at.y);
}

static carom_vec2 step_in_box(const app_core *app, carom_vec2 at, carom_vec2 way)
{
    const carom_settings *box = app_settings(app);
    at = step_from(at, way, snap_pitch(app));
    return vec2(clamp(at.x, 0, box->width), clamp(at.y, 0, box->height));
}

static void press_at_cursor(tools_state *self, tool_kind tool)
{
    tool_gesture *sketch = &self->by_key;
    if (tool == TOOL_BALL || tool == TOOL_PEG) {
        gesture_add(self, tool, sketch->to);
    } else if (sketch->kind == GESTURE_NONE) {
        *sketch = (tool_gesture){GESTURE_SKETCH, tool, .from = sketch->to, .to = sketch->to, .dragged = true};
        return;
    } else {
        gesture_finish(self, sketch);
        sketch->kind = GESTURE_NONE;
    }
    choice_show(self);
}

static void nudge_bat(app_core *app, carom_part bat, carom_vec2 way)
{
    const carom_vec2 to = step_from(carom_world_drag_place(app_world(app), bat), way, snap_pitch(app));
    const carom_wall_def wall =
        bat.kind == CAROM_PART_WALL ? carom_world_wall(app_world(app), bat.index) : (carom_wall_def){0};
    bat_nudge(app, bat,
              bat.kind == CAROM_PART_ARC ? to : hand_keep_in_box(app, to, vec2_sub(wall.to, wall.from)));
}

/* With Shift, only a wall's end moves. No bat does that, so it pauses the scene. */
static void nudge_fixture(app_core *app, scene_thing thing, carom_vec2 way, bool shift)
{
    if (shift && thing.kind == THING_WALL) {
        tools_pause(app);
    }
    const carom_world *world = app_world(app);
    carom_part bat;
    if (bat_of_thing(app, thing, &bat)) {
        nudge_bat(app, bat, way);
    } else if (thing.kind == THING_BALL) {
        const carom_vec2 to = step_in_box(app, carom_world_ball(world, thing.index).position, way);
        app_do(app, (sandbox_command){COMMAND_MOVE_PEG, .index = thing.index, .vector = to});
    } else if (thing.kind == THING_ROD) {
        const carom_vec2 to = step_in_box(app, carom_world_rod(world, thing.index).pivot, way);
        app_do(app, (sandbox_command){COMMAND_MOVE_PIVOT, .index = thing.index, .vector = to});
    } else if (thing.kind == THING_WALL) {
        const carom_wall_def wall = carom_world_wall(world, thing.index);
        const hand_grab grab = {shift ? GRAB_WALL_END : GRAB_WALL, .index = thing.index};
        hand_drag_wall(app, &grab, step_in_box(app, shift ? wall.to : wall.from, way));
    } else if (thing.kind == THING_ARC) {
        const hand_grab grab = {GRAB_POINT, thing.index, .of = THING_ARC, .x = ARC_CENTRE_X};
        hand_move_point(app, &grab,
                        step_from(carom_world_arc(world, thing.index).centre, way, snap_pitch(app)));
    }
}

static bool follow_arrow(tools_state *self, carom_vec2 way, bool shift)
{
    app_core *app = self->app;
    const tool_kind tool = tool_in_use(self);
    const scene_thing thing = choice_of(self);
    if (tool_has_cursor(tool)) {
        self->by_key.to = step_in_box(app, self->by_key.to, vec2_scale(way, shift ? LONG_STRIDE : 1));
    } else if (thing.kind == THING_SCENE) {
        choice_step(self, false);
    } else if (app->view.chosen == VIEW_NO_BALL) {
        nudge_fixture(app, thing, way, shift);
    } else if (tool == TOOL_AIM) {
        const carom_ball_def ball = carom_world_ball(app_world(app), thing.index);
        tools_edit(app,
                   shift ? (sandbox_edit){EDIT_PLACE, thing, .vector = step_in_box(app, ball.position, way)}
                         : (sandbox_edit){EDIT_AIM, thing,
                                          .vector = step_from(ball.velocity, way, snap_speed_pitch(app))});
    } else {
        return false;
    }
    return true;
}

bool keys_follow(tools_state *self, input_key key, bool shift)
{
    const tool_kind tool = tool_in_use(self);
    if (key >= KEY_LEFT && key <= KEY_DOWN) {
        return follow_arrow(self, key_way(key), shift);
    }
    if (key == KEY_ENTER && tool_has_cursor(tool)) {
        press_at_cursor(self, tool);
    } else if (key == KEY_ENTER) {
        choice_step(self, shift);
    } else if (key == KEY_ESCAPE && self->by_key.kind != GESTURE_NONE) {
        self->by_key.kind = GESTURE_NONE;
        ui_swallow(&self->app->ui);
    } else if (key == KEY_ESCAPE && self->app->page != PAGE_NUMBER) {
        choice_make(self, (scene_thing){0});
        self->tool = TOOL_MOVE;
    }
    return true;
}

void tools_shortcuts(tools_state *self)
{
    app_core *app = self->app;
    static const char letters[TOOLS] = {
        [TOOL_MOVE] = 'm', [TOOL_AIM] = 'a', [TOOL_BALL] = 'b', [TOOL_WALL] = 'w', [TOOL_ERASE] = 'x'};
    const tool_kind now = self->tool;
    const input_key key = ui_key(&app->ui);
    const bool chosen = choice_of(self).kind != THING_SCENE;
    zoom_shortcuts(app);
    if (app->presenting || app->page == PAGE_NUMBER) {
        return;
    }
    for (tool_kind tool = 0; tool < TOOLS; tool++) {
        if (letters[tool] != '\0' && ui_was_typed(&app->ui, letters[tool])) {
            /* B again goes on to the next thing that Add makes. */
            tool_choose(self, tool == TOOL_BALL && tool_adds(now) && tool_adds(now + 1) ? now + 1 : tool);
            app->ui.focus_shown = true;
        }
    }
    self->snap ^= ui_was_typed(&app->ui, 'g');
    if (ui_was_typed(&app->ui, 'c')) {
        panel_turn_to(app, PAGE_SCENE);
    } else if (ui_was_typed(&app->ui, 'v')) {
        app->page = app->page == PAGE_THING ? PAGE_NONE : app->page; /* so that it gets the focus */
        panel_turn_to(app, chosen ? PAGE_THING : PAGE_TABLE);
        app->ui.focus_shown = true;
    } else if (chosen &&
               (key == KEY_DELETE || (key == KEY_BACKSPACE && ui_has_focus(&app->ui, APP_VIEWPORT)))) {
        tools_erase(self, choice_of(self));
    }
}
