#include "stroke.h"

#include "vec2.h"

#include <string.h>

#define RECENT 0.1            /* s */
#define CLOSEST_SAMPLES 0.008 /* s: a mouse can report a thousand times a second */

void stroke_add(pointer_stroke *stroke, double time, carom_vec2 place)
{
    const bool too_soon = (stroke->count >= 1 && time <= stroke->times[0]) ||
                          (stroke->count >= 2 && time - stroke->times[1] < CLOSEST_SAMPLES);
    if (!too_soon) {
        memmove(stroke->times + 1, stroke->times, sizeof stroke->times - sizeof *stroke->times);
        memmove(stroke->places + 1, stroke->places, sizeof stroke->places - sizeof *stroke->places);
        stroke->count += stroke->count < STROKE_SAMPLES;
    }
    stroke->times[0] = time;
    stroke->places[0] = place;
}

carom_vec2 stroke_velocity(const pointer_stroke *stroke)
{
    size_t oldest = 1;
    while (oldest + 1 < stroke->count && stroke->times[0] - stroke->times[oldest + 1] <= RECENT) {
        oldest++;
    }
    if (oldest >= stroke->count) {
        return vec2(0, 0);
    }
    const double seconds = fmax(stroke->times[0] - stroke->times[oldest], CLOSEST_SAMPLES);
    return vec2_scale(vec2_sub(stroke->places[0], stroke->places[oldest]), 1 / seconds);
}
