/* Clusters and rods in a crowd. The springs move single balls, and after each substep these are set right. */
#include "bodies.h"
#include "crowd_state.h"
#include "phases.h"

static quad *motion_of(const step_context *step, const rigid_body *ball)
{
    return &step->crowd->motion[step->crowd->member_of.items[ball->ball]];
}

/* The rigid motion that has the members' momentum and angular momentum. */
static void gather_motion(const step_context *step, rigid_body *body)
{
    carom_vec2 momentum = {0};
    double angular_momentum = 0.0;
    for (const rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
        const quad own = *motion_of(step, ball);
        const carom_vec2 carried = vec2(own[0] * ball->mass, own[1] * ball->mass);
        momentum = vec2_add(momentum, carried);
        angular_momentum += vec2_cross(ball->arm, carried) + ball->inertia * own[2] / ball->radius;
    }
    body->path.velocity = vec2_scale(momentum, 1.0 / body->mass);
    body->spin = is_cluster(body) && step->world->settings.track ? 0.0 : angular_momentum / body->inertia;
}

/* `share` is how much of a substep the old motion has been counted as lasting. */
static void spread_motion(const step_context *step, const rigid_body *body, float share)
{
    for (const rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
        const carom_vec2 velocity = vec2_add_scaled(body->path.velocity, vec2_left(ball->arm), body->spin);
        const quad rigid = {(float)velocity.x, (float)velocity.y, (float)(body->spin * ball->radius)};
        step->crowd->travel[step->crowd->member_of.items[ball->ball]] +=
            share * (rigid - *motion_of(step, ball));
        *motion_of(step, ball) = rigid;
    }
}

/* A rod that has drifted off its length is drawn back over a few stages. */
static void hold_rod(const step_context *step, size_t index, const rigid_body *ball)
{
    rigid_body *body = ball->body;
    const separation apart =
        separation_from_fixture(step->world, step->world->balls.items[ball->ball].position, ball->radius,
                                part_of(CAROM_PART_ROD, index));

    const double lever = vec2_cross(ball->arm, apart.normal);
    const double inverse_mass = 1.0 / body->mass + lever * lever / body->inertia;
    const double wanted =
        clamped(0.3 * apart.gap, -0.05 * ball->radius, 0.05 * ball->radius) / step->capture_time;
    const double impulse =
        (wanted - vec2_dot(apart.normal, body->path.velocity) - lever * body->spin) / inverse_mass;
    body->path.velocity = vec2_add_scaled(body->path.velocity, apart.normal, impulse / body->mass);
    body->spin += lever * impulse / body->inertia;
}

void crowd_hold_ties(step_context *step, float share)
{
    const crowd_state *crowd = step->crowd;
    for (size_t i = 0; i < crowd->tied_bodies.count; i++) {
        gather_motion(step, crowd->tied_bodies.items[i]);
    }
    for (size_t i = 0; crowd->tied_bodies.count > 0 && i < step->world->rods.count; i++) {
        const size_t ball = step->world->rods.items[i].ball;
        if (step->roles.items[ball] == ROLE_CROWD) {
            hold_rod(step, i, step->body_of_ball.items[ball]);
        }
    }
    for (size_t i = 0; i < crowd->tied_bodies.count; i++) {
        spread_motion(step, crowd->tied_bodies.items[i], share);
    }
}

void crowd_place_ties(step_context *step)
{
    const crowd_state *crowd = step->crowd;
    for (size_t i = 0; i < crowd->tied_bodies.count; i++) {
        const rigid_body *body = crowd->tied_bodies.items[i];
        const double angle = member_for(step, body->first_member->ball)->turned;
        carom_vec2 shift = {0};
        for (const rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
            shift = vec2_add_scaled(shift, member_for(step, ball->ball)->shift, ball->mass / body->mass);
        }
        const carom_vec2 turn = turn_of(angle);
        for (const rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
            crowd_member *own = member_for(step, ball->ball);
            const carom_vec2 arm = turned_by(ball->arm, turn);
            own->shift = vec2_add(shift, vec2_sub(arm, ball->arm));
            own->velocity = vec2_add_scaled(body->path.velocity, vec2_left(arm), body->spin);
            own->turned = angle;
        }
    }
}
