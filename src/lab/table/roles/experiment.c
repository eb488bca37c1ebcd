/* Which experiment a table describes. Each that its headings allow is tried in turn. */
#include "../bounces.h"
#include "roles.h"

enum {
    FEWEST_TRACK_ROWS = 12, /* below headings that speak of drops or bounces */
    SURE_TRACK_ROWS = 50
};

typedef struct {
    size_t heights;
    size_t marked_heights; /* that say drop, rebound or peak */
    size_t named_motion;   /* positions and velocities that are no heights, and are not known by their unit
                              alone */
    bool of_bounces;
} heading_counts;

static heading_counts count_headings(const lab_table *table)
{
    heading_counts found = {0};
    for (size_t c = table->first; c < table->end; c++) {
        const lab_heading *heading = &table->sheet->columns[c].heading;
        const bool height = lab_may_be_height(heading);

        found.heights += height;
        found.marked_heights += height && (heading->phase != PHASE_NONE || heading->of_bounces);
        found.named_motion +=
            !height && (heading->topic == TOPIC_POSITION || heading->topic == TOPIC_VELOCITY);
        found.of_bounces = found.of_bounces || (heading->of_bounces && !height);
    }
    return found;
}

/* Whether the times are those of a drop's bounces or peaks, and not the even steps of a track. */
static bool times_come_closer(const lab_table *table)
{
    for (size_t c = table->first; c < table->end; c++) {
        lab_column *column = &table->sheet->columns[c];
        column->role = column->heading.topic == TOPIC_TIME ? CAROM_LAB_BOUNCE : column->role;
    }
    const bool closer = lab_bounce_trend_of(table, CAROM_LAB_BOUNCE).falls;
    lab_clear_roles(table, ~FLIGHT_ROLES);
    return closer;
}

static bool has_enough_roles(const lab_table *table)
{
    return lab_roles_suffice(lab_roles_of(table));
}

uint64_t lab_assign_roles(carom_lab_sheet *sheet, size_t first, size_t end)
{
    const lab_table table = lab_table_of(sheet, first, end);
    lab_clear_roles(&table, 0);
    const heading_counts found = count_headings(&table);
    /* Speeds beside a ball's heights were worked out from them. */
    if (lab_has_trials(&table) &&
        !(found.marked_heights > 1 && lab_count_topic(&table, TOPIC_VELOCITY) <= 2)) {
        lab_assign_trial_roles(&table);
        return lab_roles_of(&table);
    }
    const size_t times = lab_count_topic(&table, TOPIC_TIME);
    const bool timed = lab_has_clock(&table) || sheet->rate > 0;
    const bool marked = found.marked_heights > 0;
    const bool moves = found.heights + found.named_motion > 0;
    const bool brief = table.rows < FEWEST_TRACK_ROWS;
    const bool long_track = timed && table.rows >= SURE_TRACK_ROWS && found.heights <= 1;
    lab_assign_mass_roles(&table, &(lab_bodies){0});

    if (marked && !long_track) {
        lab_assign_height_roles(&table);
    }
    const bool may_be_flights = !moves || (times > 2 && brief) ||
                                (found.of_bounces && (times > 1 || !long_track)) ||
                                (lab_roles_of(&table) & HEIGHT_ROLES) != 0;
    if (!has_enough_roles(&table) && may_be_flights) {
        lab_assign_flight_roles(&table);
    }
    if (!has_enough_roles(&table) && found.heights > 0 && !marked &&
        (!timed || (times == 1 && times_come_closer(&table)))) {
        lab_assign_height_roles(&table);
    }
    if (!has_enough_roles(&table) && !timed && lab_count_topic(&table, TOPIC_VELOCITY) > 0 && !marked &&
        (table.rows < FEWEST_TRACK_ROWS / 2 ||
         (table.rows < SURE_TRACK_ROWS && lab_rows_of(&table) == ROWS_TRIALS))) {
        lab_ask(sheet,
                _("each row is a trial, but the headings do not say whose each speed is, or whether it "
                  "is from before or after. A collision needs both bodies' speeds before and after"),
                NULL);
        return lab_roles_of(&table);
    }
    const bool of_drops = marked || (lab_roles_of(&table) & HEIGHT_ROLES) != 0;
    const bool may_be_track = timed ? moves && !(of_drops && brief) : found.named_motion > 0 && !marked;
    if (!has_enough_roles(&table) && may_be_track) {
        lab_clear_roles(&table, MASS_ROLES);
        lab_assign_track_roles(&table);
    }
    return lab_roles_of(&table);
}
