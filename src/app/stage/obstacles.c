/* Draws walls, rods, joins and bursts. */
#include "angles.h"
#include "tools/tools.h"

#include <carom/collide.h>

#include <stdio.h>

#define FLASH_SECONDS 0.35

enum {
    MOST_JOINS = 4000,
    MOST_CAPTIONS = 12,
    SPRING_BENDS = 8,
    FLASH_RAYS = 12
};

static bool is_dragged(const app_state *app, grab_kind first, grab_kind last, size_t index)
{
    for (const hand_grab *grab = app->grabs; grab < app->grabs + UI_POINTERS; grab++) {
        if (grab->kind >= first && grab->kind <= last && grab->index == index && grab->pulled) {
            return true;
        }
    }
    return false;
}

static void draw_wall(app_state *app, size_t index)
{
    const ui_theme *theme = app->ui.theme;
    const carom_wall_def wall = carom_world_wall(app_world(app), index);
    const carom_vec2 ends[] = {view_point(&app->view, wall.from), view_point(&app->view, wall.to)};
    const bool dragged = is_dragged(app, GRAB_WALL_START, GRAB_WALL, index);
    const bool marked = dragged || choice_is(app, THING_WALL, index);
    const draw_colour colour =
        marked ? theme->text : theme_ink(theme, material_colour(app, wall.material, theme->solid));
    draw_line(&app->list, ends[0], ends[1], 3, colour);
    draw_disc(&app->list, ends[0], 3.5, colour);
    draw_disc(&app->list, ends[1], 3.5, colour);
    for (size_t end = 0; marked && end < 2; end++) {
        draw_ring(&app->list, ends[end], 9, end == 0 ? 3.5 : 1.5, colour);
    }
    if (dragged) {
        const carom_vec2 span = vec2_sub(wall.to, wall.from);
        marks_caption(app, vec2_scale(vec2_add(ends[0], ends[1]), 0.5), vec2_length(span), "m",
                      carom_degrees(vec2(fabs(span.x), fabs(span.y))));
    }
}

static void draw_rod(app_state *app, size_t index)
{
    const carom_world *world = app_world(app);
    const carom_rod_def rod = carom_world_rod(world, index);
    const carom_vec2 ball = app_ball(app, rod.ball).position;
    const carom_vec2 span = vec2_add(carom_world_rod_span(world, index),
                                     vec2_sub(ball, carom_world_ball(world, rod.ball).position));
    const carom_vec2 end = vec2_add(rod.pivot, span);
    const draw_colour colour = choice_is(app, THING_ROD, index) ? app->ui.theme->text : app->ui.theme->solid;
    draw_line(&app->list, view_point(&app->view, rod.pivot), view_point(&app->view, end), 2, colour);
    if (vec2_length(vec2_sub(end, ball)) * app->view.scale > 1) { /* It reaches across a wrapped edge. */
        draw_line(&app->list, view_point(&app->view, vec2_sub(ball, span)), view_point(&app->view, ball), 2,
                  colour);
    }
}

static void draw_flash(app_state *app, const fired_burst *burst)
{
    const double age = (playback_time(&app->playback, &app->sandbox) - burst->time) / FLASH_SECONDS;
    if (burst->energy <= 0 || age < 0 || age >= 1) {
        return;
    }
    const carom_vec2 centre = view_point(&app->view, burst->at);
    const double reach = fmax(burst->radius * app->view.scale, 24) * (0.8 + sqrt(age));
    for (int ray = 0; ray < FLASH_RAYS; ray++) {
        const carom_vec2 way = vec2(cos(ray * FULL_TURN / FLASH_RAYS), sin(ray * FULL_TURN / FLASH_RAYS));
        draw_line(&app->list, vec2_add_scaled(centre, way, reach * (0.4 + 0.3 * age)),
                  vec2_add_scaled(centre, way, reach * (ray % 2 == 0 ? 1 : 0.8)), 3,
                  colour_fade(app->ui.theme->warning, 1 - age));
    }
}

