/* How far an impact's e can be trusted. The whole formula is
 *
 *     uncertainty² = noise² + bias²
 *     noise²       = scatter before² + scatter after² + time of impact² + line of centres²
 *     bias         = BIAS_PER_SHIFT × the largest shift
 *
 * A shift is how far an alternative estimate of e lies from e, beyond what noise explains. largest_shift
 * lists the alternatives. Only the largest counts, because they are mostly signs of the same fault. */
#include "search.h"

#include "vec2.h"

#include <math.h>

/* These have no derivation. They are tuned on the simulation in tests/lab/test_untidy.c, so that about 68% of
 * its runs are within one uncertainty of the truth, and under 1% are far from it. */
#define BIAS_PER_SHIFT 0.5            /* a shift is taken as two standard deviations of the bias */
#define LINES_GAIN 1.5                /* a curve follows only a part of a scrape, and so understates it */
#define LEAD_TIME (0.8 * SCRAPE_TIME) /* s: the lead of a scrape, over the share of speed it takes */
#define LEAST_E_FOR_DRAG 0.3          /* drag is allowed for as at this e, even between carts that stick */
/* How many variances of noise are taken off the square of a shift. More means fewer false alarms. */
#define DISCOUNT_USUAL 3.0
#define DISCOUNT_SCRAPE_FIT 1.5
#define DISCOUNT_LINES 1.0
/* Standard errors. */
#define CLEAR_SIGN 2.0    /* before a lead or a loss of momentum counts */
#define HIDDEN_SCRAPE 2.0 /* of the scrape's fit, in which a real scrape could hide */
#define HIDDEN_AIR 3.0    /* of a closer curve, in which the air's drag could hide */
#define DRAG_RANGE 2.0    /* of a fitted drag, by which it could be wrong */
#define CLEAR_FALL 4.0    /* before an acceleration counts as a fall */

/* These are rough figures for classroom apparatus. */
#define SCRAPE_TIME 0.05 /* s in which a glider that has been knocked onto its track floats again */
#define SOFT_CONTACT 0.2 /* s: a longer one, as of magnets, knocks nothing */
#define LIKELY_AIR 0.07  /* 1/m: k is about 0.02 for a tennis ball, and 0.13 for a table-tennis ball */
#define MOST_DRAG 0.4    /* the share of its speed that a cart may lose each second */
#define MOST_SCRAPED 1.5 /* of the momentum that is left; a greater loss means that a mass is wrong */
#define LEAST_FALL 0.1   /* of its speed, that a falling ball gains within the window */

/* For the warnings. */
#define NOTABLE_BIAS 0.015
#define FEW_SAMPLES 6

/* ---- Noise ---- */

/* The variance of e that comes from the scatter on one side. */
static double variance_from(const lab_geometry *how, const lab_side *sides, int side)
{
    lab_side nudged[2] = {sides[BEFORE], sides[AFTER]};
    double variance = 0;
    for (size_t c = 0; c < how->track->channels; c++) {
        nudged[side].velocity[c] = sides[side].velocity[c] + sides[side].error[c];
        const double high = lab_restitution_of(how, nudged);
        nudged[side].velocity[c] = sides[side].velocity[c] - sides[side].error[c];
        const double shift = (high - lab_restitution_of(how, nudged)) / 2;
        nudged[side].velocity[c] = sides[side].velocity[c];
        variance += shift * shift;
    }
    return variance;
}

/* The variance of e from not knowing when to take the velocities, or the line of centres. */
static double variance_from_geometry(const lab_geometry *how, const lab_impact *impact)
{
    const double e = lab_restitution_of(how, impact->sides);
    lab_side later[2] = {impact->sides[BEFORE], impact->sides[AFTER]};
    for (lab_side *side = later; side < later + 2; side++) {
        for (size_t c = 0; c < how->track->channels; c++) {
            side->velocity[c] = lab_velocity(how->track, &side->fits[c], side->fits[c].terms,
                                             impact->time + impact->time_error);
        }
    }
    lab_geometry turned = *how;
    turned.normal =
        vec2_add(how->normal, vec2_scale((carom_vec2){-how->normal.y, how->normal.x}, how->normal_error));
    const double by_time = lab_restitution_of(how, later) - e;
    const double by_angle = lab_restitution_of(&turned, impact->sides) - e;
    /* A marker that is off centre looks just like rims that grip, so either line of centres may be right. */
    turned.normal_is_fixed = false;
    const double by_impulse = BIAS_PER_SHIFT * (lab_restitution_of(&turned, impact->sides) - e);
    return by_time * by_time + by_angle * by_angle + by_impulse * by_impulse;
}

/* ---- Alternative estimates ---- */

