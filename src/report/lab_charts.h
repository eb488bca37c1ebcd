/* A lab's results as pictures and as CSV, for the Lab screen and for `carom lab`. */
#ifndef CAROM_LAB_CHARTS_H
#define CAROM_LAB_CHARTS_H

#include "csv.h"
#include "plot.h"

#include <carom/lab.h>

#define LAB_PICTURE_TITLE _("Restitution from measurements")
#define LAB_PICTURE_WIDTH 760.0 /* points */
#define LAB_PICTURE_TRACKS 4

/* The times round a run's windows, with some room to spare. */
plot_range lab_times_near(const carom_lab *lab, size_t run);

/* A run's samples, fits and windows, between these times. */
plot_view lab_chart_track(draw_list *list, const ui_theme *theme, draw_rect rect, const carom_lab *lab,
                          size_t run, plot_range times);
/* e against approach speed, for the result's experiment. The `chosen` run, if there is such a run, has a
 * ring. */
void lab_chart_speeds(draw_list *list, const ui_theme *theme, draw_rect rect, const carom_lab *lab,
                      const carom_lab_result *result, size_t chosen);

/* Begins the list afresh with a page of both: the tracks of a few runs from `first` on, and all runs' e. */
void lab_picture(draw_list *list, const carom_lab *lab, size_t first, double scale);

/* The result of each experiment that has an e. Returns how many. */
size_t lab_results(const carom_lab *lab, carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT]);
/* Such as "the mean of 3 runs", or why there is no e. It has no full stop at its end. */
carom_lab_text lab_result_words(const carom_lab_result *result);
/* The run's source and name together. */
carom_lab_text lab_run_label(const carom_lab *lab, size_t run);

/* The table of runs is a heading, a row for each run, and last the mean of each experiment. */
void lab_csv_heading(csv_writer *csv, const carom_lab *lab);
void lab_csv_run(csv_writer *csv, const carom_lab *lab, size_t run);
void lab_csv_overall(csv_writer *csv, const carom_lab *lab);

#endif
