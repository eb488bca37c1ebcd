#include "window_frame.h"

#include "job_thread.h"

#include <string.h>

bool window_start(window_state *window, const carom_scene *scene, app_executors executors, carom_error *error)
{
    window->app = app_create(scene, system_clock(), executors, error);
    if (window->app == NULL) {
        return false;
    }
    window->status = app_get_status(window->app);
    if (!screen_open(&window->screen, window->status.title, error)) {
        app_destroy(window->app);
        return false;
    }
    window->last_frame = wall_clock_now(system_clock());
    return true;
}

static void follow_app(window_state *window)
{
    const app_status status = app_get_status(window->app);
    speaker_follow(&window->speaker, window->app);
    screen_keep_awake(&window->screen, status.is_playing);
    if (status.wants_full_screen != window->status.wants_full_screen) {
        screen_set_full(&window->screen, status.wants_full_screen);
    }
    if (strcmp(status.title, window->status.title) != 0) {
        SDL_SetWindowTitle(window->screen.window, status.title);
    }
    window->status = status;
}

bool window_frame(window_state *window, carom_error *error)
{
    app_window *app = window->app;
    SDL_PumpEvents();
    const screen_size size = screen_measure(&window->screen);
    app_resize(app, size.width, size.height, size.density);
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        input_event input;
        screen_notice(&window->screen, &event);
        if (!input_method_hear(&window->input_method, app, &event) &&
            events_read(&window->events, &event, size, &input)) {
            app_handle(app, input);
        }
        if (window->notice != NULL) {
            window->notice(window->context, &event);
        }
    }
    const double now = wall_clock_now(system_clock());
    app_frame(app, now - window->last_frame);
    window->last_frame = now;
    follow_app(window);
    input_method_follow(&window->input_method, app, size.density);
    if (!canvas_paint(&window->canvas, app_picture(app), error)) {
        return false;
    }
    screen_show(&window->screen, &window->canvas);
    return true;
}

void window_stop(window_state *window)
{
    speaker_close(&window->speaker);
    screen_close(&window->screen);
    canvas_free(&window->canvas);
    app_destroy(window->app);
}
