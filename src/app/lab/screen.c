/* Lays the Lab out: the measurements beside the results, or above them where there is no room. */
#include "sections.h"

/* Points. */
#define PADDING 14.0
#define OTHERS_HEIGHT 130.0 /* of the result that stands below a file with no e */
#define TWO_COLUMNS 720.0   /* the least width for them */

static void run_modes(lab_state *self, draw_rect row)
{
    const button_def tabs[LAB_MODES] = {
        {"lab.files", _("Files")}, {"lab.trials", _("Trials")}, {"lab.heights", _("Heights")}};
    size_t mode = self->mode;
    if (ui_choose(&self->app->ui, row, UI_TAB, tabs, LAB_MODES, &mode)) {
        lab_show_mode(self, (lab_mode)mode);
    }
}

/* A tap earlier in the pass may have changed the files, and what was worked out from them waits for the next.
 */
static bool shows_a_file(const lab_state *lab)
{
    return lab->mode == LAB_FILES && lab->file_count > 0 && !lab->is_stale;
}

static void draw_rule(app_core *app, panel_flow *flow)
{
    flow_take(flow, LAB_GAP);
    draw_box(&app->list, flow_take(flow, 1), 0, app->ui.theme->rule);
    flow_take(flow, LAB_GAP);
}

static void run_results(lab_state *self, panel_flow *flow)
{
    const double bottom = flow_rest(flow).y + flow->area.content.height;
    const bool asks = shows_a_file(self) && lab_file_question(self, flow);
    if (self->is_stale) {
        return;
    }
    if (asks) {
        lab_preview(self, flow, bottom - (lab_run_count(lab_shown_tab(self)) > 0 ? OTHERS_HEIGHT : 0));
    }
    if (asks && lab_run_count(lab_shown_tab(self)) > 0) {
        draw_rule(self->app, flow);
        lab_title(self->app, flow, _("From the other files"));
        lab_headline(self, flow);
    } else if (lab_run_count(lab_shown_tab(self)) > 0) {
        lab_results_run(self, flow);
    } else if (!asks) {
        lab_guide(self, flow);
    }
}

/* In one column the results follow the list, so that it stays where it is when another file is chosen. */
static void fill_measurements(lab_state *self, panel_flow *flow, bool with_results)
{
    if (self->assigning) {
        lab_assignment(self, flow);
        return;
    }
    (self->mode == LAB_FILES ? lab_file_list : lab_typed_run)(self, flow);
    if (shows_a_file(self) && with_results) {
        draw_rule(self->app, flow);
        run_results(self, flow);
        draw_rule(self->app, flow);
    }
    if (shows_a_file(self)) {
        lab_file_details(self, flow);
    }
    lab_backups_run(self, flow);
    if (!shows_a_file(self) && with_results) {
        draw_rule(self->app, flow);
        run_results(self, flow);
    }
}

static void run_measurements(lab_state *self, panel_flow *flow)
{
    fill_measurements(self, flow, false);
}

static void run_both(lab_state *self, panel_flow *flow)
{
    fill_measurements(self, flow, true);
}

static void run_card(lab_state *self, draw_rect card, size_t column, void (*fill)(lab_state *, panel_flow *))
{
    app_core *app = self->app;
    const ui_widget cards[] = {{"lab.measurements", _("Measurements")}, {"lab.results", _("Results")}};
    draw_box(&app->list, card, UI_CORNER + 3, app->ui.theme->card);
    card = rect_inset(card, PADDING, PADDING - UI_GAP);
    if (column == 0) {
        run_modes(self, rect_cut_top(&card, UI_TOUCH));
        rect_cut_top(&card, LAB_GAP);
    }
    panel_flow flow = flow_begin(app, cards[column].id, cards[column].label, card, 1, &self->scrolls[column]);
    fill(self, &flow);
    flow_end(app, &flow);
}

void lab_screen(lab_state *self)
{
    app_core *app = self->app;
    draw_rect room = app->layout.screen;
    if (ui_key(&app->ui) == KEY_PASTE && app->page != PAGE_NUMBER) {
        lab_ask_to_paste(self);
    }
    lab_end_drag(self);
    lab_catch_up(self);
    if (self->busy > 0) {
        draw_box(&app->list, room, UI_CORNER + 3, app->ui.theme->card);
        ui_caption(&app->ui, rect_centre(room), _("Working through the data…"),
                   (text_style){19, app->ui.theme->text, ALIGN_CENTRE, false});
    } else if (room.width < TWO_COLUMNS) {
        run_card(self, room, 0, run_both);
    } else {
        run_card(self, rect_cut_left(&room, clamp(0.3 * room.width, 300, 380)), 0, run_measurements);
        rect_cut_left(&room, LAB_GAP);
        run_card(self, room, 1, run_results);
    }
}

void lab_screen_close(lab_state *self)
{
    lab_use_files(self, &(lab_set){0});
    lab_free_history(&self->history);
    for (size_t i = 0; i < LAB_MODES; i++) {
        carom_lab_destroy(self->tabs[i].lab);
    }
}
