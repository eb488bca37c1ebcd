/* Makes a random collision or explosion by the impulse formula, which the solver does not use, hides each set
 * of its values in turn, and asks for them back. Whether those that are left suffice is settled apart from
 * the solver too: by the rank of their derivatives. Give it a number to try that many times as many. */
#include "check.h"

#include "angles.h"
#include "random.h"
#include "solve.h"
#include "vec2.h"

enum {
    FREEDOMS = 12
};

static size_t rounds = 1;

/* Numbers from 0 to 1, from which every value follows. */
typedef struct {
    double of[FREEDOMS];
    size_t used;
    double mass_unit;
    double speed_unit;
} recipe;

static double next(recipe *from, double low, double high)
{
    return low + (high - low) * from->of[from->used++];
}

static carom_vec2 next_velocity(recipe *from, bool in_plane)
{
    const double x = next(from, -4, 4);
    return vec2_scale(vec2(x, in_plane ? next(from, -4, 4) : 0), from->speed_unit);
}

static void put(problem_values *values, size_t id, carom_vec2 velocity)
{
    values->of[id + PART_X] = velocity.x;
    values->of[id + PART_Y] = velocity.y;
    values->of[id + PART_SPEED] = hypot(velocity.x, velocity.y);
    values->of[id + PART_DIRECTION] = atan2(velocity.y, velocity.x) / RADIANS_A_DEGREE;
}

static void explode(const momentum_problem *form, recipe *from, body_motion *made)
{
    carom_vec2 rest = vec2(0, 0);
    made->before[0] = made->before[1] = made->before[2] = next_velocity(from, form->in_plane);
    for (size_t i = 0; i < problem_bodies(form); i++) {
        carom_vec2 kick = vec2_scale(rest, 1 / made->mass[i]);
        if (i + 1 < problem_bodies(form)) {
            kick = form->in_plane
                       ? next_velocity(from, true)
                       : vec2(from->speed_unit * (i == 0 ? next(from, -4, -2) : next(from, -1, 0)), 0);
        }
        rest = vec2_add_scaled(rest, kick, -made->mass[i]);
        made->after[i] = vec2_add(made->before[i], kick);
    }
}

static void collide(const momentum_problem *form, recipe *from, body_motion *made, double *of)
{
    const bool two = problem_bodies(form) == 2;
    const bool sticks = form->kind == PROBLEM_STICK;
    of[VALUE_ANGLE] = form->in_plane ? next(from, -170, 170) : form->kind == PROBLEM_DROP ? 180 : 0;
    of[VALUE_E] = sticks ? 0 : next(from, 0.1, 0.9);
    const carom_vec2 normal = carom_direction(of[VALUE_ANGLE]);
    const double approach = from->speed_unit * next(from, 1, 5);
    const double sideways = form->in_plane && !sticks ? from->speed_unit * next(from, -3, 3) : 0;
    const double yield = 1 / made->mass[0] + (two ? 1 / made->mass[1] : 0);
    const double impulse = (1 + of[VALUE_E]) * approach / yield;
    made->before[1] = two ? next_velocity(from, form->in_plane) : vec2(0, 0);
    made->before[0] =
        vec2_add_scaled(vec2_add_scaled(made->before[1], normal, approach), vec2_left(normal), sideways);
    made->after[0] = vec2_add_scaled(made->before[0], normal, -impulse / made->mass[0]);
    made->after[1] = two ? vec2_add_scaled(made->before[1], normal, impulse / made->mass[1]) : vec2(0, 0);
    of[VALUE_IMPULSE] = impulse;
    of[VALUE_TIME] = next(from, 0.01, 0.1);
    of[VALUE_FORCE] = impulse / of[VALUE_TIME];
    of[VALUE_SQUASH] = approach * approach / (2 * yield * of[VALUE_FORCE]);
}

