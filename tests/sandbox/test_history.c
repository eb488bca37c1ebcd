/* History and undo against a plain model, which keeps a digest of every step and a full copy for each undo.
 */
#include "check.h"

#include "async_step.h"
#include "history.h"
#include "impacts.h"
#include "playback.h"
#include "samples.h"
#include "vec2.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    MOST_STEPS = 1500,
    MOVES = 150
};

static sandbox_state open_sandbox(const char *name, const char *change)
{
    carom_error error;
    carom_scene *scene = carom_scene_open(name, &(carom_overrides){&change, change != NULL}, &error);
    assert_done(scene != NULL, error);
    sandbox_state sandbox;
    assert_done(sandbox_open(&sandbox, scene, &error), error);
    carom_scene_destroy(scene);
    return sandbox;
}

static void run(sandbox_state *sandbox, sandbox_command command)
{
    carom_error error;
    assert_done(sandbox_do(sandbox, command, &error), error);
}

static void take_steps(sandbox_state *sandbox, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        run(sandbox, (sandbox_command){.kind = COMMAND_STEP});
    }
}

static void replay_due(sandbox_state *sandbox)
{
    while (history_has_command_due(sandbox)) {
        history_replay_command(sandbox);
    }
}

static void wind_to(sandbox_state *sandbox, uint64_t step)
{
    assert_true(history_approach(sandbox, step, NULL));
    take_steps(sandbox, (size_t)(step - sandbox->steps));
    replay_due(sandbox);
}

static uint64_t digest_of(const sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    const carom_ledger ledger = carom_world_ledger(world);
    uint64_t digest = ledger.impacts + sandbox->population.wanted;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        const double values[] = {ball.position.x,    ball.position.y,
                                 ball.velocity.x,    ball.velocity.y,
                                 ball.spin,          ball.mass,
                                 ball.radius,        ledger.energy.heat,
                                 ledger.energy.work, carom_world_settings(world)->gravity};
        for (size_t k = 0; k < sizeof values / sizeof *values; k++) {
            uint64_t bits = 0;
            memcpy(&bits, &values[k], sizeof bits);
            digest = (digest ^ bits ^ digest >> 29) * 0x100000001B3U;
        }
    }
    return digest;
}

typedef struct {
    uint64_t digests[MOST_STEPS + 1];
    uint64_t end;
    uint64_t now;
} model_run;

typedef struct {
    sandbox_state sandbox;
    random_source random;
    model_run run;
    model_run sides[MOVES]; /* of each undo step */
    size_t done;
    size_t count;
} history_trial;

static size_t any_below(history_trial *trial, uint64_t end)
{
    return random_below(&trial->random, (uint32_t)end);
}

/* What is new is noted, and what is not must be as it was. */
static void compare(history_trial *trial, bool is_new)
{
    model_run *run = &trial->run;
    run->now = trial->sandbox.steps;
    if (is_new) {
        run->end = run->now;
        run->digests[run->now] = digest_of(&trial->sandbox);
    }
    assert_int_equal(digest_of(&trial->sandbox), run->digests[run->now]);
    assert_int_equal(history_end(&trial->sandbox).steps, run->end);
}

static sandbox_command any_command(history_trial *trial)
{
    const double unit = random_between(&trial->random, 0, 1);
    const size_t ball = any_below(trial, carom_world_ball_count(sandbox_world(&trial->sandbox)));
    const carom_vec2 at = vec2(0.2 + unit, 0.2 + random_between(&trial->random, 0, 1));
    const sandbox_command commands[] = {
        {COMMAND_RESTITUTION, .value = unit},
        {COMMAND_GRAVITY, .value = 10 * unit},
        {COMMAND_FRICTION, .value = unit},
        {COMMAND_MASS_RATIO, .value = 0.2 + 3 * unit},
        {COMMAND_BALL_COUNT, .value = floor(3 + 12 * unit)},
        {COMMAND_STICK, .value = unit < 0.3},
        {COMMAND_EDGES, .value = unit < 0.3 ? CAROM_EDGES_WRAP : CAROM_EDGES_WALLS},
        {COMMAND_GRAVITY, .value = -1}, /* which is refused */
        {COMMAND_HOLD, .index = ball, .vector = at},
        {COMMAND_HOLD, .index = ball, .vector = at},
        {COMMAND_EDIT, .edit = {EDIT_ADD_BALL, .vector = at}},
        {COMMAND_EDIT, .edit = {EDIT_ADD_WALL, .vector = at, .end = {at.x + 0.3, at.y}}},
        {COMMAND_EDIT, .edit = {EDIT_AIM, {THING_BALL, ball}, .vector = at}},
        {.kind = COMMAND_RESTART}};
    return commands[any_below(trial, sizeof commands / sizeof *commands)];
}

