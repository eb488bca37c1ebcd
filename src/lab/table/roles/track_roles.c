/* The roles in a table of tracks: which bodies count, and which of them make a pair. */
#include "roles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define STILL 0.03 /* of the largest motion; a marker that moves less is part of the scenery */

/* The bodies of one run. */
typedef struct {
    lab_body_columns items[MOST_BODIES];
    size_t count;
    bool own_clocks; /* each has a clock of its own */
} candidates;

/* ---- Gathering ---- */

/* Columns that share a clock. */
typedef struct {
    size_t first;
    size_t end;
    size_t clock;
} segment;

/* Each time column starts a segment, and so does each block. Frames are the clock where there are no times.
 */
static segment segment_at(const lab_table *table, size_t first)
{
    const carom_lab_sheet *sheet = table->sheet;
    const lab_block *block = lab_block_of(sheet, first);
    const size_t end = block->end < table->end ? block->end : table->end;
    const lab_topic topic = lab_find_topic(sheet, first, end, TOPIC_TIME) < end ? TOPIC_TIME : TOPIC_FRAME;
    const size_t clock = lab_find_topic(sheet, first, end, topic);
    return clock < end ? (segment){first, lab_find_topic(sheet, clock + 1, end, topic), clock}
                       : (segment){first, end, NO_COLUMN};
}

static bool is_of(const lab_column *column, const char *run, lab_topic topic)
{
    const lab_heading *heading = &column->heading;
    /* A few figures such as "v1 before" may be worked out beside a track. */
    return (heading->topic == topic || (topic == TOPIC_POSITION && heading->topic == TOPIC_HEIGHT)) &&
           strcmp(heading->run, run) == 0 && (heading->phase == PHASE_NONE || column->numbers > 3);
}

static candidates gather(const carom_lab_sheet *sheet, segment part, const char *run, lab_topic topic)
{
    unsigned axes = 0;
    for (size_t c = part.first; c < part.end; c++) {
        const int axis = sheet->columns[c].heading.axis;
        axes |= axis >= 0 && is_of(&sheet->columns[c], run, topic) ? 1U << axis : 0;
    }
    lab_column_list list = {0};
    lab_bodies bodies = {0};
    for (size_t c = part.first; c < part.end; c++) {
        const lab_heading *heading = &sheet->columns[c].heading;
        /* Beside x and y, a distance or a speed is worked out from them. */
        const bool worked_out = (axes & 3) == 3 && heading->axis < 0 && heading->topic != TOPIC_HEIGHT;
        if (is_of(&sheet->columns[c], run, topic) && !worked_out) {
            list.items[list.count++] = (uint16_t)c;
            lab_add_body(&bodies, lab_body_of(sheet, part.first, c));
        }
    }
    candidates found = {.count = bodies.count};
    for (size_t i = 0; i < found.count; i++) {
        found.items[i] =
            (lab_body_columns){part.clock, {NO_COLUMN, NO_COLUMN, NO_COLUMN}, topic == TOPIC_VELOCITY};
    }
    for (size_t i = 0; i < list.count; i++) {
        const lab_heading *heading = &sheet->columns[list.items[i]].heading;
        const size_t place = lab_place_of(&bodies, lab_body_of(sheet, part.first, list.items[i]));
        /* With one column for each body, "Position Y" is simply the position. */
        const int axis = list.count == bodies.count ? 0 : heading->topic == TOPIC_HEIGHT ? 1 : heading->axis;
        if (axis >= 0 && place < found.count) {
            found.items[place].axes[axis] = list.items[i];
        }
    }
    return found;
}

/* ---- Naming ---- */

static const lab_column *column_of(const lab_table *table, const lab_body_columns *body)
{
    return &table->sheet->columns[lab_first_axis(body) != NO_COLUMN ? lab_first_axis(body) : table->first];
}

static void assign_body(lab_table *table, const lab_body_columns *body, unsigned place, bool own_clock)
{
    for (unsigned axis = 0; axis < 3; axis++) {
        if (body->axes[axis] != NO_COLUMN) {
            table->roles[body->axes[axis]] =
                (uint8_t)((body->velocities ? CAROM_LAB_VX1 : CAROM_LAB_X1) + 3 * place + axis);
        }
    }
    if (body->clock != NO_COLUMN) {
        table->roles[body->clock] = table->sheet->columns[body->clock].heading.topic == TOPIC_FRAME
                                        ? CAROM_LAB_FRAME
                                    : place == 1 && own_clock ? CAROM_LAB_TIME2
                                                              : CAROM_LAB_TIME;
    }
}