static problem_values cook(const momentum_problem *form, recipe *from)
{
    problem_values values = form->given;
    double *of = values.of;
    body_motion made = {0};
    from->used = 0;
    for (size_t i = 0; i < problem_bodies(form); i++) {
        made.mass[i] = of[VALUE_M1 + i] = from->mass_unit * next(from, 0.5, 4);
    }
    if (form->kind == PROBLEM_EXPLOSION) {
        explode(form, from, &made);
    } else {
        collide(form, from, &made, of);
    }
    of[VALUE_TOTAL_MASS] = of[VALUE_ENERGY_LOST] = 0;
    for (size_t i = 0; i < problem_bodies(form); i++) {
        put(&values, problem_before(form, i), made.before[i]);
        put(&values, problem_after(i), made.after[i]);
        of[VALUE_TOTAL_MASS] += made.mass[i];
        of[VALUE_ENERGY_LOST] +=
            made.mass[i] *
            (vec2_dot(made.before[i], made.before[i]) - vec2_dot(made.after[i], made.after[i])) / 2;
    }
    of[VALUE_PARTING] = vec2_length(vec2_sub(made.after[0], made.after[1]));
    of[VALUE_SHARE_LOST] = 2 * of[VALUE_ENERGY_LOST] /
                           (made.mass[0] * vec2_dot(made.before[0], made.before[0]) +
                            made.mass[1] * vec2_dot(made.before[1], made.before[1]));
    of[VALUE_DROP] = of[VALUE_U1] * of[VALUE_U1] / (2 * USUAL_GRAVITY);
    of[VALUE_RISE] = of[VALUE_V1] * of[VALUE_V1] / (2 * USUAL_GRAVITY);
    return values;
}

/* The least pivot of the chosen values' derivatives by the recipe's first `size` numbers. */
static double least_pivot(const momentum_problem *form, recipe from, value_set chosen, size_t size)
{
    double rows[FREEDOMS][FREEDOMS] = {{0}};
    const problem_values middle = cook(form, &from);
    for (size_t j = 0; j < size; j++) {
        recipe up = from;
        recipe down = from;
        up.of[j] += 1e-6;
        down.of[j] -= 1e-6;
        const problem_values ends[] = {cook(form, &up), cook(form, &down)};
        for (size_t id = 0, i = 0; id < VALUES; id++) {
            if (value_in(chosen, id)) {
                rows[i++][j] = (ends[0].of[id] - ends[1].of[id]) / 2e-6 / fabs(middle.of[id]);
            }
        }
    }
    double least = INFINITY;
    for (size_t i = 0; i < size; i++) {
        size_t best = 0;
        for (size_t j = 0; j < size; j++) {
            best = fabs(rows[i][j]) > fabs(rows[i][best]) ? j : best;
        }
        least = fmin(least, fabs(rows[i][best]));
        for (size_t below = i + 1; below < size && least > 0; below++) {
            const double factor = rows[below][best] / rows[i][best];
            for (size_t j = 0; j < size; j++) {
                rows[below][j] -= factor * rows[i][j];
            }
        }
    }
    return least;
}

typedef struct {
    bool with_forces; /* the collision may then be settled though its contact is not */
    size_t solved;
    size_t iterated;
    size_t too_few;
    size_t missed;
} tally;

