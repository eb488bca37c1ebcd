#include "table.h"

#include "fail.h"

#include <stdlib.h>
#include <string.h>

static size_t all_rows(const results_table *table)
{
    return table->count + table->deleted_count;
}

void table_free(results_table *table)
{
    for (size_t i = 0; i < table->set_up_count; i++) {
        free(table->set_ups[i]);
    }
    free((void *)table->set_ups);
    free(table->rows);
    *table = (results_table){0};
}

size_t table_find_column(const results_table *table, table_column column)
{
    for (size_t i = 0; i < table->column_count; i++) {
        if (table->columns[i].is_input == column.is_input &&
            strcmp(table->columns[i].key.text, column.key.text) == 0) {
            return i;
        }
    }
    return SIZE_MAX;
}

size_t table_find_row(const results_table *table, uint64_t id)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->rows[i].id == id) {
            return i;
        }
    }
    return SIZE_MAX;
}

bool table_row_is_odd(const results_table *table, size_t index)
{
    return table->rows[index].rest != table->rows[0].rest;
}

bool table_has_odd_row(const results_table *table)
{
    bool found = false;
    for (size_t i = 1; i < table->count && !found; i++) {
        found = table_row_is_odd(table, i);
    }
    return found;
}

size_t table_pending(const results_table *table)
{
    size_t pending = 0;
    for (size_t i = 0; i < table->count; i++) {
        pending += table->rows[i].state < ROW_DONE;
    }
    return pending;
}

/* ---- Columns ---- */

static void run_again(results_table *table)
{
    for (size_t i = 0; i < all_rows(table); i++) {
        table->rows[i].state = table->rows[i].state == ROW_NEW ? ROW_NEW : ROW_DUE;
    }
    table->shape++;
    table->changes++;
}

size_t table_add_column(results_table *table, table_column column)
{
    size_t place = table_find_column(table, column);
    if (place != SIZE_MAX || table->column_count == TABLE_MOST_COLUMNS) {
        return place;
    }
    for (place = table->column_count; column.is_input && place > 0 && !table->columns[place - 1].is_input;) {
        place--;
    }
    const size_t later = table->column_count++ - place;
    memmove(table->columns + place + 1, table->columns + place, later * sizeof column);
    table->columns[place] = column;
    for (size_t i = 0; i < all_rows(table); i++) {
        double *values = table->rows[i].values + place;
        memmove(values + 1, values, later * sizeof *values);
        *values = NAN;
    }
    for (size_t axis = 0; axis < 2 && later > 0; axis++) {
        table->plot.columns[axis] += table->plot.columns[axis] >= place;
    }
    run_again(table);
    return place;
}

void table_remove_column(results_table *table, size_t index)
{
    const size_t later = --table->column_count - index;
    memmove(table->columns + index, table->columns + index + 1, later * sizeof *table->columns);
    for (size_t i = 0; i < all_rows(table); i++) {
        double *values = table->rows[i].values + index;
        memmove(values, values + 1, later * sizeof *values);
    }
    for (size_t axis = 0; axis < 2; axis++) {
        size_t *column = &table->plot.columns[axis];
        *column = *column != index ? *column - (*column > index) : axis * (table->column_count - 1);
    }
    table->shape++;
    table->changes++;
}

void table_set_end(results_table *table, trial_end end)
{
    table->end = end;
    for (size_t i = 0; i < all_rows(table); i++) {
        for (size_t column = 0; column < table->column_count; column++) {
            table->rows[i].values[column] =
                table->columns[column].is_input ? table->rows[i].values[column] : NAN;
        }
    }
    run_again(table);
}

/* ---- Rows ---- */

/* Frees the set-ups that no row has, and returns the bytes of the others. */
static size_t tidy_set_ups(results_table *table)
{
    bool used[2 * TABLE_MOST_ROWS + 1] = {false};
    for (size_t i = 0; i < all_rows(table); i++) {
        used[table->rows[i].set_up] = true;
    }
    size_t bytes = 0;
    for (size_t i = 0; i < table->set_up_count; i++) {
        if (used[i]) {
            bytes += strlen(table->set_ups[i]);
        } else {
            free(table->set_ups[i]);
            table->set_ups[i] = NULL;
        }
    }
    return bytes;
}

/* Its own slot, or else a free one, which may be one past the last. */
static size_t slot_for(const results_table *table, const char *set_up, bool *is_there)
{
    size_t slot = table->set_up_count;
    *is_there = false;
    for (size_t i = 0; i < table->set_up_count && !*is_there; i++) {
        *is_there = table->set_ups[i] != NULL && strcmp(table->set_ups[i], set_up) == 0;
        slot = *is_there || table->set_ups[i] == NULL ? i : slot;
    }
    return slot;
}

