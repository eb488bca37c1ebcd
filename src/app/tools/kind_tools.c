#include "kind_tools.h"

#include "exercise.h"
#include "fail.h"
#include "shown.h"
#include "stand_in.h"

#include <carom/collide.h>

#include <assert.h>

#define SHORTEST_SKETCH 12.0 /* points */
#define USUAL_ROD 0.4        /* of the box's height */
#define FLATTEST_ARC 50.0    /* its radius, in chords */
#define BUMPER_ROOM 3.0      /* that a new bumper can be squeezed by, in radii of the smaller ball */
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
    return shown_ball_name(app->sandbox.scene, ball);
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
    const bool moves = vec2_length(carom_world_wall(app_world(app), index).velocity) > 0;
    return (kind_page){moves ? 5 : 4, .rows = {{WALL_START_X, WALL_START_Y},
                                               {WALL_END_X, WALL_END_Y},
                                               {WALL_LENGTH, WALL_ANGLE},
                                               {WALL_VELOCITY_X, WALL_VELOCITY_Y},
                                               {WALL_UNTIL, PROPERTIES}}};
}

/* ---- Arcs ---- */

/* Where something ends, and the way that it would go on. */
typedef struct {
    carom_vec2 point;
    carom_vec2 onward; /* unit; or zeros if there is nothing */
    double gap;        /* m from the pointer */
} loose_end;

static void consider_end(loose_end *best, carom_vec2 at, carom_vec2 point, carom_vec2 onward)
{
    const double gap = vec2_length(vec2_sub(point, at));
    if (gap < best->gap) {
        *best = (loose_end){point, vec2_scale(onward, 1 / vec2_length(onward)), gap};
    }
}

/* The end of a wall or an arc on which a sketch starts, or else the floor. */
static loose_end end_under(const tools_state *self, const tool_gesture *sketch)
{
    const carom_world *world = app_world(self->app);
    const carom_vec2 at = sketch->from;
    loose_end best = {snap_place(self, at, 0), .gap = UI_TOUCH / 2 / self->app->view.camera.scale};
    for (size_t i = 0; i < carom_world_wall_count(world); i++) {
        const carom_wall_def wall = carom_world_wall(world, i);
        consider_end(&best, at, wall.from, vec2_sub(wall.from, wall.to));
        consider_end(&best, at, wall.to, vec2_sub(wall.to, wall.from));
    }
    for (size_t i = 0; i < carom_world_arc_count(world); i++) {
        const carom_arc_def arc = carom_world_arc(world, i);
        for (int end = 0; end < 2 && carom_arc_sweep(&arc) < 360; end++) {
            const carom_vec2 arm = vec2_scale(carom_direction(end == 0 ? arc.from : arc.to), arc.radius);
            consider_end(&best, at, vec2_add(arc.centre, arm), vec2_scale(vec2_left(arm), end == 0 ? -1 : 1));
        }
    }
    if (vec2_length(best.onward) == 0 && app_settings(self->app)->edges == CAROM_EDGES_WALLS &&
        at.y < best.gap && sketch->to.y >= best.gap) {
        return (loose_end){{best.point.x, 0}, .onward = {sketch->to.x < at.x ? -1 : 1, 0}};
    }
    return best;
}

/* It carries on from such an end along the tangent. Otherwise it is half a circle, and a bowl if it is drawn
 * from left to right. */
