#include "verdict.h"

#include "angles.h"
#include "text.h"

#include <string.h>

#define RELATIVISTIC 3e7 /* m/s */
#define SAME 1e-6        /* by values_gap */

#define WITH_UNIT(value, id) (with_unit(value, id).text)

static formatted_number with_unit(double value, size_t id)
{
    const formatted_number number = format_short(value);
    formatted_number shown = format_with_unit(number, value_unit(id));
    if (value_quantity(id) == QUANTITY_ANGLE) {
        shown = number;
        text_copy(shown.text + strlen(shown.text), 4, "°");
    }
    return shown;
}

static const char *range_words(size_t id, double value)
{
    const value_id velocity = value_velocity(id);
    if (id <= VALUE_TOTAL_MASS) {
        return value > 0
                   ? _("A mass must be from 1e-40 to 1e50 kg.")
                   : _("A mass must be more than 0, since a body without mass has no momentum to pass on.");
    }
    if (id == VALUE_E && (value < 0 || value > 1)) {
        return value > 0
                   ? _("e must be at most 1e6.")
                   : _("e cannot be negative, or the bodies would pass through each other: it is 0 for no "
                       "bounce and 1 for an elastic one.");
    }
    if (id == VALUE_SHARE_LOST && value > 1) {
        return _("A fraction lost is at most 1, or 100%.");
    }
    if (value_quantity(id) == QUANTITY_SPEED && fabs(value) > CAROM_COLLIDE_MAX_SPEED) {
        return _("Nothing moves faster than light, at 3e8 m/s.");
    }
    if (value < 0 && (id == velocity + PART_SPEED || id == VALUE_RISE)) {
        return _("This is a size, and cannot be negative.");
    }
    if (value <= 0 && velocity == VALUES && id != VALUE_ANGLE && id != VALUE_ENERGY_LOST &&
        id != VALUE_SHARE_LOST) {
        return _("This must be more than 0.");
    }
    return _("A number here is 0, or from 1e-70 to 1e70 in size.");
}

static const char *open_words(const problem_answer *answer)
{
    const value_set masses = VALUE_BIT(VALUE_TOTAL_MASS) - 1;
    return (answer->assumed & ~masses) == 0 ? _("What is found holds whatever the masses, which stay open.")
           : (answer->assumed & masses) == 0
               ? _("What is found holds whatever the speeds, which stay open.")
               : _("What is found holds whatever the masses and speeds, which stay open.");
}

static void too_few(formula_text *out, const problem_answer *answer, const value_names *names)
{
    char list[200] = "";
    for (size_t id = 0; id < VALUES; id++) {
        if (value_in(answer->settling, id) && *names->of[id] != '\0') {
            text_list_add(list, sizeof list, names->of[id]);
        }
    }
    if (answer->in_part) {
        formula_add(out, "%s ", open_words(answer));
    }
    if (*list == '\0') {
        formula_add(out, _("These values are too few to settle it."));
    } else if (answer->in_part) {
        formula_add(out,
                    ngettext("To find the rest, give %zu more value from among %s.",
                             "To find the rest, give %zu more values from among %s.", answer->wanted),
                    answer->wanted, list);
    } else if (answer->wanted <= 1) {
        formula_add(out, _("One more value is needed. Any of these would settle it: %s."), list);
    } else {
        formula_add(out,
                    ngettext("%zu more value is needed, from among %s.",
                             "%zu more values are needed, from among %s.", answer->wanted),
                    answer->wanted, list);
    }
}

static void momentum_words(formula_text *out, const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    const carom_vec2 sums[] = {motion_momentum(&motion, motion.before),
                               motion_momentum(&motion, motion.after)};
    phrase shown[2];
    for (size_t side = 0; side < 2; side++) {
        shown[side] = format_vector(format_short(sums[side].x), format_short(sums[side].y));
        if (!problem->in_plane) {
            text_copy(shown[side].text, sizeof shown[side].text, format_short(sums[side].x).text);
        }
    }
    formula_add(
        out,
        _("These values disagree: the momentum is %s kg·m/s before and %s after, which differ by %s. Leave "
          "one value out, and it will be found."),
        shown[0].text, shown[1].text, format_short(vec2_length(vec2_sub(sums[1], sums[0]))).text);
}

