#include "format.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define MOST_THINGS 2000000
#define MOST_MATERIAL_PAIRS 10000
#define MOST_TOUCHING_PAIRS 20000000
#define LARGEST_SEED 9007199254740991.0 /* 2^53 - 1: beyond it a double skips whole numbers */

#define IN_SCENE(member) .offset = offsetof(scene_record, member)
#define IN_ITEM(member) .offset = offsetof(item_record, member)
#define IN_THING(member) IN_ITEM(thing.def.member)

#define NUMBER(what, least, most) .kind = FIELD_NUMBER, .measures = (what), .low = (least), .high = (most)
#define ANY(what) NUMBER(what, -CAROM_MAX_VALUE, CAROM_MAX_VALUE)
#define VECTOR(what) ANY(what), .twice = true
#define MASS NUMBER(QUANTITY_MASS, CAROM_MIN_MASS, CAROM_MAX_MASS)
#define RADIUS NUMBER(QUANTITY_LENGTH, CAROM_MIN_RADIUS, CAROM_MAX_RADIUS)
#define INERTIA NUMBER(QUANTITY_RATIO, CAROM_MIN_INERTIA, CAROM_MAX_INERTIA)
#define SIDE NUMBER(QUANTITY_LENGTH, CAROM_MIN_BOX, CAROM_MAX_BOX)
#define FRICTION NUMBER(QUANTITY_PLAIN, 0, CAROM_MAX_FRICTION)
#define INDEX NUMBER(QUANTITY_COUNT, 0, MOST_THINGS - 1)
#define FLAG .kind = FIELD_FLAG
#define TEXT(most) .kind = FIELD_TEXT, .high = (most)
#define NAME TEXT(CAROM_MAX_NAME_BYTES)
#define KEY TEXT(63)
#define RESTITUTION .kind = FIELD_RESTITUTION, .measures = QUANTITY_FRACTION, .low = 0, .high = 1
#define LIST(name, most) .kind = FIELD_LIST, .fields = name##_FIELDS, .list = &name##_LIST, .high = (most)
#define THINGS(name)                                                                          \
    .kind = FIELD_LIST, .fields = name##_FIELDS, .list = &THING_LIST, .things = THING_##name, \
    .high = MOST_THINGS
#define ITS_BALL INDEX, IN_ITEM(thing.ball)
#define ITS_TWO_BALLS INDEX, IN_ITEM(thing.balls), .twice = true
#define ITS_MATERIAL NAME, IN_ITEM(thing.material)
#define SHOWN .use = FIELD_SHOWN
#define REQUIRED .use = FIELD_REQUIRED

/* In the order of carom_edges and of carom_side. */
static const char *const EDGES[] = {"walls", "open", "wrap", NULL};
static const char *const SIDES[] = {"left", "right", "floor", "ceiling", NULL};

/* In the order of their bits. */
static const char *const INSTRUMENTS[] = {
    "velocity",
    "momentum",
    "names",
    "values",
    "trails",
    "speed_colours",
    "centre_of_mass",
    "centre_of_mass_frame",
    "grid",
    "ruler",
    "impact_counter",
    "energy_plot",
    "momentum_plot",
    "position_plot",
    "velocity_plot",
    "speeds_plot",
    "pause_at_impacts",
    "peaks",
    "gauges",
    "pressure_plot",
    "temperature_plot",
    "area_plot",
    "pressure_area_plot",
    NULL,
};
_Static_assert(CAROM_SHOW_ALL == (1 << (sizeof INSTRUMENTS / sizeof *INSTRUMENTS - 1)) - 1,
               "a word for each bit");

const field CONTROL_FIELDS[] = {
    {"key", NAME, .offset = offsetof(control_record, key), REQUIRED},
    {"name", NAME, .offset = offsetof(control_record, name)},
    {"from", ANY(QUANTITY_PLAIN), .offset = offsetof(control_record, from)},
    {"to", ANY(QUANTITY_PLAIN), .offset = offsetof(control_record, to)},
    {0},
};

const field RANGE_FIELDS[] = {
    {"key", KEY, .offset = offsetof(range_record, key), REQUIRED},
    {"from", ANY(QUANTITY_PLAIN), .offset = offsetof(range_record, from), REQUIRED},
    {"to", ANY(QUANTITY_PLAIN), .offset = offsetof(range_record, to), REQUIRED},
    {"step", NUMBER(QUANTITY_PLAIN, LEAST_RANGE_STEP, CAROM_MAX_VALUE),
     .offset = offsetof(range_record, step)},
    {0},
};

