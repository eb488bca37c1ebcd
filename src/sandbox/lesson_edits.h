/* Changes to a lesson, other than to its words. */
#ifndef CAROM_LESSON_EDITS_H
#define CAROM_LESSON_EDITS_H

#include "properties.h"

/* Makes an EDIT_LESSON, on a scene that has not run. */
bool lesson_edit_make(const edit_target *target, const sandbox_edit *edit);

#endif
