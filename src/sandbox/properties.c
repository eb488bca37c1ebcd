#include "properties.h"

#include "fail.h"
#include "format.h"
#include "formatted.h"
#include "stand_in.h"

#include <carom/collide.h>

#define MEMBER(name) .member = offsetof(thing_def, name)

#define PLACE                                                                                \
    N_("The position can be %g to %g m, not %g."), QUANTITY_LENGTH, .least = -CAROM_MAX_BOX, \
                                                                    .most = CAROM_MAX_BOX
#define VELOCITY                                                                                 \
    N_("The velocity can be %g to %g m/s, not %g."), QUANTITY_SPEED, .least = -FORMAT_MAX_SPEED, \
                                                                     .most = FORMAT_MAX_SPEED
#define SPEED \
    N_("The speed can be %g to %g m/s, not %g."), QUANTITY_SPEED, .least = 0, .most = FORMAT_MAX_SPEED
#define SIZE QUANTITY_LENGTH, .least = CAROM_MIN_BOX, .most = CAROM_MAX_BOX
#define LENGTH N_("The length can be %g to %g m, not %g."), SIZE
#define DEGREES QUANTITY_ANGLE, .least = -360, .most = 360
#define ANGLE N_("The angle can be %g to %g°, not %g."), DEGREES
#define TIME N_("The time can be %g to %g s, not %g."), QUANTITY_TIME, .least = 0, .most = FORMAT_MAX_TIME

#define FORCE                                                                              \
    N_("The force can be %g to %g N, not %g."), QUANTITY_FORCE, .least = -CAROM_MAX_VALUE, \
                                                                .most = CAROM_MAX_VALUE

#define FROM_LEFT N_("Measured from the left edge of the box.")
#define FROM_FLOOR N_("Measured up from the floor of the box.")
#define RIGHTWARD N_("To the right is positive.")
#define UPWARD N_("Upward is positive.")

