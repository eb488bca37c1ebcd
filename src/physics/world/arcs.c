#include "arcs.h"

#include "angles.h"
#include "kinds.h"
#include "path.h"

carom_arc_def carom_arc_def_default(void)
{
    return (carom_arc_def){.radius = 1.0, .to = 360.0};
}

double carom_arc_sweep(const carom_arc_def *arc)
{
    return arc->to < arc->from ? arc->to - arc->from + 360.0 : arc->to - arc->from;
}

carom_vec2 direction_at(double degrees)
{
    const double quarters = floor(degrees / 90.0 + 0.5);
    carom_vec2 way = turn_of((degrees - 90.0 * quarters) * RADIANS_A_DEGREE);
    for (int left = (int)(quarters - 4.0 * floor(quarters / 4.0)); left > 0; left--) {
        way = vec2_left(way);
    }
    return way;
}

sector sector_of(const carom_arc_def *arc)
{
    return (sector){{direction_at(arc->from), direction_at(arc->to)}, carom_arc_sweep(arc)};
}

static bool check_arc(const carom_world *world, thing_def *thing, carom_error *error)
{
    (void)world;
    const carom_arc_def *def = &thing->arc;
    return check_point(def->centre, N_("The arc's centre is %.15g m, and must be from %g to %g m."), error) &&
           check_range(def->radius, CAROM_MIN_RADIUS, CAROM_MAX_BOX,
                       N_("The arc's radius is %.15g m, and must be from %g to %g m."), error) &&
           check_range(def->from, -720.0, 720.0,
                       N_("The arc runs from %.15g°, which must be from %g to %g°."), error) &&
           check_range(def->to, -720.0, 720.0, N_("The arc runs to %.15g°, which must be from %g to %g°."),
                       error) &&
           ((carom_arc_sweep(def) > 1e-6 && carom_arc_sweep(def) <= 360.0) ||
            fail(error, _("The arc runs from %g° to %g°, and must turn by more than 0° and at most 360°."),
                 def->from, def->to));
}

const kind_rules ARC_RULES = {
    check_arc,
    .material = MEMBER(arc.material),
    .parts = {CAROM_PART_ARC, CAROM_PART_ARC_END},
    .missing = N_("There is no arc %zu among the %zu, counted from 0."),
};
