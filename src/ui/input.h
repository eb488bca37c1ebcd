/* What a person does, in the program's own terms. */
#ifndef CAROM_INPUT_H
#define CAROM_INPUT_H

#include <carom/base.h>

typedef enum {
    INPUT_PRESS,
    INPUT_MOVE,
    INPUT_RELEASE,
    INPUT_CANCEL, /* every pointer is lost, as when the window loses the focus */
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_WHEEL,      /* where the mouse last was */
    INPUT_COMPOSITION /* what an input method is working on has changed; INPUT_TEXT brings the result */
} input_kind;

enum {
    INPUT_COMPOSITION_BYTES = 256
};

typedef enum {
    KEY_NONE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_TAB,
    KEY_ENTER,
    KEY_SPACE,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_UNDO,
    KEY_REDO,
    KEY_SAVE, /* with `shift`, under a new name */
    KEY_OPEN,
    KEY_PASTE,
    KEY_FULL_SCREEN,
    KEY_QUIT,
    /* What a screen reader does to the widget that has the focus. */
    KEY_CHOOSE, /* as by a tap; in a list, on the row `at` a place */
    KEY_SLIDE   /* to `place` */
} input_key;

/* What a turn of the wheel may do. A browser has its own uses for it. */
typedef enum {
    WHEEL_ANYTHING,
    WHEEL_SCROLLS, /* a page round the window must still scroll from over the box */
    WHEEL_ZOOMS    /* with Ctrl, which is also how a touchpad sends a pinch */
} wheel_use;

/* The mouse, or one finger on one screen. */
typedef struct {
    bool is_finger;
    int64_t screen;
    int64_t finger;
} pointer_id;

static inline bool pointer_is_same(pointer_id a, pointer_id b)
{
    return a.is_finger == b.is_finger && a.screen == b.screen && a.finger == b.finger;
}

typedef struct {
    input_kind kind;
    double time; /* s, from any start */
    pointer_id pointer;
    carom_vec2 at; /* it may lie outside the window */
    input_key key;
    bool shift;
    double place; /* from 0 to 1 */
    double lines; /* by which the wheel turned, towards the end of a page */
    wheel_use wheel;
    char text[32]; /* UTF-8 */
    char letter;   /* the small Latin letter that the text counts as in a shortcut, or 0 */
    const char *composition;
} input_event;

/* How many steps an arrow key counts for with Shift. */
enum {
    KEY_STEPS_WITH_SHIFT = 10
};

/* Where an arrow key points, with y up. Zeros for any other key. */
static inline carom_vec2 key_way(input_key key)
{
    return (carom_vec2){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_UP) - (key == KEY_DOWN)};
}

#endif
