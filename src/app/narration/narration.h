/* The scene in words: a page that describes it, and what a screen reader is told as things happen. */
#ifndef CAROM_NARRATION_H
#define CAROM_NARRATION_H

#include "exercise.h"

/* Whole sentences, in lines. What does not fit is dropped. */
typedef struct {
    char text[8192];
} narration_text;

typedef struct {
    app_core *app;
    carom_error (*title)(const app_core *app, scene_thing thing); /* what the tools call it */

    narration_text description; /* as the page shows it, or "" while that is closed */
    double description_age;     /* s of wall time */

    narration_text said;
    double since_said; /* s of wall time */
    double silence;    /* s that are left before impacts are told of again */
    uint64_t heard;    /* the order of the last impact that was told of or passed over */
    uint64_t arrivals; /* the playback's, when an impact that was shown was last told of */
    bool was_playing;
    bool key_acted; /* in the box, since the last frame */

    /* Words that were made under others than these may give something away. */
    uint64_t opening;
    bool revealed;
} narration_state;

/* Before each event is handled. */
void narration_hear(narration_state *self, const input_event *event);
/* In each drawn frame of the sandbox. `cursor` is where the keyboard's tool would act, in m, or NULL. */
void narration_announce(narration_state *self, const carom_ledger *ledger, const carom_vec2 *cursor);
void narration_page(narration_state *self, panel_flow *flow);

/* ---- Sentences. Each call adds to `text`, and leaves out what the lesson hides. ---- */

void narrate(narration_text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void narrate_scene(const narration_state *self, narration_text *text);
void narrate_thing(const narration_state *self, narration_text *text, scene_thing thing);
void narrate_impact(const app_core *app, narration_text *text, const recorded_impact *impact);
void narrate_place(const app_core *app, narration_text *text, const char *name, carom_vec2 at);

#endif
