#include "sweep_variants.h"

#include "fail.h"
#include "question.h"
#include "sweep_rows.h"
#include "variant.h"

#include <stdlib.h>

_Static_assert(MOST_LESSON_RANGES + 2 <= SWEEP_MOST_COLUMNS,
               "a column for each range, the variant and the answer");

static bool fill_row(const void *context, sweep_row *row)
{
    const lesson_problem *problem = lesson_problem_of(context);
    const uint32_t variant = (uint32_t)row->index + 1;
    row->values[0] = variant;
    variant_values(problem, variant, row->values + 1);
    carom_scene *scene = variant_open(context, variant, &row->problem);
    if (scene == NULL) {
        return false;
    }
    answer_run run = answer_begin(scene);
    carom_scene_destroy(scene);
    run.trial.threads = row->threads;
    for (bool over = false; !over;) {
        over = answer_slice(&run);
        sweep_row_show(row, &run.trial);
    }
    asked_value answer;
    const bool found = answer_end(&run, &answer, &row->problem);
    row->values[problem->vary_count + 1] = answer.value;
    return found;
}

static void lay_out_table(sweep_table *table, const carom_scene *scene, const char *unit)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    table->columns[0] = (sweep_column){{"variant"}, .unit = ""};
    text_copy(table->columns[0].name.text, sizeof table->columns[0].name.text, _("Variant"));
    for (size_t i = 0; i < problem->vary_count; i++) {
        const char *key = problem->vary[i].key.text;
        scene_variable variable;
        table->columns[i + 1] = (sweep_column){text_shown(key), variable_name(scene, key),
                                               variable_find(key, &variable, NULL) ? variable.unit : ""};
    }
    table->input_count = problem->vary_count + 1;
    table->columns[table->input_count] = (sweep_column){{"answer"}, question_name(scene), unit};
    table->column_count = table->input_count + 1;
    table->most_printed = table->row_count;
    table->plot_fit = problem->vary_count == 1;
    table->plot_x = table->plot_fit ? 1 : 0;
}

bool sweep_variants(const carom_scene *scene, const arguments *given, FILE *out, FILE *err,
                    carom_error *error)
{
    asked_value asked;
    carom_error cause;
    if (!question_asked(scene, &asked, &cause)) {
        return fail(error, "%s: %s", given->scene, cause.message);
    }
    sweep_table *table = calloc(1, sizeof *table);
    if (table == NULL) {
        return fail(error, _("there is not enough memory"));
    }
    table->row_count = (size_t)given->number[OPTION_VARIANTS];
    lay_out_table(table, scene, asked.unit);
    const bool done = sweep_rows_run(table, (row_filler){fill_row, scene}, given, out, err, error);
    free(table);
    return done;
}
