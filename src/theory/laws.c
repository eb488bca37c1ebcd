/* Every law is of at most the second degree, once the momentum that a body of unknown mass gives up is an
 * unknown too. The line of centres is never one: the relative velocity changes along it. */
#include "laws.h"

#include "angles.h"
#include "vec2.h"

#include <assert.h>
#include <string.h>

/* ---- Expressions ---- */

static linear unknown(problem_laws *laws, bool positive)
{
    assert(laws->system.unknowns < MOST_UNKNOWNS);
    linear made = linear_constant(0);
    made.of[++laws->system.unknowns] = rounded_of(1);
    laws->system.positive |= (unsigned)positive << laws->system.unknowns;
    return made;
}

static linear given_or_unknown(problem_laws *laws, double value, bool positive)
{
    return isnan(value) ? unknown(laws, positive) : linear_constant(value);
}

static linear_vector plus(linear_vector a, linear_vector b, double factor)
{
    return (linear_vector){linear_plus(a.x, b.x, factor), linear_plus(a.y, b.y, factor)};
}

static linear along(linear_vector a, carom_vec2 way)
{
    return linear_plus(linear_times(a.x, way.x), a.y, way.y);
}

static linear_vector turned(linear_vector a)
{
    return (linear_vector){linear_times(a.y, -1), a.x};
}

/* A new equation, to which terms are then added. */
static quadratic *equation(problem_laws *laws)
{
    assert(laws->system.count < MOST_EQUATIONS);
    return memset(&laws->system.all[laws->system.count++], 0, sizeof(quadratic));
}

static quadratic *add(quadratic *q, linear a, linear b, double factor)
{
    quadratic_add_product(q, &a, &b, rounded_of(factor), MOST_UNKNOWNS);
    return q;
}

static quadratic *add_dot(quadratic *q, linear_vector a, linear_vector b, double factor)
{
    return add(add(q, a.x, b.x, factor), a.y, b.y, factor);
}

/* Starts an equation whose other terms must come to `value`. */
static quadratic *equal_to(problem_laws *laws, linear value)
{
    return add(equation(laws), value, linear_constant(1), -1);
}

static void is_zero(problem_laws *laws, linear value)
{
    equal_to(laws, value);
}

/* The length of a vector, which lies along `way` unless that is NaN. */
static linear length_of(problem_laws *laws, linear_vector a, carom_vec2 way)
{
    if (!isnan(way.x)) {
        return along(a, way);
    }
    const linear length = unknown(laws, true);
    add(add_dot(equation(laws), a, a, 1), length, length, -1);
    return length;
}

/* ---- What is given ---- */

static double power_of_two_near(double value)
{
    return value > 0 && isfinite(value) ? ldexp(1, ilogb(value)) : 1;
}

static void choose_units(problem_laws *laws)
{
    const double *given = laws->problem->given.of;
    const double energy = fmax(fabs(given[VALUE_ENERGY_LOST]), given[VALUE_FORCE] * given[VALUE_SQUASH]);
    const double impulse = fmax(given[VALUE_IMPULSE], given[VALUE_FORCE] * given[VALUE_TIME]);
    const double mass =
        fmin(fmin(given[VALUE_M1], given[VALUE_M2]), fmin(given[VALUE_M3], given[VALUE_TOTAL_MASS]));
    double speed = sqrt(2 * problem_gravity(laws->problem) * fmax(given[VALUE_DROP], given[VALUE_RISE]));
    speed = fmax(speed, given[VALUE_PARTING]);
    for (size_t id = 0; id < VALUES; id++) {
        if (value_velocity(id) != VALUES && id != value_velocity(id) + PART_DIRECTION) {
            speed = fmax(speed, fabs(given[id]));
        }
    }
    laws->speed_unit = power_of_two_near(speed > 0 ? speed : fmax(sqrt(energy / mass), impulse / mass));
    laws->mass_unit =
        power_of_two_near(mass > 0 ? mass : fmax(energy / laws->speed_unit, impulse) / laws->speed_unit);
}

static void has_speed(problem_laws *laws, linear_vector velocity, double speed)
{
    const double scaled = speed / laws->speed_unit;
    if (!isnan(speed)) {
        add_dot(equal_to(laws, linear_constant(scaled * scaled)), velocity, velocity, 1);
    }
}

