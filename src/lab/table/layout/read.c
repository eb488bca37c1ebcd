/* Going down a file line by line: each is a row of the table above it, the start of another, or left out. */
#include "../roles/roles.h"
#include "layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PROBED_LINES = 8, /* enough to see whether a table starts */
    MOST_SECTIONS = 1000
};

/* ---- Rows of numbers ---- */

/* Numbers past the table's last column are a slip, unless an empty cell parts them from it. */
static bool check_width(lab_parser *self, carom_error *error)
{
    const lab_text_row *row = &self->row;
    open_table *table = &self->table;
    for (size_t c = table->width; c < row->count; c++) {
        const bool apart = row->cells[c].kind == CELL_NUMBER && !lab_has_keys(&table->keys) &&
                           row->cells[table->width].kind == CELL_EMPTY;
        for (; apart && table->width <= c; table->width++) {
            if (lab_add_column(self->sheet, table->keys.first_block, error) == NULL) {
                return false;
            }
        }
        if (row->cells[c].kind == CELL_NUMBER && !apart) {
            return fail(error,
                        self->at.separator == ','
                            ? _("line %zu has more cells than the table's %zu columns; if its numbers have "
                                "decimal commas, export it with semicolons or tabs")
                            : _("line %zu has more cells than the table's %zu columns"),
                        row->number, table->width);
        }
    }
    return self->at.separator != ' ' || row->count >= table->width || self->at.rest.size == 0 ||
           fail(error,
                _("line %zu has %zu cells for %zu columns, and spaces do not show which is missing; write "
                  "NaN in a gap, or export it with commas or tabs"),
                row->number, row->count, table->width);
}

static bool start_section(lab_parser *self, carom_error *error)
{
    carom_lab_sheet *sheet = self->sheet;
    if (*self->title.text != '\0' && sheet->section_count < MOST_SECTIONS) {
        lab_section *sections = realloc(sheet->sections, (sheet->section_count + 1) * sizeof *sections);
        if (sections == NULL) {
            return fail(error, NO_MEMORY);
        }
        sheet->sections = sections;
        lab_section *section = &sections[sheet->section_count++];
        section->line = self->ahead.transposed ? self->outer.line : self->row.number;
        const lab_heading heading = lab_heading_read(self->title.text);
        section->is_repeat = *heading.run != '\0' && *heading.body == '\0';
        text_copy(section->title, sizeof section->title, self->title.text);
    }
    *self->title.text = '\0';
    self->title_of_errors = false;
    return true;
}

static bool add_row(lab_parser *self, carom_error *error)
{
    carom_lab_sheet *sheet = self->sheet;
    lab_text_row *row = &self->row;
    if (!check_width(self, error)) {
        /* A footer of figures must not spoil the table above it. */
        lab_skip_line(self, SKIP_REMARK, row->number, row->line);
        return self->table.keys.first_block > 0;
    }
    size_t index = 0;
    lab_remember_row(&self->table.stats, row);
    if (!start_section(self, error) || !lab_block_for(&self->table.keys, row, sheet, &index, error) ||
        !lab_add_block_row(sheet, index, row->number, error)) {
        return false;
    }
    const lab_block *block = &sheet->blocks[index];
    for (size_t c = 0; c < self->table.width; c++) {
        lab_column *column = &sheet->columns[block->first + c];
        if (c < row->count) {
            lab_store(column, block->rows - 1, row->cells[c], row->texts[c], row->number);
        } else {
            column->values[block->rows - 1] = NAN;
        }
    }
    return true;
}

/* ---- What a line is ---- */

static void take_row(lab_parser *self)
{
    lab_text_row *row = &self->row;
    row->line = lab_take_line(&self->at.rest, &self->at.line);
    row->rest = self->at.rest;
    row->number = self->at.line;
    const size_t count = lab_split(row->line, self->at.separator, row->texts, CAROM_LAB_MAX_COLUMNS + 1);
    row->count = row->numbers = row->words = row->first_word = 0;
    row->word_leads = false;
    for (size_t c = 0; c < count && c <= CAROM_LAB_MAX_COLUMNS; c++) {
        /* ImageJ flags a doubtful point with a star, in a column that spaces otherwise hide. */
        if (self->at.separator == ' ' && row->texts[c].size == 1 && *row->texts[c].start == '*') {
            continue;
        }
        row->texts[row->count] = row->texts[c];
        const lab_cell cell = lab_read_cell(row->texts[c], self->decimal);
        if (cell.kind == CELL_TEXT && row->words++ == 0) {
            row->first_word = row->count;
            row->word_leads = row->numbers == 0 && lab_read_cell(row->texts[c], 0).kind == CELL_TEXT;
        }
        row->numbers += cell.kind == CELL_NUMBER;
        row->cells[row->count++] = cell;
    }
}

