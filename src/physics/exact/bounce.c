/* The common impact: two lone things that touch nothing else. */
#include "bounce.h"

#include "bodies.h"
#include "budget.h"
#include "chatter.h"
#include "impact_log.h"
#include "moving_fixtures.h"
#include "predict.h"
#include "thermostat.h"

static bool is_lone(const step_context *step, const rigid_body *ball)
{
    return ball->body == &step->ground ||
           (ball->body == ball && !ball->constraints && step->roles.items[ball->ball] == ROLE_EXACT &&
            !is_exhausted(step, ball, 0.0));
}

/* Predicts the impacts of a ball that has just met `partner`. False if it touches anything else. */
static bool leaves_alone(step_context *step, rigid_body *ball, part partner)
{
    /* Two balls that fall alike and part never meet again, but for across a wrapped edge. */
    const bool parted = is_exact(step, partner) && step->hash.period.x == 0.0 &&
                        step->world->holds.count == 0 && !ball->applied &&
                        !step->body_of_ball.items[partner]->applied;
    predict_ball(step, ball, parted ? partner : NO_PART);
    for (size_t i = 0; i < step->found.count; i++) {
        const part other = step->found.items[i];
        if (other != ball->ball && other != partner) {
            const contact_state near = contact_state_of(step, pair_of(ball->ball, other));
            if (is_touching(&near, TOUCHING_GAP)) {
                return false;
            }
        }
    }
    return true;
}

bool bounce_alone(step_context *step, part_pair pair)
{
    const carom_settings *settings = &step->world->settings;
    rigid_body *a = meeting_body(step, pair.a);
    rigid_body *b = part_is_ball(pair.b) ? meeting_body(step, pair.b) : fixture_body(step, pair.b);
    if (!is_lone(step, a) || !is_lone(step, b) || settings->track || step->slowing > 0.0 ||
        part_kind(pair.b) == CAROM_PART_ARC || thermostat_acts_at(step, pair)) {
        return false;
    }
    rigid_body *const ends[] = {a, b};
    bounce hit = {.pair = pair,
                  .ends = {&a->motion, &b->motion},
                  .free = {a->body != &step->ground, b->body != &step->ground}};
    for (int side = 0; side < 2; side++) {
        if (hit.free[side]) {
            note_chatter(hit.ends[side], step->now);
            body_advance(step, ends[side]);
        }
    }
    if ((settings->stick && hit.free[0] && hit.free[1]) || !bounce_prepare(step, &hit)) {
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
    if ((hit.free[0] && !leaves_alone(step, a, pair.b)) || (hit.free[1] && !leaves_alone(step, b, pair.a))) {
        for (int side = 0; side < 2; side++) {
            ends[side]->path.velocity = velocities[side];
            ends[side]->spin = spins[side];
        }
        step->predicted.count = 0;
        return false;
    }
    bounce_add_to_tally(&step->tally, &hit);
    if (a->moving_fixture || b->moving_fixture) {
        const carom_vec2 driving = a->moving_fixture ? a->path.velocity : vec2_scale(b->path.velocity, -1.0);
        const double work = hit.impulse * vec2_dot(hit.normal, driving) +
                            hit.friction_impulse * vec2_cross(hit.normal, driving);
        step->tally.work += work;
        step->fixture_work += work;
    }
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
