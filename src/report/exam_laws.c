#include "exam_laws.h"

#include "angles.h"
#include "formatted.h"

#include <stdio.h>

#define SAME 1e-6 /* by values_gap */

static bool is_given(const exam_paper *paper, size_t id)
{
    return value_in(problem_given(paper->problem), id);
}

static bool has(const exam_paper *paper, size_t id)
{
    return value_in(problem_uses(paper->problem), id) && !isnan(paper->values->of[id]);
}

static bool is_whole(const exam_paper *paper, size_t velocity)
{
    const carom_vec2 given = values_velocity(paper->problem, &paper->problem->given, velocity);
    return !isnan(given.x + given.y);
}

/* Makes a symbol of a value, and returns its name. */
static const char *exam_symbol(exam_paper *paper, size_t id)
{
    const value_id velocity = value_velocity(id);
    const bool known =
        is_given(paper, id) || id == VALUE_GRAVITY || (velocity != VALUES && is_whole(paper, velocity));
    char name[32];
    snprintf(name, sizeof name, "%s%s", value_symbol(paper->problem, id).text,
             velocity != VALUES && paper->notation == NOTATION_NUMBERED ? LOWERED[0] : "");
    if (id == velocity && paper->notation == NOTATION_CAPITALS) {
        *name = id < VALUE_V1 ? 'U' : 'V';
    }
    const formula_symbol *symbol = algebra_name(
        &paper->algebra, name, value_sign(paper->problem, id) * paper->values->of[id], value_unit(id), known);
    paper->algebra.meanings[symbol - paper->algebra.symbols.all] = id;
    return symbol->name;
}

static const char *flaw_words(const momentum_problem *problem, motion_flaw flaw)
{
    const bool alone = problem_bodies(problem) == 1;
    switch (flaw) {
    case FLAW_UNCHANGED:
        return _("With it no velocity changes, so nothing happens.");
    case FLAW_MASS:
        return _("It would need a mass of 0 or less.");
    case FLAW_APART:
        return alone ? _("With it the ball would not approach the surface.")
                     : _("With it the bodies would not approach.");
    case FLAW_THROUGH:
        return alone ? _("With it the ball would pass through the surface.")
                     : _("With it body 1 would pass through body 2.");
    case FLAW_NOT_THROUGH:
        return _("With it body 1 would not slow down and pass through body 2.");
    default:
        return _("It does not fit the other values.");
    }
}

static const char *judge_root(const void *context, size_t id, double root)
{
    const momentum_problem *problem = ((const exam_paper *)context)->problem;
    const value_id velocity = value_velocity(id);
    if (root < 0 &&
        (velocity != VALUES ? id == velocity + PART_SPEED : id <= VALUE_M3 || id >= VALUE_IMPULSE)) {
        return _("A size cannot be negative.");
    }
    if (root == 0 && velocity != VALUES && id == velocity + PART_SPEED &&
        value_in(problem_given(problem), velocity + PART_DIRECTION)) {
        return _("With it the body would be at rest, and have no direction.");
    }
    root *= value_sign(problem, id);
    problem_solutions found;
    solutions_find(problem, &found);
    for (size_t i = 0; i < found.count; i++) {
        if (values_gap(&found.all[i], id, root) <= SAME) {
            const double *of = found.all[i].of;
            return problem->kind == PROBLEM_EXPLOSION && !problem->in_plane && of[VALUE_V1] > of[VALUE_V2]
                       ? _("That has the pieces the other way round.")
                       : _("That fits the given values too.");
        }
    }
    motion_flaw flaw = FLAW_UNREACHABLE;
    for (size_t i = 0; i < found.refused_count; i++) {
        flaw = values_gap(&found.refused[i].values, id, root) <= SAME ? found.refused[i].flaw : flaw;
    }
    return flaw_words(problem, flaw);
}

/* The cosine of a given angle for x, or its sine for y. */
static const char *ratio(exam_paper *paper, size_t angle, size_t axis)
{
    const double degrees = paper->values->of[angle];
    const carom_vec2 way = carom_direction(degrees);
    const char *function = axis == PART_X ? "cos" : "sin";
    char name[32];
    snprintf(name, sizeof name, "%s %s", function, value_symbol(paper->problem, angle).text);
    formula_symbol *symbol = algebra_name(&paper->algebra, name, axis == PART_X ? way.x : way.y, "", true);
    text_format(symbol->written, sizeof symbol->written, degrees < 0 ? "%s (%.24s°)" : "%s %.24s°", function,
                ALONE(degrees));
    return symbol->name;
}

