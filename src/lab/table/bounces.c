#include "bounces.h"

#include "../analysis/track.h"

#include <math.h>
#include <string.h>

#define STEADY_WITHIN 0.05   /* how far a ratio may stray from the usual one */
#define BEYOND_SCATTER 1.5   /* repeats of one trial differ by less than this factor */
#define SHORTEST_FLIGHT 0.08 /* s; a drop whose longest flight is shorter rose less than a centimetre */

/* ---- What a row is ---- */

bool lab_counts_rows(const carom_lab_sheet *sheet, size_t column)
{
    const lab_column *own = &sheet->columns[column];
    const size_t rows = lab_block_of(sheet, column)->rows;
    const bool late = own->heading.of_bounces && column == lab_block_of(sheet, column)->first && rows > 2 &&
                      own->values[1] == own->first + 1 && own->values[2] == own->first + 2;
    bool counts = own->unit == NULL && (own->first == 0 || own->first == 1 || late);
    bool rises = false;
    double last = own->first;
    for (size_t row = 0; row < rows && row < JUDGED_ROWS && counts; row++) {
        const double value = isnan(own->values[row]) ? last : own->values[row];
        const bool skips = own->heading.of_bounces && (value == last + 2 || value == last + 3);
        counts = value == last || value == last + 1 || value == own->first || skips;
        rises = rises || value > last;
        last = value;
    }
    return counts && rises;
}

bool lab_is_unknown(const carom_lab_sheet *sheet, size_t c)
{
    return sheet->columns[c].heading.topic == TOPIC_NONE && sheet->columns[c].numbers > 0 &&
           !lab_counts_rows(sheet, c);
}

size_t lab_bounce_counter(const carom_lab_sheet *sheet, size_t column)
{
    for (size_t c = column; c-- > lab_block_of(sheet, column)->first;) {
        if (sheet->columns[c].heading.of_bounces && sheet->columns[c].role == CAROM_LAB_UNUSED &&
            lab_counts_rows(sheet, c)) {
            return c;
        }
    }
    return NO_COLUMN;
}

static bool changes_at_once(const carom_lab_sheet *sheet, size_t column)
{
    const lab_numbers numbers = lab_numbers_of(sheet, column, QUANTITY_PLAIN);
    const lab_column *own = &sheet->columns[column];
    return (own->label_count > 1 && own->labels[1].row == 1) ||
           fabs(lab_number_at(numbers, 1) - lab_number_at(numbers, 0)) > 0;
}

/* What one column says of the rows. It `leads` if no measurement stands before it. */
static lab_row_kind rows_by_column(const lab_table *table, size_t c, bool leads)
{
    const lab_column *column = &table->sheet->columns[c];
    const lab_heading *heading = &column->heading;
    const bool of_words = column->numbers == 0 && column->bad_line != 0;
    const bool counts = lab_counts_rows(table->sheet, c);
    /* A column of words is known by its first, such as "Trial 1" or "First bounce". */
    const lab_heading label = lab_heading_read(of_words ? column->bad_text.text : "");
    const bool from_drop = counts && column->first == 0 && strcmp(heading->body, "n") == 0;
    if (from_drop || (heading->of_bounces && (counts || (of_words && *heading->body == '\0'))) ||
        (label.of_bounces && c < table->first + 2)) {
        return ROWS_BOUNCES;
    }
    const bool changes = changes_at_once(table->sheet, c);
    const bool names =
        (heading->topic == TOPIC_TRIAL || heading->topic == TOPIC_BODY) && (of_words || changes);
    const bool conditions = leads && changes && !counts; /* such as a surface or a temperature */
    const bool drops = lab_topic_is_length(heading->topic) && heading->phase == PHASE_BEFORE &&
                       table->roles[c] != CAROM_LAB_PEAK && column->numbers > 1;
    return names || conditions || drops || *label.run != '\0' ? ROWS_TRIALS : ROWS_UNMARKED;
}

lab_row_kind lab_rows_of(const lab_table *table)
{
    lab_row_kind kind = ROWS_UNMARKED;
    bool leads = true;
    for (size_t c = table->first; c < table->end; c++) {
        const lab_column *column = &table->sheet->columns[c];
        leads = leads && table->roles[c] <= CAROM_LAB_M2 &&
                (!lab_topic_is_measured(column->heading.topic) || column->heading.topic == TOPIC_MASS);
        const lab_row_kind own = rows_by_column(table, c, leads);
        kind = own > kind ? own : kind;
    }
    return kind;
}

