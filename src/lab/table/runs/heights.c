/* Tables of the heights of a dropped ball. */
#include "../bounces.h"
#include "import.h"

#include <math.h>
#include <string.h>

static lab_run run_of(lab_import *job, size_t column, size_t row, double drop, double rebound)
{
    if (drop <= 0 || rebound < 0) {
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA,
                   _("%s: a drop must be more than 0, and a rebound at least 0; measure up from the floor"),
                   lab_row_name(job->sheet, column, row).text);
    }
    return isnan(drop + rebound) ? lab_blank_run(CAROM_LAB_HEIGHTS)
                                 : lab_heights_run(drop, rebound, job->mass[0]);
}

/* ---- One bounce after another, down a column ---- */

static void add_peaks(lab_import *job, size_t column, bool by_column)
{
    carom_lab_sheet *sheet = job->sheet;
    const lab_numbers peaks = lab_use_column(job, column);
    const lab_numbers numbers = lab_numbers_of(sheet, lab_bounce_counter(sheet, column), QUANTITY_PLAIN);
    size_t pairs = 0;
    size_t falls = 0;
    for (size_t row = 1; row < peaks.count && !job->failed; row++) {
        const double drop = lab_number_at(peaks, row - 1);
        double rebound = lab_number_at(peaks, row);
        const double bounces = lab_number_at(numbers, row) - lab_number_at(numbers, row - 1);
        if (bounces > 1 && rebound < drop && rebound > 0) {
            rebound = drop * pow(rebound / drop, 1 / bounces);
            lab_note(sheet, _("Where bounces were skipped, each of them was taken to keep the same share of "
                              "its height."));
        }
        if (bounces < 1) {
            lab_note(sheet, _("Where the count of bounces starts again, a new drop was taken to begin."));
        } else if (rebound > LAB_NEW_DROP * drop) {
            lab_note(sheet,
                     _("Where a height is well above the one before it, a new drop was taken to begin."));
        } else if (!isnan(drop + rebound) && drop != 0) {
            pairs++;
            falls += rebound < 0.995 * drop;
            lab_add_row(job, column, row, by_column, run_of(job, column, row, drop, rebound));
        }
    }
    if (4 * falls < 3 * pairs || (pairs == 0 && !by_column)) {
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                   _("the heights in %s must fall from each bounce to the next, and do not; a drop needs its "
                     "rebound, and a track its times"),
                   lab_column_name(sheet, column).text);
    }
    lab_note(sheet, _("Each height was taken as the top of the flight after the one above it."));
}

/* ---- A drop and its rebounds in each row ---- */

/* A column without a unit takes that of its like, which may be a hundred times too large or too small. */
static void check_units(lab_import *job, size_t drop, size_t rebound)
{
    const carom_lab_sheet *sheet = job->sheet;
    const lab_ratios ratios = lab_ratios_of(job->table, rebound, drop);
    const size_t bare = sheet->columns[rebound].unit == NULL ? rebound : drop;
    const bool borrowed = sheet->columns[drop + rebound - bare].unit != NULL;
    if (sheet->columns[bare].unit == NULL &&
        (ratios.least > 5 || (borrowed && ratios.least > 0 && ratios.most < 0.01))) {
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA,
                   _("the rebounds are %.2g times the drops, so the two are not in one unit; put the unit in "
                     "the heading of %s"),
                   ratios.mean, lab_column_name(sheet, bare).text);
    }
}

/* Each is numbered among those of its ball, unless it is the only one. */
static void number_rebounds(const carom_lab_sheet *sheet, const lab_column_list *columns, uint32_t *numbers)
{
    for (size_t i = 0; i < columns->count; i++) {
        size_t alike = 0;
        for (size_t j = 0; j < columns->count; j++) {
            alike +=
                strcmp(sheet->columns[columns->items[i]].ball, sheet->columns[columns->items[j]].ball) == 0;
            numbers[i] = j == i ? (uint32_t)alike : numbers[i];
        }
        numbers[i] = alike > 1 ? numbers[i] : 0;
    }
}

