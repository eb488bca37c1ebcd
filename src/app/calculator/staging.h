/* A solved problem as a scene for the sandbox. */
#ifndef CAROM_STAGING_H
#define CAROM_STAGING_H

#include "formula.h"
#include "problem.h"

#include <carom/scene.h>

typedef struct {
    carom_scene *scene; /* the caller's; NULL on failure */
    double meeting;     /* s after the start, at which the velocities change */
    /* An outcome that is too slow to be seen at the scene's own speed is to be played at `later_speed`, from
     * `quickens` s on. Otherwise that is 0. */
    double quickens;
    double later_speed;
    double mass_scale; /* what the problem's masses were multiplied by to suit the sandbox, usually 1 */
    double speed_scale;
    formula_text news; /* how it differs from the problem, or "" */
} staged_scene;

/* The bodies are about as large as real ones of their mass, and it plays at a speed that can be followed. */
staged_scene staging_scene(const momentum_problem *problem, const problem_values *values, carom_error *error);

#endif
