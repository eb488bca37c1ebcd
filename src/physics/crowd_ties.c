/* Clusters and rods in a crowd. The springs move single balls, and after each substep these are set right. */
#include "crowd.h"

static quad *motion_of(const stage *play, const mover *ball)
{
    return &play->crowd->motion[play->crowd->member_of.items[ball->ball]];
}

/* The rigid motion that has the members' momentum and angular momentum. */
static void gather_motion(const stage *play, mover *body)
{
    carom_vec2 momentum = {0};
    double angular_momentum = 0.0;
    for (const mover *ball = body->first_member; ball; ball = ball->next_member) {
        const quad own = *motion_of(play, ball);
        const carom_vec2 carried = vec2(own[0] * ball->mass, own[1] * ball->mass);
        momentum = vec2_add(momentum, carried);
        angular_momentum += vec2_cross(ball->arm, carried) + ball->inertia * own[2] / ball->radius;
    }
    body->path.velocity = vec2_scale(momentum, 1.0 / body->mass);
    body->spin = is_cluster(body) && play->world->settings.track ? 0.0 : angular_momentum / body->inertia;
}

/* `share` is how much of a substep the old motion has been counted as lasting. */
static void spread_motion(const stage *play, const mover *body, float share)
{
    for (const mover *ball = body->first_member; ball; ball = ball->next_member) {
        const carom_vec2 velocity = vec2_add_scaled(body->path.velocity, vec2_left(ball->arm), body->spin);
        const quad rigid = {(float)velocity.x, (float)velocity.y, (float)(body->spin * ball->radius)};
        play->crowd->travel[play->crowd->member_of.items[ball->ball]] +=
            share * (rigid - *motion_of(play, ball));
        *motion_of(play, ball) = rigid;
    }
}

/* A rod that has drifted off its length is drawn back over a few stages. */
static void hold_rod(const stage *play, size_t index, const mover *ball)
{
    mover *body = ball->body;
    const spacing apart = spacing_to_fitting(play->world, play->world->balls.items[ball->ball].position,
                                             ball->radius, part_of(CAROM_PART_ROD, index));

    const double lever = vec2_cross(ball->arm, apart.normal);
    const double yield = 1.0 / body->mass + lever * lever / body->inertia;
    const double wanted =
        clamped(0.3 * apart.gap, -0.05 * ball->radius, 0.05 * ball->radius) / play->patience;
    const double impulse =
        (wanted - vec2_dot(apart.normal, body->path.velocity) - lever * body->spin) / yield;
    body->path.velocity = vec2_add_scaled(body->path.velocity, apart.normal, impulse / body->mass);
    body->spin += lever * impulse / body->inertia;
}

void crowd_hold_ties(stage *play, float share)
{
    const crowd *all = play->crowd;
    for (size_t i = 0; i < all->tied_bodies.count; i++) {
        gather_motion(play, all->tied_bodies.items[i]);
    }
    for (size_t i = 0; all->tied_bodies.count > 0 && i < play->world->rods.count; i++) {
        const size_t ball = play->world->rods.items[i].ball;
        if (play->roles.items[ball] == ROLE_CROWD) {
            hold_rod(play, i, play->mover_of.items[ball]);
        }
    }
    for (size_t i = 0; i < all->tied_bodies.count; i++) {
        spread_motion(play, all->tied_bodies.items[i], share);
    }
}

void crowd_place_ties(stage *play)
{
    const crowd *all = play->crowd;
    for (size_t i = 0; i < all->tied_bodies.count; i++) {
        const mover *body = all->tied_bodies.items[i];
        const double angle = member_for(play, body->first_member->ball)->turned;
        carom_vec2 shift = {0};
        for (const mover *ball = body->first_member; ball; ball = ball->next_member) {
            shift = vec2_add_scaled(shift, member_for(play, ball->ball)->shift, ball->mass / body->mass);
        }
        const carom_vec2 turn = turn_of(angle);
        for (const mover *ball = body->first_member; ball; ball = ball->next_member) {
            crowd_member *own = member_for(play, ball->ball);
            const carom_vec2 arm = turned_by(ball->arm, turn);
            own->shift = vec2_add(shift, vec2_sub(arm, ball->arm));
            own->velocity = vec2_add_scaled(body->path.velocity, vec2_left(arm), body->spin);
            own->turned = angle;
        }
    }
}
