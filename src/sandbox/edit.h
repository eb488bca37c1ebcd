/* A change to what a scene is made of, as a plain value. */
#ifndef CAROM_EDIT_H
#define CAROM_EDIT_H

#include "scene_number.h"
#include "things.h"

#include <carom/scene.h>

/* The numbers that can be typed. properties.h has their units and limits. */
typedef enum {
    BALL_X,
    BALL_Y,
    BALL_VELOCITY_X,
    BALL_VELOCITY_Y,
    BALL_SPEED,
    BALL_DIRECTION,
    BALL_MASS,
    BALL_RADIUS,
    BALL_SPIN,
    BALL_INERTIA,
    BALL_HEIGHT, /* of its underside, above the floor */
    WALL_START_X,
    WALL_START_Y,
    WALL_END_X,
    WALL_END_Y,
    WALL_LENGTH, /* these two keep the start where it is */
    WALL_ANGLE,
    WALL_VELOCITY_X,
    WALL_VELOCITY_Y,
    WALL_UNTIL, /* 0 stands for never */
    ARC_CENTRE_X,
    ARC_CENTRE_Y,
    ARC_RADIUS,
    ARC_FROM,
    ARC_TO,
    ROD_PIVOT_X, /* these four take the ball along */
    ROD_PIVOT_Y,
    ROD_LENGTH,
    ROD_ANGLE, /* anticlockwise from hanging straight down */
    BURST_TIME,
    BURST_ENERGY, /* each of these two takes the other's place */
    BURST_SPEED,
    PUSH_FORCE_X,
    PUSH_FORCE_Y,
    PUSH_TIME,
    PUSH_DURATION,
    SPRING_STIFFNESS,
    SPRING_LENGTH,
    SPRING_ANCHOR_X,
    SPRING_ANCHOR_Y,
    BOX_WIDTH,
    BOX_HEIGHT,
    PISTON_TO, /* either of these two starts the piston */
    PISTON_SPEED,
    THERMOSTAT,
    PROPERTIES
} thing_property;

/* The texts that can be typed. */
typedef enum {
    WORDS_NAME,     /* of a ball */
    WORDS_MATERIAL, /* of a ball, a wall, or the scene's edges */
    WORDS_TITLE,
    WORDS_NOTES,
    WORDS_QUESTION,
    WORDS_ANSWER,
    WORDS_CHOICE, /* the one at `other`, or a new last one. With no text it is taken out. */
    WORDS_TOPIC,
    WORDS_SLIDER /* the name of the lesson's control at `other` */
} thing_words;

/* What an EDIT_LESSON changes. A key is in the edit's `text`. */
typedef enum {
    LESSON_SPEED,  /* becomes `value` */
    LESSON_STOP,   /* the same */
    LESSON_FOLLOW, /* becomes the ball `other` */
    LESSON_SLIDER, /* the key gets one, whose ends are `vector`, or NaN for the usual ones */
    LESSON_NO_SLIDER,
    LESSON_OWN_SLIDERS,  /* or if `value` is 0, the usual four */
    LESSON_TABLE,        /* of results, with heat against e; or if `value` is 0, none */
    LESSON_COLUMN,       /* the key is an input of it, or if `value` is 0, a measure */
    LESSON_NO_COLUMN,    /* the one at `other` goes */
    LESSON_TABLE_MOMENT, /* as LESSON_ASK_MOMENT */
    LESSON_RANGE,        /* the key is drawn from between the two numbers of `vector`, in steps of `value` */
    LESSON_NO_RANGE,
    LESSON_HIDE,    /* the key is hidden, unless `value` is 0 */
    LESSON_ASK_KEY, /* with no key, nothing is asked */
    LESSON_ASK_MEASURE,
    LESSON_ASK_MOMENT, /* becomes the ask_moment `other`, with the time `value` */
    LESSON_TOLERANCE
} lesson_part;

/* What is added comes last among its kind. */
typedef enum {
    EDIT_ADD_BALL,   /* at `vector` */
    EDIT_ADD_PEG,    /* at `vector` */
    EDIT_ADD_WALL,   /* from `vector` to `end` */
    EDIT_ADD_ROD,    /* from the ball `thing` to a pivot at `vector` */
    EDIT_ADD_BURST,  /* between the balls `thing` and `other` */
    EDIT_ADD_ARC,    /* about `vector`, with the radius `value`, from `end.x` to `end.y` degrees */
    EDIT_ADD_PUSH,   /* on the ball `thing`, with the force `vector` */
    EDIT_ADD_SPRING, /* `value` long, from the ball `thing` to `other`; or if that is no ball, to `vector` */
    EDIT_ERASE,
    EDIT_PLACE,            /* the ball `thing` at `vector` */
    EDIT_AIM,              /* give it the velocity `vector` */
    EDIT_KEEP_PLACE,       /* the ball `thing` is to start where it is now */
    EDIT_KEEP_VELOCITY,    /* or with the velocity that it has now */
    EDIT_LOOK,             /* of the ball `thing` becomes the carom_look `other` */
    EDIT_NUMBER,           /* its `property` becomes `value` */
    EDIT_KEY,              /* `number`, which belongs to `thing`, becomes `value` */
    EDIT_PAIR_RESTITUTION, /* where the `materials` meet; CAROM_NOT_GIVEN leaves it to the controls */
    EDIT_PAIR_FRICTION,
    EDIT_RIGHT_CHOICE, /* is the one at `other`, or none if there is no such choice */
    EDIT_LESSON,       /* changes its `part`, and in mid-run restarts the scene */
    EDIT_WORDS,        /* its `words` become `text` */
    EDIT_MORE_WORDS    /* `text` is added to them, so a long text goes in piece by piece */
} edit_kind;

typedef struct {
    edit_kind kind;
    scene_thing thing;
    size_t other;
    scene_number number;
    thing_property property;
    thing_words words;
    lesson_part part;
    double value;
    carom_vec2 vector; /* m or m/s */
    carom_vec2 end;    /* m */
    carom_material materials[2];
    bool bumper; /* the spring that is added is one */
    char text[CAROM_MAX_NAME_BYTES + 1];
} sandbox_edit;

#endif