static bool is_in_header(const open_table *table, lab_span line)
{
    for (size_t i = 0; i < table->header_count; i++) {
        if (lab_same(line, table->header[i])) {
            return true;
        }
    }
    return false;
}

/* Whether a line that begins with a word is a footer or a comment, as against a row with a name or a slip. */
static bool is_remark(const lab_parser *self)
{
    const lab_text_row *row = &self->row;
    const lab_span word = row->texts[row->first_word];
    if (!row->word_leads || row->first_word == CAROM_LAB_MAX_COLUMNS) {
        return row->word_leads && row->numbers == 0;
    }
    const lab_row_stats *stats = &self->table.stats;
    const size_t usual = self->table.usual_numbers;
    const bool among_numbers = stats->columns[row->first_word].all.count > 0;
    const bool among_counts =
        lab_counts_so_far(stats, row->first_word) && row->first_word != self->table.keys.cell;
    const bool apart = self->after_blank || 2 * row->numbers < usual || lab_from_digit(word).size == 0;
    return row->numbers == 0 || (among_counts && !lab_is_digit(*word.start)) ||
           (among_numbers &&
            (*word.start == '#' || (apart && row->numbers + 1 < usual + (row->numbers == 1))));
}

/* As "Drop height,50" between two parts of a table, but not in a column of drop heights. */
static bool is_constant(lab_parser *self)
{
    const lab_text_row *row = &self->row;
    const size_t known = self->constants.count;
    if (row->numbers > 1 || self->table.stats.rows > MOST_LINES ||
        !lab_keep_constants(self, row->line, row->number)) {
        return false;
    }
    const lab_heading *constant = &self->constants.items[known].heading;
    for (size_t c = 0; c < row->count && c < self->table.width; c++) {
        const lab_heading *heading =
            &self->sheet->columns[self->sheet->blocks[self->table.keys.first_block].first + c].heading;
        if (row->cells[c].kind == CELL_NUMBER && heading->topic == constant->topic &&
            heading->phase == constant->phase && !heading->of_bounces && !is_remark(self)) {
            self->constants.count = known;
        }
    }
    return self->constants.count > known;
}

static bool starts_table(lab_parser *self, cursor start)
{
    const lab_text_row *row = &self->row;
    const open_table *table = &self->table;
    if (is_in_header(table, row->line)) {
        return (table->title_matters || table->of_errors || self->title_of_errors) &&
               *self->title.text != '\0' && strcmp(self->title.text, table->title.text) != 0;
    }
    const bool title = row->numbers == 0 && row->words == 1 && row->first_word == 0;
    const bool has_numbers_above =
        row->first_word < CAROM_LAB_MAX_COLUMNS && table->stats.columns[row->first_word].all.count > 0;
    /* In a long list of named rows, an empty line shows nothing. */
    const bool apart = self->after_blank && (row->numbers == 0 || table->stats.rows < MOST_LINES);
    if (table->width > 0 && !apart && (title || (row->numbers > 0 && !has_numbers_above))) {
        return false;
    }
    lab_look_ahead(&self->ahead, start.rest, start.line, PROBED_LINES, start.separator);
    for (size_t i = 1; i < self->ahead.count && self->ahead.lines[i - 1].numbers == 0; i++) {
        if (is_in_header(table, self->ahead.lines[i].text)) {
            return false;
        }
    }
    return lab_starts_table(&self->ahead, self->after_blank || table->width == 0);
}

/* Whether the row is one of uncertainties: by a title that has no header of its own, or by its size where the
 * header has come again. */
static bool is_of_errors(const lab_parser *self)
{
    const open_table *table = &self->table;
    return (self->after_blank && self->title_of_errors && !table->of_errors) ||
           (table->header_came_again && !table->has_clock && lab_is_far_smaller(&table->stats, &self->row));
}

