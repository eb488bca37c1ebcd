/* Sheets that list results: trials, heights, and the times of bounces. */
#include "runs.h"

#include <math.h>
#include <stdlib.h>

#define AT_REST 0.1     /* the most that momentum may change in a trial whose u2 is taken as 0 */
#define ODD_BOUNCE 0.12 /* the least that e must differ from that of its neighbours to be left out */

static bool use_role(carom_lab_sheet *sheet, carom_lab_role role, lab_reader *reader, carom_error *error)
{
    return lab_use_column(sheet, lab_find_column(sheet, role, 0), reader, error);
}

/* Every column in a role, in the order of the numbers in their headings. */
static bool use_in_order(carom_lab_sheet *sheet, carom_lab_role role, lab_reader *readers, size_t *count,
                         carom_error *error)
{
    const lab_column *columns = sheet->columns;
    for (size_t c = 0; c < sheet->column_count; c++) {
        if (columns[c].role != role) {
            continue;
        }
        size_t place = 0;
        for (size_t other = 0; other < sheet->column_count; other++) {
            const int lead = columns[c].heading.ordinal - columns[other].heading.ordinal;
            place += columns[other].role == role && (lead > 0 || (lead == 0 && other < c));
        }
        if (!lab_use_column(sheet, c, &readers[place], error)) {
            return false;
        }
        ++*count;
    }
    return true;
}

/* A mass that is written once holds for the rows below it. */
typedef struct {
    lab_reader columns[2];
    double mass[2];
} mass_reader;

static bool use_masses(carom_lab_sheet *sheet, const carom_lab_options *options, mass_reader *masses,
                       carom_error *error)
{
    *masses = (mass_reader){.mass = {options->mass[0], options->mass[1]}};
    for (unsigned body = 0; body < 2; body++) {
        const size_t column = lab_find_column(sheet, CAROM_LAB_M1 + body, 0);
        if (options->mass[body] > 0 && column != NO_COLUMN) {
            lab_note(sheet, "The mass that was given replaces %s.", lab_column_name(sheet, column).text);
        } else if (!lab_use_column(sheet, column, &masses->columns[body], error)) {
            return false;
        }
    }
    return true;
}

static bool read_masses(carom_lab_sheet *sheet, mass_reader *masses, size_t row, carom_error *error)
{
    for (size_t body = 0; body < 2; body++) {
        const double mass = lab_read(masses->columns[body], row);
        if (mass <= 0) {
            return fail(error, "line %u: the mass m%zu must be more than 0", (unsigned)sheet->lines[row],
                        body + 1);
        }
        if (isnan(mass) && masses->columns[body].values != NULL && masses->mass[body] > 0) {
            lab_note(sheet, "Where a mass is missing, the one above it was used.");
        }
        masses->mass[body] = isnan(mass) ? masses->mass[body] : mass;
    }
    return true;
}

static bool add_row(carom_lab *lab, const carom_lab_sheet *sheet, size_t row, lab_run run, carom_error *error)
{
    run.line = sheet->lines[row];
    run.warnings |= run.warnings == 0 && isnan(run.shown.restitution) ? WARNING_BIT(WARN_INCOMPLETE) : 0;
    return lab_add_run(lab, run, error);
}

/* ---- Trials ---- */

static bool use_velocities(carom_lab_sheet *sheet, lab_reader *readers, carom_error *error)
{
    const bool in_plane = lab_find_column(sheet, CAROM_LAB_V1Y, 0) != NO_COLUMN ||
                          lab_find_column(sheet, CAROM_LAB_V2Y, 0) != NO_COLUMN;
    for (unsigned i = 0; i < 8; i++) {
        const carom_lab_role role = CAROM_LAB_U1 + i;
        if (lab_find_column(sheet, role, 0) == NO_COLUMN && (in_plane || (i < 4 && role != CAROM_LAB_U2))) {
            sheet->need = CAROM_LAB_NEEDS_COLUMNS;
            return fail(error, "no column was found for %s (%s); a trial needs u1, u2, v1 and v2",
                        carom_lab_role_name(role), carom_lab_role_meaning(role));
        }
        if (lab_find_column(sheet, role, 1) != NO_COLUMN) {
            sheet->need = CAROM_LAB_NEEDS_COLUMNS;
            return fail(error, "both %s and %s could be %s",
                        lab_column_name(sheet, lab_find_column(sheet, role, 0)).text,
                        lab_column_name(sheet, lab_find_column(sheet, role, 1)).text,
                        carom_lab_role_name(role));
        }
        if (!use_role(sheet, role, &readers[i], error)) {
            return false;
        }
    }
    return true;
}

