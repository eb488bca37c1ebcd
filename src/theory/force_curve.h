/* The force inside an impact, in one of three shapes. Its area is the impulse in each. */
#ifndef CAROM_FORCE_CURVE_H
#define CAROM_FORCE_CURVE_H

#include <carom/collide.h>

typedef enum {
    FORCE_STEADY,
    FORCE_SPRING, /* of stiffness k going in and k / e² coming out, after Walton and Braun */
    FORCE_DAMPED, /* a spring and a damper: see carom_pulse */
    FORCE_SHAPES
} force_shape;

/* Any one of these gives the others. */
typedef enum {
    CONTACT_TIME,      /* s */
    CONTACT_SQUASH,    /* m, at the deepest */
    CONTACT_FORCE,     /* N, the mean over the time */
    CONTACT_STIFFNESS, /* N/m; NaN for a steady force */
    CONTACT_MEASURES
} contact_measure;

typedef struct {
    force_shape shape;
    double impulse;  /* N s */
    double approach; /* m/s */
    double restitution;
} contact_impact;

typedef struct {
    contact_impact impact;
    double measures[CONTACT_MEASURES];
    double peak_force; /* N */
    carom_pulse pulse; /* for FORCE_DAMPED */
} contact_curve;

/* False if there is no such curve: the impulse, the approach and the value must be above 0, a steady force
 * has no stiffness, and a damper gives no e above 1. */
bool contact_fit(contact_impact impact, contact_measure known, double value, contact_curve *curve);
/* N, at `time` s after they touch. It is 0 outside the contact. */
double contact_force(const contact_curve *curve, double time);

#endif
