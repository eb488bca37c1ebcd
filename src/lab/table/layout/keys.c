/* Tables with a row for each body, as ImageJ writes its tracks and as many pupils write a collision. */
#include "../../analysis/track.h"
#include "layout.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Finding the key ---- */

static lab_span cell_at(lab_lookahead *ahead, size_t line, size_t cell)
{
    return line < ahead->count && cell < lab_cells_of(ahead, line) ? ahead->cells[cell] : lab_span_of("");
}

static bool is_name(lab_span text)
{
    const lab_cell cell = lab_read_cell(text, 0);
    return cell.kind == CELL_TEXT || (cell.kind == CELL_NUMBER && cell.value == floor(cell.value));
}

/* Whether the first rows take turns between two bodies, or between before and after. */
static bool takes_turns(lab_lookahead *ahead, size_t data, size_t cell, bool of_bodies)
{
    const lab_line *lines = ahead->lines + data;
    const lab_span keys[] = {cell_at(ahead, data, cell), cell_at(ahead, data + 1, cell),
                             cell_at(ahead, data + 2, cell)};
    if (!is_name(keys[0]) || !is_name(keys[1]) || lab_same(keys[0], keys[1]) || lines[1].numbers == 0) {
        return false;
    }
    const bool third_differs = data + 2 < ahead->count && lines[2].numbers >= lines[1].numbers &&
                               !lab_same(keys[2], keys[0]) && !lab_has_word(keys[2], "|total|sum|system|");
    const lab_heading first = lab_heading_in(keys[0]);
    const lab_heading second = lab_heading_in(keys[1]);
    const bool lettered = lab_read_cell(keys[0], 0).kind == CELL_TEXT && *first.run == '\0' &&
                          first.ordinal == 1 && second.ordinal == 2;
    return !third_differs &&
           (of_bodies || lettered || (first.phase != PHASE_NONE && second.phase != PHASE_NONE));
}

static double number_at(lab_lookahead *ahead, size_t line, size_t cell)
{
    return lab_read_cell(cell_at(ahead, line, cell), 0).value;
}

/* A heading such as "ID" names the bodies, unless it numbers the rows. */
static bool names_tracks(lab_lookahead *ahead, size_t data, size_t cell, const lab_column *column)
{
    bool repeats = false;
    for (size_t line = data + 1; line < data + 4; line++) {
        repeats = repeats || lab_same(cell_at(ahead, line, cell), cell_at(ahead, data, cell));
    }
    return is_name(cell_at(ahead, data, cell)) &&
           (column->heading.topic == TOPIC_BODY ||
            (repeats && lab_is_word(lab_span_of(column->title.text), "|id|label|name|")));
}

static double distance_between(const double *a, const double *b)
{
    return hypot(a[0] - b[0], isnan(a[1] - b[1]) ? 0 : a[1] - b[1]);
}

/* How many bodies each frame lists, or 0. One body whose times are rounded also repeats them, but does not
 * come back to where it was a frame before. */
static size_t count_per_frame(lab_lookahead *ahead, size_t data, size_t clock, const size_t *axes)
{
    size_t count = 1;
    while (count < MOST_KEYS && number_at(ahead, data + count, clock) == number_at(ahead, data, clock)) {
        count++;
    }
    double places[MOST_KEYS + 2][2];
    for (size_t i = 0; i < count + 2; i++) {
        places[i][0] = number_at(ahead, data + i, axes[0]);
        places[i][1] = number_at(ahead, data + i, axes[1]);
    }
    double step = INFINITY;
    for (size_t i = 0; i < count; i++) {
        step = fmin(step, distance_between(places[i], places[count]));
    }
    const bool regular =
        number_at(ahead, data + 2 * count - 1, clock) == number_at(ahead, data + count, clock);
    const double apart =
        fmin(distance_between(places[0], places[1]), distance_between(places[count], places[count + 1]));
    return count > 1 && regular && 3 * step < apart ? count : 0;
}

