#include "problem_words.h"

#include "formatted.h"

#include <stdio.h>

/* Those that are no part of a velocity. */
static const struct {
    const char *symbol;
    const char *title;
    quantity kind;
} VALUE_NAMES[VALUES] = {
    [VALUE_M1] = {"m₁", N_("Mass of body 1"), QUANTITY_MASS},
    [VALUE_M2] = {"m₂", N_("Mass of body 2"), QUANTITY_MASS},
    [VALUE_M3] = {"m₃", N_("Mass of body 3"), QUANTITY_MASS},
    [VALUE_TOTAL_MASS] = {"M", N_("Total mass"), QUANTITY_MASS},
    [VALUE_GRAVITY] = {"g", N_("Gravity"), QUANTITY_ACCELERATION},
    [VALUE_DROP] = {"H", N_("Height of the drop"), QUANTITY_LENGTH},
    [VALUE_ANGLE] = {"θ", N_("Line of centres"), QUANTITY_ANGLE},
    [VALUE_E] = {"e", N_("Bounce (restitution)"), QUANTITY_FRACTION},
    [VALUE_RISE] = {"h", N_("Height of the bounce"), QUANTITY_LENGTH},
    [VALUE_PARTING] = {"w", N_("Speed of parting"), QUANTITY_SPEED},
    [VALUE_SHARE_LOST] = {"f", N_("Fraction of energy lost"), QUANTITY_FRACTION},
    [VALUE_ENERGY_LOST] = {"E", N_("Energy lost"), QUANTITY_ENERGY},
    [VALUE_IMPULSE] = {"J", N_("Impulse"), QUANTITY_IMPULSE},
    [VALUE_TIME] = {"t", N_("Contact time"), QUANTITY_TIME},
    [VALUE_SQUASH] = {"s", N_("Stopping distance"), QUANTITY_LENGTH},
    [VALUE_FORCE] = {"F", N_("Mean force"), QUANTITY_FORCE},
    [VALUE_STIFFNESS] = {"k", N_("Stiffness"), QUANTITY_STIFFNESS},
};

/* Whether a velocity is that of all that moves, and so needs no number. */
static bool is_shared(const momentum_problem *problem, value_id velocity)
{
    return problem_bodies(problem) == 1 ||
           problem->kind == (velocity < VALUE_V1 ? PROBLEM_EXPLOSION : PROBLEM_STICK);
}

static size_t body_of(value_id velocity)
{
    return (size_t)(velocity - (velocity < VALUE_V1 ? VALUE_U1 : VALUE_V1)) / VELOCITY_PARTS;
}

value_letter value_symbol(const momentum_problem *problem, size_t id)
{
    const value_id velocity = value_velocity(id);
    value_letter symbol;
    if (velocity == VALUES) {
        snprintf(symbol.text, sizeof symbol.text, "%s",
                 id == VALUE_M1 && problem_bodies(problem) == 1 ? "m" : VALUE_NAMES[id].symbol);
        return symbol;
    }
    static const char *const letters[2][2] = {{"u", "v"}, {"α", "β"}};
    static const char *const forms[2][VELOCITY_PARTS] = {{"%s%s", "%s%s", "|%s%s|", "%s%s"},
                                                         {"%s%sx", "%s%sy", "%s%s", "%s%s"}};
    text_format(symbol.text, sizeof symbol.text, forms[problem->in_plane][id - velocity],
                letters[id == velocity + PART_DIRECTION][velocity >= VALUE_V1],
                is_shared(problem, velocity) ? "" : LOWERED[body_of(velocity)]);
    return symbol;
}

static const char *plain_title(const momentum_problem *problem, size_t id)
{
    const bool squashes = problem_bounces(problem) || problem->kind == PROBLEM_STICK;
    switch (id) {
    case VALUE_M1:
        return problem_bodies(problem) == 1 ? _("Mass") : _(VALUE_NAMES[id].title);
    case VALUE_ANGLE:
        return problem->kind == PROBLEM_WALL ? _("Direction to the wall") : _(VALUE_NAMES[id].title);
    case VALUE_RISE:
        return problem->kind == PROBLEM_STICK ? _("Height they swing to") : _(VALUE_NAMES[id].title);
    case VALUE_ENERGY_LOST:
        return problem->kind == PROBLEM_EXPLOSION ? _("Energy released")
               : problem->kind == PROBLEM_PUSH    ? _("Energy gained")
                                                  : _(VALUE_NAMES[id].title);
    case VALUE_SQUASH:
        return squashes                        ? _(VALUE_NAMES[id].title)
               : problem->kind == PROBLEM_PUSH ? _("Size of displacement")
                                               : _("Distance pushed");
    default:
        return _(VALUE_NAMES[id].title);
    }
}

