/* The Measure button's pages, and the row of tabs that leads from one to another. */
#include "panel.h"

#include "buttons.h"

#define TAB_TEXT 14.0 /* points */
#define LEAST_TAB_TEXT 11.5

static const struct {
    const char *id;
    const char *label;
    panel_page page;
} tabs[] = {
    {PANEL_FIRST_TAB, N_("Collision"), PAGE_INSPECTOR}, {"measure.plots", N_("Plots"), PAGE_PLOTS},
    {"measure.results", N_("Results"), PAGE_RESULTS},   {"measure.totals", N_("Totals"), PAGE_TOTALS},
    {"measure.table", N_("Table"), PAGE_TABLE},         {"measure.show", N_("Show"), PAGE_SHOW},
};

enum {
    TABS = sizeof tabs / sizeof *tabs,
    FIRST_GROUP = 4
};

void measure_toggle(app_core *app)
{
    if (page_measures(page_behind_pad(app))) {
        app->measuring = false;
        app->page = PAGE_NONE;
    } else {
        const bool at_impact = playback_impact(&app->playback, &app->sandbox) != NULL;
        panel_show(app, at_impact ? PAGE_INSPECTOR : app->measure_page, app->ui.focus);
        measure_show(app, app->page);
    }
    ui_swallow(&app->ui);
}

/* Where they do not all fit, the row has one group of tabs, and an arrow to the nearest of the other. */
static void run_tabs(app_core *app, draw_rect row, const char *labels[TABS])
{
    const panel_page present = app->page == PAGE_IMPACTS ? PAGE_INSPECTOR : app->page;
    const bool grouped = row.width < ui_row_width(&app->ui, labels, TABS, LEAST_TAB_TEXT);
    const bool later = grouped && present >= tabs[FIRST_GROUP].page;
    const size_t first = later ? FIRST_GROUP - 1 : 0;
    const size_t count = (grouped && !later ? FIRST_GROUP + 1 : TABS) - first;
    const size_t arrow = later ? first : grouped ? FIRST_GROUP : TABS;
    if (grouped) {
        labels[arrow] = "";
    }
    for (size_t i = first; i < first + count; i++) {
        const size_t to = later && i == arrow ? 0 : i;
        const button_def tab = {tabs[to].id,
                                _(tabs[to].label),
                                .icon = i != arrow ? ICON_NONE
                                        : later    ? ICON_BACK
                                                   : ICON_ONWARD,
                                .role = UI_TAB,
                                .on = tabs[to].page == present,
                                .text_size = TAB_TEXT};
        if (ui_button(&app->ui, ui_row_cell(&app->ui, row, labels + first, count, TAB_TEXT, i - first),
                      tab)) {
            measure_show(app, tabs[to].page);
        }
    }
}

void measure_heading(app_core *app, panel_flow *flow)
{
    draw_rect row = panel_fix_row(app, flow);
    const char *labels[TABS];
    for (size_t i = 0; i < TABS; i++) {
        labels[i] = _(tabs[i].label);
    }
    if (row.width < ui_row_width(&app->ui, labels, TABS, TAB_TEXT)) {
        row = rect_inset(row, -2 * UI_GAP, 0); /* into the panel's margins */
    }
    /* Without it, the header's button is the way back. */
    const bool has_close = row.width >= ui_row_width(&app->ui, labels, TABS, TAB_TEXT) + UI_TOUCH + UI_GAP;
    const draw_rect close = has_close ? rect_cut_right(&row, UI_TOUCH) : (draw_rect){0};
    rect_cut_right(&row, has_close ? UI_GAP : 0);
    run_tabs(app, row, labels);
    if ((has_close &&
         ui_button(&app->ui, close, (button_def){PANEL_BACK, _("Close Measure"), .icon = ICON_CLOSE})) ||
        ui_key(&app->ui) == KEY_ESCAPE) {
        panel_turn_to(app, PAGE_NONE);
    }
    panel_resume(app, flow);
}
