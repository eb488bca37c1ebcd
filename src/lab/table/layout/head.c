/* Where a table starts: its header and its first row of numbers. */
#include "layout.h"

#include <string.h>

enum {
    LONG_TABLE = 20 /* rows; lines such as "EVENT hit 120 1.2" above as many are no table of their own */
};

static bool is_word(lab_span cell)
{
    return lab_read_cell(cell, 0).kind == CELL_TEXT;
}

/* How many of the cells read as the headings of columns that matter. */
static size_t count_headings(const lab_span *cells, size_t count)
{
    size_t headings = 0;
    for (size_t c = 0; c < count; c++) {
        headings += is_word(cells[c]) && lab_topic_is_measured(lab_heading_in(cells[c]).topic);
    }
    return headings;
}

static bool is_plain(const lab_line *line)
{
    return line->numbers > 0 && !line->labelled;
}

/* ---- Numbers that are headings ---- */

/* Whether the line has 1, 2, 3 or 0, 1, 2 in cells side by side, once or more, and no other numbers. */
static bool counts_up(lab_lookahead *ahead, size_t index)
{
    const lab_line *line = &ahead->lines[index];
    if (line->numbers < 2 || lab_cells_of(ahead, index) < line->first_number + line->numbers) {
        return false;
    }
    const lab_span *cells = ahead->cells + line->first_number;
    const double start = lab_read_cell(cells[0], 0).value;
    double last = start - 1;
    for (size_t c = 0; c < line->numbers; c++) {
        const double value = lab_read_cell(cells[c], 0).value;
        if (cells[c].size > 2 ||
            !(value == last + 1 || (value == start && last > start && c + 1 < line->numbers))) {
            return false;
        }
        last = value;
    }
    return start == 0 || start == 1;
}

/* In "Drop,1,2,3", or in ",1,2,3" below "Drop,Rebound,,", the numbers name the trials. Such a line is counted
 * as words from here on. */
static void count_as_words(lab_lookahead *ahead, size_t index)
{
    lab_line *line = &ahead->lines[index];
    const bool last = index + 1 == ahead->count;
    if (line->first_number == 0 || (!last && line[1].numbers == 0) || !counts_up(ahead, index)) {
        return;
    }
    bool heading = !last && line[1].first_number < line->first_number && (line->labelled || index == 0);
    if (index > 0 && line[-1].numbers == 0 && line[-1].width > line->first_number) {
        const size_t count = lab_cells_of(ahead, index - 1);
        const size_t second = line->first_number + 1;
        heading = heading ||
                  (ahead->cells[second - 1].size > 0 && (second >= count || ahead->cells[second].size == 0));
    }
    if (heading) {
        line->words += line->numbers;
        line->numbers = 0;
        line->labelled = false;
    }
}

/* ---- Tables that run across the page ---- */

lab_span lab_label_of(lab_lookahead *ahead, size_t line)
{
    assert(ahead->lines[line].labelled);
    lab_cells_of(ahead, line);
    const lab_span *first = ahead->cells;
    const lab_span *last = first + ahead->lines[line].first_number - 1;
    while (first->size == 0) {
        first++;
    }
    while (last->size == 0) {
        last--;
    }
    return (lab_span){first->start, (size_t)(last->start - first->start) + last->size};
}

static bool has_header_across(const lab_lookahead *ahead, size_t first)
{
    return first > 0 && ahead->separator != ' ' && ahead->lines[first - 1].numbers == 0 &&
           ahead->lines[first - 1].width > ahead->lines[first].first_number;
}

/* Whether the lines from `first` on start with the headings, and the line above them has none. */
static bool runs_across(lab_lookahead *ahead, size_t first)
{
    size_t plain = 0;
    for (size_t i = first; i < ahead->count; i++) {
        plain += is_plain(&ahead->lines[i]);
    }
    if (ahead->transposed || !ahead->lines[first].labelled || plain >= LONG_TABLE) {
        return false;
    }
    if (first > 0 && ahead->lines[first - 1].numbers == 0) {
        const size_t count = lab_cells_of(ahead, first - 1);
        const size_t lead = ahead->separator == ' ' ? count : ahead->lines[first].first_number;
        if (count > lead && count_headings(ahead->cells + lead, count - lead) > 0) {
            return false;
        }
    }
    size_t lists = 0;   /* lines with several numbers */
    size_t longest = 0; /* of those that start with the heading of a measurement */
    size_t phased = 0;  /* lines that start with one from before or after the impact */
    for (size_t i = first; i < ahead->count && ahead->lines[i].labelled; i++) {
        const lab_line *line = &ahead->lines[i];
        const lab_heading heading = lab_heading_in(lab_label_of(ahead, i));
        const bool measured = lab_topic_is_measured(heading.topic) && heading.topic != TOPIC_MASS;
        const bool list = line->numbers > 1 && line->numbers + line->first_number > line->words;
        lists += list;
        longest = list && measured && line->numbers > longest ? line->numbers : longest;
        phased +=
            measured && heading.topic != TOPIC_TIME && (heading.phase != PHASE_NONE || heading.of_bounces);
    }
    return longest > 2 || (longest == 2 && lists > 1) || (phased > 1 && !has_header_across(ahead, first));
}

