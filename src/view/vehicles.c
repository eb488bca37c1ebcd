#include "vehicles.h"

#include "angles.h"

/* In radii. */
#define BODY_HEIGHT 0.74
#define CAR_BODY_HEIGHT 0.5
#define CABIN_HEIGHT 0.4
#define BLOCK_HEIGHT 1.25
#define CLEARANCE 0.27 /* under a body, in the smallest radius on the track */
#define WEIGHT_HEIGHT 0.27

#define TYRE 0xFF262C38U
#define TREAD 0xFF566074U
#define RIM 0xFF8F9BADU
#define HUB 0xFFDCE2EAU
#define GLASS 0xFF24405CU
#define IRON 0xFF8793A5U
#define HEADLIGHT 0xFFFFF3B8U
#define TAIL_LIGHT 0xFFD8342CU

static void draw_slab(const ball_figure *figure, draw_rect rect, double corner, solid_paint paint)
{
    draw_solid(figure->list, rect_centre(rect), vec2(rect.width / 2, rect.height / 2), vec2(1, 0), corner,
               paint);
}

static double rail_of(const ball_figure *figure)
{
    return figure->centre.y + figure->track.drop;
}

/* The radius that wheels and corners go by. A large cart's are held back, or a small one would run under it.
 */
static double detail_of(const ball_figure *figure)
{
    return fmin(figure->radius, 1.4 * figure->track.smallest);
}

/* It always reaches above the balls' centres, where a round one meets it. */
draw_rect vehicle_body(const ball_figure *figure)
{
    const bool block = figure->look == CAROM_LOOK_BLOCK;
    const double height = block                            ? BLOCK_HEIGHT
                          : figure->look == CAROM_LOOK_CAR ? CAR_BODY_HEIGHT
                                                           : BODY_HEIGHT;
    const double bottom = rail_of(figure) - (block ? 0 : CLEARANCE * figure->track.smallest);
    const double top =
        fmin(bottom - height * figure->radius, figure->centre.y - 0.13 * figure->track.smallest);
    return (draw_rect){figure->centre.x - figure->radius, top, 2 * figure->radius, bottom - top};
}

static int weight_columns(const ball_figure *figure)
{
    return figure->weights <= 2   ? 1
           : figure->weights <= 4 ? 2
           : figure->weights <= 6 ? 3
                                  : 4 + (figure->weights > 8);
}

double vehicle_top(const ball_figure *figure)
{
    const int rows = (figure->weights + weight_columns(figure) - 1) / weight_columns(figure);
    const double above = figure->look == CAROM_LOOK_CAR    ? CABIN_HEIGHT
                         : figure->look == CAROM_LOOK_CART ? rows * WEIGHT_HEIGHT
                                                           : 0;
    return vehicle_body(figure).y - above * figure->radius;
}

static void draw_weights(const ball_figure *figure, draw_rect body)
{
    const int columns = weight_columns(figure);
    const double height = WEIGHT_HEIGHT * figure->radius;
    const double gap = fmax(1, 0.035 * figure->radius);
    const double width = (columns == 1 ? 1.24 : 1.6) * figure->radius / columns;
    for (int i = 0; i < figure->weights; i++) {
        const int row = i / columns;
        const int in_row = (int)fmin(columns, figure->weights - row * columns);
        const double left = figure->centre.x + (i % columns - in_row / 2.0) * width;
        draw_slab(figure, (draw_rect){left + gap / 2, body.y - (row + 1) * height, width - gap, height - gap},
                  0.05 * figure->radius, paint_of(IRON, 0.3, 0.25));
    }
}

static void draw_wheel(const ball_figure *figure, carom_vec2 centre, double radius)
{
    draw_disc(figure->list, centre, radius, RIM);
    draw_disc(figure->list, centre, 0.82 * radius, TYRE);
    for (int spoke = 0; radius >= 6 && spoke < 3; spoke++) {
        const double angle = figure->travelled / radius + spoke * FULL_TURN / 3;
        draw_line(figure->list, centre, vec2_add_scaled(centre, vec2(cos(angle), sin(angle)), 0.56 * radius),
                  0.13 * radius, RIM);
    }
    draw_disc(figure->list, centre, 0.24 * radius, HUB);
}

static void draw_cabin(const ball_figure *figure, draw_rect body)
{
    const double radius = figure->radius;
    const double ahead = figure->way.x < 0 ? -1 : 1;
    const double middle = figure->centre.x - 0.12 * ahead * radius;
    const double top = body.y - CABIN_HEIGHT * radius;
    draw_slab(figure, (draw_rect){middle - 0.58 * radius, top, 1.16 * radius, 0.8 * radius}, 0.34 * radius,
              paint_of(figure->colour, 0.35, 0.2));
    draw_slab(figure, (draw_rect){middle - 0.48 * radius, top + 0.08 * radius, 0.96 * radius, 0.6 * radius},
              0.27 * radius, paint_of(GLASS, 0.45, 0.2));
    draw_line(figure->list, vec2(middle, top + 0.08 * radius), vec2(middle, body.y), 0.07 * radius,
              figure->colour);
}