void obstacles_draw(app_state *app)
{
    marks_draw_under(app);
    for (size_t i = 0; i < SANDBOX_FIRED_BURSTS; i++) {
        draw_flash(app, &app->sandbox.fired[i]);
    }
    for (size_t i = 0; i < carom_world_wall_count(app_world(app)); i++) {
        draw_wall(app, i);
    }
    for (size_t i = 0; i < carom_world_rod_count(app_world(app)); i++) {
        draw_rod(app, i);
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

static ball_gap gap_between(const app_state *app, size_t first, size_t second)
{
    const carom_ball_def a = app_ball(app, first);
    const carom_ball_def b = app_ball(app, second);
    const double scale = app->view.scale;
    const carom_vec2 centre = view_point(&app->view, a.position);
    const carom_vec2 span = view_offset(&app->view, stage_span(app, a.position, b.position));
    const double length = vec2_length(span);
    const carom_vec2 along = length > 0 ? vec2_scale(span, 1 / length) : vec2(1, 0);
    return (ball_gap){vec2_add_scaled(centre, along, a.radius * scale),
                      vec2_add_scaled(centre, along, length - b.radius * scale), along,
                      fmin(a.radius, b.radius) * scale, fmax(a.radius, b.radius) * scale};
}

static void draw_join(app_state *app, carom_join join)
{
    const ball_gap gap = gap_between(app, join.a, join.b);
    const carom_vec2 from = vec2_add_scaled(gap.from, gap.along, -0.3 * gap.smaller);
    const carom_vec2 to = vec2_add_scaled(gap.to, gap.along, 0.3 * gap.smaller);
    const double stroke = clamp(0.28 * gap.smaller, 1, 9);
    if (gap.smaller > 6) {
        draw_line(&app->list, from, to, stroke + 2.5, app->ui.theme->dark_text);
    }
    draw_line(&app->list, from, to, stroke, theme_dark.text); /* light on a dark outline, in either theme */
}

/* A squeezed spring, and when it will let go. */
static void draw_pending_burst(app_state *app, size_t index, bool captioned)
{
    const carom_burst_def burst = carom_world_burst(app_world(app), index);
    const bool chosen = choice_is(app, THING_BURST, index);
    const ui_theme *theme = app->ui.theme;
    const ball_gap gap = gap_between(app, burst.a, burst.b);
    const carom_vec2 from = vec2_add_scaled(gap.from, gap.along, -0.45 * gap.smaller);
    const carom_vec2 span = vec2_sub(vec2_add_scaled(gap.to, gap.along, 0.45 * gap.smaller), from);
    const carom_vec2 swing = vec2_scale(vec2_left(gap.along), clamp(0.3 * gap.smaller, 3, 12));
    for (int layer = 0; layer < 2; layer++) {
        carom_vec2 last = from;
        for (int bend = 1; bend <= SPRING_BENDS; bend++) {
            const double side = bend == SPRING_BENDS ? 0 : bend % 2 == 0 ? 1 : -1;
            const carom_vec2 next =
                vec2_add_scaled(vec2_add_scaled(from, span, (double)bend / SPRING_BENDS), swing, side);
            draw_line(&app->list, last, next, (layer == 0 ? 4.5 : 1.6) + (chosen ? 1.5 : 0),
                      layer == 0 ? theme->dark_text : theme_dark.text);
            last = next;
        }
    }
    if (captioned || chosen) {
        const double wait = fmax(0, burst.time - playback_time(&app->playback, &app->sandbox));
        char caption[128];
        snprintf(caption, sizeof caption, "%s J in %s s", figures_short(burst.energy).text,
                 figures_fixed(wait, 2).text);
        const double top = fmin(gap.from.y, gap.to.y) - gap.larger * (1 + fabs(gap.along.y));
        const double middle = from.x + span.x / 2;
        const double width = draw_text(&app->list, vec2(middle, top - 16), caption,
                                       (text_style){14, theme->warning, ALIGN_CENTRE, true});
        labels_reserve(&app->instruments.placer, (draw_rect){middle - width / 2, top - 24, width, 16});
    }
}

void links_draw(app_state *app)
{
    const carom_world *world = app_world(app);
    const ui_theme *theme = app->ui.theme;
    for (size_t i = 0; i < carom_world_rod_count(world); i++) {
        const carom_vec2 pivot = view_point(&app->view, carom_world_rod(world, i).pivot);
        const bool marked = is_dragged(app, GRAB_PIVOT, GRAB_PIVOT, i) || choice_is(app, THING_ROD, i);
        draw_disc(&app->list, pivot, marked ? 8 : 6, marked ? theme->text : theme->solid);
        draw_disc(&app->list, pivot, 2.5, theme->well);
    }
    const size_t joins = carom_world_join_count(world);
    for (size_t i = 0; joins <= MOST_JOINS && i < joins; i++) {
        const carom_join join = carom_world_join(world, i);
        const carom_vec2 a = app_ball(app, join.a).position;
        const carom_vec2 b = app_ball(app, join.b).position;
        draw_join(app, join);
        if (vec2_length(stage_span(app, a, b)) <
            0.999 * vec2_length(vec2_sub(b, a))) { /* across a wrapped edge */
            draw_join(app, (carom_join){join.b, join.a});
        }
    }
    const size_t bursts = carom_world_burst_count(world);
    for (size_t i = 0; i < bursts; i++) {
        draw_pending_burst(app, i, bursts <= MOST_CAPTIONS);
    }
}