static bool is_polar(const exam_paper *paper, size_t velocity)
{
    return is_given(paper, velocity + PART_DIRECTION) && paper->values->of[velocity + PART_SPEED] > 0;
}

/* A velocity's part on an axis, as "u₁", "u₁x" or "u₁ cos α₁". */
static phrase part(exam_paper *paper, size_t velocity, size_t axis)
{
    phrase text;
    if (is_polar(paper, velocity)) {
        const char *speed = exam_symbol(paper, velocity + PART_SPEED);
        snprintf(text.text, sizeof text.text, "%s %s", speed, ratio(paper, velocity + PART_DIRECTION, axis));
    } else {
        snprintf(text.text, sizeof text.text, "%s", exam_symbol(paper, velocity + axis));
    }
    return text;
}

/* In a line, the velocity itself. */
static const char *speed(exam_paper *paper, size_t velocity)
{
    return exam_symbol(paper, velocity + (paper->problem->in_plane ? PART_SPEED : PART_X));
}

/* Where the energy helps to find a velocity's components, it is written in them. */
static phrase squared(exam_paper *paper, size_t velocity)
{
    const bool binds = is_given(paper, VALUE_ENERGY_LOST) || is_given(paper, VALUE_SHARE_LOST) ||
                       paper->problem->given.of[VALUE_E] == 1;
    phrase text;
    if (binds && paper->problem->in_plane && !is_whole(paper, velocity) && !is_polar(paper, velocity) &&
        !is_given(paper, velocity + PART_SPEED)) {
        const char *x = exam_symbol(paper, velocity + PART_X);
        snprintf(text.text, sizeof text.text, "(%s² + %s²)", x, exam_symbol(paper, velocity + PART_Y));
    } else {
        snprintf(text.text, sizeof text.text, "%s²", speed(paper, velocity));
    }
    return text;
}

static size_t velocity_of(const exam_paper *paper, size_t body, bool after)
{
    return after ? problem_after(paper->problem->kind == PROBLEM_STICK ? 0 : body)
                 : problem_before(paper->problem, body);
}

/* The sum of the bodies' momenta on an axis, or with PART_SPEED their kinetic energy. */
static void add_total(exam_paper *paper, formula_text *to, bool after, size_t axis)
{
    const size_t count = problem_bodies(paper->problem);
    const bool as_one = count > 1 && velocity_of(paper, 0, after) == velocity_of(paper, 1, after);
    for (size_t i = 0; i < count; i++) {
        formula_add(to, "%s%s%s", i > 0 ? " + " : "", axis == PART_SPEED && (i == 0 || !as_one) ? "½" : "",
                    i == 0 && as_one ? "(" : "");
        formula_add(to, "%s%s", exam_symbol(paper, VALUE_M1 + i), as_one && i + 1 == count ? ")" : "");
        if (!as_one || i + 1 == count) {
            const size_t velocity = velocity_of(paper, i, after);
            formula_add(to, "%s",
                        (axis == PART_SPEED ? squared(paper, velocity) : part(paper, velocity, axis)).text);
        }
    }
}

static void conserve(exam_paper *paper, const char *title, size_t axis)
{
    formula_text *law = algebra_state(&paper->algebra, title);
    add_total(paper, law, false, axis);
    formula_add(law, " = ");
    add_total(paper, law, true, axis);
}

/* One velocity less another on an axis. Either may be VALUES, for a wall's. */
static formula_text difference(exam_paper *paper, size_t first, size_t second, size_t axis)
{
    formula_text text = {""};
    formula_add(&text, "%s", first == VALUES ? "−" : part(paper, first, axis).text);
    if (second != VALUES) {
        formula_add(&text, first == VALUES ? "%s" : " − %s", part(paper, second, axis).text);
    }
    return text;
}

static formula_text approach(exam_paper *paper, size_t axis)
{
    return difference(paper, VALUE_U1, problem_bodies(paper->problem) > 1 ? VALUE_U2 : VALUES, axis);
}

static formula_text parting(exam_paper *paper, size_t axis)
{
    return difference(paper, problem_bodies(paper->problem) > 1 ? VALUE_V2 : VALUES, VALUE_V1, axis);
}

static formula_text change(exam_paper *paper, size_t axis)
{
    return difference(paper, VALUE_V1, VALUE_U1, axis);
}

