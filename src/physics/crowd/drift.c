/* A crowd's energy and momentum. */
#include "bodies.h"
#include "crowd_state.h"
#include "parallel.h"
#include "phases.h"
#include "stored_contacts.h"

static void sum_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    const index_range members = members_of(crowd, index);
    gains sum = {0};
    for (size_t i = members.first; i < members.end; i++) {
        const crowd_member *own = &crowd->members.items[i];
        if (own->asleep) {
            continue;
        }
        const ball_core *ball = &step->world->balls.items[own->ball];
        const ball_detail *detail = &step->world->details.items[own->ball];
        const rigid_body *tied = own->tied ? step->body_of_ball.items[own->ball] : NULL;
        const carom_vec2 before = tied ? tied->launch : ball->velocity;
        const double spin_before = tied ? tied->launch_spin : detail->spin;
        const carom_vec2 free = tied ? free_acceleration(step, tied->body) : step->gravity;
        const carom_vec2 change = vec2_sub(own->velocity, before);
        const double rim_change =
            (own->spin - spin_before) * (own->spin + spin_before) * ball->radius * ball->radius;
        sum.mass += ball->mass;
        sum.energy += ball->mass * (0.5 * vec2_dot(change, vec2_add(own->velocity, before)) +
                                    0.5 * detail->inertia * rim_change - vec2_dot(free, own->shift));
        sum.momentum =
            vec2_add_scaled(sum.momentum, vec2_add_scaled(change, free, -step->duration), ball->mass);
        sum.mean = vec2_add_scaled(sum.mean, own->velocity, ball->mass);
        sum.agitation += 0.5 * ball->mass * vec2_dot(own->velocity, own->velocity);
        const double rim = own->spin * ball->radius;
        sum.whirl += 0.5 * ball->mass * detail->inertia * rim * rim;
        sum.supports |= own->supports;
    }
    crowd->chunks.items[index].gained = sum;
}

static gains gains_of(step_context *step)
{
    const crowd_state *crowd = step->crowd;
    parallel_for(step->world, sum_chunk, step, crowd->chunks.count);
    gains sum = {0};
    for (size_t i = 0; i < crowd->chunks.count; i++) {
        const gains *own = &crowd->chunks.items[i].gained;
        sum = (gains){sum.mass + own->mass,
                      sum.energy + own->energy,
                      vec2_add(sum.momentum, own->momentum),
                      vec2_add(sum.mean, own->mean),
                      sum.agitation + own->agitation,
                      sum.whirl + own->whirl,
                      sum.supports | own->supports};
        sum.supports |= crowd->chunks.items[i].held_back && step->gravity.y < 0.0 ? SUPPORT_BELOW : 0;
    }
    sum.mean = vec2_scale(sum.mean, sum.mass > 0.0 ? 1.0 / sum.mass : 0.0);
    sum.agitation -= 0.5 * sum.mass * vec2_dot(sum.mean, sum.mean);
    sum.supports |= step->world->rods.count > 0 ? SUPPORT_ROUGH : 0; /* A rod can pull any way. */
    return sum;
}

/* What moving fixtures have done on the springs, in J. */
static double work_of_fixtures(const step_context *step)
{
    const crowd_state *crowd = step->crowd;
    double work = 0.0;
    for (size_t i = 0; i < step->moving.count; i++) {
        for (size_t k = 0; k < crowd->chunks.count; k++) {
            const quad borne = crowd->push[k * crowd->pitch + crowd->members.count + i];
            work -=
                vec2_dot(vec2(borne[0], borne[1]), step->moving.items[i].velocity) * crowd->plan.substep_time;
        }
    }
    return work;
}

/* Turns the springs' squeeze into overlap that pushes nothing. */
static void slacken(const crowd_state *crowd)
{
    for (size_t index = 0; index < crowd->chunks.count; index++) {
        const contact_list *kept = &crowd->chunks.items[index].kept;
        for (size_t i = 0; i < kept->count; i++) {
            kept->items[i].force = kept->items[i].friction_force = 0.0;
        }
    }
}

/* Substeps drift in energy, and float in momentum. Damping hides the first unless the crowd is nearly
 * elastic, and supports hide the second along their push. Otherwise the speeds are corrected about their
 * mean. */
