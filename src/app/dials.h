/* The quantities that have a slider: their ranges, scales and words. */
#ifndef CAROM_DIALS_H
#define CAROM_DIALS_H

#include "figures.h"
#include "number.h"
#include "sandbox.h"
#include "slider.h"

typedef enum {
    DIAL_RESTITUTION,
    DIAL_MASS_RATIO,
    DIAL_GRAVITY,
    DIAL_BALLS,
    DIAL_FRICTION,
    DIAL_WALL_RESTITUTION,
    DIALS
} dial_kind;

typedef struct dial_def {
    const char *name;       /* the slider's */
    const char *field_name; /* the field's */
    command_kind command;
    quantity kind;
    const char *unit;
    double least; /* that can be typed */
    double most;
    const char *limits; /* the same in words, which follow the name */
    const char *hint;
    double (*place_of)(double value);
    double (*value_at)(double place); /* a round value; it never falls as the place rises */
    struct {
        const char *label;
        double value;
        bool sticky;
    } marks[SLIDER_MARKS];
} dial_def;

extern const dial_def dials[DIALS];

typedef struct {
    double value;
    double up_to;   /* above `value` if e is a table */
    figures shown;  /* with its unit, or a word if there is no one value */
    figures number; /* as it would be typed, or empty */
} dial_reading;

dial_reading dial_read(const dial_def *dial, const sandbox_state *sandbox);
/* The value that many round values further up, or down if `steps` is negative. */
double dial_step(const dial_def *dial, double value, int steps);
bool dial_parse(const dial_def *dial, const char *text, double *value, carom_error *error);

#endif
