/* What a designer would check in the last frame. Each fault is printed, with `where`, and counted. */
#ifndef CAROM_TESTS_LOOKS_H
#define CAROM_TESTS_LOOKS_H

#include "rig.h"

/* Targets are large, apart, and inside the window. */
size_t looks_target_faults(const test_rig *rig, const char *where);
/* That, and text is whole, large enough, clear of other text, and stands out from its ground. */
size_t looks_faults(const test_rig *rig, const char *where);
/* The same at a few sizes, in both themes by turns, and at one of them in another language. It leaves the
 * window at 1280x720. */
size_t looks_faults_at_sizes(test_rig *rig, const char *where);

/* Turns to the next translation at each call, so that a test sees them all and takes no longer for it. With
 * CAROM_TEST_LANGUAGE=CODE it is always that one. Without translations it is English. */
void looks_next_language(test_rig *rig);
void looks_in_english(test_rig *rig);

bool looks_overlap(draw_rect a, draw_rect b);
bool looks_encloses(draw_rect outer, draw_rect inner);
/* The part of a line of text that capitals fill, in pixels. It is empty for any other shape. */
draw_rect looks_ink(const draw_list *list, const draw_shape *shape);
/* As painted, at a place in the box in m. */
draw_colour looks_colour_at(const test_rig *rig, double x, double y);

#endif
