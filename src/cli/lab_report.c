#include "lab_report.h"

#include "formatted.h"
#include "json.h"
#include "lab_charts.h"
#include "padded.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

enum {
    MOST_ROWS = 200,      /* in the table */
    MOST_DETAILED = 10000 /* runs that JSON describes in full */
};

/* Values in JSON, not translated. */
static const char *const KINDS[] = {
    [CAROM_LAB_TRIAL] = "trial", [CAROM_LAB_HEIGHTS] = "heights", [CAROM_LAB_BOUNCE_TIMES] = "bounce times",
    [CAROM_LAB_CARTS] = "carts", [CAROM_LAB_PUCKS] = "pucks",     [CAROM_LAB_BALL] = "ball"};

static const char *const EXPERIMENTS[] = {[CAROM_LAB_IN_A_LINE] = "line",
                                          [CAROM_LAB_IN_A_PLANE] = "plane",
                                          [CAROM_LAB_STICKING] = "sticking",
                                          [CAROM_LAB_BOUNCING] = "bouncing",
                                          [CAROM_LAB_EXPLOSION] = "explosion"};

/* ---- The table ---- */

static void put_figure(FILE *out, double value, const char *unit, size_t width)
{
    char text[48] = "-";
    if (isfinite(value)) {
        text_format(text, sizeof text, *unit == '%' ? "%.1f%s" : "%.4g %s",
                    *unit == '%' && fabs(value) < 0.05 ? 0 : value, unit);
    }
    put_padded(out, text, width);
}

static void print_sheet(FILE *out, const char *path, const carom_lab_sheet *sheet)
{
    fprintf(out, "%s\n", text_shown(path).text);
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        if (column.used) {
            text_print(out,
                       *column.heading != '\0' ? _("  %-8s column %zu, \"%s\":") : _("  %-8s column %zu:"),
                       carom_lab_role_name(column.role), c + 1, column.heading);
            fputc(' ', out);
            text_print(out,
                       *column.unit == '\0'     ? "%s\n"
                       : column.unit_is_assumed ? _("%s, in %s (assumed; see --units)\n")
                                                : _("%s, in %s\n"),
                       carom_lab_role_meaning(column.role), column.unit);
        }
    }
    for (size_t i = 0; carom_lab_sheet_note(sheet, i) != NULL; i++) {
        text_print(out, _("  Note: %s\n"), carom_lab_sheet_note(sheet, i));
    }
    fputc('\n', out);
}

void lab_report_fault(FILE *out, const char *format, const lab_input *input)
{
    text_print(out, format, input->fault.message);
    carom_lab_answer answer;
    for (size_t i = 0; input->sheet != NULL && carom_lab_sheet_answer(input->sheet, i, &answer); i++) {
        if (i == 0) {
            fprintf(out, "  %s\n", carom_lab_sheet_question(input->sheet));
        }
        fprintf(out, "    %s: --columns %s\n", answer.label, answer.columns);
    }
}

static carom_lab_text name_of(const lab_report *report, size_t run)
{
    return (report->count > 1 ? lab_run_label : carom_lab_run_name)(report->lab, run);
}

/* With the digits that --before and --after need to take in the same samples, however far the clock has run.
 */
static carom_lab_text write_window(carom_lab_window window)
{
    const double spans = fmax(fabs(window.from), fabs(window.to)) / (window.to - window.from);
    const int digits = (int)fmin(17, 6 + fmax(0, ceil(log10(spans))));
    carom_lab_text times;
    snprintf(times.text, sizeof times.text, "%.*g:%.*g", digits, window.from, digits, window.to);
    return times;
}

