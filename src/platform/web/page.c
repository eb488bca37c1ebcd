/* The page's life: its start, its links, its frames and its files. */
#include "page_state.h"

#include "app.h"
#include "browser.h"
#include "job_thread.h"
#include "link.h"
#include "message.h"
#include "variant.h"
#include "web_host.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(HOST_OPENED == 0 && HOST_DROPPED == 1 && HOST_SAVED == 2 && HOST_CANCELLED == 5 &&
                   HOST_FAILED == 6 && HOST_MOST_FILES == 64 && HOST_MOST_BYTES == 512 << 20,
               "packaging/web/files.js has these numbers");

web_page *page_create(void)
{
    return calloc(1, sizeof(web_page));
}

/* What a link leads to: a scene, a set or neither. */
typedef struct {
    carom_scene *scene;
    text_buffer set; /* its file */
    size_t variant;
    carom_error error; /* "" unless it is damaged */
} link_goal;

static link_goal goal_of(const char *link)
{
    const language *named = link_read_language(link, strlen(link));
    if (named != NULL) {
        language_use(named); /* for this visit: it is not remembered */
    }
    link_goal goal = {0};
    link_kind kind;
    text_buffer content = {0};
    carom_error error;
    const bool read =
        link_read(link, strlen(link), &kind, &content, &error) &&
        link_read_variant(link, strlen(link), kind == LINK_SET ? SET_MOST_CLASS_NUMBER : LAST_VARIANT,
                          &goal.variant, &error);
    if (read && kind == LINK_SET) {
        goal.set = content;
        return goal;
    }
    if (read && kind != LINK_NOTHING) {
        goal.scene = kind == LINK_LESSON
                         ? carom_scene_open_built_in(content.text, &error)
                         : carom_scene_parse(content.text, content.length, _("the link"), NULL, &error);
    }
    if (goal.scene != NULL) {
        carom_scene *written = goal.scene;
        goal.scene = goal.variant > 0 ? variant_open(written, (uint32_t)goal.variant, &error)
                                      : carom_scene_copy(written, &error);
        carom_scene_destroy(written);
    }
    if (goal.scene == NULL && (!read || kind != LINK_NOTHING)) {
        goal.error = error;
    }
    free(content.text);
    return goal;
}

/* Once its scene, if it has one, is open. Frees the goal. A set keeps its link, so that a reload comes back
 * to it. */
static void reach(web_page *page, const char *link, link_goal *goal)
{
    lesson_set set = {0};
    carom_error error;
    const bool has_set = goal->set.length > 0;
    const char *source = *link != '\0' ? _("the link") : _("this page");
    if (has_set && !(set_parse(&set, goal->set.text, goal->set.length, source, &error) &&
                     app_open_set(page->app, &set, goal->variant, true, &error))) {
        goal->error = error;
    }
    if (*goal->error.message != '\0') {
        app_refuse(page->app, _("Not opened"), goal->error.message);
    }
    page->linked = *link != '\0' && !has_set;
    page->opening = app_get_status(page->app).opening;
    set_free(&set);
    free(goal->set.text);
    carom_scene_destroy(goal->scene);
}

const char *page_start(web_page *page, const char *window, const char *link, const char *set)
{
    link_goal goal = goal_of(link);
    if (goal.scene == NULL && goal.set.length == 0 && *set != '\0') {
        text_add(&goal.set, set);
    }
    carom_scene *first =
        goal.scene == NULL ? carom_scene_open_built_in(CAROM_DEFAULT_SCENE, &page->failure) : NULL;
    if (goal.scene != NULL || first != NULL) {
        const app_executors executors = {.steps = page_open_worker(page, WORKER_OF_STEPS),
                                         .clips = page_open_worker(page, WORKER_OF_CLIPS)};
        page->app = app_create(first != NULL ? first : goal.scene, system_clock(), executors, &page->failure);
    }
    carom_scene_destroy(first);
    if (page->app == NULL) {
        free(goal.set.text);
        carom_scene_destroy(goal.scene);
        return page->failure.message;
    }
    SDL_strlcpy(page->window, window, sizeof page->window);
    if (goal.scene != NULL || goal.set.length > 0) {
        app_note_link(page->app);
    }
    app_host host = web_host(page->window);
    char *languages = browser_languages();
    host.languages = languages;
    app_use_host(page->app, host);
    free(languages);
    if (*goal.error.message != '\0') {
        goal.error = goal_of(link).error; /* in the language that is now known */
    }
    reach(page, link, &goal);
    return NULL;
}

