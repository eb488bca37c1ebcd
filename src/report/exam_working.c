#include "exam_working.h"

#include "account.h"
#include "exam_laws.h"
#include "symbols.h"

#include <stdio.h>

#define EXACT(value) (phrase_exact(value).text)

static bool is_whole(const momentum_problem *problem, size_t velocity)
{
    const carom_vec2 given = values_velocity(problem, &problem->given, velocity);
    return !isnan(given.x + given.y);
}

static bool is_velocity(const problem_values *values, size_t id)
{
    return id == value_velocity(id) && !isnan(values->of[id]);
}

/* The usual way with an oblique impact needs the line of centres, and velocities that are whole or unknown.
 */
static bool resolves_along_line(const momentum_problem *problem, const problem_values *values)
{
    const value_set given = problem_given(problem);
    bool resolves = problem->in_plane && problem_bounces(problem) && value_in(given, VALUE_ANGLE) &&
                    !value_in(given, VALUE_SHARE_LOST);
    for (size_t id = 0; id < VALUES; id++) {
        resolves &= !is_velocity(values, id) || is_whole(problem, id) || (given & VELOCITY_BITS(id)) == 0;
    }
    return resolves;
}

static void say_direction(const momentum_problem *problem, const problem_values *values, size_t id,
                          impact_working *working)
{
    const double *part = &values->of[id];
    const value_letter angle = value_symbol(problem, id + PART_DIRECTION);
    if (part[PART_X] != 0 && part[PART_Y] != 0) {
        working_say(working, LINE_NUMBERS, "tan %s = %s / %s", angle.text, ALONE(part[PART_Y]),
                    TERM(part[PART_X]));
    }
    working_say(working, LINE_RESULT, "%s = %s°", angle.text, ALONE(part[PART_DIRECTION]));
}

/* x is along the axis, and y a quarter turn anticlockwise of it. */
static carom_vec2 on_axis(const momentum_problem *problem, const problem_values *values, size_t id,
                          carom_vec2 axis)
{
    const carom_vec2 velocity = values_velocity(problem, values, id);
    const double speed = vec2_length(velocity);
    return vec2(without_noise(vec2_dot(axis, velocity), speed),
                without_noise(vec2_cross(axis, velocity), speed));
}

static void resolve(const momentum_problem *problem, const problem_values *values, size_t id, double degrees,
                    impact_working *working)
{
    const char letter = id < VALUE_V1 ? 'U' : 'V';
    const char *low = problem_bodies(problem) == 1 ? "" : LOWERED[id == VALUE_U2 || id == VALUE_V2];
    const double *part = &values->of[id];
    const carom_vec2 parts = on_axis(problem, values, id, carom_direction(degrees));

    char angle[64];
    if (part[PART_SPEED] == 0) {
        working_say(working, LINE_NUMBERS, "%c%s = 0, W%s = 0", letter, low, low);
    } else if (value_in(problem_given(problem), id + PART_DIRECTION)) {
        const double between = remainder(part[PART_DIRECTION] - degrees, 360);
        snprintf(angle, sizeof angle, between < 0 ? "(%s°)" : "%s°", ALONE(between));
        working_say(working, LINE_NUMBERS, "%c%s = %s cos %s = %s m/s", letter, low, EXACT(part[PART_SPEED]),
                    angle, ALONE(parts.x));
        working_say(working, LINE_NUMBERS, "W%s = %s sin %s = %s m/s", low, EXACT(part[PART_SPEED]), angle,
                    ALONE(parts.y));
    } else {
        snprintf(angle, sizeof angle, degrees < 0 ? "(%s°)" : "%s°", ALONE(degrees));
        working_say(working, LINE_NUMBERS, "%c%s = %s cos %s + %s sin %s = %s m/s", letter, low,
                    ALONE(part[PART_X]), angle, TERM(part[PART_Y]), angle, ALONE(parts.x));
        working_say(working, LINE_NUMBERS, "W%s = %s cos %s − %s sin %s = %s m/s", low, ALONE(part[PART_Y]),
                    angle, TERM(part[PART_X]), angle, ALONE(parts.y));
    }
}

