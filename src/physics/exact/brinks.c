#include "brinks.h"

#include "arc_gaps.h"
#include "moving_fixtures.h"
#include "time_of_impact.h"

static double time_to_end_of_wall(const step_context *step, const constraint *which, double limit)
{
    const carom_wall_def *wall = &step->world->walls.items[part_index(which->pair.b)];
    const path relative = path_beside_fixture(which);
    const path *route = &relative;
    const carom_vec2 centre =
        centre_beside_wall(&step->world->settings, wall, route->position, which->ends[0]->radius);
    const separation span = separation_along(vec2_sub(wall->to, wall->from), 0.0);
    const double beyond = which->tolerance.depth + 4e-15 * span.gap;
    double soonest = NEVER;
    for (int end = 0; end < 2; end++) {
        const carom_vec2 inward = vec2_scale(span.normal, end == 0 ? 1.0 : -1.0);
        const double way = vec2_dot(inward, vec2_sub(centre, end == 0 ? wall->from : wall->to));
        soonest =
            lesser(soonest, time_to_line(greater(way, 0.0) + beyond, vec2_dot(inward, route->velocity),
                                         vec2_dot(inward, route->acceleration), limit, (tolerances){0}));
    }
    return soonest;
}

double time_to_wall_brink(const step_context *step, const group *island, double span)
{
    double wait = span;
    for (size_t i = 0; i < island->constraints.count; i++) {
        const constraint *each = island->constraints.items[i];
        if (part_kind(each->pair.b) == CAROM_PART_WALL && each->apart.flat) {
            wait = lesser(wait, time_to_end_of_wall(step, each, span));
        }
    }
    return wait;
}

static double time_to_end_of_arc(const step_context *step, const constraint *which, double limit)
{
    const carom_arc_def *arc = &step->world->arcs.items[part_index(which->pair.b)];
    const sector covered = sector_of(arc);
    const path relative = path_beside_fixture(which);
    const path *route = &relative;
    const carom_vec2 way = arc_way_to(step->world, which->pair.b, route->position, which->ends[0]->radius);
    double soonest = NEVER;
    for (int end = 0; end < 2 && sector_has_ends(&covered); end++) {
        const carom_vec2 inward = sector_inward(&covered, end);
        const double gap = vec2_dot(inward, way);
        if (gap >= 0.0 && vec2_dot(covered.ends[end], way) > 0.0) {
            soonest =
                lesser(soonest, time_to_line(gap + which->tolerance.depth + 4e-15 * arc->radius,
                                             vec2_dot(inward, route->velocity),
                                             vec2_dot(inward, route->acceleration), limit, (tolerances){0}));
        }
    }
    return soonest;
}

double time_to_arc_brink(const step_context *step, const group *island, double span)
{
    double wait = span;
    for (size_t i = 0; step->world->arcs.count > 0 && i < island->constraints.count; i++) {
        if (island->constraints.items[i]->apart.curve != 0) {
            wait = lesser(wait, time_to_end_of_arc(step, island->constraints.items[i], span));
        }
    }
    return wait;
}
