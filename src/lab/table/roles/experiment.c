/* Which experiment a table describes: rules that go from the evidence in it to an experiment. */
#include "../bounces.h"
#include "roles.h"

enum {
    FEW_ROWS = 12,        /* fewer may be typed by hand, whatever the headings say */
    MANY_ROWS = 50,       /* so many come from a sensor or a video */
    FEWEST_TIMED_ROWS = 8 /* fewer are no track of velocities */
};

/* Each is a fact about a table. evidence_in has the exact tests. */
enum {
    CLOCK = 1 << 0,            /* a column of times or frames, or a stated rate */
    TWO_TIMES = 1 << 1,        /* two columns of times, or more */
    THREE_TIMES = 1 << 2,      /* three or more */
    CLOSING_TIMES = 1 << 3,    /* just one, whose steps get shorter */
    MOTION = 1 << 4,           /* a position or a velocity, such as "x" */
    HEIGHT = 1 << 5,           /* a height, or a length that may be one */
    BALL_HEIGHT = 1 << 6,      /* a height that says "drop", "rebound" or "peak" */
    DROP_HEIGHT = 1 << 7,      /* one that says "drop" */
    BOUNCE_WORD = 1 << 8,      /* another heading says "bounce", "event" or "peak" */
    BEFORE_AND_AFTER = 1 << 9, /* the velocities of trials, such as "u1" and "v1" */
    LOOSE_SPEEDS = 1 << 10,    /* velocities with no clock, in rows that are trials */
    SHORT = 1 << 11,           /* under FEW_ROWS */
    LONG_TRACK = 1 << 12       /* a clock, MANY_ROWS, and at most one height */
};

static lab_verdict refuse_loose_speeds(const lab_table *table)
{
    return (lab_verdict){
        .table = *table,
        .why_unclear =
            _("each row is a trial, but the headings do not say whose each speed is, or whether it is from "
              "before or after. A collision needs both bodies' speeds before and after")};
}

typedef struct {
    unsigned with;    /* all of these */
    unsigned without; /* and none of these */
    lab_verdict (*judge)(const lab_table *table);
    bool final; /* no later rule is tried, even if this one fails */
} rule;

/* Go down the rules that fit the table. The first whose judge finds the columns that e needs wins. */
/* clang-format off */
static const rule RULES[] = {
    /* with                   without              judge                           for example */
    {BEFORE_AND_AFTER,        0,                   lab_judge_as_trials, true},  /* u1, u2, v1, v2 */
    {BALL_HEIGHT,             LONG_TRACK,          lab_judge_as_heights},       /* Drop, Rebound */
    {0,                       MOTION | HEIGHT,     lab_judge_as_flights},       /* Time */
    {THREE_TIMES | SHORT,     0,                   lab_judge_as_flights},       /* Height, t1, t2, t3 */
    {DROP_HEIGHT,             LONG_TRACK,          lab_judge_as_flights},       /* Drop, Time */
    {BOUNCE_WORD,             LONG_TRACK,          lab_judge_as_flights},       /* Bounce, Time, Height */
    {BOUNCE_WORD | TWO_TIMES, 0,                   lab_judge_as_flights},       /* t, y, Event time */
    {HEIGHT,                  BALL_HEIGHT | CLOCK, lab_judge_as_heights},       /* Height, Try 1, Try 2 */
    {HEIGHT | CLOSING_TIMES,  BALL_HEIGHT,         lab_judge_as_heights},       /* t, Height: tops only */
    {LOOSE_SPEEDS,            BALL_HEIGHT,         refuse_loose_speeds, true},  /* Trial, Speed */
    {MOTION,                  BALL_HEIGHT,         lab_judge_as_tracks},        /* t, x1, x2 */
    {CLOCK | HEIGHT,          BALL_HEIGHT,         lab_judge_as_tracks},        /* t, Height: a track */
    {CLOCK | BALL_HEIGHT,     SHORT,               lab_judge_as_tracks},        /* t, Bounce height */
};
/* clang-format on */

/* ---- The evidence ---- */

/* How many headings say each thing. */
typedef struct {
    size_t heights;
    size_t ball_heights;
    size_t drop_heights;
    size_t bounce_words;
    size_t times;
    size_t positions;
    size_t velocities;
    size_t motions;    /* positions and velocities that are no heights */
    size_t phased;     /* velocities that say before or after */
    size_t components; /* velocities along an axis */
} heading_counts;

