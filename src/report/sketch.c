#include "sketch.h"

#include <stdio.h>

#define LEVEL 0.01 /* the steepest slope that passes for level */

impact_sketch sketch_of_problem(const momentum_problem *problem, const problem_values *values,
                                const ui_theme *theme)
{
    const bool drops = problem->kind == PROBLEM_DROP;
    const value_set found = values_found(problem, values);
    impact_sketch sketch = {
        .count = problem_bodies(problem),
        .normal = drops                      ? vec2(0, -1)
                  : !problem->in_plane       ? problem_normal(problem)
                  : problem_bounces(problem) ? carom_direction(values->of[VALUE_ANGLE])
                                             : vec2(NAN, NAN),
        .in_line = !problem->in_plane && !drops,
        .upright = drops,
        .has_wall = drops || problem->kind == PROBLEM_WALL,
        .as_one = {problem->kind == PROBLEM_EXPLOSION, problem->kind == PROBLEM_STICK},
        .numbered = true,
    };
    for (size_t i = 0; i < sketch.count; i++) {
        sketch_body *body = &sketch.bodies[i];
        *body = (sketch_body){.name = {(char)(sketch.count > 1 ? '1' + i : 0)},
                              .colour = body_colour(theme, i),
                              .mass = values->of[VALUE_M1 + i],
                              .mass_found = value_in(found, VALUE_M1 + i)};
        for (impact_side side = BEFORE; side <= AFTER; side++) {
            const size_t id =
                side == BEFORE ? problem_before(problem, i) : problem_after(sketch.as_one[AFTER] ? 0 : i);
            const carom_vec2 velocity = values_velocity(problem, values, id);
            body->velocity[side] = drops ? vec2(0, velocity.x) : velocity;
            body->symbols[side] = value_symbol(problem, id + (problem->in_plane ? PART_SPEED : PART_X));
            body->found[side] = (found & VELOCITY_BITS(id)) != 0;
        }
        body->came_by = body->velocity[BEFORE];
    }
    return sketch;
}

impact_sketch sketch_of_account(const impact_account *account)
{
    const bool fixed = body_is_fixed(&account->bodies[1]);
    const carom_vec2 outside =
        vec2_add(account_outside_impulse(account, 0), account_outside_impulse(account, 1));
    const carom_vec2 parting =
        vec2_sub(account->bodies[1].velocity[AFTER], account->bodies[0].velocity[AFTER]);
    const bool as_one = account->stuck && !fixed &&
                        account_agrees(1, 1 + vec2_length(parting) / body_top_speed(&account->bodies[0]));
    impact_sketch sketch = {.count = fixed ? 1 : 2,
                            .normal = account->normal,
                            .in_line = account->in_line && account->normal.x != 0,
                            .upright = account->in_line && account->normal.x == 0,
                            .has_wall = fixed,
                            .as_one = {false, as_one},
                            .pushed_from_outside = vec2_length(outside) > 0};
    for (size_t i = 0; i < sketch.count; i++) {
        const account_body *from = &account->bodies[i];
        sketch_body *body = &sketch.bodies[i];
        *body = (sketch_body){.colour = from->colour, .mass = from->mass};
        snprintf(body->name, sizeof body->name, "%s", from->name);
        for (impact_side side = BEFORE; side <= AFTER; side++) {
            body->velocity[side] = body_velocity(from, side);
            if (account->in_line) { /* Otherwise these letters are the working's parts along the line. */
                snprintf(body->symbols[side].text, sizeof body->symbols[side].text, "%s%s",
                         side == BEFORE ? "u" : "v", sketch.as_one[side] ? "" : LOWERED[i]);
            }
        }
    }
    return sketch;
}

static bool is_level(carom_vec2 vector)
{
    return fabs(vector.y) <= LEVEL * fabs(vector.x);
}

impact_sketch sketch_of_bodies(const impact_account *account)
{
    impact_sketch sketch = sketch_of_account(account);
    bool level = is_level(sketch.normal);
    for (size_t i = 0; i < 2 * sketch.count; i++) {
        const account_body *body = &account->bodies[i / 2];
        level &= fabs(body_velocity(body, i % 2 == 0 ? BEFORE : AFTER).y) <= LEVEL * body_top_speed(body);
    }
    if (level && !sketch.in_line) {
        sketch.in_line = true;
        sketch.as_one[AFTER] = account->stuck && sketch.count == 2;
    }
    return sketch;
}

bool sketch_converges(const impact_sketch *sketch)
{
    return sketch->as_one[AFTER] && isnan(sketch->normal.x);
}

double sketch_size(const impact_sketch *sketch, carom_vec2 vector)
{
    return sketch->in_line ? vector.x : sketch->upright ? vector.y : vec2_length(vector);
}
