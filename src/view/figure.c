/* The round looks. All are lit from the top left, however far they have turned. */
#include "vehicles.h"

#include "angles.h"
#include "props.h"

#define SMALLEST_DETAILED 7.0 /* points of radius */
#define PUCK_RUBBER 0xFF4B5568U

enum {
    ARC_PIECES = 12,
    PUCK_NOTCHES = 20
};

static const struct {
    draw_colour colour;
    double gloss;
    double depth;
    double glint; /* the opacity of the lamp's reflection */
} finishes[CAROM_LOOKS] = {
    [CAROM_LOOK_BALL] = {0, 0.45, 0.3, 0},
    [CAROM_LOOK_STEEL] = {0xFFA9B5C4, 0.9, 0.68, 1},
    [CAROM_LOOK_RUBBER] = {0, 0.3, 0.4, 0},
    [CAROM_LOOK_CLAY] = {0xFFCC8A68, 0.16, 0.36, 0},
    [CAROM_LOOK_WOOD] = {0xFFDDB077, 0.3, 0.36, 0},
    [CAROM_LOOK_TENNIS] = {0xFFC9DC3C, 0.3, 0.34, 0},
    [CAROM_LOOK_SNOOKER] = {0xFFEE5046, 0.3, 0.55, 0.9},
    [CAROM_LOOK_CUE] = {0xFFE2DCC6, 0.9, 0.38, 0.9},
};

draw_colour look_colour(carom_look look)
{
    return finishes[look].colour;
}

bool look_is_vehicle(carom_look look)
{
    return look == CAROM_LOOK_CART || look == CAROM_LOOK_CAR || look == CAROM_LOOK_BLOCK;
}

bool look_shows_turning(carom_look look)
{
    return look_is_vehicle(look) || look_is_prop(look) || look == CAROM_LOOK_RUBBER ||
           look == CAROM_LOOK_CLAY || look == CAROM_LOOK_WOOD || look == CAROM_LOOK_TENNIS;
}

bool figure_stands(const ball_figure *figure)
{
    return figure->track.drop > 0 && look_is_vehicle(figure->look);
}

draw_rect figure_outline(const ball_figure *figure)
{
    const double top = figure_stands(figure) ? vehicle_top(figure) : figure->centre.y - figure->radius;
    const double bottom = figure->centre.y + (figure_stands(figure) ? figure->track.drop : figure->radius);
    return (draw_rect){figure->centre.x - figure->radius, top, 2 * figure->radius, bottom - top};
}

draw_rect figure_face(const ball_figure *figure)
{
    if (figure_stands(figure)) {
        return rect_inset(vehicle_body(figure), (figure->look == CAROM_LOOK_CAR ? 0.6 : 0.2) * figure->radius,
                          0);
    }
    if (look_is_prop(figure->look)) { /* A name would hide what it is. */
        return (draw_rect){figure->centre.x, figure->centre.y, 0, 0};
    }
    const bool car = figure->look == CAROM_LOOK_CAR;
    const carom_vec2 centre = figure_point(figure, car ? -0.08 : 0, 0);
    const double half =
        figure->radius * (car                                                                ? 0.35
                          : figure->look == CAROM_LOOK_CART                                  ? 0.48
                          : look_is_vehicle(figure->look) || figure->look == CAROM_LOOK_PUCK ? 0.62
                                                                                             : 0.8);
    return (draw_rect){centre.x - half, centre.y - half, 2 * half, 2 * half};
}

static void draw_round(const ball_figure *figure, carom_vec2 centre, double radius, solid_paint paint)
{
    draw_solid(figure->list, centre, vec2(radius, radius), vec2(1, 0), radius, paint);
}

/* In the figure's own axes and radii: a circle's centre and radius, and the angles between which it is drawn.
 */
typedef struct {
    carom_vec2 centre;
    double radius;
    double from;
    double to;
} figure_arc;

static void draw_arc(const ball_figure *figure, figure_arc arc, double stroke, draw_colour colour)
{
    carom_vec2 last = {0};
    for (int piece = 0; piece <= ARC_PIECES; piece++) {
        const double angle = arc.from + (arc.to - arc.from) * piece / ARC_PIECES;
        const carom_vec2 next = figure_point(figure, arc.centre.x + arc.radius * cos(angle),
                                             arc.centre.y + arc.radius * sin(angle));
        if (piece > 0) {
            draw_line(figure->list, last, next, stroke * figure->radius, colour);
        }
        last = next;
    }
}

