#include "lesson_specs.h"

#include "adjust.h"
#include "lesson_controls.h"
#include "properties.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

#define USUAL_SPIN 10.0 /* rad/s */

/* The keys are not translated. */
static const struct {
    const char *key;
    const char *name;  /* where the scene has only one such thing */
    const char *named; /* with a ball's name, or a thing's number from 1 */
    const char *aside; /* in place of the bare unit */
} WORDS[] = {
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
    {"box.width", N_("Width of the box")},
    {"box.height", N_("Height of the box")},
    {"piston.to", N_("Piston stops at"), NULL, N_("m from the left")},
    {"piston.speed", N_("Piston speed")},
    {"thermostat", N_("Temperature"), NULL, N_("J, held")},
    {"static_friction", N_("Static friction")},
    {"steps_per_second", N_("Steps a second")},
    {"stick", N_("Balls stick together")},
};

static carom_name owner_of(const carom_scene *scene, scene_number number)
{
    if (scene_number_thing(number).kind == THING_BALL) {
        return carom_scene_ball_name(scene, number.index);
    }
    carom_name name;
    if (number.within->list == &PAIR_LIST) {
        const carom_pair_def pair = carom_world_pair(carom_scene_const_world(scene), number.index);
        snprintf(name.text, sizeof name.text, _("%.50s on %.50s"),
                 carom_scene_material_name(scene, pair.materials[0]),
                 carom_scene_material_name(scene, pair.materials[1]));
    } else {
        snprintf(name.text, sizeof name.text, "%u", (unsigned)number.index + 1);
    }
    return name;
}

static void choose_words(lesson_slider *slider, const lesson_control *control, const carom_scene *scene)
{
    const scene_number number = control->number;
    const key_text key = scene_number_key(number, false);
    const sandbox_edit edit = adjust_command(number, 0).edit;
    text_copy(slider->name, sizeof slider->name,
              edit.kind == EDIT_NUMBER ? _(properties[edit.property].name) : control->key.text);
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        if (strcmp(key.text, WORDS[i].key) != 0) {
            continue;
        }
        if (WORDS[i].named != NULL && list_count(number.within, carom_scene_const_world(scene)) > 1) {
            snprintf(slider->name, sizeof slider->name, _(WORDS[i].named), owner_of(scene, number).text);
        } else {
            text_copy(slider->name, sizeof slider->name, _(WORDS[i].name));
        }
        slider->spec.aside = WORDS[i].aside;
    }
    slider->spec.name = slider->name;
    slider->spec.title = slider->spec.aside != NULL ? slider->name : NULL;
}

/* The least of 1, 2 or 5 times a power of ten that is at least `size`, which must be positive. */
static double round_above(double size)
{
    const double below = number_round_below(size);
    return below == size ? size : number_round_below(2.6 * below);
}

/* It rests on the scene as it was opened, so the scale never shifts under a finger. */
static void choose_range(slider_spec *spec, const lesson_control *control, const sandbox_state *sandbox)
{
    const field *format = control->number.field;
    const double first = isnan(control->first) ? 0 : control->first;
    const double size = fabs(first);
    if (spec->kind == QUANTITY_FRACTION || spec->kind == QUANTITY_RATIO) {
        spec->from = spec->kind == QUANTITY_RATIO ? 0.1 : 0;
        spec->to = 1;
    } else if (spec->kind == QUANTITY_LENGTH && format->twice) {
        spec->to = control->number.component == 0 ? sandbox->own.width : sandbox->own.height;
    } else if ((spec->kind == QUANTITY_MASS || spec->kind == QUANTITY_LENGTH ||
                spec->kind == QUANTITY_RATE) &&
               size > 0) {
        const double factor = spec->kind == QUANTITY_MASS ? 10 : 2;
        spec->from = number_round_below(size / factor);
        spec->to = round_above(size * factor);
    } else {
        const double usual = spec->kind == QUANTITY_SPEED  ? sandbox->own.width / 4
                             : spec->kind == QUANTITY_SPIN ? USUAL_SPIN
                                                           : 0.5;
        spec->to = round_above(2 * (size > 0 ? size : usual));
        spec->from = spec->kind == QUANTITY_TIME ? 0 : -spec->to;
    }
    spec->from = fmax(fmin(spec->from, isnan(control->first) ? INFINITY : first), format->low);
    spec->to = fmin(fmax(spec->to, first), format->high);
}

