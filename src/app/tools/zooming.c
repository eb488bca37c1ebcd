/* Zoom and pan, by buttons, keys, the wheel and fingers. None of it sends a command. */
#include "tools.h"

#include "buttons.h"
#include "message.h"

#include <string.h>

#define BUTTON_ZOOM 1.6
#define WHEEL_ZOOM 1.2       /* for each line */
#define MOST_WHEEL_LINES 4.0 /* in one event */
#define FOLLOWING_ZOOM 2.5   /* at which following begins, where the whole box would not move */
#define KEY_PAN 0.12         /* of the viewport's shorter side */
#define ROOMY 500.0          /* points: a narrower viewport has Follow only once it is zoomed */
#define INSET 6.0            /* points from the box's edge */
#define CLOSEST_FINGERS 20.0 /* points */

enum {
    FEW_BALLS = 10
};

typedef enum {
    ZOOM_IN,
    ZOOM_OUT,
    ZOOM_FIT,
    ZOOM_FOLLOW,
    ZOOM_BUTTONS
} zoom_button;

static const struct {
    const char *id;
    const char *label;
    const char *shown;
    double width; /* points */
} buttons[ZOOM_BUTTONS] = {
    {"zoom.in", N_("Zoom in"), "+", UI_TOUCH},
    {"zoom.out", N_("Zoom out"), "−", UI_TOUCH},
    {"zoom.fit", N_("Fit the box"), N_("Fit"), UI_TOUCH + 4},
    {"zoom.follow", N_("Follow the chosen one"), N_("Follow"), UI_TOUCH + 24},
};

static void pan(app_core *app, carom_vec2 from, carom_vec2 to)
{
    if (!zoom_is_fitted(&app->view)) {
        zoom_move(&app->view, &app->instruments.zoom, 1, from, to);
        app->instruments.zoom.follows = false;
    }
}

/* The chosen ball, or else the one nearest the middle, so that zooming in never ends on nothing. */
static carom_vec2 point_of_interest(const app_core *app)
{
    const viewport *view = &app->view;
    carom_vec2 best = view->middle;
    double least = INFINITY;
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = app_ball(app, i);
        const carom_vec2 at = camera_point(&view->camera, ball.position);
        const double distance = i == view->chosen ? -1 : vec2_length(vec2_sub(at, view->middle));
        if (!ball.fixed && distance < least && rect_contains(view->seen, at)) {
            least = distance;
            best = at;
        }
    }
    return best;
}

static void toggle_following(app_core *app)
{
    zoom_state *zoom = &app->instruments.zoom;
    if (app->view.chosen == VIEW_NO_BALL) {
        app_tell(app, app_settings(app)->track ? _("Tap a cart first, and then follow it.")
                                               : _("Tap a ball first, and then follow it."));
        return;
    }
    if (zoom_is_fitted(&app->view) && app_settings(app)->edges != CAROM_EDGES_OPEN) {
        zoom->factor = FOLLOWING_ZOOM;
    }
    zoom->follows = !zoom->follows;
}

static void press(app_core *app, zoom_button button)
{
    const viewport *view = &app->view;
    zoom_state *zoom = &app->instruments.zoom;
    if (button == ZOOM_IN && zoom_factor(view) == CAROM_MAX_ZOOM) {
        app_tell(app, _("This is as close as the view goes."));
    } else if (button == ZOOM_IN) {
        const carom_vec2 at = point_of_interest(app);
        zoom_move(view, zoom, BUTTON_ZOOM, at, vec2_scale(vec2_add(at, view->middle), 0.5));
    } else if (button == ZOOM_FOLLOW) {
        toggle_following(app);
    } else if (zoom_is_fitted(view)) {
        app_tell(app, _("The whole box is in view."));
    } else if (button == ZOOM_OUT && zoom_factor(view) > 1) {
        zoom_move(view, zoom, 1 / BUTTON_ZOOM, view->middle, view->middle);
        zoom->follows &= zoom->factor > 1 || app_settings(app)->edges == CAROM_EDGES_OPEN;
    } else {
        *zoom = (zoom_state){0};
    }
}

static bool applies(const app_core *app, zoom_button button)
{
    const bool moved = !zoom_is_fitted(&app->view);
    return button == ZOOM_FIT      ? moved
           : button == ZOOM_FOLLOW ? app->view.chosen != VIEW_NO_BALL &&
                                         (moved || (app_settings(app)->edges == CAROM_EDGES_OPEN &&
                                                    app->layout.viewport.width >= ROOMY))
                                   : true;
}

/* Whether any of a few balls starts there, when the whole box is shown. */
static bool hides_a_start(const app_core *app, draw_rect rect)
{
    const carom_world *start = carom_scene_const_world(app->sandbox.start);
    const draw_rect box = app->layout.box;
    const double scale = box.width / app_settings(app)->width;
    const size_t count = carom_world_ball_count(start);
    bool hides = false;
    for (size_t i = 0; i < count && count <= FEW_BALLS; i++) {
        const carom_ball_def ball = carom_world_ball(start, i);
        hides |=
            rect_contains(rect_inset(rect, -ball.radius * scale, -ball.radius * scale),
                          vec2(box.x + ball.position.x * scale, rect_bottom(box) - ball.position.y * scale));
    }
    return hides;
}

/* The room of the two buttons that are always there. It is above or beside the box's top right corner if they
 * fit there, and otherwise inside that corner or the one below. */
