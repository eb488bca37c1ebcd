/* From numbers to e. A lab is a list of runs, each of one impact. docs/lab-method.md has the physics.
 *
 * Trials and heights become runs at once, in balance.c, and bounce times in bounce_times.c. A track goes
 * through the steps in analyse.c:
 *
 *   track.h   clean.c finds its noise and mends outliers and dropped frames; fit.c is the least squares
 *   impact.h  jumps.c finds each sudden change of velocity, and impact.c fits a window on each side of one
 *   search.h  two_bodies.c and ball.c pick the jumps that are impacts; measure.c gives their e, and
 *             uncertainty.c its error
 *
 * experiments.c and run_series.c then say which runs belong together, and overall.c averages those. */
#ifndef CAROM_LAB_RUNS_H
#define CAROM_LAB_RUNS_H

#include "impact.h"

#include "fail.h"
#include "text.h"

/* In the order that they are shown. */
typedef enum {
    WARN_EXPLOSION,
    WARN_UNCERTAIN,
    WARN_NO_APPROACH,
    WARN_INCOMPLETE,
    WARN_MINUS,
    WARN_OUTLIER,
    WARN_BELOW_ZERO,
    WARN_ABOVE_ONE,
    WARN_MOMENTUM,
    WARN_FACING,
    WARN_ORIGINS,
    WARN_FRICTION,
    WARN_ODD_BOUNCE,
    WARN_FEW_SAMPLES,
    WARN_WINDOW,
    WARNING_COUNT
} lab_warning;

static_assert(WARNING_COUNT <= 32, "a run's warnings are the bits of a uint32_t");

#define WARNING_BIT(warning) (1U << (warning))

/* What turns a track's channels into motion along the line of centres. */
typedef struct {
    lab_impact impact;
    carom_vec2 normal;
    bool facing; /* body 2's sensor counts the other way */
    double pull; /* the acceleration of a ball that falls to its bounce, or 0 */
} lab_fitted;

typedef struct {
    carom_lab_run shown;
    double bias; /* the part of the uncertainty that like runs share, so that no mean lessens it */
    uint32_t warnings;
    double mass[2];  /* kg, or 0 */
    uint32_t line;   /* in its file, or 0 */
    uint32_t number; /* which bounce, or which typed run; or 0 */
    size_t group;
    size_t series;
    lab_fitted *fitted; /* its own, or NULL */
} lab_run;

/* The runs that share a source, a name and perhaps a track. */
typedef struct {
    text_excerpt source;
    char name[64];
    char series[64];  /* the part of the name that may tell one ball or surface from another */
    lab_track *track; /* its own, or NULL */
} lab_group;

/* A running count of the runs of one experiment that are counted, and the sum of their e. */
typedef struct {
    size_t count;
    double sum;
} lab_total;

/* The runs whose groups have the same source and `series`. Others may lie among them. */
typedef struct {
    size_t group; /* its first */
    lab_range runs;
} lab_run_series;

struct carom_lab {
    lab_run_series series[CAROM_LAB_MAX_SERIES];
    size_t series_count;
    lab_total totals[CAROM_LAB_EXPERIMENT_COUNT];
    lab_run *runs;
    size_t run_count;
    size_t run_room;
    lab_group *groups;
    size_t group_count;
    size_t group_room;
};

/* Runs join the last group. lab_add_run takes over the run's `fitted`, even if it fails. */
bool lab_add_group(carom_lab *lab, const char *source, const char *name, const char *series,
                   carom_error *error);
bool lab_add_run(carom_lab *lab, lab_run run, carom_error *error);
/* Adds a run to its experiment's total, or takes it off again. */
void lab_update_total(carom_lab *lab, const lab_run *run, bool add);
/* Gives one of the lab's runs the result and the warnings of another. */
void lab_replace_result(carom_lab *lab, lab_run *run, const lab_run *with);
/* Throws away the groups from this one on, with their runs. */
void lab_drop_groups(carom_lab *lab, size_t first);

/* Gives the last run its series. */
void lab_join_series(carom_lab *lab);
carom_lab_text lab_series_name(const carom_lab *lab, size_t series);
/* Stops counting the heights and trials that are far from the rest of their series, in the series of
 * the runs from `first` up to `end`. */
void lab_flag_outliers(carom_lab *lab, size_t first, size_t end);
/* Whether some series of this experiment are too unlike in e to be averaged. */
bool lab_series_differ(const carom_lab *lab, carom_lab_experiment experiment);

/* The experiment that the run is averaged with, which can depend on the other runs. */
carom_lab_experiment lab_experiment_of(const carom_lab *lab, const lab_run *run);
/* Whether there is anything to report: an e, counted or not, an explosion or a sign to settle. */
bool lab_run_has_result(const lab_run *run);

/* A run of which nothing is known yet. */
lab_run lab_blank_run(carom_lab_kind kind);

/* Two bodies' velocities round an impact. A wall or the floor is a second body at rest. */
typedef struct {
    double mass[2]; /* kg, or 0 */
    carom_vec2 before[2];
    carom_vec2 after[2];
    carom_vec2 normal;
    bool stuck; /* one reading gives both velocities after */
} lab_collision;

/* The direction of the impulse, which is the line of centres if the bodies are smooth. */
carom_vec2 lab_impulse_direction(const lab_collision *collision);
double lab_restitution(const lab_collision *collision);
/* Fills in e, the speeds, the momentum, the energy and their warnings. The run has its kind and uncertainty.
 */
void lab_compute_collision(const lab_collision *collision, lab_run *run);
/* The same for bodies that start together and spring apart. */
void lab_compute_explosion(const lab_collision *collision, lab_run *run);
/* Stops a run from counting if its e is too uncertain. */
void lab_check_uncertainty(lab_run *run);
/* Takes out the results that a track in pixels cannot give. */
void lab_forget_scale(lab_run *run);
lab_run lab_trial_run(const lab_collision *collision);
/* The same trial with its missing signs added, or else taken as given. */
lab_run lab_settled_trial(const lab_run *run, bool add);
lab_run lab_heights_run(double drop, double rebound, double mass);
/* For one body on a floor or a wall, with its speeds before and after. */
void lab_compute_bounce(double approach, double rebound, double mass, lab_run *run);

/* Fills in the run and *fitted, whose impact has been fitted. Fails if that is no impact between the bodies.
 */
bool lab_measure(lab_fitted *fitted, lab_run *run, carom_error *error);
/* The same in windows that the user chose. */
bool lab_measure_in(const lab_track *track, const carom_lab_window windows[2], lab_fitted *fitted,
                    lab_run *run, carom_error *error);

/* What the analysis of a track assumed or left out, and what would help if it failed. */
typedef struct {
    carom_lab_text notes[12];
    size_t note_count;
    carom_lab_need need;
} lab_findings;

/* Finds the impacts in the last group's track, and adds their runs. */
bool lab_add_impacts(carom_lab *lab, const carom_lab_options *options, lab_findings *findings,
                     carom_error *error);

/* One drop: the length of each flight in turn. */
typedef struct {
    double *flights;
    double *scratch;
    size_t count;
    size_t line;
    double mass;
} lab_flights;

bool lab_add_flights(carom_lab *lab, const lab_flights *list, carom_error *error);

/* A mass of 0 is one that is not known. */
bool lab_check_mass(double mass, carom_error *error);

#define LAB_GRAVITY 9.81 /* m/s²; it sets the approach speed of a dropped ball, and never e */

#endif
