#include "sweep_set.h"

#include "answer_key.h"
#include "fail.h"
#include "json.h"
#include "outputs.h"
#include "padded.h"
#include "progress.h"
#include "shown.h"

#include <math.h>
#include <stdlib.h>

enum {
    NARROWEST_COLUMN = 14
};

typedef struct {
    const lesson_set *set;
    answer_key *key;
    const arguments *given;
    FILE *err;
} key_job;

static bool fill_and_write(const safe_file *files, const void *context, carom_error *error)
{
    const key_job *job = context;
    answer_key *key = job->key;
    progress bar = progress_start(job->err, progress_clock());
    while (!answer_key_slice(key)) {
        progress_show(&bar, (double)key->done / (double)(key->lesson_count * key->class_size),
                      progress_clock());
    }
    progress_end(&bar);
    csv_writer csv = {.dialect = outputs_dialect(job->given)};
    answer_key_write(key, &csv);
    const bool done = files[OPTION_CSV].stream == NULL || output_flush(&files[OPTION_CSV], &csv, error);
    free(csv.out.text);
    return done;
}

static void put_json_run(FILE *out, const key_column *column, size_t row)
{
    const lesson_problem *problem = lesson_problem_of(column->scene);
    const key_cell *cell = &column->cells[row];
    fprintf(out, "\"variant\": %zu", row + 1);
    for (size_t i = 0; i < problem->vary_count; i++) {
        json_put_text(out, ", ", problem->vary[i].key.text);
        json_put_number(out, ": ", cell->values[i]);
    }
    json_put_number(out, ", \"answer\": ", cell->answer.value);
    if (cell->choice != NULL) {
        fprintf(out, ", \"choice\": %zu", carom_scene_lesson(column->scene).correct);
    }
    if (cell->problem != NULL) {
        json_put_text(out, ", \"problem\": ", cell->problem);
    }
}

static void print_json(FILE *out, const void *context)
{
    const key_job *job = context;
    json_put_text(out, "{\n  \"title\": ", job->set->title);
    json_put_text(out, ",\n  \"code\": ", set_code_of(job->set).text);
    fputs(",\n  \"lessons\": [", out);
    for (size_t i = 0; i < job->set->count; i++) {
        const carom_scene *scene = job->key->columns[i].scene;
        asked_value asked;
        question_asked(scene, &asked, NULL);
        json_put_text(out, i == 0 ? "\n    {\"title\": " : ",\n    {\"title\": ", shown_title(scene));
        json_put_text(out, ", \"unit\": ", asked.unit);
        fputc('}', out);
    }
    fputs("\n  ],\n  \"runs\": [", out);
    for (size_t i = 0; i < job->set->count; i++) {
        for (size_t row = 0; row < job->key->class_size; row++) {
            fprintf(out, "%s\n    {\"lesson\": %zu, ", i + row > 0 ? "," : "", i + 1);
            put_json_run(out, &job->key->columns[i], row);
            fputc('}', out);
        }
    }
    fputs("\n  ]\n}\n", out);
}

static void put_choice(FILE *out, const key_column *column, const key_cell *cell)
{
    fprintf(out, "%s\n",
            FORMATTED(_("Choice %zu: %s"), carom_scene_lesson(column->scene).correct,
                      text_shown(cell->choice).text));
}

/* Row 0 has the headings. */
static void put_row(FILE *out, const key_column *column, size_t row)
{
    const lesson_problem *problem = lesson_problem_of(column->scene);
    const key_cell *cell = &column->cells[row > 0 ? row - 1 : 0];
    fputs("  ", out);
    put_padded(out, row > 0 ? FORMATTED("%zu", row) : "variant", NARROWEST_COLUMN);
    for (size_t i = 0; i < problem->vary_count; i++) {
        const char *key = problem->vary[i].key.text;
        scene_variable variable = {.unit = ""};
        variable_find(key, &variable, NULL);
        const size_t width = text_length(key) + 2;
        put_padded(out, row > 0 ? question_given_words(cell->values[i], variable.unit).text : key,
                   width > NARROWEST_COLUMN ? width : NARROWEST_COLUMN);
        fputc(' ', out);
    }
    if (row > 0 && cell->choice != NULL) {
        put_choice(out, column, cell);
        return;
    }
    fprintf(out, "%s\n",
            row == 0                    ? "answer"
            : cell->problem != NULL     ? cell->problem
            : isnan(cell->answer.value) ? "-"
                                        : question_answer_words(&cell->answer).text);
}

static void print_tables(FILE *out, const void *context)
{
    const key_job *job = context;
    fprintf(out, "%s%s(%s)\n", job->set->title, *job->set->title != '\0' ? " " : "",
            set_code_of(job->set).text);
    for (size_t i = 0; i < job->set->count; i++) {
        const key_column *column = &job->key->columns[i];
        fprintf(out, "\n%zu. %s\n", i + 1, text_shown(shown_title(column->scene)).text);
        const bool has_rows = lesson_asks(column->scene) || lesson_problem_of(column->scene)->vary_count > 0;
        for (size_t row = 0; has_rows && row <= job->key->class_size; row++) {
            put_row(out, column, row);
        }
        if (!has_rows && column->cells->choice != NULL) {
            fputs("  ", out);
            put_choice(out, column, column->cells);
        } else if (!has_rows) {
            fprintf(out, "  %s\n", _("It has no answer to check."));
        }
    }
}

static bool check_usage(const arguments *given, carom_error *error)
{
    if (given->change_count > 0 || given->text[OPTION_PLOT] != NULL) {
        return fail(error, _("%s is for one scene, and %s is a set"),
                    OPTIONS[given->change_count > 0 ? OPTION_SET : OPTION_PLOT].name, given->scene);
    }
    return given->number[OPTION_VARIANTS] <= SET_MOST_CLASS_NUMBER ||
           fail(error, _("a set has class numbers up to %d, so --variants can be no more"),
                SET_MOST_CLASS_NUMBER);
}

exit_status sweep_set(const text_buffer *file, const arguments *given, FILE *out, FILE *err,
                      carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    lesson_set set = {0};
    key_job job = {&set, NULL, given, err};
    if (set_parse(&set, file->text, file->length, given->scene, error)) {
        job.key = answer_key_begin(&set, (size_t)given->number[OPTION_VARIANTS], error);
    }
    const outputs_job outputs = {fill_and_write, given->text[OPTION_JSON] != NULL ? print_json : print_tables,
                                 &job};
    const bool done = job.key != NULL && outputs_write(given, OPTION_BIT(OPTION_CSV), outputs, out, error);
    answer_key_free(job.key);
    set_free(&set);
    return done ? STATUS_DONE : STATUS_FAILED;
}
