/* The controls that change a world's settings, and what the balls need for the new settings to hold. */
#ifndef CAROM_SANDBOX_SETTINGS_H
#define CAROM_SANDBOX_SETTINGS_H

#include "command.h"

#include <carom/world.h>

/* `own` is what the scene came with. */
bool settings_apply(carom_world *world, const carom_settings *own, const sandbox_command *command,
                    carom_error *error);

#endif
