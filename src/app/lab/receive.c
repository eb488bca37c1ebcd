/* Files, pasted cells and the example, on their way into the Lab. */
#include "sections.h"

#include "fail.h"
#include "random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    async_job base;
    lab_set set;
} receive_job;

/* The job has only to wait until no other is using the list of files. */
static bool wait_for_turn(async_job *base)
{
    (void)base;
    return true;
}

static void finish_receiving(void *owner, async_job *base)
{
    lab_state *self = owner;
    receive_job *job = (receive_job *)base;
    self->busy--;
    size_t repeats = 0;
    const lab_removal removal = lab_open_files(self, &job->set, &repeats, &self->app->refusal);
    if (repeats > 0) {
        app_tell(self->app, _("The same table was open already, so it counts once."));
    }
    lab_commit(self, LAB_FILES);
    self->removal = removal;
    lab_set_free(&job->set);
    free(job);
}

static void receive(lab_state *self, const host_file *files, size_t count, lab_origin origin)
{
    screen_turn_to(self->app, SCREEN_LAB);
    lab_show_mode(self, LAB_FILES);
    receive_job *job = lab_new_job(self->app, sizeof *job);
    if (job == NULL) {
        return;
    }
    job->base = (async_job){wait_for_turn, finish_receiving, .owner = self};
    for (const host_file *file = files; file < files + count; file++) {
        const lab_input input = {.source = lab_source_create(file->bytes, file->size),
                                 .origin = origin,
                                 .name = text_shown(file->name),
                                 .path = file->path != NULL ? lab_hash_text(0, file->path) : 0};
        if (input.source == NULL || !lab_set_add_file(&job->set, &input)) {
            fail_write(&self->app->refusal, _("There is not enough memory to open %s."), input.name.text);
        }
        lab_source_release(input.source);
    }
    lab_start_job(self, &job->base, 0);
}

void lab_receive(lab_state *self, const host_file *files, size_t count)
{
    receive(self, files, count, LAB_OPENED);
}

/* ---- Pasting ---- */

static bool has_name(const lab_set *set, const char *name)
{
    for (size_t i = 0; i < set->file_count; i++) {
        if (strcmp(set->files[i].name.text, name) == 0) {
            return true;
        }
    }
    return false;
}

bool lab_paste(lab_state *self, const char *text)
{
    app_core *app = self->app;
    if (app->screen != SCREEN_LAB || app->page == PAGE_NUMBER) {
        return false;
    }
    if (strpbrk(text, "0123456789") == NULL) {
        fail_write(&app->refusal, _("There are no numbers to paste. First select the cells in your "
                                    "spreadsheet, with their headings, and copy them."));
    } else if (self->busy > 0) {
        fail_write(&app->refusal, LAB_BUSY);
    } else {
        char name[48];
        text_copy(name, sizeof name, _("Pasted cells"));
        for (size_t number = 2; has_name(&self->history.present[LAB_FILES], name); number++) {
            text_format(name, sizeof name, _("Pasted cells %zu"), number);
        }
        receive(self, &(host_file){name, NULL, text, strlen(text)}, 1, LAB_PASTED);
    }
    return true;
}

void lab_ask_to_paste(lab_state *self)
{
    const app_host *host = &self->app->storage.host;
    if (host->paste_text != NULL) {
        text_buffer text = {0};
        host->paste_text(host->context, &text);
        if (text.failed) {
            fail_write(&self->app->refusal, LAB_NO_MEMORY);
        } else {
            lab_paste(self, text.text != NULL ? text.text : "");
        }
        free(text.text);
    } else if (host->ask_for_cells != NULL) {
        host->ask_for_cells(host->context);
    } else {
        fail_write(&self->app->refusal, _("The clipboard cannot be used here."));
    }
}

/* ---- The example ---- */

/* Made-up carts of 0.5 and 0.25 kg, with e = 0.8, a little friction, and a camera's noise. */
void lab_open_example(lab_state *self)
{
    static const double before[] = {0.6, -0.2};
    static const double after[] = {0.12, 0.76};
    random_source random = {1};
    text_buffer text = {0};
    /* Not translated: the reader knows headings in only some languages. */
    text_add(&text, "Time (s),Position 1 (m),Position 2 (m),Mass 1 (kg),Mass 2 (kg)\n");
    for (int frame = 0; frame <= 54; frame++) {
        const double since = frame / 30.0 - 0.91;
        double places[2];
        for (size_t i = 0; i < 2; i++) {
            const double velocity = since < 0 ? before[i] : after[i];
            places[i] = 0.7 + 0.15 * (double)i + (velocity - copysign(0.02, velocity) * since) * since +
                        0.0005 * random_bell(&random);
        }
        char row[64];
        snprintf(row, sizeof row, "%.4f,%.4f,%.4f,0.5,0.25\n", frame / 30.0, places[0], places[1]);
        text_add(&text, row);
    }
    receive(self, &(host_file){_("Made-up example.csv"), NULL, text.text, text.length}, 1, LAB_EXAMPLE);
    free(text.text);
}
