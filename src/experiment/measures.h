/* What an experiment can read from a world: a path such as energy.heat or balls.1.velocity.x. The same tables
 * give the JSON of `carom run`. */
#ifndef CAROM_MEASURES_H
#define CAROM_MEASURES_H

#include "variable.h"

typedef struct {
    const char *group; /* the object that holds it, or NULL */
    const char *key;   /* NULL ends a table */
    size_t offset;
    quantity kind;
    bool derived;        /* left out of the JSON */
    const char *name[2]; /* of the number, or of a vector's x and y. A ball's has a place for its name. */
    const char *unit;    /* NULL for that of its kind */
} measure_def;

extern const measure_def WORLD_MEASURES[], BALL_MEASURES[];

/* All that the tables' offsets point to. */
typedef struct {
    double time;
    double impacts;
    double approximate_steps;
    carom_ledger ledger;
} world_readings;

typedef struct {
    carom_ball_def def;
    double degrees;
    double speed;
    double kinetic; /* with spin */
    carom_vec2 momentum;
    double peak; /* m, of its underside at the top of a free flight from here; NaN if nothing falls */
} ball_readings;

world_readings measure_world(const carom_world *world);
ball_readings measure_ball(const carom_world *world, size_t ball);
bool measure_is_vector(const measure_def *def);
/* `readings` is of the kind that goes with the table. */
double measure_among(const void *readings, const measure_def *def, int component);

/* One number. A plain value. */
typedef struct {
    const measure_def *def;
    size_t ball; /* or CAROM_NO_BALL */
    int component;
} scene_measure;

bool measure_find(const char *path, scene_measure *measure, carom_error *error);
/* Fails if the scene has no such ball. */
bool measure_check(const carom_scene *scene, scene_measure measure, carom_error *error);
/* NaN if the scene has no such ball. */
double measure_read(const carom_scene *scene, scene_measure measure);
/* In one spelling. */
key_text measure_path(scene_measure measure);
/* To show, or "". A typed value is of `def->kind`. */
const char *measure_unit(scene_measure measure);
/* For people, such as "Velocity of B"; or else the path. */
quantity_name measure_name(const carom_scene *scene, scene_measure measure);
/* Fills in up to `room` of those that are worth reading, the likeliest first, and returns how many. */
size_t measure_list(const carom_scene *scene, scene_measure *measures, size_t room);

#endif
