#include "instant.h"

#include "fail.h"
#include "stepping.h"
#include "vec2.h"
#include "wrapping.h"

#include <assert.h>
#include <stdlib.h>

/* The copy goes this fraction of a step further, so that rounding does not stop it just short. */
#define OVERSHOOT 1e-11

static void take_velocities(impact_instant *instant, const carom_impact *record, bool after)
{
    const size_t balls[2] = {record->a, record->b.index};
    for (size_t side = 0; side < (record->b.kind == CAROM_PART_BALL ? 2U : 1U); side++) {
        instant->poses[balls[side]].velocity =
            (after ? record->velocity_after : record->velocity_before)[side];
        instant->poses[balls[side]].spin = (after ? record->spin_after : record->spin_before)[side];
    }
}

/* Makes an impact happen, or takes it back. */
static void settle(impact_instant *instant, const recorded_impact *impact, bool happen)
{
    const carom_impact *record = &impact->record;
    carom_ledger *ledger = &instant->ledger;
    const double sign = happen ? 1 : -1;
    take_velocities(instant, record, happen);
    ledger->energy.heat += sign * record->heat;
    const carom_vec2 on_b =
        vec2_add_scaled(vec2_scale(record->normal, record->impulse),
                        vec2(-record->normal.y, record->normal.x), record->friction_impulse);
    /* A bat's work is the impulse that it gives, times its velocity. */
    const double work = record->released +
                        impact->bodies[0].fixed * vec2_dot(on_b, record->velocity_before[0]) -
                        impact->bodies[1].fixed * vec2_dot(on_b, record->velocity_before[1]);
    ledger->energy.work += sign * work;
    ledger->energy.kinetic += sign * (work - record->heat);
    const double gained = sign * (impact->bodies[0].fixed - impact->bodies[1].fixed);
    ledger->momentum.total = vec2_add_scaled(ledger->momentum.total, on_b, gained);
    ledger->momentum.walls = vec2_add_scaled(ledger->momentum.walls, on_b, gained);
}

/* Many impacts can share an instant, and no length of step parts them. Their records do. */
static void single_out(impact_instant *instant, const sandbox_state *sandbox)
{
    const size_t wanted = impacts_count_to(sandbox, instant->impact.order);
    size_t reached = impacts_count_to(sandbox, impacts_reached(instant->ledger));
    for (; reached != wanted; reached = reached < wanted ? reached + 1 : reached - 1) {
        const recorded_impact *impact = impacts_at(sandbox, reached < wanted ? reached : reached - 1);
        if (impact->step == instant->impact.step) {
            settle(instant, impact, reached < wanted);
        }
    }
    take_velocities(instant, &instant->impact.record, true);
    const recorded_impact *shown = &instant->impact;
    instant->ledger.bursts = shown->record.burst ? shown->number : shown->order - shown->number;
    instant->ledger.impacts = shown->order - instant->ledger.bursts;
}

/* A hand's pull, or the easing of an overlap, comes out a little differently over part of a step. */
static void make_touch(impact_instant *instant, const carom_settings *box)
{
    const carom_impact *record = &instant->impact.record;
    const size_t balls[2] = {record->a, record->b.index};
    for (size_t side = 0; side < (record->b.kind == CAROM_PART_BALL ? 2U : 1U); side++) {
        carom_vec2 *position = &instant->poses[balls[side]].position;
        *position = vec2_add(*position, span_in_box(box, *position, instant->impact.bodies[side].position));
    }
}

static double fraction_of(const impact_instant *instant, const sandbox_state *sandbox)
{
    assert(sandbox->steps == instant->impact.step);
    return clamp(instant->impact.record.time - carom_world_time(sandbox_world(sandbox)), 0,
                 step_seconds(sandbox));
}

double instant_preview_seconds(const impact_instant *instant, const sandbox_state *sandbox)
{
    const double step = step_seconds(sandbox);
    return fmin(fraction_of(instant, sandbox) + OVERSHOOT * step, step);
}

bool instant_work_out(impact_instant *instant, const sandbox_state *sandbox, const carom_world *copy,
                      carom_error *error)
{
    const size_t count = carom_world_ball_count(copy);
    ball_pose *poses = calloc(count, sizeof *poses);
    if (poses == NULL) {
        return fail(error, _("There is not enough memory to show this impact."));
    }
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = carom_world_ball(copy, i);
        poses[i] = (ball_pose){ball.position, ball.velocity, ball.angle, ball.spin};
    }
    instant->poses = poses;
    instant->fraction = fraction_of(instant, sandbox);
    instant->ledger = carom_world_ledger(copy);
    single_out(instant, sandbox);
    make_touch(instant, carom_world_settings(sandbox_world(sandbox)));
    return true;
}
