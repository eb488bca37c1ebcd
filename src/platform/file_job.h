/* One request for files, from the dialog to the disk, as a job. */
#ifndef CAROM_FILE_JOB_H
#define CAROM_FILE_JOB_H

#include "host.h"
#include "job.h"

#include <SDL.h>

typedef enum {
    FILE_OPEN,
    FILE_SAVE,
    FILE_LIST
} file_action;

typedef struct {
    file_action kind;
    host_kind wanted;   /* to open */
    const char *name;   /* to suggest for saving */
    const char *paths;  /* each with its closing zero; with none, a dialog asks */
    size_t paths_size;  /* bytes */
    const char *folder; /* for the dialog to start in */
    const void *bytes;  /* to save; the only thing here that must outlast the job */
    size_t size;
    bool replace;
    bool no_dialog;
    SDL_Window *parent;
    void (*hear)(void *owner, const host_news *news); /* as the job is finished, unless it was stopped */
    void *owner;
} job_request;

/* The queue must be empty, and have a job_thread.h. False for want of memory. */
bool file_job_start(job_queue *queue, const job_request *request);
/* Closes any dialog, waits for a file that is being written, and ends the queue's thread. */
void file_jobs_stop(job_queue *queue);

#endif
