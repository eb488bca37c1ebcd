/* From a file's text to blocks of columns. read.c goes down the lines, and takes each as a row of the open
 * table, as the start of another, or as a line to skip.
 *
 * To open a table, start.c calls on these in turn:
 *   lookahead.c  counts the numbers and words in the next lines, which shows the separator and the decimal
 * mark head.c       finds the header and the first row; transpose.c turns a table that runs across the page
 *   titles.c     reads each column's title from the header; programs.c and caption.c add what stands above it
 *   keys.c       sees whether the rows take turns between bodies, each of which then gets a block
 *
 * For each line after that:
 *   summary.c    tells a row of averages from a trial
 *   constants.c  keeps a mass or a drop height that is written once, to become a column at the end
 *   store.c      puts a row's cells into their columns
 *   skipped.c    lists the lines that are none of these */
#ifndef CAROM_LAB_LAYOUT_H
#define CAROM_LAB_LAYOUT_H

#include "../sheet.h"

typedef struct lab_parser lab_parser;

/* ---- lookahead.c ---- */

#define NO_LINE SIZE_MAX

enum {
    MOST_LINES = 400 /* that are looked at, without the empty ones */
};

typedef struct {
    lab_span text;
    size_t number; /* in the file */
    size_t cells;  /* with the empty ones */
    size_t width;  /* up to the last that is not empty */
    size_t numbers;
    size_t words;
    size_t broken;       /* words that begin like a number */
    size_t first_number; /* the cell, if there is one */
    bool labelled;       /* it has numbers, and a word before them */
    bool is_header;      /* the titles were read from it */
} lab_line;

typedef struct {
    lab_line lines[MOST_LINES];
    size_t count;
    lab_span cells[CAROM_LAB_MAX_COLUMNS];
    char separator;
    bool transposed; /* they are the columns of a table that runs across the page */
} lab_lookahead;

/* Takes at most `most` lines from the text that follows line `number`. Without a separator, it chooses one.
 */
void lab_look_ahead(lab_lookahead *ahead, lab_span rest, size_t number, size_t most, char separator);
/* Leaves the line's cells in ahead->cells, and returns how many there are. */
size_t lab_cells_of(lab_lookahead *ahead, size_t line);
/* For lab_read_cell, from the lines from `first` on. It notes a guess. */
char lab_choose_decimal_mark(lab_lookahead *ahead, size_t first, carom_lab_sheet *sheet);

/* A line, split into cells and read. */
typedef struct {
    lab_span line;
    lab_span rest; /* of the file */
    size_t number; /* in the file */
    lab_span texts[CAROM_LAB_MAX_COLUMNS + 1];
    lab_cell cells[CAROM_LAB_MAX_COLUMNS + 1];
    size_t count;
    size_t numbers;
    size_t words;
    size_t first_word; /* the cell, or `count` */
    bool word_leads;   /* no number comes before it */
} lab_text_row;

/* ---- head.c ---- */

enum {
    MOST_HEADER_ROWS = 4 /* such as names, short names and units */
};

/* Lines of a lookahead. */
typedef struct {
    size_t header; /* the main row of headings, or NO_LINE */
    size_t data;   /* the first row of numbers, or NO_LINE */
    bool across;   /* the headings are down the side */
    /* Or else the columns are headed by drop heights. This heads those once the table is turned. */
    lab_span corner;
} lab_head;

/* That of the first table. */
lab_head lab_find_head(lab_lookahead *ahead);
/* Whether the first line, which is no row of the table above it, begins another. */
bool lab_starts_table(lab_lookahead *ahead, bool after_blank);
/* The words before the numbers of a labelled line. */
lab_span lab_label_of(lab_lookahead *ahead, size_t line);

/* ---- titles.c ---- */

/* Adds the table's block, with its columns and their titles. *first_line is where the header starts. */
bool lab_add_titled_block(lab_lookahead *ahead, lab_head head, carom_lab_sheet *sheet, size_t *first_line,
                          carom_error *error);
void lab_prefix_title(lab_column *column, const char *text);

/* ---- caption.c ---- */

/* A title such as "Before" or "mass A" can say what the headings below it do not. Returns whether it did. */
bool lab_apply_caption(const lab_table *table, const char *title);

/* ---- programs.c ---- */

/* For the sheet's first table, once it has its columns. */
void lab_read_program_lines(lab_lookahead *ahead, lab_head head, char decimal, carom_lab_sheet *sheet);

/* ---- transpose.c ---- */

/* Writes a table that runs across the page as one that runs down it, with tabs. Its line N is the file's Nth
 * cell across. Returns the first line of the lookahead that is not part of it. */
size_t lab_transpose(lab_lookahead *ahead, lab_head head, text_buffer *turned);

/* ---- store.c ---- */

void lab_store(lab_column *column, size_t row, lab_cell cell, lab_span text, size_t line);

/* ---- summary.c ---- */

typedef struct {
    size_t count;
    double sum;
    double squares;

    double least;
    double most;
} lab_tally;