bool sketched_arc(const tools_state *self, const tool_gesture *sketch, carom_arc_def *arc)
{
    const loose_end start = end_under(self, sketch);
    const carom_vec2 chord = vec2_sub(snap_place(self, sketch->to, 0), start.point);
    const double length = vec2_length(chord);
    if (length * self->app->view.camera.scale < SHORTEST_SKETCH) {
        return false;
    }
    const carom_vec2 inward =
        vec2_length(start.onward) > 0 ? vec2_left(start.onward) : vec2_scale(chord, 1 / length);
    const double bend = 2 * vec2_dot(inward, chord) / (length * length); /* 1/m, anticlockwise */
    if (fabs(bend) * length * FLATTEST_ARC < 1) {
        return false;
    }
    const carom_vec2 arm = vec2_scale(inward, -1 / bend);
    const double angles[] = {carom_degrees(arm), carom_degrees(vec2_add(arm, chord))};
    const double from = angles[bend < 0] + (angles[bend < 0] < 0 ? 360 : 0);
    const double to = angles[bend > 0] + (angles[bend > 0] <= 0 ? 360 : 0);
    *arc = (carom_arc_def){vec2_sub(start.point, arm), 1 / fabs(bend), from, .to = to};
    return true;
}

static bool read_arc_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    carom_arc_def arc;
    if (sketch_is_tap(self->app, sketch) || !sketched_arc(self, sketch, &arc)) {
        return advise(
            self->app,
            _("To draw an arc, drag from one end to the other. From a wall's end, drag to one side."));
    }
    *edit =
        (sandbox_edit){EDIT_ADD_ARC, .value = arc.radius, .vector = arc.centre, .end = {arc.from, arc.to}};
    return true;
}

static size_t find_arc_handles(const app_core *app, size_t index, carom_vec2 at, double reach, handle *found)
{
    (void)reach;
    const carom_arc_def arc = carom_world_arc(app_world(app), index);
    const carom_vec2 way = vec2_sub(at, arc.centre);
    double gap = fabs(vec2_length(way) - arc.radius);
    if (fmod(carom_degrees(way) - arc.from + 1080, 360) > carom_arc_sweep(&arc)) {
        gap = fmin(vec2_length(vec2_add_scaled(way, carom_direction(arc.from), -arc.radius)),
                   vec2_length(vec2_add_scaled(way, carom_direction(arc.to), -arc.radius)));
    }
    found[0] = handle_at(GRAB_POINT, vec2_scale(way, -1), gap);
    found[0].grab.x = ARC_CENTRE_X;
    return 1;
}

static kind_page arc_page(const app_core *app, size_t index)
{
    (void)app;
    (void)index;
    return (kind_page){3,
                       .rows = {{ARC_RADIUS, PROPERTIES}, {ARC_FROM, ARC_TO}, {ARC_CENTRE_X, ARC_CENTRE_Y}}};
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
    kind_page page = {2, .rows = {{BURST_ENERGY, BURST_SPEED}, {BURST_TIME, PROPERTIES}}};
    if (burst.speed > 0) {
        fail_write(&page.remarks[1], _("%s gains the speed, with whatever energy that takes."),
                   name_of(app, burst.b).text);
    }
    fail_write(&page.remarks[0], _("It pushes %s and %s apart along their line of centres."),
               name_of(app, burst.a).text, name_of(app, burst.b).text);
    return page;
}

/* ---- Pushes ---- */

/* The sketch is the arrow of the velocity that the ball will gain in a second. A tap gives a usual one. */
carom_vec2 sketched_force(const tools_state *self, const tool_gesture *sketch, size_t ball)
{
    const app_core *app = self->app;
    const carom_ball_def pushed = app_ball(app, ball);
    const double usual = app_hides(app, VEIL_VELOCITY) ? 1 : usual_speed(&app->view);
    const carom_vec2 gain = sketch_is_tap(app, sketch) ? vec2(usual, 0)
                                                       : vec2_scale(vec2_sub(sketch->to, pushed.position),
                                                                    1 / app->view.camera.arrow_time);
    return vec2_scale(snap_velocity(self, gain), stand_in_mass(app->sandbox.scene, pushed.mass));
}

static bool read_push_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    const size_t ball = gesture_ball_at(self->app, sketch->from);
    if (ball == VIEW_NO_BALL) {
        return advise(self->app, _("A push acts on a ball. Drag from the ball, the way that it should go."));
    }
    *edit = (sandbox_edit){EDIT_ADD_PUSH, {THING_BALL, ball}, .vector = sketched_force(self, sketch, ball)};
    return true;
}

