/* The table as a chart, on the clipboard and in files. A hidden column gives none of them its values. */
#include "parts.h"

#include "storage.h"

#include <stdlib.h>
#include <string.h>

#define PNG_SCALE 2.0

/* A histogram has the random runs that were drawn last, as any others would bend it. */
static void find_last_draw(const results_table *table, size_t *first, size_t *count)
{
    size_t end = table->count;
    while (end > 0 && table->rows[end - 1].draw == 0) {
        end--;
    }
    for (*first = end; *first > 0 && table->rows[*first - 1].draw == table->rows[end - 1].draw;) {
        --*first;
    }
    *count = end > 0 ? end - *first : table->count;
}

run_chart output_chart(const results_state *self, column_words words[2])
{
    const results_table *table = &self->open->table;
    const table_plot *plot = &table->plot;
    run_chart chart = {.count = table->count, .histogram = plot->histogram, .trend = plot->trend};
    size_t first = 0;
    if (plot->histogram) {
        find_last_draw(table, &first, &chart.count);
    }
    for (size_t axis = 0; axis < 2; axis++) {
        const size_t column = plot->columns[axis];
        words[axis] = column_describe(self->app, table->columns[column]);
        *(axis == 0 ? &chart.x : &chart.y) = (chart_column){
            words[axis].name.text, words[axis].symbol,
            words[axis].unit,      table->count > 0 ? &table->rows[first].values[column] : NULL,
            sizeof *table->rows,   plot->forms[axis]};
    }
    if (strcmp(chart.x.symbol, chart.y.symbol) == 0) {
        chart.x.symbol = "x";
        chart.y.symbol = "y";
    }
    chart.count = words[1].hidden || (words[0].hidden && !plot->histogram) ? 0 : chart.count;
    return chart;
}

static void write_table(const results_state *self, csv_writer *csv)
{
    const results_table *table = &self->open->table;
    bool hidden[TABLE_MOST_COLUMNS];
    csv_text(csv, _("Run"));
    for (size_t i = 0; i < table->column_count; i++) {
        const column_words words = column_describe(self->app, table->columns[i]);
        hidden[i] = words.hidden;
        csv_text(csv, column_title(&words, FORM_PLAIN).text);
    }
    const bool has_odd = table_has_odd_row(table);
    if (has_odd) {
        csv_text(csv, _("* Set up unlike run 1, in a way that no column shows."));
    }
    csv_end_row(csv);
    for (size_t row = 0; row < table->count; row++) {
        csv_number(csv, (double)row + 1);
        for (size_t i = 0; i < table->column_count; i++) {
            csv_number(csv, hidden[i] ? NAN : table->rows[row].values[i]);
        }
        if (has_odd) {
            csv_text(csv, table_row_is_odd(table, row) ? "*" : "");
        }
        csv_end_row(csv);
    }
}

void output_copy(results_state *self)
{
    csv_writer csv = {.dialect = self->app->storage.dialect, .tabs = true};
    write_table(self, &csv);
    if (csv.out.failed) {
        files_refuse(self->app, _("Not copied"), NO_MEMORY);
    } else {
        files_copy_text(self->app, csv.out.text);
    }
    free(csv.out.text);
}

void output_save_table(results_state *self)
{
    csv_writer csv = {.dialect = self->app->storage.dialect};
    write_table(self, &csv);
    files_offer(self->app, document_suggest(self->app, _("results"), NAN, ".csv").text, &csv.out);
}

void output_save_plot(results_state *self, const char *ending)
{
    column_words words[2];
    const run_chart chart = output_chart(self, words);
    draw_list list = {.face = self->app->list.face};
    run_chart_picture(&list, &chart, strcmp(ending, ".png") == 0 ? PNG_SCALE : 1);
    files_offer_picture(self->app, document_suggest(self->app, _("results"), NAN, ending).text, &list);
    draw_list_free(&list);
}
