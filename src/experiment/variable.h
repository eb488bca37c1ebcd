/* What an experiment can change: a key of a scene, as for --set. */
#ifndef CAROM_VARIABLE_H
#define CAROM_VARIABLE_H

#include "number.h"
#include "scene_number.h"

typedef struct {
    key_text key;   /* in one spelling, such as balls.0.velocity.x */
    bool is_number; /* otherwise it is a flag, a word, a vector or the like, and the rest mean nothing */
    quantity kind;
    const char *unit; /* to show, or "" */
    double least;     /* that a scene may have */
    double most;
} scene_variable;

/* Any key that the format has. Whether a scene has that ball or wall is another matter. */
bool variable_find(const char *key, scene_variable *variable, carom_error *error);
/* The value that holds now. NaN if there is no one number, as for a ball that is not there, an e that depends
 * on speed, or a key of the swarm. */
double variable_read(const carom_scene *scene, const char *key);

typedef struct {
    char text[CAROM_MAX_NAME_BYTES + 100];
} quantity_name;

/* For people, such as "Mass of A"; or else the key itself. */
quantity_name variable_name(const carom_scene *scene, const char *key);
/* A hint that stands in for the unit, such as "m/s to the right", to pass through _(); or NULL. */
const char *variable_aside(const char *key);

/* Fills in up to `room` of the keys that are worth varying, the likeliest first, and returns how many. */
size_t variable_list(const carom_scene *scene, key_text *keys, size_t room);

typedef struct {
    double from;
    double to;
    double step;
} value_range;

/* About ten round values near the scene's own. The key must be a number. */
value_range variable_usual_range(const carom_scene *scene, const char *key);

#endif
