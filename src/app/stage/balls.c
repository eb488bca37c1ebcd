/* Draws the balls and pegs, with as much detail as their number and size leave room for. */
#include "parts.h"

#include "figures.h"

#include <string.h>

enum {
    MOST_DETAILED = 1500,
    SPEED_SHADES = 64,
    SPEED_SAMPLES = 500
};

/* Radii, in points. */
#define SMALLEST_DRAWN 1.5
#define SMALLEST_MARKED 5.0
#define SMALLEST_NAMED 9.0

#define BYSTANDER_SHARE 0.28 /* of its colour, for a ball that is not in the impact being inspected */
#define HOOP_INERTIA 0.9

typedef struct {
    app_state *app;
    bool detailed;
    bool named;
    bool inspecting;
    bool rough; /* friction or sticking can set a ball spinning */
    double shades_a_speed;
    draw_colour shades[SPEED_SHADES];
} ball_painter;

draw_colour speed_colour(const app_state *app, double share)
{
    const double place = clamp(share, 0, 1) * (THEME_SPEED_STOPS - 1);
    const int stop = (int)fmin(place, THEME_SPEED_STOPS - 2);
    return colour_mix(app->ui.theme->speeds[stop], app->ui.theme->speeds[stop + 1], place - stop);
}

int speed_decimals(const app_state *app, double speed)
{
    /* Three figures of the scene's usual speed, and more for a slow ball beside a bullet. */
    const carom_settings *box = app_settings(app);
    const double usual = VIEW_ARROW_SHARE * fmax(box->width, box->height) / app->view.glimpse;
    return figures_decimals(fmin(usual < 1 ? 3 * usual : usual, fmax(1, speed)), 3);
}

/* The scale is a round number, and changes only once it is far out. */
static void fit_top_speed(app_state *app)
{
    const size_t count = carom_world_ball_count(app_world(app));
    double squares = 0;
    double moving = 0;
    for (size_t i = 0; i < count; i += count / SPEED_SAMPLES | 1) {
        const carom_ball_def ball = carom_world_ball(app_world(app), i);
        squares += vec2_dot(ball.velocity, ball.velocity);
        moving += !ball.fixed;
    }
    const double typical = fmax(sqrt(squares / fmax(moving, 1)), 4 / app->view.scale / app->view.glimpse);
    if (app->top_speed < 1.4 * typical || app->top_speed > 3 * typical) {
        const double unit = figures_round_below(typical);
        app->top_speed = unit * round(2 * typical / unit);
    }
}

draw_colour ball_colour(const app_state *app, const carom_ball_def *ball, size_t kind)
{
    const ball_population *population = &app->sandbox.population;
    const ui_theme *theme = app->ui.theme;
    const draw_colour plain =
        ball->fixed ? theme->solid
                    : theme->kinds[population->mixed ? ball->mass <= population->middle_mass : kind];
    return ball->material == CAROM_NO_MATERIAL ? plain : material_colour(app, ball->material, plain);
}

static inline draw_colour colour_of(const ball_painter *painter, const carom_ball_def *ball, size_t kind)
{
    if (app_shows(painter->app, CAROM_SHOW_SPEED_COLOURS) && !ball->fixed) {
        const double speed = vec2_length(vec2_sub(ball->velocity, painter->app->view.velocity));
        return painter->shades[(int)clamp(speed * painter->shades_a_speed, 0, SPEED_SHADES - 1)];
    }
    return ball_colour(painter->app, ball, kind);
}

/* Where size does not tell which kind is the heavier, a ring does. */
static bool is_ringed(const app_state *app, size_t kind)
{
    const ball_population *population = &app->sandbox.population;
    return !population->mixed && population->kinds[0].radius == population->kinds[1].radius &&
           population->kinds[kind].mass > population->kinds[1 - kind].mass;
}

static void draw_marks(const ball_painter *painter, const carom_ball_def *ball, size_t kind,
                       carom_vec2 centre)
{
    app_state *app = painter->app;
    const double radius = ball->radius * app->view.scale;
    const draw_colour ink = app->ui.theme->dark_text;
    if (ball->fixed) {
        draw_disc(&app->list, centre, fmin(0.3 * radius, 4), ink);
        return;
    }
    if (is_ringed(app, kind)) {
        draw_ring(&app->list, centre, 0.84 * radius, fmax(1, 0.09 * radius), colour_fade(ink, 0.6));
    }
    if (painter->rough || ball->spin != 0) {
        const carom_vec2 way = vec2(cos(ball->angle), -sin(ball->angle));
        const double size = clamp(0.12 * radius, 1.5, 12);
        const double out = radius - (radius >= SMALLEST_NAMED ? 1.5 : 0.5) - 1.2 * size;
        draw_disc(&app->list, vec2_add_scaled(centre, way, out), size, colour_fade(ink, 0.8));
    }
}

static bool is_rough(const app_state *app)
{
    bool rough = app_settings(app)->friction > 0 || app_settings(app)->stick;
    for (size_t i = 0; i < carom_world_pair_count(app_world(app)); i++) {
        rough |= carom_world_pair(app_world(app), i).friction > 0;
    }
    return rough;
}

