/* Adding, changing and removing walls, rods, joins and bursts. */
#include "fail.h"
#include "shape.h"

/* Appends to one of the world's lists. */
#define append(list, item, error)                                                            \
    (list_reserve(list, (list)->count + 1) ? ((list)->items[(list)->count++] = (item), true) \
                                           : fail(error, OUT_OF_MEMORY))

carom_wall_def carom_wall_def_default(void)
{
    return (carom_wall_def){.to = {1.0, 0.0}};
}

size_t carom_world_wall_count(const carom_world *world)
{
    return world->walls.count;
}

carom_wall_def carom_world_wall(const carom_world *world, size_t wall)
{
    return world->walls.items[wall];
}

static bool check_wall(const carom_wall_def *def, carom_error *error)
{
    return check_point(def->from, "wall's start", "m", error) &&
           check_point(def->to, "wall's end", "m", error) &&
           check_range(vec2_length(vec2_sub(def->to, def->from)), CAROM_MIN_RADIUS, CAROM_MAX_VALUE,
                       "wall's length", "m", error);
}

bool carom_world_add_wall(carom_world *world, const carom_wall_def *def, carom_error *error)
{
    world_edited(world);
    return check_wall(def, error) && append(&world->walls, *def, error);
}

bool carom_world_set_wall(carom_world *world, size_t wall, const carom_wall_def *def, carom_error *error)
{
    if (wall >= world->walls.count) {
        return fail(error, "There is no wall %zu among the %zu, counted from 0.", wall, world->walls.count);
    }
    if (!check_wall(def, error)) {
        return false;
    }
    world->walls.items[wall] = *def;
    world_edited(world);
    return true;
}

void carom_world_remove_wall(carom_world *world, size_t wall)
{
    list_remove(&world->walls, wall, 1);
    world_renumber_contacts(world, part_of(CAROM_PART_WALL, wall), 1);
    world_edited(world);
}

carom_rod_def carom_rod_def_default(void)
{
    return (carom_rod_def){.length = CAROM_NOT_GIVEN};
}

size_t carom_world_rod_count(const carom_world *world)
{
    return world->rods.count;
}

carom_rod_def carom_world_rod(const carom_world *world, size_t rod)
{
    return world->rods.items[rod];
}

carom_vec2 carom_world_rod_span(const carom_world *world, size_t rod)
{
    const carom_rod_def *def = &world->rods.items[rod];
    return rod_span(&world->settings, def, world->balls.items[def->ball].position);
}

/* Checks the rod and fills in its length. */
static bool complete_rod(const carom_world *world, carom_rod_def *rod, carom_error *error)
{
    if (!check_free_ball(world, rod->ball, "A rod", error) ||
        !check_point(rod->pivot, "rod's pivot", "m", error)) {
        return false;
    }
    if (world->settings.track) {
        return fail(error, RODS_ON_A_TRACK);
    }
    const double distance = vec2_length(vec2_sub(world->balls.items[rod->ball].position, rod->pivot));
    rod->length = rod->length == CAROM_NOT_GIVEN ? distance : rod->length;
    return check_range(rod->length, CAROM_MIN_RADIUS, CAROM_MAX_VALUE, "rod's length", "m", error);
}

bool carom_world_add_rod(carom_world *world, const carom_rod_def *def, carom_error *error)
{
    carom_rod_def rod = *def;
    world_edited(world);
    return complete_rod(world, &rod, error) && append(&world->rods, rod, error);
}

bool carom_world_set_rod(carom_world *world, size_t rod, const carom_rod_def *def, carom_error *error)
{
    if (rod >= world->rods.count) {
        return fail(error, "There is no rod %zu among the %zu, counted from 0.", rod, world->rods.count);
    }
    carom_rod_def changed = *def;
    if (!complete_rod(world, &changed, error)) {
        return false;
    }
    world->rods.items[rod] = changed;
    world_edited(world);
    return true;
}

void carom_world_remove_rod(carom_world *world, size_t rod)
{
    list_remove(&world->rods, rod, 1);
    world_renumber_contacts(world, part_of(CAROM_PART_ROD, rod), 1);
    world_edited(world);
}

static bool check_two_balls(const carom_world *world, size_t a, size_t b, const char *what,
                            carom_error *error)
{
    return check_free_ball(world, a, what, error) && check_free_ball(world, b, what, error) &&
           (a != b || fail(error, "%s needs two balls, but names ball %zu twice.", what, a));
}

size_t carom_world_join_count(const carom_world *world)
{
    return world->joins.count;
}

carom_join carom_world_join(const carom_world *world, size_t join)
{
    return (carom_join){world->joins.items[join].a, world->joins.items[join].b};
}

bool carom_world_add_join(carom_world *world, carom_join join, carom_error *error)
{
    world_edited(world);
    return check_two_balls(world, join.a, join.b, "A join", error) &&
           append(&world->joins, couple_of((uint32_t)join.a, (uint32_t)join.b), error);
}

void carom_world_remove_join(carom_world *world, size_t join)
{
    list_remove(&world->joins, join, 1);
    world_edited(world);
}

carom_burst_def carom_burst_def_default(void)
{
    return (carom_burst_def){.b = 1, .energy = 1.0};
}

size_t carom_world_burst_count(const carom_world *world)
{
    return world->bursts.count;
}

carom_burst_def carom_world_burst(const carom_world *world, size_t burst)
{
    return world->bursts.items[burst];
}

static bool check_burst(const carom_world *world, const carom_burst_def *def, carom_error *error)
{
    return check_two_balls(world, def->a, def->b, "A burst", error) &&
           check_range(def->time, -CAROM_MAX_VALUE, CAROM_MAX_VALUE, "burst's time", "s", error) &&
           check_range(def->energy, 0.0, CAROM_MAX_VALUE, "burst's energy", "J", error);
}

bool carom_world_add_burst(carom_world *world, const carom_burst_def *def, carom_error *error)
{
    return check_burst(world, def, error) && append(&world->bursts, *def, error);
}

bool carom_world_set_burst(carom_world *world, size_t burst, const carom_burst_def *def, carom_error *error)
{
    if (burst >= world->bursts.count) {
        return fail(error, "There is no burst %zu among the %zu, counted from 0.", burst,
                    world->bursts.count);
    }
    if (!check_burst(world, def, error)) {
        return false;
    }
    world->bursts.items[burst] = *def;
    return true;
}

void carom_world_remove_burst(carom_world *world, size_t burst)
{
    list_remove(&world->bursts, burst, 1);
}
