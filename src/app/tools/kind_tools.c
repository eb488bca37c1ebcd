#include "kind_tools.h"

#include "fail.h"

#define SHORTEST_SKETCH 12.0 /* points */
#define USUAL_ROD 0.4        /* of the box's height */
#define BURST_REACH 0.45     /* into a ball, as a share of the smaller radius */

bool sketch_is_tap(const app_core *app, const tool_gesture *sketch)
{
    return vec2_length(vec2_sub(sketch->to, sketch->from)) * app->view.camera.scale < SHORTEST_SKETCH;
}

/* Always false. */
static bool advise(app_core *app, const char *message)
{
    app_tell(app, message);
    return false;
}

/* From the pointer, to a line that begins `start` away from it. */
static double distance_to_line(carom_vec2 start, carom_vec2 span)
{
    return vec2_distance_to_stroke(vec2(0, 0), start, vec2_add(start, span));
}

static carom_name name_of(const app_core *app, size_t ball)
{
    return carom_scene_ball_name(app->sandbox.scene, ball);
}

/* ---- Walls ---- */

static bool read_wall_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    *edit = (sandbox_edit){EDIT_ADD_WALL, .vector = snap_place(self, sketch->from, 0),
                           .end = snap_place(self, sketch->to, 0)};
    return !sketch_is_tap(self->app, sketch) ||
           advise(self->app, _("To draw a wall, drag from one end to the other."));
}

/* An end wins over the wall. */
static size_t find_wall_handles(const app_core *app, size_t index, carom_vec2 at, double reach, handle *found)
{
    const carom_wall_def wall = carom_world_wall(app_world(app), index);
    const carom_vec2 start = vec2_sub(wall.from, at);
    const carom_vec2 end = vec2_sub(wall.to, at);
    found[0] = handle_at(GRAB_WALL_START, start, vec2_length(start));
    found[1] = handle_at(GRAB_WALL_END, end, vec2_length(end));
    found[2] = handle_at(GRAB_WALL, start, distance_to_line(start, vec2_sub(end, start)));
    return fmin(found[0].gap, found[1].gap) < reach ? 2 : 3;
}

static kind_page wall_page(const app_core *app, size_t index)
{
    (void)app;
    (void)index;
    return (kind_page){
        3, .rows = {{WALL_START_X, WALL_START_Y}, {WALL_END_X, WALL_END_Y}, {WALL_LENGTH, WALL_ANGLE}}};
}

/* ---- Rods ---- */

/* It may be drawn from either end. With no ball at either, it runs from a pivot to a new one. */
static bool read_rod_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    app_core *app = self->app;
    size_t ball = gesture_ball_at(app, sketch->from);
    carom_vec2 pivot = snap_place(self, ball != VIEW_NO_BALL ? sketch->to : sketch->from, 0);
    if (app_settings(app)->track) {
        return fail(&app->refusal,
                    _("A ball on the track cannot swing. Turn the track off under Build and Physics."));
    }
    if (!sketch_is_tap(app, sketch)) {
        ball = ball != VIEW_NO_BALL ? ball : gesture_ball_at(app, sketch->to);
    } else if (ball != VIEW_NO_BALL) {
        const carom_vec2 centre = app_ball(app, ball).position;
        pivot =
            vec2(centre.x, snap_place(self, vec2(0, centre.y + USUAL_ROD * app_settings(app)->height), 0).y);
    } else {
        return advise(app, _("For a pendulum, drag from the pivot to where the ball should be."));
    }
    *edit = (sandbox_edit){EDIT_ADD_ROD, {THING_BALL, ball}, .vector = pivot};
    return true;
}

/* A finger that just misses the ball or the pivot still means that, and not the rod between. */
static size_t find_rod_handles(const app_core *app, size_t index, carom_vec2 at, double reach, handle *found)
{
    const carom_vec2 offset = vec2_sub(carom_world_rod(app_world(app), index).pivot, at);
    found[0] = handle_at(GRAB_PIVOT, offset, vec2_length(offset));
    found[1] = handle_at(GRAB_THING, offset,
                         reach / 2 + distance_to_line(offset, carom_world_rod_span(app_world(app), index)));
    return 2;
}

