#include "async_step.h"

void async_step_void(async_step *step)
{
    if (step != NULL) {
        step->is_void = true;
    }
}

void async_step_postpone(async_step *step, const sandbox_command *command)
{
    if (step == NULL) {
        return;
    }
    step->is_void |= !command_is_play(command->kind);
    for (size_t i = step->postponed_count; command_is_pull(command->kind) && i-- > 0;) {
        if (!command_is_pull(step->postponed[i].kind)) {
            break;
        }
        if (command_replaces(command, &step->postponed[i])) { /* Only the hand's latest place matters. */
            step->postponed[i] = *command;
            return;
        }
    }
    step->is_void |= step->postponed_count == MOST_POSTPONED;
    if (!step->is_void) {
        step->postponed[step->postponed_count++] = *command;
    }
}

void async_step_cancel(async_step *step)
{
    if (step != NULL) {
        step->is_void = true;
        job_cancel(&step->job.base);
    }
}
