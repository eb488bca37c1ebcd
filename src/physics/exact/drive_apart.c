#include "drive_apart.h"

#include "bodies.h"
#include "constraints.h"
#include "groups.h"

/* What an impulse of 1 N s does. */
typedef struct {
    double mobility; /* 1/kg: twice the energy that it would give the bodies from rest */
    double parting;  /* m/s at which the two part already */
    double mass;     /* kg, of the whole group */
} response;

/* Leaves the solver with the velocities and impulses that 1 N s gives, from rest and without friction. */
static response push_gently(step_context *step, const group *set, constraint *between)
{
    solver *system = &step->solver;
    group_load(step, set);
    solver_save(system);
    for (size_t i = 1; i < system->bodies.count; i++) {
        system->bodies.items[i].velocity = vec2(0.0, 0.0);
        system->bodies.items[i].spin = 0.0;
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        constraint_measure(step, each);
        if (each == between || !is_one_body(step, each->pair)) {
            constraint_add_rows(step, each, each == between ? 0.0 : each->surface.friction);
        }
    }
    solver_set_kinds(system, ROW_PUSH, ROW_FIXED);
    system->rows.items[between->row].kind = ROW_FIXED;
    row_push(system, &system->rows.items[between->row], 1.0);
    solver_solve(system, &step->memory);

    response found = {0};
    for (size_t i = 0; i < set->bodies.count; i++) {
        const rigid_body *body = set->bodies.items[i];
        const solver_body *answer = &system->bodies.items[i + 1];
        found.mobility += body->mass * vec2_dot(answer->velocity, answer->velocity) +
                          body->inertia * answer->spin * answer->spin;
        found.parting += body->mass * vec2_dot(answer->velocity, body->path.velocity) +
                         body->inertia * answer->spin * body->spin;
        found.mass += body->mass;
    }
    return found;
}

void drop_carried_contacts(step_context *step, const group *set, constraint *between)
{
    const response unit = push_gently(step, set, between);
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        const carom_vec2 normal = each->apart.normal;
        const double speed = vec2_dot(normal, step->solver.bodies.items[each->ends[1]->body->index].velocity);
        if (each != between && !constraint_is_to_ground(step, each) &&
            fabs(speed) * unit.mass > LEAST_MOBILITY &&
            (step->gravity.y == 0.0 || fabs(normal.y) < CONTACT_SLOP)) {
            constraint_drop(step, each);
        }
    }
}

/* Scales the solver's answer, and adds it to the velocities that the bodies had. */
static void push_hard(solver *system, double impulse)
{
    for (size_t i = 1; i < system->bodies.count; i++) {
        solver_body *body = &system->bodies.items[i];
        body->velocity = vec2_add_scaled(body->saved_velocity, body->velocity, impulse);
        body->spin = body->saved_spin + body->spin * impulse;
    }
    for (size_t i = 0; i < system->rows.count; i++) {
        system->rows.items[i].impulse *= impulse;
    }
}

/* As in an impact, friction comes afterwards, where it can only take energy away. Returns the heat. */
static double rub(step_context *step)
{
    solver *system = &step->solver;
    const double before = solver_energy(system);
    solver_set_kinds(system, ROW_FIXED, ROW_FRICTION);
    solver_solve(system, &step->memory);
    return before - solver_energy(system);
}

static void finish_driving(step_context *step, const group *set, double impulse)
{
    push_hard(&step->solver, impulse);
    step->tally.heat += rub(step);
    book_ground(step);
    group_store(step, set);
}

double drive_apart_at_speed(step_context *step, const group *set, constraint *between, int side, double speed)
{
    const response unit = push_gently(step, set, between);
    const solver_body *body = &step->solver.bodies.items[between->ends[side]->body->index];
    const double gain = (side == 0 ? -1.0 : 1.0) * (vec2_dot(between->apart.normal, body->velocity) +
                                                    between->lever[side][0] * body->spin);
    if (!(gain * between->ends[side]->body->mass > LEAST_MOBILITY)) {
        return 0.0;
    }
    const double impulse = speed / gain;
    finish_driving(step, set, impulse);
    return impulse * (unit.parting + 0.5 * unit.mobility * impulse);
}

bool drive_apart(step_context *step, const group *set, constraint *between, double energy)
{
    const response unit = push_gently(step, set, between);
    if (!(unit.mobility * unit.mass > LEAST_MOBILITY && energy > 0.0)) {
        return false;
    }
    /* energy = j parting + j^2 mobility / 2 */
    const double after = sqrt(unit.parting * unit.parting + 2.0 * unit.mobility * energy);
    finish_driving(step, set,
                   unit.parting > 0.0 ? 2.0 * energy / (after + unit.parting)
                                      : (after - unit.parting) / unit.mobility);
    return true;
}

/* Stops every contact's approach, with no body taken for lighter than `least` kg. Returns the energy lost. */
static double stop(step_context *step, const group *set, double least)
{
    solver *system = &step->solver;
    group_load(step, set);
    const double before = solver_energy(system);
    for (size_t i = 0; i < set->bodies.count; i++) {
        solver_body *body = &system->bodies.items[i + 1];
        body->inverse_mass = vec2_scale(body->inverse_mass, lesser(set->bodies.items[i]->mass / least, 1.0));
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        if (!is_one_body(step, set->constraints.items[i]->pair)) {
            constraint_add_rows(step, set->constraints.items[i], 0.0);
        }
    }
    solver_project(system, &step->memory);
    for (size_t i = 0; i < set->bodies.count; i++) {
        const rigid_body *body = set->bodies.items[i];
        const carom_vec2 change = vec2_sub(system->bodies.items[i + 1].velocity, body->path.velocity);
        step->tally.walls = vec2_add_scaled(step->tally.walls, change, body->mass);
    }
    group_store(step, set);
    group_load(step, set);
    return before - solver_energy(system);
}

bool spring_back(step_context *step, const group *set, constraint *where)
{
    double heaviest = 0.0;
    for (size_t i = 0; i < set->bodies.count; i++) {
        heaviest = greater(heaviest, set->bodies.items[i]->mass);
    }
    /* The light bodies are the fast ones, and are stopped before any mass is lent to them. */
    double stored = stop(step, set, CAROM_MIN_MASS);
    stored += stop(step, set, LIGHTEST_PROP * heaviest);
    const bool sprang = drive_apart(step, set, where, stored);
    step->tally.heat += sprang ? 0.0 : stored;
    return sprang;
}