/* Drop heights may head the columns of their rebounds: as "100 cm" or "From 100 cm", or as plain numbers
 * below a cell such as "Drop (cm)". Returns what to call them, or nothing. */
static lab_span drops_across(lab_lookahead *ahead, size_t index)
{
    const lab_line *line = &ahead->lines[index];
    lab_span corner = {0};
    if (ahead->transposed || ahead->separator == ' ' || index + 1 == ahead->count || line->width < 3 ||
        line[1].numbers < 2 || line[1].width > line->width) {
        return corner;
    }
    if (index > 0 && line[-1].numbers == 0 && line[-1].width == 2 && line->first_number == 1) {
        lab_cells_of(ahead, index - 1);
        const lab_heading above = lab_heading_in(ahead->cells[1]);
        corner = above.topic == TOPIC_HEIGHT && above.phase == PHASE_BEFORE ? ahead->cells[1] : corner;
    }
    /* The first cell of each row below names a trial. */
    lab_cells_of(ahead, index + 1);
    const bool named = ahead->cells[0].size > 0 && lab_read_cell(ahead->cells[1], 0).unit == NULL;
    lab_cells_of(ahead, index);
    bool drops = named && (ahead->cells[0].size == 0 || lab_heading_in(ahead->cells[0]).topic == TOPIC_TRIAL);
    for (size_t c = 1; c < line->width && drops && (c < 3 || lab_from_digit(ahead->cells[c]).size > 0); c++) {
        const lab_cell cell = lab_read_cell(lab_from_digit(ahead->cells[c]), 0);
        const bool said = !is_word(ahead->cells[c]) ||
                          lab_starts_with_word(ahead->cells[c], "|drop|dropped|from|h|height|");
        /* The 1 in "Drop 1 cm" may only count the drops. */
        drops = cell.kind == CELL_NUMBER && said &&
                !(cell.value == 1 && cell.unit != NULL && unit_size(cell.unit) < 1) &&
                (cell.unit != NULL ? cell.unit->kind == QUANTITY_LENGTH : corner.size > 0);
    }
    /* Not translated: it is read again as a heading. */
    const lab_span plain = lab_span_of("Drop");
    return !drops ? (lab_span){0} : corner.size > 0 ? corner : plain;
}

/* ---- Tables that run down it ---- */

static bool is_comment(const lab_line *line)
{
    const lab_span first = {line->text.start, strcspn(line->text.start, ",;\t \r\n")};
    return *first.start == '#' && !lab_is_digit(first.start[1]) && lab_read_cell(first, 0).kind != CELL_GAP;
}

/* A motion-capture file lists its markers above the table, and their names may look like headings. */
static bool lists_markers(const lab_line *line)
{
    const size_t quote = *line->text.start == '"';
    return lab_starts_with_word((lab_span){line->text.start + quote, line->text.size - quote},
                                "|marker_names|trajectory_types|");
}

/* Where no heading shows the way, the first row of data is the first that has about as many numbers as most,
 * and no more words. Lines such as "FREQUENCY 500" have fewer. */
static size_t find_data(lab_lookahead *ahead, size_t end)
{
    const lab_line *usual = NULL;
    size_t most = 0;
    for (size_t i = 0; i < end; i++) {
        const lab_line *line = &ahead->lines[i];
        size_t alike = 0;
        for (size_t j = 0; j < end && !is_comment(line); j++) {
            alike += ahead->lines[j].numbers == line->numbers && ahead->lines[j].words == line->words;
        }
        if (alike * line->numbers * line->numbers > most) {
            most = alike * line->numbers * line->numbers;
            usual = line;
        }
    }
    if (usual == NULL) {
        return NO_LINE;
    }
    size_t first = 0;
    while (ahead->lines[first].numbers != usual->numbers || ahead->lines[first].words != usual->words) {
        first++;
    }
    /* Rows above it may have gaps or slips. */
    for (size_t i = first; i-- > 0;) {
        const lab_line *line = &ahead->lines[i];
        const size_t count = lab_cells_of(ahead, i);
        const size_t headings = count_headings(ahead->cells, count);
        if (line->numbers > 0 && !is_comment(line) && headings <= line->numbers &&
            (line->words <= usual->words || line->width >= usual->width)) {
            first = i;
        } else if (headings > 1 || (headings > 0 && line->width >= usual->width) || first - i > 2) {
            break;
        }
    }
    return first;
}

