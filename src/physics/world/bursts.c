/* What a burst may be. */
#include "kinds.h"

carom_burst_def carom_burst_def_default(void)
{
    return (carom_burst_def){.b = 1, .energy = 1.0};
}

static bool check_burst(const carom_world *world, thing_def *thing, carom_error *error)
{
    const carom_burst_def *def = &thing->burst;
    return check_two_balls(world, def->a, def->b, error) &&
           check_range(def->time, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                       N_("The burst's time is %.15g s, and must be from %g to %g s."), error) &&
           check_range(def->energy, 0.0, CAROM_MAX_VALUE,
                       N_("The burst's energy is %.15g J, and must be from %g to %g J."), error) &&
           check_range(def->speed, 0.0, CAROM_MAX_VALUE,
                       N_("The burst's speed is %.15g m/s, and must be from %g to %g m/s."), error);
}

const kind_rules BURST_RULES = {
    check_burst,
    .balls = {MEMBER(burst.a), MEMBER(burst.b)},
    .timed = true,
    .missing = N_("There is no burst %zu among the %zu, counted from 0."),
    .needs_free_ball = N_("Ball %zu takes part in a burst, so it cannot be fixed."),
};
