/* The line under the box: on the right what the class should be wary of, on the left what it is looking at.
 * Whatever has no room is left out, the least important first. */
#include "parts.h"

#include "figures.h"
#include "materials.h"
#include "tools/tools.h"

#include <stdio.h>

/* Points. */
#define TEXT_SIZE 13.0
#define SPACING 16.0
#define KEY_GAP 7.0
#define LONGEST_KEY_ARROW 70.0
#define ROOM_FOR_ALL 640.0
#define SPEED_BAR 96

static void put_warning(app_state *app, draw_rect *room, const char *text)
{
    const text_style style = {TEXT_SIZE, app->ui.theme->warning, ALIGN_RIGHT, true};
    rect_cut_right(room, draw_text(&app->list, vec2(rect_right(*room), rect_centre(*room).y), text, style) +
                             SPACING);
}

/* With a dot before it, unless `dot` is 0. */
static void put_note(app_state *app, draw_rect *room, const char *text, draw_colour colour, draw_colour dot)
{
    const text_style style = {TEXT_SIZE, colour, ALIGN_LEFT, false};
    const double indent = dot != 0 ? 15 : 0;
    const double width = indent + draw_text_width(&app->list, text, style);
    if (width <= room->width) {
        const draw_rect place = rect_cut_left(room, width + SPACING);
        if (dot != 0) {
            draw_disc(&app->list, vec2(place.x + 5, rect_centre(place).y), 5, dot);
        }
        draw_text(&app->list, vec2(place.x + indent, rect_centre(place).y), text, style);
    }
}

static size_t count_departed(const app_state *app)
{
    const carom_settings *box = app_settings(app);
    size_t departed = 0;
    for (size_t i = 0; box->edges == CAROM_EDGES_OPEN && i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = carom_world_ball(app_world(app), i);
        const draw_rect reach =
            rect_inset((draw_rect){0, 0, box->width, box->height}, -ball.radius, -ball.radius);
        departed += !ball.fixed && !rect_contains(reach, ball.position);
    }
    return departed;
}

static void put_warnings(app_state *app, draw_rect *room, size_t crowd)
{
    char text[128];
    if (playback_is_slowed(&app->playback)) {
        const double per_cent = 100 * app->playback.pace;
        snprintf(text, sizeof text, "Slowed to %s%%",
                 per_cent < 1 ? "under 1" : figures_fixed(per_cent, 0).text);
        put_warning(app, room, text);
    }
    if (crowd > 0) {
        snprintf(text, sizeof text, "Approximate: %s balls in a crowd", figures_fixed((double)crowd, 0).text);
        put_warning(app, room, text);
    }
    const size_t departed = count_departed(app);
    snprintf(text, sizeof text, "%s out of the box", figures_fixed((double)departed, 0).text);
    if (departed > 0 &&
        draw_text_width(&app->list, text, (text_style){TEXT_SIZE, .bold = true}) <= room->width) {
        put_warning(app, room, text);
    }
}

/* The grid's pitch as a bar, or else an arrow in that colour. */
static void put_scale(app_state *app, draw_rect *room, double length, figures label, draw_colour arrow)
{
    const text_style style = {TEXT_SIZE, arrow != 0 ? arrow : app->ui.theme->quiet_text, ALIGN_LEFT, false};
    if (length + KEY_GAP + draw_text_width(&app->list, label.text, style) > room->width) {
        return;
    }
    const draw_rect place = rect_cut_left(room, length + KEY_GAP);
    const carom_vec2 from = vec2(place.x, rect_centre(place).y);
    if (arrow != 0) {
        draw_arrow(&app->list, from, vec2(from.x + length, from.y),
                   arrow == app->ui.theme->momentum ? 3 : 1.4, arrow);
    } else {
        draw_box(&app->list, (draw_rect){from.x, from.y - 0.5, length, 1}, 0, style.colour);
        draw_box(&app->list, (draw_rect){from.x, from.y - 4, 1, 8}, 0, style.colour);
        draw_box(&app->list, (draw_rect){from.x + length - 1, from.y - 4, 1, 8}, 0, style.colour);
    }
    put_note(app, room, label.text, style.colour, 0);
}

static void put_arrow_key(app_state *app, draw_rect *room, double points_a_unit, const char *unit,
                          draw_colour colour)
{
    const double value = figures_round_below(LONGEST_KEY_ARROW / points_a_unit);
    put_scale(app, room, value * points_a_unit, figures_with_unit(figures_short(value), unit), colour);
}

static void put_scales(app_state *app, draw_rect *room)
{
    put_scale(app, room, grid_pitch(app) * app->view.scale,
              figures_with_unit(figures_short(grid_pitch(app)), "m"), 0);
    if (inspector_is_on_stage(app)) { /* whose arrows take the place of the usual ones */
        if (app->inspector.arrow_scale > 0) {
            put_arrow_key(app, room, app->inspector.arrow_scale, "m/s", app->ui.theme->quiet_text);
        }
        return;
    }
    const bool sampled = app->sandbox.population.count <= MOST_WITH_ARROWS;
    if (!sampled && app->chosen == APP_NO_BALL) {
        return;
    }
    if (app_shows(app, CAROM_SHOW_VELOCITY)) {
        put_arrow_key(app, room, app->view.glimpse * app->view.scale, "m/s", app->ui.theme->quiet_text);
    }
    if (app_shows(app, CAROM_SHOW_MOMENTUM)) {
        put_arrow_key(app, room, momentum_scale(app), "kg·m/s", app->ui.theme->momentum);
    }
    if (sampled && arrow_stride(app) > 1 && app_shows(app, CAROM_SHOW_VELOCITY | CAROM_SHOW_MOMENTUM)) {
        char text[64];
        snprintf(text, sizeof text, "on 1 ball in %.10s", figures_fixed((double)arrow_stride(app), 0).text);
        put_note(app, room, text, app->ui.theme->quiet_text, 0);
    }
}

