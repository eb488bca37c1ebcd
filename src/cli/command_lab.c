/* `carom lab`: e from measurements. */
#include "command.h"
#include "fail.h"
#include "lab_charts.h"
#include "lab_report.h"
#include "outputs.h"
#include "svg.h"

#include <stdlib.h>
#include <string.h>

#define VELOCITIES \
    (OPTION_BIT(OPTION_U1) | OPTION_BIT(OPTION_U2) | OPTION_BIT(OPTION_V1) | OPTION_BIT(OPTION_V2))
#define HEIGHTS (OPTION_BIT(OPTION_DROP) | OPTION_BIT(OPTION_REBOUND))
#define WINDOWS (OPTION_BIT(OPTION_BEFORE) | OPTION_BIT(OPTION_AFTER))
#define OUTPUTS (OPTION_BIT(OPTION_CSV) | OPTION_BIT(OPTION_SVG))
#define FOR_FILES                                                                                 \
    (WINDOWS | OPTION_BIT(OPTION_SHEET) | OPTION_BIT(OPTION_COLUMNS) | OPTION_BIT(OPTION_UNITS) | \
     OPTION_BIT(OPTION_RATE))

/* ---- Usage ---- */

static bool check_together(const arguments *given, uint64_t set, carom_error *error)
{
    const option *present = arguments_first(given, set, true);
    const option *missing = arguments_first(given, set, false);
    return present == NULL || missing == NULL ||
           fail(error, _("%s is needed, to go with %s"), missing->name, present->name);
}

static bool check_usage(const arguments *given, carom_error *error)
{
    const option *trial = arguments_first(given, VELOCITIES, true);
    const option *heights = arguments_first(given, HEIGHTS, true);
    const option *for_files = arguments_first(given, FOR_FILES, true);
    if ((trial != NULL) + (heights != NULL) + (given->file_count > 0) != 1) {
        return fail(error,
                    _("give just one of these: files of measurements; --u1 --u2 --v1 --v2 for a trial; "
                      "or --drop --rebound"));
    }
    if (for_files != NULL && given->file_count == 0) {
        return fail(error, _("%s is for a file of measurements"), for_files->name);
    }
    if (heights != NULL && given->text[OPTION_M2] != NULL) {
        return fail(error, _("--m2 is for a second body; a dropped ball's mass is --m1"));
    }
    if (given->text[OPTION_SEMICOLONS] != NULL && given->text[OPTION_CSV] == NULL) {
        return fail(error, _("--semicolons is for the file that --csv writes"));
    }
    for (option_id id = OPTION_M1; id <= OPTION_M2; id++) {
        if (given->text[id] != NULL && !(given->number[id] > 0)) {
            return fail(error, _("%s is %s; a mass must be more than 0"), OPTIONS[id].name, given->text[id]);
        }
    }
    return check_together(given, VELOCITIES, error) && check_together(given, HEIGHTS, error) &&
           check_together(given, WINDOWS, error) && (trial == NULL || check_together(given, MASSES, error)) &&
           outputs_check(given, OUTPUTS, error);
}

/* The times are widened a hair, so that those which the table prints take in the same samples. */
static bool read_window(const arguments *given, option_id id, carom_lab_window *window, carom_error *error)
{
    const char *text = given->text[id];
    if (text == NULL) {
        return true;
    }
    const size_t size = strcspn(text, ":");
    if (text[size] != ':') {
        return fail(error, _("%s needs two times, as in %s 0.2:0.9"), OPTIONS[id].name, OPTIONS[id].name);
    }
    if (!number_read(text_excerpt_of(text, size).text, QUANTITY_TIME, &window->from, error) ||
        !number_read(text + size + 1, QUANTITY_TIME, &window->to, error)) {
        return fail(error, "%s: %s", OPTIONS[id].name, error->message);
    }
    if (!(window->from < window->to)) {
        return fail(error, _("%s %s must start before it ends"), OPTIONS[id].name, text_shown(text).text);
    }
    const double hair = 1e-5 * (window->to - window->from);
    *window = (carom_lab_window){window->from - hair, window->to + hair};
    return true;
}

/* ---- Gathering the runs ---- */

