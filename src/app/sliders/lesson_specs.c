#include "lesson_specs.h"

#include "adjust.h"
#include "lesson_controls.h"
#include "properties.h"
#include "shown.h"
#include "text.h"
#include "variable.h"

#include <stdio.h>
#include <string.h>

#define USUAL_SPIN 10.0 /* rad/s */

static void choose_words(lesson_slider *slider, const lesson_control *control, const carom_scene *scene)
{
    const sandbox_edit edit = adjust_command(control->number, 0).edit;
    const quantity_name name = variable_name(scene, control->key.text);
    const bool is_nameless = strcmp(name.text, control->key.text) == 0;
    text_copy(slider->name, sizeof slider->name,
              is_nameless && edit.kind == EDIT_NUMBER ? _(properties[edit.property].name) : name.text);
    slider->spec.aside = variable_aside(control->key.text);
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
        text_copy(slider->name, sizeof slider->name, shown_text(adjust_scene(sandbox), control->name.text));
        spec->name = slider->name;
        spec->title = NULL;
        spec->has_given_name = true;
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
