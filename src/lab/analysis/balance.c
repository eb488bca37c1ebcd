/* From the velocities round an impact to e, the momentum and the energy, and whether they look wrong. */
#include "runs.h"

#include "vec2.h"

#include <math.h>

#define MOMENTUM_KEPT 0.05 /* of |p1| + |p2| */
#define STICKING 0.2       /* a lower e is that of bodies that stick, or nearly */
#define TOO_UNCERTAIN 0.12 /* in e, for a run to count */
#define WILDEST_SHARE 1e9

lab_run lab_blank_run(carom_lab_kind kind)
{
    const bool two_bodies = kind == CAROM_LAB_TRIAL || kind == CAROM_LAB_CARTS || kind == CAROM_LAB_PUCKS;
    lab_run run = {
        .shown = {.kind = kind, .experiment = two_bodies ? CAROM_LAB_IN_A_LINE : CAROM_LAB_BOUNCING}};
    run.shown.restitution = run.shown.uncertainty = run.shown.momentum_change = NAN;
    run.shown.share_lost = run.shown.time = NAN;
    lab_forget_scale(&run);
    return run;
}

bool lab_run_has_result(const lab_run *run)
{
    return isfinite(run->shown.restitution) || run->shown.experiment == CAROM_LAB_EXPLOSION ||
           run->shown.missing_signs != 0;
}

carom_vec2 lab_impulse_direction(const lab_collision *collision)
{
    const carom_vec2 change = vec2_sub(vec2_sub(collision->after[1], collision->before[1]),
                                       vec2_sub(collision->after[0], collision->before[0]));
    const double size = hypot(change.x, change.y); /* squaring a wild number would overflow */
    /* Of its two senses, the one that keeps the signs of the user's own axis. */
    const double sense = (fabs(change.x) >= fabs(change.y) ? change.x : change.y) < 0 ? -1 : 1;
    return size > 0 ? (carom_vec2){sense * change.x / size, sense * change.y / size} : (carom_vec2){1, 0};
}

double lab_restitution(const lab_collision *collision)
{
    return vec2_dot(vec2_sub(collision->after[1], collision->after[0]), collision->normal) /
               vec2_dot(vec2_sub(collision->before[0], collision->before[1]), collision->normal) +
           0.0;
}

/* A wild number in a sheet can overflow what is worked out from it. */
static double figure_to_show(double figure)
{
    return isfinite(figure) ? figure : NAN;
}

/* A share of next to nothing means nothing, and can overflow. */
static double share_to_show(double share)
{
    return fabs(share) <= WILDEST_SHARE ? share : NAN;
}

static bool starts_together(const lab_collision *collision)
{
    return vec2_length(vec2_sub(collision->before[0], collision->before[1])) == 0;
}

/* Over |p1| + |p2| before; or after, for an explosion. */
static double momentum_change(const lab_collision *collision, bool in_plane, bool explosion)
{
    carom_vec2 change = {0, 0};
    double total = 0;
    for (size_t i = 0; i < 2; i++) {
        change = vec2_add(
            change, vec2_scale(vec2_sub(collision->after[i], collision->before[i]), collision->mass[i]));
        total += collision->mass[i] * vec2_length(explosion ? collision->after[i] : collision->before[i]);
    }
    if (!(collision->mass[0] > 0 && collision->mass[1] > 0 && total > 0)) {
        return NAN;
    }
    return (in_plane ? vec2_length(change) : vec2_dot(change, collision->normal)) / total;
}

static void check_range(lab_run *run)
{
    const double slack = isnan(run->shown.uncertainty) ? 1e-9 : 1e-9 + 2 * run->shown.uncertainty;
    run->warnings |= run->shown.restitution < -slack      ? WARNING_BIT(WARN_BELOW_ZERO)
                     : run->shown.restitution > 1 + slack ? WARNING_BIT(WARN_ABOVE_ONE)
                                                          : 0;
    run->shown.counted = isfinite(run->shown.restitution);
}

