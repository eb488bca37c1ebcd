/* Draws the balls and pegs, with as much detail as their number and size leave room for. */
#include "viewport.h"

#include "formatted_number.h"
#include "shown.h"

#include <string.h>

enum {
    MOST_SHADED = 150, /* more are drawn flat, which is quicker, unless they are large */
    SPEED_SHADES = 64
};

/* Radii, in points. */
#define SMALLEST_DRAWN 1.5
#define SMALLEST_MARKED 5.0
#define SMALLEST_NAMED 9.0
#define LEAST_SHADED_IN_A_CROWD 14.0
#define SMALLEST_SEEN 3.0 /* one of a few balls that is smaller has a ring round it */

#define DIMMED_OPACITY 0.28 /* for a ball that is not in the impact being inspected */
#define HOOP_INERTIA 0.9

typedef struct {
    const viewport *view;
    bool detailed;
    double least_shaded; /* radius in points */
    bool named;
    bool inspecting;
    bool rough; /* friction or sticking can set a ball spinning */
    double shades_a_speed;
    draw_colour shades[SPEED_SHADES];
} ball_painter;

draw_colour speed_colour(const viewport *view, double share)
{
    const double place = clamp(share, 0, 1) * (THEME_SPEED_STOPS - 1);
    const int stop = (int)fmin(place, THEME_SPEED_STOPS - 2);
    return colour_mix(view->theme->speeds[stop], view->theme->speeds[stop + 1], place - stop);
}

double usual_speed(const viewport *view)
{
    const carom_settings *box = view_settings(view);
    return VIEW_ARROW_SHARE * fmax(box->width, box->height) / view->camera.arrow_time / view->camera.zoom;
}

int speed_decimals(const viewport *view, double speed)
{
    /* Three figures of the scene's usual speed, and more for a slow ball beside a bullet. */
    const double usual = usual_speed(view);
    return number_decimals(fmin(usual < 1 ? 3 * usual : usual, fmax(1, speed)), 3);
}

draw_colour ball_colour(const viewport *view, const carom_ball_def *ball, size_t kind)
{
    const ball_population *population = &view->sandbox->population;
    const ui_theme *theme = view->theme;
    const draw_colour natural = look_colour(view_look(view, ball));
    if (natural != 0) {
        return natural;
    }
    const draw_colour plain =
        ball->fixed ? theme->solid
                    : theme->kinds[population->mixed ? ball->mass <= population->middle_mass : kind];
    return ball->material == CAROM_NO_MATERIAL ? plain : material_colour(view, ball->material, plain);
}

static inline draw_colour colour_of(const ball_painter *painter, const carom_ball_def *ball, size_t kind)
{
    if (view_shows(painter->view, CAROM_SHOW_SPEED_COLOURS) && !ball->fixed) {
        const double speed = vec2_length(vec2_sub(ball->velocity, painter->view->camera.velocity));
        return painter->shades[(int)clamp(speed * painter->shades_a_speed, 0, SPEED_SHADES - 1)];
    }
    return ball_colour(painter->view, ball, kind);
}

/* Where size does not tell which kind is the heavier, a ring does. */
static bool is_ringed(const viewport *view, size_t kind)
{
    const ball_population *population = &view->sandbox->population;
    return !population->mixed && population->kinds[0].radius == population->kinds[1].radius &&
           population->kinds[kind].mass > population->kinds[1 - kind].mass;
}

static void draw_marks(const ball_painter *painter, const carom_ball_def *ball, size_t kind,
                       const ball_figure *figure)
{
    const viewport *view = painter->view;
    const double radius = figure->radius;
    const draw_colour ink = view->theme->dark_text;
    if (ball->fixed) {
        draw_disc(view->list, figure->centre, fmin(0.3 * radius, 4), ink);
        return;
    }
    if (is_ringed(view, kind) && !figure_stands(figure)) {
        draw_ring(view->list, figure->centre, 0.84 * radius, fmax(1, 0.09 * radius), colour_fade(ink, 0.6));
    }
    if ((painter->rough || ball->spin != 0) && !look_shows_turning(figure->look)) {
        const double size = clamp(0.12 * radius, 1.5, 12);
        const double out = radius - (radius >= SMALLEST_NAMED ? 1.5 : 0.5) - 1.2 * size;
        draw_disc(view->list, vec2_add_scaled(figure->centre, figure->way, out), size, colour_fade(ink, 0.8));
    }
}

