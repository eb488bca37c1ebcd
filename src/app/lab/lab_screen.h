/* The Lab screen: e from files of measurements, or from typed trials or heights. */
#ifndef CAROM_LAB_SCREEN_H
#define CAROM_LAB_SCREEN_H

#include "core.h"
#include "language.h"
#include "plot.h"
#include "set_store.h"

#include <assert.h>

#define LAB_NONE SIZE_MAX /* no run, or no file */

enum {
    LAB_MOST_BACKUPS = 20, /* of each typed mode. Files can be opened again, and get half as many. */
    LAB_MOST_STEPS = 200   /* that can be undone */
};

static_assert(LAB_MOST_FILES <= 64 && LAB_MOST_ANSWERS <= 64, "a set of either is the bits of a uint64_t");

/* An open file, and what has been worked out from it. */
typedef struct {
    lab_input input;
    uint64_t read_as;       /* a hash of all that the sheet was read from; 0 until it has been */
    carom_lab_sheet *sheet; /* NULL if it could not be read */
    size_t sheet_index;     /* in its book */
    carom_error fault;      /* why it gives no runs */
    plot_range own_mass[2]; /* kg, the least and most in its columns that are in use; NaN if there are none */

    /* Two files may each have one body's track. The first of the two then has the joined sheet and the runs.
     */
    uint64_t matches;     /* a bit for each file that could have the other body */
    size_t joined_to;     /* or LAB_NONE */
    bool join_is_unclear; /* several could be it, so it waits for the user to say which */
    carom_lab_sheet *joined;

    size_t first_run;
    size_t run_count;
    size_t uncounted;     /* runs that should have an e and are not counted */
    size_t unsigned_runs; /* those of them that probably lack a minus sign */

    uint64_t answers_in_use; /* a bit for each of its answers about signs that fits one of its runs */

    /* Of its counted runs. The range is NaN if it has none. */
    unsigned experiments; /* a bit for each */
    plot_range restitution;
    bool is_separate; /* its e is too far from the others' to be averaged, so the tab lacks its runs */
} lab_file;

/* What has been worked out from a typed row. */
typedef struct {
    size_t run; /* or LAB_NONE */
    char fault[160];
} lab_row_result;

/* What one mode has found. */
typedef struct {
    carom_lab *lab; /* NULL until there is something in it */
    carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT];
    size_t chosen; /* a run */
    lab_row rows[LAB_MOST_ROWS];
    lab_row_result row_results[LAB_MOST_ROWS];
    size_t row_count;
} lab_tab;

/* A change that can be undone or redone. */
typedef struct {
    lab_set other;      /* the mode's set on the other side of the change */
    lab_backup backup;  /* that the change took out of the store; its count is 0 if it took none */
    lab_set backup_set; /* what that held */
    size_t moved_run;   /* whose windows alone were moved, or LAB_NONE */
} lab_step;

typedef struct {
    lab_set present[LAB_MODES]; /* as of the last change */
    lab_step *steps[LAB_MOST_STEPS];
    size_t count;
    size_t done; /* the steps from here on have been undone */
} lab_history;

/* A line that stands where something was removed, with a button to bring it back, until the next change. */
typedef struct {
    const char *text; /* NULL if there is none */
    lab_mode mode;
    bool among_backups;
    bool was_replaced; /* by a file of its name */
    size_t place;
} lab_removal;

typedef struct {
    app_core *app;
    lab_mode mode;
    bool is_stale;          /* the files have changed since they were worked out */
    const language *spoken; /* in the results' notes, or NULL before the first frame */
    lab_tab tabs[LAB_MODES];
    lab_file files[LAB_MOST_FILES];
    size_t file_count;
    size_t file; /* the chosen one */
    size_t busy; /* jobs under way. They own the files and their tab, which nothing else may touch
                    meanwhile. */

    lab_history history;
    lab_removal removal;
    bool windows_have_moved; /* in a drag that is not in the history yet */

    lab_backup backups[LAB_MOST_BACKUPS + 1]; /* of this mode, the latest first */
    size_t backup_count;
    bool backups_are_known;
    autosave_status autosave;

    bool assigning; /* the role of `column` is being chosen */
    size_t column;
    bool all_columns;
    bool all_notes;
    bool whole_track;
    plot_range times;     /* that the chart shows; they stay put during a drag */
    ui_scroll scrolls[2]; /* the measurements, and the results */
} lab_state;

void lab_screen(lab_state *self);
/* Reads files of measurements, and turns to the screen. */
void lab_receive(lab_state *self, const host_file *files, size_t count);
/* Reads cells that were copied from a spreadsheet. False if the text is not the Lab's to take, since another
 * screen or the number pad is in use. */
bool lab_paste(lab_state *self, const char *text);
/* Works the results out again if the language has changed, as they hold words. */
void lab_follow_language(lab_state *self);
/* Once every job is done. */
void lab_screen_close(lab_state *self);

/* For the header's Undo and Redo. */
bool lab_is_shown(const app_core *app);
bool lab_can_undo(const lab_state *self);
bool lab_can_redo(const lab_state *self);
void lab_undo(lab_state *self);
void lab_redo(lab_state *self);

#endif
