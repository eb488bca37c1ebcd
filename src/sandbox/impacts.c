#include "impacts.h"

#include "formatted.h"
#include "history.h"
#include "message.h"
#include "shown.h"
#include "vec2.h"

#include <stdio.h>
#include <string.h>

/* The speed of approach that makes an impact hard, over the scene's typical speed. */
#define HARD_BETWEEN_BALLS 0.6
#define HARD_ON_A_WALL 1.3
#define MOST_FLASHING_BALLS 40 /* more would flicker without a break */

bool impacts_are_recorded(const sandbox_state *sandbox)
{
    return sandbox->population.count <= IMPACTS_MOST_BALLS;
}

size_t impacts_count(const sandbox_state *sandbox)
{
    return sandbox->history != NULL ? sandbox->history->run.logs[LOG_IMPACTS].count : 0;
}

size_t impacts_count_without_bursts(const sandbox_state *sandbox)
{
    size_t count = 0;
    for (size_t i = 0; i < impacts_count(sandbox); i++) {
        count += !impacts_at(sandbox, i)->record.burst;
    }
    return count;
}

const recorded_impact *impacts_at(const sandbox_state *sandbox, size_t index)
{
    return event_log_at(&sandbox->history->run.logs[LOG_IMPACTS], index);
}

static size_t count_within(const sandbox_state *sandbox, uint64_t order, double time)
{
    size_t low = 0;
    size_t high = impacts_count(sandbox);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const recorded_impact *impact = impacts_at(sandbox, middle);
        if (impact->order <= order && impact->record.time <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t impacts_count_to(const sandbox_state *sandbox, uint64_t order)
{
    return count_within(sandbox, order, INFINITY);
}

size_t impacts_count_until(const sandbox_state *sandbox, double time)
{
    return count_within(sandbox, UINT64_MAX, time);
}

carom_name impacts_part_name(const carom_scene *scene, carom_part part)
{
    static const char *const edges[] = {N_("left edge"), N_("right edge"), N_("floor"), N_("ceiling")};
    carom_name name = {{0}};
    if (part.kind == CAROM_PART_BALL) {
        name = shown_ball_name(scene, part.index);
    } else if (part.kind == CAROM_PART_EDGE) {
        snprintf(name.text, sizeof name.text, "%s", _(edges[part.index]));
    } else {
        text_format(name.text, sizeof name.text, part.kind == CAROM_PART_ARC ? _("arc %u") : _("wall %u"),
                    (unsigned)part.index);
    }
    return name;
}

/* `side` is -1 for a and 1 for b. */
static impact_body body_of(const carom_scene *scene, const carom_impact *record, carom_part part, double side)
{
    if (part.kind != CAROM_PART_BALL) {
        return (impact_body){.name = impacts_part_name(scene, part), .fixed = true};
    }
    const carom_ball_def ball = carom_world_ball(carom_scene_const_world(scene), part.index);
    return (impact_body){
        .name = impacts_part_name(scene, part),
        .fixed = ball.fixed,
        .mass = ball.mass,
        .radius = ball.radius,
        .inertia = ball.inertia,
        .position = vec2_add_scaled(record->point, record->normal, side * (ball.radius + record->gap / 2))};
}

void impacts_note_step(sandbox_state *sandbox, carom_ledger before)
{
    event_log *impacts = &sandbox->history->run.logs[LOG_IMPACTS];
    size_t count = 0;
    const carom_impact *records = carom_world_impacts(sandbox_world(sandbox), &count);
    if (impacts->count + count > IMPACTS_MOST) { /* Many at a time, as the rest must be moved. */
        event_log_remove(impacts, 0, impacts->count + count - IMPACTS_MOST * 9 / 10);
    }
    for (size_t i = 0; i < count; i++) {
        const carom_impact *record = &records[i];
        recorded_impact *added = event_log_insert(impacts, impacts->count);
        if (added == NULL) {
            return;
        }
        const uint64_t number = record->burst ? ++before.bursts : ++before.impacts;
        *added =
            (recorded_impact){sandbox->sequence,
                              sandbox->steps - 1,
                              impacts_reached(before),
                              number,
                              *record,
                              {body_of(sandbox->scene, record, (carom_part){CAROM_PART_BALL, record->a}, -1),
                               body_of(sandbox->scene, record, record->b, 1)},
                              carom_world_settings(sandbox_world(sandbox))->gravity};
    }
}

void impacts_note_hard(sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    const double typical = population_typical_speed(&sandbox->population, world);
    size_t count = 0;
    const carom_impact *impacts = carom_world_impacts(world, &count);
    for (size_t i = 0; i < count && sandbox->population.count <= MOST_FLASHING_BALLS; i++) {
        const carom_impact *impact = &impacts[i];
        const carom_ball_def a = carom_world_ball(world, impact->a);
        const carom_ball_def b =
            impact->b.kind == CAROM_PART_BALL ? carom_world_ball(world, impact->b.index) : a;
        const bool both_move = impact->b.kind == CAROM_PART_BALL && !a.fixed && !b.fixed;
        const double approach =
            vec2_dot(vec2_sub(impact->velocity_before[0], impact->velocity_before[1]), impact->normal);
        const double hardness = approach / typical / (both_move ? HARD_BETWEEN_BALLS : HARD_ON_A_WALL);
        if (hardness >= 1) {
            hard_impact *kept = sandbox->hard_impacts;
            memmove(kept + 1, kept, sizeof sandbox->hard_impacts - sizeof *kept);
            *kept = (hard_impact){
                impact->time,
                hardness,
                impact->point,
                both_move ? vec2_scale(vec2_add(impact->velocity_after[0], impact->velocity_after[1]), 0.5)
                          : vec2(0, 0),
                impact->normal,
                fmin(a.radius, b.radius)};
        }
    }
}
