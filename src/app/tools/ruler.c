/* Moving the ruler, by pointer or by key. */
#include "tools.h"

#include "formatted_number.h"

/* Points. */
#define SNAP 9.0
#define KEY_STEP 2.0 /* at most: it is a round length */

static const ui_widget grips[] = {{"ruler.start", N_("Ruler's start")},
                                  {"ruler.end", N_("Ruler's end")},
                                  {"ruler.middle", N_("Ruler's middle")}};

static void place_ends(app_core *app, carom_vec2 start, carom_vec2 end)
{
    const draw_rect box = app->view.box;
    const carom_vec2 points[] = {start, end};
    for (size_t i = RULER_START; i <= RULER_END; i++) {
        app->instruments.ruler.ends[i] = vec2(clamp((points[i].x - box.x) / box.width, 0, 1),
                                              clamp((rect_bottom(box) - points[i].y) / box.height, 0, 1));
    }
    app->instruments.ruler.placed = true;
}

/* To a ball's centre, or else level with the other end or right above it. */
static carom_vec2 snap(const app_core *app, carom_vec2 at, carom_vec2 other)
{
    const size_t count = carom_world_ball_count(app_world(app));
    for (size_t i = 0; count <= MOST_NAMED && i < count; i++) {
        const carom_vec2 centre = camera_point(&app->view.camera, app_ball(app, i).position);
        if (vec2_length(vec2_sub(centre, at)) <= SNAP) {
            return centre;
        }
    }
    return vec2(fabs(at.x - other.x) <= SNAP / 3 ? other.x : at.x,
                fabs(at.y - other.y) <= SNAP / 3 ? other.y : at.y);
}

/* For the whole ruler, `to` is where its start goes. */
static void move_part(app_core *app, size_t part, carom_vec2 to)
{
    const draw_rect box = app->view.box;
    const carom_vec2 start = ruler_end(&app->view, RULER_START);
    const carom_vec2 end = ruler_end(&app->view, RULER_END);
    const carom_vec2 span = vec2_sub(end, start);
    if (part == RULER_WHOLE) {
        to = vec2(clamp(to.x, box.x + fmax(0, -span.x), rect_right(box) - fmax(0, span.x)),
                  clamp(to.y, box.y + fmax(0, -span.y), rect_bottom(box) - fmax(0, span.y)));
    }
    place_ends(app, part == RULER_END ? start : to,
               part == RULER_START ? end
               : part == RULER_END ? to
                                   : vec2_add(to, span));
}

void ruler_run(app_core *app)
{
    for (size_t part = RULER_START; app_shows(app, CAROM_SHOW_RULER) && part <= RULER_WHOLE; part++) {
        const draw_rect grip = ruler_grip(&app->view, part);
        const ui_touch touch =
            ui_touch_at(&app->ui, (ui_widget){grips[part].id, _(grips[part].label), UI_HANDLE}, grip);
        const carom_vec2 from = ruler_end(&app->view, part == RULER_END ? RULER_END : RULER_START);
        const carom_vec2 way = vec2(key_way(touch.key).x, -key_way(touch.key).y);
        ui_show_focus(&app->ui, touch, rect_inset(grip, part == RULER_WHOLE ? 0 : 8, 8), 14);
        if (touch.pressed) {
            /* An end that zoom has taken out of sight comes to the finger. */
            const bool away = part != RULER_WHOLE && !ruler_end_is_seen(&app->view, part);
            app->instruments.ruler.grips[part] = away ? vec2(0, 0) : vec2_sub(from, touch.pointer->at);
        } else if (touch.pointer != NULL && !touch.released) {
            const carom_vec2 to = vec2_add(touch.pointer->at, app->instruments.ruler.grips[part]);
            move_part(app, part,
                      part == RULER_WHOLE ? to : snap(app, to, ruler_end(&app->view, RULER_END - part)));
        } else if (way.x != 0 || way.y != 0) {
            const double step =
                number_round_below(KEY_STEP / app->view.camera.scale) * app->view.camera.scale;
            move_part(app, part,
                      vec2_add_scaled(from, way, step * (app->ui.event->shift ? KEY_STEPS_WITH_SHIFT : 1)));
        }
    }
}
