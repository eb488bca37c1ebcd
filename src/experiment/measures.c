#include "measures.h"

#include "angles.h"
#include "fail.h"
#include "keys.h"
#include "shown.h"
#include "text.h"
#include "vec2.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LISTED_BALLS = 8,
    FEWEST_IN_A_GAS = 20
};

#define MOMENTUM_UNIT "kg·m/s"
#define ALONE(key) NULL, #key, offsetof(world_readings, key)
#define ENERGY(key) "energy", #key, offsetof(world_readings, ledger.energy.key), QUANTITY_ENERGY
#define MOMENTUM(key) "momentum", #key, offsetof(world_readings, ledger.momentum.key), QUANTITY_IMPULSE
#define GAS(key) "gas", #key, offsetof(world_readings, ledger.gas.key)
#define OF_BALL(key, member) NULL, #key, offsetof(ball_readings, member)

const measure_def WORLD_MEASURES[] = {
    {ALONE(time), QUANTITY_TIME, .name = {N_("Time")}},
    {ALONE(impacts), QUANTITY_COUNT, .name = {NC_("count", "Impacts")}},
    {ALONE(approximate_steps), QUANTITY_COUNT, .name = {N_("Approximate steps")}},
    {ENERGY(initial), .name = {N_("Energy at the start")}},
    {ENERGY(kinetic), .name = {N_("Kinetic energy")}},
    {ENERGY(potential), .name = {N_("Potential energy")}},
    {ENERGY(elastic), .name = {N_("Elastic energy")}},
    {ENERGY(heat), .name = {N_("Energy lost as heat")}},
    {ENERGY(work), .name = {N_("Work done")}},
    {ENERGY(error), .name = {N_("Error in the energy")}},
    {MOMENTUM(initial), .name = {N_("Momentum at the start"), N_("Upward momentum at the start")},
     MOMENTUM_UNIT},
    {MOMENTUM(total), .name = {N_("Total momentum"), N_("Total upward momentum")}, MOMENTUM_UNIT},
    {MOMENTUM(walls), .name = {N_("Momentum from the walls"), N_("Upward momentum from the walls")},
     MOMENTUM_UNIT},
    {MOMENTUM(gravity), .name = {N_("Momentum from gravity"), N_("Upward momentum from gravity")},
     MOMENTUM_UNIT},
    {MOMENTUM(hand), .name = {N_("Momentum from the hand"), N_("Upward momentum from the hand")},
     MOMENTUM_UNIT},
    {GAS(area), QUANTITY_PLAIN, .name = {N_("Area")}, "m²"},
    {GAS(temperature), QUANTITY_ENERGY, .name = {N_("Temperature")}},
    {GAS(pressure), QUANTITY_STIFFNESS, .name = {N_("Pressure")}},
    {0},
};

const measure_def BALL_MEASURES[] = {
    {OF_BALL(position, def.position), QUANTITY_LENGTH, .name = {N_("Position of %s"), N_("Height of %s")}},
    {OF_BALL(velocity, def.velocity), QUANTITY_SPEED,
     .name = {N_("Velocity of %s"), N_("Upward velocity of %s")}},
    {OF_BALL(spin, def.spin), QUANTITY_SPIN, .name = {N_("Spin of %s")}},
    {OF_BALL(angle, degrees), QUANTITY_ANGLE, .name = {N_("Angle turned by %s")}, "°"},
    {OF_BALL(mass, def.mass), QUANTITY_MASS, .name = {N_("Mass of %s")}},
    {OF_BALL(radius, def.radius), QUANTITY_LENGTH, .name = {N_("Radius of %s")}},
    {OF_BALL(speed, speed), QUANTITY_SPEED, .name = {N_("Speed of %s")}, .derived = true},
    {OF_BALL(peak, peak), QUANTITY_LENGTH, .name = {N_("Bounce height of %s")}, .derived = true},
    {OF_BALL(kinetic, kinetic), QUANTITY_ENERGY, .name = {N_("Kinetic energy of %s")}, .derived = true},
    {OF_BALL(momentum, momentum), QUANTITY_IMPULSE,
     .name = {N_("Momentum of %s"), N_("Upward momentum of %s")}, MOMENTUM_UNIT, .derived = true},
    {0},
};

