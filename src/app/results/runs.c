/* Adding rows, replaying them and deleting them. A row is always a run of a set-up from its start, so nothing
 * that is done in mid-run can make it untrue. */
#include "parts.h"

#include "adjust.h"
#include "fail.h"
#include "fingerprint.h"
#include "history.h"
#include "storage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ROUNDING 1e-9    /* s */
#define GUESSED_TIME 1.0 /* s */
#define LATE 0.5         /* of the time to a lesson's pause */

enum {
    MOST_KEYS = 96,
    MOST_BYTES = 16 << 20, /* of a table's set-ups */
    STORE_SHARE = 5,       /* or this part of a small store */
    WINDOW_BITS = 12,
    COUNT_BITS = 12
};

/* ---- Adding ---- */

/* It rises with the date, and its last bits tell windows apart. */
static uint64_t next_id(const results_state *self)
{
    const char *window = self->app->storage.host.store.window;
    const uint64_t own =
        window != NULL ? fingerprint_bytes(0, window, strlen(window)) % (1U << WINDOW_BITS) : 0;
    const uint64_t now = (uint64_t)time(NULL) << COUNT_BITS;
    const uint64_t after = (table_last_id(&self->open->table) >> WINDOW_BITS) + 1;
    return (now > after ? now : after) << WINDOW_BITS | own;
}

static carom_scene *open_row(const results_table *table, const table_row *row, carom_error *error)
{
    const char *text = table->set_ups[row->set_up];
    const key_setting setting = {row->key.text, row->setting, NULL};
    return experiment_open(&(scene_text){text, strlen(text), _("the scene")}, &setting,
                           *row->key.text != '\0', error);
}

/* The key without its ball's number, as in balls.mass. */
static key_text kind_of(const char *key)
{
    scene_number number;
    return scene_number_find(key, &number, NULL) ? scene_number_key(number, false) : (key_text){""};
}

static bool differs(const carom_scene *a, const carom_scene *b, const char *key)
{
    const double difference = variable_read(a, key) - variable_read(b, key);
    return difference != 0 && !isnan(difference);
}

/* Whether a column shows this change already. One slider sets the masses of many balls, and their sizes. */
static bool is_shown(const results_table *table, const carom_scene *a, const carom_scene *b, const char *key)
{
    const key_text kind = kind_of(key);
    const bool many = carom_world_ball_count(carom_scene_const_world(a)) > 2;
    for (size_t i = 0; i < table->column_count && table->columns[i].is_input; i++) {
        const char *own = table->columns[i].key.text;
        const key_text own_kind = kind_of(own);
        const bool follows =
            (many && strcmp(kind.text, own_kind.text) == 0) ||
            (strcmp(own, "restitution") == 0 && strcmp(key, "wall_restitution") == 0 &&
             variable_read(b, key) == variable_read(b, own)) ||
            (strcmp(own_kind.text, "balls.mass") == 0 && strcmp(kind.text, "balls.radius") == 0);
        if (strcmp(own, key) == 0 || (follows && differs(a, b, own))) {
            return true;
        }
    }
    return false;
}

/* Whatever sets a run apart from the one before gets a column, while there is room. */
static void show_changes(results_table *table, size_t row)
{
    const table_row *earlier = &table->rows[row - 1];
    carom_scene *before = earlier->set_up != table->rows[row].set_up ? open_row(table, earlier, NULL) : NULL;
    carom_scene *now = before != NULL ? open_row(table, &table->rows[row], NULL) : NULL;
    key_text keys[MOST_KEYS];
    const size_t count = now != NULL ? variable_list(now, keys, MOST_KEYS) : 0;
    bool has_axis = now != NULL && differs(before, now, table->columns[table->plot.columns[0]].key.text);
    for (size_t i = 0; i < count; i++) {
        if (differs(before, now, keys[i].text) && !is_shown(table, before, now, keys[i].text)) {
            table_add_column(table, (table_column){keys[i], true});
        }
        /* The first thing that is varied is the one to plot against. */
        const size_t column = table_find_column(table, (table_column){keys[i], true});
        if (row == 1 && !has_axis && column != SIZE_MAX && differs(before, now, keys[i].text)) {
            table->plot.columns[0] = column;
            has_axis = true;
        }
    }
    carom_scene_destroy(before);
    carom_scene_destroy(now);
}

static bool has_input_under(const results_table *table, const char *start)
{
    bool found = false;
    for (size_t i = 0; i < table->column_count && table->columns[i].is_input; i++) {
        found |= strncmp(table->columns[i].key.text, start, strlen(start)) == 0;
    }
    return found;
}

