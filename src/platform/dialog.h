/* The system's own dialogs for choosing files. Each kind of system has a file that provides them. */
#ifndef CAROM_DIALOG_H
#define CAROM_DIALOG_H

#include "text.h"

#include <SDL.h>
#include <stdatomic.h>

typedef struct {
    const char *title;
    const char *folder; /* to start in, ending in a separator */
    const char *name;   /* to suggest for saving; NULL to open. It has no separator, and is the user's. */
    const char *filter_name; /* such as "Carom scenes" */
    const char *patterns;    /* such as "*.carom *.json" */
    bool several;
    SDL_Window *parent; /* or NULL */
    atomic_bool *stop;  /* once another thread sets this, the dialog soon closes as if cancelled */
} dialog_request;

typedef enum {
    DIALOG_CHOSEN,
    DIALOG_CANCELLED,
    DIALOG_MISSING /* there is none, or it would not start */
} dialog_outcome;

/* Waits for the user, so it is called on a thread of its own. It adds each path that was chosen, with its
 * closing zero, to `paths`. A dialog for saving asks before it gives the path of a file that exists. */
dialog_outcome dialog_run(const dialog_request *request, text_buffer *paths);

#endif
