/* Tables with a trial in each row. */
#include "../bounces.h"
#include "import.h"

#include <math.h>

#define AT_REST 0.1 /* the most that momentum may change in a trial whose u2 is taken as 0 */

static bool bodies_stuck(const lab_table *table)
{
    return lab_has_role(table, CAROM_LAB_V12) || lab_has_role(table, CAROM_LAB_V12Y);
}

/* Fills in u1, u2, v1 and v2, and then the same for y. */
static void use_velocities(lab_import *job, lab_numbers *readers)
{
    const lab_table *table = job->table;
    const bool in_plane = lab_has_role(table, CAROM_LAB_V1Y) || lab_has_role(table, CAROM_LAB_V2Y) ||
                          lab_has_role(table, CAROM_LAB_V12Y);
    for (unsigned i = 0; i < 8; i++) {
        const carom_lab_role own = CAROM_LAB_U1 + i;
        const carom_lab_role role = bodies_stuck(table) && i % 4 >= 2 ? CAROM_LAB_V12 + i / 4 : own;
        if (role != own && lab_has_role(table, own)) {
            lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                       _("there are columns for both %s and %s; keep %s only if the bodies stuck together"),
                       carom_lab_role_name(own), carom_lab_role_name(role), carom_lab_role_name(role));
        }
        if (!lab_has_role(table, role) && (in_plane || (i < 4 && role != CAROM_LAB_U2))) {
            lab_refuse(
                job, CAROM_LAB_NEEDS_COLUMNS,
                _("no column was found for %s (%s); a trial needs u1, u2, v1 and v2, or v12 for bodies "
                  "that stuck together"),
                carom_lab_role_name(role), carom_lab_role_meaning(role));
        }
        if (lab_find_column(table, role, 1) != NO_COLUMN) {
            lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS, _("both %s and %s could be %s"),
                       lab_column_name(job->sheet, lab_find_column(table, role, 0)).text,
                       lab_column_name(job->sheet, lab_find_column(table, role, 1)).text,
                       carom_lab_role_name(role));
        }
        readers[i] = lab_use_column(job, lab_find_column(table, role, 0));
    }
}

/* ---- Each row ---- */

typedef struct {
    lab_import *job;
    lab_numbers velocities[8];
    bool at_rest; /* there is no column for u2 */
    bool stuck;
    bool finds_signs; /* each row has speeds, and is given the signs that fit it */
} trials;

static lab_speeds speeds_in(const trials *all, const double *mass, size_t row)
{
    lab_speeds impact = {.mass = {mass[0], mass[1]}, .stuck = all->stuck};
    for (size_t i = 0; i < 4; i++) {
        impact.speeds[i] = i == 1 && all->at_rest ? 0 : lab_number_at(all->velocities[i], row);
    }
    return impact;
}

/* The masses must be those of the row. *gaps counts the velocities that it lacks. */
static lab_collision collision_in(const trials *all, size_t row, size_t *gaps)
{
    const lab_speeds impact = speeds_in(all, all->job->mass, row);
    unsigned signs = all->job->sheet->directed ? all->job->sheet->minus : 0;
    if (all->finds_signs) {
        lab_only_signs(lab_fitting_signs(&impact), &signs);
    }
    lab_collision collision = {.mass = {impact.mass[0], impact.mass[1]}, .stuck = all->stuck};
    *gaps = 0;
    for (size_t i = 0; i < 4; i++) {
        carom_vec2 *velocity = i < 2 ? &collision.before[i] : &collision.after[i - 2];
        velocity->x = lab_signed_speed(impact.speeds[i], signs, i);
        velocity->y = all->velocities[i + 4].values != NULL ? lab_number_at(all->velocities[i + 4], row) : 0;
        *gaps += isnan(velocity->x + velocity->y) ? 1U : 0U;
    }
    collision.normal = lab_impulse_direction(&collision);
    return collision;
}

/* Whether both bodies are pushed the same way, and yet the row gives a likely e. */
static bool is_deceptive(const double *v)
{
    const double e = (v[3] - v[2]) / (v[0] - v[1]);
    return e >= 0 && e <= 1 && (v[2] - v[0]) * (v[3] - v[1]) > 0.01 * (v[0] - v[1]) * (v[0] - v[1]);
}

/* With no minus sign anywhere, the numbers are speeds if the headings say so, or if they make no collision as
 * they stand. The signs are then found for each row, or else asked for. */
