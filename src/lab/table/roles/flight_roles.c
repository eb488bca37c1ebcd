/* The roles in a table of the times at which a ball bounced. */
#include "../bounces.h"
#include "roles.h"

/* Tries the columns of one topic in a role. "Bounce 1" alone may be a time of a bounce, but is no interval.
 */
static bool assign_times_as(const lab_table *table, lab_topic topic, carom_lab_role role)
{
    carom_lab_sheet *sheet = table->sheet;
    bool are_times = role == CAROM_LAB_BOUNCE;
    bool any = false;
    for (size_t c = table->first; c < table->end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        const bool fits = heading->topic == topic || (topic == TOPIC_TIME && heading->topic == TOPIC_BOUNCE);
        const bool repeat = any && are_times && lab_is_unknown(sheet, c) && *heading->run != '\0';
        if (lab_holds_numbers(&sheet->columns[c]) && (fits || repeat)) {
            sheet->columns[c].role = role;
            are_times = are_times || heading->topic != TOPIC_BOUNCE;
            any = true;
        }
    }
    const bool named = are_times && lab_are_bounces(table, role);
    lab_clear_roles(table, named ? FLIGHT_ROLES | MASS_ROLES : ~FLIGHT_ROLES);
    return named;
}

void lab_assign_flight_roles(const lab_table *table)
{
    if (assign_times_as(table, TOPIC_TIME, CAROM_LAB_BOUNCE) ||
        assign_times_as(table, TOPIC_INTERVAL, CAROM_LAB_INTERVAL) ||
        assign_times_as(table, TOPIC_TIME, CAROM_LAB_INTERVAL)) {
        return;
    }
    size_t times = 0;
    size_t phased = 0;
    for (size_t c = table->first; c < table->end; c++) {
        const lab_column *column = &table->sheet->columns[c];
        const bool is_time = column->heading.topic == TOPIC_TIME || column->heading.topic == TOPIC_INTERVAL;
        times += is_time;
        phased += is_time && (column->heading.phase != PHASE_NONE ||
                              lab_has_word(lab_span_of(column->title.text), "|gate|"));
    }
    if (phased > 1) {
        lab_ask(table->sheet,
                _("times at light gates are not read. Divide the card's length by each, and head those "
                  "speeds \"Speed 1 before\", \"Speed 1 after\" and so on"),
                NULL);
    } else if (times > 0) {
        lab_ask(table->sheet,
                lab_rows_of(table) == ROWS_TRIALS
                    ? _("each row is a trial of its own, so the times down a column are not those of one "
                        "ball's bounces; e needs the times of three bounces from each drop")
                    : _("nothing shows that these are the times of three bounces or more, which come "
                        "closer and closer, and no column of positions or velocities was found"),
                _("What are the times?"));
    }
}
