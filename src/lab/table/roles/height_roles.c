/* The roles in a table of a dropped ball's heights: drops with their rebounds, or one peak after another. */
#include "../bounces.h"
#include "roles.h"

#include <math.h>
#include <string.h>

#define CLEARLY_LOWER 0.92 /* a height that is more of another than this may be a repeat of it */

static bool is_numbered(const lab_heading *heading)
{
    return *heading->run != '\0' || strpbrk(heading->body, "0123456789") != NULL;
}

/* Such as "Try 2", which says only that it is like the column before. */
static bool is_repeat(const carom_lab_sheet *sheet, size_t c)
{
    return is_numbered(&sheet->columns[c].heading) && lab_is_unknown(sheet, c);
}

bool lab_may_be_height(const lab_heading *heading)
{
    return heading->topic == TOPIC_HEIGHT ||
           (heading->topic == TOPIC_POSITION && heading->axis < 0 &&
            (heading->phase != PHASE_NONE || heading->of_bounces || !heading->named));
}

static bool is_height(const lab_column *column)
{
    return lab_may_be_height(&column->heading) && lab_holds_numbers(column);
}

static bool says_drop(const lab_column *column)
{
    return is_height(column) && column->heading.phase == PHASE_BEFORE;
}

static bool says_rebound(const lab_heading *heading)
{
    return heading->phase == PHASE_AFTER || heading->of_bounces;
}

/* ---- Rebounds beside a drop ---- */

/* What the last digit of a number stands for, from 1 down. */
static double last_digit(double value)
{
    double size = 1;
    while (size > 1e-4 && fabs(remainder(value, size)) > 1e-9) {
        size /= 10;
    }
    return size;
}

/* Whether the column is the mean of the rebounds so far, or what the first of them lost. */
static bool is_worked_out(const carom_lab_sheet *sheet, size_t column, size_t drop,
                          const lab_column_list *rebounds)
{
    const lab_numbers own = lab_numbers_of(sheet, column, QUANTITY_LENGTH);
    bool mean = rebounds->count > 1 && rebounds->count < 50;
    bool loss = rebounds->count == 1 && !says_rebound(&sheet->columns[column].heading);
    for (size_t row = 0; row < own.count && row < 20 && (mean || loss); row++) {
        double sum = 0;
        for (size_t i = 0; i < rebounds->count; i++) {
            sum += lab_number_at(lab_numbers_of(sheet, rebounds->items[i], QUANTITY_LENGTH), row);
        }
        const double value = lab_number_at(own, row);
        const double slack = fmin(0.02 * value, 0.6 * last_digit(own.values[row]) * own.scale);
        mean = mean && !(fabs(sum / (double)rebounds->count - value) > slack);
        loss = loss && !(fabs(lab_number_at(lab_numbers_of(sheet, drop, QUANTITY_LENGTH), row) - sum -
                              value) > 0.01 * value);
    }
    return mean || loss;
}

/* Whether an earlier column has the same lengths in another unit. */
static bool is_converted(const lab_table *table, size_t column)
{
    const lab_column *columns = table->sheet->columns;
    for (size_t c = column; c-- > table->first && c + 8 > column && columns[column].unit != NULL;) {
        if (columns[c].unit != NULL && columns[c].unit != columns[column].unit && is_height(&columns[c]) &&
            lab_headings_share_body(&columns[c].heading, &columns[column].heading)) {
            const lab_ratios ratios = lab_ratios_of(table, column, c);
            if (ratios.least > 0.98 && ratios.most < 1.02) {
                return true;
            }
        }
    }
    return false;
}

/* A column that does not say that it is a rebound must look like one beside its drop, and beside the `first`
 * and `last` rebounds so far, which may be NO_COLUMN. */
static bool looks_like_rebound(const lab_table *table, size_t c, size_t drop, size_t first, size_t last)
{
    const carom_lab_sheet *sheet = table->sheet;
    const lab_ratios ratios = lab_ratios_of(table, c, drop);
    const lab_ratios beside = lab_ratios_of(table, c, last);
    const bool tiny = last == NO_COLUMN ? ratios.mean < 0.03 : beside.mean < 0.1;
    /* Another ball's rebounds rise and fall with the first one's, and an uncertainty does not. */
    const bool in_step = last == NO_COLUMN || (beside.most < 1.35 * beside.least && beside.mean > 0.15 &&
                                               !says_rebound(&sheet->columns[first].heading));
    return ratios.least >= 0 && ratios.mean < 1 && !tiny &&
           (is_numbered(&sheet->columns[c].heading) || (ratios.most - ratios.least < 0.3 && in_step));
}