static void recombine(const momentum_problem *problem, const problem_values *values, size_t id,
                      double degrees, impact_working *working)
{
    const double *part = &values->of[id];
    const carom_vec2 axis = carom_direction(degrees);
    const carom_vec2 parts = on_axis(problem, values, id, axis);
    const char letter = id < VALUE_V1 ? 'U' : 'V';
    const char *low = problem_bodies(problem) == 1 ? "" : LOWERED[id == VALUE_U2 || id == VALUE_V2];
    working_say(working, LINE_FORMULA, "%s = √(%c%s² + W%s²)", value_symbol(problem, id + PART_SPEED).text,
                letter, low, low);
    working_say(working, LINE_RESULT, "%s = √(%s² + %s²) = %s m/s",
                value_symbol(problem, id + PART_SPEED).text, TERM(parts.x), TERM(parts.y),
                ALONE(part[PART_SPEED]));
    if (part[PART_SPEED] > 0) {
        working_say(working, LINE_FORMULA, "%s = %c%s cos θ − W%s sin θ", value_symbol(problem, id).text,
                    letter, low, low);
        working_say(working, LINE_NUMBERS, "%s = %s × %s − %s × %s = %s m/s", value_symbol(problem, id).text,
                    ALONE(parts.x), TERM(axis.x), TERM(parts.y), TERM(axis.y), ALONE(part[PART_X]));
        working_say(working, LINE_FORMULA, "%s = %c%s sin θ + W%s cos θ",
                    value_symbol(problem, id + PART_Y).text, letter, low, low);
        working_say(working, LINE_NUMBERS, "%s = %s × %s + %s × %s = %s m/s",
                    value_symbol(problem, id + PART_Y).text, ALONE(parts.x), TERM(axis.y), TERM(parts.y),
                    TERM(axis.x), ALONE(part[PART_Y]));
        say_direction(problem, values, id, working);
    }
}

/* The impulse formula, where it is the velocities after that are to be found. */
static void second_way(const momentum_problem *problem, const problem_values *values, const char letters[2],
                       impact_working *working)
{
    const value_set needed = VALUE_BIT(VALUE_M1) | VALUE_BIT(VALUE_M2) | VALUE_BIT(VALUE_U1) |
                             VALUE_BIT(VALUE_U2) | VALUE_BIT(VALUE_E);
    const double *of = values->of;
    if ((problem_given(problem) & needed) != needed || isnan(of[VALUE_IMPULSE])) {
        return;
    }
    working_say(working, LINE_STEP, _("A second way: the impulse first"));
    working_say(working, LINE_FORMULA, "J = (1 + e)(%c₁ − %c₂) / (1/m₁ + 1/m₂)", letters[0], letters[0]);
    working_say(working, LINE_NUMBERS, "= (1 + %s) × %s / (1/%s + 1/%s) = %s N·s", ALONE(of[VALUE_E]),
                TERM(of[VALUE_U1] - of[VALUE_U2]), TERM(of[VALUE_M1]), TERM(of[VALUE_M2]),
                ALONE(of[VALUE_IMPULSE]));
    for (size_t i = 0; i < 2; i++) {
        const char *sign = i == 0 ? "−" : "+";
        working_say(working, LINE_NUMBERS, "%c%s = %c%s %s J/m%s = %s %s %s/%s = %s m/s", letters[1],
                    LOWERED[i], letters[0], LOWERED[i], sign, LOWERED[i],
                    ALONE(of[problem_before(problem, i)]), sign, TERM(of[VALUE_IMPULSE]),
                    TERM(of[VALUE_M1 + i]), ALONE(of[problem_after(i)]));
    }
}

