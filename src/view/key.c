#include "key.h"

#include "formatted.h"
#include "formatted_number.h"
#include "materials.h"
#include "properties.h"
#include "shown.h"
#include "unknowns.h"

#include <stdio.h>

/* Points. */
#define SPACING 16.0
#define KEY_GAP 7.0
#define DOT_INDENT 15.0
#define LONGEST_KEY_ARROW 70.0
#define SHORT_KEY_ARROW 45.0
#define LEAST_READOUT 165.0 /* a ball's letter and its velocity */
#define SPEED_BAR 96

void key_put_warning(const viewport *view, draw_rect *room, const char *text)
{
    const text_style style = {KEY_TEXT_SIZE, view->theme->warning, ALIGN_RIGHT, true};
    if (draw_text_width(view->list, text, style) > room->width) {
        return;
    }
    rect_cut_right(room, draw_text(view->list, vec2(rect_right(*room), rect_centre(*room).y), text, style) +
                             SPACING);
}

void key_put_note(const viewport *view, draw_rect *room, const char *text, draw_colour colour,
                  draw_colour dot)
{
    const text_style style = {KEY_TEXT_SIZE, colour, ALIGN_LEFT, false};
    const double indent = dot != 0 ? DOT_INDENT : 0;
    const double width = indent + draw_text_width(view->list, text, style);
    if (width <= room->width) {
        const draw_rect place = rect_cut_left(room, width + SPACING);
        if (dot != 0) {
            draw_disc(view->list, vec2(place.x + 5, rect_centre(place).y), 5, dot);
        }
        draw_text(view->list, vec2(place.x + indent, rect_centre(place).y), text, style);
    }
}

/* Points, with the space before it. */
static double width_after(const viewport *view, const char *text)
{
    return *text != '\0' ? SPACING + draw_text_width(view->list, text, (text_style){.size = KEY_TEXT_SIZE})
                         : 0;
}

/* The grid's pitch as a bar, or else an arrow in that colour. */
static void put_scale(const viewport *view, draw_rect *room, double length, formatted_number label,
                      draw_colour arrow)
{
    const text_style style = {KEY_TEXT_SIZE, arrow != 0 ? arrow : view->theme->quiet_text, ALIGN_LEFT, false};
    if (length + KEY_GAP + draw_text_width(view->list, label.text, style) > room->width) {
        return;
    }
    const draw_rect place = rect_cut_left(room, length + KEY_GAP);
    const carom_vec2 from = vec2(place.x, rect_centre(place).y);
    if (arrow != 0) {
        draw_arrow(view->list, from, vec2(from.x + length, from.y), arrow == view->theme->momentum ? 3 : 1.4,
                   arrow);
    } else {
        draw_box(view->list, (draw_rect){from.x, from.y - 0.5, length, 1}, 0, style.colour);
        draw_box(view->list, (draw_rect){from.x, from.y - 4, 1, 8}, 0, style.colour);
        draw_box(view->list, (draw_rect){from.x + length - 1, from.y - 4, 1, 8}, 0, style.colour);
    }
    key_put_note(view, room, label.text, style.colour, 0);
}

typedef struct {
    struct {
        double length; /* points */
        formatted_number label;
        draw_colour colour;
    } scales[2];
    size_t count;
    double width; /* points, with a space before each */
} arrow_key;

static void add_arrow(const viewport *view, arrow_key *key, double longest, double points_a_unit,
                      const char *unit, draw_colour colour)
{
    const double value = number_round_below(longest / points_a_unit);
    const formatted_number label = format_with_unit(format_short(value), unit);
    key->scales[key->count].length = value * points_a_unit;
    key->scales[key->count].label = label;
    key->scales[key->count++].colour = colour;
    key->width += value * points_a_unit + KEY_GAP + width_after(view, label.text);
}

static bool arrows_are_sampled(const viewport *view)
{
    return view->sandbox->population.count <= MOST_WITH_ARROWS;
}

/* Its arrows are at most `longest` points. */
static arrow_key arrow_key_of(const viewport *view, double longest)
{
    arrow_key key = {0};
    const draw_colour quiet = view->theme->quiet_text;
    if (view_is_inspecting(view)) { /* whose arrows take the place of the usual ones */
        const double scale = impact_overlay_scale(view);
        if (scale > 0) {
            add_arrow(view, &key, longest, scale, "m/s", quiet);
        }
    } else if (arrows_are_sampled(view) || view->chosen != VIEW_NO_BALL) {
        if (view_shows(view, CAROM_SHOW_VELOCITY) && !view_hides(view, VEIL_VELOCITY)) {
            add_arrow(view, &key, longest, view->camera.arrow_time * view->camera.scale, "m/s", quiet);
        }
        if (view_shows(view, CAROM_SHOW_MOMENTUM) && !view_hides(view, VEIL_AMOUNTS)) {
            add_arrow(view, &key, longest, momentum_scale(view), "kg·m/s", view->theme->momentum);
        }
    }
    return key;
}

