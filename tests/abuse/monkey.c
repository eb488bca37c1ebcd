/* The run: windows, frames, the clock and the threads. */
#include "monkey.h"

#include "history.h"
#include "moment.h"
#include "storage.h"

#include <stdlib.h>

/* Seconds. */
#define MODEL_READING 2e-4
#define MODEL_BALL 5e-6
#define SLOW_FRAME 0.03

enum {
    MOST_SLOW_FRAMES = 30,
    FEW_BALLS = 500,
    JOBS_A_DELAY = 64,
    FRAMES_A_PAINT = 64,
    FRAMES_A_SAVE = 64
};

size_t monkey_below(monkey_state *monkey, size_t count)
{
    return random_below(&monkey->random, (uint32_t)count);
}

bool monkey_one_in(monkey_state *monkey, size_t count)
{
    return monkey_below(monkey, count) == 0;
}

size_t monkey_targets(const monkey_state *monkey, bool pressed)
{
    size_t count = 0;
    for (size_t i = 0; i < MONKEY_NAMES; i++) {
        count += pressed ? monkey->tally.targets[i].presses > 0 : *monkey->tally.targets[i].name != '\0';
    }
    return count;
}

static size_t ball_count(const monkey_state *monkey)
{
    return carom_world_ball_count(rig_world(monkey->rig));
}

static double cpu_time(const monkey_state *monkey)
{
    return monkey->plan.cpu_time != NULL ? monkey->plan.cpu_time() - monkey->elsewhere : 0;
}

static double read_clock(void *context)
{
    monkey_state *monkey = context;
    const double model = MODEL_READING + MODEL_BALL * (double)ball_count(monkey);
    monkey->dragged += monkey->drag + (monkey->plan.cpu_time == NULL ? model : 0);
    return monkey->dragged + cpu_time(monkey);
}

static double report_time(monkey_state *monkey, const char *what, double began)
{
    const double seconds = cpu_time(monkey) - began;
    if (monkey->plan.timed != NULL) {
        monkey->plan.timed(monkey, what, seconds);
    }
    return seconds;
}

/* ---- Threads ---- */

static bool begin_job(void *context, async_job *job)
{
    late_thread *thread = context;
    assert_null(thread->job);
    thread->job = thread->begun = job;
    thread->frames_to_work = monkey_below(thread->monkey, 4);
    thread->frames_to_wait = monkey_below(thread->monkey, 3);
    return true;
}

static void do_job(late_thread *thread)
{
    if (thread->job != NULL) {
        const double began = read_clock(thread->monkey);
        job_run(thread->job, (wall_clock){0}, INFINITY);
        thread->job = NULL;
        thread->seconds = read_clock(thread->monkey) - began;
    }
}

/* The window is charged for as long as it would have waited. */
static bool is_done_within(late_thread *thread, double timeout)
{
    monkey_state *monkey = thread->monkey;
    if (ball_count(monkey) > FEW_BALLS || monkey_one_in(monkey, JOBS_A_DELAY)) {
        return false;
    }
    const double began = cpu_time(monkey);
    do_job(thread);
    monkey->elsewhere += fmax(0, cpu_time(monkey) - began - timeout);
    return thread->seconds <= timeout;
}

static bool finish_job(void *context, double timeout)
{
    const bool wait = timeout == INFINITY;
    late_thread *thread = context;
    if (wait) {
        do_job(thread);
    } else if (timeout > 0 ? !is_done_within(thread, timeout)
                           : thread->job != NULL || thread->frames_to_wait > 0) {
        return false;
    }
    thread->begun->seconds = thread->seconds;
    return true;
}

static void run_thread(late_thread *thread)
{
    if (thread->frames_to_work > 0) {
        thread->frames_to_work--;
    } else if (thread->job != NULL) {
        do_job(thread);
    } else if (thread->frames_to_wait > 0) {
        thread->frames_to_wait--;
    }
}

/* ---- Windows ---- */

static bool copy_link(void *host, const char *scene, carom_error *error)
{
    (void)host;
    return strlen(scene) < 2000 || fail(error, "the scene is too large for a link");
}

static void open_window(monkey_state *monkey)
{
    monkey->host = fake_open(NULL, &monkey->store);
    monkey->rig = monkey->host->rig;
    app_window *app = monkey->app = monkey->rig->app;
    app->core.playback.clock = (wall_clock){read_clock, monkey};
    app->core.storage.host.paste_text = post_paste;
    app->core.storage.host.copy_link = copy_link;
    job_executor *const uses[] = {&app->core.playback.jobs.executor, &app->core.storage.jobs.executor,
                                  &app->files.exporter.executor};
    for (size_t i = 0; monkey->plan.place == ON_A_DESKTOP && i < COUNT(monkey->threads); i++) {
        monkey->threads[i] = (late_thread){.monkey = monkey};
        *uses[i] = (job_executor){begin_job, finish_job, &monkey->threads[i]};
    }
    if (monkey->plan.place == IN_A_BROWSER) {
        app->core.playback.jobs.executor = fake_worker_open(&monkey->workers[0], app->core.playback.clock);
        app->files.exporter.executor = fake_worker_open(&monkey->workers[1], app->core.playback.clock);
    }
}

monkey_state *monkey_start(monkey_plan plan)
{
    monkey_state *monkey = calloc(1, sizeof *monkey);
    if (monkey == NULL) {
        abort();
    }
    monkey->plan = plan;
    monkey->random.state = plan.seed;
    /* The window that is to be abused finds work that another left behind. */
    open_window(monkey);
    rig_type(monkey->rig, "b");
    rig_tap(monkey->rig, APP_VIEWPORT);
    fake_close(monkey->host);
    open_window(monkey);
    return monkey;
}

