/* What the building tools remember. */
#ifndef CAROM_TOOLS_STATE_H
#define CAROM_TOOLS_STATE_H

#include "core.h"
#include "stroke.h"

enum {
    MOST_NOTED_PLACES = 500 /* each ball that a drag has pushed costs an edit, which copies the scene */
};

typedef enum {
    TOOL_MOVE,
    TOOL_AIM,
    TOOL_BALL, /* those from here to the wall share the Add button */
    TOOL_PEG,
    TOOL_ROD,
    TOOL_BURST,
    TOOL_SPRING,
    TOOL_BUMPER,
    TOOL_PUSH,
    TOOL_ARC,
    TOOL_WALL,
    TOOL_ERASE,
    TOOLS
} tool_kind;

typedef enum {
    GRAB_NOTHING,
    GRAB_BALL,
    GRAB_PEG,
    GRAB_PIVOT,
    GRAB_THING, /* of any kind, which is only chosen */
    GRAB_POINT, /* of any kind, which moves by two of its properties */
    GRAB_WALL_START,
    GRAB_WALL_END,
    GRAB_WALL
} grab_kind;

enum {
    BAT_SAMPLES = 32
};

/* Where a pointer wants a bat or the piston to be. It starts as zeros, at the press. */
typedef struct {
    bool pulling;
    carom_part bat;
    carom_vec2 target; /* m */
    double speed;      /* m in a second of wall time, at which it goes there */
    double clock;      /* s of wall time since the press */
    size_t count;
    struct {
        double time;        /* on that clock */
        double path;        /* m that the pointer had gone by then */
    } samples[BAT_SAMPLES]; /* one for each frame in which it moved, the latest first */
} bat_grip;

typedef struct {
    bat_grip grip;
    double offset; /* m, from the pointer to the edge */
    bool moved;    /* and not only tapped */
    double width;  /* m, that the pointer asks for */
} piston_grab;

/* What one pointer has hold of. */
typedef struct {
    grab_kind kind;
    size_t index;
    carom_vec2 offset; /* m, from the pointer to the thing */
    pointer_stroke stroke;
    bool pulled;      /* and not only chosen */
    thing_kind of;    /* for GRAB_THING and GRAB_POINT */
    thing_property x; /* of the point; its y comes next */
    bat_grip grip;
} hand_grab;

typedef enum {
    GESTURE_NONE,
    GESTURE_AIM,    /* of the ball at `ball` */
    GESTURE_SKETCH, /* of what `tool` makes, from `from` to `to` */
    GESTURE_ERASE
} gesture_kind;

/* What one pointer, or the keyboard, is in the middle of. */
typedef struct {
    gesture_kind kind;
    tool_kind tool;
    size_t ball;
    carom_vec2 from; /* m */
    carom_vec2 to;
    carom_vec2 offset; /* m, from the pointer to an arrow's tip */
    carom_vec2 done;   /* m, the place that was last acted on */
    bool dragged;
} tool_gesture;

typedef struct {
    app_core *app;
    tool_kind tool;
    tool_kind adding; /* what Add made last, or TOOL_MOVE */
    bool snap;
    scene_thing fixture; /* the chosen peg or other thing, unless a ball is chosen */
    hand_grab grabs[UI_POINTERS];
    piston_grab piston;
    tool_gesture gestures[UI_POINTERS];
    struct {
        bool on;       /* this pointer holds nothing, and moves the view */
        carom_vec2 at; /* points, where it last was */
    } pans[UI_POINTERS];
    tool_gesture by_key; /* its `to` is the keyboard's cursor */
    uint64_t opening;    /* the sandbox's, when it was last looked at */

    struct {
        char field[UI_ID];
        uint64_t acts; /* the sandbox's, when the number pad was opened for that field */
    } pad;

    struct {
        uint64_t steps; /* the sandbox's */
        size_t count;   /* every ball, or none if there are too many */
        carom_vec2 places[MOST_NOTED_PLACES];
    } before_drag;

    size_t table_columns; /* which set of them */
    ui_scroll table_scroll;
} tools_state;

#endif