static void check_directions(trials *all)
{
    carom_lab_sheet *sheet = all->job->sheet;
    lab_import scan = *all->job; /* a wrong mass is refused later, with its row */
    lab_speeds first = {0};
    size_t fits[SIGN_SETS] = {0};
    size_t rows = 0;
    bool open = false;
    bool deceptive = false;
    bool speeds = !sheet->directed && all->velocities[4].values == NULL;
    for (size_t row = 0; row < all->job->table->rows && speeds && lab_read_masses(&scan, row); row++) {
        const lab_speeds impact = speeds_in(all, scan.mass, row);
        const double *v = impact.speeds;
        speeds = !(v[0] < 0 || v[1] < 0 || v[2] < 0 || v[3] < 0);
        if (row < JUDGED_ROWS && !isnan(v[0] + v[1] + v[2] + v[3])) {
            const unsigned fitting = lab_fitting_signs(&impact);
            for (unsigned signs = 0; signs < SIGN_SETS; signs++) {
                fits[signs] += fitting >> signs & 1;
            }
            first = rows++ == 0 ? impact : first;
            open = open || (fitting & (fitting - 1)) != 0;
            deceptive = deceptive || is_deceptive(v);
        }
    }
    const bool weighed = first.mass[0] > 0 && first.mass[1] > 0;
    const bool said = sheet->columns[lab_find_column(all->job->table, CAROM_LAB_U1, 0)].heading.is_speed;
    if (!speeds || !(said || (deceptive && !weighed && 4 * fits[0] < 3 * rows)) || (all->stuck && !weighed)) {
        return;
    }
    unsigned common = 0;
    for (unsigned signs = 0; signs < SIGN_SETS; signs++) {
        common |= 2 * fits[signs] >= rows ? 1U << signs : 0;
    }
    if (open || !said) {
        lab_ask_directions(all->job, common, &first);
        return;
    }
    lab_note(sheet, _("The speeds have no signs. They were given the only directions that fit a collision."));
    all->finds_signs = true;
}

/* Sheets often leave out the velocity of a cart that stood waiting. The momentum can show that it did. */
static void check_at_rest(const trials *all)
{
    lab_import *job = all->job;
    size_t rows = 0;
    size_t kept = 0;
    for (size_t row = 0; row < job->table->rows && lab_read_masses(job, row); row++) {
        size_t gaps = 0;
        const lab_collision own = collision_in(all, row, &gaps);
        const double before = own.mass[0] * own.before[0].x;
        rows += gaps == 0;
        kept += fabs(before - own.mass[0] * own.after[0].x - own.mass[1] * own.after[1].x) <
                AT_REST * fabs(before);
    }
    if (kept == 0 || 4 * kept < 3 * rows) {
        lab_refuse(job, CAROM_LAB_NEEDS_COLUMNS,
                   _("no column was found for u2 (%s). If body 2 was at rest, add a column u2 of zeros"),
                   carom_lab_role_meaning(CAROM_LAB_U2));
    }
    lab_note(job->sheet,
             _("No column gives u2, so body 2 was taken to start at rest, which fits the momentum."));
    lab_use_masses(job, 2);
}

/* The speeds may have their signs or not. */
static void add_wall_trials(lab_import *job)
{
    const lab_numbers before = lab_use_column(job, lab_find_column(job->table, CAROM_LAB_U1, 0));
    const lab_numbers after = lab_use_column(job, lab_find_column(job->table, CAROM_LAB_V1, 0));
    lab_use_masses(job, 1);
    for (size_t row = 0; row < job->table->rows && lab_read_masses(job, row); row++) {
        const double speeds[] = {fabs(lab_number_at(before, row)), fabs(lab_number_at(after, row))};
        lab_run run = lab_blank_run(CAROM_LAB_TRIAL);
        run.shown.experiment = CAROM_LAB_BOUNCING;
        if (speeds[0] > 0 && speeds[1] >= 0) {
            lab_compute_bounce(speeds[0], speeds[1], job->mass[0], &run);
        }
        lab_add_row(job, before.column, row, false, run);
    }
    lab_note(job->sheet, _("There is one body, so it was taken to hit a floor or a wall."));
}

void lab_add_trial_table(lab_import *job)
{
    const lab_table *table = job->table;
    if (job->sheet->assigned && (lab_roles_of(table) & ~ROLE_BIT(CAROM_LAB_M1)) ==
                                    (ROLE_BIT(CAROM_LAB_U1) | ROLE_BIT(CAROM_LAB_V1))) {
        add_wall_trials(job);
        return;
    }
    trials all = {.job = job, .at_rest = !lab_has_role(table, CAROM_LAB_U2), .stuck = bodies_stuck(table)};
    use_velocities(job, all.velocities);
    lab_use_masses(job, 2);
    if (!job->failed) {
        check_directions(&all);
    }
    if (all.at_rest) {
        check_at_rest(&all);
    }
    for (size_t row = 0; row < table->rows && lab_read_masses(job, row); row++) {
        size_t gaps = 0;
        const lab_collision collision = collision_in(&all, row, &gaps);
        if (gaps < (all.at_rest ? 3U : 4U)) {
            lab_add_row(job, all.velocities[0].column, row, false,
                        gaps == 0 ? lab_trial_run(&collision) : lab_blank_run(CAROM_LAB_TRIAL));
        }
    }
    if (all.stuck) {
        lab_note(job->sheet,
                 _("There is one velocity after, so the bodies were taken to stick together. That "
                   "makes e 0; what is measured is the momentum and the energy."));
    }
}
