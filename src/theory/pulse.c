/* The squash x obeys m x'' = -(k x + c x'), from x = 0 at the approach speed u. With w^2 = k/m and the
 * damping ratio z = c / (2 m w),
 *
 *     x = u exp(-z w t) S(w t) / w,    F = m u w exp(-z w t) S(w (T - t)),
 *
 * where S(a) = sin(a sqrt(1 - z^2)) / sqrt(1 - z^2). The contact ends at T, when the force is back to 0 and
 * the bodies are still a little squashed. To go on until x = 0, as is often done, the damper would have to
 * pull. So w T = 2 acos(z) / sqrt(1 - z^2), and e = exp(-z w T). Above z = 1 the functions are hyperbolic. */
#include <carom/collide.h>

#include "angles.h"
#include "fail.h"

#include <math.h>

/* Gives an e below CAROM_PULSE_LEAST_RESTITUTION, since e tends to 1 / (4 z^2). */
#define HEAVIEST_DAMPING 20.0

enum {
    HALVINGS = 80
};

static double off_critical(double ratio)
{
    return sqrt(fabs((1 - ratio) * (1 + ratio)));
}

/* w T */
static double contact_phase(double ratio)
{
    /* These are acos and acosh, which in some C libraries lose digits near 1. */
    const double off = off_critical(ratio);
    const double angle = ratio < 1 ? atan2(off, ratio) : log1p(ratio - 1 + off);
    return ratio == 1 ? 2 : 2 * angle / off;
}

/* S(phase) */
static double swing(double ratio, double phase)
{
    const double rate = off_critical(ratio);
    return ratio == 1 ? phase : (ratio < 1 ? sin(rate * phase) : sinh(rate * phase)) / rate;
}

static double damping_ratio_for(double restitution)
{
    double low = 0;
    double high = HEAVIEST_DAMPING;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        if (middle * contact_phase(middle) < -log(restitution)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_positive(double value)
{
    return value > 0 && isfinite(value);
}

bool carom_pulse_fit(double impulse, double approach_speed, double restitution, double duration,
                     carom_pulse *pulse, carom_error *error)
{
    if (!is_positive(impulse) || !is_positive(approach_speed) || !is_positive(duration)) {
        return fail(error, _("a force curve needs an impulse, an approach speed and a duration above 0"));
    }
    if (!(restitution >= 0 && restitution <= 1)) {
        return fail(error, _("a spring and a damper can only give an e from 0 to 1"));
    }
    const double e = fmax(restitution, CAROM_PULSE_LEAST_RESTITUTION);
    const double ratio = damping_ratio_for(e);
    const double phase = contact_phase(ratio);
    const double rate = phase / duration;
    const double mass = impulse / ((1 + e) * approach_speed);
    *pulse = (carom_pulse){
        .impulse = impulse,
        .duration = duration,
        .restitution = e,
        .damping_ratio = ratio,
        .mass = mass,
        .stiffness = mass * rate * rate,
        .damping = 2 * ratio * mass * rate,
        /* From z = 1/2 up, the damper's first push is the greatest. */
        .peak_time = ratio < 0.5 ? (3 * acos(ratio) - PI) / (off_critical(ratio) * rate) : 0,
        .deepest = approach_speed / rate * sqrt(e),
    };
    pulse->peak_force = carom_pulse_force(pulse, pulse->peak_time);
    return true;
}

double carom_pulse_force(const carom_pulse *pulse, double time)
{
    if (!(time >= 0 && time <= pulse->duration)) {
        return 0;
    }
    const double ratio = pulse->damping_ratio;
    const double phase = contact_phase(ratio);
    const double share = time / pulse->duration;
    return pulse->impulse / (1 + pulse->restitution) * phase / pulse->duration * exp(-ratio * phase * share) *
           swing(ratio, phase * (1 - share));
}
