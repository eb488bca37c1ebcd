/* One step, as a list of phases. */
#include "applied.h"
#include "budget.h"
#include "burst.h"
#include "census.h"
#include "checks.h"
#include "crowd.h"
#include "depenetrate.h"
#include "event_loop.h"
#include "fail.h"
#include "gas.h"
#include "hand.h"
#include "hash_update.h"
#include "ledger.h"
#include "moving_fixtures.h"
#include "spring_forces.h"
#include "stage.h"
#include "tuning.h"

typedef struct {
    double duration; /* s */
    double done;     /* s */
    double sliver; /* s; what is due this near to the end of a stage happens there, as less is all rounding */
    double pitch_time; /* s, as it began */
    size_t logged;     /* impacts in what is done */
    bool approximate;
    bool apparatus; /* the step has springs, pushes, walls, drags or a piston to look after */
} step_progress;

static bool try_gas(step_context *step, double duration)
{
    if (!gas_can_step(step->world)) {
        gas_forget(step->gas);
        return false;
    }
    stage_set_clock(step, duration);
    return gas_step(step);
}

/* Leaves the world as it was, but for its log of impacts. */
static void try_stage(step_context *step, const step_progress *progress, double duration, bool first)
{
    const carom_world *world = step->world;
    stage_begin(step, duration);
    step->start_time += progress->done;
    moving_begin(step);
    hand_pull(step);
    if (world->pushes.count + world->springs.count > 0) {
        pushes_apply(step, progress->done + progress->sliver);
        springs_apply(step, first);
    }
    stage_update_hash(step, crowd_sweep_margin(step));
    crowd_move(step);
    moving_sweep_pegs(step);
    exact_move(step);
}

static void take_try_back(step_context *step, const step_progress *progress)
{
    step->world->impacts.count = progress->logged;
    step->world->hash_reuses = 0;
    step->calm_stages = 0;
}

static void work_out_stage(step_context *step, const step_progress *progress, double duration, bool first)
{
    try_stage(step, progress, duration, first);
    if (needs_its_own_hash(step)) {
        take_try_back(step, progress);
        try_stage(step, progress, duration, first);
    }
}

/* Tries again until the springs' forces fit the motion and no wall crushes a ball. Returns the seconds, of
 * those `left`, that it covers.
 */
static double work_out_until_sound(step_context *step, const step_progress *progress, double left)
{
    double duration = springs_plan_stage(step, left);
    moving_plan(step, duration);
    for (int fits = 0;;) {
        work_out_stage(step, progress, duration, fits == 0);
        if (moving_hold_back(step)) {
            fits = 0;
        } else if (springs_overrun(step)) {
            duration *= 0.5;
            fits = 0;
        } else if (springs_fit(step) || step->handover.active || ++fits == MOST_SPRING_FITS) {
            return duration;
        }
        take_try_back(step, progress);
    }
}

static void run_stage(step_context *step, step_progress *progress, double end)
{
    const double left = end - progress->done;
    step->last_impacts = step->tally.impacts;
    step->calm_stages = step->world->undisturbed && left == step->duration ? step->calm_stages + 1 : 0;
    step->world->undisturbed = left >= SHORTEST_STAGE;
    if (left < SHORTEST_STAGE || try_gas(step, left)) {
        progress->done = end;
        return;
    }
    crowd_set_solid(step);
    double duration = left;
    if (progress->apparatus) {
        ledger_book_springs(step->world);
        duration = work_out_until_sound(step, progress, left);
    } else {
        step->moving.count = step->springs.count = 0;
        work_out_stage(step, progress, left, true);
    }
    crowd_finish(step);

    stage_commit(step);
    crowd_keep_contacts(step);
    if (progress->apparatus) {
        ledger_note_springs(step->world);
    }
    progress->done = duration < left ? progress->done + duration : end;
    progress->logged = step->world->impacts.count;
    progress->approximate |= step->approximate;
    if (step->overlapping) {
        depenetrate(step);
    }
}

/* The seconds in which a brisk ball goes one pitch. NEVER where that sets no limit. */
static double pitch_time(const carom_world *world)
{
    if (world->balls.count < MANY_BALLS || world->settings.edges == CAROM_EDGES_OPEN) {
        return NEVER;
    }
    const double speed = world_brisk_speed(world);
    return speed > 0.0 ? world_pitch(world) / speed : NEVER;
}

/* Among many balls, one that goes far in a stage has a great many to ask about. */
static double usual_stage(const step_progress *progress)
{
    const double seconds = progress->duration;
    const double shortest = lesser(seconds, 1.0 / USUAL_STEPS_A_SECOND) / USUAL_MOST_STAGES;
    const double longest = lesser(greater(0.25 * progress->pitch_time, shortest), LONGEST_STAGE);
    return seconds / ceil(seconds / longest * (1.0 - 1e-9));
}