const property_def properties[PROPERTIES] = {
    [BALL_X] = {THING_BALL, "x", "x", N_("Of the centre. Measured from the left edge of the box."), PLACE},
    [BALL_Y] = {THING_BALL, "y", "y", N_("Of the centre. Measured up from the floor of the box."), PLACE},
    [BALL_VELOCITY_X] = {THING_BALL, "velocity-x", N_("Velocity x"), RIGHTWARD, VELOCITY},
    [BALL_VELOCITY_Y] = {THING_BALL, "velocity-y", N_("Velocity y"), UPWARD, VELOCITY},
    [BALL_SPEED] = {THING_BALL, "speed", N_("Speed"),
                    N_("It keeps its direction. One at rest sets off to the right."), SPEED},
    [BALL_DIRECTION] = {THING_BALL, "direction", N_("Direction"),
                        N_("0° is to the right, 90° is up, 180° is to the left and −90° is down."),
                        N_("The direction can be %g to %g°, not %g."), DEGREES},
    [BALL_MASS] = {THING_BALL, "mass", N_("Mass"), N_("It stays until the Mass ratio slider is moved."),
                   N_("The mass can be %g to %g kg, not %g."), QUANTITY_MASS, .least = CAROM_MIN_MASS,
                   .most = CAROM_MAX_MASS},
    [BALL_RADIUS] = {THING_BALL, "radius", N_("Radius"), N_("The mass stays as it is."),
                     N_("The radius can be %g to %g m, not %g."), QUANTITY_LENGTH, .least = CAROM_MIN_RADIUS,
                     .most = CAROM_MAX_RADIUS},
    [BALL_SPIN] = {THING_BALL, "spin", N_("Spin"),
                   N_("Anticlockwise is positive. It acts only where there is friction."),
                   N_("The spin can be %g to %g rad/s, not %g."), QUANTITY_SPIN, .least = -FORMAT_MAX_SPEED,
                   .most = FORMAT_MAX_SPEED},
    [BALL_INERTIA] = {THING_BALL, "inertia", N_("Inertia I / mr²"),
                      N_("0.4 for a solid ball, 0.5 for a disc, 2:3 for a shell and 1 for a hoop."),
                      N_("The inertia can be %g to %g, not %g."), QUANTITY_RATIO, .least = CAROM_MIN_INERTIA,
                      .most = CAROM_MAX_INERTIA},
    [BALL_HEIGHT] = {THING_BALL, "height", N_("Height"), N_("From the floor to the bottom of the ball."),
                     N_("The height can be %g to %g m, not %g."), QUANTITY_LENGTH, .least = 0,
                     .most = CAROM_MAX_BOX},

    [WALL_START_X] = {THING_WALL, "start-x", N_("Start x"), FROM_LEFT, PLACE, MEMBER(wall.from.x)},
    [WALL_START_Y] = {THING_WALL, "start-y", N_("Start y"), FROM_FLOOR, PLACE, MEMBER(wall.from.y)},
    [WALL_END_X] = {THING_WALL, "end-x", N_("End x"), FROM_LEFT, PLACE, MEMBER(wall.to.x)},
    [WALL_END_Y] = {THING_WALL, "end-y", N_("End y"), FROM_FLOOR, PLACE, MEMBER(wall.to.y)},
    [WALL_LENGTH] = {THING_WALL, "length", N_("Length"), N_("The start stays where it is."), LENGTH},
    [WALL_ANGLE] = {THING_WALL, "angle", N_("Angle"),
                    N_("From the start to the end. 0° is to the right, 90° is up, 180° is to the left and "
                       "−90° is down."),
                    ANGLE},
    [WALL_VELOCITY_X] = {THING_WALL, "velocity-x", N_("Velocity x"), RIGHTWARD, VELOCITY,
                         MEMBER(wall.velocity.x)},
    [WALL_VELOCITY_Y] = {THING_WALL, "velocity-y", N_("Velocity y"), UPWARD, VELOCITY,
                         MEMBER(wall.velocity.y)},
    [WALL_UNTIL] = {THING_WALL, "until", N_("Stops at"), N_("On the scene's clock. With 0 it never stops."),
                    TIME},

    [ARC_CENTRE_X] = {THING_ARC, "centre-x", N_("Centre x"), FROM_LEFT, PLACE, MEMBER(arc.centre.x)},
    [ARC_CENTRE_Y] = {THING_ARC, "centre-y", N_("Centre y"), FROM_FLOOR, PLACE, MEMBER(arc.centre.y)},
    [ARC_RADIUS] = {THING_ARC, "radius", N_("Radius"), N_("The centre stays where it is."),
                    N_("The radius can be %g to %g m, not %g."), SIZE, MEMBER(arc.radius)},
    [ARC_FROM] = {THING_ARC, "from", N_("From"),
                  N_("Where it starts, seen from its centre. 0° is to the right, and 90° is up."), ANGLE,
                  MEMBER(arc.from)},
    [ARC_TO] = {THING_ARC, "to", N_("To"),
                N_("It runs anticlockwise to here. From 0° to 360° is a whole circle."), ANGLE,
                MEMBER(arc.to)},

    [ROD_PIVOT_X] = {THING_ROD, "pivot-x", N_("Pivot x"),
                     N_("Measured from the left edge of the box. The ball comes along."), PLACE,
                     MEMBER(rod.pivot.x)},
    [ROD_PIVOT_Y] = {THING_ROD, "pivot-y", N_("Pivot y"),
                     N_("Measured up from the floor of the box. The ball comes along."), PLACE,
                     MEMBER(rod.pivot.y)},
    [ROD_LENGTH] = {THING_ROD, "length", N_("Length"), N_("From the pivot to the ball's centre."), LENGTH,
                    MEMBER(rod.length)},
    [ROD_ANGLE] = {THING_ROD, "angle", N_("Angle"),
                   N_("0° hangs straight down, and 90° is level on the right."), ANGLE},

    [BURST_TIME] = {THING_BURST, "time", N_("Time"), N_("On the scene's clock."), TIME, MEMBER(burst.time)},
    [BURST_ENERGY] = {THING_BURST, "energy", N_("Energy"),
                      N_("The kinetic energy that the two gain between them."),
                      N_("The energy can be %g to %g J, not %g."), QUANTITY_ENERGY, .least = 0,
                      CAROM_MAX_VALUE, MEMBER(burst.energy)},
    [BURST_SPEED] = {THING_BURST, "speed", N_("Or speed"),
                     N_("The speed that the second one gains along the line of centres."), SPEED,
                     MEMBER(burst.speed)},

    [PUSH_FORCE_X] = {THING_PUSH, "force-x", N_("Force x"), RIGHTWARD, FORCE, MEMBER(push.force.x)},
    [PUSH_FORCE_Y] = {THING_PUSH, "force-y", N_("Force y"), UPWARD, FORCE, MEMBER(push.force.y)},
    [PUSH_TIME] = {THING_PUSH, "time", N_("Starts at"), N_("On the scene's clock."), TIME, MEMBER(push.time)},
    [PUSH_DURATION] = {THING_PUSH, "duration", N_("Lasts"), N_("The force times this is the impulse."), TIME,
                       MEMBER(push.duration)},

    [SPRING_STIFFNESS] = {THING_SPRING, "stiffness", N_("Stiffness"),
                          N_("The force for each metre of stretch or squeeze."),
                          N_("The stiffness can be %g to %g N/m, not %g."), QUANTITY_STIFFNESS,
                          .least = CAROM_MIN_STIFFNESS, CAROM_MAX_VALUE, MEMBER(spring.stiffness)},
    [SPRING_LENGTH] = {THING_SPRING, "length", N_("Free length"),
                       N_("From centre to centre, when it has no force."),
                       N_("The length can be %g to %g m, not %g."), QUANTITY_LENGTH, .least = 0,
                       CAROM_MAX_BOX, MEMBER(spring.length)},
    [SPRING_ANCHOR_X] = {THING_SPRING, "anchor-x", N_("Anchor x"), FROM_LEFT, PLACE, MEMBER(spring.anchor.x)},
    [SPRING_ANCHOR_Y] = {THING_SPRING, "anchor-y", N_("Anchor y"), FROM_FLOOR, PLACE,
                         MEMBER(spring.anchor.y)},

    [BOX_WIDTH] = {THING_SCENE, "width", N_("Width"), N_("The right edge moves, and all else stays."),
                   N_("The width can be %g to %g m, not %g."), SIZE},
    [BOX_HEIGHT] = {THING_SCENE, "height", N_("Height"), N_("The top edge moves, and all else stays."),
                    N_("The height can be %g to %g m, not %g."), SIZE},
    [PISTON_TO] = {THING_SCENE, "piston-to", N_("Piston to"),
                   N_("The right edge moves until the box is this wide."),
                   N_("The width can be %g to %g m, not %g."), SIZE},
    [PISTON_SPEED] = {THING_SCENE, "piston-speed", N_("Its speed"), N_("With 0 there is no piston."), SPEED},
    [THERMOSTAT] = {THING_SCENE, "thermostat", N_("Thermostat"),
                    N_("The edges hold the mean kinetic energy of a ball at this. With 0 they do not."),
                    N_("The energy can be %g to %g J, not %g."), QUANTITY_ENERGY, .least = 0,
                    .most = CAROM_MAX_VALUE},
};

