/* From a table's columns to tracks. Runs may stand side by side, or one below another. */
#include "../roles/roles.h"
#include "formatted.h"
#include "import.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The columns of one run. */
typedef struct {
    const lab_table *table;
    const char *name;
    size_t repeat; /* how many runs before it have the same name */
    lab_body_columns of[2];
    size_t bodies;
    /* Once they are in use. */
    lab_numbers times[2];
    lab_numbers values[2][3];
    double rate;
} run_columns;

/* ---- Choosing the columns ---- */

static bool is_motion(carom_lab_role role)
{
    return role >= CAROM_LAB_X1 && role <= CAROM_LAB_VZ2;
}

static size_t column_of(const carom_lab_sheet *sheet, const run_columns *run, carom_lab_role role)
{
    size_t skip = run->repeat;
    for (size_t c = run->table->first; c < run->table->end; c++) {
        const lab_column *column = &sheet->columns[c];
        if (column->role == role && strcmp(column->heading.run, run->name) == 0 && skip-- == 0) {
            return column->numbers > 0 || column->bad_line != 0 ? c : NO_COLUMN;
        }
    }
    return NO_COLUMN;
}

/* The nearest before the column in its block, or else the first after it. */
static size_t nearest_clock(const lab_table *table, carom_lab_role role, size_t column)
{
    const lab_block *block = lab_block_of(table->sheet, column);
    size_t clock = NO_COLUMN;
    for (size_t c = block->first; c < block->end && (c < column || clock == NO_COLUMN); c++) {
        clock = table->sheet->columns[c].role == role ? c : clock;
    }
    return clock;
}

/* The bodies that have positions, or else velocities. Returns how many. */
static size_t find_bodies(const carom_lab_sheet *sheet, const run_columns *run, bool velocities,
                          lab_body_columns bodies[2])
{
    size_t count = 0;
    for (unsigned body = 0; body < 2; body++) {
        bodies[count].velocities = velocities;
        for (unsigned axis = 0; axis < 3; axis++) {
            bodies[count].axes[axis] =
                column_of(sheet, run, (velocities ? CAROM_LAB_VX1 : CAROM_LAB_X1) + 3 * body + axis);
        }
        count += lab_first_axis(&bodies[count]) != NO_COLUMN;
    }
    return count;
}

/* Positions are the raw readings, so they are preferred, unless only the velocities cover both bodies. A run
 * without a time column of its own shares the nearest. */
static void choose_columns(const carom_lab_sheet *sheet, run_columns *run, size_t first)
{
    const size_t moving = find_bodies(sheet, run, true, run->of);
    const bool velocities = moving > find_bodies(sheet, run, false, run->of);
    run->bodies = find_bodies(sheet, run, velocities, run->of);
    size_t time = column_of(sheet, run, CAROM_LAB_TIME);
    time = time != NO_COLUMN ? time : nearest_clock(run->table, CAROM_LAB_TIME, first);
    for (size_t body = 0; body < run->bodies; body++) {
        const size_t own = body == 1 ? column_of(sheet, run, CAROM_LAB_TIME2) : NO_COLUMN;
        const size_t frames = nearest_clock(run->table, CAROM_LAB_FRAME, lab_first_axis(&run->of[body]));
        run->of[body].clock = own != NO_COLUMN ? own : time != NO_COLUMN ? time : frames;
    }
}

static void use_columns(lab_import *job, run_columns *run)
{
    carom_lab_sheet *sheet = job->sheet;
    const carom_lab_options *options = job->options;
    const bool counted =
        run->of[0].clock == NO_COLUMN || sheet->columns[run->of[0].clock].role == CAROM_LAB_FRAME;
    run->rate = !counted ? 1 : options->rate > 0 ? options->rate : sheet->rate;
    if (!(run->rate > 0)) {
        lab_refuse(job, CAROM_LAB_NEEDS_RATE,
                   _("there is no time column, and the file does not say how many rows make a second"));
    } else if (counted) {
        lab_note(sheet, _("There is no time column, so times come from a rate of %g each second."),
                 run->rate);
    } else if (options->rate > 0) {
        lab_note(sheet, _("The rate was not needed, since there is a time column."));
    }
    for (size_t body = 0; body < run->bodies; body++) {
        run->times[body] = lab_use_column(job, run->of[body].clock);
        for (size_t axis = 0; axis < 3; axis++) {
            const size_t column = run->of[body].axes[axis];
            run->values[body][axis] = lab_use_column(job, column);
            if (column != NO_COLUMN && !job->failed) {
                sheet->columns[column].used = false; /* until it is seen to move */
            }
        }
    }
}