bool lab_has_keys(const lab_keys *keys)
{
    return keys->cell != NO_COLUMN || keys->per_frame > 0;
}

void lab_find_keys(lab_lookahead *ahead, size_t data, carom_lab_sheet *sheet, lab_keys *keys)
{
    const lab_table table = lab_table_of_block(sheet, sheet->block_count - 1);
    const lab_column *columns = sheet->columns + table.first;
    assert(table.rows == 0);
    *keys = (lab_keys){.cell = NO_COLUMN,
                       .clock = NO_COLUMN,
                       .axes = {NO_COLUMN, NO_COLUMN},
                       .first_block = sheet->block_count - 1};
    size_t axes[2] = {0};
    for (size_t c = 0; c < table.end - table.first; c++) {
        const lab_heading *heading = &columns[c].heading;
        if (heading->topic == TOPIC_POSITION && (heading->axis == 0 || heading->axis == 1)) {
            axes[heading->axis]++;
            keys->axes[heading->axis] = c;
        }
        keys->clock = keys->clock == NO_COLUMN && lab_topic_is_clock(heading->topic) ? c : keys->clock;
    }
    const size_t lengths = lab_count_topic(&table, TOPIC_POSITION) + lab_count_topic(&table, TOPIC_HEIGHT);
    const size_t velocities = lab_count_topic(&table, TOPIC_VELOCITY);
    const bool timed = keys->clock != NO_COLUMN;
    /* The columns are those of one body's track; or of half a trial, or its masses. */
    keys->of_tracks = timed && (axes[0] + axes[1] > 0 ? axes[0] <= 1 && axes[1] <= 1 : lengths == 1);
    const bool half =
        velocities == 2 || (lab_count_topic(&table, TOPIC_MASS) == 1 && velocities + lengths == 0 && !timed);
    for (size_t c = 0; c < table.end - table.first; c++) {
        const lab_topic topic = columns[c].heading.topic;
        const bool is_key = keys->of_tracks ? names_tracks(ahead, data, c, &columns[c])
                                            : half && !lab_topic_is_measured(topic) && topic != TOPIC_TRIAL &&
                                                  takes_turns(ahead, data, c, topic == TOPIC_BODY);
        keys->cell = is_key ? c : keys->cell;
        if (is_key && (!keys->of_tracks || topic == TOPIC_BODY)) {
            break;
        }
    }
    if (keys->of_tracks && keys->cell == NO_COLUMN) {
        keys->per_frame = count_per_frame(ahead, data, keys->clock, keys->axes);
    }
}

/* ---- Sorting the rows ---- */

static bool add_like_first_block(const lab_keys *keys, carom_lab_sheet *sheet, carom_error *error)
{
    if (!lab_add_block(sheet, error)) {
        return false;
    }
    const lab_block *first = &sheet->blocks[keys->first_block];
    lab_block *added = &sheet->blocks[sheet->block_count - 1];
    added->line = first->line;
    added->across = first->across;
    added->of_errors = first->of_errors;
    for (size_t c = first->first; c < first->end; c++) {
        lab_column *column = lab_add_column(sheet, sheet->block_count - 1, error);
        if (column == NULL) {
            return false;
        }
        column->title = sheet->columns[c].title;
        column->heading = sheet->columns[c].heading;
        column->unit = column->heading.unit;
    }
    return true;
}

/* The first frame numbers the bodies. */
static text_excerpt key_by_place(lab_keys *keys, const lab_text_row *row)
{
    double place[2];
    for (size_t axis = 0; axis < 2; axis++) {
        place[axis] = keys->axes[axis] < row->count ? row->cells[keys->axes[axis]].value : NAN;
    }
    size_t nearest = keys->count < keys->per_frame ? keys->count : 0;
    for (size_t k = 1; k < keys->count && keys->count == keys->per_frame; k++) {
        if (distance_between(place, keys->places[k]) < distance_between(place, keys->places[nearest])) {
            nearest = k;
        }
    }
    if (!isnan(place[0])) {
        memcpy(keys->places[nearest], place, sizeof place);
    }
    text_excerpt key;
    snprintf(key.text, sizeof key.text, "%zu", nearest + 1);
    return key;
}

