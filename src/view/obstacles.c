/* Draws walls, rods, joins and bursts. */
#include "angles.h"
#include "formatted.h"
#include "formatted_number.h"
#include "props.h"
#include "shown.h"
#include "unknowns.h"
#include "viewport.h"

#include <carom/collide.h>

#include <stdio.h>
#include <string.h>

#define FLASH_SECONDS 0.35
#define NARROWEST_CAPTIONED 320.0 /* points of viewport */
#define WAY_ARROW 28.0            /* points; it shows which way a wall moves */

enum {
    MOST_JOINS = 4000,
    MOST_CAPTIONS = 12,
    SPRING_BENDS = 8,
    FLASH_RAYS = 12
};

static bool is_dragged(const viewport *view, thing_kind kind, size_t index)
{
    for (const held_thing *held = view->overlays.held; held < view->overlays.held + UI_POINTERS; held++) {
        if (held->thing.kind == kind && held->thing.index == index && held->dragged) {
            return true;
        }
    }
    return false;
}

static void draw_snap_places(const viewport *view)
{
    const double pitch = view->overlays.snap_pitch;
    if (pitch == 0 || view->is_picture || centre_frame_is_shown(view)) {
        return;
    }
    const double step = pitch * view->camera.scale;
    const draw_rect seen = rect_overlap(view->box, view->area);
    const int first_row = 1 + (int)clamp((rect_bottom(view->box) - rect_bottom(seen)) / step, 0, 1e8);
    const int first_column = 1 + (int)clamp((seen.x - view->box.x) / step, 0, 1e8);
    for (int row = first_row; (row + 0.01) * step < rect_bottom(view->box) - seen.y && seen.height > 0;
         row++) {
        for (int column = first_column;
             (column + 0.01) * step < rect_right(seen) - view->box.x && seen.width > 0; column++) {
            draw_crowd_dot(view->list, camera_point(&view->camera, vec2(column * pitch, row * pitch)), 0.9,
                           view->theme->rule);
        }
    }
}

/* On a plate above the point, where a finger does not hide it. */
void view_draw_caption(const viewport *view, carom_vec2 point, double size, const char *unit, double degrees)
{
    const ui_theme *theme = view->theme;
    const text_style style = {14, theme->text, ALIGN_CENTRE, true};
    char text[160];
    text_format(text, sizeof text, size > 0 ? _("%s %s at %s°") : "%s %s", format_short(size).text, unit,
                format_short(round(10 * degrees) / 10).text);
    const double half = draw_text_width(view->list, text, style) / 2 + 8;
    const draw_rect area = view->area;
    const double above = point.y - 44 >= area.y + 12 ? point.y - 44 : point.y + 44;
    const carom_vec2 at = vec2(clamp(point.x, area.x + half, rect_right(area) - half),
                               clamp(above, area.y + 12, rect_bottom(area) - 12));
    draw_box(view->list, (draw_rect){at.x - half, at.y - 12, 2 * half, 24}, 6, theme->button);
    draw_text(view->list, at, text, style);
}

static void draw_wall(const viewport *view, size_t index)
{
    const ui_theme *theme = view->theme;
    const carom_wall_def wall = carom_world_wall(view_world(view), index);
    const carom_vec2 shift =
        playback_shift(view->playback, view->sandbox, (carom_part){CAROM_PART_WALL, index});
    const carom_vec2 ends[] = {camera_point(&view->camera, vec2_add(wall.from, shift)),
                               camera_point(&view->camera, vec2_add(wall.to, shift))};
    const bool dragged = is_dragged(view, THING_WALL, index);
    const bool marked = dragged || view_is_chosen(view, THING_WALL, index);
    const draw_colour colour =
        marked ? theme->text : theme_ink(theme, material_colour(view, wall.material, theme->solid));
    const char *material = shown_material(view->sandbox->scene, wall.material);
    if (strcmp(material, "bat") == 0 && vec2_length(vec2_sub(ends[1], ends[0])) > 1) {
        prop_draw_bat(view->list, ends[0], ends[1]);
    } else {
        draw_line(view->list, ends[0], ends[1], 3, colour);
        draw_disc(view->list, ends[0], 3.5, colour);
        draw_disc(view->list, ends[1], 3.5, colour);
    }
    if (vec2_length(wall.velocity) > 0) {
        const carom_vec2 middle = vec2_scale(vec2_add(ends[0], ends[1]), 0.5);
        const carom_vec2 way =
            vec2_scale(vec2(wall.velocity.x, -wall.velocity.y), 1 / vec2_length(wall.velocity));
        draw_arrow(view->list, middle, vec2_add_scaled(middle, way, WAY_ARROW), 2, colour);
    }
    for (size_t end = 0; marked && end < 2; end++) {
        draw_ring(view->list, ends[end], 9, end == 0 ? 3.5 : 1.5, colour);
    }
    if (dragged && view->playback->paused) {
        const carom_vec2 span = vec2_sub(wall.to, wall.from);
        view_draw_caption(view, vec2_scale(vec2_add(ends[0], ends[1]), 0.5), vec2_length(span), "m",
                          carom_degrees(vec2(fabs(span.x), fabs(span.y))));
    }
}

