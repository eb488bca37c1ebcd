/* This folder's share of the window's start, frames and end. */
#include "files.h"

void files_advance(files_state *self, double seconds)
{
    app_core *app = self->app;
    if (self->browser.open && app->screen != SCREEN_BROWSER && !app->storage.request.waiting) {
        files_end_request(self);
    }
    requests_advance(app);
    if (app->page != PAGE_OPEN) {
        copies_free_previews(app);
    }
    preferences_watch(app);
    autosave_advance(app, seconds);
    export_advance(self);
    /* A slice on this thread may be long, so words such as "Opening…" reach the screen first. */
    job_queue *jobs = &app->storage.jobs;
    if (jobs->first == self->announced || job_queue_start(jobs) || *app->news.message == '\0') {
        job_queue_advance(jobs, app->playback.clock);
        self->announced = jobs->first == self->announced ? self->announced : NULL;
    } else {
        self->announced = jobs->first;
    }
}

bool files_are_still(const files_state *self)
{
    const app_core *app = self->app;
    return app->storage.jobs.first == NULL && self->exporter.recorder == NULL && !app->storage.autosave.due &&
           (app->storage.queue == NULL || app->storage.request.active);
}

void files_close(files_state *self)
{
    app_core *app = self->app;
    app->storage.host.open = NULL; /* so that no job asks for anything more */
    preferences_watch(app);
    files_keep_now(app);
    export_close(self);
    browser_close(self);
    requests_close(app);
    copies_free_previews(app);
    documents_free(app);
}