static void play(history_trial *trial, size_t steps)
{
    sandbox_state *sandbox = &trial->sandbox;
    for (size_t i = 0; i < steps && sandbox->steps < MOST_STEPS; i++) {
        if (sandbox_is_behind(sandbox) && !history_is_rewound(sandbox)) {
            run(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP});
            compare(trial, true);
        }
        const bool is_new = !history_is_rewound(sandbox);
        if (any_below(trial, 20) == 0) {
            assert_true(sandbox_begin_async(sandbox, WORK_STEP, 0, NULL));
            job_run(&sandbox->pending->job.base, (wall_clock){0}, INFINITY);
            assert_true(sandbox_end_async(sandbox, NULL));
        } else {
            take_steps(sandbox, 1);
        }
        replay_due(sandbox);
        compare(trial, is_new);
    }
}

static void drag_and_throw(history_trial *trial, sandbox_command hold)
{
    sandbox_state *sandbox = &trial->sandbox;
    for (int i = 0; i < 12 && sandbox->steps < MOST_STEPS; i++) {
        const bool as_job = any_below(trial, 4) == 0;
        assert_true(!as_job || sandbox_begin_async(sandbox, WORK_STEP, 0, NULL));
        for (int k = 0; k < 3; k++) {
            hold.vector.x += 0.01;
            run(sandbox, hold);
        }
        if (as_job) {
            job_run(&sandbox->pending->job.base, (wall_clock){0}, INFINITY);
            assert_true(sandbox_end_async(sandbox, NULL));
        } else {
            compare(trial, true);
            run(sandbox, (sandbox_command){.kind = i % 3 == 0 ? COMMAND_SLIDE : COMMAND_STEP});
        }
        compare(trial, true);
    }
    run(sandbox, (sandbox_command){COMMAND_THROW, .index = hold.index, .vector = {1, 0.5}});
    compare(trial, true);
}

static void act(history_trial *trial)
{
    const sandbox_command command = any_command(trial);
    sandbox_end_gesture(&trial->sandbox);
    const bool done = sandbox_do(&trial->sandbox, command, NULL);
    if (done) {
        trial->sides[trial->done] = trial->run;
        trial->count = ++trial->done;
    }
    compare(trial, done);
    if (done && command.kind == COMMAND_HOLD) {
        drag_and_throw(trial, command);
    }
}

static void cross(history_trial *trial, bool forward)
{
    const bool possible = forward ? trial->done < trial->count : trial->done > 0;
    assert_int_equal((forward ? sandbox_redo : sandbox_undo)(&trial->sandbox, NULL), possible);
    if (possible) {
        model_run *side = &trial->sides[forward ? trial->done++ : --trial->done];
        const model_run left = trial->run;
        trial->run = *side;
        *side = left;
        assert_int_equal(trial->sandbox.steps, trial->run.now);
    }
    compare(trial, false);
}

TEST(any_mix_of_acting_rewinding_undo_and_redo_gives_back_the_same_bits)
{
    static const char *const scenes[] = {"free-play", "cradle", "ramp"};
    for (uint64_t seed = 1; seed <= 9; seed++) {
        history_trial *trial = calloc(1, sizeof *trial);
        if (trial == NULL) {
            abort();
        }
        trial->sandbox = open_sandbox(scenes[seed % 3], NULL);
        trial->random = (random_source){seed};
        compare(trial, true);
        for (int move = 0; move < MOVES; move++) {
            const size_t choice = any_below(trial, 11);
            if (choice < 3) {
                play(trial, any_below(trial, 150));
            } else if (choice < 6) {
                act(trial);
            } else if (choice < 8) {
                wind_to(&trial->sandbox, any_below(trial, trial->run.end + 1));
                compare(trial, false);
            } else {
                cross(trial, choice == 10);
            }
        }
        sandbox_close(&trial->sandbox);
        free(trial);
    }
}

