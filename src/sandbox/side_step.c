#include "side_step.h"

#include <stdlib.h>

void side_step_void(side_step *aside)
{
    if (aside != NULL) {
        aside->is_void = true;
    }
}

void side_step_postpone(side_step *aside, const sandbox_command *command)
{
    if (aside == NULL) {
        return;
    }
    aside->is_void |= !command_handles_ball(command->kind);
    for (size_t i = aside->postponed_count; command->kind == COMMAND_HOLD && i-- > 0;) {
        if (aside->postponed[i].kind != COMMAND_HOLD) {
            break;
        }
        if (aside->postponed[i].index == command->index) { /* Only the hand's latest place matters. */
            aside->postponed[i] = *command;
            return;
        }
    }
    aside->is_void |= aside->postponed_count == SIDE_STEP_MOST_POSTPONED;
    if (!aside->is_void) {
        aside->postponed[aside->postponed_count++] = *command;
    }
}

void sandbox_run_aside(void *aside)
{
    side_step *own = aside;
    carom_world *world = carom_scene_world(own->scene);
    own->done = own->kind == ASIDE_STEP    ? carom_world_step(world, &own->error)
                : own->kind == ASIDE_SLIDE ? carom_world_slide_held(world, &own->moved, &own->error)
                                           : carom_world_step_by(world, own->seconds, &own->error);
}

void side_step_free(void *aside)
{
    carom_scene_destroy(((side_step *)aside)->scene);
    free(aside);
}
