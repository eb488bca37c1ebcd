/* The scene format as tables. Reading, saving and overrides all follow them, so a key is declared once.
 *
 * A JSON object maps to a C struct, and a table of fields says which key goes to which member.
 */
#ifndef CAROM_FORMAT_H
#define CAROM_FORMAT_H

#include "lesson_limits.h"
#include "number.h"
#include "things.h"

#include <carom/scene.h>

#include <math.h>

#define VIEW_NOT_GIVEN ((carom_view){1, {NAN, NAN}, CAROM_NO_BALL, 0, {NAN, NAN}, {NAN, NAN}})

#define FORMAT_VERSION 1
#define FORMAT_MAX_BYTES 1500000000
/* For a scene that is not `lenient`. */
#define FORMAT_MAX_SPEED 1e6        /* m/s */
#define FORMAT_MAX_ACCELERATION 1e9 /* m/s^2, by a push */
#define FORMAT_MAX_TIME 1e9         /* s */
#define FORMAT_MAX_OVERLAP 0.3      /* in radii of the smaller ball */

typedef enum {
    FIELD_NUMBER,      /* a double from `low` to `high`; whole if it is a QUANTITY_COUNT */
    FIELD_FLAG,        /* a bool */
    FIELD_TEXT,        /* a const char * of up to `high` bytes, or NULL */
    FIELD_CHOICE,      /* an int, the index into `choices` */
    FIELD_SET,         /* an int, with a bit for each of `choices` that is listed */
    FIELD_TEXTS,       /* a text_array, each of up to `high` bytes */
    FIELD_KEYS,        /* the same for keys */
    FIELD_RANGES,      /* a range_array, each an object of RANGE_FIELDS */
    FIELD_CONTROLS,    /* a control_array, each a key or an object of CONTROL_FIELDS */
    FIELD_RESTITUTION, /* a carom_restitution */
    FIELD_OBJECT,      /* more `fields` of the same struct */
    FIELD_LIST         /* up to `high` objects, each with these `fields` */
} field_kind;

typedef enum {
    FIELD_OPTIONAL, /* saved only where it differs from the default */
    FIELD_SHOWN,    /* optional, but always saved */
    FIELD_REQUIRED
} field_use;

typedef struct list_kind list_kind;

typedef struct field {
    const char *key; /* NULL ends a table */
    field_kind kind;
    field_use use;
    const char *unless; /* the key of a field that takes the place of this required one */
    size_t offset;
    bool twice; /* two numbers or two texts, as [x, y] */
    quantity measures;
    double low;
    double high;
    const char *const *choices; /* ends in NULL */
    const struct field *fields;
    const list_kind *list;
    thing_kind things; /* in the list, or THING_SCENE if its items are something else */
} field;

typedef struct {
    double count;
    double mass;
    double mass_ratio;
    double radius; /* or CAROM_NOT_GIVEN */
    double speed;
    double seed;
    double inertia;
    const char *material;
} swarm_record;

enum {
    SHOW_NOT_GIVEN = -1,
    UNTIL_NOT_GIVEN = -1,
    MOST_LESSON_CONTROLS = 8
};

typedef struct {
    const char *texts[MOST_HIDDEN_KEYS];
    size_t count;
} text_array;

typedef struct {
    const char *key;
    double from;
    double to;
    double step; /* or 0 */
} range_record;

typedef struct {
    size_t count;
    range_record items[MOST_LESSON_RANGES];
} range_array;

typedef struct {
    const char *measure;
    int until;   /* or UNTIL_NOT_GIVEN */
    double time; /* or NaN */
    const char *key;
    double tolerance;
} ask_record;

typedef struct {
    text_array inputs;
    text_array measures;
    int until;   /* or UNTIL_NOT_GIVEN */
    double time; /* or NaN */
} results_record;

typedef struct {
    const char *key;
    const char *name;
    double from; /* these two are NaN if not given */
    double to;
} control_record;

typedef struct {
    bool given;
    size_t count;
    control_record items[MOST_LESSON_CONTROLS];
} control_array;

typedef struct lesson_record {
    const char *name;
    const char *topic;
    const char *question;
    text_array choices;
    double correct; /* or 0 */
    const char *answer;
    range_array vary;
    double variant; /* or 0 */
    ask_record ask;
    text_array hide;
    double speed;
    double stop;   /* or INFINITY */
    double follow; /* or CAROM_NOT_GIVEN */
    control_array controls;
    results_record results;
} lesson_record;

/* All of a scene but its lists. */
typedef struct {
    double format;
    const char *title;
    const char *notes;
    lesson_record lesson;
    carom_view view;
    double view_follow; /* in place of the view's; or CAROM_NOT_GIVEN */
    int show;           /* or SHOW_NOT_GIVEN */
    carom_settings settings;
    int edges;
    const char *edge_material;
    double track_height; /* NaN if not given */
    double time;
    bool lenient;
    swarm_record swarm;
} scene_record;

/* An item of any list. An index that is not given is CAROM_NOT_GIVEN. */
typedef union {
    struct {
        carom_ball_def def;
        const char *name;
        const char *material;
        double degrees; /* NaN if not given */
        int look;       /* a carom_look less 1, as the usual one has no word */
    } ball;
    struct {
        thing_def def;
        double ball;     /* if it acts on one, */
        double balls[2]; /* or on two */
        const char *material;
    } thing;
    struct {
        double balls[2];
    } join;
    struct {
        carom_pair_def def;
        const char *materials[2];
    } pair;
    struct {
        carom_contact def;
        double ball;
        double others[CAROM_PART_ARC_END + 1]; /* by kind; an edge's is read and saved as `edge` */
        int edge;
    } contact;
} item_record;

/* How a list's items go into a scene and come out again. `add` and `get` are given a record's defaults. */
struct list_kind {
    void (*set_defaults)(item_record *item, thing_kind kind);
    bool (*add)(carom_scene *scene, item_record *item, carom_error *error);
    size_t (*count)(const carom_world *world); /* NULL for things */
    void (*get)(const carom_scene *scene, size_t index, item_record *item);
};

extern const field SCENE_FIELDS[], CONTROL_FIELDS[], RANGE_FIELDS[];
extern const list_kind BALL_LIST, THING_LIST, JOIN_LIST, PAIR_LIST, CONTACT_LIST;

/* For a FIELD_LIST. */
item_record list_defaults(const field *format);
size_t list_count(const field *format, const carom_world *world);
/* Without its material, whose name only a scene knows. */
item_record list_item_of(thing_def def);

/* Whether two things of one kind would be saved alike, but for their materials. */
bool format_same_thing(thing_def a, thing_def b);

scene_record scene_record_default(void);

/* NULL if the table has no such key. */
const field *field_find(const field *fields, const char *key);

#endif
