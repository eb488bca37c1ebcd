#include "springs.h"

#include "edges.h"
#include "kinds.h"
#include "tuning.h"

carom_spring_def carom_spring_def_default(void)
{
    return (carom_spring_def){.b = 1, .stiffness = 100.0, .length = CAROM_NOT_GIVEN};
}

carom_vec2 spring_span(const carom_world *world, const carom_spring_def *spring)
{
    const carom_vec2 end =
        spring_is_anchored(spring) ? spring->anchor : world->balls.items[spring->b].position;
    return nearest_way(&world->settings, vec2_sub(end, world->balls.items[spring->a].position));
}

double spring_stiffness(const carom_world *world, const carom_spring_def *spring)
{
    const double inverse_mass = 1.0 / world->balls.items[spring->a].mass +
                                (spring_is_anchored(spring) ? 0.0 : 1.0 / world->balls.items[spring->b].mass);
    const double rate = spring->bumper ? FASTEST_BUMPER : FASTEST_SPRING;
    return lesser(spring->stiffness, rate * rate / inverse_mass);
}

double carom_world_spring_energy(const carom_world *world, size_t spring)
{
    const carom_spring_def *def = &world->springs.items[spring];
    const double stretch = spring_stretch(def, vec2_length(spring_span(world, def)));
    return 0.5 * spring_stiffness(world, def) * stretch * stretch;
}

double springs_energy(const carom_world *world)
{
    double energy = 0.0;
    for (size_t i = 0; i < world->springs.count; i++) {
        energy += carom_world_spring_energy(world, i);
    }
    return energy;
}

static bool complete_spring(const carom_world *world, thing_def *thing, carom_error *error)
{
    carom_spring_def *def = &thing->spring;
    if (!(spring_is_anchored(def) ? check_free_ball(world, def->a, error)
                                  : check_two_balls(world, def->a, def->b, error)) ||
        !check_point(def->anchor, N_("The spring's anchor is %.15g m, and must be from %g to %g m."),
                     error)) {
        return false;
    }
    def->length = def->length == CAROM_NOT_GIVEN ? vec2_length(spring_span(world, def)) : def->length;
    return check_range(def->stiffness, CAROM_MIN_STIFFNESS, CAROM_MAX_VALUE,
                       N_("The spring's stiffness is %.15g N/m, and must be from %g to %g N/m."), error) &&
           check_range(def->length, 0.0, CAROM_MAX_VALUE,
                       N_("The spring's length is %.15g m, and must be from %g to %g m."), error);
}

const kind_rules SPRING_RULES = {
    complete_spring,
    .balls = {MEMBER(spring.a), MEMBER(spring.b)},
    .missing = N_("There is no spring %zu among the %zu, counted from 0."),
    .needs_free_ball = N_("Ball %zu is on a spring, so it cannot be fixed."),
};