/* Sheets often leave out the velocity of a cart that stood waiting. The momentum can show that it did. */
static bool check_at_rest(carom_lab_sheet *sheet, const lab_reader *readers, mass_reader masses,
                          carom_error *error)
{
    size_t rows = 0;
    size_t kept = 0;
    for (size_t row = 0; row < sheet->row_count; row++) {
        const double u1 = lab_read(readers[0], row);
        const double v1 = lab_read(readers[2], row);
        const double v2 = lab_read(readers[3], row);
        if (isnan(u1 + v1 + v2)) {
            continue;
        }
        if (!read_masses(sheet, &masses, row, error)) {
            return false;
        }
        rows++;
        kept += fabs(masses.mass[0] * (u1 - v1) - masses.mass[1] * v2) < AT_REST * masses.mass[0] * fabs(u1);
    }
    if (kept == 0 || 4 * kept < 3 * rows) {
        sheet->need = CAROM_LAB_NEEDS_COLUMNS;
        return fail(error, "no column was found for u2 (%s). If body 2 was at rest, add a column u2 of zeros",
                    carom_lab_role_meaning(CAROM_LAB_U2));
    }
    lab_note(sheet, "No column gives u2, so body 2 was taken to start at rest, which fits the momentum.");
    return true;
}

bool lab_add_trials(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                    carom_error *error)
{
    const bool at_rest = lab_find_column(sheet, CAROM_LAB_U2, 0) == NO_COLUMN;
    lab_reader readers[8];
    mass_reader masses;
    bool done = use_velocities(sheet, readers, error) && use_masses(sheet, options, &masses, error) &&
                (!at_rest || check_at_rest(sheet, readers, masses, error)) &&
                lab_add_group(lab, sheet->source.text, "", NULL, error);
    for (size_t row = 0; row < sheet->row_count && done; row++) {
        carom_vec2 velocities[4];
        size_t gaps = 0;
        for (size_t i = 0; i < 4; i++) {
            velocities[i] = (carom_vec2){i == 1 && at_rest ? 0 : lab_read(readers[i], row),
                                         readers[i + 4].values != NULL ? lab_read(readers[i + 4], row) : 0};
            gaps += isnan(velocities[i].x + velocities[i].y) ? 1U : 0U;
        }
        if (gaps == (at_rest ? 3U : 4U)) {
            continue;
        }
        done = read_masses(sheet, &masses, row, error);
        lab_collision collision = {{masses.mass[0], masses.mass[1]},
                                   {velocities[0], velocities[1]},
                                   {velocities[2], velocities[3]},
                                   {1, 0}};
        collision.normal = lab_impulse_direction(&collision);
        done = done && add_row(lab, sheet, row,
                               gaps == 0 ? lab_trial_run(&collision) : lab_blank_run(CAROM_LAB_TRIAL), error);
    }
    return done;
}

/* ---- Heights ---- */

static bool add_heights(carom_lab *lab, const carom_lab_sheet *sheet, size_t row, const double heights[2],
                        double mass, uint32_t number, carom_error *error)
{
    if (heights[0] <= 0 || heights[1] < 0) {
        return fail(
            error, "line %u: a drop must be more than 0, and a rebound at least 0; measure up from the floor",
            (unsigned)sheet->lines[row]);
    }
    lab_run run = isnan(heights[0] + heights[1]) ? lab_blank_run(CAROM_LAB_HEIGHTS)
                                                 : lab_heights_run(heights[0], heights[1], mass);
    run.number = number;
    return add_row(lab, sheet, row, run, error);
}

static bool add_peaks(carom_lab *lab, carom_lab_sheet *sheet, double mass, carom_error *error)
{
    lab_reader peaks;
    bool done = use_role(sheet, CAROM_LAB_PEAK, &peaks, error);
    size_t pairs = 0;
    size_t falls = 0;
    for (size_t row = 1; row < sheet->row_count && done; row++) {
        pairs += isnan(lab_read(peaks, row) + lab_read(peaks, row - 1)) ? 0U : 1U;
        falls += lab_read(peaks, row) < 0.995 * lab_read(peaks, row - 1);
    }
    if (done && (pairs == 0 || 4 * falls < 3 * pairs)) {
        sheet->need = CAROM_LAB_NEEDS_COLUMNS;
        return fail(error,
                    "one column of heights must fall from each bounce to the next, and this does not; a drop "
                    "needs its rebound, and a track its times");
    }
    lab_note(sheet, "Each height was taken as the top of the flight after the one above it.");
    for (size_t row = 1; row < sheet->row_count && done; row++) {
        const double heights[] = {lab_read(peaks, row - 1), lab_read(peaks, row)};
        done = isnan(heights[0] + heights[1]) || add_heights(lab, sheet, row, heights, mass, 0, error);
    }
    return done;
}

