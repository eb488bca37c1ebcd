/* The working for a problem about two balls, with its own numbers. */
#ifndef CAROM_WORKED_H
#define CAROM_WORKED_H

#include "question.h"

/* Whether it is a plain collision, whose textbook solution gives this answer. */
bool worked_exists(const carom_scene *scene, const asked_value *answer);

#endif
