/* What a gas's gauges and plots share. All is found from the timeline's samples, so it rewinds with them. */
#ifndef CAROM_GAS_READINGS_H
#define CAROM_GAS_READINGS_H

#include "sandbox.h"
#include "theme.h"

typedef enum {
    GAS_PRESSURE,
    GAS_TEMPERATURE,
    GAS_AREA,
    GAS_QUANTITIES
} gas_quantity;

typedef struct {
    const char *id;
    const char *name;
    const char *unit;
    draw_colour colour;
} gas_words;

gas_words gas_words_for(const ui_theme *theme, gas_quantity which);

/* Pressure is a hail of blows, so it can be read only as a mean. */
typedef struct {
    double pressure; /* N/m; NAN until there has been time to measure it */
    double area;     /* m^2, half way through that time */
} gas_mean;

/* s that the mean covers: longer for fewer balls. */
double gas_mean_span(const sandbox_state *sandbox);
/* Up to a time in s, at which this was the ledger. */
gas_mean gas_mean_at(const sandbox_state *sandbox, double time, const carom_ledger *ledger);
/* A round value for the top of a scale. It allows for the piston's stroke, so that it seldom has to grow. */
double gas_full_scale(const sandbox_state *sandbox, gas_quantity which);

#endif