/* In the order of ask_moment. */
static const char *const MOMENTS[] = {"collision", "impact", "rest", NULL};

static const field ASK_FIELDS[] = {
    {"measure", KEY, IN_SCENE(lesson.ask.measure)},
    {"until", .kind = FIELD_CHOICE, .choices = MOMENTS, IN_SCENE(lesson.ask.until)},
    {"time", NUMBER(QUANTITY_TIME, 0, FORMAT_MAX_TIME), IN_SCENE(lesson.ask.time)},
    {"key", KEY, IN_SCENE(lesson.ask.key)},
    {"tolerance", NUMBER(QUANTITY_FRACTION, 0, 1), IN_SCENE(lesson.ask.tolerance)},
    {0},
};

static const field RESULTS_FIELDS[] = {
    {"inputs", .kind = FIELD_KEYS, .high = 63, IN_SCENE(lesson.results.inputs)},
    {"measures", .kind = FIELD_KEYS, .high = 63, IN_SCENE(lesson.results.measures)},
    {"until", .kind = FIELD_CHOICE, .choices = MOMENTS, IN_SCENE(lesson.results.until)},
    {"time", NUMBER(QUANTITY_TIME, 0, 1000), IN_SCENE(lesson.results.time)},
    {0},
};

static const field LESSON_FIELDS[] = {
    {"name", NAME, IN_SCENE(lesson.name)},
    {"topic", NAME, IN_SCENE(lesson.topic)},
    {"question", TEXT(CAROM_MAX_QUESTION_BYTES), IN_SCENE(lesson.question)},
    {"choices", .kind = FIELD_TEXTS, .high = CAROM_MAX_CHOICE_BYTES, IN_SCENE(lesson.choices)},
    {"correct", NUMBER(QUANTITY_COUNT, 1, CAROM_MAX_CHOICES), IN_SCENE(lesson.correct)},
    {"answer", TEXT(CAROM_MAX_QUESTION_BYTES), IN_SCENE(lesson.answer)},
    {"vary", .kind = FIELD_RANGES, IN_SCENE(lesson.vary)},
    {"variant", NUMBER(QUANTITY_COUNT, 1, LAST_VARIANT), IN_SCENE(lesson.variant)},
    {"ask", .kind = FIELD_OBJECT, .fields = ASK_FIELDS},
    {"hide", .kind = FIELD_KEYS, .high = 63, IN_SCENE(lesson.hide)},
    {"speed", NUMBER(QUANTITY_PLAIN, CAROM_MIN_LESSON_SPEED, CAROM_MAX_LESSON_SPEED), IN_SCENE(lesson.speed)},
    {"stop", ANY(QUANTITY_TIME), IN_SCENE(lesson.stop)},
    {"follow", INDEX, IN_SCENE(lesson.follow)},
    {"controls", .kind = FIELD_CONTROLS, IN_SCENE(lesson.controls)},
    {"results", .kind = FIELD_OBJECT, .fields = RESULTS_FIELDS},
    {0},
};

static const field VIEW_FIELDS[] = {
    {"zoom", NUMBER(QUANTITY_PLAIN, 1, CAROM_MAX_ZOOM), IN_SCENE(view.zoom)},
    {"centre", VECTOR(QUANTITY_LENGTH), IN_SCENE(view.centre)},
    {"follow", INDEX, IN_SCENE(view_follow)},
    {"speed", NUMBER(QUANTITY_PLAIN, CAROM_MIN_LESSON_SPEED, CAROM_MAX_LESSON_SPEED), IN_SCENE(view.speed)},
    {"ruler_from", VECTOR(QUANTITY_LENGTH), IN_SCENE(view.ruler_from)},
    {"ruler_to", VECTOR(QUANTITY_LENGTH), IN_SCENE(view.ruler_to)},
    {0},
};

static const field BOX_FIELDS[] = {
    {"width", SIDE, IN_SCENE(settings.width), SHOWN},
    {"height", SIDE, IN_SCENE(settings.height), SHOWN},
    {"edges", .kind = FIELD_CHOICE, .choices = EDGES, IN_SCENE(edges), SHOWN},
    {"material", NAME, IN_SCENE(edge_material)},
    {0},
};

