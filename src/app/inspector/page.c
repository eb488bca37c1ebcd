/* The inspector's page: an impact's values, its working or its force. */
#include "inspector.h"

#include "buttons.h"
#include "diagrams.h"
#include "exercise.h"
#include "formatted.h"
#include "formatted_number.h"
#include "inspected.h"
#include "results.h"
#include "working.h"

#include <stdio.h>

/* Points. */
#define LOW_PANEL 400.0 /* in which the figures come before the time and the choice of arrows */
#define SIDE_BUTTON 70.0
#define FIRST_EQUATIONS 160.0
#define LEAST_DIAGRAM 170.0
#define TALLEST_DIAGRAM 280.0

/* The others were asked for to be watched at an impact, or hold something that is half done. */
static bool gives_way(panel_page page)
{
    return page == PAGE_NONE || page_builds(page) || page == PAGE_OPEN || page == PAGE_SAVE ||
           page == PAGE_MENU;
}

static bool is_inspecting(const inspector_state *self)
{
    const panel_page page = page_behind_pad(self->app);
    return page == PAGE_INSPECTOR || page == PAGE_IMPACTS ||
           (self->lingers && (page == PAGE_MENU || page == PAGE_EXPORT));
}

void inspector_fill_overlays(const inspector_state *self, view_overlays *overlays)
{
    overlays->inspecting = is_inspecting(self) && !app_hides(self->app, VEIL_AMOUNTS);
    overlays->shows_before = self->shows_before;
    overlays->revealed = app_is_revealed(self->app);
}

void inspector_follow(inspector_state *self)
{
    app_core *app = self->app;
    const bool arrived = self->arrivals != app->playback.arrivals;
    self->arrivals = app->playback.arrivals;
    if (arrived && app->screen == SCREEN_SANDBOX && gives_way(app->page) && !app_hides(app, VEIL_AMOUNTS)) {
        /* The focus stays where it is, so that the same key goes on to the next impact. */
        panel_show(app, PAGE_INSPECTOR, app->ui.focus != NULL ? app->ui.focus : APP_VIEWPORT);
    }
    if (app->screen != SCREEN_BROWSER) { /* which goes back to the page that it came from */
        self->lingers = is_inspecting(self);
    }
}

static void run_jump(app_core *app, draw_rect rect, bool forward)
{
    const button_def button = {forward ? "inspector.later" : "inspector.earlier",
                               forward ? _("Next impact") : _("Previous impact"),
                               .icon = forward ? ICON_ONWARD : ICON_BACK};
    if (ui_button(&app->ui, rect, button)) {
        shell_let_go(app);
        playback_jump(&app->playback, &app->sandbox, forward, &app->refusal);
    }
}

void inspector_heading(inspector_state *self, panel_flow *flow, const char *title)
{
    app_core *app = self->app;
    const button_def tabs[] = {{"inspector.values", _("Values"), .round = true},
                               {"inspector.steps", _("Steps"), .round = true},
                               {"inspector.force", _("Force"), .round = true},
                               {"inspector.list", _("List"), .round = true}};
    size_t tab = app->page == PAGE_IMPACTS ? TAB_LIST : self->tab;
    measure_heading(app, flow);
    draw_rect top = flow_row(flow);
    const draw_rect jumps = rect_cut_right(&top, 2 * UI_TOUCH + UI_GAP);
    rect_cut_right(&top, UI_GAP);
    ui_heading(&app->ui, top, title, 18);
    run_jump(app, rect_column(jumps, 0, 2, UI_GAP), false);
    run_jump(app, rect_column(jumps, 1, 2, UI_GAP), true);
    if (ui_choose(&app->ui, flow_row(flow), UI_TAB, tabs, TAB_LIST + 1, &tab)) {
        app->page = tab == TAB_LIST ? PAGE_IMPACTS : PAGE_INSPECTOR;
        self->tab = tab == TAB_LIST ? self->tab : (inspector_tab)tab;
        self->followed = 0;
        app->page_scroll = (ui_scroll){0};
    }
}

void inspector_empty(app_core *app, panel_flow *flow)
{
    const bool recorded = impacts_are_recorded(&app->sandbox);
    flow_take(flow, 2 * UI_GAP);
    flow_note(
        app, flow,
        recorded
            ? _("There has been no impact yet.")
            : FORMATTED(_("With more than %d balls, impacts are only counted. Use fewer to inspect one."),
                        IMPACTS_MOST_BALLS),
        15);
    flow_take(flow, 2 * UI_GAP);
    if (recorded && ui_button(&app->ui, flow_row(flow),
                              (button_def){"inspector.next", _("Go to the next impact"), .primary = true})) {
        playback_jump(&app->playback, &app->sandbox, true, &app->refusal);
    }
}

