/* What a push may be. */
#include "kinds.h"

carom_push_def carom_push_def_default(void)
{
    return (carom_push_def){.force = {1.0, 0.0}, .duration = 1.0};
}

static bool check_push(const carom_world *world, thing_def *thing, carom_error *error)
{
    const carom_push_def *def = &thing->push;
    return check_free_ball(world, def->ball, error) &&
           check_point(def->force, N_("The push's force is %.15g N, and must be from %g to %g N."), error) &&
           check_range(def->time, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                       N_("The push's time is %.15g s, and must be from %g to %g s."), error) &&
           check_range(def->duration, 0.0, CAROM_MAX_VALUE,
                       N_("The push's duration is %.15g s, and must be from %g to %g s."), error);
}

const kind_rules PUSH_RULES = {
    check_push,
    .balls = {MEMBER(push.ball)},
    .timed = true,
    .missing = N_("There is no push %zu among the %zu, counted from 0."),
    .needs_free_ball = N_("Ball %zu is pushed, so it cannot be fixed."),
};
