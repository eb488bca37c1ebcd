/* Which experiment a run is of, and the running totals that decide it. */
#include "runs.h"

#include <math.h>

#define DISTINCT 0.15 /* the difference in mean e that tells sticking runs from those that rebound */

void lab_update_total(carom_lab *lab, const lab_run *run, bool add)
{
    lab_total *total = &lab->totals[run->shown.experiment];
    if (run->shown.counted) {
        const double e = fmax(0, fmin(1, run->shown.restitution));
        assert(add || total->count > 0);
        total->count = add ? total->count + 1 : total->count - 1;
        total->sum += add ? e : -e;
    }
}

void lab_replace_result(carom_lab *lab, lab_run *run, const lab_run *with)
{
    lab_update_total(lab, run, false);
    run->shown = with->shown;
    run->bias = with->bias;
    run->warnings = with->warnings;
    lab_update_total(lab, run, true);
}

const char *carom_lab_experiment_name(carom_lab_experiment experiment)
{
    static const char *const names[] = {[CAROM_LAB_IN_A_LINE] = N_("Bodies that rebound in a line"),
                                        [CAROM_LAB_IN_A_PLANE] = N_("Bodies that rebound in a plane"),
                                        [CAROM_LAB_STICKING] = N_("Bodies that stick"),
                                        [CAROM_LAB_BOUNCING] = N_("One body that bounces"),
                                        [CAROM_LAB_EXPLOSION] = N_("Explosions"),
                                        [CAROM_LAB_EXPERIMENT_COUNT] = N_("All runs")};
    return _(names[experiment]);
}

static bool is_near_sticking(const carom_lab *lab, carom_lab_experiment experiment)
{
    const lab_total stuck = lab->totals[CAROM_LAB_STICKING];
    const lab_total other = lab->totals[experiment];
    return stuck.count > 0 && other.count > 0 &&
           other.sum / (double)other.count - stuck.sum / (double)stuck.count < DISTINCT;
}

carom_lab_experiment lab_experiment_of(const carom_lab *lab, const lab_run *run)
{
    carom_lab_experiment experiment = run->shown.experiment;
    /* Soft bumpers can give runs on both sides of the limit for sticking. */
    if (experiment == CAROM_LAB_STICKING) {
        experiment = is_near_sticking(lab, CAROM_LAB_IN_A_LINE)    ? CAROM_LAB_IN_A_LINE
                     : is_near_sticking(lab, CAROM_LAB_IN_A_PLANE) ? CAROM_LAB_IN_A_PLANE
                                                                   : experiment;
    }
    /* Pucks sometimes meet head on. */
    const bool has_plane =
        run->fitted != NULL ? lab->groups[run->group].track->axes == 2 : run->shown.kind == CAROM_LAB_TRIAL;
    return experiment == CAROM_LAB_IN_A_LINE && has_plane && lab->totals[CAROM_LAB_IN_A_PLANE].count > 0
               ? CAROM_LAB_IN_A_PLANE
               : experiment;
}
