/* Undo and redo. The Lab has one history for its three modes, apart from the sandbox's. A step holds a whole
 * set, and undo and redo both exchange that with the present one. */
#include "sections.h"

#include "fail.h"

#include <stdlib.h>
#include <string.h>

#define UNDO_WIDTH 96.0 /* points */

enum {
    MOST_REMOVED_BYTES = 512 << 20 /* of files that only undo still needs */
};

void lab_show_mode(lab_state *lab, lab_mode mode)
{
    lab->mode = mode;
    lab->assigning = lab->all_columns = lab->all_notes = lab->backups_are_known = false;
    lab->scrolls[0] = lab->scrolls[1] = (ui_scroll){0};
}

/* ---- Recording ---- */

static void free_step(lab_step *step)
{
    lab_set_free(&step->other);
    lab_set_free(&step->backup_set);
    free(step);
}

static void drop_oldest(lab_history *history)
{
    free_step(history->steps[0]);
    memmove(history->steps, history->steps + 1, sizeof history->steps - sizeof(lab_step *));
    history->count--;
}

void lab_free_history(lab_history *history)
{
    for (size_t i = 0; i < history->count; i++) {
        free_step(history->steps[i]);
    }
    for (size_t mode = 0; mode < LAB_MODES; mode++) {
        lab_set_free(&history->present[mode]);
    }
}

/* Each user of a source answers for an equal part of it. */
static double bytes_held(const lab_set *set)
{
    double bytes = 0;
    for (size_t i = 0; i < set->file_count; i++) {
        bytes += (double)set->files[i].source->size / (double)set->files[i].source->users;
    }
    return bytes;
}

static bool is_too_large(const lab_history *history)
{
    double bytes = 0;
    for (size_t i = 0; i < history->count; i++) {
        bytes += bytes_held(&history->steps[i]->other) + bytes_held(&history->steps[i]->backup_set);
    }
    return history->count == LAB_MOST_STEPS || bytes > MOST_REMOVED_BYTES;
}

static bool take_set(const lab_state *lab, lab_mode mode, lab_set *set)
{
    *set = (lab_set){.mode = mode, .row_count = lab->tabs[mode].row_count};
    memcpy(set->rows, lab->tabs[mode].rows, sizeof set->rows);
    for (size_t i = 0; mode == LAB_FILES && i < lab->file_count; i++) {
        if (!lab_set_add_file(set, &lab->files[i].input)) {
            lab_set_free(set);
            return false;
        }
    }
    return true;
}

/* Makes what the mode has now its present set, and the one before a step. NULL for want of memory. */
static lab_step *record(lab_state *self, lab_mode mode)
{
    lab_history *history = &self->history;
    lab_step *step = malloc(sizeof *step);
    lab_set now;
    self->removal.text = NULL;
    if (step == NULL || !take_set(self, mode, &now)) {
        fail_write(&self->app->refusal, LAB_NO_MEMORY);
        free(step);
        return NULL;
    }
    while (history->count > history->done) {
        free_step(history->steps[--history->count]);
    }
    while (is_too_large(history)) {
        drop_oldest(history);
    }
    *step = (lab_step){.other = history->present[mode], .moved_run = LAB_NONE};
    step->other.mode = mode;
    history->present[mode] = now;
    history->steps[history->count++] = step;
    history->done = history->count;
    return step;
}

static void recompute(lab_state *self, lab_mode mode)
{
    if (mode == LAB_FILES) {
        self->is_stale = true;
    } else {
        lab_compute_typed(self, mode);
    }
}

void lab_commit(lab_state *self, lab_mode mode)
{
    record(self, mode);
    recompute(self, mode);
    lab_autosave(self, mode, NULL);
}

/* Moves of one run's windows that follow each other are one step, or the arrow keys would soon fill the
 * history. */
void lab_commit_windows(lab_state *self, size_t run)
{
    lab_history *history = &self->history;
    lab_step *step = record(self, LAB_FILES);
    if (step != NULL && history->count > 1 && history->steps[history->count - 2]->moved_run == run) {
        free_step(step);
        history->done = --history->count;
    } else if (step != NULL) {
        step->moved_run = run;
    }
    lab_autosave(self, LAB_FILES, NULL);
}

