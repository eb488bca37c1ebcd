#include "digest.h"

#include "random.h"

#include <math.h>
#include <string.h>

static void add_whole(digest *sum, uint64_t value)
{
    sum->hash = random_bits(&(random_source){sum->hash ^ value});
}

static void add_number(digest *sum, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    add_whole(sum, bits);
    sum->saw_non_finite |= !isfinite(value);
}

static void add_vector(digest *sum, carom_vec2 value)
{
    add_number(sum, value.x);
    add_number(sum, value.y);
}

static void add_pair(digest *sum, size_t ball, carom_part other)
{
    add_whole(sum, ball);
    add_whole(sum, other.kind);
    add_whole(sum, other.index);
}

void digest_state(digest *sum, const carom_world *world)
{
    add_number(sum, carom_world_time(world));
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        add_vector(sum, ball.position);
        add_vector(sum, ball.velocity);
        add_number(sum, ball.spin);
        add_number(sum, ball.angle);
        add_number(sum, ball.mass);
        add_number(sum, ball.radius);
    }
    for (size_t i = 0; i < carom_world_rod_count(world); i++) {
        add_number(sum, carom_world_rod(world, i).length);
        add_vector(sum, carom_world_rod_span(world, i));
    }
    for (size_t i = 0; i < carom_world_join_count(world); i++) {
        const carom_join join = carom_world_join(world, i);
        add_whole(sum, join.a);
        add_whole(sum, join.b);
    }
    for (size_t i = 0; i < carom_world_contact_count(world); i++) {
        const carom_contact contact = carom_world_contact(world, i);
        add_pair(sum, contact.a, contact.b);
        add_number(sum, contact.force);
        add_number(sum, contact.friction_force);
        add_whole(sum, contact.gripping);
        add_whole(sum, contact.crowd);
    }
}

void digest_ledger(digest *sum, const carom_world *world)
{
    const carom_ledger ledger = carom_world_ledger(world);
    add_number(sum, ledger.energy.initial);
    add_number(sum, ledger.energy.kinetic);
    add_number(sum, ledger.energy.potential);
    add_number(sum, ledger.energy.heat);
    add_number(sum, ledger.energy.work);
    add_number(sum, ledger.energy.error);
    add_vector(sum, ledger.momentum.initial);
    add_vector(sum, ledger.momentum.total);
    add_vector(sum, ledger.momentum.walls);
    add_vector(sum, ledger.momentum.gravity);
    add_vector(sum, ledger.momentum.hand);
    add_whole(sum, ledger.impacts);
    add_whole(sum, ledger.approximate_steps);
    add_whole(sum, ledger.crowd_balls);
}

void digest_impacts(digest *sum, const carom_world *world)
{
    size_t count = 0;
    const carom_impact *impacts = carom_world_impacts(world, &count);
    for (size_t i = 0; i < count; i++) {
        const carom_impact *impact = &impacts[i];
        add_number(sum, impact->time);
        add_pair(sum, impact->a, impact->b);
        add_vector(sum, impact->point);
        add_vector(sum, impact->normal);
        add_number(sum, impact->impulse);
        add_number(sum, impact->friction_impulse);
        add_number(sum, impact->restitution);
        add_number(sum, impact->heat);
        for (size_t side = 0; side < 2; side++) {
            add_vector(sum, impact->velocity_before[side]);
            add_vector(sum, impact->velocity_after[side]);
            add_number(sum, impact->spin_before[side]);
            add_number(sum, impact->spin_after[side]);
        }
        add_whole(sum, impact->stuck);
    }
}
