/* Where the balls stand, for asking about a great many places in a row. It answers as carom_world_has_room
 * does, several times as fast, since nothing in it moves. */
#ifndef CAROM_FLOOR_PLAN_H
#define CAROM_FLOOR_PLAN_H

#include <carom/world.h>

typedef struct {
    carom_world *world;
    carom_settings box;
    carom_world *walls; /* a world of them alone, or NULL if there are none */
    double radius;      /* m, of a usual ball */
    size_t cells[2];    /* across and up */
    double cells_a_metre[2];
    uint32_t *last_marks; /* for each cell, counted from 1. If it is NULL the world is asked instead. */
    struct floor_mark *marks;
    size_t mark_count;
    size_t most_marks;
} floor_plan;

/* For adding `more` balls of about this radius in m. It cannot fail, only be slower. */
floor_plan floor_plan_draw(carom_world *world, size_t more, double radius);
void floor_plan_free(floor_plan *plan);

bool floor_plan_has_room(const floor_plan *plan, carom_vec2 centre, double radius);
/* Adds it to the world too, which must change in no other way while the plan is used. */
bool floor_plan_add_ball(floor_plan *plan, const carom_ball_def *ball, carom_error *error);

/* True only if no overlap is deeper than `depth`, in radii of the smaller ball. False proves nothing. */
bool floor_plan_rules_out_overlaps(carom_world *world, double depth);

#endif