static void print_run(FILE *out, const lab_report *report, size_t index, size_t name_width)
{
    const carom_lab_run run = carom_lab_run_at(report->lab, index);
    const carom_lab_track track = carom_lab_run_track(report->lab, index);
    put_padded(out, name_of(report, index).text, name_width);
    put_padded(out, carom_lab_write(run.restitution, run.uncertainty).text, 18);
    put_figure(out, run.approach_speed, "m/s", 16);
    put_figure(out, 100 * run.momentum_change, "%", 17);
    if (isfinite(run.energy_lost)) {
        put_figure(out, run.energy_lost, isfinite(run.share_lost) ? "J, " : "J", 0);
    }
    if (isfinite(run.share_lost) || !isfinite(run.energy_lost)) {
        put_figure(out, 100 * run.share_lost, "%", 0);
    }
    fputc('\n', out);
    if (track.count > 0) {
        text_print(out, _("  Impact at %.3f s, fitted with --before %s --after %s\n"), run.time,
                   write_window(track.before).text, write_window(track.after).text);
    }
    if (track.bodies == 2 && isfinite(run.before[0])) {
        text_print(out,
                   run.kind == CAROM_LAB_PUCKS
                       ? _("  u1 %.4f, u2 %.4f, v1 %.4f, v2 %.4f m/s along the line of centres\n")
                       : "  u1 %.4f, u2 %.4f, v1 %.4f, v2 %.4f m/s\n",
                   run.before[0], run.before[1], run.after[0], run.after[1]);
    }
    if (run.experiment == CAROM_LAB_EXPLOSION && isfinite(run.energy_lost)) {
        text_print(out, _("  Momentum after: %.4g and %.4g kg m/s. Energy released: %.4g J.\n"),
                   run.momentum_after[0], run.momentum_after[1], -run.energy_lost);
    }
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(report->lab, index, i, &warning); i++) {
        text_print(out, _("  Warning: %s\n"), warning.text);
    }
}

static void print_result(FILE *out, const carom_lab_result *result)
{
    text_print(out, _("e = %s, %s\n"), carom_lab_write(result->restitution, result->uncertainty).text,
               lab_result_words(result).text);
    fputs(result->point_count > 0 ? _("As a scene's table of speed and e:") : "", out);
    for (size_t i = 0; i < result->point_count; i++) {
        fprintf(out, "%s[%.3g, %.3f]%s", i == 0 ? " \"restitution\": [" : ", ", result->points[i].x,
                result->points[i].y, i + 1 == result->point_count ? "]\n" : "");
    }
}

static void print_series(FILE *out, const carom_lab *lab, carom_lab_experiment experiment)
{
    carom_lab_series series[CAROM_LAB_MAX_SERIES];
    const size_t count = carom_lab_series_of(lab, experiment, series);
    for (const carom_lab_series *own = series; own < series + count; own++) {
        text_print(out, ngettext("  %s: e = %s, from %zu run\n", "  %s: e = %s, from %zu runs\n", own->count),
                   own->name.text, carom_lab_write(own->restitution, own->uncertainty).text, own->count);
    }
}

static void print_results(FILE *out, const carom_lab *lab)
{
    const carom_lab_result overall = carom_lab_overall(lab);
    fputc('\n', out);
    if (overall.why_no_e == NULL) {
        print_result(out, &overall);
    } else {
        fprintf(out, "%s\n", overall.why_no_e);
    }
    if (overall.series_count > 0) {
        print_series(out, lab, overall.experiment);
    }
    if (overall.count > 0) {
        if (overall.left_out > 0) {
            text_print(out, _("Runs that are not counted: %zu. Their warnings say why.\n"), overall.left_out);
        }
        return;
    }
    carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT];
    const size_t count = lab_results(lab, results);
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "%s: ", carom_lab_experiment_name(results[i].experiment));
        if (results[i].series_count > 0) {
            fprintf(out, "%s\n", results[i].why_no_e);
            print_series(out, lab, results[i].experiment);
        } else {
            print_result(out, &results[i]);
        }
    }
}

