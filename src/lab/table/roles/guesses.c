/* The usual layouts, tried on a table whose headings do not say what it holds. None is ever taken unasked. */
#include "../bounces.h"
#include "roles.h"

#include <math.h>

enum {
    FEWEST_SAMPLES = 8, /* in a track */
    FEWEST_UNTIMED = 24 /* in one without a column of times */
};

typedef struct {
    size_t count;
    carom_lab_role roles[6];
    const char *label;
} layout;

static const layout TRACKS[] = {
    {1, {CAROM_LAB_Y1}, N_("The track of a bouncing ball")},
    {2, {CAROM_LAB_X1, CAROM_LAB_X2}, N_("The positions of two carts")},
    {2, {CAROM_LAB_VX1, CAROM_LAB_VX2}, N_("The velocities of two carts")},
    {2, {CAROM_LAB_X1, CAROM_LAB_Y1}, N_("x and y of a bouncing ball")},
    {4,
     {CAROM_LAB_X1, CAROM_LAB_Y1, CAROM_LAB_X2, CAROM_LAB_Y2},
     N_("x and y of one body, then of the other")},
    {4,
     {CAROM_LAB_X1, CAROM_LAB_VX1, CAROM_LAB_X2, CAROM_LAB_VX2},
     N_("The position and velocity of one cart, then of the other")},
    {6,
     {CAROM_LAB_X1, CAROM_LAB_Y1, CAROM_LAB_Z1, CAROM_LAB_X2, CAROM_LAB_Y2, CAROM_LAB_Z2},
     N_("x, y and z of one body, then of the other")},
    {0},
};

static const layout WALL[] = {
    {2, {CAROM_LAB_U1, CAROM_LAB_V1}, N_("One body's speed before and after it hits a floor or a wall")},
    {0},
};

static const layout TRIALS[] = {
    {4,
     {CAROM_LAB_U1, CAROM_LAB_U2, CAROM_LAB_V1, CAROM_LAB_V2},
     N_("Both velocities before, then both after")},
    {4,
     {CAROM_LAB_U1, CAROM_LAB_V1, CAROM_LAB_U2, CAROM_LAB_V2},
     N_("One cart's velocity before and after, then the other's")},
    {6,
     {CAROM_LAB_M1, CAROM_LAB_M2, CAROM_LAB_U1, CAROM_LAB_U2, CAROM_LAB_V1, CAROM_LAB_V2},
     N_("Both masses, both velocities before, then both after")},
    {6,
     {CAROM_LAB_M1, CAROM_LAB_U1, CAROM_LAB_V1, CAROM_LAB_M2, CAROM_LAB_U2, CAROM_LAB_V2},
     N_("One cart's mass and its velocity before and after, then the other's")},
    {0},
};

static quantity quantity_of(const lab_column *column)
{
    const lab_topic topic = column->heading.topic;
    return column->unit != NULL                             ? column->unit->kind
           : topic == TOPIC_TIME || topic == TOPIC_INTERVAL ? QUANTITY_TIME
           : lab_topic_is_length(topic)                     ? QUANTITY_LENGTH
           : topic == TOPIC_VELOCITY                        ? QUANTITY_SPEED
                                                            : QUANTITY_PLAIN;
}

/* The columns without a role that could hold this quantity, or any if it is plain. */
static lab_column_list free_columns(const lab_table *table, quantity kind)
{
    lab_column_list list = {0};
    for (size_t c = table->first; c < table->end; c++) {
        const lab_column *column = &table->sheet->columns[c];
        const quantity own = quantity_of(column);
        if (table->roles[c] == CAROM_LAB_UNUSED && column->numbers > 0 &&
            column->heading.topic <= TOPIC_BOUNCE && column->heading.topic != TOPIC_MASS &&
            !lab_counts_rows(table->sheet, c) &&
            (own == kind || own == QUANTITY_PLAIN || kind == QUANTITY_PLAIN)) {
            list.items[list.count++] = (uint16_t)c;
        }
    }
    return list;
}

/* Whether it rises by about the same in nearly every row. */
static bool is_clock(const lab_table *table, size_t column)
{
    const lab_numbers times = lab_numbers_of(table->sheet, column, QUANTITY_PLAIN);
    const size_t rows = times.count < JUDGED_ROWS ? times.count : JUDGED_ROWS;
    const double step = lab_number_at(times, 2) - lab_number_at(times, 1);
    size_t even = 0;
    for (size_t row = 1; row < rows; row++) {
        even += fabs(lab_number_at(times, row) - lab_number_at(times, row - 1) - step) < 0.3 * step;
    }
    return rows >= FEWEST_SAMPLES && 10 * even >= 8 * rows;
}