/* ---- Filling a track ---- */

static double time_at(const run_columns *run, size_t body, size_t row)
{
    return (run->times[body].values != NULL ? lab_number_at(run->times[body], row) : (double)row) / run->rate;
}

/* The end of the rows from `first` until the clock starts again. */
static size_t find_end(lab_import *job, const run_columns *run, size_t first)
{
    carom_lab_sheet *sheet = job->sheet;
    double start[2] = {NAN, NAN};
    double last[2] = {-INFINITY, -INFINITY};
    size_t repeats = 0;
    size_t end = first;
    for (; end < run->table->rows && !job->failed; end++) {
        for (size_t body = 0; body < 2 && body < run->bodies; body++) {
            const double time = time_at(run, body, end);
            if (time < last[body] && time - start[body] < 0.25 * (last[body] - start[body]) &&
                end > first + 2) {
                return end;
            }
            if (time < last[body]) {
                lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA,
                           _("%s: time goes back from %g to %g s; mend it, or sort the rows by time"),
                           lab_row_name(sheet, run->of[body].clock, end).text, last[body], time);
            }
            repeats += time == last[body];
            if (time == last[body] && repeats == 1) {
                lab_note(sheet, _("Of rows with the same time, only the first was used. The times may need "
                                  "more decimals."));
            }
            start[body] = isnan(start[body]) ? time : start[body];
            last[body] = isnan(time) ? last[body] : time;
        }
    }
    if (run->bodies == 1 && 5 * repeats >= 2 * (end - first)) {
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA,
                   _("most times come more than once. If the rows are of two bodies, add a column \"Track\" "
                     "that says which; or else export the times with more decimals"));
    }
    return end;
}

/* How far the bodies move along an axis. For a ball, how far it strays from steady motion. */
static double extent_of(const carom_lab_sheet *sheet, const run_columns *run, size_t axis, lab_range rows)
{
    double extent = 0;
    for (size_t body = 0; body < run->bodies; body++) {
        lab_range known = rows;
        while (known.first < known.end && isnan(lab_read_axis(sheet, run->values[body], axis, known.first))) {
            known.first++;
        }
        while (known.first < known.end &&
               isnan(lab_read_axis(sheet, run->values[body], axis, known.end - 1))) {
            known.end--;
        }
        if (known.first == known.end) {
            return -1;
        }
        const double start = lab_read_axis(sheet, run->values[body], axis, known.first);
        const double drift = run->bodies == 1 && !run->of[0].velocities
                                 ? (lab_read_axis(sheet, run->values[body], axis, known.end - 1) - start) /
                                       (double)(known.end - known.first)
                                 : 0;
        double squares = 0;
        for (size_t row = known.first; row < known.end; row++) {
            const double away = lab_read_axis(sheet, run->values[body], axis, row) - start -
                                drift * (double)(row - known.first);
            squares += isnan(away) ? 0 : away * away;
        }
        extent += sqrt(squares / (double)(known.end - known.first));
    }
    return extent;
}

/* The one or two axes that the motion is in. Returns how many. */
static size_t choose_axes(const carom_lab_sheet *sheet, const run_columns *run, lab_range rows,
                          size_t axes[2])
{
    double extents[3];
    size_t most = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        /* A ball bounces on the floor, even if it also drifts across. */
        extents[axis] = extent_of(sheet, run, axis, rows) * (run->bodies == 1 && axis > 0 ? 4 : 1);
        most = extents[axis] > extents[most] ? axis : most;
    }
    const size_t next = extents[(most + 1) % 3] >= extents[(most + 2) % 3] ? (most + 1) % 3 : (most + 2) % 3;
    const bool plane = run->bodies == 2 && extents[next] > 0.01 * extents[most];
    axes[0] = plane && next < most ? next : most;
    axes[1] = next < most ? most : next;
    return extents[most] < 0 ? 0 : plane ? 2 : 1;
}

