#include "simulate.h"

#include "fail.h"
#include "impact_csv.h"
#include "impacts.h"
#include "logs.h"
#include "outputs.h"
#include "progress.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    carom_scene *scene;
    carom_world *world;
    const run_plan *plan;
    double rate;    /* steps a second */
    double start;   /* s, on the world's clock */
    double seconds; /* that it lasts: */
    uint64_t steps; /* so many whole steps, */
    double part;    /* and then so many seconds */
    uint64_t next_row;
    progress bar;
    csv_writer trace;
    csv_writer impacts;
} running;

/* So that the third row at --every 0.1 says 0.3, and not 0.30000000000000004. */
static double typed_digits(double seconds)
{
    char text[32];
    snprintf(text, sizeof text, "%.*g", DBL_DIG, seconds);
    return strtod(text, NULL);
}

static void show_progress(running *run, double steps_done)
{
    progress_show(&run->bar, fmin(1, steps_done / (run->seconds * run->rate)), progress_clock());
}

/* A row between two steps comes from a copy of the world, stepped part of the way. */
static bool write_row(running *run, double ahead, double time, carom_error *error)
{
    carom_world *world = ahead > 0 ? carom_world_copy(run->world, error) : run->world;
    if (world == NULL) {
        return false;
    }
    carom_world_use_threads(world, run->plan->threads);
    const bool done = ahead <= 0 || carom_world_step_by(world, ahead, error);
    if (done) {
        trace_write_row(&run->trace, world, time);
    }
    if (world != run->world) {
        carom_world_destroy(world);
    }
    return done && output_flush(run->plan->trace, &run->trace, error);
}

/* Writes the rows that fall from the start of this step to just before the next. */
static bool write_rows(running *run, double step, carom_error *error)
{
    const run_plan *plan = run->plan;
    const double every = plan->every > 0 ? plan->every : 1 / run->rate;
    const double last_row = floor(trial_steps_in(run->seconds / every, 1));
    for (; (double)run->next_row <= last_row; run->next_row++) {
        const double seconds = (double)run->next_row * every;
        const double steps =
            fmin(trial_steps_in(seconds, run->rate), trial_steps_in(run->seconds, run->rate));
        if (steps >= step + 1) {
            break;
        }
        if (!write_row(run, (steps - step) / run->rate, typed_digits(run->start + seconds), error)) {
            return false;
        }
        show_progress(run, steps);
    }
    return true;
}

static bool advance(running *run, bool whole, carom_error *error)
{
    if (!whole && run->part <= 0) {
        return true;
    }
    if (!(whole ? carom_world_step(run->world, error) : carom_world_step_by(run->world, run->part, error))) {
        return false;
    }
    size_t count = 0;
    const carom_impact *impacts = carom_world_impacts(run->world, &count);
    bool done = true;
    for (size_t i = 0; done && run->plan->impacts->stream != NULL && i < count; i++) {
        impact_csv_row(&run->impacts, &impacts[i], carom_scene_ball_name(run->scene, impacts[i].a).text,
                       impacts_part_name(run->scene, impacts[i].b).text);
        done = output_flush(run->plan->impacts, &run->impacts, error);
    }
    return done;
}

/* An event is found on a copy first, so that the files can then be written as for a time. */
static bool find_length(running *run, carom_error *error)
{
    const trial_end end = run->plan->end;
    if (end.kind == UNTIL_TIME) {
        const double steps = trial_steps_in(end.seconds, run->rate);
        run->seconds = end.seconds;
        run->steps = (uint64_t)steps;
        run->part = (steps - floor(steps)) / run->rate;
        return true;
    }
    carom_scene *copy = carom_scene_copy(run->scene, error);
    if (copy == NULL) {
        return false;
    }
    scene_trial trial = trial_begin(copy, end);
    trial.threads = run->plan->threads;
    while (!trial_slice(&trial)) {
        progress_show(&run->bar, trial_share(&trial), progress_clock());
    }
    trial_free(&trial);
    progress_end(&run->bar);
    run->bar = progress_start(run->plan->progress, progress_clock());
    run->seconds = (double)trial.steps / run->rate + trial.part;
    run->steps = trial.steps;
    run->part = trial.part;
    return trial.phase == TRIAL_DONE || fail(error, "%s", trial.problem.message);
}

bool simulate(carom_scene *scene, const run_plan *plan, carom_error *error)
{
    carom_world *world = carom_scene_world(scene);
    running run = {.scene = scene,
                   .world = world,
                   .plan = plan,
                   .rate = carom_world_settings(world)->steps_per_second,
                   .start = carom_world_time(world),
                   .bar = progress_start(plan->progress, progress_clock()),
                   .trace = {.dialect = plan->dialect},
                   .impacts = {.dialect = plan->dialect}};
    if (!find_length(&run, error)) {
        return false;
    }
    if (plan->trace->stream != NULL) {
        trace_write_header(&run.trace, scene);
    }
    if (plan->impacts->stream != NULL) {
        impact_log_write_header(&run.impacts, scene);
        carom_world_record_impacts(world, true);
    }
    carom_world_use_threads(world, plan->threads);
    bool done = output_flush(plan->impacts, &run.impacts, error);
    for (uint64_t count = 0; done && count <= run.steps; count++) {
        const double step = (double)count;
        show_progress(&run, step);
        done = (plan->trace->stream == NULL || write_rows(&run, step, error)) &&
               advance(&run, count < run.steps, error);
    }
    carom_world_use_threads(world, NULL);
    progress_end(&run.bar);
    free(run.trace.out.text);
    free(run.impacts.out.text);
    return done;
}
