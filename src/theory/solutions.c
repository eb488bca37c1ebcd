#include "solutions.h"

#include "laws.h"
#include "vec2.h"

#include <stdlib.h>

#define SAME 1e-6 /* by values_gap */
/* Of the speeds. Newton's method creeps up on the false answer that nothing happens, and stops short of it.
 */
#define LEAST_CHANGE 1e-13
#define LEAST_ITERATED_CHANGE 1e-4

enum {
    STARTS = 200,
    MOST_STARTS = 4000,
    FEW_SAMPLES = 8
};

typedef struct {
    const momentum_problem *problem;
    const problem_laws *laws; /* of that problem, or of it with a unit mass in place of its energy */
    problem_solutions *found;
    size_t samples;
    size_t enough;
    bool met_samples; /* possible or not */
} root_sorter;

static bool has_given_values(const momentum_problem *problem, const problem_values *values, value_set checked)
{
    for (size_t id = 0; id < VALUES; id++) {
        const value_id velocity = value_velocity(id);
        const bool given_at_rest = velocity != VALUES && id == velocity + PART_DIRECTION &&
                                   vec2_length(values_velocity(problem, &problem->given, velocity)) == 0;
        if (value_in(checked, id) && !given_at_rest &&
            !(values_gap(values, id, problem->given.of[id]) <= SAME)) {
            return false;
        }
    }
    return true;
}

static bool are_same(const problem_values *a, const problem_values *b)
{
    for (size_t id = 0; id < VALUE_RISE; id++) {
        if (values_gap(a, id, b->of[id]) > SAME) {
            return false;
        }
    }
    return true;
}

/* Returns whether it is a solution. */
static bool offer(const momentum_problem *problem, const body_motion *motion, const equations_root *root,
                  problem_solutions *found)
{
    const value_set given = problem_given(problem);
    /* Two things follow from the equations alone, and could only fail by rounding: an e, which is a quotient,
     * and an energy, which is a difference. A sample cannot be asked to fit a damper by chance. */
    const bool damped = problem_shape(problem) == FORCE_DAMPED;
    const value_set checked = given &
                              ~(root->is_rough ? 0 : VALUE_BIT(VALUE_ENERGY_LOST) | VALUE_BIT(VALUE_E)) &
                              ~(root->is_sample && damped ? CONTACT_BITS : 0);
    problem_values values;
    motion_flaw flaw =
        motion_describe(problem, motion, root->is_rough ? LEAST_ITERATED_CHANGE : LEAST_CHANGE, &values);
    if (flaw != FLAW_UNCHANGED &&
        !has_given_values(problem, &values,
                          flaw == FLAW_NONE ? checked
                                            : checked & (VALUE_BIT(VALUE_RISE) - 1) & ~VALUE_BIT(VALUE_E))) {
        flaw = FLAW_UNREACHABLE;
    }
    if (flaw > found->flaw) {
        found->flaw = flaw;
        found->flawed = root->is_sample ? problem_blank(problem->kind, false).given : values;
    }
    if (flaw != FLAW_NONE && found->refused_count < MOST_REFUSED) {
        found->refused[found->refused_count].flaw = flaw;
        found->refused[found->refused_count++].values = values;
    }
    for (size_t id = 0; id < VALUES; id++) {
        values.of[id] = value_in(given, id) ? problem->given.of[id] : values.of[id];
    }
    if (flaw != FLAW_NONE) {
        return false;
    }
    for (size_t id = 0; id < VALUES; id++) {
        const bool agrees = found->count == 0 || values_gap(&values, id, found->shared.of[id]) <= SAME / 1000;
        found->shared.of[id] = agrees ? values.of[id] : NAN;
    }
    bool is_new = found->count < MOST_SOLUTIONS;
    for (size_t i = 0; i < found->count && is_new; i++) {
        is_new = !are_same(&found->all[i], &values);
    }
    if (is_new) {
        found->all[found->count++] = values;
        found->iterated |= root->iterated;
    }
    return true;
}

