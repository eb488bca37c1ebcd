/* The roles in a table of the times at which a ball bounced. */
#include "../bounces.h"
#include "roles.h"

/* A copy with the columns of one topic in a role, or unchanged if they are no bounces then. "Bounce 1" alone
 * may be a time of a bounce, but is no interval. */
static lab_table with_times_as(const lab_table *table, lab_topic topic, carom_lab_role role)
{
    const carom_lab_sheet *sheet = table->sheet;
    lab_table copy = *table;
    bool are_times = role == CAROM_LAB_BOUNCE;
    bool any = false;
    for (size_t c = table->first; c < table->end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        const bool fits = heading->topic == topic || (topic == TOPIC_TIME && heading->topic == TOPIC_BOUNCE);
        const bool repeat = any && are_times && lab_is_unknown(sheet, c) && *heading->run != '\0';
        if (lab_holds_numbers(&sheet->columns[c]) && (fits || repeat)) {
            copy.roles[c] = (uint8_t)role;
            are_times = are_times || heading->topic != TOPIC_BOUNCE;
            any = true;
        }
    }
    return are_times && lab_are_bounces(&copy, role) ? copy : *table;
}

lab_verdict lab_judge_as_flights(const lab_table *table)
{
    static const struct {
        lab_topic topic;
        carom_lab_role role;
    } ways[] = {{TOPIC_TIME, CAROM_LAB_BOUNCE},
                {TOPIC_INTERVAL, CAROM_LAB_INTERVAL},
                {TOPIC_TIME, CAROM_LAB_INTERVAL}};
    lab_verdict verdict = {0};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        verdict.table = with_times_as(table, ways[i].topic, ways[i].role);
        if (lab_has_role(&verdict.table, ways[i].role)) {
            return verdict;
        }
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
        lab_verdict_ask(&verdict,
                        _("times at light gates are not read. Divide the card's length by each, and head "
                          "those speeds \"Speed 1 before\", \"Speed 1 after\" and so on"),
                        NULL);
    } else if (times > 0) {
        lab_verdict_ask(&verdict,
                        lab_rows_of(table) == ROWS_TRIALS
                            ? _("each row is a trial of its own, so the times down a column are not those of "
                                "one ball's bounces; e needs the times of three bounces from each drop")
                            : _("nothing shows that these are the times of three bounces or more, which come "
                                "closer and closer, and no column of positions or velocities was found"),
                        _("What are the times?"));
    }
    return verdict;
}