static lab_table with_pair(const lab_table *table, const candidates *bodies, size_t a, size_t b)
{
    lab_table copy = *table;
    assign_body(&copy, &bodies->items[a], 0, false);
    assign_body(&copy, &bodies->items[b], 1, bodies->items[a].clock != bodies->items[b].clock);
    return copy;
}

static lab_table with_each_alone(const lab_table *table, const candidates *bodies)
{
    lab_table copy = *table;
    for (size_t i = 0; i < bodies->count; i++) {
        assign_body(&copy, &bodies->items[i], 0, false);
    }
    return copy;
}

/* ---- Choosing ---- */

static bool is_vertical(const lab_table *table, const lab_body_columns *body, const lab_path *path)
{
    size_t most = 0;
    for (size_t axis = 1; axis < 3; axis++) {
        most = path->extents[axis] > path->extents[most] ? axis : most;
    }
    const lab_heading *heading =
        body->axes[most] != NO_COLUMN ? &table->sheet->columns[body->axes[most]].heading : NULL;
    return heading != NULL && (heading->axis > 0 || heading->topic == TOPIC_HEIGHT);
}

static void strike_out(candidates *bodies, lab_path *paths, size_t index)
{
    bodies->count--;
    memmove(&bodies->items[index], &bodies->items[index + 1],
            (bodies->count - index) * sizeof *bodies->items);
    memmove(&paths[index], &paths[index + 1], (bodies->count - index) * sizeof *paths);
}

static bool is_derived(const candidates *bodies, const lab_path *paths, size_t index)
{
    for (size_t a = 0; a < bodies->count; a++) {
        for (size_t b = 0; b < a && a != index; b++) {
            if (b != index && lab_path_is_between(&paths[index], &paths[a], &paths[b])) {
                return true;
            }
        }
    }
    return false;
}

/* Strikes out markers that never move, a centre of mass, and a second marker on one body. */
static void keep_real_bodies(lab_verdict *verdict, candidates *bodies, lab_path *paths)
{
    size_t liveliest = 0;
    for (size_t i = 0; i < bodies->count; i++) {
        liveliest = lab_path_extent(&paths[i]) > lab_path_extent(&paths[liveliest]) ? i : liveliest;
    }
    /* Of just two, the still one may be a heavy cart, or a sensor that failed. */
    const bool few = bodies->count == 2;
    if (few && (!is_vertical(&verdict->table, &bodies->items[liveliest], &paths[liveliest]) ||
                lab_paths_collide(&paths[0], &paths[1]))) {
        return;
    }
    const double least = (few ? STILL / 3 : STILL) * lab_path_extent(&paths[liveliest]);
    for (size_t i = bodies->count; i-- > 0;) {
        if (lab_path_extent(&paths[i]) < least) {
            strike_out(bodies, paths, i);
            lab_verdict_note(verdict,
                             _("A marker that does not move was taken to be no part of the impact."));
        }
    }
    for (size_t i = bodies->count; i-- > 0 && bodies->count <= 8;) {
        if (is_derived(bodies, paths, i)) {
            strike_out(bodies, paths, i);
            lab_verdict_note(verdict, _("A track that follows from two others, as their centre of mass does, "
                                        "was taken to be no body of its own."));
        }
    }
}

/* Suggests the pairs that collide. If none does, it suggests every pair, and that each is a run. */
static void ask_which_collide(lab_verdict *verdict, const candidates *bodies, const lab_path *paths,
                              bool none)
{
    const lab_table *table = &verdict->table;
    lab_verdict_ask(
        verdict,
        bodies->count > 2
            ? _("the columns describe more than two bodies, and it is not clear which two collide")
            : _("there are two tracks, and it is not clear whether they are two bodies or two runs"),
        _("Which bodies collide?"));
    for (size_t a = 0; a < bodies->count; a++) {
        for (size_t b = a + 1; b < bodies->count; b++) {
            if (none || lab_paths_collide(&paths[a], &paths[b])) {
                const lab_table pair = with_pair(table, bodies, a, b);
                lab_verdict_suggest(verdict, &pair,
                                    FORMATTED(_("\"%s\" hits \"%s\""),
                                              column_of(table, &bodies->items[a])->title.text,
                                              column_of(table, &bodies->items[b])->title.text));
            }
        }
    }
    const lab_table alone = with_each_alone(table, bodies);
    if (none) {
        lab_verdict_suggest(verdict, &alone, _("Each track is a run of its own, against a floor or a wall"));
    }
    /* A clock that they share is certain, whichever collide. */
    const size_t clock = bodies->items[0].clock;
    if (!bodies->own_clocks && clock != NO_COLUMN) {
        verdict->table.roles[clock] = alone.roles[clock];
    }
}

