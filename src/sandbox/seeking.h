/* The playback's way to a time or to an impact. */
#ifndef CAROM_SEEKING_H
#define CAROM_SEEKING_H

#include "playback.h"

/* Gives up the goal and the impact that is shown, if someone has acted on the sandbox. */
void seeking_notice_acts(playback_state *playback, const sandbox_state *sandbox);
/* Notes the impacts that playing has reached, and turns back to the first if it is to pause there. */
void seeking_pass_impacts(playback_state *playback, sandbox_state *sandbox);
/* One frame's work towards the goal, if there is one. */
bool seeking_pursue(playback_state *playback, sandbox_state *sandbox, carom_error *error);
void seeking_leave_impact(playback_state *playback);

#endif
