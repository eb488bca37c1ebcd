/* Keeping a sheet's blocks, columns and notes. */
#include "sheet.h"

#include "formatted.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void lab_note(carom_lab_sheet *sheet, const char *format, ...)
{
    carom_lab_text note;
    va_list values;
    va_start(values, format);
    text_vformat(note.text, sizeof note.text, format, values);
    va_end(values);
    for (size_t i = 0; i < sheet->note_count; i++) {
        if (strcmp(sheet->notes[i].text, note.text) == 0) {
            return;
        }
    }
    text_mend(note.text);
    if (sheet->note_count < MOST_NOTES) {
        sheet->notes[sheet->note_count++] = note;
    } else {
        text_copy(sheet->notes[MOST_NOTES - 1].text, sizeof note.text,
                  _("There are more notes than can be listed."));
    }
}

const char *carom_lab_sheet_note(const carom_lab_sheet *sheet, size_t index)
{
    return index < sheet->note_count ? sheet->notes[index].text : NULL;
}

carom_lab_need carom_lab_sheet_need(const carom_lab_sheet *sheet)
{
    return sheet->need;
}

/* ---- Growing ---- */

static bool count_cells(carom_lab_sheet *sheet, size_t rows, size_t more, carom_error *error)
{
    sheet->cell_count += more;
    return (rows <= CAROM_LAB_MAX_ROWS && sheet->cell_count <= CAROM_LAB_MAX_CELLS) ||
           fail(error,
                _("it has more than the %d rows or %d cells that can be read; export a shorter stretch"),
                CAROM_LAB_MAX_ROWS, CAROM_LAB_MAX_CELLS);
}

bool lab_add_block(carom_lab_sheet *sheet, carom_error *error)
{
    lab_block *blocks = realloc(sheet->blocks, (sheet->block_count + 1) * sizeof *blocks);
    if (blocks == NULL) {
        return fail(error, NO_MEMORY);
    }
    sheet->blocks = blocks;
    blocks[sheet->block_count++] = (lab_block){.first = sheet->column_count, .end = sheet->column_count};
    return true;
}

lab_column *lab_add_column(carom_lab_sheet *sheet, size_t block, carom_error *error)
{
    lab_block *own = &sheet->blocks[block];
    if (sheet->column_count == CAROM_LAB_MAX_COLUMNS) {
        fail_write(error, _("it has more than the %d columns that can be read"), CAROM_LAB_MAX_COLUMNS);
        return NULL;
    }
    if (!count_cells(sheet, own->rows, own->rows, error)) {
        return NULL;
    }
    lab_column *columns = realloc(sheet->columns, (sheet->column_count + 1) * sizeof *columns);
    double *values = malloc((own->room + 1) * sizeof *values);
    sheet->columns = columns != NULL ? columns : sheet->columns;
    if (columns == NULL || values == NULL) {
        free(values);
        fail_write(error, NO_MEMORY);
        return NULL;
    }
    for (size_t row = 0; row < own->rows; row++) {
        values[row] = NAN;
    }
    lab_column *column = &columns[own->end];
    memmove(column + 1, column, (sheet->column_count++ - own->end++) * sizeof *column);
    *column = (lab_column){.heading.axis = -1, .block = block, .values = values, .first = NAN, .clock = NAN};
    for (size_t later = block + 1; later < sheet->block_count; later++) {
        sheet->blocks[later].first++;
        sheet->blocks[later].end++;
    }
    return column;
}

static bool make_room(carom_lab_sheet *sheet, lab_block *block)
{
    const size_t room = block->room + block->room / 2 + 16;
    uint32_t *lines = realloc(block->lines, room * sizeof *lines);
    if (lines == NULL) {
        return false;
    }
    block->lines = lines;
    for (size_t c = block->first; c < block->end; c++) {
        double *values = realloc(sheet->columns[c].values, room * sizeof *values);
        if (values == NULL) {
            return false;
        }
        sheet->columns[c].values = values;
    }
    block->room = room;
    return true;
}

