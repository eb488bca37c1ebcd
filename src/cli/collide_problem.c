#include "collide_problem.h"

#include "fail.h"
#include "text.h"

#include <string.h>

static const struct {
    option_id option;
    value_id value;
} SCALARS[] = {
    {OPTION_M1, VALUE_M1},
    {OPTION_M2, VALUE_M2},
    {OPTION_M3, VALUE_M3},
    {OPTION_TOTAL_MASS, VALUE_TOTAL_MASS},
    {OPTION_GRAVITY, VALUE_GRAVITY},
    {OPTION_DROP, VALUE_DROP},
    {OPTION_REBOUND, VALUE_RISE},
    {OPTION_ANGLE, VALUE_ANGLE},
    {OPTION_E, VALUE_E},
    {OPTION_ENERGY_LOST, VALUE_ENERGY_LOST},
    {OPTION_SHARE_LOST, VALUE_SHARE_LOST},
    {OPTION_PARTING, VALUE_PARTING},
    {OPTION_IMPULSE, VALUE_IMPULSE},
    {OPTION_CONTACT_TIME, VALUE_TIME},
    {OPTION_SQUASH, VALUE_SQUASH},
    {OPTION_MEAN_FORCE, VALUE_FORCE},
    {OPTION_STIFFNESS, VALUE_STIFFNESS},
};

/* The options for a velocity's parts follow each other, in the order of velocity_part. */
static const struct {
    option_id in_line;
    option_id first_part;
    value_id value;
} VELOCITIES[] = {
    {OPTION_U, OPTION_UX, VALUE_U1},   {OPTION_U1, OPTION_U1X, VALUE_U1}, {OPTION_U2, OPTION_U2X, VALUE_U2},
    {OPTION_V1, OPTION_V1X, VALUE_V1}, {OPTION_V2, OPTION_V2X, VALUE_V2}, {OPTION_V3, OPTION_V3X, VALUE_V3},
};

enum {
    SCALAR_COUNT = sizeof SCALARS / sizeof *SCALARS,
    VELOCITY_COUNT = sizeof VELOCITIES / sizeof *VELOCITIES
};

static bool has(const arguments *given, size_t id)
{
    return given->text[id] != NULL;
}

static bool has_velocity(const arguments *given, size_t which)
{
    bool any = has(given, VELOCITIES[which].in_line);
    for (size_t part = 0; part < VELOCITY_PARTS; part++) {
        any |= has(given, VELOCITIES[which].first_part + part);
    }
    return any;
}

static bool cannot_both(option_id one, option_id other, carom_error *error)
{
    return fail(error, _("%s and %s cannot both be given"), OPTIONS[one].name, OPTIONS[other].name);
}

static bool read_kind(const arguments *given, momentum_problem *problem, carom_error *error)
{
    static const option_id choices[] = {OPTION_EXPLODE, OPTION_PUSH, OPTION_THROUGH, OPTION_WALL,
                                        OPTION_STICK};
    for (size_t i = 0; i < 3; i++) {
        for (size_t j = i + 1; j < sizeof choices / sizeof *choices; j++) {
            if (has(given, choices[i]) && has(given, choices[j])) {
                return cannot_both(choices[i], choices[j], error);
            }
        }
    }
    if (has(given, OPTION_STICK) && has(given, OPTION_E)) {
        return fail(error, _("--e and --stick cannot both be given, since bodies that stick do not bounce"));
    }
    const bool swings = has(given, OPTION_STICK) && !has(given, OPTION_WALL);
    const bool drops = has(given, OPTION_DROP) || (has(given, OPTION_REBOUND) && !swings);
    *problem = problem_blank(has(given, OPTION_EXPLODE)   ? PROBLEM_EXPLOSION
                             : has(given, OPTION_PUSH)    ? PROBLEM_PUSH
                             : has(given, OPTION_THROUGH) ? PROBLEM_BOUNCE
                             : drops                      ? PROBLEM_DROP
                             : has(given, OPTION_WALL)    ? PROBLEM_WALL
                             : swings                     ? PROBLEM_STICK
                                                          : PROBLEM_BOUNCE,
                             false);
    problem->through = has(given, OPTION_THROUGH);
    problem->three_pieces = has(given, OPTION_M3) || has_velocity(given, VELOCITY_COUNT - 1);
    problem->given.of[VALUE_E] = has(given, OPTION_STICK) && problem_bodies(problem) == 1 ? 0 : NAN;
    return true;
}

