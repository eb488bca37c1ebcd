/* What the pictures of an impact show, whether it is a problem's or one that the engine met. */
#ifndef CAROM_SKETCH_H
#define CAROM_SKETCH_H

#include "account.h"
#include "problem_words.h"

/* What is not known is NaN. */
typedef struct {
    char name[40];
    draw_colour colour;
    double mass;            /* kg */
    carom_vec2 velocity[2]; /* m/s, BEFORE and AFTER */
    carom_vec2 came_by;     /* m/s: what says where it comes from, which stays while its arrow is dragged */
    value_letter symbols[2];
    bool mass_found;
    bool found[2];
} sketch_body;

typedef struct {
    size_t count; /* of those that move */
    sketch_body bodies[MOST_BODIES];
    carom_vec2 normal; /* unit, from the first to the second or to the wall; NaN if there is none to show */
    bool in_line;      /* along x */
    bool upright;      /* all is along y */
    bool has_wall;
    bool as_one[2]; /* BEFORE and AFTER */
    bool numbered;  /* the bodies have numbers for names */
    bool pushed_from_outside;
} impact_sketch;

impact_sketch sketch_of_problem(const momentum_problem *problem, const problem_values *values,
                                const ui_theme *theme);
impact_sketch sketch_of_account(const impact_account *account);
/* The same, but in a line if it is so nearly level that its arrows would lie on each other. */
impact_sketch sketch_of_bodies(const impact_account *account);

/* Whether the bodies are drawn on their way to meet, since they have no line of centres to touch along. */
bool sketch_converges(const impact_sketch *sketch);
/* A vector as one number: signed in a line, and otherwise its length. */
double sketch_size(const impact_sketch *sketch, carom_vec2 vector);

#endif
