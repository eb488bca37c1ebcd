/* Every colour of the window. The hues are Okabe and Ito's, which colour-blind people can tell apart. */
#ifndef CAROM_THEME_H
#define CAROM_THEME_H

#include "geometry.h"

enum {
    THEME_MATERIALS = 6,
    THEME_SPEED_STOPS = 5
};

typedef struct {
    draw_colour window;
    draw_colour card;
    draw_colour well; /* the box, and fields that take a number */
    draw_colour button;
    draw_colour button_on;
    draw_colour rule;
    draw_colour grid;
    draw_colour text;
    draw_colour quiet_text;
    draw_colour dark_text; /* on a ball */
    draw_colour accent;
    draw_colour on_accent;
    draw_colour warning;
    draw_colour baize;    /* the box, in place of `well`, under snooker balls */
    draw_colour flash;    /* of a hard impact */
    draw_colour solid;    /* walls, pegs and rods */
    draw_colour kinds[2]; /* the first, third, ... ball, and the others */
    draw_colour materials[THEME_MATERIALS];
    draw_colour speeds[THEME_SPEED_STOPS]; /* slow to fast, ever lighter */
    draw_colour kinetic;
    draw_colour potential;
    draw_colour elastic; /* energy, and the springs that hold it */
    draw_colour heat;
    draw_colour momentum;
    double darkening; /* see theme_ink */
} ui_theme;

extern const ui_theme theme_dark;
extern const ui_theme theme_light;

/* A ball's colour as text or a thin line needs it. Balls are bright in both themes, to bear dark names. */
draw_colour theme_ink(const ui_theme *theme, draw_colour colour);

#endif
