#include "collide_report.h"

#include "exam_working.h"
#include "formatted.h"
#include "json.h"
#include "padded.h"
#include "results.h"
#include "verdict.h"

enum {
    LABEL_WIDTH = 34
};

/* A drop is along y. */
static void put_vector(FILE *out, const momentum_problem *problem, const char *key, carom_vec2 vector)
{
    fprintf(out, ",\n  \"%s\": ", key);
    json_put_vector(out, "", problem->kind == PROBLEM_DROP ? vec2(vector.y, vector.x) : vector);
}

static void put_number(FILE *out, const char *key, double value)
{
    fprintf(out, ",\n  \"%s\": ", key);
    json_put_number(out, "", value);
}

/* not translated */
static void put_values(FILE *out, const momentum_problem *problem, const problem_values *values)
{
    static const struct {
        const char *key;
        value_id id;
    } where_they_apply[] = {{"m3", VALUE_M3},
                            {"u1_direction", VALUE_U1 + PART_DIRECTION},
                            {"u2_direction", VALUE_U2 + PART_DIRECTION},
                            {"v1_direction", VALUE_V1 + PART_DIRECTION},
                            {"v2_direction", VALUE_V2 + PART_DIRECTION},
                            {"v3_direction", VALUE_V3 + PART_DIRECTION},
                            {"drop", VALUE_DROP},
                            {"rebound", VALUE_RISE},
                            {"contact_time", VALUE_TIME},
                            {"squash", VALUE_SQUASH},
                            {"mean_force", VALUE_FORCE},
                            {"stiffness", VALUE_STIFFNESS}};
    const double *of = values->of;
    const body_motion motion = motion_of(problem, values);
    const carom_vec2 momentum = motion_momentum(&motion, motion.before);
    const double mass = motion.mass[0] + motion.mass[1] + motion.mass[2];
    const bool meets = problem->kind != PROBLEM_EXPLOSION && problem->kind != PROBLEM_PUSH;
    json_put_number(out, "{\n  \"m1\": ", of[VALUE_M1]);
    put_number(out, "m2", of[VALUE_M2]);
    put_vector(out, problem, "u1", motion.before[0]);
    put_vector(out, problem, "u2", motion.before[1]);
    put_vector(out, problem, "v1", motion.after[0]);
    put_vector(out, problem, "v2", motion.after[1]);
    if (problem_bodies(problem) == 3) {
        put_vector(out, problem, "v3", motion.after[2]);
    }
    put_number(out, "restitution", problem->kind == PROBLEM_STICK ? 0 : of[VALUE_E]);
    put_number(out, "angle",
               !meets                          ? NAN
               : problem->in_plane             ? of[VALUE_ANGLE]
               : problem->kind == PROBLEM_DROP ? -90
                                               : carom_degrees(problem_normal(problem)));
    put_vector(out, problem, "momentum_before", momentum);
    put_vector(out, problem, "momentum_after", motion_momentum(&motion, motion.after));
    put_vector(out, problem, "com_velocity",
               problem_bodies(problem) > 1 ? vec2(momentum.x / mass, momentum.y / mass) : vec2(0, 0));
    put_number(out, "impulse", of[VALUE_IMPULSE]);
    put_number(out, "kinetic_before", motion_kinetic(&motion, motion.before));
    put_number(out, "kinetic_after", motion_kinetic(&motion, motion.after));
    put_number(out, "energy_lost", of[VALUE_ENERGY_LOST]);
    const value_set shown = problem_given(problem) | values_found(problem, values);
    for (size_t i = 0; i < sizeof where_they_apply / sizeof *where_they_apply; i++) {
        if (value_in(shown, where_they_apply[i].id)) {
            put_number(out, where_they_apply[i].key, of[where_they_apply[i].id]);
        }
    }
    contact_curve curve;
    if (motion_contact(problem, values, &curve)) {
        put_number(out, "peak_force", curve.peak_force);
    }
}

/* Leaves its list of other solutions open. */
/* not translated */
static void put_solution(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                         size_t which, const value_names *names, bool with_steps)
{
    const char *warnings[MOST_WARNINGS];
    const size_t count = verdict_warnings(problem, &answer->values[which], warnings);
    put_values(out, problem, &answer->values[which]);
    fputs(",\n  \"warnings\": [", out);
    for (size_t i = 0; i < count; i++) {
        json_put_text(out, i > 0 ? ", " : "", warnings[i]);
    }
    if (with_steps) {
        impact_working working;
        exam_working_as_typed(problem, answer, which, &names->units, &working);
        for (size_t i = 0; i < working.count; i++) {
            json_put_text(out, i > 0 ? ",\n    " : "],\n  \"steps\": [\n    ", working.lines[i].text);
        }
        fputs("\n  ", out);
    }
    fputs("],\n  \"other_solutions\": [", out);
}

void collide_print_json(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                        const value_names *names, bool with_steps)
{
    for (size_t i = 0; i < answer->count; i++) {
        fputs(i > 1 ? ", " : "", out);
        put_solution(out, problem, answer, i, names, with_steps);
        fputs(i > 0 ? "]\n}" : "", out);
    }
    fputs("]\n}\n", out);
}

static void print_table(FILE *out, const momentum_problem *problem, const problem_values *values)
{
    result_table table;
    results_of_problem(problem, values, &theme_light, &table);
    text_print(out, "%*s %12s %12s\n", LABEL_WIDTH, "", _("before"), _("after"));
    for (const result_row *row = table.rows; row < table.rows + table.count; row++) {
        fputs(row->starts_group && row > table.rows ? "\n" : "", out);
        put_padded(out, results_label(row).text, LABEL_WIDTH);
        for (size_t side = 0; side < 2; side++) {
            if (isnan(row->values[side])) {
                fprintf(out, " %12s", "");
            } else {
                text_print(out, " %12.6g", row->values[side] + 0.0);
            }
        }
        fputs("\n", out);
    }
}

/* What was found, but for what a table above it has a row for. */
static void print_found(FILE *out, const momentum_problem *problem, const problem_values *values,
                        bool has_table)
{
    const value_set found = values_found(problem, values);
    const char *gap = has_table ? "\n" : "";
    for (size_t id = 0; id < VALUES; id++) {
        const bool has_row = id == VALUE_ENERGY_LOST || id == VALUE_IMPULSE || value_velocity(id) != VALUES;
        if (value_in(found, id) && !(has_table && has_row)) {
            const phrase title = value_title(problem, id);
            fputs(gap, out);
            gap = "";
            put_padded(out, results_label(&(result_row){.label = title.text, .unit = value_unit(id)}).text,
                       LABEL_WIDTH);
            text_print(out, " %12s %12.6g\n", "", value_sign(problem, id) * values->of[id] + 0.0);
        }
    }
}

void collide_print_table(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                         const value_names *names, bool with_steps)
{
    for (size_t which = 0; which < answer->count + answer->in_part; which++) {
        if (answer->count > 1) {
            fputs(which > 0 ? "\n" : "", out);
            text_print(out, _("Answer %zu of %zu\n"), which + 1, answer->count);
        }
        if (!answer->in_part) {
            print_table(out, problem, &answer->values[which]);
        }
        print_found(out, problem, &answer->values[which], !answer->in_part);
        if (with_steps) {
            impact_working working;
            exam_working_as_typed(problem, answer, which, &names->units, &working);
            fputs("\n", out);
            for (size_t i = 0; i < working.count; i++) {
                fprintf(out, "%s%s\n", working_indent(&working, i), working.lines[i].text);
            }
        }
    }
}
