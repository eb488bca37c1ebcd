/* Clears away half-written files when Ctrl+C or its like ends the program, even in the middle of a long step.
 * The signals are held back, and a thread waits for them. */
#ifndef CAROM_INTERRUPT_H
#define CAROM_INTERRUPT_H

#include "file.h"

#ifndef _WIN32
#include <pthread.h>
#endif

typedef struct {
    const safe_file *files;
    size_t count;
#ifndef _WIN32
    pthread_t thread;
#endif
    bool running;
} interrupt_watch;

/* Call it before any other thread starts, so that they all hold the signals back. */
void interrupt_hold(void);
/* A signal that is waiting ends the program here. */
void interrupt_release(void);

/* Between these two, a held signal removes the files' drafts and ends the program at once. The files may be
 * written to, but not committed or closed. */
void interrupt_watch_start(interrupt_watch *watch, const safe_file *files, size_t count);
void interrupt_watch_stop(interrupt_watch *watch);

#endif