/* What the rows of a table have held so far. Start from {0}. */
typedef struct {
    struct {
        lab_tally all;
        lab_tally part; /* since the last summary */
        size_t words;
        size_t numbered_words; /* such as "Trial 2" */
        int decimals;
        double last;
        bool uneven; /* its numbers do not count the rows */
    } columns[CAROM_LAB_MAX_COLUMNS];
    size_t rows;
    bool after_summary;
    bool blank_before; /* an empty line has stood between two trials, so the next is no sign of a summary */
} lab_row_stats;

void lab_remember_row(lab_row_stats *stats, const lab_text_row *row);
/* Whether this cell has gone 1, 2, 3 from row to row. */
bool lab_counts_so_far(const lab_row_stats *stats, size_t cell);
/* Whether the row is not a measurement, but the mean or some such figure of those above it. */
bool lab_is_summary(lab_row_stats *stats, const lab_text_row *row, bool after_blank);
/* Whether its numbers are under a tenth of all those above them, as their uncertainties would be. */
bool lab_is_far_smaller(const lab_row_stats *stats, const lab_text_row *row);

/* ---- constants.c ---- */

enum {
    MOST_CONSTANTS = 200
};

/* A mass or a drop height that stands outside the rows, as in "Mass of cart A: 250 g". */
typedef struct {
    text_excerpt title;
    lab_heading heading;
    double value;
    size_t line;
    bool attached;
} lab_constant;

typedef struct {
    lab_constant items[MOST_CONSTANTS];
    size_t count;
} lab_constants;

/* Adds those that the line has. Returns whether there were any. */
bool lab_keep_constants(lab_parser *self, lab_span line, size_t number);
/* Each becomes a column of every block that lacks it. A row takes the last value above it. */
bool lab_attach_constants(lab_constants *constants, carom_lab_sheet *sheet, carom_error *error);

/* ---- keys.c ---- */

enum {
    MOST_KEYS = 100
};

/* In some tables one column says which body each row is of, or whether it is from before or after. Each of
 * its values then gets a block of its own. */
typedef struct {
    size_t cell;  /* or NO_COLUMN */
    size_t clock; /* the cell of a track's times or frames */
    /* ImageJ may list each frame's bodies without names. A row is then of the body that was nearest. */
    size_t per_frame; /* or 0 */
    size_t axes[2];   /* the cells of x and y, or NO_COLUMN */
    double places[MOST_KEYS][2];
    size_t first_block;
    bool of_tracks;
    text_excerpt values[MOST_KEYS];
    size_t count;
    size_t last;
} lab_keys;

/* Whether the table's rows are shared out among several blocks. */
bool lab_has_keys(const lab_keys *keys);

/* For the sheet's last block, which has no rows yet. */
void lab_find_keys(lab_lookahead *ahead, size_t data, carom_lab_sheet *sheet, lab_keys *keys);
/* The block that the row belongs in. It empties the row's key. */
bool lab_block_for(lab_keys *keys, lab_text_row *row, carom_lab_sheet *sheet, size_t *block,
                   carom_error *error);
/* Once all rows are read: names each block's columns after its key, and puts a track in order of time. */
bool lab_close_keys(const lab_keys *keys, carom_lab_sheet *sheet, carom_error *error);

/* ---- skipped.c ---- */

typedef enum {
    SKIP_REMARK,
    SKIP_SUMMARY,
    SKIP_ACROSS /* a column of a table that runs across the page */
} lab_skip_reason;

/* Lines that are no rows of any table. Start from {0}. */
typedef struct {
    lab_skip_reason kind; /* of the latest stretch, which is not yet noted */
    size_t first;
    size_t last;
    text_excerpt text;
    size_t stretches;
    size_t unlisted; /* lines that there was no room for */
} lab_skipped_lines;

void lab_skip_line(lab_parser *self, lab_skip_reason kind, size_t line, lab_span text);
/* At the end of the file. */
void lab_note_skipped(const lab_skipped_lines *skipped, carom_lab_sheet *sheet);

/* ---- The state of a file that is being read ---- */

typedef struct {
    lab_span rest;
    size_t line; /* the last that was taken */
    char separator;
} cursor;

/* The table that is being read. */
typedef struct {
    size_t width; /* 0 if there is none */
    size_t usual_numbers;
    lab_span header[2 * MOST_HEADER_ROWS];
    size_t header_count;
    text_excerpt title;
    bool title_matters; /* it says what the columns hold */
    bool of_errors;     /* it says that they hold uncertainties */
    bool has_clock;
    bool header_came_again; /* since its last row */
    lab_keys keys;
    lab_row_stats stats;
} open_table;

struct lab_parser {
    carom_lab_sheet *sheet;
    cursor at;
    cursor outer; /* the place in the file, while ahead.transposed */
    char decimal;
    bool after_blank;
    bool at_first_row;
    text_excerpt title; /* the last since a row of numbers, or "" */
    bool title_of_errors;
    open_table table;
    lab_constants constants;
    lab_skipped_lines skipped;
    lab_lookahead ahead;
    lab_text_row row;
};

/* ---- start.c ---- */

/* Closes the open table, and opens the next at or below the cursor, which it leaves at the first row. */
bool lab_open_table(lab_parser *self, carom_error *error);
bool lab_close_table(lab_parser *self, carom_error *error);

/* A line of words alone, which may name the rows below it. */
void lab_keep_title(lab_parser *self, lab_span text);

#endif
