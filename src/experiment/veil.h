/* What must not be shown while a lesson's question is open: the hidden numbers, the one that is asked for,
 * and any figure that gives one of them away in a single step. What a pupil can watch and measure stays. */
#ifndef CAROM_VEIL_H
#define CAROM_VEIL_H

#include "lesson_problem.h"
#include "measures.h"

typedef enum {
    VEIL_RESTITUTION = 1 << 0, /* every e */
    VEIL_MASS = 1 << 1,
    VEIL_PLACE = 1 << 2,
    VEIL_VELOCITY = 1 << 3,
    VEIL_SPIN = 1 << 4,
    VEIL_AMOUNTS = 1 << 5, /* every energy, momentum, impulse and pressure */
    VEIL_COUNT = 1 << 6    /* of the impacts */
} veil_kind;

/* Zeros hide nothing. */
typedef struct {
    const carom_scene *scene; /* borrowed */
    unsigned kinds;           /* that are hidden for some ball */
    unsigned asked;           /* those that are hidden for every ball, as they are what the run is to give */
    size_t count;
    scene_number numbers[MOST_HIDDEN_KEYS + 1];
} scene_veil;

scene_veil veil_of(const carom_scene *scene);

/* Whether it hides any of these kinds, of any ball. */
bool veil_hides(const scene_veil *veil, unsigned kinds);
/* Whether it hides a quantity of this kind that the thing has now. */
bool veil_hides_quantity(const scene_veil *veil, scene_thing thing, quantity kind);
/* Whether it hides a key's value at the start. */
bool veil_hides_key(const scene_veil *veil, const char *key);
bool veil_hides_measure(const scene_veil *veil, scene_measure measure);

#endif
