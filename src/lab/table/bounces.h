/* What the numbers of a dropped ball show. Each bounce is lower and shorter than the last by about the same
 * factor, while repeated trials scatter round one value. */
#ifndef CAROM_LAB_BOUNCES_H
#define CAROM_LAB_BOUNCES_H

#include "sheet.h"

#define LAB_NEW_DROP 1.1 /* a height or a flight this many times the last starts another drop */

enum {
    JUDGED_ROWS = 400 /* the first rows, by which a column is judged */
};

/* Whether a column without a unit goes 1, 2, 3, or 0, 1, 2. It may repeat a number, or start again. A
 * count of bounces may also start late, or skip some. */
bool lab_counts_rows(const carom_lab_sheet *sheet, size_t column);
/* Whether it has numbers that neither its heading nor a count explains. */
bool lab_is_unknown(const carom_lab_sheet *sheet, size_t c);
/* The column that numbers the bounces for this one, or NO_COLUMN. */
size_t lab_bounce_counter(const carom_lab_sheet *sheet, size_t column);
typedef enum {
    ROWS_UNMARKED,
    ROWS_TRIALS, /* each has its own number, name or conditions */
    ROWS_BOUNCES /* each is the next bounce */
} lab_row_kind;

/* What the columns beside the measurements say of the rows. */
lab_row_kind lab_rows_of(const lab_table *table);

typedef struct {
    size_t ratios;  /* of one height or flight to the one before */
    bool falls;     /* most of them are below 1 */
    bool steady;    /* they are nearly equal, and each drop spans more than repeated trials scatter */
    bool long_drop; /* one drop has too many bounces, and dies away too far, to be anything else */
    bool along;     /* each drop runs along a row, and not down a column */
} lab_bounce_trend;

/* For the columns in the role of peak, bounce or interval. */
lab_bounce_trend lab_bounce_trend_of(const lab_table *table, carom_lab_role role);
/* Whether the columns in this role are beyond doubt one ball's bounces. Repeated trials can fall by chance,
 * so the less the headings say, the more the numbers must show. */
bool lab_are_bounces(const lab_table *table, carom_lab_role role);

/* One column of lengths over another, row by row. A gap among drops takes the value above it. */
typedef struct {
    size_t count;
    double least;
    double most;
    double mean;
} lab_ratios;

lab_ratios lab_ratios_of(const lab_table *table, size_t upper, size_t lower);

typedef enum {
    REBOUNDS_REPEAT, /* the same drop */
    REBOUNDS_FOLLOW, /* one another */
    REBOUNDS_UNCLEAR
} lab_rebounds;

/* What several columns of rebounds beside one drop are. */
lab_rebounds lab_rebounds_of(const lab_table *table);

#endif
