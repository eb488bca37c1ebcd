/* A table of runs. Each row holds all that it takes to run it again, so a column that is added later can be
 * filled in, and a row can be replayed. */
#ifndef CAROM_RESULTS_TABLE_H
#define CAROM_RESULTS_TABLE_H

#include "experiment.h"
#include "run_charts.h"

enum {
    TABLE_MOST_COLUMNS = 6,
    TABLE_MOST_ROWS = 2000 /* and as many again that were deleted */
};

typedef struct {
    key_text key;  /* as for --set, or else for --measure */
    bool is_input; /* read at the start of the run, and not at its end */
} table_column;

typedef enum {
    ROW_NEW, /* it has never been run */
    ROW_DUE, /* the columns have changed since it was */
    ROW_DONE,
    ROW_FAILED,
    ROW_STATES
} row_state;

typedef struct {
    uint64_t id;   /* higher for later rows */
    size_t set_up; /* among the table's */
    key_text key;  /* of the one number that differs from the set-up, or "" */
    double setting;
    uint64_t draw;    /* shared by random runs that were drawn together; or 0 */
    uint64_t deleted; /* shared by rows that were deleted together, and higher for later ones; or 0 */
    row_state state;
    double end_time;                   /* s on the scene's clock, to which a replay goes */
    double values[TABLE_MOST_COLUMNS]; /* NaN where there is none */
    uint32_t rest;                     /* a hash of what no column shows: switches, walls, how many balls */
} table_row;

typedef struct {
    size_t columns[2]; /* across and up */
    axis_form forms[2];
    bool histogram;
    trend_kind trend;
} table_plot;

/* Starts as zeros. */
typedef struct {
    size_t column_count;
    table_column columns[TABLE_MOST_COLUMNS];
    trial_end end;
    table_plot plot;

    /* Those that are shown come first, in the order in which they were added. The deleted ones follow. */
    table_row *rows;
    size_t count;
    size_t deleted_count;
    char **set_ups; /* scene files; NULL in a slot that is free */
    size_t set_up_count;

    uint64_t changes; /* counts them all */
    uint64_t shape;   /* counts those after which a run that is under way is of no use */
} results_table;

void table_free(results_table *table);

/* SIZE_MAX if it has none such. */
size_t table_find_column(const results_table *table, table_column column);
size_t table_find_row(const results_table *table, uint64_t id);
/* The highest, with the deleted rows' too; or 0. */
uint64_t table_last_id(const results_table *table);
/* Whether a row differs from the first in something that no column shows, and whether any does. */
bool table_row_is_odd(const results_table *table, size_t index);
bool table_has_odd_row(const results_table *table);
/* How many rows have yet to be run. */
size_t table_pending(const results_table *table);

/* Inputs come before results. Returns its place, or SIZE_MAX if the table is full. */
size_t table_add_column(results_table *table, table_column column);
void table_remove_column(results_table *table, size_t index);
void table_set_end(results_table *table, trial_end end);

/* Adds rows with no values that start from this scene file, and returns the first for the caller to fill in.
 * All set-ups together may take `most_bytes`. The rows that were deleted first give way. NULL on failure. */
table_row *table_add_rows(results_table *table, const char *set_up, size_t count, size_t most_bytes,
                          carom_error *error);
/* For good. */
void table_drop_row(results_table *table, size_t index);
/* New rows that have not been run are dropped, and older ones keep their gaps. */
void table_cancel(results_table *table);

/* Puts the rows in order after their `id` or `deleted` was set. */
void table_sort(results_table *table);
void table_delete(results_table *table, size_t first, size_t count);
/* How many rows were deleted last. */
size_t table_restorable(const results_table *table);
bool table_restore(results_table *table, carom_error *error);

/* ---- As text, for the store ---- */

/* The caller frees it. NULL for want of memory. */
char *table_to_text(const results_table *table, int64_t date);
/* Adds the rows that it lacks. A table with no columns takes those too. False if any of it was not taken. */
bool table_merge_text(results_table *table, const char *text, size_t size);
/* s since 1970. */
int64_t table_text_date(const char *text);

#endif
