#include "force_curve.h"

#include "angles.h"

#include <math.h>

/* The squash lasts 1 / (1 + e) of the time, under a steady force and on a spring alike. */
static bool fit_time(contact_impact impact, double time, contact_curve *curve)
{
    const double mean = impact.impulse / time;
    const double reach = impact.approach * time / (1 + impact.restitution);
    *curve = (contact_curve){.impact = impact, .measures = {time, reach / 2, mean, NAN}, .peak_force = mean};
    if (impact.shape == FORCE_SPRING) {
        curve->peak_force = mean * PI / 2;
        curve->measures[CONTACT_SQUASH] = reach * 2 / PI;
        curve->measures[CONTACT_STIFFNESS] = curve->peak_force / curve->measures[CONTACT_SQUASH];
    } else if (impact.shape == FORCE_DAMPED) {
        if (!carom_pulse_fit(impact.impulse, impact.approach, impact.restitution, time, &curve->pulse,
                             NULL)) {
            return false;
        }
        curve->peak_force = curve->pulse.peak_force;
        curve->measures[CONTACT_SQUASH] = curve->pulse.deepest;
        curve->measures[CONTACT_STIFFNESS] = curve->pulse.stiffness;
    }
    return impact.impulse > 0 && impact.approach > 0 && impact.restitution >= 0 && time > 0 && isfinite(time);
}

bool contact_fit(contact_impact impact, contact_measure known, double value, contact_curve *curve)
{
    if (!fit_time(impact, 1, curve)) {
        return false;
    }
    /* Each measure goes as a power of the time. */
    const double ratio = value / curve->measures[known];
    const double time = known == CONTACT_FORCE       ? 1 / ratio
                        : known == CONTACT_STIFFNESS ? 1 / sqrt(ratio)
                                                     : ratio;
    const bool fits = fit_time(impact, time, curve);
    curve->measures[known] = value;
    return fits;
}

double contact_force(const contact_curve *curve, double time)
{
    const double whole = curve->measures[CONTACT_TIME];
    const double going_in = whole / (1 + curve->impact.restitution);
    if (curve->impact.shape == FORCE_DAMPED) {
        return carom_pulse_force(&curve->pulse, time);
    }
    if (!(time >= 0 && time <= whole)) {
        return 0;
    }
    const double share = time <= going_in ? time / going_in : (whole - time) / (whole - going_in);
    return curve->peak_force * (curve->impact.shape == FORCE_SPRING ? sin(share * PI / 2) : 1);
}