static void along_the_line(const momentum_problem *problem, const problem_values *values,
                           impact_working *working)
{
    const double degrees = values->of[VALUE_ANGLE];
    momentum_problem line = *problem;
    problem_values along = *values;
    line.in_plane = false;
    working_say(working, LINE_STEP, _("Resolve each velocity"));
    working_say(working, LINE_WORDS,
                problem->kind == PROBLEM_WALL
                    ? _("U and V are the parts straight at the wall, at θ = %s°, before and after. The part "
                        "W along the wall does not change, since the wall is smooth.")
                    : _("U and V are the parts along the line of centres, at θ = %s°, before and after. The "
                        "parts W across it do not change, since the bodies are smooth."),
                ALONE(degrees));
    for (size_t id = 0; id < VALUES; id++) {
        if (is_velocity(values, id)) {
            along.of[id] = on_axis(problem, values, id, carom_direction(degrees)).x;
            line.given.of[id] = is_whole(problem, id) ? along.of[id] : NAN;
            line.given.of[id + PART_SPEED] = NAN;
            if (is_whole(problem, id)) {
                resolve(problem, values, id, degrees, working);
            }
        }
    }
    exam_in_line(&line, &along, NOTATION_CAPITALS, working);
    bool has_heading = false;
    for (size_t id = 0; id < VALUES; id++) {
        if (is_velocity(values, id) && !is_whole(problem, id)) {
            if (!has_heading) {
                working_say(working, LINE_STEP, _("Put the parts together again"));
            }
            has_heading = true;
            recombine(problem, values, id, degrees, working);
        }
    }
    second_way(&line, &along, "UV", working);
}

static void find_line_and_e(const momentum_problem *problem, const problem_values *values,
                            impact_working *working)
{
    const body_motion motion = motion_of(problem, values);
    const carom_vec2 change = vec2_sub(motion.before[0], motion.after[0]);
    const carom_vec2 normal = carom_direction(values->of[VALUE_ANGLE]);
    const double scale = vec2_length(change);
    working_say(working, LINE_STEP, "%s", value_title(problem, VALUE_ANGLE).text);
    working_say(working, LINE_WORDS,
                _("Smooth bodies push only along it, so it lies along the velocity that body 1 loses:"));
    working_say(working, LINE_NUMBERS, "%s m/s",
                format_vector(format_short(without_noise(change.x, scale)),
                              format_short(without_noise(change.y, scale)))
                    .text);
    working_say(working, LINE_RESULT, "θ = %s°", ALONE(values->of[VALUE_ANGLE]));
    if (!value_in(problem_given(problem), VALUE_E)) {
        const double approach = vec2_dot(normal, vec2_sub(motion.before[0], motion.before[1]));
        working_say(working, LINE_STEP, _("Newton's law of restitution"));
        working_say(working, LINE_WORDS,
                    _("Along that line, e is the speed of parting over the speed of approach."));
        working_say(working, LINE_RESULT, "e = %s / %s = %s", ALONE(values->of[VALUE_E] * approach),
                    TERM(approach), phrase_result(values->of[VALUE_E], "").text);
    }
}

static void in_axes(const momentum_problem *problem, const problem_values *values, impact_working *working)
{
    exam_paper paper = {problem, values, NOTATION_USUAL, {.working = working}};
    exam_state_laws(&paper);
    algebra_solve(&paper.algebra);
    bool has_heading = false;
    for (size_t id = 0; id < VALUES; id++) {
        if (is_velocity(values, id) && value_in(values_found(problem, values), id + PART_DIRECTION)) {
            if (!has_heading) {
                working_say(working, LINE_STEP, _("Direction"));
            }
            has_heading = true;
            say_direction(problem, values, id, working);
        }
    }
    if (problem_bounces(problem) && !value_in(problem_given(problem), VALUE_ANGLE)) {
        find_line_and_e(problem, values, working);
    }
    exam_state_force(&paper);
    algebra_solve(&paper.algebra);
}

