/* From the world's metres to the window's points, and back. */
#ifndef CAROM_CAMERA_H
#define CAROM_CAMERA_H

#include "vec2.h"

/* A typical ball's arrow, as a share of the box's longer side. */
#define VIEW_ARROW_SHARE 0.06

typedef struct {
    carom_vec2 origin; /* the box's bottom left corner, in points */
    double scale;      /* points a metre */
    double arrow_time; /* s: an arrow is as long as the path that its ball covers in this time */
    double zoom; /* `scale` over the one that shows the whole box. Arrows keep their length on the screen. */
    carom_vec2 velocity; /* m/s, of the frame that velocities are shown in */
    carom_vec2 period;   /* m: the box's size where a moving view shows it wrapped round, or else zeros */
} view_camera;

static inline carom_vec2 camera_offset(const view_camera *view, carom_vec2 metres)
{
    return vec2(metres.x * view->scale, -metres.y * view->scale);
}

static inline carom_vec2 camera_point(const view_camera *view, carom_vec2 position)
{
    return vec2_add(view->origin, camera_offset(view, position));
}

static inline carom_vec2 camera_wrap(carom_vec2 at, carom_vec2 size)
{
    return vec2(at.x - size.x * floor(at.x / size.x), at.y - size.y * floor(at.y / size.y));
}

static inline carom_vec2 camera_position(const view_camera *view, carom_vec2 point)
{
    const carom_vec2 at =
        vec2((point.x - view->origin.x) / view->scale, (view->origin.y - point.y) / view->scale);
    return view->period.x > 0 ? camera_wrap(at, view->period) : at;
}

/* A velocity's arrow, in points. */
static inline carom_vec2 camera_arrow(const view_camera *view, carom_vec2 velocity)
{
    return camera_offset(view, vec2_scale(vec2_sub(velocity, view->velocity), view->arrow_time));
}

#endif
