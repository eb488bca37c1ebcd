/* The pictures of before and after. In the first, each arrow's tip and the line of centres can be dragged. */
#include "sheet.h"

#include "diagrams.h"
#include "figures.h"

/* Points. */
#define FINEST_DRAG 5.0

enum {
    TURNER = 2 /* after the two arrows' handles */
};

static const char *const HANDLES[] = {"calculator.arrow.1", "calculator.arrow.2", "calculator.turner"};

static carom_vec2 place_of(const bodies_layout *layout, size_t handle)
{
    return handle == TURNER ? layout->pointer : layout->tips[handle];
}

/* Which way the arrow keys ask to go, in steps. */
static carom_vec2 key_steps(const ui_context *ui, input_key key)
{
    const double size = key != KEY_NONE && ui->event->shift ? KEY_STEPS_WITH_SHIFT : 1;
    return vec2_scale(key_way(key), size);
}

static void aim(calculator_state *self, const bodies_layout *layout, size_t body, ui_touch touch)
{
    collision_problem *problem = &self->problem;
    const double step =
        figures_round_below(clamp(FINEST_DRAG / layout->scale, 1e-12, CAROM_COLLIDE_MAX_SPEED));
    const carom_vec2 keys = key_steps(&self->app->ui, touch.key);
    if (touch.pressed) {
        self->pressed[body] = problem_velocity(problem, body);
    } else if (touch.pointer != NULL && !touch.released && layout->scale > 0) {
        const draw_rect room = rect_inset(layout->rect, HANDLE_RADIUS, HANDLE_RADIUS);
        const carom_vec2 at = touch.pointer->at;
        const carom_vec2 moved = vec2(clamp(at.x, room.x, rect_right(room)) - touch.pointer->start.x,
                                      touch.pointer->start.y - clamp(at.y, room.y, rect_bottom(room)));
        problem_aim(problem, body, vec2_add_scaled(self->pressed[body], moved, 1 / layout->scale), step);
    } else if (vec2_length(keys) > 0) {
        /* As speed and direction, up and down change the one, and left and right the other. */
        const double *given = problem->given;
        const carom_vec2 velocity = problem->glancing && problem->polar
                                        ? vec2_scale(carom_direction(given[GIVEN_SECOND + body] - keys.x),
                                                     fmax(0, given[GIVEN_FIRST + body] + keys.y * step))
                                        : vec2_add_scaled(problem_velocity(problem, body), keys, step);
        problem_aim(problem, body, velocity, step);
    }
}

static void turn(calculator_state *self, const bodies_layout *layout, ui_touch touch)
{
    double *angle = &self->problem.given[GIVEN_ANGLE];
    const carom_vec2 keys = key_steps(&self->app->ui, touch.key);
    if (touch.pointer != NULL && !touch.pressed && !touch.released) {
        const carom_vec2 way = vec2_sub(touch.pointer->at, rect_centre(layout->rect));
        *angle = round(carom_degrees(vec2(way.x, -way.y))) + 0.0;
    } else if (vec2_length(keys) > 0) {
        *angle = remainder(round(*angle) + keys.y - keys.x, 360) + 0.0;
    }
}

/* Where handles overlap, a press goes to the nearest. */
static bool is_nearest(const ui_context *ui, const bodies_layout *layout, size_t handle, size_t count)
{
    bool nearest = true;
    for (size_t other = 0; other < count && ui->pointer != NULL; other++) {
        nearest &= vec2_length(vec2_sub(ui->pointer->at, place_of(layout, handle))) <=
                   vec2_length(vec2_sub(ui->pointer->at, place_of(layout, other)));
    }
    return nearest;
}

static void run_handles(calculator_state *self, const bodies_layout *layout, const impact_account *account)
{
    ui_context *ui = &self->app->ui;
    const size_t count = account->in_line || account->stuck ? TURNER : TURNER + 1;
    for (size_t i = 0; i < count; i++) {
        const carom_vec2 at = place_of(layout, i);
        const double reach = is_nearest(ui, layout, i, count) ? UI_TOUCH / 2 : 0;
        const draw_rect spot = {at.x, at.y, 0, 0};
        const char *label =
            i == TURNER ? _("End of the line of centres") : FORMATTED(_("Arrow of body %zu"), i + 1);
        const ui_touch touch =
            ui_touch_at(ui, (ui_widget){HANDLES[i], label, UI_HANDLE}, rect_inset(spot, -reach, -reach));
        const draw_colour colour =
            i == TURNER ? ui->theme->quiet_text : theme_ink(ui->theme, account->bodies[i].colour);
        ui_claim_pointer(touch);
        draw_disc(ui->list, at, HANDLE_RADIUS + (touch.held ? 7 : 0), colour_fade(colour, 0.22));
        draw_ring(ui->list, at, HANDLE_RADIUS, 1.5, colour);
        ui_show_focus(ui, touch, rect_inset(spot, -HANDLE_RADIUS, -HANDLE_RADIUS), HANDLE_RADIUS);
        if (i == TURNER) {
            turn(self, layout, touch);
        } else {
            aim(self, layout, i, touch);
        }
    }
}

void bodies_run(calculator_state *self, draw_rect rect)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const calculator_answer answer = answer_of(self);
    const impact_account *account = &answer.account;
    ui_describe(&app->ui, (ui_widget){"calculator.bodies", _("The bodies before and after"), UI_IMAGE}, rect);
    draw_rect halves[2];
    bodies_split(rect, account->in_line, halves);
    if (!ui_is_held(&app->ui, HANDLES[0]) && !ui_is_held(&app->ui, HANDLES[1])) {
        self->top_speed = bodies_top_speed(account);
    }
    for (impact_side side = BEFORE; side <= AFTER; side++) {
        const bodies_layout layout = bodies_lay_out(halves[side], account, side, self->top_speed);
        diagram_ground(&app->list, theme, halves[side]);
        draw_clip(&app->list, halves[side]);
        if (side == BEFORE || answer.fault == CAROM_COLLISION_SOUND) {
            bodies_draw(&app->list, theme, &layout, account, side);
        } else {
            ui_line(&app->ui, halves[side], _("No collision"),
                    (text_style){15, theme->quiet_text, ALIGN_CENTRE, false});
        }
        draw_unclip(&app->list);
        if (side == BEFORE) {
            run_handles(self, &layout, account);
        }
    }
}