static void draw_markings(const ball_figure *figure)
{
    static const figure_arc seams[] = {{{-1.3, 0}, 0.84, -0.81, 0.81},
                                       {{1.3, 0}, 0.84, PI - 0.81, PI + 0.81}};
    static const figure_arc grain[] = {{{0.3, 2.2}, 1.42, -1.98, -1.45},
                                       {{0.3, 2.2}, 1.68, -2.1, -1.32},
                                       {{0.3, 2.2}, 2.62, -1.99, -1.41},
                                       {{0.3, 2.2}, 2.95, -1.86, -1.52}};
    static const figure_arc thumb_marks[] = {{{-0.42, -0.42}, 0.22, 1.7, 4.6},
                                             {{0.55, -0.25}, 0.18, -2.0, 0.9},
                                             {{0.1, 0.55}, 0.22, 0.1, 2.7},
                                             {{-0.6, 0.3}, 0.1, 1, 4}};
    const draw_colour light = colour_mix(figure->colour, FIGURE_WHITE, 0.85);
    const draw_colour dark = colour_mix(figure->colour, FIGURE_BLACK, 0.34);
    for (int spot = 0; figure->look == CAROM_LOOK_RUBBER && spot < 5; spot++) { /* seen aslant near the rim */
        const carom_vec2 out = vec2(cos(spot * FULL_TURN / 5), sin(spot * FULL_TURN / 5));
        const carom_vec2 at = figure_point(figure, 0.72 * out.x, 0.72 * out.y);
        const carom_vec2 side = vec2_scale(vec2_left(vec2_sub(at, figure->centre)), 0.08);
        draw_line(figure->list, vec2_sub(at, side), vec2_add(at, side), 0.27 * figure->radius,
                  colour_fade(light, 0.85));
    }
    for (size_t i = 0; i < 4; i++) {
        if (figure->look == CAROM_LOOK_TENNIS && i < 2) {
            draw_arc(figure, seams[i], 0.09, light);
        } else if (figure->look == CAROM_LOOK_WOOD) {
            draw_arc(figure, grain[i], 0.05, dark);
        } else if (figure->look == CAROM_LOOK_CLAY) {
            draw_arc(figure, thumb_marks[i], 0.07, dark);
        }
    }
}

/* A knurled rubber rim round a dished top, on which the light falls the other way. */
static void draw_puck(const ball_figure *figure)
{
    const solid_paint top = paint_of(figure->colour, 0.35, 0.1);
    draw_round(figure, figure->centre, figure->radius, paint_of(PUCK_RUBBER, 0.25, 0.3));
    draw_round(figure, figure->centre, 0.8 * figure->radius, paint_of(figure->colour, 0.4, 0.25));
    draw_round(figure, figure->centre, 0.64 * figure->radius, (solid_paint){top.colour, top.shadow, top.lit});
    for (int notch = 0; figure->radius >= 2 * SMALLEST_DETAILED && notch < PUCK_NOTCHES; notch++) {
        const carom_vec2 out =
            vec2(cos(notch * FULL_TURN / PUCK_NOTCHES), sin(notch * FULL_TURN / PUCK_NOTCHES));
        draw_line(figure->list, figure_point(figure, 0.87 * out.x, 0.87 * out.y),
                  figure_point(figure, 0.93 * out.x, 0.93 * out.y), 0.04 * figure->radius,
                  colour_fade(FIGURE_WHITE, 0.3));
    }
}

static void draw_ball(const ball_figure *figure)
{
    const double radius = figure->radius;
    const double glint = finishes[figure->look].glint;
    draw_round(figure, figure->centre, radius,
               paint_of(figure->colour, finishes[figure->look].gloss, finishes[figure->look].depth));
    if (radius < SMALLEST_DETAILED) {
        return;
    }
    draw_markings(figure);
    if (figure->look == CAROM_LOOK_STEEL) { /* The table shows in its underside. */
        ball_figure upright = *figure;
        upright.way = vec2(1, 0);
        draw_arc(&upright, (figure_arc){{0, 0}, 0.85, 0.25, 1.55}, 0.07,
                 colour_mix(figure->colour, FIGURE_WHITE, 0.15));
    }
    if (figure->look == CAROM_LOOK_CUE) { /* It would melt into a white ground. */
        draw_ring(figure->list, figure->centre, radius, 1, colour_fade(FIGURE_BLACK, 0.3));
    }
    if (glint > 0) {
        draw_line(figure->list, vec2_add_scaled(figure->centre, vec2(-0.53, -0.41), radius),
                  vec2_add_scaled(figure->centre, vec2(-0.39, -0.55), radius), 0.2 * radius,
                  colour_fade(FIGURE_WHITE, glint));
    }
}

/* On a track, a round thing that is too small to reach the rail rides on a glider. */
static void draw_glider(const ball_figure *figure)
{
    const carom_vec2 foot = vec2(figure->centre.x, figure->centre.y + figure->track.drop);
    const double stroke = fmin(0.2 * figure->radius, foot.y - figure->centre.y - figure->radius);
    if (stroke >= 1) {
        draw_line(figure->list, figure->centre, vec2(foot.x, foot.y - stroke / 2), stroke,
                  figure->theme->solid);
        draw_line(figure->list, vec2(foot.x - 0.6 * figure->radius, foot.y - stroke / 2),
                  vec2(foot.x + 0.6 * figure->radius, foot.y - stroke / 2), stroke, figure->theme->solid);
    }
}

void figure_draw(const ball_figure *figure)
{
    if (look_is_vehicle(figure->look)) {
        (figure_stands(figure) ? vehicle_draw_side : vehicle_draw_free)(figure);
    } else {
        draw_glider(figure);
        (look_is_prop(figure->look)        ? prop_draw
         : figure->look == CAROM_LOOK_PUCK ? draw_puck
                                           : draw_ball)(figure);
    }
}
