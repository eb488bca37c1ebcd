/* Redoes the arithmetic of the working, as a pupil with a pocket calculator would, on all kinds of impact. */
#include "rig.h"

#include "exam_working.h"
#include "inspected.h"
#include "problem_words.h"
#include "random_problem.h"
#include "working.h"

#include <stdio.h>
#include <stdlib.h>

#define ROUNDING 5e-4 /* of four significant figures */

/* A value, and how far the rounding of the numbers in it may have moved it. */
typedef struct {
    double value;
    double doubt;
} reckoning;

static bool take(const char **at, const char *token)
{
    const bool found = strncmp(*at, token, strlen(token)) == 0;
    *at += found ? strlen(token) : 0;
    return found;
}

static reckoning read_sum(const char **at);

/* NaN if it is a symbol, or has a power of ten. */
static reckoning read_factor(const char **at) /* NOLINT(misc-no-recursion): brackets nest */
{
    const double sign = take(at, "−") ? -1 : 1;
    reckoning factor = {0.5, 0};
    if (take(at, "(")) {
        factor = read_sum(at);
        factor.value = take(at, ")") ? factor.value : NAN;
    } else if (!take(at, "½")) {
        char *end = NULL;
        const double value = strtod(*at, &end);
        const bool is_number = end > *at;
        *at = end;
        factor.value = is_number && !take(at, "×10") ? value : NAN;
        factor.doubt = ROUNDING * factor.value;
    }
    if (take(at, "²")) {
        factor = (reckoning){factor.value * factor.value, 2 * fabs(factor.value) * factor.doubt};
    }
    return (reckoning){sign * factor.value, factor.doubt};
}

static reckoning read_product(const char **at) /* NOLINT(misc-no-recursion) */
{
    reckoning product = read_factor(at);
    for (;;) {
        const bool divides = take(at, " / ") || take(at, "/");
        if (!divides && !take(at, " × ")) {
            return product;
        }
        reckoning next = read_factor(at);
        next = divides ? (reckoning){1 / next.value, next.doubt / (next.value * next.value)} : next;
        product = (reckoning){product.value * next.value,
                              fabs(product.value) * next.doubt + fabs(next.value) * product.doubt};
    }
}

static reckoning read_sum(const char **at) /* NOLINT(misc-no-recursion) */
{
    reckoning sum = read_product(at);
    for (;;) {
        take(at, " of spin");
        const bool subtracts = take(at, " − ");
        if (!subtracts && !take(at, " + ")) {
            return sum;
        }
        const reckoning next = read_product(at);
        sum = (reckoning){sum.value + (subtracts ? -next.value : next.value), sum.doubt + next.doubt};
    }
}

/* Checks each "sum = result" of plain numbers in a line, and returns how many there were. */
static size_t check_line(const char *line)
{
    size_t checked = 0;
    for (const char *start = strpbrk(line, "=:"); start != NULL; start = strpbrk(start + 1, "=:")) {
        const char *at = start + 1;
        take(&at, " ");
        const reckoning left = read_sum(&at);
        const reckoning right = take(&at, " = ") ? read_factor(&at) : (reckoning){NAN, 0};
        if (!isnan(left.value + right.value)) {
            if (fabs(left.value - right.value) > 1.01 * (left.doubt + right.doubt)) {
                print_error("%s: the sum comes to %g\n", line, left.value);
                _fail(__FILE__, __LINE__);
            }
            checked++;
        }
    }
    return checked;
}

TEST(the_checker_reads_sums)
{
    assert_int_equal(check_line("= (1 + 0.6) × 4 / (1/2 + 1/1) = 4.267 N·s"), 1);
    assert_int_equal(check_line("after: ½ × 2000 × (−3)² + 1 of spin = 9001 J"), 1);
    assert_int_equal(check_line("v₁ = u₁ − J/m₁"), 0);
}

typedef struct {
    size_t impacts;
    size_t sums;
    size_t cautions;
} tally;

/* A body that moves up and to the right along either axis has a positive part on it. Between two balls that
 * meet aslant, so has one that moves from the first to the second. */