static void put_arrow_key(const viewport *view, draw_rect *room, const arrow_key *key)
{
    for (size_t i = 0; i < key->count; i++) {
        put_scale(view, room, key->scales[i].length, key->scales[i].label, key->scales[i].colour);
    }
    if (key->count > 0 && !view_is_inspecting(view) && arrows_are_sampled(view) && arrow_stride(view) > 1) {
        char text[64];
        text_format(text, sizeof text, _("on 1 ball in %.10s"),
                    format_fixed((double)arrow_stride(view), 0).text);
        key_put_note(view, room, text, view->theme->quiet_text, 0);
    }
}

static void put_centre_key(const viewport *view, draw_rect *room)
{
    if (view_shows(view, CAROM_SHOW_CENTRE_OF_MASS | CAROM_SHOW_CENTRE_OF_MASS_FRAME) && room->width >= 120) {
        const draw_rect place = rect_cut_left(room, 20);
        centre_mark_draw(view, vec2(place.x + 7, rect_centre(place).y), 7);
        key_put_note(view, room, _("centre of mass"), view->theme->quiet_text, 0);
    }
}

static void put_chosen_ball(const viewport *view, draw_rect *room)
{
    const carom_ball_def ball = view_ball(view, view->chosen);
    const carom_vec2 velocity = vec2_sub(ball.velocity, view->camera.velocity);
    const int decimals = speed_decimals(view, vec2_length(velocity));
    /* To about a point on the screen, so that a height can be read off. */
    const int places = number_decimals(1 / view->camera.scale, 1);
    const bool in_frame = centre_frame_is_shown(view);
    const carom_vec2 place =
        in_frame ? view_span(view, view->instruments->centre.motion.position, ball.position) : ball.position;
    const scene_thing thing = {THING_BALL, view->chosen};
    const bool placed = !view_hides_quantity(view, thing, QUANTITY_LENGTH);
    char mass[96];
    char spin[96] = "";
    char height[96] = "";
    char energy[96] = "";
    snprintf(mass, sizeof mass, "m = %s kg,  ",
             view_unless_hidden(view, thing, QUANTITY_MASS, format_short(ball.mass)).text);
    if (ball.spin != 0) {
        snprintf(spin, sizeof spin, "ω = %s rad/s",
                 view_unless_hidden(view, thing, QUANTITY_SPIN, format_fixed(ball.spin, 2)).text);
    }
    if (things_fall(view_settings(view)) && !in_frame && placed) {
        text_format(height, sizeof height, _("height %s m"),
                    format_fixed(place.y - ball.radius, places).text);
        /* For the height that is shown. The meter's potential energy is that of the centres. */
        const double weight = ball.mass * view_settings(view)->gravity;
        const int digits = number_decimals(fabs(weight) / view->camera.scale, 1);
        if (!ball.fixed && !view_hides(view, VEIL_AMOUNTS)) {
            text_format(energy, sizeof energy, _("mgh = %s J"),
                        format_fixed(weight * (place.y - ball.radius), digits).text);
        }
    }
    /* The mass never changes, so it gives way to what does. */
    char text[400];
    for (int brief = 0; brief < 2; brief++) {
        snprintf(
            text, sizeof text, "%s:  %sv = %s m/s", shown_ball_name(view->sandbox->scene, view->chosen).text,
            brief ? "" : mass,
            view_hides_quantity(view, thing, QUANTITY_SPEED)
                ? "?"
                : format_vector(format_fixed(velocity.x, decimals), format_fixed(velocity.y, decimals)).text);
        if (width_after(view, text) + width_after(view, spin) + width_after(view, height) +
                width_after(view, energy) <=
            room->width + SPACING) {
            break;
        }
    }
    key_put_note(view, room, text, view->theme->text, 0);
    if (*spin != '\0') {
        key_put_note(view, room, spin, view->theme->text, 0);
    }
    text_format(text, sizeof text, in_frame ? _("at %s m from the centre") : _("at %s m"),
                format_vector(format_fixed(place.x, places), format_fixed(place.y, places)).text);
    if (*height != '\0') {
        snprintf(text, sizeof text, "x = %s m", format_fixed(place.x, places).text);
        key_put_note(view, room, height, view->theme->text, 0);
    }
    if (*energy != '\0') {
        key_put_note(view, room, energy, view->theme->text, 0);
    }
    if (placed) {
        key_put_note(view, room, text, view->theme->text, 0);
    }
}

