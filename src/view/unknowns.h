/* Figures in the viewport that an open question hides. */
#ifndef CAROM_UNKNOWNS_H
#define CAROM_UNKNOWNS_H

#include "formatted_number.h"
#include "veil.h"
#include "viewport.h"

scene_veil view_veil(const viewport *view);
/* Whether it hides any of these veil_kinds. */
bool view_hides(const viewport *view, unsigned kinds);
/* What is asked for is hidden only once the clock has started: until then the figures are the question's. */
bool view_hides_quantity(const viewport *view, scene_thing thing, quantity kind);
/* The figure, or "?" if it is hidden. */
formatted_number view_unless_hidden(const viewport *view, scene_thing thing, quantity kind,
                                    formatted_number figure);

#endif
