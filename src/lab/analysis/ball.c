/* Which velocity jumps of one body are bounces. */
#include "search.h"

#include <math.h>

#define USEFUL_UNCERTAINTY 0.05
#define SLOWEST 0.2 /* of the greatest speed, for the main bounce */
#define SLACK 0.3   /* of a flight, by which a bounce may be early or late */

enum {
    MOST_SKIPPED = 20 /* bounces, whose times are still worth predicting */
};

/* A release, a throw or a catch does not turn the ball round. */
static bool bounces_like(const lab_jump *own, const lab_jump *bounce)
{
    const double change = own->after[0] - own->before[0];
    return change * (bounce->after[0] - bounce->before[0]) > 0 &&
           own->before[0] * own->after[0] < -0.01 * change * change;
}

/* When this run's ball lands for the `flights`th time, by its own speed, pull and e. `slack` is a share of
 * the first flight that is added. NaN if nothing pulls it back. */
static double landing_time(const lab_run *run, uint32_t flights, double slack)
{
    const lab_impact *impact = &run->fitted->impact;
    const lab_fit *fit = &impact->sides[AFTER].fits[0];
    const double speed = lab_velocity(impact->track, fit, fit->terms, impact->time);
    const double pull = (speed - lab_velocity(impact->track, fit, fit->terms, fit->middle + fit->half_span)) /
                        (fit->middle + fit->half_span - impact->time);
    double flight = 2 * speed / pull;
    double time = impact->time + slack * flight;
    for (uint32_t i = 0; i < flights; i++, flight *= run->shown.restitution) {
        time += flight;
    }
    return speed * pull > 0 ? time : NAN;
}

static bool is_overdue(const lab_run *last, double time, uint32_t flights)
{
    return time > landing_time(last, flights, SLACK);
}

/* Says what is missing between the last run, which is bounce `last` or 0 for none, and this one. */
static void note_gap(const carom_lab *lab, lab_findings *findings, uint32_t last, const lab_run *run)
{
    const text_excerpt name = text_shown(lab->groups[lab->group_count - 1].name);
    const char *place = FORMATTED(*name.text != '\0' ? "%s: " : "%s", name.text);
    const unsigned from = last + 1;
    const unsigned to = run->number - 1;

    if (from <= to) {
        const char *note = FORMATTED(
            from == to       ? _("Bounce %u could not be fitted clearly, and was left out.")
            : from + 1 == to ? _("Bounces %u and %u could not be fitted clearly, and were left out.")
                             : _("Bounces %u to %u could not be fitted clearly, and were left out."),
            from, to);
        lab_add_finding(findings, FORMATTED("%s%s", place, note));
    }
    if (last > 0 && is_overdue(&lab->runs[lab->run_count - 1], run->shown.time, run->number - last)) {
        const char *note = FORMATTED(_("A bounce before the one at %.3f s was not found, or the ball was "
                                       "dropped again. The numbers count only those that were found."),
                                     run->shown.time);
        lab_add_finding(findings, FORMATTED("%s%s", place, note));
    }
}

/* The reading that is nearest after this time, or NaN outside the track. */
static double reading_at(const lab_track *track, double time)
{
    const size_t sample = lab_track_index(track, time);
    return time >= track->time[0] && sample < track->count ? track->values[0][sample] : NAN;
}

/* The bounces before this one, which a slow sensor may not show as jumps. Flights are traced back for as
 * long as the ball is seen to fall before each and to rise in it. */
static uint32_t count_earlier(const lab_candidate *bounce)
{
    const lab_impact *impact = &bounce->fitted.impact;
    const lab_track *track = impact->track;
    const lab_fit *fit = &impact->sides[BEFORE].fits[0];
    const double floor_level = lab_fit_at(fit, fit->terms, impact->time, false);
    double speed = impact->sides[BEFORE].velocity[0];
    double time = impact->time;
    uint32_t count = 0;
    for (; count < MOST_SKIPPED && bounce->fitted.pull != 0;
         count++, speed /= bounce->run.shown.restitution) {
        const double flight = 2 * speed / bounce->fitted.pull;
        time -= flight;
        const double falling = reading_at(track, time - flight / 3);
        const double rising = reading_at(track, time + flight / 4);
        const double lowest = reading_at(track, time - flight / 10);
        const double height = speed * flight / 4;
        const bool seen = track->velocities
                              ? falling / speed > 0.2 && rising / speed < -0.2
                              : (floor_level - lowest) / height < 0.6 && (lowest - falling) / height > 0.3 &&
                                    (floor_level - rising) / height > 0.6;
        if (!seen) {
            break;
        }
    }
    return count;
}

static bool is_clear(const lab_run *run)
{
    return run->shown.uncertainty < USEFUL_UNCERTAINTY && run->shown.restitution > 0.1;
}

