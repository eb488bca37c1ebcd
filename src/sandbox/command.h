/* Everything that can be done to a sandbox's world, as plain values. The same commands in the same order
 * give the same bits. */
#ifndef CAROM_COMMAND_H
#define CAROM_COMMAND_H

#include "edit.h"

typedef enum {
    /* The controls, which take `value` and outlast a restart. A switch is on unless its value is 0. */
    COMMAND_RESTITUTION,      /* CAROM_NOT_GIVEN goes back to the scene's own, which may be a table */
    COMMAND_WALL_RESTITUTION, /* CAROM_NOT_GIVEN makes it the balls' */
    COMMAND_FRICTION,
    COMMAND_SURFACE_FRICTION,
    COMMAND_GRAVITY, /* m/s^2 */
    COMMAND_EDGES,   /* a carom_edges */
    COMMAND_STICK,
    COMMAND_SAME_SIZE,
    COMMAND_MASS_RATIO,
    COMMAND_BALL_COUNT, /* pegs are not counted */
    COMMAND_TRACK,

    /* The hand, on the ball, wall or rod at `index`. */
    COMMAND_HOLD,       /* pull it towards `vector` */
    COMMAND_LET_GO,     /* with the velocity it has */
    COMMAND_THROW,      /* let go with the velocity `vector` */
    COMMAND_DRAG,       /* the `part`, as a bat or a piston, to `vector` in `value` seconds */
    COMMAND_MOVE_PEG,   /* to `vector` */
    COMMAND_MOVE_WALL,  /* to run from `vector` to `end` */
    COMMAND_MOVE_PIVOT, /* to `vector` */

    COMMAND_EDIT,   /* makes `edit`, which outlasts a restart */
    COMMAND_ADJUST, /* the same for a lesson's slider: see adjust.h */

    COMMAND_STEP,
    COMMAND_SLIDE,    /* held balls move and overlaps ease, while no time passes */
    COMMAND_CATCH_UP, /* one frame's slice of adding and resizing balls */
    COMMAND_RESTART
} command_kind;

enum {
    COMMAND_CONTROLS = COMMAND_TRACK + 1
};

typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): in the order that callers write them */
    command_kind kind;
    double value;
    size_t index;
    carom_part_kind part;
    carom_vec2 vector; /* m or m/s */
    carom_vec2 end;    /* m */
    sandbox_edit edit;
} sandbox_command;

/* Whether such a command is the hand at play, which leaves the scene's start as it is. */
static inline bool command_is_play(command_kind kind)
{
    return kind == COMMAND_HOLD || kind == COMMAND_LET_GO || kind == COMMAND_THROW || kind == COMMAND_DRAG;
}

/* Whether it only says where the hand is, so that the next such command for that thing makes it needless. */
static inline bool command_is_pull(command_kind kind)
{
    return kind == COMMAND_HOLD || kind == COMMAND_DRAG;
}

static inline bool command_replaces(const sandbox_command *later, const sandbox_command *earlier)
{
    return command_is_pull(later->kind) && later->kind == earlier->kind && later->part == earlier->part &&
           later->index == earlier->index;
}

#endif
