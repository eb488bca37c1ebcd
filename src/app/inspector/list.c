/* All the recorded impacts, a row each. A tap goes to one. */
#include "inspector.h"

#include "buttons.h"
#include "exercise.h"
#include "formatted_number.h"
#include "inspected.h"
#include "results.h"

#define LIST_NAME "impacts.list"
#define HEADINGS 22.0 /* points */

enum {
    COLUMNS = 6,
    NAMES = 2
};

/* The headings, if there are no `cells`. */
static void draw_cells(app_core *app, draw_rect row, const char *id, const char *const cells[COLUMNS],
                       text_style style)
{
    const char *const headings[COLUMNS] = {_("No."),          "t (s)",      _("between"),
                                           C_("symbol", "e"), _("J (N·s)"), _("heat (J)")};
    ui_describe(&app->ui, (ui_widget){id, "", UI_ROW, .on = style.bold}, row);
    static const double shares[COLUMNS] = {0.1, 0.16, 0.26, 0.12, 0.18, 0.18};
    row = rect_inset(row, UI_GAP, 0);
    const double width = row.width;
    for (size_t i = 0; i < COLUMNS; i++) {
        const draw_rect cell = rect_inset(rect_cut_left(&row, shares[i] * width), 2, 0);
        const char *text = cells != NULL ? cells[i] : headings[i];
        const ui_widget what = {FORMATTED("%s.%zu", id, i + 1), headings[i], UI_CELL, text};
        style.align = i == NAMES ? ALIGN_LEFT : ALIGN_RIGHT;
        if (i == NAMES) {
            const double pitch = style.size * PARAGRAPH_LEADING;
            const draw_rect words = {cell.x + 6, cell.y, cell.width - 6, cell.height};
            const double height = fmin(paragraph_height(&app->list, words.width, text, style), 2 * pitch + 1);
            ui_show_wrapped(&app->ui, rect_inset(words, 0, (words.height - height) / 2 - 0.01), what, style);
        } else {
            ui_show(&app->ui, cell, what, style);
        }
    }
}

static void draw_row(app_core *app, draw_rect row, const recorded_impact *impact, bool present, bool ahead)
{
    const ui_theme *theme = app->ui.theme;
    const carom_impact *record = &impact->record;
    const formatted_number number =
        record->burst ? (formatted_number){""} : format_fixed((double)impact->number, 0);
    const formatted_number time = format_fixed(record->time, 3);
    const formatted_number used = format_fixed(record->restitution, 2);
    const char *e = record->burst                      ? _("burst")
                    : record->stuck                    ? _("stick")
                    : record->settled                  ? _("settle")
                    : app_hides(app, VEIL_RESTITUTION) ? "?"
                                                       : used.text;
    const double scale =
        fabs(record->impulse) * vec2_length(vec2_sub(record->velocity_before[0], record->velocity_before[1]));
    const formatted_number impulse = results_figures(record->impulse);
    const formatted_number heat = results_figures(without_noise(record->heat, scale));
    const char *names = FORMATTED("%s, %s", impact->bodies[0].name.text, impact->bodies[1].name.text);
    if (present) {
        draw_box(&app->list, rect_inset(row, 0, 1), UI_CORNER, theme->button_on);
    } else {
        draw_box(&app->list, (draw_rect){row.x, rect_bottom(row) - 1, row.width, 1}, 0, theme->rule);
    }
    draw_cells(app, row, FORMATTED("impacts.%llu", (unsigned long long)impact->order),
               (const char *const[]){number.text, time.text, names, e, impulse.text, heat.text},
               (text_style){13, ahead ? theme->quiet_text : theme->text, ALIGN_RIGHT, present});
}

static void draw_omissions(app_core *app, panel_flow *flow)
{
    const size_t count = impacts_count(&app->sandbox);
    const uint64_t missing = impacts_at(&app->sandbox, count - 1)->order - count;
    if (missing > 0) {
        ui_line(&app->ui, flow_take(flow, HEADINGS),
                FORMATTED(ngettext("%s more was counted, but not kept.",
                                   "%s more were counted, but not kept.", missing),
                          format_fixed((double)missing, 0).text),
                style_warning(&app->ui, 13));
    }
}

void impacts_page(inspector_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    if (veil_covers_page(app, flow)) {
        return;
    }
    inspector_heading(self, flow, _("Impacts"));
    const size_t count = impacts_count(&app->sandbox);
    if (count == 0) {
        inspector_empty(app, flow);
        return;
    }
    draw_omissions(app, flow);
    draw_cells(app, flow_take(flow, HEADINGS), "impacts.headings", NULL,
               (text_style){12, app->ui.theme->quiet_text, ALIGN_RIGHT, false});
    const bool roomy = flow_rest(flow).height >= 5 * PANEL_ROW;
    const draw_rect rect =
        flow_take(flow, fmax(flow_rest(flow).height - (roomy ? PANEL_ROW : 0), 3 * UI_TOUCH));
    const recorded_impact *inspected = inspected_impact(&app->view);
    const uint64_t present = inspected != NULL ? inspected->order : 0;
    const size_t passed = impacts_count_to(&app->sandbox, present);
    /* It follows the playback, but rows do not move from under a finger. */
    if (present != self->followed && passed > 0 && !ui_is_held(&app->ui, LIST_NAME)) {
        self->followed = present;
        self->list.cursor = passed - 1;
        ui_list_show(&self->list, passed - 1, UI_TOUCH, rect.height);
    }
    const ui_list list =
        ui_list_begin(&app->ui, LIST_NAME, _("List of impacts"), rect, &self->list, count, UI_TOUCH);
    for (size_t row = list.first; row < list.end && app->ui.event == NULL; row++) {
        const recorded_impact *impact = impacts_at(&app->sandbox, row);
        draw_row(app, ui_list_row(&list, row), impact, impact->order == present, impact->order > present);
    }
    const size_t chosen = ui_list_end(&app->ui, &list);
    if (chosen != UI_NO_ROW) {
        playback_show_impact(&app->playback, &app->sandbox, impacts_at(&app->sandbox, chosen)->order);
    }
    flow_take(flow, UI_GAP);
    const button_def link = {"impacts.export", _("Export the list"), .beside = ICON_ONWARD};
    if (roomy && ui_button(&app->ui, flow_row(flow), link)) {
        panel_turn_to(app, PAGE_EXPORT);
    }
}