static void try_set(const momentum_problem *form, value_set chosen, size_t size, random_source *random,
                    tally *count)
{
    static const double units[][2] = {{1, 1}, {1000, 10}, {1.66e-27, 1e6}, {1e22, 1e-3}};
    const double *unit = units[random_below(random, 4)];
    recipe from = {.mass_unit = unit[0], .speed_unit = unit[1]};
    for (size_t i = 0; i < FREEDOMS; i++) {
        from.of[i] = random_between(random, 0, 1);
    }
    momentum_problem problem = *form;
    const problem_values truth = problem.given = cook(form, &from);
    problem = problem_keeping(&problem, chosen);
    const double pivot = least_pivot(form, from, chosen, size);
    static problem_answer answer;
    if (pivot < 1e-2) { /* They do not suffice, or only barely. */
        if (pivot < 1e-8 && !count->with_forces && random_below(random, 16) == 0) {
            problem_solve(&problem, &answer);
            count->too_few++;
            if (answer.verdict != VERDICT_TOO_FEW &&
                !(answer.verdict == VERDICT_SOLVED && isnan(answer.values[0].of[VALUE_M1]))) {
                print_error("values %llx: verdict %d, wanted too few\n", (unsigned long long)chosen,
                            answer.verdict);
                count->missed++;
            }
        }
        return;
    }
    problem_solve(&problem, &answer);
    bool came_back = false;
    for (size_t i = 0; i < answer.count; i++) {
        bool same = true;
        for (size_t id = 0; id <= VALUE_ENERGY_LOST; id++) {
            same &= !value_in(problem_uses(form), id) || isnan(truth.of[id]) ||
                    (id == VALUE_RISE && form->in_plane) ||
                    values_gap(&truth, id, answer.values[i].of[id]) < 1e-7;
        }
        came_back |= same;
    }
    if (!came_back) {
        print_error("values %llx: verdict %d, with %zu answers\n", (unsigned long long)chosen, answer.verdict,
                    answer.count);
    }
    count->missed += !came_back;
    count->solved++;
    count->iterated += answer.iterated;
    /* When the masses and the velocities before are given, there is always a formula. */
    const body_motion given = motion_of(&problem, &problem.given);
    count->missed += answer.iterated && !isnan(motion_kinetic(&given, given.before));
}

/* Tries the sets of `size` among `offered`: all of them, or one in `stride`. */
static tally try_sets(momentum_problem form, value_set offered, size_t size, uint32_t stride)
{
    random_source random = {offered};
    tally count = {.with_forces = (offered & CONTACT_BITS) != 0};
    offered &= problem_uses(&form);
    size_t ids[VALUES];
    size_t n = 0;
    for (size_t id = 0; id < VALUES; id++) {
        ids[n] = id;
        n += value_in(offered, id);
    }
    for (size_t round = 0; round < rounds; round++) {
        for (uint32_t picks = (1U << size) - 1; picks < 1U << n;) {
            if (random_below(&random, stride) == 0) {
                value_set chosen = 0;
                for (size_t i = 0; i < n; i++) {
                    chosen |= (picks >> i & 1) != 0 ? VALUE_BIT(ids[i]) : 0;
                }
                try_set(&form, chosen, size, &random, &count);
            }
            const uint32_t lowest = picks & -picks; /* Gosper's way to the next with as many bits */
            picks = (picks + lowest) | ((picks ^ (picks + lowest)) / lowest >> 2);
        }
    }
    print_message("%zu sets came back, %zu of them by iteration; %zu were too few\n", count.solved,
                  count.iterated, count.too_few);
    assert_int_equal(count.missed, 0);
    assert_true(count.solved > 0);
    return count;
}

static value_set with_parts(velocity_part first, velocity_part last)
{
    value_set set = VALUE_BIT(VALUE_M1) | VALUE_BIT(VALUE_M2) | VALUE_BIT(VALUE_M3) | VALUE_BIT(VALUE_E) |
                    VALUE_BIT(VALUE_ANGLE) | VALUE_BIT(VALUE_ENERGY_LOST);
    for (size_t id = 0; id < VALUES; id++) {
        const size_t velocity = value_velocity(id);
        set |= velocity != VALUES && id >= velocity + first && id <= velocity + last ? VALUE_BIT(id) : 0;
    }
    return set;
}

#define IN_LINE with_parts(PART_X, PART_SPEED)
#define IN_AXES with_parts(PART_X, PART_Y)
#define POLAR with_parts(PART_SPEED, PART_DIRECTION)
#define MIXED with_parts(PART_X, PART_DIRECTION)
#define FORCES (VALUE_BIT(VALUE_IMPULSE) | CONTACT_BITS)

static momentum_problem in_three(bool in_plane)
{
    momentum_problem form = problem_blank(PROBLEM_EXPLOSION, in_plane);
    form.three_pieces = true;
    return form;
}

