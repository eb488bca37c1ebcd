#include "fake_worker.h"

#include "check.h"

#include <stdlib.h>
#include <string.h>

static void send_message(void *context, const char *message, size_t size)
{
    fake_worker *worker = context;
    assert_null(worker->message);
    worker->message = malloc(size);
    if (worker->message == NULL) {
        abort();
    }
    memcpy(worker->message, message, size);
    worker->messages++;
}

static void terminate(void *context)
{
    fake_worker *worker = context;
    assert_non_null(worker->message);
    free(worker->message);
    worker->message = NULL;
    worker->terminations++;
}

job_executor fake_worker_open(fake_worker *worker, wall_clock clock)
{
    *worker = (fake_worker){.jobs = {send_message, terminate, worker, .clock = clock}};
    return job_worker_executor(&worker->jobs);
}

void fake_worker_reply(fake_worker *worker, bool fails)
{
    if (worker->message != NULL) {
        char *answer = fails ? NULL : job_worker_serve(worker->message, worker->jobs.clock);
        free(worker->message);
        worker->message = NULL;
        job_worker_receive(&worker->jobs, answer);
        free(answer);
    }
}
