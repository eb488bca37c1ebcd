/* carom sweep, and run --until. */
#include "calls.h"
#include "formatted.h"

#include "measures.h"

#include <jansson.h>

#define sweep(...) carom("sweep", "carts.carom", __VA_ARGS__)
#define TO_THE_COLLISION "--until", "collision", "--measure", "balls.1.velocity.x"
#define DRAWS "--random", "restitution=0.5:0.9", "--runs", "30", TO_THE_COLLISION, "--json"
#define assert_refused(words, ...) \
    check_refused(words, (const char *const[]){"sweep", "carts.carom", __VA_ARGS__, NULL})
#define assert_bad_range(words, range) assert_refused(words, "--vary", range, TO_THE_COLLISION)

/* A function, as a test with so many outcomes of its own would overflow a small stack. */
static __attribute__((noinline)) void check_refused(const char *message, const char *const *words)
{
    assert_failed(call_with(words), STATUS_BAD_USAGE, message);
}

static json_t *parsed(outcome done)
{
    json_t *result = json_loads(printed(done).text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(result);
    return result;
}

static json_t *cell(const json_t *result, size_t run, const char *key)
{
    json_t *value = json_object_get(json_array_get(json_object_get(result, "runs"), run), key);
    assert_non_null(value);
    return value;
}

static double number(const json_t *result, size_t run, const char *key)
{
    assert_true(json_is_number(cell(result, run, key)));
    return json_number_value(cell(result, run, key));
}

TEST(every_combination_follows_the_laws_of_impact)
{
    scratch_write("carts.carom", CARTS);
    json_t *result = parsed(sweep("--vary", "balls[0].mass=[500 g, 3 kg]", "--vary", "restitution=0:100%:10%",
                                  TO_THE_COLLISION, "--json"));
    assert_int_equal(json_array_size(json_object_get(result, "runs")), 22);
    for (size_t run = 0; run < 22; run++) {
        const double mass = run < 11 ? 0.5 : 3;
        const double e = (double)(run % 11) / 10;
        assert_near(number(result, run, "balls[0].mass"), mass, 0);
        assert_near(number(result, run, "restitution"), e, 0);
        assert_near(number(result, run, "balls.1.velocity.x"), -1 + 4 * (1 + e) * mass / (mass + 1), 1e-12);
    }
    json_decref(result);
}

TEST(a_run_has_the_very_numbers_of_carom_run)
{
    static const char *const ends[][2] = {{"--time", "0.777"}, {"--until", "impact"}, {"--until", "rest"}};
    scratch_write("drop.carom", "{\"format\": 1, \"gravity\": 9.81, \"restitution\": 0.3, "
                                "\"swarm\": {\"count\": 1, \"speed\": 0}}");
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        json_t *alone =
            parsed(carom("run", "drop.carom", "--set", "swarm.seed=5", ends[i][0], ends[i][1], "--json"));
        for (const measure_def *def = WORLD_MEASURES; def->key != NULL; def++) {
            const key_text path = measure_path((scene_measure){def, CAROM_NO_BALL, 1});
            json_t *swept = parsed(carom("sweep", "drop.carom", "--vary", "swarm.seed=4:5:1", ends[i][0],
                                         ends[i][1], "--measure", path.text, "--json"));
            const json_t *value =
                json_object_get(def->group != NULL ? json_object_get(alone, def->group) : alone, def->key);
            assert_true(json_equal(cell(swept, 1, path.text),
                                   json_is_array(value) ? json_array_get(value, 1) : value));
            json_decref(swept);
        }
        json_decref(alone);
    }
}

TEST(random_runs_rest_on_the_seed_and_not_on_the_threads)
{
    scratch_write("carts.carom", CARTS);
    const scratch_text alone = printed(sweep(DRAWS, "--threads", "1"));
    assert_string_equal(printed(sweep(DRAWS, "--threads", "5", "--seed", "1")).text, alone.text);
    assert_string_not_equal(printed(sweep(DRAWS, "--seed", "2")).text, alone.text);
}

TEST(a_run_with_no_result_has_a_problem_and_is_left_out_of_the_summary)
{
    scratch_write("carts.carom", CARTS);
    const outcome done = sweep("--set", "box.edges=open", "--vary", "balls.0.position.x=[3, 3.5, 1]",
                               TO_THE_COLLISION, "--json", "--csv", "runs.csv");
    assert_contains(done.err.text, "no result: 2 of 3");
    json_t *result = parsed(done);
    assert_true(json_is_null(cell(result, 0, "balls.1.velocity.x")));
    assert_contains(json_string_value(cell(result, 0, "problem")), "overlap");
    assert_contains(json_string_value(cell(result, 1, "problem")), "never collide");
    const json_t *summary = json_object_get(json_object_get(result, "summary"), "balls.1.velocity.x");
    assert_near(json_number_value(json_object_get(summary, "mean")), 49.0 / 15, 1e-12);
    assert_contains(scratch_read("runs.csv").text, "\n3.5,,the balls never collide\n");
    json_decref(result);
}

TEST(a_key_that_is_also_measured_keeps_both_values)
{
    scratch_write("carts.carom", CARTS);
    json_t *result = parsed(sweep("--vary", "balls.1.velocity.x=[-1]", TO_THE_COLLISION, "--json"));
    assert_near(number(result, 0, "start.balls.1.velocity.x"), -1, 0);
    assert_near(number(result, 0, "balls.1.velocity.x"), 49.0 / 15, 1e-12);
    json_decref(result);
}

