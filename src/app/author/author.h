/* The screen on which a teacher writes the open scene's lesson, and sees what a pupil will get. */
#ifndef CAROM_AUTHOR_H
#define CAROM_AUTHOR_H

#include "core.h"

typedef enum {
    AUTHOR_WORDS,
    AUTHOR_NUMBERS,
    AUTHOR_ASK,
    AUTHOR_PLAYBACK,
    AUTHOR_PREVIEW, /* where there is no room for it beside the others */
    AUTHOR_TABS
} author_tab;

/* What a key is being chosen for. */
typedef enum {
    PICK_NOTHING,
    PICK_RANGE,
    PICK_HIDDEN,
    PICK_MEASURE,
    PICK_ASKED_KEY,
    PICK_SLIDER,
    PICK_INPUT, /* of the table of results */
    PICK_RESULT
} author_pick;

typedef struct {
    app_core *app;
    author_tab tab;
    ui_scroll scroll;
    author_pick pick;
    size_t pick_group;
    char pick_opener[UI_ID];
    ui_scroll pick_scroll;
    uint64_t pad_acts; /* the sandbox's, when the editor last ran */
    double speed;      /* the lesson's, when it was last looked at */

    bool has_written; /* The editor has shown the scene with this `opening`. */
    uint64_t written;
    carom_scene *kept; /* a copy of that one, while it is being tried as a pupil */

    uint32_t variant; /* that is previewed */
    ui_scroll preview_scroll;
    struct preview_job *preview; /* or NULL */
} author_state;

void author_screen(author_state *self);
/* Once a frame. */
void author_advance(author_state *self);
bool author_is_still(const author_state *self);
/* For a scene that has been opened, or has come back by undo. */
void author_meet_scene(author_state *self);
/* Ends a trial whose scene undo can no longer bring back, by opening the copy. */
void author_reopen(author_state *self);
void author_close(author_state *self);

#endif