static bool is_rough(const viewport *view)
{
    bool rough = view_settings(view)->friction > 0 || view_settings(view)->stick;
    for (size_t i = 0; i < carom_world_pair_count(view_world(view)); i++) {
        rough |= carom_world_pair(view_world(view), i).friction > 0;
    }
    return rough;
}

static double name_size(const viewport *view, const ball_figure *figure, const char *name, bool spins)
{
    const draw_rect face = figure_face(figure);
    const bool letters = strlen(name) <= 2;
    /* A word stays inside the spin mark's circle. */
    const double room = face.width * (spins && !letters && !look_shows_turning(figure->look) ? 0.8 : 1);
    /* Few sizes, since each needs a font of its own. */
    text_style style = {2 * round(clamp(0.2 * figure->radius + 5, 5.5, 14)), .bold = true};
    while (style.size > 12 &&
           (draw_text_width(view->list, name, style) > room || style.size > 0.9 * face.height)) {
        style.size -= 2;
    }
    const bool fits = figure->radius >= SMALLEST_NAMED && face.height >= style.size &&
                      draw_text_width(view->list, name, style) <= room;
    return fits ? style.size : 0;
}

double ball_name_size(const viewport *view, size_t index)
{
    const ball_figure figure = view_figure(view, index);
    return name_size(view, &figure, shown_ball_name(view->sandbox->scene, index).text,
                     view_ball(view, index).spin != 0 || is_rough(view));
}

static void draw_dimmed(const viewport *view, const ball_figure *figure)
{
    const draw_colour colour = colour_mix(view->theme->well, figure->colour, DIMMED_OPACITY);
    if (figure_stands(figure)) {
        draw_box(view->list, figure_outline(figure), 0.15 * figure->radius, colour);
    } else {
        draw_disc(view->list, figure->centre, figure->radius, colour);
    }
}

static void draw_in_detail(const ball_painter *painter, const carom_ball_def *ball, size_t index, size_t kind,
                           carom_vec2 centre)
{
    const viewport *view = painter->view;
    const double radius = fmax(ball->radius * view->camera.scale, SMALLEST_DRAWN);
    const draw_colour colour = colour_of(painter, ball, kind);
    const bool dimmed = painter->inspecting && !ball->fixed && !view_inspects_ball(view, index);
    if (radius < SMALLEST_MARKED && !dimmed) {
        draw_disc(view->list, centre, radius, colour);
        if (radius < SMALLEST_SEEN && !ball->fixed && view->sandbox->population.count <= MOST_WITH_VALUES) {
            draw_ring(view->list, centre, 8, 2.5, colour);
        }
        return;
    }
    if (!rect_contains(rect_inset(view->area, -2 * radius, -3 * radius), centre)) {
        return;
    }
    ball_figure figure = view_figure(view, index);
    figure.centre = centre;
    figure.radius = radius;
    figure.colour = colour;
    if (dimmed) {
        draw_dimmed(view, &figure);
        return;
    }
    if (radius >= painter->least_shaded) {
        figure_draw(&figure);
    } else {
        draw_disc(view->list, centre, radius, colour);
    }
    const bool hoop = ball->inertia >= HOOP_INERTIA && !ball->fixed && figure.look == CAROM_LOOK_BALL;
    if (hoop) {
        draw_disc(view->list, centre, 0.7 * radius, view->theme->well);
    }
    draw_marks(painter, ball, kind, &figure);
    if (painter->named && !ball->fixed) {
        const carom_name name = shown_ball_name(view->sandbox->scene, index);
        const double size = name_size(view, &figure, name.text, painter->rough || ball->spin != 0);
        if (size > 0) {
            draw_text(
                view->list, rect_centre(figure_face(&figure)), name.text,
                (text_style){size, hoop ? view->theme->text : view->theme->dark_text, ALIGN_CENTRE, true});
        }
    }
}

/* How far off a ball's second image is, along a wrapped side of this length, or 0 if it has none. */
static inline double image_shift(double place, double radius, double length)
{
    return place < radius ? length : place > length - radius ? -length : 0;
}

