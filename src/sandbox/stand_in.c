#include "stand_in.h"

#include "lesson_problem.h"

#include <string.h>

static bool gives_a_mass(const char *key)
{
    return strstr(key, "mass") != NULL; /* a key, not translated */
}

bool stand_in_is_needed(const carom_scene *scene)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    bool needed = gives_a_mass(problem->ask.key.text) || gives_a_mass(problem->ask.measure.text);
    for (size_t i = 0; i < problem->hide_count; i++) {
        needed |= gives_a_mass(problem->hide[i].text);
    }
    return needed;
}

double stand_in_mass(const carom_scene *scene, double mass)
{
    const carom_world *world = carom_scene_const_world(scene);
    if (!stand_in_is_needed(scene)) {
        return mass;
    }
    const bool is_known = carom_world_ball_count(world) > 0 && !lesson_hides(scene, "balls.0.mass") &&
                          !gives_a_mass(lesson_problem_of(scene)->ask.measure.text);
    return is_known ? carom_world_ball(world, 0).mass : 1;
}
