/* Telling a row of averages from a trial. Its label is weighed with its numbers, as "Max" may be a pupil. */
#include "layout.h"

#include <math.h>
#include <string.h>

enum {
    MOST_TYPED_ROWS = 1000, /* nobody sums up a longer table without a label */
    STATISTICS = 9          /* that statistic_of knows */
};

static const char SURE_WORDS[] =
    "|average|averages|avg|av|ave|aver|mean|means|median|total|totals|sd|s.d|std|stdev|st.dev|deviation|"
    "standard error|uncertainty|minimum|maximum|mittelwert|durchschnitt|summe|moyenne|promedio|gemiddelde|"
    "medelvärde|среднее|平均|ø|Ø|x̄|";
/* These are also names, of people or of balls. */
static const char DOUBTFUL_WORDS[] = "|min|max|sum|range|media|média|mittel|medel|sem|se|";

static void add_to(lab_tally *tally, double value)
{
    tally->least = tally->count == 0 || value < tally->least ? value : tally->least;
    tally->most = tally->count == 0 || value > tally->most ? value : tally->most;
    tally->count++;
    tally->sum += value;
    tally->squares += value * value;
}

void lab_remember_row(lab_row_stats *stats, const lab_text_row *row)
{
    for (size_t c = 0; c < CAROM_LAB_MAX_COLUMNS && stats->after_summary; c++) {
        stats->columns[c].part = (lab_tally){0};
    }
    stats->after_summary = false;
    stats->rows++;
    for (size_t c = 0; c < row->count && c < CAROM_LAB_MAX_COLUMNS; c++) {
        const lab_cell *cell = &row->cells[c];
        if (cell->kind == CELL_TEXT) {
            stats->columns[c].words++;
            stats->columns[c].numbered_words += lab_from_digit(row->texts[c]).size > 0;
        } else if (cell->kind == CELL_NUMBER) {
            const bool counts = cell->value == 1 || cell->value == stats->columns[c].last + 1 ||
                                (cell->value == 0 && stats->rows == 1);
            stats->columns[c].uneven = stats->columns[c].uneven || !counts || cell->decimals > 0;
            stats->columns[c].last = cell->value;
            stats->columns[c].decimals =
                cell->decimals > stats->columns[c].decimals ? cell->decimals : stats->columns[c].decimals;
            add_to(&stats->columns[c].all, cell->value);
            add_to(&stats->columns[c].part, cell->value);
        }
    }
}

/* ---- The numbers ---- */

/* The mean, which is the first; then the sum, the extremes, and the usual measures of scatter. */
static double statistic_of(const lab_tally *tally, size_t statistic)
{
    const double count = (double)tally->count;
    const double mean = tally->sum / count;
    const double range = tally->most - tally->least;
    const double scatter = fmax(0, tally->squares - tally->sum * mean);
    const double deviation = sqrt(scatter / (count - 1));
    const double figures[STATISTICS] = {mean,
                                        tally->sum,
                                        tally->least,
                                        tally->most,
                                        range,
                                        range / 2,
                                        deviation,
                                        sqrt(scatter / count),
                                        deviation / sqrt(count)};
    return figures[statistic];
}

bool lab_counts_so_far(const lab_row_stats *stats, size_t cell)
{
    return !stats->columns[cell].uneven && stats->columns[cell].all.most > 1;
}

/* Whether most of the row's numbers are this figure of the rows above, as nearly as their digits show. A
 * column that never changes shows nothing either way. */
static bool shows(const lab_row_stats *stats, const lab_text_row *row, size_t statistic, bool of_part)
{
    size_t hits = 0;
    size_t misses = 0;
    for (size_t c = 0; c < row->count && c < CAROM_LAB_MAX_COLUMNS; c++) {
        const lab_tally *tally = of_part ? &stats->columns[c].part : &stats->columns[c].all;
        const lab_cell *cell = &row->cells[c];
        if (cell->kind != CELL_NUMBER || tally->count < 2 ||
            (tally->least == tally->most && cell->value == tally->most)) {
            continue;
        }
        const double slack = fmax(0.6 * pow(10, -cell->decimals), 1e-9 * fabs(cell->value));

        const bool hit = fabs(cell->value - statistic_of(tally, statistic)) <= slack;
        hits += hit && !lab_counts_so_far(stats, c);
        misses += !hit;
    }
    return hits > 0 && hits >= 3 * misses;
}

