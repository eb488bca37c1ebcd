/* Finding the restitution e from measurements. docs/lab-method.md has the method and its limits.
 *
 * A sheet is a file read into columns, each with a role and a unit. A lab gathers runs, each of which is one
 * impact, from sheets or from typed numbers. Results are in SI units, and NaN where the data cannot tell.
 * Text is UTF-8. A call that fails changes nothing and says why in *error.
 */
#ifndef CAROM_LAB_H
#define CAROM_LAB_H

#include <carom/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_LAB_MAX_BYTES 256000000
#define CAROM_LAB_MAX_ROWS 5000000
#define CAROM_LAB_MAX_COLUMNS 1000
#define CAROM_LAB_MAX_CELLS 30000000
#define CAROM_LAB_MAX_RUNS 2000000

typedef struct {
    char text[400];
} carom_lab_text;

/* ---- Sheets ---- */

/* What a column holds. 1 and 2 are the bodies. */
typedef enum {
    CAROM_LAB_UNUSED,
    /* Tracks. One body alone is a bouncing ball. */
    CAROM_LAB_TIME,
    CAROM_LAB_TIME2, /* if body 2 has a clock of its own */
    CAROM_LAB_FRAME,
    CAROM_LAB_X1,
    CAROM_LAB_Y1,
    CAROM_LAB_Z1,
    CAROM_LAB_X2,
    CAROM_LAB_Y2,
    CAROM_LAB_Z2,
    CAROM_LAB_VX1,
    CAROM_LAB_VY1,
    CAROM_LAB_VZ1,
    CAROM_LAB_VX2,
    CAROM_LAB_VY2,
    CAROM_LAB_VZ2,
    /* Trials, one to a row: u is before the impact and v after. */
    CAROM_LAB_M1,
    CAROM_LAB_M2,
    CAROM_LAB_U1,
    CAROM_LAB_U2,
    CAROM_LAB_V1,
    CAROM_LAB_V2,
    CAROM_LAB_U1Y,
    CAROM_LAB_U2Y,
    CAROM_LAB_V1Y,
    CAROM_LAB_V2Y,
    CAROM_LAB_V12, /* of two bodies that stuck together, in place of v1 and v2 */
    CAROM_LAB_V12Y,
    /* A dropped ball. */
    CAROM_LAB_DROP,
    CAROM_LAB_REBOUND,
    CAROM_LAB_PEAK,     /* the top of each flight in turn */
    CAROM_LAB_BOUNCE,   /* the time of each bounce */
    CAROM_LAB_INTERVAL, /* the time from one bounce to the next */
    CAROM_LAB_ROLE_COUNT
} carom_lab_role;

/* Such as "x1", and "position of body 1". */
const char *carom_lab_role_name(carom_lab_role role);
const char *carom_lab_role_meaning(carom_lab_role role);
/* The units that a column in this role can have, from 0 until it returns NULL. */
const char *carom_lab_role_unit(carom_lab_role role, size_t index);

typedef struct {
    const char *heading; /* "" if it has none. Valid until the sheet is destroyed. */
    carom_lab_role role;
    const char *unit;
    bool unit_is_assumed; /* neither the file nor the caller gave one */
    bool used;            /* by the last carom_lab_add_sheet */
    double first;         /* its first number, as written */
} carom_lab_column;

typedef struct carom_lab_sheet carom_lab_sheet;

/* Reads tables in any layout, and gives each column the role that its heading, its unit and its numbers leave
 * no doubt of. The columns of several tables are numbered in one list. Messages call it `source`. NULL on
 * failure. */
carom_lab_sheet *carom_lab_sheet_parse(const void *bytes, size_t size, const char *source,
                                       carom_error *error);
carom_lab_sheet *carom_lab_sheet_open(const char *path, carom_error *error);
void carom_lab_sheet_destroy(carom_lab_sheet *sheet);

/* carom_lab_sheet_parse in slices, for a caller that must not stall: start, then read on until the progress
 * is 1. A sheet that fails on the way can only be destroyed. */
carom_lab_sheet *carom_lab_sheet_start(const void *bytes, size_t size, const char *source,
                                       carom_error *error);
bool carom_lab_sheet_read_on(carom_lab_sheet *sheet, size_t bytes, carom_error *error);
double carom_lab_sheet_progress(const carom_lab_sheet *sheet);

size_t carom_lab_sheet_column_count(const carom_lab_sheet *sheet);
carom_lab_column carom_lab_sheet_column(const carom_lab_sheet *sheet, size_t column);
size_t carom_lab_sheet_row_count(const carom_lab_sheet *sheet);
/* In the SI unit of the column's role, or in pixels. NaN for a gap, and past the end of its table. */
double carom_lab_sheet_value(const carom_lab_sheet *sheet, size_t column, size_t row);
void carom_lab_sheet_set_role(carom_lab_sheet *sheet, size_t column, carom_lab_role role);
bool carom_lab_sheet_set_unit(carom_lab_sheet *sheet, size_t column, const char *unit, carom_error *error);

