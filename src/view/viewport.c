/* What every part of the view asks of the viewport. */
#include "viewport.h"

#include "formatted_number.h"
#include "unknowns.h"
#include "wrapping.h"

#define WIDEST_GRID 150.0 /* points */

carom_vec2 view_span(const viewport *view, carom_vec2 a, carom_vec2 b)
{
    return span_in_box(view_settings(view), a, b);
}

draw_colour material_colour(const viewport *view, carom_material material, draw_colour plain)
{
    return material == CAROM_NO_MATERIAL ? plain : view->theme->materials[(material - 1) % THEME_MATERIALS];
}

double grid_pitch(const viewport *view)
{
    return number_round_below(WIDEST_GRID / view->camera.scale);
}

carom_vec2 view_wrap_place(const viewport *view, carom_vec2 at)
{
    const carom_settings *box = view_settings(view);
    return box->edges == CAROM_EDGES_WRAP ? camera_wrap(at, vec2(box->width, box->height)) : at;
}

bool view_shows_point(const viewport *view, carom_vec2 point)
{
    const bool wraps = view_settings(view)->edges == CAROM_EDGES_WRAP;
    return rect_contains(rect_inset(wraps ? view->seen : view->area, -0.5, -0.5), point);
}

carom_look view_look(const viewport *view, const carom_ball_def *ball)
{
    const carom_look look = ball->fixed ? CAROM_LOOK_BALL : carom_ball_look(ball);
    return look != CAROM_LOOK_USUAL ? look : view_settings(view)->track ? CAROM_LOOK_CART : CAROM_LOOK_BALL;
}

/* A weight for each time that it is as heavy as the lightest cart, after the first. */
static int weights_of(const viewport *view, const carom_ball_def *ball)
{
    const double ratio = view_settings(view)->track ? ball->mass / view->track.lightest : 1;
    return ratio > 1.05 && !view_hides(view, VEIL_MASS) ? (int)clamp(round(ratio) - 1, 1, MOST_WEIGHTS) : 0;
}

/* A car faces the way that it set out, and has turned since by as much as its disc. */
static double heading_of(const viewport *view, const carom_ball_def *ball, size_t index)
{
    const carom_world *start = carom_scene_const_world(view->sandbox->start);
    const bool started = view->sandbox->steps > 0 && index < carom_world_ball_count(start);
    const carom_ball_def was = started ? carom_world_ball(start, index) : *ball;
    const double turned = view_settings(view)->track ? 0 : ball->angle - was.angle;
    return (vec2_length(was.velocity) > 0 ? atan2(was.velocity.y, was.velocity.x) : was.angle) + turned;
}

ball_figure view_figure(const viewport *view, size_t index)
{
    const carom_ball_def ball = view_ball(view, index);
    const carom_look look = view_look(view, &ball);
    const double angle =
        look == CAROM_LOOK_CAR || look == CAROM_LOOK_CART ? heading_of(view, &ball, index) : ball.angle;
    return (ball_figure){view->list,
                         view->theme,
                         look,
                         camera_point(&view->camera, ball.position),
                         ball.radius * view->camera.scale,
                         angle != 0 ? vec2(cos(angle), -sin(angle)) : vec2(1, 0),
                         .track = ball.fixed ? (track_fit){0} : view->track,
                         .travelled = ball.position.x * view->camera.scale,
                         .weights = look == CAROM_LOOK_CART ? weights_of(view, &ball) : 0};
}

bool centre_frame_is_shown(const viewport *view)
{
    return view_shows(view, CAROM_SHOW_CENTRE_OF_MASS_FRAME) && view->instruments->centre.mass > 0;
}

bool centre_frame_is_in_use(const viewport *view)
{
    return centre_frame_is_shown(view) && view->instruments->centre.in_use;
}

const char *centre_frame_name(const viewport *view, bool from_centre)
{
    return !centre_frame_is_shown(view) ? "" : from_centre ? _("centre’s frame") : _("box’s frame");
}

bool view_is_inspecting(const viewport *view)
{
    return view_impact(view) != NULL;
}

bool view_inspects_ball(const viewport *view, size_t ball)
{
    const recorded_impact *impact = view_impact(view);
    return impact != NULL && impact_involves(&impact->record, ball);
}

size_t view_images(const viewport *view, viewport images[MOST_IMAGES])
{
    const carom_vec2 period = view->camera.period;
    const carom_vec2 shift = view->instruments->centre.shift;
    const carom_vec2 next =
        camera_offset(&view->camera, vec2(copysign(period.x, shift.x), copysign(period.y, shift.y)));
    size_t count = 0;
    for (int column = 0; column <= (next.x != 0 && shift.x != 0); column++) {
        for (int row = 0; row <= (next.y != 0 && shift.y != 0); row++) {
            images[count] = *view;
            images[count++].camera.origin =
                vec2_add(view->camera.origin, vec2(column * next.x, row * next.y));
        }
    }
    return count;
}

void draw_each_image(const viewport *view, void (*draw)(const viewport *view))
{
    viewport images[MOST_IMAGES];
    const size_t count = view_images(view, images);
    for (size_t i = 0; i < count; i++) {
        draw(&images[i]);
    }
}
