/* Fields for numbers, on any screen. A number is typed on the pad, which opens in the side panel.
 *
 * Enter and Tab set it and move on, a tap elsewhere sets it, and Escape leaves the old value. Nothing changes
 * until it is set, and text that is refused changes nothing at all. */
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
    /* Keys for the pad, or NULL. These two are not copied. */
    const char *empty_label;  /* of one that empties the field */
    const char *const *units; /* up to a NULL */
    size_t which;             /* the caller's own */
    /* False, with the reason, keeps the pad open. Meanwhile the entry has the text, with any unit. */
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
    const char *chosen_unit; /* by one of the request's keys, or NULL */
    bool leaving;            /* a pointer has come down outside the pad */
    carom_error fault;
} typing_state;

/* A field, labelled with the request's title and unit, that shows `shown`, and opens the pad on a tap, on
 * Enter, or when a number is typed or pasted on it. */
void number_field(struct app_core *app, draw_rect rect, const char *id, const char *shown,
                  number_request request);
/* The same for a target of the caller's own: call it in every pass, with whether that was `chosen`. */
void typing_offer(struct app_core *app, const char *id, bool chosen, number_request request);
/* Whether the pad is open for this target. */
bool typing_is_on(const struct app_core *app, const char *id);

/* ---- For the pad and the shell ---- */

/* Sets what has been typed. False, with the reason in `fault`, if it is refused. */
bool typing_set(struct app_core *app);
/* Sets what it can, and closes the pad if that is open. */
void typing_end(struct app_core *app);
/* Before the pass for an event, which it may change. False if the event is to be dropped. */
bool typing_before_event(struct app_core *app, input_event *event);
void typing_after_event(struct app_core *app);
/* False unless pasted text is for a number's field. *event then types it, or nothing if it is refused. */
bool typing_paste(struct app_core *app, const char *text, input_event *event);

#endif
