/* Lessons in the window: the card that asks and reveals, and the gallery of those that are built in. */
#ifndef CAROM_LESSONS_H
#define CAROM_LESSONS_H

#include "marking.h"
#include "panel.h"

/* The built-in lessons, opened when they are first needed. Each is an offscreen view for its picture. */
typedef struct {
    struct course_lesson {
        const char *name;
        offscreen_view *offscreen;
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

typedef enum {
    SEARCH_NOT_BEGUN,
    SEARCH_UNDER_WAY,
    SEARCH_FOUND,
    SEARCH_FAILED
} answer_search;

/* The open problem's answer, and what has been typed for it. */
typedef struct {
    uint64_t opening; /* these two say which problem that is */
    uint64_t edition;
    answer_search search;
    answer_run run;
    asked_value answer;
    carom_error fault;
    bool has_working;
    char typed[sizeof((number_entry){0}.text)];
    bool checking; /* it is marked as soon as the answer is found */
    bool marked;
    answer_mark mark;
} answering_state;

typedef struct {
    app_core *app;
    size_t vote; /* the class's choice, from 1; or 0 */
    ui_scroll card_scroll;
    bool question_fixed; /* It does not scroll with the rest of the card. */
    bool card_turned;    /* to another face, which is yet to be scrolled into view */
    bool doubt_shown;    /* The card says that its answer is for other values. */
    ui_scroll gallery_scroll;
    lesson_course course;
    history_verdict verdict;
    answering_state answering;
    uint32_t fresh_variant; /* the last that was drawn for no pupil in particular, or 0 */
} lessons_state;

/* For a scene that has just been opened: sets its speed, and if it is a lesson, pauses and asks. */
void lessons_begin(lessons_state *self);
void lessons_end(lessons_state *self);
/* A built-in lesson whose numbers vary gets new ones each time that it is opened. NULL for any other scene.
 */
carom_scene *lessons_draw_numbers(lessons_state *self, const carom_scene *scene);

/* As much of a frame's `seconds` as may be played before the lesson's stop. */
double lessons_time_allowed(const app_core *app, double seconds);
/* Pauses if playing on from `before`, in s, has reached the stop. */
void lessons_mind_stop(app_core *app, double before);

/* Whether the card shows a problem, or a built-in lesson's answer, though the scene is no longer the one that
 * it is for. */
bool lessons_doubt_answer(lessons_state *self);

/* For layout_wishes; `owner` is the lessons_state. */
card_heights card_measure(void *owner, double width);
void card_run(lessons_state *self);
/* Whether the scene has notes that the card does not show in full. */
bool card_leaves_notes(const app_core *app);
/* Opens Free play with Build and Measure put away. Undo brings back the scene that was open. */
void course_go_to_first_screen(app_core *app);
void working_page(lessons_state *self, panel_flow *flow);
void gallery_screen(lessons_state *self);

#endif
