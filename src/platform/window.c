#include "window.h"

#include "app.h"
#include "desktop.h"
#include "disk.h"
#include "job_thread.h"
#include "window_frame.h"
#include "wishes.h"

/* Sleeping is only good to a millisecond, so a display that paces the frames is left a margin to do it in. */
#define PACED_FRACTION 0.8

enum {
    POLL_MILLISECONDS = 20 /* for a dialog or the disk */
};

static void wait_for_frame(window_state *window, desktop_host *desktop)
{
    const double fraction = window->screen.renderer != NULL ? PACED_FRACTION : 1;
    const double left =
        window->last_frame + fraction * screen_frame_time(&window->screen) - wall_clock_now(system_clock());
    if (left > 0) {
        SDL_Delay((Uint32)(left * 1000));
    }
    const bool hidden = (SDL_GetWindowFlags(window->screen.window) & SDL_WINDOW_MINIMIZED) != 0;
    if (!desktop_deliver(desktop) && (hidden ? !window->status.has_file_work : app_is_still(window->app))) {
        while (!SDL_WaitEventTimeout(NULL, desktop_is_busy(desktop) ? POLL_MILLISECONDS : -1) &&
               !desktop_deliver(desktop)) {
        }
        window->last_frame = wall_clock_now(system_clock());
    }
}

bool window_run(window_content content, const carom_threads *threads, carom_error *error)
{
    const app_executors executors = {job_thread_open(), job_thread_open(), job_thread_open(), threads};
    desktop_host desktop;
    window_state window = {.notice = desktop_notice, .context = &desktop};
    bool well = window_start(&window, content.scene, executors, error);
    if (well) {
        const char *path = content.path;
        if (path != NULL) {
            app_name_scene(window.app, path + disk_folder_length(path), path);
        }
        if (content.set != NULL) {
            app_note_link(window.app);
        }
        desktop_open(&desktop, window.screen.window, window.app);
        app_follow_system(window.app, wishes_read());
        well =
            content.set == NULL || app_open_set(window.app, content.set, content.class_number, false, error);
        while (well && (well = window_frame(&window, error)) && !window.status.may_quit) {
            wait_for_frame(&window, &desktop);
        }
        desktop_stop(&desktop);
        window_stop(&window);
        desktop_close(&desktop);
    }
    job_thread_close(executors.steps);
    job_thread_close(executors.files);
    job_thread_close(executors.clips);
    return well;
}
