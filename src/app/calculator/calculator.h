/* The Calculator screen: a textbook's problem, typed or dragged, and whatever it leaves out. */
#ifndef CAROM_CALCULATOR_H
#define CAROM_CALCULATOR_H

#include "core.h"
#include "language.h"
#include "solve.h"
#include "working_lines.h"

/* A problem as it has been typed. It may be impossible: the screen then says why. */
typedef struct {
    momentum_problem problem;
    problem_values cleared; /* what "Clear all" took, while Undo can bring it back */
    bool can_undo;
    bool in_components;        /* velocities in a plane are x and y, and not speed and direction */
    bool shows_more;           /* the force, and the other values that few problems have */
    const char *units[VALUES]; /* that each was typed in, or NULL for SI */
} problem_sheet;

typedef struct {
    app_core *app;
    bool visited;
    /* Each kind keeps its own numbers, in a line and in a plane. */
    problem_kind kind;
    bool in_plane[PROBLEM_KINDS];
    problem_sheet sheets[PROBLEM_KINDS][2];

    momentum_problem solved; /* what the next three belong to */
    problem_answer answer;
    size_t which; /* of several answers */
    impact_working working;
    const language *spoken; /* in the working */

    double top_speed;      /* m/s, which scales the arrows. It stays as it is while one is dragged. */
    carom_vec2 pressed[2]; /* m/s, each velocity when its arrow was taken hold of */
    ui_scroll scrolls[3];  /* one for each column */
} calculator_state;

void calculator_screen(calculator_state *self);

#endif
