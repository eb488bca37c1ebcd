/* The choice of the file that has the other body of a recording. */
#include "sections.h"

/* `other` is LAB_NONE if no file has. The file that it was joined to is then alone too. */
static void join_with(lab_state *self, size_t other)
{
    lab_file *file = &self->files[self->file];
    file->input.is_alone = other == LAB_NONE;
    file->input.joined_to = 0;
    file->input.runs = (lab_run_choices){0};
    if (file->joined_to != LAB_NONE) {
        self->files[file->joined_to].input.runs = (lab_run_choices){0};
    }
    if (other != LAB_NONE) {
        lab_input *joined_to = &self->files[other].input;
        file->input.joined_to = lab_input_id(joined_to);
        joined_to->joined_to = lab_input_id(&file->input);
        joined_to->is_alone = false;
        joined_to->runs = (lab_run_choices){0};
    }
    lab_commit(self, LAB_FILES);
    lab_end_tap(self->app);
}

void lab_join_question(lab_state *self, panel_flow *flow)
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
                                   .detail = _("The two are one recording."), .on = file->joined_to == i};
        const draw_rect row = flow_row(flow);
        if (lab_is_near(app, row) && lab_entry(app, row, button, false) && file->joined_to != i) {
            join_with(self, i);
        }
    }
    const bool alone = file->joined_to == LAB_NONE && !file->join_is_unclear;
    const button_def none = {"lab.join.none", _("None"), .detail = _("This body bounces by itself."),
                             .on = alone};
    if (lab_entry(app, flow_row(flow), none, false) && !alone) {
        join_with(self, LAB_NONE);
    }
}