/* With as few unknowns as what is given of it allows. */
static linear_vector velocity_of(problem_laws *laws, value_id id)
{
    const momentum_problem *problem = laws->problem;
    const double *part = &problem->given.of[id];
    const carom_vec2 known = vec2_scale(values_velocity(problem, &problem->given, id), 1 / laws->speed_unit);
    const carom_vec2 way = carom_direction(part[PART_DIRECTION]);
    linear_vector velocity;
    if (isnan(known.x + known.y) && !isnan(way.x)) {
        const linear speed = unknown(laws, true);
        velocity = (linear_vector){linear_times(speed, way.x), linear_times(speed, way.y)};
        if (!isnan(known.x) || !isnan(known.y)) {
            is_zero(laws, isnan(known.y) ? linear_plus(velocity.x, linear_constant(known.x), -1)
                                         : linear_plus(velocity.y, linear_constant(known.y), -1));
        }
    } else {
        velocity.x = given_or_unknown(laws, known.x, false);
        velocity.y = given_or_unknown(laws, known.y, false);
    }
    if (isnan(known.x + known.y)) {
        has_speed(laws, velocity, part[PART_SPEED]);
    } else if (isnan(part[PART_X] + part[PART_Y]) && !isnan(way.x)) {
        /* The rounding of a direction moves the smaller component by far more than its own would. */
        const double radians = fabs(part[PART_DIRECTION]) * RADIANS_A_DEGREE;
        velocity.x.of[0].size += known.x != 0 ? fabs(known.y) * fmin(radians, PI) : 0;
        velocity.y.of[0].size += known.y != 0 ? fabs(known.x) * fmin(radians, PI) : 0;
    }
    return velocity;
}

static void name_unknowns(problem_laws *laws)
{
    const momentum_problem *problem = laws->problem;
    const double *given = problem->given.of;
    const size_t count = problem_bodies(problem);
    linear total = linear_constant(-given[VALUE_TOTAL_MASS] / laws->mass_unit);
    for (size_t i = 0; i < count; i++) {
        const value_id before = problem_before(problem, i);
        laws->before[i] = i > 0 && before == VALUE_U1 ? laws->before[0] : velocity_of(laws, before);
        laws->after[i] = velocity_of(laws, problem_after(i));
    }
    for (size_t i = 0; i < count; i++) {
        laws->mass[i] = given_or_unknown(laws, given[VALUE_M1 + i] / laws->mass_unit, true);
        total = linear_plus(total, laws->mass[i], 1);
    }
    if (!isnan(given[VALUE_TOTAL_MASS])) {
        is_zero(laws, total);
    }
    has_speed(laws, laws->before[0], sqrt(2 * problem_gravity(problem) * given[VALUE_DROP]));
    has_speed(laws, laws->after[0], sqrt(2 * problem_gravity(problem) * given[VALUE_RISE]));
}

/* ---- The laws ---- */

static linear_vector slowing(const problem_laws *laws, size_t body)
{
    return plus(laws->before[body], laws->after[body], -1);
}

static void gives_up(problem_laws *laws, size_t body, linear_vector momentum)
{
    const linear_vector change = slowing(laws, body);
    add(equal_to(laws, momentum.x), laws->mass[body], change.x, 1);
    add(equal_to(laws, momentum.y), laws->mass[body], change.y, 1);
    if (isnan(laws->problem->given.of[VALUE_M1 + body])) { /* It follows, and is free of the mass. */
        add_dot(equation(laws), turned(momentum), change, 1);
    }
}

/* Fills in the momentum that each body gives up. The heaviest, whose velocity changes least, or else one of
 * unknown mass, takes what the others give. */
static void conserve_momentum(problem_laws *laws, linear_vector lost[MOST_BODIES])
{
    const double *mass = &laws->problem->given.of[VALUE_M1];
    const size_t count = problem_bodies(laws->problem);
    size_t taker = count > 1 ? 0 : 1;
    for (size_t i = 1; i < count; i++) {
        taker = isnan(mass[i]) || mass[i] > mass[taker] ? i : taker;
    }
    for (size_t i = 0; i < count; i++) {
        if (i == taker) {
            continue;
        }
        if (isnan(mass[i])) {
            lost[i].x = unknown(laws, false);
            lost[i].y = given_or_unknown(laws, laws->problem->in_plane ? NAN : 0, false);
            gives_up(laws, i, lost[i]);
        } else {
            lost[i] = plus(lost[i], slowing(laws, i), mass[i] / laws->mass_unit);
        }
        lost[taker] = plus(lost[taker], lost[i], -1);
    }
    if (taker < count) {
        gives_up(laws, taker, lost[taker]);
    }
    if (count == 2 && isnan(mass[0]) && isnan(mass[1])) {
        add_dot(equation(laws), turned(slowing(laws, 0)), slowing(laws, 1), 1);
    }
}