static void choose(lab_verdict *verdict, const candidates *bodies, const lab_path *paths)
{
    const lab_table *table = &verdict->table;
    size_t collisions = 0;
    size_t in_turn = 0; /* of the first with the second, the third with the fourth, and so on */
    size_t pair[2] = {0, 1};
    size_t vertical = 0;
    for (size_t a = 0; a < bodies->count; a++) {
        vertical += is_vertical(table, &bodies->items[a], &paths[a]);
        for (size_t b = a + 1; b < bodies->count; b++) {
            if (lab_paths_collide(&paths[a], &paths[b])) {
                collisions++;
                in_turn += a % 2 == 0 && b == a + 1;
                pair[0] = a;
                pair[1] = b;
            }
        }
    }
    const bool names_differ =
        bodies->count == 2 && !lab_headings_share_body(&column_of(table, &bodies->items[0])->heading,
                                                       &column_of(table, &bodies->items[1])->heading);
    if (2 * in_turn == bodies->count) {
        for (size_t a = 0; a < bodies->count; a += 2) {
            verdict->table = with_pair(table, bodies, a, a + 1);
        }
    } else if (bodies->count == 1 ||
               (collisions == 0 && vertical == bodies->count && (bodies->own_clocks || bodies->count > 2))) {
        verdict->table = with_each_alone(table, bodies);
    } else if (collisions == 1 || names_differ || (bodies->count == 2 && !bodies->own_clocks)) {
        verdict->table = with_pair(table, bodies, pair[0], pair[1]);
    } else {
        ask_which_collide(verdict, bodies, paths, collisions == 0);
    }
}

/* Names the bodies, or else asks, and empties the list. */
static void assign_bodies(lab_verdict *verdict, candidates *bodies)
{
    lab_path *paths = bodies->count > 0 ? malloc(bodies->count * sizeof *paths) : NULL;
    for (size_t i = 0; i < bodies->count && paths != NULL; i++) {
        lab_sample_path(verdict->table.sheet, &bodies->items[i], &paths[i]);
    }
    if (paths != NULL) {
        keep_real_bodies(verdict, bodies, paths);
        choose(verdict, bodies, paths);
    }
    free(paths);
    bodies->count = 0;
}

static bool are_of_two_bodies(const lab_table *table, const candidates *placed, const candidates *moving)
{
    if (placed->count != 1 || moving->count != 1) {
        return false;
    }
    const int ordinals[] = {column_of(table, placed->items)->heading.ordinal,
                            column_of(table, moving->items)->heading.ordinal};
    return ordinals[0] > 0 && ordinals[1] > 0 && ordinals[0] != ordinals[1];
}

/* Bodies with a clock each, as in "t x t x", are judged together. */
static void assign_run(lab_verdict *verdict, const char *run)
{
    const lab_table *table = &verdict->table;
    candidates lone = {.own_clocks = true};
    for (segment part = {.end = table->first}; part.end < table->end;) {
        part = segment_at(table, part.end);
        candidates placed = gather(table->sheet, part, run, TOPIC_POSITION);
        candidates moving = gather(table->sheet, part, run, TOPIC_VELOCITY);
        candidates *bodies = placed.count >= 2 || placed.count >= moving.count ? &placed : &moving;
        if (are_of_two_bodies(table, &placed, &moving)) {
            lab_verdict_ask(
                verdict,
                _("it has the position of one body and the velocity of another; export the same for both"),
                NULL);
            continue;
        }

        if (bodies->count == 1 && lone.count < MOST_BODIES) {
            lone.items[lone.count++] = bodies->items[0];
        } else if (bodies->count > 1) {
            assign_bodies(verdict, &lone);
            assign_bodies(verdict, bodies);
        }
    }
    assign_bodies(verdict, &lone);
}

lab_verdict lab_judge_as_tracks(const lab_table *table)
{
    lab_verdict verdict = {.table = *table};
    const lab_column *columns = table->sheet->columns;
    for (size_t c = table->first; c < table->end; c++) {
        size_t earlier = table->first;
        while (strcmp(columns[earlier].heading.run, columns[c].heading.run) != 0) {
            earlier++;
        }
        if (earlier == c) {
            assign_run(&verdict, columns[c].heading.run);
        }
    }
    return verdict;
}
