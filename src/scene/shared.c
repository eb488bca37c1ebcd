#include "shared.h"

#include "scene_state.h"

/* No scene is made const, and the count is no part of its value. */
static carom_scene *writable(const carom_scene *scene)
{
    return (carom_scene *)scene;
}

const carom_scene *scene_share(const carom_scene *scene)
{
    atomic_fetch_add(&writable(scene)->other_holders, 1);
    return scene;
}

void scene_let_go(const carom_scene *scene)
{
    if (scene != NULL && atomic_fetch_sub(&writable(scene)->other_holders, 1) == 0) {
        carom_scene_destroy(writable(scene));
    }
}

carom_scene *scene_to_change(const carom_scene **held, carom_error *error)
{
    if (atomic_load(&writable(*held)->other_holders) == 0) {
        return writable(*held);
    }
    carom_scene *copy = carom_scene_copy(*held, error);
    if (copy != NULL) {
        scene_let_go(*held);
        *held = copy;
    }
    return copy;
}
