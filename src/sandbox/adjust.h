/* Setting any number of a scene, as a lesson's slider does. A number that the run itself changes or uses up,
 * such as a velocity or a burst's energy, is set at the start, and the scene restarts. Any other, such as a
 * mass, changes both now and at the start. */
#ifndef CAROM_ADJUST_H
#define CAROM_ADJUST_H

#include "sandbox.h"

/* The scene whose things the numbers count: what a restart would go back to. */
const carom_scene *adjust_scene(const sandbox_state *sandbox);
sandbox_command adjust_command(scene_number number, double value);
bool adjust_restarts(scene_number number);
/* The key that one of the usual sliders or switches sets, or "". */
const char *adjust_key(command_kind control);

#endif