static const field PISTON_FIELDS[] = {
    {"to", SIDE, IN_SCENE(settings.piston.to), REQUIRED},
    {"speed", NUMBER(QUANTITY_SPEED, 0, FORMAT_MAX_SPEED), IN_SCENE(settings.piston.speed), REQUIRED},
    {0},
};

static const field SWARM_FIELDS[] = {
    {"count", NUMBER(QUANTITY_COUNT, 0, CAROM_MAX_BALLS), IN_SCENE(swarm.count), REQUIRED},
    {"mass", MASS, IN_SCENE(swarm.mass)},
    {"mass_ratio", NUMBER(QUANTITY_RATIO, 1e-24, 1e24), IN_SCENE(swarm.mass_ratio)},
    {"radius", RADIUS, IN_SCENE(swarm.radius)},
    {"speed", NUMBER(QUANTITY_SPEED, 0, FORMAT_MAX_SPEED), IN_SCENE(swarm.speed)},
    {"seed", NUMBER(QUANTITY_COUNT, -LARGEST_SEED, LARGEST_SEED), IN_SCENE(swarm.seed)},
    {"inertia", INERTIA, IN_SCENE(swarm.inertia)},
    {"material", NAME, IN_SCENE(swarm.material)},
    {0},
};

static const char *const LOOKS[] = {"ball", "cart",   "puck",    "car", "block",  "steel",  "rubber", "clay",
                                    "wood", "tennis", "snooker", "cue", "cannon", "rocket", "dummy",  NULL};
_Static_assert(sizeof LOOKS / sizeof *LOOKS == CAROM_LOOKS, "a word for each look but the usual one");

static const field BALL_FIELDS[] = {
    {"name", NAME, IN_ITEM(ball.name)},
    {"look", .kind = FIELD_CHOICE, .choices = LOOKS, IN_ITEM(ball.look)},
    {"position", VECTOR(QUANTITY_LENGTH), IN_ITEM(ball.def.position), REQUIRED},
    {"velocity", VECTOR(QUANTITY_SPEED), IN_ITEM(ball.def.velocity), SHOWN},
    {"mass", MASS, IN_ITEM(ball.def.mass), SHOWN},
    {"radius", RADIUS, IN_ITEM(ball.def.radius), SHOWN},
    {"spin", ANY(QUANTITY_SPIN), IN_ITEM(ball.def.spin)},
    {"angle", ANY(QUANTITY_ANGLE), IN_ITEM(ball.degrees)},
    {"radians", ANY(QUANTITY_PLAIN), IN_ITEM(ball.def.angle)},
    {"inertia", INERTIA, IN_ITEM(ball.def.inertia)},
    {"material", NAME, IN_ITEM(ball.material)},
    {"fixed", FLAG, IN_ITEM(ball.def.fixed)},
    {0},
};

static const field WALL_FIELDS[] = {
    {"from", VECTOR(QUANTITY_LENGTH), IN_THING(wall.from), REQUIRED},
    {"to", VECTOR(QUANTITY_LENGTH), IN_THING(wall.to), REQUIRED},
    {"velocity", NUMBER(QUANTITY_SPEED, -FORMAT_MAX_SPEED, FORMAT_MAX_SPEED), .twice = true,
     IN_THING(wall.velocity)},
    {"until", ANY(QUANTITY_TIME), IN_THING(wall.until)},
    {"material", ITS_MATERIAL},
    {0},
};

static const field ARC_FIELDS[] = {
    {"centre", VECTOR(QUANTITY_LENGTH), IN_THING(arc.centre), REQUIRED},
    {"radius", NUMBER(QUANTITY_LENGTH, CAROM_MIN_RADIUS, CAROM_MAX_BOX), IN_THING(arc.radius), REQUIRED},
    {"from", NUMBER(QUANTITY_ANGLE, -720, 720), IN_THING(arc.from)},
    {"to", NUMBER(QUANTITY_ANGLE, -720, 720), IN_THING(arc.to)},
    {"material", ITS_MATERIAL},
    {0},
};

static const field ROD_FIELDS[] = {
    {"ball", ITS_BALL, REQUIRED},
    {"pivot", VECTOR(QUANTITY_LENGTH), IN_THING(rod.pivot), REQUIRED},
    {"length", NUMBER(QUANTITY_LENGTH, 0, CAROM_MAX_VALUE), IN_THING(rod.length)},
    {0},
};