TEST(an_edit_before_the_first_step_is_replayed_after_undo_play_and_redo)
{
    sandbox_state sandbox = open_sandbox("free-play", NULL);
    run(&sandbox, (sandbox_command){COMMAND_GRAVITY, .value = 3});
    take_steps(&sandbox, 20);
    const uint64_t digest = digest_of(&sandbox);
    take_steps(&sandbox, 20);
    assert_true(sandbox_undo(&sandbox, NULL));
    take_steps(&sandbox, 5);
    assert_true(sandbox_redo(&sandbox, NULL));
    assert_true(history_approach(&sandbox, 0, NULL));
    timeline_thin(&sandbox.history->run, 0, 0); /* to the snapshot from before the edit */
    take_steps(&sandbox, 30);
    wind_to(&sandbox, 20);
    assert_int_equal(digest_of(&sandbox), digest);
    sandbox_close(&sandbox);
}

/* 0 where the allocator does not tell. */
static size_t allocated_bytes(void)
{
#ifdef __GLIBC__
    const struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
#else
    return 0;
#endif
}

TEST(history_and_undo_stay_within_their_bytes_with_100000_balls)
{
    sandbox_state sandbox = open_sandbox("free-play", NULL);
    run(&sandbox, (sandbox_command){COMMAND_BALL_COUNT, .value = 100000});
    while (sandbox_is_behind(&sandbox)) {
        run(&sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP});
    }
    take_steps(&sandbox, 2);
    const size_t others = allocated_bytes() - history_bytes(&sandbox);
    uint64_t digest = 0;
    for (int round = 0; round < 30; round++) { /* Each keeps two copies of 8 MB. */
        sandbox_end_gesture(&sandbox);
        for (size_t ball = 0; ball < 120; ball++) {
            run(&sandbox, (sandbox_command){COMMAND_LET_GO, .index = ball});
        }
        digest = sandbox.steps == 5 ? digest_of(&sandbox) : digest;
        take_steps(&sandbox, 1);
        assert_true(history_bytes(&sandbox) <= HISTORY_MOST_BYTES);
        assert_true(allocated_bytes() == 0 ||
                    allocated_bytes() <= others + history_bytes(&sandbox) + (4 << 20));
    }
    assert_true(history_bytes(&sandbox) > HISTORY_MOST_BYTES / 2);
    assert_int_equal(impacts_count(&sandbox), 0);
    assert_true(sandbox_undo(&sandbox, NULL));
    wind_to(&sandbox, 5);
    assert_int_equal(digest_of(&sandbox), digest);
    sandbox_close(&sandbox);
}

TEST(a_long_run_keeps_its_whole_timeline_in_bounded_lists)
{
    sandbox_state sandbox = open_sandbox("free-play", "balls[0].velocity=[100, 70]");
    take_steps(&sandbox, 777);
    const uint64_t digest = digest_of(&sandbox);
    take_steps(&sandbox, 70000);
    const uint64_t impacts = carom_world_ledger(sandbox_world(&sandbox)).impacts;
    assert_true(impacts > IMPACTS_MOST);
    assert_in_range(impacts_count(&sandbox), IMPACTS_MOST / 2, IMPACTS_MOST);
    assert_int_equal(impacts_at(&sandbox, impacts_count(&sandbox) - 1)->number, impacts);
    assert_in_range(samples_count(&sandbox), 1000, SAMPLES_MOST);
    assert_int_equal(samples_at(&sandbox, 0)->step, 0);
    assert_true(history_bytes(&sandbox) < 40 << 20);
    wind_to(&sandbox, 777);
    assert_int_equal(digest_of(&sandbox), digest);
    sandbox_close(&sandbox);
}

