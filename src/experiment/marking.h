/* Marks a typed answer. */
#ifndef CAROM_MARKING_H
#define CAROM_MARKING_H

#include "question.h"

typedef enum {
    /* These three are no attempt, and tell nothing about the answer. */
    MARK_UNREADABLE,
    MARK_NO_UNIT,
    MARK_WRONG_UNIT, /* of another kind of quantity */

    MARK_RIGHT,
    MARK_SIGN,
    MARK_POWER,      /* out by a power of ten */
    MARK_OTHER_UNIT, /* the number would be right in the usual unit */
    MARK_CLOSE,
    MARK_WRONG
} mark_kind;

typedef struct {
    mark_kind kind;
    double value;     /* in the quantity's own unit; NaN if it is no attempt */
    carom_error hint; /* whole sentences, which never give the answer */
} answer_mark;

/* Whether the text is fit to be marked, which needs only `kind` and `unit`. If so it is MARK_WRONG. */
answer_mark mark_read(const char *typed, const asked_value *asked);
answer_mark mark_answer(const char *typed, const asked_value *answer);
bool mark_is_attempt(mark_kind kind);

#endif