static void put_speed_key(const viewport *view, draw_rect *room)
{
    if (room->width < 2 * SPEED_BAR || view_hides(view, VEIL_VELOCITY)) {
        return;
    }
    key_put_note(view, room, "0", view->theme->quiet_text, 0);
    const draw_rect bar = rect_cut_left(room, SPEED_BAR - SPACING + 12);
    for (int x = 0; x < SPEED_BAR; x += 2) {
        draw_box(view->list, (draw_rect){bar.x - SPACING + 6 + x, rect_centre(bar).y - 4, 2, 8}, 0,
                 speed_colour(view, (double)x / SPEED_BAR));
    }
    key_put_note(view, room, format_with_unit(format_short(view->top_speed), "m/s").text,
                 view->theme->quiet_text, 0);
}

/* A ball's look may give it another colour than its material's. */
static draw_colour colour_in_key(const viewport *view, carom_material material)
{
    for (size_t i = 0; i < carom_world_ball_count(view_world(view)) && i < MOST_NAMED; i++) {
        const carom_ball_def ball = carom_world_ball(view_world(view), i);
        if (ball.material == material) {
            return ball_colour(view, &ball, 0);
        }
    }
    return material_colour(view, material, 0);
}

static void put_materials(const viewport *view, draw_rect *room)
{
    material_list list = {0};
    if (!view_shows(view, CAROM_SHOW_SPEED_COLOURS)) {
        materials_add_balls(&list, view_world(view), VIEW_NO_BALL, true);
    }
    materials_add_walls(&list, view_world(view));
    for (size_t i = 0; i < list.count; i++) {
        key_put_note(view, room, shown_material(view->sandbox->scene, list.found[i]), view->theme->quiet_text,
                     colour_in_key(view, list.found[i]));
    }
}

/* Both or neither, as one alone would seem to be the mass of every ball. */
static void put_kinds(const viewport *view, draw_rect *room)
{
    const ball_population *population = &view->sandbox->population;
    if (population->mixed || view_shows(view, CAROM_SHOW_SPEED_COLOURS) || view_hides(view, VEIL_MASS)) {
        return;
    }
    formatted_number masses[2] = {{""}, {""}};
    double width = -SPACING;
    /* One colour cannot be the key to two masses. */
    const carom_ball_def *kinds = population->kinds;
    const bool alike = ball_colour(view, &kinds[0], 0) == ball_colour(view, &kinds[1], 1);
    const size_t keyed = !alike ? 2 : kinds[0].mass == kinds[1].mass;
    for (size_t kind = 0; kind < keyed && kind < population->count; kind++) {
        if (population->kinds[kind].material == CAROM_NO_MATERIAL) {
            masses[kind] = format_with_unit(format_short(population->kinds[kind].mass), "kg");
            width += DOT_INDENT + width_after(view, masses[kind].text);
        }
    }
    const bool fits = width <= room->width;
    for (size_t kind = 0; fits && kind < 2; kind++) {
        if (*masses[kind].text != '\0') {
            key_put_note(view, room, masses[kind].text, view->theme->quiet_text,
                         ball_colour(view, &population->kinds[kind], kind));
        }
    }
}

/* An arrow means nothing without its scale, so that room is set aside first, although it comes last. */
void key_draw(const viewport *view, draw_rect room, bool readout)
{
    const bool tight = readout && room.width < KEY_ROOM_FOR_ALL;
    const arrow_key arrows = arrow_key_of(view, tight ? SHORT_KEY_ARROW : LONGEST_KEY_ARROW);
    const double kept = fmin(arrows.width, fmax(0, room.width - (readout ? LEAST_READOUT : 0)));
    room.width -= kept;
    if (readout) {
        put_chosen_ball(view, &room);
    }
    if (view_shows(view, CAROM_SHOW_SPEED_COLOURS)) {
        put_speed_key(view, &room);
    }
    put_centre_key(view, &room);
    put_materials(view, &room);
    put_kinds(view, &room);
    put_scale(view, &room, grid_pitch(view) * view->camera.scale,
              format_with_unit(format_short(grid_pitch(view)), "m"), 0);
    room.width += kept;
    put_arrow_key(view, &room, &arrows);
}
