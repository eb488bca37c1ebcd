/* The Results tab of Measure: a table of runs for each scene, and its plot. */
#ifndef CAROM_RESULTS_TAB_H
#define CAROM_RESULTS_TAB_H

#include "panel.h"

#include "table.h"

enum {
    RESULTS_MOST_ORIGINS = 8
};

/* The table of all scenes that have one name. */
typedef struct scene_results {
    results_table table;
    uint64_t scene;  /* a hash of that name */
    bool is_guessed; /* nobody has chosen its columns, and no run has borne them out */
    uint64_t kept;   /* the table's `changes`, as the store has it */
    size_t origin_count;
    store_key origins[RESULTS_MOST_ORIGINS]; /* copies that go once it has its own */
    struct scene_results *next;
} scene_results;

/* What the tab shows. Back leads from each of the others to the table, or from a picker to what opened it. */
typedef enum {
    VIEW_RESULTS,
    VIEW_ACROSS,
    VIEW_UP,
    VIEW_FIT,
    VIEW_MORE,
    VIEW_COLUMNS,
    VIEW_RANGE,
    VIEW_PICK_INPUT,
    VIEW_PICK_RESULT,
    VIEW_PICK_VARIED
} results_view;

typedef enum {
    RANGE_FROM,
    RANGE_TO,
    RANGE_STEP,
    RANGE_RUNS,
    RANGE_FIELD_COUNT
} range_field;

typedef struct {
    key_text key;
    bool random;
    double values[RANGE_FIELD_COUNT]; /* as the table shows them */
} range_form;

typedef struct {
    app_core *app;
    scene_results *tables;
    scene_results *open; /* the present scene's, or NULL until it is first wanted */
    bool was_opened;     /* by an investigation, so the tab closes with that */

    uint64_t guessed_at; /* the sandbox's `acts` when its columns were guessed */

    results_view view;
    bool shows_plot; /* in place of the table, where only one of them fits */
    ui_scroll list;
    size_t picker_group;
    range_form range;
    uint64_t chosen;     /* the id of a row, or 0 */
    uint64_t sought;     /* that of one for the list to scroll to, or 0 */
    uint64_t deleted_at; /* the sandbox's `acts` when rows were last deleted, */
    size_t undoable;     /* and how many times that was done since anything else */

    struct batch_job *job;   /* that is under way, or NULL */
    bool job_waits;          /* for its next turn, and is in no queue */
    size_t wanted;           /* the rows that had to be run, since there were last none */
    double running_for;      /* s since then */
    size_t failures;         /* among those */
    carom_error problem;     /* of the first of them */
    uint64_t recording;      /* the row that Record has added, until it has been run, */
    uint64_t recording_acts; /* and the sandbox's `acts` then */

    /* A run that is being shown, which pauses at its end. */
    struct {
        bool on;
        double until;  /* s */
        uint64_t acts; /* the sandbox's; any other ends it */
    } replay;

    autosave_status autosave;
    double since_kept; /* s */
} results_state;

void results_page(results_state *self, panel_flow *flow);

/* Once another scene is open. An investigation opens the tab. */
void results_meet_scene(results_state *self);
/* In each frame, before the jobs go on. */
void results_advance(results_state *self, double seconds);
bool results_are_still(const results_state *self);
/* The part of a frame's time that a replay may take, and its pause after that. */
double results_time_allowed(const results_state *self, double seconds);
void results_mind_stop(results_state *self);

/* Whether Undo would bring back rows, as deleting them is the last thing that was done. */
bool results_can_undo(const results_state *self);
void results_restore(results_state *self);

/* Queues a copy of every table that has changed. */
void results_keep(results_state *self);
/* Before the jobs are finished for the last time, and after. */
void results_stop(results_state *self);
void results_close(results_state *self);

#endif
