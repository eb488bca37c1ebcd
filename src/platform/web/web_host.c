#include "web_host.h"

#include "browser.h"
#include "fail.h"
#include "link.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOCAL_STORAGE_BYTES = 5000000 /* browsers give a site about 5 MiB */
};

_Static_assert(HOST_DOWNLOADING == 8, "packaging/web/files.js has this number");

static void open_files(void *context, host_kind kind, const char *path)
{
    (void)context;
    (void)path;
    browser_choose_files(kind == HOST_SCENE ? HOST_SCENE_ENDINGS " " HOST_DATA_ENDINGS : HOST_DATA_ENDINGS,
                         kind == HOST_DATA);
}

static void save_file(void *context, const host_file *file, bool replace)
{
    (void)context;
    (void)replace;
    browser_download(file->name, file->bytes, file->size);
}

static bool copy_text(void *context, const char *text)
{
    (void)context;
    browser_copy(text);
    return true;
}

static void ask_for_cells(void *context)
{
    (void)context;
    browser_ask_for_cells();
}

static bool copy_link(void *context, const char *scene, carom_error *error)
{
    (void)context;
    text_buffer part = {0};
    const bool done = link_write(scene, &part, error);
    if (done) {
        browser_copy_link(part.text);
    }
    free(part.text);
    return done;
}

static bool put(void *context, const char *key, const char *text, size_t size, carom_error *error)
{
    (void)context;
    return browser_store_put(key, text, size) ||
           fail(error, _("the browser's storage is full or switched off"));
}

/* Takes over `given`. */
static bool add_given(text_buffer *text, char *given)
{
    if (given == NULL) {
        return false;
    }
    text_add(text, given);
    free(given);
    return !text->failed;
}

static void write_page(void *context, const char *set, text_buffer *page)
{
    (void)context;
    page->failed |= !add_given(page, browser_page_with(set));
}

static bool get(void *context, const char *key, text_buffer *text, carom_error *error)
{
    (void)context;
    return add_given(text, browser_store_get(key)) ||
           fail(error, _("the browser's storage no longer has it"));
}

static void remove_key(void *context, const char *key)
{
    (void)context;
    browser_store_remove(key);
}

static void list(void *context, text_buffer *keys)
{
    (void)context;
    add_given(keys, browser_store_list());
}

app_host web_host(const char *window)
{
    return (app_host){.open = open_files,
                      .save = save_file,
                      .copy_text = copy_text,
                      .ask_for_cells = ask_for_cells,
                      .copy_link = copy_link,
                      .write_page = write_page,
                      .address = browser_address(), /* which lasts as long as the page */
                      .cannot_quit = true,
                      .store = {put, get, remove_key, list, window, NULL, LOCAL_STORAGE_BYTES}};
}