static void disagreement(formula_text *out, const momentum_problem *problem, const problem_answer *answer,
                         const value_names *names)
{
    const size_t id = answer->culprit;
    const double sign = names->as_shown ? value_sign(problem, id) : 1;
    const double given = sign * problem->given.of[id];
    const double found = sign * answer->flawed.of[id];
    const double gap = value_quantity(id) == QUANTITY_ANGLE ? remainder(given - found, 360) : given - found;
    formula_add(
        out,
        _("These values disagree: by the laws of momentum and energy the others make %s %s, not %s. That "
          "is a difference of %s. Leave one value out, and it will be found."),
        names->of[id], WITH_UNIT(found, id), WITH_UNIT(given, id), WITH_UNIT(fabs(gap), id));
}

/* J, or NaN if what came before does not say. */
static double most_energy_lost(const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    const carom_vec2 closing = vec2_sub(motion.before[0], motion.before[1]);
    const carom_vec2 normal = problem_normal(problem);
    const double mass =
        motion.mass[0] / (1 + (problem_bodies(problem) > 1 ? motion.mass[0] / motion.mass[1] : 0));
    const bool along = problem_bounces(problem) && !isnan(normal.x);
    return carom_kinetic_energy(mass, along ? vec2(vec2_dot(closing, normal), 0) : closing);
}

/* Degrees through which a body at rest can turn one that hits it, or NaN if there is no such limit. */
static double most_deflection(const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    const double share =
        (1 + problem->given.of[VALUE_E]) * motion.mass[1] / (2 * (motion.mass[0] + motion.mass[1]));
    return vec2_length(motion.before[1]) == 0 && share <= 0.5 ? asin(share / (1 - share)) * DEGREES_A_RADIAN
                                                              : NAN;
}

static void no_approach(formula_text *out, const momentum_problem *problem, const value_names *names)
{
    if (problem_bodies(problem) == 1) {
        formula_add(out, "%s",
                    problem->kind == PROBLEM_DROP
                        ? _("The ball does not approach the floor. Up is positive, so a falling "
                            "ball's velocity is negative.")
                        : _("The ball does not approach the wall."));
    } else if (problem->in_plane) {
        formula_add(
            out,
            _("The bodies do not approach along the line of centres, which runs from body 1 to body 2 as "
              "they touch."));
    } else {
        formula_add(
            out,
            _("The bodies do not approach. Body 1 is on the left, so %s must be more than %s; leftward is "
              "negative."),
            names->of[VALUE_U1], names->of[VALUE_U2]);
    }
}

static void no_mass(formula_text *out, const problem_answer *answer, const value_names *names)
{
    size_t id = VALUE_M1;
    while (id <= VALUE_M3 && !(answer->flawed.of[id] <= 0)) {
        id++;
    }
    if (id <= VALUE_M3) {
        formula_add(out, _("A mass would have to be 0 or less: %s comes to %s."), names->of[id],
                    WITH_UNIT(answer->flawed.of[id], id));
    } else {
        formula_add(out, _("A mass would have to be 0 or less."));
    }
    formula_add(out, " %s", _("The momentum that one body gains, another must lose, so check the signs."));
}

static void out_of_range(formula_text *out, size_t id, double value, const value_names *names)
{
    formula_add(out, "%s: ", names->of[id]);
    if (id == VALUE_SHARE_LOST && value > 1 && value <= 100) {
        formula_add(out, _("A fraction lost is at most 1. For a percentage, type %s%%."), ALONE(value));
    } else {
        formula_add(out, "%s", range_words(id, value));
    }
}

