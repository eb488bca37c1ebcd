/* What the page's scripts do for the program. packaging/web/imports.js has them. Text is UTF-8. */
#ifndef CAROM_BROWSER_H
#define CAROM_BROWSER_H

#include <carom/base.h>

/* Four bytes a pixel, red first, with no gap between rows. */
void browser_paint(const void *pixels, int left, int top, int width, int height);
void browser_set_title(const char *title);
void browser_set_language(const char *code, bool right_to_left);
/* Those that the user prefers, with commas between them. The caller frees it. */
char *browser_languages(void);
void browser_set_full_screen(bool full);
/* For a screen reader. */
void browser_announce(const char *text);
/* One entry of the outline. `sides` has the x, y, width and height of the whole, and then of what is in view.
 */
void browser_mirror(const char *kind, const char *id, const char *label, const char *value, bool on,
                    bool disabled, double place, const double sides[8]);

/* Each is answered later, by page_hear. `endings` are parted by spaces. */
void browser_choose_files(const char *endings, bool several);
void browser_download(const char *name, const void *bytes, size_t size);
/* If the clipboard is refused, the text is shown for the user to copy. */
void browser_copy(const char *text);
/* page_paste is called later, if the user allows it. */
void browser_ask_for_cells(void);
/* The same for the page's own address, with this after the "#". */
void browser_copy_link(const char *part);
/* The page as it came, with a set's file inside. The caller frees it. NULL for want of memory. */
char *browser_page_with(const char *set);
/* The page's own, without any "#". The caller frees it. */
char *browser_address(void);
/* Opens such an address in a new tab. False if the browser refuses. */
bool browser_open_link(const char *part);
/* Takes the "#" and what follows out of the address. */
void browser_forget_link(void);

/* For a job_worker, and the web worker of that number. It replies by page_take_reply. */
void browser_post_to_worker(int worker, const char *message, size_t size);
void browser_terminate_worker(int worker);

bool browser_store_put(const char *key, const char *text, size_t size);
void browser_store_remove(const char *key);
/* The caller frees these. NULL if there is none. */
char *browser_store_get(const char *key);
char *browser_store_list(void);

#endif
