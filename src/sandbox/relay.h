/* Stands in for the thread that takes steps, where threads cannot share memory, as in a browser.
 *
 * A step is first tried on this thread, for as long as the frame would have waited for it. If it is not over
 * by then it is called off, and the world as it was goes in a letter to a helper: another copy of the
 * program, which sends it back stepped. The bits are the same either way. */
#ifndef CAROM_RELAY_H
#define CAROM_RELAY_H

#include "playback.h"

typedef struct {
    /* The helper is to give a copy of the bytes to relay_serve, and its answer to relay_receive. */
    void (*send)(void *context, const char *letter, size_t size);
    /* The helper is to stop at once, and not to answer. */
    void (*recall)(void *context);
    void *context;
} relay_post;

typedef enum {
    RELAY_PACKED,
    RELAY_SENT,
    RELAY_OVER
} relay_phase;

/* Starts as zeros but for the first two. */
typedef struct {
    relay_post post;
    wall_clock clock;

    side_step *job; /* or NULL */
    relay_phase phase;
    char *letter;
    double deadline; /* s on the clock, for a try on this thread */
    bool late;
    double seconds; /* that the job took */
    bool proven;    /* a helper has answered */
    bool broken;    /* the first helper failed, so no more jobs are taken */
} relay_state;

/* It takes only sandbox_run_aside as a job. */
side_thread relay_thread(relay_state *relay);
/* Sends a job that was begun and not waited for, which would otherwise go when it is next asked about. */
void relay_flush(relay_state *relay);
/* NULL says that the helper failed. If one has answered before, only this job fails. If not, there may be no
 * helpers at all, and the job is done here, however long it takes. */
void relay_receive(relay_state *relay, const char *answer);

/* The helper's part. Returns the answer for the caller to free, or NULL for want of memory. */
char *relay_serve(const char *letter, wall_clock clock);
/* Of a letter or an answer. */
size_t relay_size_of(const char *letter);

#endif