static quadratic *add_energy_lost(problem_laws *laws, quadratic *sum, const linear_vector lost[MOST_BODIES])
{
    for (size_t i = 0; i < problem_bodies(laws->problem); i++) {
        add_dot(sum, lost[i], plus(laws->before[i], laws->after[i], 1), 0.5);
    }
    return sum;
}

/* The energy again, body by body, if both speeds are given for each unknown mass. It follows from the other
 * laws, but says more plainly what that mass is. */
static void weigh_by_energy(problem_laws *laws, double energy)
{
    const momentum_problem *problem = laws->problem;
    const double *given = problem->given.of;
    quadratic *sum = equal_to(laws, linear_constant(energy));
    bool helps = false;
    bool is_whole = true;
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        const double u = given[problem_before(problem, i) + PART_SPEED] / laws->speed_unit;
        const double v = given[problem_after(i) + PART_SPEED] / laws->speed_unit;
        const double mass = given[VALUE_M1 + i] / laws->mass_unit;
        if (!isnan(u + v)) {
            add(add(sum, laws->mass[i], linear_constant(u * u), 0.5), laws->mass[i], linear_constant(v * v),
                -0.5);
            helps |= isnan(mass);
        } else if (!isnan(mass)) {
            add_dot(add_dot(sum, laws->before[i], laws->before[i], mass / 2), laws->after[i], laws->after[i],
                    -mass / 2);
        } else {
            is_whole = false;
        }
    }
    laws->system.count -= !(helps && is_whole && problem->in_plane);
}

static void lose_energy(problem_laws *laws, const linear_vector lost[MOST_BODIES])
{
    const double *given = laws->problem->given.of;
    const double energy = given[VALUE_ENERGY_LOST] / (laws->mass_unit * laws->speed_unit * laws->speed_unit);
    if (!isnan(energy)) {
        add_energy_lost(laws, equal_to(laws, linear_constant(energy)), lost);
        weigh_by_energy(laws, energy);
    }
    if (isnan(given[VALUE_SHARE_LOST])) {
        return;
    }
    quadratic *sum = add_energy_lost(laws, equation(laws), lost);
    for (size_t i = 0; i < problem_bodies(laws->problem); i++) {
        if (!isnan(given[VALUE_M1 + i])) {
            add_dot(sum, laws->before[i], laws->before[i],
                    -given[VALUE_SHARE_LOST] * laws->mass[i].of[0].value / 2);
            continue;
        }
        const linear square = unknown(laws, true);
        add_dot(equal_to(laws, square), laws->before[i], laws->before[i], 1);
        add(sum, laws->mass[i], square, -given[VALUE_SHARE_LOST] / 2);
    }
}

/* Body 1's velocity as body 2 sees it. */
typedef struct {
    linear_vector before;
    linear_vector after;
    linear_vector change; /* before less after */
    carom_vec2 way;       /* of the change, or NaN */
} relative_motion;

static void bounce(problem_laws *laws, const relative_motion *relative, linear_vector lost)
{
    const double *given = laws->problem->given.of;
    const double e = given[VALUE_E];
    const linear_vector excess = plus(relative->after, relative->before, e);
    if (isnan(relative->way.x)) {
        if (!isnan(e)) {
            add_dot(equation(laws), excess, relative->change, 1);
        }
        if (!isnan(e) && isnan(given[VALUE_M1] + given[VALUE_M2]) && problem_bodies(laws->problem) > 1) {
            /* These follow, since all three lie along the line of centres, and they shorten the algebra. */
            add_dot(equation(laws), excess, slowing(laws, 0), 1);
            add_dot(equation(laws), excess, lost, 1);
        }
        return;
    }
    for (size_t i = 0; i < problem_bodies(laws->problem); i++) {
        is_zero(laws, along(slowing(laws, i), vec2_left(relative->way)));
    }
    if (!isnan(e)) {
        is_zero(laws, along(excess, relative->way));
    }
}