/* What another way of finding e gives. */
typedef struct {
    double shift;    /* in e */
    double variance; /* of the shift, from noise */
} alternative;

/* What is left of the shift beyond noise, which is counted already. */
static double unexplained(alternative other, double discount)
{
    return sqrt(fmax(0, other.shift * other.shift - discount * other.variance));
}

/* `sides` has the new velocities on one side, and the errors of their changes. */
static alternative alternative_of(const lab_geometry *how, const lab_impact *impact, const lab_side *sides,
                                  int side)
{
    return (alternative){lab_restitution_of(how, sides) - lab_restitution_of(how, impact->sides),
                         variance_from(how, sides, side)};
}

/* Finds e again with a term fewer on one side, which gives straight lines, or with a term more. */
static alternative refit(const lab_geometry *how, const lab_impact *impact, int which, bool straight)
{
    const lab_track *track = how->track;
    lab_side sides[2] = {impact->sides[BEFORE], impact->sides[AFTER]};
    lab_side *side = &sides[which];
    for (size_t c = 0; c < track->channels; c++) {
        const lab_fit *fit = &side->fits[c];
        const size_t terms = straight ? fit->terms - 1 : fit->terms + 1;
        const double own = lab_velocity_error(track, fit, fit->terms, side->time);
        const double other = lab_velocity_error(track, fit, terms, side->time);
        side->velocity[c] = lab_velocity(track, fit, terms, side->time);
        side->error[c] = (straight ? fit->curve_kept : 1) * sqrt(fabs(other * other - own * own));
    }
    return alternative_of(how, impact, sides, which);
}

/* How far e moves with closer curves, which it does if the forces are not steady. */
static double shift_by_closer_curves(const lab_geometry *how, const lab_impact *impact)
{
    const alternative before = refit(how, impact, BEFORE, false);
    const alternative after = refit(how, impact, AFTER, false);
    return unexplained((alternative){before.shift + after.shift, before.variance + after.variance},
                       DISCOUNT_USUAL);
}

/* The same for each side alone. The fringes of a soft contact bend both, and their shifts can cancel. */
static double shift_by_fringes(const lab_geometry *how, const lab_impact *impact)
{
    return hypot(unexplained(refit(how, impact, BEFORE, false), DISCOUNT_USUAL),
                 unexplained(refit(how, impact, AFTER, false), DISCOUNT_USUAL));
}

/* ---- Two bodies that scrape after the impact ---- */

/* Finds e again, allowing for a force that dies away after the contact. */
static alternative with_scraping(const lab_geometry *how, const lab_impact *impact)
{
    lab_side sides[2] = {impact->sides[BEFORE], impact->sides[AFTER]};
    lab_side *after = &sides[AFTER];
    const double each = 2 * after->fits[0].half_span / (double)(after->range.end - after->range.first - 1);
    const lab_transient scraping = {impact->time + impact->contact / 2, fmax(SCRAPE_TIME, 2 * each)};
    for (size_t c = 0; c < how->track->channels; c++) {
        after->velocity[c] +=
            lab_fit_transient(how->track, c, after->range, &after->fits[c], scraping, &after->error[c]);
    }
    alternative scrape = alternative_of(how, impact, sides, AFTER);
    /* In a line, scraping can only have lowered e. In a plane it also turns the impulse. */
    scrape.shift = how->track->axes == 1 ? fmax(0, scrape.shift) : scrape.shift;
    return scrape;
}

/* Lines against curves. Drag makes them differ alike on both sides of the impact, and scraping only after it.
 */
static double shift_by_lines(const lab_geometry *how, const lab_impact *impact)
{
    const alternative before = refit(how, impact, BEFORE, true);
    const alternative after = refit(how, impact, AFTER, true);
    const double ratio = (impact->sides[AFTER].fits[0].middle - impact->time) /
                         (impact->time - impact->sides[BEFORE].fits[0].middle);
    const alternative excess = {fmax(0, ratio * fmin(0, before.shift) - after.shift),
                                after.variance + ratio * ratio * before.variance};
    return LINES_GAIN * unexplained(excess, DISCOUNT_LINES);
}

/* The same on each side alone: how far they differ beyond what any cart's drag could explain. */
static double shift_beyond_drag(const lab_geometry *how, const lab_impact *impact)
{
    const double e = fmax(LEAST_E_FOR_DRAG, lab_restitution_of(how, impact->sides));
    double shift = 0;
    for (int side = BEFORE; side <= AFTER; side++) {
        const lab_side *own = &impact->sides[side];
        alternative lines = refit(how, impact, side, true);
        lines.shift = fmax(0, fabs(lines.shift) - MOST_DRAG * e * fabs(own->time - own->fits[0].middle));
        shift = hypot(shift, unexplained(lines, DISCOUNT_LINES));
    }
    return shift;
}

