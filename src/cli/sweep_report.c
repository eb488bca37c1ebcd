#include "sweep_report.h"

#include "formatted.h"
#include "json.h"
#include "outputs.h"
#include "padded.h"
#include "run_charts.h"
#include "utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <jansson.h>

#define NOISE 1e-12 /* of a column's largest value; what is smaller is rounding, and shows as 0 */
#define PNG_SCALE 2.0

enum {
    NARROWEST_COLUMN = 12
};

static const double *row_of(const sweep_table *table, size_t row)
{
    return &table->values[row * table->column_count];
}

static value_summary summary_of(const sweep_table *table, size_t column)
{
    return summarise_values(table->values + column, table->row_count, table->column_count);
}

static quantity_name heading_of(const sweep_column *column)
{
    quantity_name heading;
    snprintf(heading.text, sizeof heading.text, *column->unit != '\0' ? "%s (%s)" : "%s", column->key.text,
             column->unit);
    return heading;
}

/* A typed value as --set takes it: JSON, or else a bare word. NULL if it is not UTF-8. */
static json_t *typed_json(const sweep_column *column, double value)
{
    const char *typed = column->texts[(size_t)value];
    json_t *parsed = json_loads(typed, JSON_DECODE_ANY, NULL);
    return parsed != NULL ? parsed : json_string(typed);
}

/* ---- The printed table ---- */

typedef struct {
    size_t width;
    value_summary summary;
} printed_column;

static void put_cell(FILE *out, const char *text, size_t width)
{
    const size_t length = utf8_columns(text, SIZE_MAX);
    fprintf(out, "  %*s%s", length < width ? (int)(width - length) : 0, "", text);
}

static void put_result(FILE *out, double value, const printed_column *column)
{
    const double scale = fmax(fabs(column->summary.least), fabs(column->summary.greatest));
    const bool is_whole = value == floor(value) && fabs(value) < 1e12;
    put_cell(out,
             isfinite(value) ? FORMATTED(is_whole ? "%.0f" : "%.6g", fabs(value) <= NOISE * scale ? 0 : value)
                             : "-",
             column->width);
}

static void put_row(FILE *out, const sweep_table *table, const printed_column *printed, size_t row)
{
    for (size_t i = 0; i < table->column_count; i++) {
        const double value = row_of(table, row)[i];
        const char *const *texts = table->columns[i].texts;
        if (i >= table->input_count) {
            put_result(out, value, &printed[i]);
        } else {
            put_cell(out, texts != NULL ? text_shown(texts[(size_t)value]).text : FORMATTED("%.10g", value),
                     printed[i].width);
        }
    }
    fprintf(out, table->problems[row] != NULL ? "  %s\n" : "\n", table->problems[row]);
}

static void put_summary(FILE *out, const sweep_table *table, const printed_column *printed)
{
    const char *const headings[] = {_("runs"), _("mean"), _("deviation"), _("least"), _("greatest")};
    size_t width = 0;
    for (size_t i = table->input_count; i < table->column_count; i++) {
        width = printed[i].width > width ? printed[i].width : width;
    }
    put_cell(out, "", width);
    for (size_t k = 0; k < sizeof headings / sizeof *headings; k++) {
        put_cell(out, headings[k], NARROWEST_COLUMN);
    }
    for (size_t i = table->input_count; i < table->column_count; i++) {
        const value_summary summary = printed[i].summary;
        const double values[] = {summary.mean, summary.deviation, summary.least, summary.greatest};
        fputs("\n  ", out);
        put_padded(out, heading_of(&table->columns[i]).text, width);
        put_cell(out, FORMATTED("%zu", summary.count), NARROWEST_COLUMN);
        for (size_t k = 0; k < sizeof values / sizeof *values; k++) {
            put_result(out, values[k], &(printed_column){NARROWEST_COLUMN, summary});
        }
    }
    fputc('\n', out);
}

void sweep_print_table(FILE *out, const sweep_table *table)
{
    printed_column printed[SWEEP_MOST_COLUMNS];
    for (size_t i = 0; i < table->column_count; i++) {
        const quantity_name heading = heading_of(&table->columns[i]);
        const size_t length = utf8_columns(heading.text, SIZE_MAX);
        printed[i] =
            (printed_column){length > NARROWEST_COLUMN ? length : NARROWEST_COLUMN, summary_of(table, i)};
        put_cell(out, heading.text, printed[i].width);
    }
    fputc('\n', out);
    for (size_t row = 0; row < table->row_count && row < table->most_printed; row++) {
        put_row(out, table, printed, row);
    }
    if (table->row_count > table->most_printed) {
        text_print(out, _("and %zu more, which --csv and --json list\n"),
                   table->row_count - table->most_printed);
    }
    if (table->row_count > 1) {
        fputc('\n', out);
        put_summary(out, table, printed);
    }
}

/* ---- JSON and CSV ---- */

