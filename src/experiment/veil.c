#include "veil.h"

#include "format.h"

#include <string.h>

static unsigned kind_of_a_ball(quantity kind)
{
    switch (kind) {
    case QUANTITY_MASS:
        return VEIL_MASS;
    case QUANTITY_LENGTH:
        return VEIL_PLACE;
    case QUANTITY_SPEED:
        return VEIL_VELOCITY;
    case QUANTITY_SPIN:
    case QUANTITY_ANGLE:
        return VEIL_SPIN;
    case QUANTITY_ENERGY:
    case QUANTITY_IMPULSE:
        return VEIL_AMOUNTS;
    default:
        return 0;
    }
}

static unsigned kind_of_measure(scene_measure measure)
{
    return measure.ball != CAROM_NO_BALL         ? kind_of_a_ball(measure.def->kind)
           : measure.def->group != NULL          ? VEIL_AMOUNTS
           : measure.def->kind == QUANTITY_COUNT ? VEIL_COUNT
                                                 : 0;
}

/* Nearly any number can be read out of the ledgers: a mass from a momentum, gravity from a potential energy.
 * But energy is one of the fair ways to measure an e or a μ. */
static void add_key(scene_veil *veil, const char *key)
{
    scene_number *number = &veil->numbers[veil->count];
    if (*key == '\0' || !scene_number_find(key, number, NULL)) {
        return;
    }
    veil->count++;
    const quantity kind = number->field->measures;
    veil->kinds |= kind == QUANTITY_FRACTION ? VEIL_RESTITUTION : kind == QUANTITY_PLAIN ? 0 : VEIL_AMOUNTS;
    veil->kinds |= scene_number_thing(*number).kind == THING_BALL ? kind_of_a_ball(kind) : 0;
}

scene_veil veil_of(const carom_scene *scene)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    scene_veil veil = {scene};
    for (size_t i = 0; i < problem->hide_count; i++) {
        add_key(&veil, problem->hide[i].text);
    }
    add_key(&veil, problem->ask.key.text);
    scene_measure measure;
    if (*problem->ask.measure.text != '\0' && measure_find(problem->ask.measure.text, &measure, NULL)) {
        veil.asked = kind_of_measure(measure);
        veil.kinds |= veil.asked | VEIL_AMOUNTS;
    }
    return veil;
}

bool veil_hides(const scene_veil *veil, unsigned kinds)
{
    return (veil->kinds & kinds) != 0;
}

/* A ball that someone adds takes the mass of an earlier one. */
static bool has_mass_of(const scene_veil *veil, size_t ball, size_t hidden)
{
    const carom_world *world = carom_scene_const_world(veil->scene);
    return ball > hidden && (ball >= carom_world_ball_count(world) ||
                             carom_world_ball(world, ball).mass == carom_world_ball(world, hidden).mass);
}

static bool hides_a_number(const scene_veil *veil, scene_thing thing, quantity kind)
{
    bool hidden = kind == QUANTITY_FRACTION && veil_hides(veil, VEIL_RESTITUTION);
    for (const scene_number *number = veil->numbers; number < veil->numbers + veil->count; number++) {
        const scene_thing own = scene_number_thing(*number);
        /* Other things than balls change places as the timed ones among them end. */
        hidden |= own.kind == thing.kind && number->field->measures == kind &&
                  (own.kind != THING_BALL || own.index == thing.index ||
                   (kind == QUANTITY_MASS && has_mass_of(veil, thing.index, own.index)));
    }
    return hidden;
}

bool veil_hides_quantity(const scene_veil *veil, scene_thing thing, quantity kind)
{
    const unsigned of_all = veil->asked | (veil->kinds & VEIL_AMOUNTS);
    return hides_a_number(veil, thing, kind) ||
           (thing.kind == THING_BALL && (of_all & kind_of_a_ball(kind)) != 0);
}

bool veil_hides_key(const scene_veil *veil, const char *key)
{
    scene_number number;
    if (veil->kinds == 0 && veil->count == 0) {
        return false;
    }
    if (!scene_number_find(key, &number, NULL)) {
        return false;
    }
    const key_text usual = scene_number_key(number, true);
    /* One slider tells the masses, and the other makes copies of them. */
    const bool weighs = strcmp(usual.text, "mass_ratio") == 0 || strcmp(usual.text, "ball_count") == 0;
    return lesson_hides(veil->scene, usual.text) ||
           (number.field->measures == QUANTITY_FRACTION && veil_hides(veil, VEIL_RESTITUTION)) ||
           (weighs && veil_hides(veil, VEIL_MASS));
}

bool veil_hides_measure(const scene_veil *veil, scene_measure measure)
{
    return measure.ball != CAROM_NO_BALL
               ? veil_hides_quantity(veil, (scene_thing){THING_BALL, measure.ball}, measure.def->kind)
               : veil_hides(veil, kind_of_measure(measure));
}