void page_follow_link(web_page *page, const char *link)
{
    link_goal goal = goal_of(link);
    carom_error error;
    app_show_error(page->app, "");
    if (goal.scene != NULL && app_open_scene(page->app, goal.scene, &error)) {
        app_note_link(page->app);
    } else if (goal.scene != NULL) {
        goal.error = error;
    }
    reach(page, link, &goal);
}

void page_open_in_tab(web_page *page)
{
    carom_error error;
    text_buffer scene = {0};
    text_buffer link = {0};
    if (!app_write_set_up(page->app, &scene, &error) || !link_write(scene.text, &link, &error)) {
        app_refuse(page->app, _("No tab was opened"), error.message);
    } else if (browser_open_link(link.text)) {
        app_show_news(page->app, _("This set-up is now open in a tab of its own."));
    } else {
        page_refuse_full_screen(page);
    }
    free(scene.text);
    free(link.text);
}

/* ---- Frames ---- */

void page_resize(web_page *page, int width, int height, double density)
{
    app_resize(page->app, width, height, density);
    canvas_forget(&page->canvas); /* as the browser wipes its own */
}

void page_follow_system(web_page *page, bool light, bool calm, double zoom)
{
    app_follow_system(page->app, (system_wishes){light, calm, zoom});
}

void page_set_full_screen(web_page *page, bool full)
{
    app_set_full_screen(page->app, full);
    page->status.wants_full_screen = full;
}

void page_refuse_full_screen(web_page *page)
{
    page_set_full_screen(page, false);
    app_show_error(page->app, _("The browser does not allow full screen here."));
}

static void follow_app(web_page *page)
{
    const app_status status = app_get_status(page->app);
    speaker_follow(&page->speaker, page->app);
    if (page->spoken != language_now()) {
        page->spoken = language_now();
        browser_set_language(page->spoken->code, page->spoken->right_to_left);
    }
    if (status.wants_full_screen != page->status.wants_full_screen) {
        browser_set_full_screen(status.wants_full_screen);
    }
    if (strcmp(status.title, page->status.title) != 0) {
        browser_set_title(status.title);
    }
    if (strcmp(status.notice.message, page->status.notice.message) != 0) {
        browser_announce(status.notice.message);
    }
    if (page->linked && (page->opening != status.opening || status.is_unsaved)) {
        page->linked = false;
        browser_forget_link();
    }
    page->status = status;
}

bool page_frame(web_page *page, bool rested)
{
    const double now = wall_clock_now(system_clock());
    app_frame(page->app, rested ? 0 : now - page->last_frame);
    page->last_frame = now;
    carom_error error;
    if (!canvas_show(&page->canvas, app_picture(page->app), browser_paint, &error)) {
        app_show_error(page->app, error.message);
    }
    follow_app(page);
    return !app_is_still(page->app);
}

bool page_has_requests(const web_page *page)
{
    const app_status status = app_get_status(page->app);
    return status.has_file_work || status.wants_full_screen != page->status.wants_full_screen ||
           (status.wants_sound && page->speaker.device == 0);
}

void page_tell(web_page *page, const char *news)
{
    app_show_news(page->app, news);
}

void page_keep_work(web_page *page)
{
    app_keep_work(page->app);
}

const draw_rect *page_locate(web_page *page, const char *name)
{
    return app_locate(page->app, name, &page->located) ? &page->located : NULL;
}

/* ---- Files ---- */

void *page_add_file(web_page *page, const char *name, size_t size)
{
    const size_t name_size = strlen(name) + 1;
    const bool fits = page->file_count < HOST_MOST_FILES && size <= HOST_MOST_BYTES;
    char *block = fits ? calloc(name_size + size + 1, 1) : NULL;
    if (block == NULL) {
        return NULL;
    }
    page->files[page->file_count++] =
        (host_file){memcpy(block, name, name_size), NULL, block + name_size, size};
    return block + name_size;
}

void page_hear(web_page *page, int outcome, const char *text)
{
    const size_t count = *text == '\0' ? page->file_count : 0;
    app_hear(page->app, &(host_news){(host_outcome)outcome, page->files, count, text});
    while (page->file_count > 0) {
        free((void *)page->files[--page->file_count].name);
    }
}
