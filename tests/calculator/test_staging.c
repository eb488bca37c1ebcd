/* A solved problem as a scene. The engine shares no code with the solver, so each checks the other. */
#include "check.h"

#include "calculator/staging.h"
#include "random_problem.h"

static void check_in_view(const carom_world *world, size_t ball)
{
    const carom_settings *box = carom_world_settings(world);
    const carom_vec2 at = carom_world_ball(world, ball).position;
    assert_vec2(vec2(at.x / box->width, at.y / box->height), 0.5, 0.5, 0.5);
}

static void play(const momentum_problem *problem, const problem_values *values)
{
    carom_error error;
    const staged_scene staged = staging_scene(problem, values, &error);
    assert_done(staged.scene != NULL, error);
    carom_world *world = carom_scene_world(staged.scene);
    const body_motion motion = motion_of(problem, values);
    const bool drops = problem->kind == PROBLEM_DROP;
    double speed = 0;
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        check_in_view(world, i);
        speed += staged.speed_scale * (vec2_length(motion.before[i]) + vec2_length(motion.after[i]));
    }
    do {
        assert_done(carom_world_step(world, &error), error);
    } while (carom_world_time(world) < 1.05 * staged.meeting);
    for (size_t i = 0; i < problem_bodies(problem); i++) {
        carom_vec2 wanted = vec2_scale(motion.after[i], staged.speed_scale);
        if (drops) {
            const double fallen =
                staged.meeting > 0 ? USUAL_GRAVITY * (carom_world_time(world) - staged.meeting) : 0;
            wanted = vec2(0, wanted.x > 0 ? wanted.x - fallen : 0);
        }
        if (!drops ||
            wanted.y >= -0.9 * motion.after[i].x * staged.speed_scale) { /* It has not bounced again. */
            assert_vec2(carom_world_ball(world, i).velocity, wanted.x, wanted.y, 1e-7 * speed);
        }
        check_in_view(world, i);
    }
    carom_scene_destroy(staged.scene);
}

TEST(every_solved_problem_ends_in_the_engine_as_it_does_in_the_calculator)
{
    static const double scales[][2] = {{1, 1},          {0.01, 50},   {1000, 5},
                                       {1.66e-27, 2e6}, {1e24, 1e-5}, {1e-4, 0.01}};
    static problem_answer answer;
    random_source source = {5};
    size_t played[PROBLEM_KINDS] = {0};
    for (size_t trial = 0; trial < 500; trial++) {
        momentum_problem problem =
            random_forward_problem(&source, scales[trial % 6][0], scales[trial % 6][1]);
        problem.given.of[VALUE_TIME] = trial % 5 == 0 ? NAN : pow(10, random_between(&source, -6, 2));
        problem_solve(&problem, &answer);
        if (answer.verdict == VERDICT_SOLVED) {
            play(&problem, &answer.values[0]);
            played[problem.kind]++;
        }
    }
    for (size_t kind = 0; kind < PROBLEM_KINDS; kind++) {
        assert_true(played[kind] > 20);
    }
}

TEST(a_bullet_is_small_and_plays_in_slow_motion)
{
    momentum_problem problem = problem_blank(PROBLEM_STICK, false);
    problem.given.of[VALUE_M1] = 0.01;
    problem.given.of[VALUE_M2] = 2;
    problem.given.of[VALUE_U1] = 400;
    problem.given.of[VALUE_U2] = 0;
    static problem_answer answer;
    problem_solve(&problem, &answer);
    const staged_scene staged = staging_scene(&problem, &answer.values[0], NULL);
    const carom_world *world = carom_scene_world(staged.scene);
    assert_between(carom_world_ball(world, 0).radius, 0.005, 0.04);
    assert_between(carom_world_settings(world)->width, 1, 4);
    assert_between(staged.meeting, 0.001, 0.005);
    assert_string_equal(staged.news.text, "Afterwards it plays 25 times as fast.");
    carom_scene_destroy(staged.scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solved_problem_ends_in_the_engine_as_it_does_in_the_calculator),
        cmocka_unit_test(a_bullet_is_small_and_plays_in_slow_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
