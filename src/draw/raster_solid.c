/* A shaded solid: a rounded box at any angle, which may be a disc. It is convex, so each row is an edge, a
 * middle that is wholly covered, and another edge. */
#include "raster.h"

enum {
    SHADES = 128
};

typedef struct {
    raster_target target;
    const draw_shape *shape;
    carom_vec2 core; /* half the sides of the square-cornered box that lies `radius` inside it */
    solid_light light;
    carom_vec2 steps; /* a pixel's distance from the light's centre, in units whose square counts shades */
    draw_colour shades[UINT8_MAX + 1]; /* those beyond SHADES are all shadow */
    int y;                             /* the row that is being painted */
} solid_painter;

static void fill_ramp(draw_colour *shades, int count, draw_colour from, draw_colour to)
{
    const uint32_t step = 0x10000U / (uint32_t)count;
    for (int i = 0; i < count; i++) {
        shades[i] = from;
        raster_blend(&shades[i], to, (uint32_t)i * step >> 8);
    }
}

/* From a pixel's centre to the outline, and negative inside it. */
static inline double distance_at(const solid_painter *self, int x)
{
    const carom_vec2 offset = vec2_sub(vec2(x + 0.5, self->y + 0.5), self->shape->at[0]);
    const double along = fabs(vec2_dot(offset, self->shape->at[2])) - self->core.x;
    const double across = fabs(vec2_cross(offset, self->shape->at[2])) - self->core.y;
    return raster_corner_distance(along, across) - self->shape->radius;
}

static inline double shade_at(const solid_painter *self, int x)
{
    const carom_vec2 offset = vec2((x + 0.5 - self->light.centre.x) * self->steps.x,
                                   (self->y + 0.5 - self->light.centre.y) * self->steps.y);
    return vec2_dot(offset, offset);
}

/* Paints from column `x` towards `end`, a `way` at a time, and returns the first that is wholly covered. */
static inline int paint_edge(const solid_painter *self, int x, int end, int way)
{
    while ((end - x) * way > 0) {
        const double distance = distance_at(self, x);
        if (distance <= -0.5) {
            return x;
        }
        if (distance < 0.5) {
            raster_blend(raster_at(self->target, x, self->y),
                         self->shades[(int)clamp(shade_at(self, x), 0, SHADES - 1)],
                         (uint32_t)(256 * (0.5 - distance)));
        }
        x += distance < 2 ? way : way * (int)clamp(distance, 1, (end - x) * way);
    }
    return end;
}

/* The shade is a parabola along the row, so two sums in fixed point follow it. */
static inline void paint_middle(const solid_painter *self, int from, int last)
{
    const double unit = 0x1p40;
    int64_t shade = (int64_t)(unit * (shade_at(self, from) + 0.01));
    int64_t slope = (int64_t)(unit * (shade_at(self, from + 1) - shade_at(self, from)));
    const int64_t bend = (int64_t)(unit * 2 * self->steps.x * self->steps.x);
    draw_colour *pixel = raster_at(self->target, from, self->y);
    for (int x = from; x <= last; x++, shade += slope, slope += bend) {
        *pixel++ = self->shades[(uint8_t)(shade >> 40)];
    }
}

void raster_solid(raster_target target, const draw_shape *shape)
{
    const int middle = (int)(SOLID_MIDDLE * SHADES);
    solid_painter self;
    self.target = target;
    self.shape = shape;
    self.core = vec2(shape->at[1].x - shape->radius, shape->at[1].y - shape->radius);
    self.light = solid_light_of(shape);
    self.steps = vec2(sqrt(SHADES) / self.light.reach.x, sqrt(SHADES) / self.light.reach.y);
    fill_ramp(self.shades, middle, shape->lit, shape->colour);
    fill_ramp(self.shades + middle, SHADES - middle, shape->colour, shape->shadow);
    for (size_t i = SHADES; i <= UINT8_MAX; i++) {
        self.shades[i] = shape->shadow;
    }
    /* A row is searched only within the circle round the solid, which for a disc leaves nothing to search. */
    const double reach = vec2_length(self.core) + shape->radius + 0.5;
    for (self.y = target.area.top; self.y < target.area.bottom; self.y++) {
        const double down = self.y + 0.5 - shape->at[0].y;
        const double across = fabs(down) < reach ? sqrt(reach * reach - down * down) : 0;
        const int start = (int)clamp(shape->at[0].x - across + 0.5, target.area.left, target.area.right);
        const int end = (int)clamp(shape->at[0].x + across + 0.5, start, target.area.right);
        const int from = paint_edge(&self, start, end, 1);
        if (from < end) {
            paint_middle(&self, from, paint_edge(&self, end - 1, from - 1, -1));
        }
    }
}
