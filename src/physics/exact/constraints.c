#include "constraints.h"

#include "arc_gaps.h"
#include "bodies.h"
#include "moving_fixtures.h"

#include <assert.h>

static bool is_of(const constraint *which, part_pair pair)
{
    return which->pair.a == pair.a && which->pair.b == pair.b;
}

constraint *constraint_find(const step_context *step, part_pair pair)
{
    /* A peg keeps no list, so ask the other ball. */
    const uint32_t ball = step->roles.items[pair.a] == ROLE_PEG && part_is_ball(pair.b) ? pair.b : pair.a;
    const rigid_body *own = step->body_of_ball.items[ball];
    /* Two balls both list it, so the shorter list bounds the search: a giant may touch thousands. */
    const bool both = ball == pair.a && part_is_ball(pair.b) && step->roles.items[pair.b] != ROLE_PEG;
    const rigid_body *other = both ? step->body_of_ball.items[pair.b] : NULL;
    constraint *theirs = other ? other->constraints : NULL;
    for (constraint *each = own ? own->constraints : NULL; each && (theirs || !both);
         each = constraint_next(each, own)) {
        if (is_of(each, pair)) {
            return each;
        }
        if (theirs && is_of(theirs, pair)) {
            return theirs;
        }
        theirs = theirs ? constraint_next(theirs, other) : NULL;
    }
    return NULL;
}

constraint *constraint_make(step_context *step, part_pair pair)
{
    assert(pair.a < pair.b);
    step->constrained = true;
    constraint *made = step->spare_constraints;
    if (made) {
        step->spare_constraints = made->next[0];
    } else {
        made = arena_take(&step->memory, sizeof *made);
    }
    rigid_body *a = meeting_body(step, pair.a);
    rigid_body *b = part_is_ball(pair.b) ? meeting_body(step, pair.b) : fixture_body(step, pair.b);
    *made = (constraint){.pair = pair,
                         .ends = {a, b},
                         .surface = surface_between(step->world, pair),
                         .size = part_is_ball(pair.b) ? lesser(a->radius, b->radius) : a->radius,
                         .row = NO_ROW};
    if (constraint_is_rod(made)) {
        made->surface.friction = made->surface.static_friction = 0.0;
    }
    for (int side = 0; side < 2; side++) {
        rigid_body *end = made->ends[side];
        if (end->body != &step->ground) {
            made->next[side] = end->constraints;
            end->constraints = made;
        }
    }
    return made;
}

void constraint_drop(step_context *step, constraint *which)
{
    for (int side = 0; side < 2; side++) {
        rigid_body *end = which->ends[side];
        if (end->body != &step->ground) {
            constraint **from = &end->constraints;
            while (*from != which) {
                from = &(*from)->next[(*from)->ends[1] == end];
            }
            *from = which->next[side];
        }
    }
    which->next[0] = step->spare_constraints;
    step->spare_constraints = which;
}

static inline void measure(constraint *which, separation apart)
{
    const rigid_body *a = which->ends[0];
    const rigid_body *b = which->ends[1];
    which->apart = apart;
    which->tolerance = tolerances_between(&a->path, &b->path, which->size);
    /* Friction acts on both balls at one point, or it would not keep angular momentum. */
    const double lengthening =
        part_is_ball(which->pair.b) ? 1.0 + which->apart.gap / (a->radius + b->radius) : 1.0;
    const double reach[2] = {a->radius * lengthening, -b->radius * lengthening};
    for (int side = 0; side < 2; side++) {
        const carom_vec2 arm = which->ends[side]->arm;
        which->lever[side][0] = vec2_cross(arm, which->apart.normal);
        which->lever[side][1] = vec2_dot(arm, which->apart.normal) + reach[side];
    }
}

void constraint_measure(const step_context *step, constraint *which)
{
    fixture_advance(step, which->ends[0]);
    fixture_advance(step, which->ends[1]);
    measure(which, separation_of(step->world, which->pair, which->ends[0]->path.position,
                                 which->ends[1]->path.position));
}

void constraint_measure_on_face(const step_context *step, constraint *which)
{
    if (which->apart.curve == 0) {
        constraint_measure(step, which);
        return;
    }
    const carom_arc_def *arc = &step->world->arcs.items[part_index(which->pair.b)];
    const carom_vec2 was = vec2_scale(which->apart.normal,
                                      which->apart.curve * (arc->radius - which->apart.curve * which->size));
    fixture_advance(step, which->ends[1]);
    const carom_vec2 way = vec2_sub(path_beside_fixture(which).position, arc->centre);
    /* In a wrapped box it is the image that it was on. */
    measure(which,
            separation_from_circle(
                arc, vec2_add(was, nearest_way(&step->world->settings, vec2_sub(way, was))), which->size));
}

double constraint_speed(const constraint *which)
{
    return vec2_dot(which->apart.normal,
                    vec2_sub(which->ends[1]->path.velocity, which->ends[0]->path.velocity));
}

double constraint_swing(const step_context *step, const constraint *which)
{
    if (which->apart.curve <= 0) {
        return 0.0;
    }
    const double along = vec2_cross(which->apart.normal, path_beside_fixture(which).velocity);
    return along * along / arc_riding_radius(step->world, which->pair.b, 1, which->ends[0]->radius);
}

double constraint_press(const step_context *step, const constraint *which)
{
    double press = step->press + constraint_swing(step, which);
    for (int side = 0; side < 2; side++) {
        const rigid_body *ball = which->ends[side];
        press += ball->body->spin * ball->body->spin * rough_length(ball->arm);
        for (const constraint *each = ball->constraints; each && step->world->rods.count > 0;
             each = constraint_next(each, ball)) {
            if (constraint_is_rod(each)) {
                const double length = step->world->rods.items[part_index(each->pair.b)].length;
                press += vec2_dot(ball->path.velocity, ball->path.velocity) / length;
            }
        }
    }
    return press;
}

void constrain_rods(step_context *step)
{
    for (size_t i = 0; i < step->world->rods.count; i++) {
        constraint_make(step,
                        (part_pair){(uint32_t)step->world->rods.items[i].ball, part_of(CAROM_PART_ROD, i)});
    }
}

contact_state contact_state_of(const step_context *step, part_pair pair)
{
    path a = path_of(step, pair.a);
    path b = part_is_ball(pair.b) ? path_of(step, pair.b) : fixture_path(step, pair.b);
    a = path_at(&a, step->now);
    b = path_at(&b, step->now);
    return contact_state_between(step->world, pair, &a, &b);
}
