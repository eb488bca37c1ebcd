/* What the tools know of each kind of thing but balls: how one is drawn, where it can be taken hold of, and
 * its page of values. */
#ifndef CAROM_KIND_TOOLS_H
#define CAROM_KIND_TOOLS_H

#include "tools.h"

enum {
    MOST_HANDLES = 3,
    MOST_VALUE_ROWS = 5
};

/* A part of a thing that a pointer can take. */
typedef struct {
    hand_grab grab;
    double gap; /* m, from the pointer to it */
} handle;

static inline handle handle_at(grab_kind kind, carom_vec2 offset, double gap)
{
    return (handle){{.kind = kind, .offset = offset}, gap};
}

typedef struct {
    size_t row_count;
    thing_property rows[MOST_VALUE_ROWS][2]; /* PROPERTIES leaves a gap */
    carom_error remarks[2];                  /* or "" */
} kind_page;

/* Its texts are marked with N_. */
typedef struct {
    thing_kind kind;
    tool_kind tool;
    const char *id; /* of its button */
    const char *label;
    const char *title;    /* with a place for its index */
    const char *hints[2]; /* for a pointer, and for the keyboard */
    int balls;            /* how many of a sketch's two ends can take hold of one */
    /* The edit that a finished sketch asks for; or false, once the user is told why not. An edit on the ball
     * VIEW_NO_BALL gets a new one, at the sketch's end. */
    bool (*read_sketch)(tools_state *self, const tool_gesture *sketch, sandbox_edit *edit);
    /* Returns how many it has found. Those more than `reach` m from the pointer will be passed over. */
    size_t (*find_handles)(const app_core *app, size_t index, carom_vec2 at, double reach, handle *found);
    kind_page (*page)(const app_core *app, size_t index);
} kind_tool;

/* The first that makes this kind. */
const kind_tool *tool_for_kind(thing_kind kind);
/* NULL if it makes none of these kinds. */
const kind_tool *tool_that_makes(tool_kind tool);

/* What a sketch comes to so far. False if it is no arc yet. */
bool sketched_arc(const tools_state *self, const tool_gesture *sketch, carom_arc_def *arc);
carom_vec2 sketched_force(const tools_state *self, const tool_gesture *sketch, size_t ball);
bool sketch_is_tap(const app_core *app, const tool_gesture *sketch);

#endif
