/* Why a problem has no answer, and what to know about one that has, in whole sentences. */
#ifndef CAROM_VERDICT_H
#define CAROM_VERDICT_H

#include "exam_working.h"
#include "formula.h"
#include "problem_words.h"

enum {
    MOST_WARNINGS = 6
};

/* What the reader calls each value. One with no name is never suggested. */
typedef struct {
    char of[VALUES][24];
    typed_units units;
    bool as_shown;       /* signs are those of value_sign */
    const char *through; /* how to say that one body passes through the other */
} value_names;

/* "" if it is solved. */
formula_text verdict_words(const momentum_problem *problem, const problem_answer *answer,
                           const value_names *names);
/* For one of its answers. Returns how many there are. */
size_t verdict_warnings(const momentum_problem *problem, const problem_values *values,
                        const char *warnings[MOST_WARNINGS]);

#endif
