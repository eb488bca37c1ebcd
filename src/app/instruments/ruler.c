/* A ruler that gives its length and its angle from the horizontal. It belongs to the view, not the world. */
#include "parts.h"

#include "figures.h"

#include <carom/collide.h>

#include <stdio.h>

/* Points. */
#define SNAP 9.0
#define KEY_STEP 2.0 /* at most: it is a round length */
#define WIDTH 16.0
#define CLOSEST_TICKS 12.0
#define ARC_RADIUS 34.0
#define READING_OUT 32.0

#define PLATE_SHARE 1.2 /* of its reading's width, which is greater where an SVG is shown in another font */

enum {
    START,
    END,
    WHOLE,
    ARC_PIECES = 24
};

static const char *const names[] = {"Ruler's start", "Ruler's end", "Ruler's middle"};

static carom_vec2 end_point(const app_state *app, size_t end)
{
    const stage_ruler *ruler = &app->instruments.ruler;
    const draw_rect box = app->layout.box;
    /* Where things fall, it is heights that are measured, so it first stands on the floor. */
    const bool upright = app->sandbox.own.gravity > 0 && !app->sandbox.own.track;
    const carom_vec2 first =
        upright ? vec2(0.45, end == START ? 0 : 0.4) : vec2(end == START ? 0.25 : 0.75, 0.25);
    const carom_vec2 share = ruler->placed ? ruler->ends[end] : first;
    return vec2(box.x + share.x * box.width, rect_bottom(box) - share.y * box.height);
}

static void place_ends(app_state *app, carom_vec2 start, carom_vec2 end)
{
    const draw_rect box = app->layout.box;
    const carom_vec2 points[] = {start, end};
    for (size_t i = START; i <= END; i++) {
        app->instruments.ruler.ends[i] = vec2(clamp((points[i].x - box.x) / box.width, 0, 1),
                                              clamp((rect_bottom(box) - points[i].y) / box.height, 0, 1));
    }
    app->instruments.ruler.placed = true;
}

static carom_vec2 way_along(const app_state *app)
{
    const carom_vec2 span = vec2_sub(end_point(app, END), end_point(app, START));
    return vec2_length(span) > 0 ? vec2_scale(span, 1 / vec2_length(span)) : vec2(1, 0);
}

static figures reading_of(const app_state *app)
{
    const carom_vec2 span = vec2_sub(end_point(app, END), end_point(app, START));
    /* To about two points on the screen: a finger can do no better. */
    const int decimals = figures_decimals(2 / app->view.scale, 1);
    figures reading;
    snprintf(reading.text, sizeof reading.text, "%.20s m at %.12s°",
             figures_fixed(vec2_length(span) / app->view.scale, decimals).text,
             figures_fixed(carom_degrees(vec2(span.x, -span.y)), 1).text);
    return reading;
}

/* The reading is the grip for the whole ruler. Every grip stays on the stage. */
static draw_rect grip_of(const app_state *app, size_t part)
{
    const draw_rect stage = app->layout.stage;
    double width = UI_TOUCH;
    carom_vec2 at = vec2_scale(vec2_add(end_point(app, START), end_point(app, END)), 0.5);
    if (part == WHOLE) {
        const carom_vec2 way = way_along(app);
        const carom_vec2 side = vec2_scale(vec2_left(way), way.x >= 0 ? 1 : -1);
        width =
            draw_text_width(&app->list, reading_of(app).text, (text_style){15, .bold = true}) * PLATE_SHARE +
            8;
        at = vec2_add(at, vec2(side.x * (READING_OUT + width / 2 - 10), side.y * READING_OUT));
    } else {
        at = end_point(app, part);
    }
    return (draw_rect){clamp(at.x - width / 2, stage.x, rect_right(stage) - width),
                       clamp(at.y - UI_TOUCH / 2, stage.y, rect_bottom(stage) - UI_TOUCH), width, UI_TOUCH};
}

/* To a ball's centre, or else level with the other end or right above it. */
static carom_vec2 snap(const app_state *app, carom_vec2 at, carom_vec2 other)
{
    const size_t count = carom_world_ball_count(app_world(app));
    for (size_t i = 0; count <= MOST_NAMED && i < count; i++) {
        const carom_vec2 centre = view_point(&app->view, app_ball(app, i).position);
        if (vec2_length(vec2_sub(centre, at)) <= SNAP) {
            return centre;
        }
    }
    return vec2(fabs(at.x - other.x) <= SNAP / 3 ? other.x : at.x,
                fabs(at.y - other.y) <= SNAP / 3 ? other.y : at.y);
}