TEST(words_and_switches_can_be_varied_and_stay_text)
{
    scratch_write("carts.carom", CARTS);
    printed(sweep("--vary", "stick=[true]", "--vary", "balls.1.name=[\"=A1, <b>\", é]", "--vary",
                  "gravity=[0,5; 1]", "--time", "0", "--measure", "balls.1.mass", "--csv", "runs.csv",
                  "--semicolons", "--plot", "runs.svg"));
    assert_contains(scratch_read("runs.csv").text,
                    "\xef\xbb\xbfstick;balls.1.name;gravity (m/s²);balls.1.mass (kg)\n"
                    "true;\"'=A1, <b>\";0,5;1\ntrue;\"'=A1, <b>\";1;1\ntrue;é;0,5;1\n");
    assert_contains(scratch_read("runs.svg").text, "Mass of =A1, &lt;b&gt;");
}

TEST(the_plot_has_a_fit_or_is_a_histogram)
{
    scratch_write("carts.carom", CARTS);
    printed(sweep("--vary", "restitution=0:1:0.25", TO_THE_COLLISION, "--plot", "fit.svg"));
    assert_contains(scratch_read("fit.svg").text, "1.67 + 2.67 x");
    printed(sweep("--random", "restitution=0:1", "--runs", "9", TO_THE_COLLISION, "--plot", "bars.svg"));
    assert_contains(scratch_read("bars.svg").text, "standard deviation");
}

TEST(an_answer_key_has_each_variant_and_its_answer)
{
    static const char lesson[] =
        "lesson={\"question\": \"?\", \"ask\": {\"measure\": \"balls.1.speed\", \"until\": \"collision\"}, "
        "\"vary\": [{\"key\": \"restitution\", \"from\": 0, \"to\": 1, \"step\": 0.1}]}";
    scratch_write("carts.carom", CARTS);
    assert_failed(sweep("--variants", "3"), STATUS_FAILED, "no \"ask\"");
    json_t *result = parsed(sweep("--set", lesson, "--variants", "5", "--json"));
    for (size_t run = 0; run < 5; run++) {
        assert_near(number(result, run, "variant"), run + 1, 0);
        assert_near(number(result, run, "answer"), (5 + 8 * number(result, run, "restitution")) / 3, 1e-12);
    }
    printed(
        carom("run", "carts.carom", "--set", lesson, "--variant", "4", "--time", "0", "--save", "4.carom"));
    assert_contains(scratch_read("4.carom").text, "\"variant\": 4");
    assert_contains(scratch_read("4.carom").text,
                    FORMATTED("\"restitution\": %g,", number(result, 3, "restitution")));
    assert_failed(carom("run", "carts.carom", "--variant", "4", "--time", "0"), STATUS_FAILED,
                  "no lesson.vary");
    json_decref(result);
}

TEST(a_slip_is_refused_before_any_run)
{
    scratch_write("carts.carom", CARTS);
    assert_bad_range("the step is missing", "gravity=0:1");
    assert_bad_range("leads away", "gravity=0:1:-1");
    assert_bad_range("1000001 runs", "gravity=0:1:1e-6");
    assert_bad_range("give each number its unit", "balls.0.mass=100:500:100 g");
    assert_bad_range("two ways", "gravity=[0,5, 1,5]");
    assert_bad_range("empty", "gravity=[ ]");
    assert_bad_range("a gap", "stick=[true, , false]");
    assert_bad_range("no ]", "gravity=[1,");
    assert_bad_range("list of values", "stick=0:1:1");
    assert_refused("only from 0 to 1", "--random", "restitution=0.5:1.5", TO_THE_COLLISION);
    assert_refused("needs --random", "--runs", "5", TO_THE_COLLISION);
    assert_refused("give one of them", "--time", "1", TO_THE_COLLISION);
    assert_refused("--measure is needed", "--time", "1");
    assert_refused("not \"stop\"", "--until", "stop", "--measure", "time");
    assert_refused("cannot go with --until", "--variants", "2", TO_THE_COLLISION);
    assert_refused(".svg or .png", "--plot", "plot.pdf", TO_THE_COLLISION);
    assert_refused("replace the scene", "--csv", "carts.carom", TO_THE_COLLISION);
    assert_failed(sweep("--vary", "balls.2.mass=1:9999:1", TO_THE_COLLISION), STATUS_FAILED, "no item \"2\"");
    assert_failed(sweep("--time", "1", "--measure", "balls.2.speed"), STATUS_FAILED, "balls holds 2");
}

TEST(run_until_an_event_writes_its_files_up_to_there)
{
    scratch_write("carts.carom", CARTS);
    const outcome done = carom("run", "carts.carom", "--until", "collision", "--trace", "trace.csv",
                               "--every", "0.2", "--impacts", "impacts.csv");
    assert_contains(printed(done).text, "At 0.45 s, after 1 impact\n");
    assert_contains(scratch_read("trace.csv").text, "\n0.4,");
    assert_null(strstr(scratch_read("trace.csv").text, "\n0.6,"));
    assert_contains(scratch_read("impacts.csv").text, ",A,B,");
    assert_failed(
        carom("run", "carts.carom", "--set", "restitution=1", "--until", "rest", "--save", "end.carom"),
        STATUS_FAILED, "never comes to rest");
    assert_int_equal(scratch_count(), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_combination_follows_the_laws_of_impact),
        scratch_test(a_run_has_the_very_numbers_of_carom_run),
        scratch_test(random_runs_rest_on_the_seed_and_not_on_the_threads),
        scratch_test(a_run_with_no_result_has_a_problem_and_is_left_out_of_the_summary),
        scratch_test(a_key_that_is_also_measured_keeps_both_values),
        scratch_test(words_and_switches_can_be_varied_and_stay_text),
        scratch_test(the_plot_has_a_fit_or_is_a_histogram),
        scratch_test(an_answer_key_has_each_variant_and_its_answer),
        scratch_test(a_slip_is_refused_before_any_run),
        scratch_test(run_until_an_event_writes_its_files_up_to_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