/* A typed number on its way into a thing. If it is a member, `def` has it already. */
typedef struct {
    size_t index;
    thing_def def;
    thing_property property;
    double value;
} typed_number;

/* ---- Walls ---- */

static bool make_wall(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    (void)target;
    made->wall.from = edit->vector;
    made->wall.to = edit->end;
    return true;
}

static double read_wall(const carom_world *world, thing_property property, size_t index)
{
    const carom_wall_def wall = carom_world_wall(world, index);
    const carom_vec2 span = vec2_sub(wall.to, wall.from);
    if (property == WALL_UNTIL) {
        return isinf(wall.until) ? 0 : wall.until;
    }
    return property == WALL_LENGTH ? vec2_length(span) : carom_degrees(span);
}

static bool write_wall(const edit_target *target, typed_number *typed)
{
    (void)target;
    carom_wall_def *wall = &typed->def.wall;
    const carom_vec2 span = vec2_sub(wall->to, wall->from);
    if (typed->property == WALL_LENGTH) {
        wall->to = vec2_add(wall->from, with_length(span, typed->value, vec2(1, 0)));
    } else if (typed->property == WALL_ANGLE) {
        wall->to = vec2_add_scaled(wall->from, carom_direction(typed->value), vec2_length(span));
    } else if (typed->property == WALL_UNTIL) {
        wall->until = typed->value > 0 ? typed->value : INFINITY;
    }
    return true;
}

