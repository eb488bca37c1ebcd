/* What the files of the Lab screen ask of each other. */
#ifndef CAROM_LAB_DESK_H
#define CAROM_LAB_DESK_H

#include "buttons.h"
#include "charts.h"
#include "figures.h"
#include "flow.h"
#include "paragraph.h"

#define DESK_GAP 8.0 /* points */

void desk_title(app_state *app, panel_flow *flow, const char *title);
void desk_text(app_state *app, panel_flow *flow, const char *text, draw_colour colour);
/* Whether a row is in view or next to it. Others need no targets, which are limited in number. */
bool desk_is_near(const app_state *app, draw_rect row);
/* A field for a number that is NaN until typed. */
void desk_number(app_state *app, draw_rect rect, const char *name, number_request request);

lab_bench *desk_bench(app_state *app);
size_t desk_run_count(const lab_bench *bench);

/* The parts of the screen. */
void desk_files(app_state *app, panel_flow *flow);
void desk_typed(app_state *app, panel_flow *flow);
void desk_spares(app_state *app, panel_flow *flow);
void desk_results(app_state *app, panel_flow *flow);
void desk_track(app_state *app, panel_flow *flow, double height);
void desk_guide(app_state *app, panel_flow *flow);
/* Plots the chosen file if it is a recording that gives no e, and says whether it did. */
bool desk_preview(app_state *app, panel_flow *flow);

/* "trial" or "drop". */
const char *desk_row_word(lab_mode mode);
/* How many of the values that e needs have been typed. */
size_t desk_count_typed(const lab_row *row, lab_mode mode);
/* Both follow a change to a mode's rows. */
bool desk_work_out_typed(app_state *app, lab_mode mode, carom_error *fault);
void desk_keep_spare(app_state *app, lab_mode mode);
/* For the mode that is shown. */
void desk_find_spares(app_state *app);

/* Zeroed memory for a chore. NULL, and the user has been told, if there is none. */
void *desk_new_job(app_state *app, size_t size);
/* Works the files out again, after a change to them or to the masses. */
void desk_rework(app_state *app);
void desk_remove_file(app_state *app, size_t file);
void desk_open_example(app_state *app);
/* The file that a run of the files' bench came from. */
size_t desk_file_of(const lab_state *lab, size_t run);
void desk_save_csv(app_state *app);

#endif
