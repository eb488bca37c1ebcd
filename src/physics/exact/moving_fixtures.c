#include "moving_fixtures.h"

#include "bodies.h"
#include "census.h"
#include "ledger.h"
#include "stored_contacts.h"
#include "tuning.h"

#include <stdlib.h>

static int compare_parts(const void *wanted, const void *item)
{
    const part a = *(const part *)wanted;
    const part b = ((const moving_fixture *)item)->which;
    return (a > b) - (a < b);
}

moving_fixture *moving_find(const step_context *step, part which)
{
    return bsearch(&which, step->moving.items, step->moving.count, sizeof *step->moving.items, compare_parts);
}

static void list_if_moving(step_context *step, part which, carom_vec2 velocity)
{
    if (rough_length(velocity) > 0.0) {
        *arena_push(&step->memory, &step->moving) = (moving_fixture){which, .velocity = velocity};
    }
}

/* It slows so as to end a stage where it is to stop, or at the centre of a peg, which must stay in the box.
 */
static double piston_velocity(carom_world *world, double duration)
{
    const carom_settings *box = &world->settings;
    double to = box->piston.to;
    for (size_t i = 0; world_census(world)->count < world->balls.count && i < world->balls.count; i++) {
        to = world->roles.items[i] == ROLE_PEG
                 ? greater(to, lesser(world->balls.items[i].position.x * (1.0 + 1e-12), box->width))
                 : to;
    }
    return clamped((to - box->width) / duration, -box->piston.speed, box->piston.speed);
}

void moving_plan(step_context *step, double duration)
{
    carom_world *world = step->world;
    step->moving.count = 0;
    if (world->settings.piston.speed > 0.0) {
        list_if_moving(step, part_of(CAROM_PART_EDGE, CAROM_SIDE_RIGHT),
                       vec2(piston_velocity(world, duration), 0.0));
    }
    for (size_t i = 0; i < world->walls.count; i++) {
        list_if_moving(step, part_of(CAROM_PART_WALL, i), world->walls.items[i].velocity);
    }
    if (step->moving.count > 0 && world->sleeping.count > 0) { /* A sleeper would not notice. */
        world_wake(world);
    }
}

/* What a wall at this speed could give by striking every ball once and by pushing against every force, with
 * room to spare. */
static double most_work(const step_context *step, double speed)
{
    const carom_world *world = step->world;
    const carom_ledger ledger = carom_world_ledger(world);
    const double energy = ledger.energy.kinetic + ledger.energy.elastic;
    double mass = 0.0;
    for (size_t i = 0; i < world->balls.count; i++) {
        mass += world->roles.items[i] == ROLE_PEG ? 0.0 : world->balls.items[i].mass;
    }
    double force = mass * (fabs(step->gravity.y) + step->slowing);
    for (size_t i = 0; i < world->pushes.count; i++) {
        force += vec2_length(world->pushes.items[i].force);
    }
    return 3.0 * speed * (sqrt(2.0 * mass * energy) + mass * speed) + SQUEEZED_SHARE * energy +
           2.0 * CAROM_MAX_FRICTION * force * speed * step->duration;
}

void moving_begin(step_context *step)
{
    double fastest = 0.0;
    step->fixtures_move = step->moving.count > 0;
    for (size_t i = 0; i < step->moving.count; i++) {
        moving_fixture *each = &step->moving.items[i];
        each->struck = each->crushes = false;
        each->body = step->ground;
        each->body.moving_fixture = true;
        each->body.path.velocity = each->velocity;
        fastest = greater(fastest, vec2_length(each->velocity));
    }
    step->most_fixture_work = fastest > 0.0 ? most_work(step, fastest) : 0.0;
}

void moving_crushes(step_context *step, moving_fixture *fixture)
{
    fixture->crushes = rough_length(fixture->velocity) > 0.0;
    step->crushing |= fixture->crushes;
}

void moving_check_rows(step_context *step, const group *set)
{
    double fastest = 0.0;
    double miss = 0.0;
    for (size_t i = 0; step->fixtures_move && i < step->solver.rows.count; i++) {
        const solver_row *row = &step->solver.rows.items[i];
        const double lacking = row->target - row_speed(&step->solver, row);
        fastest = greater(fastest, fabs(row->ground_speed));
        miss = greater(miss, row->kind == ROW_BOTH_WAYS ? fabs(lacking)
                             : row->kind == ROW_PUSH    ? lacking
                                                        : 0.0);
    }
    for (size_t i = 0; fastest > 0.0 && miss > CRUSHING * fastest && i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        if (each->ends[1]->moving_fixture &&
            vec2_dot(each->apart.normal, each->ends[1]->path.velocity) < 0.0) {
            moving_crushes(step, moving_find(step, each->pair.b));
        }
    }
}

/* A crowd's springs take a wall to stand still, so it may go only so far into their balls. Returns that share
 * of its way. */
static double share_before_crowd(const step_context *step, const moving_fixture *fixture)
{
    const carom_world *world = step->world;
    const double way = vec2_length(fixture->velocity) * step->duration;
    double share = 1.0;
    for (uint32_t ball = 0; ball < step->roles.count; ball++) {
        if (step->roles.items[ball] < ROLE_CROWD) {
            continue;
        }
        const double radius = world->balls.items[ball].radius;
        const path route = path_of(step, ball);
        const separation apart =
            separation_from_fixture(world, path_at(&route, step->duration).position, radius, fixture->which);
        const double room = greater(apart.gap + DEEPEST_IN_A_CROWD * radius, 0.0);
        const double closing = apart.flat ? -vec2_dot(apart.normal, fixture->velocity) * step->duration
                               : vec2_dot(apart.normal, fixture->velocity) < 0.0 ? way
                                                                                 : 0.0;
        share = closing > room ? lesser(share, room / closing) : share;
    }
    return share;
}

bool moving_hold_back(step_context *step)
{
    bool changed = false;
    for (size_t i = 0; i < step->moving.count; i++) {
        moving_fixture *each = &step->moving.items[i];
        if (rough_length(each->velocity) == 0.0) {
            continue;
        }
        const bool suspect = each->struck && (step->rebound_denied || moving_overworks(step));
        double share = each->crushes || suspect ? 0.0 : 1.0;
        if (share > 0.0 && (step->handover.active || step->handover.arrivals.count > 0)) {
            share = share_before_crowd(step, each);
            /* Half, so that the next try is likely to stand. If it does not, the wall waits. */
            share = share == 1.0 ? 1.0 : each->slowed ? 0.0 : 0.5 * share;
        }
        each->velocity = vec2_scale(each->velocity, share);
        each->slowed |= share < 1.0;
        changed |= share < 1.0;
    }
    return changed;
}

static void move_piston(carom_world *world, double shift)
{
    carom_settings *box = &world->settings;
    box->width += shift;
    if (shift != 0.0) {
        ledger_edges_moved(world);
    }
}

void moving_commit(step_context *step)
{
    carom_world *world = step->world;
    for (size_t i = 0; step->fixtures_move && i < step->moving.count; i++) {
        const moving_fixture *each = &step->moving.items[i];
        const carom_vec2 shift = vec2_scale(each->velocity, step->duration);
        if (part_kind(each->which) == CAROM_PART_EDGE) {
            move_piston(world, shift.x);
        } else {
            carom_wall_def *wall = &world->walls.items[part_index(each->which)];
            wall->from = vec2_add(wall->from, shift);
            wall->to = vec2_add(wall->to, shift);
        }
        world->hash_reuses = 0;
    }
}
