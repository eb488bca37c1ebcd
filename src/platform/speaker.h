/* The click at each impact. The sound device is open only while clicks are switched on. */
#ifndef CAROM_SPEAKER_H
#define CAROM_SPEAKER_H

#include "app.h"

enum {
    CLICK_SAMPLES = 720 /* shorter than a frame, so that a click in each one does not pile up */
};

/* Starts as zeros. */
typedef struct {
    uint32_t device; /* SDL's, or 0 */
} click_speaker;

/* For the left ear and the right. A harder impact, up to 1, is louder and higher. `side` is from -1 to 1. */
void speaker_make_click(float samples[CLICK_SAMPLES][2], double hardness, double side);
/* Call after each frame. If there is no device, it switches the clicks off and the next frame says why. */
void speaker_follow(click_speaker *speaker, app_window *app);
void speaker_close(click_speaker *speaker);

#endif
