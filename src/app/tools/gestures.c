/* What a pointer does in the viewport with a building tool. */
#include "tools.h"

#include "fail.h"

/* Points. */
#define RUBBER_REACH 6.0 /* while it is dragged, so that it takes only what it passes over */
#define SHORTEST_SKETCH 12.0

#define USUAL_ROD 0.4 /* of the box's height */

#define RUBBING_WORK 20000.0 /* places that are rubbed in a frame, times the number of balls */

enum {
    MOST_RUBS = 200,
    MOST_TIPS = 60 /* balls whose arrows can be taken by the tip */
};

static scene_thing last_of(const app_core *app, thing_kind kind)
{
    return (scene_thing){kind, thing_count(app_world(app), kind) - 1};
}

static bool add_and_choose(tools_state *self, thing_kind kind, sandbox_edit edit)
{
    const bool done = tools_edit(self->app, edit);
    if (done) {
        choice_make(self, last_of(self->app, kind));
    }
    return done;
}

bool gesture_add(tools_state *self, tool_kind tool, carom_vec2 at)
{
    const ball_population *population = &self->app->sandbox.population;
    const double radius = population->kinds[population->count % 2].radius;
    return add_and_choose(self, THING_BALL,
                          tool == TOOL_PEG
                              ? (sandbox_edit){EDIT_ADD_PEG, .vector = snap_place(self, at, 0)}
                              : (sandbox_edit){EDIT_ADD_BALL, .vector = snap_ball(self, at, radius)});
}

/* The ball whose rim is nearest, if that is within `reach` m. */
static size_t nearest_ball(const app_core *app, carom_vec2 at, double reach, size_t but)
{
    size_t nearest = VIEW_NO_BALL;
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = app_ball(app, i);
        const double gap = vec2_length(view_span(&app->view, at, ball.position)) - ball.radius;
        if (gap < reach && !ball.fixed && i != but) {
            reach = gap;
            nearest = i;
        }
    }
    return nearest;
}

size_t gesture_ball_at(const app_core *app, carom_vec2 at)
{
    return nearest_ball(app, at, UI_TOUCH / 2 / app->view.camera.scale, VIEW_NO_BALL);
}

static bool is_tap(const app_core *app, const tool_gesture *sketch)
{
    return vec2_length(vec2_sub(sketch->to, sketch->from)) * app->view.camera.scale < SHORTEST_SKETCH;
}

/* It may be drawn from either end. With no ball at either, it runs from a pivot to a new one. */
static void finish_rod(tools_state *self, const tool_gesture *sketch)
{
    app_core *app = self->app;
    size_t ball = gesture_ball_at(app, sketch->from);
    carom_vec2 pivot = ball != VIEW_NO_BALL ? sketch->to : sketch->from;
    if (app_settings(app)->track) {
        fail_write(&app->refusal, _("A ball on the track cannot swing. Turn the track off under More."));
        return;
    }
    if (is_tap(app, sketch) && ball == VIEW_NO_BALL) {
        app_tell(app, _("For a pendulum, drag from the pivot to where the ball should be."));
        return;
    }
    if (is_tap(app, sketch)) {
        const carom_vec2 centre = app_ball(app, ball).position;
        pivot =
            vec2(centre.x, snap_place(self, vec2(0, centre.y + USUAL_ROD * app_settings(app)->height), 0).y);
    } else {
        pivot = snap_place(self, pivot, 0);
        ball = ball != VIEW_NO_BALL ? ball : gesture_ball_at(app, sketch->to);
    }
    if (ball != VIEW_NO_BALL || gesture_add(self, TOOL_BALL, sketch->to)) {
        const scene_thing hung =
            ball != VIEW_NO_BALL ? (scene_thing){THING_BALL, ball} : last_of(app, THING_BALL);
        add_and_choose(self, THING_ROD, (sandbox_edit){EDIT_ADD_ROD, hung, .vector = pivot});
    }
}

