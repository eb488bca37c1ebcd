/* The sketch of before and after. In the first, the arrows and the line of centres that were given can be
 * dragged. */
#include "parts.h"

#include "diagrams.h"
#include "reading.h"

/* Points. */
#define FINEST_DRAG 5.0

enum {
    TURNER = 2, /* after the two arrows' handles */
    HANDLES
};

static const char *const HANDLE_IDS[HANDLES] = {"calculator.arrow.1", "calculator.arrow.2",
                                                "calculator.turner"};

static carom_vec2 place_of(const sketch_layout *layout, size_t handle)
{
    return handle == TURNER ? layout->pointer : layout->tips[handle];
}

static carom_vec2 given_velocity(const momentum_problem *problem, size_t body)
{
    return values_velocity(problem, &problem->given, problem_before(problem, body));
}

/* A ball on its way to a wall is drawn where its arrow puts it, so that arrow could not follow a finger. */
static bool has_handle(const momentum_problem *problem, size_t handle)
{
    if (handle == TURNER) {
        return problem->kind == PROBLEM_BOUNCE && value_in(problem_given(problem), VALUE_ANGLE);
    }
    const bool is_own = handle == 0 || (problem_bodies(problem) == 2 && problem->kind != PROBLEM_EXPLOSION);
    const bool travels =
        problem->kind == PROBLEM_DROP || (problem->kind == PROBLEM_WALL && problem->in_plane);
    const value_set parts = problem_given(problem) & VELOCITY_BITS(problem_before(problem, handle));
    return is_own && !travels && parts != 0 && !isnan(vec2_length(given_velocity(problem, handle)));
}

/* Which way the arrow keys ask to go, in steps. */
static carom_vec2 key_steps(const ui_context *ui, input_key key)
{
    const double size = key != KEY_NONE && ui->event->shift ? KEY_STEPS_WITH_SHIFT : 1;
    return vec2_scale(key_way(key), size);
}

/* Rounds it to multiples of `step` m/s, and to whole degrees. */
static void give_velocity(problem_sheet *sheet, size_t body, carom_vec2 velocity, double step)
{
    const size_t id = problem_before(&sheet->problem, body);
    const bool polar = sheet->problem.in_plane && !sheet->in_components;
    sheet_give(sheet, id + PART_X, polar ? NAN : number_round_to(velocity.x, step));
    sheet_give(sheet, id + PART_Y, polar ? NAN : number_round_to(velocity.y, step));
    sheet_give(sheet, id + PART_SPEED, polar ? number_round_to(vec2_length(velocity), step) : NAN);
    sheet_give(sheet, id + PART_DIRECTION, polar ? number_round_to(carom_degrees(velocity), 1) : NAN);
}

static void aim(calculator_state *self, const sketch_layout *layout, size_t body, ui_touch touch)
{
    problem_sheet *sheet = sheet_of(self);
    const carom_vec2 present = given_velocity(&sheet->problem, body);
    const double step =
        number_round_below(clamp(FINEST_DRAG / layout->scale, 1e-12, CAROM_COLLIDE_MAX_SPEED));
    const carom_vec2 keys = key_steps(&self->app->ui, touch.key);
    if (touch.pressed) {
        self->pressed[body] = present;
    } else if (touch.pointer != NULL && !touch.released && layout->scale > 0) {
        const draw_rect room = rect_inset(layout->rect, HANDLE_RADIUS, HANDLE_RADIUS);
        const carom_vec2 at = touch.pointer->at;
        const carom_vec2 moved = vec2(clamp(at.x, room.x, rect_right(room)) - touch.pointer->start.x,
                                      touch.pointer->start.y - clamp(at.y, room.y, rect_bottom(room)));
        give_velocity(sheet, body, vec2_add_scaled(self->pressed[body], moved, 1 / layout->scale), step);
    } else if (vec2_length(keys) > 0) {
        /* As speed and direction, up and down change the one, and left and right the other. */
        give_velocity(sheet, body,
                      sheet->problem.in_plane && !sheet->in_components
                          ? vec2_scale(carom_direction(carom_degrees(present) - keys.x),
                                       fmax(0, vec2_length(present) + keys.y * step))
                          : vec2_add_scaled(present, keys, step),
                      step);
    }
}

