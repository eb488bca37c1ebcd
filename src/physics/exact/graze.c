/* A corner that lies under the face that a ball is on is no corner, so a wall in pieces is one wall. And a
 * ball that only grazes a thing passes it. For a ball in free flight the prediction sees that
 * (time_of_impact.h). But one on a rod or in a turning cluster is predicted along parabolas that stray from
 * its circle, so here it is judged on the circle itself.
 */
#include "graze.h"

#include "arc_gaps.h"
#include "bodies.h"
#include "constraints.h"
#include "moving_fixtures.h"

/* From the side of `ball`, which is one of the pair. */
static contact_state contact_state_from(const step_context *step, const rigid_body *ball, part_pair pair)
{
    contact_state near = contact_state_of(step, pair);
    near.apart.normal = vec2_scale(near.apart.normal, pair.a == ball->ball ? 1.0 : -1.0);
    return near;
}

/* The velocity of whichever of the pair is not `ball`, and is fixed. */
static carom_vec2 fixed_velocity(const step_context *step, const rigid_body *ball, part_pair pair)
{
    return fixture_path(step, pair.a == ball->ball ? pair.b : pair.a).velocity;
}

/* The constraint to the face that hides a fixed thing from the ball, or NULL. */
static constraint *hiding_face(const step_context *step, const rigid_body *ball, part_pair pair)
{
    for (constraint *face = ball->constraints; face; face = constraint_next(face, ball)) {
        const part which = face->pair.b;
        if (part_is_ball(which) || constraint_is_rod(face) || which == pair.b ||
            (part_kind(which) == CAROM_PART_EDGE && part_kind(pair.b) == CAROM_PART_EDGE)) {
            continue;
        }
        const contact_state under = contact_state_of(step, face->pair);
        /* On an arc, a ball's parabola wavers about the face. */
        const bool on_it = under.speed <= slowest_rebound(step, face->pair) + under.tolerance.speed ||
                           (under.apart.curve != 0 && face->force > 0.0);
        const carom_vec2 drift =
            vec2_sub(fixture_path(step, which).velocity, fixed_velocity(step, ball, pair));
        const bool stays_flush =
            under.apart.flat ? vec2_dot(under.apart.normal, drift) == 0.0 : rough_length(drift) == 0.0;
        if (on_it && stays_flush &&
            face_hides(step->world, (sighting){which, under.apart},
                       (sighting){pair.b, contact_state_from(step, ball, pair).apart}, ball->radius,
                       under.tolerance.graze)) {
            return face;
        }
    }
    return NULL;
}

static const carom_rod_def *rod_of(const step_context *step, const rigid_body *ball)
{
    const carom_world *world = step->world;
    for (const constraint *each = world->rods.count > 0 ? ball->constraints : NULL; each;
         each = constraint_next(each, ball)) {
        if (constraint_is_rod(each)) {
            return &world->rods.items[part_index(each->pair.b)];
        }
    }
    return NULL;
}

/* The point of the rod's circle that is nearest to the ball, passed at 1 m/s. */
static path round_the_pivot(const step_context *step, const carom_rod_def *rod, carom_vec2 centre)
{
    const separation off = separation_along(rod_span(&step->world->settings, rod, centre), rod->length);
    return (path){step->now, vec2_add_scaled(centre, off.normal, -off.gap), vec2_left(off.normal),
                  vec2_scale(off.normal, -1.0 / greater(rod->length, CAROM_MIN_RADIUS))};
}

static path path_now(const step_context *step, part which)
{
    const path route = part_is_ball(which) ? path_of(step, which) : fixture_path(step, which);
    return path_at(&route, step->now);
}

/* Corrects a ball's parabola to the circle that it truly follows. False if it follows none. */
static bool put_on_circle(const step_context *step, part which, path *route)
{
    const rigid_body *ball = is_exact(step, which) ? step->body_of_ball.items[which] : NULL;
    if (!ball) {
        return false;
    }
    const carom_rod_def *rod = rod_of(step, ball);
    if (rod) {
        const path unit = round_the_pivot(step, rod, route->position);
        const double speed = vec2_dot(route->velocity, unit.velocity);
        *route = (path){unit.time, unit.position, vec2_scale(unit.velocity, speed),
                        vec2_scale(unit.acceleration, speed * speed)};
    } else if (is_cluster(ball->body)) {
        body_motion body = ball->body->motion;
        const carom_vec2 arm =
            turned_by(ball->arm, turn_of(motion_coast(&body, step->now, ball->body->spin_rate)));
        *route = member_path(&body, ball->body->spin_rate, arm);
    }
    return rod || is_cluster(ball->body);
}

