/* The page of the two ledgers, each written down the page as the equation that it keeps. */
#include "charts.h"
#include "exercise.h"
#include "ledgers.h"
#include "plots.h"
#include "properties.h"

/* Points. */
#define HEADING 32.0
#define ROW 27.0
#define SIGN 20.0
#define BAR 12.0
#define VALUE_SHARE 0.3 /* of a row's width */

static void draw_heading(app_core *app, panel_flow *flow, const char *title, const char *unit)
{
    draw_rect row = flow_take(flow, HEADING);
    ui_heading(&app->ui, rect_cut_left(&row, 0.4 * row.width), title, 17);
    ui_line(&app->ui, row, chart_unit(app, unit).text,
            (text_style){14, app->ui.theme->quiet_text, ALIGN_RIGHT, false});
}

static void draw_terms(app_core *app, panel_flow *flow, const ledger_equation *equation, bool vectors)
{
    const ui_theme *theme = app->ui.theme;
    for (const ledger_term *term = equation->terms; term < equation->terms + equation->count; term++) {
        draw_rect row = flow_take(flow, ROW);
        const double column = VALUE_SHARE * row.width;
        const bool leading = term->colour != 0;
        const text_style style = {17, leading ? theme->text : theme->quiet_text, ALIGN_RIGHT, leading};
        if (*term->sign == '=') {
            draw_box(&app->list, (draw_rect){row.x, row.y, row.width, 1}, 0, theme->rule);
        }
        draw_rect values = rect_cut_right(&row, vectors ? 2 * column : column);
        for (int axis = 0; axis <= vectors; axis++) {
            const formatted_number value =
                ledger_figures(equation, axis == 0 ? term->value.x : term->value.y);
            draw_rect cell = rect_cut_left(&values, column);
            const char *id = vectors ? FORMATTED("%s.%c", term->id, "xy"[axis]) : term->id;
            const char *label = vectors ? FORMATTED("%s %s (%c)", term->sign, term->name, "xy"[axis])
                                        : FORMATTED("%s %s", term->sign, term->name);
            ui_show(&app->ui, rect_cut_right(&cell, column - UI_GAP),
                    (ui_widget){id, label, UI_FIGURE, value.text}, style);
        }
        paragraph_squeeze(&app->list, rect_cut_left(&row, SIGN), term->sign, style_quiet(&app->ui, 15));
        paragraph_squeeze(&app->list, row, term->name,
                          (text_style){15, leading ? term->colour : theme->quiet_text, ALIGN_LEFT, false});
    }
}

void totals_page(app_core *app, panel_flow *flow)
{
    if (veil_covers_page(app, flow)) {
        return;
    }
    const carom_ledger ledger = playback_ledger(&app->playback, &app->sandbox);
    const ledger_equation energy = ledger_of_energy(app, &ledger);
    const ledger_equation momentum = ledger_of_momentum(app, &ledger);
    measure_heading(app, flow);
    draw_heading(app, flow, _("Energy"), energy.unit);
    ledger_draw_bar(app, rect_inset(flow_take(flow, 2 * BAR), 0, BAR / 2), &energy);
    draw_terms(app, flow, &energy, false);
    if (things_fall(app_settings(app))) {
        flow_note(app, flow, _("Potential is measured to centres."), 13);
    }
    flow_take(flow, 3 * UI_GAP);
    flow_turn(flow);
    draw_heading(app, flow, _("Momentum"), momentum.unit);
    draw_rect axes = flow_take(flow, 20);
    const double column = VALUE_SHARE * axes.width;
    const text_style quiet = {13, app->ui.theme->quiet_text, ALIGN_RIGHT, false};
    ui_line(&app->ui, rect_cut_right(&axes, column), _("y, up"), quiet);
    ui_line(&app->ui, rect_cut_right(&axes, column), _("x, right"), quiet);
    draw_terms(app, flow, &momentum, true);
    flow_take(flow, UI_GAP);
}
