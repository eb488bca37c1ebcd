/* Work that is too slow for a frame, such as turning a great crowd into text. Chores are done in order, on
 * the host's thread if it has one. */
#ifndef CAROM_CHORES_H
#define CAROM_CHORES_H

#include "playback.h"

struct app_state;

/* The first member of a larger struct, which holds all that the work touches. */
typedef struct app_chore {
    /* Does a share, and says whether that was the last. With no thread, a frame does a few shares. */
    bool (*work)(struct app_chore *chore);
    /* Between frames, once the work is done. It frees the chore. */
    void (*finish)(struct app_state *app, struct app_chore *chore);
    struct app_chore *next;
} app_chore;

typedef struct {
    app_chore *first;
    bool begun;  /* on the thread */
    bool waited; /* for a frame to be shown */
} chore_queue;

void chores_add(struct app_state *app, app_chore *chore);
/* Once a frame. */
void chores_advance(struct app_state *app);
/* Waits for them all. */
void chores_complete(struct app_state *app);

#endif