/* Several rebounds in a row are repeats of one drop, unless each is about as far below the last as the first
 * is below the drop. */
static bool rebounds_follow_on(const carom_lab_sheet *sheet, lab_reader drops, const lab_reader *rebounds)
{
    double lean = 0;
    for (size_t row = 0; row < sheet->row_count; row++) {
        const double first = lab_read(rebounds[0], row) / lab_read(drops, row);
        const double second = lab_read(rebounds[1], row) / lab_read(rebounds[0], row);
        lean += isfinite(first + second) ? fabs(second - 1) - fabs(second - first) : 0;
    }
    return lean > 0;
}

static bool add_rebounds(carom_lab *lab, carom_lab_sheet *sheet, mass_reader *masses, carom_error *error)
{
    lab_reader drops;
    lab_reader rebounds[CAROM_LAB_MAX_COLUMNS] = {{0}};
    size_t count = 0;
    bool done = use_role(sheet, CAROM_LAB_DROP, &drops, error) &&
                use_in_order(sheet, CAROM_LAB_REBOUND, rebounds, &count, error);
    if (done &&
        (drops.values == NULL || count == 0 || lab_find_column(sheet, CAROM_LAB_DROP, 1) != NO_COLUMN)) {
        sheet->need = CAROM_LAB_NEEDS_COLUMNS;
        return fail(error, "%s column was found for the %s height",
                    drops.values != NULL && count > 0 ? "more than one" : "no",
                    count == 0 ? "rebound" : "drop");
    }
    const bool follow_on = done && count > 1 && rebounds_follow_on(sheet, drops, rebounds);
    if (count > 1) {
        lab_note(sheet, follow_on ? "The rebounds in a row were taken as one bounce after another."
                                  : "The rebounds in a row were taken as repeats of the same drop.");
    }
    for (size_t row = 0; row < sheet->row_count && done; row++) {
        done = read_masses(sheet, masses, row, error);
        for (size_t i = 0; i < count && done; i++) {
            const double heights[] = {lab_read(follow_on && i > 0 ? rebounds[i - 1] : drops, row),
                                      lab_read(rebounds[i], row)};
            if (i == 0 ? !isnan(heights[0]) || !isnan(heights[1]) : !isnan(heights[1]) && heights[0] != 0) {
                done = add_heights(lab, sheet, row, heights, masses->mass[0], count > 1 ? (uint32_t)i + 1 : 0,
                                   error);
            }
        }
    }
    return done;
}

bool lab_add_drops(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                   carom_error *error)
{
    mass_reader masses;
    if (!use_masses(sheet, options, &masses, error) ||
        !lab_add_group(lab, sheet->source.text, "", NULL, error)) {
        return false;
    }
    return lab_find_column(sheet, CAROM_LAB_PEAK, 0) != NO_COLUMN
               ? read_masses(sheet, &masses, 0, error) && add_peaks(lab, sheet, masses.mass[0], error)
               : add_rebounds(lab, sheet, &masses, error);
}

/* ---- Bounce times ---- */

/* One drop: the length of each flight in turn. */
typedef struct {
    double *flights;
    double *scratch;
    size_t count;
    size_t line;
    double mass;
} flight_list;

/* The error of one time, from how each e differs from the next. That difference, times the flight that the
 * two share, is a sum of four times with the weights e², e (2 + e), 1 + 2 e and 1. */
