/* Which part of its circle an arc covers. */
#ifndef CAROM_ARCS_H
#define CAROM_ARCS_H

#include "vec2.h"
#include "world_state.h"

typedef struct {
    carom_vec2 ends[2]; /* unit, from its centre */
    double sweep;       /* degrees */
} sector;

/* (cos, sin), which is exact at every quarter turn. */
carom_vec2 direction_at(double degrees);
sector sector_of(const carom_arc_def *arc);

static inline bool sector_has_ends(const sector *covered)
{
    return covered->sweep < 360.0;
}

/* Unit, along the circle from one of the two ends into the sector. */
static inline carom_vec2 sector_inward(const sector *covered, int end)
{
    return vec2_scale(vec2_left(covered->ends[end]), end == 0 ? 1.0 : -1.0);
}

/* Whether a way from the centre leads between the ends, by more than `margin` m. */
static inline bool sector_holds(const sector *covered, carom_vec2 way, double margin)
{
    const bool after = vec2_dot(sector_inward(covered, 0), way) > margin;
    const bool before = vec2_dot(sector_inward(covered, 1), way) > margin;
    return !sector_has_ends(covered) || (covered->sweep > 180.0 ? after || before : after && before);
}

static inline bool part_is_of_arc(part which)
{
    return part_kind(which) == CAROM_PART_ARC || part_kind(which) == CAROM_PART_ARC_END;
}

/* As an impact or an overlap names it, which does not tell an arc from its end. */
static inline carom_part whole_part(part which)
{
    return part_is_of_arc(which) ? (carom_part){CAROM_PART_ARC, part_index(which)} : part_for_caller(which);
}

#endif
