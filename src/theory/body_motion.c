#include "body_motion.h"

#include "rounded.h"
#include "vec2.h"

/* Of the speeds, or of e: what is left of a value that should be 0. */
#define NOISE 1e-12

static double snapped(double value, double to, double scale)
{
    return fabs(value - to) <= NOISE * scale ? to : value;
}

body_motion motion_of(const momentum_problem *problem, const problem_values *values)
{
    body_motion motion = {0};
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        motion.mass[i] = values->of[VALUE_M1 + i];
        motion.before[i] = values_velocity(problem, values, problem_before(problem, i));
        motion.after[i] = values_velocity(problem, values, problem_after(i));
    }
    return motion;
}

carom_vec2 motion_momentum(const body_motion *motion, const carom_vec2 *velocities)
{
    rounded x = rounded_of(0);
    rounded y = x;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        x = rounded_add(x, rounded_of(motion->mass[i] * velocities[i].x));
        y = rounded_add(y, rounded_of(motion->mass[i] * velocities[i].y));
    }
    return vec2(x.value, y.value);
}

double motion_kinetic(const body_motion *motion, const carom_vec2 *velocities)
{
    double sum = 0;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        sum += carom_kinetic_energy(motion->mass[i], velocities[i]);
    }
    return sum;
}

/* The first that is given, or CONTACT_MEASURES. */
static contact_measure given_measure(const momentum_problem *problem)
{
    contact_measure known = CONTACT_TIME;
    while (known < CONTACT_MEASURES && !value_in(problem_given(problem), VALUE_TIME + known)) {
        known++;
    }
    return known;
}

bool motion_contact(const momentum_problem *problem, const problem_values *values, contact_curve *curve)
{
    const body_motion motion = motion_of(problem, values);
    const carom_vec2 before = vec2_sub(motion.before[0], motion.before[1]);
    const carom_vec2 after = vec2_sub(motion.after[0], motion.after[1]);
    const bool squashes = problem_bounces(problem) || problem->kind == PROBLEM_STICK;
    const double e = problem_bounces(problem) ? values->of[VALUE_E] : 0;
    /* A steady force that turns nothing back acts over the mean of the two velocities, times the time. */
    const double speed = vec2_length(squashes ? vec2_sub(before, after) : vec2_add(before, after)) / (1 + e);
    const contact_measure known = given_measure(problem);
    const contact_impact impact = {problem_shape(problem), values->of[VALUE_IMPULSE], speed > 0 ? speed : 1,
                                   e};
    if (known == CONTACT_MEASURES ||
        !contact_fit(impact, known, problem->given.of[VALUE_TIME + known], curve)) {
        return false;
    }
    curve->measures[CONTACT_SQUASH] *= speed > 0;
    return true;
}

static void put_velocity(problem_values *values, value_id id, carom_vec2 velocity)
{
    const double speed = vec2_length(velocity);
    const carom_vec2 shown = vec2(snapped(velocity.x, 0, speed / 100), snapped(velocity.y, 0, speed / 100));
    values->of[id + PART_X] = shown.x;
    values->of[id + PART_Y] = shown.y;
    values->of[id + PART_SPEED] = speed;
    values->of[id + PART_DIRECTION] = speed > 0 ? carom_degrees(shown) : NAN;
}

