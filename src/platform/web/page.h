/* What the page's scripts ask of the program. Places are in the canvas's pixels, and text is UTF-8.
 *
 * Events come straight from the browser and not through SDL's queue, since a browser opens a dialog only
 * while it is handling the tap that asked for one. */
#ifndef CAROM_PAGE_H
#define CAROM_PAGE_H

#include "geometry.h"

/* Emscripten exports what is marked so. */
#define FOR_SCRIPTS __attribute__((used))

typedef struct web_page web_page;

/* NULL for want of memory. It lasts as long as the page. */
FOR_SCRIPTS web_page *page_create(void);
/* `window` is as in host_store, and `link` is what follows the "#". `set` is the file that a copy of the page
 * holds, or
 * "". Returns NULL, or why it failed. */
FOR_SCRIPTS const char *page_start(web_page *page, const char *window, const char *link, const char *set);
FOR_SCRIPTS void page_follow_link(web_page *page, const char *link);

/* The whole canvas is painted again. */
FOR_SCRIPTS void page_resize(web_page *page, int width, int height, double density);
/* As in system_wishes. */
FOR_SCRIPTS void page_follow_system(web_page *page, bool light, bool calm, double zoom);
FOR_SCRIPTS void page_set_full_screen(web_page *page, bool full);
FOR_SCRIPTS void page_refuse_full_screen(web_page *page);
/* Opens the present set-up in a new tab of the browser, or says why not. */
FOR_SCRIPTS void page_open_in_tab(web_page *page);
/* `rested` says that frames had stopped. Returns whether another is needed. */
FOR_SCRIPTS bool page_frame(web_page *page, bool rested);
/* Whether the next frame may ask something of the browser. */
FOR_SCRIPTS bool page_has_requests(const web_page *page);
FOR_SCRIPTS void page_tell(web_page *page, const char *news);
/* For when the page may be about to close. */
FOR_SCRIPTS void page_keep_work(web_page *page);

/* A finger below 0 is the mouse. */
FOR_SCRIPTS void page_press(web_page *page, double finger, double x, double y, double seconds);
FOR_SCRIPTS void page_move(web_page *page, double finger, double x, double y, double seconds);
FOR_SCRIPTS void page_release(web_page *page, double finger, double x, double y, double seconds);
FOR_SCRIPTS void page_cancel(web_page *page);
/* Returns whether anything scrolled. */
FOR_SCRIPTS bool page_wheel(web_page *page, double lines, bool control, bool framed);
/* The key and its place on the keyboard have SDL's names. Returns false for a key that is left to the
 * browser, such as Tab at the last control. */
FOR_SCRIPTS bool page_key(web_page *page, const char *name, const char *place, bool shift, bool command,
                          bool alt, bool repeat);
FOR_SCRIPTS void page_type(web_page *page, const char *text);
/* What an input method is working on, or "". */
FOR_SCRIPTS void page_compose(web_page *page, const char *text);
/* Returns whether the Lab took the text, as cells from a spreadsheet. */
FOR_SCRIPTS bool page_paste(web_page *page, const char *text);

/* Gives each entry of the last frame's outline to browser_mirror, and returns the id that has the focus. */
FOR_SCRIPTS const char *page_mirror(const web_page *page);
/* Each of these also gives the focus to the widget with this id. A list needs the place of a row. */
FOR_SCRIPTS void page_focus(web_page *page, const char *id);
FOR_SCRIPTS void page_choose(web_page *page, const char *id, double x, double y);
FOR_SCRIPTS void page_slide(web_page *page, const char *id, double place);
/* Types in place of a field's text. */
FOR_SCRIPTS void page_fill(web_page *page, const char *id, const char *text);
/* Space presses a button that the keyboard has reached, as on any page. False if it is not on one. */
FOR_SCRIPTS bool page_press_button(web_page *page);

/* Returns room for the file's bytes, or NULL for want of memory. */
FOR_SCRIPTS void *page_add_file(web_page *page, const char *name, size_t size);
/* Tells the app of a host_outcome, with the files that were added unless `text` names a failure. */
FOR_SCRIPTS void page_hear(web_page *page, int outcome, const char *text);

/* What a web worker made of its message, or NULL if it failed. */
FOR_SCRIPTS void page_take_reply(web_page *page, int worker, const char *reply);
/* In the worker, which has no page: job_worker_serve and job_message_size. */
FOR_SCRIPTS char *worker_serve(const char *message);
FOR_SCRIPTS size_t worker_size_of(const char *reply);

/* The part of a target that is in view, or with no name the box that the balls are in. May be NULL. */
FOR_SCRIPTS const draw_rect *page_locate(web_page *page, const char *name);

#endif
