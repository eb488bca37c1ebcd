#include "labels.h"

/* Points. */
#define CLEARANCE 5.0
#define STEP_OUT 13.0

enum {
    PLACES_ALONG = 7,
    STEPS_OUT = 4
};

void labels_avoid(label_placer *placer, carom_vec2 from, carom_vec2 to, double reach)
{
    if (placer->count < LABEL_OBSTACLES) {
        placer->obstacles[placer->count].from = from;
        placer->obstacles[placer->count].to = to;
        placer->obstacles[placer->count++].reach = reach;
    }
}

void labels_reserve(label_placer *placer, draw_rect rect)
{
    if (placer->label_count < MOST_LABELS && rect.width > 0) {
        placer->labels[placer->label_count++] = rect;
    }
}

bool labels_leave_free(const label_placer *placer, draw_rect rect)
{
    bool clear = placer->label_count < MOST_LABELS;
    for (size_t i = 0; clear && i < placer->label_count; i++) {
        const draw_rect both = rect_overlap(rect, placer->labels[i]);
        clear = both.width <= 0 || both.height <= 0;
    }
    return clear;
}

/* How deep a label of this half size would lie in the obstacles and the other labels, taking it as a row of
 * discs. */
static double crowding(const label_placer *placer, carom_vec2 centre, carom_vec2 half)
{
    const int discs = (int)clamp(ceil(half.x / half.y), 2, 12);
    double depth = 0;
    for (int disc = 0; disc <= discs; disc++) {
        const carom_vec2 at = vec2(centre.x + (half.x - half.y / 2) * (2.0 * disc / discs - 1), centre.y);
        for (size_t i = 0; i < placer->count; i++) {
            const double distance =
                vec2_distance_to_stroke(at, placer->obstacles[i].from, placer->obstacles[i].to);
            depth += fmax(0, half.y + placer->obstacles[i].reach - distance);
        }
        for (size_t i = 0; i < placer->label_count; i++) {
            const draw_rect other = placer->labels[i];
            const carom_vec2 nearest =
                vec2(clamp(at.x, other.x, rect_right(other)), clamp(at.y, other.y, rect_bottom(other)));
            depth += fmax(0, half.y + 1 - vec2_length(vec2_sub(at, nearest)));
        }
    }
    return depth;
}

typedef struct {
    carom_vec2 half;
    carom_vec2 centre;
    double cost;
} label_search;

static void try_place(const label_placer *placer, label_search *best, carom_vec2 anchor, carom_vec2 away,
                      double out, double cost)
{
    const carom_vec2 half = best->half;
    const draw_rect room = rect_inset(placer->within, half.x, half.y);
    const carom_vec2 wanted =
        vec2_add_scaled(anchor, away, fabs(away.x) * half.x + fabs(away.y) * half.y + out);
    const carom_vec2 centre =
        vec2(clamp(wanted.x, room.x, rect_right(room)), clamp(wanted.y, room.y, rect_bottom(room)));
    cost += out + vec2_length(vec2_sub(centre, wanted)) + 8 * crowding(placer, centre, half);
    if (cost < best->cost) {
        best->cost = cost;
        best->centre = centre;
    }
}

void labels_put(label_placer *placer, carom_vec2 from, carom_vec2 to, double share, const char *text,
                text_style style)
{
    if (placer->list->muted) {
        return;
    }
    const carom_vec2 span = vec2_sub(to, from);
    const double length = vec2_length(span);
    const carom_vec2 along = length > 0 ? vec2_scale(span, 1 / length) : vec2(1, 0);
    /* Above the stroke is tried first, and so wins a tie. */
    const carom_vec2 above = vec2_scale(vec2_left(along), along.x >= 0 ? -1 : 1);
    label_search best = {{draw_text_width(placer->list, text, style) / 2, style.size / 2}, to, INFINITY};
    for (int step = 0; step < STEPS_OUT; step++) {
        const double out = CLEARANCE + step * STEP_OUT;
        for (int place = 1; place <= PLACES_ALONG; place++) {
            const double there = place / (PLACES_ALONG + 1.0);
            const carom_vec2 anchor = vec2_add_scaled(from, span, there);
            try_place(placer, &best, anchor, above, out, 16 * fabs(there - share));
            try_place(placer, &best, anchor, vec2_scale(above, -1), out, 1 + 16 * fabs(there - share));
        }
        try_place(placer, &best, to, along, out, 24 * (1 - share));
    }
    style.align = ALIGN_CENTRE;
    const draw_rect taken =
        rect_inset((draw_rect){best.centre.x, best.centre.y, 0, 0}, -best.half.x - 3, -best.half.y - 2);
    if (placer->sparing && !labels_leave_free(placer, rect_inset(taken, 3, 2))) {
        return;
    }
    labels_reserve(placer, taken);
    if (placer->ground != 0) {
        draw_box(placer->list, taken, 4, placer->ground);
    }
    draw_text(placer->list, best.centre, text, style);
}