/* Each formula for the energy is one that does not cancel when little is lost. */
static motion_flaw describe_meeting(const momentum_problem *problem, const body_motion *motion, double *of)
{
    const carom_vec2 before = vec2_sub(motion->before[0], motion->before[1]);
    const carom_vec2 after = vec2_sub(motion->after[0], motion->after[1]);
    const carom_vec2 change = vec2_sub(before, after);
    const double mass =
        carom_reduced_mass(motion->mass[0], problem_bodies(problem) > 1 ? motion->mass[1] : INFINITY);
    carom_vec2 normal = problem_normal(problem);
    normal = isnan(normal.x) ? vec2_scale(change, 1 / vec2_length(change)) : normal;
    const double approach = snapped(vec2_dot(before, normal), 0, vec2_length(before) / 100);
    const double e = snapped(snapped(-vec2_dot(after, normal) / approach, 0, 1), 1, 1);
    of[VALUE_IMPULSE] = mass * vec2_length(change);
    of[VALUE_ANGLE] = carom_degrees(vec2(snapped(normal.x, 0, 1), snapped(normal.y, 0, 1)));
    of[VALUE_E] = e;
    if (problem->kind == PROBLEM_STICK || problem->kind == PROBLEM_PUSH) {
        const double squares[] = {vec2_dot(before, before), vec2_dot(after, after)};
        of[VALUE_ENERGY_LOST] = mass * snapped(squares[0] - squares[1], 0, squares[0]) / 2;
    } else {
        of[VALUE_ENERGY_LOST] = mass * (1 - e) * (1 + e) * approach * approach / 2;
    }
    if (problem->kind == PROBLEM_PUSH) {
        return FLAW_NONE;
    }
    if (!(approach > 0)) {
        return FLAW_APART;
    }
    if (problem->kind == PROBLEM_BOUNCE && problem->through) {
        return e > -1 && e <= 0 ? FLAW_NONE : FLAW_NOT_THROUGH;
    }
    return e < 0 ? FLAW_THROUGH : FLAW_NONE;
}

static void describe_explosion(const body_motion *motion, double *of)
{
    of[VALUE_ENERGY_LOST] = 0;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        of[VALUE_ENERGY_LOST] -=
            carom_kinetic_energy(motion->mass[i], vec2_sub(motion->after[i], motion->before[i]));
    }
    of[VALUE_PARTING] = vec2_length(vec2_sub(motion->after[0], motion->after[1]));
    of[VALUE_IMPULSE] = carom_reduced_mass(motion->mass[0], motion->mass[1]) * of[VALUE_PARTING];
}

motion_flaw motion_describe(const momentum_problem *problem, const body_motion *motion, double least_change,
                            problem_values *values)
{
    *values = problem_blank(problem->kind, false).given;
    double *of = values->of;
    double fastest = 0;
    double change = 0;
    bool has_mass = true;
    of[VALUE_TOTAL_MASS] = 0;
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        const carom_vec2 u = motion->before[i];
        const carom_vec2 v = motion->after[i];
        of[VALUE_M1 + i] = motion->mass[i];
        of[VALUE_TOTAL_MASS] += motion->mass[i];
        put_velocity(values, problem_before(problem, i), u);
        put_velocity(values, problem_after(i), v);
        has_mass &= motion->mass[i] > 0;
        fastest = fmax(fastest, fmax(vec2_length(u), vec2_length(v)));
        change = fmax(change, vec2_length(vec2_sub(u, v)));
    }
    of[VALUE_GRAVITY] = problem_gravity(problem);
    of[VALUE_DROP] = vec2_dot(motion->before[0], motion->before[0]) / (2 * of[VALUE_GRAVITY]);
    of[VALUE_RISE] = vec2_dot(motion->after[0], motion->after[0]) / (2 * of[VALUE_GRAVITY]);
    motion_flaw flaw = FLAW_NONE;
    if (problem->kind == PROBLEM_EXPLOSION) {
        describe_explosion(motion, of);
    } else {
        flaw = describe_meeting(problem, motion, of);
    }
    of[VALUE_SHARE_LOST] = of[VALUE_ENERGY_LOST] / motion_kinetic(motion, motion->before);
    contact_curve curve;
    if (motion_contact(problem, values, &curve)) {
        for (size_t i = 0; i < CONTACT_MEASURES; i++) {
            of[VALUE_TIME + i] = curve.measures[i];
        }
    }
    const value_set uses = problem_uses(problem);
    for (size_t id = 0; id < VALUES; id++) {
        of[id] = value_in(uses, id) ? of[id] + 0.0 : NAN;
    }
    if (!(change > least_change * fastest)) {
        return FLAW_UNCHANGED;
    }
    return has_mass ? flaw : FLAW_MASS;
}
