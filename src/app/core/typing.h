/* Typing any number, on any screen. The pad opens in the side panel. */
#ifndef CAROM_TYPING_H
#define CAROM_TYPING_H

#include "number.h"
#include "number_pad.h"

struct app_core;

/* Its words are copied, so they may come from a buffer. */
typedef struct {
    const char *title;
    const char *hint; /* or NULL */
    quantity kind;
    const char *unit;    /* NULL for the kind's own */
    const char *present; /* the value as it would be typed, or NULL if there is none */
    bool negative;       /* the pad has a key for the sign */
    bool may_be_empty;   /* `accept` is then given NAN */
    bool live;           /* every number on the way is offered too, and Cancel offers `value` again */
    double value;
    size_t which; /* the caller's own */
    /* False, with the reason, keeps the pad open. */
    bool (*accept)(void *owner, size_t which, double value, carom_error *fault);
    void *owner;
} number_request;

typedef struct {
    number_request request; /* without its words, which follow */
    char title[160];
    char hint[256];
    char unit[24];
    char field[UI_ID]; /* the target that has the focus again afterwards */
    number_entry entry;
    bool offered; /* a live value was accepted */
    carom_error fault;
} typing_state;

/* A field, labelled with the request's title, that shows `shown`, and opens the pad on a tap, on Enter, or
 * when a digit is typed on it. */
void number_field(struct app_core *app, draw_rect rect, const char *id, const char *shown,
                  number_request request);
/* The same for a target of the caller's own: call it in every pass, with whether that was `chosen`. */
void typing_offer(struct app_core *app, const char *id, bool chosen, number_request request);
/* Whether the pad is open for this target. */
bool typing_is_on(const struct app_core *app, const char *id);

#endif
