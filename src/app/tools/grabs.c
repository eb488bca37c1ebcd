/* Finding the thing under a pointer, and letting go of what is held. */
#include "kind_tools.h"

#define SHORTEST_WALL 8.0 /* points */

bool hand_holds(const tools_state *self, grab_kind kind, size_t index)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        if (self->grabs[i].kind == kind && self->grabs[i].index == index) {
            return true;
        }
    }
    return false;
}

static void consider(const tools_state *self, handle *best, handle next, scene_thing thing)
{
    if (next.gap < best->gap && !hand_holds(self, next.grab.kind, thing.index)) {
        *best = next;
        best->grab.of = thing.kind;
        best->grab.index = thing.index;
    }
}

/* m from a place to a cart, whose corners and weights reach beyond its disc. */
static double gap_to_vehicle(const viewport *view, size_t index, carom_vec2 at)
{
    if (!view_settings(view)->track) {
        return INFINITY;
    }
    const ball_figure figure = view_figure(view, index);
    const draw_rect outline = figure_outline(&figure);
    const carom_vec2 point = camera_point(&view->camera, at);
    const double beyond = fmax(fabs(point.x - figure.centre.x) - figure.radius,
                               fmax(outline.y - point.y, point.y - rect_bottom(outline)));
    return figure_stands(&figure) ? beyond / view->camera.scale : INFINITY;
}

hand_grab hand_pick(const tools_state *self, carom_vec2 at, double points)
{
    const app_core *app = self->app;
    const carom_world *world = app_world(app);
    const double reach = points / app->view.camera.scale;
    handle best = {.gap = reach};
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = app_ball(app, i);
        const carom_vec2 offset = view_span(&app->view, at, ball.position);
        consider(self, &best,
                 handle_at(ball.fixed ? GRAB_PEG : GRAB_BALL, offset,
                           fmin(vec2_length(offset) - ball.radius, gap_to_vehicle(&app->view, i, at))),
                 (scene_thing){THING_BALL, i});
    }
    /* Of two that are as near, the one that acts on a ball wins over an obstacle. */
    for (thing_kind kind = THING_KINDS; kind-- > FIRST_LISTED_KIND;) {
        for (size_t i = 0; i < thing_count(world, kind); i++) {
            handle handles[MOST_HANDLES];
            const size_t count = tool_for_kind(kind)->find_handles(app, i, at, reach, handles);
            for (size_t k = 0; k < count; k++) {
                consider(self, &best, handles[k], (scene_thing){kind, i});
            }
        }
    }
    return best.grab;
}

/* The nearest place in the box from which `span` also ends in the box. */
carom_vec2 hand_keep_in_box(const app_core *app, carom_vec2 at, carom_vec2 span)
{
    const carom_settings *box = app_settings(app);
    return vec2(clamp(at.x, fmax(0, -span.x), box->width - fmax(0, span.x)),
                clamp(at.y, fmax(0, -span.y), box->height - fmax(0, span.y)));
}

void hand_drag_wall(app_core *app, const hand_grab *grab, carom_vec2 to)
{
    carom_wall_def wall = carom_world_wall(app_world(app), grab->index);
    const carom_vec2 span = vec2_sub(wall.to, wall.from);
    if (grab->kind == GRAB_WALL) {
        wall.from = hand_keep_in_box(app, to, span);
        wall.to = vec2_add(wall.from, span);
    } else {
        *(grab->kind == GRAB_WALL_START ? &wall.from : &wall.to) = hand_keep_in_box(app, to, vec2(0, 0));
    }
    if (grab->kind == GRAB_WALL ||
        vec2_length(vec2_sub(wall.to, wall.from)) * app->view.camera.scale >= SHORTEST_WALL) {
        app_do(app, (sandbox_command){COMMAND_MOVE_WALL, .index = grab->index, .vector = wall.from,
                                      .end = wall.to});
    }
}

void hand_move_point(app_core *app, const hand_grab *grab, carom_vec2 to)
{
    const scene_thing thing = {grab->of, grab->index};
    for (thing_property axis = grab->x; axis <= grab->x + 1; axis++) {
        const double value = axis == grab->x ? to.x : to.y;
        if (value != property_read(app_world(app), axis, thing.index)) {
            playback_pause(&app->playback, true);
            app_do(app, (sandbox_command){COMMAND_EDIT,
                                          .edit = {EDIT_NUMBER, thing, .property = axis, .value = value}});
        }
    }
}

void hand_drop(tools_state *self, hand_grab *grab)
{
    if (grab->kind == GRAB_BALL && grab->pulled) {
        const command_kind kind = self->app->playback.paused ? COMMAND_LET_GO : COMMAND_THROW;
        app_do(self->app, (sandbox_command){kind, .index = grab->index});
        placing_keep_places(self, grab->index);
    }
    grab->kind = GRAB_NOTHING;
}

void hand_drop_all(tools_state *self)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        hand_drop(self, &self->grabs[i]);
        self->gestures[i].kind = GESTURE_NONE;
    }
    self->by_key.kind = GESTURE_NONE;
    self->piston.grip.pulling = false;
}
