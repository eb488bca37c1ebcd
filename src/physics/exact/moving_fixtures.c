#include "moving_fixtures.h"

#include "bodies.h"
#include "census.h"
#include "drags.h"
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
    which = part_is_of_arc(which) ? part_of(CAROM_PART_ARC, part_index(which)) : which;
    return bsearch(&which, step->moving.items, step->moving.count, sizeof *step->moving.items, compare_parts);
}

static void list_if_moving(step_context *step, part which, carom_vec2 velocity)
{
    if (rough_length(velocity) > 0.0) {
        *arena_push(&step->memory, &step->moving) = (moving_fixture){
            which, .velocity = velocity, .creeps = world_drag_of(step->world, which) != NULL};
    }
}

/* It slows so as to end a stage at `to`, or at the centre of a peg, which must stay in the box. */
static double piston_velocity(carom_world *world, double to, double speed, double duration)
{
    const double width = world->settings.width;
    for (size_t i = 0; world_census(world)->count < world->balls.count && i < world->balls.count; i++) {
        to = world->roles.items[i] == ROLE_PEG
                 ? greater(to, lesser(world->balls.items[i].position.x * (1.0 + 1e-12), width))
                 : to;
    }
    return clamped((to - width) / duration, -speed, speed);
}

/* Lists the right edge, and returns the least width that it may leave. */
static double plan_piston(step_context *step, double duration)
{
    const carom_settings *box = &step->world->settings;
    const part edge = part_of(CAROM_PART_EDGE, CAROM_SIDE_RIGHT);
    double velocity = dragged_velocity(step->world, edge).x;
    if (velocity < 0.0) {
        velocity = piston_velocity(step->world, CAROM_MIN_BOX, -velocity, duration);
    } else if (box->piston.speed > 0.0) {
        velocity = piston_velocity(step->world, box->piston.to, box->piston.speed, duration);
    }
    list_if_moving(step, edge, vec2(velocity, 0.0));
    return box->width + lesser(velocity, 0.0) * duration;
}

void moving_plan(step_context *step, double duration)
{
    carom_world *world = step->world;
    step->moving.count = 0;
    const double width = plan_piston(step, duration);
    for (size_t i = 0; i < world->walls.count; i++) {
        list_if_moving(step, part_of(CAROM_PART_WALL, i), world->walls.items[i].velocity);
    }
    for (size_t i = 0; i < world->drags.count; i++) {
        const dragged_part *each = &world->drags.items[i];
        carom_vec2 velocity = each->velocity;
        if (part_is_ball(each->which) && world->settings.edges == CAROM_EDGES_WALLS) {
            const double room = greater(width - world->balls.items[each->which].position.x, 0.0);
            velocity.x = lesser(velocity.x, room / duration);
        }
        if (part_kind(each->which) != CAROM_PART_EDGE) {
            list_if_moving(step, each->which, velocity);
        }
    }
    if (world->drags.count > 0) {
        sort_items(step->moving.items, step->moving.count, sizeof *step->moving.items, compare_parts);
    }
    if (step->moving.count > 0 && world->sleeping.count > 0) { /* A sleeper would not notice. */
        world_wake(world);
    }
}

/* What the fastest fixture could give, to balls with this energy, by striking each once and by pushing
 * against every force, with room to spare. */
static double most_work(const step_context *step, double energy)
{
    carom_world *world = step->world;
    const double speed = step->fastest_fixture;
    const double mass = world_census(world)->mass;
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
        rigid_body *body = part_is_ball(each->which) ? body_for(step, each->which) : &each->body;
        body->moving_fixture = true;
        body->path.velocity = each->velocity;
        fastest = greater(fastest, vec2_length(each->velocity));
    }
    step->fastest_fixture = fastest;
    step->energy_allowed_for = fastest == 0.0;
    step->most_fixture_work = fastest > 0.0 ? most_work(step, 0.0) : 0.0;
}

void moving_allow_for_energy(step_context *step)
{
    const carom_ledger ledger = carom_world_ledger(step->world);
    step->most_fixture_work = most_work(step, ledger.energy.kinetic + ledger.energy.elastic);
    step->energy_allowed_for = true;
}

void moving_sweep_pegs(step_context *step)
{
    for (size_t i = 0; i < step->moving.count && part_is_ball(step->moving.items[i].which); i++) {
        const rigid_body *peg = body_for(step, step->moving.items[i].which);
        const sweep swept = sweep_of(&peg->path, peg->radius * (1.0 + CONTACT_MARGIN), step->duration);
        hash_move(&step->hash, &step->memory, peg->ball, &swept);
    }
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
        const bool first = each->ends[0]->moving_fixture;
        const double along = vec2_dot(each->apart.normal, each->ends[!first]->path.velocity);
        if (each->ends[!first]->moving_fixture && (first ? along > 0.0 : along < 0.0)) {
            moving_crushes(step, moving_find(step, first ? each->pair.a : each->pair.b));
        }
    }
}

