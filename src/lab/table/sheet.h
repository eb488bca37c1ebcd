/* The inside of a sheet: its columns of numbers, and the notes on how they were read. A file becomes runs in
 * three steps, each with a folder whose header tells the rest. text/ reads one cell or one heading for them.
 *
 *   layout/  finds the tables in the text, and fills the columns
 *   roles/   says what each column holds, or else what it is likely to
 *   runs/    gives the numbers in each role to the analysis, and lists those that were not used
 *
 * A column's title is its header as written, and its heading is what those words mean. A block is the columns
 * that stand side by side in the file, and a table those of one experiment.
 */
#ifndef CAROM_LAB_SHEET_H
#define CAROM_LAB_SHEET_H

#include "fail.h"
#include "text/cells.h"

#include <carom/lab.h>

#include <assert.h>

#define NO_COLUMN SIZE_MAX
#define NO_MEMORY _("there is not enough memory to read it")

enum {
    MOST_NOTES = 100,
    MOST_ANSWERS = 16
};

/* A word in a column, which holds from its row down to the next. */
typedef struct {
    size_t row;
    char text[40];
} lab_label;

typedef struct {
    text_excerpt title;
    lab_heading heading;
    carom_lab_role role;
    const unit_def *unit; /* from the heading, the cells or the user; NULL if none gave one */
    size_t block;

    size_t bare_line; /* the first with a number that has no unit of its own, or 0 */
    size_t unit_line; /* the one whose cell gave the unit, or 0 */
    bool used;
    double *values; /* as written, and NaN in a gap */
    size_t numbers;
    double first;
    size_t bad_line; /* the first with text in this column, or 0 */
    text_excerpt bad_text;
    lab_label *labels; /* each time its words change, up to a limit */
    size_t label_count;
    double clock; /* s; the last of its cells that was written as h:m:s, or NaN */

    /* While it is being added. */
    char ball[40];     /* what tells it from the other columns in its role, such as "Golf"; or "" */
    bool is_condition; /* it says which ball, surface or temperature each row is of */
} lab_column;

/* Columns that stand side by side in the file, and so share their rows. */
typedef struct {
    size_t first; /* column */
    size_t end;
    uint32_t *lines; /* each row's number in the file */
    size_t rows;
    size_t room;
    size_t line;    /* where it starts in the file */
    bool of_errors; /* its title says that it holds uncertainties */
    bool across;    /* the file has rows for its columns, so `lines` are the file's columns */
} lab_block;

/* A title among the rows, which names those below it. */
typedef struct {
    size_t line;
    char title[40];
    bool is_repeat; /* as "Trial 2" is, and "Golf ball" is not */
} lab_section;

/* An answer to the sheet's question: one interpretation of its columns, for the user to choose. */
typedef struct {
    carom_lab_text label;
    text_buffer columns;
    bool directed; /* it says which way the speeds go */
    bool works;    /* it was tried, and gives e */
} lab_sheet_answer;

struct carom_lab_sheet {
    text_excerpt source;
    lab_column *columns; /* those of each block in turn */
    size_t column_count;
    lab_block *blocks;
    size_t block_count;
    size_t cell_count;
    lab_section *sections;
    size_t section_count;
    bool has_header;
    bool from_cameras;           /* a motion-capture file, with all zeros where a marker was lost */
    const unit_def *length_unit; /* that of the program which wrote it, or NULL */
    double rate;                 /* Hz, if the file states it */

    /* While it is being read. */
    text_buffer text;
    text_buffer transposed;    /* a table that runs across the page, with its rows and columns exchanged */
    struct lab_parser *parser; /* one allocation */

    bool assigned;           /* the user has said what the columns hold */
    bool directed;           /* and which way the speeds go: */
    unsigned minus;          /* a bit for each of u1, u2, v1 and v2 that lacks a minus sign */
    const char *why_unclear; /* why the headings and the numbers did not settle the roles, or NULL */
    const char *question;
    lab_sheet_answer answers[MOST_ANSWERS];
    size_t answer_count;

    carom_lab_need need;
    carom_lab_text notes[MOST_NOTES];
    size_t note_count;
    size_t layout_notes; /* the first notes, which hold whatever the roles are */
    size_t kept_notes;   /* those, and the notes on roles that the user has not changed */
};

/* The columns of one experiment, each in a role. They may be part of a block, or several blocks matched row
 * by row. It is a value: to try other roles, copy it and change the copy. */
typedef struct {
    const carom_lab_sheet *sheet;
    size_t first;
    size_t end;
    size_t rows;                          /* of its longest column */
    uint8_t roles[CAROM_LAB_MAX_COLUMNS]; /* a carom_lab_role for each, by its place in the sheet */
} lab_table;

/* ---- layout/read.c ---- */

/* Starts to read a table in UTF-8, and takes over the text. Go on with carom_lab_sheet_read_on. */
carom_lab_sheet *lab_sheet_begin(text_buffer text, const char *source, carom_error *error);

/* ---- sheet.c ---- */

