/* The host on Linux, Windows and a Mac. Dialogs and the disk are waited for on other threads. */
#ifndef CAROM_DESKTOP_H
#define CAROM_DESKTOP_H

#include "app.h"
#include "file_job.h"
#include "store.h"

typedef struct {
    SDL_Window *window; /* which dialogs belong to, or NULL */
    folder_store store;
    app_window *app;    /* that is told of the answers */
    text_buffer folder; /* the last that was used, ending in a separator */
    job_queue asked;    /* the app's request */
    bool starved;       /* it could not be started for want of memory */
    job_queue dropped;  /* files that are being read */
    text_buffer drops;  /* paths that wait for their turn, each with its closing zero */
    bool dropping;      /* more are to come */
} desktop_host;

/* Becomes the app's host. */
void desktop_open(desktop_host *desktop, SDL_Window *window, app_window *app);
/* Closes any dialog, and waits for a file that is being written. Call it before the app is destroyed. */
void desktop_stop(desktop_host *desktop);
/* Call it after. */
void desktop_close(desktop_host *desktop);

/* Looks out for dropped files. `desktop` is a desktop_host. */
void desktop_notice(void *desktop, const SDL_Event *event);
/* Whether desktop_deliver will have something to tell, with no further event. */
bool desktop_is_busy(const desktop_host *desktop);
/* Starts reading what was dropped, and tells the app of whatever is over. Returns whether anything was. */
bool desktop_deliver(desktop_host *desktop);

#endif
