#include "impact.h"

#include <math.h>

#define PRECISE_ENOUGH 0.004 /* of the change of velocity */
#define CLEAR_CURVE 3.0      /* standard errors */
#define LIKELY_DRAG 0.25     /* the share of the faster cart's speed that it may lose each second */

enum {
    PASSES = 4
};

size_t lab_fewest_samples(const lab_track *track)
{
    return track->bodies == 1 ? lab_steady_terms(track) + 1 : 3;
}

/* ---- Fitting a side ---- */

static void carry_to(const lab_track *track, lab_side *side, double time)
{
    side->time = time;
    for (size_t c = 0; c < track->channels; c++) {
        const lab_fit *fit = &side->fits[c];
        side->velocity[c] = lab_velocity(track, fit, fit->terms, time);
        side->error[c] = lab_velocity_error(track, fit, fit->terms, time);
    }
}

/* Fits a side in its range, and carries the fits to the time of the impact. */
static bool fit_side(const lab_track *track, lab_side *side, double time)
{
    for (size_t c = 0; c < track->channels; c++) {
        side->fits[c] = lab_fit_channel(track, c, side->range);
        if (side->fits[c].count < lab_fewest_samples(track) ||
            side->fits[c].terms < lab_steady_terms(track)) {
            return false;
        }
    }
    carry_to(track, side, time);
    return true;
}

/* The square of a fit's last term, in standard errors. Noise alone makes it 1 on average. */
static double curve_strength(const lab_fit *fit)
{
    const double curve = fit->weights[fit->terms - 1] / (fit->error + 1e-100);
    return fmin(curve * curve, 1e12);
}

/* Noise curves a fit as well as drag does. If drag's share of the curve's variance is w, the best estimate
 * keeps w of the curve, and w of its variance remains. The carts share a track, so the strength of the other
 * curves helps to judge w. In a short window, no likely drag could have made much of a curve. */
static void flatten(const lab_impact *impact, lab_side *side, size_t channel, double usual_strength,
                    double speed)
{
    const lab_track *track = impact->track;
    lab_fit *fit = &side->fits[channel];
    const double straight = lab_velocity_error(track, fit, fit->terms - 1, side->time);
    const double variance = side->error[channel] * side->error[channel] - straight * straight;
    const double own = curve_strength(fit);
    const double likely = LIKELY_DRAG * speed * (side->time - fit->middle);
    const double strength =
        own > CLEAR_CURVE * CLEAR_CURVE ? own : fmin((own + usual_strength) / 2, likely * likely / variance);
    const double share = strength / (1 + strength);
    fit->weights[fit->terms - 1] *= share;
    fit->curve_kept = share;
    side->velocity[channel] = lab_velocity(track, fit, fit->terms, side->time);
    side->error[channel] = sqrt(straight * straight + share * variance);
}

/* Drag and gravity may or may not act on the approach during the contact as they do outside it, so the fits
 * are carried half of the way from its ends to its middle. */
static void carry_into_contact(lab_impact *impact)
{
    /* In a ball's velocities, what looks like a contact is mostly the logger's smoothing. */
    const double short_by = impact->track->bodies == 1 && impact->track->velocities ? 0 : impact->contact / 4;
    carry_to(impact->track, &impact->sides[BEFORE], impact->time - short_by);
    carry_to(impact->track, &impact->sides[AFTER], impact->time + short_by);
}

/* A few noisy samples cannot show a cart's drag, and a curve through them only adds to the error. */
static void flatten_if_unsure(lab_impact *impact)
{
    const lab_track *track = impact->track;
    double direction[MOST_CHANNELS];
    const double change =
        lab_change_of(impact->sides[BEFORE].velocity, impact->sides[AFTER].velocity, direction);
    double usual_strength = 0;
    double speed = 0;
    for (lab_side *side = impact->sides; side < impact->sides + 2; side++) {

        for (size_t c = 0; c < track->channels; c++) {
            usual_strength += curve_strength(&side->fits[c]) / (double)(2 * track->channels);
            speed = fmax(speed, fabs(side->velocity[c]));
        }
    }
    for (lab_side *side = impact->sides; side < impact->sides + 2 && track->bodies == 2; side++) {
        for (size_t c = 0; c < track->channels; c++) {
            if (side->error[c] > PRECISE_ENOUGH * change) {
                flatten(impact, side, c, usual_strength, speed);
            }
        }
    }
}