static void draw_lights(const ball_figure *figure, draw_rect body)
{
    for (int end = -1; end <= 1; end += 2) {
        const double y = body.y + 0.36 * body.height;
        draw_line(figure->list, vec2(figure->centre.x + end * 0.82 * figure->radius, y),
                  vec2(figure->centre.x + end * 0.91 * figure->radius, y), 0.11 * figure->radius,
                  (end < 0) == (figure->way.x < 0) ? HEADLIGHT : TAIL_LIGHT);
    }
}

/* A crate's frame and nails, on a face whose half sides are in points. */
static void draw_block(const ball_figure *figure, carom_vec2 centre, carom_vec2 half, carom_vec2 way,
                       double corner)
{
    const double frame = 0.17 * fmin(half.x, half.y);
    const draw_colour dark = colour_mix(figure->colour, FIGURE_BLACK, 0.2);
    draw_solid(figure->list, centre, half, way, corner, paint_of(dark, 0.15, 0.25));
    draw_solid(figure->list, centre, vec2(half.x - frame, half.y - frame), way, corner / 3,
               paint_of(figure->colour, 0.3, 0.1));
    for (int i = 0; i < 4; i++) {
        const carom_vec2 side = vec2_add_scaled(centre, way, (i % 2 == 0 ? 1 : -1) * (half.x - 1.9 * frame));
        draw_disc(figure->list,
                  vec2_add_scaled(side, vec2_left(way), (i < 2 ? 1 : -1) * (half.y - 1.9 * frame)),
                  0.3 * frame, dark);
    }
}

void vehicle_draw_side(const ball_figure *figure)
{
    const draw_rect body = vehicle_body(figure);
    const double detail = detail_of(figure);
    const double wheel = 0.23 * detail;
    if (figure->look == CAROM_LOOK_BLOCK) {
        draw_block(figure, rect_centre(body), vec2(body.width / 2, body.height / 2), vec2(1, 0),
                   0.08 * detail);
        return;
    }
    (figure->look == CAROM_LOOK_CAR ? draw_cabin : draw_weights)(figure, body);
    draw_slab(figure, body, 0.17 * detail, paint_of(figure->colour, 0.42, 0.26));
    if (figure->look == CAROM_LOOK_CAR) {
        draw_lights(figure, body);
    }
    for (int end = -1; end <= 1; end += 2) {
        draw_wheel(figure,
                   vec2(figure->centre.x + end * (figure->radius - 0.41 * detail), rail_of(figure) - wheel),
                   wheel);
    }
}

/* A part of a thing that is seen from above. Its place, half sides and corner are in radii. */
static void draw_part(const ball_figure *figure, carom_vec2 place, carom_vec2 half, double corner,
                      solid_paint paint)
{
    draw_solid(figure->list, figure_point(figure, place.x, place.y), vec2_scale(half, figure->radius),
               figure->way, corner * figure->radius, paint);
}

static void draw_from_above(const ball_figure *figure)
{
    const bool car = figure->look == CAROM_LOOK_CAR;
    for (int i = 0; i < 4; i++) {
        draw_part(figure, vec2(i % 2 == 0 ? 0.48 : -0.48, i < 2 ? 0.47 : -0.47), vec2(0.18, 0.11), 0.06,
                  paint_of(TREAD, 0.15, 0.1));
    }
    draw_part(figure, vec2(0, 0), vec2(car ? 0.93 : 0.84, 0.48), car ? 0.34 : 0.16,
              paint_of(figure->colour, 0.42, 0.26));
    if (!car) {
        return;
    }
    draw_part(figure, vec2(-0.04, 0), vec2(0.58, 0.4), 0.22, paint_of(GLASS, 0.3, 0.2));
    draw_part(figure, vec2(-0.08, 0), vec2(0.36, 0.35), 0.1, paint_of(figure->colour, 0.45, 0.05));
    for (int side = -1; side <= 1; side += 2) {
        draw_line(figure->list, figure_point(figure, 0.85, 0.2 * side),
                  figure_point(figure, 0.78, 0.32 * side), 0.11 * figure->radius, HEADLIGHT);
        draw_line(figure->list, figure_point(figure, -0.86, 0.2 * side),
                  figure_point(figure, -0.8, 0.32 * side), 0.08 * figure->radius, TAIL_LIGHT);
    }
}

void vehicle_draw_free(const ball_figure *figure)
{
    const double radius = figure->radius;
    draw_disc(figure->list, figure->centre, radius, colour_fade(figure->colour, 0.2));
    draw_ring(figure->list, figure->centre, radius, clamp(0.04 * radius, 1, 3),
              colour_fade(theme_ink(figure->theme, figure->colour), 0.7));
    if (figure->look == CAROM_LOOK_BLOCK) {
        draw_block(figure, figure->centre, vec2(0.74 * radius, 0.74 * radius), figure->way, 0.12 * radius);
    } else {
        draw_from_above(figure);
    }
}
