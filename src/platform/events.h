/* The one place where SDL's events become the program's own. */
#ifndef CAROM_EVENTS_H
#define CAROM_EVENTS_H

#include "input.h"

#include <SDL.h>

typedef struct {
    int width; /* px */
    int height;
    double density; /* pixels to one of the units that SDL gives the mouse's place in */
} screen_size;

/* False if the event means nothing to the program. */
bool events_convert(const SDL_Event *event, screen_size size, input_event *input);

#endif
