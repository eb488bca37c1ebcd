#include "records.h"

#include "core.h"
#include "moving_frame.h"

#include <stdlib.h>

static void choose_balls(record_table *table, const app_core *app)
{
    const carom_world *world = app_world(app);
    const bool few = app->sandbox.population.count <= RECORD_BALLS;
    const bool chosen = app->view.chosen < carom_world_ball_count(world);
    if (chosen && !(few && app_settings(app)->track)) {
        table->balls[table->ball_count++] = app->view.chosen;
        return;
    }
    for (size_t i = 0; few && i < carom_world_ball_count(world) && table->ball_count < RECORD_BALLS; i++) {
        if (!carom_world_ball(world, i).fixed) {
            table->balls[table->ball_count++] = i;
        }
    }
}

/* `centre` is NULL for the box's frame. */
static void finish_row(record_table *table, const app_core *app, const point_motion *centre, double mass)
{
    record_row *row = &table->rows[table->count++];
    row->total_energy = row->ledger.energy.kinetic + row->ledger.energy.potential +
                        row->ledger.energy.elastic + row->ledger.energy.heat;
    row->centre_energy = 0;
    if (centre != NULL) {
        row->centre_energy = moving_frame_energy(&row->ledger, mass);
        row->ledger.energy.kinetic -= row->centre_energy;
        row->ledger.momentum.total = vec2(0, 0);
        for (size_t i = 0; i < table->ball_count; i++) {
            row->balls[i] = moving_frame_motion(&app->view, row->balls[i], *centre);
        }
    }
    for (size_t i = 0; i < table->ball_count; i++) {
        row->momenta[i] = row->balls[i].mass * row->balls[i].velocity.x;
    }
}

/* `track` is NULL for the box's frame. */
static void add_sample(record_table *table, const app_core *app, size_t index, const point_motion *track)
{
    const recorded_sample *sample = samples_at(&app->sandbox, index);
    record_row *row = &table->rows[table->count];
    row->time = sample->time;
    row->ledger = sample->ledger;
    for (size_t i = 0; i < table->ball_count; i++) {
        const ball_motion *motion = samples_motion(&app->sandbox, sample, table->balls[i]);
        row->balls[i] = motion != NULL ? *motion : (ball_motion){{NAN, NAN}, {NAN, NAN}};
    }
    finish_row(table, app, track != NULL ? &track[index] : NULL, sample->mass);
}

static void add_shown(record_table *table, const app_core *app, double now)
{
    const mass_centre *centre = &app->instruments.centre;
    table->shown = table->count;
    record_row *row = &table->rows[table->count];
    row->time = now;
    row->ledger = playback_ledger(&app->playback, &app->sandbox);
    for (size_t i = 0; i < table->ball_count; i++) {
        const carom_ball_def ball = app_ball(app, table->balls[i]);
        row->balls[i] = (ball_motion){ball.position, ball.velocity, ball.mass};
    }
    finish_row(table, app, centre_frame_is_in_use(&app->view) ? &centre->motion : NULL, centre->mass);
}

bool records_gather(record_table *table, const app_core *app, double from, double to)
{
    const sandbox_state *sandbox = &app->sandbox;
    const double now = playback_time(&app->playback, sandbox);
    const size_t first = samples_count_before(sandbox, fmin(from, now));
    const size_t present = samples_count_before(sandbox, now);
    const size_t end = samples_count_before(sandbox, fmax(to, now));
    *table = (record_table){.rows = malloc((end - first + 1) * sizeof *table->rows)};
    point_motion *track = centre_frame_is_in_use(&app->view) ? moving_frame_track(&app->view) : NULL;
    if (table->rows == NULL || (centre_frame_is_in_use(&app->view) && track == NULL)) {
        free(table->rows);
        free(track);
        return false;
    }
    choose_balls(table, app);
    for (size_t i = first; i < present; i++) {
        add_sample(table, app, i, track);
    }
    add_shown(table, app, now);
    for (size_t i = present; i < end; i++) {
        if (samples_at(sandbox, i)->time > now) {
            add_sample(table, app, i, track);
        }
    }
    free(track);
    return true;
}
