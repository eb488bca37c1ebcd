/* Taking hold of things in the viewport, by pointer or by key. */
#include "tools.h"

#include "words.h"

/* Points. */
#define REACH (UI_TOUCH / 2)
#define SLOWEST_PAUSED_THROW 200.0 /* a second; any slower, and the ball was only being placed */
#define KEY_MOVE 6.0
#define KEY_PUSH 12.0 /* the most by which a key lengthens an arrow */
#define STILL 4.0     /* how far a pointer may stray before it moves what it has chosen */

#define FASTEST_THROW 5.0 /* box sides a second, which slow motion would otherwise multiply */

/* A ball in flight follows the finger smoothly, or it could not be thrown. */
static bool is_snapping(const tools_state *self)
{
    return self->snap && self->app->playback.paused && !self->app->presenting;
}

/* A bat cannot turn, so a wall that is held by one end moves whole. */
static carom_vec2 bat_target(const app_core *app, const hand_grab *grab, carom_part bat, carom_vec2 at)
{
    if (bat.kind == CAROM_PART_ARC) {
        return vec2_add(hand_keep_in_box(app, at, vec2(0, 0)), grab->offset);
    }
    const carom_wall_def wall =
        bat.kind == CAROM_PART_WALL ? carom_world_wall(app_world(app), bat.index) : (carom_wall_def){0};
    const carom_vec2 span = vec2_sub(wall.to, wall.from);
    const carom_vec2 to = vec2_add(at, grab->offset);
    return hand_keep_in_box(app, grab->kind == GRAB_WALL_END ? vec2_sub(to, span) : to, span);
}

static void drag(tools_state *self, hand_grab *grab, carom_vec2 at)
{
    app_core *app = self->app;
    carom_part bat;
    if (bat_of_thing(app, thing_of_grab(*grab), &bat)) {
        grab->pulled = true;
        bat_pull(app, &grab->grip, bat, bat_target(app, grab, bat, at));
        return;
    }
    grab->grip.pulling = false;
    carom_vec2 to = vec2_add(at, grab->offset);
    if (is_snapping(self)) {
        to = grab->kind == GRAB_BALL ? snap_ball(self, to, app_ball(app, grab->index).radius)
                                     : snap_place(self, to, 0);
    }
    const carom_vec2 inside = hand_keep_in_box(app, to, vec2(0, 0));
    placing_note_places(self);
    grab->pulled = true;
    switch (grab->kind) {
    case GRAB_NOTHING:
    case GRAB_THING:
        break;
    case GRAB_POINT:
        hand_move_point(app, grab, to);
        break;
    case GRAB_BALL:
        app_do(app, (sandbox_command){COMMAND_HOLD, .index = grab->index, .vector = inside});
        break;
    case GRAB_PEG:
        app_do(app, (sandbox_command){COMMAND_MOVE_PEG, .index = grab->index, .vector = inside});
        break;
    case GRAB_PIVOT:
        app_do(app, (sandbox_command){COMMAND_MOVE_PIVOT, .index = grab->index, .vector = inside});
        break;
    default:
        hand_drag_wall(app, grab, to);
    }
}

static void throw_ball(tools_state *self, const hand_grab *grab)
{
    app_core *app = self->app;
    const double fastest = FASTEST_THROW * fmax(app_settings(app)->width, app_settings(app)->height);
    const carom_vec2 flick = stroke_velocity(&grab->stroke);
    const bool paused = app->playback.paused;
    const bool placed =
        is_snapping(self) || (paused && vec2_length(flick) * app->view.camera.scale < SLOWEST_PAUSED_THROW);
    if (is_snapping(self)) { /* It may not have reached the last place yet. */
        playback_slide(&app->playback, &app->sandbox, &app->refusal);
    }
    /* In slow motion too, the ball carries on across the screen as fast as the pointer went. */
    const carom_vec2 velocity = vec2_limit(vec2_scale(flick, paused ? 1 : 1 / app->playback.speed), fastest);
    app_do(app, (sandbox_command){placed ? COMMAND_LET_GO : COMMAND_THROW, .index = grab->index,
                                  .vector = velocity});
    placing_keep_places(self, grab->index);
    if (!placed) {
        placing_keep_velocity(self, grab->index);
    }
}

/* A tap only chooses. It sends no command, which would stop the ball and cut off a rewound future. */
static void follow_pointer(tools_state *self, ui_touch touch)
{
    app_core *app = self->app;
    hand_grab *grab = &self->grabs[touch.pointer - app->ui.pointers];
    const carom_vec2 at = camera_position(&app->view.camera, touch.pointer->at);
    const bool moves = tool_in_use(self) == TOOL_MOVE;
    if (touch.pressed && moves) {
        *grab = hand_pick(self, at, REACH);
        choice_make(self, thing_of_grab(*grab));
    }
    stroke_add(&grab->stroke, app->ui.event->time, at);
    const bool strayed = vec2_length(vec2_sub(touch.pointer->at, touch.pointer->start)) >
                         (app->playback.paused ? STILL : UI_SLOP);
    if (!touch.released && (grab->pulled || strayed)) {
        drag(self, grab, at);
    }
    if (touch.released) {
        if (grab->kind == GRAB_BALL && grab->pulled) {
            throw_ball(self, grab);
        } else if (!strayed && moves) {
            choice_show(self);
        }
        grab->kind = GRAB_NOTHING;
    }
}

