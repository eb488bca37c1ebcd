/* Fills the rows of `carom sweep` on all cores. */
#ifndef CAROM_SWEEP_ROWS_H
#define CAROM_SWEEP_ROWS_H

#include "command.h"
#include "sweep_report.h"

#define SWEEP_OUTPUTS (OPTION_BIT(OPTION_CSV) | OPTION_BIT(OPTION_PLOT))

/* One row while it is being filled. */
typedef struct {
    size_t index;
    double *values;               /* one for each column, all NaN at first */
    const carom_threads *threads; /* for its world, or NULL */
    struct row_queue *queue;
    bool approximate;
    carom_error problem;
} sweep_row;

/* Call after each slice of the row's trial, the last too. It moves the progress bar on. */
void sweep_row_show(sweep_row *row, const scene_trial *trial);

typedef struct {
    bool (*fill)(const void *context, sweep_row *row); /* on any thread */
    const void *context;
} row_filler;

/* Fills the table's rows, prints them, and writes the files that the options name. */
bool sweep_rows_run(sweep_table *table, row_filler filler, const arguments *given, FILE *out, FILE *err,
                    carom_error *error);

#endif