void lab_note(carom_lab_sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds an empty block after the others. */
bool lab_add_block(carom_lab_sheet *sheet, carom_error *error);
/* Adds a column of gaps at the end of a block. NULL on failure. Other columns may move in memory. */
lab_column *lab_add_column(carom_lab_sheet *sheet, size_t block, carom_error *error);
/* Adds a row at the end of a block, for the caller to fill. */
bool lab_add_block_row(carom_lab_sheet *sheet, size_t block, size_t line, carom_error *error);

/* These columns, in the roles that the sheet has for them. */
lab_table lab_table_of(const carom_lab_sheet *sheet, size_t first, size_t end);
lab_table lab_table_of_block(const carom_lab_sheet *sheet, size_t block);
const lab_block *lab_block_of(const carom_lab_sheet *sheet, size_t column);
/* The first of these columns whose heading has the topic, or `end`. */
size_t lab_find_topic(const carom_lab_sheet *sheet, size_t first, size_t end, lab_topic topic);
size_t lab_count_topic(const lab_table *table, lab_topic topic);
/* Whether a heading is that of times or frames. */
bool lab_has_clock(const lab_table *table);
/* Whether it has numbers, or has words where its heading calls for numbers. */
bool lab_holds_numbers(const lab_column *column);
/* A column with neither a heading nor numbers, such as parts two tables. */
bool lab_column_is_blank(const lab_column *column);
/* The row's line in the file, or 0 past the column's end. */
size_t lab_line_of(const carom_lab_sheet *sheet, size_t column, size_t row);
/* Such as "line 4", for a line of the file or for a row of the column. */
text_excerpt lab_row_name(const carom_lab_sheet *sheet, size_t column, size_t row);
text_excerpt lab_line_name(const carom_lab_sheet *sheet, size_t column, size_t line);

/* ---- questions.c ---- */

/* Says why the table has no roles, and what to ask; either may be NULL. The first call stands. */
void lab_ask(carom_lab_sheet *sheet, const char *why_unclear, const char *question);
/* Before the sheet is added again. The directions depend on the roles and the masses, so their answers go. */
void lab_reset_answers(carom_lab_sheet *sheet);
/* Adds the table's roles as an answer. */
void lab_add_answer(carom_lab_sheet *sheet, const lab_table *table, const char *label);
/* The same with a bit for each of u1, u2, v1 and v2 that is negative; or -1, which says nothing of signs. */
void lab_add_signed_answer(carom_lab_sheet *sheet, const lab_table *table, int minus, const char *label);

/* ---- columns.c ---- */

static_assert(CAROM_LAB_ROLE_COUNT <= 64, "a set of roles is the bits of a uint64_t");
static_assert(CAROM_LAB_MAX_COLUMNS <= UINT16_MAX, "a lab_column_list holds uint16_t");

#define ROLE_BIT(role) (UINT64_C(1) << (role))
/* From one role to another, with both. */
#define ROLE_BITS(first, last) (2 * ROLE_BIT(last) - ROLE_BIT(first))

#define TRACK_ROLES ROLE_BITS(CAROM_LAB_X1, CAROM_LAB_VZ2)
#define BODY_2_ROLES (ROLE_BITS(CAROM_LAB_X2, CAROM_LAB_Z2) | ROLE_BITS(CAROM_LAB_VX2, CAROM_LAB_VZ2))
#define CLOCK_ROLES ROLE_BITS(CAROM_LAB_TIME, CAROM_LAB_FRAME)
#define MASS_ROLES ROLE_BITS(CAROM_LAB_M1, CAROM_LAB_M2)
#define TRIAL_ROLES ROLE_BITS(CAROM_LAB_U1, CAROM_LAB_V12Y)
#define HEIGHT_ROLES ROLE_BITS(CAROM_LAB_DROP, CAROM_LAB_PEAK)
#define FLIGHT_ROLES ROLE_BITS(CAROM_LAB_BOUNCE, CAROM_LAB_INTERVAL)

quantity lab_role_quantity(carom_lab_role role);
/* A bit for each role that these columns have. */
uint64_t lab_roles_in(const carom_lab_sheet *sheet, size_t first, size_t end);
uint64_t lab_roles_of(const lab_table *table);
bool lab_has_role(const lab_table *table, carom_lab_role role);
/* Whether columns in these roles are enough for e. */
bool lab_roles_suffice(uint64_t roles);
/* The `nth` column in this role, from 0, or NO_COLUMN. */
size_t lab_find_column(const lab_table *table, carom_lab_role role, size_t nth);

typedef struct {
    uint16_t items[CAROM_LAB_MAX_COLUMNS];
    size_t count;
} lab_column_list;

/* Every column in a role, in the order of the numbers in their headings unless those repeat. */
lab_column_list lab_columns_in_role(const lab_table *table, carom_lab_role role);
/* A copy in which the first of the list has the first role, and so on. */
lab_table lab_with_roles(const lab_table *table, const lab_column_list *list, const carom_lab_role *roles);

/* Its own, or else the one that is assumed. NULL for a count, and for a unit that is not known. */
const unit_def *lab_column_unit(const carom_lab_sheet *sheet, size_t column);
/* Whether its numbers are in pixels or in a unit that is not known, and so give e but no speeds. */
bool lab_lacks_scale(const carom_lab_sheet *sheet, size_t column);
/* Such as `column 2, "x"`. */
carom_lab_text lab_column_name(const carom_lab_sheet *sheet, size_t column);

/* A column's numbers in SI units. */
typedef struct {
    const double *values; /* NULL if there is no such column */
    size_t count;
    double scale;
    size_t column;
} lab_numbers;

/* Looks at a column, which may be NO_COLUMN, as if it held this quantity. */
lab_numbers lab_numbers_of(const carom_lab_sheet *sheet, size_t column, quantity kind);
/* The first column in this role, if there is one. */
lab_numbers lab_numbers_in_role(const lab_table *table, carom_lab_role role);
/* Fails if it has text among its numbers, or a unit that does not fit its role. */
bool lab_check_column(const carom_lab_sheet *sheet, size_t column, carom_error *error);
/* NaN in a gap, past the column's end, or if there is no such column. */
double lab_number_at(lab_numbers reader, size_t row);

#endif