bool lab_add_block_row(carom_lab_sheet *sheet, size_t block, size_t line, carom_error *error)
{
    lab_block *own = &sheet->blocks[block];
    if (!count_cells(sheet, own->rows + 1, own->end - own->first, error)) {
        return false;
    }
    if (own->rows == own->room && !make_room(sheet, own)) {
        return fail(error, NO_MEMORY);
    }
    own->lines[own->rows++] = (uint32_t)line;
    return true;
}

void carom_lab_sheet_destroy(carom_lab_sheet *sheet)
{
    if (sheet == NULL) {
        return;
    }
    for (size_t c = 0; c < sheet->column_count; c++) {
        free(sheet->columns[c].values);
        free(sheet->columns[c].labels);
    }
    for (size_t b = 0; b < sheet->block_count; b++) {
        free(sheet->blocks[b].lines);
    }
    for (size_t i = 0; i < sheet->answer_count; i++) {
        free(sheet->answers[i].columns.text);
    }
    free(sheet->columns);
    free(sheet->blocks);
    free(sheet->sections);
    free(sheet->text.text);
    free(sheet->transposed.text);
    free(sheet->parser);
    free(sheet);
}

/* ---- Looking ---- */

const lab_block *lab_block_of(const carom_lab_sheet *sheet, size_t column)
{
    assert(column < sheet->column_count);
    return &sheet->blocks[sheet->columns[column].block];
}

lab_table lab_table_of(const carom_lab_sheet *sheet, size_t first, size_t end)
{
    assert(first <= end && end <= sheet->column_count);
    lab_table table = {sheet, first, end, 0};
    for (size_t c = first; c < end; c++) {
        const size_t rows = lab_block_of(sheet, c)->rows;
        table.rows = rows > table.rows ? rows : table.rows;
        table.roles[c] = (uint8_t)sheet->columns[c].role;
    }
    return table;
}

lab_table lab_table_of_block(const carom_lab_sheet *sheet, size_t block)
{
    return lab_table_of(sheet, sheet->blocks[block].first, sheet->blocks[block].end);
}

size_t lab_find_topic(const carom_lab_sheet *sheet, size_t first, size_t end, lab_topic topic)
{
    while (first < end && sheet->columns[first].heading.topic != topic) {
        first++;
    }
    return first;
}

size_t lab_count_topic(const lab_table *table, lab_topic topic)
{
    size_t count = 0;
    for (size_t c = table->first; c < table->end; c++) {
        count += table->sheet->columns[c].heading.topic == topic;
    }
    return count;
}

bool lab_has_clock(const lab_table *table)
{
    return lab_count_topic(table, TOPIC_TIME) + lab_count_topic(table, TOPIC_FRAME) > 0;
}

size_t carom_lab_sheet_row_count(const carom_lab_sheet *sheet)
{
    size_t rows = 0;
    for (size_t b = 0; b < sheet->block_count; b++) {
        rows = sheet->blocks[b].rows > rows ? sheet->blocks[b].rows : rows;
    }
    return rows;
}

bool lab_holds_numbers(const lab_column *column)
{
    return column->numbers > 0 || (column->bad_line != 0 && *column->heading.body == '\0');
}

bool lab_column_is_blank(const lab_column *column)
{
    return column->numbers == 0 && *column->title.text == '\0';
}

size_t lab_line_of(const carom_lab_sheet *sheet, size_t column, size_t row)
{
    const lab_block *block = lab_block_of(sheet, column);
    return row < block->rows ? block->lines[row] : 0;
}

text_excerpt lab_line_name(const carom_lab_sheet *sheet, size_t column, size_t line)
{
    text_excerpt name;
    text_format(name.text, sizeof name.text,
                lab_block_of(sheet, column)->across ? _("cell %zu across") : _("line %zu"), line);
    return name;
}

text_excerpt lab_row_name(const carom_lab_sheet *sheet, size_t column, size_t row)
{
    return lab_line_name(sheet, column, lab_line_of(sheet, column, row));
}
