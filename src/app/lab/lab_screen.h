/* The Lab screen: e from files of measurements, or from typed trials or heights. */
#ifndef CAROM_LAB_SCREEN_H
#define CAROM_LAB_SCREEN_H

#include "files/host.h"
#include "plot.h"
#include "scroll.h"

#include <carom/lab.h>

struct app_state;

enum {
    LAB_MOST_FILES = 64,
    LAB_MOST_ROWS = 40,   /* that can be typed */
    LAB_MOST_MOVED = 16,  /* runs of one file whose dragged windows are remembered */
    LAB_MOST_SPARES = 10, /* of trials, and of heights */
    LAB_ROW_VALUES = 6
};

typedef enum {
    LAB_FILES,
    LAB_TRIALS,
    LAB_HEIGHTS,
    LAB_MODES
} lab_mode;

typedef struct {
    size_t run; /* counted from the file's first */
    carom_lab_window before;
    carom_lab_window after;
} moved_windows;

typedef struct {
    text_excerpt name;
    size_t size;            /* bytes */
    carom_lab_sheet *sheet; /* NULL if it could not be read */
    carom_lab_options options;
    plot_range own_mass[2]; /* kg, the least and most in its columns that are in use; NaN if there are none */
    carom_error fault;      /* why it gives no runs */
    size_t first_run;
    size_t run_count;
    moved_windows moved[LAB_MOST_MOVED];
    size_t moved_count;
} lab_file;

/* m1, u1, v1, m2, u2 and v2; or the drop and the rebound. */
typedef struct {
    double values[LAB_ROW_VALUES]; /* NaN until typed */
    size_t run;                    /* or SIZE_MAX */
    char fault[160];
} lab_row;

/* Rows that were typed in an earlier window, and are in the store. */
typedef struct {
    char key[40];
    int64_t date; /* s since 1970 */
    size_t row_count;
    bool doomed; /* the user is asked whether to discard it */
} lab_spare;

/* What one mode has found. */
typedef struct {
    carom_lab *lab; /* NULL until there is something in it */
    carom_lab_result result;
    size_t chosen; /* a run */
    lab_row rows[LAB_MOST_ROWS];
    size_t row_count;
} lab_bench;

/* Starts as zeros. */
typedef struct {
    lab_mode mode;
    lab_bench benches[LAB_MODES];
    lab_file files[LAB_MOST_FILES];
    size_t file_count;
    size_t file; /* whose columns are shown */
    double mass[2];
    size_t busy; /* jobs under way. They own the files and their bench, which nothing else may touch
                    meanwhile. */

    lab_spare spares[LAB_MOST_SPARES]; /* of this mode, the latest first */
    size_t spare_count;
    bool keeping_fails;

    bool assigning; /* the role of `column` is being chosen */
    size_t column;
    bool all_columns;
    bool whole_track;
    plot_range times;     /* that the chart shows; they stay put during a drag */
    ui_scroll scrolls[2]; /* the measurements, and the results */
} lab_state;

void lab_screen(struct app_state *app);
/* Reads files of measurements, and turns to the screen. */
void lab_receive(struct app_state *app, const host_file *files, size_t count);
/* Once every chore is done. */
void lab_screen_close(struct app_state *app);

#endif
