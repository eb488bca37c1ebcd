/* Typed trials and heights. There is always an empty one at the end to go on with. */
#include "sections.h"

#include "fail.h"

#include <stdio.h>
#include <string.h>

/* Points. */
#define BODY_LABEL 30.0

enum {
    MASS,
    BEFORE,
    AFTER,
    EACH_BODY,
    DROP = 0,
    REBOUND
};

/* A new trial starts with the masses of the one before. */
static void keep_an_empty_row(lab_bench *bench, lab_mode mode)
{
    const lab_row *last = bench->row_count > 0 ? &bench->rows[bench->row_count - 1] : NULL;
    if (bench->row_count < LAB_MOST_ROWS &&
        (last == NULL || bench->row_results[bench->row_count - 1].run != LAB_NONE)) {
        bench->row_results[bench->row_count] = (lab_row_result){.run = LAB_NONE};
        lab_row *row = &bench->rows[bench->row_count++];
        *row = (lab_row){0};
        for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
            row->values[i] = last != NULL && lab_value_is_mass(mode, i) ? last->values[i] : NAN;
        }
    }
}

/* `which` counts the values of every row of every mode. */
static bool accept(void *owner, size_t which, double value, carom_error *fault)
{
    lab_state *self = owner;
    const lab_mode mode = (lab_mode)(which / LAB_ROW_VALUES / LAB_MOST_ROWS);
    lab_bench *bench = &self->benches[mode];
    const size_t index = which / LAB_ROW_VALUES % LAB_MOST_ROWS;
    lab_row *row = &bench->rows[index];
    const size_t place = which % LAB_ROW_VALUES;
    if (value <= 0 && (lab_value_is_mass(mode, place) || (mode == LAB_HEIGHTS && place == DROP))) {
        return fail(fault, "A %s must be more than 0.", mode == LAB_TRIALS ? "mass" : "drop");
    }
    if (value < 0 && mode == LAB_HEIGHTS) {
        return fail(fault, "A rebound cannot be below the floor.");
    }
    row->values[place] = value;
    row->signs_are_right = false;
    /* Masses that are typed last still reach the empty trial that came after. */
    if (lab_value_is_mass(mode, place) && row + 2 == bench->rows + bench->row_count &&
        lab_row_count_typed(row + 1, mode) == 0) {
        row[1].values[place] = value;
    }
    lab_commit(self, mode);
    bench->chosen = bench->row_results[index].run != LAB_NONE ? bench->row_results[index].run : bench->chosen;
    return true;
}

static void run_value(lab_state *self, draw_rect rect, size_t row, size_t place)
{
    static const char *const names[] = {"m1", "u1", "v1", "m2", "u2", "v2"};
    const char *const meanings[] = {_("Mass"), _("Velocity before"), _("Velocity after")};
    const lab_mode mode = self->mode;
    const bool trial = mode == LAB_TRIALS;
    const bool velocity = trial && !lab_value_is_mass(mode, place);
    const char *title = trial           ? FORMATTED("%s, %s", meanings[place % EACH_BODY], names[place])
                        : place == DROP ? _("Drop height")
                                        : _("Rebound height");
    lab_number_field(
        self->app, rect,
        FORMATTED("lab.%s.%zu",
                  trial           ? names[place]
                  : place == DROP ? "drop"
                                  : "rebound",
                  row + 1),
        (number_request){.title = title,
                         .hint = velocity ? "Use a minus sign for a cart that moves the other way."
                                 : trial  ? "Without the masses there is still e, but no momentum or energy."
                                          : "From the floor to the bottom of the ball.",
                         .kind = velocity ? QUANTITY_SPEED
                                 : trial  ? QUANTITY_MASS
                                          : QUANTITY_LENGTH,
                         .negative = velocity,
                         .value = lab_shown_bench(self)->rows[row].values[place],
                         .which = ((size_t)mode * LAB_MOST_ROWS + row) * LAB_ROW_VALUES + place,
                         .accept = accept,
                         .owner = self});
}

static void run_erase(lab_state *self, draw_rect rect, size_t row)
{
    lab_bench *bench = lab_shown_bench(self);
    const char *label = self->mode == LAB_TRIALS ? FORMATTED(_("Remove trial %zu"), row + 1)
                                                 : FORMATTED(_("Remove drop %zu"), row + 1);
    if (lab_row_count_typed(&bench->rows[row], self->mode) > 0 &&
        ui_button(&self->app->ui, rect,
                  (button_def){FORMATTED("lab.remove.%zu", row + 1), label, .icon = ICON_ERASE})) {
        memmove(&bench->rows[row], &bench->rows[row + 1], (--bench->row_count - row) * sizeof *bench->rows);
        lab_commit_removal(self, row,
                           self->mode == LAB_TRIALS ? "A trial was removed." : "A drop was removed.");
    }
}

static void draw_answer(lab_state *self, draw_rect rect, size_t row)
{
    const carom_lab *lab = lab_shown_bench(self)->lab;
    const size_t run = lab_shown_bench(self)->row_results[row].run;
    if (run == LAB_NONE) {
        return;
    }
    const carom_lab_run found = carom_lab_run_at(lab, run);
    carom_lab_text text;
    const bool explosion = found.experiment == CAROM_LAB_EXPLOSION;
    const bool warns = !explosion && carom_lab_run_warning(lab, run, 0, &text);
    if (found.counted && !explosion) {
        snprintf(text.text, sizeof text.text, "e = %.40s%s", carom_lab_write(found.restitution, NAN).text,
                 warns ? " ?" : "");
    } else {
        snprintf(text.text, sizeof text.text, "%s", explosion ? "explosion" : "not counted");
    }
    ui_show(&self->app->ui, rect_inset(rect, 6, 0),
            (ui_widget){FORMATTED("lab.result.%zu", row + 1), _("Result"), UI_FIGURE, text.text},
            (text_style){15, warns ? self->app->ui.theme->warning : self->app->ui.theme->text, ALIGN_RIGHT,
                         true});
}

