#include "ball_properties.h"

#include "fail.h"
#include "format.h"
#include "shown.h"
#include "wrapping.h"

#include <carom/collide.h>

#include <stdlib.h>

#define ROUNDING 1e-12 /* of the box's size */

double property_of_ball(const carom_ball_def *ball, thing_property property)
{
    const double values[] = {ball->position.x,
                             ball->position.y,
                             ball->velocity.x,
                             ball->velocity.y,
                             vec2_length(ball->velocity),
                             carom_degrees(ball->velocity),
                             ball->mass,
                             ball->radius,
                             ball->spin,
                             ball->inertia,
                             ball->position.y - ball->radius};
    return values[property - BALL_X];
}

/* How near an edge the ball's centre may be. A peg may stand out of a wall. */
static double margin_of(const carom_settings *box, const carom_ball_def *ball)
{
    return box->edges == CAROM_EDGES_WALLS && !ball->fixed ? ball->radius : 0;
}

static bool is_within(double place, double margin, double length)
{
    return place >= margin - ROUNDING * length && place <= length - margin + ROUNDING * length;
}

bool property_check_place(const edit_target *target, size_t index, const carom_ball_def *ball)
{
    const carom_world *world = carom_scene_const_world(target->scene);
    const carom_settings *box = carom_world_settings(world);
    const double margin = margin_of(box, ball);
    if (box->track && !ball->fixed && ball->position.y != box->track_height) {
        return fail(target->error,
                    _("The track keeps every ball at y = %g m. Turn it off under Build and Physics."),
                    box->track_height);
    }
    const bool across = is_within(ball->position.x, margin, box->width);
    if (box->edges != CAROM_EDGES_OPEN && !(across && is_within(ball->position.y, margin, box->height))) {
        return fail(target->error,
                    _("The ball would not be in the box: its centre can be at %s = %g to %g m."),
                    across ? "y" : "x", margin, (across ? box->height : box->width) - margin);
    }
    for (size_t i = 0; !target->unseen && i < carom_world_ball_count(world); i++) {
        const carom_ball_def other = carom_world_ball(world, i);
        const carom_vec2 span = span_in_box(box, ball->position, other.position);
        const double overlap = ball->radius + other.radius - vec2_length(span);
        if (i != index && !(ball->fixed && other.fixed) &&
            overlap > FORMAT_MAX_OVERLAP * fmin(ball->radius, other.radius)) {
            return fail(target->error, _("%s is in the way there."), shown_ball_name(target->scene, i).text);
        }
    }
    return true;
}

bool property_place(const edit_target *target, size_t index, carom_vec2 position)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_ball_def ball = carom_world_ball(world, index);
    ball.position = position;
    for (size_t i = 0; i < carom_world_rod_count(world); i++) {
        const carom_rod_def rod = carom_world_rod(world, i);
        if (rod.ball == index && vec2_length(vec2_sub(position, rod.pivot)) < CAROM_MIN_RADIUS) {
            return fail(target->error, _("%s cannot be put on the pivot of its own rod."),
                        shown_ball_name(target->scene, index).text);
        }
    }
    return property_check_place(target, index, &ball) &&
           carom_world_set_ball(world, index, &ball, target->error);
}

static size_t cluster_of(size_t *leaders, size_t ball)
{
    while (leaders[ball] != ball) {
        ball = leaders[ball] = leaders[leaders[ball]];
    }
    return ball;
}

/* Or the next step would share the ball's new momentum out among the cluster. */
static bool push_cluster(carom_world *world, size_t index, carom_vec2 gain, carom_error *error)
{
    const size_t count = carom_world_ball_count(world);
    size_t *leaders = calloc(count, sizeof *leaders);
    if (leaders == NULL) {
        return fail(error, _("There is not enough memory for this change."));
    }
    for (size_t i = 0; i < count; i++) {
        leaders[i] = i;
    }
    for (size_t i = 0; i < carom_world_join_count(world); i++) {
        const carom_join join = carom_world_join(world, i);
        const size_t first = cluster_of(leaders, join.a);
        leaders[first] = cluster_of(leaders, join.b);
    }
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        if (i != index && cluster_of(leaders, i) == cluster_of(leaders, index)) {
            carom_ball_def ball = carom_world_ball(world, i);
            ball.velocity = vec2_add(ball.velocity, gain);
            done = carom_world_set_ball(world, i, &ball, error);
        }
    }
    free(leaders);
    return done;
}

