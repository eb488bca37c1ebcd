/* What the Lab asks where it would otherwise have to guess. Each answer is one tap. */
#include "sections.h"

#include "fail.h"
#include "sentence.h"

#include <stdio.h>
#include <string.h>

static void draw_question(app_core *app, panel_flow *flow, const char *question)
{
    flow_text(app, flow, question, style_plain(&app->ui, 16));
    flow_take(flow, LAB_GAP);
}

/* ---- A file that gives no runs ---- */

/* The message without the file's name, which stands above it, and as a sentence. */
static void draw_fault(app_core *app, panel_flow *flow, const lab_file *file)
{
    static const char *const advice[] = {

        [CAROM_LAB_NEEDS_COLUMNS] = N_("Tap a column to say what it holds."),
        [CAROM_LAB_NEEDS_RATE] = N_("Type the rate, or tap the column that holds the time."),
        [CAROM_LAB_NEEDS_WINDOWS] =
            N_("Check the columns, or type the times to fit on each side of the impact.")};
    const char *message = lab_fault_of(file);
    const carom_lab_sheet *sheet = lab_sheet_in_use(file);
    const char *next = sheet != NULL ? advice[carom_lab_sheet_need(sheet)] : NULL;
    char text[sizeof file->fault.message + 100];
    text_format(text, sizeof text, "%s%s%s",
                sentence_has_stop(message) ? message : FORMATTED(_("%s."), message), next != NULL ? " " : "",
                next != NULL ? _(next) : "");
    sentence_capitalise(text);
    flow_text(app, flow, text, style_warning(&app->ui, 16));
    flow_take(flow, LAB_GAP);
}

static void run_readings(lab_state *self, panel_flow *flow, const carom_lab_sheet *sheet)
{
    app_core *app = self->app;
    draw_question(app, flow, carom_lab_sheet_question(sheet));
    carom_lab_answer answer;
    for (size_t i = 0; carom_lab_sheet_answer(sheet, i, &answer); i++) {
        if (lab_answer(app, flow, FORMATTED("lab.reading.%zu", i + 1), answer.label)) {
            lab_choose_reading(self, answer.columns);
            lab_end_tap(app);
        }
    }
    flow_take(flow, UI_GAP);
    lab_paragraph(app, flow, _("None of these? Tap a column to say what it holds."),
                  app->ui.theme->quiet_text);
}

bool lab_file_question(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lab_file *file = lab_main_file(self, self->file);
    if (file->run_count > 0) {
        return false;
    }
    flow_take(flow, UI_GAP);
    ui_show_wrapped(&app->ui, flow_take(flow, 36), (ui_widget){NULL, lab_file_title(file).text, UI_HEADING},
                    style_bold(&app->ui, 20));
    if (file->join_is_unclear) {
        draw_question(
            app, flow,
            _("This file has the track of one body, and several files could have the body that it hit."));
        lab_join_question(self, flow);
    } else if (file->sheet != NULL && file->joined_to == LAB_NONE &&
               carom_lab_sheet_question(file->sheet) != NULL) {
        run_readings(self, flow, file->sheet);
    } else {
        draw_fault(app, flow, file);
        lab_missing_numbers(self, flow);
    }
    return true;
}

/* ---- A missing minus sign ---- */

/* A typed trial gets the signs in its boxes, where the user can see them. */
static void settle_typed(lab_state *self, size_t run, bool add)
{
    static const size_t places[] = {1, 4, 2, 5}; /* of u1, u2, v1 and v2 in a row */
    lab_tab *tab = lab_shown_tab(self);
    const unsigned missing = add ? carom_lab_run_at(tab->lab, run).missing_signs : 0;
    for (size_t row = 0; row < tab->row_count; row++) {
        for (unsigned i = 0; i < 4 && tab->row_results[row].run == run; i++) {
            tab->rows[row].values[places[i]] *= (missing >> i & 1) != 0 ? -1 : 1;
            tab->rows[row].signs_are_right = true;
        }
    }
    tab->chosen = run;
}

