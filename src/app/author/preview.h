/* One variant of the lesson with its answer, and the check of all of them, kept up with the scene. */
#ifndef CAROM_AUTHOR_PREVIEW_H
#define CAROM_AUTHOR_PREVIEW_H

#include "author.h"
#include "problem_check.h"
#include "question.h"
#include "storage.h"

typedef enum {
    PREVIEW_SETTING_UP,
    PREVIEW_DRAWING,
    PREVIEW_ANSWERING,
    PREVIEW_ANSWERED
} preview_phase;

/* It runs in the frames, which may therefore read what it has so far. */
typedef struct preview_job {
    async_job base;
    uint64_t edits; /* the sandbox's, when it began */
    scene_snapshot snapshot;
    preview_phase phase;
    uint32_t variant;
    offscreen_view *drawn; /* NULL if the variant cannot be drawn */
    answer_run run;
    asked_value answer;
    carom_error fault;    /* why it has no picture or no answer, or "" */
    bool checks;          /* The scene is light enough to be checked between frames. */
    problem_check *check; /* NULL until it begins */
    bool over;
    bool checked;
    bool warned;
} preview_job;

/* Begins anew if the scene or the variant has changed, and does a frame's share of the work. */
void preview_advance(author_state *self);
void preview_free(author_state *self);
bool preview_has_faults(const author_state *self);

#endif
