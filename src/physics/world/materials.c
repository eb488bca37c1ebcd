#include "materials.h"

#include "arcs.h"
#include "census.h"
#include "checks.h"
#include "fail.h"
#include "roles.h"
#include "stored_contacts.h"

#include <string.h>

carom_restitution carom_restitution_constant(double e)
{
    return (carom_restitution){.count = 1, .points = {{0.0, e}}};
}

double carom_restitution_at(const carom_restitution *restitution, double approach_speed)
{
    size_t above = 0;
    while (above < restitution->count && restitution->points[above].speed < approach_speed) {
        above++;
    }
    if (above == 0 || above == restitution->count) {
        return restitution->points[above == 0 ? 0 : above - 1].e;
    }
    const double from = restitution->points[above - 1].speed;
    const double share = (approach_speed - from) / (restitution->points[above].speed - from);
    const double e = restitution->points[above - 1].e;
    return clamped(e + share * (restitution->points[above].e - e), 0.0, 1.0);
}

carom_pair_def carom_pair_def_default(void)
{
    return (carom_pair_def){.friction = CAROM_NOT_GIVEN, .static_friction = CAROM_NOT_GIVEN};
}

size_t carom_world_pair_count(const carom_world *world)
{
    return world->material_pairs.count;
}

carom_pair_def carom_world_pair(const carom_world *world, size_t pair)
{
    return world->material_pairs.items[pair];
}

static uint64_t key_of(carom_material a, carom_material b)
{
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

/* The place of the first key that does not come before this one. */
static size_t place_of(const carom_world *world, uint64_t materials)
{
    size_t low = 0;
    for (size_t high = world->material_keys.count; low < high;) {
        const size_t middle = (low + high) / 2;
        const bool before = world->material_keys.items[middle].materials < materials;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

/* Its index, or the count if it is not listed. */
static size_t find_pair(const carom_world *world, carom_material a, carom_material b)
{
    const size_t place = place_of(world, key_of(a, b));
    const bool listed =
        place < world->material_keys.count && world->material_keys.items[place].materials == key_of(a, b);
    return listed ? world->material_keys.items[place].index : world->material_pairs.count;
}

static void remove_pair(carom_world *world, size_t index)
{
    const carom_material *materials = world->material_pairs.items[index].materials;
    list_remove(&world->material_keys, place_of(world, key_of(materials[0], materials[1])), 1);
    list_remove(&world->material_pairs, index, 1);
    for (size_t i = 0; i < world->material_keys.count; i++) {
        world->material_keys.items[i].index -= world->material_keys.items[i].index > index;
    }
}

static bool check_pair(const carom_pair_def *def, carom_error *error)
{
    const double friction = def->friction == CAROM_NOT_GIVEN ? 0.0 : def->friction;
    return check_restitution(&def->restitution,
                             N_("The pair's restitution is %.15g, and must be from %g to %g."), error) &&
           check_friction(friction, def->static_friction, error);
}

bool carom_world_add_pair(carom_world *world, const carom_pair_def *def, carom_error *error)
{
    const size_t count = world->material_pairs.count;
    if (find_pair(world, def->materials[0], def->materials[1]) < count) {
        return fail(error, _("These two materials are listed as a pair already."));
    }
    if (!check_pair(def, error)) {
        return false;
    }
    if (!list_reserve(&world->material_pairs, count + 1) || !list_reserve(&world->material_keys, count + 1)) {
        return fail(error, OUT_OF_MEMORY);
    }
    const material_key key = {key_of(def->materials[0], def->materials[1]), count};
    const size_t place = place_of(world, key.materials);
    material_key *keys = world->material_keys.items;
    memmove(keys + place + 1, keys + place, (count - place) * sizeof *keys);
    keys[place] = key;
    world->material_keys.count++;
    world->material_pairs.items[world->material_pairs.count++] = *def;
    world_edited(world);
    return true;
}

carom_pair_def carom_world_pair_of(const carom_world *world, carom_material a, carom_material b)
{
    const size_t index = find_pair(world, a, b);
    carom_pair_def none = carom_pair_def_default();
    none.materials[0] = a;
    none.materials[1] = b;
    return index < world->material_pairs.count ? world->material_pairs.items[index] : none;
}

bool carom_world_set_pair(carom_world *world, const carom_pair_def *def, carom_error *error)
{
    const size_t index = find_pair(world, def->materials[0], def->materials[1]);
    const bool listed = index < world->material_pairs.count;
    if (!(listed ? check_pair(def, error) : carom_world_add_pair(world, def, error))) {
        return false;
    }
    world->material_pairs.items[index] = *def;
    if (def->restitution.count == 0 && def->friction == CAROM_NOT_GIVEN &&
        def->static_friction == CAROM_NOT_GIVEN) {
        remove_pair(world, index);
    }
    world_edited(world);
    world_wake(world);
    return true;
}

static carom_material material_of(const carom_world *world, part which)
{
    if (part_is_ball(which)) {
        return world->details.items[which].material;
    }
    if (part_is_of_arc(which)) {
        return world->arcs.items[part_index(which)].material;
    }
    return part_kind(which) == CAROM_PART_WALL ? world->walls.items[part_index(which)].material
                                               : world->settings.edge_material;
}

surface surface_in_detail(const carom_world *world, part_pair pair)
{
    const carom_settings *settings = &world->settings;
    surface found = {&settings->restitution, settings->friction, settings->static_friction};
    if (settings->wall_restitution.count > 0 &&
        (!part_is_ball(pair.b) || world->roles.items[pair.a] == ROLE_PEG ||
         world->roles.items[pair.b] == ROLE_PEG)) {
        found.restitution = &settings->wall_restitution;
    }
    const size_t index = world->material_pairs.count > 0
                             ? find_pair(world, material_of(world, pair.a), material_of(world, pair.b))
                             : 0;
    const carom_pair_def *own =
        index < world->material_pairs.count ? &world->material_pairs.items[index] : NULL;
    if (own && own->restitution.count > 0) {
        found.restitution = &own->restitution;
    }
    if (own && own->friction != CAROM_NOT_GIVEN) {
        found.friction = found.static_friction = own->friction;
    }
    if (own && own->static_friction != CAROM_NOT_GIVEN) {
        found.static_friction = own->static_friction;
    }
    found.static_friction = greater(found.static_friction, found.friction);
    return found;
}
