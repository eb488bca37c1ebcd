#include "labels.h"

/* Points. */
#define CLEARANCE 4.0
#define STEP_OUT 9.0
#define SIDE 3.0 /* of a label's ground, beyond its words */
#define END 2.0
#define CLEARLY_NEARER 10.0
#define TOUCHING 3.0 /* the depth that merely touching something counts for */

/* What a point of depth costs, in points of distance from the wanted place. */
#define ON_A_GUIDE 3.0
#define BY_ANOTHER_ARROW 10.0
#define ON_A_THING 40.0

enum {
    PLACES_ALONG = 7,
    STEPS_OUT = 6
};

void labels_avoid(label_placer *placer, carom_vec2 from, carom_vec2 to, double reach)
{
    if (placer->count < LABEL_OBSTACLES) {
        placer->obstacles[placer->count].from = from;
        placer->obstacles[placer->count].to = to;
        placer->obstacles[placer->count].owner = 0;
        placer->obstacles[placer->count++].reach = reach;
    }
}

void labels_avoid_arrow(label_placer *placer, carom_vec2 from, carom_vec2 to, double stroke)
{
    const double head = 4 + 3.2 * stroke; /* as draw_arrow makes it */
    const carom_vec2 middle = vec2_sub(to, vec2_limit(vec2_sub(to, from), 0.6 * head));
    labels_avoid(placer, from, to, stroke / 2);
    placer->obstacles[placer->count - 1].owner = placer->owner;
    labels_avoid(placer, middle, middle, 0.6 * head + 1);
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

/* The gap between a label and a stroke as seen along a unit axis. Both ends are from the label's centre. */
static double gap_along(carom_vec2 axis, carom_vec2 half, carom_vec2 from, carom_vec2 to)
{
    const double ends[] = {vec2_dot(axis, from), vec2_dot(axis, to)};
    return fmax(fmin(ends[0], ends[1]), -fmax(ends[0], ends[1])) - fabs(axis.x) * half.x -
           fabs(axis.y) * half.y;
}

/* If they cross, it is below 0 by the shortest move that would part them. */
static double gap_to_stroke(carom_vec2 half, carom_vec2 from, carom_vec2 to)
{
    const carom_vec2 span = vec2_sub(to, from);
    const carom_vec2 across =
        span.x != 0 || span.y != 0
            ? vec2_left(span)
            : vec2_sub(from, vec2(clamp(from.x, -half.x, half.x), clamp(from.y, -half.y, half.y)));
    const double length = vec2_length(across);
    const double gap = fmax(gap_along(vec2(1, 0), half, from, to), gap_along(vec2(0, 1), half, from, to));
    return length > 0 ? fmax(gap, gap_along(vec2_scale(across, 1 / length), half, from, to)) : gap;
}

static double depth_in(const label_placer *placer, size_t obstacle, carom_vec2 centre, carom_vec2 half)
{
    return placer->obstacles[obstacle].reach -
           gap_to_stroke(half, vec2_sub(placer->obstacles[obstacle].from, centre),
                         vec2_sub(placer->obstacles[obstacle].to, centre));
}

bool labels_hide_nothing(const label_placer *placer, draw_rect rect)
{
    const carom_vec2 half = {rect.width / 2, rect.height / 2};
    bool clear = true;
    for (size_t i = 0; clear && i < placer->count; i++) {
        clear = placer->obstacles[i].reach == 0 || depth_in(placer, i, rect_centre(rect), half) <= 0;
    }
    return clear;
}

static double cost_of_depth(double depth, double price)
{
    return depth > 0 ? price * (TOUCHING + depth) : 0;
}

/* What it costs for a label of this half size to lie on the obstacles and the other labels. */
static double crowding(const label_placer *placer, carom_vec2 centre, carom_vec2 half)
{
    double cost = 0;
    for (size_t i = 0; i < placer->count; i++) {
        cost += cost_of_depth(depth_in(placer, i, centre, half),
                              placer->obstacles[i].reach > 0 ? ON_A_THING : ON_A_GUIDE);
    }
    const draw_rect own = {centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y};
    for (size_t i = 0; i < placer->label_count; i++) {
        const draw_rect both = rect_overlap(own, placer->labels[i]);
        cost += cost_of_depth(fmin(both.width, both.height), 2 * ON_A_THING);
    }
    return cost;
}

/* By how far a label is too near another owner's arrow, which it would seem to belong to. */
static double confusion(const label_placer *placer, carom_vec2 centre, carom_vec2 half)
{
    double gaps[2] = {INFINITY, INFINITY}; /* to its own arrows, and to the others */
    for (size_t i = 0; placer->owner != 0 && i < placer->count; i++) {
        if (placer->obstacles[i].owner != 0) {
            double *gap = &gaps[placer->obstacles[i].owner != placer->owner];
            *gap = fmin(*gap, -depth_in(placer, i, centre, half));
        }
    }
    return isfinite(gaps[0]) ? fmax(0, gaps[0] + CLEARLY_NEARER - gaps[1]) : 0;
}

typedef struct {
    carom_vec2 half; /* with its ground */
    carom_vec2 centre;
    double cost;
} label_search;

static void try_place(const label_placer *placer, label_search *best, carom_vec2 anchor, carom_vec2 away,
                      double out, double cost)
{
    const carom_vec2 half = best->half;
    const draw_rect room = rect_inset(placer->within, half.x, half.y);
    /* It faces the anchor with a corner, or with a side if the stroke is nearly level or upright. */
    const carom_vec2 facing = {clamp(3 * away.x, -1, 1) * half.x, clamp(3 * away.y, -1, 1) * half.y};
    const carom_vec2 wanted = vec2_add(vec2_add_scaled(anchor, away, out), facing);
    const carom_vec2 centre =
        vec2(clamp(wanted.x, room.x, rect_right(room)), clamp(wanted.y, room.y, rect_bottom(room)));
    cost += out + vec2_length(vec2_sub(centre, wanted)) + crowding(placer, centre, half) +
            cost_of_depth(confusion(placer, centre, half), BY_ANOTHER_ARROW);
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
    label_search best = {
        {draw_text_width(placer->list, text, style) / 2 + SIDE, style.size / 2 + END}, to, INFINITY};
    for (int step = 0; step < STEPS_OUT; step++) {
        const double out = CLEARANCE + step * STEP_OUT;
        if (step > 0 && placer->widest_gap > 0 && out > placer->widest_gap) {
            break;
        }
        for (int place = 1; place <= PLACES_ALONG; place++) {
            const double there = place / (PLACES_ALONG + 1.0);
            const carom_vec2 anchor = vec2_add_scaled(from, span, there);
            try_place(placer, &best, anchor, above, out, 16 * fabs(there - share));
            try_place(placer, &best, anchor, vec2_scale(above, -1), out, 1 + 16 * fabs(there - share));
        }
        try_place(placer, &best, to, along, out, 24 * (1 - share));
        if (length < CLEARANCE) { /* A dot has no front or back. */
            try_place(placer, &best, from, vec2_scale(along, -1), out, 1 + 24 * (1 - share));
        }
    }
    style.align = ALIGN_CENTRE;
    const draw_rect taken =
        rect_inset((draw_rect){best.centre.x, best.centre.y, 0, 0}, -best.half.x, -best.half.y);
    if (placer->may_omit &&
        !(labels_leave_free(placer, rect_inset(taken, SIDE, END)) && labels_hide_nothing(placer, taken))) {
        return;
    }
    labels_reserve(placer, taken);
    if (placer->ground != 0) {
        draw_box(placer->list, taken, 4, placer->ground);
    }
    draw_text(placer->list, best.centre, text, style);
}
