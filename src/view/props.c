#include "props.h"

#include "angles.h"

#define IRON 0xFF66738AU
#define WOOD 0xFFDDB077U
#define DARK_WOOD 0xFF8A5A2BU
#define HULL 0xFFDCE2EAU
#define GLASS 0xFF24405CU
#define INK 0xFF1A202AU
#define TARGET 0xFFF7E04AU
#define NYLON 0xFFF1EEE4U
#define GRIP 0xFFC8443CU

bool look_is_prop(carom_look look)
{
    return look == CAROM_LOOK_CANNON || look == CAROM_LOOK_ROCKET || look == CAROM_LOOK_DUMMY;
}

/* Places and sizes are in the figure's own axes and radii, with y downward while it faces right. */
static carom_vec2 point_of(const ball_figure *figure, carom_vec2 place)
{
    return figure_point(figure, place.x, place.y);
}

static void draw_part(const ball_figure *figure, carom_vec2 place, carom_vec2 half, double corner,
                      draw_colour colour)
{
    draw_solid(figure->list, point_of(figure, place), vec2_scale(half, figure->radius), figure->way,
               corner * figure->radius, paint_of(colour, 0.35, 0.28));
}

static void draw_stroke(const ball_figure *figure, carom_vec2 from, carom_vec2 to, double stroke,
                        draw_colour colour)
{
    draw_line(figure->list, point_of(figure, from), point_of(figure, to), stroke * figure->radius, colour);
}

static void draw_wedge(const ball_figure *figure, carom_vec2 a, carom_vec2 b, carom_vec2 c,
                       draw_colour colour)
{
    draw_triangle(figure->list, point_of(figure, a), point_of(figure, b), point_of(figure, c), colour);
}

static void draw_spot(const ball_figure *figure, carom_vec2 place, double radius, draw_colour colour)
{
    draw_disc(figure->list, point_of(figure, place), radius * figure->radius, colour);
}

static void draw_cannon(const ball_figure *figure)
{
    const carom_vec2 hub = {-0.05, 0.5};
    draw_spot(figure, vec2(-0.87, 0), 0.09, IRON);
    draw_part(figure, vec2(0.35, 0), vec2(0.58, 0.2), 0.03, IRON);
    draw_part(figure, vec2(-0.32, 0), vec2(0.5, 0.27), 0.24, IRON);
    draw_part(figure, vec2(0.88, 0), vec2(0.07, 0.26), 0.05, IRON);
    draw_stroke(figure, vec2(0, 0.24), vec2(-0.66, 0.6), 0.17, figure->colour);
    for (int spoke = 0; spoke < 8; spoke++) {
        const double angle = figure->travelled / (0.48 * figure->radius) + spoke * FULL_TURN / 8;
        draw_stroke(figure, hub, vec2_add_scaled(hub, vec2(cos(angle), sin(angle)), 0.4), 0.055, WOOD);
    }
    draw_ring(figure->list, point_of(figure, hub), 0.48 * figure->radius, 0.1 * figure->radius, DARK_WOOD);
    draw_spot(figure, hub, 0.1, DARK_WOOD);
}

static void draw_rocket(const ball_figure *figure)
{
    for (int side = -1; side <= 1; side += 2) {
        draw_wedge(figure, vec2(-0.1, 0.24 * side), vec2(-0.62, 0.2 * side), vec2(-0.78, 0.6 * side),
                   figure->colour);
    }
    draw_wedge(figure, vec2(-0.5, 0), vec2(-0.95, 0.2), vec2(-0.95, -0.2), IRON);
    draw_part(figure, vec2(-0.1, 0), vec2(0.62, 0.28), 0.12, HULL);
    draw_wedge(figure, vec2(0.43, -0.28), vec2(0.43, 0.28), vec2(0.99, 0), figure->colour);
    draw_spot(figure, vec2(0.12, 0), 0.16, IRON);
    draw_spot(figure, vec2(0.12, 0), 0.115, GLASS);
    draw_stroke(figure, vec2(-0.7, 0), vec2(-0.25, 0), 0.07, figure->colour);
}

/* A head in profile, with the quartered mark that a test's cameras follow. */
static void draw_dummy(const ball_figure *figure)
{
    const carom_vec2 mark = {-0.22, -0.12};
    draw_part(figure, vec2(0, 0), vec2(1, 1), 1, figure->colour);
    draw_spot(figure, vec2(0.58, -0.22), 0.09, INK);
    draw_stroke(figure, vec2(0.44, -0.45), vec2(0.66, -0.42), 0.06, INK);
    draw_stroke(figure, vec2(0.46, 0.46), vec2(0.78, 0.42), 0.07, INK);
    draw_spot(figure, mark, 0.35, INK);
    for (int piece = 0; piece < 8; piece++) {
        const double from = (piece + (piece < 4 ? 0 : 4)) * FULL_TURN / 16;
        const double to = from + 1.1 * FULL_TURN / 16;
        draw_wedge(figure, mark, vec2_add_scaled(mark, vec2(cos(from), sin(from)), 0.3),
                   vec2_add_scaled(mark, vec2(cos(to), sin(to)), 0.3), TARGET);
    }
}

void prop_draw(const ball_figure *figure)
{
    if (figure->look == CAROM_LOOK_DUMMY) {
        draw_dummy(figure);
        return;
    }
    draw_disc(figure->list, figure->centre, figure->radius, colour_fade(figure->colour, 0.1));
    draw_ring(figure->list, figure->centre, figure->radius, 1,
              colour_fade(theme_ink(figure->theme, figure->colour), 0.4));
    (figure->look == CAROM_LOOK_CANNON ? draw_cannon : draw_rocket)(figure);
}

void prop_draw_air_bag(draw_list *list, carom_vec2 anchor, carom_vec2 face, double full, draw_colour outline)
{
    const carom_vec2 span = vec2_sub(face, anchor);
    const double depth = vec2_length(span);
    const carom_vec2 along = vec2_scale(span, 1 / depth);
    const carom_vec2 centre = vec2_add_scaled(anchor, span, 0.5);
    const carom_vec2 half = {depth / 2, 0.42 * full + 0.12 * fmax(0, full - depth) + 8};
    const double corner = fmin(half.x, half.y);
    draw_solid(list, centre, vec2(half.x + 1, half.y + 1), along, corner + 1, paint_of(outline, 0, 0));
    draw_solid(list, centre, half, along, corner, paint_of(NYLON, 0.6, 0.22));
}

void prop_draw_bat(draw_list *list, carom_vec2 top, carom_vec2 heel)
{
    const carom_vec2 span = vec2_sub(heel, top);
    const double length = vec2_length(span);
    const carom_vec2 along = vec2_scale(span, 1 / length);
    const double half = 0.085 * length;
    const carom_vec2 back = vec2_scale(vec2_left(along), half);
    const carom_vec2 neck = vec2_add(heel, back);
    const carom_vec2 end = vec2_add_scaled(neck, span, 0.5);
    draw_line(list, neck, end, 0.9 * half, WOOD);
    draw_line(list, vec2_add_scaled(neck, span, 0.14), end, half, GRIP);
    draw_disc(list, end, 0.72 * half, DARK_WOOD);
    draw_solid(list, vec2_add_scaled(neck, span, -0.5), vec2(length / 2 + half / 2, half), along, 0.9 * half,
               paint_of(WOOD, 0.35, 0.3));
}