world_readings measure_world(const carom_world *world)
{
    const carom_ledger ledger = carom_world_ledger(world);
    return (world_readings){carom_world_time(world), (double)ledger.impacts, (double)ledger.approximate_steps,
                            ledger};
}

ball_readings measure_ball(const carom_world *world, size_t ball)
{
    const carom_ball_def def = carom_world_ball(world, ball);
    const double squared = vec2_dot(def.velocity, def.velocity);
    const double rim = def.spin * def.radius;
    const carom_settings *box = carom_world_settings(world);
    const double rising = fmax(def.velocity.y, 0);
    const double peak = box->gravity > 0 && !box->track
                            ? def.position.y - def.radius + rising * rising / (2 * box->gravity)
                            : NAN;
    return (ball_readings){def,
                           def.angle * DEGREES_A_RADIAN,
                           sqrt(squared),
                           0.5 * def.mass * (squared + def.inertia * rim * rim),
                           vec2_scale(def.velocity, def.mass),
                           peak};
}

bool measure_is_vector(const measure_def *def)
{
    return def->name[1] != NULL;
}

double measure_among(const void *readings, const measure_def *def, int component)
{
    double value = 0;
    memcpy(&value, (const char *)readings + def->offset + (size_t)component * sizeof value, sizeof value);
    return value;
}

key_text measure_path(scene_measure measure)
{
    const measure_def *def = measure.def;
    const char *part = !measure_is_vector(def) ? "" : measure.component == 0 ? ".x" : ".y";
    key_text path;
    if (measure.ball != CAROM_NO_BALL) {
        snprintf(path.text, sizeof path.text, "balls.%zu.%s%s", measure.ball, def->key, part);
    } else {
        snprintf(path.text, sizeof path.text, "%s%s%s%s", def->group != NULL ? def->group : "",
                 def->group != NULL ? "." : "", def->key, part);
    }
    return path;
}

/* Dots for brackets, and x and y for 0 and 1. Sets the ball that it names. */
static key_text usual_spelling(const key_path *path, size_t *ball)
{
    key_text usual = {""};
    *ball = CAROM_NO_BALL;
    for (size_t i = 0; i < path->count; i++) {
        const char *step = path->steps[i];
        const size_t used = strlen(usual.text);
        if (i == 1 && strcmp(path->steps[0], "balls") == 0 && step[strspn(step, "0123456789")] == '\0') {
            *ball = (size_t)fmin(strtod(step, NULL), INT32_MAX);
            snprintf(usual.text + used, sizeof usual.text - used, ".%zu", *ball);
        } else {
            step = strcmp(step, "0") == 0 ? "x" : strcmp(step, "1") == 0 ? "y" : step;
            snprintf(usual.text + used, sizeof usual.text - used, "%s%s", i > 0 ? "." : "", step);
        }
    }
    return usual;
}

bool measure_find(const char *path, scene_measure *measure, carom_error *error)
{
    key_path steps;
    size_t ball = CAROM_NO_BALL;
    const key_text typed =
        key_split(path, strlen(path), &steps, NULL) ? usual_spelling(&steps, &ball) : (key_text){""};
    const size_t length = strlen(typed.text);
    text_guess guess = {.typed = typed.text};
    key_text nearest = {""};
    for (const measure_def *def = ball != CAROM_NO_BALL ? BALL_MEASURES : WORLD_MEASURES; def->key != NULL;
         def++) {
        for (int component = 0; component <= measure_is_vector(def); component++) {
            *measure = (scene_measure){def, ball, component};
            const key_text known = measure_path(*measure);
            if (strcmp(known.text, typed.text) == 0) {
                return true;
            }
            if (strncmp(known.text, typed.text, length) == 0 && strcmp(known.text + length, ".x") == 0) {
                return fail(error, _("%s has two numbers; add .x or .y"), typed.text);
            }
            text_guess_offer(&guess, known.text);
            nearest = guess.nearest == known.text || strcmp(def->key, typed.text) == 0 ? known : nearest;
            guess.nearest = guess.nearest != NULL ? nearest.text : NULL;
        }
    }
    return *nearest.text != '\0'
               ? fail(error, _("\"%s\" cannot be measured; did you mean \"%s\"?"), text_shown(path).text,
                      nearest.text)
               : fail(error,
                      _("\"%s\" cannot be measured; name a number such as time, energy.heat, "
                        "momentum.total.x, balls.0.speed or balls.1.velocity.x"),
                      text_shown(path).text);
}

