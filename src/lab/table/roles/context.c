/* What a column's cells and its neighbours add to its heading, or take from it. */
#include "../bounces.h"
#include "roles.h"

#include <math.h>
#include <string.h>

/* The time of day to the second is too coarse, unless it ticks with the rows. */
static bool is_coarse(const carom_lab_sheet *sheet, size_t c)
{
    const lab_numbers times = lab_numbers_of(sheet, c, QUANTITY_PLAIN);
    const double step = lab_number_at(times, 1) - lab_number_at(times, 0);
    bool ticks = times.count > 8 && step > 0;
    for (size_t row = 0; row < times.count; row++) {
        if (fabs(remainder(times.values[row], 1)) > 0) {
            return false;
        }
        ticks = ticks && times.values[row] == times.values[0] + step * (double)row;
    }
    return !ticks;
}

/* A heading may leave it to the cells, as in "250 g". */
static void refine_by_cells(carom_lab_sheet *sheet, size_t c)
{
    lab_column *column = &sheet->columns[c];
    lab_heading *heading = &column->heading;
    if (column->unit != NULL && (heading->topic == TOPIC_NONE || heading->topic == TOPIC_BOUNCE)) {
        heading->topic = lab_topic_of_unit(column->unit);
    }
    const bool coarse = !isnan(column->clock) && is_coarse(sheet, c);
    const bool no_times =
        heading->topic == TOPIC_TIME && ((column->numbers == 0 && column->bad_line != 0) || coarse);
    if (no_times || (heading->topic == TOPIC_BOUNCE && *heading->body == '\0' &&
                     (column->numbers == 0 || lab_counts_rows(sheet, c) ||
                      lab_is_word(lab_span_of(column->title.text), "|bounces|")))) {
        heading->topic = TOPIC_OTHER;
    }
}

static bool are_alike(const lab_heading *a, const lab_heading *b)
{
    return a->topic == b->topic || (lab_topic_is_length(a->topic) && lab_topic_is_length(b->topic));
}

/* Whether `like` is that of the readings behind an average. */
static bool is_average_of(const lab_heading *own, const lab_heading *like)
{
    if (!own->mean || like->mean) {
        return false;
    }
    if (!lab_topic_is_length(own->topic)) {
        return are_alike(own, like) && own->phase == like->phase &&
               (own->topic != TOPIC_VELOCITY || *own->body == '\0' || lab_headings_share_body(own, like));
    }
    /* Beside "Mean rebound", a plain "Height" is the drop. */
    const bool plain =
        like->phase == PHASE_NONE && !like->of_bounces && *like->run == '\0' && like->ordinal <= 0;
    return (own->phase == PHASE_BEFORE) == (like->phase == PHASE_BEFORE) &&
           (are_alike(own, like) || *like->run != '\0') &&
           !(plain && (own->of_bounces || own->phase != PHASE_NONE));
}

/* Whether `other` makes a column needless: it has the readings of its average, a stopwatch beside its time of
 * day, or the heights of the drops that it only numbers. */
static bool replaces(const carom_lab_sheet *sheet, const lab_column *other, size_t c)
{
    const lab_column *column = &sheet->columns[c];
    const lab_heading *own = &column->heading;
    const lab_heading *like = &other->heading;
    const bool stopwatch = !isnan(column->clock) && like->topic == TOPIC_TIME && isnan(other->clock) &&
                           strcmp(own->run, like->run) == 0;
    const bool counter = own->topic == TOPIC_HEIGHT && own->phase == PHASE_BEFORE &&
                         like->topic == TOPIC_HEIGHT && like->phase != PHASE_AFTER && !like->of_bounces &&
                         lab_counts_rows(sheet, c);
    return other != column && other->numbers > 0 && (is_average_of(own, like) || stopwatch || counter);
}

static bool is_near_any(const carom_lab_sheet *sheet, size_t column, double value)
{
    for (size_t row = 0; row < lab_block_of(sheet, column)->rows && row < JUDGED_ROWS; row++) {
        if (fabs(sheet->columns[column].values[row] - value) < 0.05 * value) {
            return true;
        }
    }
    return false;
}

/* Beside one plain height and no rebound, "Drop 1" and "Drop 2" are trials. */
static void refine_numbered_drops(carom_lab_sheet *sheet, const lab_block *block)
{
    bool plain = false;
    for (size_t c = block->first; c < block->end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        if (lab_may_be_height(heading) && (heading->phase == PHASE_AFTER || heading->of_bounces)) {
            return;
        }
        plain = plain || (heading->topic == TOPIC_HEIGHT && *heading->body == '\0');
    }
    for (size_t c = block->first; c < block->end && plain; c++) {
        lab_heading *heading = &sheet->columns[c].heading;
        if (lab_may_be_height(heading) && heading->ordinal > 0) {
            heading->topic = TOPIC_HEIGHT;
            heading->phase = PHASE_NONE;
        }
    }
}

static void refine_by_neighbours(carom_lab_sheet *sheet, const lab_block *block)
{
    bool names[CAROM_LAB_MAX_COLUMNS] = {false};
    for (size_t c = block->first; c < block->end; c++) {
        lab_heading *own = &sheet->columns[c].heading;
        bool needless = own->mean && (own->topic == TOPIC_NONE || !own->named);
        for (const lab_column *other = sheet->columns + block->first; other < sheet->columns + block->end;
             other++) {
            needless = needless || replaces(sheet, other, c);
            /* Words in brackets that differ, as "(red)" and "(blue)" do, are names and not units. */
            names[c] = names[c] || (are_alike(own, &other->heading) && *other->heading.other_unit != '\0' &&
                                    strcmp(own->other_unit, other->heading.other_unit) != 0);
        }
        /* A table of averages may also stand apart from its readings. */
        for (size_t other = 0; other < sheet->column_count && own->mean && !needless; other++) {
            needless = replaces(sheet, &sheet->columns[other], c) &&
                       is_near_any(sheet, other, sheet->columns[c].first);
        }
        own->topic = needless ? TOPIC_OTHER : own->topic;
    }
    for (size_t c = block->first; c < block->end; c++) {
        if (names[c]) {
            *sheet->columns[c].heading.other_unit = '\0';
        }
    }
}

void lab_refine_headings(carom_lab_sheet *sheet)
{
    /* A title such as "Error analysis" may stand over the only table. */
    bool any_measured = false;
    for (size_t b = 0; b < sheet->block_count; b++) {
        any_measured = any_measured || !sheet->blocks[b].of_errors;
    }
    for (size_t c = 0; c < sheet->column_count; c++) {
        refine_by_cells(sheet, c);
        if (any_measured && lab_block_of(sheet, c)->of_errors) {
            sheet->columns[c].heading.topic = TOPIC_OTHER;
        }
    }
    for (size_t b = 0; b < sheet->block_count; b++) {
        refine_by_neighbours(sheet, &sheet->blocks[b]);
        refine_numbered_drops(sheet, &sheet->blocks[b]);
    }
}
