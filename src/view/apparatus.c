/* Draws arcs, springs and pushes. */
#include "angles.h"
#include "formatted.h"
#include "formatted_number.h"
#include "props.h"
#include "stand_in.h"
#include "unknowns.h"
#include "viewport.h"

#include <carom/collide.h>

#include <stdio.h>

/* Points. */
#define ARC_FLATNESS 0.05 /* by which a straight piece may miss the curve */
#define SHORTEST_PUSH 34.0
#define LONGEST_PUSH 110.0

enum {
    MOST_ARC_PIECES = 2000,
    MOST_COILS = 300, /* past this, springs are plain lines */
    COIL_BENDS = 14,
    MOST_CAPTIONS = 12
};

static carom_vec2 point_on(const viewport *view, const carom_arc_def *arc, double degrees)
{
    return camera_point(&view->camera, vec2_add_scaled(arc->centre, carom_direction(degrees), arc->radius));
}

void view_draw_arc(const viewport *view, const carom_arc_def *arc, double stroke, draw_colour colour)
{
    const double sweep = carom_arc_sweep(arc);
    const double turn = sqrt(8 * ARC_FLATNESS / (arc->radius * view->camera.scale)); /* rad a piece */
    const int pieces = (int)clamp(ceil(sweep * RADIANS_A_DEGREE / turn), 1, MOST_ARC_PIECES);
    carom_vec2 last = point_on(view, arc, arc->from);
    for (int i = 1; i <= pieces; i++) {
        const carom_vec2 next = point_on(view, arc, arc->from + sweep * i / pieces);
        draw_line(view->list, last, next, stroke, colour);
        last = next;
    }
}

void arcs_draw(const viewport *view)
{
    const ui_theme *theme = view->theme;
    for (size_t i = 0; i < carom_world_arc_count(view_world(view)); i++) {
        carom_arc_def arc = carom_world_arc(view_world(view), i);
        arc.centre = vec2_add(arc.centre,
                              playback_shift(view->playback, view->sandbox, (carom_part){CAROM_PART_ARC, i}));
        const bool chosen = view_is_chosen(view, THING_ARC, i);
        const draw_colour colour =
            chosen ? theme->text : theme_ink(theme, material_colour(view, arc.material, theme->solid));
        view_draw_arc(view, &arc, 3, colour);
        for (int end = 0; end < 2 && carom_arc_sweep(&arc) < 360; end++) {
            draw_disc(view->list, point_on(view, &arc, end == 0 ? arc.from : arc.to), 3.5, colour);
        }
        if (chosen) {
            draw_ring(view->list, point_on(view, &arc, arc.from), 9, 3.5, colour);
            draw_disc(view->list, camera_point(&view->camera, arc.centre), 2.5, colour);
        }
    }
}

/* A bumper is fixed to its first ball, or to its anchor. */
spring_coil view_spring_coil(const viewport *view, size_t index)
{
    const carom_spring_def spring = carom_world_spring(view_world(view), index);
    const bool anchored = spring.b == CAROM_NO_BALL;
    const carom_ball_def a = view_ball(view, spring.a);
    const carom_ball_def b =
        anchored ? (carom_ball_def){.position = spring.anchor} : view_ball(view, spring.b);
    const carom_ball_def *base = anchored ? &b : &a;
    const carom_ball_def *other = anchored ? &a : &b;
    const carom_vec2 span = view_span(view, base->position, other->position);
    const double distance = vec2_length(span);
    const carom_vec2 along = distance > 0 ? vec2_scale(span, 1 / distance) : vec2(1, 0);
    const bool loose = spring.bumper && distance > spring.length;
    const double end = fmax((loose ? spring.length : distance) - other->radius, base->radius);
    return (spring_coil){vec2_add_scaled(base->position, along, base->radius),
                         vec2_add_scaled(base->position, along, end),
                         anchored ? a.radius : fmin(a.radius, b.radius)};
}

