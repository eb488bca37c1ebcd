/* In a crowd, where trails would be a blur, the chosen ball alone leaves a line. */
#include "parts.h"

/* Points. */
#define SHORTEST_PIECE 2.0
#define STROKE 2.0

static size_t index_back(const ball_path *path, size_t age)
{
    return (path->latest + PATH_POINTS - age) % PATH_POINTS;
}

static carom_vec2 place_now(const app_state *app)
{
    return stage_wrap(app, vec2_sub(app_ball(app, app->chosen).position, app->instruments.centre.shift));
}

void path_record(app_state *app)
{
    ball_path *path = &app->instruments.path;
    const double now = playback_time(&app->playback, &app->sandbox);
    const bool wanted = app->chosen != APP_NO_BALL && app->sandbox.population.count > TRAIL_BALLS;
    if (!wanted || path->ball != app->chosen || path->in_frame != centre_frame_is_shown(app)) {
        path->count = 0;
        path->ball = app->chosen;
        path->in_frame = centre_frame_is_shown(app);
    }
    while (path->count > 0 && path->times[path->latest] >= now) {
        path->latest = index_back(path, 1);
        path->count--;
    }
    if (wanted && (path->count == 0 ||
                   vec2_length(vec2_sub(place_now(app), path->places[path->latest])) * app->view.scale >=
                       SHORTEST_PIECE)) {
        path->latest = (path->latest + 1) % PATH_POINTS;
        path->count += path->count < PATH_POINTS;
        path->times[path->latest] = now;
        path->places[path->latest] = place_now(app);
    }
}

void path_draw(app_state *app)
{
    const ball_path *path = &app->instruments.path;
    const draw_rect box = app->layout.box;
    const carom_vec2 corner = vec2(box.x, rect_bottom(box));
    for (size_t age = path->count; app_shows(app, CAROM_SHOW_TRAILS) && age-- > 1;) {
        const carom_vec2 from = path->places[index_back(path, age)];
        const carom_vec2 to = path->places[index_back(path, age - 1)];
        /* A piece that long went round a wrapped edge, or over a jump in time. */
        if (vec2_length(vec2_sub(to, from)) * app->view.scale < fmin(box.width, box.height) / 3) {
            draw_line(&app->list, vec2_add(corner, view_offset(&app->view, from)),
                      vec2_add(corner, view_offset(&app->view, to)), STROKE,
                      colour_mix(app->ui.theme->text, app->ui.theme->well, 0.8 * (double)age / PATH_POINTS));
        }
    }
}
