/* What the tools draw on the stage: the places to snap to, handles, and what is being sketched. */
#include "tools.h"

#include <carom/collide.h>

#include <stdio.h>

#define CROSS 10.0 /* points */

void marks_draw_under(app_state *app)
{
    if (!app->tools.snap || !app->playback.paused || app->presenting || app->layout.is_picture ||
        centre_frame_is_shown(app)) {
        return;
    }
    const carom_settings *box = app_settings(app);
    const double pitch = snap_pitch(app);
    for (int row = 1; (row + 0.01) * pitch < box->height; row++) {
        for (int column = 1; (column + 0.01) * pitch < box->width; column++) {
            draw_crowd_dot(&app->list, view_point(&app->view, vec2(column * pitch, row * pitch)), 0.9,
                           app->ui.theme->rule);
        }
    }
}

/* On a plate above the point, where a finger does not hide it. */
void marks_caption(app_state *app, carom_vec2 point, double size, const char *unit, double degrees)
{
    const ui_theme *theme = app->ui.theme;
    const text_style style = {14, theme->text, ALIGN_CENTRE, true};
    char text[160];
    snprintf(text, sizeof text, size > 0 ? "%s %s at %s°" : "%s %s", figures_short(size).text, unit,
             figures_short(round(10 * degrees) / 10).text);
    const double half = draw_text_width(&app->list, text, style) / 2 + 8;
    const draw_rect stage = app->layout.stage;
    const double above = point.y - 44 >= stage.y + 12 ? point.y - 44 : point.y + 44;
    const carom_vec2 at = vec2(clamp(point.x, stage.x + half, rect_right(stage) - half),
                               clamp(above, stage.y + 12, rect_bottom(stage) - 12));
    draw_box(&app->list, (draw_rect){at.x - half, at.y - 12, 2 * half, 24}, 6, theme->button);
    draw_text(&app->list, at, text, style);
}

static void draw_end(app_state *app, carom_vec2 at, size_t ball)
{
    const double radius = ball != APP_NO_BALL ? app_ball(app, ball).radius * app->view.scale + 6 : 6;
    draw_ring(&app->list, view_point(&app->view, at), radius, 2, app->ui.theme->accent);
}

static void draw_sketch(app_state *app, const tool_gesture *sketch)
{
    carom_vec2 ends[] = {sketch->from, sketch->to};
    size_t balls[] = {APP_NO_BALL, APP_NO_BALL};
    for (size_t i = 0; i < 2; i++) {
        const bool pivot = sketch->tool == TOOL_ROD && balls[0] != APP_NO_BALL;
        balls[i] = sketch->tool == TOOL_WALL || pivot ? APP_NO_BALL : gesture_ball_at(app, ends[i]);
        ends[i] = balls[i] != APP_NO_BALL ? app_ball(app, balls[i]).position : snap_place(app, ends[i], 0);
        draw_end(app, ends[i], balls[i]);
    }
    const carom_vec2 tip = view_point(&app->view, ends[1]);
    draw_line(&app->list, view_point(&app->view, ends[0]), tip, sketch->tool == TOOL_WALL ? 3 : 2,
              app->ui.theme->accent);
    carom_vec2 span = vec2_sub(ends[1], ends[0]);
    if (sketch->tool == TOOL_ROD) { /* Its angle is from hanging straight down. */
        span = vec2_scale(vec2_left(span), balls[0] != APP_NO_BALL ? -1 : 1);
    }
    if (sketch->tool != TOOL_BURST && sketch->dragged) {
        marks_caption(app, tip, vec2_length(span), "m", carom_degrees(span));
    }
}

static void draw_aim(app_state *app, size_t ball)
{
    if (ball < carom_world_ball_count(app_world(app))) {
        const carom_vec2 velocity = app_ball(app, ball).velocity;
        marks_caption(app, view_point(&app->view, gesture_arrow_tip(app, ball)), vec2_length(velocity), "m/s",
                      carom_degrees(velocity));
    }
}

static void draw_tips(app_state *app)
{
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        if (gesture_has_tip(app, i)) {
            const carom_vec2 tip = view_point(&app->view, gesture_arrow_tip(app, i));
            draw_disc(&app->list, tip, 13, colour_fade(app->ui.theme->accent, 0.2));
            draw_ring(&app->list, tip, 13, 1.5, app->ui.theme->accent);
        }
    }
}

static void draw_cursor(app_state *app)
{
    const carom_vec2 at = view_point(&app->view, app->tools.by_key.to);
    for (int layer = 0; layer < 2; layer++) {
        const draw_colour colour = layer == 0 ? app->ui.theme->well : app->ui.theme->warning;
        const double stroke = layer == 0 ? 5 : 2;
        draw_line(&app->list, vec2(at.x - CROSS, at.y), vec2(at.x + CROSS, at.y), stroke, colour);
        draw_line(&app->list, vec2(at.x, at.y - CROSS), vec2(at.x, at.y + CROSS), stroke, colour);
    }
}

void marks_draw_over(app_state *app)
{
    const tools_state *tools = &app->tools;
    const tool_kind tool = tool_in_use(app);
    const bool by_key = app->ui.focus_shown && ui_has_focus(&app->ui, APP_STAGE);
    const scene_thing thing = choice_of(app);
    draw_clip(&app->list, rect_inset(app->layout.stage, -8, -8));
    if (thing.kind == THING_BALL && app->chosen == APP_NO_BALL) {
        const carom_ball_def peg = app_ball(app, thing.index);
        draw_ring(&app->list, view_point(&app->view, peg.position), peg.radius * app->view.scale + 6, 2,
                  app->ui.theme->text);
    }
    if (tool == TOOL_AIM && app->playback.paused) {
        draw_tips(app);
    }
    for (const tool_gesture *gesture = tools->gestures; gesture < tools->gestures + UI_POINTERS; gesture++) {
        if (gesture->kind == GESTURE_SKETCH) {
            draw_sketch(app, gesture);
        } else if (gesture->kind == GESTURE_AIM && gesture->dragged) {
            draw_aim(app, gesture->ball);
        }
    }
    if (tools->by_key.kind == GESTURE_SKETCH) {
        draw_sketch(app, &tools->by_key);
    }
    if (by_key && tool_has_cursor(tool)) {
        draw_cursor(app);
    } else if (by_key && tool == TOOL_AIM) {
        draw_aim(app, app->chosen);
    }
    draw_unclip(&app->list);
}
