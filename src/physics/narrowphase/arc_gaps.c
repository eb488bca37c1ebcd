#include "arc_gaps.h"

separation separation_from_circle(const carom_arc_def *arc, carom_vec2 way, double radius)
{
    const separation out = separation_along(way, arc->radius);
    const bool inside = out.gap < 0.0;
    return (separation){vec2_scale(out.normal, inside ? 1.0 : -1.0), fabs(out.gap) - radius,
                        .curve = inside ? 1 : -1};
}

static separation separation_within(const carom_arc_def *arc, const sector *covered, part which,
                                    carom_vec2 way, double radius)
{
    const bool far_end = part_kind(which) == CAROM_PART_ARC_END;
    if (far_end || !sector_holds(covered, way, 0.0)) {
        return separation_along(vec2_sub(vec2_scale(covered->ends[far_end], arc->radius), way), radius);
    }
    return separation_from_circle(arc, way, radius);
}

separation separation_from_arc(const carom_world *world, part which, carom_vec2 way, double radius)
{
    const carom_arc_def *arc = &world->arcs.items[part_index(which)];
    const sector covered = sector_of(arc);
    return separation_within(arc, &covered, which, way, radius);
}

carom_vec2 arc_way_to(const carom_world *world, part which, carom_vec2 centre, double radius)
{
    const carom_settings *box = &world->settings;
    const carom_arc_def *arc = &world->arcs.items[part_index(which)];
    const carom_vec2 nearest = nearest_way(box, vec2_sub(centre, arc->centre));
    if (box->edges != CAROM_EDGES_WRAP) {
        return nearest;
    }
    const sector covered = sector_of(arc);
    const int columns = laps_within(arc->radius + 2.0 * radius, box->width);
    const int rows = laps_within(arc->radius + 2.0 * radius, box->height);
    carom_vec2 best = nearest;
    double least = NEVER;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            const carom_vec2 image = vec2_add(nearest, vec2(column * box->width, row * box->height));
            const double gap = separation_within(arc, &covered, which, image, radius).gap;
            best = gap < least ? image : best;
            least = lesser(least, gap);
        }
    }
    return best;
}
