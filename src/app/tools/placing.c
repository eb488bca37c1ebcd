/* What the hand does to balls while the scene is paused is building, so the start gets it too. Before the
 * first step the scene is the start already. */
#include "tools.h"

#define LEAST_PUSH 0.01 /* of a ball's radius; easing a resting contact moves it less */

static bool is_dragging(const tools_state *self)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        if (self->grabs[i].kind == GRAB_BALL && self->grabs[i].pulled) {
            return true;
        }
    }
    return false;
}

static bool are_noted(const tools_state *self)
{
    return self->before_drag.steps == self->app->sandbox.steps &&
           self->before_drag.count == carom_world_ball_count(app_world(self->app));
}

void placing_note_places(tools_state *self)
{
    const carom_world *world = app_world(self->app);
    const size_t count = carom_world_ball_count(world);
    if (is_dragging(self) && are_noted(self)) {
        return;
    }
    self->before_drag.steps = self->app->sandbox.steps;
    self->before_drag.count = count <= MOST_NOTED_PLACES ? count : 0;
    for (size_t i = 0; i < self->before_drag.count; i++) {
        self->before_drag.places[i] = carom_world_ball(world, i).position;
    }
}

static void keep(app_core *app, size_t ball, edit_kind kind)
{
    if (app->playback.paused && app->sandbox.steps > 0) {
        app_do(app, (sandbox_command){COMMAND_EDIT, .edit = {kind, {THING_BALL, ball}}});
    }
}

/* Marks the balls that are in one cluster with this one, among the first MOST_NOTED_PLACES. */
static void mark_cluster(const carom_world *world, size_t ball, bool marks[MOST_NOTED_PLACES])
{
    for (size_t i = 0; i < MOST_NOTED_PLACES; i++) {
        marks[i] = i == ball;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < carom_world_join_count(world); i++) {
            const carom_join join = carom_world_join(world, i);
            if (join.a < MOST_NOTED_PLACES && join.b < MOST_NOTED_PLACES && marks[join.a] != marks[join.b]) {
                grew = marks[join.a] = marks[join.b] = true;
            }
        }
    }
}

/* A ball that came along only because it has stuck to the dragged one since the start keeps its own start. */
void placing_keep_places(tools_state *self, size_t dragged)
{
    bool stuck_now[MOST_NOTED_PLACES];
    bool stuck_at_start[MOST_NOTED_PLACES];
    mark_cluster(app_world(self->app), dragged, stuck_now);
    mark_cluster(carom_scene_const_world(self->app->sandbox.start), dragged, stuck_at_start);
    keep(self->app, dragged, EDIT_KEEP_PLACE);
    for (size_t i = 0; are_noted(self) && i < self->before_drag.count; i++) {
        const carom_ball_def ball = carom_world_ball(app_world(self->app), i);
        const double moved = vec2_length(vec2_sub(ball.position, self->before_drag.places[i]));
        if (i != dragged && !ball.fixed && (stuck_at_start[i] || !stuck_now[i]) &&
            moved > LEAST_PUSH * ball.radius) {
            keep(self->app, i, EDIT_KEEP_PLACE);
        }
    }
}

void placing_keep_velocity(tools_state *self, size_t ball)
{
    keep(self->app, ball, EDIT_KEEP_VELOCITY);
}
