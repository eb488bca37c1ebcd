#include "search.h"

#include <math.h>

#include <stdlib.h>

void lab_add_finding(lab_findings *findings, const char *note)
{
    if (findings->note_count < sizeof findings->notes / sizeof *findings->notes) {
        text_copy(findings->notes[findings->note_count++].text, sizeof findings->notes->text, note);
    }
}

bool lab_add_candidate(carom_lab *lab, const lab_candidate *candidate, carom_error *error)
{
    lab_run run = candidate->run;
    run.fitted = malloc(sizeof *run.fitted);
    if (run.fitted == NULL) {
        return fail(error, _("there is not enough memory"));
    }
    *run.fitted = candidate->fitted;
    return lab_add_run(lab, run, error);
}

/* Whether it looks like an impact even without fits: every body is pushed, and an approach ends. The sensors
 * may face each other. */
static bool looks_like_impact(const lab_track *track, const lab_jump *jump)
{
    double push[2] = {0, 0};
    for (size_t c = 0; c < track->channels; c++) {
        push[c / track->axes] += fabs(jump->after[c] - jump->before[c]);
    }
    const double most = fmax(push[0], push[1]);
    bool ends_approach = false;
    for (size_t axis = 0; axis < track->axes; axis++) {
        const size_t other = track->axes + axis;
        for (int sign = -1; sign <= 1; sign += 2) {
            const double before = jump->before[axis] + sign * jump->before[other];
            const double after = jump->after[axis] + sign * jump->after[other];
            ends_approach = ends_approach || (fabs(before) > 0.2 * most && after / before < 0.5);
        }
    }
    return ends_approach && (track->bodies == 1 || fmin(push[0], push[1]) > 0.1 * most);
}

/* A ball that is hidden for longer than it is seen may have bounced more than once. */
static bool is_in_sight(const lab_impact *impact)
{
    const lab_fit *before = &impact->sides[BEFORE].fits[0];
    const lab_fit *after = &impact->sides[AFTER].fits[0];
    return impact->track->bodies == 2 ||
           after->middle - before->middle < 3 * (before->half_span + after->half_span);
}

bool lab_try_jump(lab_search *search, size_t jump, lab_candidate *candidate)
{
    const lab_jump *own = &search->jumps.items[jump];
    int side = BEFORE;
    if (lab_fit_impact(&candidate->fitted.impact, search->track, &search->jumps, jump, &side)) {
        return is_in_sight(&candidate->fitted.impact) &&
               lab_measure(&candidate->fitted, &candidate->run, search->cut_short ? NULL : &search->reason);
    }
    if (!search->cut_short && looks_like_impact(search->track, own)) {
        search->cut_short = true;
        fail_write(&search->reason,
                   side == BEFORE ? _("there are too few points before the impact at %.3f s: a fit needs %zu "
                                      "that are clear of the contact. Record faster, or for longer")
                                  : _("there are too few points after the impact at %.3f s: a fit needs %zu "
                                      "that are clear of the contact. Record faster, or for longer"),
                   (own->from + own->to) / 2, lab_fewest_samples(search->track));
    }
    return false;
}
