/* The sheets of a workbook as they are unpacked. Each becomes tab-separated text in which line N is row N, so
 * the reader of text files reads it too. xlsx.c, ods.c and zipped_tables.c fill it in. */
#include "workbook.h"

#include "formatted.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void workbook_free(workbook_contents *workbook)
{
    for (size_t i = 0; i < workbook->sheet_count; i++) {
        free(workbook->sheets[i].text.text);
    }
    free(workbook->sheets);
    free(workbook->merges.text);
}

void workbook_fail(workbook_contents *workbook, const char *format, ...)
{
    if (!workbook->failed) {
        va_list values;
        va_start(values, format);
        text_vformat(workbook->error.message, sizeof workbook->error.message, format, values);
        va_end(values);
    }
    workbook->failed = true;
}

static bool has_room(workbook_contents *workbook, uint64_t size)
{
    if (size > CAROM_LAB_MAX_BYTES - workbook->kept_bytes) {
        workbook_fail(workbook, _("its cells hold more than the %d MB that can be read"),
                      CAROM_LAB_MAX_BYTES / 1000000);
    }
    return !workbook->failed;
}

void workbook_keep(workbook_contents *workbook, text_buffer *buffer, const void *bytes, size_t size)
{
    if (has_room(workbook, size)) {
        workbook->kept_bytes += size;
        text_add_bytes(buffer, bytes, size);
    }
    if (buffer->failed) {
        workbook_fail(workbook, _("there is not enough memory to read it"));
    }
}

static void keep_repeated(workbook_contents *workbook, text_buffer *buffer, char letter, size_t count)
{
    char block[64];
    memset(block, letter, sizeof block);
    for (size_t size = 0; count > 0 && !workbook->failed; count -= size) {
        size = count < sizeof block ? count : sizeof block;
        workbook_keep(workbook, buffer, block, size);
    }
}

/* ---- Cells ---- */

workbook_sheet *workbook_begin_sheet(workbook_contents *workbook, const char *name, bool hidden)
{
    if (workbook->sheet_count == CAROM_LAB_MAX_SHEETS) {
        workbook_fail(workbook, _("it has more than the %d sheets that can be read"), CAROM_LAB_MAX_SHEETS);
    }
    workbook_sheet *sheets =
        workbook->failed ? NULL : realloc(workbook->sheets, (workbook->sheet_count + 1) * sizeof *sheets);
    if (sheets == NULL) {
        workbook_fail(workbook, _("there is not enough memory to read it"));
        return NULL;
    }
    workbook->sheets = sheets;
    workbook->row = workbook->next_column = workbook->row_start = workbook->merges.length = 0;
    memset(workbook->column_has_cells, 0, sizeof workbook->column_has_cells);
    workbook_sheet *sheet = &sheets[workbook->sheet_count++];
    *sheet = (workbook_sheet){.name = text_shown(name), .hidden = hidden};
    workbook_keep(workbook, &sheet->text, "", 0);
    return workbook->failed ? NULL : sheet;
}

static text_buffer *last_text(workbook_contents *workbook)
{
    return &workbook->sheets[workbook->sheet_count - 1].text;
}

static bool check_place(workbook_contents *workbook, uint64_t row, size_t column)
{
    if (row >= CAROM_LAB_MAX_ROWS || column >= WORKBOOK_MOST_COLUMNS) {
        workbook_fail(workbook, _("it has a cell beyond the %d rows or %d columns that can be read"),
                      CAROM_LAB_MAX_ROWS, CAROM_LAB_MAX_COLUMNS);
    }
    return !workbook->failed;
}

/* On one line, and in quotes if it has any of its own. */
static void keep_cell(workbook_contents *workbook, text_buffer *buffer, const char *text)
{
    char written[2 * WORKBOOK_LONGEST_CELL + 2] = {0};
    const bool quoted = strchr(text, '"') != NULL;
    size_t size = quoted;
    written[0] = '"';
    for (; *text != '\0' && size + 3 <= sizeof written; text++) {
        written[size++] = (char)((unsigned char)*text < ' ' ? ' ' : *text);
        if (*text == '"') {
            written[size++] = '"';
        }
    }
    written[size] = '"';
    workbook_keep(workbook, buffer, written, size + quoted);
}

void workbook_put_cell(workbook_contents *workbook, size_t row, size_t column, const char *text)
{
    if (text[strspn(text, " \t\r\n")] == '\0' || !check_place(workbook, row, column)) {
        return;
    }
    if (row < workbook->row || (row == workbook->row && column < workbook->next_column)) {
        workbook_fail(workbook, _("its cells are out of order; open it in a spreadsheet and save it again"));
        return;
    }
    text_buffer *buffer = last_text(workbook);
    if (row > workbook->row) {
        keep_repeated(workbook, buffer, '\n', row - workbook->row);
        workbook->row = row;
        workbook->next_column = 0;
        workbook->row_start = buffer->length;
    }
    keep_repeated(workbook, buffer, '\t', column - workbook->next_column + (workbook->next_column > 0));
    keep_cell(workbook, buffer, text);
    workbook->next_column = column + 1;
    workbook->column_has_cells[column] = true;
}

