/* The choices that outlast the window, as lines of "name=value". */
#include "storage.h"

#include <stdlib.h>
#include <string.h>

#define KEY "preferences"
#define LIGHT "theme=light\n"
#define BUILD "build=on\n"
#define MEASURE "measure=on\n"
#define SEMICOLONS "csv=semicolons\n"

typedef struct {
    async_job base;
    host_store store;
    char text[sizeof((storage_state *)NULL)->preferences];
} preferences_job;

static void describe(const app_core *app, char *text, size_t room)
{
    snprintf(text, room, "%s%s%s%s", app->ui.theme == &theme_light ? LIGHT : "theme=dark\n",
             app->storage.dialect == CSV_SEMICOLONS ? SEMICOLONS : "csv=commas\n", app->building ? BUILD : "",
             app->measuring ? MEASURE : "");
}

void preferences_load(app_core *app)
{
    const host_store *store = &app->storage.host.store;
    text_buffer text = {0};
    if (store->get != NULL && store->get(store->context, KEY, &text, NULL) && text.text != NULL) {
        app->ui.theme = strstr(text.text, LIGHT) != NULL ? &theme_light : &theme_dark;
        app->storage.dialect = strstr(text.text, SEMICOLONS) != NULL ? CSV_SEMICOLONS : CSV_COMMAS;
        app->building = strstr(text.text, BUILD) != NULL;
        app->measuring = strstr(text.text, MEASURE) != NULL;
        panel_go_home(app);
    }
    free(text.text);
    describe(app, app->storage.preferences, sizeof app->storage.preferences);
}

static bool put(async_job *base)
{
    const preferences_job *job = (preferences_job *)base;
    job->store.put(job->store.context, KEY, job->text, strlen(job->text), NULL); /* not worth a complaint */
    return true;
}

static void finish(void *owner, async_job *base)
{
    (void)owner;
    free(base);
}

void preferences_watch(app_core *app)
{
    preferences_job plan = {.base = {put, finish, .owner = app}, .store = app->storage.host.store};
    describe(app, plan.text, sizeof plan.text);
    const bool changed = plan.store.put != NULL && strcmp(plan.text, app->storage.preferences) != 0;
    preferences_job *job = changed ? malloc(sizeof *job) : NULL;
    if (job != NULL) {
        *job = plan;
        memcpy(app->storage.preferences, plan.text, sizeof plan.text);
        job_queue_add(&app->storage.jobs, &job->base);
    }
}
