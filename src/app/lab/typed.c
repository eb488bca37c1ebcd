/* Typed trials and heights. There is always an empty one at the end to go on with. */
#include "sections.h"

#include "fail.h"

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
static void keep_an_empty_row(lab_tab *tab, lab_mode mode)
{
    const lab_row *last = tab->row_count > 0 ? &tab->rows[tab->row_count - 1] : NULL;
    if (tab->row_count < LAB_MOST_ROWS &&
        (last == NULL || tab->row_results[tab->row_count - 1].run != LAB_NONE)) {
        tab->row_results[tab->row_count] = (lab_row_result){.run = LAB_NONE};
        lab_row *row = &tab->rows[tab->row_count++];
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
    lab_tab *tab = &self->tabs[mode];
    const size_t index = which / LAB_ROW_VALUES % LAB_MOST_ROWS;
    lab_row *row = &tab->rows[index];
    const size_t place = which % LAB_ROW_VALUES;
    if (value <= 0 && (lab_value_is_mass(mode, place) || (mode == LAB_HEIGHTS && place == DROP))) {
        return fail(fault,
                    mode == LAB_TRIALS ? _("A mass must be more than 0.") : _("A drop must be more than 0."));
    }
    if (value < 0 && mode == LAB_HEIGHTS) {
        return fail(fault, _("A rebound cannot be below the floor."));
    }
    row->values[place] = value;
    row->signs_are_right = false;
    /* Masses that are typed last still reach the empty trial that came after. */
    if (lab_value_is_mass(mode, place) && row + 2 == tab->rows + tab->row_count &&
        lab_row_count_typed(row + 1, mode) == 0) {
        row[1].values[place] = value;
    }
    lab_commit(self, mode);
    tab->chosen = tab->row_results[index].run != LAB_NONE ? tab->row_results[index].run : tab->chosen;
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
    const char *name = trial ? names[place] : place == DROP ? "drop" : "rebound";
    lab_number_field(
        self->app, rect, FORMATTED("lab.%s.%zu", name, row + 1), lab_shown_tab(self)->rows[row].values[place],
        (number_request){.title = title,
                         .hint = velocity ? _("Use a minus sign for a cart that moves the other way.")
                                 : trial
                                     ? _("Without the masses there is still e, but no momentum or energy.")
                                     : _("From the floor to the bottom of the ball."),
                         .kind = velocity ? QUANTITY_SPEED
                                 : trial  ? QUANTITY_MASS
                                          : QUANTITY_LENGTH,
                         .negative = velocity,

                         .which = ((size_t)mode * LAB_MOST_ROWS + row) * LAB_ROW_VALUES + place,
                         .accept = accept,
                         .owner = self});
}

static void run_erase(lab_state *self, draw_rect rect, size_t row)
{
    lab_tab *tab = lab_shown_tab(self);
    const char *label = self->mode == LAB_TRIALS ? FORMATTED(_("Remove trial %zu"), row + 1)
                                                 : FORMATTED(_("Remove drop %zu"), row + 1);
    if (lab_row_count_typed(&tab->rows[row], self->mode) > 0 &&
        ui_button(&self->app->ui, rect,
                  (button_def){FORMATTED("lab.remove.%zu", row + 1), label, .icon = ICON_ERASE})) {
        memmove(&tab->rows[row], &tab->rows[row + 1], (--tab->row_count - row) * sizeof *tab->rows);
        lab_commit_removal(self, row,
                           self->mode == LAB_TRIALS ? _("A trial was removed.") : _("A drop was removed."));
    }
}

static void draw_answer(lab_state *self, draw_rect rect, size_t row)
{
    const carom_lab *lab = lab_shown_tab(self)->lab;
    const size_t run = lab_shown_tab(self)->row_results[row].run;
    if (run == LAB_NONE) {
        return;
    }
    const carom_lab_run found = carom_lab_run_at(lab, run);
    carom_lab_text warning;
    const bool explosion = found.experiment == CAROM_LAB_EXPLOSION;
    const bool warns = !explosion && carom_lab_run_warning(lab, run, 0, &warning);
    const char *text = explosion        ? _("explosion")
                       : !found.counted ? _("not counted")
                                        : FORMATTED(warns ? _("e = %s ?") : _("e = %s"),
                                                    carom_lab_write(found.restitution, NAN).text);
    ui_show(&self->app->ui, rect_inset(rect, 6, 0),
            (ui_widget){FORMATTED("lab.result.%zu", row + 1), _("Result"), UI_FIGURE, text},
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
    const char *const captions[] = {_("mass, kg"), _("before, m/s"), _("after, m/s")};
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
    const lab_tab *tab = lab_shown_tab(self);
    const lab_row_result *result = &tab->row_results[row];
    if (*result->fault != '\0') {
        lab_paragraph(app, flow, FORMATTED("%s.", result->fault), app->ui.theme->warning);
    } else if (result->run != LAB_NONE) {
        lab_sign_question(self, flow, result->run);
    } else if (lacks_one_velocity(&tab->rows[row], self->mode)) {
        lab_paragraph(app, flow, _("e needs all four velocities. Type 0 for a cart at rest."),
                      app->ui.theme->quiet_text);
    }
}

static void run_remove_all(lab_state *self, panel_flow *flow)
{
    lab_tab *tab = lab_shown_tab(self);
    size_t typed = 0;
    for (size_t row = 0; row < tab->row_count; row++) {
        typed += lab_row_count_typed(&tab->rows[row], self->mode) > 0;
    }
    if (typed > 1 &&
        ui_button(&self->app->ui, flow_row(flow), (button_def){"lab.remove-all", _("Remove all")})) {
        tab->row_count = 0;
        self->scrolls[0] = (ui_scroll){0};
        lab_commit_removal(
            self, 0, self->mode == LAB_TRIALS ? _("All trials were removed.") : _("All drops were removed."));
    }
}

void lab_typed_run(lab_state *self, panel_flow *flow)
{
    lab_tab *tab = lab_shown_tab(self);
    keep_an_empty_row(tab, self->mode);
    if (self->mode == LAB_HEIGHTS) {
        draw_rect top = flow_take(flow, LAB_CAPTION);
        rect_cut_right(&top, UI_TOUCH);
        draw_captions(self->app, top, (const char *const[]){_("drop, m"), _("rebound, m"), ""}, 3);
    }
    for (size_t row = 0; row <= tab->row_count; row++) {
        lab_removal_run(self, flow, false, row);
        if (row < tab->row_count) {
            (self->mode == LAB_TRIALS ? run_trial : run_drop)(self, flow, row);
        }
        if (row < tab->row_count) { /* unless it has just been removed */
            run_remarks(self, flow, row);
        }
    }
    if (tab->row_count == LAB_MOST_ROWS) {
        lab_paragraph(
            self->app, flow,
            _("For more than these, type them into a spreadsheet, and paste its cells under Files."),
            self->app->ui.theme->quiet_text);
    }
    flow_take(flow, LAB_GAP);
    run_remove_all(self, flow);
}