/* The distance that a body covers when a push turns it back. */
static void there_and_back(const double *of, impact_working *working)
{
    const double u = of[VALUE_U1];
    const double v = of[VALUE_V1];
    const double slowing = of[VALUE_FORCE] / of[VALUE_M1];
    if (u * v < 0 && slowing > 0) {
        working_say(working, LINE_STEP, _("The distance travelled, out to rest and back"));
        working_say(working, LINE_FORMULA, "d = ½m(u² + v²) / F");
        working_say(working, LINE_RESULT, "d = ½ × %s × (%s² + %s²) / %s = %s m", TERM(of[VALUE_M1]), TERM(u),
                    TERM(v), TERM(of[VALUE_FORCE]), ALONE((u * u + v * v) / (2 * slowing)));
    }
}

static void convert_units(const momentum_problem *problem, const typed_units *typed, impact_working *working)
{
    bool has_heading = false;
    for (size_t id = 0; id < VALUES; id++) {
        const double value = value_sign(problem, id) * problem->given.of[id];
        char one[sizeof typed->of[id] + 2];
        double size = 1;
        snprintf(one, sizeof one, "1 %s", typed->of[id]);
        if (!value_in(problem_given(problem), id) || value == 0 || *value_unit(id) == '\0' ||
            !number_read(one, value_quantity(id), &size, NULL) || size == 1) {
            continue;
        }
        if (!has_heading) {
            working_say(working, LINE_STEP, _("Change the units"));
        }
        has_heading = true;
        working_say(working, LINE_NUMBERS, "%s = %s %s = %s", value_symbol(problem, id).text,
                    EXACT(value / size), typed->of[id], phrase_result(value, value_unit(id)).text);
    }
}

/* Gives a problem that is settled in part the values that were chosen for its example. */
static void assume(const problem_answer *answer, momentum_problem *posed, problem_values *values,
                   impact_working *working)
{
    *values = answer->example;
    for (size_t id = 0; id < VALUES; id++) {
        if (value_in(answer->assumed, id)) {
            posed->given.of[id] = values->of[id];
            working_say(working, LINE_WORDS, _("The answer is the same whatever %s is, so take it as %s."),
                        SYMBOLS_SHOWN(value_symbol(posed, id).text),
                        phrase_result(values->of[id], value_unit(id)).text);
        }
    }
    if (problem_given(posed) >> VALUE_ENERGY_LOST == 0) { /* They would only be the example's. */
        values->of[VALUE_ENERGY_LOST] = values->of[VALUE_IMPULSE] = NAN;
    }
}

void exam_working_as_typed(const momentum_problem *problem, const problem_answer *answer, size_t which,
                           const typed_units *typed, impact_working *working)
{
    momentum_problem posed = problem_keeping(problem, answer->used);
    problem_values worked = answer->values[which];
    const problem_values *values = &worked;
    working->count = working->steps = 0;
    working_say(working, LINE_WORDS, "%s", problem_sign_rule(problem));
    if (answer->in_part) {
        assume(answer, &posed, &worked, working);
    }
    convert_units(problem, typed, working);
    for (size_t part = 0; part < VELOCITY_PARTS && posed.kind == PROBLEM_STICK; part++) {
        double *given = posed.given.of;
        given[VALUE_V1 + part] =
            isnan(given[VALUE_V1 + part]) ? given[VALUE_V2 + part] : given[VALUE_V1 + part];
    }
    if (!posed.in_plane) {
        exam_in_line(&posed, values, NOTATION_USUAL, working);
        second_way(&posed, values, "uv", working);
        if (posed.kind == PROBLEM_PUSH) {
            there_and_back(values->of, working);
        }
    } else if (resolves_along_line(&posed, values)) {
        along_the_line(&posed, values, working);
    } else {
        in_axes(&posed, values, working);
    }
    if (problem_shape(problem) == FORCE_DAMPED && !isnan(values->of[VALUE_STIFFNESS])) {
        working_say(working, LINE_WORDS,
                    _("A spring and damper's squash and stiffness come from its equation of motion."));
    }
}

void exam_working_write(const momentum_problem *problem, const problem_answer *answer, size_t which,
                        impact_working *working)
{
    exam_working_as_typed(problem, answer, which, &(typed_units){0}, working);
}
