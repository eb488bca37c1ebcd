/* Distances in a box whose edges may wrap. */
#ifndef CAROM_WRAPPING_H
#define CAROM_WRAPPING_H

#include "vec2.h"

#include <carom/world.h>

/* From one place to another in m, the short way round if the edges wrap. */
static inline carom_vec2 span_in_box(const carom_settings *box, carom_vec2 from, carom_vec2 to)
{
    const carom_vec2 span = vec2_sub(to, from);
    return box->edges == CAROM_EDGES_WRAP
               ? vec2(remainder(span.x, box->width), remainder(span.y, box->height))
               : span;
}

#endif
