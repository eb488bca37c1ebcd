#include "samples.h"

#include "history.h"
#include "vec2.h"

enum {
    /* A sample goes through every ball, so a large scene has one for every few steps. */
    MANY_BALLS = 2000,
    STRIDE_FOR_MANY = 8,
    /* Thinning leaves this many of the latest steps alone, and half as many samples each time that the age
     * doubles. */
    FINE_STEPS = 512
};

size_t samples_count(const sandbox_state *sandbox)
{
    return sandbox->history != NULL ? sandbox->history->run.logs[LOG_SAMPLES].count : 0;
}

const recorded_sample *samples_at(const sandbox_state *sandbox, size_t index)
{
    return event_log_at(&sandbox->history->run.logs[LOG_SAMPLES], index);
}

/* Neither the time nor the count of approximate steps ever falls from one sample to the next. */
static size_t count_within(const sandbox_state *sandbox, double time, uint64_t approximate_steps)
{
    size_t low = 0;
    size_t high = samples_count(sandbox);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const recorded_sample *sample = samples_at(sandbox, middle);
        if (sample->time < time && sample->ledger.approximate_steps <= approximate_steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t samples_count_before(const sandbox_state *sandbox, double time)
{
    return count_within(sandbox, time, UINT64_MAX);
}

size_t samples_count_exact(const sandbox_state *sandbox)
{
    return count_within(sandbox, INFINITY, 0);
}

const ball_motion *samples_motion(const sandbox_state *sandbox, const recorded_sample *sample, size_t ball)
{
    if (sample->removals != sandbox->removals || ball >= sample->ball_count) {
        return NULL;
    }
    if (ball < SAMPLES_FIRST_BALLS) {
        return &sample->motions[ball];
    }
    return ball == sample->followed ? &sample->motions[SAMPLES_FIRST_BALLS] : NULL;
}

void samples_follow(sandbox_state *sandbox, size_t ball)
{
    sandbox->history->followed = ball;
}

static void thin(event_log *samples, uint64_t now)
{
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i++) {
        const recorded_sample *sample = event_log_at(samples, i);
        uint64_t stride = 1;
        while (stride * FINE_STEPS < now - sample->step) {
            stride *= 2;
        }
        if (sample->step % stride == 0) {
            *(recorded_sample *)event_log_at(samples, kept++) = *sample;
        }
    }
    samples->count = kept;
}

static ball_motion motion_of(const carom_world *world, size_t index)
{
    const carom_ball_def ball = carom_world_ball(world, index);
    return (ball_motion){ball.position, ball.velocity, ball.mass};
}

/* `last` is the sample before, or NULL. */
static void note_mass(recorded_sample *sample, const recorded_sample *last, const carom_world *world)
{
    /* A sequence number counts steps and commands, and only a command changes a mass. */
    if (sample->ball_count > MANY_BALLS && last != NULL &&
        sample->sequence - sample->step == last->sequence - last->step) {
        sample->mass = last->mass;
        sample->centre = vec2(NAN, NAN);
        return;
    }
    carom_vec2 moment = {0, 0};
    for (size_t i = 0; i < sample->ball_count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        const double mass = ball.fixed ? 0 : ball.mass;
        sample->mass += mass;
        moment = vec2_add_scaled(moment, ball.position, mass);
    }
    sample->centre = vec2_scale(moment, sample->mass > 0 ? 1 / sample->mass : 0);
}

void samples_note(sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    const size_t balls = carom_world_ball_count(world);
    event_log *samples = &sandbox->history->run.logs[LOG_SAMPLES];
    if (balls > MANY_BALLS && sandbox->steps % STRIDE_FOR_MANY != 0) {
        return;
    }
    if (samples->count >= SAMPLES_MOST) {
        thin(samples, sandbox->steps);
    }
    recorded_sample *added = event_log_insert(samples, samples->count);
    if (added == NULL) {
        return;
    }
    *added = (recorded_sample){.sequence = sandbox->sequence + 1,
                               .step = sandbox->steps,
                               .time = carom_world_time(world),
                               .ledger = carom_world_ledger(world),
                               .removals = sandbox->removals,
                               .ball_count = balls,
                               .followed = sandbox->history->followed};
    note_mass(added, samples->count > 1 ? event_log_at(samples, samples->count - 2) : NULL, world);
    for (size_t i = 0; i < balls && i < SAMPLES_FIRST_BALLS; i++) {
        added->motions[i] = motion_of(world, i);
    }
    if (added->followed < balls) {
        added->motions[SAMPLES_FIRST_BALLS] = motion_of(world, added->followed);
    }
}
