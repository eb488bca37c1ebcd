/* The recordings as CSV. The rows are copied at once, and written a few at a time. */
#include "files.h"

#include "exercise.h"
#include "impact_csv.h"
#include "moving_frame.h"
#include "samples.h"
#include "shown.h"
#include "speeds.h"

#include <stdlib.h>

enum {
    ROWS_A_SLICE = 16,
    TOTALS = 14,
    COLUMNS_A_BALL = 4,
    MOST_BALLS = SAMPLES_FIRST_BALLS + 1
};

typedef struct {
    async_job base;
    file_name name;
    csv_writer csv;
    size_t count;
    size_t written;
    size_t columns; /* of doubles in a row, or 0 if each is a recorded_impact */
    void *rows;
} table_job;

static bool write_rows(async_job *base)
{
    table_job *table = (table_job *)base;
    for (int i = 0; i < ROWS_A_SLICE && table->written < table->count; i++, table->written++) {
        if (table->columns == 0) {
            const recorded_impact *impact = (recorded_impact *)table->rows + table->written;
            impact_csv_row(&table->csv, &impact->record, impact->bodies[0].name.text,
                           impact->bodies[1].name.text);
            continue;
        }
        for (size_t column = 0; column < table->columns; column++) {
            csv_number(&table->csv, ((double *)table->rows)[table->written * table->columns + column]);
        }
        csv_end_row(&table->csv);
    }
    return table->written == table->count;
}

static void offer(void *owner, async_job *base)
{
    app_core *app = owner;
    table_job *table = (table_job *)base;
    files_offer(app, table->name.text, &table->csv.out);
    free(table->rows);
    free(table);
}

/* With room for `count` impacts, or else for as many rows of `columns` numbers. NULL on failure. */
static table_job *begin(app_core *app, const char *kind, size_t count, size_t columns)
{
    if (!files_may_ask(app)) {
        return NULL;
    }
    table_job *table = malloc(sizeof *table);
    void *rows = calloc(count + 1, columns > 0 ? columns * sizeof(double) : sizeof(recorded_impact));
    if (table == NULL || rows == NULL) {
        files_refuse(app, _("Not saved"), NO_MEMORY);
        free(table);
        free(rows);
        return NULL;
    }
    *table = (table_job){.base = {write_rows, offer, .owner = app},
                         .name = document_suggest(app, kind, NAN, ".csv"),
                         .csv = {.dialect = app->storage.dialect},
                         .count = count,
                         .rows = rows,
                         .columns = columns};
    return table;
}

void export_impacts(app_core *app)
{
    const char *kind = centre_frame_is_shown(&app->view) ? _("impacts in the box frame") : _("impacts");
    table_job *table = begin(app, kind, impacts_count_without_bursts(&app->sandbox), 0);
    if (table == NULL) {
        return;
    }
    recorded_impact *impacts = table->rows;
    for (size_t i = 0, row = 0; row < table->count; i++) {
        impacts[row] = *impacts_at(&app->sandbox, i);
        if (app_hides(app, VEIL_RESTITUTION)) {
            impacts[row].record.restitution = NAN;
        }
        row += !impacts[row].record.burst;
    }
    impact_csv_header(&table->csv);
    job_queue_add(&app->storage.jobs, &table->base);
}

/* Those that the last sample has, and that move. Returns how many. */
static size_t find_balls(const app_core *app, size_t *balls)
{
    const sandbox_state *sandbox = &app->sandbox;
    const size_t samples = samples_count(sandbox);
    size_t count = 0;
    for (size_t i = 0; samples > 0 && i < MOST_BALLS; i++) {
        const size_t ball = i < SAMPLES_FIRST_BALLS ? i : app->view.chosen;
        if (ball >= i && ball < carom_world_ball_count(app_world(app)) && !app_ball(app, ball).fixed &&
            samples_motion(sandbox, samples_at(sandbox, samples - 1), ball) != NULL) {
            balls[count++] = ball;
        }
    }
    return count;
}

/* Each of `motions` follows a ball's name. */
static void write_ball_headings(csv_writer *csv, const carom_scene *scene, const size_t *balls, size_t count,
                                const char *const motions[COLUMNS_A_BALL])
{
    for (size_t i = 0; i < count * COLUMNS_A_BALL; i++) {
        char heading[sizeof(carom_name) + 40];
        snprintf(heading, sizeof heading, "%s %s", shown_ball_name(scene, balls[i / COLUMNS_A_BALL]).text,
                 motions[i % COLUMNS_A_BALL]);
        csv_text(csv, heading);
    }
}

