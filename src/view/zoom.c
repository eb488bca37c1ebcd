/* Zoom and pan. They only change where the box lies on the screen. */
#include "viewport.h"

#define EDGE 2.0 /* points, for the box's frame */

double zoom_factor(const viewport *view)
{
    return fmax(1, view->instruments->zoom.factor);
}

bool zoom_is_fitted(const viewport *view)
{
    return zoom_factor(view) == 1 && !view->instruments->zoom.follows;
}

/* Along one axis, where a closed box begins. One that is shorter than the room stays in its middle, and a
 * longer one leaves no gap. */
static double keep_in_room(double start, double length, double room_start, double room_length, double middle)
{
    return length <= room_length ? clamp(middle - length / 2, room_start, room_start + room_length - length)
                                 : clamp(start, room_start + room_length - length, room_start);
}

draw_rect zoom_box(const viewport *view, draw_rect fitted, zoom_state *zoom)
{
    const carom_settings *world = view_settings(view);
    zoom->follows &= view->chosen != VIEW_NO_BALL;
    if (zoom_is_fitted(view)) {
        return fitted;
    }
    /* A view that followed a ball while it was dragged would slide it from under the finger. */
    if (zoom->follows && !view->overlays.touched) {
        zoom->centre = view_wrap_place(
            view, vec2_sub(view_ball(view, view->chosen).position, view->instruments->centre.shift));
    }
    const double scale = zoom_factor(view) * fitted.width / world->width;
    const carom_vec2 middle = rect_centre(fitted);
    const draw_rect room = rect_inset(view->area, EDGE, EDGE);
    draw_rect box = {middle.x - zoom->centre.x * scale, middle.y - (world->height - zoom->centre.y) * scale,
                     world->width * scale, world->height * scale};
    if (world->edges != CAROM_EDGES_OPEN) {
        box.x = keep_in_room(box.x, box.width, room.x, room.width, middle.x);
        box.y = keep_in_room(box.y, box.height, room.y, room.height, middle.y);
    }
    return box;
}

void zoom_move(const viewport *view, zoom_state *zoom, double times, carom_vec2 from, carom_vec2 to)
{
    const double factor = clamp(zoom_factor(view) * times, 1, CAROM_MAX_ZOOM);
    const double scale = view->camera.scale * factor / view->camera.zoom;
    const carom_vec2 held = vec2((from.x - view->box.x) / view->camera.scale,
                                 (rect_bottom(view->box) - from.y) / view->camera.scale);
    zoom->factor = factor < 1.001 ? 1 : factor;
    zoom->centre = vec2_add_scaled(held, vec2(view->middle.x - to.x, to.y - view->middle.y), 1 / scale);
}

carom_view view_to_keep(const viewport *view)
{
    const carom_settings *box = view_settings(view);
    const zoom_state *zoom = &view->instruments->zoom;
    const ruler_state *ruler = &view->instruments->ruler;
    const carom_vec2 nowhere = {NAN, NAN};
    const bool usual_speed = view->playback->speed == carom_scene_lesson(view->sandbox->scene).speed;
    carom_vec2 ends[2];
    for (size_t i = 0; i < 2; i++) {
        ends[i] =
            ruler->placed ? vec2(ruler->ends[i].x * box->width, ruler->ends[i].y * box->height) : nowhere;
    }
    return (carom_view){.zoom = zoom_factor(view),
                        .centre = zoom->follows || zoom_is_fitted(view)
                                      ? nowhere
                                      : vec2_limit(zoom->centre, CAROM_MAX_VALUE / 2),
                        .follow = zoom->follows ? view->chosen : CAROM_NO_BALL,
                        .speed = usual_speed ? 0 : view->playback->speed,
                        .ruler_from = ends[RULER_START],
                        .ruler_to = ends[RULER_END]};
}

void view_take_up(viewport *view, instruments_state *instruments)
{
    const carom_settings *box = view_settings(view);
    const carom_view kept = carom_scene_view(view->sandbox->scene);
    const carom_vec2 ends[] = {kept.ruler_from, kept.ruler_to};
    const bool follows = kept.follow != CAROM_NO_BALL && !view_ball(view, kept.follow).fixed;
    view->chosen = follows ? kept.follow : view->chosen;
    instruments->zoom = (zoom_state){
        kept.zoom, isnan(kept.centre.x) ? vec2(box->width / 2, box->height / 2) : kept.centre, follows};
    instruments->ruler.placed = !isnan(kept.ruler_from.x);
    for (size_t i = 0; instruments->ruler.placed && i < 2; i++) {
        instruments->ruler.ends[i] =
            vec2(clamp(ends[i].x / box->width, 0, 1), clamp(ends[i].y / box->height, 0, 1));
    }
}
