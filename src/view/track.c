/* The ruled rail that carts stand on. */
#include "viewport.h"

#include "formatted_number.h"

/* Points. */
#define CLOSEST_NUMBERS 170.0 /* before the pitch is rounded down */
#define LONG_TICK 12.0
#define SHORT_TICK 6.0
#define NUMBER_SIZE 13.0

#define CART_DROP 0.64 /* radii from the middle of a cart's body to the bottom of its wheels */

enum {
    TICKS_A_NUMBER = 5
};

track_fit track_fit_of(const viewport *view)
{
    const size_t count = carom_world_ball_count(view_world(view));
    double smallest = INFINITY;
    double roundest = 0;
    double lightest = INFINITY;
    if (!view_settings(view)->track) {
        return (track_fit){0};
    }
    for (size_t i = 0; i < count && i < MOST_DETAILED; i++) {
        const carom_ball_def ball = carom_world_ball(view_world(view), i);
        const ball_figure figure = {.look = view_look(view, &ball), .track.drop = 1};
        smallest = ball.fixed ? smallest : fmin(smallest, ball.radius);
        lightest = ball.fixed ? lightest : fmin(lightest, ball.mass);
        roundest = ball.fixed || figure_stands(&figure) ? roundest : fmax(roundest, ball.radius);
    }
    smallest = isfinite(smallest) ? smallest : view->sandbox->population.kinds[0].radius;
    return (track_fit){fmax(CART_DROP * smallest, roundest) * view->camera.scale,
                       smallest * view->camera.scale, lightest};
}

static double rail_height(const viewport *view)
{
    return clamp(view->seen.width / 100, 5, 12);
}

draw_rect track_strip(const viewport *view)
{
    const double top =
        camera_point(&view->camera, vec2(0, view_settings(view)->track_height)).y + view->track.drop;
    return (draw_rect){view->area.x, top, view->area.width, rail_height(view) + LONG_TICK + NUMBER_SIZE + 8};
}

static void draw_number(const viewport *view, draw_rect room, carom_vec2 at, double metres, bool with_unit)
{
    const text_style style = {NUMBER_SIZE, view->theme->quiet_text, ALIGN_CENTRE, false};
    const formatted_number text = format_with_unit(format_short(metres), with_unit ? "m" : "");
    const double half = draw_text_width(view->list, text.text, style) / 2 + 4;
    if (at.y + NUMBER_SIZE / 2 <= rect_bottom(room) && 2 * half <= room.width) {
        draw_text(view->list, vec2(clamp(at.x, room.x + half, rect_right(room) - half), at.y), text.text,
                  style);
    }
}

void track_draw(const viewport *view, draw_rect room)
{
    const double scale = view->camera.scale;
    const double pitch = number_round_below(CLOSEST_NUMBERS / scale) / TICKS_A_NUMBER; /* m */
    const draw_rect rail = {room.x, track_strip(view).y, room.width, rail_height(view)};
    const draw_colour colour = colour_mix(view->theme->solid, view->theme->well, 0.12);
    draw_box(view->list, rail, 0, colour);
    draw_box(view->list, (draw_rect){rail.x, rail.y, rail.width, 2}, 0,
             colour_mix(colour, FIGURE_WHITE, 0.3));
    const double first = ceil((room.x - 0.5 - view->camera.origin.x) / scale / pitch);
    bool unit_due = true;
    for (int i = 0; i * pitch * scale <= room.width + 1; i++) {
        const double metres = (first + i) * pitch;
        const double x = view->camera.origin.x + metres * scale;
        const bool numbered = fmod(first + i, TICKS_A_NUMBER) == 0;
        draw_box(view->list, (draw_rect){x - 0.5, rect_bottom(rail), 1, numbered ? LONG_TICK : SHORT_TICK}, 0,
                 colour);
        if (numbered && x <= rect_right(room) + 0.5) {
            draw_number(view, room, vec2(x, rect_bottom(rail) + LONG_TICK + 11),
                        view->camera.period.x > 0 ? view_wrap_place(view, vec2(metres, 0)).x : metres,
                        unit_due);
            unit_due = false;
        }
    }
}