/* Whether the energy lost says only how large the masses are. Such a problem is much simpler without it. */
static bool energy_sets_scale(const momentum_problem *problem)
{
    const value_set of_mass = VALUE_BIT(VALUE_M1) | VALUE_BIT(VALUE_M2) | ~(VALUE_BIT(VALUE_ENERGY_LOST) - 1);
    return problem->kind == PROBLEM_BOUNCE && problem->in_plane &&
           problem->given.of[VALUE_ENERGY_LOST] != 0 &&
           (problem_given(problem) & of_mass) == VALUE_BIT(VALUE_ENERGY_LOST);
}

static bool take_root(void *context, const equations_root *root)
{
    root_sorter *sorter = context;
    body_motion motion = laws_motion(sorter->laws, root);
    if (energy_sets_scale(sorter->problem)) {
        problem_values unit;
        motion_describe(sorter->laws->problem, &motion, 0, &unit);
        const double scale = sorter->problem->given.of[VALUE_ENERGY_LOST] / unit.of[VALUE_ENERGY_LOST];
        for (size_t i = 0; i < MOST_BODIES; i++) {
            motion.mass[i] *= isfinite(scale) ? scale : 0;
        }
    }
    sorter->samples += offer(sorter->problem, &motion, root, sorter->found) && root->is_sample;
    sorter->met_samples |= root->is_sample;
    return sorter->samples < sorter->enough;
}

/* The plain problem of what comes after is carom_collide's, so that the two give the same digits. */
static bool find_forwards(const momentum_problem *problem, problem_solutions *found)
{
    body_motion motion = motion_of(problem, &problem->given);
    const value_set outcomes = ~(VALUE_BIT(VALUE_V1) - 1);
    const carom_collision collision = {.mass = {motion.mass[0], motion.mass[1]},
                                       .velocity = {motion.before[0], motion.before[1]},
                                       .normal = problem_normal(problem),
                                       .restitution = problem->given.of[VALUE_E]};
    carom_outcome outcome;
    if (problem->kind != PROBLEM_BOUNCE || (problem_given(problem) & outcomes) != 0 ||
        !carom_collide(&collision, &outcome, NULL)) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        const bool stops = vec2_length(outcome.velocity[i]) <= ROUNDED_NOISE * vec2_length(motion.before[i]);
        motion.after[i] = stops ? vec2(0, 0) : outcome.velocity[i];
    }
    offer(problem, &motion, &(equations_root){0}, found);
    return true;
}

static void find(const momentum_problem *problem, size_t enough_samples, problem_solutions *found)
{
    *found = (problem_solutions){.shared = problem->given};
    if (find_forwards(problem, found)) {
        return;
    }
    momentum_problem posed = *problem;
    if (energy_sets_scale(problem)) {
        posed.given.of[VALUE_M1] = 1;
        posed.given.of[VALUE_ENERGY_LOST] = NAN;
    }
    problem_laws *laws = malloc(sizeof *laws);
    root_sorter sorter = {problem, laws, found, .enough = enough_samples};
    found->short_of_memory = laws == NULL;
    /* Where little is possible, samples can miss it, so they are tried harder before none is believed. */
    for (size_t round = 0; round < 2 && !found->short_of_memory; round++) {
        laws_write(&posed, laws);
        found->short_of_memory =
            !equations_solve(&laws->system, round == 0 ? STARTS : MOST_STARTS, take_root, &sorter);
        if (!sorter.met_samples || enough_samples == FEW_SAMPLES ||
            (sorter.samples == 0 ? found->count > 0 : sorter.samples >= FEW_SAMPLES)) {
            break;
        }
    }
    found->are_samples = sorter.samples > 0;
    if (found->are_samples && sorter.samples < FEW_SAMPLES) {
        found->shared = problem->given;
    }
    free(laws);
}

void solutions_find(const momentum_problem *problem, problem_solutions *found)
{
    find(problem, SIZE_MAX, found);
}

void solutions_glance(const momentum_problem *problem, problem_solutions *found)
{
    find(problem, FEW_SAMPLES, found);
}
