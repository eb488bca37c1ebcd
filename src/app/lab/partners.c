/* The choice of the file that has the other body of a recording. */
#include "sections.h"

/* `other` is LAB_NONE if no file has. The file that was its partner has none either, then. */
static void choose_partner(lab_state *self, size_t other)
{
    lab_file *file = &self->files[self->file];
    file->input.is_alone = other == LAB_NONE;
    file->input.partner = 0;
    file->input.runs = (lab_run_choices){0};
    if (file->partner != LAB_NONE) {
        self->files[file->partner].input.runs = (lab_run_choices){0};
    }
    if (other != LAB_NONE) {
        lab_input *partner = &self->files[other].input;
        file->input.partner = lab_input_id(partner);
        partner->partner = lab_input_id(&file->input);
        partner->is_alone = false;
        partner->runs = (lab_run_choices){0};
    }
    lab_commit(self, LAB_FILES);
    lab_end_tap(self->app);
}

void lab_partners_run(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lab_file *file = &self->files[self->file];
    lab_title(app, flow, _("Which file has the other body?"));
    for (size_t i = 0; i < self->file_count; i++) {
        if ((file->matches >> i & 1) == 0) {
            continue;
        }
        const carom_lab_text title = lab_file_title(&self->files[i]);
        const button_def button = {FORMATTED("lab.join.%zu", i + 1), title.text,
                                   .detail = _("The two are one recording."), .on = file->partner == i};
        const draw_rect row = flow_row(flow);
        if (lab_is_near(app, row) && lab_entry(app, row, button, false) && file->partner != i) {
            choose_partner(self, i);
        }
    }
    const bool alone = file->partner == LAB_NONE && !file->lacks_partner;
    const button_def none = {"lab.join.none", _("None"), .detail = _("This body bounces by itself."),
                             .on = alone};
    if (lab_entry(app, flow_row(flow), none, false) && !alone) {
        choose_partner(self, LAB_NONE);
    }
}
