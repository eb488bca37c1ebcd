/* What the user has given to one tab of the Lab, as plain values. Results are worked out from it, undo keeps
 * copies of it, and the store keeps it for a later window. */
#ifndef CAROM_LAB_SET_H
#define CAROM_LAB_SET_H

#include "text.h"

#include <carom/lab_workbook.h>

enum {
    LAB_MOST_FILES = 64,
    LAB_MOST_ROWS = 40, /* that can be typed */
    LAB_ROW_VALUES = 6,
    /* For each file. */
    LAB_MOST_CHOICES = 64, /* columns that were given a role or a unit */
    LAB_MOST_MOVED = 16,   /* runs whose windows were dragged */
    LAB_MOST_ANSWERS = 64  /* runs whose signs were settled one by one */
};

typedef enum {
    LAB_FILES,
    LAB_TRIALS,
    LAB_HEIGHTS,
    LAB_MODES
} lab_mode;

/* m1, u1, v1, m2, u2 and v2; or the drop and the rebound. */
typedef struct {
    double values[LAB_ROW_VALUES]; /* NaN until typed */
    bool signs_are_right;          /* the user has said so */
} lab_row;

/* A file's bytes. Every set that has the file shares them. */
typedef struct {
    size_t users;
    uint64_t hash;
    carom_lab_workbook *book; /* once it has been read, if it has several sheets */
    bool is_not_kept;         /* the store had no room for it, and the user has been told */
    size_t size;
    char bytes[];
} lab_source;

typedef struct {
    size_t column;
    carom_lab_role role;
    char unit[16]; /* "" for the file's own */
} lab_column_choice;

/* What the user has said of a sheet's columns. */
typedef struct {
    uint64_t headings;  /* their hash. None of this holds for a sheet with other headings. */
    char reading[1024]; /* for carom_lab_sheet_assign, or "". The choices come after it. */
    lab_column_choice choices[LAB_MOST_CHOICES];
    size_t count;
} lab_column_choices;

typedef struct {
    size_t run; /* counted from the file's first */

    carom_lab_window before;
    carom_lab_window after;
} lab_moved_windows;

/* It goes by the trial's numbers and not by its place, so it still holds when other rows are changed. */
typedef struct {
    uint64_t trial; /* from lab_hash_trial */
    bool add;
} lab_sign_answer;

/* What the user has said of a file's runs. */
typedef struct {
    lab_moved_windows moved[LAB_MOST_MOVED];
    size_t moved_count;
    lab_sign_answer answers[LAB_MOST_ANSWERS];
    size_t answer_count;
    bool add_other_signs; /* to the runs that have no answer of their own, as they were too many to list */
} lab_run_choices;

/* The store holds these numbers. */
typedef enum {
    LAB_OPENED,
    LAB_PASTED,
    LAB_EXAMPLE
} lab_origin;

/* A file, and all that was chosen for it. */
typedef struct {
    lab_source *source;
    text_excerpt name;
    uint64_t path;      /* its hash, or 0 where files have none */
    text_excerpt sheet; /* of a workbook; "" for the default one */
    carom_lab_options options;
    lab_column_choices columns;
    lab_run_choices runs;
    uint64_t joined_to; /* the lab_input_id of the file that has the other body's track, or 0 */
    bool is_alone;      /* the user has said that no file has */
    lab_origin origin;
} lab_input;

/* {0} is an empty set of files. */
typedef struct {
    lab_mode mode;
    lab_row rows[LAB_MOST_ROWS];
    size_t row_count;
    lab_input *files;
    size_t file_count;
} lab_set;

bool lab_value_is_mass(lab_mode mode, size_t place);
/* How many of the values that e needs have been typed. */
size_t lab_row_count_typed(const lab_row *row, lab_mode mode);

/* A copy of the bytes, with one user. NULL if there is no memory. */
lab_source *lab_source_create(const void *bytes, size_t size);
void lab_source_release(lab_source *source);

/* Of the velocities of a run whose signs are not settled; and, for the answer that adds signs, of which those
 * are. */
uint64_t lab_hash_trial(const carom_lab_run *run, bool add);
uint64_t lab_hash_text(uint64_t hash, const char *text);
/* The same for two inputs if they are one sheet of one file. */
uint64_t lab_input_id(const lab_input *input);

bool lab_set_has_bytes(const lab_set *set, const lab_source *source);
/* The set becomes one more user of the input's source. False if there is no memory. */
bool lab_set_add_file(lab_set *set, const lab_input *input);
bool lab_set_copy(lab_set *copy, const lab_set *set);
/* Leaves it empty. */
void lab_set_free(lab_set *set);

#endif
