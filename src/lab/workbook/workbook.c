/* The sheets of a workbook as they are unpacked. Each becomes tab-separated text in which line N is row N, so
 * the reader of text files reads it too. xlsx.c, ods.c and zipped_tables.c fill it in. */
#include "workbook.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void workbook_free(workbook *book)
{
    for (size_t i = 0; i < book->sheet_count; i++) {
        free(book->sheets[i].text.text);
    }
    free(book->sheets);
    free(book->merges.text);
}

void workbook_fail(workbook *book, const char *format, ...)
{
    if (!book->failed) {
        va_list values;
        va_start(values, format);
        vsnprintf(book->error.message, sizeof book->error.message, format, values);
        va_end(values);
    }
    book->failed = true;
}

static bool has_room(workbook *book, uint64_t size)
{
    if (size > CAROM_LAB_MAX_BYTES - book->kept_bytes) {
        workbook_fail(book, _("its cells hold more than the %d MB that can be read"),
                      CAROM_LAB_MAX_BYTES / 1000000);
    }
    return !book->failed;
}

void workbook_keep(workbook *book, text_buffer *buffer, const void *bytes, size_t size)
{
    if (has_room(book, size)) {
        book->kept_bytes += size;
        text_add_bytes(buffer, bytes, size);
    }
    if (buffer->failed) {
        workbook_fail(book, _("there is not enough memory to read it"));
    }
}

static void keep_repeated(workbook *book, text_buffer *buffer, char letter, size_t count)
{
    char block[64];
    memset(block, letter, sizeof block);
    for (size_t size = 0; count > 0 && !book->failed; count -= size) {
        size = count < sizeof block ? count : sizeof block;
        workbook_keep(book, buffer, block, size);
    }
}

/* ---- Cells ---- */

workbook_sheet *workbook_begin_sheet(workbook *book, const char *name, bool hidden)
{
    if (book->sheet_count == CAROM_LAB_MAX_SHEETS) {
        workbook_fail(book, _("it has more than the %d sheets that can be read"), CAROM_LAB_MAX_SHEETS);
    }
    workbook_sheet *sheets =
        book->failed ? NULL : realloc(book->sheets, (book->sheet_count + 1) * sizeof *sheets);
    if (sheets == NULL) {
        workbook_fail(book, _("there is not enough memory to read it"));
        return NULL;
    }
    book->sheets = sheets;
    book->row = book->next_column = book->row_start = book->merges.length = 0;
    memset(book->column_has_cells, 0, sizeof book->column_has_cells);
    workbook_sheet *sheet = &sheets[book->sheet_count++];
    *sheet = (workbook_sheet){.name = text_shown(name), .hidden = hidden};
    workbook_keep(book, &sheet->text, "", 0);
    return book->failed ? NULL : sheet;
}

static text_buffer *last_text(workbook *book)
{
    return &book->sheets[book->sheet_count - 1].text;
}

static bool check_place(workbook *book, uint64_t row, size_t column)
{
    if (row >= CAROM_LAB_MAX_ROWS || column >= WORKBOOK_MOST_COLUMNS) {
        workbook_fail(book, _("it has a cell beyond the %d rows or %d columns that can be read"),
                      CAROM_LAB_MAX_ROWS, CAROM_LAB_MAX_COLUMNS);
    }
    return !book->failed;
}

/* On one line, and in quotes if it has any of its own. */
static void keep_cell(workbook *book, text_buffer *buffer, const char *text)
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
    workbook_keep(book, buffer, written, size + quoted);
}

void workbook_put_cell(workbook *book, size_t row, size_t column, const char *text)
{
    if (text[strspn(text, " \t\r\n")] == '\0' || !check_place(book, row, column)) {
        return;
    }
    if (row < book->row || (row == book->row && column < book->next_column)) {
        workbook_fail(book, _("its cells are out of order; open it in a spreadsheet and save it again"));
        return;
    }
    text_buffer *buffer = last_text(book);
    if (row > book->row) {
        keep_repeated(book, buffer, '\n', row - book->row);
        book->row = row;
        book->next_column = 0;
        book->row_start = buffer->length;
    }
    keep_repeated(book, buffer, '\t', column - book->next_column + (book->next_column > 0));
    keep_cell(book, buffer, text);
    book->next_column = column + 1;
    book->column_has_cells[column] = true;
}

void workbook_repeat_row(workbook *book, size_t row, size_t copies)
{
    if (copies == 0 || row != book->row || book->next_column == 0 ||
        !check_place(book, (uint64_t)row + copies, 0)) {
        return;
    }
    text_buffer *buffer = last_text(book);
    text_buffer line = {0};
    workbook_keep(book, &line, "\n", 1);
    workbook_keep(book, &line, buffer->text + book->row_start, buffer->length - book->row_start);
    for (; copies > 0 && has_room(book, (uint64_t)copies * line.length); copies--) {
        book->row++;
        book->row_start = buffer->length + 1;
        workbook_keep(book, buffer, line.text, line.length);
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

void workbook_merge_cells(workbook *book, cell_range range)
{
    range.column_end = range.column_end < CAROM_LAB_MAX_COLUMNS ? range.column_end : CAROM_LAB_MAX_COLUMNS;
    if (range.left < range.column_end && range.top < range.row_end) {
        workbook_keep(book, &book->merges, &range, sizeof range);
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
static const char *merge_line(workbook *book, merge_pass *pass, size_t row, const char *at)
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
        if (cell.size > 0 && book->column_has_cells[column]) {
            keep_repeated(book, &pass->text, '\t', column - written_column);
            workbook_keep(book, &pass->text, cell.text, cell.size);
            written_column = column;
        }
    }
    return at;
}

void workbook_end_sheet(workbook *book)
{
    if (book->failed || book->merges.length == 0) {
        return;
    }
    merge_pass *pass = calloc(1, sizeof *pass);
    if (pass == NULL) {
        workbook_fail(book, _("there is not enough memory to read it"));
        return;
    }
    const size_t count = book->merges.length / sizeof(cell_range);
    qsort(book->merges.text, count, sizeof(cell_range), in_reading_order);
    pass->next = (const void *)book->merges.text;
    pass->end = pass->next + count;
    text_buffer *old = last_text(book);
    book->kept_bytes -= old->length;
    const char *at = old->text;
    for (size_t row = 0; *at != '\0' && !book->failed && (row <= pass->end[-1].top || row < pass->row_end);
         row++) {
        at = *at != '\n' ? merge_line(book, pass, row, at) : at;
        workbook_keep(book, &pass->text, "\n", 1);
        at += *at == '\n';
    }
    workbook_keep(book, &pass->text, at, old->length - (size_t)(at - old->text));
    free(old->text);
    *old = pass->text;
    free(pass);
}
