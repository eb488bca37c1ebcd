/* What every feature of the window shares: the open scene, the widgets, the notices and the host. */
#ifndef CAROM_CORE_H
#define CAROM_CORE_H

#include "layout.h"
#include "screens.h"
#include "scroll.h"
#include "static_text.h"
#include "storage_state.h"
#include "text_entry.h"
#include "typing.h"
#include "viewport.h"

/* The target that the balls lie on. */
#define APP_VIEWPORT "stage"
#define APP_GAS_PLOTS                                                                \
    (CAROM_SHOW_PRESSURE_PLOT | CAROM_SHOW_TEMPERATURE_PLOT | CAROM_SHOW_AREA_PLOT | \
     CAROM_SHOW_PRESSURE_AREA_PLOT)
#define APP_PLOTS                                                                   \
    (CAROM_SHOW_ENERGY_PLOT | CAROM_SHOW_MOMENTUM_PLOT | CAROM_SHOW_POSITION_PLOT | \
     CAROM_SHOW_VELOCITY_PLOT | CAROM_SHOW_SPEEDS_PLOT | APP_GAS_PLOTS)

/* What a lesson's card shows. Its main button goes through these in turn. */
typedef enum {
    FACE_QUESTION,
    FACE_ANSWER,
    FACE_NOTES
} card_face;

struct lesson_set;

/* What a feature may ask for that takes other features. The shell has done it when the call returns. */
typedef struct {
    void *shell;
    bool (*open_scene)(void *shell, const carom_scene *scene, carom_error *error);
    void (*open_data)(void *shell, const host_file *files, size_t count);
    void (*save)(void *shell);
    void (*let_go)(void *shell);
    bool (*open_set)(void *shell, const struct lesson_set *set, carom_error *error);
    void (*go_in_set)(void *shell, size_t index);
} app_requests;

/* A change of the playback's speed as the clock passes a time, either way. A speed that someone has chosen
 * instead is left alone. */
typedef struct {
    double time;      /* s */
    double speeds[2]; /* before it, and from then on */
    bool passed;
} speed_cue;

/* For a line of text. Its words are not copied. */
typedef struct {
    const char *title;
    const char *hint;
    size_t most; /* bytes */
    /* False, with the reason, keeps the keyboard open. */
    bool (*accept)(void *owner, const char *text, carom_error *fault);
    void *owner;
} words_request;

typedef enum {
    CHOICE_SYSTEM,
    CHOICE_YES,
    CHOICE_NO
} display_choice;

/* See display.h. */
typedef struct {
    system_wishes system;
    display_choice light;
    display_choice calm;
    size_t text_size;   /* which of those on offer; 0 is the usual */
    double enlargement; /* that the window had room for */
} display_state;

typedef struct app_core {
    sandbox_state sandbox;
    playback_state playback;
    speed_cue cue;
    draw_list list; /* the picture, after app_frame */
    ui_context ui;
    window_layout layout;
    display_state display;
    viewport view;
    instruments_state instruments;
    storage_state storage;
    app_requests requests;

    bool presenting;
    bool building;           /* the tools are out */
    bool authoring;          /* its teacher is writing the lesson, and so nothing is hidden */
    bool trying;             /* the teacher has gone over to a pupil's copy of it */
    bool measuring;          /* Measure was asked for, and not just opened by an impact */
    panel_page measure_page; /* the last of its pages that was asked for */
    bool clicks;             /* at each impact */
    bool has_set;            /* that a pupil is working through, or whose lesson is being edited */
    card_face lesson_face;
    carom_error refusal; /* shown until the next press or key */
    carom_error news;    /* the same for what went well */
    draw_rect banner;    /* where either lies over the header's controls */

    screen_kind screen;
    screen_kind last_tab;
    panel_page page;
    panel_page page_under;   /* the pad, while that is open */
    char page_opener[UI_ID]; /* the target that has the focus again once the page closes */
    ui_scroll page_scroll;
    typing_state typing;

    /* A text of the scene's that is being typed. A saved or autosaved scene has it too. */
    struct {
        bool open;
        words_request request; /* in place of `open` and `edit`, for a text that is not the scene's */
        sandbox_edit edit;     /* says which text it is */
        text_entry entry;
        char owner[160];
        carom_error fault;
        bool picking; /* a value is being chosen, to put in the text */
        size_t picked_owner;
        ui_scroll picker_scroll;
        screen_kind screen; /* to go back to, with its page, and the focus on `field` */
        panel_page page;
        ui_scroll page_scroll;
        char field[UI_ID];
    } draft;
} app_core;

