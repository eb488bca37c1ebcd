/* The laws that a problem's working states, in the symbols of problem_words.h. */
#ifndef CAROM_EXAM_LAWS_H
#define CAROM_EXAM_LAWS_H

#include "algebra.h"
#include "problem_words.h"

/* How velocities are written. */
typedef enum {
    NOTATION_USUAL,
    NOTATION_CAPITALS, /* U and V, for parts along the line of centres */
    NOTATION_NUMBERED  /* u₁ and v₁, though only one body moves */
} exam_notation;

/* A law whose values are not all in `values` is left out. */
typedef struct {
    const momentum_problem *problem; /* with only the values that the working starts from */
    const problem_values *values;
    exam_notation notation;
    algebra algebra;
} exam_paper;

/* States the laws of momentum, restitution, heights, energy and impulse, and in a line those of the force. */
void exam_state_laws(exam_paper *paper);
/* The laws of the force, once all else is known, where exam_state_laws has left them out. */
void exam_state_force(exam_paper *paper);
/* Writes the whole working of a problem in a line. */
void exam_in_line(const momentum_problem *problem, const problem_values *values, exam_notation notation,
                  impact_working *working);

#endif
