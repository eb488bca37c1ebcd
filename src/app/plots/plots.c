/* Shares the room among the plots that are switched on. Those that do not fit are a tap away. */
#include "plots.h"

#include "buttons.h"
#include "charts.h"

/* Points. */
#define NARROWEST 290.0
#define GAP 8.0

static const struct {
    const char *id;
    const char *label;
    carom_instrument flag;
    void (*draw)(app_core *app, draw_rect rect);
} charts[] = {{"plots.energy", N_("Energy plot"), CAROM_SHOW_ENERGY_PLOT, chart_energy},
              {"plots.momentum", N_("Momentum plot"), CAROM_SHOW_MOMENTUM_PLOT, chart_momentum},
              {"plots.position", N_("Position plot"), CAROM_SHOW_POSITION_PLOT, chart_position},
              {"plots.velocity", N_("Velocity plot"), CAROM_SHOW_VELOCITY_PLOT, chart_velocity},
              {"plots.speeds", N_("Histogram of speeds"), CAROM_SHOW_SPEEDS_PLOT, chart_speeds}};

enum {
    CHARTS = sizeof charts / sizeof *charts
};

static size_t how_many_fit(double width)
{
    return (size_t)fmax(1, (width + GAP) / (NARROWEST + GAP));
}

void plots_run(plots_state *self)
{
    app_core *app = self->app;
    size_t wanted[CHARTS];
    size_t count = 0;
    for (size_t i = 0; i < CHARTS; i++) {
        if (app_shows(app, charts[i].flag)) {
            wanted[count++] = i;
        }
    }
    draw_rect room = app->layout.totals;
    size_t first = 0;
    if (count > how_many_fit(room.width)) {
        const draw_rect button = rect_cut_right(&room, UI_TOUCH);
        rect_cut_right(&room, UI_GAP);
        const size_t fit = how_many_fit(room.width);
        const size_t pages = (count + fit - 1) / fit;
        size_t *page = &self->page;
        const char *place = FORMATTED("%zu/%zu", *page % pages + 1, pages);
        *page += ui_button(&app->ui, button,
                           (button_def){"plots.more", _("More plots"), .detail = place, .icon = ICON_ONWARD});
        draw_text(&app->list, vec2_add(rect_centre(button), vec2(0, 22)), place,
                  (text_style){12, app->ui.theme->text, ALIGN_CENTRE, false});
        first = *page % pages * fit;
        count = count - first < fit ? count - first : fit;
    }
    for (size_t i = 0; app->ui.event == NULL && i < count; i++) {
        const draw_rect card = rect_column(room, i, count, GAP);
        draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
        const size_t chart = wanted[first + i];
        ui_describe(&app->ui, (ui_widget){charts[chart].id, _(charts[chart].label), UI_IMAGE}, card);
        charts[chart].draw(app, rect_inset(card, 10, 5));
    }
}
