/* From headings to roles. A column gets a role only where its heading, its unit and its numbers leave no
 * doubt. Otherwise the user is asked to choose among the likely interpretations.
 *
 *   1. context.c     corrects each heading by its cells and its neighbours
 *   2. roles.c       divides the columns into tables
 *   3. experiment.c  has the rules that say which experiment a table is. trial_roles.c, height_roles.c,
 *                    flight_roles.c or track_roles.c then finds that experiment's columns
 *   4. guesses.c     suggests the usual layouts, if no table has come of that
 *
 * Steps 2 to 4 only look at the sheet, and return what they find as a lab_verdict. lab_recognise_roles writes
 * that to the sheet at the end. bodies.c tells the bodies apart by their names, and motion.c by their tracks.
 */
#ifndef CAROM_LAB_ROLES_H
#define CAROM_LAB_ROLES_H

#include "../sheet.h"

enum {
    MOST_VERDICT_NOTES = 8
};

/* Roles that the columns may have. */
typedef struct {
    carom_lab_text label;
    lab_table table;
} lab_interpretation;

/* What is known of some columns. Its strings are translated literals, or NULL. */
typedef struct {
    lab_table table; /* in the roles that are certain */
    const char *notes[MOST_VERDICT_NOTES];
    size_t note_count;
    /* If those roles are not enough for e: */
    const char *why_unclear;
    const char *question;
    lab_interpretation likely[MOST_ANSWERS];
    size_t likely_count;
} lab_verdict;

/* ---- verdict.c ---- */

void lab_verdict_note(lab_verdict *verdict, const char *note);
/* The first call stands. */
void lab_verdict_ask(lab_verdict *verdict, const char *why_unclear, const char *question);
void lab_verdict_suggest(lab_verdict *verdict, const lab_table *table, const char *label);
/* Adds the roles and all else of a verdict on some of the same columns. */
void lab_verdict_merge(lab_verdict *verdict, const lab_verdict *part);
void lab_verdict_write(const lab_verdict *verdict, carom_lab_sheet *sheet);

/* ---- roles.c ---- */

void lab_recognise_roles(carom_lab_sheet *sheet);

/* ---- context.c ---- */

/* Before any role is given. A column that is needless gets TOPIC_OTHER. */
void lab_refine_headings(carom_lab_sheet *sheet);

/* ---- experiment.c ---- */

/* Takes these columns, which have no roles yet, as one table. */
lab_verdict lab_judge_table(const carom_lab_sheet *sheet, size_t first, size_t end);

/* ---- One file for each experiment. Each takes a table in which only the masses have roles. ---- */

lab_verdict lab_judge_as_trials(const lab_table *table);
lab_verdict lab_judge_as_heights(const lab_table *table);
lab_verdict lab_judge_as_flights(const lab_table *table);
lab_verdict lab_judge_as_tracks(const lab_table *table);

/* Whether the rows could be collisions. */
bool lab_trials_are_plausible(const lab_table *table);
/* Whether the heading may be that of a ball's heights in a table without times. */
bool lab_may_be_height(const lab_heading *heading);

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
/* A copy in which the masses have roles: those of these bodies if they are named alike, and else in their own
 * order. */
lab_table lab_with_masses(const lab_table *table, const lab_bodies *bodies);

/* ---- guesses.c ---- */

/* Suggests the usual layouts that the numbers fit. Only the table's masses have roles. */
lab_verdict lab_guess_layouts(const lab_table *table);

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