phrase value_title(const momentum_problem *problem, size_t id)
{
    /* By whether it is shared, then by the part, with a whole velocity last, and then before or after. */
    static const char *const titles[2][VELOCITY_PARTS + 1][2] = {
        {{N_("Velocity x of body %zu before"), N_("Velocity x of body %zu after")},
         {N_("Velocity y of body %zu before"), N_("Velocity y of body %zu after")},
         {N_("Speed of body %zu before"), N_("Speed of body %zu after")},
         {N_("Direction of body %zu before"), N_("Direction of body %zu after")},
         {N_("Velocity of body %zu before"), N_("Velocity of body %zu after")}},
        {{N_("Velocity x before"), N_("Velocity x after")},
         {N_("Velocity y before"), N_("Velocity y after")},
         {N_("Speed before"), N_("Speed after")},
         {N_("Direction before"), N_("Direction after")},
         {N_("Velocity before"), N_("Velocity after")}}};
    const value_id velocity = value_velocity(id);
    phrase title;
    if (velocity == VALUES) {
        snprintf(title.text, sizeof title.text, "%s", plain_title(problem, id));
    } else {
        const size_t part = id == velocity && !problem->in_plane ? VELOCITY_PARTS : id - velocity;
        text_format(title.text, sizeof title.text,
                    _(titles[is_shared(problem, velocity)][part][velocity >= VALUE_V1]),
                    body_of(velocity) + 1);
    }
    return title;
}

quantity value_quantity(size_t id)
{
    const value_id velocity = value_velocity(id);
    return velocity == VALUES                ? VALUE_NAMES[id].kind
           : id == velocity + PART_DIRECTION ? QUANTITY_ANGLE
                                             : QUANTITY_SPEED;
}

const char *value_unit(size_t id)
{
    return number_unit(value_quantity(id));
}

double value_sign(const momentum_problem *problem, size_t id)
{
    return id == VALUE_ENERGY_LOST && (problem->kind == PROBLEM_EXPLOSION || problem->kind == PROBLEM_PUSH)
               ? -1
               : 1;
}

value_set values_found(const momentum_problem *problem, const problem_values *values)
{
    value_set left_out = problem_given(problem) | VALUE_BIT(VALUE_GRAVITY) | VALUE_BIT(VALUE_TOTAL_MASS) |
                         VALUE_BIT(VALUE_PARTING) | VALUE_BIT(VALUE_SHARE_LOST);
    if (problem->kind == PROBLEM_STICK) {
        left_out |= VELOCITY_BITS(VALUE_V2) | VALUE_BIT(VALUE_ANGLE) | VALUE_BIT(VALUE_RISE);
    }
    value_set found = 0;
    for (size_t id = 0; id < VALUES; id++) {
        const value_id velocity = value_velocity(id);
        const carom_vec2 given =
            velocity == VALUES ? vec2(NAN, NAN) : values_velocity(problem, &problem->given, velocity);
        const bool restates =
            !isnan(given.x + given.y) || (!problem->in_plane && velocity != VALUES && id != velocity);
        found |= isnan(values->of[id]) || restates ? 0 : VALUE_BIT(id);
    }
    return found & ~left_out;
}

const char *problem_sign_rule(const momentum_problem *problem)
{
    return problem->in_plane ? _("Right and up are positive, and angles run anticlockwise from the right.")
           : problem->kind == PROBLEM_DROP ? _("Up is positive.")
                                           : _("Right is positive.");
}

draw_colour body_colour(const ui_theme *theme, size_t body)
{
    return body < 2 ? theme->kinds[body] : theme->materials[0];
}
