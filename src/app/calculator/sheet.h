/* The problem that is open in the calculator, and its answer. */
#ifndef CAROM_SHEET_H
#define CAROM_SHEET_H

#include "calculator.h"

/* Gives each kind its example. */
void sheets_start(calculator_state *self);
problem_sheet *sheet_of(calculator_state *self);

/* Solves the problem if it has changed. */
const problem_answer *sheet_answer(calculator_state *self);
/* The answer that is chosen, or else as much as is settled. */
const problem_values *sheet_values(calculator_state *self);
bool sheet_is_solved(calculator_state *self);
void sheet_choose_answer(calculator_state *self, size_t which);

/* NaN makes it an unknown. */
void sheet_give(problem_sheet *sheet, size_t id, double value);
/* Clears every value, or brings them back. */
void sheet_clear_or_undo(problem_sheet *sheet);
/* Changes how velocities are typed. Those that are given whole stay the same. */
void sheet_set_components(problem_sheet *sheet, bool in_components);
/* The values that have a field just now. One that is given always has. */
value_set sheet_shown(const problem_sheet *sheet);

#endif