/* Programs read the headings, so they are not translated. */
static void write_headings(csv_writer *csv, const carom_scene *scene, const size_t *balls, size_t count,
                           bool from_centre, bool elastic)
{
    /* clang-format off */
    static const char *const totals[TOTALS] = {
        "time (s)", "kinetic (J)", "potential (J)", "heat (J)", "work (J)",
        "momentum_x (kg m/s)", "momentum_y (kg m/s)", "from_walls_x (kg m/s)", "from_walls_y (kg m/s)",
        "from_gravity_x (kg m/s)", "from_gravity_y (kg m/s)", "from_hand_x (kg m/s)", "from_hand_y (kg m/s)",
        "impacts"};
    /* clang-format on */
    static const char *const motions[COLUMNS_A_BALL] = {"x (m)", "y (m)", "vx (m/s)", "vy (m/s)"};
    static const char *const motions_from_centre[COLUMNS_A_BALL] = {
        "x in centre-of-mass frame (m)", "y in centre-of-mass frame (m)", "vx in centre-of-mass frame (m/s)",
        "vy in centre-of-mass frame (m/s)"};
    for (size_t i = 0; i < TOTALS; i++) {
        csv_text(csv, totals[i]);
    }
    write_ball_headings(csv, scene, balls, count, motions);
    if (from_centre) {
        csv_text(csv, "kinetic in centre-of-mass frame (J)");
        write_ball_headings(csv, scene, balls, count, motions_from_centre);
    }
    if (elastic) {
        csv_text(csv, "elastic (J)");
    }
    csv_end_row(csv);
}

static double *put_pair(double *cell, carom_vec2 pair)
{
    cell[0] = pair.x;
    cell[1] = pair.y;
    return cell + 2;
}

/* `centre` is NULL for the box's frame. */
static double *put_motions(double *cell, const app_core *app, const recorded_sample *sample,
                           const size_t *balls, size_t count, const point_motion *centre)
{
    const scene_veil veil = app_veil(app);
    const carom_vec2 unknown = {NAN, NAN};
    for (size_t i = 0; i < count; i++) {
        const scene_thing ball = {THING_BALL, balls[i]};
        const bool from_hidden = centre != NULL && veil_hides(&veil, VEIL_AMOUNTS);
        const ball_motion *found = samples_motion(&app->sandbox, sample, balls[i]);
        ball_motion motion = found != NULL ? *found : (ball_motion){unknown, unknown};
        motion = centre != NULL ? moving_frame_motion(&app->view, motion, *centre) : motion;
        cell = put_pair(cell, from_hidden || veil_hides_quantity(&veil, ball, QUANTITY_LENGTH)
                                  ? unknown
                                  : motion.position);
        cell =
            put_pair(cell, from_hidden || veil_hides_quantity(&veil, ball, QUANTITY_SPEED) ? unknown
                                                                                           : motion.velocity);
    }
    return cell;
}

/* The box's frame always has the same columns, and the centre of mass's comes after them. */
void export_plots(app_core *app)
{
    size_t balls[MOST_BALLS];
    const size_t count = find_balls(app, balls);
    const bool from_centre = centre_frame_is_shown(&app->view);
    point_motion *track = from_centre ? moving_frame_track(&app->view) : NULL;
    if (from_centre && track == NULL) {
        files_refuse(app, _("Not saved"), NO_MEMORY);
        return;
    }
    bool elastic = false;
    for (size_t row = 0; row < samples_count(&app->sandbox); row++) {
        elastic |= samples_at(&app->sandbox, row)->ledger.energy.elastic > 0;
    }
    const size_t motions = count * COLUMNS_A_BALL;
    table_job *table = begin(app, _("plots"), samples_count(&app->sandbox),
                             TOTALS + motions + (from_centre ? 1 + motions : 0) + elastic);
    if (table == NULL) {
        free(track);
        return;
    }
    const bool amounts = !app_hides(app, VEIL_AMOUNTS);
    const bool counted = !app_hides(app, VEIL_COUNT);
    double *cell = table->rows;
    for (size_t row = 0; row < table->count; row++) {
        const recorded_sample *sample = samples_at(&app->sandbox, row);
        const carom_ledger *ledger = &sample->ledger;
        *cell++ = sample->time;
        cell = put_pair(cell, vec2(ledger->energy.kinetic, ledger->energy.potential));
        cell = put_pair(cell, vec2(ledger->energy.heat, ledger->energy.work));
        cell = put_pair(put_pair(cell, ledger->momentum.total), ledger->momentum.walls);
        cell = put_pair(put_pair(cell, ledger->momentum.gravity), ledger->momentum.hand);
        for (double *total = cell - (TOTALS - 2); !amounts && total < cell; total++) {
            *total = NAN;
        }
        *cell++ = counted ? (double)ledger->impacts : NAN;
        cell = put_motions(cell, app, sample, balls, count, NULL);
        if (from_centre) {
            *cell++ = amounts ? ledger->energy.kinetic - moving_frame_energy(ledger, sample->mass) : NAN;
            cell = put_motions(cell, app, sample, balls, count, &track[row]);
        }
        if (elastic) {
            *cell++ = amounts ? ledger->energy.elastic : NAN;
        }
    }
    free(track);
    write_headings(&table->csv, app->sandbox.scene, balls, count, from_centre, elastic);
    job_queue_add(&app->storage.jobs, &table->base);
}

void export_speeds(app_core *app)
{
    csv_writer csv = {.dialect = app->storage.dialect};
    speeds_write_csv(&app->view, &csv);
    const double time = playback_time(&app->playback, &app->sandbox);
    files_offer(app, document_suggest(app, _("speeds"), time, ".csv").text, &csv.out);
}
