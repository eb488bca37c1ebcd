/* What a page remembers between the scripts' calls. */
#ifndef CAROM_PAGE_STATE_H
#define CAROM_PAGE_STATE_H

#include "app.h"
#include "canvas.h"
#include "events.h"
#include "job_worker.h"
#include "language.h"
#include "page.h"
#include "speaker.h"

typedef enum {
    WORKER_OF_STEPS,
    WORKER_OF_CLIPS,
    WORKERS
} worker_number;

typedef struct {
    int number;
    job_worker jobs;
} page_worker;

struct web_page {
    app_window *app;
    char window[32];
    carom_error failure;
    double last_frame; /* s */
    page_worker workers[WORKERS];
    event_reader events;

    draw_canvas canvas;
    click_speaker speaker;
    app_status status; /* after the last frame */

    bool linked;            /* the address has a link, */
    const language *spoken; /* as the browser was last told */
    uint64_t opening;       /* which it keeps while this scene of the sandbox's is shown unchanged */

    host_file files[HOST_MOST_FILES]; /* each name has its bytes after it, in one block */
    size_t file_count;
    draw_rect located;
};

job_executor page_open_worker(web_page *page, worker_number number);

#endif
