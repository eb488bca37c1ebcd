/* Adding a sheet to a lab: each of its tables in turn, or else the question that would settle them. */
#include "../bounces.h"
#include "import.h"

#include <math.h>
#include <string.h>

#define EXPERIMENT_ROLES (TRACK_ROLES | TRIAL_ROLES | HEIGHT_ROLES | FLIGHT_ROLES)

/* ---- One table ---- */

static void add_by_kind(lab_import *job)
{
    static void (*const readers[LAB_KIND_COUNT])(lab_import *) = {lab_add_track_table, lab_add_trial_table,
                                                                  lab_add_height_table, lab_add_flight_table};
    const uint64_t roles = lab_roles_of(job->table) & EXPERIMENT_ROLES;
    if ((roles & TRACK_ROLES) == 0 &&
        (job->options->before.to != job->options->before.from || job->options->rate > 0)) {
        lab_note(job->sheet, _("Windows and a rate are for tracks, and were not needed here."));
    }
    for (size_t kind = 0; kind < LAB_KIND_COUNT; kind++) {
        if ((roles & ~LAB_ROLES_OF_KIND[kind]) == 0) {
            readers[kind](job);
            return;
        }
    }
    lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
               _("the columns' roles belong to different experiments; keep those of a track, of trials, of "
                 "heights or of bounce times"));
}

static bool check_any_counts(const carom_lab *lab, size_t first, carom_error *error)
{
    for (size_t i = first; i < lab->run_count; i++) {
        if (lab_run_has_result(&lab->runs[i])) {
            return true;
        }
    }
    carom_lab_text reason;
    if (first == lab->run_count || !carom_lab_run_warning(lab, first, 0, &reason)) {
        return fail(error, _("no row has the numbers that e needs"));
    }
    return fail(error, _("no row gives e. %s: %.*s"), carom_lab_run_name(lab, first).text,
                (int)strlen(reason.text) - 1, reason.text);
}

/* e is a ratio, and so is all that is left of numbers without a scale. A track sees to that itself. */
static void forget_sizes(carom_lab *lab, size_t first, const lab_table *table)
{
    bool scaled = true;
    for (size_t c = table->first; c < table->end; c++) {
        scaled = scaled && !(table->sheet->columns[c].used && lab_lacks_scale(table->sheet, c));
    }
    for (size_t i = first; i < lab->run_count && !scaled; i++) {
        lab_forget_scale(&lab->runs[i]);
    }
}

static bool add_table(carom_lab *lab, carom_lab_sheet *sheet, const lab_table *table,
                      const carom_lab_options *options, carom_error *error)
{
    const size_t groups = lab->group_count;
    const size_t runs = lab->run_count;
    const size_t notes = sheet->note_count;
    sheet->need = CAROM_LAB_NEEDS_OTHER_DATA;
    lab_find_names(table);
    lab_import job = {lab, sheet, table, options, .failed = false};
    job.failed = !lab_add_group(lab, sheet->source.text, "", "", &job.error);
    add_by_kind(&job);
    if (!job.failed && check_any_counts(lab, runs, &job.error)) {
        forget_sizes(lab, runs, table);
        return true;
    }
    lab_drop_groups(lab, groups);
    sheet->note_count = notes;
    return fail(error, "%s", job.error.message);
}

/* ---- All of them ---- */

/* Whether it is a form that was never filled in: its only numbers count the trials. */
static bool is_blank_form(const carom_lab_sheet *sheet)
{
    bool headed = false;
    for (size_t c = 0; c < sheet->column_count; c++) {
        const lab_column *column = &sheet->columns[c];
        if (column->heading.topic != TOPIC_TRIAL && column->numbers > 0 && !lab_counts_rows(sheet, c)) {
            return false;
        }
        headed = headed || (column->numbers == 0 && lab_topic_is_measured(column->heading.topic));
    }
    return headed;
}

static bool refuse_columns(carom_lab_sheet *sheet, carom_error *error)
{
    sheet->need = CAROM_LAB_NEEDS_COLUMNS;
    if (!sheet->has_header) {
        return fail(error,
                    ngettext("there is no header to say what its %zu column holds",
                             "there is no header to say what its %zu columns hold", sheet->column_count),
                    sheet->column_count);
    }
    if (sheet->why_unclear != NULL && !sheet->assigned) {
        return fail(error, "%s", sheet->why_unclear);
    }
    char titles[400] = "";
    for (size_t c = 0; c < sheet->column_count && c < 8; c++) {
        text_list_add(titles, sizeof titles, sheet->columns[c].title.text);
    }
    return fail(
        error,
        _("the headings (%s%s) do not say which columns hold the motion, the velocities or the heights"),
        text_shown(titles).text, sheet->column_count > 8 ? ", ..." : "");
}

static void mark_unused(const lab_table *table)
{
    for (size_t c = table->first; c < table->end; c++) {
        table->sheet->columns[c].used = false;
    }
}

/* A table that gives no e does not spoil the others. If none does, the reason is that of the first which
 * seemed to have all its columns. */
