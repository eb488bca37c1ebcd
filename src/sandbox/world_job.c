#include "world_job.h"

#include "fail.h"
#include "job_worker.h"
#include "message.h"
#include "serialise.h"

#include <stdlib.h>
#include <string.h>

static bool work(async_job *base)
{
    world_job *job = (world_job *)base;
    carom_error *error = &job->result.error;
    carom_world_use_lookout(job->world, &(carom_lookout){job_must_stop, base});
    job->result.done = job->kind == WORK_STEP ? carom_world_step(job->world, error)
                       : job->kind == WORK_SLIDE
                           ? carom_world_slide_held(job->world, &job->result.moved, error)
                           : carom_world_step_by(job->world, job->seconds, error);
    carom_world_use_lookout(job->world, NULL);
    return true;
}

static size_t encoded_size(const async_job *base)
{
    return sizeof(world_job) + world_serialised_size(((const world_job *)base)->world);
}

static void encode(const async_job *base, char *bytes)
{
    memcpy(bytes, base, sizeof(world_job));
    world_serialise(((const world_job *)base)->world, bytes + sizeof(world_job));
}

static bool decode(async_job *base, const char *bytes)
{
    world_job *job = (world_job *)base;
    world_job sent;
    memcpy(&sent, bytes, sizeof sent);
    job->kind = sent.kind;
    job->seconds = sent.seconds;
    job->result = sent.result;
    return world_deserialise(job->world, bytes + sizeof sent, NULL);
}

static async_job *create(void)
{
    const carom_settings any = carom_settings_default();
    world_job *job = malloc(sizeof *job);
    carom_world *world = job != NULL ? carom_world_create(&any, NULL) : NULL;
    if (world == NULL) {
        free(job);
        return NULL;
    }
    world_job_init(job, world, WORK_STEP, 0);
    return &job->base;
}

static void destroy(async_job *base)
{
    carom_world_destroy(((world_job *)base)->world);
    free(base);
}

void world_job_init(world_job *job, carom_world *world, work_kind kind, double seconds)
{
    static const job_codec codec = {encoded_size, encode, decode, create, destroy};
    *job = (world_job){{work, .codec = &codec}, kind, seconds, .world = world};
}

bool world_job_succeeded(const world_job *job, carom_error *error)
{
    return job->base.lost ? fail(error, _("The browser stopped this step, perhaps for want of memory."))
                          : job->result.done || fail(error, "%s", job->result.error.message);
}
