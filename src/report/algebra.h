/* Writes out how laws give the unknowns, as a pupil would: each law in symbols and in numbers, and then
 * substitution. It is told the answers, which settle the root that is meant. */
#ifndef CAROM_ALGEBRA_H
#define CAROM_ALGEBRA_H

#include "formula.h"

enum {
    MOST_LAWS = 16
};

typedef struct {
    const char *title;
    formula_text formula;
    size_t number;       /* as in "(1)", once it has been written with several unknowns */
    polynomial gathered; /* as it was then */
    bool done;
} algebra_law;

/* Starts as zeros but for `working` and `judge_root` with its context. */
typedef struct {
    impact_working *working;
    /* A sentence on what it would mean if a symbol had this other value. It must be set before solving. */
    const char *(*judge_root)(const void *context, size_t meaning, double root);
    const void *context;
    size_t meanings[MOST_SYMBOLS]; /* the caller's own number for each symbol */
    symbol_table symbols;
    size_t law_count;
    size_t numbered;
    algebra_law laws[MOST_LAWS];
} algebra;

/* Does nothing if there is such a symbol. Returns it. */
formula_symbol *algebra_name(algebra *self, const char *name, double value, const char *unit, bool known);
/* Returns the law's formula, which is to be filled in. The first law is always written first. */
formula_text *algebra_state(algebra *self, const char *title);
/* Works through the laws that were stated since the last call. */
void algebra_solve(algebra *self);

#endif
