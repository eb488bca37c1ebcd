#include "app.h"

#define WORK_A_FRAME 0.008 /* s */

void chores_add(app_state *app, app_chore *chore)
{
    app_chore **end = &app->files.chores.first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    chore->next = NULL;
    *end = chore;
}

static void work_on(void *chore)
{
    while (!((app_chore *)chore)->work(chore)) {
    }
}

static bool work_for_a_frame(const app_state *app, app_chore *chore)
{
    const wall_clock clock = app->playback.clock;
    const double began = clock.now(clock.context);
    while (!chore->work(chore)) {
        if (clock.now(clock.context) - began > WORK_A_FRAME) {
            return false;
        }
    }
    return true;
}

/* False if the first is still under way. */
static bool advance(app_state *app, bool wait)
{
    chore_queue *queue = &app->files.chores;
    const side_thread thread = app->files.host.thread;
    app_chore *chore = queue->first;
    if (!queue->begun && !wait && thread.begin != NULL) {
        queue->begun = thread.begin(thread.context, work_on, chore);
    }
    double seconds = 0;
    if (!queue->begun && wait) {
        work_on(chore);
    } else if (!(queue->begun ? thread.finish(thread.context, wait ? INFINITY : 0, &seconds)
                              : work_for_a_frame(app, chore))) {
        return false;
    }
    *queue = (chore_queue){.first = chore->next};
    chore->finish(app, chore);
    return true;
}

void chores_advance(app_state *app)
{
    chore_queue *queue = &app->files.chores;
    /* With no thread a share may be long, so words such as "Opening…" reach the screen first. */
    if (queue->first != NULL && !queue->waited && app->files.host.thread.begin == NULL &&
        app->news.message[0] != '\0') {
        queue->waited = true;
        return;
    }
    if (queue->first != NULL && advance(app, false) && queue->first != NULL &&
        app->files.host.thread.begin != NULL) {
        advance(app, false);
    }
}

void chores_complete(app_state *app)
{
    while (app->files.chores.first != NULL) {
        advance(app, true);
    }
}