double ball_name_size(const app_state *app, size_t index)
{
    const carom_ball_def ball = carom_world_ball(app_world(app), index);
    const double radius = ball.radius * app->view.scale;
    const double room =
        (ball.spin != 0 || is_rough(app) ? 1.3 : 1.6) * radius; /* inside the spin mark's circle */
    const carom_name name = carom_scene_ball_name(app->sandbox.scene, index);
    /* Few sizes, since each needs a font of its own. */
    text_style style = {2 * round(clamp(0.3 * radius + 4, 5.5, 11)), .bold = true};
    while (style.size > 12 && draw_text_width(&app->list, name.text, style) > room) {
        style.size -= 2;
    }
    const bool fits = radius >= SMALLEST_NAMED && draw_text_width(&app->list, name.text, style) <=
                                                      (strlen(name.text) <= 2 ? 1.6 * radius : room);
    return fits ? style.size : 0;
}

static void draw_in_detail(const ball_painter *painter, const carom_ball_def *ball, size_t index, size_t kind,
                           carom_vec2 centre)
{
    app_state *app = painter->app;
    const double radius = fmax(ball->radius * app->view.scale, SMALLEST_DRAWN);
    const draw_colour colour = colour_of(painter, ball, kind);
    if (painter->inspecting && !ball->fixed && !inspector_has_ball(app, index)) {
        draw_disc(&app->list, centre, radius, colour_mix(app->ui.theme->well, colour, BYSTANDER_SHARE));
        return;
    }
    if (radius < SMALLEST_MARKED) {
        draw_disc(&app->list, centre, radius, colour);
        return;
    }
    if (radius >= SMALLEST_NAMED) {
        draw_disc(&app->list, centre, radius, colour_mix(colour, app->ui.theme->text, 0.3));
    }
    draw_disc(&app->list, centre, radius >= SMALLEST_NAMED ? radius - 1.5 : radius, colour);
    const bool hoop = ball->inertia >= HOOP_INERTIA && !ball->fixed;
    if (hoop) {
        draw_disc(&app->list, centre, 0.7 * radius, app->ui.theme->well);
    }
    draw_marks(painter, ball, kind, centre);
    const double size = painter->named && !ball->fixed ? ball_name_size(app, index) : 0;
    if (size > 0) {
        draw_text(
            &app->list, centre, carom_scene_ball_name(app->sandbox.scene, index).text,
            (text_style){size, hoop ? app->ui.theme->text : app->ui.theme->dark_text, ALIGN_CENTRE, true});
    }
}

/* How far off a ball's second image is, along a wrapped side of this length, or 0 if it has none. */
static inline double image_shift(double place, double radius, double length)
{
    return place < radius ? length : place > length - radius ? -length : 0;
}

static void draw_bodies(const ball_painter *painter)
{
    app_state *app = painter->app;
    const carom_settings *box = app_settings(app);
    const size_t count = carom_world_ball_count(app_world(app));
    const bool wraps = box->edges == CAROM_EDGES_WRAP;
    size_t kind = 0;
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = app_ball(app, i);
        const double across = wraps ? image_shift(ball.position.x, ball.radius, box->width) : 0;
        const double up = wraps ? image_shift(ball.position.y, ball.radius, box->height) : 0;
        for (int column = 0; column <= (across != 0); column++) {
            for (int row = 0; row <= (up != 0); row++) {
                const carom_vec2 centre =
                    view_point(&app->view, vec2_add(ball.position, vec2(column * across, row * up)));
                if (painter->detailed) {
                    draw_in_detail(painter, &ball, i, kind, centre);
                } else {
                    draw_crowd_dot(&app->list, centre, ball.radius * app->view.scale,
                                   colour_of(painter, &ball, kind));
                }
            }
        }
        kind ^= !ball.fixed;
    }
}

static void draw_halo(app_state *app, size_t index, bool held)
{
    const carom_ball_def ball = app_ball(app, index);
    const carom_vec2 centre = view_point(&app->view, ball.position);
    const double radius = ball.radius * app->view.scale;
    if (held) {
        draw_ring(&app->list, centre, radius + 14, 14, colour_fade(app->ui.theme->text, 0.16));
    }
    draw_ring(&app->list, centre, radius + 6, 2, app->ui.theme->text);
}

void halos_draw(app_state *app)
{
    if (app->layout.is_picture) {
        return;
    }
    for (size_t i = 0; i < UI_POINTERS; i++) {
        const hand_grab *grab = &app->grabs[i];
        if (grab->kind == GRAB_BALL || grab->kind == GRAB_PEG) {
            draw_halo(app, grab->index, true);
        }
    }
    if (app->chosen != APP_NO_BALL) {
        draw_halo(app, app->chosen, false);
    }
}

void balls_draw(app_state *app)
{
    const carom_world *world = app_world(app);
    const size_t count = carom_world_ball_count(world);
    ball_painter painter = {
        .app = app,
        .detailed = count <= MOST_DETAILED,
        .named = app_shows(app, CAROM_SHOW_NAMES) && app->sandbox.population.count <= MOST_NAMED,
        .inspecting = inspector_is_on_stage(app),
        .rough = is_rough(app),
    };
    if (app_shows(app, CAROM_SHOW_SPEED_COLOURS)) {
        fit_top_speed(app);
        painter.shades_a_speed = SPEED_SHADES / app->top_speed;
        for (int shade = 0; shade < SPEED_SHADES; shade++) {
            painter.shades[shade] = speed_colour(app, shade / (SPEED_SHADES - 1.0));
        }
    }
    draw_bodies(&painter);
}
