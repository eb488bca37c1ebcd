/* A picture of each look, to tap. */
#include "tools.h"

#include "buttons.h"
#include "flip.h"
#include "message.h"
#include "paragraph.h"

/* Points. */
#define CELL_HEIGHT 58.0
#define NARROWEST_CELL 56.0
#define PICTURE_RADIUS 16.0

static const struct {
    const char *id;
    const char *name;
} looks[CAROM_LOOKS] = {
    [CAROM_LOOK_BALL] = {"look.ball", N_("ball")},
    [CAROM_LOOK_CART] = {"look.cart", N_("cart")},
    [CAROM_LOOK_PUCK] = {"look.puck", N_("puck")},
    [CAROM_LOOK_CAR] = {"look.car", N_("car")},
    [CAROM_LOOK_BLOCK] = {"look.block", N_("block")},
    [CAROM_LOOK_STEEL] = {"look.steel", N_("steel")},
    [CAROM_LOOK_RUBBER] = {"look.rubber", N_("rubber")},
    [CAROM_LOOK_CLAY] = {"look.clay", N_("clay")},
    [CAROM_LOOK_WOOD] = {"look.wood", N_("wood")},
    [CAROM_LOOK_TENNIS] = {"look.tennis", N_("tennis")},
    [CAROM_LOOK_SNOOKER] = {"look.snooker", N_("snooker")},
    [CAROM_LOOK_CUE] = {"look.cue", N_("cue ball")},
    [CAROM_LOOK_CANNON] = {"look.cannon", N_("cannon")},
    [CAROM_LOOK_ROCKET] = {"look.rocket", N_("rocket")},
    [CAROM_LOOK_DUMMY] = {"look.dummy", N_("dummy")},
};

/* A vehicle is shown from the side, where it is easiest to know. */
static void draw_picture(app_core *app, draw_rect cell, carom_look look)
{
    const ui_theme *theme = app->ui.theme;
    const draw_colour natural = look_colour(look);
    ball_figure figure = {&app->list,
                          theme,
                          look,
                          vec2(rect_centre(cell).x, cell.y + 6 + PICTURE_RADIUS),
                          PICTURE_RADIUS,
                          vec2(1, 0),
                          natural != 0 ? natural : theme->kinds[0],
                          .track = {0.6 * PICTURE_RADIUS, .smallest = PICTURE_RADIUS}};
    figure.radius *= figure_stands(&figure) ? 1.2 : 1;
    figure.centre.y += figure_stands(&figure) ? 3 : 0;
    const draw_flip flip = draw_flip_begin(&app->list, cell, false);
    figure_draw(&figure);
    draw_flip_end(&app->list, flip);
    cell = rect_inset(cell, 2, 2);
    paragraph_squeeze(&app->list, rect_cut_bottom(&cell, 16), _(looks[look].name),
                      (text_style){12, theme->text, ALIGN_CENTRE, false});
}

void look_picker_run(tools_state *self, panel_flow *flow, size_t index)
{
    app_core *app = self->app;
    const carom_ball_def ball = carom_world_ball(app_world(app), index);
    const size_t columns = flow_rest(flow).width >= 6 * NARROWEST_CELL   ? 6
                           : flow_rest(flow).width >= 5 * NARROWEST_CELL ? 5
                                                                         : 4;
    draw_rect row = flow_take(flow, 22);
    value_label(app, &row, _("Look, which changes no motion"));
    for (carom_look look = CAROM_LOOK_BALL; look < CAROM_LOOKS; look++) {
        const size_t column = (look - CAROM_LOOK_BALL) % columns;
        if (column == 0) {
            row = flow_take(flow, CELL_HEIGHT + UI_GAP);
            row.height = CELL_HEIGHT;
        }
        const draw_rect cell = rect_column(row, column, columns, UI_GAP);
        if (ui_button(&app->ui, cell,
                      (button_def){looks[look].id, _(looks[look].name), "", .role = UI_RADIO,
                                   .on = look == view_look(&app->view, &ball)})) {
            tools_edit(app, (sandbox_edit){EDIT_LOOK, {THING_BALL, index}, .other = look});
        }
        draw_picture(app, cell, look);
    }
}