static void need_no_search(momentum_problem form, value_set offered, size_t size, uint32_t stride)
{
    assert_int_equal(try_sets(form, offered, size, stride).iterated, 0);
}

TEST(in_a_line_every_set_comes_back_in_closed_form)
{
    need_no_search(problem_blank(PROBLEM_BOUNCE, false), IN_LINE, 5, 1);
    need_no_search(problem_blank(PROBLEM_STICK, false), IN_LINE | VALUE_BIT(VALUE_RISE), 4, 1);
    need_no_search(problem_blank(PROBLEM_WALL, false), IN_LINE, 3, 1);
    need_no_search(problem_blank(PROBLEM_DROP, false),
                   IN_LINE | VALUE_BIT(VALUE_DROP) | VALUE_BIT(VALUE_RISE), 3, 1);
    need_no_search(problem_blank(PROBLEM_EXPLOSION, false),
                   IN_AXES | VALUE_BIT(VALUE_TOTAL_MASS) | VALUE_BIT(VALUE_PARTING), 4, 1);
    need_no_search(in_three(false), IN_AXES, 6, 1);
}

TEST(a_force_with_a_time_or_a_distance_settles_another_value)
{
    need_no_search(problem_blank(PROBLEM_WALL, false), IN_AXES | FORCES, 4, 1);
    need_no_search(problem_blank(PROBLEM_STICK, false), IN_AXES | FORCES, 5, 1);
    need_no_search(problem_blank(PROBLEM_BOUNCE, false), IN_AXES | FORCES, 6, 4);
}

TEST(so_does_the_share_of_the_energy_that_is_lost)
{
    need_no_search(problem_blank(PROBLEM_BOUNCE, false), IN_AXES | VALUE_BIT(VALUE_SHARE_LOST), 5, 1);
    need_no_search(problem_blank(PROBLEM_STICK, false), IN_AXES | VALUE_BIT(VALUE_SHARE_LOST), 4, 1);
    need_no_search(problem_blank(PROBLEM_WALL, true), POLAR | VALUE_BIT(VALUE_SHARE_LOST), 5, 1);
    need_no_search(problem_blank(PROBLEM_BOUNCE, false), IN_LINE | FORCES | VALUE_BIT(VALUE_SHARE_LOST), 6,
                   60);
}

TEST(in_a_plane_every_set_comes_back)
{
    for (size_t polar = 0; polar < 2; polar++) {
        const value_set offered = polar ? POLAR : IN_AXES;
        const tally bounces = try_sets(problem_blank(PROBLEM_BOUNCE, true), offered, 8, 1);
        assert_true(bounces.iterated <= (polar ? bounces.solved / 40 : 0));
        need_no_search(problem_blank(PROBLEM_STICK, true),
                       offered & ~VALUE_BIT(VALUE_ANGLE) & ~VELOCITY_BITS(VALUE_V2), 6, 1);
        need_no_search(problem_blank(PROBLEM_EXPLOSION, true), offered, 6, 1);
        need_no_search(in_three(true), offered, 9, 1);
    }
    need_no_search(problem_blank(PROBLEM_WALL, true), MIXED, 5, 1);
}

TEST(so_do_sets_that_mix_components_with_speeds_and_directions)
{
    try_sets(problem_blank(PROBLEM_BOUNCE, true), MIXED, 8, 500);
    try_sets(problem_blank(PROBLEM_EXPLOSION, true), MIXED, 6, 25);
}

int main(int count, char **words)
{
    rounds = count > 1 ? strtoul(words[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_line_every_set_comes_back_in_closed_form),
        cmocka_unit_test(a_force_with_a_time_or_a_distance_settles_another_value),
        cmocka_unit_test(so_does_the_share_of_the_energy_that_is_lost),
        cmocka_unit_test(in_a_plane_every_set_comes_back),
        cmocka_unit_test(so_do_sets_that_mix_components_with_speeds_and_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
