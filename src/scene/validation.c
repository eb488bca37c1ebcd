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
            return fail(error, "balls[%zu].velocity is [%s, %s]; the speed must be at most %s m/s", i,
                        number_write(ball.velocity.x).text, number_write(ball.velocity.y).text, limit.text);
        }
        if (fabs(ball.spin) * ball.radius > FORMAT_MAX_SPEED) {
            return fail(error, "balls[%zu].spin is %s; the rim's speed must be at most %s m/s", i,
                        number_write(ball.spin).text, limit.text);
        }
    }
    for (size_t i = 0; i < carom_world_burst_count(world); i++) {
        const carom_burst_def burst = carom_world_burst(world, i);
        const double mass =
            fmin(carom_world_ball(world, burst.a).mass, carom_world_ball(world, burst.b).mass);
        const double most = mass * FORMAT_MAX_SPEED * FORMAT_MAX_SPEED / 2;
        if (burst.energy > most) {
            return fail(
                error,
                "bursts[%zu].energy is %s; it must be at most %g J, which takes the lighter ball to %s m/s",
                i, number_write(burst.energy).text, most, limit.text);
        }
    }
    return true;
}

static bool check_overlaps(carom_world *world, carom_error *error)
{
    static const char *const sides[] = {"left edge", "right edge", "floor", "ceiling"};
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
    carom_error what;
    if (worst.b.kind == CAROM_PART_EDGE) {
        fail_write(&what, "reaches outside the box: it overlaps the %s", sides[worst.b.index]);
    } else if (worst.b.kind == CAROM_PART_WALL) {
        fail_write(&what, "lies across walls[%zu]: they overlap", worst.b.index);
    } else {
        fail_write(&what, "overlaps balls[%zu]", worst.b.index);
    }
    const carom_vec2 centre = carom_world_ball(world, worst.a).position;
    return fail(error, "balls[%zu] at [%g, %g] %s by %.4g%% of a radius; at most %g%% is allowed", worst.a,
                centre.x, centre.y, what.message, 100 * worst.depth, 100 * FORMAT_MAX_OVERLAP);
}

bool validation_check(carom_world *world, carom_error *error)
{
    if (fabs(carom_world_time(world)) > FORMAT_MAX_TIME) {
        return fail(error, "time is %s; it must be within %s s of 0",
                    number_write(carom_world_time(world)).text, number_write(FORMAT_MAX_TIME).text);
    }
    return check_speeds(world, error) && check_overlaps(world, error);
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
        carom_error hint = {""};
        if (guess.nearest != NULL) {
            fail_write(&hint, "; did you mean \"%s\"?", text_shown(guess.nearest).text);
        }
        scene->warning = json_sprintf("%s: pairs names the material \"%s\", which nothing is made of%s",
                                      text_shown(source).text, text_shown(guess.typed).text, hint.message);
        break;
    }
    free(used);
}
