/* The open files, each with what it gave, and the ways to open more. */
#include "sections.h"

#include "exchange.h"

#include <string.h>

static bool has_question(const lab_file *file)
{
    const carom_lab_sheet *sheet = lab_sheet_in_use(file);
    return file->join_is_unclear || (sheet != NULL && carom_lab_sheet_question(sheet) != NULL);
}

/* What the file gave, in a few words. */
static carom_lab_text describe(const lab_state *lab, size_t index)
{
    const lab_file *file = &lab->files[index];
    const size_t count = file->run_count;
    const formatted_number low = format_fixed(file->restitution.low, 2);
    const formatted_number high = format_fixed(file->restitution.high, 2);
    const char *range =
        FORMATTED(strcmp(low.text, high.text) == 0 ? "%s" : _("%s to %s"), low.text, high.text);
    const carom_lab *runs = lab->tabs[LAB_FILES].lab;
    const carom_lab_run run = count > 0 ? carom_lab_run_at(runs, file->first_run) : (carom_lab_run){0};
    carom_lab_text why = {""};
    if (count > 0) {
        carom_lab_run_warning(runs, file->first_run, 0, &why);
    }
    carom_lab_text words;
    text_copy(
        words.text, sizeof words.text,
        file->joined_to < index ? FORMATTED(_("joined with %s"), lab->files[file->joined_to].input.name.text)
        : file->is_separate     ? FORMATTED(_("kept apart, e = %s"), range)
        : count > 1 && file->uncounted > 0
            ? FORMATTED(ngettext("%zu run, %zu not counted", "%zu runs, %zu not counted", count), count,
                        file->uncounted)
        : count > 1 && isnan(file->restitution.low)
            ? FORMATTED(ngettext("%zu explosion, which has no e", "%zu explosions, which have no e", count),
                        count)
        : count > 1 ? FORMATTED(ngettext("%zu run, e = %s", "%zu runs, e = %s", count), count, range)
        : run.experiment == CAROM_LAB_EXPLOSION ? _("an explosion, which has no e")
        : run.counted ? FORMATTED(_("e = %s"), carom_lab_write(run.restitution, run.uncertainty).text)
        : run.missing_signs != 0 || (count == 0 && has_question(file))
            ? _("has a question for you")
            : FORMATTED(_("no e: %.150s"), count == 0 ? lab_fault_of(file) : why.text));
    return words;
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
    const bool warns =
        file->joined_to >= index && !file->is_separate && (file->run_count == 0 || file->uncounted > 0);
    if (lab_entry(self->app, row,
                  (button_def){FORMATTED("lab.file.%zu", index + 1), lab_file_title(file).text,
                               .detail = describe(self, index).text, .on = index == self->file},
                  warns)) {
        lab_choose_file(self, index);
    }
    const button_def remove = {FORMATTED("lab.remove.%zu", index + 1),
                               FORMATTED(_("Remove file %zu"), index + 1), .icon = ICON_ERASE};
    if (ui_button(&self->app->ui, erase, remove)) {
        lab_remove_file(self, index);
        lab_commit_removal(self, index, _("A file was removed."));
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
        lab_commit_removal(self, 0, _("All files were removed."));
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
        lab_paragraph(app, flow, _("No file? Type your readings under Trials or Heights."),
                      app->ui.theme->quiet_text);
    }
}