/* Any of the first `count` figures, of all the rows or of those since the last summary. */
static bool shows_any(const lab_row_stats *stats, const lab_text_row *row, size_t count)
{
    bool shown = false;
    for (size_t statistic = 0; statistic < count && !shown; statistic++) {
        shown = shows(stats, row, statistic, false) || shows(stats, row, statistic, true);
    }
    return shown;
}

/* ---- The label ---- */

/* Whether the next line begins as a summary does; or, if `or_nothing`, is empty. */
static bool summary_follows(const lab_text_row *row, bool or_nothing)
{
    lab_span rest = row->rest;
    lab_span next = lab_take_line(&rest, &(size_t){0});
    while (next.size > 0 && strchr(" \t,;\"", *next.start) != NULL) {
        next = (lab_span){next.start + 1, next.size - 1};
    }
    return (or_nothing && next.size == 0) || lab_starts_with_word(next, SURE_WORDS) ||
           lab_starts_with_word(next, DOUBTFUL_WORDS);
}

static bool label_sums_up(const lab_row_stats *stats, const lab_text_row *row, size_t c)
{
    const lab_span label = row->texts[c];
    if (lab_has_word(label, SURE_WORDS)) {
        return true;
    }
    const bool among_numbers = stats->columns[c].all.count > 0;
    /* As a word in another language is, below "Trial 1" and "Trial 2". */
    const bool odd =
        lab_from_digit(label).size == 0 && stats->columns[c].numbered_words == stats->columns[c].words;
    if (lab_starts_with_word(label, DOUBTFUL_WORDS) &&
        (stats->after_summary || among_numbers ||
         (summary_follows(row, false) && shows_any(stats, row, STATISTICS)))) {
        return true;
    }
    return odd && shows_any(stats, row, STATISTICS);
}

/* Whether the row stands out from those above: by a gap where all of them have something, by its digits, or
 * by a remark.
 */
static bool stands_out(const lab_row_stats *stats, const lab_text_row *row)
{
    const int spare_digits = summary_follows(row, true) ? 0 : 1;
    for (size_t c = 0; c < row->count && c < CAROM_LAB_MAX_COLUMNS; c++) {
        const lab_cell *cell = &row->cells[c];
        if (cell->kind == CELL_TEXT && lab_is_word(row->texts[c], SURE_WORDS)) {
            return true;
        }
        const bool filled = stats->columns[c].all.count + stats->columns[c].words == stats->rows;
        if (cell->kind == CELL_EMPTY ? filled
                                     : cell->kind == CELL_NUMBER && stats->rows > 2 &&
                                           cell->decimals > stats->columns[c].decimals + spare_digits) {
            return true;
        }
    }
    return false;
}

static bool sums_up(const lab_row_stats *stats, const lab_text_row *row, bool after_blank)
{
    size_t numbers = 0;
    for (size_t c = 0; numbers < row->numbers && c < CAROM_LAB_MAX_COLUMNS && row->words > 0; c++) {
        numbers += row->cells[c].kind == CELL_NUMBER;
        const bool labels = numbers == 0 || lab_counts_so_far(stats, c) || stats->columns[c].all.count == 0;
        if (row->cells[c].kind == CELL_TEXT && labels && label_sums_up(stats, row, c)) {
            return true;
        }
    }
    return stats->rows < MOST_TYPED_ROWS &&
           ((after_blank && !stats->blank_before) || stands_out(stats, row)) && shows_any(stats, row, 1);
}

bool lab_is_summary(lab_row_stats *stats, const lab_text_row *row, bool after_blank)
{
    const bool summary = stats->rows > 0 && sums_up(stats, row, after_blank);
    stats->after_summary = stats->after_summary || summary;
    stats->blank_before = stats->blank_before || (after_blank && !summary && stats->rows > 0);
    return summary;
}

bool lab_is_far_smaller(const lab_row_stats *stats, const lab_text_row *row)
{
    size_t compared = 0;
    size_t small = 0;
    for (size_t c = 0; c < row->count && c < CAROM_LAB_MAX_COLUMNS; c++) {
        const lab_tally *tally = &stats->columns[c].all;
        const double size = tally->least > 0 ? tally->least : fmax(-tally->least, tally->most);
        if (row->cells[c].kind == CELL_NUMBER && size > 0 && !lab_counts_so_far(stats, c)) {
            compared++;
            small += row->cells[c].value > 0 && row->cells[c].value < 0.1 * size;
        }
    }
    return small >= 2 && 3 * small >= 2 * compared;
}
