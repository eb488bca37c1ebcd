/* In a crowd, where trails would be a blur, the chosen ball alone leaves a line. */
#include "viewport.h"

/* Points. */
#define SHORTEST_PIECE 2.0
#define STROKE 2.0

static size_t index_back(const ball_path *path, size_t age)
{
    return (path->latest + PATH_POINTS - age) % PATH_POINTS;
}

static carom_vec2 place_now(const viewport *view)
{
    return view_wrap_place(view,
                           vec2_sub(view_ball(view, view->chosen).position, view->instruments->centre.shift));
}

void path_record(const viewport *view, ball_path *path)
{
    const double now = playback_time(view->playback, view->sandbox);
    const bool wanted = view->chosen != VIEW_NO_BALL && view->sandbox->population.count > TRAIL_BALLS;
    if (!wanted || path->ball != view->chosen || path->in_frame != centre_frame_is_shown(view)) {
        path->count = 0;
        path->ball = view->chosen;
        path->in_frame = centre_frame_is_shown(view);
    }
    while (path->count > 0 && path->times[path->latest] >= now) {
        path->latest = index_back(path, 1);
        path->count--;
    }
    if (wanted && (path->count == 0 ||
                   vec2_length(vec2_sub(place_now(view), path->places[path->latest])) * view->camera.scale >=
                       SHORTEST_PIECE)) {
        path->latest = (path->latest + 1) % PATH_POINTS;
        path->count += path->count < PATH_POINTS;
        path->times[path->latest] = now;
        path->places[path->latest] = place_now(view);
    }
}

void path_draw(const viewport *view)
{
    const ball_path *path = &view->instruments->path;
    const draw_rect box = view->box;
    const carom_vec2 corner = vec2(box.x, rect_bottom(box));
    for (size_t age = path->count; view_shows(view, CAROM_SHOW_TRAILS) && age-- > 1;) {
        const carom_vec2 from = path->places[index_back(path, age)];
        const carom_vec2 to = path->places[index_back(path, age - 1)];
        /* A piece that long went round a wrapped edge, or over a jump in time. */
        if (vec2_length(vec2_sub(to, from)) * view->camera.scale < fmin(box.width, box.height) / 3) {
            draw_line(view->list, vec2_add(corner, camera_offset(&view->camera, from)),
                      vec2_add(corner, camera_offset(&view->camera, to)), STROKE,
                      colour_mix(view->theme->text, view->theme->well, 0.8 * (double)age / PATH_POINTS));
        }
    }
}