/* How the squash and the stiffness follow from the time and the force. */
static void squash(problem_laws *laws, const relative_motion *relative, linear time, linear force,
                   double time_unit)
{
    const momentum_problem *problem = laws->problem;
    const double *given = problem->given.of;
    const double e = problem->kind == PROBLEM_STICK ? 0 : given[VALUE_E];
    const linear distance =
        given_or_unknown(laws, given[VALUE_SQUASH] / (laws->speed_unit * time_unit), true);
    if (!problem_bounces(problem) && problem->kind != PROBLEM_STICK) {
        const linear speeds = length_of(laws, plus(relative->before, relative->after, 1), vec2(NAN, NAN));
        add(equal_to(laws, distance), speeds, time, 0.5);
        return;
    }
    contact_curve unit;
    if ((isnan(e) && problem->shape == FORCE_DAMPED) ||
        !contact_fit((contact_impact){problem->shape, 1, 1, isnan(e) ? 0 : e}, CONTACT_TIME, 1, &unit)) {
        return; /* A damper's squash is no polynomial in e, so it is only checked. */
    }
    const linear change = length_of(laws, relative->change, relative->way);
    if (isnan(e)) {
        const linear approach = unknown(laws, true);
        const linear going_in = unknown(laws, true);
        add_dot(add(equation(laws), approach, change, 1), relative->before, relative->change, -1);
        add(add(equation(laws), going_in, change, 1), time, approach, -1);
        add(equal_to(laws, distance), approach, going_in, unit.measures[CONTACT_SQUASH]);
    } else {
        add(equal_to(laws, distance), change, time, unit.measures[CONTACT_SQUASH] / (1 + e));
    }
    if (!isnan(given[VALUE_STIFFNESS])) {
        const double ratio = unit.measures[CONTACT_STIFFNESS] * unit.measures[CONTACT_SQUASH];
        is_zero(laws, linear_plus(linear_times(force, -ratio), distance,
                                  given[VALUE_STIFFNESS] * time_unit * time_unit / laws->mass_unit));
    }
}

/* One measure of the contact says nothing about the collision, but a second does, and so does the impulse. */
static void push(problem_laws *laws, const relative_motion *relative, linear_vector lost)
{
    const double *given = laws->problem->given.of;
    const value_set measures = problem_given(laws->problem) & CONTACT_BITS;
    const bool several = (measures & (measures - 1)) != 0;
    const double momentum_unit = laws->mass_unit * laws->speed_unit;
    if (!several && isnan(given[VALUE_IMPULSE])) {
        return;
    }
    const linear impulse = length_of(laws, lost, relative->way);
    if (!isnan(given[VALUE_IMPULSE])) {
        is_zero(laws, linear_plus(impulse, linear_constant(given[VALUE_IMPULSE] / momentum_unit), -1));
    }
    if (several) {
        const double time_unit =
            power_of_two_near(fmax(given[VALUE_TIME], fmax(given[VALUE_SQUASH] / laws->speed_unit,
                                                           momentum_unit / given[VALUE_FORCE])));
        const linear time = given_or_unknown(laws, given[VALUE_TIME] / time_unit, true);
        const linear force = given_or_unknown(laws, given[VALUE_FORCE] * time_unit / momentum_unit, true);
        add(equal_to(laws, impulse), force, time, 1);
        if (!isnan(given[VALUE_SQUASH]) || !isnan(given[VALUE_STIFFNESS])) {
            squash(laws, relative, time, force, time_unit);
        }
    }
}

void laws_write(const momentum_problem *problem, problem_laws *laws)
{
    memset(laws, 0, offsetof(problem_laws, system.all));
    laws->problem = problem;
    choose_units(laws);
    name_unknowns(laws);
    linear_vector lost[MOST_BODIES] = {0};
    conserve_momentum(laws, lost);
    lose_energy(laws, lost);
    relative_motion relative = {.before = plus(laws->before[0], laws->before[1], -1),
                                .after = plus(laws->after[0], laws->after[1], -1),
                                .way = problem_bounces(problem) ? problem_normal(problem) : vec2(NAN, NAN)};
    relative.change = plus(relative.before, relative.after, -1);
    if (problem->kind == PROBLEM_STICK) {
        is_zero(laws, relative.after.x);
        is_zero(laws, relative.after.y);
    } else if (problem_bounces(problem)) {
        bounce(laws, &relative, lost[0]);
    }
    has_speed(laws, relative.after, problem->given.of[VALUE_PARTING]);
    push(laws, &relative, lost[0]);
}

static carom_vec2 velocity_at(const problem_laws *laws, const linear_vector *velocity,
                              const equations_root *root)
{
    const size_t n = laws->system.unknowns;
    return vec2_scale(
        vec2(linear_at(&velocity->x, root->at, n).value, linear_at(&velocity->y, root->at, n).value),
        laws->speed_unit);
}

body_motion laws_motion(const problem_laws *laws, const equations_root *root)
{
    body_motion motion = {0};
    for (size_t i = 0; i < problem_bodies(laws->problem); i++) {
        motion.mass[i] = linear_at(&laws->mass[i], root->at, laws->system.unknowns).value * laws->mass_unit;
        motion.before[i] = velocity_at(laws, &laws->before[i], root);
        motion.after[i] = velocity_at(laws, &laws->after[i], root);
    }
    return motion;
}
