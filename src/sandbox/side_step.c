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

void side_step_call_off(side_step *aside)
{
    if (aside != NULL) {
        aside->is_void = true;
        aside->called_off = true;
    }
}

static bool is_flag_set(void *flag)
{
    return atomic_load((atomic_bool *)flag);
}

carom_lookout lookout_for_flag(atomic_bool *flag)
{
    return (carom_lookout){is_flag_set, flag};
}

void aside_work_do(aside_work *work, carom_world *world, carom_lookout lookout)
{
    carom_world_use_lookout(world, &lookout);
    work->done = work->kind == ASIDE_STEP    ? carom_world_step(world, &work->error)
                 : work->kind == ASIDE_SLIDE ? carom_world_slide_held(world, &work->moved, &work->error)
                                             : carom_world_step_by(world, work->seconds, &work->error);
    carom_world_use_lookout(world, NULL);
}

void sandbox_run_aside(void *aside)
{
    side_step *own = aside;
    aside_work_do(&own->work, carom_scene_world(own->scene), lookout_for_flag(&own->called_off));
}

void side_step_free(side_step *aside)
{
    carom_scene_destroy(aside->scene);
    free(aside);
}