/* When it was, and the choice of the scene's arrows; or the way there, if the scene has moved on. */
static void run_moment(inspector_state *self, panel_flow *flow, const recorded_impact *impact,
                       const impact_account *account)
{
    app_core *app = self->app;
    draw_rect row = flow_row(flow);
    const draw_rect buttons = rect_cut_right(&row, 2 * SIDE_BUTTON + UI_GAP);
    if (playback_impact(&app->playback, &app->sandbox) != NULL) {
        const button_def sides[] = {{"inspector.before", _("Arrows before"), _("Arrows"), _("before")},
                                    {"inspector.after", _("Arrows after"), _("Arrows"), _("after")}};
        size_t side = self->shows_before ? BEFORE : AFTER;
        ui_choose(&app->ui, buttons, UI_RADIO, sides, 2, &side);
        self->shows_before = side == BEFORE;
    } else if (ui_button(&app->ui, buttons, (button_def){"inspector.return", _("Go back to it")})) {
        playback_show_impact(&app->playback, &app->sandbox, impact->order);
    }
    char text[80];
    row = rect_inset(row, 0, 3);
    text_format(text, sizeof text,
                account->stuck     ? _("They stick")
                : account->settled ? _("Too slow to bounce")
                                   : _("e = %s"),
                account->hides_e ? "?" : format_short(account->restitution).text);
    ui_heading(&app->ui, rect_cut_top(&row, row.height / 2),
               account->burst ? FORMATTED(_("%s J released"), format_short(impact->record.released).text)
                              : text,
               15);
    const char *frame = centre_frame_name(&app->view, inspected_from_centre(&app->view, impact));
    snprintf(text, sizeof text, *frame != '\0' ? "t = %s s, %s" : "t = %s s%s",
             format_fixed(impact->record.time, 4).text, frame);
    ui_note(&app->ui, row, text, 13);
}

static void draw_values(app_core *app, panel_flow *flow, const impact_account *account)
{
    result_table table;
    results_in_parts(account, &table);
    flow_note(app, flow, account_sign_rule(account), 13);
    flow_take(flow, results_draw(&app->ui, flow_rest(flow), &table) + UI_GAP);
    flow_turn(flow);
    const draw_rect rect = flow_take(flow, clamp(flow_rest(flow).height, LEAST_DIAGRAM, TALLEST_DIAGRAM));
    ui_describe(&app->ui, (ui_widget){"inspector.diagram", _("Diagram of the momenta"), UI_IMAGE}, rect);
    diagram_ground(&app->list, app->ui.theme, rect);
    const impact_sketch sketch = sketch_of_account(account);
    momentum_diagram(&app->list, app->ui.theme, rect_inset(rect, 6, 4), &sketch);
    flow_take(flow, UI_GAP);
}

static void draw_sketch(app_core *app, panel_flow *flow, const impact_sketch *sketch)
{
    const draw_rect picture = flow_take(flow, sketch_height(sketch, flow_rest(flow).width));
    ui_describe(&app->ui, (ui_widget){"inspector.sketch", _("The bodies before and after"), UI_IMAGE},
                picture);
    sketch_diagram(&app->list, app->ui.theme, picture, sketch);
    flow_take(flow, 2 * UI_GAP);
}

/* The sketch comes first, unless it would push the equations out of sight. */
static void draw_steps(app_core *app, panel_flow *flow, const impact_account *account)
{
    impact_working working;
    (account->burst ? working_write_burst : working_write)(account, &working);
    const impact_sketch sketch = sketch_of_bodies(account);
    const draw_rect room = flow_rest(flow);
    const bool sketch_first =
        flow->count > 1 || room.height >= sketch_height(&sketch, room.width) + FIRST_EQUATIONS;
    if (sketch_first) {
        draw_sketch(app, flow, &sketch);
        flow_turn(flow);
    }
    flow_take(flow, working_draw(&app->ui, flow_rest(flow), &working) + 2 * UI_GAP);
    if (!sketch_first) {
        draw_sketch(app, flow, &sketch);
    }
}

void inspector_page(inspector_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    if (veil_covers_page(app, flow)) {
        return;
    }
    const recorded_impact *found = inspected_impact(&app->view);
    if (found == NULL) {
        inspector_heading(self, flow, _("Impacts"));
        inspector_empty(app, flow);
        return;
    }
    const recorded_impact impact = *found; /* A button may move the playback on. */
    const impact_account account = inspected_account(&app->view, &impact);
    inspector_heading(self, flow,
                      account.burst
                          ? FORMATTED(_("Burst: %s and %s"), account.bodies[0].name, account.bodies[1].name)
                          : FORMATTED(_("Impact %llu: %s and %s"), (unsigned long long)impact.number,
                                      account.bodies[0].name, account.bodies[1].name));
    const bool low = app->layout.panel.height < LOW_PANEL;
    if (!low) {
        run_moment(self, flow, &impact, &account);
    }
    if (account.settled && self->tab != TAB_STEPS) { /* The steps say it where they use e. */
        flow_text(app, flow, SETTLED_REASON, style_warning(&app->ui, 13));
    }
    if (self->tab == TAB_VALUES) {
        draw_values(app, flow, &account);
    } else if (self->tab == TAB_STEPS) {
        draw_steps(app, flow, &account);
    } else {
        force_run(self, flow, &account);
    }
    if (low) {
        run_moment(self, flow, &impact, &account);
    }
}