static const field JOIN_FIELDS[] = {
    {"balls", INDEX, .twice = true, IN_ITEM(join.balls), REQUIRED},
    {0},
};

static const field BURST_FIELDS[] = {
    {"time", ANY(QUANTITY_TIME), IN_THING(burst.time), SHOWN},
    {"balls", ITS_TWO_BALLS, REQUIRED},
    {"energy", NUMBER(QUANTITY_ENERGY, 0, CAROM_MAX_VALUE), IN_THING(burst.energy), REQUIRED,
     .unless = "speed"},
    {"speed", NUMBER(QUANTITY_SPEED, 0, CAROM_MAX_VALUE), IN_THING(burst.speed)},
    {0},
};

static const field PUSH_FIELDS[] = {
    {"ball", ITS_BALL, REQUIRED},
    {"force", VECTOR(QUANTITY_FORCE), IN_THING(push.force), REQUIRED},
    {"time", ANY(QUANTITY_TIME), IN_THING(push.time), SHOWN},
    {"duration", NUMBER(QUANTITY_TIME, 0, CAROM_MAX_VALUE), IN_THING(push.duration), REQUIRED},
    {0},
};

static const field SPRING_FIELDS[] = {
    {"balls", ITS_TWO_BALLS},
    {"ball", ITS_BALL, REQUIRED, .unless = "balls"},
    {"anchor", VECTOR(QUANTITY_LENGTH), IN_THING(spring.anchor), REQUIRED, .unless = "balls"},
    {"stiffness", NUMBER(QUANTITY_STIFFNESS, CAROM_MIN_STIFFNESS, CAROM_MAX_VALUE),
     IN_THING(spring.stiffness), REQUIRED},
    {"length", NUMBER(QUANTITY_LENGTH, 0, CAROM_MAX_VALUE), IN_THING(spring.length)},
    {"bumper", FLAG, IN_THING(spring.bumper)},
    {0},
};

static const field PAIR_FIELDS[] = {
    {"materials", NAME, .twice = true, IN_ITEM(pair.materials), REQUIRED},
    {"restitution", RESTITUTION, IN_ITEM(pair.def.restitution)},
    {"friction", FRICTION, IN_ITEM(pair.def.friction)},
    {"static_friction", FRICTION, IN_ITEM(pair.def.static_friction)},
    {0},
};

static const field CONTACT_FIELDS[] = {
    {"ball", INDEX, IN_ITEM(contact.ball), REQUIRED},
    {"other_ball", INDEX, IN_ITEM(contact.others[CAROM_PART_BALL])},
    {"edge", .kind = FIELD_CHOICE, .choices = SIDES, IN_ITEM(contact.edge)},
    {"wall", INDEX, IN_ITEM(contact.others[CAROM_PART_WALL])},
    {"rod", INDEX, IN_ITEM(contact.others[CAROM_PART_ROD])},
    {"arc", INDEX, IN_ITEM(contact.others[CAROM_PART_ARC])},
    {"arc_end", INDEX, IN_ITEM(contact.others[CAROM_PART_ARC_END])},
    {"force", ANY(QUANTITY_FORCE), IN_ITEM(contact.def.force)},
    {"friction_force", ANY(QUANTITY_FORCE), IN_ITEM(contact.def.friction_force)},
    {"gripping", FLAG, IN_ITEM(contact.def.gripping)},
    {"crowd", FLAG, IN_ITEM(contact.def.crowd)},
    {0},
};

