/* From columns with roles to runs in a lab. carom_lab_add_sheet, in add_sheet.c, goes through these steps:
 *
 *   bounds.c      cuts the sheet's columns into tables, each of one experiment
 *   trials.c, heights.c, flights.c and tracks.c
 *                 each read one kind of table, and hand its numbers to ../../analysis
 *   import.c      gives those four their columns and masses, and names.c the names of their runs
 *   directions.c  gives signs to speeds that were measured without them
 *   notes.c       lists what was assumed, and the numbers that were not used
 *
 * If no table gives a run, each likely answer is tried, and those that work are offered to the user. join.c
 * stands beside all this: it makes one sheet of two that have a body each. */
#ifndef CAROM_LAB_IMPORT_H
#define CAROM_LAB_IMPORT_H

#include "../../analysis/runs.h"
#include "../sheet.h"

/* ---- bounds.c ---- */

enum {
    LAB_KIND_COUNT = 4
};

/* The roles of each kind of table: tracks, trials, heights and bounce times. */
extern const uint64_t LAB_ROLES_OF_KIND[LAB_KIND_COUNT];

/* The table that starts at this column. It ends where another experiment's columns start.
 */
lab_table lab_table_at(carom_lab_sheet *sheet, size_t first);

/* ---- import.c ---- */

/* One table on its way into a lab. The first failure stands, and the calls below do nothing after it, so a
 * reader looks at `failed` only to stop early. */
typedef struct {
    carom_lab *lab;
    carom_lab_sheet *sheet;
    const lab_table *table;
    const carom_lab_options *options;
    bool failed;
    carom_error error;
    lab_numbers mass_columns[2];
    double mass[2]; /* kg, or 0; as of the last row that lab_read_masses was given */
} lab_import;

void lab_refuse(lab_import *job, carom_lab_need need, const char *format, ...) PRINTF_LIKE(3, 4);
/* Marks the column as used, which may be NO_COLUMN. Fails if it has text among its numbers. */
lab_numbers lab_use_column(lab_import *job, size_t column);
/* A body's column of masses, unless the user gave a mass in its place. */
lab_numbers lab_use_mass(lab_import *job, size_t column, size_t body);
/* For one body or two. It starts again from the masses that the user gave. */
void lab_use_masses(lab_import *job, size_t bodies);
/* For each row in turn, since a mass that is written once holds for the rows below it. False after a failure.
 */
bool lab_read_masses(lab_import *job, size_t row);

/* ---- names.c ---- */

/* Before a table is added: sets each column's `ball` and `is_condition`. */
void lab_find_names(const lab_table *table);
/* Makes the last group the one for a cell's runs. Its name has the title above the row, the row's conditions,
 * and the column's ball, or its whole title if `by_column`. Returns the line for the runs. */
uint32_t lab_enter_group(lab_import *job, size_t column, size_t row, bool by_column);
/* Adds the run that a row gave, to that group. */
void lab_add_row(lab_import *job, size_t column, size_t row, bool by_column, lab_run run);

/* ---- directions.c ---- */

enum {
    SIGN_SETS = 16 /* each has a bit for those of u1, u2, v1 and v2 that are negative */
};

/* An impact in a line, measured without directions. */
typedef struct {
    double speeds[4]; /* u1, u2, v1 and v2 */
    double mass[2];   /* kg, or 0 */
    bool stuck;
} lab_speeds;

double lab_signed_speed(double speed, unsigned signs, size_t which);
/* A bit for each set of signs that makes a collision of it. With masses, that is seldom more than one. */
unsigned lab_fitting_signs(const lab_speeds *impact);
/* False unless just one set has its bit. */
bool lab_only_signs(unsigned fitting, unsigned *signs);
/* Offers these sets as answers, in words that suit this impact, and fails. */
void lab_ask_directions(lab_import *job, unsigned fitting, const lab_speeds *impact);
/* Gives signs to a track of two bodies' speeds, or else asks. Any other track is left as it is. */
void lab_direct_track(lab_import *job, size_t column, lab_track *track);

/* ---- trials.c, heights.c, flights.c and tracks.c: each adds the runs of one kind of table ---- */

void lab_add_trial_table(lab_import *job);
void lab_add_height_table(lab_import *job);
void lab_add_flight_table(lab_import *job);
void lab_add_track_table(lab_import *job);

/* ---- notes.c ---- */

/* Once the sheet is added: the units that were assumed, and each column and row of numbers that was not used.
 */
void lab_note_assumptions(carom_lab_sheet *sheet);

#endif
