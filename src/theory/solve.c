#include "solve.h"

#include "rounded.h"
#include "vec2.h"

/* Beyond this, or its inverse, the products in the laws would overflow. */
#define WILDEST 1e70
#define LARGEST_IN_FULL 1e5 /* A larger number is taken to have been typed with a power of ten. */

enum {
    MOST_ROUNDED_FIGURES = 6
};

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
    if (id == VALUE_SHARE_LOST) {
        return value <= 1 + ROUNDED_NOISE;
    }
    if (id == VALUE_E || id == VALUE_RISE) {
        return value >= 0 && (id == VALUE_RISE || value <= CAROM_COLLIDE_MAX_RESTITUTION);
    }
    return value > 0 || velocity != VALUES || id == VALUE_ANGLE || id == VALUE_ENERGY_LOST;
}

/* Half a unit of a value's last figure. A value with fewer figures than `fewest` is exact, and so is a whole
 * number below 10. */
static double rounding_of(double value, int fewest)
{
    const double size = fabs(value);
    for (int count = 1; count <= MOST_ROUNDED_FIGURES && size > 0; count++) {
        const double unit = pow(10, floor(log10(size)) + 1 - count);
        if (fabs(remainder(size, unit)) <= ROUNDED_NOISE * size) {
            const bool exact = count < fewest || (count == 1 && size >= 1);
            return exact ? 0 : (size < LARGEST_IN_FULL ? fmin(unit, 1) : unit) / 2;
        }
    }
    return 0;
}

/* With one given value at an end of what rounds to it. `way` is 1 or -1. */
static momentum_problem nudged(const momentum_problem *problem, size_t id, double way)
{
    momentum_problem moved = *problem;
    moved.given.of[id] += way * rounding_of(moved.given.of[id], 2);
    return moved;
}

static carom_vec2 momentum_gain(const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    return vec2_sub(motion_momentum(&motion, motion.after), motion_momentum(&motion, motion.before));
}

static bool breaks_momentum(const momentum_problem *problem)
{
    const body_motion motion = motion_of(problem, &problem->given);
    const carom_vec2 gain = momentum_gain(problem);
    double allowed = 0;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        allowed += SOLVE_AGREEMENT * motion.mass[i] *
                   (vec2_length(motion.before[i]) + vec2_length(motion.after[i])) / 2;
    }
    for (size_t id = 0; id < VALUES; id++) {
        momentum_problem moved = *problem;
        moved.given.of[id] += rounding_of(moved.given.of[id], id < VALUE_V1 ? 2 : 1);
        allowed += vec2_length(vec2_sub(momentum_gain(&moved), gain));
    }
    return problem_bodies(problem) > 1 && vec2_length(gain) > allowed;
}

/* Replaces *nearest with any solution of the problem that is nearer to `values` than *least. */
static void find_nearest(const momentum_problem *problem, const problem_values *values, double *least,
                         problem_values *nearest)
{
    problem_solutions found;
    solutions_glance(problem, &found);
    for (size_t i = 0; i < found.count; i++) {
        const problem_values *other = found.are_samples ? &found.shared : &found.all[i];
        double widest = 0;
        for (size_t id = 0; id < VALUES; id++) {
            widest = fmax(widest, values_gap(values, id, other->of[id]));
        }
        if (widest < *least) {
            *least = widest;
            *nearest = *other;
        }
    }
}

static double difference(size_t id, double one, double other)
{
    const value_id velocity = value_velocity(id);
    const bool is_angle = id == VALUE_ANGLE || (velocity != VALUES && id == velocity + PART_DIRECTION);
    return fabs(is_angle ? remainder(one - other, 360) : one - other);
}

/* How far, in its own unit, each given value may be from a solution that follows from those in `used`: by its
 * own rounding, and by what theirs does to it. */
