/* Deciding which of a track's velocity jumps are impacts, and measuring their e and its uncertainty. */
#ifndef CAROM_LAB_SEARCH_H
#define CAROM_LAB_SEARCH_H

#include "runs.h"

typedef struct {
    const lab_track *track;
    lab_jumps jumps;
    lab_findings *findings;
    carom_error reason; /* why there is no impact */
    bool cut_short;     /* the reason is that one has too few points */
} lab_search;

/* An impact that has been fitted and measured. */
typedef struct {
    lab_fitted fitted;
    lab_run run;
} lab_candidate;

/* False if the jump is no impact, or cannot be fitted. */
bool lab_try_jump(lab_search *search, size_t jump, lab_candidate *candidate);
bool lab_add_candidate(carom_lab *lab, const lab_candidate *candidate, carom_error *error);
void lab_add_finding(lab_findings *findings, const char *note);

/* Sets the drag of a track of one body. */
void lab_find_drag(lab_track *track, const lab_jumps *jumps);

/* Each adds the runs that it finds, if any. False if there is not enough memory. */

/* The first collision or explosion, in two_bodies.c. */
bool lab_add_collision(carom_lab *lab, lab_search *search, carom_error *error);
/* Each bounce of one body, in ball.c. */
bool lab_add_rebounds(carom_lab *lab, lab_search *search, carom_error *error);
/* The same from a track that has only the tops and the floor hits, in turning_points.c. */
bool lab_add_turning_points(carom_lab *lab, lab_search *search, carom_error *error);

/* ---- geometry.c ---- */

typedef struct {
    const lab_track *track;
    bool facing;
    bool normal_is_fixed; /* or else it follows the impulse */
    carom_vec2 normal;
    double normal_error; /* rad */
} lab_geometry;

/* One body's part of a value for each channel. A floor's is 0. */
carom_vec2 lab_of_body(const lab_track *track, const double *channels, size_t body);
lab_collision lab_collision_of(const lab_geometry *how, const lab_side *sides);
double lab_restitution_of(const lab_geometry *how, const lab_side *sides);

/* ---- uncertainty.c ---- */

/* Sets the run's uncertainty and bias, with their warnings, and fitted->pull. */
void lab_find_uncertainty(const lab_geometry *how, lab_fitted *fitted, lab_run *run);
/* Widens a bounce's uncertainty if the e from its flight times, which may be NaN, disagrees. */
void lab_compare_with_flights(lab_run *run, double e_by_flights);

#endif
