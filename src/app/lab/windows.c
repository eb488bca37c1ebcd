/* The chosen run's chart, and below it a bar for each fit's window, with a handle at either end. */
#include "sections.h"

#include "fail.h"
#include "plot_digest.h"
#include "reading.h"
#include "vec2.h"

#define KEY_STEPS 100.0 /* across the chart */

/* Points. */
#define BUTTONS_WIDTH 340.0
#define LEAST_HINT 280.0 /* of width beside the buttons; with less it stands above them */
#define HINT_HEIGHT 24.0

enum {
    EDGES = 4
};

static const ui_widget HANDLES[EDGES] = {{"lab.before-start", N_("Start of the window before")},
                                         {"lab.before-end", N_("End of the window before")},
                                         {"lab.after-start", N_("Start of the window after")},
                                         {"lab.after-end", N_("End of the window after")}};

static lab_moved_windows *moved_of(lab_state *lab, size_t run, bool adding)
{
    lab_file *file = &lab->files[lab_file_of(lab, run)];
    lab_run_choices *runs = &file->input.runs;
    for (size_t i = 0; i < runs->moved_count; i++) {
        if (runs->moved[i].run == run - file->first_run) {
            return &runs->moved[i];
        }
    }
    if (!adding || runs->moved_count == LAB_MOST_MOVED) {
        return NULL;
    }
    runs->moved[runs->moved_count].run = run - file->first_run;
    return &runs->moved[runs->moved_count++];
}

static double edge_of(const carom_lab_track *track, size_t edge)
{
    return (double[]){track->before.from, track->before.to, track->after.from, track->after.to}[edge];
}

/* Moves one edge to a sample. An edge that would leave too few samples, or no impact, stays where it is. */
static void move_edge(lab_state *self, size_t edge, size_t sample)
{
    lab_tab *tab = lab_shown_tab(self);
    const carom_lab_track track = carom_lab_run_track(tab->lab, tab->chosen);
    double edges[EDGES];
    for (size_t i = 0; i < EDGES; i++) {
        edges[i] = i == edge ? track.time[sample] : edge_of(&track, i);
    }
    const carom_lab_window before = {edges[0], edges[1]};
    const carom_lab_window after = {edges[2], edges[3]};
    carom_error why;
    if (edges[edge] == edge_of(&track, edge)) {
        return;
    }
    const lab_run_choices *runs = &self->files[lab_file_of(self, tab->chosen)].input.runs;
    if (runs->moved_count == LAB_MOST_MOVED && moved_of(self, tab->chosen, false) == NULL) {
        fail_write(&self->app->refusal, _("The windows of at most %d runs of a file can be moved."),
                   LAB_MOST_MOVED);
        return;
    }
    if (!carom_lab_set_windows(tab->lab, tab->chosen, before, after, &why)) {
        fail_write(&self->app->refusal, _("Not moved further: %s."), why.message);
        return;
    }
    lab_moved_windows *moved = moved_of(self, tab->chosen, true);
    *moved = (lab_moved_windows){moved->run, before, after};
    self->windows_have_moved = true;
    lab_count_runs(self);
    self->app->refusal.message[0] = '\0';
}

static size_t nearest_sample(const carom_lab_track *track, double time)
{
    const size_t next = carom_lab_sample_at(track, time);
    return next == track->count || (next > 0 && time - track->time[next - 1] < track->time[next] - time)
               ? next - 1
               : next;
}

static void follow(lab_state *self, const plot_view *view, ui_touch touch, size_t edge)
{
    const lab_tab *tab = lab_shown_tab(self);
    const carom_lab_track track = carom_lab_run_track(tab->lab, tab->chosen);
    const double time = edge_of(&track, edge);
    if (touch.pressed) {
        ui_claim_pointer(touch);
        touch.pointer->grip = touch.pointer->at.x - plot_point(view, time, 0).x;
    } else if (touch.pointer != NULL) {
        const double x =
            clamp(touch.pointer->at.x - touch.pointer->grip, view->area.x, rect_right(view->area));
        move_edge(self, edge, nearest_sample(&track, plot_value(view, vec2(x, 0)).x));
    } else if (touch.key == KEY_SLIDE) {
        const double place = self->app->ui.event->place;
        move_edge(self, edge, nearest_sample(&track, view->x.low + place * (view->x.high - view->x.low)));
    } else if (touch.key == KEY_LEFT || touch.key == KEY_RIGHT) {
        const bool right = touch.key == KEY_RIGHT;
        const size_t present = nearest_sample(&track, time);
        const size_t sample =
            nearest_sample(&track, time + (right ? 1 : -1) * (view->x.high - view->x.low) / KEY_STEPS);
        const size_t next = sample != present ? sample : right ? present + 1 : present - 1;
        move_edge(self, edge, next < track.count ? next : present);
        ui_swallow(&self->app->ui);
    }
}