static bool is_rebound(const lab_table *table, size_t c, size_t drop, const lab_column_list *rebounds)
{
    const carom_lab_sheet *sheet = table->sheet;
    const lab_column *column = &sheet->columns[c];
    const lab_heading *heading = &column->heading;
    const bool is_first = rebounds->count == 0;
    const size_t last = is_first ? NO_COLUMN : rebounds->items[rebounds->count - 1];
    if (!is_numbered(heading) && is_worked_out(sheet, c, drop, rebounds)) {
        return false;
    }
    /* A merged heading is written in the first of its columns. */
    if (*column->title.text == '\0') {
        const lab_ratios beside = lab_ratios_of(table, c, last);
        return last == c - 1 && beside.least > 0.85 && beside.most < 1.15;
    }
    const bool looks = looks_like_rebound(table, c, drop, rebounds->items[0], last);
    if (is_height(column)) {
        const bool says = says_rebound(heading) || (heading->named && *heading->body == '\0' && is_first);
        return (says || looks) && !says_drop(column) && !is_converted(table, c);
    }
    return looks && (heading->topic == TOPIC_BOUNCE ? is_numbered(heading) || is_first : is_repeat(sheet, c));
}

/* Those that say so go first, since the others are judged beside them. */
static lab_table with_rebounds(const lab_table *table, size_t drop)
{
    const lab_column *columns = table->sheet->columns;
    lab_table copy = *table;
    lab_column_list rebounds = {0};
    for (int said = 1; said >= 0; said--) {
        size_t own_drop = drop;
        for (size_t c = table->first; c < table->end; c++) {
            own_drop = table->roles[c] == CAROM_LAB_DROP ? c : own_drop;
            const bool says = is_height(&columns[c]) && says_rebound(&columns[c].heading);
            if (table->roles[c] == CAROM_LAB_UNUSED && says == said &&
                is_rebound(table, c, own_drop, &rebounds)) {
                copy.roles[c] = CAROM_LAB_REBOUND;
                rebounds.items[rebounds.count++] = (uint16_t)c;
            }
        }
    }
    /* The drops may be written again after the last rebound, in a table of averages. */
    for (size_t c = table->end - 1; rebounds.count > 0 && c > drop && copy.roles[c] != CAROM_LAB_REBOUND;
         c--) {
        copy.roles[c] = copy.roles[c] == CAROM_LAB_DROP ? CAROM_LAB_UNUSED : copy.roles[c];
    }
    return copy;
}

static lab_verdict ask_about_rebounds(const lab_table *table, const lab_table *repeats)
{
    lab_table peaks = *repeats;
    for (size_t c = table->first; c < table->end; c++) {
        peaks.roles[c] = peaks.roles[c] == CAROM_LAB_REBOUND ? CAROM_LAB_PEAK : peaks.roles[c];
    }
    lab_verdict verdict = {.table = *table};
    lab_verdict_ask(&verdict,
                    _("the rebounds in a row differ too much to be repeats of one drop, but do not fall as "
                      "one bounce after another would"),
                    _("What are the rebounds in each row?"));
    lab_verdict_suggest(&verdict, repeats, _("Repeats of the same drop"));
    lab_verdict_suggest(&verdict, &peaks, _("One bounce after another"));
    return verdict;
}

/* Whether someone chose the heights rather than measured them: they are all the same, or all round. */
static bool is_chosen(const carom_lab_sheet *sheet, size_t c)
{
    const lab_column *column = &sheet->columns[c];
    const double step = column->first > 5 ? 5 : 0.05;
    bool same = true;
    bool even = true;
    for (size_t row = 0; row < lab_block_of(sheet, c)->rows && row < JUDGED_ROWS; row++) {
        same = same && !(fabs(column->values[row] - column->first) > 0);
        even = even && !(fabs(remainder(column->values[row], step)) > 1e-6);
    }
    return column->numbers > 1 && (same || even);
}

/* With no column that says so, the drop is the one that is clearly the highest in every row. Its heading must
 * speak of a height, or else its numbers must have been chosen. */
static size_t find_unmarked_drop(const lab_table *table)
{
    const lab_column *columns = table->sheet->columns;
    size_t drop = NO_COLUMN;
    size_t unmarked = 0;
    size_t marked = 0;
    for (size_t c = table->first; c < table->end; c++) {
        const bool rebound = says_rebound(&columns[c].heading);
        if (is_height(&columns[c]) && !is_converted(table, c) && *columns[c].heading.run == '\0') {
            const bool was_rebound = drop != NO_COLUMN && says_rebound(&columns[drop].heading);
            const bool better =
                drop == NO_COLUMN ||
                (was_rebound != rebound ? was_rebound : lab_ratios_of(table, c, drop).mean > 1);
            drop = better ? c : drop;
            unmarked += !rebound;
        }
        marked += rebound && is_height(&columns[c]);
    }
    if (drop == NO_COLUMN || (unmarked == 1 && marked > 0 && columns[drop].heading.named)) {
        return drop;
    }
    for (size_t c = table->first; c < table->end; c++) {
        const bool compared = is_height(&columns[c]) || is_repeat(table->sheet, c);
        if (c != drop && compared && !is_converted(table, c) &&
            !(lab_ratios_of(table, c, drop).most < CLEARLY_LOWER)) {
            return NO_COLUMN;
        }
    }
    const lab_heading *heading = &columns[drop].heading;
    return (heading->named && (*heading->body == '\0' || is_numbered(heading))) ||
                   is_chosen(table->sheet, drop)
               ? drop
               : NO_COLUMN;
}