static void impossible(formula_text *out, const momentum_problem *problem, const problem_answer *answer,
                       const value_names *names)
{
    const double *given = problem->given.of;
    const size_t id = answer->culprit;
    const body_motion motion = motion_of(problem, &problem->given);
    const bool meets = problem_bounces(problem) || problem->kind == PROBLEM_STICK || problem->through;
    const bool level = meets && vec2_length(vec2_sub(motion.before[0], motion.before[1])) == 0;
    if (problem->kind == PROBLEM_EXPLOSION && given[VALUE_ENERGY_LOST] >= 0) {
        formula_add(out, _("An explosion adds kinetic energy, and cannot lose any."));
    } else if (level || (answer->flaw == FLAW_APART && (id < VALUE_V1 || !problem->in_plane))) {
        no_approach(out, problem, names);
    } else if (meets && fmax(given[VALUE_ENERGY_LOST],
                             given[VALUE_SHARE_LOST] * motion_kinetic(&motion, motion.before)) >
                            most_energy_lost(problem)) {
        formula_add(out, _("No more than %s of energy can be lost here, which is what e = 0 gives."),
                    WITH_UNIT(most_energy_lost(problem), VALUE_ENERGY_LOST));
    } else if (id == VALUE_V1 + PART_DIRECTION && !isnan(most_deflection(problem))) {
        formula_add(
            out, _("Body 1 cannot leave in that direction: with these masses and e, it turns by %s at most."),
            WITH_UNIT(most_deflection(problem), id));
    } else if (answer->flaw == FLAW_THROUGH && problem_bodies(problem) == 1) {
        formula_add(out, _("The ball would have to pass through the wall. A velocity that is turned back "
                           "changes its sign."));
    } else if (answer->flaw == FLAW_THROUGH) {
        formula_add(out,
                    _("Body 1 would have to pass through body 2, so e would be negative. Check the signs."));
        if (!problem->in_plane) {
            formula_add(out, " ");
            formula_add(out, _("If it does pass through, choose %s."), names->through);
        }
    } else if (answer->flaw == FLAW_NOT_THROUGH) {
        formula_add(out, _("To pass through, body 1 must slow down and still be the faster."));
    } else if (answer->flaw == FLAW_MASS) {
        no_mass(out, answer, names);
    } else if (answer->flaw == FLAW_UNCHANGED && id == value_velocity(id)) {
        formula_add(out, _("With these values no velocity changes, so nothing happens."));
    } else {
        formula_add(out, _("No answer conserves momentum and has %s = %s along with the other values."),
                    names->of[id],
                    WITH_UNIT((names->as_shown ? value_sign(problem, id) : 1) * given[id], id));
    }
}

formula_text verdict_words(const momentum_problem *problem, const problem_answer *answer,
                           const value_names *names)
{
    formula_text out = {""};
    switch (answer->verdict) {
    case VERDICT_SOLVED:
        break;
    case VERDICT_OUT_OF_RANGE:
        out_of_range(&out, answer->culprit, problem->given.of[answer->culprit], names);
        break;
    case VERDICT_TOO_FEW:
        too_few(&out, answer, names);
        break;
    case VERDICT_MOMENTUM:
        momentum_words(&out, problem);
        break;
    case VERDICT_DISAGREE:
        disagreement(&out, problem, answer, names);
        break;
    case VERDICT_IMPOSSIBLE:
        impossible(&out, problem, answer, names);
        break;
    case VERDICT_NO_MEMORY:
        formula_add(&out, _("There is not enough memory."));
        break;
    }
    return out;
}

size_t verdict_warnings(const momentum_problem *problem, const problem_values *values,
                        const char *warnings[MOST_WARNINGS])
{
    const body_motion motion = motion_of(problem, values);
    const carom_vec2 closing = vec2_sub(motion.before[0], motion.before[1]);
    size_t count = 0;
    double fastest = 0;
    double widest = 0;
    for (size_t id = 0; id < VALUES; id++) {
        fastest = fmax(fastest, value_quantity(id) == QUANTITY_SPEED ? values->of[id] : 0);
        widest = fmax(widest, values_gap(values, id, problem->given.of[id]));
    }
    if (values->of[VALUE_E] > 1) {
        warnings[count++] = _("An e above 1 needs stored energy, as from a spring or an explosion.");
    }
    if (problem->kind == PROBLEM_STICK &&
        fabs(vec2_cross(problem_normal(problem), closing)) > SAME * vec2_length(closing)) {
        warnings[count++] =
            _("The bodies are taken as points. Real ones that stick off centre spin, and so lose "
              "less energy.");
    }
    if (fastest > RELATIVISTIC) {
        warnings[count++] = _("Above a tenth of the speed of light, Newton's laws begin to fail.");
    }
    if (widest > SAME) {
        warnings[count++] =
            _("More values are given than are needed. They agree to within their rounding, but not exactly.");
    }
    if (problem->kind == PROBLEM_PUSH && !isnan(values->of[VALUE_SQUASH]) &&
        vec2_dot(motion.before[0], motion.after[0]) < 0) {
        warnings[count++] = _("The body turns back, so its path is longer than its displacement s.");
    }
    if (problem->kind == PROBLEM_DROP && !isnan(values->of[VALUE_FORCE])) {
        warnings[count++] = _("F is the resultant force. The floor's own push is greater by the weight, mg.");
    }
    if ((problem_given(problem) & CONTACT_BITS) != 0 &&
        isnan(values->of[VALUE_FORCE] + values->of[VALUE_TIME])) {
        warnings[count++] = _("No force of this shape gives this impact. Try a steady one.");
    }
    return count;
}