bool property_aim(const edit_target *target, size_t index, carom_vec2 velocity)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_ball_def ball = carom_world_ball(world, index);
    if (ball.fixed) {
        return fail(target->error, _("A peg cannot move."));
    }
    if (carom_world_settings(world)->track && velocity.y != 0) {
        return fail(target->error,
                    _("On the track a ball moves only left or right. Turn it off under Build and Physics."));
    }
    if (!(vec2_length(velocity) <= FORMAT_MAX_SPEED * (1 + ROUNDING))) {
        return fail(target->error, _("The speed can be at most %g m/s."), FORMAT_MAX_SPEED);
    }
    const carom_vec2 gain = vec2_sub(velocity, ball.velocity);
    ball.velocity = vec2_add(velocity, vec2(0, 0)); /* -0 becomes 0 */
    return carom_world_set_ball(world, index, &ball, target->error) &&
           (carom_world_join_count(world) == 0 || push_cluster(world, index, gain, target->error));
}

/* A ball by an edge moves out from it as it grows, and one that lies on the floor stays there. */
static bool resize(const edit_target *target, carom_ball_def *ball, double radius)
{
    const carom_settings *box = carom_world_settings(carom_scene_const_world(target->scene));
    const double most = box->track
                            ? fmin(box->width / 2, fmin(box->track_height, box->height - box->track_height))
                            : fmin(box->width, box->height) / 2;
    if (box->edges != CAROM_EDGES_OPEN && radius > most) {
        return fail(target->error, _("This box has room for a radius of %g m at most."), most);
    }
    const bool lying = !box->track && ball->position.y == ball->radius;
    ball->radius = radius;
    const double margin = margin_of(box, ball);
    if (margin > 0) {
        ball->position.x = fmax(margin, fmin(ball->position.x, box->width - margin));
        ball->position.y = box->track ? ball->position.y
                           : lying    ? margin
                                      : fmax(margin, fmin(ball->position.y, box->height - margin));
    }
    return true;
}

bool property_write_ball(const edit_target *target, thing_property property, size_t index, double value)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_ball_def ball = carom_world_ball(world, index);
    const double speed = vec2_length(ball.velocity);
    switch (property) {
    case BALL_X:
        return property_place(target, index, vec2(value, ball.position.y));
    case BALL_Y:
        return property_place(target, index, vec2(ball.position.x, value));
    case BALL_HEIGHT:
        return property_place(target, index, vec2(ball.position.x, value + ball.radius));
    case BALL_VELOCITY_X:
        return property_aim(target, index, vec2(value, ball.velocity.y));
    case BALL_VELOCITY_Y:
        return property_aim(target, index, vec2(ball.velocity.x, value));
    case BALL_SPEED:
        return property_aim(target, index, with_length(ball.velocity, value, vec2(1, 0)));
    case BALL_DIRECTION:
        return (speed > 0 || target->unseen ||
                fail(target->error, _("A ball at rest has no direction. Give it a speed first."))) &&
               property_aim(target, index, vec2_scale(carom_direction(value), speed));
    case BALL_RADIUS:
        if (!resize(target, &ball, value)) {
            return false;
        }
        break;
    default:
        *(property == BALL_MASS ? &ball.mass : property == BALL_SPIN ? &ball.spin : &ball.inertia) = value;
    }
    return carom_world_set_ball(world, index, &ball, target->error);
}

bool property_write_box(const edit_target *target, thing_property property, double value)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_settings box = *carom_world_settings(world);
    const bool wide = property == BOX_WIDTH;
    double needed = !wide && box.track ? box.track_height : 0;
    for (size_t i = 0; box.edges != CAROM_EDGES_OPEN && i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        needed = fmax(needed, (wide ? ball.position.x : ball.position.y) + margin_of(&box, &ball));
    }
    if (value < (wide ? box.width : box.height) && !is_within(needed, 0, value)) {
        return fail(target->error,
                    wide ? _("What is in the box needs a width of %.4g m. Move it or erase it first.")
                         : _("What is in the box needs a height of %.4g m. Move it or erase it first."),
                    needed);
    }
    *(wide ? &box.width : &box.height) = value;
    return carom_world_set_settings(world, &box, target->error);
}
