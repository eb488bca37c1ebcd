#include "desktop.h"

#include "folders.h"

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

static void start(desktop_host *desktop, job_request request, const char *path)
{
    request.paths = path;
    request.paths_size = path != NULL ? strlen(path) + 1 : 0;
    request.folder = last_folder(desktop);
    request.no_dialog = shuns_dialogs(desktop);
    request.parent = desktop->window;
    desktop->asked = file_job_start(&request);
    desktop->starved = desktop->asked == NULL;
}

static void open_files(void *desktop, host_kind kind, const char *path)
{
    start(desktop, (job_request){.kind = JOB_OPEN, .wanted = kind}, path);
}

static void save_file(void *desktop, const host_file *file, bool replace)
{
    const job_request request = {
        .kind = JOB_SAVE, .name = file->name, .bytes = file->bytes, .size = file->size, .replace = replace};
    start(desktop, request, file->path);
}

static void list_folder(void *desktop, const char *path)
{
    start(desktop, (job_request){.kind = JOB_LIST}, path);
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

app_host desktop_open(desktop_host *desktop, SDL_Window *window)
{
    *desktop = (desktop_host){.window = window};
    folder_first(&desktop->folder);
    return (app_host){.open = open_files,
                      .save = save_file,
                      .list_folder = list_folder,
                      .copy_text = copy_text,
                      .paste_text = paste_text,
                      .context = desktop,
                      .store = store_open(&desktop->store),
                      .thread = errand_thread(&desktop->errand)};
}

void desktop_stop(desktop_host *desktop)
{
    file_job_end(desktop->asked);
    file_job_end(desktop->dropped);
    desktop->asked = desktop->dropped = NULL;
}

void desktop_close(desktop_host *desktop)
{
    errand_close(&desktop->errand);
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

static bool has_drops_to_read(const desktop_host *desktop)
{
    return desktop->dropped == NULL && !desktop->dropping && desktop->drops.length > 0;
}

bool desktop_is_busy(const desktop_host *desktop)
{
    return desktop->starved || has_drops_to_read(desktop) || file_job_news(desktop->asked) != NULL ||
           file_job_news(desktop->dropped) != NULL;
}

static void deliver_answer(desktop_host *desktop, app_state *app)
{
    file_job *job = desktop->asked;
    const host_news *news = file_job_news(job);
    if (news != NULL) {
        desktop->asked = NULL; /* the app may ask again as it hears */
        remember_folder(desktop, news);
        app_hear(app, news);
        file_job_end(job);
    } else if (desktop->starved) {
        desktop->starved = false;
        app_hear(app, &(host_news){HOST_FAILED, .text = "there is not enough memory"});
    }
}

static void deliver_drops(desktop_host *desktop, app_state *app)
{
    const host_news *news = file_job_news(desktop->dropped);
    if (news != NULL) {
        remember_folder(desktop, news);
        app_hear(app, &(host_news){HOST_DROPPED, news->files, news->count, news->text});
        file_job_end(desktop->dropped);
        desktop->dropped = NULL;
    }
    if (has_drops_to_read(desktop)) {
        desktop->dropped = file_job_start(&(job_request){.kind = JOB_OPEN,
                                                         .paths = desktop->drops.text,
                                                         .paths_size = desktop->drops.length,
                                                         .folder = ""});
        free(desktop->drops.text);
        desktop->drops = (text_buffer){0};
    }
}

void desktop_deliver(desktop_host *desktop, app_state *app)
{
    deliver_answer(desktop, app);
    deliver_drops(desktop, app);
}
