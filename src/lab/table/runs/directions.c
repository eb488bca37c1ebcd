/* Light gates, and Tracker's v, give speeds without directions. The momentum settles those, or else the user.
 */
#include "import.h"

#include <math.h>
#include <string.h>

#define AT_REST 0.03       /* of the highest speed; a lower one is given no direction */
#define MOMENTUM_LOST 0.15 /* the most that a class's errors explain */
#define AS_GOOD 0.03       /* two changes of momentum that are this close do not tell their signs apart */

enum {
    MOST_AVERAGED = 200 /* samples on each side of a track's impact */
};

double lab_signed_speed(double speed, unsigned signs, size_t which)
{
    return (signs >> which & 1) != 0 ? -speed : speed;
}

static bool is_at_rest(const lab_speeds *impact, size_t which)
{
    const double *speeds = impact->speeds;
    return speeds[which] <= AT_REST * fmax(fmax(speeds[0], speeds[1]), fmax(speeds[2], speeds[3]));
}

/* The share of the momentum that is not kept, which is 0 without masses; or NaN if the signs make no
 * collision. The first body that moves goes forwards. */
static double misfit(const lab_speeds *impact, unsigned signs, double *e)
{
    double v[4];
    bool possible = (signs >> (is_at_rest(impact, 0) ? 1 : 0) & 1) == 0;
    for (size_t i = 0; i < 4; i++) {
        v[i] = lab_signed_speed(impact->speeds[i], signs, i);
        possible = possible && !((signs >> i & 1) != 0 && is_at_rest(impact, i));
    }
    *e = (v[3] - v[2]) / (v[0] - v[1]);
    const double *mass = impact->mass;
    if (!possible || !(*e > -0.05 && *e < 1.1 && (v[2] - v[0]) * (v[3] - v[1]) <= 0) ||
        (impact->stuck && *e != 0)) {
        return NAN;
    }
    const double change = mass[0] * (v[2] - v[0]) + mass[1] * (v[3] - v[1]);
    return mass[0] > 0 && mass[1] > 0 ? fabs(change) / (mass[0] * fabs(v[0]) + mass[1] * fabs(v[1])) : 0;
}

unsigned lab_fitting_signs(const lab_speeds *impact)
{
    double misfits[SIGN_SETS];
    double e[SIGN_SETS];
    unsigned best = 0;
    for (unsigned signs = 0; signs < SIGN_SETS; signs++) {
        misfits[signs] = misfit(impact, signs, &e[signs]);
        best = isnan(misfits[best]) || misfits[signs] < misfits[best] ? signs : best;
    }
    const bool weighed = impact->mass[0] > 0 && impact->mass[1] > 0;
    unsigned fitting = 0;
    for (unsigned signs = 0; signs < SIGN_SETS; signs++) {
        const bool same_e = weighed && signs != best && fabs(e[signs] - e[best]) < 0.05;
        fitting |= misfits[signs] < fmin(MOMENTUM_LOST, misfits[best] + AS_GOOD) && !same_e ? 1U << signs : 0;
    }
    return fitting;
}

bool lab_only_signs(unsigned fitting, unsigned *signs)
{
    for (*signs = 0; *signs < SIGN_SETS; ++*signs) {
        if (fitting == 1U << *signs) {
            return true;
        }
    }
    *signs = 0;
    return false;
}

/* A whole clause, for what a body does after the impact. */
static const char *way_after(const lab_speeds *impact, unsigned signs, size_t body)
{
    static const char *const ways[2][4] = {
        {N_("body 1 stops"), N_("body 1 moves off"), N_("body 1 goes on"), N_("body 1 turns back")},
        {N_("body 2 stops"), N_("body 2 moves off"), N_("body 2 goes on"), N_("body 2 turns back")}};
    const bool turns = (signs >> body & 1) != (signs >> (2 + body) & 1);
    return _(ways[body][is_at_rest(impact, 2 + body) ? 0 : is_at_rest(impact, body) ? 1 : 2 + turns]);
}