/* The colour of the last dot of one kind, with all that it follows from. Most dots have the same. */
typedef struct {
    draw_colour colour; /* 0 before the first */
    double mass;
    carom_material material;
    uint32_t tag;
    bool fixed;
} dot_paint;

static inline draw_colour dot_colour(const ball_painter *painter, const carom_ball_def *ball, size_t kind,
                                     dot_paint *last)
{
    if (last->colour == 0 || ball->mass != last->mass || ball->material != last->material ||
        ball->tag != last->tag || ball->fixed != last->fixed ||
        view_shows(painter->view, CAROM_SHOW_SPEED_COLOURS)) {
        *last =
            (dot_paint){colour_of(painter, ball, kind), ball->mass, ball->material, ball->tag, ball->fixed};
    }
    return last->colour;
}

static void draw_bodies(const ball_painter *painter)
{
    const viewport *view = painter->view;
    const carom_settings *box = view_settings(view);
    const size_t count = carom_world_ball_count(view_world(view));
    const bool wraps = box->edges == CAROM_EDGES_WRAP;
    dot_paint paints[2] = {{0}};
    size_t kind = 0;
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = view_ball(view, i);
        const double across = wraps ? image_shift(ball.position.x, ball.radius, box->width) : 0;
        const double up = wraps ? image_shift(ball.position.y, ball.radius, box->height) : 0;
        for (int column = 0; column <= (across != 0); column++) {
            for (int row = 0; row <= (up != 0); row++) {
                const carom_vec2 centre =
                    camera_point(&view->camera, vec2_add(ball.position, vec2(column * across, row * up)));
                if (painter->detailed || ball.radius * view->camera.scale >= LEAST_SHADED_IN_A_CROWD) {
                    draw_in_detail(painter, &ball, i, kind, centre);
                } else {
                    draw_crowd_dot(view->list, centre, ball.radius * view->camera.scale,
                                   dot_colour(painter, &ball, kind, &paints[kind]));
                }
            }
        }
        kind ^= !ball.fixed;
    }
}

static void draw_round_figure(const ball_figure *figure, double out, double stroke, draw_colour colour)
{
    if (figure_stands(figure)) {
        draw_frame(figure->list, rect_inset(figure_outline(figure), -out, -out), out + 0.15 * figure->radius,
                   stroke, colour);
    } else {
        draw_ring(figure->list, figure->centre, figure->radius + out, stroke, colour);
    }
}

static void draw_halo(const viewport *view, size_t index, bool held)
{
    const ball_figure figure = view_figure(view, index);
    if (held) {
        draw_round_figure(&figure, 14, 14, colour_fade(view->theme->text, 0.16));
    }
    draw_round_figure(&figure, figure_stands(&figure) ? 4 : 7, 2.5, view->theme->accent);
}

void halos_draw(const viewport *view)
{
    if (view->is_picture) {
        return;
    }
    for (size_t i = 0; i < UI_POINTERS; i++) {
        const scene_thing held = view->overlays.held[i].thing;
        if (held.kind == THING_BALL) {
            draw_halo(view, held.index, true);
        }
    }
    if (view->chosen != VIEW_NO_BALL) {
        draw_halo(view, view->chosen, false);
    }
}

void balls_draw(const viewport *view)
{
    const carom_world *world = view_world(view);
    const size_t count = carom_world_ball_count(world);
    ball_painter painter = {
        .view = view,
        .detailed = count <= MOST_DETAILED,
        .least_shaded = count <= MOST_SHADED ? SMALLEST_MARKED : LEAST_SHADED_IN_A_CROWD,
        .named = view_shows(view, CAROM_SHOW_NAMES) && view->sandbox->population.count <= MOST_NAMED,
        .inspecting = view_is_inspecting(view),
        .rough = is_rough(view),
    };
    if (view_shows(view, CAROM_SHOW_SPEED_COLOURS)) {
        painter.shades_a_speed = SPEED_SHADES / view->top_speed;
        for (int shade = 0; shade < SPEED_SHADES; shade++) {
            painter.shades[shade] = speed_colour(view, shade / (SPEED_SHADES - 1.0));
        }
    }
    draw_bodies(&painter);
}
