/* The arithmetic of an impact between two lone things. The general step and the gas's fast path share it, and
 * so give the same bits. */
#ifndef CAROM_BOUNCE_H
#define CAROM_BOUNCE_H

#include "constraints.h"

typedef struct {
    part_pair pair;
    body_motion *ends[2];
    bool free[2];
    carom_vec2 normal;
    double approach; /* m/s */
    double restitution;
    double impulse;          /* N s */
    double friction_impulse; /* N s */
    double lengthening;      /* of the radii, to reach the point of contact */
    double friction;
    double heat; /* J */
} bounce;

/* With `pair`, `ends` and `free` set and both ends up to date. False if it is no plain rebound. */
ALWAYS_INLINE bool bounce_prepare(const step_context *step, bounce *hit)
{
    const body_motion *a = hit->ends[0];
    const body_motion *b = hit->ends[1];
    const contact_state near = contact_state_between(step->world, hit->pair, &a->path, &b->path);
    const surface between = surface_between(step->world, hit->pair);
    hit->normal = near.apart.normal;
    hit->approach = -near.speed;
    hit->restitution = restitution_at(between.restitution, hit->approach);
    hit->friction = between.friction;
    hit->friction_impulse = 0.0;
    hit->lengthening = between.friction > 0.0 && part_is_ball(hit->pair.b)
                           ? 1.0 + near.apart.gap / (a->radius + b->radius)
                           : 1.0;
    const double press = vec2_dot(hit->normal, vec2_sub(a->path.acceleration, b->path.acceleration));
    return hit->approach > near.tolerance.speed &&
           hit->restitution * hit->approach >= capture_speed(step, press, hit->restitution);
}

/* j = (1 + e) u / (1/m1 + 1/m2), and then the friction that stops the slip, if Coulomb's law allows it. */
ALWAYS_INLINE void bounce_exchange(bounce *hit)
{
    body_motion *a = hit->ends[0];
    body_motion *b = hit->ends[1];
    const double inverse_mass[2] = {hit->free[0] ? 1.0 / a->mass : 0.0, hit->free[1] ? 1.0 / b->mass : 0.0};
    const double e = hit->restitution;
    hit->impulse = (1.0 + e) * hit->approach / (inverse_mass[0] + inverse_mass[1]);
    hit->heat = 0.5 * hit->impulse * (1.0 - e) * hit->approach;
    carom_vec2 push = vec2_scale(hit->normal, hit->impulse);
    if (hit->friction > 0.0) {
        const double lever[2] = {a->radius * hit->lengthening, -b->radius * hit->lengthening};
        const double turn[2] = {hit->free[0] ? lever[0] / a->inertia : 0.0,
                                hit->free[1] ? lever[1] / b->inertia : 0.0};
        const double slip = vec2_cross(hit->normal, vec2_sub(b->path.velocity, a->path.velocity)) +
                            lever[1] * b->spin - lever[0] * a->spin;
        const double slip_inverse_mass =
            inverse_mass[0] + inverse_mass[1] + lever[0] * turn[0] + lever[1] * turn[1];
        const double most = hit->friction * hit->impulse;
        hit->friction_impulse = clamped(-slip / slip_inverse_mass, -most, most);
        hit->heat -= hit->friction_impulse * (slip + 0.5 * slip_inverse_mass * hit->friction_impulse);
        push = vec2_add_scaled(push, vec2_left(hit->normal), hit->friction_impulse);
        a->spin -= turn[0] * hit->friction_impulse;
        b->spin += turn[1] * hit->friction_impulse;
    }
    a->path.velocity = vec2_add_scaled(a->path.velocity, push, -inverse_mass[0]);
    b->path.velocity = vec2_add_scaled(b->path.velocity, push, inverse_mass[1]);
}

ALWAYS_INLINE void bounce_add_to_tally(tally *books, const bounce *hit)
{
    books->impacts++;
    books->heat += hit->heat;
    if (!hit->free[0] || !hit->free[1]) {
        const carom_vec2 push = vec2_add_scaled(vec2_scale(hit->normal, hit->impulse), vec2_left(hit->normal),
                                                hit->friction_impulse);
        books->walls = vec2_add_scaled(books->walls, push, hit->free[0] ? -1.0 : 1.0);
        books->on_edges += part_kind(hit->pair.b) == CAROM_PART_EDGE ? hit->impulse : 0.0;
    }
}

/* Two lone things that meet and touch nothing else. False, with no effect, if it is not that simple. */
typedef bool bounce_alone_kernel(step_context *step, part_pair pair);
DECLARE_KERNEL(bounce_alone);

#endif
