/* Walls, arcs, edges and pegs that move.
 *
 * Through a stage each has a steady velocity, and so is a fixed wall in its own frame. Where that turns out
 * to crush a ball, the stage is worked out again with the wall standing still. */
#ifndef CAROM_MOVING_FIXTURES_H
#define CAROM_MOVING_FIXTURES_H

#include "bodies.h"

moving_fixture *moving_find(const step_context *step, part which);

/* A fixture's shift since the stage began. It is all zero for one that stands still. */
static inline path fixture_path(const step_context *step, part which)
{
    const moving_fixture *found = step->fixtures_move ? moving_find(step, which) : NULL;
    return found ? (path){.velocity = found->velocity} : (path){0};
}

/* Brings the body of a peg, or the one that stands for a fixture, up to now. */
static inline void fixture_advance(const step_context *step, rigid_body *body)
{
    if (body->moving_fixture) {
        const carom_vec2 start =
            body->ball == NO_PART ? vec2(0.0, 0.0) : step->world->balls.items[body->ball].position;
        body->path = (path){step->now, vec2_add_scaled(start, body->path.velocity, step->now),
                            .velocity = body->path.velocity};
    }
}

/* The body of a ball that meets something. If it is a dragged peg, it is up to date. */
static inline rigid_body *meeting_body(step_context *step, uint32_t ball)
{
    rigid_body *body = body_for(step, ball);
    if (step->fixtures_move && body->moving_fixture) {
        moving_find(step, ball)->struck = true;
        fixture_advance(step, body);
    }
    return body;
}

/* How a constraint's ball moves in the frame of its fixture. */
static inline path path_beside_fixture(const constraint *which)
{
    path relative = which->ends[0]->path;
    relative.position = vec2_sub(relative.position, which->ends[1]->path.position);
    relative.velocity = vec2_sub(relative.velocity, which->ends[1]->path.velocity);
    return relative;
}

/* The body that stands for a fixture, which is up to date. */
static inline rigid_body *fixture_body(step_context *step, part which)
{
    moving_fixture *found = step->fixtures_move ? moving_find(step, which) : NULL;
    if (!found) {
        return &step->ground;
    }
    found->struck = true;
    fixture_advance(step, &found->body);
    return &found->body;
}

/* Allows for the balls' energy too, which takes a pass over them all. */
void moving_allow_for_energy(step_context *step);

/* Whether they have done so much work that it must come of crushing. */
static inline bool moving_overworks(step_context *step)
{
    if (step->fixture_work > step->most_fixture_work && !step->energy_allowed_for) {
        moving_allow_for_energy(step);
    }
    return step->fixture_work > step->most_fixture_work;
}

/* Before a stage's first try: lists what is to move. */
void moving_plan(step_context *step, double duration);
/* As each try begins. */
void moving_begin(step_context *step);
/* Once the hash is built, which takes every peg to stand still. */
void moving_sweep_pegs(step_context *step);
/* Notes that it must stand still, unless it does already. */
void moving_crushes(step_context *step, moving_fixture *fixture);
/* After the group's rows were solved: notes the moving fixtures in it, if the rows could not all be met. */
void moving_check_rows(step_context *step, const group *set);
/* Notes those that press a group, which is too tight for the solver, against something fixed. */
void moving_check_jam(step_context *step, const group *set);
/* Once the stage is worked out: slows or stops what would crush a ball. True if it must be tried again. */
bool moving_hold_back(step_context *step);
/* Writes their new places to the world. */
void moving_commit(step_context *step);

#endif
