/* What a problem's values and bodies are called, and how they are shown. */
#ifndef CAROM_PROBLEM_WORDS_H
#define CAROM_PROBLEM_WORDS_H

#include "number.h"
#include "solve.h"
#include "working_lines.h"

typedef struct {
    char text[16];
} value_letter;

/* As in the working: "m₁", "v₂x", "e". In a plane a velocity's own letter is its speed. */
value_letter value_symbol(const momentum_problem *problem, size_t id);
/* Such as "Mass of body 1". */
phrase value_title(const momentum_problem *problem, size_t id);
quantity value_quantity(size_t id);
const char *value_unit(size_t id);
/* -1 for the energy of an explosion or a push, which is shown as what is gained, and otherwise 1. */
double value_sign(const momentum_problem *problem, size_t id);
/* The values that answer the problem, without those that only restate others. */
value_set values_found(const momentum_problem *problem, const problem_values *values);

/* A sentence that says which directions are positive. */
const char *problem_sign_rule(const momentum_problem *problem);
draw_colour body_colour(const ui_theme *theme, size_t body);

#endif
