/* What the columns are called, and which a table starts with. */
#include "parts.h"

#include "adjust.h"
#include "exchange.h"
#include "formatted.h"
#include "lesson_controls.h"
#include "lesson_results.h"
#include "properties.h"
#include "shown.h"

#include <stdio.h>
#include <string.h>

#define GAS_TIME 2.0     /* s */
#define AFTER_BURST 0.05 /* s */

enum {
    FEWEST_IN_A_GAS = 20,
    USUAL_INPUTS = 2
};

_Static_assert((int)MOST_RESULT_COLUMNS <= TABLE_MOST_COLUMNS, "a table holds any lesson's columns");

static bool ends_in(const char *key, const char *ending)
{
    return strlen(key) >= strlen(ending) && strcmp(key + strlen(key) - strlen(ending), ending) == 0;
}

double input_zero(const carom_scene *scene, const char *key)
{
    const carom_world *world = carom_scene_const_world(scene);
    scene_number number;
    return ends_in(key, "position.y") && things_fall(carom_world_settings(world)) &&
                   scene_number_find(key, &number, NULL) && scene_number_exists(scene, number) &&
                   scene_number_thing(number).kind == THING_BALL
               ? carom_world_ball(world, number.index).radius
               : 0;
}

/* The letter that a textbook would use. */
static const char *symbol_of(table_column column, quantity kind)
{
    /* The keys are not translated. */
    static const char *const keyed[][3] = {
        {"restitution", "e", "e"}, {"friction", "μ", "μ"},    {"position.y", "h", "y"},
        {"peak", "H", "H"},        {"position.x", "x", "s"},  {"radius", "r", "R"},
        {"pressure", "P", "P"},    {"temperature", "T", "T"}, {"thermostat", "T", "T"},
        {"area", "A", "A"},        {"gravity", "g", "g"},
    };
    static const char *const kinds[QUANTITY_RATE + 1][2] = {
        [QUANTITY_COUNT] = {"N", "n"},   [QUANTITY_MASS] = {"m", "M"},    [QUANTITY_LENGTH] = {"L", "d"},
        [QUANTITY_TIME] = {"t₀", "t"},   [QUANTITY_SPEED] = {"u", "v"},   [QUANTITY_FORCE] = {"F", "F"},
        [QUANTITY_ENERGY] = {"E₀", "E"}, [QUANTITY_IMPULSE] = {"p", "p"}, [QUANTITY_STIFFNESS] = {"k", "k"},
        [QUANTITY_SPIN] = {"ω₀", "ω"},   [QUANTITY_ANGLE] = {"θ₀", "θ"},
    };
    for (size_t i = 0; i < sizeof keyed / sizeof *keyed; i++) {
        if (ends_in(column.key.text, keyed[i][0])) {
            return keyed[i][1 + !column.is_input];
        }
    }
    return kinds[kind][0] != NULL ? kinds[kind][!column.is_input] : "x";
}

static quantity_name input_name(const carom_scene *scene, const char *key)
{
    const lesson_controls *controls = lesson_controls_of(scene);
    quantity_name name = variable_name(scene, key);
    scene_number number;
    for (size_t i = 0; controls != NULL && i < controls->count; i++) {
        if (strcmp(controls->items[i].key.text, key) == 0 && *controls->items[i].name.text != '\0') {
            text_copy(name.text, sizeof name.text, shown_text(scene, controls->items[i].name.text));
            return name;
        }
    }
    if (!scene_number_find(key, &number, NULL) || scene_number_thing(number).kind != THING_BALL) {
        return name;
    }
    if (input_zero(scene, key) > 0) {
        text_format(name.text, sizeof name.text, _("Drop height of %s"),
                    shown_ball_name(scene, number.index).text);
    } else if (adjust_restarts(number)) {
        text_copy(name.text, sizeof name.text, FORMATTED(_("%s at the start"), name.text));
    }
    return name;
}

column_words column_describe(const app_core *app, table_column column)
{
    const carom_scene *scene = adjust_scene(&app->sandbox);
    const scene_veil veil = app_veil(app);
    const char *key = column.key.text;
    column_words words = {.unit = ""};
    scene_variable variable;
    scene_measure measure;
    text_copy(words.name.text, sizeof words.name.text, key);
    if (column.is_input && variable_find(key, &variable, NULL)) {
        words = (column_words){input_name(scene, key), NULL, variable.unit, variable.kind,
                               veil_hides_key(&veil, key)};
    } else if (!column.is_input && measure_find(key, &measure, NULL)) {
        words = (column_words){measure_name(scene, measure), NULL, measure_unit(measure), measure.def->kind,
                               veil_hides_measure(&veil, measure)};
    }
    words.symbol = symbol_of(column, words.kind);
    return words;
}

trend_text column_title(const column_words *words, axis_form form)
{
    return chart_column_title(&(chart_column){words->name.text, words->symbol, words->unit, .form = form});
}

