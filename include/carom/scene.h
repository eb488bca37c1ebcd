/* A scene: a world, and the words that go with it. docs/scene-format.md describes the file.
 *
 * Text and paths are UTF-8. A call that fails changes nothing and says why in *error.
 */
#ifndef CAROM_SCENE_H
#define CAROM_SCENE_H

#include <carom/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The built-in scene that the window opens on. */
#define CAROM_DEFAULT_SCENE "free-play"
/* The longest name of a ball or a material. */
#define CAROM_MAX_NAME_BYTES 120
/* The longest title or notes. */
#define CAROM_MAX_TEXT_BYTES 100000

typedef struct carom_scene carom_scene;

/* Changes to a scene as it is read, such as "swarm.seed=4" or "balls[0].mass=250 g", made in order.
 * Any call accepts NULL for none. */
typedef struct {
    const char *const *items;
    size_t count;
} carom_overrides;

/* The built-in scenes' names, from 0 until it returns NULL: the default scene, then the lessons in the order
 * of a course. */
const char *carom_scene_built_in(size_t index);
/* Opens one of those, whatever files there are. NULL on failure. */
carom_scene *carom_scene_open_built_in(const char *name, carom_error *error);

/* `name` is a file's path or, if there is no such file, a built-in scene's name. NULL on failure. */
carom_scene *carom_scene_open(const char *name, const carom_overrides *overrides, carom_error *error);
/* The same from a file's bytes. Messages call it `source`. */
carom_scene *carom_scene_parse(const void *bytes, size_t size, const char *source,
                               const carom_overrides *overrides, carom_error *error);
/* The copy has the same future, bit for bit. NULL on failure. */
carom_scene *carom_scene_copy(const carom_scene *scene, carom_error *error);
void carom_scene_destroy(carom_scene *scene);

/* The scene owns its world, which may be stepped and edited freely. A ball's `tag` and every material are
 * the scene's: give a new ball 0 and CAROM_NO_MATERIAL, or values that the scene has used. */
carom_world *carom_scene_world(carom_scene *scene);
const carom_world *carom_scene_const_world(const carom_scene *scene);

/* "" if the scene has none. Valid until the text is changed or the scene is destroyed. */
const char *carom_scene_title(const carom_scene *scene);
const char *carom_scene_notes(const carom_scene *scene);
const char *carom_scene_material_name(const carom_scene *scene, carom_material material);
/* What was allowed in the file but looks like a slip, or "". */
const char *carom_scene_warning(const carom_scene *scene);

/* The text is copied, and "" removes it. Like every change, it leaves copies of the scene as they were. */
bool carom_scene_set_title(carom_scene *scene, const char *title, carom_error *error);
bool carom_scene_set_notes(carom_scene *scene, const char *notes, carom_error *error);

typedef struct {
    char text[CAROM_MAX_NAME_BYTES + 2];
} carom_name;

/* A name from the file follows its ball through the ball's `tag`. Without one the name comes from the ball's
 * place: A to Z, then AA, AB and so on, with a ' added if the file gave that name to another ball. */
carom_name carom_scene_ball_name(const carom_scene *scene, size_t ball);
/* "" gives the ball back the name of its place. It takes time in step with the number of balls. */
bool carom_scene_set_ball_name(carom_scene *scene, size_t ball, const char *name, carom_error *error);
/* The first ball of that name, or CAROM_NO_BALL. */
size_t carom_scene_find_ball(const carom_scene *scene, const char *name);

/* Beyond this many, a ball that was given no name always has that of its place. */
#define CAROM_MOST_KEPT_NAMES 1000

/* Removes a ball, and whatever acts on it. The others keep their names. */
bool carom_scene_remove_ball(carom_scene *scene, size_t ball, carom_error *error);
/* After balls were removed from the world or added to it: frees the names of those that are gone, and gives
 * those from `first` on the earliest letters that are free, or "Peg 1" and so on. */
bool carom_scene_name_new_balls(carom_scene *scene, size_t first, carom_error *error);

/* The number of the material with this name, which may be new. "" is CAROM_NO_MATERIAL. */
bool carom_scene_material(carom_scene *scene, const char *name, carom_material *material, carom_error *error);

/* ---- How a ball is drawn. Whatever its look, it collides as a disc. ---- */

typedef enum {
    CAROM_LOOK_USUAL, /* a cart on a track, and otherwise a ball */
    CAROM_LOOK_BALL,
    CAROM_LOOK_CART,
    CAROM_LOOK_PUCK,
    CAROM_LOOK_CAR,
    CAROM_LOOK_BLOCK,
    CAROM_LOOK_STEEL,
    CAROM_LOOK_RUBBER,
    CAROM_LOOK_CLAY,
    CAROM_LOOK_WOOD,
    CAROM_LOOK_TENNIS,
    CAROM_LOOK_SNOOKER,
    CAROM_LOOK_CUE, /* snooker's white ball */
    CAROM_LOOK_CANNON,
    CAROM_LOOK_ROCKET,
    CAROM_LOOK_DUMMY, /* a crash dummy's head */
    CAROM_LOOKS
} carom_look;