/* Beside a drop, peaks follow one another along the row. Rebounds do so only if their numbers show it. */
static void add_rebounds(lab_import *job)
{
    carom_lab_sheet *sheet = job->sheet;
    const lab_table *table = job->table;
    const bool of_peaks = !lab_has_role(table, CAROM_LAB_REBOUND);
    lab_column_list columns = lab_columns_in_role(table, of_peaks ? CAROM_LAB_PEAK : CAROM_LAB_REBOUND);
    size_t from = lab_find_column(table, CAROM_LAB_DROP, 0);
    if (from == NO_COLUMN && columns.count > 1 && of_peaks) {
        from = columns.items[0];
        memmove(columns.items, columns.items + 1, --columns.count * sizeof *columns.items);
    }
    if (columns.count == 0 || from == NO_COLUMN || lab_find_column(table, CAROM_LAB_DROP, 1) != NO_COLUMN) {
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                   columns.count == 0  ? _("no column was found for the rebound height")
                   : from == NO_COLUMN ? _("no column was found for the drop height")
                                       : _("more than one column was found for the drop height"));
        return;
    }
    const lab_numbers drops = lab_use_column(job, from);
    check_units(job, from, columns.items[0]);
    lab_numbers rebounds[CAROM_LAB_MAX_COLUMNS] = {{0}};
    for (size_t i = 0; i < columns.count; i++) {
        rebounds[i] = lab_use_column(job, columns.items[i]);
    }
    const bool follow = of_peaks || lab_rebounds_of(table) == REBOUNDS_FOLLOW;
    if (columns.count > 1) {
        lab_note(sheet, follow
                            ? _("The rebounds in a row were taken as one bounce after another.")
                            : _("The rebounds in a row were each taken to come from the drop beside them."));
    }
    uint32_t numbers[CAROM_LAB_MAX_COLUMNS] = {0};
    number_rebounds(sheet, &columns, numbers);
    /* A drop may be written once for several trials, as in a merged cell. */
    const bool carried = 2 * sheet->columns[from].numbers <= table->rows;
    double drop = NAN;
    for (size_t row = 0; row < table->rows && !job->failed; row++) {
        const double own_drop = lab_number_at(drops, row);
        if (carried && isnan(own_drop) && !isnan(drop + lab_number_at(rebounds[0], row)) &&
            row < drops.count) {
            lab_note(sheet, _("Where a drop height is missing, the one above it was used."));
        }
        drop = carried && isnan(own_drop) ? drop : own_drop;
        lab_read_masses(job, row);
        for (size_t i = 0; i < columns.count; i++) {
            /* The headings' numbers may start again, for another ball or trial. */
            const bool next = follow && i > 0 &&
                              sheet->columns[columns.items[i]].heading.ordinal >=
                                  sheet->columns[columns.items[i - 1]].heading.ordinal;
            const double above = next ? lab_number_at(rebounds[i - 1], row) : drop;
            const double rebound = lab_number_at(rebounds[i], row);
            if (i == 0 ? !isnan(own_drop) || !isnan(rebound) : !isnan(rebound) && above != 0) {
                lab_run run = run_of(job, columns.items[i], row, above, rebound);
                run.number = numbers[i];
                lab_add_row(job, columns.items[i], row, false, run);
            }
        }
    }
}

void lab_add_height_table(lab_import *job)
{
    const lab_column_list peaks = lab_columns_in_role(job->table, CAROM_LAB_PEAK);
    lab_use_masses(job, 1);
    if (peaks.count == 0 || lab_has_role(job->table, CAROM_LAB_DROP) ||
        lab_bounce_trend_of(job->table, CAROM_LAB_PEAK).along) {
        add_rebounds(job);
    } else if (lab_read_masses(job, 0)) {
        for (size_t i = 0; i < peaks.count; i++) {
            add_peaks(job, peaks.items[i], peaks.count > 1);
        }
    }
}