/* A tap on one ball pairs it with its nearest neighbour. */
static void finish_burst(tools_state *self, const tool_gesture *sketch)
{
    app_core *app = self->app;
    const size_t first = gesture_ball_at(app, sketch->from);
    const double reach = is_tap(app, sketch) ? HUGE_VAL : UI_TOUCH / 2 / app->view.camera.scale;
    const size_t second = nearest_ball(app, sketch->to, reach, first);
    if (first == VIEW_NO_BALL || second == VIEW_NO_BALL) {
        app_tell(app, _("A burst pushes two balls apart. Drag from one to the other."));
    } else {
        add_and_choose(self, THING_BURST,
                       (sandbox_edit){EDIT_ADD_BURST, {THING_BALL, first}, .other = second});
    }
}

void gesture_finish(tools_state *self, const tool_gesture *sketch)
{
    if (sketch->tool == TOOL_ROD) {
        finish_rod(self, sketch);
    } else if (sketch->tool == TOOL_BURST) {
        finish_burst(self, sketch);
    } else if (!is_tap(self->app, sketch)) {
        add_and_choose(self, THING_WALL,
                       (sandbox_edit){EDIT_ADD_WALL, .vector = snap_place(self, sketch->from, 0),
                                      .end = snap_place(self, sketch->to, 0)});
    } else {
        choice_make(self, thing_of_grab(hand_pick(self, sketch->from, UI_TOUCH / 2)));
        if (choice_of(self).kind == THING_SCENE) {
            app_tell(self->app, _("To draw a wall, drag from one end to the other."));
        }
    }
}

bool gesture_has_tip(const app_core *app, size_t ball)
{
    return (app->sandbox.population.count <= MOST_TIPS || ball == app->view.chosen) &&
           vec2_length(app_ball(app, ball).velocity) > 0;
}

carom_vec2 gesture_arrow_tip(const app_core *app, size_t ball)
{
    const carom_ball_def def = app_ball(app, ball);
    const double speed = vec2_length(def.velocity);
    return vec2_add_scaled(def.position, def.velocity,
                           speed > 0 ? app->view.camera.arrow_time + def.radius / speed : 0);
}

/* A ball under the pointer wins, then an arrow's tip, then a ball within reach. */
static tool_gesture begin_aim(tools_state *self, carom_vec2 at)
{
    app_core *app = self->app;
    tool_gesture aim = {GESTURE_AIM, .ball = nearest_ball(app, at, 0, VIEW_NO_BALL)};
    const size_t count = carom_world_ball_count(app_world(app));
    double reach = aim.ball == VIEW_NO_BALL ? UI_TOUCH / 2 / app->view.camera.scale : 0;
    for (size_t i = 0; i < count; i++) {
        if (gesture_has_tip(app, i)) {
            const carom_vec2 offset = vec2_sub(gesture_arrow_tip(app, i), at);
            if (vec2_length(offset) < reach) {
                reach = vec2_length(offset);
                aim.ball = i;
                aim.offset = offset;
            }
        }
    }
    aim.ball = aim.ball != VIEW_NO_BALL ? aim.ball : gesture_ball_at(app, at);
    choice_make(self, aim.ball != VIEW_NO_BALL ? (scene_thing){THING_BALL, aim.ball}
                                               : thing_of_grab(hand_pick(self, at, UI_TOUCH / 2)));
    return aim.ball != VIEW_NO_BALL ? aim : (tool_gesture){0};
}

/* The arrow runs from the rim to the pointer, so anywhere inside the ball means rest. */
static void follow_aim(tools_state *self, const tool_gesture *aim)
{
    app_core *app = self->app;
    const scene_thing thing = {THING_BALL, aim->ball};
    if (!thing_exists(app_world(app), thing)) {
        return;
    }
    const carom_ball_def ball = carom_world_ball(app_world(app), aim->ball);
    carom_vec2 span = vec2_sub(vec2_add(aim->to, aim->offset), ball.position);
    span.y = app_settings(app)->track ? 0 : span.y;
    const double length = vec2_length(span);
    const double share = length > ball.radius ? 1 - ball.radius / length : 0;
    const carom_vec2 velocity = snap_velocity(self, vec2_scale(span, share / app->view.camera.arrow_time));
    if (velocity.x != ball.velocity.x || velocity.y != ball.velocity.y) {
        tools_edit(app, (sandbox_edit){EDIT_AIM, thing, .vector = velocity});
    }
}

