/* What people call a scene's keys. */
#include "format.h"
#include "formatted.h"
#include "shown.h"
#include "text.h"
#include "variable.h"

#include <stdio.h>
#include <string.h>

/* The keys are not translated. */
typedef struct {
    const char *key;
    const char *name;  /* where the scene has only one such thing */
    const char *named; /* with a ball's name, or a thing's number from 1 */
    const char *aside; /* in place of the bare unit */
} key_words;

static const key_words WORDS[] = {
    {"balls.mass", N_("Mass"), N_("Mass of %s")},
    {"balls.radius", N_("Radius"), N_("Radius of %s")},
    {"balls.position.x", N_("Position"), N_("Position of %s"), N_("m from the left")},
    {"balls.position.y", N_("Height"), N_("Height of %s"), N_("m to its centre")},
    {"balls.velocity.x", N_("Velocity"), N_("Velocity of %s"), N_("m/s to the right")},
    {"balls.velocity.y", N_("Upward velocity"), N_("Upward velocity of %s")},
    {"balls.spin", N_("Spin"), N_("Spin of %s"), N_("rad/s anticlockwise")},
    {"balls.inertia", N_("Inertia"), N_("Inertia of %s"), N_("0.4 solid ball, 1 hoop")},
    {"walls.from.x", N_("Start of the wall"), N_("Start of wall %s"), N_("m from the left")},
    {"walls.from.y", N_("Height of the wall’s start"), N_("Height of the start of wall %s")},
    {"walls.to.x", N_("End of the wall"), N_("End of wall %s"), N_("m from the left")},
    {"walls.to.y", N_("Height of the wall’s end"), N_("Height of the end of wall %s")},
    {"walls.velocity.x", N_("Velocity of the wall"), N_("Velocity of wall %s"), N_("m/s to the right")},
    {"rods.length", N_("Length of the rod"), N_("Length of rod %s")},
    {"rods.pivot.x", N_("Position of the pivot"), N_("Position of pivot %s"), N_("m from the left")},
    {"rods.pivot.y", N_("Height of the pivot"), N_("Height of pivot %s")},
    {"bursts.time", N_("Time of the burst"), N_("Time of burst %s")},
    {"bursts.energy", N_("Energy of the burst"), N_("Energy of burst %s")},
    {"bursts.speed", N_("Speed from the burst"), N_("Speed from burst %s")},
    {"springs.stiffness", N_("Stiffness"), N_("Stiffness of spring %s")},
    {"springs.length", N_("Length of the spring"), N_("Length of spring %s")},
    {"pushes.force.x", N_("Push"), N_("Push %s"), N_("N to the right")},
    {"pushes.force.y", N_("Upward push"), N_("Upward push %s")},
    {"pushes.duration", N_("Duration of the push"), N_("Duration of push %s")},
    {"arcs.radius", N_("Radius of the arc"), N_("Radius of arc %s")},
    {"pairs.restitution", N_("Bounce"), N_("Bounce of %s"), N_("restitution e")},
    {"pairs.friction", N_("Friction"), N_("Friction of %s")},
    {"pairs.static_friction", N_("Static friction"), N_("Static friction of %s")},
    {"restitution", N_("Restitution e")},
    {"wall_restitution", N_("Wall restitution")},
    {"gravity", N_("Gravity")},
    {"friction", N_("Impact friction")},
    {"surface_friction", N_("Surface friction")},
    {"thermostat", N_("Temperature"), NULL, N_("J, held")},
    {"piston.to", N_("Piston stops at"), NULL, N_("m from the left")},
    {"piston.speed", N_("Piston speed")},
    {"mass_ratio", N_("Mass ratio")},
    {"ball_count", N_("Balls")},
    {"box.width", N_("Width of the box")},
    {"box.height", N_("Height of the box")},
    {"static_friction", N_("Static friction")},
    {"steps_per_second", N_("Steps a second")},
    {"stick", N_("Balls stick together")},
};

static carom_name owner_of(const carom_scene *scene, scene_number number)
{
    if (scene_number_thing(number).kind == THING_BALL) {
        return shown_ball_name(scene, number.index);
    }
    carom_name name;
    if (number.within->list == &PAIR_LIST) {
        const carom_pair_def pair = carom_world_pair(carom_scene_const_world(scene), number.index);
        text_format(name.text, sizeof name.text, _("%.50s on %.50s"),
                    shown_material(scene, pair.materials[0]), shown_material(scene, pair.materials[1]));
    } else {
        snprintf(name.text, sizeof name.text, "%u", (unsigned)number.index + 1);
    }
    return name;
}

/* NULL if it has none. */
static const key_words *words_for(const char *key, scene_number *number)
{
    if (!scene_number_find(key, number, NULL)) {
        return NULL;
    }
    const key_text unnumbered = scene_number_key(*number, false);
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        if (strcmp(unnumbered.text, WORDS[i].key) == 0) {
            return &WORDS[i];
        }
    }
    return NULL;
}

quantity_name variable_name(const carom_scene *scene, const char *key)
{
    scene_number number;
    const key_words *words = words_for(key, &number);
    quantity_name name;
    if (words == NULL || !scene_number_exists(scene, number)) {
        text_copy(name.text, sizeof name.text, key);
    } else if (words->named != NULL && list_count(number.within, carom_scene_const_world(scene)) > 1) {
        text_format(name.text, sizeof name.text, _(words->named), owner_of(scene, number).text);
    } else {
        text_copy(name.text, sizeof name.text, _(words->name));
    }
    return name;
}

const char *variable_aside(const char *key)
{
    scene_number number;
    const key_words *words = words_for(key, &number);
    return words != NULL ? words->aside : NULL;
}
