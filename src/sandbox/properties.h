/* What the editor knows of each kind of thing: how one is added, and the numbers that can be typed for it. */
#ifndef CAROM_PROPERTIES_H
#define CAROM_PROPERTIES_H

#include "ball_properties.h"
#include "number.h"

typedef struct {
    thing_kind of;
    const char *key;  /* for ids, such as "mass" */
    const char *name; /* these three are marked with N_ */
    const char *hint;
    const char *range; /* with places for `least`, `most` and a value outside them */
    quantity kind;
    unsigned member; /* its offset in a thing_def, or 0 if it is worked out */
    double least;
    double most;
} property_def;

extern const property_def properties[PROPERTIES];

/* Whether a ball's height matters more than its y. */
static inline bool things_fall(const carom_settings *box)
{
    return box->gravity != 0 && !box->track;
}

/* The thing at `index` must exist. */
double property_read(const carom_world *world, thing_property property, size_t index);
bool property_write(const edit_target *target, thing_property property, size_t index, double value);

/* The kind of thing that such an edit adds, or THING_SCENE if it adds none or a ball. */
thing_kind kind_added_by(edit_kind edit);
/* Carries out such an edit. */
bool kind_add(const edit_target *target, const sandbox_edit *edit);
/* Whether two things of one kind, on the same balls, are one thing at two times. */
bool kind_is_twin(thing_def a, thing_def b);

#endif
