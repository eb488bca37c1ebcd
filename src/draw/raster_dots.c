/* The discs of a crowd, four pixels at a time and with no square root.
 *
 * Coverage is 1/2 + (r^2 - d^2) / 2r at distance d from the centre. Near the rim that is 1/2 + r - d, as for
 * other shapes. From r = 1 px up it adds up to the disc's area, and a smaller dot fades but stays in sight.
 */
#include "raster.h"

#include <string.h>

typedef float lane_floats __attribute__((vector_size(4 * RASTER_LANES)));
typedef int32_t lane_words __attribute__((vector_size(4 * RASTER_LANES)));
typedef uint16_t lane_halves __attribute__((vector_size(4 * RASTER_LANES)));

#define SMALLEST_RADIUS 0.1F /* px */

/* `weight` runs from 0 to 256. Each pixel is split into two pairs of channels, with 16 bits for each. */
static inline void blend_lanes(draw_colour *pixels, lane_halves colour, lane_words weight)
{
    lane_halves old;
    memcpy(&old, pixels, sizeof old);
    const lane_halves share = (lane_halves)(weight | weight << 16);
    const lane_halves rest = 256 - share;
    const lane_halves low = ((colour & 0xFF) * share + (old & 0xFF) * rest) >> 8;
    const lane_halves high = ((colour >> 8) * share + (old >> 8) * rest) & 0xFF00;
    const lane_halves mixed = low | high;
    memcpy(pixels, &mixed, sizeof mixed);
}

static inline void paint_dot(raster_target target, draw_dot dot)
{
    const lane_words lanes = {0, 1, 2, 3};
    const float radius = dot.radius > SMALLEST_RADIUS ? dot.radius : SMALLEST_RADIUS;
    const pixel_box reach = {(int)(dot.x - radius), (int)(dot.y - radius), (int)(dot.x + radius + 1),
                             (int)(dot.y + radius + 1)};
    const pixel_box area = pixel_box_meet(reach, target.area);
    const lane_halves colour = (lane_halves)((lane_words){0} + (int32_t)dot.colour);
    const float slope = 128 / radius;
    const float peak = 128.5F + 128 * radius;
    for (int x = area.left; x < area.right; x += RASTER_LANES) {
        const lane_words columns = lanes + x;
        const lane_words wanted = columns < area.right;
        const lane_floats across = __builtin_convertvector(columns, lane_floats) + (0.5F - dot.x);
        const lane_floats ridge = peak - slope * across * across;
        for (int y = area.top; y < area.bottom; y++) {
            const float down = (float)y + 0.5F - dot.y;
            lane_words weight = __builtin_convertvector(ridge - slope * down * down, lane_words);
            const lane_words full = weight > 256;
            weight = ((weight & ~full) | (full & 256)) & (weight > 0) & wanted;
            blend_lanes(target.pixels + (ptrdiff_t)y * target.width + x, colour, weight);
        }
    }
}

void raster_dots(raster_target target, const unsigned char *dots, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        draw_dot dot;
        memcpy(&dot, dots + i * sizeof dot, sizeof dot);
        paint_dot(target, dot);
    }
}
