/* Words in the viewport. Each takes room of its own, and one that finds none is left out. */
#include "viewport.h"

#include "formatted.h"
#include "formatted_number.h"
#include "shown.h"
#include "text.h"
#include "unknowns.h"

#include <carom/collide.h>

#include <stdio.h>
#include <string.h>

enum {
    MOST_WITH_MATERIALS = 10,
    MOST_WITH_DIRECTIONS = 4,
    MOST_WITH_LETTERS = 12, /* beside balls that are too small to bear them */
    MOST_LINES = 6,
    SHAFT_SAMPLES = 8
};

enum {
    RIGHT = 2,
    LEFT,
    SLOTS = 8
};

/* Points. */
#define CLEARANCE 7.0
#define SIDE_GAP 8.0
#define PADDING 3.0
#define CAPTION_INSET 10.0

#define HYSTERESIS 0.08 /* the share of a label that may be covered before it moves */

typedef struct {
    size_t count;
    struct {
        char text[CAROM_MAX_NAME_BYTES + 2];
        text_style style;
    } lines[MOST_LINES];
} ball_label;

label_placer view_empty_placer(const viewport *view)
{
    /* A label that finds no room is left out, since the panel has the same numbers. */
    label_placer placer = {.list = view->list,
                           .within = rect_inset(view->area, 4, 4),
                           .ground = colour_fade(view->theme->well, 0.9),
                           .may_omit = true};
    labels_reserve(&placer, view->is_picture ? (draw_rect){0} : view->overlays.controls);
    labels_reserve(&placer, view_settings(view)->track ? track_strip(view) : (draw_rect){0});
    return placer;
}

static double shared_area(draw_rect a, draw_rect b)
{
    const draw_rect both = rect_overlap(a, b);
    return both.width * both.height;
}

/* How much of the balls and arrows it would cover, or INFINITY if it cannot go there. */
static double cost_of(const viewport *view, draw_rect rect)
{
    const label_placer *placer = view->placer;
    const bool fits = shared_area(rect, view->area) > 0.999 * rect.width * rect.height &&
                      labels_leave_free(placer, rect) &&
                      (!view_is_inspecting(view) || labels_hide_nothing(placer, rect));
    double cost = fits ? rect.width * rect.height - shared_area(rect, view->seen) : INFINITY;
    const size_t count = carom_world_ball_count(view_world(view));
    for (size_t i = 0; fits && count <= MOST_WITH_VALUES && i < count; i++) {
        const ball_figure figure = view_figure(view, i);
        const draw_rect face = figure_face(&figure);
        /* A name on a ball must stay clear. */
        if (shared_area(rect, rect_inset(face, 0.05 * face.width, face.height / 2 - 10)) > 0) {
            return INFINITY;
        }
        cost +=
            shared_area(rect, rect_inset(figure_outline(&figure), 0.1 * figure.radius, 0.1 * figure.radius));
    }
    for (size_t i = 0; fits && i < placer->count; i++) {
        const carom_vec2 span = vec2_sub(placer->obstacles[i].to, placer->obstacles[i].from);
        for (int sample = 1; sample <= SHAFT_SAMPLES; sample++) {
            const carom_vec2 at =
                vec2_add_scaled(placer->obstacles[i].from, span, (double)sample / SHAFT_SAMPLES);
            const double share = sample == SHAFT_SAMPLES ? 0.3 : 0.05; /* the head tells the most */
            cost += rect_contains(rect_inset(rect, -PADDING, -PADDING), at) ? share * rect.width * rect.height
                                                                            : 0;
        }
    }
    return cost;
}

/* It stands aside for an earlier label, by less than its own width. */
static draw_rect make_way(const viewport *view, draw_rect rect)
{
    for (const draw_rect *other = view->placer->labels;
         other < view->placer->labels + view->placer->label_count; other++) {
        const double shift = rect_centre(rect).x < rect_centre(*other).x
                                 ? other->x - SIDE_GAP - rect_right(rect)
                                 : rect_right(*other) + SIDE_GAP - rect.x;
        if (shared_area(rect_inset(rect, -SIDE_GAP, 0), *other) > 0 && fabs(shift) <= 0.8 * rect.width) {
            rect.x += shift;
            break;
        }
    }
    return rect;
}

/* On a track, how far a label of this width leans away from the carts beside its own, to share the room. */
static double lean_of(const viewport *view, double x, double width)
{
    const size_t count = carom_world_ball_count(view_world(view));
    double leans[2] = {0, 0};
    for (size_t i = 0; i < count && count <= MOST_WITH_VALUES; i++) {
        const double apart = x - camera_point(&view->camera, view_ball(view, i).position).x;
        leans[apart > 0] =
            fmax(leans[apart > 0], fabs(apart) > 0.5 ? (width + SIDE_GAP - fabs(apart)) / 2 : 0);
    }
    return leans[1] - leans[0];
}

