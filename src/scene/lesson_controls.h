/* The sliders that a lesson shows in place of the usual four. */
#ifndef CAROM_LESSON_CONTROLS_H
#define CAROM_LESSON_CONTROLS_H

#include "format.h"
#include "scene_number.h"

typedef struct {
    scene_number number;
    key_text key;
    carom_name name; /* or "" for the usual one */
    double from;     /* the ends of the slider, or both NaN for the usual ones */
    double to;
    double first; /* its value as the scene was read, or NaN */
} lesson_control;

typedef struct {
    bool given;
    size_t count;
    lesson_control items[MOST_LESSON_CONTROLS];
} lesson_controls;

/* NULL if the scene does not say which to show. A control's number may be gone, as a burst is once it has
 * fired. */
const lesson_controls *lesson_controls_of(const carom_scene *scene);

/* Replaces them all. The texts may be the scene's own. A refusal changes nothing. */
bool lesson_controls_set(carom_scene *scene, const control_array *record, carom_error *error);
/* "" brings back the usual name. */
bool lesson_controls_rename(carom_scene *scene, size_t index, const char *name, carom_error *error);

/* Once the scene has all its things. */
bool lesson_controls_from_record(carom_scene *scene, const control_array *record, carom_error *error);
/* The texts belong to the scene. */
control_array lesson_controls_to_record(const carom_scene *scene);

/* Whether `own` is still there once the other is removed. If so, it gets the index that it will then have. */
bool lesson_thing_outlasts(const carom_world *world, scene_thing *own, scene_thing removed);
/* Call before the thing is removed. Its controls go, with those of whatever is attached to it, and the others
 * keep to their own things. */
void lesson_controls_forget(carom_scene *scene, scene_thing thing);

#endif