static heading_counts count_headings(const lab_table *table)
{
    heading_counts count = {0};
    for (size_t c = table->first; c < table->end; c++) {
        const lab_heading *heading = &table->sheet->columns[c].heading;
        const bool height = lab_may_be_height(heading);
        const bool velocity = heading->topic == TOPIC_VELOCITY;
        count.heights += height;
        count.ball_heights += height && (heading->phase != PHASE_NONE || heading->of_bounces);
        count.drop_heights += height && heading->phase == PHASE_BEFORE;
        count.bounce_words += !height && heading->of_bounces;
        count.times += heading->topic == TOPIC_TIME;
        count.positions += heading->topic == TOPIC_POSITION;
        count.velocities += velocity;
        count.motions += !height && (heading->topic == TOPIC_POSITION || velocity);
        count.phased += velocity && heading->phase != PHASE_NONE;
        count.components += velocity && heading->axis >= 0;
    }
    return count;
}

static bool has_before_and_after(const lab_table *table, heading_counts count, bool clock)
{
    if (count.ball_heights > 1 && count.velocities <= 2) {
        return false; /* the speeds were worked out from the heights */
    }
    if (count.phased == 0) {
        return !clock && count.velocities >= 3 && count.components == 0;
    }
    /* Against time, "u1, u2" or the balls F and I are a track. */
    return count.times == 0 || table->rows < FEWEST_TIMED_ROWS ||
           (count.velocities >= 4 && count.positions == 0);
}

static bool times_come_closer(const lab_table *table)
{
    lab_table as_bounces = *table;
    as_bounces.roles[lab_find_topic(table->sheet, table->first, table->end, TOPIC_TIME)] = CAROM_LAB_BOUNCE;
    return lab_bounce_trend_of(&as_bounces, CAROM_LAB_BOUNCE).falls;
}

static bool rows_are_trials(const lab_table *table)
{
    return table->rows < FEW_ROWS / 2 || (table->rows < MANY_ROWS && lab_rows_of(table) == ROWS_TRIALS);
}

static unsigned evidence_in(const lab_table *table)
{
    const heading_counts count = count_headings(table);
    const bool clock = lab_has_clock(table) || table->sheet->rate > 0;
    unsigned evidence = clock ? CLOCK : 0;
    evidence |= count.times >= 2 ? TWO_TIMES : 0;
    evidence |= count.times >= 3 ? THREE_TIMES : 0;
    evidence |= count.times == 1 && times_come_closer(table) ? CLOSING_TIMES : 0;
    evidence |= count.motions > 0 ? MOTION : 0;
    evidence |= count.heights > 0 ? HEIGHT : 0;
    evidence |= count.ball_heights > 0 ? BALL_HEIGHT : 0;
    evidence |= count.drop_heights > 0 ? DROP_HEIGHT : 0;
    evidence |= count.bounce_words > 0 ? BOUNCE_WORD : 0;
    evidence |= has_before_and_after(table, count, clock) ? BEFORE_AND_AFTER : 0;
    evidence |= !clock && count.velocities > 0 && rows_are_trials(table) ? LOOSE_SPEEDS : 0;
    evidence |= table->rows < FEW_ROWS ? SHORT : 0;
    evidence |= clock && table->rows >= MANY_ROWS && count.heights <= 1 ? LONG_TRACK : 0;
    return evidence;
}

/* ---- Applying the rules ---- */

lab_verdict lab_judge_table(const carom_lab_sheet *sheet, size_t first, size_t end)
{
    const lab_table bare = lab_table_of(sheet, first, end);
    const lab_table table = lab_with_masses(&bare, &(lab_bodies){0});
    const unsigned evidence = evidence_in(&table);
    lab_verdict failures = {.table = table};
    for (const rule *own = RULES; own < RULES + sizeof RULES / sizeof *RULES; own++) {
        if ((evidence & own->with) != own->with || (evidence & own->without) != 0) {
            continue;
        }
        const lab_verdict verdict = own->judge(&table);
        if (lab_roles_suffice(lab_roles_of(&verdict.table))) {
            return verdict;
        }
        lab_verdict_merge(&failures, &verdict);
        if (own->final) {
            break;
        }
    }
    return failures;
}
