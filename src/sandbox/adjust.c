#include "adjust.h"

#include "format.h"
#include "properties.h"

#include <string.h>

/* The properties that are no member of a thing_def, by keys that are, not translated. */
static const struct {
    const char *key;
    thing_property property;
} KEYED[] = {
    {"balls.position.x", BALL_X},
    {"balls.position.y", BALL_Y},
    {"balls.velocity.x", BALL_VELOCITY_X},
    {"balls.velocity.y", BALL_VELOCITY_Y},
    {"balls.mass", BALL_MASS},
    {"balls.radius", BALL_RADIUS},
    {"balls.spin", BALL_SPIN},
    {"balls.inertia", BALL_INERTIA},
    {"box.width", BOX_WIDTH},
    {"box.height", BOX_HEIGHT},
};

/* The keys of the sliders and switches that every scene has, not translated. */
static const char *const CONTROL_KEYS[COMMAND_CONTROLS] = {
    [COMMAND_RESTITUTION] = "restitution", [COMMAND_WALL_RESTITUTION] = "wall_restitution",
    [COMMAND_FRICTION] = "friction",       [COMMAND_SURFACE_FRICTION] = "surface_friction",
    [COMMAND_GRAVITY] = "gravity",         [COMMAND_STICK] = "stick",
    [COMMAND_MASS_RATIO] = "mass_ratio",   [COMMAND_BALL_COUNT] = "ball_count",
};

const carom_scene *adjust_scene(const sandbox_state *sandbox)
{
    return sandbox->steps == 0 ? sandbox->scene : sandbox->start;
}

const char *adjust_key(command_kind control)
{
    return (int)control < COMMAND_CONTROLS && CONTROL_KEYS[control] != NULL ? CONTROL_KEYS[control] : "";
}

sandbox_command adjust_command(scene_number number, double value)
{
    const key_text key = scene_number_key(number, false);
    for (int kind = 0; kind < COMMAND_CONTROLS; kind++) {
        if (CONTROL_KEYS[kind] != NULL && strcmp(key.text, CONTROL_KEYS[kind]) == 0) {
            return (sandbox_command){(command_kind)kind, .value = value};
        }
    }
    sandbox_edit edit = {EDIT_KEY, scene_number_thing(number), .number = number, .value = value};
    for (size_t i = 0; i < sizeof KEYED / sizeof *KEYED; i++) {
        if (strcmp(key.text, KEYED[i].key) == 0) {
            edit.kind = EDIT_NUMBER;
            edit.property = KEYED[i].property;
        }
    }
    const size_t member =
        number.field->offset - offsetof(item_record, thing.def) + (size_t)number.component * sizeof(double);
    for (int property = 0; edit.thing.kind >= FIRST_LISTED_KIND && property < PROPERTIES; property++) {
        if (properties[property].of == edit.thing.kind && properties[property].member == member) {
            edit.kind = EDIT_NUMBER;
            edit.property = (thing_property)property;
        }
    }
    return (sandbox_command){COMMAND_ADJUST, .edit = edit};
}

bool adjust_restarts(scene_number number)
{
    const thing_kind kind = scene_number_thing(number).kind;
    if (kind == THING_BALL) {
        return number.field->twice || number.field->measures == QUANTITY_SPIN;
    }
    const bool of_piston = number.within != NULL && strcmp(number.within->key, "piston") == 0;
    return kind != THING_SCENE || of_piston || number.field->measures == QUANTITY_RATE;
}
