/* What a wall may be. */
#include "kinds.h"
#include "vec2.h"

carom_wall_def carom_wall_def_default(void)
{
    return (carom_wall_def){.to = {1.0, 0.0}, .until = INFINITY};
}

static bool check_wall(const carom_world *world, thing_def *thing, carom_error *error)
{
    (void)world;
    const carom_wall_def *def = &thing->wall;
    return check_point(def->from, N_("The wall's start is %.15g m, and must be from %g to %g m."), error) &&
           check_point(def->to, N_("The wall's end is %.15g m, and must be from %g to %g m."), error) &&
           check_point(def->velocity, N_("The wall's velocity is %.15g m/s, and must be from %g to %g m/s."),
                       error) &&
           (def->until == INFINITY ||
            check_range(def->until, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                        N_("The wall moves until %.15g s, which must be from %g to %g s."), error)) &&
           check_range(vec2_length(vec2_sub(def->to, def->from)), CAROM_MIN_RADIUS, CAROM_MAX_VALUE,
                       N_("The wall's length is %.15g m, and must be from %g to %g m."), error);
}

const kind_rules WALL_RULES = {
    check_wall,
    .material = MEMBER(wall.material),
    .parts = {CAROM_PART_WALL},
    .missing = N_("There is no wall %zu among the %zu, counted from 0."),
};
