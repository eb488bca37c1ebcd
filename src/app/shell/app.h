/* The whole window, without a screen: events go in and a draw list comes out. This is all that a platform
 * sees. */
#ifndef CAROM_APP_H
#define CAROM_APP_H

#include "draw_list.h"
#include "host.h"
#include "input.h"
#include "job.h"
#include "outline.h"

#include <carom/scene.h>

typedef struct app_state app_window;
struct lesson_set;

/* There are three so that no kind of work waits for another. Any may be zeros. They must outlast the window.
 */
typedef struct {
    job_executor steps;
    job_executor files; /* and the Lab */
    job_executor clips;
    const carom_threads *threads; /* for the engine, or NULL */
} app_executors;

/* Works on a copy of the scene. NULL on failure. */
app_window *app_create(const carom_scene *scene, wall_clock clock, app_executors executors,
                       carom_error *error);
void app_destroy(app_window *app);
/* Goes on with a copy of another scene, paused or not as before. On failure the present one stays. */
bool app_open_scene(app_window *app, const carom_scene *scene, carom_error *error);
/* Shows a copy of a set to the pupil with this class number, or 0 to ask for it. One that was `handed_out`,
 * in a link or a page, offers no way to its answer key. */
bool app_open_set(app_window *app, const struct lesson_set *set, size_t number, bool handed_out,
                  carom_error *error);
/* Says which file the scene came from. */
void app_name_scene(app_window *app, const char *name, const char *path);
/* Says that it came from a link. What was handed out waits for the pupil to press Play. */
void app_note_link(app_window *app);
/* Gives the set-up as a scene file, however long that takes. The caller frees the text. */
bool app_write_set_up(const app_window *app, text_buffer *text, carom_error *error);
/* Stores any unsaved work before it returns, for when the program may be ended without warning. */
void app_keep_work(app_window *app);

/* Gives it files, the clipboard and a memory, after either call that says where its scene came from. The host
 * must outlast the window. */
void app_use_host(app_window *app, app_host host);
void app_hear(app_window *app, const host_news *news);

/* The window's size in pixels, and how many of them the screen counts as one. */
void app_resize(app_window *app, int width, int height, double density);
/* After app_use_host, and whenever they change. */
void app_follow_system(app_window *app, system_wishes wishes);
/* The event's place is in pixels. */
void app_handle(app_window *app, input_event event);
/* Whether Tab would go past the last control, or going `back` the first. If so, the focus is hidden. */
bool app_tab_out(app_window *app, bool back);
/* The id of the widget that has the focus, or "". */
const char *app_focus(const app_window *app);
/* As by Tab: the focus is shown, and scrolled into view. */
void app_set_focus(app_window *app, const char *id);
/* Whether the keyboard has put the focus on a button or a tab. */
bool app_focus_is_on_button(const app_window *app);
/* Opens a field for typing, unless it is open, and erases its text. False if it does not open. */
bool app_empty_field(app_window *app, const char *id);
/* Whether the Lab took the text, as cells from a spreadsheet. */
bool app_paste_cells(app_window *app, const char *text);

/* Moves the world on by `seconds` of wall time, and draws. */
void app_frame(app_window *app, double seconds);
const draw_list *app_picture(const app_window *app);
/* Its places are in points, which the picture's scale turns into pixels. */
const ui_outline *app_outline(const app_window *app);
/* Whether every frame will look like the last until an event comes. */
bool app_is_still(const app_window *app);
/* In pixels, the part of a target that is in view, or for "" the box that the balls are in. */
bool app_locate(app_window *app, const char *target, draw_rect *rect);

/* What the platform is to show or do. */
typedef struct {
    char title[160];
    carom_error notice; /* for a screen reader */
    uint64_t opening;   /* differs for each scene that was opened */
    bool is_unsaved;
    bool is_playing;
    bool has_file_work; /* which needs frames even while nothing is shown */
    bool used_wheel;    /* in the last event */
    bool wants_full_screen;
    bool wants_sound;
    double click;      /* the loudness of the last frame's impact, from 0 to 1 */
    double click_side; /* from -1 at the left to 1 at the right */
    bool may_quit;     /* the user has asked to, and no file is being saved */
} app_status;

app_status app_get_status(const app_window *app);
/* For when the system has changed it. */
void app_set_full_screen(app_window *app, bool full);
void app_show_news(app_window *app, const char *news);
void app_show_error(app_window *app, const char *message);
/* Shows "what: cause." */
void app_refuse(app_window *app, const char *what, const char *cause);
/* Switches the clicks off, and says why. */
void app_refuse_sound(app_window *app, const char *message);

#endif
