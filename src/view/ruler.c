/* A ruler that gives its length and its angle from the horizontal. It belongs to the view, not the world. */
#include "viewport.h"

#include "formatted.h"
#include "formatted_number.h"

#include <carom/collide.h>

#include <stdio.h>

/* Points. */
#define WIDTH 16.0
#define CLOSEST_TICKS 12.0
#define ARC_RADIUS 34.0
#define READING_OUT 32.0

#define PLATE_SHARE 1.2 /* of its reading's width, which is greater where an SVG is shown in another font */

enum {
    ARC_PIECES = 24
};

carom_vec2 ruler_end(const viewport *view, size_t end)
{
    const ruler_state *ruler = &view->instruments->ruler;
    /* Where things fall, it is heights that are measured, so it first stands on the floor. */
    const bool upright = view->sandbox->own.gravity > 0 && !view->sandbox->own.track;
    const carom_vec2 first =
        upright ? vec2(0.45, end == RULER_START ? 0 : 0.4) : vec2(end == RULER_START ? 0.25 : 0.75, 0.25);
    const carom_vec2 share = ruler->placed ? ruler->ends[end] : first;
    const draw_rect box = ruler->placed ? view->box : view->seen;
    return vec2(box.x + share.x * box.width, rect_bottom(box) - share.y * box.height);
}

bool ruler_end_is_seen(const viewport *view, size_t end)
{
    return rect_contains(rect_inset(view->area, -1, -1), ruler_end(view, end));
}

static carom_vec2 way_along(const viewport *view)
{
    const carom_vec2 span = vec2_sub(ruler_end(view, RULER_END), ruler_end(view, RULER_START));
    return vec2_length(span) > 0 ? vec2_scale(span, 1 / vec2_length(span)) : vec2(1, 0);
}

static formatted_number reading_of(const viewport *view)
{
    const carom_vec2 span = vec2_sub(ruler_end(view, RULER_END), ruler_end(view, RULER_START));
    /* To about two points on the screen: a finger can do no better. */
    const int decimals = number_decimals(2 / view->camera.scale, 1);
    formatted_number reading;
    text_format(reading.text, sizeof reading.text, _("%.20s m at %.12s°"),
                format_fixed(vec2_length(span) / view->camera.scale, decimals).text,
                format_fixed(carom_degrees(vec2(span.x, -span.y)), 1).text);
    return reading;
}

/* The reading is the grip for the whole ruler. Every grip stays in the viewport. */
draw_rect ruler_grip(const viewport *view, size_t part)
{
    const draw_rect area = view->area;
    double width = UI_TOUCH;
    carom_vec2 at = vec2_scale(vec2_add(ruler_end(view, RULER_START), ruler_end(view, RULER_END)), 0.5);
    if (part == RULER_WHOLE) {
        const carom_vec2 way = way_along(view);
        const carom_vec2 side = vec2_scale(vec2_left(way), way.x >= 0 ? 1 : -1);
        width =
            draw_text_width(view->list, reading_of(view).text, (text_style){15, .bold = true}) * PLATE_SHARE +
            8;
        at = vec2_add(at, vec2(side.x * (READING_OUT + width / 2 - 10), side.y * READING_OUT));
    } else {
        at = ruler_end(view, part);
    }
    return (draw_rect){clamp(at.x - width / 2, area.x, rect_right(area) - width),
                       clamp(at.y - UI_TOUCH / 2, area.y, rect_bottom(area) - UI_TOUCH), width, UI_TOUCH};
}

static void draw_angle(const viewport *view, carom_vec2 start, carom_vec2 way, double length)
{
    const double angle = atan2(way.y, way.x);
    const double radius = fmin(ARC_RADIUS, length);
    const draw_colour colour = view->theme->quiet_text;
    carom_vec2 last = vec2(start.x + radius, start.y);
    for (int piece = 1; angle != 0 && piece <= ARC_PIECES; piece++) {
        const double turn = angle * piece / ARC_PIECES;
        const carom_vec2 next = vec2_add_scaled(start, vec2(cos(turn), sin(turn)), radius);
        draw_line(view->list, last, next, 1.4, colour);
        last = next;
    }
    draw_line(view->list, start, vec2(start.x + 1.5 * radius, start.y), 1, colour);
}

void ruler_draw(const viewport *view)
{
    if (!view_shows(view, CAROM_SHOW_RULER)) {
        return;
    }
    const ui_theme *theme = view->theme;
    const carom_vec2 start = ruler_end(view, RULER_START);
    const carom_vec2 end = ruler_end(view, RULER_END);
    const carom_vec2 way = way_along(view);
    const carom_vec2 side = vec2_scale(vec2_left(way), way.x >= 0 ? 1 : -1);
    const double length = vec2_length(vec2_sub(end, start));
    const double pitch = number_round_below(2.5 * CLOSEST_TICKS / view->camera.scale) * view->camera.scale;
    draw_angle(view, start, way, length);
    draw_line(view->list, start, end, 2, theme->accent);
    /* Only the ticks that can be in sight, as zoom makes very many. */
    const double nearest = vec2_dot(vec2_sub(rect_centre(view->area), start), way);
    const double reach = (view->area.width + view->area.height) / 2;
    for (int tick = (int)clamp((nearest - reach) / pitch, 1, 1e8);
         tick * pitch < fmin(length, nearest + reach); tick++) {
        const carom_vec2 at = vec2_add_scaled(start, way, tick * pitch);
        draw_line(view->list, at, vec2_add_scaled(at, side, tick % 5 == 0 ? WIDTH * 0.8 : WIDTH * 0.4), 1.2,
                  theme->accent);
    }
    for (size_t i = RULER_START; i <= RULER_END; i++) {
        const carom_vec2 grip =
            ruler_end_is_seen(view, i) ? ruler_end(view, i) : rect_centre(ruler_grip(view, i));
        draw_disc(view->list, grip, 13, colour_fade(theme->well, 0.35));
        draw_ring(view->list, grip, 13, 2, theme->accent);
        draw_disc(view->list, ruler_end(view, i), 2.5, theme->text);
    }
    const draw_rect plate = rect_inset(ruler_grip(view, RULER_WHOLE), 0, 8);
    draw_box(view->list, plate, 14, theme->accent);
    draw_text(view->list, rect_centre(plate), reading_of(view).text,
              (text_style){15, theme->on_accent, ALIGN_CENTRE, true});
    labels_reserve(view->placer, plate);
}