static void draw_captions(app_core *app, draw_rect rect, const char *const *captions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ui_line(&app->ui, rect_inset(rect_column(rect, i, count, UI_GAP), 2, 0), captions[i],
                (text_style){13, app->ui.theme->quiet_text, ALIGN_RIGHT, false});
    }
}

static void run_trial(lab_state *self, panel_flow *flow, size_t row)
{
    app_core *app = self->app;
    static const char *const captions[] = {"mass, kg", "before, m/s", "after, m/s"};
    draw_rect block = flow_take(flow, 3 * UI_TOUCH + LAB_CAPTION + LAB_GAP);
    if (!lab_is_near(app, block)) {
        return;
    }
    draw_rect top = rect_cut_top(&block, UI_TOUCH);
    const draw_rect erase = rect_cut_right(&top, UI_TOUCH);
    ui_heading(&app->ui, rect_cut_left(&top, 80), FORMATTED(_("Trial %zu"), row + 1), 16);
    draw_answer(self, top, row);
    draw_rect labels = rect_cut_left(&block, BODY_LABEL);
    draw_captions(app, rect_cut_top(&block, LAB_CAPTION), captions, EACH_BODY);
    rect_cut_top(&labels, LAB_CAPTION);
    for (size_t body = 0; body < 2; body++) {
        const draw_rect line = rect_cut_top(&block, UI_TOUCH);
        const carom_vec2 badge = {labels.x + 12, rect_centre(line).y};
        draw_disc(&app->list, badge, 12, app->ui.theme->kinds[body]);
        draw_text(&app->list, badge, body == 0 ? "1" : "2",
                  (text_style){14, app->ui.theme->dark_text, ALIGN_CENTRE, true});
        for (size_t i = 0; i < EACH_BODY; i++) {
            run_value(self, rect_column(line, i, EACH_BODY, UI_GAP), row, body * EACH_BODY + i);
        }
    }
    run_erase(self, erase, row);
}

static void run_drop(lab_state *self, panel_flow *flow, size_t row)
{
    draw_rect line = flow_row(flow);
    if (lab_is_near(self->app, line)) {
        const draw_rect erase = rect_cut_right(&line, UI_TOUCH);
        run_value(self, rect_column(line, 0, 3, UI_GAP), row, DROP);
        run_value(self, rect_column(line, 1, 3, UI_GAP), row, REBOUND);
        draw_answer(self, rect_column(line, 2, 3, UI_GAP), row);
        run_erase(self, erase, row);
    }
}

/* A cart that stood still is easily left empty. */
static bool lacks_one_velocity(const lab_row *row, lab_mode mode)
{
    return mode == LAB_TRIALS && lab_row_count_typed(row, mode) == 3;
}

static void run_remarks(lab_state *self, panel_flow *flow, size_t row)
{
    app_core *app = self->app;
    const lab_bench *bench = lab_shown_bench(self);
    const lab_row_result *result = &bench->row_results[row];
    if (*result->fault != '\0') {
        char fault[sizeof result->fault + 1];
        snprintf(fault, sizeof fault, "%s.", result->fault);
        lab_paragraph(app, flow, fault, app->ui.theme->warning);
    } else if (result->run != LAB_NONE) {
        lab_sign_question(self, flow, result->run);
    } else if (lacks_one_velocity(&bench->rows[row], self->mode)) {
        lab_paragraph(app, flow, "e needs all four velocities. Type 0 for a cart at rest.",
                      app->ui.theme->quiet_text);
    }
}

static void run_remove_all(lab_state *self, panel_flow *flow)
{
    lab_bench *bench = lab_shown_bench(self);
    size_t typed = 0;
    for (size_t row = 0; row < bench->row_count; row++) {
        typed += lab_row_count_typed(&bench->rows[row], self->mode) > 0;
    }
    if (typed > 1 &&
        ui_button(&self->app->ui, flow_row(flow), (button_def){"lab.remove-all", _("Remove all")})) {
        bench->row_count = 0;
        self->scrolls[0] = (ui_scroll){0};
        lab_commit_removal(self, 0,
                           self->mode == LAB_TRIALS ? "All trials were removed." : "All drops were removed.");
    }
}

void lab_typed_run(lab_state *self, panel_flow *flow)
{
    lab_bench *bench = lab_shown_bench(self);
    keep_an_empty_row(bench, self->mode);
    if (self->mode == LAB_HEIGHTS) {
        draw_rect top = flow_take(flow, LAB_CAPTION);
        rect_cut_right(&top, UI_TOUCH);
        draw_captions(self->app, top, (const char *const[]){"drop, m", "rebound, m", ""}, 3);
    }
    for (size_t row = 0; row <= bench->row_count; row++) {
        lab_removal_run(self, flow, false, row);
        if (row < bench->row_count) {
            (self->mode == LAB_TRIALS ? run_trial : run_drop)(self, flow, row);
        }
        if (row < bench->row_count) { /* unless it has just been removed */
            run_remarks(self, flow, row);
        }
    }
    if (bench->row_count == LAB_MOST_ROWS) {
        lab_paragraph(self->app, flow,
                      "For more than these, type them into a spreadsheet, and paste its cells under Files.",
                      self->app->ui.theme->quiet_text);
    }
    flow_take(flow, LAB_GAP);
    run_remove_all(self, flow);
}