/* The handles lie outside the bar's ends, so that they never cover each other however short it is. */
static void run_bar(lab_state *self, const plot_view *view, draw_rect row, size_t first_edge)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const carom_lab_track track = carom_lab_run_track(lab_shown_tab(self)->lab, lab_shown_tab(self)->chosen);
    const double middle = rect_centre(row).y;
    double ends[2];
    for (size_t i = 0; i < 2; i++) {
        ends[i] = clamp(plot_point(view, edge_of(&track, first_edge + i), 0).x, row.x + UI_TOUCH,
                        rect_right(row) - UI_TOUCH);
    }
    draw_line(&app->list, vec2(view->area.x, middle), vec2(rect_right(view->area), middle), 2, theme->rule);
    draw_box(&app->list, (draw_rect){ends[0], middle - 12, ends[1] - ends[0], 24}, 0, theme->button_on);
    if (ends[1] - ends[0] > 54) {
        draw_text(&app->list, vec2((ends[0] + ends[1]) / 2, middle),
                  first_edge == 0 ? _("before") : _("after"),
                  (text_style){13, theme->text, ALIGN_CENTRE, false});
    }
    for (size_t i = 0; i < 2; i++) {
        const draw_rect target = {ends[i] - (i == 0 ? UI_TOUCH : 0), row.y, UI_TOUCH, UI_TOUCH};
        const draw_rect knob = {ends[i] - (i == 0 ? 22 : 0), middle - 17, 22, 34};
        const ui_widget *handle = &HANDLES[first_edge + i];
        const double edge = edge_of(&track, first_edge + i);
        const formatted_number time = format_with_unit(format_short(edge), "s");
        const double place = (edge - view->x.low) / (view->x.high - view->x.low);
        const ui_touch touch = ui_touch_at(
            &app->ui, (ui_widget){handle->id, _(handle->label), UI_SLIDER, time.text, .place = place},
            target);
        draw_box(&app->list, knob, 7, theme->accent);
        for (int grip = -1; grip <= 1; grip += 2) {
            const double x = rect_centre(knob).x + 3 * grip;
            draw_line(&app->list, vec2(x, middle - 6), vec2(x, middle + 6), 1.5, theme->on_accent);
        }
        ui_show_focus(&app->ui, touch, knob, 7);
        follow(self, view, touch, first_edge + i);
    }
}

static void run_buttons(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const size_t run = lab_shown_tab(self)->chosen;
    lab_moved_windows *moved = moved_of(self, run, false);
    const bool beside = flow_rest(flow).width > BUTTONS_WIDTH + LEAST_HINT;
    const draw_rect above = flow_take(flow, beside ? 0 : HINT_HEIGHT);
    draw_rect row = flow_row(flow);
    const draw_rect buttons = rect_cut_right(&row, beside ? BUTTONS_WIDTH : row.width);
    ui_note(&app->ui, rect_inset(beside ? row : above, 4, 0), _("Drag the handles to choose what is fitted."),
            14);
    self->whole_track ^= ui_button(
        &app->ui, rect_column(buttons, 0, 2, UI_GAP),
        (button_def){"lab.whole", _("Whole recording"), .role = UI_TOGGLE, .on = self->whole_track});
    if (ui_button(&app->ui, rect_column(buttons, 1, 2, UI_GAP),
                  (button_def){"lab.reset-windows", _("Reset windows"), .disabled = moved == NULL}) &&
        moved != NULL) {
        lab_run_choices *runs = &self->files[lab_file_of(self, run)].input.runs;
        *moved = runs->moved[--runs->moved_count];
        lab_commit(self, LAB_FILES);
    }
}

static bool is_held(const app_core *app)
{
    bool held = false;
    for (size_t i = 0; i < EDGES; i++) {
        held = held || ui_is_held(&app->ui, HANDLES[i].id);
    }
    return held;
}

void lab_end_drag(lab_state *self)
{
    if (self->windows_have_moved && !is_held(self->app)) {
        self->windows_have_moved = false;
        lab_commit_windows(self, self->tabs[LAB_FILES].chosen);
    }
}

void lab_track_run(lab_state *self, panel_flow *flow, double height)
{
    app_core *app = self->app;
    const lab_tab *tab = lab_shown_tab(self);
    const carom_lab_track track = carom_lab_run_track(tab->lab, tab->chosen);
    if (!is_held(app) && app->ui.pointer == NULL) {
        self->times = self->whole_track ? (plot_range){track.time[0], track.time[track.count - 1]}
                                        : lab_times_near(tab->lab, tab->chosen);
    }
    draw_rect chart = flow_take(flow, height);
    const ui_reading reading = ui_reading_from_left(&app->ui, chart);
    rect_cut_left(&chart, 12);
    rect_cut_right(&chart, UI_TOUCH - 8);
    const plot_view view =
        lab_chart_track(&app->list, app->ui.theme, chart, tab->lab, tab->chosen, self->times);
    ui_describe_plot(&app->ui, "lab.track", _("The recording and its fits"), NULL, chart);
    run_bar(self, &view, flow_take(flow, UI_TOUCH), 0);
    run_bar(self, &view, flow_row(flow), 2);
    ui_reading_end(&app->ui, reading);
    run_buttons(self, flow);
}