static size_t find_push_handles(const app_core *app, size_t index, carom_vec2 at, double reach, handle *found)
{
    const push_arrow arrow = view_push_arrow(&app->view, index);
    const carom_vec2 tail = view_span(&app->view, at, arrow.tail);
    found[0] =
        handle_at(GRAB_THING, tail, reach / 4 + distance_to_line(tail, vec2_sub(arrow.tip, arrow.tail)));
    return 1;
}

static kind_page push_page(const app_core *app, size_t index)
{
    const carom_push_def push = carom_world_push(app_world(app), index);
    const bool track = app_settings(app)->track;
    kind_page page = {
        2, .rows = {{PUSH_FORCE_X, track ? PROPERTIES : PUSH_FORCE_Y}, {PUSH_TIME, PUSH_DURATION}}};
    const double force = track ? fabs(push.force.x) : vec2_length(push.force);
    fail_write(&page.remarks[0], _("It gives %s an impulse of %s N·s."), name_of(app, push.ball).text,
               app_hides(app, VEIL_AMOUNTS) ? "?" : format_short(force * push.duration).text);
    return page;
}

/* ---- Springs and bumpers ---- */

/* Either end that is on no ball is an anchor. With no ball at either, it runs from an anchor to a new one. */
static bool read_spring_sketch(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit)
{
    app_core *app = self->app;
    const carom_settings *box = app_settings(app);
    const size_t first = gesture_ball_at(app, sketch->from);
    const size_t second = gesture_ball_at(app, sketch->to);
    if (sketch_is_tap(app, sketch) || (first == second && first != VIEW_NO_BALL)) {
        return advise(app, _("Drag from one ball to another, or between a ball and a place to fix it to."));
    }
    *edit = (sandbox_edit){EDIT_ADD_SPRING,
                           {THING_BALL, first != VIEW_NO_BALL ? first : second},
                           .other = first != VIEW_NO_BALL ? second : VIEW_NO_BALL,
                           .bumper = sketch->tool == TOOL_BUMPER,
                           .vector = snap_place(self, first != VIEW_NO_BALL ? sketch->to : sketch->from, 0)};
    edit->vector.y = box->track ? box->track_height : edit->vector.y;
    carom_ball_def ball = app->sandbox.population.kinds[app->sandbox.population.count % 2];
    ball.position = snap_ball(self, sketch->to, ball.radius);
    ball = edit->thing.index != VIEW_NO_BALL ? carom_world_ball(app_world(app), edit->thing.index) : ball;
    const carom_ball_def end = edit->other != VIEW_NO_BALL ? carom_world_ball(app_world(app), edit->other)
                                                           : (carom_ball_def){.position = edit->vector};
    const double smaller = end.radius > 0 ? fmin(ball.radius, end.radius) : ball.radius;
    edit->value = fmin(vec2_length(view_span(&app->view, ball.position, end.position)),
                       edit->bumper ? ball.radius + end.radius + BUMPER_ROOM * smaller : INFINITY);
    return true;
}

static size_t find_spring_handles(const app_core *app, size_t index, carom_vec2 at, double reach,
                                  handle *found)
{
    const carom_spring_def spring = carom_world_spring(app_world(app), index);
    const spring_coil coil = view_spring_coil(&app->view, index);
    const carom_vec2 start = view_span(&app->view, at, coil.from);
    found[0] =
        handle_at(GRAB_THING, start, reach / 4 + distance_to_line(start, vec2_sub(coil.to, coil.from)));
    found[1] = handle_at(GRAB_POINT, vec2_sub(spring.anchor, at),
                         vec2_length(vec2_sub(spring.anchor, at)) - reach / 4);
    found[1].grab.x = SPRING_ANCHOR_X;
    return spring.b == CAROM_NO_BALL ? 2 : 1;
}

