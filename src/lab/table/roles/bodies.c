/* Telling the bodies apart by the words in their headings. */
#include "roles.h"

#include <string.h>

lab_body lab_body_of(const carom_lab_sheet *sheet, size_t first, size_t column)
{
    lab_body body = {&sheet->columns[column].heading, 0};
    for (size_t c = first; c < column; c++) {
        const lab_heading *other = &sheet->columns[c].heading;
        body.repeat += other->topic == body.heading->topic && other->axis == body.heading->axis &&
                       other->phase == body.heading->phase && lab_headings_share_body(other, body.heading) &&
                       strcmp(other->run, body.heading->run) == 0;
    }
    return body;
}

size_t lab_place_of(const lab_bodies *bodies, lab_body body)
{
    size_t place = 0;
    while (place < bodies->count && (bodies->names[place].repeat != body.repeat ||
                                     !lab_headings_share_body(bodies->names[place].heading, body.heading))) {
        place++;
    }
    return place;
}

void lab_add_body(lab_bodies *bodies, lab_body body)
{
    if (lab_place_of(bodies, body) < bodies->count || bodies->count == MOST_BODIES) {
        return;
    }
    bodies->names[bodies->count++] = body;
    if (bodies->count == 2 && body.heading->ordinal > 0 &&
        body.heading->ordinal < bodies->names[0].heading->ordinal) {
        bodies->names[1] = bodies->names[0];
        bodies->names[0] = body;
    }
}

/* A mass that is written again, as in a table for after the impact, is the same body's. */
static bool is_mass(const lab_table *table, size_t column)
{
    const lab_column *own = &table->sheet->columns[column];
    bool again = false;
    for (const lab_column *other = &table->sheet->columns[table->first]; other < own; other++) {
        again = again || (other->heading.topic == TOPIC_MASS && *own->heading.body != '\0' &&
                          lab_headings_share_body(&other->heading, &own->heading) &&
                          strcmp(other->heading.run, own->heading.run) == 0);
    }
    return own->heading.topic == TOPIC_MASS && !again;
}

lab_table lab_with_masses(const lab_table *table, const lab_bodies *bodies)
{
    lab_table copy = *table;
    lab_bodies own = {0};
    size_t alike = 0;
    for (size_t c = table->first; c < table->end; c++) {
        if (is_mass(table, c)) {
            const lab_body body = lab_body_of(table->sheet, table->first, c);
            lab_add_body(&own, body);
            alike += lab_place_of(bodies, body) < bodies->count;
        }
    }
    const lab_bodies *order = bodies->count == 2 && (alike >= 2 || alike == own.count) ? bodies : &own;
    for (size_t c = table->first; c < table->end && order->count <= 2; c++) {
        const lab_column *column = &table->sheet->columns[c];
        const size_t place =
            is_mass(table, c) ? lab_place_of(order, lab_body_of(table->sheet, table->first, c)) : 2;
        if (place < 2) {
            copy.roles[c] = place == 1 || (order->count == 1 && column->heading.ordinal == 2) ? CAROM_LAB_M2
                                                                                              : CAROM_LAB_M1;
        }
    }
    return copy;
}
