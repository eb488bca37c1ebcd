/* What a heading says with the cell that spans it, in a header of several rows. Its words are not translated.
 */
#include "cells.h"

#include <string.h>

static void put_first(char *list, size_t room, const char *word)
{
    char joined[2 * sizeof(lab_heading){0}.body] = "";
    text_list_add(joined, sizeof joined, word);
    if (*list != '\0') {
        text_list_add(joined, sizeof joined, list);
    }
    text_copy(list, room, joined);
}

lab_heading lab_heading_of_body(const char *name, lab_heading own)
{
    static const char centres[] = "|cm|com|cg|centre of mass|center of mass|center_of_mass|centre de masse|"
                                  "centro de masa|schwerpunkt|";
    if (lab_topic_is_clock(own.topic)) {
        return own;
    }
    put_first(own.body, sizeof own.body, name);
    own.ordinal = own.ordinal != 0 ? own.ordinal : lab_heading_read(name).ordinal;
    if (lab_starts_with_word(lab_span_of(name), centres) && own.topic != TOPIC_NONE) {
        own.topic = TOPIC_CENTRE;
    }
    /* Whatever else a tracking program works out for the body. */
    own.topic = own.topic == TOPIC_NONE ? TOPIC_OTHER : own.topic;
    return own;
}

lab_heading lab_heading_under(const char *above, lab_heading own)
{
    const lab_heading group = lab_heading_read(above);
    own.of_errors = own.of_errors || group.of_errors;
    own.topic = own.of_errors ? TOPIC_OTHER : own.topic;
    if (own.topic > TOPIC_BOUNCE) {
        return own;
    }
    const bool only_axis = own.topic == TOPIC_POSITION && own.axis >= 0 && own.unit == NULL;
    /* Below "Rebound (cm)", T1 is the first trial. */
    const bool trial = own.topic == TOPIC_TIME && own.ordinal > 0 && lab_topic_is_length(group.topic);
    const bool open = trial || own.topic == TOPIC_NONE || own.topic == TOPIC_BOUNCE || !own.named ||
                      (only_axis && group.topic == TOPIC_VELOCITY);
    if (open && group.topic != TOPIC_NONE && group.topic != TOPIC_TRIAL && group.topic != TOPIC_BODY &&
        lab_topic_fits_unit(group.topic, own.unit) && (group.topic != TOPIC_BOUNCE || own.unit == NULL)) {
        own.topic = group.topic;
    }
    if (own.unit == NULL && lab_topic_fits_unit(own.topic, group.unit)) {
        own.unit = group.unit;
    }
    if (own.unit == NULL && *own.other_unit == '\0' && own.topic == group.topic) {
        memcpy(own.other_unit, group.other_unit, sizeof own.other_unit);
    }
    if (own.phase == PHASE_NONE && !(own.of_bounces && group.phase == PHASE_BEFORE)) {
        own.phase = group.phase;
    }
    if (*group.run != '\0') {
        put_first(own.run, sizeof own.run, group.run);
    }
    if (*group.body != '\0' &&
        (group.topic == own.topic || !lab_topic_is_measured(group.topic) || group.topic == TOPIC_MASS)) {
        put_first(own.body, sizeof own.body, group.body);
        own.ordinal = own.ordinal != 0 ? own.ordinal : group.ordinal;
    }
    own.axis = own.axis >= 0 ? own.axis : group.axis;
    own.of_bounces = own.of_bounces || group.of_bounces;
    own.in_turn = own.in_turn || group.in_turn;
    own.is_speed = own.is_speed || group.is_speed;
    own.mean = own.mean || group.mean;
    own.named = own.named || group.named;
    return own;
}
