/* The built-in lessons in their order. */
#ifndef CAROM_COURSE_H
#define CAROM_COURSE_H

#include "lessons.h"

#define COURSE_NOWHERE SIZE_MAX

/* Empty if memory has run out. */
const lesson_course *course_of(lessons_state *self);
void course_free(lesson_course *course);

/* The built-in lesson that the open scene is, or was made from, or COURSE_NOWHERE. */
size_t course_place(lessons_state *self);
/* Whether the open scene has a built-in lesson's answer, but is not the scene that the answer is for. */
bool course_is_departed_from(lessons_state *self);
/* Goes to a built-in scene, or shows why it could not. */
void course_open(app_core *app, const char *name);

#endif