/* ---- Arcs ---- */

static bool make_arc(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    (void)target;
    made->arc = (carom_arc_def){edit->vector, edit->value, edit->end.x, .to = edit->end.y};
    return true;
}

/* An angle that would take it round more than once stands for the same direction a turn less. */
static bool write_arc(const edit_target *target, typed_number *typed)
{
    (void)target;
    carom_arc_def *arc = &typed->def.arc;
    if (arc->to - arc->from > 360) {
        *(typed->property == ARC_TO ? &arc->from : &arc->to) += typed->property == ARC_TO ? 360 : -360;
    }
    return true;
}

/* ---- Rods ---- */

static bool make_rod(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    made->rod = (carom_rod_def){edit->thing.index, edit->vector, CAROM_NOT_GIVEN};
    return !carom_world_ball(carom_scene_world(target->scene), edit->thing.index).fixed ||
           fail(target->error, _("A peg cannot swing. Hang a ball from the rod."));
}

static double read_rod(const carom_world *world, thing_property property, size_t index)
{
    (void)property;
    return carom_degrees(vec2_left(carom_world_rod_span(world, index)));
}

/* The pivot goes first, or the ball might be put on it. Moving the ball rounds the length, until it is set
 * again. */
static bool write_rod(const edit_target *target, typed_number *typed)
{
    carom_world *world = carom_scene_world(target->scene);
    const carom_rod_def *rod = &typed->def.rod;
    const carom_vec2 span = typed->property == ROD_ANGLE ? carom_direction(typed->value - 90)
                                                         : carom_world_rod_span(world, typed->index);
    return carom_world_set_rod(world, typed->index, rod, target->error) &&
           property_place(target, rod->ball,
                          vec2_add(rod->pivot, with_length(span, rod->length, vec2(0, -1))));
}

/* Its length follows its ball's place. */
static void forget_length(thing_def *def)
{
    def->rod.length = 0;
}

/* Such a limit is a multiple of a mass, so it goes untold where that may be hidden. Always false. */
static bool refuse_excess(const edit_target *target, const char *words)
{
    return fail(target->error, "%s",
                stand_in_is_needed(target->scene) ? _("That is too much for this scene.") : words);
}

/* ---- Bursts ---- */

/* It parts two equal balls at 1 m/s each. */
static bool make_burst(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    const carom_world *world = carom_scene_world(target->scene);
    if (edit->other == edit->thing.index || edit->other >= carom_world_ball_count(world)) {
        return fail(target->error, _("A burst needs two balls."));
    }
    const carom_ball_def a = carom_world_ball(world, edit->thing.index);
    const carom_ball_def b = carom_world_ball(world, edit->other);
    made->burst = (carom_burst_def){edit->value, edit->thing.index, edit->other,
                                    .energy = stand_in_mass(target->scene, fmin(a.mass, b.mass))};
    return (!a.fixed && !b.fixed) ||
           fail(target->error, _("A burst pushes two balls apart, and a peg cannot move."));
}