static draw_rect corner_of(const app_core *app)
{
    const draw_rect stage = app->layout.viewport;
    const draw_rect outside = rect_inset(app->layout.box, -INSET, -INSET);
    const draw_rect inside = rect_inset(app->layout.box, INSET, INSET);
    const double width = 2 * UI_TOUCH + UI_GAP;
    const double x = rect_right(inside) - width;
    if (outside.y - UI_TOUCH >= stage.y) {
        return (draw_rect){clamp(rect_centre(stage).x + width / 2, x, rect_right(stage) - width - 1),
                           outside.y - UI_TOUCH, width, UI_TOUCH};
    }
    if (rect_right(outside) + width + INSET <= rect_right(stage)) {
        return (draw_rect){rect_right(stage) - INSET - width, stage.y + INSET, width, UI_TOUCH};
    }
    const draw_rect top = {x, fmax(stage.y, fmin(inside.y, rect_bottom(stage) - UI_TOUCH)), width, UI_TOUCH};
    const draw_rect bottom = {x, fmax(top.y, rect_bottom(inside) - UI_TOUCH), width, UI_TOUCH};
    return hides_a_start(app, top) && !hides_a_start(app, bottom) ? bottom : top;
}

/* Each has its own place from the right, whichever others are there. */
static draw_rect place_of(const app_core *app, zoom_button button)
{
    draw_rect row = corner_of(app);
    for (zoom_button before = ZOOM_IN; before < button; before++) {
        rect_cut_right(&row, buttons[before].width + UI_GAP);
    }
    return rect_cut_right(&row, buttons[button].width);
}

draw_rect zoom_controls(const app_core *app)
{
    draw_rect all = place_of(app, applies(app, ZOOM_FOLLOW) ? ZOOM_FOLLOW
                                  : applies(app, ZOOM_FIT)  ? ZOOM_FIT
                                                            : ZOOM_OUT);
    all.width = rect_right(place_of(app, ZOOM_IN)) - all.x;
    return all;
}

void zoom_run(app_core *app)
{
    ui_context *ui = &app->ui;
    for (zoom_button button = ZOOM_BUTTONS; button-- > ZOOM_IN;) {
        if (!applies(app, button)) {
            continue;
        }
        const button_def def = {buttons[button].id,
                                _(buttons[button].label),
                                _(buttons[button].shown),
                                .role = button == ZOOM_FOLLOW ? UI_TOGGLE : UI_BUTTON,
                                .on = button == ZOOM_FOLLOW && app->instruments.zoom.follows,
                                .text_size = button <= ZOOM_OUT ? 22 : 14};
        if (ui_button(ui, place_of(app, button), def)) {
            press(app, button);
            if (!applies(app, button)) {
                ui_set_focus(ui, buttons[ZOOM_OUT].id);
                ui_ignore_double_tap(ui);
            }
        }
        const carom_vec2 way = ui_has_focus(ui, buttons[button].id) ? key_way(ui_key(ui)) : vec2(0, 0);
        if (way.x != 0 || way.y != 0) {
            const double step = KEY_PAN * fmin(app->view.area.width, app->view.area.height);
            pan(app, vec2(way.x * step, -way.y * step), vec2(0, 0));
        }
    }
    if (ui->event != NULL && ui->event->kind == INPUT_WHEEL &&
        rect_contains(app->layout.viewport, ui->mouse) && ui->event->wheel != WHEEL_SCROLLS) {
        const double lines = clamp(ui->event->lines, -MOST_WHEEL_LINES, MOST_WHEEL_LINES);
        ui->wheel_used = true;
        zoom_move(&app->view, &app->instruments.zoom, pow(WHEEL_ZOOM, -lines), ui->mouse, ui->mouse);
    }
}

void zoom_shortcuts(app_core *app)
{
    static const char *const keys[] = {"+", "-", "0"};
    const char *typed = strcmp(ui_shortcut(&app->ui), "=") == 0 ? "+" : ui_shortcut(&app->ui);
    for (zoom_button button = ZOOM_IN; button < ZOOM_BUTTONS && app->page != PAGE_NUMBER; button++) {
        if (button == ZOOM_FOLLOW ? ui_was_typed(&app->ui, 'f') : strcmp(typed, keys[button]) == 0) {
            press(app, button);
        }
    }
}

/* A finger that holds nothing pans, and with another such it pinches. While anything is held the view stays
 * still, or that would slide from under its finger. */
void zoom_follow_pointer(tools_state *self, ui_touch touch)
{
    app_core *app = self->app;
    const size_t own = (size_t)(touch.pointer - app->ui.pointers);
    const carom_vec2 from = self->pans[own].at;
    const carom_vec2 to = touch.pointer->at;
    const bool moved = self->pans[own].on && !touch.pressed && !touch.released;
    const ui_pointer *other = NULL;
    bool holding = false;
    for (size_t i = 0; i < UI_POINTERS; i++) {
        const ui_pointer *pointer = &app->ui.pointers[i];
        self->pans[i].on &= ui_same_id(pointer->owner, APP_VIEWPORT);
        other = i != own && self->pans[i].on ? pointer : other;
        holding |= self->grabs[i].kind != GRAB_NOTHING;
    }
    self->pans[own].at = to;
    self->pans[own].on =
        touch.pressed ? self->grabs[own].kind == GRAB_NOTHING && tool_in_use(self) == TOOL_MOVE : moved;
    if (moved && !holding && other == NULL) {
        pan(app, from, to);
    } else if (moved && !holding) {
        const double times = fmax(vec2_length(vec2_sub(to, other->at)), CLOSEST_FINGERS) /
                             fmax(vec2_length(vec2_sub(from, other->at)), CLOSEST_FINGERS);
        zoom_move(&app->view, &app->instruments.zoom, times, vec2_scale(vec2_add(from, other->at), 0.5),
                  vec2_scale(vec2_add(to, other->at), 0.5));
    }
}
