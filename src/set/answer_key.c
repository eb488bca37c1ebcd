#include "answer_key.h"

#include "fail.h"
#include "round_numbers.h"
#include "shown.h"
#include "variant.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

answer_key *answer_key_begin(const lesson_set *set, size_t class_size, carom_error *error)
{
    assert(class_size >= 1 && class_size <= SET_MOST_CLASS_NUMBER);
    answer_key *key = calloc(1, sizeof *key);
    bool done = key != NULL;
    fail_write(error, _("there is not enough memory for the answer key"));
    for (size_t i = 0; done && i < set->count; i++) {
        key->class_size = class_size;
        key->columns[key->lesson_count++] =
            (key_column){set_open_lesson(set, i, error), calloc(class_size, sizeof(key_cell))};
        done = key->columns[i].scene != NULL && key->columns[i].cells != NULL;
    }
    if (!done) {
        answer_key_free(key);
    }
    return done ? key : NULL;
}

bool answer_key_is_whole(const answer_key *key)
{
    return key->done == key->lesson_count * key->class_size;
}

static void note_problem(key_cell *cell, const char *problem)
{
    text_buffer text = {0};
    text_add(&text, problem);
    cell->problem = text.text;
}

static void fill_choice(const key_column *column, size_t row)
{
    carom_error error;
    carom_scene *drawn = variant_open(column->scene, (uint32_t)row + 1, &error);
    if (drawn == NULL) {
        note_problem(&column->cells[row], error.message);
        return;
    }
    const carom_lesson lesson = carom_scene_lesson(drawn);
    text_buffer text = {0};
    question_fill(&text, drawn, lesson.choices[lesson.correct - 1], true, NULL);
    column->cells[row].choice = text.text;
    carom_scene_destroy(drawn);
}

/* Starts its run, if it needs one. */
static void begin_cell(answer_key *key, const key_column *column, size_t row)
{
    key_cell *cell = &column->cells[row];
    const lesson_problem *problem = lesson_problem_of(column->scene);
    *cell = (key_cell){.answer = {.unit = "", .value = NAN}};
    variant_values(problem, (uint32_t)row + 1, cell->values);
    if (!lesson_asks(column->scene) && carom_scene_lesson(column->scene).correct > 0) {
        fill_choice(column, row);
    } else if (row > 0 && problem->vary_count == 0 && column->cells[0].problem == NULL) {
        cell->answer = column->cells[0].answer;
    } else if (lesson_asks(column->scene)) {
        carom_error error;
        carom_scene *drawn = variant_open(column->scene, (uint32_t)row + 1, &error);
        key->running = drawn != NULL;
        if (key->running) {
            key->run = answer_begin(drawn);
        } else {
            note_problem(cell, error.message);
        }
        carom_scene_destroy(drawn);
    }
}

bool answer_key_slice(answer_key *key)
{
    if (answer_key_is_whole(key)) {
        return true;
    }
    const key_column *column = &key->columns[key->done / key->class_size];
    const size_t row = key->done % key->class_size;
    carom_error error;
    if (!key->running) {
        begin_cell(key, column, row);
    } else if (answer_slice(&key->run)) {
        key->running = false;
        if (!answer_end(&key->run, &column->cells[row].answer, &error)) {
            note_problem(&column->cells[row], error.message);
        }
    }
    key->done += !key->running;
    return answer_key_is_whole(key);
}

void answer_key_free(answer_key *key)
{
    if (key != NULL && key->running) {
        answer_end(&key->run, &(asked_value){0}, NULL);
    }
    for (size_t i = 0; key != NULL && i < key->lesson_count; i++) {
        for (size_t row = 0; key->columns[i].cells != NULL && row < key->class_size; row++) {
            free(key->columns[i].cells[row].problem);
            free(key->columns[i].cells[row].choice);
        }
        free(key->columns[i].cells);
        carom_scene_destroy(key->columns[i].scene);
    }
    free(key);
}

/* ---- As a table ---- */

static void write_heading(csv_writer *csv, const key_column *column, size_t index, const char *name,
                          const char *unit)
{
    const text_excerpt title = text_shown(shown_title(column->scene));
    const char *start =
        *title.text != '\0' ? FORMATTED("%zu. %s:", index + 1, title.text) : FORMATTED("%zu.", index + 1);
    csv_text(csv,
             *unit != '\0' ? FORMATTED("%s %s (%s)", start, name, unit) : FORMATTED("%s %s", start, name));
}

static void write_headings(csv_writer *csv, const key_column *column, size_t index)
{
    const lesson_problem *problem = lesson_problem_of(column->scene);
    for (size_t i = 0; i < problem->vary_count; i++) {
        const char *varied = problem->vary[i].key.text;
        scene_variable variable = {.unit = ""};
        variable_find(varied, &variable, NULL);
        write_heading(csv, column, index, variable_name(column->scene, varied).text, variable.unit);
    }
    asked_value asked;
    question_asked(column->scene, &asked, NULL);
    write_heading(csv, column, index, _("Answer"), asked.unit);
}

/* To four figures, or to a hundredth of its tolerance if that is finer. */
static double rounded(const asked_value *answer)
{
    if (!(fabs(answer->value) > 0)) {
        return answer->value;
    }
    const double figures = fmin(fmax(2 - floor(log10(answer->tolerance)), 4), 12);
    return number_round_to(answer->value, pow(10, floor(log10(fabs(answer->value))) + 1 - figures));
}

static void write_cells(csv_writer *csv, const key_column *column, const key_cell *cell)
{
    for (size_t i = 0; i < lesson_problem_of(column->scene)->vary_count; i++) {
        csv_number(csv, cell->values[i]);
    }
    if (cell->choice != NULL) {
        csv_text(csv,
                 FORMATTED(_("Choice %zu: %s"), carom_scene_lesson(column->scene).correct, cell->choice));
    } else if (cell->problem != NULL) {
        csv_text(csv, cell->problem);
    } else {
        csv_number(csv, rounded(&cell->answer));
    }
}

void answer_key_write(const answer_key *key, csv_writer *csv)
{
    assert(answer_key_is_whole(key));
    csv_text(csv, _("Class number"));
    for (size_t i = 0; i < key->lesson_count; i++) {
        write_headings(csv, &key->columns[i], i);
    }
    csv_end_row(csv);
    for (size_t row = 0; row < key->class_size; row++) {
        csv_number(csv, (double)row + 1);
        for (size_t i = 0; i < key->lesson_count; i++) {
            write_cells(csv, &key->columns[i], &key->columns[i].cells[row]);
        }
        csv_end_row(csv);
    }
}
