/* What the tools draw in the viewport: handles, and what is being sketched. */
#include "kind_tools.h"
#include "unknowns.h"

#include <carom/collide.h>

#define CROSS 10.0 /* points */

static void draw_end(app_core *app, carom_vec2 at, size_t ball)
{
    const double radius = ball != VIEW_NO_BALL ? app_ball(app, ball).radius * app->view.camera.scale + 6 : 6;
    draw_ring(&app->list, camera_point(&app->view.camera, at), radius, 2, app->ui.theme->accent);
}

static void draw_sketch(tools_state *self, const tool_gesture *sketch)
{
    app_core *app = self->app;
    carom_arc_def arc;
    if (sketch->tool == TOOL_ARC && sketched_arc(self, sketch, &arc)) {
        view_draw_arc(&app->view, &arc, 3, app->ui.theme->accent);
        return;
    }
    carom_vec2 ends[] = {sketch->from, sketch->to};
    const int most_balls = tool_that_makes(sketch->tool)->balls;
    size_t balls[] = {VIEW_NO_BALL, VIEW_NO_BALL};
    for (size_t i = 0; i < 2; i++) {
        balls[i] = most_balls > (balls[0] != VIEW_NO_BALL) ? gesture_ball_at(app, ends[i]) : VIEW_NO_BALL;
        ends[i] = balls[i] != VIEW_NO_BALL ? app_ball(app, balls[i]).position : snap_place(self, ends[i], 0);
        draw_end(app, ends[i], balls[i]);
    }
    const carom_vec2 tip = camera_point(&app->view.camera, ends[1]);
    draw_line(&app->list, camera_point(&app->view.camera, ends[0]), tip, most_balls == 0 ? 3 : 2,
              app->ui.theme->accent);
    carom_vec2 span = vec2_sub(ends[1], ends[0]);
    if (sketch->tool == TOOL_ROD) { /* Its angle is from hanging straight down. */
        span = vec2_scale(vec2_left(span), balls[0] != VIEW_NO_BALL ? -1 : 1);
    }
    if (sketch->tool == TOOL_PUSH && balls[0] != VIEW_NO_BALL) {
        const carom_vec2 force = sketched_force(self, sketch, balls[0]);
        view_draw_caption(&app->view, tip, vec2_length(force), "N", carom_degrees(force));
    } else if (most_balls < 2 && sketch->dragged) {
        view_draw_caption(&app->view, tip, vec2_length(span), "m", carom_degrees(span));
    }
}

static void draw_aim(app_core *app, size_t ball)
{
    if (ball < carom_world_ball_count(app_world(app)) &&
        !view_hides_quantity(&app->view, (scene_thing){THING_BALL, ball}, QUANTITY_SPEED)) {
        const carom_vec2 velocity = app_ball(app, ball).velocity;
        view_draw_caption(&app->view, camera_point(&app->view.camera, gesture_arrow_tip(app, ball)),
                          vec2_length(velocity), "m/s", carom_degrees(velocity));
    }
}

static void draw_tips(app_core *app)
{
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        if (gesture_has_tip(app, i)) {
            const carom_vec2 tip = camera_point(&app->view.camera, gesture_arrow_tip(app, i));
            draw_disc(&app->list, tip, 13, colour_fade(app->ui.theme->accent, 0.2));
            draw_ring(&app->list, tip, 13, 1.5, app->ui.theme->accent);
        }
    }
}

static void draw_cursor(tools_state *self)
{
    app_core *app = self->app;
    const carom_vec2 at = camera_point(&app->view.camera, self->by_key.to);
    for (int layer = 0; layer < 2; layer++) {
        const draw_colour colour = layer == 0 ? app->ui.theme->well : app->ui.theme->warning;
        const double stroke = layer == 0 ? 5 : 2;
        draw_line(&app->list, vec2(at.x - CROSS, at.y), vec2(at.x + CROSS, at.y), stroke, colour);
        draw_line(&app->list, vec2(at.x, at.y - CROSS), vec2(at.x, at.y + CROSS), stroke, colour);
    }
}

void marks_draw_over(tools_state *self)
{
    app_core *app = self->app;
    const tool_kind tool = tool_in_use(self);
    const bool by_key = app->ui.focus_shown && ui_has_focus(&app->ui, APP_VIEWPORT);
    const scene_thing thing = choice_of(self);
    draw_clip(&app->list, rect_inset(app->layout.viewport, -8, -8));
    if (thing.kind == THING_BALL && app->view.chosen == VIEW_NO_BALL) {
        const carom_ball_def peg = app_ball(app, thing.index);
        draw_ring(&app->list, camera_point(&app->view.camera, peg.position),
                  peg.radius * app->view.camera.scale + 6, 2, app->ui.theme->text);
    }
    if (tool == TOOL_AIM && app->playback.paused) {
        draw_tips(app);
    }
    for (const tool_gesture *gesture = self->gestures; gesture < self->gestures + UI_POINTERS; gesture++) {
        if (gesture->kind == GESTURE_SKETCH) {
            draw_sketch(self, gesture);
        } else if (gesture->kind == GESTURE_AIM && gesture->dragged) {
            draw_aim(app, gesture->ball);
        }
    }
    if (self->by_key.kind == GESTURE_SKETCH) {
        draw_sketch(self, &self->by_key);
    }
    if (by_key && tool_has_cursor(tool)) {
        draw_cursor(self);
    } else if (by_key && tool == TOOL_AIM) {
        draw_aim(app, app->view.chosen);
    }
    draw_unclip(&app->list);
}
