/* What the chosen file may not say: its masses, rate and times to fit; and what was left out of it. */
#include "sections.h"

#include "fail.h"

enum {
    MASS_1,
    MASS_2,
    RATE,
    WINDOW_TIMES /* and the three after it */
};

enum {
    FIRST_NOTES = 4 /* that are shown unasked */
};

static lab_file *main_file_of(lab_state *self)
{
    return lab_main_file(self, self->file);
}

/* 0 if it has no runs. */
static size_t bodies_in(const lab_state *lab, const lab_file *file)
{
    return file->run_count == 0
               ? 0
               : lab_body_count(carom_lab_run_at(lab->tabs[LAB_FILES].lab, file->first_run).kind);
}

/* ---- Numbers ---- */

static double *setting_of(lab_state *self, size_t which)
{
    carom_lab_options *options = &main_file_of(self)->input.options;
    double *const settings[] = {&options->mass[0],     &options->mass[1],   &options->rate,
                                &options->before.from, &options->before.to, &options->after.from,
                                &options->after.to};
    return settings[which];
}

static bool accept_setting(void *owner, size_t which, double value, carom_error *fault)
{
    lab_state *self = owner;
    if (self->busy > 0) {
        return fail(fault, LAB_BUSY);
    }
    if (which < WINDOW_TIMES && value <= 0) {
        return fail(fault, _("It must be more than 0."));
    }
    *setting_of(self, which) = isnan(value) ? 0 : value;
    lab_commit(self, LAB_FILES);
    return true;
}

/* A typed mass wins over the file's own, which the pad leaves out so that it stays the file's. */
static void run_mass(lab_state *self, draw_rect rect, size_t body)
{
    app_core *app = self->app;
    const char *id = FORMATTED("lab.mass.%zu", body + 1);
    const double typed = main_file_of(self)->input.options.mass[body];
    const plot_range own = main_file_of(self)->own_mass[body];
    const number_request request = {.title = FORMATTED(_("Mass %zu"), body + 1),
                                    .hint =
                                        _("For momentum and energy. Leave it empty to use the file's own."),
                                    .kind = QUANTITY_MASS,
                                    .may_be_empty = true,
                                    .which = MASS_1 + body,
                                    .accept = accept_setting,
                                    .owner = self};
    ui_note(&app->ui, rect_cut_top(&rect, LAB_CAPTION), body == 0 ? _("mass 1, kg") : _("mass 2, kg"), 13);
    const draw_rect field = rect_cut_top(&rect, UI_TOUCH);
    if (typed > 0 || isnan(own.low)) {
        ui_note(&app->ui, rect, typed > 0 ? _("typed, for this file") : _("not in the file"), 13);
        lab_number_field(app, field, id, typed > 0 ? typed : NAN, request);
    } else {
        ui_note(&app->ui, rect, _("from the file"), 13);
        const char *shown = FORMATTED(own.high > own.low ? _("%s to %s") : "%s", format_short(own.low).text,
                                      format_short(own.high).text);
        number_field(app, field, id, shown, request);
    }
}

/* Gives the chosen file's typed masses to the files with as many bodies. Returns whether that changes any. */
static bool copy_masses(lab_state *lab, bool for_real)
{
    const lab_file *chosen = lab_main_file(lab, lab->file);
    const size_t bodies = bodies_in(lab, chosen);
    bool changes = false;
    for (lab_file *file = lab->files; file < lab->files + lab->file_count; file++) {
        for (size_t body = 0; body < bodies && bodies_in(lab, file) == bodies; body++) {
            const double mass = chosen->input.options.mass[body];
            changes = changes || (mass > 0 && file->input.options.mass[body] != mass);
            if (mass > 0 && for_real) {
                file->input.options.mass[body] = mass;
            }
        }
    }
    return changes;
}

static void run_masses(lab_state *self, panel_flow *flow, size_t count)
{
    const draw_rect room = flow_take(flow, LAB_CAPTION + UI_TOUCH + LAB_CAPTION);
    for (size_t body = 0; body < count && body < 2; body++) {
        run_mass(self, rect_column(room, body, 2, LAB_GAP), body);
    }
    if (copy_masses(self, false) &&
        ui_button(&self->app->ui, flow_row(flow),
                  (button_def){"lab.share-masses", _("Use for the other files too"), .text_size = 14})) {
        copy_masses(self, true);
        lab_commit(self, LAB_FILES);
        lab_end_tap(self->app);
    }
}

