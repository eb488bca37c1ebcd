/* The sliders for a lesson's controls: their names, ranges and marks. */
#ifndef CAROM_LESSON_SPECS_H
#define CAROM_LESSON_SPECS_H

#include "specs.h"

/* The spec points at the texts beside it, so this must not be copied. */
typedef struct {
    slider_spec spec;
    char id[UI_ID];
    char name[2 * sizeof(carom_name)];
    formatted_number labels[3];
} lesson_slider;

/* False if the scene does not say which sliders to show. */
bool lesson_sliders_count(const sandbox_state *sandbox, size_t *count);
/* Fills in `slider`, and returns its spec. NULL if there is no such control. */
const slider_spec *lesson_slider_make(lesson_slider *slider, const sandbox_state *sandbox, size_t index);

#endif
