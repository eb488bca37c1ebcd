/* The executor for a browser, where a page on file:// can share no memory with a web worker.
 *
 * A job is first tried on this thread, for as long as its caller would have waited. If it is not over by
 * then, it goes as it was at its start to a worker: another copy of the same program, which sends it back
 * done. */
#ifndef CAROM_JOB_WORKER_H
#define CAROM_JOB_WORKER_H

#include "job.h"

/* Turns one kind of job into bytes and back. It must be static, so that it has one address in every copy. */
typedef struct job_codec {
    size_t (*size)(const async_job *job);
    void (*encode)(const async_job *job, char *bytes);
    /* Overwrites all that a slice may have changed. False for want of memory. */
    bool (*decode)(async_job *job, const char *bytes);
    /* For the worker: a blank job to decode into, or NULL for want of memory. */
    async_job *(*create)(void);
    void (*destroy)(async_job *job);
} job_codec;

/* Starts as zeros but for the first four. */
typedef struct {
    /* The worker is to give a copy of the bytes to job_worker_serve, and the reply to job_worker_receive. */
    void (*send)(void *context, const char *message, size_t size);
    void (*terminate)(void *context); /* at once, and with no reply */
    void *context;
    wall_clock clock;

    async_job *job; /* or NULL */
    char *message;  /* the job as it was at its start */
    enum {
        WORKER_ENCODED,
        WORKER_SENT,
        WORKER_OVER
    } phase;
    double deadline; /* s on the clock, for the try on this thread */
    bool late;
    bool proven; /* a worker has replied */
} job_worker;

/* It takes only jobs that have a codec. */
job_executor job_worker_executor(job_worker *worker);
/* NULL says that the worker failed. If one has replied before, the job is lost. If not, the page may be
 * allowed no workers, so this job is done here and no more are taken. */
void job_worker_receive(job_worker *worker, const char *reply);

/* In the worker. Returns the reply for the caller to free, or NULL for want of memory. */
char *job_worker_serve(const char *message, wall_clock clock);
/* In bytes, of a message or a reply. */
size_t job_message_size(const char *message);

#endif
