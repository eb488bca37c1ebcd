/* A pointer's recent path, from which a throw takes its velocity. */
#ifndef CAROM_STROKE_H
#define CAROM_STROKE_H

#include <carom/base.h>

enum {
    STROKE_SAMPLES = 32
};

/* Starts as zeros. */
typedef struct {
    size_t count;
    double times[STROKE_SAMPLES]; /* s, the latest first */
    carom_vec2 places[STROKE_SAMPLES];
} pointer_stroke;

void stroke_add(pointer_stroke *stroke, double time, carom_vec2 place);
/* The mean over the last tenth of a second, so a pointer that has stopped has none. */
carom_vec2 stroke_velocity(const pointer_stroke *stroke);

#endif