void monkey_stop(monkey_state *monkey)
{
    fake_close(monkey->host);
    fake_store_free(&monkey->store);
    canvas_free(&monkey->canvas);
    free(monkey->saved.text);
    free(monkey);
}

void monkey_open_built_in(monkey_state *monkey, const char *name)
{
    carom_error error;
    carom_scene *scene = carom_scene_open_built_in(name, &error);
    assert_done(scene != NULL && app_open_scene(monkey->app, scene, &error), error);
    carom_scene_destroy(scene);
}

/* ---- Frames ---- */

/* Left to chance, it would seldom be in the sandbox with the clock running. */
static void change_mood(monkey_state *monkey)
{
    deeds_choose_mood(monkey);
    monkey->mood_ends = monkey->seconds + random_between(&monkey->random, 1, 8);
    monkey->calm_ends = monkey->seconds + (monkey_one_in(monkey, 6) ? 2.5 : 0);
    monkey->drag = monkey_one_in(monkey, 6) ? 0.06 : 0;
    monkey->store.full = monkey_one_in(monkey, 12);
    if (monkey_one_in(monkey, 2)) {
        deeds_lift_all(monkey);
    }
    if (monkey_one_in(monkey, 14)) {
        post_drop_data(monkey);
    } else if (monkey->app->core.screen != SCREEN_SANDBOX && monkey_one_in(monkey, 3)) {
        screen_turn_to(&monkey->app->core, SCREEN_SANDBOX);
    }
    if (monkey_one_in(monkey, 2)) {
        playback_pause(&monkey->app->core.playback, false);
    }
}

static void mind_the_cost(monkey_state *monkey, double seconds)
{
    const size_t balls =
        (size_t)fmax((double)ball_count(monkey), (double)monkey->app->core.sandbox.population.wanted);
    monkey->frames_crowded = balls > monkey->plan.crowd ? monkey->frames_crowded + 1 : 0;
    monkey->frames_slow = (int)fmax(0, monkey->frames_slow + (seconds > SLOW_FRAME ? 1 + seconds / 0.2 : -1));
    if (monkey->frames_crowded > monkey->plan.crowd_frames || monkey->frames_slow > MOST_SLOW_FRAMES) {
        monkey->frames_crowded = monkey->frames_slow = 0;
        export_close(&monkey->app->files);
        monkey_open_built_in(monkey, CAROM_DEFAULT_SCENE);
    }
}

static void count_frame(monkey_state *monkey)
{
    const app_window *app = monkey->app;
    monkey_tally *tally = &monkey->tally;
    tally->frames++;
    tally->screens[app->core.screen]++;
    tally->pages[app->core.page]++;
    tally->tools[app->tools.tool]++;
    tally->rewound += history_is_rewound(&app->core.sandbox);
    for (size_t i = 0; i < UI_POINTERS; i++) {
        if (app->tools.grabs[i].kind == GRAB_BALL && app->tools.grabs[i].pulled) {
            tally->held++;
            break;
        }
    }
}

static void check(monkey_state *monkey)
{
    carom_error fault;
    const bool saves = monkey->frames_crowded == 0 && scene_is_light(&monkey->app->core) &&
                       monkey_one_in(monkey, FRAMES_A_SAVE);
    monkey->tally.saves += saves;
    const size_t moment = moment_bytes(&monkey->app->core.sandbox);
    if (moment > monkey->largest_moment ||
        history_bytes(&monkey->app->core.sandbox) < monkey->largest_moment) {
        monkey->largest_moment = moment;
    }
    if (!rules_hold(monkey, &fault) || (saves && !rules_scene_saves(monkey->app, &fault))) {
        monkey->plan.fault(monkey, fault.message);
        monkey_open_built_in(monkey, CAROM_DEFAULT_SCENE);
    }
}

void monkey_frame(monkey_state *monkey)
{
    static const double frame_times[] = {1.0 / 144, 1.0 / 60, 1.0 / 60, 1.0 / 60, 1.0 / 30, 1.0 / 30, 0.1};
    if (monkey->seconds >= monkey->mood_ends) {
        change_mood(monkey);
    }
    double spent = -monkey->elsewhere;
    for (size_t deeds = monkey->seconds < monkey->calm_ends ? 0 : monkey_below(monkey, 3); deeds > 0;
         deeds--) {
        const double began = cpu_time(monkey);
        deeds_do_one(monkey);
        spent += report_time(monkey, monkey->deed.message, began);
    }
    const double unthreaded = cpu_time(monkey);
    for (size_t i = 0; i < COUNT(monkey->threads); i++) {
        run_thread(&monkey->threads[i]);
    }
    for (size_t i = 0; i < COUNT(monkey->workers); i++) {
        if (monkey->workers[i].message != NULL && monkey_one_in(monkey, 2)) {
            fake_worker_reply(&monkey->workers[i], false);
        }
    }
    spent += cpu_time(monkey) - unthreaded;

    const double seconds = ONE_OF(monkey, frame_times);
    monkey->seconds += seconds;
    monkey->rig->time += seconds;
    double began = cpu_time(monkey);
    app_frame(monkey->app, monkey_one_in(monkey, 2000) ? 3600 : seconds); /* The laptop was shut. */
    spent += report_time(monkey, "a frame", began);
    if (monkey_one_in(monkey, FRAMES_A_PAINT)) {
        began = cpu_time(monkey);
        assert_true(canvas_paint(&monkey->canvas, &monkey->app->core.list, NULL));
        report_time(monkey, "painting", began);
    }
    count_frame(monkey);
    check(monkey);
    mind_the_cost(monkey, spent + monkey->elsewhere);
}