void lab_check_uncertainty(lab_run *run)
{
    if (run->shown.uncertainty > TOO_UNCERTAIN) {
        run->shown.counted = false;
        run->warnings = (run->warnings & ~WARNING_BIT(WARN_WINDOW)) | WARNING_BIT(WARN_UNCERTAIN);
    }
}

void lab_forget_scale(lab_run *run)
{
    carom_lab_run *shown = &run->shown;
    shown->approach_speed = shown->energy_lost = NAN;
    /* The question of a missing sign needs the velocities, in whatever unit. */
    for (size_t i = 0; i < 2 && shown->missing_signs == 0; i++) {
        shown->before[i] = shown->after[i] = shown->momentum_after[i] = NAN;
    }
}

/* Fills in all but e. Returns whether the motion is in a plane. */
static bool balance_momentum_and_energy(const lab_collision *collision, bool explosion, lab_run *run)
{
    carom_lab_run *shown = &run->shown;
    double energy[2] = {0, 0};
    bool in_plane = shown->kind == CAROM_LAB_PUCKS;
    for (size_t i = 0; i < 2; i++) {
        run->mass[i] = collision->mass[i];
        shown->before[i] = vec2_dot(collision->before[i], collision->normal);
        shown->after[i] = vec2_dot(collision->after[i], collision->normal);
        shown->momentum_after[i] = run->mass[i] > 0 ? figure_to_show(run->mass[i] * shown->after[i]) : NAN;
        energy[BEFORE] += collision->mass[i] * vec2_dot(collision->before[i], collision->before[i]) / 2;
        energy[AFTER] += collision->mass[i] * vec2_dot(collision->after[i], collision->after[i]) / 2;
        in_plane = in_plane || (shown->kind == CAROM_LAB_TRIAL && collision->after[i].y != 0);
    }
    shown->momentum_change = momentum_change(collision, in_plane, explosion);
    if (!isnan(shown->momentum_change)) {
        shown->energy_lost = figure_to_show(energy[BEFORE] - energy[AFTER]);
        shown->share_lost = explosion ? NAN : share_to_show(shown->energy_lost / energy[BEFORE]);
    }
    run->warnings |= fabs(shown->momentum_change) > MOMENTUM_KEPT ? WARNING_BIT(WARN_MOMENTUM) : 0;
    shown->momentum_change = share_to_show(shown->momentum_change);
    return in_plane;
}

void lab_compute_collision(const lab_collision *collision, lab_run *run)
{
    carom_lab_run *shown = &run->shown;
    const bool in_plane = balance_momentum_and_energy(collision, false, run);
    shown->approach_speed = figure_to_show(fabs(shown->before[0] - shown->before[1]));
    shown->restitution = figure_to_show(lab_restitution(collision));
    shown->experiment = fabs(shown->restitution) < STICKING ? CAROM_LAB_STICKING
                        : in_plane                          ? CAROM_LAB_IN_A_PLANE
                                                            : CAROM_LAB_IN_A_LINE;
    run->warnings |= isnan(shown->restitution) ? WARNING_BIT(WARN_NO_APPROACH) : 0;
    check_range(run);
}

void lab_compute_explosion(const lab_collision *collision, lab_run *run)
{
    balance_momentum_and_energy(collision, true, run);
    run->shown.experiment = CAROM_LAB_EXPLOSION;
    run->warnings |= WARNING_BIT(WARN_EXPLOSION);
}

void lab_compute_bounce(double approach, double rebound, double mass, lab_run *run)
{
    run->shown.restitution = figure_to_show(rebound / approach);
    run->shown.approach_speed = figure_to_show(approach);
    run->shown.share_lost = share_to_show(1 - run->shown.restitution * run->shown.restitution);
    run->shown.energy_lost =
        mass > 0 ? figure_to_show(mass * approach * approach / 2 * run->shown.share_lost) : NAN;
    run->shown.before[0] = -approach;
    run->shown.after[0] = rebound;
    check_range(run);
}