static uint64_t add_numbers(uint64_t print, const double *numbers, size_t count)
{
    return fingerprint_bytes(print, numbers, count * sizeof *numbers);
}

/* All that show_changes can give no column to. The keys are not translated. */
static uint32_t hash_the_rest(const results_table *table, const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    const bool sized = has_input_under(table, "box.");
    uint64_t print = add_numbers(
        0,
        (const double[]){box->track, box->stick, box->edges, sized ? 0 : box->width, sized ? 0 : box->height},
        5);
    print = fingerprint_add(print, carom_world_ball_count(world));
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        print = fingerprint_add(print, thing_count(world, kind));
    }
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def peg = carom_world_ball(world, i);
        print = peg.fixed
                    ? add_numbers(print, (const double[]){peg.position.x, peg.position.y, peg.radius}, 3)
                    : print;
    }
    for (size_t i = 0; i < carom_world_wall_count(world) && !has_input_under(table, "walls."); i++) {
        const carom_wall_def wall = carom_world_wall(world, i);
        print = add_numbers(print,
                            (const double[]){wall.from.x, wall.from.y, wall.to.x, wall.to.y, wall.velocity.x,
                                             wall.velocity.y},
                            6);
    }
    for (size_t i = 0; i < carom_world_arc_count(world) && !has_input_under(table, "arcs."); i++) {
        const carom_arc_def arc = carom_world_arc(world, i);
        print =
            add_numbers(print, (const double[]){arc.centre.x, arc.centre.y, arc.radius, arc.from, arc.to}, 5);
    }
    return (uint32_t)print;
}

/* Rows for what Restart would show. NULL on failure. */
static table_row *add_rows(results_state *self, size_t count, carom_error *error)
{
    results_table *table = &self->open->table;
    text_buffer set_up = {0};
    if (!scene_is_light(self->app)) {
        fail_write(error, _("Results can be recorded for up to %d balls."), MOST_LIGHT_BALLS);
        return NULL;
    }
    const size_t capacity = self->app->storage.host.store.capacity;
    const uint64_t id = next_id(self);
    table_row *rows = files_write_set_up(self->app, &set_up, error)
                          ? table_add_rows(table, set_up.text, count,
                                           capacity > 0 ? capacity / STORE_SHARE : MOST_BYTES, error)
                          : NULL;
    free(set_up.text);
    carom_scene *scene = rows != NULL ? open_row(table, rows, NULL) : NULL;
    const uint32_t rest = scene != NULL ? hash_the_rest(table, carom_scene_const_world(scene)) : 0;
    carom_scene_destroy(scene);
    for (size_t i = 0; rows != NULL && i < count; i++) {
        rows[i].rest = rest;
        rows[i].id = id + ((uint64_t)i << WINDOW_BITS);
    }
    self->undoable = 0;
    return rows;
}

void runs_record(results_state *self)
{
    results_table *table = &self->open->table;
    const table_row *row = add_rows(self, 1, &self->app->refusal);
    if (row != NULL) {
        self->recording = self->chosen = self->sought = row->id;
        self->recording_acts = self->app->sandbox.acts;
        table->plot.histogram = false;
        if (table->count > 1) {
            show_changes(table, table->count - 1);
        }
    }
}

bool runs_count(const range_form *form, size_t *count, carom_error *error)
{
    const double *values = form->values;
    const double step = copysign(values[RANGE_STEP], values[RANGE_TO] - values[RANGE_FROM]);
    double runs = values[RANGE_RUNS];
    if (!form->random &&
        !range_count((value_range){values[RANGE_FROM], values[RANGE_TO], step}, &runs, error)) {
        return false;
    }
    *count = (size_t)fmin(runs, TABLE_MOST_ROWS);
    return runs <= TABLE_MOST_ROWS || fail(error, _("That is %s runs, and the table holds %d."),
                                           format_fixed(runs, 0).text, TABLE_MOST_ROWS);
}

bool runs_add_range(results_state *self, carom_error *error)
{
    results_table *table = &self->open->table;
    const range_form *form = &self->range;
    const table_column column = {form->key, true};
    const double from = form->values[RANGE_FROM];
    const double to = form->values[RANGE_TO];
    const double zero = input_zero(adjust_scene(&self->app->sandbox), form->key.text);
    const value_range range = {from, to, copysign(form->values[RANGE_STEP], to - from)};
    experiment_plan plan = {.seed = next_id(self)};
    size_t count = 0;
    if (table->column_count == TABLE_MOST_COLUMNS && table_find_column(table, column) == SIZE_MAX) {
        return fail(error, _("The table has no room for another column. Remove one first."));
    }
    if (!runs_count(form, &count, error) ||
        !(form->random ? plan_add_random(&plan, form->key.text, fmin(from, to), fmax(from, to), error) &&
                             plan_set_repeats(&plan, (double)count, error)
                       : plan_add_range(&plan, form->key.text, range, error))) {
        return false;
    }
    table_row *rows = add_rows(self, count, error);
    if (rows == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        plan_values(&plan, i, &rows[i].setting);
        rows[i].setting += zero;
        rows[i].key = form->key;
        rows[i].draw = form->random ? rows->id : 0;
    }
    self->sought = rows->id;
    const size_t place = table_add_column(table, column);
    if (table->count > count) {
        show_changes(table, table->count - count);
    }
    table->plot.forms[0] = place == table->plot.columns[0] ? table->plot.forms[0] : FORM_PLAIN;
    table->plot.columns[0] = table_find_column(table, column);
    table->plot.histogram = form->random;
    return true;
}

