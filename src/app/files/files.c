/* This folder's share of the window's start, frames and end. */
#include "inside.h"

void app_use_host(app_state *app, app_host host)
{
    keeper_state *keeper = &app->files.keeper;
    app->files.host = host;
    preferences_load(app);
    copies_find(app);
    for (size_t i = 0; i < keeper->count; i++) {
        keeper->offering |= !keeper->copies[i].offered;
    }
    if (keeper->offering) {
        panel_turn_to(app, PAGE_OPEN);
    }
}

void files_advance(app_state *app, double seconds)
{
    if (app->files.browser.open && app->screen != SCREEN_BROWSER && !app->files.request.waiting) {
        request_end(app);
    }
    preferences_watch(app);
    keeper_advance(app, seconds);
    export_advance(app);
    chores_advance(app);
}

bool files_are_saving(const app_state *app)
{
    return app->files.scenes_to_save > 0 || app->files.request.writing;
}

bool files_are_still(const app_state *app)
{
    const files_state *files = &app->files;
    return files->chores.first == NULL && files->exporter.film == NULL && !files->keeper.due;
}

void files_close(app_state *app)
{
    app->files.host.open = NULL; /* so that no chore asks for anything more */
    preferences_watch(app);
    files_keep_now(app);
    export_close(app);
    request_end(app);
    documents_free(app);
}
