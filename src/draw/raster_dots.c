/* The discs of a crowd, four pixels at a time and with no square root.
 *
 * Coverage is 1/2 + (r^2 - d^2) / 2r at distance d from the centre. Near the rim that is 1/2 + r - d, as for
 * other shapes. From r = 1 px up it adds up to the disc's area, and a smaller dot fades but stays in sight.
 */
#include "raster_lanes.h"

#define SMALLEST_RADIUS 0.1F /* px */

static inline void paint_dot(raster_target target, draw_dot dot)
{
    const float radius = dot.radius > SMALLEST_RADIUS ? dot.radius : SMALLEST_RADIUS;
    /* The same size wherever it falls between pixels, so that the processor can foresee the loops' ends. */
    const int side = (int)(2 * radius) + 2;
    const int left = (int)(dot.x - radius);
    const int top = (int)(dot.y - radius);
    const pixel_box area = pixel_box_meet((pixel_box){left, top, left + side, top + side}, target.area);
    const float slope = 128 / radius;
    const float peak = 128.5F + 128 * radius;
    for (int x = area.left; x < area.right; x += RASTER_LANES) {
        const lane_words columns = lanes_from(x);
        const lane_words wanted = columns < area.right;
        const lane_floats across = lanes_to_floats(columns) + (0.5F - dot.x);
        const lane_floats ridge = peak - slope * across * across;
        for (int y = area.top; y < area.bottom; y++) {
            const float down = (float)y + 0.5F - dot.y;
            lane_words weight = __builtin_convertvector(ridge - slope * down * down, lane_words);
            const lane_words full = weight > 256;
            weight = ((weight & ~full) | (full & 256)) & (weight > 0) & wanted;
            lanes_blend(raster_at(target, x, y), dot.colour, weight);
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
