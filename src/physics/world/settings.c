/* A world's settings and clock, and what it logs. */
#include "census.h"
#include "checks.h"
#include "drags.h"
#include "ledger.h"
#include "roles.h"
#include "stored_contacts.h"
#include "tuning.h"

carom_settings carom_settings_default(void)
{
    return (carom_settings){.width = 4.0,
                            .height = 2.0,
                            .edges = CAROM_EDGES_WALLS,
                            .restitution = carom_restitution_constant(1.0),
                            .static_friction = CAROM_NOT_GIVEN,
                            .track_height = 1.0,
                            .steps_per_second = USUAL_STEPS_A_SECOND};
}

double carom_surface_slowing(const carom_settings *settings)
{
    const double on_a_table = settings->gravity == 0.0 ? CAROM_TABLE_GRAVITY : 0.0;
    return settings->surface_friction * (settings->track ? settings->gravity : on_a_table);
}

const carom_settings *carom_world_settings(const carom_world *world)
{
    return &world->settings;
}

bool carom_world_set_settings(carom_world *world, const carom_settings *settings, carom_error *error)
{
    if (!check_settings(settings, error)) {
        return false;
    }
    if (settings->track && world->rods.count > 0) {
        return fail(error, RODS_ON_A_TRACK);
    }
    for (size_t i = 0; i < world->balls.count; i++) {
        if (!check_placing(settings, &world->balls.items[i], world->roles.items[i] == ROLE_PEG, error)) {
            return false;
        }
    }
    if (settings->gravity != world->settings.gravity) {
        ledger_book_heights(world, -1.0);
        world->settings.gravity = settings->gravity;
        ledger_book_heights(world, 1.0);
    }
    if (settings->width != world->settings.width || settings->height != world->settings.height) {
        ledger_edges_moved(world);
    }
    if (settings->width != world->settings.width || settings->height != world->settings.height ||
        settings->edges != world->settings.edges) {
        world->drags.count = 0;
    } else if (settings->piston.speed > 0.0) {
        world_end_drag(world, part_of(CAROM_PART_EDGE, CAROM_SIDE_RIGHT));
    }
    world->settings = *settings;
    world_edited(world);
    world_wake(world);
    return true;
}

double carom_world_time(const carom_world *world)
{
    return world->time;
}

bool carom_world_set_time(carom_world *world, double time, carom_error *error)
{
    if (!check_range(time, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                     N_("The time is %.15g s, and must be from %g to %g s."), error)) {
        return false;
    }
    world->time = time + 0.0; /* which turns -0 into 0 */
    world->drags.count = 0;
    return true;
}

void carom_world_use_lookout(carom_world *world, const carom_lookout *lookout)
{
    world->lookout = lookout ? *lookout : (carom_lookout){0};
}

void carom_world_record_impacts(carom_world *world, bool record)
{
    world->record_impacts = record ? SIZE_MAX : 0;
}

void carom_world_record_first_impacts(carom_world *world, size_t most)
{
    world->record_impacts = most;
}

void carom_world_record_bursts(carom_world *world, bool record)
{
    world->record_bursts = record;
}

const carom_impact *carom_world_impacts(const carom_world *world, size_t *count)
{
    *count = world->impacts.count;
    return world->impacts.items;
}