static void restitution_in_plane(exam_paper *paper)
{
    const char *title = _("Newton's law of restitution, along the line of centres");
    const bool is_elastic = paper->values->of[VALUE_E] == 1 && problem_bodies(paper->problem) > 1;
    if (is_given(paper, VALUE_ANGLE)) {
        const char *cosine = ratio(paper, VALUE_ANGLE, PART_X);
        const char *sine = ratio(paper, VALUE_ANGLE, PART_Y);
        formula_add(algebra_state(&paper->algebra, _("Across the line of centres nothing changes")),
                    "(%s) %s = (%s) %s", change(paper, PART_Y).text, cosine, change(paper, PART_X).text,
                    sine);
        formula_add(algebra_state(&paper->algebra, title), "(%s) %s + (%s) %s = %s((%s) %s + (%s) %s)",
                    parting(paper, PART_X).text, cosine, parting(paper, PART_Y).text, sine,
                    exam_symbol(paper, VALUE_E), approach(paper, PART_X).text, cosine,
                    approach(paper, PART_Y).text, sine);
    } else if (is_given(paper, VALUE_E) && is_elastic) {
        conserve(paper, _("An elastic collision keeps its kinetic energy"), PART_SPEED);
    } else if (is_given(paper, VALUE_E)) {
        formula_text *law = algebra_state(
            &paper->algebra, _("Newton's law of restitution, along body 1's change in velocity"));
        for (size_t axis = PART_X; axis <= PART_Y; axis++) {
            formula_add(law, "(%s − %s(%s))(%s)%s", parting(paper, axis).text, exam_symbol(paper, VALUE_E),
                        approach(paper, axis).text, change(paper, axis).text,
                        axis == PART_X ? " + " : " = 0");
        }
    }
}

static void restitution(exam_paper *paper)
{
    if (paper->problem->in_plane) {
        restitution_in_plane(paper);
        return;
    }
    formula_text *law = algebra_state(&paper->algebra, _("Newton's law of restitution"));
    if (problem_bodies(paper->problem) > 1) {
        formula_add(law, "%s = %s(%s)", parting(paper, PART_X).text, exam_symbol(paper, VALUE_E),
                    approach(paper, PART_X).text);
    } else {
        formula_add(law, "%s = −%s%s", speed(paper, VALUE_V1), exam_symbol(paper, VALUE_E),
                    speed(paper, VALUE_U1));
    }
}

static void height(exam_paper *paper, const char *title, size_t id, size_t velocity)
{
    if (has(paper, id) && (paper->problem->kind == PROBLEM_DROP || is_given(paper, id))) {
        formula_add(algebra_state(&paper->algebra, title), "%s² = 2%s%s", speed(paper, velocity),
                    exam_symbol(paper, VALUE_GRAVITY), exam_symbol(paper, id));
    }
}

/* How each velocity's parts belong together. */
static void speeds(exam_paper *paper)
{
    for (size_t id = VALUE_U1; id < VALUE_RISE; id++) {
        const bool restates = paper->problem->kind == PROBLEM_STICK && id == VALUE_V2;
        if (id != value_velocity(id) || !has(paper, id) || is_whole(paper, id) || restates) {
            continue;
        }
        if (!paper->problem->in_plane) {
            if (is_given(paper, id + PART_SPEED)) {
                formula_add(algebra_state(&paper->algebra, _("The speed that is given")), "%s² = %s²",
                            exam_symbol(paper, id), exam_symbol(paper, id + PART_SPEED));
            }
        } else if (!is_polar(paper, id)) {
            formula_add(algebra_state(&paper->algebra, _("Speed, by Pythagoras")), "%s² = %s² + %s²",
                        speed(paper, id), exam_symbol(paper, id + PART_X), exam_symbol(paper, id + PART_Y));
        } else if (is_given(paper, id + PART_X) || is_given(paper, id + PART_Y)) {
            const size_t axis = is_given(paper, id + PART_X) ? PART_X : PART_Y;
            formula_add(algebra_state(&paper->algebra, _("The component that is given")), "%s = %s",
                        exam_symbol(paper, id + axis), part(paper, id, axis).text);
        }
    }
}