bool lab_block_for(lab_keys *keys, lab_text_row *row, carom_lab_sheet *sheet, size_t *block,
                   carom_error *error)
{
    const bool named = keys->cell < row->count && row->texts[keys->cell].size > 0;
    if (named || keys->per_frame > 0) {
        const text_excerpt key = named ? lab_shown(row->texts[keys->cell]) : key_by_place(keys, row);
        keys->last = 0;
        while (keys->last < keys->count && strcmp(keys->values[keys->last].text, key.text) != 0) {
            keys->last++;
        }
        if (keys->last == MOST_KEYS) {
            return fail(error, _("it has more than the %d bodies that can be read; export fewer tracks"),
                        MOST_KEYS);
        }
        if (keys->last == keys->count) {
            keys->values[keys->count++] = key;
            if (keys->count > 1 && !add_like_first_block(keys, sheet, error)) {
                return false;
            }
        }
    }
    if (named) {
        row->cells[keys->cell] = (lab_cell){.kind = CELL_EMPTY, .value = NAN};
    }
    *block = keys->first_block + keys->last;
    return true;
}

/* ---- Closing ---- */

typedef struct {
    double time; /* first, to sort by */
    double value;
    size_t row;
} timed_row;

/* TrackMate lists a track's points in no order. Times that repeat belong to several runs, and stay as they
 * are. */
static bool sort_by_time(carom_lab_sheet *sheet, lab_block *block, const lab_column *clock)
{
    timed_row *order = malloc((block->rows + 1) * sizeof *order);
    if (order == NULL) {
        return false;
    }
    bool distinct = clock->numbers == block->rows;
    for (size_t row = 0; row < block->rows && distinct; row++) {
        order[row] = (timed_row){clock->values[row], block->lines[row], row};
    }
    qsort(order, distinct ? block->rows : 0, sizeof *order, lab_compare_doubles);
    for (size_t row = 1; row < block->rows && distinct; row++) {
        distinct = order[row].time > order[row - 1].time;
    }
    for (size_t row = 0; row < block->rows && distinct; row++) {
        block->lines[row] = (uint32_t)order[row].value;
    }
    for (size_t c = block->first; c < block->end && distinct; c++) {
        double *values = sheet->columns[c].values;
        for (size_t row = 0; row < block->rows; row++) {
            order[row].value = values[order[row].row];
        }
        for (size_t row = 0; row < block->rows; row++) {
            values[row] = order[row].value;
        }
    }
    free(order);
    return true;
}

bool lab_close_keys(const lab_keys *keys, carom_lab_sheet *sheet, carom_error *error)
{
    for (size_t k = 0; k < keys->count; k++) {
        lab_block *block = &sheet->blocks[keys->first_block + k];
        const char *key = keys->values[k].text;

        const bool number = lab_read_cell(lab_span_of(key), 0).kind == CELL_NUMBER;
        /* Not translated: it is read again as a heading. */
        const char *name = FORMATTED("%s%s", !number ? "" : keys->of_tracks ? "Track " : "Body ", key);
        for (size_t c = block->first; c < block->end; c++) {
            lab_column *column = &sheet->columns[c];
            if (*column->title.text != '\0' && c - block->first != keys->cell) {
                column->heading =
                    (keys->of_tracks ? lab_heading_of_body : lab_heading_under)(name, column->heading);
                lab_prefix_title(column, name);
            }
        }
        if (keys->of_tracks && !sort_by_time(sheet, block, &sheet->columns[block->first + keys->clock])) {
            return fail(error, NO_MEMORY);
        }
    }
    return true;
}
