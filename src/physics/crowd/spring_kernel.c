/* The inner loop of a crowd. A spring's force is one long chain of arithmetic. Cut into short loops over a
 * batch, it lets the processor work on many springs at once. */
#include "crowd_state.h"
#include "lanes.h"

enum {
    BATCH = 16,              /* blocks */
    VECTORS = WIDEST / LANES /* in a block */
};

/* Relative velocity is b less a, but the two rims' speeds add up. */
static const quad OPPOSITE = {1.0F, 1.0F, -1.0F, 0.0F};

/* What one loop hands to the next. */
typedef struct {
    lane_triple relative; /* m/s */
    lanes distance;       /* m */
    lanes inverse;        /* 1/m */
    quad forces[LANES];   /* N, on b */
} spring_lanes;

ALWAYS_INLINE void gather(const spring_block *block, size_t at, const quad *motion, spring_lanes *own)
{
    quad differences[LANES];
#pragma GCC unroll 8
    for (size_t i = 0; i < LANES; i++) {
        differences[i] = *quad_at(motion, block->b[at + i]) - OPPOSITE * *quad_at(motion, block->a[at + i]);
    }
    lanes parts[4];
    lanes_from_quads(differences, parts);
    own->relative = (lane_triple){parts[0], parts[1], parts[2]};
}

ALWAYS_INLINE void stretch_by(spring_block *block, size_t at, float drift, spring_lanes *own)
{
    const lanes flat_x = lanes_load(block->flat_x + at);
    const lanes flat_y = lanes_load(block->flat_y + at);
    const lanes sliding = flat_x * own->relative.x + flat_y * own->relative.y;
    const lanes x = lanes_load(block->x + at) + (own->relative.x - flat_x * sliding) * drift;
    const lanes y = lanes_load(block->y + at) + (own->relative.y - flat_y * sliding) * drift;
    lanes_store(block->x + at, x);
    lanes_store(block->y + at, y);
    own->distance = lanes_root(x * x + y * y + 1e-30F);
    own->inverse = 1.0F / own->distance;
}

ALWAYS_INLINE void press(spring_block *block, size_t at, float substep_time, bool rough, spring_lanes *own)
{
    const lanes zero = {0.0F};
    const lane_triple relative = own->relative;
    const lanes normal_x = lanes_load(block->x + at) * own->inverse;
    const lanes normal_y = lanes_load(block->y + at) * own->inverse;
    const lanes squeeze = lanes_load(block->length + at) - own->distance;
    const lanes parting = normal_x * relative.x + normal_y * relative.y;
    const lanes stiffness = lanes_load(block->stiffness + at);
    const lanes damping = lanes_load(block->damping + at);
    const lanes elastic = stiffness * lanes_greater(squeeze, zero);
    const lanes force = lanes_where(squeeze > zero, lanes_greater(elastic - damping * parting, zero));
    lanes_store(block->deepest + at, lanes_greater(lanes_load(block->deepest + at), squeeze));
    lanes_store(block->damped + at, lanes_load(block->damped + at) + (elastic - force) * parting);
    if (!rough) {
        lanes_store(block->friction_force + at, zero);
        lanes_to_quads((lane_triple){normal_x * force, normal_y * force, zero}, own->forces);
        return;
    }
    const lanes slip = normal_x * relative.y - normal_y * relative.x - relative.z;
    const lanes most = lanes_load(block->friction + at) * force;
    const lanes sheared = lanes_load(block->shear + at) * slip;
    const lanes held = lanes_lesser(
        lanes_greater(lanes_load(block->friction_force + at) - stiffness * substep_time * sheared, -most),
        most);
    const lanes across = lanes_lesser(lanes_greater(held - damping * sheared, -most), most);
    lanes_store(block->friction_force + at, held);
    lanes_to_quads(
        (lane_triple){normal_x * force - normal_y * across, normal_y * force + normal_x * across, -across},
        own->forces);
}

ALWAYS_INLINE void scatter(const spring_block *block, size_t at, quad *push, const spring_lanes *own)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < LANES; i++) {
        const quad force = own->forces[i];
        quad *a = (quad *)quad_at(push, block->a[at + i]);
        quad *b = (quad *)quad_at(push, block->b[at + i]);
        *a -= force * OPPOSITE;
        *b += force;
    }
}

