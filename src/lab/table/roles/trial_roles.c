/* The roles in a table of trials: which velocity is whose, and which came first. */
#include "../bounces.h"
#include "roles.h"

#include <math.h>

static bool is_trial_velocity(const lab_heading *heading)
{
    return heading->topic == TOPIC_VELOCITY && (heading->named || *heading->body == '\0');
}

/* ---- By the numbers ---- */

/* The bodies are pushed opposite ways, e is from 0 to 1, and momentum is kept: each within a class's errors.
 */
bool lab_trials_are_plausible(const lab_table *table)
{
    lab_numbers readers[6];
    for (unsigned i = 0; i < 6; i++) {
        readers[i] = lab_numbers_in_role(table, CAROM_LAB_M1 + i);
    }
    double mass[2] = {NAN, NAN};
    size_t rows = 0;
    size_t good = 0;
    for (size_t row = 0; row < table->rows && row < JUDGED_ROWS; row++) {
        double before[2];
        double after[2];
        for (size_t i = 0; i < 2; i++) {
            mass[i] = isnan(lab_number_at(readers[i], row)) ? mass[i] : lab_number_at(readers[i], row);
            before[i] = lab_number_at(readers[2 + i], row);
            after[i] = lab_number_at(readers[4 + i], row);
        }
        const double e = (after[1] - after[0]) / (before[0] - before[1]);
        const double change = mass[0] * (after[0] - before[0]) + mass[1] * (after[1] - before[1]);
        rows += isnan(before[0] + before[1] + after[0] + after[1]) ? 0U : 1U;
        good += e > -0.05 && e < 1.1 && (after[0] - before[0]) * (after[1] - before[1]) < 0 &&
                !(fabs(change) > 0.15 * (mass[0] * fabs(before[0]) + mass[1] * fabs(before[1])));
    }
    return good > 0 && 4 * good >= 3 * rows;
}

/* Four velocities whose headings do not say which came first stand in one of two orders. The bodies' numbers
 * in the headings, or else the momentum, may leave just one. If not, the copy is unchanged. */
static lab_table with_roles_by_order(const lab_table *table)
{
    static const carom_lab_role orders[2][4] = {{CAROM_LAB_U1, CAROM_LAB_U2, CAROM_LAB_V1, CAROM_LAB_V2},
                                                {CAROM_LAB_U1, CAROM_LAB_V1, CAROM_LAB_U2, CAROM_LAB_V2}};
    const lab_column *columns = table->sheet->columns;
    lab_column_list list = {0};
    for (size_t c = table->first; c < table->end; c++) {
        list.items[list.count] = (uint16_t)c;
        list.count += columns[c].heading.topic == TOPIC_VELOCITY && columns[c].numbers > 0;
    }

    const bool weighed = lab_roles_of(table) == MASS_ROLES;
    int support[2] = {0};
    for (size_t order = 0; order < 2 && list.count == 4; order++) {
        const int one = columns[list.items[0]].heading.ordinal;
        const int other = columns[list.items[1 + order]].heading.ordinal;
        const bool numbered = one < other && one == columns[list.items[2 - order]].heading.ordinal &&
                              other == columns[list.items[3]].heading.ordinal;
        const lab_table ordered = lab_with_roles(table, &list, orders[order]);
        support[order] = lab_trials_are_plausible(&ordered) ? 2 * numbered + weighed : 0;
    }
    return support[0] != support[1] ? lab_with_roles(table, &list, orders[support[1] > support[0]]) : *table;
}

/* ---- By the headings ---- */

/* Beside u, v is the velocity after. Beside v', it is the one before. */
static lab_phase unmarked_phase(const lab_table *table)
{
    size_t phases[3] = {0};
    for (size_t c = table->first; c < table->end; c++) {
        phases[table->sheet->columns[c].heading.phase] +=
            is_trial_velocity(&table->sheet->columns[c].heading);
    }
    return (phases[PHASE_AFTER] == 0) == (phases[PHASE_BEFORE] == 0) ? PHASE_NONE
           : phases[PHASE_AFTER] == 0                                ? PHASE_AFTER
                                                                     : PHASE_BEFORE;
}

static lab_phase phase_of(const lab_heading *heading, lab_phase unmarked)
{
    return !is_trial_velocity(heading)    ? PHASE_NONE
           : heading->phase != PHASE_NONE ? heading->phase
                                          : unmarked;
}

/* The two that collide. Beside two with both velocities, others are figures that were worked out. */
static lab_bodies colliding(const lab_bodies *before, const lab_bodies *after, bool stuck)
{
    lab_bodies all = *before;
    lab_bodies both = {0};
    for (size_t i = 0; i < before->count; i++) {
        if (lab_place_of(after, before->names[i]) < after->count) {
            lab_add_body(&both, before->names[i]);
        }
    }
    for (size_t i = 0; i < after->count && !stuck; i++) {
        lab_add_body(&all, after->names[i]);
    }
    return both.count == 2 ? both : all;
}