/* Suggests each layout that has as many columns as are free, of the right quantities. */
static void suggest_layouts(lab_verdict *verdict, const lab_table *table, quantity kind,
                            const layout *layouts)
{
    const lab_column_list list = free_columns(table, kind);
    for (const layout *own = layouts; own->count > 0; own++) {
        bool fits = list.count == own->count;
        for (size_t i = 0; i < list.count && fits; i++) {
            const quantity held = quantity_of(&table->sheet->columns[list.items[i]]);
            /* Any two numbers would do for a wall, so those must be known to be speeds. */
            fits = held == lab_role_quantity(own->roles[i]) || (held == QUANTITY_PLAIN && own != WALL);
        }
        if (!fits) {
            continue;
        }
        const lab_table guess = lab_with_roles(table, &list, own->roles);
        if (layouts != TRIALS || lab_trials_are_plausible(&guess)) {
            lab_verdict_suggest(verdict, &guess, _(own->label));
        }
    }
}

static void suggest_tracks(lab_verdict *verdict, const lab_table *table, size_t clock)
{
    lab_table timed = *table;
    if (clock != NO_COLUMN) {
        timed.roles[clock] = lab_counts_rows(table->sheet, clock) ? CAROM_LAB_FRAME : CAROM_LAB_TIME;
    }
    suggest_layouts(verdict, &timed, QUANTITY_PLAIN, TRACKS);
}

static void suggest_rebounds(lab_verdict *verdict, const lab_table *table)
{
    const lab_column_list list = free_columns(table, QUANTITY_LENGTH);
    size_t drop = list.items[0];
    for (size_t i = 1; i < list.count; i++) {
        const bool said = table->sheet->columns[list.items[i]].heading.phase == PHASE_BEFORE;
        drop = said || lab_ratios_of(table, list.items[i], drop).least > 1 ? list.items[i] : drop;
    }
    lab_table guess = *table;
    size_t rebounds = 0;
    for (size_t i = 0; i < list.count; i++) {
        const lab_ratios ratios = lab_ratios_of(&guess, list.items[i], drop);
        const bool lower = ratios.least >= 0 && ratios.most < 1 && ratios.mean > 0.03 && ratios.mean < 0.97;
        guess.roles[list.items[i]] = list.items[i] == drop ? CAROM_LAB_DROP
                                     : lower               ? CAROM_LAB_REBOUND
                                                           : CAROM_LAB_UNUSED;
        rebounds += lower;
    }
    /* "Trial 2" is no drop, however high it is. */
    const lab_heading *heading = &table->sheet->columns[drop].heading;
    if (rebounds > 0 &&
        (heading->phase == PHASE_BEFORE || (*heading->run == '\0' && heading->phase != PHASE_AFTER))) {
        lab_verdict_suggest(
            verdict, &guess,
            FORMATTED(ngettext("Drop heights in column %zu, with a rebound beside each",
                               "Drop heights in column %zu, with rebounds beside them", rebounds),
                      drop + 1));
    }
}

static void suggest_series(lab_verdict *verdict, const lab_table *table, carom_lab_role role,
                           const char *label)
{
    lab_column_list list = free_columns(table, lab_role_quantity(role));
    for (size_t c = table->first; c < table->end && list.count > 0; c++) {
        const lab_column *column = &table->sheet->columns[c];
        if (column->heading.topic == TOPIC_HEIGHT && column->heading.phase == PHASE_BEFORE &&
            (list.count > 1 || list.items[0] != c) && column->numbers > 1) {
            return; /* each row is a drop of its own */
        }
    }
    /* Audacity gives each label's start and its end. */
    if (role == CAROM_LAB_BOUNCE && list.count == 2 && !table->sheet->has_header &&
        lab_ratios_of(table, list.items[1], list.items[0]).least >= 1 &&
        lab_ratios_of(table, list.items[1], list.items[0]).mean < 1.05) {
        list.count = 1;
    }
    lab_table guess = *table;
    for (size_t i = 0; i < list.count; i++) {
        guess.roles[list.items[i]] = (uint8_t)role;
    }
    if (lab_bounce_trend_of(&guess, role).falls) {
        lab_verdict_suggest(verdict, &guess, label);
    }
}

lab_verdict lab_guess_layouts(const lab_table *table)
{
    lab_verdict verdict = {.table = *table};
    size_t clock = NO_COLUMN;
    for (size_t c = table->end; c-- > table->first;) {
        clock = is_clock(table, c) && quantity_of(&table->sheet->columns[c]) != QUANTITY_LENGTH &&
                        table->sheet->columns[c].heading.topic != TOPIC_TRIAL
                    ? c
                    : clock;
    }
    if (clock != NO_COLUMN && !lab_counts_rows(table->sheet, clock)) {
        suggest_tracks(&verdict, table, clock);
    } else {
        suggest_layouts(&verdict, table, QUANTITY_SPEED, WALL);
        suggest_layouts(&verdict, table, QUANTITY_SPEED, TRIALS);
        suggest_rebounds(&verdict, table);
        suggest_series(&verdict, table, CAROM_LAB_PEAK, _("The heights of one bounce after another"));
        suggest_series(&verdict, table, CAROM_LAB_BOUNCE, _("The times at which the ball hit the floor"));
        suggest_series(&verdict, table, CAROM_LAB_INTERVAL, _("The times from each bounce to the next"));
        if (table->rows >= FEWEST_UNTIMED) {
            suggest_tracks(&verdict, table, clock);
        }
    }
    return verdict;
}