static bool read_line(lab_parser *self, carom_error *error)
{
    const lab_text_row *row = &self->row;
    const cursor start = self->at;
    take_row(self);
    if (row->numbers == 0 && row->words == 0) {
        self->after_blank = true;
        return true;
    }
    const bool first = self->at_first_row;
    const bool worded = row->word_leads && !first;
    const bool spaced = self->at.separator == ' ' && row->numbers == 0;
    const lab_span label = row->word_leads && !spaced ? row->texts[row->first_word] : row->line;
    self->at_first_row = false;
    if (row->numbers > 0 && lab_is_summary(&self->table.stats, row, self->after_blank)) {
        lab_skip_line(self, SKIP_SUMMARY, row->number, label);
        return true;
    }
    if (worded && starts_table(self, start)) {
        self->at = start;
        return lab_open_table(self, error);
    }
    if (!first && is_in_header(&self->table, row->line)) {
        self->table.header_came_again = true;
        return true;
    }
    if (worded && row->numbers == 0 && (row->words == 1 || spaced)) {
        lab_keep_title(self, label);
    }
    if (worded && is_constant(self)) {
        return true;
    }
    if (self->table.width == 0 || is_remark(self) || is_of_errors(self)) {
        lab_skip_line(self, SKIP_REMARK, row->number, label);
        return true;
    }
    self->after_blank = self->table.header_came_again = false;
    return add_row(self, error);
}

/* ---- The whole file ---- */

static bool finish(lab_parser *self, carom_error *error)
{
    carom_lab_sheet *sheet = self->sheet;
    if (!lab_close_table(self, error) || !lab_attach_constants(&self->constants, sheet, error)) {
        return false;
    }
    lab_note_skipped(&self->skipped, sheet);
    free(sheet->text.text);
    free(sheet->transposed.text);
    free(self);
    sheet->text = sheet->transposed = (text_buffer){0};
    sheet->parser = NULL;
    sheet->layout_notes = sheet->note_count;
    lab_recognise_roles(sheet);
    sheet->kept_notes = sheet->note_count;
    return carom_lab_sheet_row_count(sheet) > 0 || fail(error, _("it has no rows of numbers"));
}

static size_t bytes_left(const lab_parser *self)
{
    return self->ahead.transposed ? self->outer.rest.size : self->at.rest.size;
}

static bool name_source(const carom_lab_sheet *sheet, carom_error *error)
{
    return fail(error, "%s: %s", sheet->source.text, error != NULL ? error->message : "");
}

bool carom_lab_sheet_read_on(carom_lab_sheet *sheet, size_t bytes, carom_error *error)
{
    lab_parser *self = sheet->parser;
    if (self == NULL) {
        return true;
    }
    const size_t left = bytes < bytes_left(self) ? bytes_left(self) - bytes : 0;
    bool done = true;
    while (done && (self->ahead.transposed || self->at.rest.size > left)) {
        if (self->at.rest.size > 0) {
            done = read_line(self, error);
        } else {
            self->at = self->outer;
            self->ahead.transposed = false;
            done = lab_close_table(self, error);
        }
    }
    return (done && (self->at.rest.size > 0 || finish(self, error))) || name_source(sheet, error);
}

double carom_lab_sheet_progress(const carom_lab_sheet *sheet)
{
    return sheet->parser == NULL
               ? 1
               : 1 - ((double)bytes_left(sheet->parser) + 1) / ((double)sheet->text.length + 1);
}

carom_lab_sheet *lab_sheet_begin(text_buffer text, const char *source, carom_error *error)
{
    carom_lab_sheet *sheet = calloc(1, sizeof *sheet);
    lab_parser *self = calloc(1, sizeof *self);
    if (sheet == NULL || self == NULL) {
        free(text.text);
        free(sheet);
        free(self);
        fail_write(error, NO_MEMORY);
        return NULL;
    }
    sheet->source = text_shown(source);
    sheet->text = text;
    sheet->parser = self;
    self->sheet = sheet;
    self->at.rest = (lab_span){text.text, text.length};
    if (!lab_open_table(self, error)) {
        name_source(sheet, error);
        carom_lab_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}
