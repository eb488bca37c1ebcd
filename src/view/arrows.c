/* Arrows of velocity and momentum. They start at the rim, where they cover no name and are not lost in a
 * large ball. On a track they run above the bodies. */
#include "unknowns.h"
#include "viewport.h"

enum {
    MOST_ARROWS = 60,
    MOMENTUM_SAMPLES = 200
};

#define OVERHANG 6.0        /* points beyond the viewport */
#define LANE 16.0           /* points */
#define MOMENTUM_SHARE 0.13 /* the largest momentum's arrow, as a share of the box's longer side */

size_t arrow_stride(const viewport *view)
{
    /* Odd, so that both kinds have their share. */
    return (view->sandbox->population.count + MOST_ARROWS - 1) / MOST_ARROWS | 1;
}

/* From the present masses and the start's motion, so that no impact changes it. */
double momentum_scale(const viewport *view)
{
    const carom_world *start = carom_scene_const_world(view->sandbox->start);
    const carom_settings *box = view_settings(view);
    const size_t count = carom_world_ball_count(view_world(view));
    const double side = fmax(box->width, box->height);
    const double usual = usual_speed(view);
    double largest = 0;
    double heaviest = 0;
    for (size_t i = 0; i < count; i += count / MOMENTUM_SAMPLES | 1) {
        const carom_ball_def ball = carom_world_ball(view_world(view), i);
        double speed = usual;
        if (count == carom_world_ball_count(start)) {
            const carom_ball_def was = carom_world_ball(start, i);
            const bool falls = !box->track && carom_world_rod_count(start) == 0;
            speed = sqrt(vec2_dot(was.velocity, was.velocity) +
                         (falls ? 2 * box->gravity * fabs(was.position.y) : 0));
        }
        heaviest = fmax(heaviest, ball.fixed ? 0 : ball.mass);
        largest = fmax(largest, ball.fixed ? 0 : ball.mass * speed);
    }
    if (carom_world_burst_count(start) > 0) {
        const carom_burst_def burst = carom_world_burst(start, 0);
        const double inverse_mass =
            1 / carom_world_ball(start, burst.a).mass + 1 / carom_world_ball(start, burst.b).mass;
        largest = fmax(largest, burst.speed > 0 ? burst.speed * carom_world_ball(start, burst.b).mass
                                                : sqrt(2 * burst.energy / inverse_mass));
    }
    largest = largest > 0 ? largest : heaviest > 0 ? heaviest * usual : 1;
    return MOMENTUM_SHARE * side * view->camera.scale / view->camera.zoom / largest;
}

void view_draw_arrow(const viewport *view, carom_vec2 from, carom_vec2 span, double stroke,
                     draw_colour colour)
{
    const draw_rect room = rect_inset(view->area, -OVERHANG + stroke, -OVERHANG + stroke);
    const double length = vec2_length(span);
    const carom_vec2 way = vec2_scale(span, 1 / length);
    const double most = rect_reach(room, from, way);
    labels_avoid(view->placer, from, vec2_add_scaled(from, way, clamp(most, 0, length)), stroke);
    if (length <= most) {
        draw_arrow(view->list, from, vec2_add(from, span), stroke, colour);
    } else if (most > 0) {
        const double head = 4 + 3.2 * stroke;
        const carom_vec2 tip = vec2_add_scaled(from, way, most);
        const carom_vec2 tail = vec2_add_scaled(tip, way, -fmax(most, 1.7 * head));
        draw_arrow(view->list, tail, tip, stroke, colour);
        draw_arrow(view->list, tail, vec2_add_scaled(tip, way, -0.7 * head), stroke, colour);
    }
}

bool arrows_run_above(const viewport *view)
{
    return view_settings(view)->track && !view->overlays.aiming;
}

/* The scale, or 0 if none are drawn. Beside those of velocity they would give a hidden mass away. */
static double momentum_shown(const viewport *view)
{
    return view_shows(view, CAROM_SHOW_MOMENTUM) && !view_hides(view, VEIL_MASS) ? momentum_scale(view) : 0;
}

