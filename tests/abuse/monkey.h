/* A seeded stream of everything that a person or a host can do to the window, and what must hold meanwhile.
 */
#ifndef CAROM_TESTS_MONKEY_H
#define CAROM_TESTS_MONKEY_H

#include "fake_host.h"
#include "fake_worker.h"

#include "canvas.h"
#include "fail.h"
#include "random.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(monkey, array) ((array)[monkey_below(monkey, COUNT(array))])

enum {
    MONKEY_POINTERS = 5, /* the mouse first */
    MONKEY_NAMES = 4096,
    MONKEY_DEEDS = 32
};

typedef struct monkey_state monkey_state;

typedef enum {
    ON_A_DESKTOP,
    IN_A_BROWSER,
    WITH_ONE_THREAD /* as when a browser allows no web worker */
} monkey_place;

typedef struct {
    uint64_t seed;
    monkey_place place;
    size_t crowd; /* balls. With more it plays for `crowd_frames` at a stretch, or the run would crawl. */
    int crowd_frames;
    bool large_files;
    /* Seconds of this thread's work. If it is NULL a model stands in, and a seed always does the same. */
    double (*cpu_time)(void);
    /* Told of each broken rule, */
    void (*fault)(monkey_state *monkey, const char *what);
    /* and, unless it is NULL, of the work in each frame and each deed. */
    void (*timed)(monkey_state *monkey, const char *what, double seconds);
    void *context;
} monkey_plan;

/* Stands in for a thread. Its job is done between two frames, a few after it was begun. With few balls it
 * is mostly done while the window waits for it, or their time would hardly pass. */
typedef struct {
    monkey_state *monkey;
    async_job *job; /* until it is done */
    async_job *begun;
    size_t frames_to_work;
    size_t frames_to_wait; /* after that, before it says so */
    double seconds;
} late_thread;

typedef struct {
    char name[UI_ID]; /* without its digits, so that the rows of a table count as one */
    uint32_t presses;
} known_target;

/* How far the run got. */
typedef struct {
    known_target targets[MONKEY_NAMES];
    uint64_t screens[SCREENS]; /* frames with each */
    uint64_t pages[PAGES];
    uint64_t tools[TOOLS];
    uint64_t frames;
    uint64_t held; /* frames with a ball in the hand, */
    uint64_t rewound;
    uint64_t deeds;
    uint64_t answers;
    uint64_t saves; /* scenes that were saved and opened again */
} monkey_tally;

struct monkey_state {
    monkey_plan plan;
    random_source random;
    fake_store store;
    fake_host *host;
    test_rig *rig;
    app_window *app;
    draw_canvas canvas;
    late_thread threads[3];
    fake_worker workers[2];
    double elsewhere; /* s of this thread's work that a real window would not have waited for */
    double seconds;   /* that have been simulated */
    double drag;      /* s that each reading of the clock adds, as on a slow machine */
    double dragged;

    /* A mood lasts some seconds, and leaves out some kinds of deed so that the others go deep. */
    uint32_t weights[MONKEY_DEEDS];
    size_t header_odds; /* one touch in so many goes there */
    double mood_ends;
    double calm_ends;
    int frames_crowded;
    int frames_slow;
    double last_energy;    /* J, the size of the ledger's entries when it was last checked */
    size_t largest_moment; /* bytes, of those that the history may still hold */

    carom_vec2 places[MONKEY_POINTERS];
    bool down[MONKEY_POINTERS];
    text_buffer saved; /* the last scene that the window handed to the host */
    carom_error deed;  /* the last, in words */
    monkey_tally tally;
};

monkey_state *monkey_start(monkey_plan plan);
/* A few deeds, a frame, and the checks. */
void monkey_frame(monkey_state *monkey);
void monkey_stop(monkey_state *monkey);
/* How many names of targets were seen, or else pressed. */
size_t monkey_targets(const monkey_state *monkey, bool pressed);

/* ---- Between its own files ---- */

size_t monkey_below(monkey_state *monkey, size_t count);
bool monkey_one_in(monkey_state *monkey, size_t count);
void monkey_open_built_in(monkey_state *monkey, const char *name);

void deeds_choose_mood(monkey_state *monkey);
void deeds_do_one(monkey_state *monkey);
void deeds_lift_all(monkey_state *monkey);

/* Answers the request that is waiting, in any way that a host may. */
void post_answer(monkey_state *monkey);
void post_drop_data(monkey_state *monkey);
void post_drop(monkey_state *monkey);
/* Adds what a clipboard might hold. */
void post_paste(void *host, text_buffer *text);
const char *samples_number(monkey_state *monkey);
/* These add a file, which may be good or bad. */
void samples_scene(monkey_state *monkey, text_buffer *file);
void samples_data(monkey_state *monkey, text_buffer *file);

/* Each is false, with the reason, if a rule is broken. */
bool rules_hold(monkey_state *monkey, carom_error *fault);
bool rules_scene_opens(const char *text, size_t size, carom_error *fault);
bool rules_scene_saves(const app_window *app, carom_error *fault);

#endif
