/* A plan's keys and values as they are typed, such as restitution=0:1:0.1 or balls.0.mass=[250 g, 1 kg]. */
#ifndef CAROM_TYPED_PLAN_H
#define CAROM_TYPED_PLAN_H

#include "plan.h"
#include "text.h"

/* What an axis points to. Start from {0}, and free it even on failure. */
typedef struct {
    text_buffer typed; /* cut into the key and the values */
    const char *key;   /* as it was typed */
    const char **texts;
    double *values;
} typed_axis;

/* KEY=FROM:TO:STEP or KEY=[A, B, C]; or, if it is random, KEY=LOW:HIGH. */
bool plan_add_typed(experiment_plan *plan, const char *text, bool random, typed_axis *axis,
                    carom_error *error);
void typed_axis_free(typed_axis *axis);

#endif
