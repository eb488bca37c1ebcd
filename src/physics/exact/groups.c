#include "groups.h"

#include "bodies.h"
#include "constraints.h"

#include <assert.h>

void group_begin(step_context *step, group *set)
{
    set->bodies.count = 0;
    set->constraints.count = 0;
    set->mark = ++step->last_mark;
}

void group_add_body(step_context *step, group *set, rigid_body *body)
{
    if (body != &step->ground && body->mark != set->mark) {
        body->mark = set->mark;
        *arena_push(&step->memory, &set->bodies) = body;
    }
}

void group_add_constraints(step_context *step, group *set, const rigid_body *body)
{
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        for (constraint *each = member->constraints; each; each = constraint_next(each, member)) {
            if (each->mark != set->mark) {
                each->mark = set->mark;
                *arena_push(&step->memory, &set->constraints) = each;
                group_add_body(step, set, each->ends[each->ends[0] == member]->body);
            }
        }
    }
}

void group_collect(step_context *step, group *set, rigid_body *body)
{
    group_begin(step, set);
    group_add_body(step, set, body);
    for (size_t i = 0; i < set->bodies.count; i++) {
        group_add_constraints(step, set, set->bodies.items[i]);
    }
}

bool group_is_row(const step_context *step, const group *set)
{
    for (size_t i = 0; i < set->bodies.count; i++) {
        size_t neighbours = 0;
        bool supported = step->gravity.y == 0.0;
        for (const rigid_body *member = set->bodies.items[i]->first_member; member;
             member = member->next_member) {
            for (const constraint *each = member->constraints; each; each = constraint_next(each, member)) {
                neighbours += !constraint_is_to_ground(step, each);
                supported |= constraint_is_to_ground(step, each);
            }
        }
        if (neighbours > 2 || !supported) {
            return false;
        }
    }
    return true;
}

void group_load(step_context *step, const group *set)
{
    solver *system = &step->solver;
    const bool track = step->world->settings.track;
    system->rows.count = 0;
    system->narrow = set->bodies.count > 2 && group_is_row(step, set);
    arena_resize(&step->memory, &system->bodies, set->bodies.count + 1);
    system->bodies.items[0] = (solver_body){0};
    for (uint32_t i = 0; i < set->bodies.count; i++) {
        rigid_body *body = set->bodies.items[i];
        assert(body != &step->ground && body->body == body);
        body->index = i + 1;
        system->bodies.items[i + 1] =
            (solver_body){.velocity = body->path.velocity,
                          .spin = body->spin,
                          .inverse_mass = {1.0 / body->mass, track ? 0.0 : 1.0 / body->mass},
                          .inverse_inertia = track && is_cluster(body) ? 0.0 : 1.0 / body->inertia};
    }
}

void group_store(step_context *step, const group *set)
{
    assert(step->solver.bodies.count == set->bodies.count + 1); /* It is the group that was last loaded. */
    for (size_t i = 0; i < set->bodies.count; i++) {
        rigid_body *body = set->bodies.items[i];
        body->path.velocity = step->solver.bodies.items[i + 1].velocity;
        body->spin = step->solver.bodies.items[i + 1].spin;
        body_place_members(body);
    }
}

/* `way` is 0 along the normal, and 1 across it. */
static inline void add_row(step_context *step, const constraint *which, int way, row_kind kind,
                           double friction)
{
    solver_row *row = arena_push(&step->memory, &step->solver.rows);
    *row = (solver_row){.body = {which->ends[0]->body->index, which->ends[1]->body->index},
                        .direction = way == 0 ? which->apart.normal : vec2_left(which->apart.normal),
                        .lever = {which->lever[0][way], which->lever[1][way]},
                        .friction = friction,
                        .kind = kind,
                        .on_edge = way == 0 && part_kind(which->pair.b) == CAROM_PART_EDGE};
    if (which->ends[1]->moving_fixture) {
        row->ground_speed = vec2_dot(row->direction, which->ends[1]->path.velocity);
    } else if (which->ends[0]->moving_fixture) {
        row->ground_speed = -vec2_dot(row->direction, which->ends[0]->path.velocity);
    }
    solver_admit(&step->solver, row);
}

void constraint_add_rows(step_context *step, constraint *which, double friction)
{
    which->row = (uint32_t)step->solver.rows.count;
    add_row(step, which, 0, constraint_is_rod(which) ? ROW_BOTH_WAYS : ROW_PUSH, 0.0);
    if (friction > 0.0) {
        add_row(step, which, 1, ROW_FRICTION, friction);
    }
}

solver_row *constraint_friction_row(const step_context *step, const constraint *which)
{
    const size_t index = (size_t)which->row + 1;
    solver_row *row = index < step->solver.rows.count ? &step->solver.rows.items[index] : NULL;
    return row && row->friction > 0.0 ? row : NULL;
}

void book_ground(step_context *step)
{
    for (size_t i = 0; i < step->solver.rows.count; i++) {
        const solver_row *row = &step->solver.rows.items[i];
        if (row->body[0] == 0 || row->body[1] == 0) {
            const double given = row->body[0] == 0 ? row->impulse : -row->impulse;
            step->tally.walls = vec2_add_scaled(step->tally.walls, row->direction, given);
            step->tally.work -= row->impulse * row->ground_speed;
            step->fixture_work -= row->impulse * row->ground_speed;
            step->tally.on_edges += row->on_edge ? row->impulse : 0.0;
        }
    }
}

double book_rows(step_context *step)
{
    const double heat = solver_heat(&step->solver);
    step->tally.heat += heat;
    book_ground(step);
    return heat;
}
