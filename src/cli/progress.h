/* Shows how far a long job has come: a bar on a terminal, and a plain line now and then in a log. */
#ifndef CAROM_PROGRESS_H
#define CAROM_PROGRESS_H

#include <stdbool.h>
#include <stdio.h>

/* Times are in seconds of progress_clock. */
typedef struct {
    FILE *stream;
    bool terminal;
    double started;
    double due;
    int drawn; /* characters of the bar that are on the screen */
} progress;

double progress_clock(void);
progress progress_start(FILE *stream, double now);
/* `share` is from 0 to 1. Cheap to call often, and silent for a job that is soon over. */
void progress_show(progress *bar, double share, double now);
/* Wipes the bar. */
void progress_end(progress *bar);

#endif