/* Merges the bodies' rows by time. Of rows with the same time, the first is kept. */
static void fill(lab_track *track, const carom_lab_sheet *sheet, const run_columns *run, lab_range rows,
                 const size_t *axes)
{
    assert(track->bodies <= 2);
    size_t next[2] = {rows.first, track->bodies == 2 ? rows.first : rows.end};
    for (double last = -INFINITY;;) {
        double times[2] = {INFINITY, INFINITY};
        for (size_t body = 0; body < track->bodies; body++) {
            while (next[body] < rows.end && !(time_at(run, body, next[body]) > last)) {
                next[body]++;
            }
            times[body] = next[body] < rows.end ? time_at(run, body, next[body]) : INFINITY;
        }
        last = fmin(times[0], times[1]);
        if (isinf(last)) {
            return;
        }
        bool any = false;
        for (size_t c = 0; c < track->channels; c++) {
            const size_t body = c / track->axes;
            const double value = times[body] == last ? lab_read_axis(sheet, run->values[body],
                                                                     axes[c % track->axes], next[body])
                                                     : NAN;
            track->values[c][track->count] = value;
            any = any || !isnan(value);
        }
        assert(track->count == 0 || last > track->time[track->count - 1]);
        track->time[track->count] = last;
        track->count += any;
    }
}

/* A run has its own column of masses, or shares the only one. */
static double read_mass(lab_import *job, const run_columns *run, unsigned body, lab_range rows)
{
    const carom_lab_role role = CAROM_LAB_M1 + body;
    const size_t column = lab_find_column(run->table, role, 1) == NO_COLUMN
                              ? lab_find_column(run->table, role, 0)
                              : column_of(job->sheet, run, role);
    const lab_numbers masses = lab_numbers_of(job->sheet, column, QUANTITY_MASS);
    double least = NAN;
    double most = NAN;
    for (size_t row = rows.first; row < rows.end && row < masses.count; row++) {
        least = fmin(least, lab_number_at(masses, row));
        most = fmax(most, lab_number_at(masses, row));
    }
    /* What changes during a run is no mass, whatever it is called. */
    return lab_use_mass(job, most > least ? NO_COLUMN : column, body).values != NULL
               ? fmax(0, most)
               : job->options->mass[body];
}

/* One cart of two looks just like a cart that hit a wall. Only a ball is taken to have hit something fixed:
 * one that is seen to fall, or whose column is a height, or a plain y. */
static void check_alone(lab_import *job, size_t first_run, size_t column)
{
    const carom_lab *lab = job->lab;
    const lab_table *table = job->table;
    const lab_heading *heading = &table->sheet->columns[column].heading;
    bool ball = heading->topic == TOPIC_HEIGHT ||
                (heading->axis > 0 && *heading->body == '\0' && (lab_roles_of(table) & BODY_2_ROLES) == 0);
    for (const lab_run *run = lab->runs + first_run; run < lab->runs + lab->run_count; run++) {
        ball = ball || run->fitted == NULL || run->fitted->pull != 0;
    }
    if (!ball && !table->sheet->assigned && !job->failed) {
        lab_ask(job->sheet, NULL, _("Did the body hit something that is fixed?"));
        lab_add_answer(job->sheet, table, _("One body bounces off a floor or a wall"));
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                   _("the track is of one body, and nothing shows what it hit. If that was another body, "
                     "open both files together, or put both tracks side by side under one column of times"));
    }
}

static void add_track(lab_import *job, const run_columns *run, lab_range rows, const char *name)
{
    carom_lab_sheet *sheet = job->sheet;
    size_t axes[2];
    const size_t axis_count = choose_axes(sheet, run, rows, axes);
    if (axis_count == 0) {
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS, _("the bodies have no axis in common with numbers in it"));
        return;
    }
    const size_t clocks = run->bodies == 2 && run->of[0].clock != run->of[1].clock ? 2 : 1;
    lab_track *track = lab_track_create(run->bodies, axis_count, (rows.end - rows.first) * clocks + 1);
    if (track == NULL || !lab_add_group(job->lab, sheet->source.text, name, name, NULL)) {
        free(track);
        lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA, NO_MEMORY);
        return;
    }
    job->lab->groups[job->lab->group_count - 1].track = track;
    track->velocities = run->of[0].velocities;
    track->in_pixels = run->of[0].clock != NO_COLUMN && lab_lacks_scale(sheet, run->of[0].clock);
    for (size_t c = 0; c < track->channels; c++) {
        const size_t column = run->of[c / axis_count].axes[axes[c % axis_count]];
        sheet->columns[column].used = true;
        track->in_pixels = track->in_pixels || lab_lacks_scale(sheet, column);
    }
    fill(track, sheet, run, rows, axes);
    for (unsigned body = 0; body < track->bodies; body++) {
        track->mass[body] = read_mass(job, run, body, rows);
    }
    lab_direct_track(job, run->of[0].axes[axes[0]], track);
    const size_t first_run = job->lab->run_count;
    lab_findings findings = {.need = sheet->need};
    job->failed = job->failed || !lab_add_impacts(job->lab, job->options, &findings, &job->error);
    for (size_t i = 0; i < findings.note_count; i++) {
        lab_note(sheet, "%s", findings.notes[i].text);
    }
    sheet->need = findings.need;
    if (run->bodies == 1) {
        check_alone(job, first_run, run->of[0].axes[axes[0]]);
    }
}