/* With `swapped`, what the headings call before is after, and the other way round. */
static lab_table with_roles_by_headings(const lab_table *table, bool swapped)
{
    const carom_lab_sheet *sheet = table->sheet;
    const lab_phase later = swapped ? PHASE_BEFORE : PHASE_AFTER;
    const lab_phase unmarked = unmarked_phase(table);
    lab_bodies phases[3] = {0};
    for (size_t c = table->first; c < table->end; c++) {
        lab_add_body(&phases[phase_of(&sheet->columns[c].heading, unmarked)],
                     lab_body_of(sheet, table->first, c));
    }
    const lab_bodies *before = &phases[swapped ? PHASE_AFTER : PHASE_BEFORE];
    const lab_bodies *after = &phases[later];
    /* There is just one velocity after, and it is not one body's. "u1, u2, v1" has lost its v2. */
    const bool stuck = after->count == 1 && lab_heading_fits_both(after->names[0].heading) &&
                       (before->count == 1 || lab_place_of(before, after->names[0]) == before->count);
    const lab_bodies bodies = colliding(before, after, stuck);
    lab_table copy = lab_with_masses(table, &bodies);
    for (size_t c = table->first; c < table->end && bodies.count <= 2; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        const lab_phase phase = heading->axis != 2 ? phase_of(heading, unmarked) : PHASE_NONE;
        const size_t body = lab_place_of(&bodies, lab_body_of(sheet, table->first, c));
        if (stuck && phase == later) {
            copy.roles[c] = heading->axis == 1 ? CAROM_LAB_V12Y : CAROM_LAB_V12;
        } else if (phase != PHASE_NONE && body < bodies.count) {
            const carom_lab_role first = heading->axis == 1 ? CAROM_LAB_U1Y : CAROM_LAB_U1;
            copy.roles[c] = (uint8_t)(first + (phase == later ? 2U : 0U) + (unsigned)body);
        }
    }
    return copy;
}

/* Two rows for two balls that each hit a wall look like a row for each of two carts, but both slow down. */
static bool pushed_the_same_way(const lab_table *table)
{
    const size_t first = lab_find_column(table, CAROM_LAB_U1, 0);
    const size_t second = lab_find_column(table, CAROM_LAB_U2, 0);
    double product = 1;
    for (unsigned body = 0; body < 2; body++) {
        product *= lab_number_at(lab_numbers_in_role(table, CAROM_LAB_V1 + body), 0) -
                   lab_number_at(lab_numbers_in_role(table, CAROM_LAB_U1 + body), 0);
    }
    return product > 0 && table->sheet->columns[first].block != table->sheet->columns[second].block;
}

/* In much of the world v is the velocity before, and u the one after. The u then stand last, and taking them
 * to come first would gain energy. */
static bool u_comes_after(const lab_table *table)
{
    bool seen_u = false;
    size_t others = 0;
    for (const lab_column *column = table->sheet->columns + table->first;
         column < table->sheet->columns + table->end; column++) {
        const bool u = column->heading.phase == PHASE_BEFORE && (*column->title.text | ' ') == 'u';
        if (is_trial_velocity(&column->heading) && !u && (seen_u || column->heading.phase != PHASE_NONE)) {
            return false;
        }
        others += is_trial_velocity(&column->heading) && !u;
        seen_u = seen_u || (u && is_trial_velocity(&column->heading));
    }
    double parting[2] = {0};
    for (unsigned i = 0; i < 2; i++) {
        const lab_numbers one = lab_numbers_in_role(table, CAROM_LAB_U1 + 2 * i);
        const lab_numbers other = lab_numbers_in_role(table, CAROM_LAB_U2 + 2 * i);
        for (size_t row = 0; row < table->rows && row < JUDGED_ROWS; row++) {
            parting[i] += fmax(0, fabs(lab_number_at(one, row) - lab_number_at(other, row)));
        }
    }
    return seen_u && others == 2 && (parting[1] > parting[0] || !lab_has_role(table, CAROM_LAB_U1));
}

lab_verdict lab_judge_as_trials(const lab_table *table)
{
    lab_verdict verdict = {.table = with_roles_by_headings(table, false)};
    if (u_comes_after(&verdict.table)) {
        verdict.table = with_roles_by_headings(table, true);
        lab_verdict_note(&verdict, _("v was taken as the velocity before and u as the one after, as their "
                                     "order and their numbers show."));
    }
    if (pushed_the_same_way(&verdict.table)) {
        lab_verdict_ask(&verdict,
                        _("the two bodies' velocities change the same way, so they did not hit each other, "
                          "or a minus sign is missing"),
                        _("Did the two bodies hit each other?"));
        lab_verdict_suggest(&verdict, &verdict.table, _("The two bodies hit each other"));
        verdict.table = *table;
    } else if (!lab_roles_suffice(lab_roles_of(&verdict.table))) {
        const lab_table ordered = with_roles_by_order(table);
        if (lab_has_role(&ordered, CAROM_LAB_U1)) {
            verdict.table = ordered;
            lab_verdict_note(&verdict, _("The headings do not say which velocities came first. They were "
                                         "taken in the one usual order that fits the numbers."));
        }
    }
    return verdict;
}