void KERNEL(press_springs)(spring_block *blocks, size_t count, const quad *motion, quad *push, float drift,
                           float substep_time, bool rough)
{
    spring_lanes batch[BATCH * VECTORS];
    for (size_t first = 0; first < count; first += BATCH, blocks += BATCH) {
        const size_t vectors = (count - first < BATCH ? count - first : BATCH) * VECTORS;
        for (size_t i = 0; i < vectors; i++) {
            gather(&blocks[i / VECTORS], i % VECTORS * LANES, motion, &batch[i]);
        }
        for (size_t i = 0; i < vectors; i++) {
            stretch_by(&blocks[i / VECTORS], i % VECTORS * LANES, drift, &batch[i]);
        }
        for (size_t i = 0; i < vectors; i++) {
            fetch_block_after(&blocks[i / VECTORS], blocks + (count - first));
            press(&blocks[i / VECTORS], i % VECTORS * LANES, substep_time, rough, &batch[i]);
        }
        for (size_t i = 0; i < vectors; i++) {
            scatter(&blocks[i / VECTORS], i % VECTORS * LANES, push, &batch[i]);
        }
    }
}

void KERNEL(read_springs)(spring_block *blocks, size_t count, const quad *motion, spring_end *ends,
                          float drift, float linger)
{
    const lanes zero = {0.0F};
    for (size_t i = 0; i < count * VECTORS; i++, ends += LANES) {
        spring_block *block = &blocks[i / VECTORS];
        const size_t at = i % VECTORS * LANES;
        spring_lanes own;
        fetch_block_after(block, blocks + count);
        gather(block, at, motion, &own);
        stretch_by(block, at, drift, &own);
        const lanes squeeze = lanes_load(block->length + at) - own.distance;
        const lanes pressed = lanes_greater(squeeze, zero);
        const uint32_t touched = lanes_bits((lanes_load(block->deepest + at) > zero) | (squeeze > zero));
        const uint32_t near = lanes_bits(squeeze > -linger);
#pragma GCC unroll 8
        for (size_t k = 0; k < LANES; k++) {
            ends[k] = (spring_end){pressed[k], touched >> k & 1U,
                                   (touched >> k | (block->known[at + k] & near >> k)) & 1U,
                                   block->a[at + k] / sizeof(quad), block->b[at + k] / sizeof(quad)};
        }
    }
}

/* Overlap that the stored force does not explain is slack: it pushes nothing, and is taken up slowly.
 * Compilers turn the first loop into vector code. */
void KERNEL(fit_springs)(spring_block *restrict block, const spring_facts *restrict facts,
                         const crowd_plan *plan, double duration, double *stored)
{
    const crowd_plan limits = *plan;
    double energies[WIDEST];
    double excess_slack[WIDEST];
    for (size_t i = 0; i < WIDEST; i++) {
        const double depth = facts->length[i] - vec2_length(vec2(facts->x[i], facts->y[i]));
        const double sunk = -facts->gap[i];
        const double overlap = greater(sunk == -NEVER ? depth : sunk, 0.0);
        const double masses[] = {facts->masses[0][i], facts->masses[1][i]};
        const double shared = masses[0] * masses[1] / (masses[0] + masses[1]);
        const double reduced = greater(shared, masses[1] == 0.0 ? masses[0] : 0.0);
        const double light = facts->light[i];
        const double stiffness = lesser(limits.stiffness, light * facts->bearable[i]);
        const double squeeze = lesser(facts->force[i] / stiffness, overlap);
        const double slack = overlap - squeeze;
        const double taken_up = lesser(slack, (CREEP * facts->size[i] + TIGHTENING * slack) * duration);
        energies[i] = 0.5 * stiffness * squeeze * squeeze;
        excess_slack[i] = slack - NOTABLE_SLACK * facts->size[i];
        block->x[i] = (float)facts->x[i];
        block->y[i] = (float)facts->y[i];
        block->length[i] = (float)facts->length[i] - (float)(slack - taken_up);
        block->stiffness[i] = (float)stiffness;
        block->damping[i] =
            (float)lesser(2.0 * facts->damping[i] * sqrt(stiffness * reduced),
                          light * limits.most_damping - 0.5 * stiffness * limits.substep_time);
    }
    double sum = *stored;
#pragma GCC unroll 8
    for (size_t i = 0; i < WIDEST; i++) {
        sum += energies[i];
        block->slack[i] = excess_slack[i] > 0.0;
    }
    *stored = sum;
}