/* Arrows change the chosen ball's velocity, or with Shift its place. */
static void steer(tools_state *self, carom_vec2 way, bool move)
{
    app_core *app = self->app;
    const size_t index = app->view.chosen;
    if (index == VIEW_NO_BALL || hand_holds(self, GRAB_BALL, index)) {
        return;
    }
    const carom_ball_def ball = carom_world_ball(app_world(app), index);
    const carom_vec2 target =
        vec2_add_scaled(ball.position, way, move ? KEY_MOVE / app->view.camera.scale : 0);
    const double push = number_round_below(KEY_PUSH / app->view.camera.scale / app->view.camera.arrow_time);
    placing_note_places(self);
    if (app_do(app, (sandbox_command){COMMAND_HOLD, .index = index, .vector = target})) {
        if (move) {
            playback_slide(&app->playback, &app->sandbox, &app->refusal);
        }
        app_do(app, (sandbox_command){move ? COMMAND_LET_GO : COMMAND_THROW, .index = index,
                                      .vector = vec2_add_scaled(ball.velocity, way, push)});
        (move ? placing_keep_places : placing_keep_velocity)(self, index);
    }
}

void hand_run(tools_state *self)
{
    app_core *app = self->app;
    hand_forget_missing(self); /* The last event may have been an undo. */
    piston_run(self);          /* first, as its handle lies on the viewport */
    if (app->ui.pointer != NULL && app->ui.event->kind == INPUT_PRESS) {
        hand_drop(self,
                  &self->grabs[app->ui.pointer - app->ui.pointers]); /* in case its last release was lost */
    }
    const ui_touch touch = ui_touch_at(&app->ui, (ui_widget){APP_VIEWPORT, _("Balls and walls"), UI_STAGE},
                                       app->layout.viewport);
    ui_show_focus(&app->ui, touch, rect_inset(app->view.seen, -2, -2), 2);
    const input_key key = touch.key;
    if (touch.pointer != NULL) {
        if (tool_in_use(self) != TOOL_MOVE) {
            gestures_follow(self, touch);
        }
        follow_pointer(self, touch);
        zoom_follow_pointer(self, touch);
    } else if (key != KEY_NONE && !keys_follow(self, key, app->ui.event->shift)) {
        steer(self, key_way(key), app->ui.event->shift);
    }
}

void hand_keep_pulling(tools_state *self)
{
    for (hand_grab *grab = self->grabs; grab < self->grabs + UI_POINTERS; grab++) {
        grab->grip.pulling &= grab->kind != GRAB_NOTHING;
        bat_keep_pulling(self->app, &grab->grip);
    }
    bat_keep_pulling(self->app, &self->piston.grip);
}

static bool is_ball(const app_core *app, size_t index, bool fixed)
{
    return index < carom_world_ball_count(app_world(app)) &&
           carom_world_ball(app_world(app), index).fixed == fixed;
}

void choice_forget_missing(tools_state *self)
{
    app_core *app = self->app;
    const carom_world *world = app_world(app);
    const bool peg_gone = self->fixture.kind == THING_BALL && thing_exists(world, self->fixture) &&
                          !carom_world_ball(world, self->fixture.index).fixed;
    if (peg_gone || !thing_exists(world, self->fixture) || app->view.chosen != VIEW_NO_BALL) {
        self->fixture = (scene_thing){0};
    }
    if (self->opening != app->sandbox.opening) { /* A tool must not erase a ball of a lesson by surprise. */
        self->opening = app->sandbox.opening;
        self->tool = TOOL_MOVE;
        app->draft.open = false;
        self->fixture = (scene_thing){0};
    }
    self->tool = app_shows(app, CAROM_SHOW_CENTRE_OF_MASS_FRAME) ? TOOL_MOVE : self->tool;
    if (app->page == PAGE_THING && choice_of(self).kind == THING_SCENE) {
        choice_show(self);
    }
    values_forget_stale(self);
    words_keep_unfinished(app);
}

void hand_forget_missing(tools_state *self)
{
    app_core *app = self->app;
    for (hand_grab *grab = self->grabs; grab < self->grabs + UI_POINTERS; grab++) {
        const bool let_go =
            grab->kind == GRAB_BALL && !(is_ball(app, grab->index, false) &&
                                         (!grab->pulled || carom_world_is_held(app_world(app), grab->index)));
        const bool gone = let_go || (grab->kind == GRAB_PEG && !is_ball(app, grab->index, true)) ||
                          !thing_exists(app_world(app), thing_of_grab(*grab));
        grab->kind = gone ? GRAB_NOTHING : grab->kind;
    }
    app->view.chosen = is_ball(app, app->view.chosen, false) ? app->view.chosen : VIEW_NO_BALL;
    choice_forget_missing(self);
}

/* How far the pointers in the viewport have been dragged, in points, or less than 0 if there are none. */
static double furthest_drag(const app_core *app)
{
    double furthest = -1;
    for (const ui_pointer *pointer = app->ui.pointers; pointer < app->ui.pointers + UI_POINTERS; pointer++) {
        if (ui_same_id(pointer->owner, APP_VIEWPORT)) {
            furthest = fmax(furthest, vec2_length(vec2_sub(pointer->at, pointer->start)));
        }
    }
    return furthest;
}

void tools_fill_overlays(const tools_state *self, view_overlays *overlays)
{
    const double drag = furthest_drag(self->app);
    overlays->touched = drag >= 0;
    overlays->dragging = drag > UI_SLOP;
    for (size_t i = 0; i < UI_POINTERS; i++) {
        const hand_grab *grab = &self->grabs[i];
        overlays->held[i] = (held_thing){thing_of_grab(*grab), grab->pulled && grab->kind != GRAB_THING};
    }
    overlays->choice = choice_of(self);
    overlays->aiming = tool_in_use(self) == TOOL_AIM;
    overlays->controls = zoom_controls(self->app);
}

double tools_snap_pitch_shown(const tools_state *self)
{
    return is_snapping(self) ? snap_pitch(self->app) : 0;
}