/* Bodies that were faster just after the impact are ahead of their fits' paths, so the paths before and after
 * do not meet. Fits those gaps as lead * velocity + delay * change of velocity, and returns the shift in e
 * that the lead implies. */
static double shift_by_lead(const lab_geometry *how, const lab_impact *impact)
{
    const lab_side *sides = impact->sides;
    carom_vec2 by_velocity = {0, 0}; /* the rows of the normal equations */
    carom_vec2 by_change = {0, 0};
    carom_vec2 by_gap = {0, 0};
    for (size_t c = 0; c < how->track->channels; c++) {
        double gap = 0;
        double standard_error = 0;
        for (int side = BEFORE; side <= AFTER; side++) {
            const lab_fit *fit = &sides[side].fits[c];
            gap = lab_fit_at(fit, fit->terms, impact->time, false) - gap;
            standard_error = hypot(standard_error, lab_fit_error(fit, fit->terms, impact->time, false));
        }
        const carom_vec2 terms = {sides[AFTER].velocity[c],
                                  sides[AFTER].velocity[c] - sides[BEFORE].velocity[c]};
        const carom_vec2 weighted = vec2_scale(terms, 1 / (standard_error * standard_error + 1e-100));
        by_velocity = vec2_add(by_velocity, vec2_scale(weighted, terms.x));
        by_change = vec2_add(by_change, vec2_scale(weighted, terms.y));
        by_gap = vec2_add(by_gap, vec2_scale(weighted, gap));
    }
    const double determinant = vec2_cross(by_velocity, by_change);
    const double lead = vec2_cross(by_gap, by_change) / determinant;
    const bool is_clear = lead > CLEAR_SIGN * sqrt(by_change.y / determinant);
    return is_clear ? fabs(lab_restitution_of(how, sides)) * lead / LEAD_TIME : 0;
}

/* Scraping takes a share of the momentum, and about the same share of e. */
static double shift_by_momentum(const lab_geometry *how, const lab_impact *impact)
{
    const lab_collision collision = lab_collision_of(how, impact->sides);
    const double *mass = collision.mass;
    const carom_vec2 before =
        vec2_add(vec2_scale(collision.before[0], mass[0]), vec2_scale(collision.before[1], mass[1]));
    const carom_vec2 after =
        vec2_add(vec2_scale(collision.after[0], mass[0]), vec2_scale(collision.after[1], mass[1]));
    double standard_error = 0;
    for (size_t c = 0; c < how->track->channels; c++) {
        standard_error =
            hypot(standard_error, mass[c / how->track->axes] *
                                      hypot(impact->sides[BEFORE].error[c], impact->sides[AFTER].error[c]));
    }
    const double lost = vec2_length(before) - vec2_length(after);
    const bool is_likely = mass[0] > 0 && mass[1] > 0 && lost > CLEAR_SIGN * standard_error &&
                           lost < MOST_SCRAPED * vec2_length(after);
    return is_likely ? fabs(lab_restitution(&collision)) * lost / vec2_length(after) : 0;
}

/* ---- A ball ---- */

/* A ball's acceleration on one side, and its standard error. */
static double acceleration_of(const lab_impact *impact, int side, double *error)
{
    const lab_track *track = impact->track;
    const lab_fit *fit = &impact->sides[side].fits[0];
    const size_t last = fit->terms - 1;
    const double per_weight =
        fit->basis[last][last] / fit->half_span * (track->velocities ? 1 : 2 / fit->half_span);
    *error = fit->error * per_weight;
    return fit->weights[last] * per_weight;
}

/* The acceleration of a body that clearly falls to its bounce, or else 0. */
static double pull_of(const lab_impact *impact)
{
    double error = 0;
    const double pull = acceleration_of(impact, BEFORE, &error);
    const double approach = impact->sides[BEFORE].velocity[0];
    const double span = 2 * impact->sides[BEFORE].fits[0].half_span;
    return pull * approach > 0 && fabs(pull) > CLEAR_FALL * error &&
                   fabs(pull) * span > LEAST_FALL * fabs(approach)
               ? pull
               : 0;
}

/* Peak heights against speeds. Each height is v² / 2 g, so they agree if g is the same in both flights. */
static double shift_by_heights(const lab_geometry *how, const lab_impact *impact)
{
    double errors[2];
    const double before = acceleration_of(impact, BEFORE, &errors[BEFORE]);
    const double after = acceleration_of(impact, AFTER, &errors[AFTER]);
    const double scale = fmax(0, lab_restitution_of(how, impact->sides)) / (fabs(before) + fabs(after));
    const double noise = scale * hypot(errors[BEFORE], errors[AFTER]);
    return unexplained((alternative){scale * (before - after), noise * noise}, DISCOUNT_USUAL);
}