static bool write_burst(const edit_target *target, typed_number *typed)
{
    const carom_world *world = carom_scene_world(target->scene);
    carom_burst_def *burst = &typed->def.burst;
    burst->energy = typed->property == BURST_SPEED ? 0 : burst->energy;
    burst->speed = typed->property == BURST_ENERGY ? 0 : burst->speed;
    const double lighter =
        fmin(carom_world_ball(world, burst->a).mass, carom_world_ball(world, burst->b).mass);
    const double most = lighter * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2;
    return typed->property != BURST_ENERGY || typed->value <= most ||
           refuse_excess(
               target, FORMATTED(_("The energy can be at most %g J, which takes the lighter one to %g m/s."),
                                 most, FORMAT_MAX_SPEED));
}

/* ---- Pushes ---- */

static bool check_push(const edit_target *target, const carom_push_def *push)
{
    const carom_world *world = carom_scene_world(target->scene);
    const carom_ball_def ball = carom_world_ball(world, push->ball);
    if (ball.fixed) {
        return fail(target->error, _("A peg cannot move."));
    }
    return vec2_length(push->force) <= ball.mass * FORMAT_MAX_ACCELERATION ||
           refuse_excess(target, FORMATTED(_("The force on it can be at most %g N."),
                                           ball.mass * FORMAT_MAX_ACCELERATION));
}

static bool make_push(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    made->push = (carom_push_def){edit->thing.index, edit->vector, edit->value, made->push.duration};
    return check_push(target, &made->push);
}

static bool write_push(const edit_target *target, typed_number *typed)
{
    return check_push(target, &typed->def.push);
}

/* ---- Springs ---- */

/* A spring swings its lighter ball about once a second, and a bumper turns it round in a fifth of one. */
static bool make_spring(const edit_target *target, const sandbox_edit *edit, thing_def *made)
{
    const carom_world *world = carom_scene_world(target->scene);
    const bool anchored = edit->other >= carom_world_ball_count(world);
    const carom_ball_def a = carom_world_ball(world, edit->thing.index);
    const carom_ball_def b = anchored ? a : carom_world_ball(world, edit->other);
    made->spring =
        (carom_spring_def){edit->thing.index,
                           anchored ? CAROM_NO_BALL : edit->other,
                           anchored ? edit->vector : vec2(0, 0),
                           (edit->bumper ? 200 : 40) * stand_in_mass(target->scene, fmin(a.mass, b.mass)),
                           edit->value,
                           edit->bumper};
    return (!a.fixed && !b.fixed) || fail(target->error, _("A peg cannot move."));
}

static bool write_spring(const edit_target *target, typed_number *typed)
{
    return typed->def.spring.b == CAROM_NO_BALL || typed->property < SPRING_ANCHOR_X ||
           fail(target->error, _("Both ends of this spring move, so it has no anchor."));
}

/* ---- The box, its piston and its thermostat ---- */

static double read_box(const carom_settings *box, thing_property property)
{
    switch (property) {
    case BOX_HEIGHT:
        return box->height;
    case PISTON_TO:
        return box->piston.speed > 0 ? box->piston.to : box->width;
    case PISTON_SPEED:
        return box->piston.speed;
    case THERMOSTAT:
        return box->thermostat;
    default:
        return box->width;
    }
}

static bool write_thermostat(const edit_target *target, double energy)
{
    carom_world *world = carom_scene_world(target->scene);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const double most = carom_world_ball(world, i).mass * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2;
        if (energy > most) {
            return refuse_excess(target,
                                 FORMATTED(_("The energy can be at most %g J, which takes a ball to %g m/s."),
                                           most, FORMAT_MAX_SPEED));
        }
    }
    carom_settings box = *carom_world_settings(world);
    box.thermostat = energy;
    return carom_world_set_settings(world, &box, target->error);
}

/* A new piston halves the box in ten seconds. */
static bool write_piston(const edit_target *target, thing_property property, double value)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_settings box = *carom_world_settings(world);
    if (box.piston.speed == 0) {
        box.piston.to = fmax(box.width / 2, CAROM_MIN_BOX);
        box.piston.speed = fmin(box.width / 20, FORMAT_MAX_SPEED);
    }
    *(property == PISTON_TO ? &box.piston.to : &box.piston.speed) = value;
    box.piston.to = box.piston.speed > 0 ? box.piston.to : 0;
    return carom_world_set_settings(world, &box, target->error);
}

