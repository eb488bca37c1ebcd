/* Tables as CSV that spreadsheets open: UTF-8, with quotes where needed, and text that never runs as a
 * formula. */
#ifndef CAROM_CSV_H
#define CAROM_CSV_H

#include "text.h"

#include <stdio.h>

typedef enum {
    CSV_COMMAS,    /* 1.5,2.5 */
    CSV_SEMICOLONS /* 1,5;2,5 */
} csv_dialect;

/* Start from {.dialect = ...}, and free out.text at the end. out.failed says that memory ran out. */
typedef struct {
    csv_dialect dialect;
    text_buffer out;
    bool tabs; /* part the cells, with no byte-order mark, as a spreadsheet takes them from the clipboard */
    bool in_row;
    bool marked; /* it is too late for a byte-order mark, or there is one already */
} csv_writer;

void csv_text(csv_writer *csv, const char *text);
/* With every digit. A value that is not finite leaves the cell empty. */
void csv_number(csv_writer *csv, double value);
void csv_end_row(csv_writer *csv);

/* Excel reads a file as UTF-8 only if it starts with a byte-order mark, which other readers trip over. So a
 * table gets one at its first cell that is not ASCII. If that may come after a flush, call this before. */
void csv_expect(csv_writer *csv, const char *text);
/* Moves what there is so far to a stream. False if memory had run out. */
bool csv_flush(csv_writer *csv, FILE *stream);

#endif
