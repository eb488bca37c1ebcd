/* Seeking, jumping, acting and undo in any order, while steps are slow and under way on another thread. */
#include "check.h"

#include "history.h"
#include "playback.h"

#include <stdlib.h>

typedef struct {
    sandbox_state sandbox;
    playback_state playback;
    random_source random;
    size_t more_balls;
    double clock;
    double step_cost;
    async_job *job;
} playback_trial;

static double read_clock(void *context)
{
    playback_trial *trial = context;
    return trial->clock += trial->step_cost;
}

static bool begin_job(void *context, async_job *job)
{
    playback_trial *trial = context;
    trial->job = job;
    return true;
}

static bool finish_job(void *context, double timeout)
{
    const bool wait = timeout == INFINITY;
    playback_trial *trial = context;
    const bool over = wait || random_below(&trial->random, 3) == 0;
    if (over) {
        job_run(trial->job, (wall_clock){0}, INFINITY);
        trial->job->seconds = trial->step_cost;
    }
    return over;
}

static void act(playback_trial *trial)
{
    const double unit = random_between(&trial->random, 0, 1);
    const size_t ball = random_below(&trial->random, 3);
    const sandbox_command commands[] = {
        {COMMAND_RESTITUTION, .value = 0.5 + unit / 2},
        {COMMAND_BALL_COUNT, .value = floor(3 + 20 * unit) + (double)trial->more_balls},
        {COMMAND_HOLD, .index = ball, .vector = {3 * unit, 1}},
        {COMMAND_HOLD, .index = ball, .vector = {2, unit}},
        {COMMAND_THROW, .index = ball, .vector = {9, 9 * unit}},
        {COMMAND_LET_GO, .index = ball},
        {COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 3}}},
        {.kind = unit < 0.3 ? COMMAND_RESTART : COMMAND_GRAVITY}};
    if (random_below(&trial->random, 2) == 0) {
        sandbox_end_gesture(&trial->sandbox);
    }
    sandbox_do(&trial->sandbox, commands[random_below(&trial->random, sizeof commands / sizeof *commands)],
               NULL);
}

static void do_anything(playback_trial *trial)
{
    static const double costs[] = {0, 0.001, 0.3};
    sandbox_state *sandbox = &trial->sandbox;
    playback_state *playback = &trial->playback;
    const uint32_t choice = random_below(&trial->random, 24);
    if (choice < 4) {
        act(trial);
    } else if (choice < 7) {
        playback_jump(playback, sandbox, choice > 4, NULL);
    } else if (choice == 7) {
        playback_seek(playback, sandbox, random_between(&trial->random, 0, history_end(sandbox).time));
    } else if (choice < 10) {
        (choice == 8 ? sandbox_undo : sandbox_redo)(sandbox, NULL);
    } else if (choice < 12) {
        playback_pause(playback, !playback->paused);
    } else if (choice == 12) {
        trial->step_cost = costs[random_below(&trial->random, 3)];
        playback->pause_at_impacts = random_below(&trial->random, 3) == 0;
    } else if (choice == 13) {
        playback_step(playback, sandbox, NULL);
    } else {
        playback_advance(playback, sandbox, 1.0 / 30, choice == 14, NULL);
    }
}

static void assert_impact_is_shown_touching(const playback_trial *trial)
{
    const recorded_impact *impact = playback_impact(&trial->playback, &trial->sandbox);
    if (impact == NULL || trial->playback.goal.kind != GOAL_NONE ||
        trial->playback.acts != trial->sandbox.acts) {
        return;
    }
    assert_int_equal(trial->sandbox.sequence + 1, impact->sequence);
    const carom_ball_def ball = playback_ball(&trial->playback, &trial->sandbox, impact->record.a);
    assert_near(playback_time(&trial->playback, &trial->sandbox), impact->record.time, 0);
    assert_vec2(ball.position, impact->bodies[0].position.x, impact->bodies[0].position.y, 1e-12);
}

/* The caller frees it. */
static char *text_after_seeking(playback_trial *trial, double time)
{
    trial->step_cost = 0;
    playback_seek(&trial->playback, &trial->sandbox, time);
    do {
        assert_true(playback_advance(&trial->playback, &trial->sandbox, 0, false, NULL));
    } while (!playback_is_still(&trial->playback, &trial->sandbox));
    return carom_scene_to_text(trial->sandbox.scene, NULL);
}

static void assert_timelines_replay(uint64_t seeds, size_t more_balls)
{
    carom_scene *scene = carom_scene_open(CAROM_DEFAULT_SCENE, NULL, NULL);
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        playback_trial trial = {.random = {seed}, .more_balls = more_balls};
        sandbox_state *sandbox = &trial.sandbox;
        assert_true(sandbox_open(sandbox, scene, NULL));
        trial.playback =
            playback_start((wall_clock){read_clock, &trial},
                           seed % 4 ? (job_executor){begin_job, finish_job, &trial} : (job_executor){0});
        for (int move = 0; move < 600; move++) {
            do_anything(&trial);
            assert_impact_is_shown_touching(&trial);
        }
        free(text_after_seeking(&trial, INFINITY)); /* A step that was under way may move the end. */
        char *end = text_after_seeking(&trial, INFINITY);
        free(text_after_seeking(&trial, 0));
        while (history_is_rewound(sandbox)) {
            if (history_has_command_due(sandbox)) {
                history_replay_command(sandbox);
            } else {
                assert_true(sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
            }
        }
        char *replayed = carom_scene_to_text(sandbox->scene, NULL);
        assert_string_equal(replayed, end);
        if (more_balls == 0) {
            assert_int_equal(impacts_count(sandbox), carom_world_ledger(sandbox_world(sandbox)).impacts);
        }
        free(end);
        free(replayed);
        playback_end(&trial.playback, sandbox);
        sandbox_close(sandbox);
    }
    carom_scene_destroy(scene);
}

TEST(whatever_was_done_the_timeline_replays_to_its_own_end)
{
    assert_timelines_replay(100, 0);
}

TEST(so_it_does_with_enough_balls_for_slides_and_doubtful_steps_to_be_jobs)
{
    assert_timelines_replay(12, IMPACTS_MOST_BALLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_was_done_the_timeline_replays_to_its_own_end),
        cmocka_unit_test(so_it_does_with_enough_balls_for_slides_and_doubtful_steps_to_be_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