static void put_json_row(FILE *out, const sweep_table *table, size_t row)
{
    for (size_t i = 0; i < table->column_count; i++) {
        const sweep_column *column = &table->columns[i];
        json_put_text(out, i == 0 ? "{" : ", ", column->key.text);
        if (column->texts == NULL) {
            json_put_number(out, ": ", row_of(table, row)[i]);
        } else {
            json_t *typed = typed_json(column, row_of(table, row)[i]);
            fputs(": ", out);
            json_dumpf(typed != NULL ? typed : json_null(), out, JSON_ENCODE_ANY);
            json_decref(typed);
        }
    }
    if (table->problems[row] != NULL) {
        json_put_text(out, ", \"problem\": ", table->problems[row]);
    }
    fputc('}', out);
}

void sweep_print_json(FILE *out, const sweep_table *table)
{
    fputs("{\n  \"runs\": [", out);
    for (size_t row = 0; row < table->row_count && !ferror(out); row++) {
        fputs(row == 0 ? "\n    " : ",\n    ", out);
        put_json_row(out, table, row);
    }
    fputs("\n  ],\n  \"summary\": {", out);
    for (size_t i = table->input_count; i < table->column_count; i++) {
        const value_summary summary = summary_of(table, i);
        json_put_text(out, i == table->input_count ? "\n    " : ",\n    ", table->columns[i].key.text);
        json_put_number(out, ": {\"mean\": ", summary.mean);
        json_put_number(out, ", \"deviation\": ", summary.deviation);
        json_put_number(out, ", \"least\": ", summary.least);
        json_put_number(out, ", \"greatest\": ", summary.greatest);
        fprintf(out, ", \"count\": %zu}", summary.count);
    }
    fputs("\n  }\n}\n", out);
}

static void put_csv_cell(csv_writer *csv, const sweep_column *column, double value)
{
    if (column->texts == NULL) {
        csv_number(csv, value);
        return;
    }
    json_t *typed = typed_json(column, value);
    if (json_is_number(typed)) {
        csv_number(csv, json_number_value(typed));
    } else {
        csv_text(csv, json_is_string(typed) ? json_string_value(typed)
                      : typed != NULL       ? column->texts[(size_t)value]
                                            : "?");
    }
    json_decref(typed);
}

/* The rows go to the file one by one, so the byte-order mark must be settled first. Returns whether any has a
 * problem. */
static bool expect_texts(csv_writer *csv, const sweep_table *table)
{
    bool any_problem = false;
    for (size_t row = 0; row < table->row_count; row++) {
        for (size_t i = 0; i < table->input_count; i++) {
            const char *const *texts = table->columns[i].texts;
            csv_expect(csv, texts != NULL ? texts[(size_t)row_of(table, row)[i]] : "");
        }
        csv_expect(csv, table->problems[row] != NULL ? table->problems[row] : "");
        any_problem |= table->problems[row] != NULL;
    }
    return any_problem;
}

bool sweep_write_csv(const sweep_table *table, const safe_file *file, csv_dialect dialect, carom_error *error)
{
    csv_writer csv = {.dialect = dialect};
    const bool any_problem = expect_texts(&csv, table);
    for (size_t i = 0; i < table->column_count; i++) {
        csv_text(&csv, heading_of(&table->columns[i]).text);
    }
    if (any_problem) {
        csv_text(&csv, "problem");
    }
    csv_end_row(&csv);
    bool done = true;
    for (size_t row = 0; done && row < table->row_count; row++) {
        for (size_t i = 0; i < table->column_count; i++) {
            put_csv_cell(&csv, &table->columns[i], row_of(table, row)[i]);
        }
        if (any_problem) {
            csv_text(&csv, table->problems[row] != NULL ? table->problems[row] : "");
        }
        csv_end_row(&csv);
        done = output_flush(file, &csv, error);
    }
    free(csv.out.text);
    return done;
}

/* ---- The plot ---- */

static chart_column charted(const sweep_table *table, size_t index, const char *symbol)
{
    const sweep_column *column = &table->columns[index];
    return (chart_column){column->name.text, symbol, column->unit, table->values + index,
                          table->column_count * sizeof *table->values};
}

static void draw_plot(draw_list *list, bool png, const void *context)
{
    const sweep_table *table = context;
    run_chart chart = {.y = charted(table, table->input_count, "y"),
                       .count = table->row_count,
                       .histogram = table->plot_x == SIZE_MAX,
                       .trend = table->plot_fit ? TREND_BEST : TREND_NONE};
    if (!chart.histogram) {
        chart.x = charted(table, table->plot_x, "x");
    }
    run_chart_picture(list, &chart, png ? PNG_SCALE : 1);
}

bool sweep_write_plot(const sweep_table *table, const safe_file *file, carom_error *error)
{
    return output_picture(file, table->columns[table->input_count].name.text, draw_plot, table, error);
}
