/* Runs to an event, against closed forms. */
#include "check.h"
#include "experiment.h"
#include "formatted.h"

#define SCENE(rest) "{\"format\": 1, " rest "}"
#define TWO_BALLS "\"balls\": [{\"position\": [1, 1], \"velocity\": [2, 0]}, {\"position\": [2, 1]}]"
#define CARTS SCENE("\"track\": true, " TWO_BALLS)
#define DROP SCENE("\"gravity\": 9.81, \"restitution\": 0.8, \"balls\": [{\"position\": [1, 1.1]}]")
#define SET(...)          \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }

static carom_error error;

/* NaN if the run fails. */
static double measured(const char *text, const char *const *changes, until_kind until, const char *path)
{
    experiment_def experiment = {
        {text, strlen(text), "scene", {changes}}, .end = {until}, .measure_count = 1};
    while (changes != NULL && changes[experiment.source.changes.count] != NULL) {
        experiment.source.changes.count++;
    }
    assert_done(measure_find(path, experiment.measures, &error), error);
    experiment_run run = experiment_run_begin(&experiment, 0);
    while (!experiment_run_slice(&run)) {
    }
    double value = 0;
    experiment_run_end(&run, &value, &error);
    return value;
}

TEST(a_run_stops_at_the_instant_after_its_impact_wherever_that_falls_in_a_step)
{
    for (int i = 0; i < 60; i++) {
        const double speed = 0.5 + 0.25 * i;
        const char *change = FORMATTED("balls.0.velocity.x=%g", speed);
        assert_near(measured(CARTS, SET(change), UNTIL_COLLISION, "time"), 0.8 / speed, 1e-12);
        assert_near(measured(CARTS, SET(change, "restitution=0.5"), UNTIL_COLLISION, "balls.1.speed"),
                    0.75 * speed, 1e-12);
    }
    assert_near(measured(CARTS, SET("time=1e6"), UNTIL_COLLISION, "balls.1.speed"), 2, 1e-12);
    assert_near(measured(CARTS, SET("balls.1.position.x=1.2"), UNTIL_COLLISION, "balls.1.speed"), 2, 1e-12);
    assert_near(measured(DROP, NULL, UNTIL_IMPACT, "balls.0.velocity.y"), 0.8 * sqrt(2 * 9.81), 1e-11);
}

TEST(a_later_impact_in_the_same_step_is_left_out)
{
    const char *const *fast = SET("balls.0.velocity.x=5000");
    assert_near(measured(CARTS, fast, UNTIL_COLLISION, "impacts"), 1, 0);
    assert_near(measured(CARTS, fast, UNTIL_COLLISION, "balls.1.velocity.x"), 5000, 1e-9);
}

TEST(a_wall_or_a_peg_is_an_impact_but_no_collision)
{
    const char *const *back = SET("balls.0.velocity.x=-1");
    assert_near(measured(CARTS, back, UNTIL_IMPACT, "time"), 0.9, 1e-12);
    assert_near(measured(CARTS, back, UNTIL_COLLISION, "time"), 0.9 + 1.7, 1e-12);
    const char *pegged = SCENE("\"balls\": [{\"position\": [1, 1], \"velocity\": [-1, 0]}, "
                               "{\"position\": [2, 1]}, {\"position\": [0.5, 1], \"fixed\": true}]");
    assert_near(measured(pegged, NULL, UNTIL_COLLISION, "time"), 0.3 + 1.1, 1e-12);
    assert_near(measured(CARTS, SET("balls.1.fixed=true"), UNTIL_COLLISION, "time"), 0.4, 1e-12);
}

TEST(an_impact_is_found_under_a_spring)
{
    const char *const *spring =
        SET("balls.0.velocity.x=0",
            "springs=[{\"ball\": 0, \"anchor\": [3, 1], \"stiffness\": 4, \"length\": 1}]");
    assert_near(measured(CARTS, spring, UNTIL_COLLISION, "time"), acos(0.2) / 2, 1e-4);
    assert_near(measured(CARTS, spring, UNTIL_COLLISION, "impacts"), 1, 0);
}

TEST(rest_comes_when_the_last_motion_ends)
{
    assert_near(measured(DROP, NULL, UNTIL_REST, "time"), 9 * sqrt(2 / 9.81), 0.05);
    const char *const *skid = SET("gravity=10", "surface_friction=0.7");
    assert_near(measured(CARTS, skid, UNTIL_REST, "time"), 2 / 7.0, 1e-9);
    assert_near(measured(CARTS, skid, UNTIL_REST, "balls.0.speed"), 0, 0);
    assert_near(measured(CARTS, SET("balls.0.velocity.x=0"), UNTIL_REST, "time"), 0, 0);
    /* Still at first, until a push gives it 1 m/s. */
    const char *const *pushed =
        SET("gravity=10", "surface_friction=0.5", "balls.0.velocity.x=0",
            "pushes=[{\"ball\": 1, \"force\": [15, 0], \"time\": 3, \"duration\": 0.1}]");
    assert_near(measured(CARTS, pushed, UNTIL_REST, "time"), 3.3, 1e-9);
}

static void assert_endless(const char *text, const char *const *changes, until_kind until, const char *words)
{
    assert_true(isnan(measured(text, changes, until, "time")));
    assert_contains(error.message, words);
}

TEST(a_run_that_cannot_end_says_so)
{
    assert_endless(CARTS, SET("box.edges=open", "balls.0.velocity.x=-1"), UNTIL_COLLISION, "never collide");
    assert_endless(CARTS, SET("gravity=10", "surface_friction=0.7"), UNTIL_COLLISION, "never collide");
    assert_endless(CARTS, NULL, UNTIL_REST, "nothing slows");
    assert_endless(CARTS, SET("box.edges=open", "restitution=0.5"), UNTIL_REST, "nothing slows");
    assert_endless(DROP, NULL, UNTIL_COLLISION, "two balls");
    assert_endless(DROP, SET("box.edges=open"), UNTIL_IMPACT, "never an impact");
    assert_endless(SCENE(TWO_BALLS), SET("balls.1.position.y=1.5", "steps_per_second=2"), UNTIL_COLLISION,
                   "limit of 1000 s");
    assert_endless(CARTS, SET("balls.1.position.x=1"), UNTIL_COLLISION, "overlap");
}

TEST(a_run_can_be_given_up_at_any_slice)
{
    const char *text = SCENE("\"swarm\": {\"count\": 2000}");
    experiment_def experiment = {{text, strlen(text), "scene"}, .end = {UNTIL_TIME, 9}, .measure_count = 1};
    assert_true(measure_find("time", experiment.measures, NULL));
    for (int slices = 0; slices < 12; slices++) {
        experiment_run run = experiment_run_begin(&experiment, 0);
        for (int i = 0; i < slices; i++) {
            assert_false(experiment_run_slice(&run));
        }
        double value = 0;
        assert_false(experiment_run_end(&run, &value, &error));
        assert_true(isnan(value));
        assert_contains(error.message, "cancelled");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_stops_at_the_instant_after_its_impact_wherever_that_falls_in_a_step),
        cmocka_unit_test(a_later_impact_in_the_same_step_is_left_out),
        cmocka_unit_test(a_wall_or_a_peg_is_an_impact_but_no_collision),
        cmocka_unit_test(an_impact_is_found_under_a_spring),
        cmocka_unit_test(rest_comes_when_the_last_motion_ends),
        cmocka_unit_test(a_run_that_cannot_end_says_so),
        cmocka_unit_test(a_run_can_be_given_up_at_any_slice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
