#include "moment.h"

#include "fail.h"
#include "lesson_controls.h"
#include "shared.h"

#include <stdlib.h>

/* A world's own struct, and the allocator's books. */
enum {
    WORLD_OVERHEAD = sizeof(carom_settings) + sizeof(lesson_controls) + 2048
};

bool sandbox_clone(sandbox_state *clone, const sandbox_state *sandbox, carom_error *error)
{
    *clone = *sandbox;
    clone->threads = NULL;
    clone->pending = NULL;
    clone->history = NULL;
    clone->scene = carom_scene_copy(sandbox->scene, error);
    if (clone->scene == NULL) {
        *clone = (sandbox_state){0};
        return false;
    }
    clone->start = scene_share(sandbox->start);
    return true;
}

sandbox_state *moment_keep(const sandbox_state *sandbox, carom_error *error)
{
    sandbox_state *moment = malloc(sizeof *moment);
    if (moment == NULL || !sandbox_clone(moment, sandbox, NULL)) {
        free(moment);
        fail_write(error, _("There is not enough memory to keep a copy of the scene."));
        return NULL;
    }
    return moment;
}

void moment_free(sandbox_state *moment)
{
    if (moment != NULL) {
        carom_scene_destroy(moment->scene);
        scene_let_go(moment->start);
        free(moment);
    }
}

/* A world reserves room for its contacts twice. */
static size_t scene_bytes(const carom_scene *scene)
{
    const carom_world *world = carom_scene_const_world(scene);
    size_t impacts = 0;
    carom_world_impacts(world, &impacts);
    size_t things = 0;
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        things += thing_count(world, kind);
    }
    return WORLD_OVERHEAD + impacts * sizeof(carom_impact) +
           carom_world_ball_count(world) * sizeof(carom_ball_def) +
           carom_world_contact_count(world) * 2 * sizeof(carom_contact) + things * sizeof(thing_def) +
           carom_world_join_count(world) * sizeof(carom_join) +
           carom_world_pair_count(world) * sizeof(carom_pair_def);
}

size_t moment_bytes(const sandbox_state *moment)
{
    return sizeof *moment + scene_bytes(moment->scene) + scene_bytes(moment->start);
}

void moment_exchange(sandbox_state *sandbox, sandbox_state *moment)
{
    const sandbox_state was = *sandbox;
    *sandbox = *moment;
    sandbox->reshuffles = was.reshuffles + 1;
    sandbox->acts = was.acts;
    sandbox->edits = was.edits;
    sandbox->threads = was.threads;
    sandbox->pending = was.pending;
    sandbox->history = was.history;
    *moment = was;
    moment->threads = NULL;
    moment->pending = NULL;
    moment->history = NULL;
}
