#include "next_start.h"

#include "controls.h"
#include "fail.h"
#include "history.h"
#include "text_properties.h"

enum {
    MOST_PLACED_AT_ONCE = 8000 /* balls */
};

static bool is_far_behind(const ball_population *population, size_t wanted)
{
    return wanted > population->count + MOST_PLACED_AT_ONCE;
}

static bool is_prepared(const sandbox_state *sandbox)
{
    const sandbox_history *history = sandbox->history;
    return history != NULL && history->next_start.over &&
           history->next_start.reshuffles == sandbox->reshuffles;
}

bool next_start_is_due(const sandbox_state *sandbox)
{
    const size_t wanted = sandbox->changed[COMMAND_BALL_COUNT] ? (size_t)sandbox->values[COMMAND_BALL_COUNT]
                                                               : sandbox->start_population.wanted;
    return sandbox->history != NULL && sandbox->steps > 0 &&
           is_far_behind(&sandbox->start_population, wanted) && !is_prepared(sandbox);
}

void next_start_forget(sandbox_state *sandbox)
{
    if (sandbox->history != NULL) {
        carom_scene_destroy(sandbox->history->next_start.start.scene);
        sandbox->history->next_start = (next_start){.reshuffles = sandbox->reshuffles};
    }
}

void next_start_prepare(sandbox_state *sandbox)
{
    next_start *next = &sandbox->history->next_start;
    populated_scene *start = &next->start;
    if (start->scene == NULL || next->reshuffles != sandbox->reshuffles) {
        next_start_forget(sandbox);
        *start = controls_fresh_start(sandbox, &next->error);
    } else if (!edits_catch_up(start->scene, &start->population, &next->error)) {
        carom_scene_destroy(start->scene);
        start->scene = NULL;
    }
    next->over =
        start->scene == NULL || !population_is_behind(&start->population, carom_scene_world(start->scene));
}

bool next_start_delays(const sandbox_state *sandbox, const sandbox_command *command)
{
    return (command->kind == COMMAND_EDIT || command->kind == COMMAND_ADJUST) &&
           !text_property_is_the_scenes_own(&command->edit) &&
           (next_start_is_due(sandbox) || is_far_behind(&sandbox->population, sandbox->population.wanted));
}

populated_scene next_start_copy(const sandbox_state *sandbox, carom_error *error)
{
    if (!is_prepared(sandbox)) {
        return controls_fresh_start(sandbox, error);
    }
    const next_start *next = &sandbox->history->next_start;
    if (next->start.scene == NULL) {
        fail_write(error, "%s", next->error.message);
        return (populated_scene){0};
    }
    return (populated_scene){carom_scene_copy(next->start.scene, error), next->start.population};
}
