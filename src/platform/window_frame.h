/* A desktop's window, one frame at a time. */
#ifndef CAROM_WINDOW_FRAME_H
#define CAROM_WINDOW_FRAME_H

#include "app.h"
#include "canvas.h"
#include "input_method.h"
#include "screen.h"
#include "speaker.h"

/* Starts as zeros, and must not move once it is started. */
typedef struct {
    app_screen screen;
    event_reader events;
    input_method input_method;
    app_window *app;
    draw_canvas canvas;
    click_speaker speaker;
    double last_frame; /* s */
    app_status status; /* after the last frame */
    /* May be NULL. It is shown each of SDL's events, and owns what a drop event points to. */
    void (*notice)(void *context, const SDL_Event *event);
    void *context;
} window_state;

/* Opens it on a copy of the scene. On failure there is nothing to stop. */
bool window_start(window_state *window, const carom_scene *scene, app_executors executors,
                  carom_error *error);
/* Never blocks, but for the display's own pacing. */
bool window_frame(window_state *window, carom_error *error);
void window_stop(window_state *window);

#endif
