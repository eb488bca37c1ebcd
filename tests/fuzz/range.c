/* What follows --vary, --random or --measure. A plan that is accepted must give sound values. */
#include "fuzz.h"
#include "measures.h"
#include "typed_plan.h"

#include <math.h>
#include <stdlib.h>

static void check_plan(const experiment_plan *plan, fuzz_outcome *outcome)
{
    const size_t runs = plan_runs(plan);
    const plan_axis *axis = &plan->axes[0];
    if (!fuzz_expect(outcome, runs >= 1 && runs <= PLAN_MOST_RUNS, "a plan has a sound number of runs")) {
        return;
    }
    for (size_t part = 0; part <= 2; part++) {
        double value = NAN;
        plan_values(plan, part * (runs - 1) / 2, &value);
        fuzz_expect(outcome, isfinite(value), "a value is finite");
        fuzz_expect(outcome,
                    axis->kind == AXIS_LIST || (value >= fmin(axis->range.from, axis->range.to) &&
                                                value <= fmax(axis->range.from, axis->range.to)),
                    "a value lies between the ends");
    }
}

static void try_range(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    text_buffer typed = {0};
    text_add(&typed, "");
    text_add_bytes(&typed, bytes, size);
    for (int random = 0; random <= 1; random++) {
        experiment_plan plan = {0};
        typed_axis axis = {0};
        if (fuzz_done(outcome, plan_add_typed(&plan, typed.text, random, &axis, &outcome->error))) {
            outcome->accepted = true;
            check_plan(&plan, outcome);
        }
        typed_axis_free(&axis);
    }
    scene_measure measure;
    if (fuzz_done(outcome, measure_find(typed.text, &measure, &outcome->error))) {
        outcome->accepted = true;
        fuzz_expect(outcome, measure_find(measure_path(measure).text, &measure, NULL), "a path reads back");
    }
    free(typed.text);
}

static void add_ranges(fuzz_seeds *seeds)
{
    static const char *const ranges[] = {
        "restitution=0:1:0.1",
        "restitution=70%:90%",
        "balls[0].mass=100 g:2 kg:50 g",
        "balls.0.velocity.x=3:-3:1/3",
        "gravity=[1.62, 9.81]",
        "friction=[0,5; 1,5]",
        "swarm.seed=1:100",
        "balls.1.velocity=[[1, 0], [2, 0]]",
        "title=[\"a, b\", \"\\\"]\"]",
        "balls.1.velocity.x",
        "momentum.total[1]",
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        fuzz_seed(seeds, ranges[i]);
    }
}

const fuzz_reader FUZZ_READER = {try_range, add_ranges};
