/* Stands in for a web worker, and answers when the test says so. */
#ifndef CAROM_TESTS_FAKE_WORKER_H
#define CAROM_TESTS_FAKE_WORKER_H

#include "job_worker.h"

typedef struct {
    job_worker jobs;
    char *message; /* that is still to be answered, or NULL */
    int messages;
    int terminations;
} fake_worker;

job_executor fake_worker_open(fake_worker *worker, wall_clock clock);
/* Does nothing if there is no message. */
void fake_worker_reply(fake_worker *worker, bool fails);

#endif
