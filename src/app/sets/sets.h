/* Sets of lessons in the window: the teacher's screen, the pupil's, and sharing by link or QR code. */
#ifndef CAROM_SETS_H
#define CAROM_SETS_H

#include "answer_key.h"
#include "exercise_state.h"
#include "flow.h"
#include "qr_code.h"

enum {
    SETS_MOST_UNDO = 50,
    SETS_MOST_KEPT = 60,
    SHARE_MOST_ADDRESS_BYTES = 400
};

/* One of the teacher's sets in the store. */
typedef struct {
    autosave_entry entry;
    char title[SET_MOST_TITLE_BYTES + 1];
} kept_set;

typedef enum {
    TEACHER_LIST,
    TEACHER_ADDING,
    TEACHER_SHARING,
    TEACHER_KEY,
    TEACHER_KEPT
} teacher_view;

typedef struct {
    bool begun; /* the latest set has been looked for in the store */
    lesson_set set;
    size_t chosen;

    /* The files of the set as it was before each change, and after each that was undone. */
    char *history[SETS_MOST_UNDO];
    size_t undoable;
    size_t history_count;

    store_key key;    /* "" until this window has changed the set */
    store_key origin; /* where it was read from, which goes once it is kept under `key`; or "" */
    size_t keys_made;
    autosave_status autosave;
    kept_set kept[SETS_MOST_KEPT + 1];
    size_t kept_count;
    store_key doomed; /* the user is asked whether to discard it */

    /* The lesson that is open as a scene, and follows the changes to that. */
    struct {
        bool on;
        bool changed; /* already, so undo has the step */
        size_t index;
        uint64_t opening;
        uint64_t changes;
    } editing;

    set_code last_open; /* the set whose key or editor was shown last */

    teacher_view view;
    ui_scroll scroll;
    ui_scroll list_scroll;
    struct offered_lesson *offered; /* the built-in ones, once they have been listed */
    size_t offered_count;

    answer_key *key_table; /* NULL until it is shown */
    size_t class_size;     /* or 0 for the usual */
    size_t first_column;
} teacher_state;

/* What a pupil has done on one lesson. */
typedef struct {
    exercise_progress progress; /* a vote is one attempt, with the number of the choice as what was typed */
    bool seen;
} lesson_mark;

typedef struct {
    lesson_set set;
    set_code code;
    bool key_was_open; /* in this window, or the editor was */
    size_t number;     /* in the class; 0 until it has been typed */
    uint64_t sitting;  /* rises with each set and number, to tell their scenes from earlier ones */
    lesson_mark marks[SET_MOST_LESSONS];
    bool has_answer[SET_MOST_LESSONS];
    autosave_status autosave;
    ui_scroll scroll;
    ui_scroll list_scroll;
} pupil_state;

/* Starts as zeros, and is begun when it is first shown. */
typedef struct {
    bool begun;
    const lesson_set *set; /* or NULL for the open scene */
    size_t checked;        /* of its lessons */
    struct problem_check *check;
    text_buffer faults; /* in words; while there are any, nothing is shared */
    bool anyway;        /* unless the teacher has seen them and says so */
    text_buffer part;   /* of the link, after the "#"; empty if there is none */
    carom_error no_link;
    char address[SHARE_MOST_ADDRESS_BYTES + 1]; /* of the page, as it was typed */
    qr_code code;
    ui_scroll scroll;
} share_state;

typedef struct {
    app_core *app;
    teacher_state teacher;
    pupil_state pupil;
    share_state share;
} sets_state;

/* Shows a copy of the set to a pupil, whose class number is 0 if it is yet to be typed. A file that is opened
 * on the teacher's screen stays there. */
bool sets_open(sets_state *self, const lesson_set *set, size_t number, bool handed_out, carom_error *error);
/* Notes what has been done in the open scene, if that belongs to a set. `vote` is the card's. */
void sets_watch(sets_state *self, size_t vote);
void sets_close(sets_state *self);

void teacher_screen(sets_state *self);
void pupil_screen(sets_state *self);
/* For the open scene. */
void share_screen(sets_state *self);

/* Opens the lesson of the pupil's set at this place, or past the last goes back to the list. */
void pupil_go_to(sets_state *self, size_t index);
/* Whether the open scene is a lesson of the teacher's set, opened to be changed. */
bool teacher_is_editing(const sets_state *self);
bool teacher_can_undo(const sets_state *self, bool redo);
void teacher_undo(sets_state *self, bool redo);

/* ---- Among its own files ---- */

#define SETS_WIDE 700.0 /* points from which a screen has two columns */

/* Draws a card of at most this width with a heading, and gives the room below that. True if Back was chosen.
 */
bool sets_begin_card(app_core *app, const char *title, double widest, draw_rect *room);
void sets_draw_progress(app_core *app, draw_rect rect, const char *id, const char *words, double share);
/* A button whose words are at its left. */
bool sets_row_button(app_core *app, draw_rect row, const char *id, const char *label, const char *detail,
                     bool on);
const char *set_shown_title(const char *title);
/* The same, and translated for the built-in set. */
const char *set_heading(const lesson_set *set);
const char *lesson_shown_title(const lesson_set *set, size_t index);
bool class_number_check(double value, carom_error *fault);
/* Refuses a large scene before it is turned into text. */
bool scene_fits_set(const app_core *app, carom_error *error);
/* The name of a file that is made from the set. */
file_name set_file_name(const lesson_set *set, const char *ending);
void set_offer_file(app_core *app, const lesson_set *set);

/* Takes up the latest set in the store, the first time. */
void own_set_begin(sets_state *self);
/* A change lies between these two. `before` is what the first gave, and is taken over. */
char *own_set_before(sets_state *self);
void own_set_after(sets_state *self, char *before);
/* Goes on with a copy of another set. The one that is left stays in the store. */
bool own_set_adopt(sets_state *self, const lesson_set *set, carom_error *error);
void own_set_follow_scene(sets_state *self);
void own_set_free(teacher_state *teacher);
void kept_sets_find(sets_state *self);
void kept_set_open(sets_state *self, const kept_set *kept);
void kept_set_discard(sets_state *self, const kept_set *kept);

void teacher_turn_to(sets_state *self, teacher_view view);
void adding_view(sets_state *self, draw_rect room);
void kept_view(sets_state *self, draw_rect room);
void key_view(sets_state *self, draw_rect room);
/* `set` is NULL for the open scene, and else must not change until share_end. */
void share_view(sets_state *self, const lesson_set *set, draw_rect room);
void share_end(share_state *share);

/* As sets_open, on any screen. */
bool pupil_open(sets_state *self, const lesson_set *set, size_t number, carom_error *error);
/* Fills in the marks for the pupil's set and number. */
void progress_load(sets_state *self);
void progress_keep(sets_state *self);
/* Remembers that this set's answers could be seen on this device, */
void progress_note_teacher(sets_state *self, set_code code);
/* and says whether those of the pupil's set could. */
bool progress_has_teacher(const sets_state *self);

#endif