static inline const carom_world *app_world(const app_core *app)
{
    return sandbox_world(&app->sandbox);
}

static inline const carom_settings *app_settings(const app_core *app)
{
    return carom_world_settings(app_world(app));
}

/* s: the least that a time axis covers. It is shorter for a scene that is made to be brief or slow. */
static inline double app_shortest_span(const app_core *app)
{
    const carom_lesson lesson = carom_scene_lesson(app->sandbox.scene);
    return fmin(fmin(1, 4 * lesson.speed), lesson.stop > 0 ? lesson.stop : 1);
}

/* A ball at the moment that is shown. */
static inline carom_ball_def app_ball(const app_core *app, size_t index)
{
    return playback_ball(&app->playback, &app->sandbox, index);
}

/* Whether any of these instruments is switched on. */
static inline bool app_shows(const app_core *app, carom_instruments any)
{
    return (app->view.show & any) != 0;
}

/* The page that is open, or that will be again once the number pad closes. */
static inline panel_page page_behind_pad(const app_core *app)
{
    return app->page == PAGE_NUMBER ? app->page_under : app->page;
}

/* Carries out a command, or shows why it was refused. */
bool app_do(app_core *app, sandbox_command command);

/* Whether a lesson has been neither played nor revealed. */
bool lessons_await_prediction(const app_core *app);

/* ---- Notices ---- */

/* Shows good news, on any screen. Bad news goes into app->refusal. */
void app_tell(app_core *app, const char *news);
/* Draws the notice at the left of a spare line, if it fits there, and cuts that part off. */
void notice_offer(app_core *app, draw_rect *room);
/* Draws it over the header, if it has found no such line. */
void notice_draw(app_core *app);
/* Ends it on a press or a key. True if the press was on the banner, and so is not for what lies below. */
bool notice_hear(app_core *app, const input_event *event);

/* ---- Going elsewhere ---- */

/* Closes any page, and lets go of the balls. */
void screen_turn_to(app_core *app, screen_kind screen);
/* Opens a page, and leaves the focus where it is. It goes to `opener` once the page closes. */
void panel_show(app_core *app, panel_page page, const char *opener);
/* Closes whatever page is open, and goes back to Measure if that was asked for. */
void panel_go_home(app_core *app);
/* Opens one of Measure's pages, which is then the one to come back to. */
void measure_show(app_core *app, panel_page page);
/* Opens a page, or closes it if it is open or is PAGE_NONE. */
void panel_turn_to(app_core *app, panel_page page);

/* Goes on with a copy of another scene, paused or not as before. On failure the present one stays. */
static inline bool shell_open_scene(app_core *app, const carom_scene *scene, carom_error *error)
{
    return app->requests.open_scene(app->requests.shell, scene, error);
}

/* Shows a copy of a set of lessons. */
static inline bool shell_open_set(app_core *app, const struct lesson_set *set, carom_error *error)
{
    return app->requests.open_set(app->requests.shell, set, error);
}

/* Opens another lesson of the pupil's set, or past its last goes back to their list. */
static inline void shell_go_in_set(app_core *app, size_t index)
{
    app->requests.go_in_set(app->requests.shell, index);
}

/* Gives files of measurements to the Lab. */
static inline void shell_open_data(app_core *app, const host_file *files, size_t count)
{
    app->requests.open_data(app->requests.shell, files, count);
}

/* As the header's Save does. */
static inline void shell_save(app_core *app)
{
    app->requests.save(app->requests.shell);
}

/* Lets go of everything that is held in the viewport, and throws nothing. */
static inline void shell_let_go(app_core *app)
{
    app->requests.let_go(app->requests.shell);
}

#endif
