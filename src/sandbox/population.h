/* How many balls there are, how heavy and how large. The balls that are not pegs are of two kinds, in turn:
 * the first, third, ... are of kind 0. */
#ifndef CAROM_POPULATION_H
#define CAROM_POPULATION_H

#include "random.h"

#include <carom/scene.h>

enum {
    POPULATION_MOST = 100000,
    POPULATION_MOST_ON_TRACK = 200
};

typedef struct {
    size_t count;
    size_t wanted;
    double ratio; /* kind 0's mass over kind 1's */
    bool mixed;   /* the scene's masses follow no one ratio */
    bool same_size;
    double middle_mass; /* kg, between the scene's lightest and heaviest */

    carom_ball_def kinds[2]; /* what a new ball is like */
    double full_radius[2];   /* m, where there is room */
    double scale;            /* the share of their full radius that the balls have */
    double squeeze;          /* a further share, once no free spot could be found */
    double cover;            /* the share of the box that balls may take, */
    double track_cover;      /* and of the track */
    double width;            /* m of the box that these are shares of; a piston must not resize the balls */
    double speed;            /* m/s, root mean square, of a new ball of full size */
    bool masses_due;
    bool sizes_due;
    random_source random;
} ball_population;

ball_population population_of(const carom_world *world);
/* After an edit by hand: what there is becomes what is wanted, so nothing changes until a slider moves. */
void population_recount(ball_population *population, const carom_world *world);
/* m/s: `speed`, or one that suits the box if every ball starts at rest. */
double population_usual_speed(const ball_population *population, const carom_world *world);
/* m/s: that, for balls of their present size, with what they gain by falling. No impact changes it. */
double population_typical_speed(const ball_population *population, const carom_world *world);
/* Takes the balls' speed for that of new ones, if the two are far apart. */
void population_match_speed(ball_population *population, const carom_world *world);

/* These change what is wanted, and population_catch_up changes the world. */
bool population_want_count(ball_population *population, const carom_world *world, double count,
                           carom_error *error);
bool population_want_ratio(ball_population *population, double ratio, carom_error *error);
void population_want_same_size(ball_population *population, bool same_size);

bool population_is_behind(const ball_population *population, const carom_world *world);
/* Removes the balls that are not wanted. */
void population_trim(ball_population *population, carom_world *world);
/* Does a bounded share of what is wanted. If that fails, what there is becomes what is wanted. */
bool population_catch_up(ball_population *population, carom_world *world, carom_error *error);

#endif
