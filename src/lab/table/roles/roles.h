/* From headings to roles. A column gets a role only where its heading, its unit and its numbers leave no
 * doubt. Otherwise the sheet is left with the readings that are likely, for the user to choose from.
 *
 *   context.c     corrects each heading by its cells and its neighbours
 *   roles.c       tries ways to cut the blocks into tables, and keeps the smallest that are whole experiments
 *   experiment.c  tries one such table as each kind that its headings allow, with trial_roles.c,
 *                 height_roles.c, flight_roles.c and track_roles.c
 *   guesses.c     offers the usual layouts, if no table has come of that
 *
 * On the way, bodies.c tells the bodies apart by their names, and motion.c by their tracks. */
#ifndef CAROM_LAB_ROLES_H
#define CAROM_LAB_ROLES_H

#include "../sheet.h"

/* ---- roles.c ---- */

void lab_recognise_roles(carom_lab_sheet *sheet);

/* ---- context.c ---- */

/* Before any role is given. A column that is needless gets TOPIC_OTHER. */
void lab_refine_headings(carom_lab_sheet *sheet);

/* ---- experiment.c ---- */

/* Takes these columns as one table. Returns the roles that it gave them. */
uint64_t lab_assign_roles(carom_lab_sheet *sheet, size_t first, size_t end);

/* ---- One file for each experiment. Each gives the roles that it is sure of. ---- */

bool lab_has_trials(const lab_table *table);
void lab_assign_trial_roles(const lab_table *table);
/* Whether the rows, in the roles that the columns now have, could be collisions. */
bool lab_trials_are_plausible(const lab_table *table);
void lab_assign_track_roles(const lab_table *table);
/* Whether the heading may be that of a ball's heights in a table without times. */
bool lab_may_be_height(const lab_heading *heading);
void lab_assign_height_roles(const lab_table *table);
void lab_assign_flight_roles(const lab_table *table);

/* ---- bodies.c ---- */

enum {
    MOST_BODIES = 32
};

typedef struct {
    const lab_heading *heading;
    size_t repeat; /* how many earlier columns say just the same, as in "x y x y" */
} lab_body;

typedef struct {
    lab_body names[MOST_BODIES];
    size_t count;
} lab_bodies;

/* The body that a column is of, among the columns from `first` on. */
lab_body lab_body_of(const carom_lab_sheet *sheet, size_t first, size_t column);
/* Its place in the list, or the count. */
size_t lab_place_of(const lab_bodies *bodies, lab_body body);
/* Unless it is there already. Of the first two, body 1 is the one called 1 or A, or else the first to come.
 */
void lab_add_body(lab_bodies *bodies, lab_body body);
/* Gives the masses to these bodies if they are named alike, and else in their own order. */
void lab_assign_mass_roles(const lab_table *table, const lab_bodies *bodies);

/* ---- guesses.c ---- */

/* Offers the usual layouts that the numbers fit, for a table whose headings do not settle it. */
void lab_offer_guesses(const lab_table *table);

/* ---- motion.c ---- */

enum {
    PATH_POINTS = 400
};

/* The columns of one body. Any may be NO_COLUMN. */
typedef struct {
    size_t clock;
    size_t axes[3];
    bool velocities; /* or else positions */
} lab_body_columns;

/* The column of its first axis, or NO_COLUMN. */
size_t lab_first_axis(const lab_body_columns *body);
/* Its place or velocity on an axis. NaN in a gap, and where cameras wrote zeros for a marker that they lost.
 */
double lab_read_axis(const carom_lab_sheet *sheet, const lab_numbers axes[3], size_t axis, size_t row);

/* Points spread over the first run in those columns. */
typedef struct {
    size_t count;
    bool velocities;
    double time[PATH_POINTS];
    double value[PATH_POINTS][3]; /* 0 on an axis that it lacks */
    double extents[3];            /* the root mean square of the distance from the mean */
} lab_path;

void lab_sample_path(const carom_lab_sheet *sheet, const lab_body_columns *columns, lab_path *path);
double lab_path_extent(const lab_path *path);
/* Whether there is a moment at which the two are suddenly pushed opposite ways. */
bool lab_paths_collide(const lab_path *a, const lab_path *b);
/* Whether it keeps a fixed share of the way from one to the other, as their centre of mass does. */
bool lab_path_is_between(const lab_path *path, const lab_path *a, const lab_path *b);

#endif
