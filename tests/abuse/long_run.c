/* abuse SEED MINUTES [browser|alone] [steady] [verbose]: the long run, which docs/architecture.md describes.
 */
#include "monkey.h"
#include "shell.h"

#include "history.h"
#include "made.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define BLOCKING 0.1 /* s */

enum {
    SLOWEST = 12,
    MEMORY_READINGS = 12
};

typedef struct {
    double seconds;
    carom_error cause;
} slow_work;

typedef struct {
    bool verbose;
    uint64_t faults;
    carom_error last_fault;
    uint64_t blocks;
    slow_work slowest[SLOWEST];
} run_report;

static double cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static carom_error describe(const monkey_state *monkey, const char *what)
{
    const app_window *app = monkey->app;
    carom_error words;
    fail_write(&words, "%s (frame %" PRIu64 ", %s, page %d, %dx%d, %zu balls, last step %.0f ms%s%s%s)", what,
               monkey->tally.frames, screen_tabs[app->core.screen].label, (int)app->core.page,
               monkey->rig->size.width, monkey->rig->size.height,
               carom_world_ball_count(rig_world(monkey->rig)), 1000 * app->core.playback.step_cost,
               app->core.playback.goal.kind != GOAL_NONE ? ", seeking" : "",
               app->core.storage.jobs.first != NULL ? ", jobs" : "",
               app->files.exporter.recorder != NULL ? ", recording" : "");
    return words;
}

static void note_fault(monkey_state *monkey, const char *what)
{
    run_report *report = monkey->plan.context;
    report->faults++;
    if (strcmp(what, report->last_fault.message) != 0) {
        printf("FAULT %s, after %s\n", describe(monkey, what).message, monkey->deed.message);
        fail_write(&report->last_fault, "%s", what);
    }
}

static void note_time(monkey_state *monkey, const char *what, double seconds)
{
    run_report *report = monkey->plan.context;
    report->blocks += seconds > BLOCKING;
    if (report->verbose) {
        printf("%.1f ms %s\n", 1000 * seconds, describe(monkey, what).message);
    }
    size_t place = SLOWEST - 1;
    if (seconds > report->slowest[place].seconds) {
        for (; place > 0 && seconds > report->slowest[place - 1].seconds; place--) {
            report->slowest[place] = report->slowest[place - 1];
        }
        report->slowest[place] = (slow_work){seconds, describe(monkey, what)};
    }
}

static void print_memory(const monkey_state *monkey)
{
    size_t stored = 0;
    size_t store_room = 0;
    for (size_t i = 0; i < FAKE_KEYS; i++) {
        stored += *monkey->store.keys[i].text != '\0';
        store_room += monkey->store.texts[i].room;
    }
    printf("%5.1f min: %3zu stored texts, history %5.1f MB", monkey->seconds / 60, stored,
           (double)history_bytes(&monkey->app->core.sandbox) / 1e6);
#ifdef __GLIBC__
    /* Without what stands in for the disk and the screen. */
    const struct mallinfo2 heap = mallinfo2();
    const size_t others = store_room + monkey->host->bytes.room + monkey->canvas.room * sizeof(draw_colour);
    if (heap.uordblks + heap.hblkhd > others) {
        printf(", heap %5.1f MB", (double)(heap.uordblks + heap.hblkhd - others) / 1e6);
    }
#endif
    printf("\n");
}

static void print_counts(const char *what, const uint64_t *counts, size_t count)
{
    printf("Frames with each %s:", what);
    for (size_t i = 0; i < count; i++) {
        printf(" %" PRIu64, counts[i]);
    }
    printf("\n");
}

static void print_report(const monkey_state *monkey, const run_report *report)
{
    const monkey_tally *tally = &monkey->tally;
    printf("%" PRIu64 " frames, %" PRIu64 " deeds, %" PRIu64 " answers, %" PRIu64
           " scenes saved, in %.0f s\n",
           tally->frames, tally->deeds, tally->answers, tally->saves, cpu_time());
    print_counts("screen", tally->screens, SCREENS);
    print_counts("page", tally->pages, PAGES);
    print_counts("tool", tally->tools, TOOLS);
    printf("Pressed %zu of %zu targets, but not:", monkey_targets(monkey, true),
           monkey_targets(monkey, false));
    for (const known_target *target = tally->targets; target < tally->targets + MONKEY_NAMES; target++) {
        if (*target->name != '\0' && target->presses == 0) {
            printf(" \"%s\"", target->name);
        }
    }
    printf("\n%" PRIu64 " took over %.0f ms. The slowest:\n", report->blocks, 1000 * BLOCKING);
    for (size_t i = 0; i < SLOWEST && report->slowest[i].seconds > 0; i++) {
        printf("%6.0f ms %s\n", 1000 * report->slowest[i].seconds, report->slowest[i].cause.message);
    }
    printf("%" PRIu64 " faults\n", report->faults);
}

static bool is_given(char **words, const char *word)
{
    while (*words != NULL && strcmp(*words, word) != 0) {
        words++;
    }
    return *words != NULL;
}

int main(int argc, char **argv)
{
    const double seconds = argc >= 3 ? 60 * strtod(argv[2], NULL) : 0;
    if (!(seconds > 0)) {
        fprintf(stderr, "Usage: abuse SEED MINUTES [browser|alone] [steady] [verbose]\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    const bool steady = is_given(argv, "steady");
    run_report report = {.verbose = is_given(argv, "verbose")};
    monkey_state *monkey = monkey_start((monkey_plan){
        .seed = strtoull(argv[1], NULL, 10),
        .place = is_given(argv, "alone")     ? WITH_ONE_THREAD
                 : is_given(argv, "browser") ? IN_A_BROWSER
                                             : ON_A_DESKTOP,
        .crowd = steady ? 150 : 1200,
        .crowd_frames = steady ? 2 : 40,
        .large_files = !steady,
        .cpu_time = steady ? NULL : cpu_time,
        .fault = note_fault,
        .timed = note_time,
        .context = &report,
    });
    for (int reading = 1; reading <= MEMORY_READINGS; reading++) {
        while (monkey->seconds < seconds * reading / MEMORY_READINGS) {
            monkey_frame(monkey);
        }
        print_memory(monkey);
    }
    print_report(monkey, &report);
    monkey_stop(monkey);
    made_tidy(NULL);
    return report.faults > 0;
}