void lab_report_table(FILE *out, const lab_report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        if (*report->inputs[i].fault.message == '\0') {
            print_sheet(out, report->inputs[i].name, report->inputs[i].sheet);
        }
    }
    const size_t runs = carom_lab_run_count(report->lab);
    const size_t rows = runs < MOST_ROWS ? runs : MOST_ROWS;
    size_t width = utf8_columns(_("Run"), SIZE_MAX);
    for (size_t i = 0; i < rows; i++) {
        width = utf8_columns(name_of(report, i).text, SIZE_MAX) > width
                    ? utf8_columns(name_of(report, i).text, SIZE_MAX)
                    : width;
    }
    put_padded(out, _("Run"), width + 2);
    text_print(out, "%-18s%-15s %-16s %s\n", C_("symbol", "e"), _("Approach speed"), _("Momentum change"),
               _("Energy lost"));
    for (size_t i = 0; i < rows; i++) {
        print_run(out, report, i, width + 2);
    }
    if (runs > rows) {
        text_print(out, _("... and %zu more, which --csv or --json gives\n"), runs - rows);
    }
    for (size_t i = 0, faults = 0; i < report->count; i++) {
        if (*report->inputs[i].fault.message != '\0') {
            fputs(faults++ == 0 ? "\n" : "", out);
            lab_report_fault(out, _("Left out %s\n"), &report->inputs[i]);
        }
    }
    print_results(out, report->lab);
}

/* ---- JSON ---- */

static void put_sheet(FILE *out, const char *path, const carom_lab_sheet *sheet)
{
    json_put_text(out, "{\"file\": ", path);
    fputs(", \"columns\": [", out);
    const char *comma = "";
    for (size_t c = 0; c < carom_lab_sheet_column_count(sheet); c++) {
        const carom_lab_column column = carom_lab_sheet_column(sheet, c);
        if (column.used) {
            fprintf(out, "%s\n      {\"column\": %zu", comma, c + 1);
            json_put_text(out, ", \"heading\": ", column.heading);
            json_put_text(out, ", \"role\": ", carom_lab_role_name(column.role));
            json_put_text(out, ", \"unit\": ", column.unit);
            fprintf(out, ", \"unit_assumed\": %s}", column.unit_is_assumed ? "true" : "false");
            comma = ",";
        }
    }
    fputs("],\n     \"notes\": [", out);
    for (size_t i = 0; carom_lab_sheet_note(sheet, i) != NULL; i++) {
        json_put_text(out, i > 0 ? ", " : "", carom_lab_sheet_note(sheet, i));
    }
    fputs("]}", out);
}

static void put_fault(FILE *out, const lab_input *input)
{
    json_put_text(out, "{\"file\": ", input->name);
    json_put_text(out, ", \"columns\": [], \"notes\": [],\n     \"error\": ", input->fault.message);
    fputs(", \"readings\": [", out);
    carom_lab_answer answer;
    for (size_t i = 0; input->sheet != NULL && carom_lab_sheet_answer(input->sheet, i, &answer); i++) {
        json_put_text(out, i > 0 ? ", {\"meaning\": " : "{\"meaning\": ", answer.label);
        json_put_text(out, ", \"columns\": ", answer.columns);
        fputc('}', out);
    }
    fputs("]}", out);
}

static void put_details(FILE *out, const carom_lab *lab, size_t index)
{
    const carom_lab_run run = carom_lab_run_at(lab, index);
    const carom_lab_track track = carom_lab_run_track(lab, index);
    json_put_text(out, ",\n     \"file\": ", carom_lab_run_source(lab, index));
    json_put_text(out, ", \"name\": ", carom_lab_run_name(lab, index).text);
    fprintf(out, ", \"kind\": \"%s\", \"counted\": %s", KINDS[run.kind], run.counted ? "true" : "false");
    json_put_text(out, ", \"experiment\": ", EXPERIMENTS[run.experiment]);
    json_put_number(out, ", \"share_of_energy_lost\": ", run.share_lost);
    json_put_number(out, ",\n     \"u1\": ", run.before[0]);
    json_put_number(out, ", \"u2\": ", run.before[1]);
    json_put_number(out, ", \"v1\": ", run.after[0]);
    json_put_number(out, ", \"v2\": ", run.after[1]);
    json_put_number(out, ", \"p1_after\": ", run.momentum_after[0]);
    json_put_number(out, ", \"p2_after\": ", run.momentum_after[1]);
    if (track.count > 0) {
        json_put_number(out, ",\n     \"time\": ", run.time);
        json_put_vector(out, ", \"before\": ", (carom_vec2){track.before.from, track.before.to});
        json_put_vector(out, ", \"after\": ", (carom_vec2){track.after.from, track.after.to});
    }
}

