#include "budget.h"

#include "bodies.h"
#include "constraints.h"
#include "moving_fixtures.h"
#include "predict.h"
#include "tuning.h"

/* The unit way from a ball to another part, and the gap. */
static separation seen_from(const step_context *step, uint32_t ball, part other)
{
    return contact_state_of(step, (part_pair){ball, other}).apart;
}

/* The nearest part, within `*room` m, that lies ahead of a ball along `way`; or NO_PART. A fixed one must
 * face it by more than the cosine. Its gap is taken from the room. */
static part next_ahead(step_context *step, uint32_t ball, carom_vec2 way, double facing, double *room)
{
    const path route = path_of(step, ball);
    const path here = {.time = step->now, .position = path_at(&route, step->now).position};
    const sweep swept =
        sweep_in_stage(&step->neighbours, &here, step->world->balls.items[ball].radius + *room, step->now);
    find_near(step, &step->memory, &swept, (part_pair){ball, NO_PART}, &step->ahead);
    sort_parts(&step->ahead);
    part nearest = NO_PART;
    double least = *room;
    for (size_t i = 0; i < step->ahead.count; i++) {
        const part other = step->ahead.items[i];
        const separation apart = seen_from(step, ball, other);
        if (!is_one_body(step, pair_of(ball, other)) && apart.gap < least &&
            vec2_dot(way, apart.normal) > (is_fixed(step, other) ? facing : FACING_IN_A_CHAIN)) {
            nearest = other;
            least = apart.gap;
        }
    }
    *room -= greater(least, 0.0);
    return nearest;
}

/* Whether a ball that the fixture drives along `way` has less than its radius to go, with the balls ahead of
 * it, before something fixed stops them. */
static bool has_backstop(step_context *step, const rigid_body *ball, const moving_fixture *fixture,
                         carom_vec2 way)
{
    double room = ball->radius;
    part ahead =
        next_ahead(step, ball->ball, way, is_cluster(ball->body) ? FACING_A_CLUSTER : FACING_A_BALL, &room);
    for (int links = 0; links < LONGEST_CHAIN && ahead != NO_PART; links++) {
        if (is_fixed(step, ahead)) {
            return vec2_dot(way, vec2_sub(fixture->velocity, fixture_path(step, ahead).velocity)) > 0.0;
        }
        ahead = next_ahead(step, ahead, way, FACING_IN_A_CHAIN, &room);
    }
    return false;
}

static bool is_packed(const step_context *step, const rigid_body *ball)
{
    return ((double)ball->hits - 2.0) * PACKED_FLIGHT * ball->radius > step->fastest_approach * step->now;
}

void check_squeeze(step_context *step, rigid_body *ball, part other, double approach)
{
    moving_fixture *fixture = moving_find(step, other);
    if (!fixture) {
        return;
    }
    const carom_vec2 way = vec2_scale(seen_from(step, ball->ball, other).normal, -1.0);
    const bool pumped = approach > PUMPED * vec2_dot(way, fixture->velocity);
    const bool returning = pumped || ball->partners[1] == other;
    const bool jostled = !is_fixed(step, ball->partners[0]) && !is_fixed(step, ball->partners[1]);
    bool caught = ++ball->moving_hits > MOST_MOVING_HITS || (pumped && jostled && is_packed(step, ball));
    for (const rigid_body *member = ball->body->first_member; returning && !caught && member;
         member = member->next_member) {
        caught = has_backstop(step, member, fixture, way);
    }
    if (caught && vec2_dot(way, fixture->velocity) > 0.0) {
        moving_crushes(step, fixture);
    }
}

void charge_false_alarm(step_context *step, part_pair pair)
{
    const part ends[] = {pair.a, pair.b};
    for (int side = 0; side < 2; side++) {
        if (is_exact(step, ends[side])) {
            body_for(step, ends[side])->spent += MOST_ELASTIC_COST;
        }
    }
    step->spent += 1.0;
}

bool is_faint(const step_context *step, double speed)
{
    return speed <= FAINT_SPEED * step->fastest_approach;
}