/* SIZE_MAX on failure. */
static size_t keep_set_up(results_table *table, const char *set_up, size_t most_bytes, carom_error *error)
{
    const size_t size = strlen(set_up) + 1;
    bool is_there = false;
    size_t slot = slot_for(table, set_up, &is_there);
    if (is_there) {
        return slot;
    }
    while (size > most_bytes || tidy_set_ups(table) + size > most_bytes) {
        if (size > most_bytes || table->deleted_count == 0) {
            fail_write(error, _("The table has no room for another run of so large a scene."));
            return SIZE_MAX;
        }
        table->deleted_count /= 2;
    }
    slot = slot_for(table, set_up, &is_there);
    char **grown = (char **)realloc((void *)table->set_ups, (table->set_up_count + 1) * sizeof *grown);
    table->set_ups = grown != NULL ? grown : table->set_ups;
    char *copy = grown != NULL ? malloc(size) : NULL;
    if (copy == NULL) {
        fail_write(error, _("There is not enough memory for the table."));
        return SIZE_MAX;
    }
    table->set_ups[slot] = memcpy(copy, set_up, size);
    table->set_up_count += slot == table->set_up_count;
    return slot;
}

static bool has_room(const results_table *table, size_t count, carom_error *error)
{
    return count <= TABLE_MOST_ROWS - table->count ||
           fail(error, _("The table holds %d runs, and has room for %zu more."), TABLE_MOST_ROWS,
                TABLE_MOST_ROWS - table->count);
}

table_row *table_add_rows(results_table *table, const char *set_up, size_t count, size_t most_bytes,
                          carom_error *error)
{
    const size_t slot =
        has_room(table, count, error) ? keep_set_up(table, set_up, most_bytes, error) : SIZE_MAX;
    if (slot == SIZE_MAX) {
        return NULL;
    }
    table_row *rows = realloc(table->rows, (all_rows(table) + count) * sizeof *rows);
    if (rows == NULL) {
        fail_write(error, _("There is not enough memory for the table."));
        return NULL;
    }
    table->rows = rows;
    rows += table->count;
    memmove(rows + count, rows, table->deleted_count * sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        rows[i] = (table_row){.set_up = slot};
        for (size_t column = 0; column < TABLE_MOST_COLUMNS; column++) {
            rows[i].values[column] = NAN;
        }
    }
    table->count += count;
    table->changes++;
    return rows;
}

void table_drop_row(results_table *table, size_t index)
{
    table->count--;
    memmove(table->rows + index, table->rows + index + 1, (all_rows(table) - index) * sizeof *table->rows);
    table->changes++;
}

void table_cancel(results_table *table)
{
    for (size_t i = table->count; i-- > 0;) {
        if (table->rows[i].state == ROW_NEW) {
            table_drop_row(table, i);
        } else if (table->rows[i].state == ROW_DUE) {
            table->rows[i].state = ROW_FAILED;
        }
    }
    table->shape++;
    table->changes++;
}

/* ---- Deleting ---- */

/* Those that are shown, and then the deleted ones from the latest back. */
static int compare_rows(const void *one, const void *other)
{
    const table_row *a = one;
    const table_row *b = other;
    const uint64_t ranks[] = {a->deleted - 1, b->deleted - 1};
    return ranks[0] != ranks[1] ? (ranks[0] < ranks[1]) - (ranks[0] > ranks[1])
                                : (a->id > b->id) - (a->id < b->id);
}

void table_sort(results_table *table)
{
    const size_t all = all_rows(table);
    if (all > 0) {
        qsort(table->rows, all, sizeof *table->rows, compare_rows);
    }
    for (table->count = 0; table->count < all && table->rows[table->count].deleted == 0;) {
        table->count++;
    }
    table->deleted_count = all - table->count < TABLE_MOST_ROWS ? all - table->count : TABLE_MOST_ROWS;
    table->changes++;
}

void table_delete(results_table *table, size_t first, size_t count)
{
    const uint64_t stamp = table->deleted_count > 0 ? table->rows[table->count].deleted + 1 : 1;
    for (size_t i = first; i < first + count; i++) {
        table->rows[i].deleted = stamp;
    }
    table_sort(table);
}

size_t table_restorable(const results_table *table)
{
    size_t count = 0;
    while (count < table->deleted_count &&
           table->rows[table->count + count].deleted == table->rows[table->count].deleted) {
        count++;
    }
    return count;
}

bool table_restore(results_table *table, carom_error *error)
{
    const size_t count = table_restorable(table);
    if (!has_room(table, count, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        table->rows[table->count + i].deleted = 0;
    }
    table_sort(table);
    return true;
}

uint64_t table_last_id(const results_table *table)
{
    uint64_t last = 0;
    for (size_t i = 0; i < all_rows(table); i++) {
        last = table->rows[i].id > last ? table->rows[i].id : last;
    }
    return last;
}
