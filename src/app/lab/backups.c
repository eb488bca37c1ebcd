/* Offers the sets that earlier windows left in the store. They do not come back unasked, or one class's
 * readings would join the mean of the next. */
#include "sections.h"

#include "date.h"
#include "fail.h"

#include <stdlib.h>
#include <string.h>

#define DISCARD_WIDTH 84.0 /* points */

/* Its rows go below those that are there. */
static bool restore_rows(lab_state *self, const lab_set *set)
{
    lab_tab *tab = &self->tabs[set->mode];
    size_t used = tab->row_count;
    while (used > 0 && lab_row_count_typed(&tab->rows[used - 1], set->mode) == 0) {
        used--;
    }
    if (used + set->row_count > LAB_MOST_ROWS) {
        return fail(&self->app->refusal, _("Not restored: the list holds %d at most. Remove some first."),
                    LAB_MOST_ROWS);
    }
    memcpy(tab->rows + used, set->rows, set->row_count * sizeof *set->rows);
    tab->row_count = used + set->row_count;
    return true;
}

typedef struct {
    async_job base;
    host_store store;
    lab_backup backup;
    size_t place;
    bool restoring;
    bool found;
    lab_set set;
} take_job;

/* A set is read even to be discarded, so that undo can bring it back. */
static bool read_backup(async_job *base)
{
    take_job *job = (take_job *)base;
    job->found = set_store_get(&job->store, &job->backup, &job->set);
    return true;
}

static void finish_taking(void *owner, async_job *base)
{
    lab_state *self = owner;
    take_job *job = (take_job *)base;
    const lab_mode mode = job->backup.mode;
    lab_removal replaced = {0};
    self->busy--;
    if (job->restoring && !job->found) {
        fail_write(&self->app->refusal,
                   _("Not restored: that copy is damaged, or another window has taken it."));
        self->backups_are_known = false;
    } else if (job->restoring &&
               !(mode == LAB_FILES ? lab_restore_files(self, &job->set, &replaced, &self->app->refusal)
                                   : restore_rows(self, &job->set))) {
        lab_set_free(&job->set);
    } else {
        if (mode == LAB_FILES && job->restoring && job->set.file_count < job->backup.count) {
            fail_write(&self->app->refusal,
                       _("Some of the files were damaged in the store. Open those again."));
        }
        lab_commit_backup(self, &job->backup, &job->set, job->restoring);
        if (self->mode == mode && job->place < self->backup_count) {
            memmove(&self->backups[job->place], &self->backups[job->place + 1],
                    (--self->backup_count - job->place) * sizeof *self->backups);
        }
        if (job->restoring) {
            self->scrolls[0] = (ui_scroll){0};
            self->removal = replaced;
        } else {
            self->removal = (lab_removal){_("A spare copy was discarded."), mode, true, .place = job->place};
        }
    }
    free(job);
}

static void take(lab_state *self, size_t place, bool restoring)
{
    take_job *job = lab_new_job(self->app, sizeof *job);
    if (job != NULL) {
        *job = (take_job){{read_backup, finish_taking, .owner = self},
                          self->app->storage.host.store,
                          self->backups[place],
                          place,
                          .restoring = restoring};
        lab_end_tap(self->app);
        lab_start_job(self, &job->base, job->backup.size);
    }
}

static void run_backup(lab_state *self, panel_flow *flow, size_t place)
{
    const lab_backup backup = self->backups[place];
    draw_rect row = flow_row(flow);
    if (!lab_is_near(self->app, row)) {
        return;
    }
    const draw_rect discard = rect_cut_right(&row, DISCARD_WIDTH);
    rect_cut_right(&row, UI_GAP);
    const size_t count = backup.count;
    const char *title = backup.mode == LAB_FILES
                            ? FORMATTED(ngettext("Restore %zu file", "Restore %zu files", count), count)
                        : backup.mode == LAB_TRIALS
                            ? FORMATTED(ngettext("Restore %zu trial", "Restore %zu trials", count), count)
                            : FORMATTED(ngettext("Restore %zu drop", "Restore %zu drops", count), count);
    const char *detail = FORMATTED("%s%s%s", date_write(backup.entry.date).text,
                                   backup.mode == LAB_FILES ? " · " : "", backup.first.text);
    const bool restoring =
        lab_entry(self->app, row,
                  (button_def){FORMATTED("lab.restore.%zu", place + 1), title, .detail = detail}, false);
    if (ui_button(&self->app->ui, discard,
                  (button_def){FORMATTED("lab.discard.%zu", place + 1), _("Discard")}) ||
        restoring) {
        take(self, place, restoring);
    }
}

void lab_backups_run(lab_state *self, panel_flow *flow)
{
    if (!self->backups_are_known) {
        self->backup_count = lab_find_backups(self->app, self->mode, self->backups);
        self->backups_are_known = true;
    }
    if (self->backup_count > 0 ||
        (self->removal.text != NULL && self->removal.among_backups && self->removal.mode == self->mode)) {
        lab_title(self->app, flow, self->mode == LAB_FILES ? _("Opened earlier") : _("Typed in earlier"));
    }
    for (size_t i = 0; i <= self->backup_count; i++) {
        lab_removal_run(self, flow, true, i);
        if (i < self->backup_count) {
            run_backup(self, flow, i);
        }
    }
}