/* ---- Bounce after bounce ---- */

/* The drop that is being followed. Its sizes are heights, or flights. */
typedef struct {
    size_t length;
    double first_value;
    double last_value;
    double first_size;
    double last_size;
} drop;

typedef struct {
    bool of_times; /* the values are those of a clock, and the sizes their differences */
    drop current;
    double ratios[JUDGED_ROWS];
    size_t count;
    size_t breaks; /* where another drop starts */
    size_t values;
    size_t strays; /* times in a drop that is too short to give a ratio */
    double largest;
    bool any_narrow; /* a drop's values might be repeats of one trial */
    bool any_long;
} evidence;

static void end_drop(evidence *seen)
{
    const drop *own = &seen->current;
    const double span =
        seen->of_times ? own->last_value / own->first_value : own->first_value / own->last_value;
    seen->strays += seen->of_times && own->length < 3 ? own->length : 0;
    seen->any_narrow = seen->any_narrow || span < BEYOND_SCATTER;
    seen->any_long = seen->any_long || (own->length >= 6 && own->first_size > 3 * own->last_size);
    seen->current = (drop){0, NAN, NAN, NAN, NAN};
}

static void add_value(evidence *seen, double value)
{
    drop *own = &seen->current;
    /* phyphox writes 0 for a bounce that it never heard. */
    if (isnan(value) || (value == 0 && (own->length > 0 || !seen->of_times))) {
        return;
    }
    if (seen->of_times ? value <= own->last_value : value > LAB_NEW_DROP * own->last_value) {
        seen->breaks++;
        end_drop(seen);
    }
    const double size = seen->of_times ? value - own->last_value : value;
    if (size / own->last_size > 0 && seen->count < JUDGED_ROWS) {
        seen->ratios[seen->count++] = size / own->last_size;
    }
    seen->largest = fmax(seen->largest, size);
    seen->values++;
    *own = (drop){own->length + 1, own->length == 0 ? value : own->first_value, value,
                  isnan(own->first_size) ? size : own->first_size, size};
}

static lab_bounce_trend judge(evidence *seen, carom_lab_role role, bool along)
{
    lab_bounce_trend series = {.ratios = seen->count, .long_drop = seen->any_long, .along = along};
    const double usual = seen->count > 0 ? lab_median(seen->ratios, seen->count) : NAN;
    size_t falling = 0;
    size_t near = 0;
    for (size_t i = 0; i < seen->count; i++) {
        falling += seen->ratios[i] < 0.99;
        near += fabs(seen->ratios[i] - usual) < STEADY_WITHIN;
    }
    const bool broken = seen->of_times ? 5 * seen->strays > 2 * seen->values : 2 * seen->breaks > falling;
    /* A few repeated trials can fall slightly by chance, but many cannot. */
    series.falls = 3 * falling >= 2 * seen->count && usual <= (seen->count < 5 ? 0.95 : 0.99) && !broken &&
                   (role == CAROM_LAB_PEAK || seen->largest >= SHORTEST_FLIGHT);
    series.steady = series.falls && near >= 2 && 5 * near > 4 * seen->count && !seen->any_narrow;
    return series;
}

static lab_bounce_trend series_in(const lab_table *table, const lab_column_list *list, carom_lab_role role,
                                  bool along)
{
    lab_numbers readers[CAROM_LAB_MAX_COLUMNS];
    for (size_t i = 0; i < list->count; i++) {
        readers[i] = lab_numbers_of(table->sheet, list->items[i], lab_role_quantity(role));
    }
    const size_t rows = table->rows < JUDGED_ROWS ? table->rows : JUDGED_ROWS;
    evidence seen = {.of_times = role == CAROM_LAB_BOUNCE, .current = {0, NAN, NAN, NAN, NAN}};
    for (size_t line = 0; line < (along ? rows : list->count); line++) {
        for (size_t i = 0; i < (along ? list->count : rows); i++) {
            add_value(&seen, along ? lab_number_at(readers[i], line) : lab_number_at(readers[line], i));
        }
        end_drop(&seen);
    }
    return judge(&seen, role, along);
}

