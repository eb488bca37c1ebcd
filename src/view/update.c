/* What changes a viewport between one drawing and the next. */
#include "viewport.h"

#include "formatted_number.h"

enum {
    SPEED_SAMPLES = 500,
    FEWEST_IN_A_GAS = 30
};

#define HOT 1.5 /* times the first speed, from which a gas's arrows grow no longer */

/* The root of the mean square. */
static double present_speed(const viewport *view)
{
    const size_t count = carom_world_ball_count(view_world(view));
    double squares = 0;
    double moving = 0;
    for (size_t i = 0; i < count; i += count / SPEED_SAMPLES | 1) {
        const carom_ball_def ball = carom_world_ball(view_world(view), i);
        squares += vec2_dot(ball.velocity, ball.velocity);
        moving += !ball.fixed;
    }
    return sqrt(squares / fmax(moving, 1));
}

void viewport_fit(viewport *view, instruments_state *instruments, draw_rect area, draw_rect box)
{
    const carom_settings *world = view_settings(view);
    const ball_population *balls = &view->sandbox->population;
    const bool is_gas =
        balls->count >= FEWEST_IN_A_GAS && balls->count <= MOST_WITH_ARROWS && world->gravity == 0;
    const double speed =
        fmax(population_typical_speed(balls, view_world(view)), is_gas ? present_speed(view) / HOT : 0);
    const double widest = sandbox_widest(view->sandbox);
    view->area = area;
    view->middle = rect_centre(box);
    view->camera = (view_camera){.arrow_time = VIEW_ARROW_SHARE * fmax(widest, world->height) / speed /
                                               zoom_factor(view),
                                 .zoom = zoom_factor(view)};
    centre_follow(view, &instruments->centre);
    draw_rect filled = box;
    filled.width *= world->width / widest;
    view->box = zoom_box(view, filled, &instruments->zoom);
    view->seen = zoom_is_fitted(view)               ? box
                 : world->edges == CAROM_EDGES_OPEN ? rect_inset(area, 2, 2)
                                                    : rect_overlap(view->box, area);
    view->camera.scale = view->box.width / world->width;
    view->camera.origin = vec2_sub(vec2(view->box.x, rect_bottom(view->box)),
                                   camera_offset(&view->camera, instruments->centre.shift));
    view->track = track_fit_of(view);
}

/* The scale is a round number, and changes only once it is far out. */
static void fit_top_speed(viewport *view)
{
    const double typical = fmax(present_speed(view), 4 / view->camera.scale / view->camera.arrow_time);
    if (view->top_speed < 1.4 * typical || view->top_speed > 3 * typical) {
        const double unit = number_round_below(typical);
        view->top_speed = unit * round(2 * typical / unit);
    }
}

/* What the labels must keep clear of is found by drawing it into a list that has no pixels. */
static void place_labels(const viewport *view, instruments_state *instruments)
{
    draw_list nowhere = {.face = view->list->face, .scale = view->list->scale};
    viewport trial = *view;
    trial.list = &nowhere;
    trial.placer = &instruments->placer;
    instruments->placer = view_empty_placer(&trial);
    captions_draw(&trial);
    draw_each_image(&trial, pushes_draw);
    draw_each_image(&trial, skid_lengths_draw);
    draw_each_image(&trial, bursts_draw);
    draw_each_image(&trial, pushes_draw);
    skid_lengths_draw(&trial);
    instruments_draw(&trial);
    labels_place(&trial, &instruments->labels);
    instruments->placer.list = NULL;
}

void viewport_update(viewport *view, instruments_state *instruments)
{
    trails_record(view, &instruments->trails);
    path_record(view, &instruments->path);
    place_labels(view, instruments);
    if (view_shows(view, CAROM_SHOW_SPEED_COLOURS)) {
        fit_top_speed(view);
    }
}
