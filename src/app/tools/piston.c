/* The handle on the box's right edge. While the scene is paused, it sets where the piston is to go. */
#include "formatted.h"
#include "formatted_number.h"
#include "tools.h"

#include <stdio.h>

#define PISTON_HANDLE "piston.handle"

/* Points. */
#define HANDLE_WIDTH 20.0
#define HANDLE_HEIGHT 56.0
#define DASH 8.0

#define NARROWEST 0.05  /* of the widest */
#define KEY_PLACES 20.0 /* in the widest, at least */

enum {
    FEWEST_IN_A_GAS = 30 /* balls */
};

static const carom_part RIGHT_EDGE = {CAROM_PART_EDGE, CAROM_SIDE_RIGHT};

/* It is out of the way where a scene is not about a piston or a gas, unless Build is open. */
static bool is_offered(const tools_state *self)
{
    const app_core *app = self->app;
    const carom_settings *box = app_settings(app);
    const bool many = app->sandbox.population.count >= FEWEST_IN_A_GAS;
    const bool gas = many && (box->gravity == 0 || !carom_scene_is_lesson(app->sandbox.scene));
    return box->edges == CAROM_EDGES_WALLS && tool_in_use(self) == TOOL_MOVE &&
           !app_shows(app, CAROM_SHOW_CENTRE_OF_MASS_FRAME) &&
           (sandbox_has_piston(&app->sandbox) ||
            (!box->track && (gas || app->building || app_shows(app, CAROM_SHOW_GAUGES))));
}

static double aimed_width(const app_core *app)
{
    return property_read(app_world(app), PISTON_TO, 0);
}

static double within_cylinder(const app_core *app, double width)
{
    const double widest = sandbox_widest(&app->sandbox);
    return clamp(width, fmin(NARROWEST * widest, app_settings(app)->width), widest);
}

static void aim(app_core *app, double width)
{
    if (width != aimed_width(app) &&
        tools_edit(app, (sandbox_edit){EDIT_NUMBER, .property = PISTON_TO, .value = width})) {
        app_tell(app, _("The piston will go there when you press Play."));
    }
}

static void follow_pointer(tools_state *self, ui_touch touch)
{
    app_core *app = self->app;
    const double at = camera_position(&app->view.camera, touch.pointer->at).x;
    if (touch.pressed) {
        self->piston = (piston_grab){.offset = app_settings(app)->width - at};
    }
    self->piston.moved |= vec2_length(vec2_sub(touch.pointer->at, touch.pointer->start)) > UI_SLOP;
    const double width = at + self->piston.offset;
    self->piston.width =
        within_cylinder(app, app->playback.paused ? number_round_to(width, snap_pitch(app)) : width);
    self->piston.grip.pulling = false;
    if (!self->piston.moved && touch.released) {
        app_tell(app, _("Drag this handle to move the edge as a piston."));
    } else if (self->piston.moved && !app->playback.paused) {
        bat_pull(app, &self->piston.grip, RIGHT_EDGE, vec2(self->piston.width, 0));
    } else if (touch.released) { /* No sooner, as the edit may change the view's scale. */
        aim(app, self->piston.width);
    }
}

static void follow_key(app_core *app, double way)
{
    const double pitch = number_round_below(sandbox_widest(&app->sandbox) / KEY_PLACES);
    const double from = app->playback.paused ? aimed_width(app) : app_settings(app)->width;
    const double to = within_cylinder(app, number_round_to(from + way * pitch, pitch));
    if (to == from) {
        app_tell(app, _("The piston goes no further."));
    } else if (app->playback.paused) {
        aim(app, to);
    } else {
        bat_nudge(app, RIGHT_EDGE, vec2(to, 0));
    }
}

static void draw_aim(app_core *app, double width)
{
    const double x = camera_point(&app->view.camera, vec2(width, 0)).x;
    const draw_rect seen = rect_overlap(app->view.seen, app->view.area);
    for (int dash = 0; x >= seen.x && x <= rect_right(seen) + 1 && (2 * dash + 1) * DASH < seen.height;
         dash++) {
        const double y = seen.y + 2 * dash * DASH;
        draw_line(&app->list, vec2(x, y), vec2(x, y + DASH), 2, app->ui.theme->accent);
    }
}

static void draw_handle(app_core *app, draw_rect knob, bool held)
{
    const ui_theme *theme = app->ui.theme;
    const carom_vec2 middle = rect_centre(knob);
    draw_box(&app->list, knob, 6, held ? theme->text : theme->accent);
    for (int side = -1; side <= 1; side += 2) {
        draw_triangle(&app->list, vec2(middle.x + side * 6.5, middle.y),
                      vec2(middle.x + side * 1.5, middle.y - 6), vec2(middle.x + side * 1.5, middle.y + 6),
                      theme->well);
    }
}

/* Half way up the edge, unless the zoom buttons are there. It has no size if there is no room. */
static draw_rect target_of(const app_core *app)
{
    const draw_rect area = app->layout.viewport;
    const draw_rect buttons = zoom_controls(app);
    const double edge = rect_right(app->view.box);
    const double heights[] = {rect_centre(app->view.seen).y - HANDLE_HEIGHT / 2, rect_bottom(buttons) + 2,
                              buttons.y - HANDLE_HEIGHT - 2};
    for (size_t i = 0; i < 3 && edge >= area.x && edge <= rect_right(area) + 1; i++) {
        const draw_rect target = {clamp(edge + 4 - UI_TOUCH / 2, area.x, rect_right(area) - UI_TOUCH),
                                  heights[i], UI_TOUCH, HANDLE_HEIGHT};
        const draw_rect shared = rect_overlap(target, buttons);
        if (shared.width * shared.height == 0 && target.y >= area.y &&
            rect_bottom(target) <= rect_bottom(area)) {
            return target;
        }
    }
    return (draw_rect){0};
}

void piston_run(tools_state *self)
{
    app_core *app = self->app;
    const draw_rect target = is_offered(self) ? target_of(app) : (draw_rect){0};
    if (target.width == 0) {
        self->piston.grip.pulling = false;
        return;
    }
    char width[64];
    text_format(width, sizeof width, _("%s m wide"), format_short(app_settings(app)->width).text);
    const ui_touch touch =
        ui_touch_at(&app->ui, (ui_widget){PISTON_HANDLE, _("Piston"), UI_HANDLE, width}, target);
    if (touch.pointer != NULL) {
        follow_pointer(self, touch);
    } else if (key_way(touch.key).x != 0) {
        follow_key(app, key_way(touch.key).x);
    }
    /* The gauges take room from the box, so they wait until the finger has let go. */
    const bool let_go = touch.pointer != NULL ? touch.released : key_way(touch.key).x != 0;
    if (let_go && app->sandbox.piston_dragged && app->sandbox.population.count >= FEWEST_IN_A_GAS) {
        app->view.show |= CAROM_SHOW_GAUGES;
    }
    self->piston.grip.pulling &= touch.held && !touch.released;
    if (app->ui.event == NULL) {
        const draw_rect knob = {fmin(rect_right(app->view.box) - 4, rect_right(target) + 4 - HANDLE_WIDTH),
                                target.y, HANDLE_WIDTH, HANDLE_HEIGHT};
        const bool aiming = touch.held && self->piston.moved;
        if (app->playback.paused && (aiming || app_settings(app)->piston.speed > 0)) {
            draw_aim(app, aiming ? self->piston.width : aimed_width(app));
        }
        draw_handle(app, knob, touch.held);
        ui_show_focus(&app->ui, touch, knob, 6);
    }
}
