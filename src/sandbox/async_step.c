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
    step->is_void |= !command_handles_ball(command->kind);
    for (size_t i = step->postponed_count; command->kind == COMMAND_HOLD && i-- > 0;) {
        if (step->postponed[i].kind != COMMAND_HOLD) {
            break;
        }
        if (step->postponed[i].index == command->index) { /* Only the hand's latest place matters. */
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