/* Whether the gap, on these paths, opens again before it is deeper than a lasting contact would leave. */
static bool only_grazes(const step_context *step, part_pair pair, const path *a, const path *b)
{
    const ball_core *balls = step->world->balls.items;
    const contact_state near = contact_state_between(step->world, pair, a, b);
    const carom_vec2 velocity = vec2_sub(b->velocity, a->velocity);
    const double reach = balls[pair.a].radius + (part_is_ball(pair.b) ? balls[pair.b].radius : 0.0);
    const double across = vec2_cross(near.apart.normal, velocity);
    /* A flat face counts as very slightly convex, or rounding would decide where two curves are alike. */
    const double bend =
        near.apart.curve == 0
            ? reach
            : -near.apart.curve * arc_riding_radius(step->world, pair.b, near.apart.curve, reach);
    const double curvature = (near.apart.flat ? 0.0 : 1.0 / bend) + TOUCHING_GAP / near.size;
    const double opening =
        curvature * across * across + vec2_dot(near.apart.normal, vec2_sub(b->acceleration, a->acceleration));
    const double room = near.apart.gap + CONTACT_SLOP * near.size + near.tolerance.depth;
    return room > 0.0 && near.speed * near.speed < 2.0 * opening * room;
}

/* Whether a rod or the track keeps the ball out of a fixed thing, however the ball is struck. */
static bool is_guided_past(const step_context *step, const rigid_body *ball, part_pair pair)
{
    const carom_rod_def *rod = rod_of(step, ball);
    if ((!rod && !step->world->settings.track) || rough_length(fixed_velocity(step, ball, pair)) > 0.0) {
        return false;
    }
    path ends[] = {path_now(step, pair.a), path_now(step, pair.b)};
    path *own = &ends[pair.a != ball->ball];
    *own = rod ? round_the_pivot(step, rod, own->position)
               : (path){.position = own->position, .velocity = {1.0, 0.0}};
    return only_grazes(step, pair, &ends[0], &ends[1]);
}

bool passes_by(const step_context *step, part_pair pair)
{
    if (is_fixed(step, pair.a) || is_fixed(step, pair.b)) {
        const rigid_body *ball = step->body_of_ball.items[is_fixed(step, pair.a) ? pair.b : pair.a];
        if (ball && (hiding_face(step, ball, pair) || is_guided_past(step, ball, pair))) {
            return true;
        }
    }
    path a = path_now(step, pair.a);
    path b = path_now(step, pair.b);
    const bool circles[] = {put_on_circle(step, pair.a, &a), put_on_circle(step, pair.b, &b)};
    return (circles[0] || circles[1]) && only_grazes(step, pair, &a, &b);
}

/* Past an arc's second end, its part stands for the first end, which may be far away. */
static bool has_left_its_arc(const step_context *step, const constraint *which)
{
    if (part_kind(which->pair.b) != CAROM_PART_ARC) {
        return false;
    }
    const contact_state near = contact_state_of(step, which->pair);
    return !is_touching(&near, CONTACT_MARGIN);
}

void drop_idle_constraints(step_context *step, group *set)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->constraints.count; i++) {
        constraint *each = set->constraints.items[i];
        const rigid_body *ball = each->ends[each->ends[0]->body == &step->ground];
        const bool fixed = constraint_is_to_ground(step, each) && !constraint_is_rod(each);
        const bool left = has_left_its_arc(step, each);
        constraint *face = fixed && !left ? hiding_face(step, ball, each->pair) : NULL;
        if (face) {
            face->load += each->load;
            face->friction_load += each->friction_load;
            face->gripping |= each->gripping;
        }
        if (face || left || (fixed && is_guided_past(step, ball, each->pair))) {
            constraint_drop(step, each);
        } else {
            set->constraints.items[kept++] = each;
        }
    }
    set->constraints.count = kept;
}
