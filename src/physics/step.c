/* One step, as a list of phases. */
#include "crowd.h"
#include "fail.h"
#include "gas.h"

#include <string.h>

/* Lasting contacts, rods and the hand need a fresh look at least this often, in s. */
#define LONGEST_STAGE (1.0 / 60.0)
/* A shorter one is passed over, since what is divided by it could overflow. */
#define SHORTEST_STAGE 1e-20

#define MANY_BALLS 2000
#define MOST_STAGES 16.0 /* in a step, or in a usual one if the step is longer */

typedef struct {
    double duration; /* s */
    double done;     /* s */
    bool approximate;
} step_progress;

static void run_stage(stage *play, step_progress *step, double end)
{
    if (end - step->done < SHORTEST_STAGE || gas_fly(play, end - step->done)) {
        step->done = end;
        return;
    }
    crowd_set_solid(play);
    stage_begin(play, end - step->done);
    play->start_time += step->done;
    hand_pull(play);
    stage_update_hash(play, crowd_widening(play));
    crowd_move(play);
    flight(play);
    crowd_finish(play);

    stage_commit(play);
    crowd_keep_contacts(play);
    step->done = end;
    step->approximate |= play->approximate;
    if (play->overlapping) {
        ease(play, false);
    }
}

/* Among many balls, one that goes far in a stage has a great many to ask about. */
static double longest_stage(const carom_world *world, double step)
{
    if (world->balls.count < MANY_BALLS) {
        return LONGEST_STAGE;
    }
    const double share = world->settings.width / (double)world->balls.count;
    const double pitch = world->settings.track ? share : sqrt(share * world->settings.height);
    const double shortest = lesser(step, 1.0 / USUAL_STEPS_A_SECOND) / MOST_STAGES;
    const double speed = world->settings.edges == CAROM_EDGES_OPEN ? 0.0 : world_brisk_speed(world);
    return speed > 0.0 ? lesser(greater(0.25 * pitch / speed, shortest), LONGEST_STAGE) : LONGEST_STAGE;
}

/* The burst that is due first, or the count if there are none. */
static size_t next_burst(const carom_world *world)
{
    size_t first = 0;
    for (size_t i = 1; i < world->bursts.count; i++) {
        first = world->bursts.items[i].time < world->bursts.items[first].time ? i : first;
    }
    return first;
}

static void run_step(stage *play, void *context)
{
    carom_world *world = play->world;
    step_progress *step = context;
    const double start = carom_world_time(world);
    const double longest =
        step->duration / ceil(step->duration / longest_stage(world, step->duration) * (1.0 - 1e-9));
    while (step->done < step->duration) {
        const size_t first = next_burst(world);
        const double due = first < world->bursts.count ? world->bursts.items[first].time - start : NEVER;
        if (due <= step->done) {
            const carom_burst_def burst = world->bursts.items[first];
            burst_fire(play, &burst);
            carom_world_remove_burst(world, first);
            world_edited(world);
            continue;
        }
        const double end =
            step->duration - step->done < 1.5 * longest ? step->duration : step->done + longest;
        run_stage(play, step, lesser(end, due));
    }
}

/* The clock keeps its distance from the nearest whole step, so rounding does not build up. It depends on
 * nothing but the time, so a saved run goes on with the very same clock. */
static double one_step_later(const carom_world *world)
{
    const double rate = world->settings.steps_per_second;
    const double steps = floor(world->time * rate + 0.5);
    return world->time - steps / rate + (steps + 1.0) / rate;
}

bool carom_world_step_by(carom_world *world, double seconds, carom_error *error)
{
    const double whole = 1.0 / world->settings.steps_per_second;
    if (!check_range(seconds, 0.0, whole * (1.0 + 1e-9), "length of a step", "s", error)) {
        return false;
    }
    ledger_open(world);
    world->impacts.count = 0;
    step_progress step = {.duration = seconds};
    const bool done = stage_run(world, run_step, &step, error);
    world->approximate_steps += step.approximate;
    world->time = step.done == whole ? one_step_later(world) : world->time + step.done;
    return done;
}

bool carom_world_step(carom_world *world, carom_error *error)
{
    return carom_world_step_by(world, 1.0 / world->settings.steps_per_second, error);
}
