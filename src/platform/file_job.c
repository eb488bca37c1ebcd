#include "file_job.h"

#include "dialog.h"
#include "disk.h"
#include "fail.h"
#include "file.h"
#include "folders.h"
#include "job_thread.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    async_job base;
    job_request request;
    text_buffer name;
    text_buffer folder;
    text_buffer paths;
    atomic_bool reading; /* which may never end, as with a pipe or a lost server */

    host_news news;
    host_file files[HOST_MOST_FILES];
    text_buffer contents[HOST_MOST_FILES];
    carom_error fault;
} file_job;

static const char *name_of(const char *path)
{
    return path + disk_folder_length(path);
}

/* Such as ".csv", or "". */
static const char *ending_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL ? dot : "";
}

static dialog_outcome ask(file_job *job)
{
    char pattern[16];
    snprintf(pattern, sizeof pattern, "*%s", ending_of(job->name.text));
    dialog_request request = {.title = _("Save"),
                              .folder = job->folder.text,
                              .name = job->name.text,
                              .filter_name = pattern,
                              .patterns = pattern,
                              .parent = job->request.parent,
                              .stop = &job->base.cancelled};
    if (job->request.kind == FILE_OPEN) {
        request.name = NULL;
        request.several = job->request.wanted == HOST_DATA;
        request.title = request.several ? _("Open measurements") : _("Open a scene");
        request.filter_name = request.several ? _("Tables") : _("Carom scenes");
        request.patterns = request.several
                               ? "*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.CSV *.TSV *.TXT *.DAT *.XLSX"
                               : "*.carom *.json";
    }
    return job->request.no_dialog ? DIALOG_MISSING : dialog_run(&request, &job->paths);
}

/* Before any is read, so that the refusal is quick. A pipe has no size yet, and is cut short later. */
static bool check_amount(file_job *job)
{
    size_t count = 0;
    uint64_t bytes = 0;
    for (size_t at = 0; at < job->paths.length; at += strlen(job->paths.text + at) + 1, count++) {
        disk_entry entry;
        bytes += disk_look(job->paths.text + at, &entry) && entry.kind == DISK_FILE ? entry.size : 0;
    }
    if (count > HOST_MOST_FILES) {
        return fail(&job->fault, _("no more than %d files can be opened at once"), HOST_MOST_FILES);
    }
    return bytes <= HOST_MOST_BYTES ||
           fail(&job->fault, _("no more than %d MiB can be opened at once"), HOST_MOST_BYTES >> 20);
}

static host_outcome read_files(file_job *job)
{
    job->reading = true;
    if (!check_amount(job)) {
        return HOST_FAILED;
    }
    size_t room = HOST_MOST_BYTES;
    size_t count = 0;
    for (size_t at = 0; at < job->paths.length; at += strlen(job->paths.text + at) + 1, count++) {
        const char *path = job->paths.text + at;
        text_buffer *content = &job->contents[count];
        text_add(content, "");
        if (!file_read(path, room, content, &job->fault)) {
            return HOST_FAILED;
        }
        job->files[count] = (host_file){name_of(path), path, content->text, content->length};
        room -= content->length;
    }
    job->news.count = count;
    return HOST_OPENED;
}

static host_outcome write_file(file_job *job, bool from_dialog)
{
    bool replace = job->request.replace || from_dialog;
    /* The dialog asked about the name as it was typed, and not about the one with the ending. */
    const char *ending = ending_of(job->name.text);
    if (from_dialog && SDL_strcasecmp(ending_of(name_of(job->paths.text)), ending) != 0 &&
        !file_exists(job->paths.text)) {
        job->paths.length = strlen(job->paths.text);
        text_add(&job->paths, ending);
        replace = false;
    }
    const char *path = job->paths.text;
    job->files[0] = (host_file){.name = name_of(path), .path = path};
    job->news.count = 1;
    if (job->paths.failed) {
        return HOST_FAILED;
    }
    if (!replace && file_exists(path)) {
        return HOST_TAKEN;
    }
    return file_write(path, job->request.bytes, job->request.size, &job->fault) ? HOST_SAVED : HOST_FAILED;
}

static host_outcome list_names(file_job *job)
{
    job->reading = true;
    text_buffer *whole = &job->contents[0];
    text_buffer *names = &job->contents[1];
    if (!folder_resolve(job->paths.length > 0 ? job->paths.text : job->folder.text, whole, &job->fault) ||
        !folder_list(whole->text, names, &job->fault)) {
        return HOST_FAILED;
    }
    job->files[0] = (host_file){.name = "", .path = whole->text};
    job->news.count = 1;
    job->news.text = names->text;
    return HOST_LISTED;
}

static host_outcome carry_out(file_job *job)
{
    if (job->request.kind == FILE_LIST) {
        return list_names(job);
    }
    const bool asking = job->paths.length == 0;
    const dialog_outcome asked = asking ? ask(job) : DIALOG_CHOSEN;
    if (asked != DIALOG_CHOSEN || (asking && job->base.cancelled)) {
        return asked == DIALOG_MISSING ? HOST_NO_DIALOG : HOST_CANCELLED;
    }
    if (job->paths.failed) {
        return HOST_FAILED;
    }
    return job->request.kind == FILE_OPEN ? read_files(job) : write_file(job, asking);
}

static bool work(async_job *base)
{
    file_job *job = (file_job *)base;
    job->news.outcome =
        job->name.failed || job->folder.failed || job->paths.failed ? HOST_FAILED : carry_out(job);
    return true;
}

static void finish(void *owner, async_job *base)
{
    file_job *job = (file_job *)base;
    if (owner != NULL) {
        job->request.hear(owner, &job->news);
    }
    for (size_t i = 0; i < HOST_MOST_FILES; i++) {
        free(job->contents[i].text);
    }
    free(job->name.text);
    free(job->folder.text);
    free(job->paths.text);
    free(job);
}

bool file_job_start(job_queue *queue, const job_request *request)
{
    assert(queue->first == NULL);
    file_job *job = calloc(1, sizeof *job);
    if (job == NULL) {
        return false;
    }
    job->base = (async_job){work, finish, .owner = request->owner};
    job->request = *request;
    text_add(&job->name, request->name != NULL ? request->name : "");
    text_add(&job->folder, request->folder);
    text_add_bytes(&job->paths, request->paths, request->paths_size);
    fail_write(&job->fault, _("there is not enough memory"));
    job->news = (host_news){.files = job->files, .text = job->fault.message};
    job_queue_add(queue, &job->base);
    job_queue_start(queue);
    return true;
}

void file_jobs_stop(job_queue *queue)
{
    file_job *job = (file_job *)queue->first;
    if (job != NULL) {
        job->base.owner = NULL;
        if (job->request.kind != FILE_SAVE || job->request.paths_size == 0) {
            job_cancel(&job->base);
        }
        while (!job->reading && !job_queue_wait(queue, system_clock(), 0.001)) {
            SDL_PumpEvents(); /* Windows' dialog cannot close until its parent has answered its messages. */
        }
    }
    job_thread_close(queue->executor);
    *queue = (job_queue){0};
}