static void put_centre_key(app_state *app, draw_rect *room)
{
    if (app_shows(app, CAROM_SHOW_CENTRE_OF_MASS | CAROM_SHOW_CENTRE_OF_MASS_FRAME) && room->width >= 120) {
        const draw_rect place = rect_cut_left(room, 20);
        centre_mark_draw(app, vec2(place.x + 7, rect_centre(place).y), 7);
        put_note(app, room, "centre of mass", app->ui.theme->quiet_text, 0);
    }
}

static void put_chosen_ball(app_state *app, draw_rect *room)
{
    const carom_ball_def ball = app_ball(app, app->chosen);
    const carom_vec2 velocity = vec2_sub(ball.velocity, app->view.velocity);
    const int decimals = speed_decimals(app, vec2_length(velocity));
    char text[400];
    snprintf(text, sizeof text, "%s:  m = %s kg,  v = (%s, %s) m/s",
             carom_scene_ball_name(app->sandbox.scene, app->chosen).text, figures_short(ball.mass).text,
             figures_fixed(velocity.x, decimals).text, figures_fixed(velocity.y, decimals).text);
    put_note(app, room, text, app->ui.theme->text, 0);
    if (ball.spin != 0) {
        snprintf(text, sizeof text, "ω = %s rad/s", figures_fixed(ball.spin, 2).text);
        put_note(app, room, text, app->ui.theme->text, 0);
    }
    /* To about a point on the screen, so that a height can be read off. */
    const int places = figures_decimals(1 / app->view.scale, 1);
    const bool in_frame = centre_frame_is_shown(app);
    const carom_vec2 place =
        in_frame ? stage_span(app, app->instruments.centre.motion.position, ball.position) : ball.position;
    snprintf(text, sizeof text, "at (%s, %s) m%s", figures_fixed(place.x, places).text,
             figures_fixed(place.y, places).text, in_frame ? " from the centre" : "");
    put_note(app, room, text, app->ui.theme->text, 0);
}

static void put_speed_key(app_state *app, draw_rect *room)
{
    if (room->width < 2 * SPEED_BAR) {
        return;
    }
    put_note(app, room, "0", app->ui.theme->quiet_text, 0);
    const draw_rect bar = rect_cut_left(room, SPEED_BAR - SPACING + 12);
    for (int x = 0; x < SPEED_BAR; x += 2) {
        draw_box(&app->list, (draw_rect){bar.x - SPACING + 6 + x, rect_centre(bar).y - 4, 2, 8}, 0,
                 speed_colour(app, (double)x / SPEED_BAR));
    }
    put_note(app, room, figures_with_unit(figures_short(app->top_speed), "m/s").text,
             app->ui.theme->quiet_text, 0);
}

static void put_materials(app_state *app, draw_rect *room)
{
    material_list list = {0};
    if (!app_shows(app, CAROM_SHOW_SPEED_COLOURS)) {
        materials_add_balls(&list, app_world(app), APP_NO_BALL, true);
    }
    materials_add_walls(&list, app_world(app));
    for (size_t i = 0; i < list.count; i++) {
        put_note(app, room, carom_scene_material_name(app->sandbox.scene, list.found[i]),
                 app->ui.theme->quiet_text, material_colour(app, list.found[i], 0));
    }
}

static void put_kinds(app_state *app, draw_rect *room)
{
    const ball_population *population = &app->sandbox.population;
    for (size_t kind = 0; kind < 2 && kind < population->count; kind++) {
        const carom_ball_def *ball = &population->kinds[kind];
        if (!population->mixed && !app_shows(app, CAROM_SHOW_SPEED_COLOURS) &&
            ball->material == CAROM_NO_MATERIAL) {
            put_note(app, room, figures_with_unit(figures_short(ball->mass), "kg").text,
                     app->ui.theme->quiet_text, ball_colour(app, ball, kind));
        }
    }
}

void status_key_draw(app_state *app, draw_rect room)
{
    if (app_shows(app, CAROM_SHOW_SPEED_COLOURS)) {
        put_speed_key(app, &room);
    }
    put_centre_key(app, &room);
    put_materials(app, &room);
    put_kinds(app, &room);
    put_scales(app, &room);
}

void status_draw(app_state *app, const carom_ledger *ledger)
{
    draw_rect room = rect_inset(app->layout.status, 4, 0);
    put_warnings(app, &room, ledger->crowd_balls);
    notice_offer(app, &room);
    /* The key to the arrows matters more than the hint that balls can be dragged. */
    const bool obvious = tool_in_use(app) == TOOL_MOVE && !app->ui.focus_shown && room.width < ROOM_FOR_ALL;
    if (tools_hint(app) != NULL && !obvious) {
        put_note(app, &room, tools_hint(app), app->ui.theme->text, 0);
    }
    if (app->chosen != APP_NO_BALL) {
        put_chosen_ball(app, &room);
    }
    status_key_draw(app, room);
}