void lab_commit_backup(lab_state *self, const lab_backup *backup, lab_set *set, bool restored)
{
    lab_step *step = record(self, backup->mode);
    recompute(self, backup->mode);
    if (step == NULL) {
        lab_set_free(set);
        return;
    }
    step->backup = *backup;
    step->backup_set = *set;
    if (!restored) {
        lab_keep_backup(self, backup, NULL);
    }
    lab_autosave(self, backup->mode,
                 backup); /* After a discard too, as a file that had no room may have some now. */
}

void lab_commit_removal(lab_state *self, size_t place, const char *text)
{
    lab_commit(self, self->mode);
    self->removal = (lab_removal){text, self->mode, .place = place};
    self->app->ui.focus = LAB_UNDO;
    lab_end_tap(self->app);
}

/* ---- Undoing ---- */

bool lab_is_shown(const app_core *app)
{
    return app->screen == SCREEN_LAB;
}

bool lab_can_undo(const lab_state *self)
{
    return self->busy == 0 && !self->windows_have_moved && self->history.done > 0;
}

bool lab_can_redo(const lab_state *self)
{
    const lab_history *history = &self->history;
    return self->busy == 0 && !self->windows_have_moved && history->done < history->count;
}

/* It turns to the step's mode, so that nothing changes out of sight. */
static void exchange(lab_state *self, lab_step *step)
{
    const lab_set set = step->other;
    step->other = self->history.present[set.mode];
    self->history.present[set.mode] = set;
    if (set.mode == LAB_FILES) {
        lab_use_files(self, &set);
    } else {
        memcpy(self->tabs[set.mode].rows, set.rows, sizeof set.rows);
        self->tabs[set.mode].row_count = set.row_count;
    }
    if (self->mode != set.mode) {
        lab_show_mode(self, set.mode);
    }
    self->assigning = false;
    self->removal.text = NULL;
    self->app->page = page_behind_pad(self->app);
    recompute(self, set.mode);
    ui_swallow(&self->app->ui);
}

void lab_undo(lab_state *self)
{
    assert(self->history.done > 0);
    lab_step *step = self->history.steps[--self->history.done];
    exchange(self, step);
    if (step->backup.count > 0) {
        lab_keep_backup(self, &step->backup, &step->backup_set);
    }
    lab_autosave(self, step->other.mode, NULL);
}

void lab_redo(lab_state *self)
{
    assert(self->history.done < self->history.count);
    lab_step *step = self->history.steps[self->history.done++];
    exchange(self, step);
    lab_autosave(self, step->other.mode, step->backup.count > 0 ? &step->backup : NULL);
}

/* The button is at the left, away from the finger that has just removed something. */
void lab_removal_run(lab_state *self, panel_flow *flow, bool among_backups, size_t place)
{
    app_core *app = self->app;
    const lab_history *history = &self->history;
    const lab_removal removal = self->removal;
    if (removal.text == NULL || removal.mode != self->mode || removal.among_backups != among_backups ||
        removal.place != place || history->done == 0) {
        return;
    }
    draw_rect row = flow_row(flow);
    draw_frame(&app->list, row, UI_CORNER, 1, app->ui.theme->rule);
    const button_def button = removal.was_replaced
                                  ? (button_def){"lab.keep-both", _("Keep both")}
                                  : (button_def){LAB_UNDO, _("Undo the removal"), _("Undo"), .primary = true};
    const bool chosen = ui_button(&app->ui, rect_cut_left(&row, UNDO_WIDTH), button);
    ui_line(&app->ui, rect_inset(row, LAB_GAP, 0), removal.text, style_plain(&app->ui, 14));
    if (chosen) {
        lab_end_tap(app);
    }
    if (chosen && !removal.was_replaced) {
        lab_undo(self);
    } else if (chosen) {
        const lab_step *step = history->steps[history->done - 1];
        lab_keep_both(self, step->backup.count > 0 ? &step->backup_set : &step->other, &app->refusal);
        lab_commit(self, LAB_FILES);
    }
}
