/* Starting a table: the lines above it, its header and its columns. */
#include "layout.h"

#include <string.h>

void lab_keep_title(lab_parser *self, lab_span text)
{
    self->title = lab_shown(text);
    self->title_of_errors = text.size > 0 && lab_heading_read(self->title.text).of_errors;
}

static void go_to(lab_parser *self, size_t index)
{
    const lab_line *line = &self->ahead.lines[index];
    self->at.rest.size -= (size_t)(line->text.start - self->at.rest.start);
    self->at.rest.start = line->text.start;
    self->at.line = line->number - 1;
}

static lab_span first_cell(lab_lookahead *ahead, size_t line)
{
    const lab_span *cell = ahead->cells;
    for (size_t left = lab_cells_of(ahead, line); left > 1 && cell->size == 0; left--) {
        cell++;
    }
    return ahead->separator == ' ' ? ahead->lines[line].text : *cell;
}

/* Goes through the lines before `end` that are not the header. Those above `first_line` are listed only if
 * they have numbers. */
static void read_preamble(lab_parser *self, size_t first_line, size_t end)
{
    lab_lookahead *ahead = &self->ahead;
    for (size_t i = 0; i < end; i++) {
        const lab_line *line = &ahead->lines[i];
        const lab_span text = first_cell(ahead, i);
        const bool constant = !line->is_header && lab_keep_constants(self, line->text, line->number);
        const bool lone = line->numbers == 0 && (line->words == 1 || ahead->separator == ' ');
        if (lone && !line->is_header && *text.start != '#') {
            lab_keep_title(self, text);
        }
        const bool remark = i > first_line && !lab_topic_is_measured(lab_heading_in(text).topic);
        if (!line->is_header && !constant && (line->numbers > 0 || remark)) {
            lab_skip_line(self, SKIP_REMARK, line->number, text);
        }
    }
}

static bool check_head(lab_parser *self, lab_head head, carom_error *error)
{
    const lab_lookahead *ahead = &self->ahead;
    if (head.data == NO_LINE && ahead->count == MOST_LINES) {
        return fail(error,
                    _("it has no rows of numbers within the first %d lines, where the data must start"),
                    MOST_LINES);
    }
    if (head.data == NO_LINE) {
        return fail(error, ahead->count == 0 ? _("it is empty") : _("it has no rows of numbers"));
    }
    for (size_t i = head.data;
         i == head.data || (head.across && i < ahead->count && ahead->lines[i].labelled); i++) {
        if (lab_split(ahead->lines[i].text, ahead->separator, NULL, 0) > CAROM_LAB_MAX_COLUMNS) {
            return fail(error, _("it has more than the %d columns that can be read"), CAROM_LAB_MAX_COLUMNS);
        }
    }
    return true;
}

static bool find_head(lab_parser *self, lab_head *head, carom_error *error)
{
    lab_look_ahead(&self->ahead, self->at.rest, self->at.line, MOST_LINES, self->at.separator);
    self->at.separator = self->ahead.separator;
    *head = lab_find_head(&self->ahead);
    return check_head(self, *head, error);
}

/* Reading goes on in a turned copy of the table, and comes back to the file at its end. */
static bool transpose(lab_parser *self, lab_head head, carom_error *error)
{
    carom_lab_sheet *sheet = self->sheet;
    read_preamble(self, head.data, head.header != NO_LINE ? head.header : head.data);
    go_to(self, lab_transpose(&self->ahead, head, &sheet->transposed) - 1);
    lab_take_line(&self->at.rest, &self->at.line);
    self->outer = self->at;
    self->at = (cursor){{sheet->transposed.text, sheet->transposed.length}, 0, '\t'};
    self->ahead.transposed = true;
    lab_note(sheet, _("The trials run across the page, so each row of the table is counted as a column."));
    return !sheet->transposed.failed || fail(error, NO_MEMORY);
}

bool lab_close_table(lab_parser *self, carom_error *error)
{
    open_table *table = &self->table;
    const bool done = lab_close_keys(&table->keys, self->sheet, error);
    memset(table, 0, sizeof *table);
    return done;
}

bool lab_open_table(lab_parser *self, carom_error *error)
{
    carom_lab_sheet *sheet = self->sheet;
    lab_lookahead *ahead = &self->ahead;
    open_table *table = &self->table;
    lab_head head;
    if (!lab_close_table(self, error) || !find_head(self, &head, error)) {
        return false;
    }
    if (sheet->block_count == 0) {
        self->decimal = lab_choose_decimal_mark(ahead, head.data, sheet);
    }
    size_t first_line = 0;
    if ((head.across && !(transpose(self, head, error) && find_head(self, &head, error))) ||
        !lab_add_titled_block(ahead, head, sheet, &first_line, error)) {
        return false;
    }
    lab_block *block = &sheet->blocks[sheet->block_count - 1];
    block->across = ahead->transposed;
    block->line = ahead->transposed ? self->outer.line : ahead->lines[head.data].number;
    sheet->has_header = sheet->has_header || head.header != NO_LINE;
    if (sheet->block_count == 1) {
        lab_read_program_lines(ahead, head, self->decimal, sheet);
    }
    read_preamble(self, first_line, head.data);
    for (size_t i = first_line; i < head.data; i++) {
        table->header[table->header_count] = ahead->lines[i].text;
        table->header_count += ahead->lines[i].is_header;
    }
    for (size_t c = block->first; c < block->end; c++) {
        sheet->columns[c].unit = sheet->columns[c].heading.unit;
    }
    const lab_table columns = lab_table_of_block(sheet, sheet->block_count - 1);
    table->width = columns.end - columns.first;
    table->has_clock = lab_has_clock(&columns);
    table->usual_numbers = ahead->lines[head.data].numbers;
    table->title = self->title;
    block->of_errors = table->of_errors = self->title_of_errors;
    lab_find_keys(ahead, head.data, sheet, &table->keys);
    table->title_matters = !(table->keys.of_tracks && lab_has_keys(&table->keys)) &&
                           lab_apply_caption(&columns, table->title.text);

    self->at_first_row = true;
    go_to(self, head.data);
    return true;
}
