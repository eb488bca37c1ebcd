/* The inner loops of the spatial hash. */
#include "sift.h"

typedef double four_doubles __attribute__((vector_size(32), aligned(8), may_alias));

enum {
    BATCH = 256,
    AHEAD = 32 /* balls, for fetching */
};

/* The sweep is a straight line, widened also by what float may have lost. */
void KERNEL(find_homes)(grid *hash, const ball_core *balls, const uint32_t *chosen, widening wider)
{
    const cell_layout cells = hash->cells;
    const bounds interior = hash->interior;
    const float half = 0.5F * hash->duration;
    const float reach = hash->reach;
    const size_t count = hash->built_count;
    quad *all_lines = hash->lines.items;
    for (size_t first = 0; first < count; first += LANES) {
        quad lines[LANES];
        quad sizes[LANES];
#pragma GCC unroll 8
        for (size_t i = 0; i < LANES; i++) {
            const size_t index = first + i < count ? first + i : first;
            const ball_core *ball = &balls[chosen ? chosen[index] : index];
            __builtin_prefetch(
                &balls[chosen && index + AHEAD < count ? chosen[index + AHEAD] : index].velocity);
            all_lines[first + i] = lines[i] = __builtin_convertvector(*(const four_doubles *)ball, quad);
            sizes[i] = (quad){(float)ball->radius,
                              wider.roles && wider.roles[index] == ROLE_CROWD ? wider.seconds : 0.0F};
        }
        lanes line[4];
        lanes_from_quads(sizes, line);
        lanes radius = line[0];
        const lanes seconds = line[1];
        lanes_from_quads(lines, line);
        const lanes x = line[0] + line[2] * half;
        const lanes y = line[1] + line[3] * half;
        const lanes stride_x = lanes_size(line[2]) * half;
        const lanes stride_y = lanes_size(line[3]) * half;
        radius += radius * wider.radii + wider.metres +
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
        const lane_mask home = (__builtin_convertvector(lanes_where(usual, row), lane_mask) << 16 |
                                __builtin_convertvector(lanes_where(usual, column), lane_mask)) |
                               ~usual;
        memcpy(hash->homes.items + first, &home, sizeof home);
    }
}

size_t KERNEL(sift)(const residents *table, const sweep *swept, const slot_run *runs, size_t count,
                    couple except, uint32_t *found)
{
    const sweep own = *swept;
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        listed += sift_run(table, &own, runs[i], except, found + listed);
    }
    return listed;
}

/* Circles that hold each resident for the whole stage. */
typedef struct {
    float *x;
    float *y;
    float *radius;
} circles;

static circles circles_of(const grid *hash)
{
    const size_t slots = hash->circles.count / 3;
    return (circles){hash->circles.items, hash->circles.items + slots, hash->circles.items + 2 * slots};
}

void KERNEL(draw_circles)(grid *hash, pool *memory)
{
    pool_resize(memory, &hash->circles, 3 * (hash->resident_count + 2 * (size_t)WIDEST));
    const circles drawn = circles_of(hash);
    const residents *table = &hash->table;
    const float half = 0.5F * hash->duration;
    for (size_t slot = 0; slot < hash->resident_count + WIDEST; slot += LANES) {
        const lanes x = lanes_load(table->vx + slot) * half;
        const lanes y = lanes_load(table->vy + slot) * half;
        lanes_store(drawn.x + slot, lanes_load(table->x + slot) + x);
        lanes_store(drawn.y + slot, lanes_load(table->y + slot) + y);
        lanes_store(drawn.radius + slot, lanes_load(table->radius + slot) + lanes_root(x * x + y * y));
    }
}

/* A bit for each of the WIDEST circles from `first` that overlaps the slot's. */
static inline uint32_t overlapping(circles drawn, uint32_t slot, uint32_t first)
{
    uint32_t bits = 0;
#pragma GCC unroll 2
    for (uint32_t i = 0; i < WIDEST; i += LANES) {
        const lanes x = lanes_load(drawn.x + first + i) - drawn.x[slot];
        const lanes y = lanes_load(drawn.y + first + i) - drawn.y[slot];
        const lanes touch = lanes_load(drawn.radius + first + i) + drawn.radius[slot];
        bits |= lanes_bits(x * x + y * y <= touch * touch) << i;
    }
    return bits;
}

typedef struct {
    uint32_t slot;
    uint32_t first;
    uint32_t bits;
} near_miss;

/* Keeps the pairs whose sweeps come near at the same time. */
static void list_pairs(const grid *hash, pool *memory, const near_miss *batch, size_t count,
                       couple_list *pairs)
{
    const residents table = hash->table;
    pool_reserve(memory, pairs, pairs->count + WIDEST * count);
    couple *next = pairs->items + pairs->count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = batch[i].slot;
        const sweep own = {{table.x[slot], table.y[slot], table.vx[slot], table.vy[slot]},
                           table.radius[slot],
                           0.0F,
                           hash->duration};
        uint32_t bits = 0;
#pragma GCC unroll 2
        for (uint32_t k = 0; k < WIDEST; k += LANES) {
            bits |= near_lanes(&table, batch[i].first + k, batch[i].first + k + LANES, &own) << k;
        }
        bits &= batch[i].bits;
        do { /* There is seldom more than one, and this way none costs no branch. */
            const uint32_t other =
                table.ball[batch[i].first + (uint32_t)__builtin_ctz(bits | 1U << (WIDEST - 1))];
            *next = (couple){other < table.ball[slot] ? other : table.ball[slot],
                             other < table.ball[slot] ? table.ball[slot] : other};
            next += bits != 0;
            bits &= bits - 1;
        } while (bits != 0);
    }
    pairs->count = (size_t)(next - pairs->items);
}

/* Each slot is tried against the later ones of its own cell, the next, and the three above. Hits are gathered
 * without a branch and listed in batches, as they come too irregularly to predict. */
void KERNEL(pair_up)(const grid *hash, pool *memory, slot_run slots, couple_list *pairs)
{
    const circles drawn = circles_of(hash);
    const uint32_t *starts = hash->table.starts;
    const uint32_t *cell = hash->table.cell;
    const uint32_t columns = (uint32_t)hash->cells.columns;
    near_miss batch[BATCH + 2];
    size_t waiting = 0;
    for (uint32_t slot = slots.first, end = hash->resident_count; slot < slots.end; slot++) {
        const uint32_t *beside = starts + cell[slot];
        uint32_t next = slot + 1;
        uint32_t above = beside[columns - 1] > next ? beside[columns - 1] : next;
        do {
            batch[waiting] = (near_miss){slot, next, overlapping(drawn, slot, next)};
            waiting += batch[waiting].bits != 0;
            batch[waiting] = (near_miss){slot, above, overlapping(drawn, slot, above)};
            waiting += batch[waiting].bits != 0;
            if (waiting >= BATCH) {
                list_pairs(hash, memory, batch, waiting, pairs);
                waiting = 0;
            }
            if (__builtin_expect((next + WIDEST >= beside[2]) & (above + WIDEST >= beside[columns + 2]), 1)) {
                break;
            }
            /* A run that is done moves to the vacant slots at the end. */
            next = next + WIDEST < beside[2] ? next + WIDEST : end;
            above = above + WIDEST < beside[columns + 2] ? above + WIDEST : end;
        } while (true);
    }
    list_pairs(hash, memory, batch, waiting, pairs);
}
