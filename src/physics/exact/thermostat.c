#include "thermostat.h"

#include "bodies.h"
#include "random.h"

#include <string.h>

/* It is seeded by the ball's motion as the stage began. So a saved world needs no more to carry on bit for
 * bit, and a stage that is worked out again draws the same numbers. */
static random_source source_for(const carom_world *world, rigid_body *ball)
{
    const ball_core *core = &world->balls.items[ball->ball];
    const double motion[] = {core->position.x, core->position.y, core->velocity.x, core->velocity.y};
    random_source source = {(uint64_t)ball->returns++ << 32 | ball->ball};
    for (size_t i = 0; i < sizeof motion / sizeof *motion; i++) {
        const double value = motion[i] + 0.0; /* which turns -0 into 0 */
        uint64_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        source.state = random_bits(&source) ^ bits;
    }
    return source;
}

/* Fast balls come to an edge more often, so the speed away from it is Rayleigh's: the length of two
 * bell-shaped components. The speed along it is one. */
static carom_vec2 returning_velocity(const carom_world *world, rigid_body *ball, carom_vec2 outward)
{
    const carom_settings *settings = &world->settings;
    random_source source = source_for(world, ball);
    const double deviation = sqrt((settings->track ? 2.0 : 1.0) * settings->thermostat / ball->mass);
    const double first = random_bell(&source);
    const double away = vec2_length(vec2(first, random_bell(&source)));
    const double along = settings->track ? 0.0 : random_bell(&source);
    return vec2_scale(vec2_add_scaled(vec2_scale(outward, -away), vec2_left(outward), along), deviation);
}

void thermostat_return(step_context *step, const group *set)
{
    if (set->constraints.count != 1 || is_cluster(set->bodies.items[0])) {
        return;
    }
    carom_world *world = step->world;
    const constraint *edge = set->constraints.items[0];
    rigid_body *ball = edge->ends[0];
    const carom_vec2 before = ball->path.velocity;
    const carom_vec2 after =
        vec2_add(edge->ends[1]->path.velocity, returning_velocity(world, ball, edge->apart.normal));
    const carom_vec2 impulse = vec2_scale(vec2_sub(after, before), ball->mass);
    const double gain = 0.5 * vec2_dot(impulse, vec2_add(after, before));
    ball->path.velocity = after;
    step->tally.work += gain;
    step->tally.heating += gain - vec2_dot(impulse, edge->ends[1]->path.velocity);
    step->tally.walls = vec2_add(step->tally.walls, impulse);
    step->tally.on_edges -= vec2_dot(impulse, edge->apart.normal);
    carom_impact *record = world->impacts.count > 0 ? &world->impacts.items[world->impacts.count - 1] : NULL;
    if (record && record->a == ball->ball && record->time == step->start_time + step->now) {
        record->velocity_after[0] = after;
        record->impulse -= vec2_dot(impulse, edge->apart.normal);
        record->friction_impulse -= vec2_cross(edge->apart.normal, impulse);
    }
}