/* ---- Showing a run ---- */

static void play_until(results_state *self, double time)
{
    self->replay.on = true;
    self->replay.until = time;
    self->replay.acts = self->app->sandbox.acts;
    playback_pause(&self->app->playback, false);
}

double results_time_allowed(const results_state *self, double seconds)
{
    const app_core *app = self->app;
    const double left = self->replay.until - playback_time(&app->playback, &app->sandbox);
    return self->replay.on && left > 0 ? fmin(seconds, (left + 2 * ROUNDING) / app->playback.speed) : seconds;
}

void results_mind_stop(results_state *self)
{
    app_core *app = self->app;
    const double now = playback_time(&app->playback, &app->sandbox);
    if (self->replay.on && now >= self->replay.until) {
        self->replay.on = false;
        playback_pause(&app->playback, true);
    } else if (self->replay.on && app->playback.paused && isfinite(self->replay.until) &&
               now >= carom_scene_lesson(app->sandbox.scene).stop - ROUNDING &&
               app->playback.goal.kind == GOAL_NONE) {
        playback_pause(&app->playback, false); /* The lesson's own pause is timed for its own values. */
    }
}

/* Whether anyone has done anything since the first step. A sequence number with no command is a step. */
static bool was_disturbed(const sandbox_state *sandbox)
{
    const event_log *commands = &sandbox->history->run.logs[LOG_COMMANDS];
    const timeline_mark begin = history_begin(sandbox);
    const size_t first = event_log_count_to(commands, begin.sequence);
    const size_t count = commands->count;
    const logged_command *last = count > first ? event_log_at(commands, count - 1) : NULL;
    return begin.steps > 0 || (last != NULL && last->sequence > begin.sequence + (count - first));
}

bool runs_guess_again(results_state *self)
{
    results_table *table = &self->open->table;
    for (size_t i = 0; i < table->count; i++) {
        self->open->is_guessed &= table->rows[i].state != ROW_DONE;
    }
    if (!self->open->is_guessed || table->end.kind == UNTIL_TIME) {
        return false;
    }
    table_set_end(table, table->end.kind == UNTIL_COLLISION ? (trial_end){UNTIL_IMPACT, 0}
                                                            : (trial_end){UNTIL_TIME, GUESSED_TIME});
    return true;
}

void runs_finish_recording(results_state *self)
{
    app_core *app = self->app;
    results_table *table = &self->open->table;
    const size_t index = table_find_row(table, self->recording);
    const table_row row = table->rows[index];
    if (row.state == ROW_FAILED) {
        self->failures = 0;
        if (!runs_guess_again(self)) {
            files_refuse(app, _("Not recorded"), self->problem.message);
            table_drop_row(table, index);
            self->recording = 0;
        }
        return;
    }
    /* An event long after a lesson has paused is not the one that it is about. */
    const double stop = carom_scene_lesson(app->sandbox.scene).stop;
    const double start = carom_world_time(carom_scene_const_world(adjust_scene(&app->sandbox)));
    const bool is_late = self->open->is_guessed && table->end.kind != UNTIL_TIME && stop > start &&
                         row.end_time > stop + LATE * (stop - start);
    self->open->is_guessed = false;
    if (is_late) {
        table_set_end(table, (trial_end){UNTIL_TIME, stop - start});
        return;
    }
    self->recording = 0;
    if (self->recording_acts != app->sandbox.acts) {
        return; /* The user has moved on. */
    }
    if (was_disturbed(&app->sandbox)) {
        shell_let_go(app);
        app_do(app, (sandbox_command){.kind = COMMAND_RESTART});
        app_tell(app, _("Things changed in mid-run, so this is recorded afresh from the start."));
    }
    if (playback_time(&app->playback, &app->sandbox) < row.end_time - ROUNDING) {
        play_until(self, row.end_time);
    }
}

