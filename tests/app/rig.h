/* The window without a screen, driven by SDL's events as the real one is. Places are in pixels. */
#ifndef CAROM_TESTS_RIG_H
#define CAROM_TESTS_RIG_H

#include "check.h"

#include "events.h"
#include "shell.h" /* for the state that a test sets up or checks */

/* Any other pointer is a finger with that number. */
enum {
    MOUSE = -1
};

/* A scene's keys, without the quoting that a C string would need. */
#define SCENE(...) "{\"format\": 1, " #__VA_ARGS__ "}"

/* Two balls of 1 kg at rest in a 4 m by 2 m box. */
extern const char two_still_balls[];

typedef struct {
    app_window *app;
    screen_size size;
    double time;       /* s of wall time */
    double frame_time; /* s */
    double step_cost;  /* s of wall time that each step seems to take */
    double clock;
} test_rig;

/* At 1280x720 and 60 frames a second, with no time gone by. NULL is the scene that the window opens on. */
test_rig *rig_open(const char *scene);
void rig_close(test_rig *rig);
void rig_resize(test_rig *rig, int width, int height, double density);
/* Whole frames. */
void rig_run(test_rig *rig, double seconds);

void rig_send(test_rig *rig, SDL_Event event);
void rig_press(test_rig *rig, int pointer, carom_vec2 at);
void rig_move(test_rig *rig, int pointer, carom_vec2 at);
void rig_release(test_rig *rig, int pointer, carom_vec2 at);
/* Presses, and strays far enough there and back that it is a drag. */
void rig_grab(test_rig *rig, int pointer, carom_vec2 at);
/* Moves evenly, with a frame after each move. */
void rig_glide(test_rig *rig, int pointer, carom_vec2 from, carom_vec2 to, double seconds);
void rig_key(test_rig *rig, SDL_Keycode key, Uint16 modifiers);
void rig_type(test_rig *rig, const char *text);
/* Opens the menu, Build or a tab of Measure by taps, if the target is there and not in the window yet. */
void rig_reach(test_rig *rig, const char *target);
/* Reaches it first. A second of wall time goes by, so that it is never the rest of a double tap. */
void rig_tap(test_rig *rig, const char *target);
/* At once. */
void rig_tap_at(test_rig *rig, carom_vec2 at);
/* Drags the knob of its slider there, with no time gone by. */
void rig_set_e(test_rig *rig, double e);
/* Leaves just these instruments on, and opens the page of plots. */
void rig_plot(test_rig *rig, carom_instruments show);
/* Presses Tab until the target has the focus. */
void rig_tab_to(test_rig *rig, const char *target);
/* Taps a slider's field, types and presses Enter. */
void rig_enter(test_rig *rig, const char *field, const char *text);

carom_vec2 rig_point(const test_rig *rig, double x, double y);
carom_vec2 rig_target(const test_rig *rig, const char *name);
carom_vec2 rig_slider(const test_rig *rig, const char *name, double place);

const carom_world *rig_world(const test_rig *rig);
const carom_settings *rig_settings(const test_rig *rig);
/* s, at the moment that is shown. */
double rig_time(const test_rig *rig);
size_t rig_ball_count(const test_rig *rig);
carom_ball_def rig_ball(const test_rig *rig, size_t index);
/* How many lines of text in the last frame contain these words. */
size_t rig_reads(const test_rig *rig, const char *words);
/* The widget or figure of this id, as it is drawn now. Its words last until the next frame. */
ui_widget rig_widget(const test_rig *rig, const char *id);
void assert_same_balls(const test_rig *a, const test_rig *b);

#endif
