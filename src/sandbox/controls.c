#include "controls.h"

#include "fail.h"
#include "settings.h"

#include <assert.h>

/* For a rule that moves balls: it is tried on a copy, so that a refusal leaves none of them moved. */
static bool rearrange(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    ball_population population = sandbox->population;
    if (command->kind == COMMAND_TRACK && command->value != 0 &&
        population.wanted > POPULATION_MOST_ON_TRACK) {
        return fail(error, _("The track holds %d carts at most. Take some away first."),
                    POPULATION_MOST_ON_TRACK);
    }
    carom_scene *trial = carom_scene_copy(sandbox->scene, error);
    if (trial == NULL) {
        return false;
    }
    population_trim(&population, carom_scene_world(trial));
    if (!settings_apply(carom_scene_world(trial), &sandbox->own, command, error)) {
        carom_scene_destroy(trial);
        return false;
    }
    carom_scene_destroy(sandbox->scene);
    sandbox->scene = trial;
    sandbox->population = population;
    sandbox->population.squeeze = command->kind == COMMAND_TRACK ? 1 : population.squeeze;
    sandbox->reshuffles++;
    sandbox->slides_due = MOST_SLIDES;
    return true;
}

bool controls_set(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    assert((int)command->kind < COMMAND_CONTROLS);
    carom_world *world = carom_scene_world(sandbox->scene);
    switch (command->kind) {
    case COMMAND_SAME_SIZE:
        population_want_same_size(&sandbox->population, command->value != 0);
        return true;
    case COMMAND_MASS_RATIO:
        return population_want_ratio(&sandbox->population, command->value, error);
    case COMMAND_BALL_COUNT:
        return population_want_count(&sandbox->population, world, command->value, error);
    case COMMAND_EDGES:
    case COMMAND_TRACK:
        return rearrange(sandbox, command, error);
    default:
        return settings_apply(world, &sandbox->own, command, error);
    }
}

populated_scene controls_fresh_start(const sandbox_state *sandbox, carom_error *error)
{
    sandbox_state fresh = *sandbox;
    fresh.scene = carom_scene_copy(sandbox->start, error);
    if (fresh.scene == NULL) {
        return (populated_scene){0};
    }
    fresh.population = sandbox->start_population;
    /* A track that was turned off goes first, as it would limit the count. */
    bool done = !fresh.changed[COMMAND_TRACK] || fresh.values[COMMAND_TRACK] != 0 ||
                controls_set(&fresh, &(sandbox_command){.kind = COMMAND_TRACK}, error);
    for (int kind = 0; done && kind < COMMAND_CONTROLS; kind++) {
        const sandbox_command control = {.kind = (command_kind)kind, .value = fresh.values[kind]};
        done = !fresh.changed[kind] || controls_set(&fresh, &control, error);
    }
    if (!done) {
        carom_scene_destroy(fresh.scene);
        return (populated_scene){0};
    }
    return (populated_scene){fresh.scene, fresh.population};
}
