/* Finds places for the labels of a diagram or the stage, clear of its arrows and of each other. */
#ifndef CAROM_LABELS_H
#define CAROM_LABELS_H

#include "draw_list.h"

enum {
    LABEL_OBSTACLES = 64,
    MOST_LABELS = 128
};

/* Starts as zeros but for the first five. All is in points. */
typedef struct {
    draw_list *list;
    draw_rect within;
    draw_colour ground; /* behind each label, or 0 for none */
    bool may_omit;      /* a label that would lie on another, or hide something, is left out */
    double widest_gap;  /* the widest gap between a label and its stroke, or 0 for any */
    int owner; /* whose arrows and labels come next, from 1; a label stays nearer its own arrow than another's
                */
    size_t count;
    struct {
        carom_vec2 from;
        carom_vec2 to;
        double reach;
        int owner; /* of an arrow, or 0 */
    } obstacles[LABEL_OBSTACLES];
    size_t label_count;
    draw_rect labels[MOST_LABELS];
} label_placer;

/* Keeps labels off all that is within `reach` of a stroke. One with no reach is a guide, which a label would
 * rather cross than stray far. */
void labels_avoid(label_placer *placer, carom_vec2 from, carom_vec2 to, double reach);
/* The same for what draw_arrow draws, whose head is wider than its shaft. */
void labels_avoid_arrow(label_placer *placer, carom_vec2 from, carom_vec2 to, double stroke);
/* Keeps later labels off a rectangle. */
void labels_reserve(label_placer *placer, draw_rect rect);
/* Whether one more label could take this room, and lie on no other. */
bool labels_leave_free(const label_placer *placer, draw_rect rect);
/* Whether this room is clear of all that is avoided, but for guides. */
bool labels_hide_nothing(const label_placer *placer, draw_rect rect);
/* Draws a label beside a stroke, as near as it can to `share` of the way along it, or past its end. */
void labels_put(label_placer *placer, carom_vec2 from, carom_vec2 to, double share, const char *text,
                text_style style);

#endif