static kind_page rod_page(const app_core *app, size_t index)
{
    kind_page page = {2, .rows = {{ROD_LENGTH, ROD_ANGLE}, {ROD_PIVOT_X, ROD_PIVOT_Y}}};
    fail_write(&page.remarks[0], _("It holds %s, weighs nothing and touches nothing."),
               name_of(app, carom_world_rod(app_world(app), index).ball).text);
    if (app_settings(app)->gravity == 0) {
        fail_write(&page.remarks[1], _("A pendulum needs gravity, which is 0 now."));
    }
    return page;
}

/* ---- Bursts ---- */

/* A tap on one ball pairs it with its nearest neighbour. */
static bool read_burst_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    app_core *app = self->app;
    const size_t first = gesture_ball_at(app, sketch->from);
    const double reach = sketch_is_tap(app, sketch) ? HUGE_VAL : UI_TOUCH / 2 / app->view.camera.scale;
    *edit = (sandbox_edit){
        EDIT_ADD_BURST, {THING_BALL, first}, .other = nearest_ball(app, sketch->to, reach, first)};
    return (first != VIEW_NO_BALL && edit->other != VIEW_NO_BALL) ||
           advise(app, _("A burst pushes two balls apart. Drag from one to the other."));
}

/* It is drawn reaching into both its balls, and wins over them there. */
static size_t find_burst_handles(const app_core *app, size_t index, carom_vec2 at, double reach,
                                 handle *found)
{
    (void)reach;
    const carom_burst_def burst = carom_world_burst(app_world(app), index);
    const carom_ball_def a = app_ball(app, burst.a);
    const carom_ball_def b = app_ball(app, burst.b);
    const carom_vec2 span = view_span(&app->view, a.position, b.position);
    const double length = fmax(vec2_length(span), a.radius + b.radius);
    const carom_vec2 rim = vec2_add_scaled(view_span(&app->view, at, a.position), span, a.radius / length);
    const double gap = distance_to_line(rim, vec2_scale(span, 1 - (a.radius + b.radius) / length));
    found[0] = handle_at(GRAB_THING, rim, gap - BURST_REACH * 2 * fmin(a.radius, b.radius));
    return 1;
}

static kind_page burst_page(const app_core *app, size_t index)
{
    const carom_burst_def burst = carom_world_burst(app_world(app), index);
    kind_page page = {1, .rows = {{BURST_ENERGY, BURST_TIME}}};
    fail_write(&page.remarks[0], _("It pushes %s and %s apart along their line of centres."),
               name_of(app, burst.a).text, name_of(app, burst.b).text);
    return page;
}

/* ---- All the kinds ---- */

const kind_tool kind_tools[THING_KINDS] = {
    [THING_WALL] = {TOOL_WALL,
                    "tool.wall",
                    N_("Wall"),
                    N_("Wall %zu"),
                    {N_("Drag from one end of a wall to the other."),
                     N_("Press Enter at each end of the wall.")},
                    0,
                    read_wall_sketch,
                    find_wall_handles,
                    wall_page},
    [THING_ROD] = {TOOL_ROD,
                   "add.rod",
                   N_("Rod"),
                   N_("Rod %zu"),
                   {N_("Drag from a pivot to a ball, or to a new one."),
                    N_("Press Enter at the pivot, then at the ball.")},
                   1,
                   read_rod_sketch,
                   find_rod_handles,
                   rod_page},
    [THING_BURST] = {TOOL_BURST,
                     "add.burst",
                     N_("Burst"),
                     N_("Burst %zu"),
                     {N_("Drag from one ball to another."), N_("Press Enter on one ball, then on another.")},
                     2,
                     read_burst_sketch,
                     find_burst_handles,
                     burst_page},
};

thing_kind kind_made_by(tool_kind tool)
{
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        if (kind_tools[kind].tool == tool) {
            return kind;
        }
    }
    return THING_SCENE;
}
