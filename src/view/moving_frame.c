#include "moving_frame.h"

#include "wrapping.h"

#include <stdlib.h>

double moving_frame_energy(const carom_ledger *ledger, double mass)
{
    const carom_vec2 momentum = ledger->momentum.total;
    /* Rounding must not leave the balls less than nothing. */
    return mass > 0 ? fmin(vec2_dot(momentum, momentum) / (2 * mass), ledger->energy.kinetic) : 0;
}

/* The centre at a sample, given where it was `seconds` earlier. It follows the momentum from there if the
 * sample has no place for it, and with wrapped edges, as in the viewport. */
static point_motion centre_at(const viewport *view, const recorded_sample *sample, point_motion known,
                              double seconds)
{
    const carom_vec2 velocity =
        vec2_scale(sample->ledger.momentum.total, sample->mass > 0 ? 1 / sample->mass : 0);
    const bool follows = isnan(sample->centre.x) || view_settings(view)->edges == CAROM_EDGES_WRAP;
    const carom_vec2 reached =
        vec2_add_scaled(known.position, vec2_add(known.velocity, velocity), seconds / 2);
    return (point_motion){follows ? reached : sample->centre, velocity};
}

point_motion *moving_frame_track(const viewport *view)
{
    const sandbox_state *sandbox = view->sandbox;
    const mass_centre *shown = &view->instruments->centre;
    const size_t count = samples_count(sandbox);
    const size_t earlier = samples_count_before(sandbox, shown->time);
    point_motion *track = calloc(count + 1, sizeof *track);
    /* Back from the moment that is shown, and then on from it. */
    for (int onward = 0; onward < 2 && track != NULL; onward++) {
        point_motion known = shown->motion;
        double time = shown->time;
        for (size_t done = 0; done < (onward ? count - earlier : earlier); done++) {
            const size_t i = onward ? earlier + done : earlier - 1 - done;
            const recorded_sample *sample = samples_at(sandbox, i);
            known = track[i] = centre_at(view, sample, known, sample->time - time);
            time = sample->time;
        }
    }
    return track;
}

ball_motion moving_frame_motion(const viewport *view, ball_motion motion, point_motion centre)
{
    return (ball_motion){span_in_box(view_settings(view), centre.position, motion.position),
                         vec2_sub(motion.velocity, centre.velocity), motion.mass};
}