/* ---- All the kinds. Each but `make` may be NULL. ---- */

static const struct {
    edit_kind added_by;
    /* Fills in a new thing, which starts as its kind's default, or refuses it. */
    bool (*make)(const edit_target *target, const sandbox_edit *edit, thing_def *made);
    /* For the properties that are no members. */
    double (*read)(const carom_world *world, thing_property property, size_t index);
    /* Does whatever else a typed number calls for, or refuses it. The definition is set afterwards. */
    bool (*write)(const edit_target *target, typed_number *typed);
    /* Clears what can differ between one thing in the running scene and at the start. */
    void (*forget_changing)(thing_def *def);
} KINDS[THING_KINDS] = {
    [THING_WALL] = {EDIT_ADD_WALL, make_wall, read_wall, .write = write_wall},
    [THING_ARC] = {EDIT_ADD_ARC, make_arc, .write = write_arc},
    [THING_ROD] = {EDIT_ADD_ROD, make_rod, read_rod, write_rod, forget_length},
    [THING_BURST] = {EDIT_ADD_BURST, make_burst, .write = write_burst},
    [THING_PUSH] = {EDIT_ADD_PUSH, make_push, .write = write_push},
    [THING_SPRING] = {EDIT_ADD_SPRING, make_spring, .write = write_spring},
};

thing_kind kind_added_by(edit_kind edit)
{
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        if (KINDS[kind].added_by == edit) {
            return kind;
        }
    }
    return THING_SCENE;
}

bool kind_add(const edit_target *target, const sandbox_edit *edit)
{
    thing_def made = thing_default(kind_added_by(edit->kind));
    return KINDS[made.kind].make(target, edit, &made) &&
           thing_add(carom_scene_world(target->scene), made, target->error);
}

bool kind_is_twin(thing_def a, thing_def b)
{
    if (KINDS[a.kind].forget_changing != NULL) {
        KINDS[a.kind].forget_changing(&a);
        KINDS[a.kind].forget_changing(&b);
    }
    return format_same_thing(a, b);
}

static double *member_of(thing_def *def, thing_property property)
{
    return (double *)((char *)def + properties[property].member);
}

double property_read(const carom_world *world, thing_property property, size_t index)
{
    const thing_kind kind = properties[property].of;
    if (kind == THING_SCENE) {
        return read_box(carom_world_settings(world), property);
    }
    if (kind == THING_BALL) {
        const carom_ball_def ball = carom_world_ball(world, index);
        return property_of_ball(&ball, property);
    }
    thing_def def = thing_get(world, (scene_thing){kind, index});
    return properties[property].member > 0 ? *member_of(&def, property)
                                           : KINDS[kind].read(world, property, index);
}

bool property_write(const edit_target *target, thing_property property, size_t index, double value)
{
    const property_def *def = &properties[property];
    if (!(value >= def->least && value <= def->most)) {
        return fail(target->error, _(def->range), def->least, def->most, value);
    }
    if (property == THERMOSTAT) {
        return write_thermostat(target, value);
    }
    if (property == PISTON_TO || property == PISTON_SPEED) {
        return write_piston(target, property, value);
    }
    if (def->of < FIRST_LISTED_KIND) {
        return def->of == THING_BALL ? property_write_ball(target, property, index, value)
                                     : property_write_box(target, property, value);
    }
    carom_world *world = carom_scene_world(target->scene);
    typed_number typed = {index, thing_get(world, (scene_thing){def->of, index}), property, value};
    if (def->member > 0) {
        *member_of(&typed.def, property) = value;
    }
    return (KINDS[def->of].write == NULL || KINDS[def->of].write(target, &typed)) &&
           thing_set(world, index, typed.def, target->error);
}