/* The bounce that the others must be like: the fastest that is clear, or else the fastest of all. A shaking
 * hand is far slower, and so is a catch after a bounce. SIZE_MAX if there is none. */
static size_t find_main_bounce(lab_search *search, lab_candidate *best)
{
    size_t found = SIZE_MAX;
    double top_speed = 0;
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        top_speed = fmax(top_speed, fabs(search->jumps.items[jump].before[0]));
    }
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        const double speed = fabs(search->jumps.items[jump].before[0]);
        const bool faster = found == SIZE_MAX || speed > fabs(search->jumps.items[found].before[0]);
        const bool have_clear = found != SIZE_MAX && is_clear(&best->run);
        lab_candidate candidate;
        if (speed >= SLOWEST * top_speed && (faster || !have_clear) &&
            lab_try_jump(search, jump, &candidate) &&
            (is_clear(&candidate.run) || (faster && !have_clear && speed > 0.9 * top_speed))) {
            *best = candidate;
            found = jump;
        }
    }
    return found;
}

/* If the main bounce ends a free fall, so must this one. */
static bool is_like(const lab_candidate *own, const lab_candidate *main_bounce)
{
    const double pull = main_bounce->fitted.pull;
    return is_clear(&own->run) && (pull == 0 || fabs(own->fitted.pull - pull) < 0.3 * fabs(pull));
}

/* The time in the air between two runs, or NaN unless they are one flight apart. */
static double flight_between(const lab_run *one, const lab_run *next)
{
    const bool follows =
        next->number == one->number + 1 && one->fitted->pull != 0 && !is_overdue(one, next->shown.time, 1);
    return follows ? next->fitted->impact.sides[BEFORE].time - one->fitted->impact.sides[AFTER].time : NAN;
}

/* A flight lasts in proportion to the speed that starts it, which gives e a second time. A drag of k v²
 * shortens the flight after a bounce by k v² / 4 g of itself, and lengthens the one before by as much. */
static void check_by_flights(carom_lab *lab, size_t first)
{
    for (lab_run *run = lab->runs + first + 1; run + 1 < lab->runs + lab->run_count; run++) {
        const lab_impact *impact = &run->fitted->impact;
        const double speeds = hypot(impact->sides[BEFORE].velocity[0], impact->sides[AFTER].velocity[0]);
        const double air = impact->track->drag * speeds * speeds / (4 * fabs(run->fitted->pull) + 1e-100);
        lab_run checked = *run;
        lab_compare_with_flights(&checked,
                                 (1 + air) * flight_between(run, run + 1) / flight_between(run - 1, run));
        if (checked.bias > run->bias) {
            lab_check_uncertainty(&checked);
            lab_replace_result(lab, run, &checked);
        }
    }
}

/* A bounce that is left out keeps its number. */
bool lab_add_rebounds(carom_lab *lab, lab_search *search, carom_error *error)
{
    const lab_track *track = search->track;
    const size_t first = lab->run_count;
    size_t last = 0; /* the jump that was last kept */
    uint32_t last_number = 0;
    uint32_t count = 0;
    lab_candidate main_bounce = {0};
    const size_t main_jump = find_main_bounce(search, &main_bounce);
    if (main_jump == SIZE_MAX) {
        return true;
    }
    lab_add_finding(
        search->findings,
        _("The columns give one body's motion, so it was taken to bounce off a floor or a wall."));
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        lab_candidate own = main_bounce;
        if (jump != main_jump && !(lab_try_jump(search, jump, &own) && is_like(&own, &main_bounce))) {
            /* Noise can make one bounce look like two. */
            const lab_jump *skipped = &search->jumps.items[jump];
            const bool too_soon =
                last_number > 0 && count - last_number < MOST_SKIPPED &&
                lab->runs[lab->run_count - 1].fitted->pull != 0 &&
                skipped->to < landing_time(&lab->runs[lab->run_count - 1], count - last_number + 1, -SLACK);
            count += !too_soon && bounces_like(skipped, &search->jumps.items[main_jump]);
            continue;
        }

        if (last_number == 0 && count_earlier(&own) > count) {
            count = count_earlier(&own);
        }
        own.run.number = ++count;
        note_gap(lab, search->findings, last_number, &own.run);
        last = jump;
        last_number = count;
        if (!lab_add_candidate(lab, &own, error)) {
            return false;
        }
    }
    check_by_flights(lab, first);
    if (last + 1 < search->jumps.count ||
        is_overdue(&lab->runs[lab->run_count - 1], track->time[track->count - 1], 1)) {
        lab_add_finding(search->findings, _("Bounces after the last that is listed were too brief, too small "
                                            "or too near the end to fit, and were left out."));
    }
    return true;
}