static void draw_rod(const viewport *view, size_t index)
{
    const carom_world *world = view_world(view);
    const carom_rod_def rod = carom_world_rod(world, index);
    const carom_vec2 ball = view_ball(view, rod.ball).position;
    const carom_vec2 span = vec2_add(carom_world_rod_span(world, index),
                                     vec2_sub(ball, carom_world_ball(world, rod.ball).position));
    const carom_vec2 end = vec2_add(rod.pivot, span);
    const draw_colour colour =
        view_is_chosen(view, THING_ROD, index) ? view->theme->text : view->theme->solid;
    draw_line(view->list, camera_point(&view->camera, rod.pivot), camera_point(&view->camera, end), 2,
              colour);
    if (vec2_length(vec2_sub(end, ball)) * view->camera.scale > 1) { /* It reaches across a wrapped edge. */
        draw_line(view->list, camera_point(&view->camera, vec2_sub(ball, span)),
                  camera_point(&view->camera, ball), 2, colour);
    }
}

static void draw_flash(const viewport *view, const fired_burst *burst)
{
    const double age = (playback_time(view->playback, view->sandbox) - burst->time) / FLASH_SECONDS;
    if (!burst->flashes || age < 0 || age >= 1) {
        return;
    }
    const carom_vec2 centre = camera_point(&view->camera, burst->at);
    const double reach = fmax(burst->radius * view->camera.scale, 24) * (0.8 + sqrt(age));
    for (int ray = 0; ray < FLASH_RAYS; ray++) {
        const carom_vec2 way = vec2(cos(ray * FULL_TURN / FLASH_RAYS), sin(ray * FULL_TURN / FLASH_RAYS));
        draw_line(view->list, vec2_add_scaled(centre, way, reach * (0.4 + 0.3 * age)),
                  vec2_add_scaled(centre, way, reach * (ray % 2 == 0 ? 1 : 0.8)), 3,
                  colour_fade(view->theme->warning, 1 - age));
    }
}

void obstacles_draw(const viewport *view)
{
    draw_snap_places(view);
    for (size_t i = 0; i < SANDBOX_FIRED_BURSTS; i++) {
        draw_flash(view, &view->sandbox->fired[i]);
    }
    for (size_t i = 0; i < carom_world_wall_count(view_world(view)); i++) {
        draw_wall(view, i);
    }
    for (size_t i = 0; i < carom_world_rod_count(view_world(view)); i++) {
        draw_rod(view, i);
    }
}

/* The gap between two balls' rims, in points. */
typedef struct {
    carom_vec2 from;
    carom_vec2 to;
    carom_vec2 along; /* unit */
    double smaller;   /* radius */
    double larger;
} ball_gap;

static ball_gap gap_between(const viewport *view, size_t first, size_t second)
{
    const carom_ball_def a = view_ball(view, first);
    const carom_ball_def b = view_ball(view, second);
    const double scale = view->camera.scale;
    const carom_vec2 centre = camera_point(&view->camera, a.position);
    const carom_vec2 span = camera_offset(&view->camera, view_span(view, a.position, b.position));
    const double length = vec2_length(span);
    const carom_vec2 along = length > 0 ? vec2_scale(span, 1 / length) : vec2(1, 0);
    return (ball_gap){vec2_add_scaled(centre, along, a.radius * scale),
                      vec2_add_scaled(centre, along, length - b.radius * scale), along,
                      fmin(a.radius, b.radius) * scale, fmax(a.radius, b.radius) * scale};
}

static void draw_join(const viewport *view, carom_join join)
{
    const ball_gap gap = gap_between(view, join.a, join.b);
    const carom_vec2 from = vec2_add_scaled(gap.from, gap.along, -0.3 * gap.smaller);
    const carom_vec2 to = vec2_add_scaled(gap.to, gap.along, 0.3 * gap.smaller);
    const double stroke = clamp(0.28 * gap.smaller, 1, 9);
    if (gap.smaller > 6) {
        draw_line(view->list, from, to, stroke + 2.5, view->theme->dark_text);
    }
    draw_line(view->list, from, to, stroke, theme_dark.text); /* light on a dark outline, in either theme */
}

/* In points, of the balls that are still to be driven apart, which a caption must clear. */
static double largest_bursting(const viewport *view)
{
    double largest = 0;
    for (size_t i = 0; i < carom_world_burst_count(view_world(view)); i++) {
        const carom_burst_def burst = carom_world_burst(view_world(view), i);
        largest = fmax(largest, gap_between(view, burst.a, burst.b).larger);
    }
    return largest;
}

