/* The quantities that have a slider: their ranges, scales and words. */
#ifndef CAROM_SLIDER_SPECS_H
#define CAROM_SLIDER_SPECS_H

#include "formatted_number.h"
#include "number.h"
#include "sandbox.h"
#include "slider.h"

typedef enum {
    SLIDER_RESTITUTION,
    SLIDER_MASS_RATIO,
    SLIDER_GRAVITY,
    SLIDER_BALLS,
    SLIDER_FRICTION,
    SLIDER_SURFACE_FRICTION,
    SLIDER_WALL_RESTITUTION,
    SLIDERS
} slider_kind;

typedef struct slider_spec {
    const char *id; /* its field's has ".field" after it */
    const char *name;
    const char *title; /* a pupil's word for it, or NULL */
    const char *aside; /* the textbook's, beside that */
    command_kind command;
    quantity kind;
    const char *unit;
    double least; /* that can be typed */
    double most;
    const char *
        limits; /* a sentence that gives them, with a place for what was typed; or NULL if the sandbox says */
    const char *hint;
    /* These two are NULL for a scale from `from` to `to`. */
    double (*place_of)(double value);
    double (*value_at)(double place); /* a round value; it never falls as the place rises */
    struct {
        const char *label;
        double value;
        bool sticky;
        bool minor;
    } marks[SLIDER_MARKS];
    double from;
    double to;
    scene_number number; /* that a COMMAND_ADJUST sets */
    bool has_given_name; /* the scene's, which is no message */
    double zero;         /* that number where the slider reads 0 */
} slider_spec;

extern const slider_spec slider_specs[SLIDERS];

typedef struct {
    double value;
    double up_to;            /* above `value` if e is a table */
    formatted_number shown;  /* with its unit, or a word if there is no one value */
    formatted_number number; /* as it would be typed, or empty */
} slider_reading;

/* A place runs from 0 to 1 along the slider. */
double slider_place(const slider_spec *spec, double value);
double slider_value(const slider_spec *spec, double place);
sandbox_command slider_command(const slider_spec *spec, double value);
slider_reading slider_read(const slider_spec *spec, const sandbox_state *sandbox);
/* The value that many round values further up, or down if `steps` is negative. */
double slider_step(const slider_spec *spec, double value, int steps);
bool slider_parse(const slider_spec *spec, const char *text, double *value, carom_error *error);

#endif