static void energy(exam_paper *paper)
{
    const bool gains = value_sign(paper->problem, VALUE_ENERGY_LOST) < 0;
    formula_text *law =
        algebra_state(&paper->algebra, gains ? _("Kinetic energy gained") : _("Kinetic energy lost"));
    const bool bracketed =
        problem_bodies(paper->problem) > 1 && velocity_of(paper, 0, !gains) != velocity_of(paper, 1, !gains);
    formula_add(law, "%s = ", exam_symbol(paper, VALUE_ENERGY_LOST));
    add_total(paper, law, gains, PART_SPEED);
    formula_add(law, bracketed ? " − (" : " − ");
    add_total(paper, law, !gains, PART_SPEED);
    formula_add(law, "%s", bracketed ? ")" : "");
}

static void share_lost(exam_paper *paper)
{
    formula_text *law = algebra_state(&paper->algebra, _("The fraction of the energy that is lost"));
    const char *share = exam_symbol(paper, VALUE_SHARE_LOST);
    if (problem_bodies(paper->problem) == 1) {
        formula_add(law, "%s = (1 − %s)%s", squared(paper, VALUE_V1).text, share,
                    squared(paper, VALUE_U1).text);
        return;
    }
    add_total(paper, law, true, PART_SPEED);
    formula_add(law, " = (1 − %s)(", share);
    add_total(paper, law, false, PART_SPEED);
    formula_add(law, ")");
}

static void parting_speed(exam_paper *paper)
{
    formula_text *law = algebra_state(&paper->algebra, _("Speed of parting"));
    const bool in_order = paper->values->of[VALUE_V2] > paper->values->of[VALUE_V1];
    if (paper->problem->in_plane) {
        formula_add(law, "(%s)² + (%s)² = %s²", parting(paper, PART_X).text, parting(paper, PART_Y).text,
                    exam_symbol(paper, VALUE_PARTING));
    } else {
        formula_add(law, "%s = %s",
                    (in_order ? parting(paper, PART_X) : difference(paper, VALUE_V1, VALUE_V2, PART_X)).text,
                    exam_symbol(paper, VALUE_PARTING));
    }
}

static void impulse(exam_paper *paper)
{
    const double *of = paper->values->of;
    const char *size = exam_symbol(paper, VALUE_IMPULSE);
    const char *mass = exam_symbol(paper, VALUE_M1);
    formula_text *law = algebra_state(&paper->algebra, _("Impulse is the change in momentum"));
    if (paper->problem->in_plane) {
        formula_add(law, "%s² = %s²((%s)² + (%s)²)", size, mass, change(paper, PART_X).text,
                    change(paper, PART_Y).text);
        return;
    }
    const size_t after = velocity_of(paper, 0, true);
    const bool gains = of[after] > of[VALUE_U1];
    formula_add(law, "%s = %s(%s)", size, mass,
                difference(paper, gains ? after : VALUE_U1, gains ? VALUE_U1 : after, PART_X).text);
}

static void force_and_time(exam_paper *paper)
{
    const char *force = exam_symbol(paper, VALUE_FORCE);
    formula_add(algebra_state(&paper->algebra, _("Impulse is force times time")), "%s%s = %s", force,
                exam_symbol(paper, VALUE_TIME), exam_symbol(paper, VALUE_IMPULSE));
}

static void distance_in_line(exam_paper *paper)
{
    const momentum_problem *problem = paper->problem;
    const double *of = paper->values->of;
    const char *distance = exam_symbol(paper, VALUE_SQUASH);
    const char *force = exam_symbol(paper, VALUE_FORCE);
    if (problem->kind == PROBLEM_PUSH) {
        const bool leftward = of[VALUE_U1] + of[VALUE_V1] < 0;
        const char *title =
            leftward ? _("Displacement is mean velocity times time; it is leftward, and s is its size")
                     : _("Displacement is mean velocity times time");
        formula_add(algebra_state(&paper->algebra, title), "%s = %s½(%s + %s)%s", distance,
                    leftward ? "−" : "", speed(paper, VALUE_U1), speed(paper, VALUE_V1),
                    exam_symbol(paper, VALUE_TIME));
    } else if (!problem_bounces(problem)) {
        formula_add(algebra_state(&paper->algebra, _("Work done is the change in kinetic energy")),
                    "%s%s = %s", force, distance, exam_symbol(paper, VALUE_ENERGY_LOST));
    } else if (problem_bodies(problem) == 1) {
        formula_add(algebra_state(&paper->algebra, _("Work done in stopping is the kinetic energy")),
                    "%s%s = ½%s%s²", force, distance, exam_symbol(paper, VALUE_M1), speed(paper, VALUE_U1));
    } else {
        formula_add(algebra_state(&paper->algebra, _("Work done until they move as one")),
                    "%s%s(m₁ + m₂) = ½m₁m₂(%s)²", force, distance, approach(paper, PART_X).text);
    }
}