static gains correct_drift(step_context *step, double accounted, double work)
{
    crowd_state *crowd = step->crowd;
    const gains gained = gains_of(step);
    double factor = 1.0;
    /* Balls far too fast for the springs can pass through their whole depth in a substep, and gain by it. */
    const double made = gained.energy - work - crowd->stored;
    const double unrest = gained.agitation + gained.whirl;
    const double brisk = WILD_SPEED * crowd->plan.fastest;
    const bool wild =
        made + accounted > greater(0.5 * gained.mass * brisk * brisk, 2.0 * MOST_RESCALING * unrest);
    if (wild) {
        if (made > 0.0) { /* Balls that move as one have no unrest to divide by. */
            factor = made < unrest ? sqrt(1.0 - made / unrest) : 0.0;
        }
        slacken(crowd);
    } else if (crowd->plan.smooth && crowd->plan.restitution > NEARLY_ELASTIC && gained.agitation > 0.0) {
        const double excess = gained.energy - work + accounted - crowd->stored;
        factor = clamped(sqrt(greater(1.0 - excess / gained.agitation, 0.0)), 1.0 - MOST_RESCALING,
                         1.0 + MOST_RESCALING);
    }
    const bool free_across = !(gained.supports & (SUPPORT_LEFT | SUPPORT_RIGHT | SUPPORT_ROUGH));
    const bool free_upright = !(gained.supports & (SUPPORT_BELOW | SUPPORT_ABOVE | SUPPORT_ROUGH));
    if ((factor == 1.0 && !free_across && !free_upright) || gained.mass == 0.0) {
        return gained;
    }
    const carom_vec2 drift =
        vec2(free_across ? gained.momentum.x : 0.0, free_upright ? gained.momentum.y : 0.0);
    const carom_vec2 mean = vec2_add_scaled(gained.mean, drift, -1.0 / gained.mass);
    for (size_t i = 1; i < crowd->members.count; i++) {
        crowd_member *own = &crowd->members.items[i];
        if (!own->calm_around) {
            own->velocity = vec2_add_scaled(mean, vec2_sub(own->velocity, gained.mean), factor);
            own->spin *= own->tied || wild ? factor : 1.0;
        }
    }
    return gains_of(step);
}

/* In a crowd, the track or the table takes its whole stage's worth of speed at the end. */
static void drag_on_surface(step_context *step)
{
    for (size_t i = 1; step->slowing > 0.0 && i < step->crowd->members.count; i++) {
        crowd_member *own = &step->crowd->members.items[i];
        const carom_vec2 lost = vec2_limit(own->velocity, step->slowing * step->duration);
        const double mass = step->world->balls.items[own->ball].mass;
        step->tally.heat += mass * vec2_dot(lost, vec2_add_scaled(own->velocity, lost, -0.5));
        step->tally.walls = vec2_add_scaled(step->tally.walls, lost, -mass);
        own->velocity = vec2_sub(own->velocity, lost);
    }
}

void crowd_book(step_context *step, double accounted)
{
    const crowd_state *crowd = step->crowd;
    const double work = work_of_fixtures(step);
    const gains gained = correct_drift(step, accounted, work);
    drag_on_surface(step);
    step->tally.on_edges +=
        (crowd_force_on_edges(&step->world->contacts) + step->world->sleepers_on_edges) * step->duration;
    step->tally.work += work;
    step->tally.heat -= gained.energy - work;
    step->tally.walls = vec2_add(step->tally.walls, gained.momentum);
    for (size_t i = 0; i < crowd->tied_bodies.count; i++) {
        const rigid_body *body = crowd->tied_bodies.items[i];
        const carom_vec2 pull = body->applied ? vec2_add(body->pull, body->applied->push.force) : body->pull;
        for (const rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
            step->tally.work += vec2_dot(pull, member_for(step, ball->ball)->shift) * ball->mass / body->mass;
        }
        step->tally.hand = vec2_add_scaled(step->tally.hand, pull, step->duration);
    }

    step->tally.walls =
        vec2_add_scaled(step->tally.walls, step->gravity, -step->world->sleeping_mass * step->duration);
}
