/* What a page remembers between the scripts' calls. */
#ifndef CAROM_PAGE_STATE_H
#define CAROM_PAGE_STATE_H

#include "app.h"
#include "canvas.h"
#include "page.h"
#include "speaker.h"

struct web_page {
    app_state *app;
    char window[32];
    carom_error failure;
    double last_frame; /* s */

    draw_canvas canvas;
    bool stale; /* the browser's canvas was wiped */
    click_speaker speaker;
    bool full;
    window_title title;
    carom_error announced;

    bool linked;      /* the address names a scene, */
    uint64_t opening; /* which is this one of the sandbox's */

    host_file files[HOST_MOST_FILES]; /* each name has its bytes after it, in one block */
    size_t file_count;
    draw_rect located;
};

#endif