static void check_signs(const impact_account *account)
{
    const carom_vec2 lines[] = {account->normal, {-account->normal.y, account->normal.x}};
    const bool aslant = isfinite(account->bodies[1].mass) && account->normal.x != 0 && account->normal.y != 0;
    for (size_t i = 0; i < 2; i++) {
        const double major = fabs(lines[i].x) > fabs(lines[i].y) ? lines[i].x : lines[i].y;
        impact_account probe = *account;
        probe.bodies[0].velocity[BEFORE] = vec2_scale(lines[i], major > 0 || aslant ? 1 : -1);
        assert_vec2(account_parts(&probe, 0, BEFORE), i == 0, i == 1, 1e-9);
    }
}

static tally check_scene(const char *scene)
{
    static impact_working working;
    test_rig *rig = rig_open(scene);
    rig_run(rig, 1.5);
    tally found = {.impacts = impacts_count(&rig->app->core.sandbox)};
    for (size_t i = 0; i < found.impacts; i++) {
        const impact_account account =
            inspected_account(&rig->app->core.view, impacts_at(&rig->app->core.sandbox, i));
        check_signs(&account);
        working_write(&account, &working);
        assert_true(working.count < WORKING_LINES);
        for (size_t line = 0; line < working.count; line++) {
            const char *text = working.lines[line].text;
            assert_true(strlen(text) + 1 < sizeof working.lines[line].text);
            assert_true(strstr(text, "nan") == NULL && strstr(text, "inf") == NULL);
            found.sums += check_line(text);
            found.cautions += working.lines[line].kind == LINE_CAUTION;
        }
    }
    rig_close(rig);
    assert_true(found.impacts >= 10 && found.sums >= 2 * found.impacts);
    return found;
}

TEST(free_balls_need_no_caution_whether_smooth_or_rough)
{
    assert_int_equal(check_scene(SCENE("restitution" : 0.9, "swarm"
                                       : {"count" : 20, "mass_ratio" : 3, "speed" : 4}))
                         .cautions,
                     0);
    assert_int_equal(check_scene(SCENE("friction" : 0.2, "swarm"
                                       : {"count" : 20, "mass_ratio" : 1000, "speed" : 4}, "walls"
                                       : [ {"from" : [ 1, 0.5 ], "to" : [ 2, 1 ]} ], "balls"
                                       : [ {"position" : [ 3, 1 ], "radius" : 0.3, "fixed" : true} ]))
                         .cautions,
                     0);
}

TEST(piles_clusters_and_pendulums_add_up_too)
{
    assert_true(check_scene(SCENE("gravity" : 9.81, "restitution" : 0.4, "friction" : 0.3, "swarm"
                                  : {"count" : 25, "radius" : 0.14, "mass_ratio" : 4}))
                    .cautions > 0);
    assert_true(check_scene(SCENE("stick"
                                  : true, "restitution" : 0.8, "swarm"
                                  : {"count" : 20, "speed" : 3}))
                    .cautions > 0);
    assert_true(check_scene(SCENE("gravity" : 2, "swarm"
                                  : {"count" : 20, "speed" : 4}, "balls"
                                  : [ {"position" : [ 2, 0.8 ], "radius" : 0.3} ], "rods"
                                  : [ {"ball" : 0, "pivot" : [ 2, 1.9 ]} ]))
                    .cautions > 0);
}

/* Puts the answers in place of the symbols, and a times sign between factors. */
static void fill_in(const momentum_problem *problem, const problem_values *values, const char *line,
                    char *out)
{
    bool after_factor = false;
    while (*line != '\0' && strncmp(line, "  ", 2) != 0) {
        size_t best = VALUES;
        size_t size = 0;
        for (size_t id = 0; id < VALUES; id++) {
            const value_letter symbol = value_symbol(problem, id);
            if (!isnan(values->of[id]) && strlen(symbol.text) > size &&
                strncmp(line, symbol.text, strlen(symbol.text)) == 0) {
                best = id;
                size = strlen(symbol.text);
            }
        }
        if (best < VALUES) {
            const double value = value_sign(problem, best) * values->of[best];
            out += sprintf(out, "%s(%s%.9f)", after_factor ? " × " : "", value < 0 ? "−" : "", fabs(value));
        } else {
            *out++ = *line;
        }
        after_factor = best < VALUES || strchr("0123456789)", *line) != NULL || *line == "²"[1];
        line += best < VALUES ? size : 1;
    }
    *out = '\0';
}

