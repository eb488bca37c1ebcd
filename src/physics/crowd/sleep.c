/* Whether a crowd's sleepers may sleep on after an edit. */
#include "census.h"
#include "crowd.h"
#include "crowd_state.h"
#include "phases.h"
#include "roles.h"
#include "stored_contacts.h"

#include <stdlib.h>

carom_vec2 crowd_force_on_first(const carom_world *world, const contact *stored)
{
    const part_pair pair = stored->pair;
    const separation apart =
        separation_of(world, pair, world->balls.items[pair.a].position,
                      part_is_ball(pair.b) ? world->balls.items[pair.b].position : vec2(0.0, 0.0));
    if (apart.gap > CONTACT_MARGIN * world->balls.items[pair.a].radius) {
        return vec2(0.0, 0.0);
    }
    return vec2_add_scaled(vec2_scale(apart.normal, -stored->force), vec2_left(apart.normal),
                           -stored->friction_force);
}

typedef struct {
    carom_vec2 force; /* N */
    double load;      /* N */
} burden;

/* A ball that is held or joined, or that a rod, a spring or a push acts on, never sleeps. */
static bool any_tied_sleeper(const carom_world *world)
{
    const uint8_t *roles = world->roles.items;
    bool any = false;
    for (size_t i = 0; i < world->holds.count; i++) {
        any |= roles[world->holds.items[i].ball] == ROLE_ASLEEP;
    }
    const thing_kind ties[] = {THING_ROD, THING_PUSH, THING_SPRING};
    for (size_t k = 0; k < sizeof ties / sizeof *ties; k++) {
        for (size_t i = 0; i < thing_count(world, ties[k]); i++) {
            thing_def tie = thing_get(world, (scene_thing){ties[k], i});
            for (size_t which = 0; thing_ball(&tie, which); which++) {
                any |= roles[*thing_ball(&tie, which)] == ROLE_ASLEEP;
            }
        }
    }
    for (size_t i = 0; i < world->joins.count; i++) {
        any |= roles[world->joins.items[i].a] == ROLE_ASLEEP || roles[world->joins.items[i].b] == ROLE_ASLEEP;
    }
    return any;
}

/* Whether every sleeper is still, and as well held up as when it fell asleep. */
static bool sleepers_are_at_rest(const carom_world *world)
{
    burden *burdens = calloc(world->balls.count, sizeof *burdens);
    bool at_rest = burdens != NULL && !any_tied_sleeper(world);
    for (size_t i = 0; at_rest && i < carom_world_contact_count(world); i++) {
        const size_t awake = world->contacts.count;
        const contact *each = i < awake ? &world->contacts.items[i] : &world->sleeping.items[i - awake];
        const carom_vec2 force = each->crowd ? crowd_force_on_first(world, each) : vec2(0.0, 0.0);
        const part ends[2] = {each->pair.a, each->pair.b};
        for (int side = 0; side < 2 && part_is_ball(ends[side]); side++) {
            burden *own = &burdens[ends[side]];
            own->force = vec2_add_scaled(own->force, force, side == 0 ? 1.0 : -1.0);
            own->load += each->force;
        }
    }
    for (size_t i = 0; at_rest && i < world->balls.count; i++) {
        const ball_core *ball = &world->balls.items[i];
        const double weight =
            world->settings.track ? 0.0 : mass_in_crowd(world, ball->mass) * world->settings.gravity;
        at_rest = world->roles.items[i] != ROLE_ASLEEP ||
                  (rough_length(ball->velocity) == 0.0 && world->details.items[i].spin == 0.0 &&
                   sleeps_through(vec2(burdens[i].force.x, burdens[i].force.y - weight), weight,
                                  burdens[i].load, 3.0));
    }
    free(burdens);
    return at_rest;
}

void crowd_tidy_contacts(carom_world *world)
{
    if (world->contacts_edited) {
        world_sort_contacts(world);
        world_census(world);
        if (world->sleepers > 0 && !sleepers_are_at_rest(world)) {
            world_wake(world);
            world_sort_contacts(world);
        }
        world->contacts_edited = false;
    }
}