/* The air lowers e by bending the flights, which the fits allow for unless noise hides it. This is as much as
 * the error of the fitted drag gives, or else a light ball's drag, and noise could hide. A drag of k v² moves
 * the speed at the end of a parabola of length T by about k v T / 8 of itself. */
static double shift_by_air(const lab_geometry *how, const lab_fitted *fitted)
{
    const lab_impact *impact = &fitted->impact;
    const double metres = how->track->in_pixels ? LAB_GRAVITY / fabs(fitted->pull) : 1;
    const double drag = how->track->drag != 0 ? DRAG_RANGE * how->track->drag_error : LIKELY_AIR * metres;
    double share = 0;
    double hidden = 0;
    for (int side = BEFORE; side <= AFTER; side++) {
        const lab_side *own = &impact->sides[side];
        share += drag * fabs(own->velocity[0]) * 2 * own->fits[0].half_span / 8;
        hidden += refit(how, impact, side, false).variance;
    }
    return fmin(share * lab_restitution_of(how, impact->sides), HIDDEN_AIR * sqrt(hidden));
}

/* ---- The formula ---- */

/* Each of the shifts is described at its function. docs/lab-method.md says what each one earns. */
static double largest_shift(const lab_geometry *how, const lab_fitted *fitted)
{
    const lab_impact *impact = &fitted->impact;
    const bool two_bodies = how->track->bodies == 2;
    const bool soft = impact->contact > SOFT_CONTACT;
    const bool may_scrape = two_bodies && !soft;
    const bool falls = fitted->pull != 0;
    /* Fitting the scrape is the direct test, but noise easily hides it. Its three signs are plainer, but
     * friction and sensors out of step give them too, so they count only up to what could be hidden. */
    const alternative scrape = may_scrape ? with_scraping(how, impact) : (alternative){0};
    const double hidden = hypot(scrape.shift, HIDDEN_SCRAPE * sqrt(scrape.variance));
    const double shifts[] = {
        /* Forces that are not steady. */
        shift_by_closer_curves(how, impact),
        soft ? shift_by_fringes(how, impact) : 0,
        two_bodies ? shift_beyond_drag(how, impact) : 0,
        /* Scraping, and its three signs. */
        may_scrape ? unexplained(scrape, DISCOUNT_SCRAPE_FIT) : 0,
        may_scrape ? fmin(hidden, shift_by_lines(how, impact)) : 0,
        may_scrape ? fmin(hidden, shift_by_momentum(how, impact)) : 0,
        may_scrape && !how->track->velocities ? fmin(hidden, shift_by_lead(how, impact)) : 0,
        /* A ball in the air. lab_compare_with_flights adds one more, once the next bounce is known. */
        falls ? shift_by_heights(how, impact) : 0,
        falls ? shift_by_air(how, fitted) : 0,
    };
    double largest = 0;
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        largest = fmax(largest, shifts[i]);
    }
    return largest;
}

static void set_uncertainty(lab_run *run, double noise_variance, double shift)
{
    run->bias = BIAS_PER_SHIFT * shift;
    run->shown.uncertainty = fmax(1e-9, sqrt(noise_variance + run->bias * run->bias));
}

void lab_find_uncertainty(const lab_geometry *how, lab_fitted *fitted, lab_run *run)
{
    const lab_impact *impact = &fitted->impact;
    fitted->pull = how->track->bodies == 1 ? pull_of(impact) : 0;
    const double noise_variance = variance_from(how, impact->sides, BEFORE) +
                                  variance_from(how, impact->sides, AFTER) +
                                  variance_from_geometry(how, impact);
    set_uncertainty(run, noise_variance, largest_shift(how, fitted));
    run->warnings |= run->bias > fmax(sqrt(noise_variance), NOTABLE_BIAS) ? WARNING_BIT(WARN_WINDOW) : 0;
    for (const lab_side *side = impact->sides; side < impact->sides + 2; side++) {
        for (size_t c = 0; c < how->track->channels; c++) {
            run->warnings |= side->fits[c].count < FEW_SAMPLES ? WARNING_BIT(WARN_FEW_SAMPLES) : 0;
        }
    }
}

void lab_compare_with_flights(lab_run *run, double e_by_flights)
{
    const double variance = run->shown.uncertainty * run->shown.uncertainty;
    const double shift =
        unexplained((alternative){e_by_flights - run->shown.restitution, variance}, DISCOUNT_USUAL);
    if (BIAS_PER_SHIFT * shift > run->bias) {
        set_uncertainty(run, variance - run->bias * run->bias, shift);
    }
}
