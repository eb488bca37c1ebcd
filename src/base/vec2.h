/* Plane vectors. Only + - * / and sqrt are used, which give the same bits on every platform. */
#ifndef CAROM_VEC2_H
#define CAROM_VEC2_H

#include <carom/base.h>

#include <math.h>

static inline double clamp(double value, double low, double high)
{
    return value > high ? high : value > low ? value : low;
}

static inline carom_vec2 vec2(double x, double y)
{
    return (carom_vec2){x, y};
}

static inline carom_vec2 vec2_add(carom_vec2 a, carom_vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline carom_vec2 vec2_sub(carom_vec2 a, carom_vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline carom_vec2 vec2_scale(carom_vec2 a, double factor)
{
    return vec2(a.x * factor, a.y * factor);
}

/* a + b * factor */
static inline carom_vec2 vec2_add_scaled(carom_vec2 a, carom_vec2 b, double factor)
{
    return vec2(a.x + b.x * factor, a.y + b.y * factor);
}

static inline double vec2_dot(carom_vec2 a, carom_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b lies anticlockwise of a. */
static inline double vec2_cross(carom_vec2 a, carom_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn anticlockwise. */
static inline carom_vec2 vec2_left(carom_vec2 a)
{
    return vec2(-a.y, a.x);
}

static inline double vec2_length(carom_vec2 a)
{
    return sqrt(vec2_dot(a, a));
}

/* The same direction, and no longer than `most`. */
static inline carom_vec2 vec2_limit(carom_vec2 a, double most)
{
    const double length = vec2_length(a);
    return length > most ? vec2_scale(a, most / length) : a;
}

/* From a point to the nearest on the stroke between two others. */
static inline double vec2_distance_to_stroke(carom_vec2 point, carom_vec2 from, carom_vec2 to)
{
    const carom_vec2 span = vec2_sub(to, from);
    const double square = vec2_dot(span, span);
    const double along = vec2_dot(vec2_sub(point, from), span);
    const double share = along <= 0 ? 0 : along < square ? along / square : 1;
    return vec2_length(vec2_sub(point, vec2_add_scaled(from, span, share)));
}

#endif
