/* The talk with the host: one request at a time. */
#include "storage.h"

#include "canvas.h"
#include "fail.h"
#include "png_file.h"
#include "sentence.h"
#include "svg.h"
#include "text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WAITING = 16
};

void files_refuse(app_core *app, const char *what, const char *cause)
{
    const bool closed = sentence_has_stop(cause);
    fail_write(&app->refusal, closed ? "%s: %s" : _("%s: %s."), what, cause);
}

void files_tell(app_core *app, const char *news)
{
    if (*app->refusal.message == '\0' || strcmp(app->refusal.message, app->storage.failure.message) != 0) {
        app_tell(app, news);
    }
}

static bool has_files(app_core *app)
{
    return (app->storage.host.open != NULL && app->storage.host.save != NULL) ||
           fail(&app->refusal, _("Files cannot be opened or saved here."));
}

static bool is_dialog_open(const app_core *app)
{
    return app->storage.request.active && !app->storage.request.writing;
}

bool files_may_ask(app_core *app)
{
    size_t waiting = app->storage.scenes_to_save;
    for (const queued_request *queued = app->storage.queue; queued != NULL; queued = queued->next) {
        waiting++;
    }
    return has_files(app) &&
           (waiting < MOST_WAITING ||
            fail(&app->refusal, _("Too many files are waiting to be saved. Finish with those first.")));
}

void request_repeat(app_core *app, const char *path, bool replace)
{
    const app_host *host = &app->storage.host;
    file_request *request = &app->storage.request;
    assert(request->active && !request->waiting); /* The host takes one request at a time. */
    request->waiting = true;
    request->writing = request->saving && path != NULL;
    if (request->saving) {
        const host_file file = {request->name.text, path, request->bytes.text, request->bytes.length};
        host->save(host->context, &file, replace);
    } else {
        host->open(host->context, request->wanted, path);
    }
}

void request_list(app_core *app, const char *folder)
{
    app->storage.request.waiting = true;
    app->storage.host.list_folder(app->storage.host.context, folder);
}

void requests_advance(app_core *app)
{
    queued_request *first = app->storage.queue;
    if (first == NULL || app->storage.request.active) {
        return;
    }
    app->storage.queue = first->next;
    app->storage.request = first->request;
    app->storage.request.active = true;
    free(first);
    const scene_document *document = document_to_overwrite(app, app->storage.request.scene);
    request_repeat(app, document != NULL ? document->path.text : NULL, document != NULL && document->written);
}

void request_add(app_core *app, file_request request)
{
    queued_request *added = request.bytes.failed ? NULL : malloc(sizeof *added);
    if (added == NULL) {
        files_refuse(app, request.saving ? _("Not saved") : _("Not opened"), NO_MEMORY);
    }
    if (added == NULL || !has_files(app)) {
        document_end_save(app, request.scene);
        free(request.bytes.text);
        free(added);
        return;
    }
    if (is_dialog_open(app)) {
        carom_error news;
        fail_write(&news, _("“%s” is next, once the open dialog is closed."), request.name.text);
        files_tell(app, news.message);
    }
    *added = (queued_request){request, NULL};
    queued_request **end = &app->storage.queue;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = added;
    requests_advance(app);
}

void request_end(app_core *app)
{
    document_end_save(app, app->storage.request.scene);
    free(app->storage.request.bytes.text);
    app->storage.request = (file_request){0};
}

void requests_close(app_core *app)
{
    request_end(app);
    while (app->storage.queue != NULL) {
        queued_request *first = app->storage.queue;
        app->storage.queue = first->next;
        free(first->request.bytes.text);
        free(first);
    }
}

void files_ask(app_core *app, host_kind kind)
{
    if (is_dialog_open(app)) {
        fail_write(&app->refusal, _("A dialog for files is open already. Finish with it first."));
    } else if (files_may_ask(app)) {
        request_add(app, (file_request){.wanted = kind});
    }
}

void files_offer(app_core *app, const char *name, text_buffer *bytes)
{
    const char *ending = strrchr(name, '.') != NULL ? strrchr(name, '.') : name + strlen(name);
    file_name words;
    text_copy(words.text, (size_t)fmin(sizeof words.text, (double)(ending - name + 1)), name);
    text_add(bytes, "");
    request_add(app,
                (file_request){.saving = true, .name = file_name_of(words.text, ending), .bytes = *bytes});
    *bytes = (text_buffer){0};
}

typedef struct {
    async_job base;
    file_name name;
    draw_canvas canvas;
    png_file_writer writer;
    text_buffer bytes;
} png_job;

static bool compress(async_job *base)
{
    png_job *png = (png_job *)base;
    return png_file_write_slice(&png->writer, &png->canvas, &png->bytes);
}

static void offer_png(void *owner, async_job *base)
{
    app_core *app = owner;
    png_job *png = (png_job *)base;
    files_tell(app, "");
    files_offer(app, png->name.text, &png->bytes);
    canvas_free(&png->canvas);
    free(png);
}

void files_offer_picture(app_core *app, const char *name, const draw_list *list)
{
    text_buffer bytes = {0};
    if (name_has_ending(name, ".svg")) {
        bytes.failed |= !svg_write(list, "", &bytes, NULL);
        files_offer(app, name, &bytes);
        return;
    }
    png_job *png = calloc(1, sizeof *png);
    if (png == NULL || !canvas_paint(&png->canvas, list, NULL)) {
        files_refuse(app, _("Not saved"), NO_MEMORY);
        free(png);
        return;
    }
    png->base = (async_job){compress, offer_png, .owner = app};
    text_copy(png->name.text, sizeof png->name.text, name);
    job_queue_add(&app->storage.jobs, &png->base);
    app_tell(app, _("Making the picture…"));
}

void files_copy_text(app_core *app, const char *text)
{
    const app_host *host = &app->storage.host;
    if (host->copy_text != NULL && host->copy_text(host->context, text)) {
        app_tell(app, _("Copied."));
    } else {
        files_refuse(app, _("Not copied"), _("the clipboard cannot be used here"));
    }
}

bool files_are_saving(const app_core *app)
{
    const storage_state *files = &app->storage;
    const bool next_needs_no_dialog = !files->request.active && files->queue != NULL &&
                                      document_to_overwrite(app, files->queue->request.scene) != NULL;
    return files->scenes_to_save > 0 || files->request.writing || next_needs_no_dialog;
}
