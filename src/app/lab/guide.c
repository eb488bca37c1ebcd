/* What an empty Lab says: how to measure, and what the result will be. */
#include "sections.h"

#include "flip.h"
#include "vec2.h"

#define WIDEST_TEXT 620.0 /* points */
#define SKETCH_HEIGHT 150.0

static const struct {
    const char *title;
    const char *steps[3];
    const char *law;
} GUIDES[LAB_MODES] = {
    [LAB_FILES] =
        {N_("Find e from a recording"),
         {N_("Record two carts, two pucks or a bouncing ball, with some free motion before and after the "
             "impact."),
          N_("Export it from Tracker, Vernier, PASCO or phyphox, or type it into a spreadsheet."),
          N_("Drop the file on this window, or tap Open files. Or copy the cells, and tap Paste cells.")},
         N_("e = speed of parting ÷ speed of approach")},
    [LAB_TRIALS] =
        {N_("Find e from two carts"),
         {N_("Measure each cart's velocity just before they collide, and just after."),
          N_("Type them in. Choose one way as positive: a cart that moves the other way needs a minus sign."),
          N_("Add the masses to check momentum and energy. More trials give an uncertainty.")},
         N_("e = (v2 − v1) ÷ (u1 − u2)")},
    [LAB_HEIGHTS] = {N_("Find e from a dropped ball"),
                     {N_("Let a ball go beside a ruler, and note how high it comes back."),
                      N_("Type both heights, each measured from the floor to the bottom of the ball."),
                      N_("Drop it again, from other heights too. More drops give an uncertainty.")},
                     N_("e = √(rebound ÷ drop)")},
};

static void label(app_core *app, carom_vec2 at, const char *text)
{
    draw_text(&app->list, at, text, (text_style){14, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
}

static void sketch_carts(app_core *app, draw_rect rect)
{
    static const char *const names[2][2] = {{"u1", "u2"}, {"v1", "v2"}};
    static const double arrows[2][2] = {{44, -20}, {-14, 40}};
    const ui_theme *theme = app->ui.theme;
    for (size_t after = 0; after < 2; after++) {
        const draw_rect half = rect_column(rect, after, 2, 24);
        const carom_vec2 middle = vec2(rect_centre(half).x, half.y + 84);
        draw_line(&app->list, vec2(half.x, middle.y + 15), vec2(rect_right(half), middle.y + 15), 2,
                  theme->rule);
        label(app, vec2(middle.x, middle.y + 36), after ? _("after") : _("before"));
        for (size_t body = 0; body < 2; body++) {
            const carom_vec2 at = vec2(middle.x + (body == 0 ? -1 : 1) * (after ? 26 : 44), middle.y);
            draw_box(&app->list, (draw_rect){at.x - 21, at.y - 12, 42, 24}, 5, theme->kinds[body]);
            draw_text(&app->list, at, body == 0 ? "1" : "2",
                      (text_style){14, theme->dark_text, ALIGN_CENTRE, true});
            draw_arrow(&app->list, vec2(at.x, at.y - 26), vec2(at.x + arrows[after][body], at.y - 26), 2.5,
                       theme->text);
            label(app, vec2(at.x + arrows[after][body] / 2, at.y - 46), names[after][body]);
        }
    }
}

static void sketch_drop(app_core *app, draw_rect rect)
{
    const ui_theme *theme = app->ui.theme;
    const double floor = rect_bottom(rect) - 12;
    draw_line(&app->list, vec2(rect.x, floor), vec2(rect.x + 300, floor), 2, theme->rule);
    for (size_t after = 0; after < 2; after++) {
        const carom_vec2 bottom = vec2(rect.x + (after ? 180 : 50), floor - (after ? 64 : 100));
        const carom_vec2 ends[] = {vec2(bottom.x, bottom.y + 4), vec2(bottom.x, floor - 4)};
        draw_disc(&app->list, vec2(bottom.x, bottom.y - 13), 13, theme->kinds[0]);
        draw_arrow(&app->list, ends[after], ends[1 - after], 2.5, theme->text);
        label(app, vec2(bottom.x + (after ? 42 : 30), (bottom.y + floor) / 2),
              after ? _("rebound") : _("drop"));
    }
}

void lab_guide(lab_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const lab_mode mode = self->mode;
    const draw_rect rest = flow_rest(flow);
    panel_flow column = {{rect_inset(rest, fmax(0, (rest.width - WIDEST_TEXT) / 2), 0)}, .count = 1};
    flow_take(&column, clamp((flow->area.content.height - 440) / 3, 0, 70));
    ui_heading(&app->ui, flow_take(&column, 48), _(GUIDES[mode].title), 24);
    flow_take(&column, LAB_GAP);
    for (size_t i = 0; i < 3; i++) {
        const text_style style = {16, theme->text, ALIGN_LEFT, false};
        const char number[] = {(char)('1' + i), '\0'};
        draw_rect row = flow_take(&column, paragraph_height(&app->list, flow_rest(&column).width - 38,
                                                            _(GUIDES[mode].steps[i]), style) +
                                               16);
        const carom_vec2 badge = vec2(rect_cut_left(&row, 38).x + 13, row.y + 13);
        draw_disc(&app->list, badge, 13, theme->button_on);
        draw_text(&app->list, badge, number, (text_style){14, theme->text, ALIGN_CENTRE, true});
        row.y += 2;
        ui_paragraph(&app->ui, row, _(GUIDES[mode].steps[i]), style);
    }
    const draw_rect sketch = flow_take(&column, SKETCH_HEIGHT);
    ui_describe(&app->ui, (ui_widget){"lab.sketch", _("A sketch of what to measure"), UI_IMAGE}, sketch);
    const draw_flip flip = draw_flip_begin(&app->list, sketch, false);
    (mode == LAB_HEIGHTS ? sketch_drop : sketch_carts)(app, sketch);
    draw_flip_end(&app->list, flip);
    ui_heading(&app->ui, flow_take(&column, 40), _(GUIDES[mode].law), 18);
    flow_take(flow, flow_rest(&column).y - rest.y);
}
