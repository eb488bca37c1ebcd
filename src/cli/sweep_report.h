/* The table that `carom sweep` makes, as text, JSON, CSV and a plot. */
#ifndef CAROM_SWEEP_REPORT_H
#define CAROM_SWEEP_REPORT_H

#include "csv.h"
#include "experiment.h"
#include "file.h"

enum {
    SWEEP_MOST_COLUMNS = PLAN_MOST_AXES + EXPERIMENT_MOST_MEASURES
};

typedef struct {
    text_excerpt key;   /* in the JSON and the headings */
    quantity_name name; /* on a plot */
    const char *unit;
    const char *const *texts; /* as typed for --set, if its values are indices into these; or NULL */
} sweep_column;

typedef struct {
    size_t row_count;
    size_t column_count;
    size_t input_count; /* the columns that come before the results */
    sweep_column columns[SWEEP_MOST_COLUMNS];
    size_t most_printed; /* rows, without --json */
    size_t plot_x;       /* the first result is plotted against this column; SIZE_MAX for a histogram */
    bool plot_fit;
    double *values;  /* row by row */
    char **problems; /* for each row; NULL where it has none */
} sweep_table;

void sweep_print_table(FILE *out, const sweep_table *table);
void sweep_print_json(FILE *out, const sweep_table *table);
bool sweep_write_csv(const sweep_table *table, const safe_file *file, csv_dialect dialect,
                     carom_error *error);
bool sweep_write_plot(const sweep_table *table, const safe_file *file, carom_error *error);

#endif