lab_bounce_trend lab_bounce_trend_of(const lab_table *table, carom_lab_role role)
{
    const lab_column_list list = lab_columns_in_role(table, role);
    const lab_bounce_trend down = series_in(table, &list, role, false);
    if (list.count < 2 || lab_rows_of(table) == ROWS_BOUNCES) {
        return down;
    }
    const lab_bounce_trend along = series_in(table, &list, role, true);
    if (along.falls != down.falls) {
        return along.falls ? along : down;
    }
    /* Where the numbers allow both ways or neither, the headings decide. */
    const lab_heading *second = &table->sheet->columns[list.items[1]].heading;
    const bool numbered = second->ordinal > 0 && along.ratios > 0;
    return *second->run == '\0' && (numbered || down.ratios == 0 || lab_rows_of(table) == ROWS_TRIALS) ? along
                                                                                                       : down;
}

static bool has_unknown(const lab_table *table)
{
    for (size_t c = table->first; c < table->end; c++) {
        if (lab_is_unknown(table->sheet, c) && table->roles[c] == CAROM_LAB_UNUSED) {
            return true;
        }
    }
    return false;
}

bool lab_are_bounces(const lab_table *table, carom_lab_role role)
{
    const size_t first = lab_find_column(table, role, 0);
    if (first == NO_COLUMN) {
        return false;
    }
    const lab_heading *heading = &table->sheet->columns[first].heading;
    const lab_bounce_trend series = lab_bounce_trend_of(table, role);
    const lab_row_kind rows = series.along ? ROWS_UNMARKED : lab_rows_of(table);
    const bool speaks = heading->of_bounces || heading->topic == TOPIC_INTERVAL;
    if (rows != ROWS_UNMARKED) {
        return rows == ROWS_BOUNCES && series.falls;
    }
    if (role == CAROM_LAB_PEAK) {
        return series.steady &&
               (series.along ? speaks && heading->ordinal > 0 : heading->in_turn || series.long_drop);
    }
    return (series.falls && (series.along ? speaks : heading->in_turn)) ||
           (series.steady && (speaks || (role == CAROM_LAB_BOUNCE && !has_unknown(table))));
}

/* ---- Rebounds beside a drop ---- */

lab_ratios lab_ratios_of(const lab_table *table, size_t upper, size_t lower)
{
    const lab_numbers uppers = lab_numbers_of(table->sheet, upper, QUANTITY_LENGTH);
    const lab_numbers lowers = lab_numbers_of(table->sheet, lower, QUANTITY_LENGTH);
    lab_ratios ratios = {0, NAN, NAN, 0};
    const bool carried = lower != NO_COLUMN && table->roles[lower] == CAROM_LAB_DROP;
    double below = NAN;
    for (size_t row = 0; row < uppers.count && row < JUDGED_ROWS; row++) {
        below = isnan(lab_number_at(lowers, row)) && carried ? below : lab_number_at(lowers, row);
        const double ratio = lab_number_at(uppers, row) / below;
        if (isfinite(ratio)) {
            ratios = (lab_ratios){ratios.count + 1, fmin(ratios.least, ratio), fmax(ratios.most, ratio),
                                  ratios.mean + ratio};
        }
    }
    ratios.mean /= (double)ratios.count;
    return ratios;
}

lab_rebounds lab_rebounds_of(const lab_table *table)
{
    const carom_lab_sheet *sheet = table->sheet;
    const lab_column_list list = lab_columns_in_role(table, CAROM_LAB_REBOUND);
    if (list.count < 2) {
        return REBOUNDS_REPEAT;
    }
    const lab_heading *next = &sheet->columns[list.items[1]].heading;
    const double first = lab_ratios_of(table, list.items[0], lab_find_column(table, CAROM_LAB_DROP, 0)).mean;
    const double second = lab_ratios_of(table, list.items[1], list.items[0]).mean;
    /* 0 for repeats, and 1 if the second is as far below the first as that is below the drop. */
    const double fall = (1 - second) / (1 - first);
    /* Columns with names of their own, such as "Tennis" and "Golf", are different balls. */
    const bool numbered =
        *next->body == '\0' || strpbrk(next->body, "0123456789") != NULL || next->of_bounces;
    if (!numbered || !(fall > 0.3) || first >= 1) {
        return REBOUNDS_REPEAT;
    }
    if (*next->run != '\0' && second > 0.88) {
        return REBOUNDS_REPEAT;
    }
    return fall > 0.65 && fall < 1.5 && second < 0.96 ? REBOUNDS_FOLLOW : REBOUNDS_UNCLEAR;
}