TEST(when_the_log_is_full_the_timeline_begins_later_and_undo_still_goes_all_the_way)
{
    sandbox_state sandbox = open_sandbox("free-play", NULL);
    take_steps(&sandbox, 10);
    const uint64_t first = digest_of(&sandbox);
    for (int i = 0; i < HISTORY_MOST_COMMANDS + 1000; i++) {
        run(&sandbox, (sandbox_command){COMMAND_RESTITUTION, .value = 0.9 + 0.01 * (i % 10)});
        take_steps(&sandbox, i % 10 == 0);
    }
    const uint64_t last = digest_of(&sandbox);
    const uint64_t end = sandbox.steps;
    assert_in_range(history_begin(&sandbox).steps, end / 3, 2 * end / 3);
    wind_to(&sandbox, history_begin(&sandbox).steps);
    while (history_is_rewound(&sandbox)) {
        take_steps(&sandbox, 1);
        replay_due(&sandbox);
    }
    assert_int_equal(digest_of(&sandbox), last);
    assert_true(sandbox_undo(&sandbox, NULL));
    assert_int_equal(digest_of(&sandbox), first);
    take_steps(&sandbox, 5);
    wind_to(&sandbox, 10);
    assert_int_equal(digest_of(&sandbox), first);
    assert_true(sandbox_redo(&sandbox, NULL));
    assert_int_equal(digest_of(&sandbox), last);
    sandbox_close(&sandbox);
}

TEST(a_step_with_314159_impacts_counts_them_all_and_keeps_the_first)
{
    static const char text[] =
        "{\"format\": 1, \"box\": {\"width\": 1000}, \"steps_per_second\": 1, \"balls\": ["
        "{\"position\": [0.3, 1], \"mass\": 1e-4}, {\"position\": [0.6, 1], \"velocity\": [-1, 0], \"mass\": "
        "1e6}]}";
    carom_error error;
    carom_scene *scene = carom_scene_parse(text, sizeof text - 1, "test", NULL, &error);
    assert_done(scene != NULL, error);
    sandbox_state sandbox = open_sandbox("free-play", NULL);
    assert_done(sandbox_replace(&sandbox, scene, &error), error);
    carom_scene_destroy(scene);
    take_steps(&sandbox, 1);
    assert_in_range(carom_world_ledger(sandbox_world(&sandbox)).impacts, 314150, 314159);
    assert_int_equal(impacts_count(&sandbox), IMPACTS_MOST_IN_A_STEP);
    assert_near(impacts_at(&sandbox, 0)->record.time, 0.1, 1e-12);
    assert_string_equal(impacts_at(&sandbox, 1)->bodies[1].name.text, "left edge");
    sandbox_close(&sandbox);
}

TEST(replacing_the_scene_is_undone_with_its_timeline)
{
    sandbox_state sandbox = open_sandbox("free-play", NULL);
    sandbox_state other = open_sandbox("cradle", NULL);
    run(&sandbox, (sandbox_command){COMMAND_GRAVITY, .value = 3});
    take_steps(&sandbox, 300);
    const uint64_t digest = digest_of(&sandbox);
    const uint64_t opening = sandbox.opening;
    assert_true(sandbox_replace(&sandbox, other.scene, NULL));
    assert_int_equal(digest_of(&sandbox), digest_of(&other));
    assert_int_not_equal(sandbox.opening, opening);
    assert_int_equal(history_end(&sandbox).steps, 0);
    assert_true(sandbox_undo(&sandbox, NULL));
    assert_int_equal(digest_of(&sandbox), digest);
    assert_int_equal(sandbox.opening, opening);
    assert_int_equal(history_begin(&sandbox).steps, 0);
    assert_int_equal(impacts_count(&sandbox), carom_world_ledger(sandbox_world(&sandbox)).impacts);
    sandbox_close(&sandbox);
    sandbox_close(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_acting_rewinding_undo_and_redo_gives_back_the_same_bits),
        cmocka_unit_test(an_edit_before_the_first_step_is_replayed_after_undo_play_and_redo),
        cmocka_unit_test(history_and_undo_stay_within_their_bytes_with_100000_balls),
        cmocka_unit_test(a_long_run_keeps_its_whole_timeline_in_bounded_lists),
        cmocka_unit_test(when_the_log_is_full_the_timeline_begins_later_and_undo_still_goes_all_the_way),
        cmocka_unit_test(a_step_with_314159_impacts_counts_them_all_and_keeps_the_first),
        cmocka_unit_test(replacing_the_scene_is_undone_with_its_timeline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