static void rub_out(tools_state *self, carom_vec2 at, double reach)
{
    const scene_thing thing = thing_of_grab(hand_pick(self, at, reach));
    if (thing.kind != THING_SCENE) {
        tools_erase(self, thing);
    }
}

/* A press on what is there already takes hold of it, and adds nothing. */
static tool_gesture begin(tools_state *self, tool_kind tool, carom_vec2 at, hand_grab *grab)
{
    switch (tool) {
    case TOOL_BALL:
        if (nearest_ball(self->app, at, 0, VIEW_NO_BALL) == VIEW_NO_BALL) {
            return gesture_add(self, tool, at) ? (tool_gesture){GESTURE_AIM, .ball = self->app->view.chosen}
                                               : (tool_gesture){0};
        }
        return begin_aim(self, at);
    case TOOL_AIM:
        return begin_aim(self, at);
    case TOOL_PEG:
        *grab = hand_pick(self, at, 0);
        if (grab->kind == GRAB_PEG) {
            choice_make(self, thing_of_grab(*grab));
        } else {
            *grab = (hand_grab){0};
            if (gesture_add(self, tool, at)) {
                *grab = (hand_grab){GRAB_PEG, .index = choice_of(self).index};
            }
        }
        return (tool_gesture){0};
    case TOOL_ERASE:
        rub_out(self, at, UI_TOUCH / 2);
        return (tool_gesture){.kind = GESTURE_ERASE};
    default:
        return (tool_gesture){GESTURE_SKETCH, .tool = tool};
    }
}

static void catch_up(tools_state *self, tool_gesture *gesture)
{
    const carom_vec2 moved = vec2_sub(gesture->to, gesture->done);
    if (!gesture->dragged || vec2_length(moved) == 0) {
        return;
    }
    if (gesture->kind == GESTURE_AIM) {
        follow_aim(self, gesture);
    } else if (gesture->kind == GESTURE_ERASE) {
        const double most = RUBBING_WORK / (1 + (double)carom_world_ball_count(app_world(self->app)));
        const int rubs = (int)clamp(ceil(vec2_length(moved) * self->app->view.camera.scale / RUBBER_REACH), 1,
                                    clamp(most, 1, MOST_RUBS));
        for (int rub = 1; rub <= rubs; rub++) {
            rub_out(self, vec2_add_scaled(gesture->done, moved, (double)rub / rubs), RUBBER_REACH);
        }
    }
    gesture->done = gesture->to;
}

void gestures_catch_up(tools_state *self)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        catch_up(self, &self->gestures[i]);
    }
}

void gestures_follow(tools_state *self, ui_touch touch)
{
    const size_t slot = (size_t)(touch.pointer - self->app->ui.pointers);
    tool_gesture *gesture = &self->gestures[slot];
    const carom_vec2 at = camera_position(&self->app->view.camera, touch.pointer->at);
    if (touch.pressed) {
        tools_pause(self->app);
        *gesture = begin(self, tool_in_use(self), at, &self->grabs[slot]);
        gesture->from = gesture->done = at;
    }
    gesture->to = at;
    gesture->dragged |= vec2_length(vec2_sub(touch.pointer->at, touch.pointer->start)) > UI_SLOP;
    if (touch.released) {
        catch_up(self, gesture);
        if (gesture->kind == GESTURE_SKETCH) {
            gesture_finish(self, gesture);
        }
        gesture->kind = GESTURE_NONE;
        choice_show(self);
    }
}
