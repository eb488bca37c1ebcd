/* The host on Linux, Windows and a Mac. Dialogs and the disk are waited for on other threads. */
#ifndef CAROM_DESKTOP_H
#define CAROM_DESKTOP_H

#include "app.h"
#include "errand.h"
#include "file_job.h"
#include "store.h"

typedef struct {
    SDL_Window *window; /* which dialogs belong to, or NULL */
    folder_store store;
    errand_state errand;
    text_buffer folder; /* the last that was used, ending in a separator */
    file_job *asked;    /* the app's request, or NULL */
    bool starved;       /* it could not be started for want of memory */
    file_job *dropped;  /* files that are being read, or NULL */
    text_buffer drops;  /* paths that wait for their turn, each with its closing zero */
    bool dropping;      /* more are to come */
} desktop_host;

app_host desktop_open(desktop_host *desktop, SDL_Window *window);
/* Closes any dialog, and waits for a file that is being written. Call it before the app is destroyed. */
void desktop_stop(desktop_host *desktop);
/* Call it after. */
void desktop_close(desktop_host *desktop);

/* Looks out for dropped files. `desktop` is a desktop_host. */
void desktop_notice(void *desktop, const SDL_Event *event);
/* Whether desktop_deliver has something to do. An SDL event comes whenever that becomes so. */
bool desktop_is_busy(const desktop_host *desktop);
/* Tells the app of whatever has been finished, and starts reading what was dropped. */
void desktop_deliver(desktop_host *desktop, app_state *app);

#endif