/* For the whole ruler, `to` is where its start goes. */
static void move_part(app_state *app, size_t part, carom_vec2 to)
{
    const draw_rect box = app->layout.box;
    const carom_vec2 start = end_point(app, START);
    const carom_vec2 end = end_point(app, END);
    const carom_vec2 span = vec2_sub(end, start);
    if (part == WHOLE) {
        to = vec2(clamp(to.x, box.x + fmax(0, -span.x), rect_right(box) - fmax(0, span.x)),
                  clamp(to.y, box.y + fmax(0, -span.y), rect_bottom(box) - fmax(0, span.y)));
    }
    place_ends(app, part == END ? start : to, part == START ? end : part == END ? to : vec2_add(to, span));
}

void ruler_run(app_state *app)
{
    for (size_t part = START; app_shows(app, CAROM_SHOW_RULER) && part <= WHOLE; part++) {
        const draw_rect grip = grip_of(app, part);
        const ui_touch touch = ui_touch_at(&app->ui, names[part], grip, false);
        const carom_vec2 from = end_point(app, part == END ? END : START);
        const carom_vec2 way = vec2(key_way(touch.key).x, -key_way(touch.key).y);
        ui_show_focus(&app->ui, touch, rect_inset(grip, part == WHOLE ? 0 : 8, 8), 14);
        if (touch.pressed) {
            app->instruments.ruler.grips[part] = vec2_sub(from, touch.pointer->at);
        } else if (touch.pointer != NULL && !touch.released) {
            const carom_vec2 to = vec2_add(touch.pointer->at, app->instruments.ruler.grips[part]);
            move_part(app, part, part == WHOLE ? to : snap(app, to, end_point(app, END - part)));
        } else if (way.x != 0 || way.y != 0) {
            const double step = figures_round_below(KEY_STEP / app->view.scale) * app->view.scale;
            move_part(app, part,
                      vec2_add_scaled(from, way, step * (app->ui.event->shift ? KEY_STEPS_WITH_SHIFT : 1)));
        }
    }
}

static void draw_angle(app_state *app, carom_vec2 start, carom_vec2 way, double length)
{
    const double angle = atan2(way.y, way.x);
    const double radius = fmin(ARC_RADIUS, length);
    const draw_colour colour = app->ui.theme->quiet_text;
    carom_vec2 last = vec2(start.x + radius, start.y);
    for (int piece = 1; angle != 0 && piece <= ARC_PIECES; piece++) {
        const double turn = angle * piece / ARC_PIECES;
        const carom_vec2 next = vec2_add_scaled(start, vec2(cos(turn), sin(turn)), radius);
        draw_line(&app->list, last, next, 1.4, colour);
        last = next;
    }
    draw_line(&app->list, start, vec2(start.x + 1.5 * radius, start.y), 1, colour);
}

void ruler_draw(app_state *app)
{
    if (!app_shows(app, CAROM_SHOW_RULER)) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const carom_vec2 start = end_point(app, START);
    const carom_vec2 end = end_point(app, END);
    const carom_vec2 way = way_along(app);
    const carom_vec2 side = vec2_scale(vec2_left(way), way.x >= 0 ? 1 : -1);
    const double length = vec2_length(vec2_sub(end, start));
    const double pitch = figures_round_below(2.5 * CLOSEST_TICKS / app->view.scale) * app->view.scale;
    draw_angle(app, start, way, length);
    draw_line(&app->list, start, end, 2, theme->accent);
    for (int tick = 1; tick * pitch < length; tick++) {
        const carom_vec2 at = vec2_add_scaled(start, way, tick * pitch);
        draw_line(&app->list, at, vec2_add_scaled(at, side, tick % 5 == 0 ? WIDTH * 0.8 : WIDTH * 0.4), 1.2,
                  theme->accent);
    }
    for (size_t i = START; i <= END; i++) {
        draw_disc(&app->list, end_point(app, i), 13, colour_fade(theme->well, 0.35));
        draw_ring(&app->list, end_point(app, i), 13, 2, theme->accent);
        draw_disc(&app->list, end_point(app, i), 2.5, theme->text);
    }
    const draw_rect plate = rect_inset(grip_of(app, WHOLE), 0, 8);
    draw_box(&app->list, plate, 14, theme->accent);
    draw_text(&app->list, rect_centre(plate), reading_of(app).text,
              (text_style){15, theme->on_accent, ALIGN_CENTRE, true});
    labels_reserve(&app->instruments.placer, plate);
}