/* A velocity of 0 suits a line and a plane alike, and so does a speed. */
static bool read_dimensions(const arguments *given, momentum_problem *problem, carom_error *error)
{
    const char *line = problem->kind == PROBLEM_DROP
                           ? OPTIONS[has(given, OPTION_DROP) ? OPTION_DROP : OPTION_REBOUND].name
                           : given->text[OPTION_THROUGH];
    const char *plane = has(given, OPTION_ANGLE) ? OPTIONS[OPTION_ANGLE].name : NULL;
    for (size_t i = VELOCITY_COUNT; i-- > 0;) {
        const option_id whole = VELOCITIES[i].in_line;
        line = has(given, whole) && given->number[whole] != 0 ? OPTIONS[whole].name : line;
        for (size_t part = 0; part < VELOCITY_PARTS; part++) {
            const size_t id = VELOCITIES[i].first_part + part;
            plane = has(given, id) && part != PART_SPEED ? OPTIONS[id].name : plane;
        }
    }
    problem->in_plane = plane != NULL;
    return line == NULL || plane == NULL ||
           fail(error,
                _("%s is for a collision in a line and %s for one in a plane, where each velocity is given "
                  "as in "
                  "--u1x --u1y, or --u1-speed --u1-direction"),
                line, plane);
}

static bool read_shape(const arguments *given, momentum_problem *problem, carom_error *error)
{
    static const char *const shapes[FORCE_SHAPES] = {"steady", "spring", "damped"};
    const char *name = given->text[OPTION_SHAPE];
    problem->shape = has(given, OPTION_STIFFNESS) ? FORCE_SPRING : FORCE_STEADY;
    for (force_shape shape = 0; shape < FORCE_SHAPES && name != NULL; shape++) {
        if (strcmp(name, shapes[shape]) == 0) {
            problem->shape = shape;
            return problem_shape(problem) == shape || fail(error, _("here the force can only be steady"));
        }
    }
    return name == NULL ||
           fail(error, _("--shape is \"%s\"; it must be steady, spring or damped"), text_shown(name).text);
}

/* Gives a value its option's name and, if that was given, its number. */
static bool take(const arguments *given, size_t id, size_t value, momentum_problem *problem,
                 value_names *names, carom_error *error)
{
    const bool is_free = isnan(problem->given.of[value]);
    if (has(given, id) && !value_in(problem_uses(problem), value)) {
        return fail(
            error, _("%s has no meaning in this kind of problem; see --explode, --wall, --stick and --shape"),
            OPTIONS[id].name);
    }
    if (has(given, id) && !is_free && problem->given.of[value] != given->number[id]) {
        return fail(error, _("%s and %s cannot both be given"), names->of[value], OPTIONS[id].name);
    }
    if (has(given, id) || *names->of[value] == '\0') {
        text_copy(names->of[value], sizeof names->of[value], OPTIONS[id].name);
    }
    number_token token;
    if (has(given, id) && number_scan(given->text[id], strlen(given->text[id]), &token)) {
        /* The unit follows any denominator. */
        text_copy(names->units.of[value], sizeof names->units.of[value],
                  token.rest + strspn(token.rest, "/0123456789., "));
    }
    problem->given.of[value] = has(given, id) ? given->number[id] : problem->given.of[value];
    return true;
}

static bool take_velocity(const arguments *given, size_t which, momentum_problem *problem, value_names *names,
                          carom_error *error)
{
    const option_id whole = VELOCITIES[which].in_line;
    const value_id value = VELOCITIES[which].value;
    bool done = problem->in_plane || take(given, whole, value, problem, names, error);
    for (size_t part = 0; part < VELOCITY_PARTS && done; part++) {
        const size_t id = VELOCITIES[which].first_part + part;
        done = !(problem->in_plane || has(given, id)) || take(given, id, value + part, problem, names, error);
    }
    return done && (!problem->in_plane || !has(given, whole) ||
                    take(given, whole, value + PART_SPEED, problem, names, error));
}

bool collide_read_problem(const arguments *given, momentum_problem *problem, value_names *names,
                          carom_error *error)
{
    *names = (value_names){.through = OPTIONS[OPTION_THROUGH].name};
    bool done = read_kind(given, problem, error) && read_dimensions(given, problem, error) &&
                read_shape(given, problem, error);
    for (size_t i = 0; i < SCALAR_COUNT && done; i++) {
        done = take(given, SCALARS[i].option, SCALARS[i].value, problem, names, error);
    }
    const bool explodes = has(given, OPTION_EXPLODE);
    if (done && !explodes && problem_bodies(problem) > 1 && has_velocity(given, 0)) {
        return fail(error, _("--u and its parts are for --explode; two bodies have --u1 and --u2"));
    }
    for (size_t i = 0; i < VELOCITY_COUNT && done; i++) {
        done = (i == 0 && !explodes && !has_velocity(given, 0)) ||
               take_velocity(given, i, problem, names, error);
    }
    return done;
}
