/* Two chains of arrows from one start: the momenta before, with any impulse from outside, and the momenta
 * after. They end at the same place. Arrows that lie in one line are moved apart, each to a lane of its own.
 */
#include "diagrams.h"

#include "fail.h"
#include "flip.h"
#include "formatted_number.h"
#include "labels.h"
#include "paragraph.h"
#include "plot.h"
#include "working_lines.h"

#include <stdio.h>

/* A diagram thinner than this share of its length would be one smear without lanes. */
#define THINNEST 0.1
#define GROUND_CORNER 9.0 /* points */

enum {
    MOST_ARROWS = 8,
    PICTURE_WIDTH = 640, /* points */
    PICTURE_HEIGHT = 400,
    PNG_SCALE = 2
};

typedef enum {
    ARROW_BEFORE,
    ARROW_OUTSIDE,
    ARROW_TOTAL,
    ARROW_AFTER
} arrow_kind;

typedef struct {
    arrow_kind kind;
    carom_vec2 from; /* kg m/s with y down, and then points */
    carom_vec2 to;
    draw_colour colour;
    char label[112];
} arrow;

typedef struct {
    size_t count;
    arrow arrows[MOST_ARROWS];
    bool has_total;
    const impact_sketch *sketch;
    carom_vec2 end; /* of the chain so far */
} diagram;

static void add_arrow(diagram *all, arrow_kind kind, carom_vec2 momentum, draw_colour colour,
                      const char *name)
{
    const carom_vec2 tip = vec2_add(all->end, vec2(momentum.x, -momentum.y));
    arrow *added = &all->arrows[all->count++];
    *added = (arrow){.kind = kind, .from = all->end, .to = tip, .colour = colour};
    text_format(added->label, sizeof added->label, _("%s: %s"),
                FORMATTED("%s%s", name, kind == ARROW_AFTER ? "′" : ""),
                format_written(sketch_size(all->sketch, momentum)).text);
    all->end = tip;
}

static carom_vec2 add_chain(diagram *all, const ui_theme *theme, impact_side side)
{
    const impact_sketch *sketch = all->sketch;
    double size = 0;
    all->end = vec2(0, 0);
    for (size_t i = 0; i < sketch->count; i++) {
        const sketch_body *body = &sketch->bodies[i];
        char name[sizeof body->name + 8];
        text_format(name, sizeof name, "%s%s", sketch->numbered ? C_("symbol", "p") : "",
                    sketch->numbered ? LOWERED[i] : body->name);
        add_arrow(all, side == BEFORE ? ARROW_BEFORE : ARROW_AFTER,
                  vec2_scale(body->velocity[side], body->mass), theme_ink(theme, body->colour), name);
        size += body->mass * vec2_length(body->velocity[side]);
    }
    return vec2(without_noise(all->end.x, size), without_noise(-all->end.y, size));
}

static diagram arrows_of(const ui_theme *theme, const impact_sketch *sketch)
{
    diagram all = {.has_total = sketch->count > 1, .sketch = sketch};
    const carom_vec2 total = add_chain(&all, theme, AFTER);
    all.count = 0;
    const carom_vec2 before = add_chain(&all, theme, BEFORE);
    if (sketch->count == 1 || sketch->pushed_from_outside) {
        add_arrow(&all, ARROW_OUTSIDE, vec2_sub(total, before), theme->quiet_text,
                  sketch->count == 1 ? _("impulse") : _("from outside"));
    }
    if (all.has_total) {
        all.end = vec2(0, 0);
        add_arrow(&all, ARROW_TOTAL, total, theme->text, _("total"));
    }
    add_chain(&all, theme, AFTER);
    return all;
}

/* The direction in which lanes follow each other, or zero if none are needed. */
static carom_vec2 lane_direction(const diagram *all)
{
    carom_vec2 longest = vec2(0, 0);
    for (const arrow *each = all->arrows; each < all->arrows + all->count; each++) {
        const carom_vec2 span = vec2_sub(each->to, each->from);
        longest = vec2_length(span) > vec2_length(longest) ? span : longest;
    }
    const double length = vec2_length(longest);
    const carom_vec2 across = length > 0 ? vec2_left(vec2_scale(longest, 1 / length)) : vec2(0, 1);
    for (const arrow *each = all->arrows; each < all->arrows + all->count; each++) {
        if (fabs(vec2_dot(each->to, across)) > THINNEST * length) {
            return vec2(0, 0);
        }
    }
    return vec2_scale(across, (fabs(across.y) > 0.5 ? across.y : across.x) > 0 ? 1 : -1);
}

/* Turns the arrows into points, as large as `room` allows. */
static void fit(diagram *all, draw_rect room, carom_vec2 lane)
{
    plot_range x = {0, 0};
    plot_range y = {0, 0};
    for (const arrow *each = all->arrows; each < all->arrows + all->count; each++) {
        x = plot_range_with(x, each->to.x);
        y = plot_range_with(y, each->to.y);
    }
    const double lanes = (double)all->count - 1;
    const double scale = fmin(fmax(room.width - lanes * fabs(lane.x), 1) / (x.high - x.low),
                              fmax(room.height - lanes * fabs(lane.y), 1) / (y.high - y.low));
    const double shown = isfinite(scale) ? scale : 0;
    const carom_vec2 origin =
        vec2_add_scaled(rect_centre(room), vec2(x.low + x.high, y.low + y.high), -shown / 2);
    for (size_t i = 0; i < all->count; i++) {
        const carom_vec2 start = vec2_add_scaled(origin, lane, (double)i - lanes / 2);
        all->arrows[i].from = vec2_add_scaled(start, all->arrows[i].from, shown);
        all->arrows[i].to = vec2_add_scaled(start, all->arrows[i].to, shown);
    }
}

