#include "solve.h"

#include "vec2.h"

/* Beyond this, or its inverse, the products in the laws would overflow. */
#define WILDEST 1e70

static bool is_in_range(size_t id, double value)
{
    const value_id velocity = value_velocity(id);
    const double size = fabs(value);
    if (id <= VALUE_TOTAL_MASS) {
        return value >= CAROM_COLLIDE_MIN_MASS && value <= CAROM_COLLIDE_MAX_MASS;
    }
    if (value != 0 && !(size >= 1 / WILDEST && size <= WILDEST)) {
        return false;
    }
    if (velocity != VALUES && id != velocity + PART_DIRECTION) {
        return size <= CAROM_COLLIDE_MAX_SPEED && (value >= 0 || id != velocity + PART_SPEED);
    }
    if (id == VALUE_E || id == VALUE_RISE) {
        return value >= 0 && (id == VALUE_RISE || value <= CAROM_COLLIDE_MAX_RESTITUTION);
    }
    return value > 0 || velocity != VALUES || id == VALUE_ANGLE || id == VALUE_ENERGY_LOST ||
           id == VALUE_SHARE_LOST;
}

static bool breaks_momentum(const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    double size = 0;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        size += motion.mass[i] * (vec2_length(motion.before[i]) + vec2_length(motion.after[i])) / 2;
    }
    const carom_vec2 gain =
        vec2_sub(motion_momentum(&motion, motion.after), motion_momentum(&motion, motion.before));
    return problem_bodies(problem) > 1 && vec2_length(gain) > SOLVE_AGREEMENT * size;
}

/* The given value that is furthest from a solution's. */
static double worst_gap(const momentum_problem *problem, const problem_values *values, value_id *worst)
{
    double widest = 0;
    for (value_id id = 0; id < VALUES; id++) {
        const double gap = values_gap(values, id, problem->given.of[id]);
        if (gap > widest) {
            widest = gap;
            *worst = id;
        }
    }
    return widest;
}

/* For values that have no solution as they stand. Takes them one at a time, and passes over any that the
 * earlier ones have settled. *found is then the solutions of those in answer->used. */
static void take_in_turn(const momentum_problem *problem, problem_answer *answer, problem_solutions *found)
{
    const value_set given = problem_given(problem);
    problem_values settled = problem_blank(problem->kind, false).given;
    answer->used = 0;
    for (value_id id = 0; id < VALUES; id++) {
        if (!value_in(given, id) || (!isnan(settled.of[id]) && id != VALUE_GRAVITY)) {
            continue;
        }
        answer->used |= VALUE_BIT(id);
        const momentum_problem part = problem_keeping(problem, answer->used);
        solutions_find(&part, found);
        if (found->count == 0) {
            answer->culprit = id;
            return;
        }
        settled = found->are_samples ? found->shared : found->all[0];
    }
}

/* Keeps the solutions that agree with every given value. If none does, it leaves the nearest in the answer.
 */
static bool keep_agreeing(const momentum_problem *problem, problem_answer *answer, problem_solutions *found)
{
    size_t kept = 0;
    double nearest = INFINITY;
    for (size_t i = 0; i < found->count; i++) {
        value_id worst = VALUES;
        const double gap = worst_gap(problem, &found->all[i], &worst);
        if (gap < nearest) {
            nearest = gap;
            answer->culprit = worst;
            answer->flawed = found->all[i];
        }
        if (gap <= SOLVE_AGREEMENT) {
            found->all[kept++] = found->all[i];
        }
    }
    found->count = kept;
    return kept > 0;
}

static bool is_settled_with(const momentum_problem *problem, size_t id, double value)
{
    momentum_problem more = *problem;
    more.given.of[id] = value;
    problem_solutions found;
    solutions_glance(&more, &found);
    return found.count > 0 && !found.are_samples;
}

/* Tries the values of one possible solution. */
static void find_what_settles(const momentum_problem *problem, const problem_values *sample,
                              problem_answer *answer)
{
    momentum_problem more = *problem;
    problem_values settled = answer->values[0];
    problem_solutions found = {.are_samples = true};
    for (size_t id = 0; id < VALUE_IMPULSE && found.are_samples; id++) {
        if (isnan(settled.of[id]) && !isnan(sample->of[id]) && id != VALUE_GRAVITY) {
            more.given.of[id] = sample->of[id];
            answer->wanted++;
            solutions_glance(&more, &found);
            settled = found.shared;
        }
    }
    for (size_t id = 0; id < VALUES; id++) {
        if (isnan(answer->values[0].of[id]) && !isnan(sample->of[id]) &&
            (answer->wanted > 1 || is_settled_with(problem, id, sample->of[id]))) {
            answer->settling |= VALUE_BIT(id);
        }
    }
}

