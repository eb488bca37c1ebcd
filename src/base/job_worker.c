#include "job_worker.h"

#include "language.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The job's own bytes follow. */
typedef struct {
    size_t size; /* of the whole */
    double seconds;
    const job_codec *codec;
    const language *spoken; /* static, as the codec is */
} message_head;

static message_head head_of(const char *message)
{
    message_head head;
    memcpy(&head, message, sizeof head);
    return head;
}

size_t job_message_size(const char *message)
{
    return head_of(message).size;
}

static char *encode(const async_job *job)
{
    const message_head head = {sizeof head + job->codec->size(job), job->seconds, job->codec, language_now()};
    char *message = malloc(head.size);
    if (message != NULL) {
        memcpy(message, &head, sizeof head);
        job->codec->encode(job, message + sizeof head);
    }
    return message;
}

static bool decode(async_job *job, const char *message)
{
    job->seconds = fmax(job->seconds, head_of(message).seconds);
    job->lost = !job->codec->decode(job, message + sizeof(message_head));
    return !job->lost;
}

char *job_worker_serve(const char *message, wall_clock clock)
{
    const job_codec *codec = head_of(message).codec;
    language_use(head_of(message).spoken);
    async_job *job = codec->create();
    if (job == NULL) {
        return NULL;
    }
    char *reply = decode(job, message) && job_run(job, clock, INFINITY) ? encode(job) : NULL;
    codec->destroy(job);
    return reply;
}

static bool start(void *context, async_job *job)
{
    job_worker *self = context;
    assert(self->job == NULL);
    if (self->send == NULL || job->codec == NULL) {
        return false;
    }
    self->job = job;
    self->message = encode(job);
    job->lost = self->message == NULL;
    self->phase = job->lost ? WORKER_OVER : WORKER_ENCODED;
    return true;
}

static bool is_late(void *context)
{
    job_worker *self = context;
    self->late |= wall_clock_now(self->clock) > self->deadline;
    return self->late;
}

static void try_here(job_worker *self, double timeout)
{
    self->deadline = wall_clock_now(self->clock) + timeout;
    self->late = false;
    self->job->is_late = is_late;
    self->job->late_context = self;
    self->phase = job_run(self->job, self->clock, timeout) && !self->late ? WORKER_OVER : WORKER_ENCODED;
}

/* An earlier try may have stopped in mid-slice, so it starts again from the message. */
static void finish_here(job_worker *self)
{
    if (decode(self->job, self->message)) {
        try_here(self, INFINITY);
    }
    self->phase = WORKER_OVER;
}

void job_worker_receive(job_worker *worker, const char *reply)
{
    if (worker->job == NULL || worker->phase != WORKER_SENT) {
        return;
    }
    worker->phase = WORKER_OVER;
    if (reply != NULL) {
        worker->proven = true;
        decode(worker->job, reply);
    } else if (worker->proven) {
        worker->job->lost = true;
    } else {
        worker->send = NULL;
        finish_here(worker);
    }
}

static bool wait_for(void *context, double timeout)
{
    job_worker *self = context;
    const bool cancelled = self->job->cancelled;
    if (self->phase == WORKER_SENT && (cancelled || timeout == INFINITY)) {
        self->terminate(self->context);
        if (!cancelled) {
            finish_here(self);
        }
    } else if (self->phase == WORKER_ENCODED && !cancelled && timeout > 0) {
        try_here(self, timeout);
    }
    if (cancelled || self->phase == WORKER_OVER) {
        free(self->message);
        self->job = NULL;
        return true;
    }
    if (self->phase == WORKER_ENCODED) {
        self->phase = WORKER_SENT;
        self->send(self->context, self->message, job_message_size(self->message));
    }
    return false;
}

job_executor job_worker_executor(job_worker *worker)
{
    return (job_executor){start, wait_for, worker};
}
