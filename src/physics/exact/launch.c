#include "launch.h"

#include "bodies.h"
#include "budget.h"
#include "constraints.h"
#include "graze.h"
#include "groups.h"
#include "handover.h"
#include "lasting_contacts.h"
#include "surface.h"

/* Whether anything can press the island's constraints. Balls that fall together do not press each other. */
static bool bears_force(const step_context *step, const group *island)
{
    for (size_t i = 0; i < island->bodies.count; i++) {
        const rigid_body *body = island->bodies.items[i];
        if (is_cluster(body) || body->applied || body->pull.x != 0.0 || body->pull.y != 0.0) {
            return true;
        }
    }
    for (size_t i = 0; i < island->constraints.count; i++) {
        const constraint *each = island->constraints.items[i];
        if (constraint_is_to_ground(step, each) || constraint_is_exhausted(step, each, 0.0)) {
            return true;
        }
    }
    return surface_acts_on(step, island);
}

/* Whether a constraint presses two balls together, by more than a trace of their weight. */
static bool is_pressed(const step_context *step, const constraint *which)
{
    const double lighter = lesser(which->ends[0]->mass, which->ends[1]->mass);
    return !constraint_is_to_ground(step, which) && which->load > LEAST_LOAD * lighter * step->press;
}

static bool is_crowd(const step_context *step, const group *island)
{
    const size_t most = step->world->crowd_balls >= LARGE_CROWD ? 2 * SMALLEST_BESIDE_IT : MOST_EXACT_BODIES;
    size_t pressed = 0;
    for (size_t i = 0; island->bodies.count > most && i < island->constraints.count; i++) {
        pressed += is_pressed(step, island->constraints.items[i]);
    }
    return pressed >= most || (island->bodies.count > MOST_ISLAND_BODIES && !group_is_row(step, island));
}

/* As a scene or an edit may have left it. */
static bool strains_a_rod(const step_context *step, const group *island)
{
    for (size_t i = 0; step->now == 0.0 && i < island->constraints.count; i++) {
        if (constraint_is_rod(island->constraints.items[i])) {
            const contact_state near = contact_state_of(step, island->constraints.items[i]->pair);
            if (fabs(near.speed) > near.tolerance.speed) {
                return true;
            }
        }
    }
    return false;
}

void launch_island(step_context *step, rigid_body *body)
{
    group *island = &step->island;
    group_collect(step, island, body);
    drop_idle_constraints(step, island);
    if (!bears_force(step, island)) {
        for (size_t i = 0; i < island->constraints.count; i++) {
            constraint_drop(step, island->constraints.items[i]);
        }
        island->constraints.count = 0;
    } else if (is_crowd(step, island)) {
        hand_to_crowd(step, island, NULL);
        return;
    }
    if (strains_a_rod(step, island)) {
        tighten_rods(step, island);
    }
    hold_island(step, island);
}