/* Replaces every role. The list names each column in order, as "t,x1,-,x2", or picks some by number or by
 * heading, as "t=1,x1=Red,x2=4". An item such as "minus=v1" gives that speed a negative sign. */
bool carom_lab_sheet_assign(carom_lab_sheet *sheet, const char *list, carom_error *error);
/* "mm,ms" gives those units to every column that they fit, and "x1=cm" to one role. */
bool carom_lab_sheet_assign_units(carom_lab_sheet *sheet, const char *list, carom_error *error);

/* Whether each sheet has the track of one body, and the two are seen to collide. */
bool carom_lab_sheets_match(const carom_lab_sheet *a, const carom_lab_sheet *b);
/* A new sheet with the columns of two such sheets. Body 1 is the one called 1 or A, or else that of `a`. NULL
 * on failure. */
carom_lab_sheet *carom_lab_sheet_join(const carom_lab_sheet *a, const carom_lab_sheet *b, carom_error *error);

/* ---- Runs ---- */

/* The samples that a fit uses, in seconds. */
typedef struct {
    double from;
    double to;
} carom_lab_window;

typedef enum {
    CAROM_LAB_TRIAL,
    CAROM_LAB_HEIGHTS,
    CAROM_LAB_BOUNCE_TIMES,
    CAROM_LAB_CARTS,
    CAROM_LAB_PUCKS,
    CAROM_LAB_BALL
} carom_lab_kind;

/* Only runs of one experiment are averaged. */
typedef enum {
    CAROM_LAB_IN_A_LINE,  /* two bodies that rebound */
    CAROM_LAB_IN_A_PLANE, /* the same, in glancing impacts */
    CAROM_LAB_STICKING,   /* two bodies with e near 0 */
    CAROM_LAB_BOUNCING,   /* one body, on a floor or a wall */
    CAROM_LAB_EXPLOSION,  /* two bodies that spring apart: there is momentum and energy, but no e */
    CAROM_LAB_EXPERIMENT_COUNT
} carom_lab_experiment;

/* Such as "Bodies that stick". */
const char *carom_lab_experiment_name(carom_lab_experiment experiment);

typedef struct {
    carom_lab_kind kind;
    bool counted; /* in its experiment's result. If not, a warning says why, and what to do. */
    double restitution;
    double uncertainty;     /* one standard deviation */
    double approach_speed;  /* along the line of centres */
    double momentum_change; /* over |p1| + |p2| before: signed in a line, a size in a plane */
    double energy_lost;     /* J */
    double share_lost;      /* of the kinetic energy before */
    double before[2];       /* each body's velocity along the line of centres */
    double after[2];
    double time;
    /* In an explosion, energy_lost is negative, and momentum_change is over |p1| + |p2| after. */
    carom_lab_experiment experiment;
    double momentum_after[2]; /* kg m/s, of each body along the line of centres */
    /* Bits 0 to 3 mark those of u1, u2, v1 and v2 that probably lack a minus sign. The run is not counted
     * until carom_lab_settle_signs is called. */
    unsigned missing_signs;
} carom_lab_run;

/* What a file may not say. Start from {0}, which gives none of it. */
typedef struct {
    double mass[2]; /* wins over the file's */
    double rate;    /* rows or frames each second, if there is no time column */
    /* Both or neither. They replace the search for the impact. */
    carom_lab_window before;
    carom_lab_window after;
} carom_lab_options;

/* Two bodies in a line. A mass of 0 is one that is not known. */
typedef struct {
    double mass[2];
    double before[2];
    double after[2];
} carom_lab_trial;

/* What would let a refused sheet through, so that the caller can point to its own flag or control. */
typedef enum {
    CAROM_LAB_NEEDS_OTHER_DATA,
    CAROM_LAB_NEEDS_COLUMNS,
    CAROM_LAB_NEEDS_RATE,
    CAROM_LAB_NEEDS_WINDOWS
} carom_lab_need;

typedef struct carom_lab carom_lab;

/* NULL if there is no memory. */
carom_lab *carom_lab_create(void);
void carom_lab_destroy(carom_lab *lab);

bool carom_lab_add_trial(carom_lab *lab, const carom_lab_trial *trial, carom_error *error);
/* `mass` may be 0. */
bool carom_lab_add_heights(carom_lab *lab, double drop, double rebound, double mass, carom_error *error);
/* The lab keeps nothing of the sheet. `options` may be NULL. */
bool carom_lab_add_sheet(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                         carom_error *error);
/* After carom_lab_add_sheet has refused it. */
carom_lab_need carom_lab_sheet_need(const carom_lab_sheet *sheet);
/* What carom_lab_add_sheet assumed, chose or left out, from 0 until it returns NULL. Every column and
 * row of numbers that it did not use is named here. */
const char *carom_lab_sheet_note(const carom_lab_sheet *sheet, size_t index);

#define CAROM_LAB_MAX_ANSWERS 6

/* One interpretation of a sheet's columns. It was tried, and gives e, or lacks only a rate. */
typedef struct {
    const char *label;   /* such as "The heights of one bounce after another" */
    const char *columns; /* for carom_lab_sheet_assign; only a to z, digits, "-", "=" and commas */
} carom_lab_answer;

