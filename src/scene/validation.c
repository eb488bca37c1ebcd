#include "validation.h"

#include "fail.h"
#include "format.h"
#include "occupancy_grid.h"
#include "text.h"
#include "vec2.h"

#include <stdlib.h>

static bool check_speeds(const carom_world *world, carom_error *error)
{
    const number_text limit = number_write(FORMAT_MAX_SPEED);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (vec2_length(ball.velocity) > FORMAT_MAX_SPEED) {
            return fail(error, _("balls[%zu].velocity is [%s, %s]; the speed must be at most %s m/s"), i,
                        number_write(ball.velocity.x).text, number_write(ball.velocity.y).text, limit.text);
        }
        if (fabs(ball.spin) * ball.radius > FORMAT_MAX_SPEED) {
            return fail(error, _("balls[%zu].spin is %s; the rim's speed must be at most %s m/s"), i,
                        number_write(ball.spin).text, limit.text);
        }
    }
    for (size_t i = 0; i < carom_world_burst_count(world); i++) {
        const carom_burst_def burst = carom_world_burst(world, i);
        const double mass =
            fmin(carom_world_ball(world, burst.a).mass, carom_world_ball(world, burst.b).mass);
        const double most = mass * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2;
        if (burst.speed > FORMAT_MAX_SPEED) {
            return fail(error, _("bursts[%zu].speed is %s; it must be at most %s m/s"), i,
                        number_write(burst.speed).text, limit.text);
        }
        if (burst.energy > most) {
            return fail(error,
                        _("bursts[%zu].energy is %s; it must be at most %g J, which takes the lighter ball "
                          "to %s m/s"),
                        i, number_write(burst.energy).text, most, limit.text);
        }
    }
    return true;
}

static bool check_forces(const carom_world *world, carom_error *error)
{
    const double thermostat = carom_world_settings(world)->thermostat;
    for (size_t i = 0; thermostat > 0 && i < carom_world_ball_count(world); i++) {
        if (thermostat > carom_world_ball(world, i).mass * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2) {
            return fail(error, _("thermostat is %g J, which would take balls[%zu] past %g m/s"), thermostat,
                        i, FORMAT_MAX_SPEED);
        }
    }
    for (size_t i = 0; i < carom_world_push_count(world); i++) {
        const carom_push_def push = carom_world_push(world, i);
        const double most = carom_world_ball(world, push.ball).mass * FORMAT_MAX_ACCELERATION;
        if (vec2_length(push.force) > most) {
            return fail(error,
                        _("pushes[%zu].force is %g N; it must be at most %g N, which gives its ball %g m/s²"),
                        i, vec2_length(push.force), most, FORMAT_MAX_ACCELERATION);
        }
    }
    for (size_t i = 0; i < carom_world_spring_count(world); i++) {
        const carom_spring_def spring = carom_world_spring(world, i);
        const double mass =
            fmin(carom_world_ball(world, spring.a).mass,
                 spring.b != CAROM_NO_BALL ? carom_world_ball(world, spring.b).mass : INFINITY);
        const double energy = carom_world_spring_energy(world, i);
        if (energy > mass * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2) {
            return fail(error,
                        _("springs[%zu] holds %g J, which would take its ball past %g m/s; check its "
                          "stiffness and length"),
                        i, energy, FORMAT_MAX_SPEED);
        }
    }
    return true;
}

static bool check_overlaps(carom_world *world, carom_error *error)
{
    static const char *const past_edge[] = {
        N_("balls[%zu] at [%g, %g] reaches outside the box: it overlaps the left edge by %.4g%% of a radius"),
        N_("balls[%zu] at [%g, %g] reaches outside the box: it overlaps the right edge by %.4g%% of a "
           "radius"),
        N_("balls[%zu] at [%g, %g] reaches outside the box: it overlaps the floor by %.4g%% of a radius"),
        N_("balls[%zu] at [%g, %g] reaches outside the box: it overlaps the ceiling by %.4g%% of a radius")};
    static const double rounding = 1e-9;
    if (occupancy_grid_rules_out_overlaps(world, FORMAT_MAX_OVERLAP)) {
        return true;
    }
    carom_overlap worst;
    if (!carom_world_worst_overlap(world, &worst, error)) {
        return false;
    }
    if (worst.depth <= FORMAT_MAX_OVERLAP + rounding) {
        return true;
    }
    const carom_vec2 at = carom_world_ball(world, worst.a).position;
    carom_error what;
    if (worst.b.kind == CAROM_PART_EDGE) {
        fail_write(&what, _(past_edge[worst.b.index]), worst.a, at.x, at.y, 100 * worst.depth);
    } else {
        fail_write(
            &what,
            worst.b.kind == CAROM_PART_WALL
                ? _("balls[%zu] at [%g, %g] lies across walls[%zu]: they overlap by %.4g%% of a radius")
            : worst.b.kind == CAROM_PART_ARC
                ? _("balls[%zu] at [%g, %g] lies across arcs[%zu]: they overlap by %.4g%% of a radius")
                : _("balls[%zu] at [%g, %g] overlaps balls[%zu] by %.4g%% of a radius"),
            worst.a, at.x, at.y, worst.b.index, 100 * worst.depth);
    }
    return fail(error, _("%s; at most %g%% is allowed"), what.message, 100 * FORMAT_MAX_OVERLAP);
}

bool validation_check(carom_world *world, carom_error *error)
{
    if (fabs(carom_world_time(world)) > FORMAT_MAX_TIME) {
        return fail(error, _("time is %s; it must be within %s s of 0"),
                    number_write(carom_world_time(world)).text, number_write(FORMAT_MAX_TIME).text);
    }
    return check_speeds(world, error) && check_forces(world, error) && check_overlaps(world, error);
}

/* Whether anything is made of each material. NULL for want of memory. */
static bool *find_used(const carom_world *world, size_t materials)
{
    bool *used = calloc(materials + 1, sizeof *used);
    if (used != NULL) {
        used[carom_world_settings(world)->edge_material] = true;
        for (size_t i = 0; i < carom_world_ball_count(world); i++) {
            used[carom_world_ball(world, i).material] = true;
        }
        for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
            for (size_t i = 0; thing_is_obstacle(kind) && i < thing_count(world, kind); i++) {
                thing_def obstacle = thing_get(world, (scene_thing){kind, i});
                used[*thing_material(&obstacle)] = true;
            }
        }
    }
    return used;
}

void validation_warn(carom_scene *scene, const char *source)
{
    const size_t materials = json_array_size(scene->materials.texts);
    bool *used = materials > 0 ? find_used(scene->world, materials) : NULL;
    /* Every material was named by a pair or by a thing, so an unused one comes from a pair. */
    for (carom_material unused = 1; used != NULL && unused <= materials; unused++) {
        if (used[unused]) {
            continue;
        }
        text_guess guess = {.typed = carom_scene_material_name(scene, unused)};
        for (carom_material other = 1; other <= materials; other++) {
            if (used[other]) {
                text_guess_offer(&guess, carom_scene_material_name(scene, other));
            }
        }
        scene->warning = json_sprintf(
            guess.nearest != NULL
                ? _("%s: pairs names the material \"%s\", which nothing is made of; did you mean \"%s\"?")
                : _("%s: pairs names the material \"%s\", which nothing is made of"),
            text_shown(source).text, text_shown(guess.typed).text,
            text_shown(guess.nearest != NULL ? guess.nearest : "").text);
        break;
    }
    free(used);
}