/* Restarts, and sets each number that differs as its slider would. */
static bool adjust_to(sandbox_state *sandbox, const carom_scene *wanted, const char *own_key)
{
    key_text keys[MOST_KEYS];
    text_copy(keys->text, sizeof keys->text, own_key);
    const size_t count = 1 + variable_list(wanted, keys + 1, MOST_KEYS - 1);
    bool done = sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_RESTART}, NULL);
    for (size_t i = 0; done && i < count; i++) {
        scene_number number;
        if (differs(sandbox->scene, wanted, keys[i].text) && scene_number_find(keys[i].text, &number, NULL)) {
            done = sandbox_do(sandbox, adjust_command(number, variable_read(wanted, keys[i].text)), NULL);
        }
    }
    return done;
}

/* Whether that is all it takes. The open scene then stays open, with its file and its lesson's card. */
static bool can_adjust_to(const sandbox_state *sandbox, const carom_scene *wanted, const char *own_key)
{
    sandbox_state trial;
    if (!sandbox_clone(&trial, sandbox, NULL)) {
        return false;
    }
    bool same = adjust_to(&trial, wanted, own_key) && !sandbox_is_behind(&trial);
    if (same) {
        const carom_view view = carom_scene_view(wanted);
        carom_instruments show = 0;
        carom_scene_show(wanted, &show);
        carom_scene_set_show(trial.scene, show);
        carom_scene_set_view(trial.scene, &view, NULL);
        char *texts[] = {carom_scene_to_text(trial.scene, NULL), carom_scene_to_text(wanted, NULL)};
        same = texts[0] != NULL && texts[1] != NULL && strcmp(texts[0], texts[1]) == 0;
        free(texts[0]);
        free(texts[1]);
    }
    sandbox_close(&trial);
    return same;
}

/* A replay leaves the scene's words as they are now. */
static bool take_words(carom_scene *scene, const carom_scene *from, carom_error *error)
{
    carom_lesson lesson = carom_scene_lesson(from);
    lesson.follow = carom_scene_lesson(scene).follow;
    return carom_scene_set_title(scene, carom_scene_title(from), error) &&
           carom_scene_set_notes(scene, carom_scene_notes(from), error) &&
           carom_scene_set_lesson(scene, &lesson, error);
}

/* Opening a scene starts the tab afresh, and this one must keep its place and its table. */
static bool open_in_place(results_state *self, carom_scene *scene, carom_error *error)
{
    app_core *app = self->app;
    const results_state before = *self;
    file_name room;
    if (!carom_scene_set_title(scene, files_stored_title(app, &room), error) ||
        !shell_open_scene(app, scene, error)) {
        return false;
    }
    self->open = before.open;
    self->list = before.list;
    self->range = before.range;
    ui_set_focus(&app->ui, RESULTS_LIST);
    return true;
}

void runs_replay(results_state *self, size_t row)
{
    app_core *app = self->app;
    const table_row run = self->open->table.rows[row];
    carom_error error = {""};
    carom_scene *scene = open_row(&self->open->table, &run, &error);
    shell_let_go(app);
    const bool done = scene != NULL && take_words(scene, app->sandbox.scene, &error) &&
                      (scene_is_light(app) && can_adjust_to(&app->sandbox, scene, run.key.text)
                           ? adjust_to(&app->sandbox, scene, run.key.text)
                           : open_in_place(self, scene, &error));
    carom_scene_destroy(scene);
    sandbox_end_gesture(&app->sandbox);
    self->chosen = run.id;
    if (done) {
        play_until(self, run.state == ROW_DONE ? run.end_time : INFINITY);
    } else {
        files_refuse(app, _("This run cannot be replayed"), error.message);
    }
}

/* ---- Deleting ---- */

void runs_delete(results_state *self, size_t first, size_t count)
{
    table_delete(&self->open->table, first, count);
    self->undoable = (results_can_undo(self) ? self->undoable : 0) + 1;
    self->deleted_at = self->app->sandbox.acts;
    self->chosen = 0;
    app_tell(self->app, FORMATTED(ngettext("%zu run was deleted. Undo brings it back.",
                                           "%zu runs were deleted. Undo brings them back.", count),
                                  count));
}

bool results_can_undo(const results_state *self)
{
    return self->open != NULL && self->deleted_at == self->app->sandbox.acts && self->undoable > 0 &&
           self->open->table.deleted_count > 0;
}

void results_restore(results_state *self)
{
    results_table *table = &self->open->table;
    const uint64_t id = table->rows[table->count].id;
    if (table_restore(table, &self->app->refusal)) {
        self->sought = id;
        app_tell(self->app, _("What was deleted is back in the table of results."));
    }
    self->undoable -= self->undoable > 0;
}