/* The stretch of a lane that a ball's arrows take: its two ends' x, in order. */
static carom_vec2 lane_taken(const viewport *view, size_t index)
{
    const carom_ball_def ball = view_ball(view, index);
    const double velocity =
        view_shows(view, CAROM_SHOW_VELOCITY) ? view->camera.arrow_time * view->camera.scale : 0;
    const double momentum = ball.mass * momentum_shown(view);
    const double span = (ball.velocity.x - view->camera.velocity.x) * fmax(velocity, momentum);
    const double x = camera_point(&view->camera, ball.position).x;
    return vec2(x + fmin(span, 0), x + fmax(span, 0));
}

static double own_lane(const viewport *view, size_t index)
{
    const ball_figure figure = view_figure(view, index);
    return figure_outline(&figure).y - LANE;
}

/* Every other ball's arrow rises as it nears a neighbour's at its height, so that the two can be told apart.
 */
double arrow_lane(const viewport *view, size_t index)
{
    const size_t count = carom_world_ball_count(view_world(view));
    const double own = own_lane(view, index);
    double lane = own;
    for (size_t next = index > 0 ? index - 1 : 1;
         index % 2 == 0 && count <= MOST_WITH_VALUES && next < count && next <= index + 1; next += 2) {
        const carom_vec2 taken[] = {lane_taken(view, index), lane_taken(view, next)};
        const double gap = fmax(taken[0].x - taken[1].y, taken[1].x - taken[0].y);
        const double other = own_lane(view, next);
        if (fabs(own - other) < LANE && taken[1].y - taken[1].x >= 2) {
            lane = fmin(lane, own + (other - LANE - own) * clamp(1 - gap / LANE, 0, 1));
        }
    }
    return lane;
}

static void draw_arrow_of(const viewport *view, size_t index, carom_vec2 span, double stroke,
                          draw_colour colour)
{
    const carom_ball_def ball = view_ball(view, index);
    const carom_vec2 centre = camera_point(&view->camera, ball.position);
    const double length = vec2_length(span);
    if (length >= 2 && view_shows_point(view, centre)) {
        view_draw_arrow(view,
                        arrows_run_above(view)
                            ? vec2(centre.x, arrow_lane(view, index))
                            : vec2_add_scaled(centre, span, ball.radius * view->camera.scale / length),
                        span, stroke, colour);
    }
}

/* The two lie along one line, so momentum's is the broader and velocity's goes on top. */
static void draw_arrows_of(const viewport *view, size_t index, double stroke, double momentum)
{
    const carom_ball_def ball = view_ball(view, index);
    const carom_vec2 velocity = vec2_sub(ball.velocity, view->camera.velocity);
    if (momentum > 0 && !ball.fixed) {
        draw_arrow_of(view, index, vec2_scale(vec2(velocity.x, -velocity.y), ball.mass * momentum),
                      fmin(2.3 * stroke, stroke + 3), view->theme->momentum);
    }
    if (view_shows(view, CAROM_SHOW_VELOCITY) && !ball.fixed) {
        draw_arrow_of(view, index, camera_arrow(&view->camera, ball.velocity), stroke, view->theme->text);
    }
}

void arrows_draw(const viewport *view)
{
    if (!view_shows(view, CAROM_SHOW_VELOCITY | CAROM_SHOW_MOMENTUM) || view_is_inspecting(view)) {
        return;
    }
    const size_t stride = arrow_stride(view);
    const double stroke = clamp(view->seen.width / 340, 1.5, arrows_run_above(view) ? 4 : 3);
    const double momentum = momentum_shown(view);
    const size_t count =
        view->sandbox->population.count <= MOST_WITH_ARROWS ? carom_world_ball_count(view_world(view)) : 0;
    for (size_t i = 0; i < count; i += stride) {
        draw_arrows_of(view, i, view->sandbox->population.count > MOST_WITH_VALUES ? 1.4 : stroke, momentum);
    }
    if (view->chosen != VIEW_NO_BALL && (count == 0 || view->chosen % stride != 0)) {
        draw_arrows_of(view, view->chosen, stroke, momentum);
    }
}