static bool opposes(const step_context *step, const group *set, carom_vec2 way)
{
    for (size_t i = 0; i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const double facing = vec2_dot(each->apart.normal, way);
        if ((each->ends[0]->body == &step->ground && -facing > FACING_A_CLUSTER) ||
            (each->ends[1]->body == &step->ground && facing > FACING_A_CLUSTER)) {
            return true;
        }
    }
    return false;
}

void moving_check_jam(step_context *step, const group *set)
{
    for (size_t i = 0; step->fixtures_move && i < set->constraints.count; i++) {
        const constraint *each = set->constraints.items[i];
        const bool first = each->ends[0]->moving_fixture;
        const carom_vec2 way = vec2_scale(each->apart.normal, first ? 1.0 : -1.0);
        if (each->ends[!first]->moving_fixture && vec2_dot(way, each->ends[!first]->path.velocity) > 0.0 &&
            opposes(step, set, way)) {
            moving_crushes(step, moving_find(step, first ? each->pair.a : each->pair.b));
        }
    }
}

/* The share of its way that takes a part of it no deeper into a ball than a crowd's springs allow. */
static double share_before_ball(const step_context *step, const moving_fixture *fixture, part which,
                                uint32_t ball)
{
    const carom_world *world = step->world;
    const path route = path_of(step, ball);
    const carom_vec2 place = part_is_ball(which) ? world->balls.items[which].position : vec2(0.0, 0.0);
    const separation apart =
        separation_of(world, (part_pair){ball, which}, path_at(&route, step->duration).position, place);
    const double deepest = DEEPEST_IN_A_CROWD * world->balls.items[ball].radius;
    const double approach = -vec2_dot(apart.normal, fixture->velocity);
    /* As the nearest point of an arc draws back, another may come on. */
    const bool receding_arc = approach <= 0.0 && apart.curve > 0;
    const double room = greater(apart.gap + deepest, receding_arc ? deepest : 0.0);
    const double speed = apart.flat                       ? approach
                         : approach > 0.0 || receding_arc ? vec2_length(fixture->velocity)
                                                          : 0.0;
    return speed * step->duration > room ? room / (speed * step->duration) : 1.0;
}

/* A crowd's springs take a wall to stand still, so it may go only so far into their balls. Returns that share
 * of its way. */
static double share_before_crowd(const step_context *step, const moving_fixture *fixture)
{
    const part far_end = part_of(CAROM_PART_ARC_END, part_index(fixture->which));
    double share = 1.0;
    for (uint32_t ball = 0; ball < step->roles.count; ball++) {
        if (step->roles.items[ball] >= ROLE_CROWD) {
            share = lesser(share, share_before_ball(step, fixture, fixture->which, ball));
            share = part_is_of_arc(fixture->which)
                        ? lesser(share, share_before_ball(step, fixture, far_end, ball))
                        : share;
        }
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
        double share = 1.0;
        if (each->crushes || suspect) {
            share = each->creeps ? CREEPING_SHARE : 0.0;
            each->creeps = false;
        } else if (step->handover.active || step->handover.arrivals.count > 0) {
            share = share_before_crowd(step, each);
            /* Half, so that the next try is likely to stand. If it does not, the wall waits. */
            share = share == 1.0 ? 1.0 : each->slowed ? 0.0 : 0.5 * share;
            each->slowed |= share < 1.0;
        }
        each->velocity = vec2_scale(each->velocity, share);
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

static void move_peg(carom_world *world, carom_vec2 *centre, carom_vec2 shift)
{
    const carom_settings *box = &world->settings;
    *centre = vec2_add(*centre, shift);
    if (box->edges == CAROM_EDGES_WALLS) { /* Rounding must not take it out of the box. */
        *centre = vec2(clamped(centre->x, 0.0, box->width), clamped(centre->y, 0.0, box->height));
    }
}

static void move_fixture(carom_world *world, part which, carom_vec2 shift)
{
    const uint32_t index = part_index(which);
    if (part_is_ball(which)) {
        move_peg(world, &world->balls.items[index].position, shift);
    } else if (part_kind(which) == CAROM_PART_EDGE) {
        move_piston(world, shift.x);
    } else if (part_is_of_arc(which)) {
        world->arcs.items[index].centre = vec2_add(world->arcs.items[index].centre, shift);
    } else {
        carom_wall_def *wall = &world->walls.items[index];
        wall->from = vec2_add(wall->from, shift);
        wall->to = vec2_add(wall->to, shift);
    }
}

void moving_commit(step_context *step)
{
    carom_world *world = step->world;
    for (size_t i = 0; step->duration > 0.0 && i < world->drags.count; i++) {
        world->drags.items[i].achieved = fixture_path(step, world->drags.items[i].which).velocity;
    }
    for (size_t i = 0; step->fixtures_move && i < step->moving.count; i++) {
        const moving_fixture *each = &step->moving.items[i];
        move_fixture(world, each->which, vec2_scale(each->velocity, step->duration));
        world->hash_reuses = 0;
    }
}
