/* Pointers and the keyboard's focus, for widgets that keep no state of their own.
 *
 * The same code lays the window out in every pass. A pass either handles one event with the draw list muted,
 * or draws with no event. So events act in order, however many arrive in one frame. */
#ifndef CAROM_UI_H
#define CAROM_UI_H

#include "draw_list.h"
#include "formatted.h"
#include "input.h"
#include "outline.h"
#include "theme.h"

enum {
    UI_POINTERS = 20,
    UI_TARGETS = 256,
    UI_ID = 96 /* bytes of an id that count */
};

/* Points. */
#define UI_TOUCH 44.0 /* the least width and height of a target */
#define UI_GAP 4.0
#define UI_CORNER 9.0
#define UI_SLOP 8.0 /* how far a tap may stray before it is a drag */

/* The owner of a pointer that is to do nothing. */
#define UI_NOTHING "nothing"

/* A widget that can be touched. Its id is unique in a pass. */
typedef struct {
    char id[UI_ID];
    draw_rect rect;
    draw_rect seen; /* the part that is not scrolled out of view */
    ui_role role;
} ui_target;

/* In an area that scrolls, a drag up or down scrolls it, unless the target has claimed the pointer by then.
 */
typedef enum {
    INTENT_UNKNOWN,
    INTENT_TARGET,
    INTENT_SCROLL
} pointer_intent;

typedef struct {
    bool down;
    pointer_id id;
    const char *owner; /* the target it was pressed on, which gets its events until it is released */
    char owner_id[UI_ID];
    pointer_intent intent;
    double moved_at; /* s: when it last scrolled something, */
    double speed;    /* and how fast in points a second */
    carom_vec2 start;
    carom_vec2 at;
    double grip; /* the owner's own: how far from a slider's knob the press was */
} ui_pointer;

/* Where the focus goes from a field that has been set. */
typedef enum {
    MOVE_NOWHERE,
    MOVE_FORWARD, /* as by Tab */
    MOVE_BACK,
    MOVE_TO_FIELD /* the next whose id has the same first word, if there is one */
} focus_move;

/* Starts as zeros but for `list` and `theme`. Its owner frees the outline. */
typedef struct {
    draw_list *list;
    const ui_theme *theme;
    const input_event *event; /* in points; NULL while drawing */
    ui_pointer pointers[UI_POINTERS];
    ui_pointer *pointer; /* the event's */
    struct {
        double time; /* s */
        carom_vec2 at;
        char id[UI_ID];    /* of the target that was tapped, or "" */
        char label[UI_ID]; /* which it had then */
        bool was_tap;      /* and not the end of a drag */
        bool ignores_repeat;
    } last_release;
    carom_vec2 mouse;
    const char *focus; /* a literal, or else set by ui_set_focus */
    char focus_id[UI_ID];
    char wanted[UI_ID]; /* a target to scroll into view when the window is next drawn, or "" */
    double seconds;     /* since it was last drawn */
    bool calm;          /* nothing is to move by itself */
    bool focus_shown;   /* the keyboard was used last */
    focus_move move;    /* that waits for ui_finish_move */
    bool no_shortcuts;  /* of one character, which dictation may type by mistake */
    bool space_taken;   /* the last event was a Space that ticked something, so its text is dropped */
    ui_target targets[UI_TARGETS];
    size_t target_count;
    ui_outline outline;
    draw_rect reach;     /* the part of the window that is not scrolled out of view */
    bool scrolls;        /* what is being laid out is in an area that scrolls */
    bool focus_scrolls;  /* the focus was in an area that scrolls, in the last pass */
    bool focus_scrolled; /* and in this one */
    bool unsettled;      /* something moved while it was drawn, so the next frame will differ */
    bool wheel_used;     /* the event was a turn of the wheel that scrolled something */
    char composition[INPUT_COMPOSITION_BYTES]; /* what an input method is still working on; a text entry shows
                                                  it */
} ui_context;

/* What this pass means to one target. */
typedef struct {
    ui_pointer *pointer; /* set if the event is a press, a move or a release of a pointer that it owns */
    bool pressed;
    bool released;
    bool chosen; /* tapped, or Enter was pressed on it, or Space on a checkbox or a radio button */
    bool held;
    bool hovered;
    bool focused;
    input_key key; /* KEY_NONE unless it has the focus */
} ui_touch;

void ui_begin(ui_context *ui, const input_event *event);
void ui_end(ui_context *ui);

/* Puts a widget that takes no input into the outline, and draws nothing. */
void ui_describe(ui_context *ui, ui_widget widget, draw_rect rect);
/* Says in the outline which part of the window is laid out from here on. */
void ui_part(ui_context *ui, const char *id, const char *label);
/* Declares a target. Tab visits targets in this order. */
ui_touch ui_touch_at(ui_context *ui, ui_widget widget, draw_rect rect);
/* Keeps a drag that begins on this target from scrolling the area that it is in. */
void ui_claim_pointer(ui_touch touch);
void ui_give_pointer(ui_pointer *pointer, const char *id);
/* The target of the last pass that a press here would go to, or NULL. */
const ui_target *ui_target_at(const ui_context *ui, carom_vec2 at);
/* A target of the last pass, or NULL. */
const ui_target *ui_find(const ui_context *ui, const char *id);

bool ui_is_held(const ui_context *ui, const char *id);
void ui_set_focus(ui_context *ui, const char *id);
/* Gives the focus back to a field that this pass's event has set, and swallows that. After Tab or Enter the
 * focus is to move on, which needs a pass that lays the field's form out again, and then ui_finish_move. */
void ui_leave_field(ui_context *ui, const char *id);
void ui_finish_move(ui_context *ui);
bool ui_has_focus(const ui_context *ui, const char *id);
/* Whether the focus is on the last target, or going back on the first. */
bool ui_tab_would_wrap(const ui_context *ui, bool back);
void ui_show_focus(ui_context *ui, ui_touch touch, draw_rect rect, double radius);
/* The event's key or text, whatever has the focus: KEY_NONE or "" if it has none. */
input_key ui_key(const ui_context *ui);
const char *ui_text(const ui_context *ui);
/* The event's text, unless shortcuts are switched off. */
const char *ui_shortcut(const ui_context *ui);
/* Whether the shortcut is this small letter or its capital, or in another alphabet came from its key. */
bool ui_was_typed(const ui_context *ui, char letter);
/* The rest of a double tap does nothing if the first has put another target under the finger, or changed the
 * label of this one. The first call does the same for a target that looks the same and now means something
 * else. The second lets every tap count, as on a button that plays and pauses. */
void ui_ignore_double_tap(ui_context *ui);
void ui_allow_double_tap(ui_context *ui);
/* Hides the event from the rest of the pass. */
void ui_swallow(ui_context *ui);

/* False if either is NULL. */
bool ui_same_id(const char *a, const char *b);

#endif
