/* A scene's texts as people see them. A built-in lesson keeps its English, in memory and in files, and is
 * known by its question. Its texts are shown in the present language, and any other text as it is. */
#ifndef CAROM_SHOWN_H
#define CAROM_SHOWN_H

#include <carom/scene.h>

/* For the question, the answer, a choice, the topic or a slider's name. */
const char *shown_text(const carom_scene *scene, const char *text);
const char *shown_title(const carom_scene *scene);
/* For a lesson that is not open. */
const char *shown_title_of(const char *question, const char *title);
/* For the title or topic of what is known to be built in. */
const char *shown_built_in(const char *text);
const char *shown_notes(const carom_scene *scene);
carom_name shown_ball_name(const carom_scene *scene, size_t ball);
const char *shown_material(const carom_scene *scene, carom_material material);

/* The scene's own name for the material that is shown so; or else `shown` itself. */
const char *shown_material_source(const carom_scene *scene, const char *shown);
/* Stores every text as it is shown, for a teacher who makes a built-in lesson their own. */
bool shown_texts_keep(carom_scene *scene, carom_error *error);

#endif