/* ---- Both sides ---- */

/* Returns half the length of the contact, which lies between these times. */
static double find_time(lab_impact *impact, double earliest, double latest)
{
    const double half = lab_find_contact(impact, earliest, latest);
    impact->contact = 2 * half;
    carry_to(impact->track, &impact->sides[BEFORE], impact->time);
    carry_to(impact->track, &impact->sides[AFTER], impact->time);
    return half;
}

static bool fit_round(lab_impact *impact, carom_lab_window free, double half, double change, int *short_side)
{
    const lab_track *track = impact->track;
    for (int side = BEFORE; side <= AFTER; side++) {
        const lab_range range = side == BEFORE ? lab_range_of(track, free.from, impact->time - half)
                                               : lab_range_of(track, impact->time + half, free.to);
        impact->sides[side].range = lab_choose_window(track, impact->time, side, range, half, change);
        if (!fit_side(track, &impact->sides[side], impact->time)) {
            *short_side = side;
            return false;
        }
    }
    return true;
}

/* The windows give the contact, and the contact the windows, so the two are found by turns. */
static bool settle_from(lab_impact *impact, const lab_jumps *jumps, size_t jump, double half, int *short_side)
{
    const lab_track *track = impact->track;
    const lab_jump *own = &jumps->items[jump];
    const carom_lab_window free = lab_time_between_jumps(jumps, jump, 0);
    const double change = own->size;
    const double core = own->to - own->from;
    if (!fit_round(impact, free, half, change, short_side)) {
        return false;
    }
    for (int pass = 0; pass < PASSES; pass++) {
        const lab_range before = impact->sides[BEFORE].range;
        const lab_range after = impact->sides[AFTER].range;
        const double earliest = fmin(own->from, track->time[before.end - 1]);
        const double latest = fmax(own->to, track->time[after.first]);
        /* A sample at the very middle belongs to neither side. */
        half = fmin(8 * core, find_time(impact, earliest, latest)) + 1e-6 * core;
        if (lab_range_of(track, impact->time - half, impact->time + half).first == before.end &&
            lab_range_of(track, impact->time - half, impact->time + half).end == after.first) {
            break;
        }
        if (!fit_round(impact, lab_time_between_jumps(jumps, jump, half), half, change, short_side) &&
            !fit_round(impact, free, 0.7 * half, change, short_side)) {
            return false;
        }
    }
    carry_into_contact(impact);
    flatten_if_unsure(impact);
    return true;
}

bool lab_fit_impact(lab_impact *impact, const lab_track *track, const lab_jumps *jumps, size_t jump,
                    int *short_side)
{
    const lab_jump *own = &jumps->items[jump];
    const double core = own->to - own->from;
    /* In noisy data, the jump may seem far wider than the contact, on one side or on both. */
    const double halves[] = {0.999 * fmin(own->crossing - own->from, own->to - own->crossing), 0};
    bool done = false;
    for (size_t i = 0; i < 2 && !done; i++) {
        *impact = (lab_impact){.track = track, .time = own->crossing};
        done = settle_from(impact, jumps, jump, fmax(halves[i], 0.1 * core), short_side) &&
               (i == 1 || fabs(impact->time - own->crossing) < core / 2);
    }
    return done;
}

bool lab_fit_impact_in(lab_impact *impact, const lab_track *track, const carom_lab_window windows[2],
                       int *short_side)
{
    *impact = (lab_impact){.track = track, .time = (windows[BEFORE].to + windows[AFTER].from) / 2};
    for (int side = BEFORE; side <= AFTER; side++) {
        impact->sides[side].range = lab_range_of(track, windows[side].from, windows[side].to);
        if (!fit_side(track, &impact->sides[side], impact->time)) {
            *short_side = side;
            return false;
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        find_time(impact, track->time[impact->sides[BEFORE].range.end - 1],
                  track->time[impact->sides[AFTER].range.first]);
    }
    carry_into_contact(impact);
    flatten_if_unsure(impact);
    return true;
}
