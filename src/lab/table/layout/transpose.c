/* Tables with the headings down the side, and the trials across the page. */
#include "layout.h"

#include <stdlib.h>
#include <string.h>

static void add_cell(text_buffer *turned, lab_span cell)
{
    for (size_t at = 0; at < cell.size; at++) {
        text_add_bytes(turned, strchr("\t\r\n\"", cell.start[at]) != NULL ? " " : cell.start + at, 1);
    }
}

/* Where spaces part the cells, all the words before the numbers are the first. */
static void copy_cells(lab_lookahead *ahead, size_t line, lab_span *cells, size_t width)
{
    const size_t joined = ahead->separator == ' ' ? ahead->lines[line].first_number - 1 : 0;
    const size_t count = lab_cells_of(ahead, line) - joined;
    memcpy(cells, ahead->cells + joined, (count < width ? count : width) * sizeof *cells);
    if (joined > 0) {
        cells[0] = lab_label_of(ahead, line);
    }
}

size_t lab_transpose(lab_lookahead *ahead, lab_head head, text_buffer *turned)
{
    const size_t first = head.header != NO_LINE ? head.header : head.data;
    size_t end = head.data;
    size_t width = 0;
    const bool drops = head.corner.size > 0;
    for (; end < ahead->count &&
           (drops ? end == first || ahead->lines[end].numbers > 0 : ahead->lines[end].labelled);
         end++) {
        width = ahead->lines[end].width > width ? ahead->lines[end].width : width;
    }
    lab_span *cells = calloc((end - first) * width + 1, sizeof *cells);
    turned->length = 0;
    turned->failed = cells == NULL;
    for (size_t line = first; line < end && cells != NULL; line++) {
        copy_cells(ahead, line, cells + (line - first) * width, width);
    }
    for (size_t cell = 0; cell < width && cells != NULL; cell++) {
        if (drops && (cell == 0 || lab_from_digit(cells[cell]).size > 0)) {
            cells[cell] = cell == 0 ? head.corner : lab_from_digit(cells[cell]);
        }
        for (size_t line = first; line < end; line++) {
            const lab_span own = cells[(line - first) * width + cell];
            /* Not translated: it is read again as a heading. */
            text_add(turned, drops && cell == 0 && lab_read_cell(own, 0).kind == CELL_NUMBER ? "Trial " : "");
            add_cell(turned, own);
            text_add(turned, line + 1 < end ? "\t" : "\n");
        }
    }
    free(cells);
    return end;
}
