/* `carom collide`: finds whatever a collision or an explosion leaves out. */
#include "collide_problem.h"
#include "collide_report.h"
#include "command.h"
#include "diagrams.h"
#include "fail.h"
#include "outputs.h"

typedef struct {
    const arguments *given;
    const momentum_problem *problem;
    const problem_answer *answer;
    const value_names *names;
} collide_job;

static void draw_diagram(draw_list *list, bool png, const void *context)
{
    const collide_job *job = context;
    const draw_rect rect = diagram_begin(list, !png);
    const impact_sketch sketch = sketch_of_problem(job->problem, &job->answer->values[0], &theme_light);
    momentum_picture(list, &theme_light, rect, &sketch);
}

static bool write_diagram(const safe_file *files, const void *context, carom_error *error)
{
    const safe_file *file = &files[OPTION_DIAGRAM];
    return file->stream == NULL || output_picture(file, MOMENTUM_TITLE, draw_diagram, context, error);
}

static void print_result(FILE *out, const void *context)
{
    const collide_job *job = context;
    (job->given->text[OPTION_JSON] != NULL ? collide_print_json : collide_print_table)(
        out, job->problem, job->answer, job->names, job->given->text[OPTION_STEPS] != NULL);
}

static bool check_usage(const arguments *given, carom_error *error)
{
    const char *diagram = given->text[OPTION_DIAGRAM];
    if (given->scene != NULL) {
        return fail(
            error, _("\"%s\" belongs to no option; put quotes round a number with its unit, as in \"250 g\""),
            text_shown(given->scene).text);
    }
    if (diagram != NULL && !name_has_ending(diagram, ".svg .png")) {
        return fail(error, _("--diagram %s must end in .svg or .png"), text_shown(diagram).text);
    }
    return true;
}

static exit_status collide(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    momentum_problem problem;
    value_names names;
    if (!check_usage(given, error) || !collide_read_problem(given, &problem, &names, error)) {
        return STATUS_BAD_USAGE;
    }
    problem_answer answer;
    problem_solve(&problem, &answer);
    if (answer.in_part) {
        /* It is refused for too few values, but e or an angle may be all that was wanted. */
        collide_print_table(err, &problem, &answer, &names, given->text[OPTION_STEPS] != NULL);
    }
    if (answer.verdict != VERDICT_SOLVED) {
        fail_write(error, "%s", verdict_words(&problem, &answer, &names).text);
        return answer.verdict == VERDICT_TOO_FEW ? STATUS_BAD_USAGE : STATUS_FAILED;
    }
    if (given->text[OPTION_DIAGRAM] != NULL && isnan(answer.values[0].of[VALUE_M1])) {
        fail_write(error, _("--diagram shows momentum, so it needs --m1"));
        return STATUS_BAD_USAGE;
    }
    const char *warnings[MOST_WARNINGS];
    for (size_t i = 0, count = verdict_warnings(&problem, &answer.values[0], warnings); i < count; i++) {
        text_print(err, _("carom: warning: %s\n"), warnings[i]);
    }
    const outputs_job job = {write_diagram, print_result, &(collide_job){given, &problem, &answer, &names}};
    return outputs_write(given, OPTION_BIT(OPTION_DIAGRAM), job, out, error) ? STATUS_DONE : STATUS_FAILED;
}

const command COLLIDE_COMMAND = {
    .name = "collide",
    .usage = "carom collide OPTIONS", /* not translated */
    .summary = N_("Find what a collision or explosion leaves out"),
    /* not translated */
    .examples = "  carom collide --m1 2 --m2 1 --u1 3 --u2 -1 --e 0.6 --steps\n"
                "  carom collide --m1 10g --m2 1.99 --u2 0 --v2 1.5 --stick\n"
                "  carom collide --explode --u 0 --m1 4 --m2 20g --v2 400\n"
                "  carom collide --wall --m1 60 --u1 54km/h --e 0 --squash 30cm\n"
                "  carom collide --m1 2 --m2 1 --u1x 3 --u1y 1 --u2x -1 --u2y 0.5 --angle 20 --e 60% "
                "--diagram p.svg\n",
    .options = MASSES | OPTION_BIT(OPTION_U1) | OPTION_BIT(OPTION_U2) | OPTION_BIT(OPTION_V1) |
               OPTION_BIT(OPTION_V2) | OPTION_BIT(OPTION_DROP) | OPTION_BIT(OPTION_REBOUND) |
               OPTION_BIT(OPTION_M3) | OPTION_BIT(OPTION_STEPS) | OPTION_BIT(OPTION_DIAGRAM) |
               OPTION_BIT(OPTION_JSON),
    .run = collide,
};