/* A scene keeps a ball's look in the top byte of its `tag`, and the number of its name in the rest. */
#define CAROM_TAG_NAME_BITS 24

carom_look carom_ball_look(const carom_ball_def *ball);
void carom_ball_set_look(carom_ball_def *ball, carom_look look);

/* ---- The view that the scene opens with ---- */

#define CAROM_MAX_ZOOM 200.0

/* It never changes the motion. A place that is not given is NAN. */
typedef struct {
    double zoom;           /* 1 shows the whole box */
    carom_vec2 centre;     /* m, the place in the middle of the view */
    size_t follow;         /* the ball that stays there; CAROM_NO_BALL if none, or if it is gone */
    double speed;          /* of playback, in place of the lesson's; or 0 */
    carom_vec2 ruler_from; /* m */
    carom_vec2 ruler_to;
} carom_view;

carom_view carom_scene_view(const carom_scene *scene);
/* Start from carom_scene_view. */
bool carom_scene_set_view(carom_scene *scene, const carom_view *view, carom_error *error);

/* ---- The instruments that are on when the scene opens ---- */

typedef enum {
    CAROM_SHOW_VELOCITY = 1 << 0, /* arrows */
    CAROM_SHOW_MOMENTUM = 1 << 1, /* arrows */
    CAROM_SHOW_NAMES = 1 << 2,
    CAROM_SHOW_VALUES = 1 << 3,
    CAROM_SHOW_TRAILS = 1 << 4,
    CAROM_SHOW_SPEED_COLOURS = 1 << 5,
    CAROM_SHOW_CENTRE_OF_MASS = 1 << 6,
    CAROM_SHOW_CENTRE_OF_MASS_FRAME = 1 << 7,
    CAROM_SHOW_GRID = 1 << 8,
    CAROM_SHOW_RULER = 1 << 9,
    CAROM_SHOW_IMPACT_COUNTER = 1 << 10,
    CAROM_SHOW_ENERGY_PLOT = 1 << 11,
    CAROM_SHOW_MOMENTUM_PLOT = 1 << 12,
    CAROM_SHOW_POSITION_PLOT = 1 << 13,
    CAROM_SHOW_VELOCITY_PLOT = 1 << 14,
    CAROM_SHOW_SPEEDS_PLOT = 1 << 15, /* the histogram */
    CAROM_SHOW_PAUSE_AT_IMPACTS = 1 << 16,
    CAROM_SHOW_PEAKS = 1 << 17,  /* of each flight */
    CAROM_SHOW_GAUGES = 1 << 18, /* of a gas, which a piston or a thermostat brings too */
    CAROM_SHOW_PRESSURE_PLOT = 1 << 19,
    CAROM_SHOW_TEMPERATURE_PLOT = 1 << 20,
    CAROM_SHOW_AREA_PLOT = 1 << 21,
    CAROM_SHOW_PRESSURE_AREA_PLOT = 1 << 22,
    CAROM_SHOW_ALL = (1 << 23) - 1
} carom_instrument;

/* Any of them, joined by |. */
typedef uint32_t carom_instruments;

/* False, with *show left alone, if the scene does not say which are on. */
bool carom_scene_show(const carom_scene *scene, carom_instruments *show);
void carom_scene_set_show(carom_scene *scene, carom_instruments show);

/* ---- A lesson: something for the class to predict, and the answer ---- */

#define CAROM_MAX_QUESTION_BYTES 4000 /* and an answer's */
#define CAROM_MAX_CHOICES 6
#define CAROM_MAX_CHOICE_BYTES 200
#define CAROM_MIN_LESSON_SPEED 0.001
#define CAROM_MAX_LESSON_SPEED 10.0

/* Texts are "" where there is none, and valid until the lesson is changed or the scene is destroyed. */
typedef struct {
    const char *topic; /* up to CAROM_MAX_NAME_BYTES */
    const char *question;
    const char *choices[CAROM_MAX_CHOICES]; /* to vote on */
    size_t choice_count;
    size_t correct; /* the right choice, counted from 1 as the class sees them; or 0 */
    const char *answer;
    bool hides_restitution; /* until the answer is revealed */
    double speed;           /* of playback, in simulated seconds a second */
    double stop;            /* s on the scene's clock at which playback pauses; or INFINITY */
    size_t follow;          /* the ball that is chosen at first; CAROM_NO_BALL if none, or if it is gone */
    const char *name;       /* of the built-in lesson that it is, or was made from */
} carom_lesson;

carom_lesson carom_scene_lesson(const carom_scene *scene);
/* Start from carom_scene_lesson. The texts are copied. */
bool carom_scene_set_lesson(carom_scene *scene, const carom_lesson *lesson, carom_error *error);
/* Whether it has anything to ask or to reveal. */
bool carom_scene_is_lesson(const carom_scene *scene);

/* ---- Saving ---- */

/* The present state as a scene file, which carries on bit for bit. The caller frees it. NULL on failure. */
char *carom_scene_to_text(const carom_scene *scene, carom_error *error);
/* Replaces the file at `path` only once the new one is whole. */
bool carom_scene_save(const carom_scene *scene, const char *path, carom_error *error);

#ifdef __cplusplus
}
#endif

#endif
