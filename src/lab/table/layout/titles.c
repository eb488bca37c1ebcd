/* From the rows of a header to each column's title, and what that says. */
#include "layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROWS = 2 * MOST_HEADER_ROWS
};

/* The main row of headings, and the lines round it that may belong with it. */
typedef struct {
    lab_span cells[MOST_ROWS][CAROM_LAB_MAX_COLUMNS];
    bool of_units[MOST_ROWS];
    bool taken[MOST_ROWS];
    size_t first_line;
    size_t count;
    size_t main;
    size_t width;
    bool has_clock; /* in the main row, as in Tracker's "t x y" */
    bool has_axis;
} header_rows;

void lab_prefix_title(lab_column *column, const char *text)
{
    column->title = text_shown(FORMATTED("%s %s", text, column->title.text));
}

/* ---- The main row ---- */

/* A heading may hold the separator without quotes, as "Position, Ch 1 (m)" or "Time (s)" do. These rules say
 * which cells go on from the one before. */
typedef enum {
    JOIN_NOTHING,
    JOIN_UNITS,
    JOIN_AFTER_ONE_SPACE,
    JOIN_UP_TO_UNIT,
    JOIN_RULES
} join_rule;

static bool goes_on(const lab_span *cell, join_rule rule)
{
    const char *gap = cell[-1].start + cell[-1].size;
    switch (rule) {
    case JOIN_UNITS:
        return cell->size > 0 && strchr("([", *cell->start) != NULL;
    case JOIN_AFTER_ONE_SPACE:
        return cell->start - gap == (*gap == ',' ? 2 : 1) && cell->start[-1] == ' ';
    case JOIN_UP_TO_UNIT:
        return cell[-1].size > 0 && strchr(")]", gap[-1]) == NULL;
    default:
        return false;
    }
}

/* Leaves the headings in ahead->cells, and returns how many there are. */
static size_t split_header(lab_lookahead *ahead, size_t header, size_t wanted)
{
    size_t count = lab_cells_of(ahead, header);
    if (ahead->separator == ' ' && count > 1 && ahead->cells[0].size == 1 && *ahead->cells[0].start == '#' &&
        count > wanted) {
        memmove(ahead->cells, ahead->cells + 1, --count * sizeof *ahead->cells);
    }
    /* ImageJ heads a column of flags that are spaces. */
    if (ahead->separator == ' ' && count > wanted) {
        size_t kept = 0;
        for (size_t c = 0; c < count; c++) {
            ahead->cells[kept] = ahead->cells[c];
            kept += !lab_starts_with_word(ahead->cells[c], "|flag|");
        }
        count = kept;
    }
    for (join_rule rule = JOIN_NOTHING; rule < JOIN_RULES && strchr(", ", ahead->separator) != NULL; rule++) {
        size_t joined = 1;
        for (size_t c = 1; c < count; c++) {
            joined += !goes_on(&ahead->cells[c], rule);
        }
        if (joined != wanted) {
            continue;
        }
        size_t last = 0;
        for (size_t c = 1; c < count; c++) {
            const lab_span cell = ahead->cells[c];
            if (goes_on(&ahead->cells[c], rule)) {
                ahead->cells[last].size = (size_t)(cell.start - ahead->cells[last].start) + cell.size;
            } else {
                ahead->cells[++last] = cell;
            }
        }
        return wanted;
    }
    return count;
}

/* ---- Several rows ---- */

/* A capital on its own is likelier to name a body. */
static bool is_known_unit(lab_span cell)
{
    const lab_span unit = lab_without_brackets(cell);
    return unit_in_file(unit.start, unit.size) != NULL && (cell.size > 1 || *cell.start >= 'a');
}

static bool may_be_unit(lab_span cell)
{
    return is_known_unit(cell) || lab_without_brackets(cell).size < cell.size ||
           unit_is_foreign(cell.start, cell.size);
}

static void gather_rows(lab_lookahead *ahead, lab_head head, header_rows *rows)
{
    rows->main = head.header < MOST_HEADER_ROWS ? head.header : MOST_HEADER_ROWS - 1;
    rows->first_line = head.header - rows->main;
    rows->count = head.data - rows->first_line;
    for (size_t r = 0; r < rows->count; r++) {
        const size_t line = rows->first_line + r;
        const size_t count = r == rows->main ? split_header(ahead, line, ahead->lines[head.data].cells)
                                             : lab_cells_of(ahead, line);
        size_t units = 0;
        for (size_t c = 0; c < count; c++) {
            rows->cells[r][c] = ahead->cells[c];
            units += ahead->cells[c].size > 0 && may_be_unit(ahead->cells[c]);
            if (r == rows->main) {
                const lab_heading heading = lab_heading_in(ahead->cells[c]);
                rows->has_clock = rows->has_clock || lab_topic_is_clock(heading.topic);
                rows->has_axis = rows->has_axis || heading.axis >= 0;
            }
        }
        rows->of_units[r] = 2 * units > ahead->lines[line].words;
        if (r == rows->main ||
            (r > rows->main && ahead->separator != ' ' && count <= ahead->lines[head.data].cells)) {
            rows->width = count > rows->width ? count : rows->width;
        }
    }
    rows->taken[rows->main] = true;
}

/* A merged cell has its text in the first of its columns. An empty column ends it. */
static lab_span spanning_cell(const header_rows *rows, size_t row, size_t column)
{
    for (bool headed = true; headed && column > 0 && rows->cells[row][column].size == 0;) {
        column--;
        headed = false;
        for (size_t r = row; r < rows->count; r++) {
            headed = headed || (rows->taken[r] && rows->cells[r][column].size > 0);
        }
    }
    return rows->cells[row][column];
}

