/* What the Results tab's files ask of each other. */
#ifndef CAROM_RESULTS_PARTS_H
#define CAROM_RESULTS_PARTS_H

#include "exercise.h"
#include "picker.h"
#include "results_tab.h"

#define RESULTS_RECORD "results.record"
#define RESULTS_LIST "results.list"
#define RESULTS_QUICK_RUN 0.3 /* s */

/* ---- columns.c ---- */

typedef struct {
    quantity_name name;
    const char *symbol;
    const char *unit;
    quantity kind;
    bool hidden; /* by the lesson, so none of its values may be shown */
} column_words;

column_words column_describe(const app_core *app, table_column column);
/* Its name, and its unit in brackets. */
trend_text column_title(const column_words *words, axis_form form);
/* What is taken off an input's number to show it: a falling ball's height is that of its underside. */
double input_zero(const carom_scene *scene, const char *key);
/* The lesson's columns, or else some that suit the scene. */
void columns_choose(app_core *app, scene_results *results);
/* Such as "Just after the first collision". */
trend_text end_words(trial_end end);

/* ---- keeping.c ---- */

/* Finds the present scene's table, here or in the store, or begins one. NULL for want of memory. */
results_table *results_find_table(results_state *self);

/* ---- runner.c ---- */

/* Starts a job for some rows that have yet to be run, unless one is under way. */
void runner_advance(results_state *self);
void runner_cancel(results_state *self);

/* ---- runs.c ---- */

void runs_record(results_state *self);
/* Once the row that Record added has been run, or could not be. */
void runs_finish_recording(results_state *self);
/* If no run has reached an end that nobody chose, tries a likelier one, and says so. */
bool runs_guess_again(results_state *self);
/* How many runs the form asks for. */
bool runs_count(const range_form *form, size_t *count, carom_error *error);
bool runs_add_range(results_state *self, carom_error *error);
void runs_replay(results_state *self, size_t row);
void runs_delete(results_state *self, size_t first, size_t count);

/* ---- output.c ---- */

/* The chart points into the table and into `words`. A hidden column leaves it with no points. */
run_chart output_chart(const results_state *self, column_words words[2]);
void output_copy(results_state *self);
void output_save_table(results_state *self);
/* `ending` is ".png" or ".svg". */
void output_save_plot(results_state *self, const char *ending);

/* ---- views.c ---- */

void view_turn_to(results_state *self, results_view view);
/* Any but VIEW_RESULTS. */
void view_run(results_state *self, panel_flow *flow);

#endif