static bool check_pace(const carom_world *world, double pitch_seconds, carom_error *error)
{
    const double seconds = 1.0 / greater(world->settings.steps_per_second, USUAL_STEPS_A_SECOND);
    return (double)world->balls.count * seconds / pitch_seconds <= MOST_PITCHES_A_STEP ||
           fail(error, _("So many balls are too fast for this box: one step would take minutes. Use fewer or "
                         "slower balls, or a larger box."));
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

/* Removes the pushes that have ended. Returns the seconds from the world's time until the next starts or
 * ends. */
static double update_pushes(carom_world *world, const step_progress *progress)
{
    const double now = progress->done + progress->sliver;
    double next = NEVER;
    for (size_t i = world->pushes.count; i-- > 0;) {
        const double start = world->pushes.items[i].time - world->time;
        const double end = start + world->pushes.items[i].duration;
        if (end <= now) {
            carom_world_remove_push(world, i);
        } else {
            next = lesser(next, start > now ? start : end);
        }
    }
    return next;
}

/* Stops the walls whose time is up. Returns the seconds from the world's time until the next one's is. */
static double update_walls(carom_world *world, const step_progress *progress)
{
    double next = NEVER;
    for (size_t i = 0; i < world->walls.count; i++) {
        carom_wall_def *wall = &world->walls.items[i];
        if (rough_length(wall->velocity) > 0.0 &&
            wall->until - world->time <= progress->done + progress->sliver) {
            wall->velocity = vec2(0.0, 0.0);
            wall->until = INFINITY;
        }
        next = rough_length(wall->velocity) > 0.0 ? lesser(next, wall->until - world->time) : next;
    }
    return next;
}

/* The same for what the hand drags. */
static double update_drags(carom_world *world, const step_progress *progress)
{
    double next = NEVER;
    for (size_t i = world->drags.count; i-- > 0;) {
        const double end = world->drags.items[i].until - world->time;
        const bool over = end <= progress->done + progress->sliver;
        next = over ? next : lesser(next, end);
        list_remove(&world->drags, i, over ? 1U : 0U);
    }
    return next;
}

/* Ends what is over. Returns the seconds from the world's time until the next change. */
static double update_timed(carom_world *world, const step_progress *progress)
{
    carom_settings *box = &world->settings;
    if (box->piston.speed > 0.0 && fabs(box->width - box->piston.to) <= 1e-13 * box->width) {
        box->width = box->piston.to;
        box->piston.to = box->piston.speed = 0.0;
    }
    const double push = update_pushes(world, progress);
    return lesser(push, lesser(update_walls(world, progress), update_drags(world, progress)));
}

static void run_step(step_context *step, void *context)
{
    carom_world *world = step->world;
    step_progress *progress = context;
    const double start = carom_world_time(world);
    const uint64_t fired = world->bursts_fired;
    const double usual = usual_stage(progress);
    const double pitches = world->settings.track ? MOST_PITCHES_ON_A_TRACK : MOST_PITCHES;
    const double sliver = progress->sliver = 1e-12 * progress->duration + 4e-16 * fabs(start);
    /* A spring that has just been removed still has its energy to be booked. */
    progress->apparatus =
        world->springs.count + world->pushes.count + world->walls.count + world->drags.count > 0 ||
        world->settings.piston.speed > 0.0 || world->booked_elastic != 0.0;
    while (progress->done < progress->duration) {
        const size_t first = next_burst(world);
        const double due = first < world->bursts.count ? world->bursts.items[first].time - start : NEVER;
        if (due <= progress->done + sliver) {
            const carom_burst_def burst = world->bursts.items[first];
            burst_fire(step, &burst, start + progress->done);
            world->bursts_fired++;
            carom_world_remove_burst(world, first);
            progress->logged = world->impacts.count;
            continue;
        }
        const double longest = lesser(usual, pitches * (progress->done == 0.0 && world->bursts_fired == fired
                                                            ? progress->pitch_time
                                                            : pitch_time(world)));
        const double end = progress->duration - progress->done < 1.5 * longest ? progress->duration
                                                                               : progress->done + longest;
        const double change = progress->apparatus ? lesser(due, update_timed(world, progress)) : due;
        run_stage(step, progress, change < end - sliver ? change : end);
    }
    if (progress->apparatus) {
        update_timed(world, progress);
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
    const double pitch_seconds = pitch_time(world);
    if (!check_range(seconds, 0.0, whole * (1.0 + 1e-9),
                     N_("The length of a step is %.15g s, and must be from %g to %g s."), error) ||
        !check_pace(world, pitch_seconds, error)) {
        return false;
    }
    ledger_open(world);
    world->impacts.count = 0;
    step_progress progress = {.duration = seconds,
                              .pitch_time = pitch_seconds,
                              .approximate = outreaches_its_box(world, world_census(world)->largest_radius)};
    const bool done = context_run(world, run_step, &progress, error);
    world->impacts.count = progress.logged;
    world->approximate_steps += progress.approximate;
    world->time = progress.done == whole ? one_step_later(world) : world->time + progress.done;
    return done;
}

bool carom_world_step(carom_world *world, carom_error *error)
{
    return carom_world_step_by(world, 1.0 / world->settings.steps_per_second, error);
}