void workbook_repeat_row(workbook_contents *workbook, size_t row, size_t copies)
{
    if (copies == 0 || row != workbook->row || workbook->next_column == 0 ||
        !check_place(workbook, (uint64_t)row + copies, 0)) {
        return;
    }
    text_buffer *buffer = last_text(workbook);
    text_buffer line = {0};
    workbook_keep(workbook, &line, "\n", 1);
    workbook_keep(workbook, &line, buffer->text + workbook->row_start, buffer->length - workbook->row_start);
    for (; copies > 0 && has_room(workbook, (uint64_t)copies * line.length); copies--) {
        workbook->row++;
        workbook->row_start = buffer->length + 1;
        workbook_keep(workbook, buffer, line.text, line.length);
    }
    free(line.text);
}

/* ---- Merged cells ----
 *
 * A merged number, such as one drop height beside three tries, holds for every cell that it covers. Rows and
 * columns with no cell of their own stay empty, since there the merge only makes room. A merged heading stays
 * in its first cell, as it would in an exported file. */

typedef struct {
    size_t row_end;
    const char *text;
    size_t size;
} merge_cover;

typedef struct {
    const cell_range *next;
    const cell_range *end;
    size_t row_end;        /* of all that have begun */
    size_t number_row_end; /* of those that hold a number */
    size_t number_column_end;
    merge_cover covers[CAROM_LAB_MAX_COLUMNS];
    text_buffer text;
} merge_pass;

void workbook_merge_cells(workbook_contents *workbook, cell_range range)
{
    range.column_end = range.column_end < CAROM_LAB_MAX_COLUMNS ? range.column_end : CAROM_LAB_MAX_COLUMNS;
    if (range.left < range.column_end && range.top < range.row_end) {
        workbook_keep(workbook, &workbook->merges, &range, sizeof range);
    }
}

static int in_reading_order(const void *one, const void *other)
{
    const cell_range *a = one;
    const cell_range *b = other;
    return a->top != b->top ? (a->top > b->top) - (a->top < b->top)
                            : (a->left > b->left) - (a->left < b->left);
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static void begin_merge(merge_pass *pass, size_t row, size_t column, merge_cover cell)
{
    const cell_range here = {.top = row, .left = column};
    while (pass->next < pass->end && in_reading_order(pass->next, &here) < 0) {
        pass->next++;
    }
    if (pass->next == pass->end || in_reading_order(pass->next, &here) != 0) {
        return;
    }
    const cell_range range = *pass->next++;
    const bool number = cell_is_measurement(text_excerpt_of(cell.text, cell.size).text);
    for (size_t c = range.left; c < range.column_end; c++) {
        pass->covers[c] = (merge_cover){range.row_end, cell.text, number ? cell.size : 0};
    }
    pass->row_end = larger(pass->row_end, range.row_end);
    if (number) {
        pass->number_row_end = larger(pass->number_row_end, range.row_end);
        pass->number_column_end = larger(pass->number_column_end, range.column_end);
    }
}

/* Returns the end of the line. */
static const char *merge_line(workbook_contents *workbook, merge_pass *pass, size_t row, const char *at)
{
    size_t written_column = 0;
    for (size_t column = 0;
         (*at != '\n' && *at != '\0') || (row < pass->number_row_end && column < pass->number_column_end);
         column++) {
        merge_cover cell = {.text = at, .size = strcspn(at, "\t\n")};
        at += cell.size + (at[cell.size] == '\t');
        if (column < CAROM_LAB_MAX_COLUMNS && row < pass->covers[column].row_end) {
            cell = pass->covers[column];
        } else {
            begin_merge(pass, row, column, cell);
        }
        if (cell.size > 0 && workbook->column_has_cells[column]) {
            keep_repeated(workbook, &pass->text, '\t', column - written_column);
            workbook_keep(workbook, &pass->text, cell.text, cell.size);
            written_column = column;
        }
    }
    return at;
}

void workbook_end_sheet(workbook_contents *workbook)
{
    if (workbook->failed || workbook->merges.length == 0) {
        return;
    }
    merge_pass *pass = calloc(1, sizeof *pass);
    if (pass == NULL) {
        workbook_fail(workbook, _("there is not enough memory to read it"));
        return;
    }
    const size_t count = workbook->merges.length / sizeof(cell_range);
    qsort(workbook->merges.text, count, sizeof(cell_range), in_reading_order);
    pass->next = (const void *)workbook->merges.text;
    pass->end = pass->next + count;
    text_buffer *old = last_text(workbook);
    workbook->kept_bytes -= old->length;
    const char *at = old->text;
    for (size_t row = 0;
         *at != '\0' && !workbook->failed && (row <= pass->end[-1].top || row < pass->row_end); row++) {
        at = *at != '\n' ? merge_line(workbook, pass, row, at) : at;
        workbook_keep(workbook, &pass->text, "\n", 1);
        at += *at == '\n';
    }
    workbook_keep(workbook, &pass->text, at, old->length - (size_t)(at - old->text));
    free(old->text);
    *old = pass->text;
    free(pass);
}