/* Answers for these runs of a file, where they lack signs. False, with no change, if the answers do not fit.
 * Those for trials that the file no longer has make room. */
static bool settle_in_file(lab_state *self, lab_file *file, size_t first, size_t count, bool add)
{
    lab_run_choices runs = file->input.runs;
    runs.answer_count = 0;
    for (size_t i = 0; i < file->input.runs.answer_count; i++) {
        runs.answers[runs.answer_count] = file->input.runs.answers[i];
        runs.answer_count += file->answers_in_use >> i & 1;
    }
    for (size_t i = first; i < first + count; i++) {
        const carom_lab_run run = carom_lab_run_at(self->tabs[LAB_FILES].lab, i);
        if (run.missing_signs != 0 && runs.answer_count == LAB_MOST_ANSWERS) {
            return false;
        }
        if (run.missing_signs != 0) {
            runs.answers[runs.answer_count++] = (lab_sign_answer){lab_hash_trial(&run, add), add};
        }
    }
    file->input.runs = runs;
    return true;
}

static void settle(lab_state *self, size_t run, bool add)
{
    if (self->mode != LAB_FILES) {
        settle_typed(self, run, add);
    } else if (!settle_in_file(self, &self->files[lab_file_of(self, run)], run, 1, add)) {
        fail_write(&self->app->refusal, _("At most %d runs of a file can be settled one by one."),
                   LAB_MOST_ANSWERS);
        return;
    }
    lab_commit(self, self->mode);
    lab_end_tap(self->app);
}

static void run_all_signs(lab_state *self, panel_flow *flow, size_t run)
{
    lab_file *file = &self->files[lab_file_of(self, run)];
    const char *label = file->unsigned_runs == 2
                            ? _("Yes, in both such runs")
                            : FORMATTED(_("Yes, in all %zu such runs"), file->unsigned_runs);
    if (file->unsigned_runs > 1 &&
        ui_button(&self->app->ui, flow_row(flow), (button_def){"lab.add-all-signs", label})) {
        const bool listed = settle_in_file(self, file, file->first_run, file->run_count, true);
        file->input.runs.add_other_signs = !listed;
        lab_commit(self, LAB_FILES);
        lab_end_tap(self->app);
    }
}

void lab_sign_question(lab_state *self, panel_flow *flow, size_t run)
{
    app_core *app = self->app;
    static const char *const names[] = {"u1", "u2", "v1", "v2"};
    const carom_lab_run found = carom_lab_run_at(lab_shown_tab(self)->lab, run);
    if (found.missing_signs == 0) {
        return;
    }
    const double velocities[] = {found.before[0], found.before[1], found.after[0], found.after[1]};
    char list[4 * sizeof(formatted_number) + 64] = "";
    for (unsigned i = 0; i < 4; i++) {

        if ((found.missing_signs >> i & 1) != 0) {
            text_list_add(list, sizeof list,
                          FORMATTED("%s = %s m/s", names[i], format_short(-velocities[i]).text));
        }
    }
    const char *text =
        FORMATTED(_("A cart that moves the other way needs a minus sign. Did you mean %s?"), list);
    lab_paragraph(app, flow, text, app->ui.theme->warning);
    const draw_rect row = flow_row(flow);
    for (size_t no = 0; no < 2 && lab_is_near(app, row); no++) {
        const button_def button = {FORMATTED("lab.%s-signs.%zu", no ? "keep" : "add", run + 1),
                                   no ? _("No, it is right") : _("Yes, add minus"), .primary = !no};
        if (ui_button(&app->ui, rect_column(row, no, 2, UI_GAP), button)) {
            settle(self, run, !no);
        }
    }
    if (self->mode == LAB_FILES) {
        run_all_signs(self, flow, run);
    }
    flow_take(flow, UI_GAP);
}