static double timing_error(const lab_run *runs, const flight_list *list)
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
static bool add_flights(carom_lab *lab, const flight_list *list, carom_error *error)
{
    const size_t first = lab->run_count;
    const double *flights = list->flights;
    for (size_t i = 0; i + 1 < list->count; i++) {
        list->scratch[i] = flights[i + 1] / flights[i];
    }
    const double usual = lab_median(list->scratch, list->count - 1);
    for (size_t i = 0; i + 1 < list->count; i++) {
        lab_run run = lab_blank_run(CAROM_LAB_BOUNCE_TIMES);
        lab_balance_bounce(LAB_GRAVITY * flights[i] / 2, LAB_GRAVITY * flights[i + 1] / 2, list->mass, &run);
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

/* Reads one drop from a list of cells, which ends where the times stop rising: phyphox writes 0 for a bounce
 * that it never heard. Returns how many cells it took. */
static size_t take_flights(const double *cells, size_t count, bool intervals, flight_list *list)
{
    list->count = 0;
    double last = NAN;
    size_t at = 0;
    for (; at < count; at++) {
        const double flight = intervals ? cells[at] : cells[at] - last;
        if (flight <= 0) {
            return at + intervals;
        }
        if (!isnan(flight)) {
            list->flights[list->count++] = flight;
        }
        last = isnan(cells[at]) ? last : cells[at];
    }
    return at;
}

static bool add_drops_in(carom_lab *lab, const double *cells, size_t count, bool intervals, flight_list *list,
                         carom_error *error)
{
    for (size_t at = 0; at < count;) {
        at += take_flights(cells + at, count - at, intervals, list);
        if (list->count >= 2 && !add_flights(lab, list, error)) {
            return false;
        }
    }
    return true;
}

/* Times run down each column; or along each row, if that is the way in which they rise. */
static bool runs_along_rows(const carom_lab_sheet *sheet, const lab_reader *readers, size_t count,
                            bool intervals)
{
    if (count < (intervals ? 2U : 3U) || sheet->row_count < (intervals ? 2U : 3U)) {
        return count > sheet->row_count;
    }
    const double corner = lab_read(readers[0], 0);
    const double across =
        intervals ? lab_read(readers[1], 0) / corner
                  : (lab_read(readers[2], 0) - lab_read(readers[1], 0)) / (lab_read(readers[1], 0) - corner);
    const lab_heading *heading =
        &sheet->columns[lab_find_column(sheet, intervals ? CAROM_LAB_INTERVAL : CAROM_LAB_BOUNCE, 1)].heading;
    return *heading->run == '\0' && (heading->of_bounces || (across > 0.1 && across < 0.98));
}

static bool read_drops(carom_lab *lab, carom_lab_sheet *sheet, bool intervals, double *cells,
                       flight_list *list, carom_error *error)
{
    lab_reader readers[CAROM_LAB_MAX_COLUMNS] = {{0}};
    size_t count = 0;
    bool done =
        use_in_order(sheet, intervals ? CAROM_LAB_INTERVAL : CAROM_LAB_BOUNCE, readers, &count, error);
    const bool along = done && runs_along_rows(sheet, readers, count, intervals);
    const size_t length = along ? count : sheet->row_count;
    for (size_t drop = 0; drop < (along ? sheet->row_count : count) && done; drop++) {
        for (size_t i = 0; i < length; i++) {
            cells[i] = along ? lab_read(readers[i], drop) : lab_read(readers[drop], i);
        }
        list->line = along && sheet->row_count > 1 ? sheet->lines[drop] : 0;
        done = add_drops_in(lab, cells, length, intervals, list, error);
    }
    return done;
}

bool lab_add_bounces(carom_lab *lab, carom_lab_sheet *sheet, const carom_lab_options *options,
                     carom_error *error)
{
    const bool intervals = lab_find_column(sheet, CAROM_LAB_BOUNCE, 0) == NO_COLUMN;
    const size_t room = sheet->row_count + sheet->column_count;
    const size_t first = lab->run_count;
    double *cells = malloc(3 * room * sizeof *cells);
    if (cells == NULL) {
        return fail(error, "there is not enough memory");
    }
    flight_list list = {.flights = cells + room, .scratch = cells + 2 * room, .mass = options->mass[0]};
    const bool done = lab_add_group(lab, sheet->source.text, "", NULL, error) &&
                      read_drops(lab, sheet, intervals, cells, &list, error);
    free(cells);
    size_t shrinking = 0;
    for (size_t i = first; i < lab->run_count; i++) {
        shrinking += lab->runs[i].shown.restitution < 0.995;
    }
    if (done && lab->run_count == first) {
        return fail(error,
                    "there are too few bounces: e needs two whole flights, so the times of three bounces");
    }
    if (done && 3 * shrinking < 2 * (lab->run_count - first)) {
        sheet->need = CAROM_LAB_NEEDS_COLUMNS;
        return fail(error,
                    "these are not the times of bounces, which come closer and closer, and no column of "
                    "positions or velocities was found");
    }
    lab_note(sheet, "e comes from the times alone: it is each flight's length over that of the one before.");
    return done;
}
