/* The picture of one ball, by its look. It needs no scene, so a button can show one too. */
#ifndef CAROM_FIGURE_H
#define CAROM_FIGURE_H

#include "draw_list.h"
#include "theme.h"

#include <carom/scene.h>

/* What all the bodies on one track share, so that they stand on one rail and meet end to end. In points. */
typedef struct {
    double drop;     /* from the balls' centres down to the top of the rail; 0 if there is no track */
    double smallest; /* radius, which sizes the wheels */
    double lightest; /* kg: a cart of this mass carries no weights */
} track_fit;

/* Lengths are in points. */
typedef struct {
    draw_list *list;
    const ui_theme *theme;
    carom_look look; /* never CAROM_LOOK_USUAL */
    carom_vec2 centre;
    double radius;
    carom_vec2 way; /* unit, on the screen: where it faces, or how far it has turned */
    draw_colour colour;
    track_fit track;
    double travelled; /* along the track, which turns the wheels */
    int weights;      /* that a cart carries */
} ball_figure;

enum {
    MOST_WEIGHTS = 9
};

/* Whether it is a cart, a car or a block on a track, and so is seen from the side. */
bool figure_stands(const ball_figure *figure);
/* Round all of it, with its wheels and weights. */
draw_rect figure_outline(const ball_figure *figure);
/* The part that bears its name. */
draw_rect figure_face(const ball_figure *figure);
void figure_draw(const ball_figure *figure);

/* The colour that a thing of this look has by nature, or 0 if it may have any. All bear dark letters. */
draw_colour look_colour(carom_look look);
/* Whether its markings show how far it has turned. */
bool look_shows_turning(carom_look look);

/* ---- Among the painters ---- */

#define FIGURE_WHITE 0xFFFFFFFFU
#define FIGURE_BLACK 0xFF000000U

/* A point in the figure's own axes and radii: `along` the way that it faces, and `across` to its right. */
static inline carom_vec2 figure_point(const ball_figure *figure, double along, double across)
{
    return vec2_add_scaled(vec2_add_scaled(figure->centre, figure->way, along * figure->radius),
                           vec2_left(figure->way), across * figure->radius);
}

/* `gloss` and `depth` are how far its lit side goes towards white, and its far side towards black. */
static inline solid_paint paint_of(draw_colour colour, double gloss, double depth)
{
    return (solid_paint){colour, colour_mix(colour, FIGURE_WHITE, gloss),
                         colour_mix(colour, FIGURE_BLACK, depth)};
}

/* A cart, a car or a block. */
bool look_is_vehicle(carom_look look);

#endif
