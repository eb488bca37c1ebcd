/* The terms of the energy's and the momentum's ledgers, in the frame that is shown. */
#ifndef CAROM_LEDGERS_H
#define CAROM_LEDGERS_H

#include "core.h"
#include "formatted_number.h"

enum {
    LEDGER_TERMS = 8
};

typedef struct {
    const char *id;
    const char *sign; /* before it */
    const char *name;
    draw_colour colour; /* 0 on the side of the equation that says where it all came from */
    carom_vec2 value;   /* J in x, or kg m/s */
} ledger_term;

/* A ledger as the equation that it keeps. */
typedef struct {
    ledger_term terms[LEDGER_TERMS];
    size_t count;
    double usual; /* the size of value that its decimals suit */
    /* A larger unit keeps the figures short enough to be read from the back of the room. */
    const char *unit;
    double unit_size;
} ledger_equation;

ledger_equation ledger_of_energy(const app_core *app, const carom_ledger *ledger);
/* The total is the first term. */
ledger_equation ledger_of_momentum(const app_core *app, const carom_ledger *ledger);
/* A value in the equation's unit, which is not written. */
formatted_number ledger_figures(const ledger_equation *equation, double value);

/* The forms of energy as shares of a bar, which is filled from the left, or from the bottom if it is upright.
 */
void ledger_draw_bar(app_core *app, draw_rect bar, const ledger_equation *energy);

/* A form of energy's colour as an area. It is bright in both themes, as it need not bear reading. */
draw_colour ledger_fill(const ui_theme *theme, draw_colour ink);

#endif
