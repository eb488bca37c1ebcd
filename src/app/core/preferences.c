/* The choices that outlast the window, as lines of "name=value". */
#include "storage.h"

#include "display.h"

#include <stdlib.h>
#include <string.h>

#define KEY "preferences"
#define BUILD "build=on\n"
#define MEASURE "measure=on\n"
#define NO_SHORTCUTS "shortcuts=off\n"
#define SEMICOLONS "csv=semicolons\n"
#define DECIMAL_COMMA "decimal=comma\n" /* the language had one when "csv" was stored */
#define LANGUAGE "language="

typedef struct {
    async_job base;
    host_store store;
    char text[sizeof((storage_state *)NULL)->preferences];
} preferences_job;

static csv_dialect usual_dialect(void)
{
    return language_now()->decimal_mark == ',' ? CSV_SEMICOLONS : CSV_COMMAS;
}

void preferences_choose_language(app_core *app, const language *chosen)
{
    app->storage.chosen_language = chosen;
    language_use(chosen);
}

bool preferences_follow_language(app_core *app)
{
    const language *before = app->storage.spoken != NULL ? app->storage.spoken : &ENGLISH;
    app->storage.spoken = language_now();
    if (before->decimal_mark != language_now()->decimal_mark) {
        app->storage.dialect = usual_dialect();
    }
    return before != language_now();
}

/* The command line or a link comes first, then the menu's last choice, and then the system. */
static void load_language(app_core *app, const char *stored)
{
    const char *line = strstr(stored, LANGUAGE);
    const char *code = line != NULL ? line + strlen(LANGUAGE) : "";
    app->storage.chosen_language = language_find(text_excerpt_of(code, strcspn(code, "\n")).text);
    if (!language_is_chosen()) {
        language_use(app->storage.chosen_language != NULL ? app->storage.chosen_language
                                                          : language_find(app->storage.host.languages));
    }
    preferences_follow_language(app);
}

static void describe(const app_core *app, char *text, size_t room)
{
    const language *chosen = app->storage.chosen_language;
    char display[64];
    display_write(app, display, sizeof display);
    const size_t used = (size_t)snprintf(text, room, "%s%s%s%s%s", display,
                                         app->storage.dialect == CSV_SEMICOLONS ? SEMICOLONS : "csv=commas\n",
                                         app->building ? BUILD : "", app->measuring ? MEASURE : "",
                                         app->ui.no_shortcuts ? NO_SHORTCUTS : "");
    text_format(text + used, room - used, "%s%s", usual_dialect() == CSV_SEMICOLONS ? DECIMAL_COMMA : "",
                chosen != NULL ? FORMATTED(LANGUAGE "%s\n", chosen->code) : "");
}

void preferences_load(app_core *app)
{
    const host_store *store = &app->storage.host.store;
    text_buffer text = {0};
    const bool stored =
        store->get != NULL && store->get(store->context, KEY, &text, NULL) && text.text != NULL;
    load_language(app, stored ? text.text : "");
    if (stored) {
        display_read(app, text.text);
        if ((strstr(text.text, DECIMAL_COMMA) != NULL) == (usual_dialect() == CSV_SEMICOLONS)) {
            app->storage.dialect = strstr(text.text, SEMICOLONS) != NULL ? CSV_SEMICOLONS : CSV_COMMAS;
        }
        app->building = strstr(text.text, BUILD) != NULL;
        app->measuring = strstr(text.text, MEASURE) != NULL;
        app->ui.no_shortcuts = strstr(text.text, NO_SHORTCUTS) != NULL;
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
