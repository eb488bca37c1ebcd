/* The executor for a desktop: a thread that does one job at a time. */
#ifndef CAROM_JOB_THREAD_H
#define CAROM_JOB_THREAD_H

#include "job.h"

wall_clock system_clock(void);

/* All zeros if no thread can be started, which leaves the jobs to the frames. */
job_executor job_thread_open(void);
/* Never waits for a job. If the thread still has one, it finishes that itself, with no owner. */
void job_thread_close(job_executor executor);

#endif
