/* The whole window, without a screen: events go in and a draw list comes out. */
#ifndef CAROM_APP_H
#define CAROM_APP_H

#include "calculator/calculator.h"
#include "files/state.h"
#include "frame.h"
#include "inspector/inspector.h"
#include "instruments/instruments.h"
#include "lab/lab_screen.h"
#include "layout.h"
#include "lessons/lessons.h"
#include "playback.h"
#include "scroll.h"
#include "time/transport.h"
#include "tools/state.h"
#include "tools/stroke.h"
#include "typing.h"
#include "view.h"

/* The target that the balls lie on. */
#define APP_STAGE "Balls and walls"
#define APP_NO_BALL SIZE_MAX
#define APP_USUAL_SHOW (CAROM_SHOW_VELOCITY | CAROM_SHOW_NAMES | CAROM_SHOW_TRAILS | CAROM_SHOW_GRID)
#define APP_PLOTS                                                                   \
    (CAROM_SHOW_ENERGY_PLOT | CAROM_SHOW_MOMENTUM_PLOT | CAROM_SHOW_POSITION_PLOT | \
     CAROM_SHOW_VELOCITY_PLOT | CAROM_SHOW_SPEEDS_PLOT)

typedef enum {
    GRAB_NOTHING,
    GRAB_BALL,
    GRAB_PEG,
    GRAB_PIVOT,
    GRAB_ROD, /* these two can only be chosen */
    GRAB_BURST,
    GRAB_WALL_START,
    GRAB_WALL_END,
    GRAB_WALL
} grab_kind;

/* What one pointer has hold of. */
typedef struct {
    grab_kind kind;
    size_t index;
    carom_vec2 offset; /* m, from the pointer to the thing */
    pointer_stroke stroke;
    bool pulled; /* and not only chosen */
} hand_grab;

typedef struct app_state {
    sandbox_state sandbox;
    playback_state playback;
    transport_state transport;
    draw_list list; /* the picture, after app_frame */
    ui_context ui;
    window_layout layout;
    world_view view;

    carom_instruments show;
    bool presenting;
    double density;   /* the screen's own scaling */
    double top_speed; /* m/s, where the speed colours end */
    instruments_state instruments;
    hand_grab grabs[UI_POINTERS];
    size_t chosen;       /* a ball, or APP_NO_BALL */
    carom_error refusal; /* shown until the next press or key */
    carom_error news;    /* the same for what went well */
    draw_rect banner;    /* where either lies over the header's controls */

    screen_kind screen;
    screen_kind last_tab;
    panel_page page;
    panel_page page_under;     /* the pad, while that is open */
    char page_opener[UI_NAME]; /* the target that has the focus again once the page closes */
    ui_scroll page_scroll;
    ui_scroll sliders_scroll;
    ui_scroll pad_scroll;
    typing_state typing;
    tools_state tools;
    lessons_state lessons;
    files_state files;
    calculator_state calculator;
    lab_state lab;
    inspector_state inspector;

    /* For the platform to carry out. */
    bool wants_to_quit;
    bool wants_full_screen;
} app_state;

/* Works on a copy of the scene. NULL on failure. */
app_state *app_create(const carom_scene *scene, wall_clock clock, side_thread thread, carom_error *error);
void app_destroy(app_state *app);
/* Goes on with a copy of another scene, paused or not as before. On failure the present one stays. */
bool app_open_scene(app_state *app, const carom_scene *scene, carom_error *error);

/* Gives it files, the clipboard and a memory. The host must outlast the app. */
void app_use_host(app_state *app, app_host host);
void app_hear(app_state *app, const host_news *news);

typedef struct {
    char text[160];
} window_title;

window_title app_title(const app_state *app);

/* The window's size in pixels, and how many of them the screen counts as one. */
void app_resize(app_state *app, int width, int height, double density);
/* The event's place is in pixels. */
void app_handle(app_state *app, input_event event);
/* Moves the world on by `seconds` of wall time, and draws. */
void app_frame(app_state *app, double seconds);
/* Whether every frame will look like the last until an event comes. */
bool app_is_still(const app_state *app);

#endif
