/* The choices that outlast the window, as lines of "name=value". */
#include "inside.h"

#include <stdlib.h>
#include <string.h>

#define KEY "preferences"
#define LIGHT "theme=light\n"
#define SEMICOLONS "csv=semicolons\n"

typedef struct {
    app_chore chore;
    host_store store;
    char text[sizeof((files_state *)NULL)->preferences];
} preferences_chore;

static void describe(const app_state *app, char *text, size_t room)
{
    snprintf(text, room, "%s%s", app->ui.theme == &theme_light ? LIGHT : "theme=dark\n",
             app->files.dialect == CSV_SEMICOLONS ? SEMICOLONS : "csv=commas\n");
}

void preferences_load(app_state *app)
{
    const host_store *store = &app->files.host.store;
    text_buffer text = {0};
    if (store->get != NULL && store->get(store->context, KEY, &text, NULL) && text.text != NULL) {
        app->ui.theme = strstr(text.text, LIGHT) != NULL ? &theme_light : &theme_dark;
        app->files.dialect = strstr(text.text, SEMICOLONS) != NULL ? CSV_SEMICOLONS : CSV_COMMAS;
    }
    free(text.text);
    describe(app, app->files.preferences, sizeof app->files.preferences);
}

static bool put(app_chore *chore)
{
    const preferences_chore *job = (preferences_chore *)chore;
    job->store.put(job->store.context, KEY, job->text, strlen(job->text), NULL); /* not worth a complaint */
    return true;
}

static void finish(app_state *app, app_chore *chore)
{
    (void)app;
    free(chore);
}

void preferences_watch(app_state *app)
{
    preferences_chore plan = {.chore = {put, finish, NULL}, .store = app->files.host.store};
    describe(app, plan.text, sizeof plan.text);
    const bool changed = plan.store.put != NULL && strcmp(plan.text, app->files.preferences) != 0;
    preferences_chore *job = changed ? malloc(sizeof *job) : NULL;
    if (job != NULL) {
        *job = plan;
        memcpy(app->files.preferences, plan.text, sizeof plan.text);
        chores_add(app, &job->chore);
    }
}
