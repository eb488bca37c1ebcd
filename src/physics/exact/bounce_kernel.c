/* The common impact: two lone things that touch nothing else. */
#include "bounce.h"

#include "bodies.h"
#include "budget.h"
#include "chatter.h"
#include "impact_log.h"
#include "moving_fixtures.h"
#include "predict.h"
#include "sift.h"
#include "sweeps.h"
#include "thermostat.h"

ALWAYS_INLINE bool is_lone(const step_context *step, const rigid_body *ball)
{
    return ball->body == &step->ground ||
           (ball->body == ball && !ball->constraints && step->roles.items[ball->ball] == ROLE_EXACT &&
            !is_exhausted(step, ball, 0.0));
}

/* Two free balls that part never meet again, unless it is across a wrapped edge. */
ALWAYS_INLINE bool part_for_good(const step_context *step, const rigid_body *a, const rigid_body *b)
{
    const neighbour_list *list = &step->neighbours;
    const path relative = {0.0, vec2_sub(a->path.position, b->path.position),
                           vec2_sub(a->path.velocity, b->path.velocity)};
    return step->hash.period.x == 0.0 ||
           stays_near(step, &relative, a->radius + b->radius, list->kept ? list->horizon : step->duration);
}

static bool touches_a_third(const step_context *step, uint32_t ball, part partner)
{
    for (size_t i = 0; i < step->found.count; i++) {
        const part other = step->found.items[i];
        if (other != ball && other != partner) {
            const contact_state near = contact_state_of(step, pair_of(ball, other));
            if (is_touching(&near, TOUCHING_GAP)) {
                return true;
            }
        }
    }
    return false;
}

/* Predicts the impacts of a ball that has just met `partner`, and has `parted` from it for good if both are
 * free. False if it touches anything else. */
ALWAYS_INLINE bool leaves_alone(step_context *step, rigid_body *ball, part partner, bool parted)
{
    if (!parted) {
        predict_ball(step, ball, NO_PART);
        return !touches_a_third(step, ball->ball, partner);
    }
    const part_pair pair = {ball->ball, partner};
    const bool lasts = sees_the_horizon(step, &ball->path);
    const double until = lasts ? step->duration : look_ahead_until(step, &ball->path);
    const sweep swept = sweep_ahead(step, ball->ball, &ball->path, until, lasts);
    move_and_find(&step->hash, &step->memory, &swept, pair, &step->found,
                  find_near_home(&step->hash, &step->memory, &swept, pair, &step->found));
    tell_neighbours(step, pair, &swept, lasts);
    if (step->found.count == 0 && until == step->duration) {
        return true;
    }
    predict_found(step, ball, partner, &swept, until);
    return !touches_a_third(step, ball->ball, partner);
}

/* It is compiled once for two balls that are `both_free`, as nearly all in a gas are, and once for the rest.
 */
ALWAYS_INLINE bool bounce_bodies(step_context *step, part_pair pair, rigid_body *a, rigid_body *b,
                                 bool both_free)
{
    rigid_body *const ends[] = {a, b};
    bounce hit = {.pair = pair,
                  .ends = {&a->motion, &b->motion},
                  .free = {both_free || a->body != &step->ground, both_free || b->body != &step->ground}};
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        if (hit.free[side]) {
            step->may_chatter += note_chatter(hit.ends[side], step->now);
        }
        if (both_free) {
            motion_coast(hit.ends[side], step->now, 0.0);
        } else if (hit.free[side]) {
            body_advance(step, ends[side]);
        }
    }
    if ((step->world->settings.stick && hit.free[0] && hit.free[1]) || !bounce_prepare(step, &hit)) {
        return false;
    }

    /* Try it, and take it back if a third thing turns out to touch either. */
    const carom_vec2 velocities[] = {a->path.velocity, b->path.velocity};
    const double spins[] = {a->spin, b->spin};
    carom_impact record;
    if (step->world->record_impacts) {
        record = impact_begin(step, pair, ends, hit.normal);
    }
    bounce_exchange(&hit);
    a->version += hit.free[0];
    b->version += hit.free[1];
    const bool parted = both_free && part_for_good(step, a, b);
    if ((hit.free[0] && !leaves_alone(step, a, pair.b, parted)) ||
        (hit.free[1] && !leaves_alone(step, b, pair.a, parted))) {
        for (int side = 0; side < 2; side++) {
            ends[side]->path.velocity = velocities[side];
            ends[side]->spin = spins[side];
        }
        step->predicted.count = 0;
        return false;
    }
    bounce_add_to_tally(&step->tally, &hit);
    if (!both_free && (a->moving_fixture || b->moving_fixture)) {
        const carom_vec2 driving = a->moving_fixture ? a->path.velocity : vec2_scale(b->path.velocity, -1.0);
        const double work = hit.impulse * vec2_dot(hit.normal, driving) +
                            hit.friction_impulse * vec2_cross(hit.normal, driving);
        step->tally.work += work;
        step->fixture_work += work;
    }
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        if (hit.free[side]) {
            charge_impact(step, ends[side], side == 0 ? pair.b : pair.a, hit.approach, hit.restitution, 0);
        }
    }
    if (step->world->record_impacts) {
        record.impulse = hit.impulse;
        record.friction_impulse = hit.friction_impulse;
        record.restitution = hit.restitution;
        record.heat = hit.heat;
        impact_finish(step, &record, ends);
    }
    return true;
}

ALWAYS_INLINE rigid_body *body_at(step_context *step, part which)
{
    if (is_exact(step, which)) {
        rigid_body *known = step->body_of_ball.items[which];
        return known ? known : body_make_on(step, which, untouched_path(step, which));
    }
    return part_is_ball(which) ? meeting_body(step, which) : fixture_body(step, which);
}

bool KERNEL(bounce_alone)(step_context *step, part_pair pair)
{
    rigid_body *a = body_at(step, pair.a);
    rigid_body *b = body_at(step, pair.b);
    if (!is_lone(step, a) || !is_lone(step, b) || step->world->settings.track || step->slowing > 0.0) {
        return false;
    }
    if (part_is_ball(pair.b) && is_free(a) && is_free(b)) {
        return bounce_bodies(step, pair, a, b, true);
    }
    return part_kind(pair.b) != CAROM_PART_ARC && !thermostat_acts_at(step, pair) &&
           bounce_bodies(step, pair, a, b, false);
}
