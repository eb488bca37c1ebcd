/* Balls that meet and join. */
#include "stage.h"

static bool can_stick(const stage *play, const link *which)
{
    const mover *a = which->ends[0]->body;
    const mover *b = which->ends[1]->body;
    return a != b && a != &play->ground && b != &play->ground &&
           -link_speed(which) > 0.5 * which->faked.speed;
}

static void drop_merged_bodies(stage *play, group *set, mover *merged)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->bodies.count; i++) {
        mover *body = set->bodies.items[i];
        if (body->body == body && body->first_member) {
            set->bodies.items[kept++] = body;
        }
    }
    set->bodies.count = kept;
    group_add_body(play, set, merged);
}

static carom_vec2 momentum_change(const mover *ball, const mover *merged)
{
    const mover *old = ball->body;
    const carom_vec2 arm = vec2_sub(old->path.position, merged->path.position);
    const carom_vec2 after = vec2_add_scaled(merged->path.velocity, vec2_left(arm), merged->spin);
    return vec2_scale(vec2_sub(after, old->path.velocity), old->mass);
}

static void join_at(stage *play, group *set, link *where)
{
    carom_impact record = impact_begin(play, where->pair, where->ends, where->apart.normal);
    /* The second ball's body as it was, placed where it is seen from that ball. */
    mover before = *where->ends[1]->body;
    before.body = &before;
    const carom_vec2 arm = where->ends[1]->arm;

    mover *merged = body_merge(play, where->ends[0], where->ends[1]);
    before.path.position = vec2_sub(where->ends[1]->path.position, arm);
    record.heat = body_fuse(play, merged);
    play->tally.heat += record.heat;
    const carom_vec2 impulse = momentum_change(&before, merged);
    drop_merged_bodies(play, set, merged);
    if (play->world->rods.count > 0) {
        record.heat += tighten_rods(play, set);
    }
    *pool_push(&play->memory, &play->joins) = where->pair;
    play->tally.impacts++;
    if (play->world->record_impacts) {
        record.impulse = vec2_dot(impulse, record.normal);
        record.friction_impulse = vec2_cross(record.normal, impulse);
        record.stuck = true;
        impact_finish(play, &record, where->ends);
    }
}

/* All that approach now are joined, even if the first join stops another, so the order does not matter. */
bool stick_together(stage *play, group *set)
{
    play->strikes.count = 0;
    for (size_t i = 0; i < set->links.count; i++) {
        if (can_stick(play, set->links.items[i])) {
            pool_push(&play->memory, &play->strikes)->where = set->links.items[i];
        }
    }
    for (size_t i = 0; i < play->strikes.count; i++) {
        link *where = play->strikes.items[i].where;
        if (where->ends[0]->body != where->ends[1]->body) {
            join_at(play, set, where);
        }
    }
    return play->strikes.count > 0;
}
