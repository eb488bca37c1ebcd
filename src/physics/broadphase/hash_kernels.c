#include "hash_kernels.h"

#include "lookout.h"
#include "pair_lanes.h"
#include "roles.h"
#include "sift.h"

#include <string.h>

enum {
    BATCH = 32, /* slots, whose runs have a bit each in one word */
    AHEAD = 64  /* balls, for fetching */
};

/* A vector of balls. Lanes past the last ball repeat the first. */
typedef struct {
    quad lines[LANES];
    lanes radius;
    lane_mask roles;
} ball_lanes;

ALWAYS_INLINE void read_balls(ball_lanes *read, const ball_core *balls, const uint32_t *chosen,
                              const uint8_t *roles, size_t first, size_t count)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < LANES; i++) {
        const size_t index = i < count ? first + i : first;
        const ball_core *ball = &balls[chosen ? chosen[index] : index];
        read->lines[i] = line_of(ball);
        read->radius[i] = (float)ball->radius;
        read->roles[i] = roles ? roles[index] : ROLE_EXACT;
    }
}

/* The sweep is a straight line, widened also by what float may have lost. */
void KERNEL(find_homes)(const spatial_hash *hash, const ball_core *balls, const uint32_t *chosen,
                        sweep_margin margin, slot_run chunk)
{
    const cell_layout cells = hash->cells;
    const bounds interior = hash->interior;
    const float half = 0.5F * hash->duration;
    const float reach = hash->reach;
    quad *all_lines = hash->lines.items;
    for (size_t first = chunk.first; first < chunk.end; first += LANES) {
        ball_lanes read = {0};
        if (chosen && !margin.roles && first + LANES + AHEAD <= chunk.end) { /* as in a tile of a gas */
#pragma GCC unroll 8
            for (size_t i = 0; i < LANES; i++) {
                fetch_core(&balls[chosen[first + i + AHEAD]]);
            }
            read_balls(&read, balls, chosen, NULL, first, LANES);
        } else if (!chosen && first + LANES <= chunk.end) {
            read_balls(&read, balls, NULL, margin.roles, first, LANES);
        } else {
            read_balls(&read, balls, chosen, margin.roles, first, chunk.end - first);
        }
#pragma GCC unroll 8
        for (size_t i = 0; i < LANES; i++) {
            all_lines[first + i] = read.lines[i];
        }
        lanes line[4];
        lanes_from_quads(read.lines, line);
        lanes radius = read.radius;
        const lanes seconds = lanes_where(read.roles == ROLE_CROWD, lanes_of(margin.seconds));
        const lanes x = line[0] + line[2] * half;
        const lanes y = line[1] + line[3] * half;
        const lanes stride_x = lanes_size(line[2]) * half;
        const lanes stride_y = lanes_size(line[3]) * half;
        radius += radius * margin.radii + margin.metres +
                  seconds * lanes_root(line[2] * line[2] + line[3] * line[3]) +
                  1e-6F * (lanes_size(x) + lanes_size(y) + 4.0F * (stride_x + stride_y));
        lanes_store(hash->radii.items + first, radius);
        const lanes wide = stride_x + radius;
        const lanes high = stride_y + radius;
        const lanes column = (x - cells.origin[0]) * cells.per_cell[0];
        const lanes row = (y - cells.origin[1]) * cells.per_cell[1];
        const lane_mask usual = (wide < reach) & (high < reach) & (x - wide > interior[LEFT]) &
                                (y - high > interior[BOTTOM]) & (x + wide < interior[RIGHT]) &
                                (y + high < interior[TOP]) & (column >= 0.0F) & (row >= 0.0F) &
                                (column < (float)cells.columns) & (row < (float)cells.rows);
        const lane_mask whole_row = __builtin_convertvector(lanes_where(usual, row), lane_mask);
        const lane_mask whole_column = __builtin_convertvector(lanes_where(usual, column), lane_mask);
        const lane_mask home = whole_row << 16 | whole_column | ~usual;
        const lane_mask cell = (whole_row * cells.columns + whole_column) | ~usual;
        memcpy(hash->homes.items + first, &home, sizeof home);
        memcpy(hash->places.items + first, &cell, sizeof cell);
    }
}

