/* Where a crowd meets the exact balls. */
#include "bodies.h"
#include "chatter.h"
#include "constraints.h"
#include "crowd_state.h"
#include "handover.h"
#include "phases.h"
#include "union_find.h"

#include <assert.h>

path path_in_crowd(const step_context *step, uint32_t ball)
{
    const ball_core *core = &step->world->balls.items[ball];
    path route = {.position = core->position, .velocity = core->velocity};
    if (step->crowd->moved) {
        route.velocity = vec2_scale(member_for(step, ball)->shift, 1.0 / step->duration);
    }
    return route;
}

bool crowd_knock_out(step_context *step, uint32_t ball, double approach)
{
    assert(step->roles.items[ball] >= ROLE_CROWD);
    crowd_state *crowd = step->crowd;
    const rigid_body *known = step->body_of_ball.items[ball];
    if (known && known->waiting) {
        return false;
    }
    const crowd_member *own = member_for(step, ball);
    if (own->tied || (approach <= crowd->plan.fastest && !own->leaving)) {
        return false;
    }
    /* The springs have already taken it to the end of the stage. It goes back to where it is now. */
    rigid_body *struck = body_for(step, ball);
    const double left = step->duration - step->now;
    const bool was_moved = own != crowd->members.items;
    const double fall = -struck->path.velocity.y * left;
    const carom_vec2 later = was_moved ? own->velocity : vec2(0.0, 0.0);
    const carom_vec2 velocity = before_fall(step, later, fall);
    step->tally.heat +=
        struck->mass * (step->gravity.y * fall + 0.5 * (later.y * later.y - velocity.y * velocity.y));
    step->tally.walls.y += struck->mass * (velocity.y - later.y);
    book_holding_up(step, struck->mass, -left);
    struck->path = (path){step->now, path_at(&struck->path, step->now).position, velocity, step->gravity};
    struck->spin = was_moved ? own->spin : 0.0;
    step->roles.items[ball] = ROLE_EXACT;
    crowd->knocked = true;
    step->world->contacts_edited |= !own->leaving; /* Sleepers may have rested on it. */
    return true;
}

/* Whether a ball lies straight between its last two partners, as in a row, which is cheap to follow exactly.
 */
static bool is_in_line(const step_context *step, const rigid_body *ball)
{
    if (!part_is_ball(ball->partners[0]) || !part_is_ball(ball->partners[1])) {
        return false;
    }
    const contact_state first = contact_state_of(step, (part_pair){ball->ball, ball->partners[0]});
    const contact_state second = contact_state_of(step, (part_pair){ball->ball, ball->partners[1]});
    return fabs(vec2_cross(first.apart.normal, second.apart.normal)) < CONTACT_SLOP;
}

static rigid_body *chattering_ball(const step_context *step, part which)
{
    rigid_body *ball = part_is_ball(which) ? step->body_of_ball.items[which] : NULL;
    return ball && is_chattering(&ball->motion, step->duration) && !is_in_line(step, ball) ? ball : NULL;
}

void crowd_take_in_chatter(step_context *step)
{
    if (step->may_chatter <= MOST_EXACT_BODIES) {
        return;
    }
    uint32_t count = 0;
    for (rigid_body *each = step->bodies; each; each = each->next) {
        each->index = chattering_ball(step, each->ball) ? count++ : 0;
    }
    if (count <= MOST_EXACT_BODIES || step->world->settings.stick) {
        return;
    }
    arena_resize(&step->memory, &step->crowd->chattering, 2 * (size_t)count);
    uint32_t *parents = step->crowd->chattering.items;
    uint32_t *sizes = parents + count;
    begin_groups(parents, sizes, count);
    for (int pass = 0; pass < 2; pass++) {
        for (const rigid_body *each = step->bodies; each; each = each->next) {
            for (int i = 0; i < 2 && chattering_ball(step, each->ball); i++) {
                const rigid_body *partner = chattering_ball(step, each->partners[i]);
                if (partner && join_groups(parents, sizes, each->index, partner->index) > MOST_EXACT_BODIES &&
                    pass == 1) {
                    hand_over_contact(step, pair_of(each->ball, partner->ball));
                }
            }
        }
    }
}
