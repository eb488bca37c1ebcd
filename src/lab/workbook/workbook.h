/* From a file's bytes to the text of its sheets. Each sheet becomes tab-separated text in which line N is row
 * N, so the reader of text files reads it too.
 *
 *   xlsx.c, ods.c and zipped_tables.c  each unpack one kind of file, a block at a time
 *   cell_text.c, number_format.c       write a cell's stored value as text
 *   workbook.c                         puts that in its place in the sheet, and fills merged cells
 *   table_text.c                       decodes a file that is text already */
#ifndef CAROM_WORKBOOK_H
#define CAROM_WORKBOOK_H

#include "fail.h"
#include "text.h"
#include "zip_reader.h"

#include <carom/lab_workbook.h>

/* ---- workbook.c ---- */

enum {
    WORKBOOK_MOST_COLUMNS = 16384, /* as in Excel and LibreOffice */
    WORKBOOK_LONGEST_CELL = 360    /* bytes; a longer text is cut */
};

typedef struct {
    text_excerpt name;
    bool hidden;
    text_buffer text;
} workbook_sheet;

/* Rows and columns count from 0, and the ends lie just outside. */
typedef struct {
    size_t top;
    size_t left;
    size_t row_end;
    size_t column_end;
} cell_range;

/* Start from {0}. After a failure the calls below do nothing, so a caller need only look at `failed` now and
 * then. */
typedef struct {
    workbook_sheet *sheets;
    size_t sheet_count;
    size_t kept_bytes; /* held to CAROM_LAB_MAX_BYTES */
    bool failed;
    carom_error error;

    /* The last sheet, while it is being written. */
    size_t row;
    size_t next_column; /* 0 until the row has a cell */
    size_t row_start;   /* in its text */
    bool column_has_cells[WORKBOOK_MOST_COLUMNS];
    text_buffer merges; /* of cell_range */
} workbook_contents;

void workbook_free(workbook_contents *workbook);
/* Keeps the first failure. */
void workbook_fail(workbook_contents *workbook, const char *format, ...) PRINTF_LIKE(2, 3);
/* text_add_bytes, for all that grows with the file. */
void workbook_keep(workbook_contents *workbook, text_buffer *buffer, const void *bytes, size_t size);

/* NULL on failure. */
workbook_sheet *workbook_begin_sheet(workbook_contents *workbook, const char *name, bool hidden);
/* Cells come in reading order. */
void workbook_put_cell(workbook_contents *workbook, size_t row, size_t column, const char *text);
/* Adds copies of a row, if it was the last to get a cell. */
void workbook_repeat_row(workbook_contents *workbook, size_t row, size_t copies);
void workbook_merge_cells(workbook_contents *workbook, cell_range range);
void workbook_end_sheet(workbook_contents *workbook);

/* How one kind of file is unpacked. */
typedef struct {
    size_t state_size; /* The state starts as zeros. */
    /* Unpacks about XML_BLOCK_BYTES, and says whether there is more. */
    bool (*read_block)(void *state, workbook_contents *workbook, zip_reader *zip);
    void (*free_state)(void *state);
} workbook_format;

extern const workbook_format XLSX_FORMAT;
extern const workbook_format ODS_FORMAT;
extern const workbook_format ZIPPED_TABLES_FORMAT;

/* ---- cell_text.c ---- */

/* Start from {0}. */
typedef struct {
    char text[WORKBOOK_LONGEST_CELL];
    size_t size;
} cell_text;

/* What does not fit becomes "...". */
void cell_add(cell_text *cell, const char *text, size_t size);
void cell_set(cell_text *cell, const char *text);

/* A number as XML has it, and the unit that its format shows after it, which is left off unless it is a known
 * one. */
void cell_set_number(cell_text *cell, const char *number, const char *unit);
/* As 0:01:02.5. */
void cell_set_duration(cell_text *cell, double seconds);
/* From days since the end of 29 December 1899, as 2024-03-01 or 2024-03-01 10:15:30.125. */
void cell_set_date(cell_text *cell, double days, bool with_time);
/* The same from 2024-03-01T10:15:30.125. */
void cell_set_iso_date(cell_text *cell, const char *date);

/* Whether it is a number, bare or with a unit of length, mass, time or speed. */
bool cell_is_measurement(const char *text);

/* ---- number_format.c ---- */

typedef struct {
    size_t id;
    bool has_date;
    bool has_time;
    char unit[14]; /* the text that follows the digits */
} number_format;

number_format number_format_built_in(size_t id);
/* From a code such as `mm:ss.00` or `0.0 "cm"`. */
number_format number_format_read(size_t id, const char *code);

/* ---- table_text.c ---- */

/* Decodes it as UTF-8, or says what else the file is. The caller frees the text, even on failure. */
bool table_text_read(const void *bytes, size_t size, const char *name, text_buffer *text, carom_error *error);

#endif
