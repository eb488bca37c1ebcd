/* The inner loop of a crowd. */
#include "crowd.h"
#include "lanes.h"

/* Relative velocity is b less a, but the two rims' speeds add up. */
static const quad OPPOSITE = {1.0F, 1.0F, -1.0F, 0.0F};

static inline void press_lanes(spring_block *block, int at, const quad *motion, quad *push, float drift,
                               float tick)
{
    const lanes zero = {0.0F};
    quad differences[LANES];
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        differences[i] = motion[block->b[at + i]] - OPPOSITE * motion[block->a[at + i]];
    }
    lanes parts[4];
    lanes_from_quads(differences, parts);
    const lane_triple relative = {parts[0], parts[1], parts[2]};
    const lanes flat_x = lanes_load(block->flat_x + at);
    const lanes flat_y = lanes_load(block->flat_y + at);
    const lanes sliding = flat_x * relative.x + flat_y * relative.y;
    const lanes x = lanes_load(block->x + at) + (relative.x - flat_x * sliding) * drift;
    const lanes y = lanes_load(block->y + at) + (relative.y - flat_y * sliding) * drift;
    const lanes distance = lanes_root(x * x + y * y + 1e-30F);
    const lanes inverse = 1.0F / distance;
    const lanes normal_x = x * inverse;
    const lanes normal_y = y * inverse;
    const lanes squeeze = lanes_load(block->length + at) - distance;
    const lanes parting = normal_x * relative.x + normal_y * relative.y;
    const lanes slip = normal_x * relative.y - normal_y * relative.x - relative.z;

    const lanes stiffness = lanes_load(block->stiffness + at);
    const lanes damping = lanes_load(block->damping + at);
    const lanes elastic = stiffness * lanes_greater(squeeze, zero);
    const lanes force = lanes_where(squeeze > zero, lanes_greater(elastic - damping * parting, zero));
    const lanes most = lanes_load(block->friction + at) * force;
    const lanes sheared = lanes_load(block->shear + at) * slip;
    const lanes held = lanes_lesser(
        lanes_greater(lanes_load(block->friction_force + at) - stiffness * tick * sheared, -most), most);
    const lanes across = lanes_lesser(lanes_greater(held - damping * sheared, -most), most);

    lanes_store(block->x + at, x);
    lanes_store(block->y + at, y);
    lanes_store(block->friction_force + at, held);
    lanes_store(block->deepest + at, lanes_greater(lanes_load(block->deepest + at), squeeze));
    lanes_store(block->damped + at, lanes_load(block->damped + at) + (elastic - force) * parting);

    quad forces[LANES];
    lanes_to_quads(
        (lane_triple){normal_x * force - normal_y * across, normal_y * force + normal_x * across, -across},
        forces);
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        push[block->a[at + i]] -= forces[i] * OPPOSITE;
        push[block->b[at + i]] += forces[i];
    }
}

void KERNEL(press_springs)(spring_block *blocks, size_t count, const quad *motion, quad *push, float drift,
                           float tick)
{
    for (size_t i = 0; i < count; i++) {
        for (int at = 0; at < WIDEST; at += LANES) {
            press_lanes(&blocks[i], at, motion, push, drift, tick);
        }
    }
}
