/* Reading, adding, changing and removing things of any kind. */
#include "census.h"
#include "drags.h"
#include "kinds.h"
#include "stored_contacts.h"

#include <assert.h>
#include <string.h>

/* Every list in a world is laid out like this one. */
typedef LIST(char) byte_list;

typedef struct {
    const kind_rules *rules;
    size_t list; /* its offset in a world */
    size_t item_size;
} kind_entry;

static const kind_entry *entry_of(thing_kind kind)
{
#define ENTRY(KIND, one, many) \
    [THING_##KIND] = {&KIND##_RULES, offsetof(carom_world, many), sizeof(carom_##one##_def)},
    static const kind_entry entries[THING_KINDS] = {EACH_KIND(ENTRY)};
    assert(kind < THING_KINDS && entries[kind].rules != NULL);
    return &entries[kind];
}

static byte_list list_of(const carom_world *world, thing_kind kind)
{
    byte_list list;
    memcpy(&list, (const char *)world + entry_of(kind)->list, sizeof list);
    return list;
}

static void keep_list(carom_world *world, thing_kind kind, byte_list list)
{
    memcpy((char *)world + entry_of(kind)->list, &list, sizeof list);
}

static void *item_at(const carom_world *world, scene_thing thing)
{
    assert(thing_exists(world, thing));
    return list_of(world, thing.kind).items + thing.index * entry_of(thing.kind)->item_size;
}

/* The members of a union all start at one place. */
static void *own_member(thing_def *def)
{
    return &def->wall;
}

static void store(carom_world *world, size_t index, thing_def def)
{
    memcpy(item_at(world, (scene_thing){def.kind, index}), own_member(&def), entry_of(def.kind)->item_size);
    world_edited(world);
}

size_t thing_count(const carom_world *world, thing_kind kind)
{
    return kind == THING_SCENE ? 1 : kind == THING_BALL ? world->balls.count : list_of(world, kind).count;
}

bool thing_exists(const carom_world *world, scene_thing thing)
{
    return thing.index < thing_count(world, thing.kind);
}

thing_def thing_default(thing_kind kind)
{
#define DEFAULT(KIND, one, many) [THING_##KIND] = {THING_##KIND, .one = carom_##one##_def_default()},
    return (thing_def[THING_KINDS]){EACH_KIND(DEFAULT)}[kind];
}

thing_def thing_get(const carom_world *world, scene_thing thing)
{
    thing_def def = {.kind = thing.kind};
    memcpy(own_member(&def), item_at(world, thing), entry_of(thing.kind)->item_size);
    return def;
}

bool thing_add(carom_world *world, thing_def def, carom_error *error)
{
    const kind_entry *entry = entry_of(def.kind);
    byte_list list = list_of(world, def.kind);
    if (!entry->rules->complete(world, &def, error)) {
        return false;
    }
    if (++list.count > list.capacity &&
        !list_grow(&list.items, &list.capacity, list.count, entry->item_size)) {
        return fail(error, OUT_OF_MEMORY);
    }
    keep_list(world, def.kind, list);
    store(world, list.count - 1, def);
    return true;
}

bool thing_set(carom_world *world, size_t index, thing_def def, carom_error *error)
{
    const kind_rules *rules = entry_of(def.kind)->rules;
    if (index >= thing_count(world, def.kind)) {
        return fail(error, _(rules->missing), index, thing_count(world, def.kind));
    }
    if (!rules->complete(world, &def, error)) {
        return false;
    }
    if (thing_is_obstacle(def.kind)) {
        world_end_drag(world, part_of(rules->parts[0], index));
    }
    store(world, index, def);
    return true;
}

void thing_remove(carom_world *world, scene_thing thing)
{
    const kind_entry *entry = entry_of(thing.kind);
    byte_list list = list_of(world, thing.kind);
    list_close_gap(list.items, &list.count, thing.index, 1, entry->item_size);
    keep_list(world, thing.kind, list);
    for (size_t i = 0; i < 2 && entry->rules->parts[i] != CAROM_PART_BALL; i++) {
        world_renumber_contacts(world, part_of(entry->rules->parts[i], thing.index), 1);
        world_renumber_drags(world, part_of(entry->rules->parts[i], thing.index), 1);
    }
    world_edited(world);
}

static void *member_at(thing_def *def, size_t offset)
{
    return offset > 0 ? (char *)def + offset : NULL;
}

size_t *thing_ball(thing_def *def, size_t which)
{
    size_t *ball =
        which < MOST_BALLS_OF_A_THING ? member_at(def, entry_of(def->kind)->rules->balls[which]) : NULL;
    return ball && *ball != CAROM_NO_BALL ? ball : NULL;
}

carom_material *thing_material(thing_def *def)
{
    return member_at(def, entry_of(def->kind)->rules->material);
}

bool thing_is_obstacle(thing_kind kind)
{
    return kind >= FIRST_LISTED_KIND && entry_of(kind)->rules->material > 0;
}

bool thing_is_timed(thing_kind kind)
{
    return kind >= FIRST_LISTED_KIND && entry_of(kind)->rules->timed;
}

bool things_check_unattached(const carom_world *world, size_t ball, carom_error *error)
{
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        for (size_t i = 0; !thing_is_obstacle(kind) && i < thing_count(world, kind); i++) {
            thing_def def = thing_get(world, (scene_thing){kind, i});
            for (size_t which = 0; thing_ball(&def, which); which++) {
                if (*thing_ball(&def, which) == ball) {
                    return fail(error, _(entry_of(kind)->rules->needs_free_ball), ball);
                }
            }
        }
    }
    return true;
}

void things_renumber_balls(carom_world *world, size_t first, size_t count)
{
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        for (size_t i = thing_count(world, kind); !thing_is_obstacle(kind) && i-- > 0;) {
            thing_def def = thing_get(world, (scene_thing){kind, i});
            bool stays = true;
            for (size_t *ball, which = 0; (ball = thing_ball(&def, which)) != NULL; which++) {
                *ball = renumbered(*ball, first, count);
                stays &= *ball != SIZE_MAX;
            }
            if (stays) {
                store(world, i, def);
            } else {
                thing_remove(world, (scene_thing){kind, i});
            }
        }
    }
}

/* carom_world_wall_count, carom_world_wall, carom_world_add_wall, carom_world_set_wall and
 * carom_world_remove_wall, and the same for every other kind. */
#define PUBLIC_CALLS(KIND, one, many)                                                                \
    size_t carom_world_##one##_count(const carom_world *world)                                       \
    {                                                                                                \
        return world->many.count;                                                                    \
    }                                                                                                \
    carom_##one##_def carom_world_##one(const carom_world *world, size_t one)                        \
    {                                                                                                \
        assert((one) < world->many.count);                                                           \
        return world->many.items[one];                                                               \
    }                                                                                                \
    bool carom_world_add_##one(carom_world *world, const carom_##one##_def *def, carom_error *error) \
    {                                                                                                \
        return thing_add(world, (thing_def){THING_##KIND, .one = *def}, error);                      \
    }                                                                                                \
    bool carom_world_set_##one(carom_world *world, size_t one, const carom_##one##_def *def,         \
                               carom_error *error)                                                   \
    {                                                                                                \
        return thing_set(world, one, (thing_def){THING_##KIND, .one = *def}, error);                 \
    }                                                                                                \
    void carom_world_remove_##one(carom_world *world, size_t one)                                    \
    {                                                                                                \
        thing_remove(world, (scene_thing){THING_##KIND, one});                                       \
    }
EACH_KIND(PUBLIC_CALLS)
