#include "bodies.h"

#include "tuning.h"
#include "union_find.h"

#include <assert.h>
#include <string.h>

rigid_body *body_make(step_context *step, uint32_t ball)
{
    assert(ball < step->world->balls.count && !step->body_of_ball.items[ball]);
    rigid_body *made = body_make_on(step, ball, path_of(step, ball));
    made->body = step->roles.items[ball] == ROLE_PEG ? &step->ground : made;
    return made;
}

void body_place_members(rigid_body *body)
{
    for (rigid_body *member = body->first_member; member && member != body; member = member->next_member) {
        member->path = member_path(&body->motion, body->spin_rate, member->arm);
        member->spin = body->spin;
    }
}

/* The work that a steady force does on a body in the next `wait` seconds, in J. */
static double work_on(const rigid_body *body, wrench given, double wait)
{
    const carom_vec2 mean = vec2_add_scaled(body->path.velocity, body->path.acceleration, 0.5 * wait);
    return (vec2_dot(given.force, mean) + given.torque * (body->spin + 0.5 * body->spin_rate * wait)) * wait;
}

void body_advance(step_context *step, rigid_body *body)
{
    const double wait = step->now - body->path.time;
    assert(!(wait < 0.0));
    if (wait == 0.0) {
        return;
    }
    if (body->pull.x != 0.0 || body->pull.y != 0.0) {
        step->tally.work += work_on(body, (wrench){.force = body->pull}, wait);
        step->tally.hand = vec2_add_scaled(step->tally.hand, body->pull, wait);
    }
    if (body->applied) {
        step->tally.work += work_on(body, body->applied->push, wait);
        step->tally.hand = vec2_add_scaled(step->tally.hand, body->applied->push.force, wait);
        step->tally.heat -= work_on(body, body->applied->drag, wait);
        step->tally.walls = vec2_add_scaled(step->tally.walls, body->applied->drag.force, wait);
    }
    const double angle = motion_coast(&body->motion, step->now, body->spin_rate);
    if (is_cluster(body)) {
        const carom_vec2 turn = turn_of(angle);
        for (rigid_body *member = body->first_member; member; member = member->next_member) {
            member->arm = turned_by(member->arm, turn);
            member->angle += angle;
        }
        body_place_members(body);
    }
}

rigid_body *body_merge(step_context *step, rigid_body *a, rigid_body *b)
{
    if (a->body == b->body) {
        return a->body;
    }
    /* The lighter side's members change hands, which keeps a large cluster cheap to build. */
    rigid_body *stays = a->body->mass >= b->body->mass ? a : b;
    rigid_body *comes = stays == a ? b : a;
    if (!is_cluster(stays->body)) {
        rigid_body *cluster = body_new(step, NO_PART);
        cluster->first_member = stays;
        cluster->mass = stays->mass;
        cluster->pull = stays->pull;
        stays->body = cluster;
    }
    rigid_body *cluster = stays->body;
    rigid_body *old = comes->body;
    const carom_vec2 way = vec2_sub(comes->path.position, stays->path.position);
    const carom_vec2 lap = vec2_sub(nearest_way(&step->world->settings, way), way);
    rigid_body *member = old->first_member;
    old->first_member = NULL;
    while (member) {
        rigid_body *following = member->next_member;
        member->path.position = vec2_add(member->path.position, lap);
        step->tally.work += member->mass * step->world->settings.gravity * lap.y;
        member->body = cluster;
        member->next_member = cluster->first_member;
        cluster->first_member = member;
        member = following;
    }
    cluster->mass += old->mass;
    cluster->pull = vec2_add(cluster->pull, old->pull);
    return cluster;
}

