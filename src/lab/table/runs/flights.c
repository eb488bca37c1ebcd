/* Tables of the times at which a ball bounced. */
#include "../bounces.h"
#include "import.h"

#include <math.h>
#include <stdlib.h>

/* Reads one drop from a list of cells, which ends where the times stop rising: phyphox writes 0 for a bounce
 * that it never heard. Returns how many cells it took. */
static size_t take_flights(const double *cells, size_t count, bool intervals, lab_flights *list)
{
    list->count = 0;
    double last = NAN;
    size_t at = 0;
    for (; at < count; at++) {
        const double flight = intervals ? cells[at] : cells[at] - last;
        if (flight <= 0) {
            return at + intervals;
        }
        if (!isnan(flight)) {
            list->flights[list->count++] = flight;
        }
        last = isnan(cells[at]) ? last : cells[at];
    }
    return at;
}

static void add_drops_in(lab_import *job, const double *cells, size_t count, bool intervals,
                         lab_flights *list)
{
    for (size_t at = 0, drops = 0; at < count && !job->failed;) {
        at += take_flights(cells + at, count - at, intervals, list);
        if (list->count > 0 && ++drops == 2) {
            lab_note(job->sheet, _("Where the times stop rising, a new drop was taken to begin."));
        }
        if (list->count == 1) {
            lab_note(job->sheet, _("A drop with only one whole flight gives no e, and was left out."));
        }
        job->failed = list->count >= 2 && !lab_add_flights(job->lab, list, &job->error);
    }
}

/* Times run down each column, or else along each row. */
static void read_drops(lab_import *job, carom_lab_role role, double *cells, lab_flights *list)
{
    const size_t rows = job->table->rows;
    const lab_column_list columns = lab_columns_in_role(job->table, role);
    lab_numbers readers[CAROM_LAB_MAX_COLUMNS] = {{0}};
    for (size_t i = 0; i < columns.count; i++) {
        readers[i] = lab_use_column(job, columns.items[i]);
    }
    const bool along = lab_bounce_trend_of(job->table, role).along;
    const size_t length = along ? columns.count : rows;
    const size_t drops = along ? rows : columns.count;
    if (columns.count > 1 && rows > 1) {
        lab_note(job->sheet,
                 along ? _("Each row was taken as one drop.") : _("Each column was taken as one drop."));
    }
    for (size_t drop = 0; drop < drops && !job->failed; drop++) {
        for (size_t i = 0; i < length; i++) {
            cells[i] = along ? lab_number_at(readers[i], drop) : lab_number_at(readers[drop], i);
        }
        if (drops > 1 && along) {
            list->line = lab_enter_group(job, columns.items[0], drop, false);
        } else if (drops > 1) {
            lab_enter_group(job, columns.items[drop], 0, true);
        }
        add_drops_in(job, cells, length, role == CAROM_LAB_INTERVAL, list);
    }
}

void lab_add_flight_table(lab_import *job)
{
    const carom_lab *lab = job->lab;
    const bool intervals = !lab_has_role(job->table, CAROM_LAB_BOUNCE);
    const size_t room = job->table->rows + job->sheet->column_count;
    const size_t first = lab->run_count;
    double *cells = malloc(3 * room * sizeof *cells);
    if (cells == NULL) {
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA, NO_MEMORY);
        return;
    }
    lab_flights list = {.flights = cells + room, .scratch = cells + 2 * room, .mass = job->options->mass[0]};
    read_drops(job, intervals ? CAROM_LAB_INTERVAL : CAROM_LAB_BOUNCE, cells, &list);
    free(cells);
    size_t shrinking = 0;
    for (size_t i = first; i < lab->run_count; i++) {
        shrinking += lab->runs[i].shown.restitution < 0.995;
    }
    if (lab->run_count == first) {
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA,
                   _("there are too few bounces: e needs two whole flights, so the times of three bounces"));
    } else if (3 * shrinking < 2 * (lab->run_count - first)) {
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                   _("these are not the times of bounces, which come closer and closer, and no column of "
                     "positions or velocities was found"));
    }
    lab_note(job->sheet, intervals ? _("The times were taken as those from each bounce to the next.")
                                   : _("The times were taken as those at which the ball hit the floor."));
    lab_note(job->sheet,
             _("e comes from the times alone: it is each flight's length over that of the one before."));
}