/* The lower comes first. 1 needs stored energy. 2 is only the mirror image of the usual answer: pieces that
 * are not in order from left to right, or a push to or from rest with all the motion leftward. */
static int rank_of(const momentum_problem *problem, const problem_values *values)
{
    const double *of = values->of;
    const bool crossed = problem->kind == PROBLEM_EXPLOSION && !problem->in_plane &&
                         (of[VALUE_V1] > of[VALUE_V2] || of[VALUE_V2] > of[VALUE_V3]);
    const bool leftward = problem->kind == PROBLEM_PUSH && !problem->in_plane &&
                          of[VALUE_U1] * of[VALUE_V1] == 0 && of[VALUE_U1] + of[VALUE_V1] < 0;
    return crossed || leftward ? 2 : of[VALUE_E] > 1;
}

static bool comes_first(const momentum_problem *problem, const problem_values *a, const problem_values *b)
{
    static const size_t keys[] = {VALUE_V1 + PART_SPEED, VALUE_V1 + PART_Y, VALUE_V1, VALUE_V2 + PART_Y};
    if (rank_of(problem, a) != rank_of(problem, b)) {
        return rank_of(problem, a) < rank_of(problem, b);
    }
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (values_gap(a, keys[i], b->of[keys[i]]) > SOLVE_AGREEMENT) {
            return a->of[keys[i]] > b->of[keys[i]];
        }
    }
    return false;
}

/* A mirror image is an answer only if there is no other. */
static void put_in_order(const momentum_problem *problem, const problem_solutions *found,
                         problem_answer *answer)
{
    for (size_t i = 0; i < found->count; i++) {
        size_t place = answer->count++;
        for (; place > 0 && comes_first(problem, &found->all[i], &answer->values[place - 1]); place--) {
            answer->values[place] = answer->values[place - 1];
        }
        answer->values[place] = found->all[i];
    }
    while (rank_of(problem, &answer->values[0]) < 2 &&
           rank_of(problem, &answer->values[answer->count - 1]) == 2) {
        answer->count--;
    }
}

static problem_verdict judge(const momentum_problem *problem, problem_answer *answer)
{
    problem_solutions found;
    solutions_find(problem, &found);
    if (found.count == 0 && !found.short_of_memory) {
        if (breaks_momentum(problem)) {
            return VERDICT_MOMENTUM;
        }
        answer->flaw = found.flaw;
        answer->flawed = found.flawed;
        take_in_turn(problem, answer, &found);
        if (found.count == 0 && !found.short_of_memory) {
            if (found.flaw > answer->flaw) {
                answer->flaw = found.flaw;
                answer->flawed = found.flawed;
            }
            return VERDICT_IMPOSSIBLE;
        }
        if (found.count > 0 && !keep_agreeing(problem, answer, &found)) {
            return VERDICT_DISAGREE;
        }
    }
    if (found.short_of_memory) {
        return VERDICT_NO_MEMORY;
    }
    answer->iterated = found.iterated;
    if (found.are_samples) {
        const momentum_problem part = problem_keeping(problem, answer->used);
        answer->values[0] = found.shared;
        find_what_settles(&part, &found.all[0], answer);
        return VERDICT_TOO_FEW;
    }
    put_in_order(problem, &found, answer);
    return VERDICT_SOLVED;
}

void problem_solve(const momentum_problem *problem, problem_answer *answer)
{
    const value_set given = problem_given(problem);
    momentum_problem posed = problem_keeping(problem, given);
    *answer = (problem_answer){.verdict = VERDICT_OUT_OF_RANGE, .values = {posed.given}, .used = given};
    for (answer->culprit = 0; answer->culprit < VALUES; answer->culprit++) {
        if (value_in(given, answer->culprit) &&
            !is_in_range(answer->culprit, posed.given.of[answer->culprit])) {
            return;
        }
    }
    /* A ball bounces off a wall alike whatever its mass, so that is needed only for the energy or the force.
     */
    const value_set of_mass = VALUE_BIT(VALUE_M1) | ~(VALUE_BIT(VALUE_ENERGY_LOST) - 1);
    const bool massless = problem_bodies(problem) == 1 && problem_bounces(problem) && (given & of_mass) == 0;
    posed.given.of[VALUE_M1] = massless ? 1 : posed.given.of[VALUE_M1];
    answer->used = problem_given(&posed);
    answer->verdict = judge(&posed, answer);
    for (size_t id = 0; id < VALUES && massless; id++) {
        for (size_t i = 0; i < MOST_SOLUTIONS && value_in(of_mass, id); i++) {
            answer->values[i].of[id] = NAN;
        }
    }
    answer->used &= given;
    answer->settling &= massless ? ~of_mass : ~(value_set)0;
}
