/* What a row's runs are called. The part that tells one ball or surface from another is their series. */
#include "../bounces.h"
#include "formatted.h"
#include "import.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_NAMED_CELLS = 100000 /* in a table; each name that changes costs a group */
};

/* The words of its heading that are left when its number is taken away; or "Ball 2". The file's own words are
 * not translated. */
static text_excerpt ball_of(const lab_column *column)
{
    const lab_words words = lab_words_of(column->heading.body);
    text_excerpt ball = {""};
    size_t length = 0;
    for (size_t i = 0; i < words.count; i++) {
        if (strlen(words.word[i]) > 2 && !lab_is_digit(*words.word[i])) {
            length += (size_t)snprintf(ball.text + length, sizeof ball.text - length,
                                       length > 0 ? " %s" : "%s", words.word[i]);
        }
    }
    *ball.text = (char)(lab_is_letter(*ball.text) ? *ball.text & ~' ' : *ball.text);
    const bool numbered = length == 0 && words.count > 0 && strlen(column->title.text) > strlen("ball ") &&
                          lab_starts_with_word(lab_span_of(column->title.text), "|ball|");
    return numbered ? text_excerpt_of(column->title.text,
                                      strlen("ball ") + strcspn(column->title.text + strlen("ball "), " "))
                    : ball;
}

static bool is_condition(const carom_lab_sheet *sheet, size_t c)
{
    const lab_column *column = &sheet->columns[c];
    const lab_heading *heading = &column->heading;
    const bool numbers_rows =
        heading->topic == TOPIC_TRIAL || heading->of_bounces || lab_word_in(heading->body, "|no|nr|n|id|");
    if (numbers_rows || heading->mean || heading->of_errors || !isnan(column->clock)) {
        return false;
    }
    if (column->numbers == 0) {
        const lab_heading first = lab_heading_read(column->bad_text.text);
        return column->label_count > 1 && *first.run == '\0' && !first.of_bounces;
    }
    bool changes = false;
    for (size_t row = 0; row < lab_block_of(sheet, c)->rows && !changes; row++) {
        changes = fabs(column->values[row] - column->first) > 0;
    }
    return changes && *column->title.text != '\0' &&
           (heading->topic == TOPIC_BODY || !lab_counts_rows(sheet, c));
}

void lab_find_names(const lab_table *table)
{
    const carom_lab_sheet *sheet = table->sheet;
    const bool small = table->rows * (table->end - table->first) <= MOST_NAMED_CELLS;
    bool leads = small;
    for (size_t c = table->first; c < table->end; c++) {
        lab_column *column = &sheet->columns[c];
        leads = leads && column->role == CAROM_LAB_UNUSED && !lab_topic_is_measured(column->heading.topic);
        column->is_condition = leads && is_condition(sheet, c);
        const text_excerpt ball = ball_of(column);
        bool differs = false;
        for (size_t other = 0; other < sheet->column_count && small && *ball.text != '\0' && !differs;
             other++) {
            differs = sheet->columns[other].role == column->role &&
                      strcmp(ball_of(&sheet->columns[other]).text, ball.text) != 0;
        }
        text_copy(column->ball, sizeof column->ball, differs ? ball.text : "");
    }
}

/* NULL if there is none, or if one title stands over the whole sheet. */
static const lab_section *section_at(const carom_lab_sheet *sheet, size_t line)
{
    size_t low = 0;
    for (size_t high = sheet->section_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (sheet->sections[middle].line <= line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && (sheet->section_count > 1 || sheet->sections[0].line > sheet->blocks[0].line)
               ? &sheet->sections[low - 1]
               : NULL;
}

/* A condition that is written once holds for the rows below it. */
static text_excerpt condition_at(const lab_column *column, size_t row)
{
    text_excerpt text = {""};
    size_t above = 0;
    while (above < column->label_count && column->labels[above].row <= row) {
        above++;
    }
    text_copy(text.text, sizeof text.text, above > 0 ? column->labels[above - 1].text : "");
    for (size_t back = 0; back < JUDGED_ROWS && column->numbers > 0 && row > 0 && isnan(column->values[row]);
         back++) {
        row--;
    }
    if (!isnan(column->values[row])) {
        text_format(text.text, sizeof text.text, "%.40s %s", column->title.text,
                    number_write(column->values[row]).text);
    }
    return text;
}

static void add_part(char *name, const char *part)
{
    if (*part != '\0') {
        text_list_add(name, sizeof(lab_group){0}.name, part);
    }
}

uint32_t lab_enter_group(lab_import *job, size_t column, size_t row, bool by_column)
{
    carom_lab *lab = job->lab;
    const carom_lab_sheet *sheet = job->sheet;
    const lab_block *block = lab_block_of(sheet, column);
    const lab_column *own = &sheet->columns[column];
    const uint32_t line = (uint32_t)lab_line_of(sheet, column, row);
    const lab_section *section = section_at(sheet, block->across ? block->line : line);
    char name[sizeof lab->groups->name] = "";
    char series[sizeof name] = "";
    add_part(name, section != NULL ? section->title : "");
    add_part(series, section != NULL && !section->is_repeat ? section->title : "");
    for (size_t c = job->table->first; c < column && sheet->columns[c].role == CAROM_LAB_UNUSED; c++) {
        if (sheet->columns[c].is_condition && row < lab_block_of(sheet, c)->rows && !by_column) {
            const text_excerpt condition = condition_at(&sheet->columns[c], row);
            add_part(name, condition.text);
            add_part(series, condition.text);
        }
    }
    add_part(series, own->ball);
    add_part(name, !by_column                 ? own->ball
                   : *own->title.text != '\0' ? own->title.text
                                              : lab_column_name(sheet, column).text);
    add_part(name, block->across ? lab_line_name(sheet, column, line).text : "");
    if (!job->failed && strcmp(name, lab->groups[lab->group_count - 1].name) != 0) {
        job->failed = !lab_add_group(lab, sheet->source.text, name, series, &job->error);
    }
    return block->across ? 0 : line;
}

void lab_add_row(lab_import *job, size_t column, size_t row, bool by_column, lab_run run)
{
    run.warnings |= run.warnings == 0 && isnan(run.shown.restitution) ? WARNING_BIT(WARN_INCOMPLETE) : 0;
    run.line = lab_enter_group(job, column, row, by_column);
    job->failed = job->failed || !lab_add_run(job->lab, run, &job->error);
}