/* ---- Every run ---- */

/* One run that gives no e does not spoil the others, but text among the numbers is the user's to mend.
 * *reason and *need are those of the first run that gives none. */
static void add_runs(lab_import *job, run_columns *run, carom_error *reason, carom_lab_need *need)
{
    use_columns(job, run);
    for (lab_range rows = {0, 0}; rows.end < run->table->rows;) {
        rows = (lab_range){rows.end, find_end(job, run, rows.end)};
        if (job->failed) {
            return;
        }

        const unsigned line = (unsigned)lab_line_of(job->sheet, lab_first_axis(&run->of[0]), rows.first);
        char part[26] = "";
        if (rows.end - rows.first < run->table->rows) {
            text_format(part, sizeof part, _("from line %u"), line);
        } else if (run->repeat > 0) {
            text_format(part, sizeof part, _("set %u"), (unsigned)run->repeat + 1);
        }
        char name[64];
        text_format(name, sizeof name,
                    *part == '\0'        ? "%s%s"
                    : *run->name != '\0' ? "%.36s %s"
                                         : "%.36s%s",
                    run->name, part);
        const size_t groups = job->lab->group_count;
        lab_import attempt = *job;
        add_track(&attempt, run, rows, name);
        if (!attempt.failed) {
            continue;
        }
        lab_drop_groups(job->lab, groups);
        if (*name != '\0') {
            fail_write(&attempt.error, "%s: %.300s", text_shown(name).text, attempt.error.message);
        }
        lab_note(job->sheet, *name != '\0' ? _("Left out %.380s.") : _("Left out the first set: %.300s."),
                 attempt.error.message);
        if (*reason->message == '\0') {
            *reason = attempt.error;
            *need = job->sheet->need;
        }
    }
}

static size_t repeat_of(const lab_table *table, size_t column)
{
    const lab_column *own = &table->sheet->columns[column];
    size_t repeat = 0;
    for (const lab_column *other = table->sheet->columns + table->first; other < own; other++) {
        repeat += other->role == own->role && strcmp(other->heading.run, own->heading.run) == 0;
    }
    return repeat;
}

void lab_add_track_table(lab_import *job)
{
    const lab_table *table = job->table;
    const carom_lab_sheet *sheet = job->sheet;
    const size_t known = job->lab->run_count;
    size_t repeats[CAROM_LAB_MAX_COLUMNS];
    carom_error reason = {""};
    carom_lab_need need = CAROM_LAB_NEEDS_COLUMNS;
    for (size_t c = table->first; c < table->end; c++) {
        repeats[c] = repeat_of(table, c);
        run_columns run = {.table = table, .name = sheet->columns[c].heading.run, .repeat = repeats[c]};
        bool starts = is_motion(sheet->columns[c].role);
        for (size_t other = table->first; other < c && starts; other++) {
            starts = !is_motion(sheet->columns[other].role) || repeats[other] != run.repeat ||
                     strcmp(sheet->columns[other].heading.run, run.name) != 0;
        }
        if (starts) {
            choose_columns(sheet, &run, c);
        }
        if (run.bodies > 0) {
            add_runs(job, &run, &reason, &need);
        }
    }
    if (job->lab->run_count == known) {
        lab_refuse(job, need, "%s",
                   *reason.message != '\0' ? reason.message : _("the columns of the motion have no numbers"));
    }
}
