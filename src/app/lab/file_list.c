/* The open files, each with what it gave, and the ways to open more. */
#include "sections.h"

#include "exchange.h"

#include <stdio.h>
#include <string.h>

#define QUESTION "has a question for you"

static bool has_question(const lab_file *file)
{
    const carom_lab_sheet *sheet = lab_sheet_in_use(file);
    return file->lacks_partner || (sheet != NULL && carom_lab_sheet_question(sheet) != NULL);
}

static figures range_of(const lab_file *file)
{
    const figures low = figures_fixed(file->restitution.low, 2);
    const figures high = figures_fixed(file->restitution.high, 2);
    figures range;
    snprintf(range.text, sizeof range.text, strcmp(low.text, high.text) == 0 ? "%.20s" : "%.20s to %.20s",
             low.text, high.text);
    return range;
}

static void describe_runs(const lab_file *file, char *text, size_t room)
{
    if (file->doubtful > 0) {
        snprintf(text, room, "%zu runs, %zu not counted", file->run_count, file->doubtful);
    } else if (isnan(file->restitution.low)) {
        snprintf(text, room, "%zu explosions, which have no e", file->run_count);
    } else {
        snprintf(text, room, "%zu runs, e = %s", file->run_count, range_of(file).text);
    }
}

/* Returns whether the words are a warning. */
static bool describe(const lab_state *lab, size_t index, char *text, size_t room)
{
    const lab_file *file = &lab->files[index];
    if (file->partner < index) {
        snprintf(text, room, "joined with %s", lab->files[file->partner].input.name.text);
        return false;
    }
    if (file->is_apart) {
        snprintf(text, room, "kept apart, e = %s", range_of(file).text);
        return false;
    }
    if (file->run_count == 0) {
        snprintf(text, room, has_question(file) ? QUESTION : "no e: %.150s", lab_fault_of(file));
        return true;
    }
    const carom_lab_run run = carom_lab_run_at(lab->benches[LAB_FILES].lab, file->first_run);
    if (file->run_count > 1) {
        describe_runs(file, text, room);
    } else if (run.experiment == CAROM_LAB_EXPLOSION) {
        snprintf(text, room, "an explosion, which has no e");
    } else if (run.counted) {
        snprintf(text, room, "e = %.60s", carom_lab_write(run.restitution, run.uncertainty).text);
    } else {
        carom_lab_text why = {""};
        carom_lab_run_warning(lab->benches[LAB_FILES].lab, file->first_run, 0, &why);
        snprintf(text, room, run.missing_signs != 0 ? QUESTION : "no e: %.150s", why.text);
    }
    return file->doubtful > 0;
}

static void run_file(lab_state *self, panel_flow *flow, size_t index)
{
    const lab_file *file = &self->files[index];
    draw_rect row = flow_row(flow);
    if (!lab_is_near(self->app, row)) {
        return;
    }
    const draw_rect erase = rect_cut_right(&row, UI_TOUCH);
    rect_cut_right(&row, UI_GAP);
    char detail[200];
    const bool warns = describe(self, index, detail, sizeof detail);
    if (lab_entry(self->app, row,
                  (button_def){FORMATTED("lab.file.%zu", index + 1), lab_file_title(file).text,
                               .detail = detail, .on = index == self->file},
                  warns)) {
        lab_choose_file(self, index);
    }
    const button_def remove = {FORMATTED("lab.remove.%zu", index + 1),
                               FORMATTED(_("Remove file %zu"), index + 1), .icon = ICON_ERASE};
    if (ui_button(&self->app->ui, erase, remove)) {
        lab_remove_file(self, index);
        lab_commit_removal(self, index, "A file was removed.");
    }
}

void lab_file_list(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const draw_rect top = flow_row(flow);
    const size_t buttons = self->file_count > 1 ? 3 : 2;
    if (ui_button(&app->ui, rect_column(top, 0, buttons, UI_GAP),
                  (button_def){"lab.open", _("Open files"), .primary = self->file_count == 0})) {
        files_ask(app, HOST_DATA);
    }
    if (ui_button(&app->ui, rect_column(top, 1, buttons, UI_GAP),
                  (button_def){"lab.paste", _("Paste cells")})) {
        lab_ask_to_paste(self);
        lab_end_tap(app);
    }
    if (buttons > 2 && ui_button(&app->ui, rect_column(top, 2, buttons, UI_GAP),
                                 (button_def){"lab.remove-all", _("Remove all")})) {
        lab_use_files(self, &(lab_set){0});
        lab_commit_removal(self, 0, "All files were removed.");
    }
    for (size_t i = 0; i <= self->file_count && !self->is_stale; i++) {
        lab_removal_run(self, flow, false, i);
        if (i < self->file_count && !self->is_stale) {
            run_file(self, flow, i);
        }
    }
    if (self->file_count > 0 && !self->is_stale) {
        lab_sheets_run(self, flow);
    } else if (self->file_count == 0) {
        if (ui_button(&app->ui, flow_row(flow), (button_def){"lab.example", _("Try an example")})) {
            lab_open_example(self);
            lab_end_tap(app);
        }
        flow_take(flow, LAB_GAP);
        lab_paragraph(app, flow, "No file? Type your readings under Trials or Heights.",
                      app->ui.theme->quiet_text);
    }
}