static const char *advice_for(const carom_lab_sheet *sheet, const arguments *given)
{
    switch (carom_lab_sheet_need(sheet)) {
    case CAROM_LAB_NEEDS_COLUMNS:
        return carom_lab_sheet_question(sheet) != NULL
                   ? ""
                   : _("Say what each column holds with --columns, as in --columns t,x1,x2 or "
                       "--columns m1,m2,u1,u2,v1,v2 or --columns t=1,x1=4,x2=7");
    case CAROM_LAB_NEEDS_RATE:
        return _("Give that with --rate, as in --rate 30, or name the columns with --columns");
    case CAROM_LAB_NEEDS_WINDOWS:
        return given->text[OPTION_BEFORE] == NULL
                   ? _("If there is one, mark it with --before FROM:TO --after FROM:TO")
                   : "";
    default:
        return "";
    }
}

/* An input that the flags do not fit loses its sheet. */
static bool obey_flags(const arguments *given, lab_input *input)
{
    const char *columns = given->text[OPTION_COLUMNS];
    const char *units = given->text[OPTION_UNITS];
    carom_error cause;
    const bool assigned = columns == NULL || carom_lab_sheet_assign(input->sheet, columns, &cause);
    if (assigned && (units == NULL || carom_lab_sheet_assign_units(input->sheet, units, &cause))) {
        return true;
    }
    carom_lab_sheet_destroy(input->sheet);
    *input = (lab_input){.name = input->name};
    return fail(&input->fault, "%s: %s: %s", text_shown(input->name).text, assigned ? "--units" : "--columns",
                cause.message);
}

static bool add_input(carom_lab *lab, const arguments *given, const carom_lab_options *options,
                      lab_input *input)
{
    carom_error cause = input->fault;
    if (input->sheet != NULL && carom_lab_add_sheet(lab, input->sheet, options, &cause)) {
        return true;
    }
    const char *advice = input->sheet != NULL ? advice_for(input->sheet, given) : "";
    return fail(&input->fault, "%s%s%s%s%s", cause.message, *advice != '\0' ? ". " : "", advice,
                *input->advice.text != '\0' ? ". " : "", input->advice.text);
}

/* A file that gives no e does not stop the others. */
static exit_status add_inputs(carom_lab *lab, const arguments *given, const carom_lab_options *options,
                              lab_inputs *inputs, FILE *err, carom_error *error)
{
    size_t misfits = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        misfits += inputs->items[i].sheet != NULL && !obey_flags(given, &inputs->items[i]);
    }
    const exit_status refusal = misfits == inputs->count ? STATUS_BAD_USAGE : STATUS_FAILED;
    lab_inputs_join(inputs);
    size_t added = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        added += add_input(lab, given, options, &inputs->items[i]);
    }
    const lab_input *first = inputs->items;
    if (added == 0 && inputs->count == 1 &&
        (first->sheet == NULL || carom_lab_sheet_question(first->sheet) == NULL)) {
        fail_write(error, "%s", first->fault.message);
        return refusal;
    }
    for (const lab_input *input = first; input < first + inputs->count; input++) {
        if (*input->fault.message != '\0' && (added == 0 || given->text[OPTION_JSON] != NULL)) {
            lab_report_fault(err, "carom: %s\n", input);
        }
    }
    if (added == 0) {
        fail_write(error, inputs->count == 1 ? _("add the --columns that says what was measured")
                                             : _("none of the files gives e"));
    }
    return added > 0 ? STATUS_DONE : refusal;
}

static exit_status gather(carom_lab *lab, const arguments *given, lab_inputs *inputs, FILE *err,
                          carom_error *error)
{
    const double *number = given->number;
    if (given->text[OPTION_DROP] != NULL) {
        return carom_lab_add_heights(lab, number[OPTION_DROP], number[OPTION_REBOUND], number[OPTION_M1],
                                     error)
                   ? STATUS_DONE
                   : STATUS_FAILED;
    }
    if (given->text[OPTION_U1] != NULL) {
        const carom_lab_trial trial = {{number[OPTION_M1], number[OPTION_M2]},
                                       {number[OPTION_U1], number[OPTION_U2]},
                                       {number[OPTION_V1], number[OPTION_V2]}};
        return carom_lab_add_trial(lab, &trial, error) ? STATUS_DONE : STATUS_FAILED;
    }
    carom_lab_options options = {.mass = {number[OPTION_M1], number[OPTION_M2]}, .rate = number[OPTION_RATE]};
    exit_status status = read_window(given, OPTION_BEFORE, &options.before, error) &&
                                 read_window(given, OPTION_AFTER, &options.after, error)
                             ? STATUS_DONE
                             : STATUS_BAD_USAGE;
    for (size_t i = 0; i < given->file_count && status == STATUS_DONE; i++) {
        if (!lab_inputs_add(inputs, given->files[i], given->text[OPTION_SHEET])) {
            fail_write(error, _("there is not enough memory"));
            status = STATUS_FAILED;
        }
    }
    return status == STATUS_DONE ? add_inputs(lab, given, &options, inputs, err, error) : status;
}