static kind_page spring_page(const app_core *app, size_t index)
{
    const carom_spring_def spring = carom_world_spring(app_world(app), index);
    kind_page page = {spring.b == CAROM_NO_BALL ? 2 : 1,
                      .rows = {{SPRING_STIFFNESS, SPRING_LENGTH}, {SPRING_ANCHOR_X, SPRING_ANCHOR_Y}}};
    fail_write(&page.remarks[0],
               spring.bumper ? _("It is a bumper, which only pushes. It holds %s J.")
                             : _("It pulls and pushes. It holds %s J."),
               app_hides(app, VEIL_AMOUNTS)
                   ? "?"
                   : format_fixed(carom_world_spring_energy(app_world(app), index), 3).text);
    return page;
}

/* ---- All the kinds ---- */

static const kind_tool KIND_TOOLS[] = {
    {THING_WALL,
     TOOL_WALL,
     "tool.wall",
     N_("Wall"),
     N_("Wall %zu"),
     {N_("Drag from one end of a wall to the other."), N_("Press Enter at each end of the wall.")},
     0,
     read_wall_sketch,
     find_wall_handles,
     wall_page},
    {THING_ROD,
     TOOL_ROD,
     "add.rod",
     N_("Rod"),
     N_("Rod %zu"),
     {N_("Drag from a pivot to a ball, or to a new one."), N_("Press Enter at the pivot, then at the ball.")},
     1,
     read_rod_sketch,
     find_rod_handles,
     rod_page},
    {THING_BURST,
     TOOL_BURST,
     "add.burst",
     N_("Burst"),
     N_("Burst %zu"),
     {N_("Drag from one ball to another."), N_("Press Enter on one ball, then on another.")},
     2,
     read_burst_sketch,
     find_burst_handles,
     burst_page},
    {THING_SPRING,
     TOOL_SPRING,
     "add.spring",
     N_("Spring"),
     N_("Spring %zu"),
     {N_("Drag from a ball to another, or to a place to fix it to."),
      N_("Press Enter at each end of the spring.")},
     2,
     read_spring_sketch,
     find_spring_handles,
     spring_page},
    {THING_SPRING,
     TOOL_BUMPER,
     "add.bumper",
     N_("Bumper"),
     N_("Spring %zu"),
     {N_("Drag from one ball to another that it will meet."),
      N_("Press Enter on one ball, then on another.")},
     2,
     read_spring_sketch,
     find_spring_handles,
     spring_page},
    {THING_PUSH,
     TOOL_PUSH,
     "add.push",
     N_("Push"),
     N_("Push %zu"),
     {N_("Drag from a ball, the way that it should be pushed."),
      N_("Press Enter on a ball, then where it should go.")},
     1,
     read_push_sketch,
     find_push_handles,
     push_page},
    {THING_ARC,
     TOOL_ARC,
     "add.arc",
     N_("Arc"),
     N_("Arc %zu"),
     {N_("Drag across for a bowl, or on from a wall's end."), N_("Press Enter at each end of the arc.")},
     0,
     read_arc_sketch,
     find_arc_handles,
     arc_page},
};

const kind_tool *tool_for_kind(thing_kind kind)
{
    const kind_tool *found = KIND_TOOLS;
    while (found->kind != kind) {
        found++;
        assert(found < KIND_TOOLS + sizeof KIND_TOOLS / sizeof *KIND_TOOLS); /* Every kind has a tool. */
    }
    return found;
}

const kind_tool *tool_that_makes(tool_kind tool)
{
    for (size_t i = 0; i < sizeof KIND_TOOLS / sizeof *KIND_TOOLS; i++) {
        if (KIND_TOOLS[i].tool == tool) {
            return &KIND_TOOLS[i];
        }
    }
    return NULL;
}