/* After carom_lab_add_sheet has refused a sheet whose meaning is not clear: what to ask the user, or NULL if
 * there are no likely answers. These strings are valid until the sheet is next added, or destroyed. */
const char *carom_lab_sheet_question(const carom_lab_sheet *sheet);
/* The likely answers, from 0 until it returns false. */
bool carom_lab_sheet_answer(const carom_lab_sheet *sheet, size_t index, carom_lab_answer *answer);

size_t carom_lab_run_count(const carom_lab *lab);
carom_lab_run carom_lab_run_at(const carom_lab *lab, size_t run);
/* Such as "line 4" or "Run #2, bounce 3", and the source of its sheet, which is "" for typed numbers. */
carom_lab_text carom_lab_run_name(const carom_lab *lab, size_t run);
const char *carom_lab_run_source(const carom_lab *lab, size_t run);
/* The run's warnings, from 0 until it returns false. */
bool carom_lab_run_warning(const carom_lab *lab, size_t run, size_t index, carom_lab_text *warning);

/* Adds the run's missing signs, or else takes its numbers to be right as they are. */
void carom_lab_settle_signs(carom_lab *lab, size_t run, bool add);
/* Names a typed run "trial N" or "drop N". Without this, N is its place among all the runs. */
void carom_lab_set_run_number(carom_lab *lab, size_t run, size_t number);

/* ---- The fits of a run that comes from a track ---- */

typedef struct {
    size_t count; /* of samples; 0 if the run has no track */
    size_t bodies;
    bool velocities; /* or else positions */
    const double *time;
    carom_lab_window before;
    carom_lab_window after;
} carom_lab_track;

carom_lab_track carom_lab_run_track(const carom_lab *lab, size_t run);
/* The first sample at or after this time, or the count. */
size_t carom_lab_sample_at(const carom_lab_track *track, double time);
/* A sample along the line of centres, or NaN in a gap. */
double carom_lab_run_sample(const carom_lab *lab, size_t run, size_t body, size_t sample);
/* The same from the fit before or after the impact. */
double carom_lab_run_fitted(const carom_lab *lab, size_t run, size_t body, bool after, double time);
/* Fits again, in these windows. */
bool carom_lab_set_windows(carom_lab *lab, size_t run, carom_lab_window before, carom_lab_window after,
                           carom_error *error);

/* ---- All runs together ---- */

#define CAROM_LAB_MAX_POINTS 6

typedef struct {
    size_t count; /* of the runs that went into it */
    double restitution;
    double uncertainty;
    bool runs_disagree; /* by more than their own uncertainties */
    /* CAROM_LAB_EXPERIMENT_COUNT if there are no runs, or they are of several experiments. */
    carom_lab_experiment experiment;
    /* e (y) against approach speed (x), slowest first. None unless e changes with speed beyond doubt. */
    size_t point_count;
    carom_vec2 points[CAROM_LAB_MAX_POINTS];
    size_t left_out;      /* runs that are not counted */
    const char *why_no_e; /* whole sentences that say what to do, if the restitution is NaN; else NULL */
    /* 0, unless the runs are in series whose e plainly differ. Then there is no e but each one's own, and
     * `each_e` lists as many of those as fit, such as "Tennis 0.75 ± 0.01, Golf 0.90 ± 0.01". */
    size_t series_count;
    carom_lab_text each_e;
} carom_lab_result;

/* The result of one experiment. It has no runs if count and left_out are both 0. */
carom_lab_result carom_lab_result_of(const carom_lab *lab, carom_lab_experiment experiment);
/* That of the only experiment that has counted runs. If several have, there is no e. */
carom_lab_result carom_lab_overall(const carom_lab *lab);

/* A series is the runs of one file, or of one column, table or row label in it, that may be of one ball or
 * surface. Any past this many are taken together. */
#define CAROM_LAB_MAX_SERIES 100

typedef struct {
    carom_lab_text name; /* with its source, if the series come from several */
    size_t count;        /* of its counted runs */
    double restitution;
    double uncertainty;
} carom_lab_series;

/* Fills in the series that have counted runs of this experiment, and returns how many there are. */
size_t carom_lab_series_of(const carom_lab *lab, carom_lab_experiment experiment,
                           carom_lab_series series[CAROM_LAB_MAX_SERIES]);
/* Whether two stretches of runs, each given by its first and its count, differ in e as plainly as series
 * that are not averaged. */
bool carom_lab_runs_differ(const carom_lab *lab, size_t first, size_t count, size_t other_first,
                           size_t other_count);

#define CAROM_LAB_LEAST_SHOWN 0.00005

/* Such as "0.752 ± 0.004", with the digits that the uncertainty supports and four decimals at most. An
 * uncertainty under CAROM_LAB_LEAST_SHOWN is left off. */
carom_lab_text carom_lab_write(double value, double uncertainty);

#ifdef __cplusplus
}
#endif

#endif
