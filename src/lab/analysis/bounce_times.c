/* e from the times at which a ball bounced. */
#include "runs.h"

#include <math.h>

#define ODD_BOUNCE 0.12 /* the least that e must differ from that of its neighbours to be left out */

/* The error of one time, from how each e differs from the next. That difference, times the flight that the
 * two share, is a sum of four times with the weights e², e (2 + e), 1 + 2 e and 1. */
static double timing_error(const lab_run *runs, const lab_flights *list)
{
    double squares = 0;
    size_t count = 0;
    for (size_t i = 0; i + 2 < list->count; i++) {
        if (runs[i].shown.counted && runs[i + 1].shown.counted) {
            const double e = runs[i].shown.restitution;
            const double miss = (runs[i + 1].shown.restitution - e) * list->flights[i + 1];
            const double weights[] = {e * e, e * (2 + e), 1 + 2 * e, 1};
            squares += miss * miss /
                       (weights[0] * weights[0] + weights[1] * weights[1] + weights[2] * weights[2] + 1);
            count++;
        }
    }
    return count > 0 ? fmax(1e-12, sqrt(squares / (double)count)) : NAN;
}

/* A flight lasts in proportion to the speed that starts it, so e is the ratio of one flight to the one
 * before. */
bool lab_add_flights(carom_lab *lab, const lab_flights *list, carom_error *error)
{
    const size_t first = lab->run_count;
    const double *flights = list->flights;
    for (size_t i = 0; i + 1 < list->count; i++) {
        list->scratch[i] = flights[i + 1] / flights[i];
    }
    const double usual = lab_median(list->scratch, list->count - 1);
    for (size_t i = 0; i + 1 < list->count; i++) {
        lab_run run = lab_blank_run(CAROM_LAB_BOUNCE_TIMES);
        lab_compute_bounce(LAB_GRAVITY * flights[i] / 2, LAB_GRAVITY * flights[i + 1] / 2, list->mass, &run);
        run.number = (uint32_t)i + 2;
        run.line = (uint32_t)list->line;
        if (list->count > 3 && fabs(run.shown.restitution - usual) > ODD_BOUNCE) {
            run.warnings = WARNING_BIT(WARN_ODD_BOUNCE);
            run.shown.counted = false;
        }
        if (!lab_add_run(lab, run, error)) {
            return false;
        }
    }
    const double timing = timing_error(lab->runs + first, list);
    for (size_t i = 0; i + 1 < list->count; i++) {
        carom_lab_run *run = &lab->runs[first + i].shown;
        const double e = run->restitution;
        run->uncertainty = run->counted ? timing * sqrt(1 + (1 + e) * (1 + e) + e * e) / flights[i] : NAN;
    }
    return true;
}
