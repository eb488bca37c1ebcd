/* The drag of the air on a ball. It bends each flight only a little, so it is found from several at once. */
#include "search.h"

#include <math.h>

#define CLEAR_OF_NOISE 2.5 /* standard errors */
#define ROUGHNESS 0.05     /* of the drag: the fits hold it only to first order */
#define SLOWEST 0.3        /* of the greatest speed, for a bounce whose flight can show drag */
#define SURELY_ALOFT 0.9   /* of the time that a flight should last */

enum {
    MOST_FLIGHTS = 12
};

/* The fits' squared misses are a parabola in the drag k: they change by k (curve k - 2 slope). */
typedef struct {
    double curve;
    double slope;
} drag_sums;

/* The samples from a bounce until the ball is about to land again, or is stopped. */
static lab_range flight_after(const lab_search *search, size_t jump, const lab_fitted *bounce)
{
    const lab_side *after = &bounce->impact.sides[AFTER];
    const double landing = after->time + SURELY_ALOFT * fabs(2 * after->velocity[0] / bounce->pull);
    const double end = fmin(landing, lab_time_between_jumps(&search->jumps, jump, 0).to);
    return lab_range_of(search->track, search->track->time[after->range.first], end);
}

/* `step` is any drag of about the right size. A flight that no drag explains, as when a hand slows the ball,
 * is not added. */
static void add_flight(const lab_track *track, lab_range range, double step, drag_sums *sums)
{
    lab_track tried = *track;
    double squares[3];
    for (int i = 0; i < 3; i++) {
        tried.drag = (i - 1) * step;
        squares[i] = lab_fit_squares(&tried, 0, range);
    }
    const drag_sums own = {((squares[0] + squares[2]) / 2 - squares[1]) / (step * step),
                           (squares[0] - squares[2]) / (4 * step)};
    const double explained = own.slope * own.slope / own.curve;
    const double noise = (double)(range.end - range.first) * track->noise[0] * track->noise[0];
    if (own.curve > 0 && squares[1] - explained < 3 * noise + ROUGHNESS * explained) {
        sums->curve += own.curve;
        sums->slope += own.slope;
    }
}

void lab_find_drag(lab_track *track, const lab_jumps *jumps)
{
    lab_search search = {.track = track, .jumps = *jumps};
    double top_speed = 0;
    for (size_t jump = 0; jump < jumps->count; jump++) {
        top_speed = fmax(top_speed, fabs(jumps->items[jump].before[0]));
    }
    drag_sums sums = {0, 0};
    double most = 0; /* the drag that equals the weight at the greatest speed */
    for (size_t jump = 0, tried = 0; jump < jumps->count && tried < MOST_FLIGHTS; jump++) {
        const bool fast = fabs(jumps->items[jump].before[0]) >= SLOWEST * top_speed;
        lab_candidate bounce;
        tried += fast;
        if (fast && lab_try_jump(&search, jump, &bounce) && bounce.fitted.pull != 0) {
            most = fabs(bounce.fitted.pull) / (top_speed * top_speed);
            add_flight(track, flight_after(&search, jump, &bounce.fitted), most, &sums);
        }
    }
    const double drag = sums.slope / sums.curve;
    const double error = track->noise[0] / sqrt(sums.curve);
    if (drag > CLEAR_OF_NOISE * error && drag < 2 * most) {
        track->drag = drag;
        track->drag_error = hypot(error, ROUGHNESS * drag);
    }
}
