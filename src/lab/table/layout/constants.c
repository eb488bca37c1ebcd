/* Masses and drop heights that are written once, above a table, below it or between its parts. */
#include "layout.h"

#include <math.h>
#include <string.h>

enum {
    MOST_CELLS = 24
};

static bool add_constant(lab_constants *constants, lab_span label, lab_cell value, size_t line)
{
    while (label.size > 0 && strchr(" :=", label.start[label.size - 1]) != NULL) {
        label.size--;
    }
    lab_constant constant = {.title = lab_shown(label), .value = value.value, .line = line};
    lab_heading *heading = &constant.heading;
    *heading = lab_heading_read(constant.title.text);
    heading->unit = value.unit != NULL ? value.unit : heading->unit;
    const lab_topic measured = lab_topic_of_unit(heading->unit);
    heading->topic = heading->topic == TOPIC_NONE ? measured : heading->topic;
    const bool mass = heading->topic == TOPIC_MASS && (measured == TOPIC_NONE || measured == TOPIC_MASS);
    /* "Drop: 2" is likelier to be the second than to be from 2 m. */
    const bool sized =
        measured == TOPIC_POSITION ||
        (measured == TOPIC_NONE && strchr(constant.title.text, ' ') != NULL && heading->ordinal == 0);
    const bool drop =
        sized && lab_topic_is_length(heading->topic) && heading->axis < 0 && !heading->of_bounces &&
        (heading->phase == PHASE_BEFORE
             ? heading->topic == TOPIC_HEIGHT || lab_has_word(label, "|dropped|release|")
             : heading->phase == PHASE_NONE && heading->topic == TOPIC_HEIGHT && *heading->body == '\0');
    if (drop) {
        *heading = (lab_heading){
            .topic = TOPIC_HEIGHT, .phase = PHASE_BEFORE, .axis = -1, .named = true, .unit = heading->unit};
    }
    if (value.kind != CELL_NUMBER || !(value.value > 0) || !(mass || drop) ||
        constants->count == MOST_CONSTANTS) {
        return false;
    }
    constants->items[constants->count++] = constant;
    return true;
}

/* The label and the number are in one cell, as in "m1 = 0.25" or "Dropped from 100 cm". */
static bool take_from_cell(lab_constants *constants, lab_span text, size_t line, char decimal)
{
    size_t at = text.size;
    while (at > 0 && !lab_is_digit(text.start[at - 1])) {
        at--;
    }
    while (at > 0 && strchr("0123456789.,", text.start[at - 1]) != NULL) {
        at--;
    }
    size_t mark = at;
    while (mark > 0 && text.start[mark - 1] == ' ') {
        mark--;
    }
    const lab_cell value = lab_read_cell((lab_span){text.start + at, text.size - at}, decimal);
    return mark > 0 && (strchr(":=", text.start[mark - 1]) != NULL || (mark < at && value.unit != NULL)) &&
           add_constant(constants, (lab_span){text.start, mark}, value, line);
}

bool lab_keep_constants(lab_parser *self, lab_span line, size_t number)
{
    lab_constants *constants = &self->constants;
    const char separator = self->at.separator;
    lab_span all[MOST_CELLS];
    lab_span cells[MOST_CELLS + 2] = {{0}};
    const size_t split = lab_split(line, (char)(separator == ' ' ? '\t' : separator), all, MOST_CELLS);
    size_t count = 0;
    for (size_t c = 0; c < split && c < MOST_CELLS; c++) {
        if (all[c].size > 1 || (all[c].size == 1 && *all[c].start != '=')) {
            cells[count++] = all[c];
        }
    }
    bool any = false;
    for (size_t c = 0; c < count && !self->ahead.transposed; c++) {
        lab_cell value = lab_read_cell(cells[c + 1], self->decimal);
        if (lab_read_cell(cells[c], 0).kind != CELL_TEXT) {
            continue;
        }
        if (value.kind != CELL_NUMBER) {
            any = take_from_cell(constants, cells[c], number, self->decimal) || any;
        } else if (lab_read_cell(cells[c + 2], 0).kind != CELL_NUMBER) {
            value.unit =
                value.unit != NULL ? value.unit : unit_in_file(cells[c + 2].start, cells[c + 2].size);
            any = add_constant(constants, cells[c], value, number) || any;
        }
    }
    return any;
}

/* ---- Attaching ---- */

static bool same_quantity(const lab_heading *a, const lab_heading *b)
{
    return a->topic == b->topic && lab_headings_share_body(a, b);
}

/* `end` is where the block's own columns end. */
static bool block_lacks(const carom_lab_sheet *sheet, const lab_block *block, size_t end,
                        const lab_heading *constant)
{
    bool of_use = false;
    for (size_t c = block->first; c < end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        const bool drop = lab_topic_is_length(heading->topic) && heading->phase == PHASE_BEFORE;
        const bool clock = lab_topic_is_clock(heading->topic);
        if (sheet->columns[c].numbers > 0 &&
            (constant->topic == TOPIC_MASS ? heading->topic == TOPIC_MASS : drop || clock)) {
            return false;
        }
        of_use = of_use || lab_topic_is_measured(heading->topic) || *heading->run != '\0';
    }
    return of_use;
}

static void fill(lab_column *column, const lab_block *block, lab_constant *first, const lab_constant *end)
{
    *column = (lab_column){.title = first->title,
                           .heading = first->heading,
                           .unit = first->heading.unit,
                           .block = column->block,
                           .values = column->values,
                           .numbers = block->rows,
                           .clock = NAN};
    lab_constant *current = first;
    lab_constant *next = first;
    for (size_t row = 0; row < block->rows; row++) {
        for (; next < end && next->line < (block->across ? block->line : block->lines[row]); next++) {
            current = same_quantity(&next->heading, &first->heading) ? next : current;
        }
        const unit_def *unit = current->heading.unit;
        current->attached = true;
        column->values[row] =
            current->value *
            (unit != NULL && column->unit != NULL ? unit_size(unit) / unit_size(column->unit) : 1);
    }
    column->first = column->values[0];
}

bool lab_attach_constants(lab_constants *constants, carom_lab_sheet *sheet, carom_error *error)
{
    const lab_constant *end = constants->items + constants->count;
    for (size_t b = 0; b < sheet->block_count; b++) {
        const lab_block *block = &sheet->blocks[b];
        const size_t own_end = block->end;
        for (lab_constant *constant = constants->items; constant < end && block->rows > 0; constant++) {
            const lab_constant *earlier = constants->items;
            while (!same_quantity(&earlier->heading, &constant->heading)) {
                earlier++;
            }
            if (earlier == constant && block_lacks(sheet, block, own_end, &constant->heading)) {
                lab_column *column = lab_add_column(sheet, b, error);
                if (column == NULL) {
                    return false;
                }
                fill(column, block, constant, end);
            }
        }
    }
    for (const lab_constant *constant = constants->items; constant < end; constant++) {
        if (!constant->attached) {
            lab_note(sheet, _("No row needed \"%s\" on line %zu, so it was left out."), constant->title.text,
                     constant->line);
        }
    }
    return true;
}