bool measure_check(const carom_scene *scene, scene_measure measure, carom_error *error)
{
    const size_t count = carom_world_ball_count(carom_scene_const_world(scene));
    return measure.ball == CAROM_NO_BALL || measure.ball < count ||
           fail(error, _("%s cannot be measured: balls holds %zu, numbered from 0"),
                measure_path(measure).text, count);
}

double measure_read(const carom_scene *scene, scene_measure measure)
{
    const carom_world *world = carom_scene_const_world(scene);
    if (measure.ball == CAROM_NO_BALL) {
        const world_readings readings = measure_world(world);
        return measure_among(&readings, measure.def, measure.component);
    }
    if (!measure_check(scene, measure, NULL)) {
        return NAN;
    }
    const ball_readings readings = measure_ball(world, measure.ball);
    return measure_among(&readings, measure.def, measure.component);
}

const char *measure_unit(scene_measure measure)
{
    return measure.def->unit != NULL ? measure.def->unit : number_unit(measure.def->kind);
}

quantity_name measure_name(const carom_scene *scene, scene_measure measure)
{
    const char *words = _(measure.def->name[measure.component]);
    quantity_name name;
    if (measure.ball == CAROM_NO_BALL) {
        text_copy(name.text, sizeof name.text, words);
    } else if (measure_check(scene, measure, NULL)) {
        text_format(name.text, sizeof name.text, words, shown_ball_name(scene, measure.ball).text);
    } else {
        text_copy(name.text, sizeof name.text, measure_path(measure).text);
    }
    return name;
}

typedef struct {
    const carom_world *world;
    scene_measure *measures;
    size_t room;
    size_t count;
} measure_offers;

static void offer(measure_offers *list, bool suits, const char *path)
{
    if (suits && list->count < list->room) {
        list->count += measure_find(path, &list->measures[list->count], NULL);
    }
}

static void offer_balls(measure_offers *list, bool suits, const char *part)
{
    for (size_t i = 0, listed = 0; i < carom_world_ball_count(list->world) && listed < MOST_LISTED_BALLS;
         i++) {
        if (!carom_world_ball(list->world, i).fixed) {
            offer(list, suits, FORMATTED("balls.%zu.%s", i, part));
            listed++;
        }
    }
}

size_t measure_list(const carom_scene *scene, scene_measure *measures, size_t room)
{
    const carom_world *world = carom_scene_const_world(scene);
    const carom_settings *settings = carom_world_settings(world);
    const bool plane = !settings->track;
    const bool gas = carom_world_ball_count(world) >= FEWEST_IN_A_GAS && settings->edges == CAROM_EDGES_WALLS;
    measure_offers list = {world, measures, room, 0};
    offer(&list, gas, "gas.pressure");
    offer(&list, gas, "gas.temperature");
    offer(&list, gas, "gas.area");
    offer(&list, true, "energy.heat");
    offer(&list, true, "energy.kinetic");
    offer_balls(&list, !gas, "velocity.x");
    offer_balls(&list, !gas && plane, "velocity.y");
    offer(&list, true, "momentum.total.x");
    offer(&list, plane, "momentum.total.y");
    offer(&list, true, "time");
    offer(&list, true, "impacts");
    offer(&list, plane && settings->gravity > 0, "energy.potential");
    offer(&list, carom_world_spring_count(world) > 0, "energy.elastic");
    offer(&list, true, "energy.work");
    offer_balls(&list, true, "speed");
    offer_balls(&list, plane && settings->gravity > 0, "peak");
    offer_balls(&list, true, "momentum.x");
    offer_balls(&list, plane, "momentum.y");
    offer_balls(&list, true, "kinetic");
    offer_balls(&list, true, "position.x");
    offer_balls(&list, plane, "position.y");
    offer_balls(&list, plane, "spin");
    return list.count;
}
