#include "problem.h"

#include "angles.h"
#include "vec2.h"

momentum_problem problem_blank(problem_kind kind, bool in_plane)
{
    momentum_problem problem = {.kind = kind, .in_plane = in_plane};
    return problem_keeping(&problem, 0);
}

size_t problem_bodies(const momentum_problem *problem)
{
    if (problem->kind == PROBLEM_EXPLOSION) {
        return problem->three_pieces ? 3 : 2;
    }
    return problem->kind == PROBLEM_BOUNCE || problem->kind == PROBLEM_STICK ? 2 : 1;
}

bool problem_bounces(const momentum_problem *problem)
{
    return (problem->kind == PROBLEM_BOUNCE && !problem->through) || problem->kind == PROBLEM_WALL ||
           problem->kind == PROBLEM_DROP;
}

force_shape problem_shape(const momentum_problem *problem)
{
    return problem_bounces(problem) || problem->kind == PROBLEM_STICK ? problem->shape : FORCE_STEADY;
}

double problem_gravity(const momentum_problem *problem)
{
    return isnan(problem->given.of[VALUE_GRAVITY]) ? USUAL_GRAVITY : problem->given.of[VALUE_GRAVITY];
}

value_set problem_uses(const momentum_problem *problem)
{
    const value_set parts = problem->in_plane ? VELOCITY_BITS(0) : VALUE_BIT(PART_X) | VALUE_BIT(PART_SPEED);
    const bool sticks = problem->kind == PROBLEM_STICK;
    value_set set = VALUE_BIT(VALUE_ENERGY_LOST);
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        set |= VALUE_BIT(VALUE_M1 + i) | parts << problem_before(problem, i) | parts << problem_after(i);
    }
    set |= problem->kind == PROBLEM_EXPLOSION ? VALUE_BIT(VALUE_TOTAL_MASS) : 0;
    set |= problem->kind == PROBLEM_EXPLOSION && !problem->three_pieces ? VALUE_BIT(VALUE_PARTING) : 0;
    set |=
        problem->kind == PROBLEM_EXPLOSION || problem->kind == PROBLEM_PUSH ? 0 : VALUE_BIT(VALUE_SHARE_LOST);
    set |= problem_bounces(problem) ? VALUE_BIT(VALUE_E) : 0;
    set |= problem->in_plane && (problem_bounces(problem) || sticks) ? VALUE_BIT(VALUE_ANGLE) : 0;
    set |= problem->kind == PROBLEM_DROP ? VALUE_BIT(VALUE_DROP) : 0;
    set |= problem->kind == PROBLEM_DROP || sticks ? VALUE_BIT(VALUE_RISE) | VALUE_BIT(VALUE_GRAVITY) : 0;
    set |= problem_bodies(problem) < 3 ? VALUE_BIT(VALUE_IMPULSE) | CONTACT_BITS : 0;
    return set & ~(problem_shape(problem) == FORCE_STEADY ? VALUE_BIT(VALUE_STIFFNESS) : 0);
}

value_set problem_given(const momentum_problem *problem)
{
    value_set set = 0;
    for (size_t id = 0; id < VALUES; id++) {
        set |= isnan(problem->given.of[id]) ? 0 : VALUE_BIT(id);
    }
    return set & problem_uses(problem);
}

momentum_problem problem_keeping(const momentum_problem *problem, value_set kept)
{
    momentum_problem part = *problem;
    for (size_t id = 0; id < VALUES; id++) {
        part.given.of[id] = value_in(kept, id) ? part.given.of[id] : NAN;
    }
    return part;
}

carom_vec2 problem_normal(const momentum_problem *problem)
{
    const double *given = problem->given.of;
    if (problem->in_plane) {
        return carom_direction(given[VALUE_ANGLE]);
    }
    /* A wall is on the side that the ball goes to. */
    const bool wall_on_left = isnan(given[VALUE_U1]) ? given[VALUE_V1] > 0 : given[VALUE_U1] < 0;
    return vec2(problem->kind == PROBLEM_DROP || (problem->kind == PROBLEM_WALL && wall_on_left) ? -1 : 1, 0);
}

value_id problem_before(const momentum_problem *problem, size_t body)
{
    return body == 0 || problem->kind == PROBLEM_EXPLOSION ? VALUE_U1 : VALUE_U2;
}

value_id problem_after(size_t body)
{
    return (value_id)(VALUE_V1 + body * VELOCITY_PARTS);
}

value_id value_velocity(size_t id)
{
    const size_t first = id < VALUE_V1 ? VALUE_U1 : VALUE_V1;
    const bool is_part = (id >= VALUE_U1 && id < VALUE_ANGLE) || (id >= VALUE_V1 && id < VALUE_RISE);
    return is_part ? (value_id)(id - (id - first) % VELOCITY_PARTS) : VALUES;
}

carom_vec2 values_velocity(const momentum_problem *problem, const problem_values *values, size_t velocity)
{
    const double *part = &values->of[velocity];
    const carom_vec2 parts = vec2(part[PART_X], problem->in_plane ? part[PART_Y] : 0);
    if (!isnan(parts.x + parts.y)) {
        return parts;
    }
    if (part[PART_SPEED] == 0) {
        return vec2(0, 0);
    }
    return problem->in_plane && !isnan(part[PART_SPEED] + part[PART_DIRECTION])
               ? vec2_scale(carom_direction(part[PART_DIRECTION]), part[PART_SPEED])
               : parts;
}

double values_gap(const problem_values *values, size_t id, double other)
{
    const value_id velocity = value_velocity(id);
    const double value = values->of[id];
    if (id == VALUE_ANGLE || (velocity != VALUES && id == velocity + PART_DIRECTION)) {
        return fabs(remainder(value - other, 360)) * RADIANS_A_DEGREE;
    }
    double size = fmax(fabs(value), fabs(other));
    size = fmax(size, velocity != VALUES                        ? values->of[velocity + PART_SPEED]
                      : id == VALUE_E || id == VALUE_SHARE_LOST ? 1
                                                                : 0);
    return value == other ? 0 : fabs(value - other) / size;
}