static bool add_tables(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                       carom_error *error)
{
    const size_t runs = lab->run_count;
    bool failed[CAROM_LAB_MAX_COLUMNS] = {false};
    int best = 0;
    carom_error reason = {""};
    carom_lab_need need = CAROM_LAB_NEEDS_COLUMNS;
    sheet->note_count = sheet->kept_notes;
    for (lab_table table = {0}; table.end < sheet->column_count;) {
        table = lab_table_at(sheet, table.end);
        const uint64_t roles = lab_roles_of(&table);
        carom_error fault;
        mark_unused(&table);
        if ((roles & EXPERIMENT_ROLES) == 0 || add_table(lab, sheet, &table, options, &fault)) {
            continue;
        }
        memset(failed + table.first, true, table.end - table.first);
        lab_note(sheet, _("The table in columns %zu to %zu was left out: %.300s."), table.first + 1,
                 table.end, fault.message);
        if (1 + lab_roles_suffice(roles) > best) {
            best = 1 + lab_roles_suffice(roles);
            reason = fault;
            need = sheet->need;
        }
    }
    if (lab->run_count > runs) {
        for (size_t c = 0; c < sheet->column_count; c++) {
            sheet->columns[c].used = sheet->columns[c].used && !failed[c];
        }
        sheet->need = CAROM_LAB_NEEDS_OTHER_DATA;
        return true;
    }
    sheet->note_count = sheet->kept_notes;
    sheet->need = need;
    if (is_blank_form(sheet)) {
        sheet->need = CAROM_LAB_NEEDS_OTHER_DATA;
        return fail(error, _("it has headings, but no measurements below them"));
    }
    return best > 0 ? fail(error, "%s", reason.message) : refuse_columns(sheet, error);
}

/* ---- Trying the likely answers ---- */

static bool gives_likely_e(carom_lab_sheet *sheet, const carom_lab_options *options)
{
    carom_lab *lab = carom_lab_create();
    const bool added = lab != NULL && add_tables(lab, sheet, options, NULL);
    size_t likely = 0;
    for (size_t i = 0; added && i < lab->run_count; i++) {
        likely += lab->runs[i].shown.restitution > -0.1 && lab->runs[i].shown.restitution < 1.1;
    }
    const bool works = added ? 2 * likely >= lab->run_count : sheet->need == CAROM_LAB_NEEDS_RATE;
    carom_lab_destroy(lab);
    return works;
}

/* Once the user has given the roles, only the directions are left to ask. */
static void try_answers(carom_lab_sheet *sheet, const carom_lab_options *options)
{
    const lab_table all = lab_table_of(sheet, 0, sheet->column_count);
    const bool assigned = sheet->assigned;
    size_t working = 0;
    /* An answer that leaves the directions open adds its own answers, which are tried in their turn. */
    for (size_t i = 0; i < sheet->answer_count && working < CAROM_LAB_MAX_ANSWERS; i++) {
        lab_sheet_answer *answer = &sheet->answers[i];
        answer->works = (answer->directed || !assigned) &&
                        carom_lab_sheet_assign(sheet, answer->columns.text, NULL) &&
                        gives_likely_e(sheet, options);
        working += answer->works;
    }
    for (size_t c = 0; c < all.end; c++) {
        sheet->columns[c].role = all.roles[c];
    }
    mark_unused(&all);
    sheet->assigned = assigned;
    sheet->directed = false;
    sheet->note_count = sheet->kept_notes;
    sheet->need = CAROM_LAB_NEEDS_COLUMNS;
}

static void name_empty_column(const carom_lab_sheet *sheet, carom_error *error)
{
    for (size_t c = 0; c < sheet->column_count && error != NULL; c++) {
        const lab_column *column = &sheet->columns[c];
        if (lab_topic_is_measured(column->heading.topic) && column->numbers == 0) {
            fail_write(error, _("%s. There are no numbers in %s"), error->message,
                       lab_column_name(sheet, c).text);
            return;
        }
    }
}

bool carom_lab_add_sheet(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                         carom_error *error)
{
    const carom_lab_options given = options != NULL ? *options : (carom_lab_options){0};
    const size_t first_run = lab->run_count;
    sheet->need = CAROM_LAB_NEEDS_OTHER_DATA;
    lab_reset_answers(sheet);
    if ((carom_lab_sheet_progress(sheet) == 1 || fail(error, _("it has not been read to its end"))) &&
        lab_check_mass(given.mass[0], error) && lab_check_mass(given.mass[1], error) &&
        add_tables(lab, sheet, &given, error)) {
        lab_note_assumptions(sheet);
        lab_flag_outliers(lab, first_run, lab->run_count);
        return true;
    }
    if (sheet->need == CAROM_LAB_NEEDS_COLUMNS && !sheet->directed) {
        try_answers(sheet, &given);
        name_empty_column(sheet, error);
    }
    return fail(error, "%s: %s", sheet->source.text, error != NULL ? error->message : "");
}
