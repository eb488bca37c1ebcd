/* The steps from a track to its runs. */
#include "search.h"

#include <math.h>
#include <stdlib.h>

#define MUCH_MISSING 0.1 /* of a track's samples */

static bool clean(lab_track *track, lab_findings *findings, carom_error *error)
{
    lab_repairs repairs;
    if (!lab_track_clean(track, &repairs)) {
        return fail(error, _("there is not enough memory"));
    }
    if (track->count < 2 * lab_fewest_samples(track)) {
        return fail(error,
                    _("there are too few points to find an impact: %zu, where each side of it needs %zu"),
                    track->count, lab_fewest_samples(track));
    }
    if (repairs.outliers > 0) {
        lab_add_finding(findings, _("Lone readings far from their neighbours were left out."));
    }
    if (repairs.frames > 0) {
        lab_add_finding(findings, FORMATTED(_("A frame seems to have been dropped or repeated, first at %.3f "
                                              "s. The times after each such frame were moved by one frame."),
                                            repairs.first_frame));
    }
    return true;
}

/* Two bodies are compared only while both are tracked. Fails if one is missing for long at an end of these
 * samples. */
static bool check_both_tracked(const lab_track *track, lab_range range, carom_error *error)
{
    for (size_t body = 0; body < 2 && track->bodies == 2; body++) {
        const double *values = track->values[body * track->axes];
        lab_range known = {0, track->count};
        while (known.first + 1 < known.end && isnan(values[known.first])) {
            known.first++;
        }
        while (known.first + 1 < known.end && isnan(values[known.end - 1])) {
            known.end--;
        }
        const double much = fmax(2, MUCH_MISSING * (double)(range.end - range.first));
        const bool late = (double)known.first > (double)range.first + much;
        if (late || (double)known.end + much < (double)range.end) {
            return fail(error,
                        late ? _("body %zu has no readings before %.3f s, and no impact was found while both "
                                 "are tracked. Track both bodies for at least 6 samples before the impact, "
                                 "even one that is at rest")
                             : _("body %zu has no readings after %.3f s, and no impact was found while both "
                                 "are tracked. Track both bodies for at least 6 samples after the impact, "
                                 "even one that is at rest"),
                        body + 1, track->time[late ? known.first : known.end - 1]);
        }
    }
    return true;
}

static bool add_chosen(carom_lab *lab, const lab_track *track, const carom_lab_options *options,
                       carom_error *error)
{
    lab_candidate chosen;
    if (lab_measure_in(track, (carom_lab_window[]){options->before, options->after}, &chosen.fitted,
                       &chosen.run, error)) {
        return lab_add_candidate(lab, &chosen, error);
    }
    check_both_tracked(track, lab_range_of(track, options->before.from, options->after.to), error);
    return false;
}

static bool add_found(carom_lab *lab, lab_search *search, carom_error *error)
{
    const size_t known = lab->run_count;
    const bool alone = search->track->bodies == 1;
    const bool done = (alone ? lab_add_rebounds : lab_add_collision)(lab, search, error);
    if (!done || lab->run_count > known) {
        return done;
    }
    if (!check_both_tracked(search->track, (lab_range){0, search->track->count}, error)) {
        return false;
    }
    if (search->cut_short) {
        return fail(error, "%s", search->reason.message);
    }
    search->findings->need = CAROM_LAB_NEEDS_WINDOWS;
    return fail(
        error,
        alone ? _("no impact was found (the columns give one body's motion, so it should bounce off a floor "
                  "or a wall): %s")
              : _("no impact was found: %s"),
        *search->reason.message != '\0'
            ? search->reason.message
            : _("no velocity changes suddenly, or there are too few points before or after it to tell"));
}

bool lab_add_impacts(carom_lab *lab, const carom_lab_options *options, lab_findings *findings,
                     carom_error *error)
{
    lab_track *track = lab->groups[lab->group_count - 1].track;
    lab_search search = {.track = track, .findings = findings};
    const size_t known = lab->run_count;
    const bool chosen =
        options->before.to != options->before.from || options->after.to != options->after.from;
    if (!chosen && !lab_add_turning_points(lab, &search, error)) {
        return false;
    }
    if (lab->run_count > known) {
        return true;
    }
    bool done = clean(track, findings, error) &&
                (lab_find_jumps(track, &search.jumps) || fail(error, _("there is not enough memory")));
    if (done && track->bodies == 1) {
        lab_find_drag(track, &search.jumps);
    }
    done = done && (chosen ? add_chosen(lab, track, options, error) : add_found(lab, &search, error));
    free(search.jumps.items);
    return done;
}