/* Above a tracking program's columns stands whatever the user called the body, such as "mass A" or "v40". */
static bool names_body(const header_rows *rows, const char *text)
{
    const lab_heading group = lab_heading_read(text);
    const bool of_motion =
        (group.topic == TOPIC_POSITION || group.topic == TOPIC_VELOCITY) && *group.body == '\0';
    return rows->has_axis && group.unit == NULL && *group.run == '\0' && !of_motion &&
           (rows->has_clock || (group.topic == TOPIC_MASS && *group.body != '\0'));
}

/* Reads a column's heading from the lowest row up. */
static void compose(const header_rows *rows, size_t c, lab_column *column)
{
    char unit[sizeof column->title.text + sizeof " ()"] = "";
    char own[2 * sizeof unit] = "";
    for (size_t r = rows->count; r-- > 0;) {
        const lab_span cell = *own != '\0' || *unit != '\0' ? spanning_cell(rows, r, c) : rows->cells[r][c];
        if (!rows->taken[r] || cell.size == 0) {
            continue;
        }
        const text_excerpt text = lab_shown(cell);
        if (r > rows->main && *own == '\0' && (rows->of_units[r] ? may_be_unit(cell) : is_known_unit(cell))) {
            snprintf(unit, sizeof unit, " (%s)", lab_shown(lab_without_brackets(cell)).text);
        } else if (*own == '\0') {
            snprintf(own, sizeof own, "%s%s", text.text, unit);
            column->title = text_shown(own + (own[1] != '\0' ? strspn(own, " #") : 0));
            column->heading = lab_heading_read(column->title.text);
        } else {
            lab_prefix_title(column, text.text);
            column->heading = (r < rows->main && names_body(rows, text.text)
                                   ? lab_heading_of_body
                                   : lab_heading_under)(text.text, column->heading);
        }
    }
    if (*own == '\0') {
        column->title = text_shown(unit + (*unit != '\0'));
        column->heading = lab_heading_read(unit);
    }
}

/* Gives the columns their titles from the rows that are taken. Returns how much those say. */
static size_t compose_all(const header_rows *rows, lab_column *columns)
{
    size_t score = 0;
    for (size_t c = 0; c < rows->width; c++) {
        compose(rows, c, &columns[c]);
        const lab_heading *heading = &columns[c].heading;
        const bool moves = heading->topic == TOPIC_VELOCITY || lab_topic_is_length(heading->topic);
        size_t same = 0;
        while (strcmp(columns[same].title.text, columns[c].title.text) != 0) {
            same++;
        }
        score += (size_t)(same == c && *columns[c].title.text != '\0') +
                 (lab_topic_is_measured(heading->topic) || heading->topic == TOPIC_CENTRE) +
                 (heading->of_errors ? 3U : 0U) + (heading->unit != NULL || *heading->other_unit != '\0') +
                 (moves && heading->phase != PHASE_NONE);
    }
    return score;
}

/* A line with words in its first cell alone is a title, unless it gives the unit of all that is below it. */
static bool may_be_headings(const lab_lookahead *ahead, const header_rows *rows, size_t r)
{
    const lab_line *line = &ahead->lines[rows->first_line + r];
    if (line->numbers > 0 || rows->of_units[r]) {
        return line->numbers == 0 && r > rows->main;
    }
    const text_excerpt first = lab_shown(rows->cells[r][0]);
    return ahead->separator != ' ' && (line->width > 1 || (strpbrk(first.text, "([") != NULL &&
                                                           lab_heading_read(first.text).unit != NULL));
}

/* Another row belongs to the header if the titles say more with it. */
static void take_rows(const lab_lookahead *ahead, header_rows *rows, lab_column *columns)
{
    size_t best = compose_all(rows, columns);
    for (size_t step = 1; step < rows->count; step++) {
        const size_t r = rows->main + step < rows->count ? rows->main + step : rows->count - 1 - step;
        rows->taken[r] = may_be_headings(ahead, rows, r) && (r > rows->main || rows->taken[r + 1]);
        const size_t score = rows->taken[r] ? compose_all(rows, columns) : 0;
        rows->taken[r] = rows->taken[r] && (score > best || rows->of_units[r]);
        best = rows->taken[r] ? score : best;
    }
    compose_all(rows, columns);
}

static bool add_columns(carom_lab_sheet *sheet, size_t count, carom_error *error)
{
    bool done = lab_add_block(sheet, error);
    for (size_t c = 0; c < count && done; c++) {
        done = lab_add_column(sheet, sheet->block_count - 1, error) != NULL;
    }
    return done;
}

static size_t widest_row(const lab_lookahead *ahead, size_t data)
{
    size_t width = ahead->lines[data].width;
    for (size_t i = data; i < ahead->count; i++) {
        const lab_line *line = &ahead->lines[i];
        width = line->numbers > line->words && line->width > width ? line->width : width;
    }
    return width;
}

bool lab_add_titled_block(lab_lookahead *ahead, lab_head head, carom_lab_sheet *sheet, size_t *first_line,
                          carom_error *error)
{
    *first_line = head.data;
    if (head.header == NO_LINE) {
        return add_columns(sheet, widest_row(ahead, head.data), error);
    }
    header_rows *rows = calloc(1, sizeof *rows);
    if (rows == NULL) {
        return fail(error, NO_MEMORY);
    }
    gather_rows(ahead, head, rows);
    const bool done = add_columns(sheet, rows->width, error);
    if (done) {
        take_rows(ahead, rows, sheet->columns + sheet->column_count - rows->width);
        for (size_t r = rows->count; r-- > 0;) {
            *first_line = rows->taken[r] ? rows->first_line + r : *first_line;
            ahead->lines[rows->first_line + r].is_header = rows->taken[r];
        }
    }
    free(rows);
    return done;
}