/* A falling ball's height is that of its underside. */
static void measure_from_underside(slider_spec *spec, const lesson_control *control, const carom_world *world)
{
    const double radius = carom_world_ball(world, control->number.index).radius;
    /* So that the mark for the lesson's own height gives back its very bits. */
    spec->zero = control->first - (control->first - radius);
    spec->from = fmax(0, spec->from - spec->zero);
    spec->to = fmax(spec->from + radius, spec->to - spec->zero);
    spec->aside = N_("m to its underside");
}

/* The ends, and the lesson's own value, to which the knob is drawn. */
static void choose_marks(lesson_slider *slider, double first)
{
    slider_spec *spec = &slider->spec;
    const double values[] = {spec->from, first, spec->to};
    size_t count = 0;
    memset(spec->marks, 0, sizeof spec->marks);
    for (size_t i = 0; i < 3; i++) {
        if (i != 1 || (first > spec->from && first < spec->to)) {
            slider->labels[i] = format_short(values[i]);
            spec->marks[count].label = slider->labels[i].text;
            spec->marks[count].value = values[i];
            spec->marks[count++].sticky = i == 1;
        }
    }
}

/* Counts only those whose things are there. */
static const lesson_control *control_at(const sandbox_state *sandbox, size_t index)
{
    const carom_scene *scene = adjust_scene(sandbox);
    const lesson_controls *controls = lesson_controls_of(scene);
    for (size_t i = 0; controls != NULL && i < controls->count; i++) {
        if (scene_number_exists(scene, controls->items[i].number) && index-- == 0) {
            return &controls->items[i];
        }
    }
    return NULL;
}

bool lesson_sliders_count(const sandbox_state *sandbox, size_t *count)
{
    for (*count = 0; control_at(sandbox, *count) != NULL; ++*count) {
    }
    return lesson_controls_of(adjust_scene(sandbox)) != NULL;
}

const slider_spec *lesson_slider_make(lesson_slider *slider, const sandbox_state *sandbox, size_t index)
{
    const lesson_control *control = control_at(sandbox, index);
    if (control == NULL) {
        return NULL;
    }
    const command_kind command = adjust_command(control->number, 0).kind;
    const field *format = control->number.field;
    slider_spec *spec = &slider->spec;
    const slider_spec *usual = slider_specs;
    while (usual < slider_specs + SLIDERS && usual->command != command) {
        usual++;
    }
    if (usual < slider_specs + SLIDERS) {
        *spec = *usual;
    } else {
        snprintf(slider->id, sizeof slider->id, "slider.%.*s",
                 (int)(sizeof slider->id - sizeof "slider..field"), control->key.text);
        *spec =
            (slider_spec){slider->id,
                          .command = command,
                          .kind = format->measures,
                          .unit = format->measures == QUANTITY_ANGLE ? "°" : number_unit(format->measures),
                          .least = format->low,
                          .most = format->high,
                          .number = control->number};
        spec->hint = adjust_restarts(control->number) ? N_("At the start. Changing it restarts the scene.")
                                                      : N_("It changes now, and stays after Restart.");
        choose_words(slider, control, adjust_scene(sandbox));
        choose_range(spec, control, sandbox);
    }
    if (*control->name.text != '\0') {
        text_copy(slider->name, sizeof slider->name, control->name.text);
        spec->name = slider->name;
        spec->title = NULL;
    }
    if (!isnan(control->from)) {
        spec->from = control->from;
        spec->to = control->to;
        spec->place_of = spec->value_at = NULL;
    }
    const carom_world *world = carom_scene_const_world(adjust_scene(sandbox));
    const sandbox_edit edit = adjust_command(control->number, 0).edit;
    if (edit.kind == EDIT_NUMBER && edit.property == BALL_Y && things_fall(carom_world_settings(world))) {
        measure_from_underside(spec, control, world);
    }
    if (spec->place_of == NULL) {
        choose_marks(slider, control->first - spec->zero);
    }
    return spec;
}