/* Of the lines just above the data, the one with the most headings; or else the nearest that is as wide. */
static size_t find_header(lab_lookahead *ahead, size_t data)
{
    size_t best = NO_LINE;
    size_t best_score = 0;
    for (size_t i = data; i-- > 0 && data - i <= MOST_HEADER_ROWS;) {
        const size_t count = lab_cells_of(ahead, i);
        size_t units = 0;
        for (size_t c = 0; c < count; c++) {
            const lab_span unit = lab_without_brackets(ahead->cells[c]);
            units += unit_in_file(unit.start, unit.size) != NULL;
        }
        const lab_line *line = &ahead->lines[i];
        const size_t headings = count_headings(ahead->cells, count);
        const bool wide = line->width >= ahead->lines[data].width;
        const size_t score = 2 * headings + wide;
        /* A row of units belongs to the names above it. Of two rows of names, the first has the long ones. */
        const bool longer = headings > 1 || (best != NO_LINE && ahead->lines[best].text.size == 1);
        if (!lists_markers(line) && 2 * units <= line->words && (wide || headings > 1) &&
            (score > best_score || (score == best_score && longer))) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

/* It has two headings, or one and some such as "Try 1". */
static bool is_clear_header(lab_lookahead *ahead, size_t line)
{
    const size_t count = lab_cells_of(ahead, line);
    const size_t headings = count_headings(ahead->cells, count);
    return headings > 1 || (headings == 1 && count > 2 && *lab_heading_in(ahead->cells[2]).run != '\0');
}

/* The first row of data below a clear header, or NO_LINE. */
static size_t data_below(lab_lookahead *ahead, size_t header)
{
    const lab_line *lines = ahead->lines;
    if (lines[header].numbers > 0 || lines[header].words < 2 || lists_markers(&lines[header]) ||
        !is_clear_header(ahead, header)) {
        return NO_LINE;
    }
    for (size_t i = header + 1; i < ahead->count && i - header <= MOST_HEADER_ROWS; i++) {
        count_as_words(ahead, i);
        /* Such as ImageJ's "Tracks 1 to 3". */
        const bool remark = lines[i].labelled && i + 1 < ahead->count && is_plain(&lines[i + 1]) &&
                            lines[i + 1].first_number < lines[i].first_number &&
                            2 * lines[i].numbers <= lines[i + 1].numbers + 1;
        if (lines[i].numbers > 0 && !remark && !is_comment(&lines[i])) {
            return lines[i].numbers > 1 || lines[header].words <= 2 + lines[i].words ? i : NO_LINE;
        }
    }
    return NO_LINE;
}

lab_head lab_find_head(lab_lookahead *ahead)
{
    const lab_line *lines = ahead->lines;
    size_t end = 0;
    for (size_t plain = 0;
         end < ahead->count && (plain < 3 || lines[end].numbers > 0 || lines[end].words < 2); end++) {
        if (plain >= 3) {
            continue;
        }
        if (plain == 0) {
            const lab_span corner = drops_across(ahead, end);
            if (corner.size > 0) {
                return (lab_head){NO_LINE, end, true, corner};
            }
            count_as_words(ahead, end);
        }
        if ((end == 0 || !lines[end - 1].labelled) && runs_across(ahead, end)) {
            return (lab_head){
                .header = has_header_across(ahead, end) ? end - 1 : NO_LINE, .data = end, .across = true};
        }
        const size_t data = data_below(ahead, end);
        if (data != NO_LINE) {
            return (lab_head){.header = find_header(ahead, data), .data = data};
        }
        plain += is_plain(&lines[end]);
    }
    const size_t data = find_data(ahead, end);
    return (lab_head){.header = data != NO_LINE ? find_header(ahead, data) : NO_LINE, .data = data};
}

bool lab_starts_table(lab_lookahead *ahead, bool after_blank)
{
    size_t data = 0;
    for (; data < ahead->count && data <= MOST_HEADER_ROWS; data++) {
        count_as_words(ahead, data);
        if (ahead->lines[data].numbers > 0) {
            break;
        }
    }
    if (data == ahead->count || data > MOST_HEADER_ROWS) {
        return false;
    }
    if (data == 0 || (data == 1 && runs_across(ahead, data))) {
        return runs_across(ahead, data);
    }
    bool headed[CAROM_LAB_MAX_COLUMNS] = {false};
    bool known = after_blank;
    for (size_t i = 0; i < data; i++) {
        for (size_t c = 0, count = lab_cells_of(ahead, i); c < count; c++) {
            headed[c] = headed[c] || ahead->cells[c].size > 0;
            if (!known && ahead->cells[c].size > 0) {
                const lab_heading heading = lab_heading_in(ahead->cells[c]);
                known = ahead->lines[i].words > 1 && (heading.topic != TOPIC_NONE || *heading.run != '\0');
            }
        }
    }
    size_t covered = 0;
    for (size_t c = 0, count = lab_cells_of(ahead, data); c < count; c++) {
        covered += headed[c] && lab_read_cell(ahead->cells[c], 0).kind == CELL_NUMBER;
    }
    const bool titled_list =
        ahead->lines[data].numbers == 1 && count_headings(ahead->cells, lab_cells_of(ahead, data - 1)) == 0;
    return known && !titled_list && 3 * covered >= 2 * ahead->lines[data].numbers;
}