/* The lists are read in this order, so an item can refer to those of the lists above it. */
const field SCENE_FIELDS[] = {
    {"format", NUMBER(QUANTITY_COUNT, 1, FORMAT_VERSION), IN_SCENE(format), REQUIRED},
    {"title", TEXT(CAROM_MAX_TEXT_BYTES), IN_SCENE(title)},
    {"notes", TEXT(CAROM_MAX_TEXT_BYTES), IN_SCENE(notes)},
    {"lesson", .kind = FIELD_OBJECT, .fields = LESSON_FIELDS},
    {"show", .kind = FIELD_SET, .choices = INSTRUMENTS, IN_SCENE(show)},
    {"view", .kind = FIELD_OBJECT, .fields = VIEW_FIELDS},
    {"box", .kind = FIELD_OBJECT, .fields = BOX_FIELDS, SHOWN},
    {"gravity", NUMBER(QUANTITY_ACCELERATION, 0, CAROM_MAX_GRAVITY), IN_SCENE(settings.gravity), SHOWN},
    {"restitution", RESTITUTION, IN_SCENE(settings.restitution), SHOWN},
    {"wall_restitution", RESTITUTION, IN_SCENE(settings.wall_restitution)},
    {"friction", FRICTION, IN_SCENE(settings.friction)},
    {"static_friction", FRICTION, IN_SCENE(settings.static_friction)},
    {"surface_friction", FRICTION, IN_SCENE(settings.surface_friction)},
    {"stick", FLAG, IN_SCENE(settings.stick)},
    {"track", FLAG, IN_SCENE(settings.track)},
    {"track_height", ANY(QUANTITY_LENGTH), IN_SCENE(track_height)},
    {"piston", .kind = FIELD_OBJECT, .fields = PISTON_FIELDS},
    {"thermostat", NUMBER(QUANTITY_ENERGY, 0, CAROM_MAX_VALUE), IN_SCENE(settings.thermostat)},
    {"steps_per_second", NUMBER(QUANTITY_RATE, CAROM_MIN_STEPS_PER_SECOND, CAROM_MAX_STEPS_PER_SECOND),
     IN_SCENE(settings.steps_per_second)},
    {"time", ANY(QUANTITY_TIME), IN_SCENE(time)},
    {"lenient", FLAG, IN_SCENE(lenient)},
    {"pairs", LIST(PAIR, MOST_MATERIAL_PAIRS)},
    {"balls", LIST(BALL, CAROM_MAX_BALLS), .things = THING_BALL},
    {"walls", THINGS(WALL)},
    {"arcs", THINGS(ARC)},
    {"swarm", .kind = FIELD_OBJECT, .fields = SWARM_FIELDS},
    {"rods", THINGS(ROD)},
    {"joins", LIST(JOIN, MOST_TOUCHING_PAIRS)},
    {"bursts", THINGS(BURST)},
    {"pushes", THINGS(PUSH)},
    {"springs", THINGS(SPRING)},
    {"contacts", LIST(CONTACT, MOST_TOUCHING_PAIRS)},
    {0},
};

scene_record scene_record_default(void)
{
    const carom_ball_def ball = carom_ball_def_default();
    return (scene_record){
        .format = FORMAT_VERSION,
        .lesson = {.ask = {.until = UNTIL_NOT_GIVEN, .time = NAN, .tolerance = USUAL_TOLERANCE},
                   .results = {.until = UNTIL_NOT_GIVEN, .time = NAN},
                   .speed = 1,
                   .stop = INFINITY,
                   .follow = CAROM_NOT_GIVEN},
        .show = SHOW_NOT_GIVEN,
        .view = VIEW_NOT_GIVEN,
        .view_follow = CAROM_NOT_GIVEN,
        .settings = carom_settings_default(),
        .edges = CAROM_EDGES_WALLS,
        .track_height = NAN,
        .swarm = {.mass = ball.mass,
                  .mass_ratio = 1,
                  .radius = CAROM_NOT_GIVEN,
                  .speed = 1,
                  .seed = 1,
                  .inertia = ball.inertia},
    };
}

const field *field_find(const field *fields, const char *key)
{
    for (; fields->key != NULL; fields++) {
        if (strcmp(fields->key, key) == 0) {
            return fields;
        }
    }
    return NULL;
}

bool format_same_thing(thing_def a, thing_def b)
{
    const field *list = SCENE_FIELDS;
    while (list->things != a.kind) {
        assert(list->key != NULL); /* Every kind has a list. */
        list++;
    }
    const item_record items[] = {list_item_of(a), list_item_of(b)};
    bool same = true;
    for (const field *format = list->fields; format->key != NULL; format++) {
        const void *one = (const char *)&items[0] + format->offset;
        const void *other = (const char *)&items[1] + format->offset;
        for (int i = 0; format->kind == FIELD_NUMBER && i <= format->twice; i++) {
            same &= ((const double *)one)[i] == ((const double *)other)[i];
        }
        same &= format->kind != FIELD_FLAG || *(const bool *)one == *(const bool *)other;
    }
    return same;
}
