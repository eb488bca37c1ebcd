#include "burst.h"

#include "bodies.h"
#include "constraints.h"
#include "drive_apart.h"
#include "groups.h"
#include "hash_update.h"
#include "impact_log.h"
#include "lasting_contacts.h"
#include "simultaneous.h"
#include "stage.h"

/* Cuts the join between the two. If other joins still hold them together, the second ball loses all of its.
 */
static void cut_apart(step_context *step, part_pair pair)
{
    carom_world *world = step->world;
    for (int pass = 0; pass < 2; pass++) {
        stage_begin(step, 0.0);
        if (body_for(step, pair.a)->body != body_for(step, pair.b)->body) {
            return;
        }
        size_t kept = 0;
        for (size_t i = 0; i < world->joins.count; i++) {
            const part_pair join = world->joins.items[i];
            const bool cut =
                pass == 0 ? pair_rank(join) == pair_rank(pair) : join.a == pair.b || join.b == pair.b;
            world->joins.items[kept] = join;
            kept += !cut;
        }
        world->joins.count = kept;
    }
    stage_begin(step, 0.0);
}

/* What is arriving or leaving at this instant bears none of the push. */
static void drop_moving_contacts(step_context *step, const constraint *between)
{
    for (size_t i = 0; i < step->touching.constraints.count; i++) {
        constraint *each = step->touching.constraints.items[i];
        const contact_state near = contact_state_of(step, each->pair);
        if (each != between && !constraint_is_rod(each) &&
            fabs(near.speed) > slowest_rebound(step, each->pair) + near.tolerance.speed) {
            constraint_drop(step, each);
        }
    }
}

static carom_impact begin_record(const step_context *step, const constraint *between, double time)
{
    carom_impact record = impact_begin(step, between->pair, between->ends, between->apart.normal);
    record.time = time;
    record.burst = true;
    record.gap = between->apart.gap;
    record.point = vec2_add_scaled(record.point, record.normal, record.gap / 2.0);
    return record;
}

void burst_fire(step_context *step, const carom_burst_def *burst, double time)
{
    const part_pair pair = pair_of((uint32_t)burst->a, (uint32_t)burst->b);
    cut_apart(step, pair);
    stage_build_hash(step, (sweep_margin){.radii = (float)CONTACT_MARGIN});
    constrain_rods(step);
    for (rigid_body *each = step->bodies; each; each = each->next) {
        each->launch = each->path.velocity;
        each->launch_spin = each->spin;
    }
    gather_touching(step, pair);
    constraint *between = constraint_find(step, pair);
    between = between ? between : constraint_make(step, pair);
    drop_moving_contacts(step, between);
    group_collect(step, &step->island, between->ends[0]->body);
    drop_carried_contacts(step, &step->island, between);
    group_collect(step, &step->island, between->ends[0]->body);
    tighten_rods(step, &step->island);
    carom_impact record = begin_record(step, between, time);
    const double heat_before = step->tally.heat;
    if (burst->speed > 0.0) {
        record.released =
            drive_apart_at_speed(step, &step->island, between, burst->b == pair.b, burst->speed);
    } else if (drive_apart(step, &step->island, between, burst->energy)) {
        record.released = burst->energy;
    }
    step->tally.work += record.released;
    if (step->world->record_bursts) {
        const bool pushed =
            vec2_length(vec2_sub(between->ends[0]->path.velocity, record.velocity_before[0])) > 0.0 ||
            vec2_length(vec2_sub(between->ends[1]->path.velocity, record.velocity_before[1])) > 0.0;
        record.impulse = pushed ? step->solver.rows.items[between->row].impulse : 0.0;
        record.heat = step->tally.heat - heat_before;
        impact_finish(step, &record, between->ends);
    }
    stage_commit(step);
}
