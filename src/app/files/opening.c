/* Files that arrive: a scene goes to the sandbox, and data to the lab. */
#include "files.h"

#include "read.h"
#include "set.h"

#include "text.h"

#include <stdlib.h>

enum {
    QUICK_TO_READ = 300000 /* bytes */
};

typedef struct {
    async_job base;
    file_name name;
    text_buffer path;
    text_buffer bytes;
    host_store store; /* which has the bytes instead, if there is a `key` */
    store_key key;
    store_key origin;
    autosave_entry restored;
    scene_reader *reader;
    carom_scene *scene;
    bool has_set; /* in place of a scene */
    lesson_set set;
    carom_error error;
} open_job;

static bool parse(async_job *base)
{
    open_job *job = (open_job *)base;
    if (job->reader == NULL && *job->key.text == '\0' && set_is_in(job->bytes.text, job->bytes.length)) {
        job->has_set = set_parse(&job->set, job->bytes.text, job->bytes.length, job->name.text, &job->error);
        free(job->bytes.text);
        return true;
    }
    if (job->reader == NULL) {
        if (*job->key.text == '\0' ||
            job->store.get(job->store.context, job->key.text, &job->bytes, &job->error)) {
            job->reader = scene_read_begin(job->bytes, job->name.text, NULL, &job->error);
        } else {
            free(job->bytes.text);
        }
        return job->reader == NULL;
    }
    if (!scene_read_slice(job->reader)) {
        return false;
    }
    job->scene = scene_read_end(job->reader, &job->error);
    return true;
}

static void welcome(app_core *app, const open_job *job, bool left_work)
{
    const bool restored = *job->key.text != '\0';
    playback_pause(&app->playback, true);
    files_name_scene(app, job->name.text, job->path.text);
    autosave_watch(app);
    document_now(app)->handed_out &= restored;
    if (restored) {
        scene_document *document = document_now(app);
        document->origin = job->origin;
        document->restored = job->restored;
        document->changes++;
        app->storage.autosave.due = true;
    }
    if (*carom_scene_warning(job->scene) != '\0') {
        files_refuse(app, _("Opened, with a warning"), carom_scene_warning(job->scene));
    } else {
        app_tell(app,
                 left_work ? _("Your unsaved work is kept. Undo brings it back, and Open lists it.") : "");
    }
}

static void show(void *owner, async_job *base)
{
    app_core *app = owner;
    open_job *job = (open_job *)base;
    autosave_watch(app);
    const bool left_work = files_scene_is_unsaved(app);
    if (job->scene != NULL && shell_open_scene(app, job->scene, &job->error)) {
        welcome(app, job, left_work);
    } else if (job->has_set && shell_open_set(app, &job->set, &job->error)) {
        app_tell(app, "");
    } else {
        files_refuse(app, _("Not opened"), job->error.message);
    }
    carom_scene_destroy(job->scene);
    set_free(&job->set);
    free(job->path.text);
    free(job);
}

static void begin(app_core *app, open_job plan)
{
    open_job *job = plan.bytes.failed || plan.path.failed ? NULL : malloc(sizeof *job);
    if (job == NULL) {
        files_refuse(app, _("Not opened"), NO_MEMORY);
        free(plan.bytes.text);
        free(plan.path.text);
        return;
    }
    *job = plan;
    job->base = (async_job){parse, show, .owner = app};
    job_queue_add(&app->storage.jobs, &job->base);
    app_tell(app, plan.bytes.length > QUICK_TO_READ ? _("Opening…") : "");
}

static void open_scene(app_core *app, const host_file *file)
{
    open_job plan = {0};
    text_copy(plan.name.text, sizeof plan.name.text, file->name);
    text_add_bytes(&plan.bytes, file->bytes, file->size);
    if (file->path != NULL) {
        text_add(&plan.path, file->path);
    }
    begin(app, plan);
}

void files_restore(app_core *app, const kept_copy *copy, bool moment)
{
    /* A moment does not hold the set-up, so the copy stays. */
    begin(app, (open_job){.name = file_name_of(copy->name.text, SCENE_ENDING),
                          .store = app->storage.host.store,
                          .key = moment ? copy_moment_key(copy->entry.key) : copy->entry.key,
                          .origin = moment ? (store_key){""} : copy->entry.key,
                          .restored = copy->entry});
}

/* By its ending, or else by its first character, since an editor may have added an ending of its own. */
static bool is_scene(const host_file *file, bool asked)
{
    const unsigned char *bytes = file->bytes;
    size_t at = 0;
    while (at < file->size && (bytes[at] <= ' ' || (at < 3 && bytes[at] > 0x7F))) {
        at++;
    }
    return name_has_ending(file->name, HOST_SCENE_ENDINGS) || (at < file->size && bytes[at] == '{') ||
           (asked && !name_has_ending(file->name, HOST_DATA_ENDINGS));
}

void files_receive(app_core *app, const host_file *files, size_t count, bool asked)
{
    size_t scenes = 0;
    for (size_t i = 0; i < count; i++) {
        scenes += is_scene(&files[i], asked);
    }
    if (scenes == 0 && count > 0) {
        shell_open_data(app, files, count);
    } else if (count == 1) {
        open_scene(app, files);
    } else {
        files_refuse(app, _("Not opened"), _("a scene opens alone, so choose just one file"));
    }
}
