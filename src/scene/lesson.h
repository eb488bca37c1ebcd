/* A scene's lesson, to and from its record in a file. */
#ifndef CAROM_LESSON_H
#define CAROM_LESSON_H

#include "format.h"

/* That of a scene which asks nothing. */
carom_lesson lesson_none(void);

/* Once the scene has all its balls. */
bool lesson_from_record(carom_scene *scene, const lesson_record *record, carom_error *error);
/* The texts belong to the scene. */
lesson_record lesson_to_record(const carom_scene *scene);

#endif
