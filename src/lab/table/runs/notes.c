/* Saying what was assumed of a sheet, and which of its numbers were not used. */
#include "import.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_LIST = 280, /* bytes, in one note */
    MOST_STRETCHES = 12
};

static void note_units(carom_lab_sheet *sheet)
{
    char units[64] = "";
    char seen[128] = "|";
    for (size_t c = 0; c < sheet->column_count; c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        if (column.used && column.unit_is_assumed && !lab_word_in(column.unit, seen)) {
            snprintf(seen + strlen(seen), sizeof seen - strlen(seen), "%s|", column.unit);
            text_list_add(units, sizeof units, column.unit);
        }
        if (column.used && *column.unit != '\0' && lab_column_unit(sheet, c) == NULL) {
            lab_note(sheet, _("\"%s\" is not a unit that is known, so there is e but no speed or energy."),
                     column.unit);
        }
    }
    if (*units != '\0') {
        lab_note(sheet,
                 _("Where the file gives no unit, these were assumed: %s. e is the same in any units, if "
                   "like columns share them."),
                 units);
    }
}

static void note_columns(carom_lab_sheet *sheet)
{
    char list[LONGEST_LIST + sizeof(text_excerpt)] = "";
    for (size_t c = 0; c < sheet->column_count; c++) {
        const lab_column *column = &sheet->columns[c];
        if (!column->used && column->numbers > 0) {
            char title[64];

            text_copy(title, sizeof title, column->title.text);
            text_list_add(list, sizeof list,
                          FORMATTED(*title != '\0' ? "%zu \"%s\"" : "%zu%s", c + 1, title));
        }
        if (strlen(list) > LONGEST_LIST - 30 || (*list != '\0' && c + 1 == sheet->column_count)) {
            lab_note(sheet, _("These columns of numbers were left out: %s."), list);
            *list = '\0';
        }
    }
}

/* A row is of no use without a measurement, or without its time in a track. */
static bool is_idle(const carom_lab_sheet *sheet, const lab_block *block, size_t row, bool has_clock)
{
    bool measured = false;
    bool timed = !has_clock;
    for (const lab_column *column = sheet->columns + block->first;
         column < sheet->columns + block->end && !(measured && timed); column++) {
        if (column->used && !isnan(column->values[row])) {
            timed = timed || (ROLE_BIT(column->role) & CLOCK_ROLES) != 0;
            measured = measured || (ROLE_BIT(column->role) & (CLOCK_ROLES | MASS_ROLES)) == 0;
        }
    }
    return !(measured && timed);
}

static void note_rows(carom_lab_sheet *sheet, const lab_block *block)
{
    uint64_t used = 0;
    for (size_t c = block->first; c < block->end; c++) {
        used |= sheet->columns[c].used ? ROLE_BIT(sheet->columns[c].role) : 0;
    }
    const bool has_clock = (used & CLOCK_ROLES) != 0;
    char list[LONGEST_LIST] = "";
    size_t stretches = 0;
    for (size_t row = 0; row < block->rows && (used & ~(CLOCK_ROLES | MASS_ROLES)) != 0; row++) {
        const size_t first = row;
        while (row < block->rows && is_idle(sheet, block, row, has_clock)) {
            row++;
        }
        if (row > first && stretches++ < MOST_STRETCHES) {

            text_list_add(list, sizeof list,
                          FORMATTED(row - first > 1 ? _("%u to %u") : "%u", (unsigned)block->lines[first],
                                    (unsigned)block->lines[row - 1]));
        }
    }
    if (stretches > MOST_STRETCHES) {
        lab_note(sheet,
                 _("%zu stretches of rows lack the numbers that are needed, and were left out. These are the "
                   "first: %s."),
                 stretches, list);
    } else if (stretches > 0) {
        lab_note(sheet,
                 block->across
                     ? _("These cells across lack the numbers that are needed, and were left out: %s.")
                     : _("These lines lack the numbers that are needed, and were left out: %s."),
                 list);
    }
}

void lab_note_assumptions(carom_lab_sheet *sheet)
{
    note_units(sheet);
    note_columns(sheet);
    for (size_t b = 0; b < sheet->block_count; b++) {
        note_rows(sheet, &sheet->blocks[b]);
    }
}