static void draw_spring(const viewport *view, size_t index, int bends)
{
    const ui_theme *theme = view->theme;
    const carom_spring_def spring = carom_world_spring(view_world(view), index);
    const spring_coil coil = view_spring_coil(view, index);
    const carom_vec2 from = camera_point(&view->camera, coil.from);
    const carom_vec2 to = camera_point(&view->camera, coil.to);
    const carom_vec2 span = vec2_sub(to, from);
    const double length = vec2_length(span);
    const carom_vec2 swing = vec2_scale(
        vec2_left(span), length > 0 ? clamp(0.45 * coil.width * view->camera.scale, 3, 16) / length : 0);
    const draw_colour colour = view_is_chosen(view, THING_SPRING, index) ? theme->text : theme->elastic;
    const carom_ball_def ball = view_ball(view, spring.a);
    if (spring.bumper && spring.b == CAROM_NO_BALL && view_look(view, &ball) == CAROM_LOOK_DUMMY &&
        length > 0) {
        prop_draw_air_bag(view->list, from, to, (spring.length - ball.radius) * view->camera.scale,
                          view_is_chosen(view, THING_SPRING, index) ? theme->text : theme->solid);
        return;
    }
    carom_vec2 last = from;
    for (int bend = 0; bend < bends; bend++) {
        const carom_vec2 next =
            vec2_add_scaled(vec2_add_scaled(from, span, (bend + 0.5) / bends), swing, bend % 2 == 0 ? 1 : -1);
        draw_line(view->list, last, next, 2, colour);
        last = next;
    }
    draw_line(view->list, last, to, 2, colour);
    if (spring.bumper) {
        draw_line(view->list, vec2_add_scaled(to, swing, 1.3), vec2_add_scaled(to, swing, -1.3), 3.5, colour);
    }
    if (spring.b == CAROM_NO_BALL) {
        draw_disc(view->list, from, 6,
                  view_is_chosen(view, THING_SPRING, index) ? theme->text : theme->solid);
        draw_disc(view->list, from, 2.5, theme->well);
    }
}

void springs_draw(const viewport *view)
{
    const size_t count = carom_world_spring_count(view_world(view));
    for (size_t i = 0; i < count; i++) {
        draw_spring(view, i, count <= MOST_COILS ? COIL_BENDS : 0);
    }
}

/* It comes from behind the ball, so that it is not taken for a velocity. */
push_arrow view_push_arrow(const viewport *view, size_t index)
{
    const carom_push_def push = carom_world_push(view_world(view), index);
    const carom_ball_def ball = view_ball(view, push.ball);
    const double force = vec2_length(push.force);
    const carom_vec2 along = force > 0 ? vec2_scale(push.force, 1 / force) : vec2(1, 0);
    const double scale = view->camera.scale;
    const double length =
        clamp(force / stand_in_mass(view->sandbox->scene, ball.mass) * view->camera.arrow_time * scale,
              SHORTEST_PUSH, LONGEST_PUSH);
    const carom_vec2 tip = vec2_add_scaled(ball.position, along, -ball.radius);
    return (push_arrow){vec2_add_scaled(tip, along, -length / scale), tip};
}

static void draw_push(const viewport *view, size_t index, bool captioned)
{
    const carom_push_def push = carom_world_push(view_world(view), index);
    const double wait = push.time - playback_time(view->playback, view->sandbox);
    const bool chosen = view_is_chosen(view, THING_PUSH, index);
    const push_arrow arrow = view_push_arrow(view, index);
    const carom_vec2 tail = camera_point(&view->camera, arrow.tail);
    const carom_vec2 tip = camera_point(&view->camera, arrow.tip);
    const draw_colour colour = chosen ? view->theme->text : view->theme->warning;
    draw_arrow(view->list, tail, tip, wait > 0 ? 2 : 5, colour);
    if ((captioned || chosen) && view_shows_point(view, tip)) {
        const scene_thing thing = {THING_PUSH, index};
        char caption[160];
        text_format(
            caption, sizeof caption, wait > 0 ? _("%s N, starts in %s s") : _("%s N for %s s"),
            view_unless_hidden(view, thing, QUANTITY_FORCE, format_short(vec2_length(push.force))).text,
            view_unless_hidden(view, thing, QUANTITY_TIME,
                               format_fixed(wait > 0 ? wait : fmax(0, wait + push.duration), 2))
                .text);
        const text_style style = {14, colour, ALIGN_CENTRE, true};
        const double half = draw_text_width(view->list, caption, style) / 2;
        const double radius = view_ball(view, push.ball).radius * view->camera.scale;
        const double below = view_settings(view)->track ? rect_bottom(track_strip(view)) + 12
                                                        : fmax(tail.y, tip.y + radius) + 16;
        const bool above = tail.y < tip.y - 8 || below > rect_bottom(view->seen) - 10;
        const carom_vec2 at = vec2(clamp(tail.x, view->area.x + half + 4, rect_right(view->area) - half - 4),
                                   above ? fmin(tail.y, tip.y - radius) - 14 : below);
        draw_text(view->list, at, caption, style);
        labels_reserve(view->placer, (draw_rect){at.x - half, at.y - 8, 2 * half, 16});
    }
}

void pushes_draw(const viewport *view)
{
    const size_t count = carom_world_push_count(view_world(view));
    for (size_t i = 0; i < count; i++) {
        draw_push(view, i, count <= MOST_CAPTIONS);
    }
}
