/* The desktop's input method: the text that it is still working on, and where its candidates appear. */
#ifndef CAROM_INPUT_METHOD_H
#define CAROM_INPUT_METHOD_H

#include "app.h"

#include <SDL.h>

/* Starts as zeros. */
typedef struct {
    char composition[INPUT_COMPOSITION_BYTES];
    SDL_Rect caret;
} input_method;

/* Is shown each event before the app is. True if the app is not to have it. */
bool input_method_hear(input_method *method, app_window *app, const SDL_Event *event);
/* After each frame. `density` is the pixels in one of SDL's points. */
void input_method_follow(input_method *method, const app_window *app, double density);

#endif