/* ---- Exports ---- */

static bool write_csv(const safe_file *file, const carom_lab *lab, csv_dialect dialect, carom_error *error)
{
    csv_writer csv = {.dialect = dialect};
    bool done = true;
    lab_csv_heading(&csv, lab);
    for (size_t run = 0; run < carom_lab_run_count(lab) && done; run++) {
        lab_csv_run(&csv, lab, run);
        done = output_flush(file, &csv, error);
    }
    lab_csv_overall(&csv, lab);
    done = done && output_flush(file, &csv, error);
    free(csv.out.text);
    return done;
}

static bool write_svg(const safe_file *file, const carom_lab *lab, carom_error *error)
{
    draw_list list = {.face = typeface_create(error)};
    typeface *face = list.face;
    text_buffer bytes = {0};
    bool done = face != NULL;
    if (done) {
        lab_picture(&list, lab, 0, 1);
        done = svg_write(&list, LAB_PICTURE_TITLE, &bytes, error) &&
               output_put(file, bytes.text, bytes.length, error);
    }
    free(bytes.text);
    draw_list_free(&list);
    typeface_destroy(face);
    return done;
}

typedef struct {
    const arguments *given;
    const carom_lab *lab;
    const lab_inputs *inputs;
} export_job;

static bool export_into(const safe_file *files, const void *context, carom_error *error)
{
    const export_job *job = context;
    return (files[OPTION_CSV].stream == NULL ||
            write_csv(&files[OPTION_CSV], job->lab, outputs_dialect(job->given), error)) &&
           (files[OPTION_SVG].stream == NULL || write_svg(&files[OPTION_SVG], job->lab, error));
}

static void print_report(FILE *out, const void *context)
{
    const export_job *job = context;
    const lab_report report = {job->lab, job->inputs->items, job->inputs->count};
    (job->given->text[OPTION_JSON] != NULL ? lab_report_json : lab_report_table)(out, &report);
}

static exit_status find_e(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    carom_lab *lab = carom_lab_create();
    lab_inputs inputs = {0};
    exit_status status = STATUS_FAILED;
    if (lab == NULL) {
        fail_write(error, _("there is not enough memory"));
    } else {
        status = gather(lab, given, &inputs, err, error);
    }
    const outputs_job job = {export_into, print_report, &(export_job){given, lab, &inputs}};
    if (status == STATUS_DONE && !outputs_write(given, OUTPUTS, job, out, error)) {
        status = STATUS_FAILED;
    }
    lab_inputs_free(&inputs);
    carom_lab_destroy(lab);
    return status;
}

const command LAB_COMMAND = {
    .name = "lab",
    .usage = "carom lab [FILE...] [OPTIONS]",
    .summary = N_("Find e from measurements"),
    .examples = "  carom lab --m1 0.5 --m2 0.25 --u1 0.6 --u2 -0.3 --v1 0.09 --v2 0.72\n"
                "  carom lab --drop 1m --rebound 64cm\n"
                "  carom lab slow.csv fast.csv --m1 250g --m2 500g --csv results.csv --svg results.svg\n"
                "  carom lab bare.txt --columns t,x1,x2 --units ms,cm --before 0.2:0.9 --after 1.1:1.6\n",
    .options = MASSES | VELOCITIES | HEIGHTS | FOR_FILES | OUTPUTS | OPTION_BIT(OPTION_SEMICOLONS) |
               OPTION_BIT(OPTION_JSON),
    .takes_files = true,
    .run = find_e,
};
