/* The numbers that variant N of a problem has. Printed answer keys depend on this arithmetic, so it must
 * never change. docs/scene-format.md states it. */
#ifndef CAROM_VARIANT_H
#define CAROM_VARIANT_H

#include "lesson_problem.h"

/* How many values the range has, and one of them, counted from 0 at its lower end. */
uint64_t variant_range_count(const lesson_range *range);
double variant_range_value(const lesson_range *range, uint64_t index);

/* Fills in a value for each of the problem's ranges. Variants count from 1. */
void variant_values(const lesson_problem *problem, uint32_t variant, double *values);

/* A copy of the scene with that variant's values, which it remembers as `variant`. If nothing varies, it is a
 * plain copy. NULL on failure, as when two balls would overlap. */
carom_scene *variant_open(const carom_scene *scene, uint32_t variant, carom_error *error);
/* The same with a value of the caller's for each range, and so with no `variant`. */
carom_scene *variant_open_with(const carom_scene *scene, const double *values, carom_error *error);
/* Holds each range that one of these changes names at the value that the scene now has. */
void variant_pin(carom_scene *scene, const carom_overrides *changes);

#endif