/* ---- One bounce after another ---- */

/* Whether its second height is below its first. */
static bool falls_at_once(const carom_lab_sheet *sheet, size_t column)
{
    const lab_numbers heights = lab_numbers_of(sheet, column, QUANTITY_LENGTH);
    return lab_number_at(heights, 1) < lab_number_at(heights, 0);
}

/* A copy with the heights as peaks, or unchanged if they are no bounces then. */
static lab_table with_peaks(const lab_table *table)
{
    const carom_lab_sheet *sheet = table->sheet;
    lab_table copy = *table;
    bool any = false;
    for (size_t c = table->first; c < table->end; c++) {
        /* Beside the peaks there may be the drop that they all came from. */
        const bool fixed = says_drop(&sheet->columns[c]) && !falls_at_once(sheet, c);
        if ((is_height(&sheet->columns[c]) && !fixed && !is_converted(table, c)) ||
            (any && is_repeat(sheet, c))) {
            copy.roles[c] = CAROM_LAB_PEAK;
            any = true;
        }
    }
    return lab_are_bounces(&copy, CAROM_LAB_PEAK) ? copy : *table;
}

static bool has_repeats(const lab_table *table)
{
    bool repeats = false;
    for (size_t c = table->first; c < table->end; c++) {
        repeats = repeats || *table->sheet->columns[c].heading.run != '\0';
    }
    return repeats && lab_rows_of(table) != ROWS_BOUNCES;
}

/* A copy with the drops and the rebounds beside them. `drop` is the first that says so, or NO_COLUMN. */
static lab_table with_drops(const lab_table *table, size_t drop)
{
    lab_table copy = *table;
    for (size_t c = table->first; c < table->end; c++) {
        if (says_drop(&table->sheet->columns[c]) && !is_converted(&copy, c)) {
            copy.roles[c] = CAROM_LAB_DROP;
        }
    }
    drop = drop != NO_COLUMN ? drop : find_unmarked_drop(table);
    if (drop == NO_COLUMN) {
        return copy;
    }
    copy.roles[drop] = CAROM_LAB_DROP;
    return with_rebounds(&copy, drop);
}

lab_verdict lab_judge_as_heights(const lab_table *table)
{
    size_t drop = NO_COLUMN;
    for (size_t c = table->end; c-- > table->first;) {
        drop = says_drop(&table->sheet->columns[c]) ? c : drop;
    }
    const lab_table peaks = with_peaks(table);
    const lab_table drops = with_drops(table, drop);
    const bool are_peaks = lab_has_role(&peaks, CAROM_LAB_PEAK);
    const bool counted = lab_rows_of(table) == ROWS_BOUNCES;
    /* If the drop falls too, each row has the height before its bounce as well as the one after. */
    if (are_peaks && counted && !falls_at_once(table->sheet, drop)) {
        return (lab_verdict){.table = peaks};
    }
    if (lab_has_role(&drops, CAROM_LAB_REBOUND)) {
        const bool unclear = lab_find_column(&drops, CAROM_LAB_DROP, 1) == NO_COLUMN &&
                             lab_rebounds_of(&drops) == REBOUNDS_UNCLEAR;
        return unclear ? ask_about_rebounds(table, &drops) : (lab_verdict){.table = drops};
    }
    if (drop != NO_COLUMN && !counted) {
        return (lab_verdict){.table = drops}; /* which lack their rebounds */
    }
    lab_verdict verdict = {.table = peaks};
    if (!are_peaks) {
        lab_verdict_ask(&verdict,
                        lab_rows_of(table) == ROWS_TRIALS || has_repeats(table)
                            ? _("the drop height is missing. Add a column \"Drop\", or a line above the "
                                "table such as \"Drop height: 100 cm\"")
                            : _("it is not clear what the heights are. Those of one bounce after another "
                                "must fall, and need a column \"Bounce\" that counts them; a rebound needs "
                                "its drop height, and a track its times"),
                        _("What are the heights?"));
    }
    return verdict;
}
