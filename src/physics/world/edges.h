/* Places in a box whose edges may wrap. */
#ifndef CAROM_EDGES_H
#define CAROM_EDGES_H

#include "vec2.h"

#include <carom/world.h>

static inline bool is_outside(const carom_settings *box, carom_vec2 centre)
{
    return centre.x < 0.0 || centre.x > box->width || centre.y < 0.0 || centre.y > box->height;
}

/* The shortest of the ways from one point to another, across wrapped edges too. */
static inline carom_vec2 nearest_way(const carom_settings *settings, carom_vec2 way)
{
    if (settings->edges == CAROM_EDGES_WRAP &&
        !(fabs(way.x) < 0.49 * settings->width && fabs(way.y) < 0.49 * settings->height)) {
        way.x -= settings->width * floor(way.x / settings->width + 0.5);
        way.y -= settings->height * floor(way.y / settings->height + 0.5);
    }
    return way;
}

/* The same point inside a wrapped box. */
carom_vec2 wrapped(const carom_settings *settings, carom_vec2 point);
/* From the pivot to a ball at `centre`. */
carom_vec2 rod_span(const carom_settings *settings, const carom_rod_def *rod, carom_vec2 centre);

/* How many boxes of this size away to look, for something within this distance. */
int laps_within(double distance, double size);

#endif
