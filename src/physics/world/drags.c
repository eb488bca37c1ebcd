#include "drags.h"

#include "census.h"
#include "checks.h"
#include "roles.h"
#include "tuning.h"
#include "vec2.h"

dragged_part *world_drag_of(const carom_world *world, part which)
{
    for (size_t i = 0; i < world->drags.count; i++) {
        if (world->drags.items[i].which == which) {
            return &world->drags.items[i];
        }
    }
    return NULL;
}

void world_end_drag(carom_world *world, part which)
{
    const dragged_part *found = world_drag_of(world, which);
    if (found) {
        list_remove(&world->drags, (size_t)(found - world->drags.items), 1);
    }
}

void world_renumber_drags(carom_world *world, part first, size_t removed)
{
    for (size_t i = world->drags.count; i-- > 0;) {
        list_remove(&world->drags, i, part_renumber(&world->drags.items[i].which, first, removed) ? 0U : 1U);
    }
}

bool carom_world_can_drag(const carom_world *world, carom_part moved_part)
{
    switch (moved_part.kind) {
    case CAROM_PART_BALL:
        return moved_part.index < world->balls.count && world->roles.items[moved_part.index] == ROLE_PEG;
    case CAROM_PART_EDGE:
        return moved_part.index == CAROM_SIDE_RIGHT && world->settings.edges == CAROM_EDGES_WALLS;
    case CAROM_PART_WALL:
        return moved_part.index < world->walls.count;
    case CAROM_PART_ARC:
        return moved_part.index < world->arcs.count;
    default:
        return false;
    }
}

carom_vec2 carom_world_drag_place(const carom_world *world, carom_part moved_part)
{
    switch (moved_part.kind) {
    case CAROM_PART_BALL:
        return world->balls.items[moved_part.index].position;
    case CAROM_PART_WALL:
        return world->walls.items[moved_part.index].from;
    case CAROM_PART_ARC:
        return world->arcs.items[moved_part.index].centre;
    default:
        return vec2(world->settings.width, 0.0);
    }
}

static carom_vec2 within_bounds(const carom_settings *box, carom_part_kind kind, carom_vec2 target)
{
    if (kind == CAROM_PART_EDGE) {
        return vec2(clamped(target.x, CAROM_MIN_BOX, CAROM_MAX_BOX), 0.0);
    }
    return kind == CAROM_PART_BALL && box->edges == CAROM_EDGES_WALLS
               ? vec2(clamped(target.x, 0.0, box->width), clamped(target.y, 0.0, box->height))
               : target;
}

static void take_over(carom_world *world, carom_part moved_part)
{
    if (moved_part.kind == CAROM_PART_EDGE) {
        world->settings.piston.to = world->settings.piston.speed = 0.0;
    } else if (moved_part.kind == CAROM_PART_WALL) {
        world->walls.items[moved_part.index].velocity = vec2(0.0, 0.0);
        world->walls.items[moved_part.index].until = INFINITY;
    }
}

bool carom_world_drag(carom_world *world, carom_part moved_part, carom_vec2 target, double seconds,
                      carom_error *error)
{
    if (!carom_world_can_drag(world, moved_part)) {
        return fail(error, _("Only a wall, an arc, a peg or the right edge of a walled box can be dragged."));
    }
    if (!check_point(target, N_("The hand's target is %.15g m, and must be from %g to %g m."), error) ||
        !check_range(seconds, 0.0, CAROM_MAX_VALUE,
                     N_("The drag takes %.15g s, which must be from %g to %g s."), error)) {
        return false;
    }
    if (!list_reserve(&world->drags, world->drags.count + 1)) {
        return fail(error, OUT_OF_MEMORY);
    }
    const carom_settings *box = &world->settings;
    const part moved = part_of(moved_part.kind, moved_part.index);
    const carom_vec2 way =
        vec2_sub(within_bounds(box, moved_part.kind, target), carom_world_drag_place(world, moved_part));
    const double size = greater(box->width, box->height);
    take_over(world, moved_part);
    if (rough_length(way) <= DRAG_ARRIVED * size) {
        world_end_drag(world, moved);
        return true;
    }
    seconds = greater(seconds, vec2_length(way) / (DRAG_TOP_SPEED * size));
    seconds = greater(ceil(seconds * box->steps_per_second * (1.0 - 1e-12)), 1.0) / box->steps_per_second;
    dragged_part *own = world_drag_of(world, moved);
    if (!own) {
        own = &world->drags.items[world->drags.count++];
        *own = (dragged_part){.which = moved};
    }
    own->velocity = vec2(way.x / seconds, way.y / seconds);
    own->until = world->time + seconds;
    world->hash_reuses = 0;
    return true;
}

carom_vec2 carom_world_drag_velocity(const carom_world *world, carom_part moved_part)
{
    const dragged_part *found = world_drag_of(world, part_of(moved_part.kind, moved_part.index));
    return found ? found->achieved : vec2(0.0, 0.0);
}
