/* Lessons in the window: the card that asks and reveals, and the gallery of those that are built in. */
#ifndef CAROM_LESSONS_H
#define CAROM_LESSONS_H

#include "scroll.h"

struct app_state;

/* What the card shows. Its main button goes through these in turn. */
typedef enum {
    FACE_QUESTION,
    FACE_ANSWER,
    FACE_NOTES
} card_face;

/* The built-in lessons, opened when they are first needed. Each is a sitter for its picture. */
typedef struct {
    struct course_lesson {
        const char *name;
        struct app_state *sitter;
    } * lessons;
    size_t count;
} lesson_course;

/* What a search of the history found, which holds until it has other commands. */
typedef struct {
    bool known;
    uint64_t acts; /* the sandbox's, then */
    size_t commands;
    bool departs;
} history_verdict;

typedef struct {
    card_face face;
    size_t vote; /* the class's choice, from 1; or 0 */
    ui_scroll card_scroll;
    ui_scroll gallery_scroll;
    lesson_course course;
    history_verdict verdict;
} lessons_state;

/* For a scene that has just been opened: sets its speed, and if it is a lesson, pauses and asks. */
void lessons_begin(struct app_state *app);
void lessons_end(struct app_state *app);

/* As much of a frame's `seconds` as may be played before the lesson's stop. */
double lessons_time_allowed(const struct app_state *app, double seconds);
/* Pauses if playing on from `before`, in s, has reached the stop. */
void lessons_mind_stop(struct app_state *app, double before);

/* Whether a lesson has been neither played nor revealed. */
bool lessons_await_prediction(const struct app_state *app);
/* While this is true, nothing may show e or a control that is set to it. */
bool lessons_hide_e(const struct app_state *app);

/* Whether the card shows a built-in lesson's answer, though the scene is no longer the one that it is for. */
bool lessons_doubt_answer(struct app_state *app);

/* For layout_wishes; the context is the app. */
double card_height(void *context, double width);
void card_run(struct app_state *app);
/* Whether the scene has notes that the card does not show in full. */
bool card_leaves_notes(const struct app_state *app);
void gallery_screen(struct app_state *app);

#endif