void KERNEL(fill_slots)(const spatial_hash *hash, slot_run slots)
{
    const cell_entries table = hash->table;
    const quad *all_lines = hash->lines.items;
    const float *radii = hash->radii.items;
    const uint32_t *homes = hash->homes.items;
    const uint32_t columns = (uint32_t)hash->cells.columns;
    for (uint32_t slot = slots.first; slot < slots.end; slot += LANES) {
        quad lines[LANES];
        lanes radius = {0.0F};
        lane_words home = {0};
#pragma GCC unroll 8
        for (uint32_t i = 0; i < LANES; i++) {
            const uint32_t ball = table.ball[slot + i];
            lines[i] = all_lines[ball];
            radius[i] = radii[ball];
            home[i] = homes[ball];
        }
        lanes line[4];
        lanes_from_quads(lines, line);
        lanes_store(table.x + slot, line[0]);
        lanes_store(table.y + slot, line[1]);
        lanes_store(table.vx + slot, line[2]);
        lanes_store(table.vy + slot, line[3]);
        lanes_store(table.radius + slot, radius);
        const lane_words cell = (home >> 16) * columns + (home & 0xFFFFU);
        memcpy(table.cell + slot, &cell, sizeof cell);
    }
}

size_t KERNEL(sift)(const cell_entries *table, const sweep *swept, const slot_run *runs, size_t count,
                    part_pair except, uint32_t *found)
{
    const sweep own = *swept;
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        listed += sift_run(table, &own, runs[i], except, found + listed);
    }
    return listed;
}

/* Circles that hold each cell entry for the whole stage. */
typedef struct {
    float *x;
    float *y;
    float *radius;
} circles;

static circles circles_of(const spatial_hash *hash)
{
    const size_t slots = hash->circles.count / 3;
    return (circles){hash->circles.items, hash->circles.items + slots, hash->circles.items + 2 * slots};
}

void KERNEL(draw_circles)(const spatial_hash *hash, slot_run slots)
{
    const circles drawn = circles_of(hash);
    const cell_entries *table = &hash->table;
    const float half = 0.5F * hash->duration;
    for (size_t slot = slots.first; slot < slots.end; slot += LANES) {
        const lanes x = lanes_load(table->vx + slot) * half;
        const lanes y = lanes_load(table->vy + slot) * half;
        lanes_store(drawn.x + slot, lanes_load(table->x + slot) + x);
        lanes_store(drawn.y + slot, lanes_load(table->y + slot) + y);
        lanes_store(drawn.radius + slot, lanes_load(table->radius + slot) + lanes_root(x * x + y * y));
    }
}

/* A bit for each of the WIDEST circles from `first` that overlaps the slot's. */
ALWAYS_INLINE uint32_t overlapping(circles drawn, size_t slot, size_t first)
{
    uint32_t bits = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < WIDEST; i += LANES) {
        const lanes x = lanes_load(drawn.x + first + i) - drawn.x[slot];
        const lanes y = lanes_load(drawn.y + first + i) - drawn.y[slot];
        const lanes touch = lanes_load(drawn.radius + first + i) + drawn.radius[slot];
        bits |= lanes_bits(x * x + y * y <= touch * touch) << i;
    }
    return bits;
}

/* Each slot is tried against two runs: the later slots of its own cell and the next, and the three cells
 * above. Run 2 i of a batch is the first kind for its slot i, and run 2 i + 1 the second. */
typedef struct {
    size_t first_slot;
    uint32_t worth_a_look[2 * BATCH]; /* not 0 if one of the run's first circles overlaps, or it has more */
} run_batch;

/* It has no branches, as overlaps come too irregularly to predict. */
static void glance(const spatial_hash *hash, run_batch *batch, size_t count)
{
    const circles drawn = circles_of(hash);
    const uint32_t *cells = hash->table.cell;
    const uint32_t *beside = hash->table.starts;
    const uint32_t *over = beside + hash->cells.columns - 1;
    uint32_t *worth = batch->worth_a_look;
    for (size_t slot = batch->first_slot, end = slot + count; slot < end; slot++, worth += 2) {
        const size_t cell = cells[slot];
        const uint32_t above = over[cell];
        const uint32_t bits[] = {overlapping(drawn, slot, slot + 1), overlapping(drawn, slot, above)};
        worth[0] = bits[0] + ((uint32_t)slot + 1 + WIDEST < beside[cell + 2]);
        worth[1] = bits[1] + (above + WIDEST < over[cell + 3]);
    }
    memset(worth, 0, 2 * (BATCH - count) * sizeof *worth);
}