void lab_ask_directions(lab_import *job, unsigned fitting, const lab_speeds *impact)
{
    for (unsigned signs = 0; signs < SIGN_SETS; signs++) {
        const char *start = is_at_rest(impact, 0) || is_at_rest(impact, 1) ? _("One body starts at rest")
                            : (signs & 3) != 0                             ? _("They meet head-on")
                                                                           : _("They start the same way");
        if ((fitting >> signs & 1) != 0) {
            lab_add_signed_answer(job->sheet, job->table, (int)signs,
                                  FORMATTED(_("%s; %s, and %s"), start, way_after(impact, signs, 0),
                                            way_after(impact, signs, 1)));
        }
    }

    lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
               _("the numbers are speeds, which do not show which way the bodies go. Give both masses, or "
                 "put a minus sign on each speed that goes the other way"));
}

/* ---- Tracks ---- */

static double mean_of(const double *values, size_t count)
{
    double sum = 0;
    double known = 0;
    for (size_t i = 0; i < count; i++) {
        sum += isnan(values[i]) ? 0 : values[i];
        known += !isnan(values[i]);
    }
    return sum / known;
}

/* The sample at which both speeds change most, with the speeds on either side of it. 0 if there is none. */
static size_t find_change(const lab_track *track, double speeds[4])
{
    const size_t span = track->count / 20 < MOST_AVERAGED ? track->count / 20 + 2 : MOST_AVERAGED;
    size_t found = 0;
    double most = 0;
    for (size_t at = span; at + span <= track->count; at++) {
        double means[4];
        for (size_t i = 0; i < 4; i++) {
            means[i] = mean_of(track->values[i % 2] + (i < 2 ? at - span : at), span);
        }
        /* A hand or an end stop changes only one. */
        const double changes[] = {fabs(means[2] - means[0]), fabs(means[3] - means[1])};
        const double score = sqrt(changes[0] * changes[1]) + 0.1 * (changes[0] + changes[1]);
        if (score > most) {
            most = score;
            found = at;
            memcpy(speeds, means, sizeof means);
        }
    }
    return found;
}

static bool holds_speeds(const lab_column *column, const lab_track *track)
{
    const char *last_word = strrchr(column->title.text, ' ');
    const bool trackers = strcmp(last_word != NULL ? last_word + 1 : column->title.text, "v") == 0;
    bool speeds =
        (column->heading.is_speed || trackers) && track->velocities && track->bodies == 2 && track->axes == 1;
    for (size_t i = 0; i < track->count && speeds; i++) {
        speeds = !(track->values[0][i] < 0 || track->values[1][i] < 0);
    }
    return speeds;
}

void lab_direct_track(lab_import *job, size_t column, lab_track *track)
{
    carom_lab_sheet *sheet = job->sheet;
    lab_speeds impact = {.mass = {track->mass[0], track->mass[1]}};
    const bool wanted = sheet->directed ? track->velocities && track->channels == 2 && track->bodies == 2
                                        : holds_speeds(&sheet->columns[column], track);
    const size_t change = wanted ? find_change(track, impact.speeds) : 0;
    if (change == 0 || job->failed) {
        return;
    }
    const unsigned fitting = lab_fitting_signs(&impact);
    unsigned signs = sheet->minus;
    if (!sheet->directed && !lab_only_signs(fitting, &signs)) {
        lab_ask_directions(job, fitting, &impact);
        return;
    }
    if (!sheet->directed) {
        lab_note(sheet,
                 _("The speeds have no signs. They were given the only directions that fit a collision."));
    }
    for (size_t i = 0; i < track->count; i++) {
        for (size_t body = 0; body < 2; body++) {
            track->values[body][i] =
                lab_signed_speed(track->values[body][i], signs, i < change ? body : 2 + body);
        }
    }
}
