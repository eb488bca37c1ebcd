/* A knob on a track. Places along it run from 0 to 1. */
#ifndef CAROM_SLIDER_H
#define CAROM_SLIDER_H

#include "ui.h"

enum {
    SLIDER_MARKS = 6
};

typedef struct {
    const char *label;
    double place;
    bool sticky; /* a knob that is dragged near it lands on it */
    bool minor;  /* its label is among the first to go where they are short of room */
} slider_mark;

typedef struct {
    const char *id;
    const char *label;
    const char *value; /* as it is read out */
    double place;
    double range_end; /* if above `place`, the value is a range, which is shown in place of the knob */
    slider_mark marks[SLIDER_MARKS]; /* in rising order */
    size_t mark_count;
    bool unlabelled;
} slider_def;

typedef struct {
    bool moved; /* to `place` */
    double place;
    const slider_mark *mark; /* that it landed on, or NULL */
    int steps;               /* asked for by key */
    bool entered;
} slider_result;

slider_result ui_slider(ui_context *ui, draw_rect rect, const slider_def *slider);
/* Where a place is, in a slider that fills `rect`. */
carom_vec2 slider_point(draw_rect rect, double place);

#endif
