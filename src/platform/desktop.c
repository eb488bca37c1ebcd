#include "desktop.h"

#include "folders.h"
#include "formatted.h"
#include "job_thread.h"

#include <stdlib.h>
#include <string.h>

static const char *last_folder(const desktop_host *desktop)
{
    return desktop->folder.failed ? "/" : desktop->folder.text;
}

/* Another program's dialog may open behind a window that fills the screen, where nobody would find it. */
static bool shuns_dialogs(const desktop_host *desktop)
{
    const char *choice = SDL_getenv("CAROM_DIALOG");
#ifndef _WIN32
    if (desktop->window != NULL && (SDL_GetWindowFlags(desktop->window) & SDL_WINDOW_FULLSCREEN) != 0) {
        return true;
    }
#endif
    (void)desktop;
    return choice != NULL && strcmp(choice, "built-in") == 0;
}

static void remember_folder(desktop_host *desktop, const host_news *news)
{
    if (news->count == 0 || news->outcome == HOST_FAILED) {
        return;
    }
    const host_file *file = &news->files[0];
    text_buffer given = {0};
    text_buffer whole = {0};
    text_add_bytes(&given, file->path, strlen(file->path) - strlen(file->name));
    text_add(&given, ".");
    if (!given.failed && folder_resolve(given.text, &whole, NULL)) {
        free(desktop->folder.text);
        desktop->folder = whole;
    } else {
        free(whole.text);
    }
    free(given.text);
}

static void hear_answer(void *desktop, const host_news *news)
{
    remember_folder(desktop, news);
    app_hear(((desktop_host *)desktop)->app, news);
}

static void hear_drop(void *desktop, const host_news *news)
{
    remember_folder(desktop, news);
    app_hear(((desktop_host *)desktop)->app,
             &(host_news){HOST_DROPPED, news->files, news->count, news->text});
}

static void start(desktop_host *desktop, job_request request, const char *path)
{
    request.paths = path;
    request.paths_size = path != NULL ? strlen(path) + 1 : 0;
    request.folder = last_folder(desktop);
    request.no_dialog = shuns_dialogs(desktop);
    request.parent = desktop->window;
    request.hear = hear_answer;
    request.owner = desktop;
    desktop->starved = !file_job_start(&desktop->asked, &request);
}

static void open_files(void *desktop, host_kind kind, const char *path)
{
    start(desktop, (job_request){.kind = FILE_OPEN, .wanted = kind}, path);
}

static void save_file(void *desktop, const host_file *file, bool replace)
{
    const job_request request = {
        .kind = FILE_SAVE, .name = file->name, .bytes = file->bytes, .size = file->size, .replace = replace};
    start(desktop, request, file->path);
}

static void list_folder(void *desktop, const char *path)
{
    start(desktop, (job_request){.kind = FILE_LIST}, path);
}

static bool copy_text(void *desktop, const char *text)
{
    (void)desktop;
    return SDL_SetClipboardText(text) == 0;
}

static void paste_text(void *desktop, text_buffer *text)
{
    (void)desktop;
    char *held = SDL_GetClipboardText();
    text_add(text, held != NULL ? held : "");
    SDL_free(held);
}

/* Such as "de-AT,en,". The caller frees it. */
static text_buffer preferred_languages(void)
{
    text_buffer list = {0};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *each = locales; each != NULL && each->language != NULL; each++) {
        text_add(&list, FORMATTED("%s-%s,", each->language, each->country != NULL ? each->country : ""));
    }
    SDL_free(locales);
    return list;
}

void desktop_open(desktop_host *desktop, SDL_Window *window, app_window *app)
{
    *desktop = (desktop_host){window, .app = app, .asked.executor = job_thread_open(),
                              .dropped.executor = job_thread_open()};
    folder_first(&desktop->folder);
    const text_buffer languages = preferred_languages();
    app_use_host(app, (app_host){.open = open_files,
                                 .save = save_file,
                                 .list_folder = list_folder,
                                 .copy_text = copy_text,
                                 .paste_text = paste_text,
                                 .context = desktop,
                                 .languages = languages.text,
                                 .store = store_open(&desktop->store)});
    free(languages.text);
}

void desktop_stop(desktop_host *desktop)
{
    file_jobs_stop(&desktop->asked);
    file_jobs_stop(&desktop->dropped);
}

void desktop_close(desktop_host *desktop)
{
    store_close(&desktop->store);
    free(desktop->folder.text);
    free(desktop->drops.text);
}

void desktop_notice(void *desktop, const SDL_Event *event)
{
    desktop_host *own = desktop;
    if (event->type == SDL_DROPFILE) {
        text_add_bytes(&own->drops, event->drop.file, strlen(event->drop.file) + 1);
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
    own->dropping = event->type == SDL_DROPBEGIN || (own->dropping && event->type != SDL_DROPCOMPLETE);
}

static bool has_drops_to_read(const desktop_host *desktop)
{
    return desktop->dropped.first == NULL && !desktop->dropping && desktop->drops.length > 0;
}

bool desktop_is_busy(const desktop_host *desktop)
{
    return desktop->starved || has_drops_to_read(desktop) || desktop->asked.first != NULL ||
           desktop->dropped.first != NULL;
}

static bool deliver(job_queue *queue)
{
    return queue->first != NULL && job_queue_wait(queue, system_clock(), 0);
}

bool desktop_deliver(desktop_host *desktop)
{
    if (has_drops_to_read(desktop)) {
        file_job_start(&desktop->dropped, &(job_request){FILE_OPEN, .paths = desktop->drops.text,
                                                         .paths_size = desktop->drops.length, .folder = "",
                                                         .hear = hear_drop, .owner = desktop});
        free(desktop->drops.text);
        desktop->drops = (text_buffer){0};
    }
    if (desktop->starved) {
        desktop->starved = false;
        app_hear(desktop->app, &(host_news){HOST_FAILED, .text = _("there is not enough memory")});
        return true;
    }
    return deliver(&desktop->asked) || deliver(&desktop->dropped);
}