trend_text end_words(trial_end end)
{
    trend_text words;
    text_copy(words.text, sizeof words.text,
              end.kind == UNTIL_COLLISION ? _("Just after the first collision")
              : end.kind == UNTIL_IMPACT  ? _("Just after the first impact")
              : end.kind == UNTIL_REST    ? _("Once all is at rest")
                                          : FORMATTED(_("After %s s"), format_short(end.seconds).text));
    return words;
}

/* ---- A new table ---- */

static void offer(const app_core *app, results_table *table, const char *key, bool is_input)
{
    table_column column = {.is_input = is_input};
    text_copy(column.key.text, sizeof column.key.text, key);
    if (!column_describe(app, column).hidden &&
        (!is_input || !isnan(variable_read(adjust_scene(&app->sandbox), key)))) {
        table_add_column(table, column);
    }
}

/* The sliders that are in view. */
static void choose_inputs(const app_core *app, results_table *table, size_t first_ball)
{
    const lesson_controls *controls = lesson_controls_of(adjust_scene(&app->sandbox));
    for (size_t i = 0; controls != NULL && i < controls->count && table->column_count < USUAL_INPUTS; i++) {
        offer(app, table, controls->items[i].key.text, true);
    }
    const char *const usual[] = {"restitution", FORMATTED("balls.%zu.mass", first_ball), "gravity",
                                 "box.width"};
    for (size_t i = 0; i < sizeof usual / sizeof *usual && table->column_count == 0; i++) {
        offer(app, table, usual[i], true);
    }
}

/* Whether it falls freely to the floor. */
static bool is_dropped(const carom_world *world, size_t index)
{
    const carom_ball_def ball = carom_world_ball(world, index);
    return things_fall(carom_world_settings(world)) && ball.position.y > 2 * ball.radius &&
           carom_world_wall_count(world) + carom_world_arc_count(world) + carom_world_rod_count(world) == 0;
}

static void guess_columns(const app_core *app, results_table *table)
{
    const carom_world *world = carom_scene_const_world(adjust_scene(&app->sandbox));
    const carom_settings *box = carom_world_settings(world);
    size_t balls[2] = {0, 0};
    size_t count = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        if (!carom_world_ball(world, i).fixed && count++ < 2) {
            balls[count - 1] = balls[1] = i;
        }
    }
    choose_inputs(app, table, balls[0]);
    const size_t inputs = table->column_count;
    const bool gas = count >= FEWEST_IN_A_GAS;
    const bool bursts = carom_world_burst_count(world) > 0;
    table->end = gas      ? (trial_end){UNTIL_TIME, GAS_TIME}
                 : bursts ? (trial_end){UNTIL_TIME, carom_world_burst(world, 0).time -
                                                        carom_world_time(world) + AFTER_BURST}
                          : (trial_end){count > 1 ? UNTIL_COLLISION : UNTIL_IMPACT, 0};
    table->end.seconds = clamp(table->end.seconds, 0, TRIAL_MOST_SECONDS);
    if (gas) {
        offer(app, table, "gas.temperature", false);
        offer(app, table, box->edges == CAROM_EDGES_WALLS ? "gas.pressure" : "impacts", false);
    } else {
        const char *motion = box->track                                  ? "velocity.x"
                             : count == 1 && is_dropped(world, balls[0]) ? "peak"
                                                                         : "speed";
        offer(app, table, FORMATTED("balls.%zu.%s", balls[1], motion), false);
        offer(app, table, bursts ? "energy.kinetic" : "energy.heat", false);
    }
    if (table->column_count == inputs) {
        offer(app, table, "time", false);
    }
}

static void take_lessons_columns(app_core *app, results_table *table, const lesson_results *lesson)
{
    static const until_kind ends[] = {[ASK_AT_COLLISION] = UNTIL_COLLISION,
                                      [ASK_AT_IMPACT] = UNTIL_IMPACT,
                                      [ASK_AT_REST] = UNTIL_REST,
                                      [ASK_AT_TIME] = UNTIL_TIME};
    table->end = (trial_end){ends[lesson->until], lesson->time};
    for (size_t i = 0; i < lesson->count; i++) {
        scene_measure measure;
        carom_error error;
        if (i < lesson->input_count) {
            table_add_column(table, (table_column){lesson->keys[i], true});
        } else if (measure_find(lesson->keys[i].text, &measure, &error)) {
            table_add_column(table, (table_column){measure_path(measure), false});
        } else {
            files_refuse(app, "lesson.results.measures", error.message); /* a key, not translated */
        }
    }
}

void columns_choose(app_core *app, scene_results *results)
{
    results_table *table = &results->table;
    const lesson_results *lesson = lesson_results_of(adjust_scene(&app->sandbox));
    table->column_count = 0;
    if (lesson != NULL) {
        take_lessons_columns(app, table, lesson);
    } else {
        guess_columns(app, table);
    }
    if (table->column_count < 2) {
        table_add_column(table, (table_column){{"time"}, false});
    }
    table->plot = (table_plot){.columns = {0, table->column_count - 1}};
    results->is_guessed = lesson == NULL;
}