static problem_values allowances(const momentum_problem *problem, value_set used,
                                 const problem_values *values)
{
    const momentum_problem part = problem_keeping(problem, used);
    problem_values allowed;
    for (size_t id = 0; id < VALUES; id++) {
        allowed.of[id] = rounding_of(problem->given.of[id], 1);
    }
    for (size_t source = 0; source < VALUES; source++) {
        problem_values nearest = *values;
        double least = INFINITY;
        for (int way = -1; way <= 1 && rounding_of(part.given.of[source], 2) > 0; way += 2) {
            const momentum_problem moved = nudged(&part, source, way);
            find_nearest(&moved, values, &least, &nearest);
        }
        for (size_t id = 0; id < VALUES; id++) {
            allowed.of[id] += fmax(0, difference(id, values->of[id], nearest.of[id]));
        }
    }
    return allowed;
}

/* The given value that is furthest from a solution's, and how far, by values_gap, beyond what is allowed. */
static double worst_gap(const momentum_problem *problem, const problem_values *values,
                        const problem_values *allowed, value_id *worst)
{
    double widest = 0;
    for (value_id id = 0; id < VALUES; id++) {
        const double given = problem->given.of[id];
        const double gap =
            values_gap(values, id, given) * (1 - allowed->of[id] / difference(id, values->of[id], given));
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
    problem_values allowed;
    for (size_t i = 0; i < found->count; i++) {
        if (i == 0 || !found->are_samples) {
            allowed = allowances(problem, answer->used, found->are_samples ? &found->shared : &found->all[i]);
        }
        value_id worst = VALUES;
        const double gap = worst_gap(problem, &found->all[i], &allowed, &worst);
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

/* Whether e and every angle are settled, and one of them was not given. */
static bool settles_ratios(const momentum_problem *problem, const problem_values *settled)
{
    bool found = false;
    for (size_t id = 0; id < VALUES; id++) {
        const value_id velocity = value_velocity(id);
        const bool is_direction = velocity != VALUES && id == velocity + PART_DIRECTION &&
                                  settled->of[velocity + PART_SPEED] != 0 &&
                                  isnan(problem->given.of[velocity] + problem->given.of[velocity + PART_Y]);
        if (value_in(problem_uses(problem) & ~problem_given(problem), id) &&
            (is_direction || id == VALUE_E || (id == VALUE_ANGLE && problem_bounces(problem)))) {
            if (isnan(settled->of[id])) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

/* Takes the masses and speeds that are free as 1, so that there are numbers to work with. False if that does
 * not settle it. */
static bool find_example(const momentum_problem *problem, problem_answer *answer)
{
    momentum_problem more = *problem;
    problem_values settled = answer->values[0];
    for (size_t id = 0; id < VALUE_RISE; id++) {
        const bool is_size = id <= VALUE_M3 || id == value_velocity(id) + PART_SPEED;
        if (!is_size || !value_in(problem_uses(problem), id) || !isnan(settled.of[id])) {
            continue;
        }
        const size_t chosen = id <= VALUE_M3 || problem->in_plane ? id : value_velocity(id);
        problem_solutions found;
        more.given.of[chosen] = 1;
        solutions_glance(&more, &found);
        if (found.count == 0) {
            more.given.of[chosen] = NAN;
            continue;
        }
        answer->assumed |= VALUE_BIT(chosen);
        answer->example = found.all[0];
        settled = found.shared;
        if (!found.are_samples) {
            return true;
        }
    }
    return false;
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
            /* But for their not meeting, a flaw of only some of the values may be none of them all. */
            const bool is_sure = answer->flaw <= FLAW_UNCHANGED && !isnan(found.flawed.of[VALUE_M1]);
            if (found.flaw > answer->flaw && (found.flaw == FLAW_APART || is_sure)) {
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
        answer->in_part = settles_ratios(problem, &found.shared) && find_example(&part, answer);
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
            answer->values[i].of[id] = answer->example.of[id] = NAN;
        }
    }
    answer->used &= given;
    answer->settling &= massless ? ~of_mass : ~(value_set)0;
}