/* From RATE on. */
static void run_settings(lab_state *self, panel_flow *flow, size_t first, size_t count)
{
    static const struct {
        const char *id;
        const char *label;
        const char *caption;
    } fields[] = {[RATE] = {"lab.rate", N_("Rate"), N_("rows each second")},
                  {"lab.before-from", N_("Before, from"), N_("before: from, s")},
                  {"lab.before-to", N_("Before, to"), N_("to, s")},
                  {"lab.after-from", N_("After, from"), N_("after: from, s")},
                  {"lab.after-to", N_("After, to"), N_("to, s")}};
    const draw_rect captions = flow_take(flow, LAB_CAPTION);
    const draw_rect row = flow_row(flow);
    const size_t columns = count > 2 ? count : 2;
    for (size_t i = first; i < first + count; i++) {
        const double value = *setting_of(self, i);
        ui_note(&self->app->ui, rect_column(captions, i - first, columns, LAB_GAP), _(fields[i].caption), 13);
        lab_number_field(self->app, rect_column(row, i - first, columns, LAB_GAP), fields[i].id,
                         value != 0 || i == WINDOW_TIMES ? value : NAN,
                         (number_request){.title = _(fields[i].label),
                                          .kind = i == RATE ? QUANTITY_RATE : QUANTITY_TIME,
                                          .negative = i >= WINDOW_TIMES,

                                          .which = i,
                                          .accept = accept_setting,
                                          .owner = self});
    }
}

void lab_missing_numbers(lab_state *self, panel_flow *flow)
{
    const lab_file *file = main_file_of(self);
    const carom_lab_options *options = &file->input.options;
    const carom_lab_need need = file->sheet != NULL && file->run_count == 0 && !file->join_is_unclear
                                    ? carom_lab_sheet_need(lab_sheet_in_use(file))
                                    : CAROM_LAB_NEEDS_OTHER_DATA;
    if (need == CAROM_LAB_NEEDS_RATE || options->rate > 0) {
        run_settings(self, flow, RATE, 1);
    }
    if (need == CAROM_LAB_NEEDS_WINDOWS || options->before.from != 0 || options->before.to != 0 ||
        options->after.from != 0 || options->after.to != 0) {
        const size_t across = flow_rest(flow).width >= LAB_WIDE ? 4 : 2;
        for (size_t first = 0; first < 4; first += across) {
            run_settings(self, flow, WINDOW_TIMES + first, across);
        }
    }
}

/* ---- All of it ---- */

static void run_notes(lab_state *self, panel_flow *flow, const carom_lab_sheet *sheet)
{
    app_core *app = self->app;
    size_t count = 0;
    while (carom_lab_sheet_note(sheet, count) != NULL) {
        count++;
    }
    if (count == 0) {
        return;
    }
    lab_title(app, flow, _("Left out or assumed"));
    if (count > FIRST_NOTES) {
        self->all_notes ^= ui_checkbox(&app->ui, flow_row(flow), "lab.all-notes",
                                       FORMATTED(_("Show all %zu notes"), count), NULL, self->all_notes);
    }
    for (size_t i = 0; i < count && (i < FIRST_NOTES || self->all_notes); i++) {
        lab_paragraph(app, flow, carom_lab_sheet_note(sheet, i), app->ui.theme->text);
    }
}

void lab_file_details(lab_state *self, panel_flow *flow)
{
    const lab_file *file = &self->files[self->file];
    const lab_file *main_file = main_file_of(self);
    flow_take(flow, UI_GAP);
    if (file->input.source->is_not_kept) {
        lab_paragraph(self->app, flow,
                      _("There is no room for a spare copy of this file. Next time, open it again."),
                      self->app->ui.theme->warning);
    }
    if (main_file->run_count > 0) {
        run_masses(self, flow, bodies_in(self, main_file));
        lab_missing_numbers(self, flow);
    }
    if (file->matches != 0 && !file->join_is_unclear) {
        lab_join_question(self, flow);
    }
    if (lab_sheet_in_use(main_file) != NULL) {
        run_notes(self, flow, lab_sheet_in_use(main_file));
    }
    if (file->sheet != NULL) {
        lab_columns_run(self, flow, file);
    }
}