/* Above, below, right and left, and then further and further above and below. */
static draw_rect slot_rect(const viewport *view, int slot, draw_rect beside, carom_vec2 size)
{
    const draw_rect box = view->seen;
    const draw_rect sides = box.width >= 2 * size.x ? box : view->area;
    const carom_vec2 centre = rect_centre(beside);
    const double way = slot % 2 == 0 ? -1 : 1;
    draw_rect rect = {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    if (slot == RIGHT || slot == LEFT) {
        rect.x -= way * (beside.width / 2 + CLEARANCE + size.x / 2);
        rect.y = clamp(rect.y, box.y,
                       (view_settings(view)->track ? track_strip(view).y - 1 : rect_bottom(box)) - size.y);
        return rect;
    }
    const int tier = slot < RIGHT ? 0 : slot / 2 - 1;
    if (view_settings(view)->track) {
        rect.x += lean_of(view, centre.x, size.x);
        rect.y += way > 0 ? track_strip(view).height - CLEARANCE : 0;
    }
    rect.x = clamp(rect.x, sides.x, rect_right(sides) - size.x);
    rect.y += way * (beside.height / 2 + CLEARANCE + size.y / 2 + tier * (size.y + 2));
    return view_settings(view)->track ? make_way(view, rect) : rect;
}

static draw_rect take_slot(const viewport *view, draw_rect beside, carom_vec2 size, int *last)
{
    /* As shares of the label's area: far from its ball, it is harder to read. */
    static const double penalties[SLOTS] = {0, 0.01, 0.12, 0.13, 0.3, 0.3, 0.6, 0.6};
    const double below = view_settings(view)->track ? 0.4 : 0; /* the rail lies between */
    draw_rect best = {0};
    double least = INFINITY;
    const int before = *last;
    for (int slot = 0; slot < SLOTS; slot++) {
        const draw_rect rect = slot_rect(view, slot, beside, size);
        const double cost =
            cost_of(view, rect) + (penalties[slot] + (slot % 2 == 1 && slot != LEFT ? below : 0) -
                                   (slot == before ? HYSTERESIS : 0)) *
                                      size.x * size.y;
        if (cost < least) {
            least = cost;
            best = rect;
            *last = slot;
        }
    }
    labels_reserve(view->placer, best);
    return best;
}

static void add_line(ball_label *label, const char *text, double size, draw_colour colour, bool bold)
{
    text_copy(label->lines[label->count].text, sizeof label->lines->text, text);
    label->lines[label->count++].style = (text_style){size, colour, ALIGN_CENTRE, bold};
}

/* Whether every ball moves along x, so that a sign can tell the direction. */
static bool moves_in_a_line(const viewport *view)
{
    const size_t count = carom_world_ball_count(view_world(view));
    bool level = count <= MOST_WITH_VALUES && view_settings(view)->gravity == 0;
    for (size_t i = 0; level && i < count; i++) {
        level = view_ball(view, i).velocity.y == 0;
    }
    return level || view_settings(view)->track;
}

static void add_values(const viewport *view, ball_label *label, size_t index, double size)
{
    const scene_thing thing = {THING_BALL, index};
    const carom_ball_def ball = view_ball(view, index);
    const ui_theme *theme = view->theme;
    const carom_vec2 velocity = vec2_sub(ball.velocity, view->camera.velocity);
    const bool in_line = moves_in_a_line(view);
    const double value = in_line ? velocity.x : vec2_length(velocity);
    const int decimals = speed_decimals(view, fabs(value));
    const bool moving = fabs(value) >= 0.5 * pow(10, -decimals);
    const char *sign = in_line && moving && value > 0 ? "+" : "";
    char text[128];
    add_line(
        label,
        format_with_unit(view_unless_hidden(view, thing, QUANTITY_MASS, format_short(ball.mass)), "kg").text,
        fmin(size - 1, 17), theme->quiet_text, false);
    const bool angled = !in_line && moving && view->sandbox->population.count <= MOST_WITH_DIRECTIONS;
    text_format(text, sizeof text, angled ? _("%s%s m/s at %s°") : "%s%s m/s", sign,
                format_fixed(value, decimals).text, format_fixed(carom_degrees(velocity), 0).text);
    add_line(label,
             view_hides_quantity(view, thing, QUANTITY_SPEED) ? "? m/s"
             : value == 0                                     ? _("at rest")
                                                              : text,
             size, theme->text, true);
    if (view_shows(view, CAROM_SHOW_MOMENTUM) && !view_hides(view, VEIL_AMOUNTS)) {
        const double usual = 100 / momentum_scale(view);
        snprintf(text, sizeof text, "%s%s kg·m/s", sign,
                 format_fixed(ball.mass * value, number_decimals(usual, 3)).text);
        add_line(label, text, fmin(size, 18), theme->momentum, true);
    }
    if (ball.spin != 0 && view->sandbox->population.count <= MOST_WITH_DIRECTIONS) {
        add_line(label,
                 format_with_unit(view_unless_hidden(view, thing, QUANTITY_SPIN, format_fixed(ball.spin, 1)),
                                  "rad/s")
                     .text,
                 size - 1, theme->quiet_text, false);
    }
}

double view_label_size(const viewport *view)
{
    const bool few = view->sandbox->population.count <= MOST_WITH_DIRECTIONS;
    const bool roomy = view->seen.width >= 760 && view->seen.height >= 260;
    return !few || view->seen.width < 600 ? 13 : roomy && view_settings(view)->track ? 22 : 16;
}

/* A `brief` one gives no value but the speed. */
static ball_label label_of(const viewport *view, size_t index, bool brief)
{
    const ui_theme *theme = view->theme;
    const carom_ball_def ball = view_ball(view, index);
    const size_t count = view->sandbox->population.count;
    const double size = view_label_size(view);
    const bool named = view_shows(view, CAROM_SHOW_NAMES) && count <= MOST_NAMED;
    const bool valued = view_shows(view, CAROM_SHOW_VALUES) && !view_is_inspecting(view) &&
                        (count <= MOST_WITH_VALUES || index == view->chosen);
    const carom_name name = shown_ball_name(view->sandbox->scene, index);
    ball_label label = {0};
    if (named && (valued || count <= MOST_WITH_LETTERS || strlen(name.text) > 2) &&
        ball_name_size(view, index) == 0) {
        add_line(&label, name.text, fmax(14, size), theme->text, true);
    }
    if (named && ball.material != CAROM_NO_MATERIAL && count <= MOST_WITH_MATERIALS) {
        const char *material = shown_material(view->sandbox->scene, ball.material);
        if (strcmp(material, name.text) != 0) {
            add_line(&label, material, fmax(13, size - 4), theme_ink(theme, ball_colour(view, &ball, 0)),
                     false);
        }
    }
    if (valued) {
        const size_t mass_line = label.count;
        add_values(view, &label, index, size);
        if (brief) {
            label.lines[mass_line] = label.lines[mass_line + 1];
            label.count = mass_line + 1;
        }
    }
    return label;
}

static carom_vec2 line_size(const viewport *view, const ball_label *label, size_t line)
{
    const text_style style = label->lines[line].style;
    return vec2(draw_text_width(view->list, label->lines[line].text, style) + 2 * PADDING,
                style.size + PADDING);
}

/* A ball, with the ring that shows a tiny one and the lane of any arrows above it. */
static draw_rect room_of(const viewport *view, size_t index)
{
    const ball_figure figure = view_figure(view, index);
    const double ring = fmax(0, 5 - figure.radius);
    draw_rect room = rect_inset(figure_outline(&figure), -ring, -ring);
    if (arrows_run_above(view) && view_shows(view, CAROM_SHOW_VELOCITY | CAROM_SHOW_MOMENTUM) &&
        !view_is_inspecting(view)) {
        rect_cut_top(&room, arrow_lane(view, index) - 4 - room.y);
    }
    return room;
}

static void place_label(const viewport *view, ball_labels *labels, size_t index)
{
    const carom_ball_def ball = view_ball(view, index);
    const carom_vec2 centre = camera_point(&view->camera, ball.position);
    if (ball.fixed || !view_shows_point(view, centre) ||
        view_is_inspecting(view) != view_inspects_ball(view, index)) {
        return;
    }
    for (int brief = 0; brief <= view_shows(view, CAROM_SHOW_VALUES); brief++) {
        const ball_label label = label_of(view, index, brief);
        carom_vec2 size = {0};
        for (size_t i = 0; i < label.count; i++) {
            const carom_vec2 line = line_size(view, &label, i);
            size = vec2(fmax(size.x, line.x), size.y + line.y);
        }
        if (label.count == 0) {
            return;
        }
        const draw_rect beside = room_of(view, index);
        const draw_rect rect = take_slot(view, beside, size, &labels->slots[index % MOST_NAMED]);
        if (rect.width > 0) {
            labels->placed[labels->count++] = (placed_label){index, beside, rect, brief};
            return;
        }
    }
}

void labels_place(const viewport *view, ball_labels *labels)
{
    viewport images[MOST_IMAGES];
    const size_t count = view_images(view, images);
    const bool few = view->sandbox->population.count <= MOST_NAMED;
    labels->count = 0;
    for (const viewport *image = images; image < images + count; image++) {
        if (view->chosen != VIEW_NO_BALL) {
            place_label(image, labels, view->chosen);
        }
        for (size_t i = 0; few && i < carom_world_ball_count(view_world(view)); i++) {
            if (i != view->chosen) {
                place_label(image, labels, i);
            }
        }
    }
}

static void draw_label(const viewport *view, placed_label placed)
{
    const ball_label label = label_of(view, placed.ball, placed.brief);
    const carom_vec2 centre = rect_centre(placed.beside);
    const double radius = placed.beside.height / 2;
    const double gap = fmax(placed.rect.y - centre.y, centre.y - rect_bottom(placed.rect)) - radius;
    if (gap > 2 * CLEARANCE) {
        const double way = placed.rect.y > centre.y ? 1 : -1;
        draw_line(view->list, vec2(centre.x, centre.y + way * radius),
                  vec2(centre.x, centre.y + way * (radius + gap)), 1, view->theme->rule);
    }
    /* Each line has a ground of its own width, so that no empty corner shades a ball. */
    for (size_t i = 0; i < label.count; i++) {
        const carom_vec2 size = line_size(view, &label, i);
        const draw_rect row = rect_cut_top(&placed.rect, size.y);
        draw_box(view->list, rect_inset(row, (row.width - size.x) / 2, 0), 5,
                 colour_fade(view->theme->well, 0.72));
        draw_text(view->list, rect_centre(row), label.lines[i].text, label.lines[i].style);
    }
}

void labels_draw(const viewport *view)
{
    for (size_t i = 0; i < view->instruments->labels.count; i++) {
        draw_label(view, view->instruments->labels.placed[i]);
    }
}

static double draw_caption(const viewport *view, carom_vec2 at, const char *text, text_style style)
{
    const double width = draw_text_width(view->list, text, style) + 4 * PADDING;
    const draw_rect rect = {at.x, at.y, width, style.size + 2 * PADDING};
    style.align = ALIGN_CENTRE;
    draw_box(view->list, rect, 5, colour_fade(view->theme->well, 0.88));
    draw_text(view->list, rect_centre(rect), text, style);
    labels_reserve(view->placer, rect);
    return rect.height;
}

void captions_draw(const viewport *view)
{
    const ui_theme *theme = view->theme;
    const bool large = view->seen.width >= 520;
    const draw_rect room =
        rect_inset(view->seen.width >= 340 ? view->seen : view->area, CAPTION_INSET / 2, CAPTION_INSET / 2);
    carom_vec2 at = vec2(room.x, room.y);
    if (view_shows(view, CAROM_SHOW_IMPACT_COUNTER)) {
        const uint64_t count = playback_ledger(view->playback, view->sandbox).impacts;
        at.y +=
            draw_caption(view, at, view_hides(view, VEIL_COUNT) ? "?" : format_fixed((double)count, 0).text,
                         (text_style){large ? 34 : 22, theme->text, ALIGN_LEFT, true});
        at.y += draw_caption(view, at, ngettext("impact", "impacts", count),
                             (text_style){13, theme->quiet_text, ALIGN_LEFT, false});
    }
    if (centre_frame_is_shown(view)) {
        const carom_vec2 velocity = view->instruments->centre.motion.velocity;
        const int decimals = speed_decimals(view, vec2_length(velocity));
        const bool held = !centre_frame_is_in_use(view);
        char text[160];
        if (view_hides(view, VEIL_AMOUNTS)) {
            text_format(text, sizeof text, _("which moves at %s m/s"), "?");
        } else if (moves_in_a_line(view)) {
            text_format(text, sizeof text, _("which moves at %s m/s"),
                        format_fixed(velocity.x, decimals).text);
        } else {
            text_format(
                text, sizeof text, _("which moves at %s m/s"),
                format_vector(format_fixed(velocity.x, decimals), format_fixed(velocity.y, decimals)).text);
        }
        at.y += draw_caption(view, at, held ? _("Seen from the box") : _("Seen from the centre of mass"),
                             (text_style){large ? 16 : 14, theme->warning, ALIGN_LEFT, true});
        draw_caption(view, at,
                     !held                                ? text
                     : view->instruments->centre.dragging ? _("while you drag")
                                                          : _("for an impact with a wall"),
                     (text_style){13, theme->quiet_text, ALIGN_LEFT, false});
    }
}
