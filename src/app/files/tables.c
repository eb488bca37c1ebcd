/* The recordings as CSV. The rows are copied at once, and written a few at a time. */
#include "inside.h"

#include "impact_csv.h"
#include "plots/plots.h"
#include "samples.h"

#include <stdlib.h>

enum {
    ROWS_A_SHARE = 16,
    TOTALS = 14,
    COLUMNS_A_BALL = 4,
    MOST_BALLS = SAMPLES_FIRST_BALLS + 1
};

typedef struct {
    app_chore chore;
    file_name name;
    csv_writer csv;
    size_t count;
    size_t written;
    size_t columns; /* of doubles in a row, or 0 if each is a recorded_impact */
    void *rows;
} table_chore;

static bool write_rows(app_chore *chore)
{
    table_chore *table = (table_chore *)chore;
    for (int i = 0; i < ROWS_A_SHARE && table->written < table->count; i++, table->written++) {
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

static void offer(app_state *app, app_chore *chore)
{
    table_chore *table = (table_chore *)chore;
    files_offer(app, table->name.text, &table->csv.out);
    free(table->rows);
    free(table);
}

/* With room for `count` impacts, or else for as many rows of `columns` numbers. NULL on failure. */
static table_chore *begin(app_state *app, const char *kind, size_t count, size_t columns)
{
    if (!files_may_ask(app)) {
        return NULL;
    }
    table_chore *table = malloc(sizeof *table);
    void *rows = calloc(count + 1, columns > 0 ? columns * sizeof(double) : sizeof(recorded_impact));
    if (table == NULL || rows == NULL) {
        files_refuse(app, "Not saved", NO_MEMORY);
        free(table);
        free(rows);
        return NULL;
    }
    *table = (table_chore){.chore = {write_rows, offer, NULL},
                           .name = document_suggest(app, kind, NAN, ".csv"),
                           .csv = {.dialect = app->files.dialect},
                           .count = count,
                           .rows = rows,
                           .columns = columns};
    return table;
}

void export_impacts(app_state *app)
{
    table_chore *table = begin(app, " impacts", impacts_count(&app->sandbox), 0);
    if (table == NULL) {
        return;
    }
    recorded_impact *impacts = table->rows;
    for (size_t i = 0; i < table->count; i++) {
        impacts[i] = *impacts_at(&app->sandbox, i);
        if (lessons_hide_e(app)) {
            impacts[i].record.restitution = NAN;
        }
    }
    impact_csv_header(&table->csv);
    chores_add(app, &table->chore);
}

/* Those that the last sample has, and that move. Returns how many. */
static size_t find_balls(const app_state *app, size_t *balls)
{
    const sandbox_state *sandbox = &app->sandbox;
    const size_t samples = samples_count(sandbox);
    size_t count = 0;
    for (size_t i = 0; samples > 0 && i < MOST_BALLS; i++) {
        const size_t ball = i < SAMPLES_FIRST_BALLS ? i : app->chosen;
        if (ball >= i && ball < carom_world_ball_count(app_world(app)) && !app_ball(app, ball).fixed &&
            samples_motion(sandbox, samples_at(sandbox, samples - 1), ball) != NULL) {
            balls[count++] = ball;
        }
    }
    return count;
}

static void write_headings(csv_writer *csv, const carom_scene *scene, const size_t *balls, size_t count)
{
    /* clang-format off */
    static const char *const totals[TOTALS] = {
        "time (s)", "kinetic (J)", "potential (J)", "heat (J)", "work (J)",
        "momentum_x (kg m/s)", "momentum_y (kg m/s)", "from_walls_x (kg m/s)", "from_walls_y (kg m/s)",
        "from_gravity_x (kg m/s)", "from_gravity_y (kg m/s)", "from_hand_x (kg m/s)", "from_hand_y (kg m/s)",
        "impacts"};
    /* clang-format on */
    static const char *const motions[COLUMNS_A_BALL] = {"x (m)", "y (m)", "vx (m/s)", "vy (m/s)"};
    for (size_t i = 0; i < TOTALS; i++) {
        csv_text(csv, totals[i]);
    }
    for (size_t i = 0; i < count * COLUMNS_A_BALL; i++) {
        char heading[sizeof(carom_name) + 16];
        snprintf(heading, sizeof heading, "%s %s",
                 carom_scene_ball_name(scene, balls[i / COLUMNS_A_BALL]).text, motions[i % COLUMNS_A_BALL]);
        csv_text(csv, heading);
    }
    csv_end_row(csv);
}

static double *put_pair(double *cell, carom_vec2 pair)
{
    cell[0] = pair.x;
    cell[1] = pair.y;
    return cell + 2;
}

void export_plots(app_state *app)
{
    size_t balls[MOST_BALLS];
    const size_t count = find_balls(app, balls);
    table_chore *table = begin(app, " plots", samples_count(&app->sandbox), TOTALS + count * COLUMNS_A_BALL);
    if (table == NULL) {
        return;
    }
    double *cell = table->rows;
    for (size_t row = 0; row < table->count; row++) {
        const recorded_sample *sample = samples_at(&app->sandbox, row);
        const carom_ledger *ledger = &sample->ledger;
        *cell++ = sample->time;
        cell = put_pair(cell, vec2(ledger->energy.kinetic, ledger->energy.potential));
        cell = put_pair(cell, vec2(ledger->energy.heat, ledger->energy.work));
        cell = put_pair(put_pair(cell, ledger->momentum.total), ledger->momentum.walls);
        cell = put_pair(put_pair(cell, ledger->momentum.gravity), ledger->momentum.hand);
        *cell++ = (double)ledger->impacts;
        for (size_t i = 0; i < count; i++) {
            const ball_motion *motion = samples_motion(&app->sandbox, sample, balls[i]);
            cell = put_pair(cell, motion != NULL ? motion->position : vec2(NAN, NAN));
            cell = put_pair(cell, motion != NULL ? motion->velocity : vec2(NAN, NAN));
        }
    }
    write_headings(&table->csv, app->sandbox.scene, balls, count);
    chores_add(app, &table->chore);
}

void export_speeds(app_state *app)
{
    csv_writer csv = {.dialect = app->files.dialect};
    plots_write_speeds_csv(app, &csv);
    const double time = playback_time(&app->playback, &app->sandbox);
    files_offer(app, document_suggest(app, " speeds", time, ".csv").text, &csv.out);
}