static void turn(calculator_state *self, const sketch_layout *layout, ui_touch touch)
{
    problem_sheet *sheet = sheet_of(self);
    const carom_vec2 keys = key_steps(&self->app->ui, touch.key);
    if (touch.pointer != NULL && !touch.pressed && !touch.released) {
        const carom_vec2 way = vec2_sub(touch.pointer->at, layout->touch);
        sheet_give(sheet, VALUE_ANGLE, round(carom_degrees(vec2(way.x, -way.y))) + 0.0);
    } else if (vec2_length(keys) > 0) {
        sheet_give(sheet, VALUE_ANGLE,
                   remainder(round(sheet->problem.given.of[VALUE_ANGLE]) + keys.y - keys.x, 360) + 0.0);
    }
}

/* Where handles overlap, a press goes to the nearest. */
static bool is_nearest(const ui_context *ui, const momentum_problem *problem, const sketch_layout *layout,
                       size_t handle)
{
    bool nearest = true;
    for (size_t other = 0; other < HANDLES && ui->pointer != NULL; other++) {
        nearest &= !has_handle(problem, other) ||
                   vec2_length(vec2_sub(ui->pointer->at, place_of(layout, handle))) <=
                       vec2_length(vec2_sub(ui->pointer->at, place_of(layout, other)));
    }
    return nearest;
}

static void run_handle(calculator_state *self, const sketch_layout *layout, size_t i)
{
    ui_context *ui = &self->app->ui;
    const carom_vec2 at = place_of(layout, i);
    const double reach = is_nearest(ui, &sheet_of(self)->problem, layout, i) ? UI_TOUCH / 2 : 0;
    const draw_rect spot = {at.x, at.y, 0, 0};
    const char *label =
        i == TURNER ? _("End of the line of centres") : FORMATTED(_("Arrow of body %zu"), i + 1);
    const ui_touch touch =
        ui_touch_at(ui, (ui_widget){HANDLE_IDS[i], label, UI_HANDLE}, rect_inset(spot, -reach, -reach));
    const draw_colour colour =
        i == TURNER ? ui->theme->quiet_text : theme_ink(ui->theme, body_colour(ui->theme, i));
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

void handles_run(calculator_state *self, draw_rect rect)
{
    ui_context *ui = &self->app->ui;
    const momentum_problem *problem = &sheet_of(self)->problem;
    impact_sketch sketch = sketch_of_problem(problem, sheet_values(self), ui->theme);
    for (size_t i = 0; i < TURNER; i++) {
        if (ui_is_held(ui, HANDLE_IDS[i])) {
            sketch.bodies[i].came_by = self->pressed[i];
        }
    }
    ui_describe(ui, (ui_widget){"calculator.bodies", _("The bodies before and after"), UI_IMAGE}, rect);
    draw_rect halves[2];
    sketch_split(rect, &sketch, halves);
    if (!ui_is_held(ui, HANDLE_IDS[0]) && !ui_is_held(ui, HANDLE_IDS[1])) {
        self->top_speed = sketch_top_speed(&sketch);
    }
    const ui_reading reading = ui_reading_from_left(ui, rect);
    for (impact_side side = BEFORE; side <= AFTER; side++) {
        const sketch_layout layout = sketch_lay_out(halves[side], &sketch, side, self->top_speed);
        draw_clip(ui->list, halves[side]);
        sketch_draw(ui->list, ui->theme, &layout, &sketch, side);
        draw_unclip(ui->list);
        for (size_t i = 0; i < HANDLES && side == BEFORE; i++) {
            if (has_handle(problem, i)) {
                run_handle(self, &layout, i);
            }
        }
    }
    ui_reading_end(ui, reading);
}