lab_run lab_heights_run(double drop, double rebound, double mass)
{
    lab_run run = lab_blank_run(CAROM_LAB_HEIGHTS);
    lab_compute_bounce(sqrt(2 * LAB_GRAVITY * drop), sqrt(2 * LAB_GRAVITY * rebound), mass, &run);
    return run;
}

/* ---- A missing minus sign ---- */

/* `minus` has a bit for each of u1, u2, v1 and v2. */
static lab_collision with_minus(lab_collision collision, uint32_t minus)
{
    for (unsigned i = 0; i < 4; i++) {
        carom_vec2 *velocity = i < 2 ? &collision.before[i] : &collision.after[i - 2];
        velocity->x = (minus >> i & 1) != 0 ? -velocity->x : velocity->x;
    }
    return collision;
}

/* Bodies that part from rest; or from one velocity, if the momentum agrees. Else the signs may be missing
 * from a head-on impact at equal speeds. */
static bool is_explosion(const lab_collision *collision)
{
    return starts_together(collision) &&
           vec2_length(vec2_sub(collision->after[0], collision->after[1])) > 0 &&
           (vec2_length(collision->before[0]) == 0 ||
            fabs(momentum_change(collision, false, true)) <= MOMENTUM_KEPT);
}

/* A photogate gives only speeds. Looks for the fewest signs that would make sense of the trial. */
static uint32_t find_minus(const lab_collision *collision)
{
    static const uint32_t choices[] = {4, 2, 8, 1, 2 | 4, 4 | 8, 2 | 8, 2 | 4 | 8};
    const double values[] = {collision->before[0].x, collision->before[1].x, collision->after[0].x,
                             collision->after[1].x};
    uint32_t positive = 0;
    for (unsigned i = 0; i < 4; i++) {
        positive |= values[i] > 0 ? 1U << i : 0;
    }
    const bool explosion = is_explosion(collision);
    const double as_given = fabs(momentum_change(collision, false, explosion));
    double best = as_given > MOMENTUM_KEPT ? fmin(2 * MOMENTUM_KEPT, as_given / 3) : MOMENTUM_KEPT;
    uint32_t found = 0;
    for (size_t i = 0; i < sizeof choices / sizeof *choices && !(i == 4 && found != 0); i++) {
        const lab_collision mended = with_minus(*collision, choices[i]);
        const double e = lab_restitution(&mended);
        const double change = fabs(momentum_change(&mended, false, explosion));
        const bool parts_them = collision->stuck && mended.after[0].x != mended.after[1].x;
        const bool likely = explosion ? mended.after[0].x * mended.after[1].x < 0 : e >= -0.02 && e <= 1.05;
        if ((choices[i] & ~positive) == 0 && !parts_them && likely &&
            (isnan(as_given) ? found == 0 : change < best)) {
            found = choices[i];
            best = change;
        }
    }
    return found;
}

static lab_run trial_as_given(const lab_collision *collision)
{
    lab_run run = lab_blank_run(CAROM_LAB_TRIAL);
    (is_explosion(collision) ? lab_compute_explosion : lab_compute_collision)(collision, &run);
    return run;
}

lab_run lab_trial_run(const lab_collision *collision)
{
    lab_run run = trial_as_given(collision);
    if (run.warnings != 0 && collision->normal.y == 0) {
        run.shown.missing_signs = find_minus(collision);
    }
    if (run.shown.missing_signs != 0) {
        run.warnings |= WARNING_BIT(WARN_MINUS);
        run.shown.counted = false;
    }
    return run;
}

lab_run lab_settled_trial(const lab_run *run, bool add)
{
    const carom_lab_run *shown = &run->shown;
    const lab_collision collision =
        with_minus((lab_collision){.mass = {run->mass[0], run->mass[1]},
                                   .before = {{shown->before[0], 0}, {shown->before[1], 0}},
                                   .after = {{shown->after[0], 0}, {shown->after[1], 0}},
                                   .normal = {1, 0}},
                   add ? shown->missing_signs : 0);
    return trial_as_given(&collision);
}