double body_fuse(step_context *step, rigid_body *body)
{
    assert(is_cluster(body) && body->first_member);
    /* Sums are taken from one member, so that what the members share is kept exactly. */
    const path origin = body->first_member->path;
    carom_vec2 centre = {0};
    carom_vec2 drift = {0};
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        const double share = member->mass / body->mass;
        centre = vec2_add_scaled(centre, vec2_sub(member->path.position, origin.position), share);
        drift = vec2_add_scaled(drift, vec2_sub(member->path.velocity, origin.velocity), share);
    }
    body->path = (path){step->now, vec2_add(origin.position, centre), vec2_add(origin.velocity, drift),
                        free_acceleration(step, body)};
    double angular_momentum = 0.0;
    body->inertia = 0.0;
    for (rigid_body *member = body->first_member; member; member = member->next_member) {
        member->arm = vec2_sub(member->path.position, body->path.position);
        const carom_vec2 relative = vec2_sub(member->path.velocity, body->path.velocity);
        angular_momentum += member->mass * vec2_cross(member->arm, relative) + member->inertia * member->spin;
        body->inertia += member->mass * vec2_dot(member->arm, member->arm) + member->inertia;
    }
    body->spin = step->world->settings.track ? 0.0 : angular_momentum / body->inertia;
    body->spin_rate = 0.0;
    double heat = 0.0;
    for (const rigid_body *member = body->first_member; member; member = member->next_member) {
        const carom_vec2 rigid = vec2_add_scaled(body->path.velocity, vec2_left(member->arm), body->spin);
        const carom_vec2 change = vec2_sub(rigid, member->path.velocity);
        const double spin_change = body->spin - member->spin;
        heat += 0.5 * (member->mass * vec2_dot(change, change) + member->inertia * spin_change * spin_change);
    }
    body_place_members(body);
    return heat;
}

static void clear_bodies(step_context *step)
{
    for (size_t i = 0; i < step->embodied.count; i++) {
        step->body_of_ball.items[step->embodied.items[i]] = NULL;
    }
    step->embodied.count = 0;
    const size_t cleared = step->body_of_ball.count;
    const size_t count = step->world->balls.count;
    if (count > cleared) {
        arena_resize(&step->memory, &step->body_of_ball, count);
        memset(step->body_of_ball.items + cleared, 0, (count - cleared) * sizeof(rigid_body *));
    }
    arena_rewind(&step->memory);
    step->bodies = NULL;
    step->spare_constraints = NULL;
    step->constrained = false;
    step->last_mark = 0;
    step->ground = (rigid_body){.ball = NO_PART, .body = &step->ground};
    step->blank = (rigid_body){.partners = {NO_PART, NO_PART}};
}

/* The world's joins, cluster by cluster, so that each one's bodies lie together in memory. Within a cluster
 * they keep their order, on which the rounding depends. */
static const part_pair *joins_by_cluster(step_context *step)
{
    const carom_world *world = step->world;
    const part_pair *joins = world->joins.items;
    const uint32_t balls = (uint32_t)world->balls.count;
    if (world->joins.count < MANY_JOINS) {
        return joins;
    }
    arena_resize(&step->memory, &step->found, 2 * (size_t)balls);
    arena_resize(&step->memory, &step->near_pairs, world->joins.count);
    uint32_t *parents = step->found.items;
    uint32_t *places = parents + balls;
    begin_groups(parents, places, balls);
    for (size_t i = 0; i < world->joins.count; i++) {
        join_groups(parents, places, joins[i].a, joins[i].b);
    }
    memset(places, 0, balls * sizeof *places);
    for (size_t i = 0; i < world->joins.count; i++) {
        places[root_among(parents, joins[i].a)]++;
    }
    for (uint32_t ball = 1; ball < balls; ball++) {
        places[ball] += places[ball - 1];
    }
    for (size_t i = world->joins.count; i-- > 0;) {
        step->near_pairs.items[--places[root_among(parents, joins[i].a)]] = joins[i];
    }
    return step->near_pairs.items;
}

static void form_clusters(step_context *step)
{
    const carom_world *world = step->world;
    const part_pair *joins = joins_by_cluster(step);
    for (size_t i = 0; i < world->joins.count; i++) {
        rigid_body *a = body_for(step, joins[i].a);
        body_merge(step, a, body_for(step, joins[i].b));
    }
    for (rigid_body *each = step->bodies; each; each = each->next) {
        if (is_cluster(each) && each->first_member) {
            step->tally.heat += body_fuse(step, each);
        }
    }
}

void bodies_begin(step_context *step)
{
    clear_bodies(step);
    form_clusters(step);
}