/* Whether both sides are sums that can be read, in which case they must be equal. */
static bool check_equation(const momentum_problem *problem, const problem_values *values, const char *line)
{
    char filled[2000];
    fill_in(problem, values, line, filled);
    const char *at = filled;
    const reckoning left = read_sum(&at);
    const reckoning right = take(&at, " = ") ? read_sum(&at) : (reckoning){NAN, 0};
    if (isnan(left.value + right.value) || *at != '\0') {
        return false;
    }
    if (fabs(left.value - right.value) > left.doubt + right.doubt + 1e-8) {
        print_error("%s: the sides are %g and %g\n", line, left.value, right.value);
        _fail(__FILE__, __LINE__);
    }
    return true;
}

TEST(every_equation_of_a_problems_working_holds_for_its_answer)
{
    static problem_answer answer;
    static impact_working working;
    random_source source = {3};
    size_t equations = 0;
    for (size_t trial = 0; trial < 400; trial++) {
        momentum_problem problem = random_forward_problem(&source, 1, 1);
        problem.given.of[VALUE_TIME] = 0.25;
        problem_solve(&problem, &answer);
        const problem_values whole = answer.values[0];
        for (size_t swap = 0; swap < trial % 4 && answer.count > 0; swap++) { /* One value for another. */
            size_t ids[2];
            do {
                ids[0] = random_below(&source, VALUES);
                ids[1] = random_below(&source, VALUES);
            } while (!value_in(problem_given(&problem), ids[0]) || isnan(whole.of[ids[1]]) ||
                     (ids[1] == VALUE_SQUASH && whole.of[ids[1]] == 0));
            problem.given.of[ids[0]] = NAN;
            problem.given.of[ids[1]] = whole.of[ids[1]];
        }
        const bool had_answer = answer.count > 0;
        problem_solve(&problem, &answer);
        assert_true(!had_answer || answer.verdict == VERDICT_SOLVED || answer.verdict == VERDICT_TOO_FEW);
        for (size_t which = 0; which < answer.count; which++) {
            exam_working_write(&problem, &answer, which, &working);
            assert_true(working.count < WORKING_LINES);
            for (size_t line = 0; line < working.count; line++) {
                const char *text = working.lines[line].text;
                assert_true(strstr(text, "nan") == NULL && strstr(text, "inf") == NULL);
                equations += working.lines[line].kind == LINE_NUMBERS &&
                             check_equation(&problem, &answer.values[which], text);
            }
        }
    }
    assert_true(equations > 600);
}

TEST(a_simple_number_is_written_exactly)
{
    assert_string_equal(phrase_result(-13.0 / 7, "m/s").text, "−13/7 ≈ −1.857 m/s");
    assert_string_equal(phrase_result(3.5625, "J").text, "3.5625 J");
    assert_string_equal(phrase_result(0.423792, "J").text, "0.4238 J");
    assert_string_equal(phrase_result(-9.99996e8, "J").text, "−1×10⁹ J");
    assert_string_equal(phrase_result(sqrt(2), "").text, "1.414");
}

TEST(a_burst_is_worked_from_momentum_and_its_energy)
{
    static impact_working working;
    const impact_account account = {
        {{"A", 3, 0.1, .velocity = {{1, 0}, {0, 0}}}, {"B", 1, 0.1, .velocity = {{1, 0}, {4, 0}}}},
        {1, 0},
        .in_line = true};
    working_write_burst(&account, &working);
    text_buffer all = {0};
    text_add(&all, "");
    for (size_t line = 0; line < working.count; line++) {
        check_line(working.lines[line].text);
        text_add(&all, working.lines[line].text);
        text_add(&all, "|");
    }
    assert_contains(all.text, "|(m₁ + m₂)u = m₁v₁ + m₂v₂|(3 + 1) × 1 = 3v₁ + 1v₂|");
    assert_contains(all.text, "|6v₁² − 12v₁ = 0|v₁ = 0 m/s|");
    free(all.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_reads_sums),
        cmocka_unit_test(every_equation_of_a_problems_working_holds_for_its_answer),
        cmocka_unit_test(a_simple_number_is_written_exactly),
        cmocka_unit_test(a_burst_is_worked_from_momentum_and_its_energy),
        cmocka_unit_test(free_balls_need_no_caution_whether_smooth_or_rough),
        cmocka_unit_test(piles_clusters_and_pendulums_add_up_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