/* Finding the fewest digits takes several times as long as printing all seventeen. */
static void put_number_quickly(FILE *out, const char *before, double value)
{
    if (isfinite(value)) {
        fprintf(out, "%s%.17g", before, value);
    } else {
        json_put_number(out, before, value);
    }
}

static void put_run(FILE *out, const carom_lab *lab, size_t index)
{
    const carom_lab_run run = carom_lab_run_at(lab, index);
    const bool detailed = carom_lab_run_count(lab) <= MOST_DETAILED;
    void (*const put)(FILE *, const char *, double) = detailed ? json_put_number : put_number_quickly;
    put(out, "{\"restitution\": ", run.restitution);
    put(out, ", \"uncertainty\": ", run.uncertainty);
    put(out, ", \"approach_speed\": ", run.approach_speed);
    put(out, ", \"momentum_change\": ", run.momentum_change);
    put(out, ", \"energy_lost\": ", run.energy_lost);
    if (detailed) {
        put_details(out, lab, index);
    }
    fputs(", \"warnings\": [", out);
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(lab, index, i, &warning); i++) {
        json_put_text(out, i > 0 ? ", " : "", warning.text);
    }
    fputs("]}", out);
}

/* Each key follows `gap`. */
static void put_result(FILE *out, const carom_lab_result *result, const char *gap)
{
    fputs(gap, out);
    json_put_number(out, "\"restitution\": ", result->restitution);
    fprintf(out, ",%s", gap);
    json_put_number(out, "\"uncertainty\": ", result->uncertainty);
    fprintf(out, ",%s\"runs_disagree\": %s,%s\"against_speed\": [", gap,
            result->runs_disagree ? "true" : "false", gap);
    for (size_t i = 0; i < result->point_count; i++) {
        json_put_vector(out, i > 0 ? ", " : "", result->points[i]);
    }
    fputc(']', out);
}

static void put_series(FILE *out, const carom_lab *lab, carom_lab_experiment experiment)
{
    carom_lab_series series[CAROM_LAB_MAX_SERIES];
    const size_t count = carom_lab_series_of(lab, experiment, series);
    fputs(", \"series\": [", out);
    for (size_t i = 0; i < count; i++) {
        json_put_text(out, i > 0 ? ",\n      {\"name\": " : "\n      {\"name\": ", series[i].name.text);
        fprintf(out, ", \"count\": %zu", series[i].count);
        json_put_number(out, ", \"restitution\": ", series[i].restitution);
        json_put_number(out, ", \"uncertainty\": ", series[i].uncertainty);
        fputc('}', out);
    }
    fputc(']', out);
}

void lab_report_json(FILE *out, const lab_report *report)
{
    const carom_lab_result overall = carom_lab_overall(report->lab);
    fputc('{', out);
    put_result(out, &overall, "\n  ");
    if (overall.why_no_e != NULL) {
        json_put_text(out, ",\n  \"why_no_e\": ", overall.why_no_e);
    }
    carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT];
    const size_t count = lab_results(report->lab, results);
    fputs(",\n  \"experiments\": [", out);
    for (size_t i = 0; i < count; i++) {
        fputs(i == 0 ? "\n    " : ",\n    ", out);
        json_put_text(out, "{\"experiment\": ", EXPERIMENTS[results[i].experiment]);
        fprintf(out, ", \"count\": %zu,", results[i].count);
        put_result(out, &results[i], " ");
        put_series(out, report->lab, results[i].experiment);
        fputc('}', out);
    }
    fputs("],\n  \"runs\": [", out);
    for (size_t i = 0; i < carom_lab_run_count(report->lab) && !ferror(out); i++) {
        fputs(i == 0 ? "\n    " : ",\n    ", out);
        put_run(out, report->lab, i);
    }
    fputs("\n  ],\n  \"files\": [", out);
    for (size_t i = 0; i < report->count; i++) {
        fputs(i == 0 ? "\n    " : ",\n    ", out);
        if (*report->inputs[i].fault.message == '\0') {
            put_sheet(out, report->inputs[i].name, report->inputs[i].sheet);
        } else {
            put_fault(out, &report->inputs[i]);
        }
    }
    fputs(report->count > 0 ? "\n  ]\n}\n" : "]\n}\n", out);
}