/* Lists the pairs whose sweeps come near at the same time. `above` is 0 or 1. */
ALWAYS_INLINE void pair_with_run(const spatial_hash *hash, arena *memory, size_t slot, uint32_t above,
                                 pair_list *pairs)
{
    const cell_entries *table = &hash->table;
    const uint32_t *starts = table->starts + table->cell[slot] + above * (size_t)hash->cells.columns;
    const uint32_t firsts[] = {(uint32_t)slot + 1, *(starts - above)};
    const uint32_t end = starts[2];
    const uint32_t ball = table->ball[slot];
    const sweep own = {{table->x[slot], table->y[slot], table->vx[slot], table->vy[slot]},
                       table->radius[slot],
                       0.0F,
                       hash->duration};
    uint32_t first = firsts[above];
    arena_reserve(memory, pairs, pairs->count + (end - first));
    part_pair *next = pairs->items + pairs->count;
    do {
        uint32_t bits = near_lanes(table, first, end, &own);
        do { /* There is seldom more than one, and this way none costs no branch. */
            const uint32_t other = table->ball[first + (uint32_t)__builtin_ctz(bits | 1U << (LANES - 1))];
            *next = (part_pair){other < ball ? other : ball, other < ball ? ball : other};
            next += bits != 0;
            bits &= bits - 1;
        } while (bits != 0);
        first += LANES;
    } while (first < end);
    pairs->count = (size_t)(next - pairs->items);
}

void KERNEL(pair_up)(const spatial_hash *hash, arena *memory, slot_run slots, pair_list *pairs)
{
    run_batch batch;
    for (batch.first_slot = slots.first; batch.first_slot < slots.end; batch.first_slot += BATCH) {
        const size_t left = slots.end - batch.first_slot;
        const size_t earlier = pairs->count;
        glance(hash, &batch, left < BATCH ? left : BATCH);
        uint64_t runs = 0;
#pragma GCC unroll 16
        for (size_t i = 0; i < 2 * (size_t)BATCH; i += LANES) {
            lane_mask worth;
            memcpy(&worth, batch.worth_a_look + i, sizeof worth);
            runs |= (uint64_t)lanes_bits(worth > 0) << i;
        }
        for (; runs != 0; runs &= runs - 1) {
            const size_t run = (size_t)__builtin_ctzll(runs);
            pair_with_run(hash, memory, batch.first_slot + run / 2, run % 2, pairs);
        }
        poll_cancel(hash->world, memory, BATCH + pairs->count - earlier);
    }
}

ALWAYS_INLINE part_pair *pair_discs(const cell_entries *table, size_t slot, slot_run run, part_pair *next)
{
    const lanes own[] = {lanes_of(table->x[slot]), lanes_of(table->y[slot]), lanes_of(table->radius[slot])};
    const uint32_t ball = table->ball[slot];
    for (size_t first = run.first; first < run.end; first += LANES) {
        const lanes x = lanes_load(table->x + first) - own[0];
        const lanes y = lanes_load(table->y + first) - own[1];
        const lanes touch = lanes_load(table->radius + first) + own[2];
        const size_t count = run.end - first < LANES ? run.end - first : LANES;
        lane_mask others;
        memcpy(&others, table->ball + first, sizeof others);
        next +=
            lanes_pair(ball, others, lanes_bits(x * x + y * y <= touch * touch) & ((1U << count) - 1U), next);
    }
    return next;
}

void KERNEL(pair_at_start)(const spatial_hash *hash, arena *memory, slot_run slots, pair_list *pairs)
{
    const cell_entries table = hash->table;
    const size_t columns = (size_t)hash->cells.columns;
    for (uint32_t slot = slots.first; slot < slots.end; slot++) {
        const uint32_t *starts = table.starts + table.cell[slot];
        const slot_run beside = {slot + 1, starts[2]};
        const slot_run above = {starts[columns - 1], starts[columns + 2]};
        arena_reserve(memory, pairs, pairs->count + (beside.end - slot) + (above.end - above.first) + LANES);
        poll_cancel(hash->world, memory, beside.end - slot);
        part_pair *next = pair_discs(&table, slot, beside, pairs->items + pairs->count);
        pairs->count = (size_t)(pair_discs(&table, slot, above, next) - pairs->items);
    }
}
