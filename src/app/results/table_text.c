/* A table in the store: its date on one line, and then JSON. None of its keys is translated. */
#include "table.h"

#include "formatted.h"
#include "text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define TABLE_FORM "{s:o, s:[if], s:[iiiibi], s:o, s:o}"
#define ROW_FORM "[IIsfIIifoI]"

static json_t *row_to_json(const results_table *table, const table_row *row)
{
    json_t *values = json_array();
    for (size_t i = 0; i < table->column_count; i++) {
        json_array_append_new(values, isfinite(row->values[i]) ? json_real(row->values[i]) : json_null());
    }
    return json_pack(ROW_FORM, (json_int_t)row->id, (json_int_t)row->set_up, row->key.text, row->setting,
                     (json_int_t)row->draw, (json_int_t)row->deleted, (int)row->state, row->end_time, values,
                     (json_int_t)row->rest);
}

char *table_to_text(const results_table *table, int64_t date)
{
    json_t *columns = json_array();
    json_t *set_ups = json_array();
    json_t *rows = json_array();
    int faults = 0;
    for (size_t i = 0; i < table->column_count; i++) {
        const table_column *column = &table->columns[i];
        faults |= json_array_append_new(columns, json_pack("[sb]", column->key.text, column->is_input));
    }
    for (size_t i = 0; i < table->set_up_count; i++) {
        faults |=
            json_array_append_new(set_ups, json_string(table->set_ups[i] != NULL ? table->set_ups[i] : ""));
    }
    for (size_t i = 0; i < table->count + table->deleted_count; i++) {
        faults |= json_array_append_new(rows, row_to_json(table, &table->rows[i]));
    }
    const table_plot *plot = &table->plot;
    json_t *whole =
        json_pack(TABLE_FORM, "columns", columns, "end", (int)table->end.kind, table->end.seconds, "plot",
                  (int)plot->columns[0], (int)plot->columns[1], (int)plot->forms[0], (int)plot->forms[1],
                  plot->histogram, (int)plot->trend, "set_ups", set_ups, "rows", rows);
    char *json = faults == 0 ? json_dumps(whole, JSON_COMPACT) : NULL;
    json_decref(whole);
    text_buffer text = {.failed = json == NULL};
    text_add(&text, FORMATTED("%lld\n", (long long)date));
    text_add(&text, json != NULL ? json : "");
    free(json);
    if (text.failed) {
        free(text.text);
        return NULL;
    }
    return text.text;
}

int64_t table_text_date(const char *text)
{
    return strtoll(text, NULL, 10);
}

/* ---- Reading ---- */

static bool is_below(int value, size_t limit)
{
    return value >= 0 && (size_t)value < limit;
}

static bool read_columns(results_table *stored, json_t *columns)
{
    for (size_t i = 0; i < json_array_size(columns); i++) {
        const char *key = NULL;
        int is_input = 0;
        if (json_unpack(json_array_get(columns, i), "[sb]", &key, &is_input) != 0) {
            return false;
        }
        table_column column = {.is_input = is_input};
        text_copy(column.key.text, sizeof column.key.text, key);
        if (table_add_column(stored, column) != i) {
            return false;
        }
    }
    return true;
}

/* Fills in all of `stored` but its rows. */
static bool read_heading(results_table *stored, json_t *whole, json_t **set_ups, json_t **rows)
{
    json_t *columns = NULL;
    int end = 0;
    int plot[6];
    if (json_unpack(whole, TABLE_FORM, "columns", &columns, "end", &end, &stored->end.seconds, "plot",
                    &plot[0], &plot[1], &plot[2], &plot[3], &plot[4], &plot[5], "set_ups", set_ups, "rows",
                    rows) != 0 ||
        !read_columns(stored, columns) || !is_below(end, UNTIL_REST + 1) ||
        !(stored->end.seconds >= 0 && stored->end.seconds <= TRIAL_MOST_SECONDS) ||
        !is_below(plot[0], stored->column_count) || !is_below(plot[1], stored->column_count) ||
        !is_below(plot[2], AXIS_FORMS) || !is_below(plot[3], AXIS_FORMS) || !is_below(plot[5], TREND_KINDS)) {
        return false;
    }
    stored->end.kind = (until_kind)end;
    stored->plot = (table_plot){{(size_t)plot[0], (size_t)plot[1]},
                                {(axis_form)plot[2], (axis_form)plot[3]},
                                plot[4],
                                (trend_kind)plot[5]};
    return true;
}

static bool has_row(const results_table *table, uint64_t id)
{
    for (size_t i = 0; i < table->count + table->deleted_count; i++) {
        if (table->rows[i].id == id) {
            return true;
        }
    }
    return false;
}

/* A row that was run for other columns, or to another end, is due to be run again. */
static void take_values(table_row *row, const results_table *table, const results_table *stored,
                        json_t *values)
{
    const bool same_end = stored->end.kind == table->end.kind && stored->end.seconds == table->end.seconds;
    for (size_t i = 0; i < table->column_count; i++) {
        const size_t place = same_end ? table_find_column(stored, table->columns[i]) : SIZE_MAX;
        const json_t *value = json_array_get(values, place);
        row->values[i] = json_is_number(value) ? json_number_value(value) : NAN;
        row->state = place == SIZE_MAX ? ROW_DUE : row->state;
    }
}

static bool merge_row(results_table *table, const results_table *stored, json_t *set_ups, json_t *item)
{
    json_int_t id = 0;
    json_int_t set_up = 0;
    json_int_t draw = 0;
    json_int_t deleted = 0;
    json_int_t rest = 0;
    const char *key = NULL;
    double setting = 0;
    double end_time = 0;
    int state = 0;
    json_t *values = NULL;
    if (json_unpack(item, ROW_FORM, &id, &set_up, &key, &setting, &draw, &deleted, &state, &end_time, &values,
                    &rest) != 0 ||
        id <= 0 || deleted < 0 || !is_below(state, ROW_STATES)) {
        return false;
    }
    if (has_row(table, (uint64_t)id)) {
        return true;
    }
    const char *scene = json_string_value(json_array_get(set_ups, (size_t)set_up));
    table_row *row = scene != NULL ? table_add_rows(table, scene, 1, SIZE_MAX, NULL) : NULL;
    if (row == NULL) {
        return false;
    }
    *row = (table_row){(uint64_t)id,     row->set_up,    {""},
                       setting,          (uint64_t)draw, (uint64_t)deleted,
                       (row_state)state, end_time,       .rest = (uint32_t)rest};
    text_copy(row->key.text, sizeof row->key.text, key);
    take_values(row, table, stored, values);
    if (deleted != 0) { /* It lies just before the other deleted rows. */
        table->count--;
        table->deleted_count += table->deleted_count < TABLE_MOST_ROWS;
    }
    return true;
}

bool table_merge_text(results_table *table, const char *text, size_t size)
{
    const char *json = memchr(text, '\n', size);
    json_t *whole = json != NULL ? json_loadb(json, size - (size_t)(json - text), 0, NULL) : NULL;
    results_table stored = {0};
    json_t *set_ups = NULL;
    json_t *rows = NULL;
    bool done = read_heading(&stored, whole, &set_ups, &rows);
    if (done && table->column_count == 0) {
        *table = stored;
    }
    /* From the last, so that the deleted rows are out of the way before the table can be full. */
    for (size_t i = done ? json_array_size(rows) : 0; i-- > 0;) {
        done &= merge_row(table, &stored, set_ups, json_array_get(rows, i));
    }
    json_decref(whole);
    table_sort(table);
    return done;
}
