/* The click at each impact. The sound device is open only while clicks are switched on. */
#ifndef CAROM_SPEAKER_H
#define CAROM_SPEAKER_H

#include "app.h"

/* Starts as zeros. */
typedef struct {
    uint32_t device; /* SDL's, or 0 */
} click_speaker;

/* Call after each frame. If there is no device, it switches the clicks off and the next frame says why. */
void speaker_follow(click_speaker *speaker, app_window *app);
void speaker_close(click_speaker *speaker);

#endif