static bool force_is_plain(const exam_paper *paper)
{
    return !paper->problem->in_plane && problem_shape(paper->problem) == FORCE_STEADY;
}

void exam_state_laws(exam_paper *paper)
{
    const momentum_problem *problem = paper->problem;
    paper->algebra.judge_root = judge_root;
    paper->algebra.context = paper;
    for (size_t id = 0; id < VALUE_RISE; id++) { /* This is the order in which a sum has them. */
        if (has(paper, id) && (id <= VALUE_M3 || id == VALUE_E ||
                               (value_velocity(id) != VALUES && id != value_velocity(id) + PART_DIRECTION))) {
            exam_symbol(paper, id);
        }
    }
    if (problem_bodies(problem) > 1) {
        conserve(paper,
                 problem->in_plane ? _("Conservation of momentum along x") : _("Conservation of momentum"),
                 PART_X);
    }
    if (problem_bodies(problem) > 1 && problem->in_plane) {
        conserve(paper, _("Conservation of momentum along y"), PART_Y);
    }
    if (is_given(paper, VALUE_TOTAL_MASS)) {
        formula_add(algebra_state(&paper->algebra, _("Total mass")), "m₁ + m₂%s = %s",
                    problem->three_pieces ? " + m₃" : "", exam_symbol(paper, VALUE_TOTAL_MASS));
    }
    height(paper, _("The fall"), VALUE_DROP, VALUE_U1);
    if (problem_bounces(problem)) {
        restitution(paper);
    }
    height(paper, _("The rise"), VALUE_RISE, VALUE_V1);
    if (is_given(paper, VALUE_PARTING)) {
        parting_speed(paper);
    }
    if (is_given(paper, VALUE_SHARE_LOST)) {
        share_lost(paper);
    }
    speeds(paper);
    const bool has_force = has(paper, VALUE_FORCE) && has(paper, VALUE_TIME);
    const bool time_first = has_force && is_given(paper, VALUE_FORCE) && is_given(paper, VALUE_TIME);
    if (time_first) {
        force_and_time(paper);
    }
    if (has(paper, VALUE_IMPULSE) && problem->kind == PROBLEM_PUSH) {
        impulse(paper);
    }
    if (has(paper, VALUE_ENERGY_LOST) && problem->given.of[VALUE_E] != 1) {
        energy(paper);
    }
    if (has(paper, VALUE_IMPULSE) && problem->kind != PROBLEM_PUSH) {
        impulse(paper);
    }
    if (has_force && force_is_plain(paper)) {
        if (!time_first) {
            force_and_time(paper);
        }
        distance_in_line(paper);
    }
}

void exam_state_force(exam_paper *paper)
{
    algebra *sums = &paper->algebra;
    contact_curve curve;
    if (force_is_plain(paper) || !motion_contact(paper->problem, paper->values, &curve)) {
        return;
    }
    const bool squashes = problem_bounces(paper->problem) || paper->problem->kind == PROBLEM_STICK;
    const char *e = problem_bounces(paper->problem) ? "(1 + e)" : "";
    algebra_name(sums, "a", curve.measures[CONTACT_SQUASH] > 0 ? curve.impact.approach : 0, "m/s", true);
    algebra_name(sums, "e", curve.impact.restitution, "", true);
    algebra_name(sums, "π", PI, "", true);
    force_and_time(paper);
    exam_symbol(paper, VALUE_SQUASH);
    if (curve.impact.shape == FORCE_STEADY) {
        formula_add(
            algebra_state(sums, squashes ? _("The squash, with a as the speed of approach")
                                         : _("The displacement, with ½a as the size of the mean velocity")),
            "%ss = ½at", e);
    } else if (curve.impact.shape == FORCE_SPRING) {
        formula_add(algebra_state(sums, _("The squash of a spring, with a as the speed of approach")),
                    "π%ss = 2at", e);
        formula_add(algebra_state(sums, _("The spring's greatest force")), "%ss = ½πF",
                    exam_symbol(paper, VALUE_STIFFNESS));
    }
}

void exam_in_line(const momentum_problem *problem, const problem_values *values, exam_notation notation,
                  impact_working *working)
{
    exam_paper paper = {problem, values, notation, {.working = working}};
    exam_state_laws(&paper);
    algebra_solve(&paper.algebra);
    exam_state_force(&paper);
    algebra_solve(&paper.algebra);
}