/* A squeezed spring, and when it will let go. */
static void draw_pending_burst(const viewport *view, size_t index, bool captioned)
{
    const carom_burst_def burst = carom_world_burst(view_world(view), index);
    const bool chosen = view_is_chosen(view, THING_BURST, index);
    const ui_theme *theme = view->theme;
    const ball_gap gap = gap_between(view, burst.a, burst.b);
    const carom_vec2 from = vec2_add_scaled(gap.from, gap.along, -0.45 * gap.smaller);
    const carom_vec2 span = vec2_sub(vec2_add_scaled(gap.to, gap.along, 0.45 * gap.smaller), from);
    const carom_vec2 swing = vec2_scale(vec2_left(gap.along), clamp(0.3 * gap.smaller, 3, 12));
    for (int layer = 0; layer < 2; layer++) {
        carom_vec2 last = from;
        for (int bend = 1; bend <= SPRING_BENDS; bend++) {
            const double side = bend == SPRING_BENDS ? 0 : bend % 2 == 0 ? 1 : -1;
            const carom_vec2 next =
                vec2_add_scaled(vec2_add_scaled(from, span, (double)bend / SPRING_BENDS), swing, side);
            draw_line(view->list, last, next, (layer == 0 ? 4.5 : 1.6) + (chosen ? 1.5 : 0),
                      layer == 0 ? theme->dark_text : theme_dark.text);
            last = next;
        }
    }
    /* Above a track it would take the place of the carts' values, so there it must be asked for. */
    const double below = view_settings(view)->track ? rect_bottom(track_strip(view)) + 28 : HUGE_VAL;
    const bool fits_below = below - 8 <= rect_bottom(view->area);
    if (chosen || (captioned && (fits_below || !view_settings(view)->track))) {
        const scene_thing thing = {THING_BURST, index};
        char caption[128];
        text_format(caption, sizeof caption,
                    burst.speed > 0 ? _("%s m/s, fires at t = %s s") : _("%s J, fires at t = %s s"),
                    view_unless_hidden(view, thing, burst.speed > 0 ? QUANTITY_SPEED : QUANTITY_ENERGY,
                                       format_short(burst.speed > 0 ? burst.speed : burst.energy))
                        .text,
                    view_unless_hidden(view, thing, QUANTITY_TIME, format_short(burst.time)).text);
        const double top =
            fits_below ? below
                       : fmin(gap.from.y, gap.to.y) - largest_bursting(view) - gap.larger * fabs(gap.along.y);
        const text_style style = {14, theme->warning, ALIGN_CENTRE, true};
        const double width = draw_text_width(view->list, caption, style);
        const double middle = view_shows_point(view, from)
                                  ? clamp(from.x + span.x / 2, view->area.x + width / 2 + 4,
                                          rect_right(view->area) - width / 2 - 4)
                                  : from.x;
        draw_text(view->list, vec2(middle, top - 16), caption, style);
        labels_reserve(view->placer, (draw_rect){middle - width / 2, top - 24, width, 16});
    }
}

void links_draw(const viewport *view)
{
    const carom_world *world = view_world(view);
    const ui_theme *theme = view->theme;
    for (size_t i = 0; i < carom_world_rod_count(world); i++) {
        const carom_vec2 pivot = camera_point(&view->camera, carom_world_rod(world, i).pivot);
        const bool marked = is_dragged(view, THING_ROD, i) || view_is_chosen(view, THING_ROD, i);
        draw_disc(view->list, pivot, marked ? 8 : 6, marked ? theme->text : theme->solid);
        draw_disc(view->list, pivot, 2.5, theme->well);
    }
    const size_t joins = carom_world_join_count(world);
    for (size_t i = 0; joins <= MOST_JOINS && i < joins; i++) {
        const carom_join join = carom_world_join(world, i);
        const carom_vec2 a = view_ball(view, join.a).position;
        const carom_vec2 b = view_ball(view, join.b).position;
        draw_join(view, join);
        if (vec2_length(view_span(view, a, b)) <
            0.999 * vec2_length(vec2_sub(b, a))) { /* across a wrapped edge */
            draw_join(view, (carom_join){join.b, join.a});
        }
    }
}

/* Bursts that are joined in a row lie too close for a caption each. */
static bool is_next_of_its_chain(const viewport *view, size_t index, size_t count)
{
    const carom_burst_def own = carom_world_burst(view_world(view), index);
    for (size_t i = 0; i < count; i++) {
        const carom_burst_def other = carom_world_burst(view_world(view), i);
        const bool shares = other.a == own.a || other.a == own.b || other.b == own.a || other.b == own.b;
        if (shares && (other.time < own.time || (other.time == own.time && i < index))) {
            return false;
        }
    }
    return true;
}

void bursts_draw(const viewport *view)
{
    const bool roomy = view->area.width >= NARROWEST_CAPTIONED;
    const size_t bursts = carom_world_burst_count(view_world(view));
    for (size_t i = 0; i < bursts; i++) {
        draw_pending_burst(view, i,
                           roomy && bursts <= MOST_CAPTIONS && is_next_of_its_chain(view, i, bursts));
    }
}
