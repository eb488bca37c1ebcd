/* The plots, which take the place of the totals. */
#ifndef CAROM_PLOTS_H
#define CAROM_PLOTS_H

#include "csv.h"

struct app_state;

/* In every pass. */
void plots_run(struct app_state *app);

/* A row for each bar of the histogram of speeds, at the moment that is shown. */
void plots_write_speeds_csv(const struct app_state *app, csv_writer *csv);

#endif
