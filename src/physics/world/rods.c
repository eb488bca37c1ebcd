/* What a rod may be. */
#include "edges.h"
#include "kinds.h"

carom_rod_def carom_rod_def_default(void)
{
    return (carom_rod_def){.length = CAROM_NOT_GIVEN};
}

carom_vec2 carom_world_rod_span(const carom_world *world, size_t rod)
{
    const carom_rod_def *def = &world->rods.items[rod];
    return rod_span(&world->settings, def, world->balls.items[def->ball].position);
}

static bool complete_rod(const carom_world *world, thing_def *thing, carom_error *error)
{
    carom_rod_def *rod = &thing->rod;
    if (!check_free_ball(world, rod->ball, error) ||
        !check_point(rod->pivot, N_("The rod's pivot is %.15g m, and must be from %g to %g m."), error)) {
        return false;
    }
    if (world->settings.track) {
        return fail(error, RODS_ON_A_TRACK);
    }
    const double distance = vec2_length(vec2_sub(world->balls.items[rod->ball].position, rod->pivot));
    rod->length = rod->length == CAROM_NOT_GIVEN ? distance : rod->length;
    return check_range(rod->length, CAROM_MIN_RADIUS, CAROM_MAX_VALUE,
                       N_("The rod's length is %.15g m, and must be from %g to %g m."), error);
}

const kind_rules ROD_RULES = {
    complete_rod,
    .balls = {MEMBER(rod.ball)},
    .parts = {CAROM_PART_ROD},
    .missing = N_("There is no rod %zu among the %zu, counted from 0."),
    .needs_free_ball = N_("Ball %zu hangs from a rod, so it cannot be fixed."),
};