static double stroke_of(const arrow *which)
{
    return which->kind == ARROW_AFTER ? 3.5 : 1.6;
}

static void draw_one(draw_list *list, const arrow *which)
{
    const double stroke = stroke_of(which);
    const carom_vec2 span = vec2_sub(which->to, which->from);
    if (vec2_length(span) < 2) {
        draw_disc(list, which->from, stroke / 2 + 1.5, which->colour);
    } else if (which->kind == ARROW_TOTAL) {
        const carom_vec2 neck = vec2_sub(which->to, vec2_limit(span, 9));
        plot_dashes(list, which->from, neck, stroke, which->colour);
        draw_arrow(list, neck, which->to, stroke, which->colour);
    } else {
        draw_arrow(list, which->from, which->to, stroke, which->colour);
    }
}

static void draw_guide(label_placer *placer, carom_vec2 from, carom_vec2 to, draw_colour colour)
{
    draw_line(placer->list, from, to, 1, colour);
    labels_avoid(placer, from, to, 0);
}

/* Faint lines from lane to lane: where the chains start, where they end, and from each tip to the next tail.
 */
static void draw_guides(label_placer *placer, const diagram *all, carom_vec2 lane, draw_colour colour)
{
    const arrow *last = &all->arrows[all->count - 1];
    const carom_vec2 start = all->arrows[0].from;
    const double lanes = (double)all->count - 1;
    draw_guide(placer, start, vec2_add_scaled(start, lane, lanes), colour);
    draw_guide(placer, last->to, vec2_add_scaled(last->to, lane, -lanes), colour);
    for (const arrow *each = all->arrows + 1; each <= last; each++) {
        if (each->kind == each[-1].kind || each->kind == ARROW_OUTSIDE) {
            draw_guide(placer, each[-1].to, each->from, colour);
        }
    }
}

void momentum_diagram(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch)
{
    const draw_flip flip = draw_flip_begin(list, rect, false);
    const double size = rect.width > 420 && rect.height > 220 ? 14 : 12;
    diagram all = arrows_of(theme, sketch);
    paragraph_squeeze(list, rect_cut_bottom(&rect, size + 6),
                      all.has_total ? _("kg·m/s · thin: before · bold′: after · dashed: total")
                                    : _("kg·m/s · thin: before · bold′: after"),
                      (text_style){size - 1, theme->quiet_text, ALIGN_CENTRE, false});
    const carom_vec2 across = lane_direction(&all);
    draw_rect room = rect_inset(rect, 2 * size, size + 7);
    const double pitch =
        fmin(fmin(room.width / fabs(across.x), room.height / fabs(across.y)) / (double)all.count,
             fabs(across.x) * 6 * size + fabs(across.y) * 3 * size);
    const carom_vec2 lane = vec2_length(across) > 0 ? vec2_scale(across, pitch) : across;
    fit(&all, room, lane);
    label_placer placer = {.list = list, .within = rect};
    if (vec2_length(lane) > 0) {
        /* A label would rather hide a guide than stand by the next lane's arrow. */
        placer.widest_gap = pitch / 4;
        placer.ground = theme->well;
        draw_guides(&placer, &all, lane, colour_fade(theme->quiet_text, 0.35));
    }
    for (const arrow *each = all.arrows; each < all.arrows + all.count; each++) {
        draw_one(list, each);
        labels_avoid_arrow(&placer, each->from, each->to, stroke_of(each));
    }
    for (const arrow *each = all.arrows; each < all.arrows + all.count; each++) {
        const text_style style = {size, each->colour, ALIGN_CENTRE, each->kind == ARROW_AFTER};
        labels_put(&placer, each->from, each->to, 0.5, each->label, style);
    }
    draw_flip_end(list, flip);
}

void diagram_ground(draw_list *list, const ui_theme *theme, draw_rect rect)
{
    draw_box(list, rect, GROUND_CORNER, theme->well);
    draw_frame(list, rect, GROUND_CORNER, 1, colour_fade(theme->rule, 0.7));
}

draw_rect diagram_begin(draw_list *list, bool as_svg)
{
    const int scale = as_svg ? 1 : PNG_SCALE;
    draw_begin(list, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale, scale);
    return (draw_rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
}

void momentum_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch)
{
    draw_box(list, rect, 0, theme->well);
    rect = rect_inset(rect, 20, 14);
    paragraph_squeeze(list, rect_cut_top(&rect, 28), MOMENTUM_TITLE,
                      (text_style){17, theme->text, ALIGN_LEFT, true});
    momentum_diagram(list, theme, rect, sketch);
}
