#include "materials.h"

#include "things.h"

enum {
    MOST_SEARCHED = 2000 /* balls, since this is done in every frame */
};

static void add(material_list *list, carom_material material)
{
    bool known = material == CAROM_NO_MATERIAL || list->count == MATERIALS_LISTED;
    for (size_t i = 0; i < list->count; i++) {
        known |= list->found[i] == material;
    }
    if (!known) {
        list->found[list->count++] = material;
    }
}

void materials_add_balls(material_list *list, const carom_world *world, size_t except, bool pegs)
{
    for (size_t i = 0; i < carom_world_ball_count(world) && i < MOST_SEARCHED; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (i != except && (pegs || !ball.fixed)) {
            add(list, ball.material);
        }
    }
}

void materials_add_walls(material_list *list, const carom_world *world)
{
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        for (size_t i = 0; thing_is_obstacle(kind) && i < thing_count(world, kind); i++) {
            thing_def obstacle = thing_get(world, (scene_thing){kind, i});
            add(list, *thing_material(&obstacle));
        }
    }
    if (carom_world_settings(world)->edges == CAROM_EDGES_WALLS) {
        add(list, carom_world_settings(world)->edge_material);
    }
}
