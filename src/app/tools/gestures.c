/* What a pointer does in the viewport with a building tool. */
#include "tools.h"

#include "kind_tools.h"

/* Points. */
#define RUBBER_REACH 6.0 /* while it is dragged, so that it takes only what it passes over */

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

void gesture_finish(tools_state *self, const tool_gesture *sketch)
{
    app_core *app = self->app;
    const thing_kind kind = tool_that_makes(sketch->tool)->kind;
    if (thing_is_obstacle(kind) && sketch_is_tap(app, sketch)) {
        choice_make(self, thing_of_grab(hand_pick(self, sketch->from, UI_TOUCH / 2)));
        if (choice_of(self).kind != THING_SCENE) {
            return;
        }
    }
    sandbox_edit edit;
    if (!tool_that_makes(sketch->tool)->read_sketch(self, sketch, &edit)) {
        return;
    }
    if (edit.thing.kind == THING_BALL && edit.thing.index == VIEW_NO_BALL) {
        if (!gesture_add(self, TOOL_BALL, sketch->to)) {
            return;
        }
        edit.thing = last_of(app, THING_BALL);
    }
    add_and_choose(self, kind, edit);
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
