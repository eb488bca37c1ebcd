/* The texts of a scene and its things: reading them, and changing them. */
#ifndef CAROM_TEXT_PROPERTIES_H
#define CAROM_TEXT_PROPERTIES_H

#include "properties.h"

/* Of a ball or a wall, or else of the edges. */
carom_material text_property_material(const carom_world *world, scene_thing thing);

/* The text that the edit would replace. Its thing must exist. `name` is room for a ball's. */
const char *text_property_read(const carom_scene *scene, const sandbox_edit *edit, carom_name *name);
/* Whether the edit is to the title, the notes or the lesson, and so leaves the world alone. */
bool text_property_is_the_scenes_own(const sandbox_edit *edit);
/* An EDIT_WORDS, EDIT_MORE_WORDS or EDIT_RIGHT_CHOICE. A refusal changes nothing. */
bool text_property_write(const edit_target *target, const sandbox_edit *edit);

/* Puts as many whole characters in the edit as it holds, and returns the rest. */
const char *text_property_cut(sandbox_edit *edit, const char *text);

#endif
