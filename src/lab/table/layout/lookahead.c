/* The next lines of a file, with a count of what each holds. They show its separator, its decimal mark, and
 * where a table starts.
 */
#include "layout.h"

#include <string.h>

size_t lab_cells_of(lab_lookahead *ahead, size_t line)
{
    const size_t count =
        lab_split(ahead->lines[line].text, ahead->separator, ahead->cells, CAROM_LAB_MAX_COLUMNS);
    return count < CAROM_LAB_MAX_COLUMNS ? count : CAROM_LAB_MAX_COLUMNS;
}

static void gather_lines(lab_lookahead *ahead, lab_span rest, size_t number, size_t most)
{
    ahead->count = 0;
    while (rest.size > 0 && ahead->count < most) {
        const lab_span line = lab_take_line(&rest, &number);
        if (strspn(line.start, " \t,;\"") < line.size) {
            ahead->lines[ahead->count++] = (lab_line){.text = line, .number = number};
        }
    }
}

/* Counts each line's cells, and returns how much the lines look like rows of numbers. */
static double try_separator(lab_lookahead *ahead, char separator)
{
    ahead->separator = separator;
    double score = 0;
    size_t rows = 0;
    bool any_plain = false;
    for (size_t i = 0; i < ahead->count; i++) {
        lab_line *line = &ahead->lines[i];
        *line = (lab_line){.text = line->text, .number = line->number, .cells = lab_cells_of(ahead, i)};
        for (size_t c = 0; c < line->cells; c++) {
            const lab_cell_kind kind = lab_read_cell(ahead->cells[c], 0).kind;
            line->width = kind != CELL_EMPTY ? c + 1 : line->width;
            if (kind == CELL_NUMBER && line->numbers == 0) {
                line->first_number = c;
                line->labelled = line->words > 0;
            }
            line->numbers += kind == CELL_NUMBER;
            line->words += kind == CELL_TEXT;
            line->broken += kind == CELL_TEXT && lab_is_word(ahead->cells[c], "|±|+/-|") ? 2U : 0U;
            /* Dates and clock times are words too, but they hold no other separator. */
            line->broken += kind == CELL_TEXT && strchr("-0123456789", *ahead->cells[c].start) != NULL &&
                            strcspn(ahead->cells[c].start, ",;\t| ") < ahead->cells[c].size;
        }
        /* The 1 in "Time (s),Position 1 (m)" is no cell of its own. */
        const bool in_heading = separator == ' ' && line->words >= line->numbers &&
                                strcspn(line->text.start, ",;\t\r\n") < line->text.size;
        if (line->numbers > line->broken && 3 * line->numbers >= line->words && !in_heading) {
            score += (double)(line->numbers - line->broken);
            rows++;
            any_plain = any_plain || line->words == 0;
        }
    }
    /* One line such as "Lab 4 group 2" is a title. */
    return separator == ' ' && rows == 1 && !any_plain ? 0 : score;
}

/* One column of numbers with decimal commas looks like two of whole numbers, but for its heading. */
static bool is_one_column(lab_lookahead *ahead)
{
    bool headed = false;
    bool plain = false;
    for (size_t i = 0; i < ahead->count; i++) {
        const lab_line *line = &ahead->lines[i];
        if (line->numbers == 0 && line->cells > 1) {
            return false;
        }
        if (line->numbers > 0 && line->words == 0 && lab_read_cell(line->text, 0).kind != CELL_NUMBER) {
            return false;
        }
        headed = headed || line->numbers == 0;
        plain = plain || line->words == 0;
    }
    return headed && plain;
}

static char choose_separator(lab_lookahead *ahead)
{
    char best = '\t';
    double best_score = 0;
    for (const char *separator = "\t;|, "; *separator != '\0'; separator++) {
        /* Titles hold spaces too, so spaces must do clearly better. */
        const double score = try_separator(ahead, *separator) * (*separator == ' ' ? 0.7 : 1);
        if (score > best_score && !(*separator == ',' && is_one_column(ahead))) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

void lab_look_ahead(lab_lookahead *ahead, lab_span rest, size_t number, size_t most, char separator)
{
    gather_lines(ahead, rest, number, most);
    try_separator(ahead, (char)(separator != 0 ? separator : choose_separator(ahead)));
}

char lab_choose_decimal_mark(lab_lookahead *ahead, size_t first, carom_lab_sheet *sheet)
{
    bool points = false;
    bool commas = false;
    text_excerpt unclear = {""};
    for (size_t i = first; i < ahead->count; i++) {
        for (size_t c = 0, count = lab_cells_of(ahead, i); c < count; c++) {
            const lab_cell cell = lab_read_cell(ahead->cells[c], 0);
            points = points || (cell.mark == '.' && !cell.may_be_grouped);
            commas = commas || (cell.mark == ',' && !cell.may_be_grouped);
            if (cell.mark == ',' && cell.may_be_grouped && *unclear.text == '\0') {
                unclear = lab_shown(ahead->cells[c]);
            }
        }
    }
    if (!points && !commas && *unclear.text != '\0') {
        const bool grouped = ahead->separator == ',';
        lab_note(sheet,
                 grouped ? _("The comma in numbers such as %s was read as marking the thousands.")
                         : _("The comma in numbers such as %s was read as a decimal mark."),
                 unclear.text);
        return (char)(grouped ? '.' : 0);
    }
    return (char)(points && commas ? '?' : points ? '.' : commas ? ',' : 0);
}
