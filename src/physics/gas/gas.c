#include "gas.h"

#include "census.h"
#include "commit.h"
#include "hash_update.h"
#include "ledger.h"
#include "lookout.h"
#include "parallel.h"
#include "tiles.h"
#include "tuning.h"

#include <stdlib.h>
#include <string.h>

enum {
    BINNING_BATCH = 1024, /* balls that are sorted into tiles at a time */
    AHEAD = 16,           /* balls, for fetching */
};

/* Each is tried when the one before it fails. Among a million balls, snug tiles disagree by chance about
 * once in fifty stages, and a single tile takes over twice the time and the memory. */
typedef enum {
    SNUG_TILES,
    WIDE_TILES,
    ONE_TILE
} tile_kind;

typedef struct gas {
    step_context *step;
    tiling tiles;
    size_t chunks; /* into which the balls are cut by index */
    LIST(tile) areas;
    LIST(tile_stage) stages; /* by tile, then by stage */
    size_t next_stage;       /* of the forecast */
    LIST(tile_list) lists;   /* by chunk, then by tile */
    LIST(uint8_t) chunk_failed;
    chatter_search chattering;
    tile_scratch *scratch[CAROM_MAX_THREADS];
} gas;

void gas_destroy(gas *whole)
{
    if (!whole) {
        return;
    }
    for (size_t i = 0; i < whole->areas.count; i++) {
        free(whole->areas.items[i].outcomes.items);
        free(whole->areas.items[i].bookings.items);
        free(whole->areas.items[i].chattering.items);
    }
    for (size_t i = 0; i < whole->lists.count; i++) {
        free(whole->lists.items[i].balls.items);
    }
    for (size_t i = 0; i < CAROM_MAX_THREADS; i++) {
        if (whole->scratch[i]) {
            arena_free(&whole->scratch[i]->memory);
            free(whole->scratch[i]);
        }
    }
    free(whole->areas.items);
    free(whole->stages.items);
    free(whole->lists.items);
    free(whole->chunk_failed.items);
    free(whole->chattering.all.items);
    free(whole->chattering.groups.items);
    free(whole);
}

void gas_forget(gas *whole)
{
    if (whole) {
        whole->tiles.stages = whole->next_stage = 0;
    }
}

static size_t tile_count(const gas *whole)
{
    return (size_t)whole->tiles.columns * (size_t)whole->tiles.rows;
}

static tiling choose_tiles(const step_context *step, tile_kind kind, size_t stages)
{
    carom_world *world = step->world;
    const double diameter = 2.0 * world_census(world)->largest_radius;
    const double seconds = (double)stages * step->duration;
    const double fall = 0.5 * world->settings.gravity * seconds * seconds;
    tiling tiles = {stages, 1, 1,
                    .roam = ROAMING * world_brisk_speed(world) * seconds + 2.0 * fall + 0.1 * diameter};
    tiles.contact = 1.001 * greater(diameter, 0.5 * diameter + world_census(world)->largest_peg);
    tiles.halo =
        tiles.contact + 2.3 * diameter + 2.5 * tiles.roam; /* The least that is sound is one and two. */
    if (kind == WIDE_TILES) {
        tiles.roam *= WIDE_TILE_FACTOR;
        tiles.halo *= WIDE_TILE_FACTOR;
    }
    carom_vec2 size = vec2(world->settings.width, world->settings.height);
    for (size_t each = world->balls.count;
         kind != ONE_TILE && each > BALLS_A_TILE && greater(size.x, size.y) > 8.0 * tiles.halo; each /= 2) {
        *(size.x > size.y ? &tiles.columns : &tiles.rows) *= 2;
        *(size.x > size.y ? &size.x : &size.y) *= 0.5;
    }
    tiles.per_tile = vec2(1.0 / size.x, 1.0 / size.y);
    tiles.roam = tiles.columns * tiles.rows > 1 ? tiles.roam : NEVER;
    return tiles;
}

static size_t chunk_start(const gas *whole, size_t chunk)
{
    return (size_t)((uint64_t)whole->step->world->balls.count * chunk / whole->chunks);
}

static void sort_into_tiles(void *job, size_t chunk, size_t worker)
{
    (void)worker;
    gas *whole = job;
    const step_context *step = whole->step;
    tile_list *lists = whole->lists.items + chunk * tile_count(whole);
    for (size_t i = 0; i < tile_count(whole); i++) {
        lists[i].balls.count = 0;
    }
    whole->chunk_failed.items[chunk] = true;
    double fastest = 0.0;
    const size_t end = chunk_start(whole, chunk + 1);
    for (size_t first = chunk_start(whole, chunk); first < end; first += BINNING_BATCH) {
        for (size_t i = 0; i < tile_count(whole); i++) {
            if (!list_reserve(&lists[i].balls, lists[i].balls.count + BINNING_BATCH)) {
                return;
            }
        }
        const slot_run run = {(uint32_t)first,
                              (uint32_t)(first + BINNING_BATCH < end ? first + BINNING_BATCH : end)};
        fastest = greater(fastest, CHOOSE_KERNEL(step->world->avx2, bin_into_tiles)(
                                       &whole->tiles, step->world->balls.items, run, lists));
    }
    const double seconds = (double)whole->tiles.stages * step->duration;
    whole->chunk_failed.items[chunk] =
        (1.000001 * fastest - 0.5 * step->gravity.y * seconds) * seconds > whole->tiles.roam;
}

/* The chunks' lists, end to end, keep the balls in order. */
static void collect_balls(const gas *whole, size_t index, tile *area, tile_scratch *scratch)
{
    scratch->balls.count = 0;
    for (size_t chunk = 0; chunk < whole->chunks; chunk++) {
        const index_list *list = &whole->lists.items[chunk * tile_count(whole) + index].balls;
        arena_resize(&scratch->memory, &scratch->balls, scratch->balls.count + list->count);
        if (list->count > 0) {
            memcpy(scratch->balls.items + (scratch->balls.count - list->count), list->items,
                   list->count * sizeof(uint32_t));
        }
    }
    const carom_vec2 per_tile = whole->tiles.per_tile;
    const bounds own = {(float)(area->column / per_tile.x), (float)(area->row / per_tile.y),
                        (float)((area->column + 1) / per_tile.x), (float)((area->row + 1) / per_tile.y)};
    area->area =
        (region){scratch->balls.items, scratch->balls.count, own + OUTWARD * (float)whole->tiles.halo};
}

typedef struct {
    gas *whole;
    size_t index;
    tile_scratch *scratch;
} tile_job;

static void work_out_tile(void *context)
{
    const tile_job *given = context;
    tile *area = &given->whole->areas.items[given->index];
    check_cancel(area->step->world, &given->scratch->memory);
    if (tile_count(given->whole) > 1) {
        collect_balls(given->whole, given->index, area, given->scratch);
    }
    area->simple = CHOOSE_KERNEL(area->step->world->avx2, fly_tile)(area, given->scratch);
}

static void fly_one_tile(void *job, size_t index, size_t worker)
{
    gas *whole = job;
    tile *area = &whole->areas.items[index];
    *area = (tile){.step = whole->step,
                   .tiles = &whole->tiles,
                   .column = (int32_t)index % whole->tiles.columns,
                   .row = (int32_t)index / whole->tiles.columns,
                   .area = whole_box(whole->step->world),
                   .stages = whole->stages.items + index * whole->tiles.stages,
                   .bookings = {area->bookings.items, 0, area->bookings.capacity},
                   .outcomes = {area->outcomes.items, 0, area->outcomes.capacity},
                   .chattering = {area->chattering.items, 0, area->chattering.capacity}};
    if (!whole->scratch[worker]) {
        whole->scratch[worker] = calloc(1, sizeof(tile_scratch));
    }
    if (whole->scratch[worker]) {
        arena_try(&whole->scratch[worker]->memory, work_out_tile,
                  &(tile_job){whole, index, whole->scratch[worker]});
    }
}

static void fly_untouched(void *job, size_t chunk, size_t worker)
{
    (void)worker;
    const gas *whole = job;
    stage_fly_freely(whole->step, whole->step->world->roles.items,
                     (index_range){chunk_start(whole, chunk), chunk_start(whole, chunk + 1)});
}

static void write_outcomes(void *job, size_t index, size_t worker)
{
    (void)worker;
    const gas *whole = job;
    const carom_world *world = whole->step->world;
    const tile *area = &whole->areas.items[index];
    const index_range outcomes = area->stages[whole->next_stage].outcomes;
    for (size_t i = outcomes.first; i < outcomes.end; i++) {
        const outcome *end = &area->outcomes.items[i];
        if (i + AHEAD < outcomes.end) {
            fetch_core(&world->balls.items[end[AHEAD].ball]);
        }
        world->balls.items[end->ball].position = end->position;
        world->balls.items[end->ball].velocity = end->velocity;
        if (world->spinning) {
            world->details.items[end->ball].spin = end->spin;
            world->details.items[end->ball].angle = end->angle;
        }
    }
}

/* New items start empty, and keep their own lists from stage to stage. */
#define grow_cleared(list, wanted)                                                                   \
    ((wanted) <= (list)->count ||                                                                    \
     (list_reserve(list, wanted) &&                                                                  \
      (memset((list)->items + (list)->count, 0, ((wanted) - (list)->count) * sizeof *(list)->items), \
       (list)->count = (wanted))))

typedef enum {
    FLOWN,
    TILES_DISAGREE,
    NOT_SIMPLE
} verdict;

static verdict fly_tiles(gas *whole)
{
    const carom_world *world = whole->step->world;
    const size_t count = tile_count(whole);
    whole->chunks = count > 1 && world->threads.run ? 2 * world->threads.count : 1;
    if (!grow_cleared(&whole->areas, count) || !grow_cleared(&whole->lists, count * whole->chunks) ||
        !grow_cleared(&whole->chunk_failed, whole->chunks) ||
        !list_reserve(&whole->stages, count * whole->tiles.stages)) {
        return NOT_SIMPLE;
    }
    if (count > 1) {
        parallel_for(world, sort_into_tiles, whole, whole->chunks);
        if (memchr(whole->chunk_failed.items, 1, whole->chunks)) {
            return TILES_DISAGREE;
        }
    }
    parallel_for(world, fly_one_tile, whole, count);
    uint64_t check = 0;
    bool roamed = false;
    for (size_t i = 0; i < count; i++) {
        const tile *area = &whole->areas.items[i];
        if (!area->simple) {
            return NOT_SIMPLE;
        }
        check += area->check;
        roamed |= area->roamed;
    }
    if (chatter_may_crowd(&whole->chattering, whole->areas.items, count)) {
        return NOT_SIMPLE;
    }
    return check == 0 && !roamed ? FLOWN : TILES_DISAGREE;
}

static verdict fly_until_tiles_agree(gas *whole)
{
    carom_world *world = whole->step->world;
    tile_kind kind = world->wide_stages > 0 ? WIDE_TILES : SNUG_TILES;
    if (world->untiled_stages > 0 || world->settings.edges != CAROM_EDGES_WALLS) {
        kind = ONE_TILE;
    }
    world->wide_stages -= world->wide_stages > 0 && kind == WIDE_TILES;
    world->untiled_stages -= world->untiled_stages > 0;
    const size_t stages = stages_to_foresee(whole->step);
    for (;;) {
        whole->tiles = choose_tiles(whole->step, kind, stages);
        const verdict found = fly_tiles(whole);
        if (found != TILES_DISAGREE || kind == ONE_TILE) {
            return found;
        }
        *(kind == SNUG_TILES ? &world->wide_stages : &world->untiled_stages) = RETRY_PAUSE;
        kind = kind == SNUG_TILES ? WIDE_TILES : ONE_TILE;
    }
}

/* Any kind of thing that is not named here, such as one that is added later, takes the general step. */
static bool has_only_free_balls(carom_world *world)
{
    size_t others = 0;
#define WITH_LIST(list) others += world->list.count;
    EACH_LIST
#undef WITH_LIST
    others -= world->balls.count + world->details.count + world->roles.count + world->walls.count +
              world->material_pairs.count + world->material_keys.count + world->bursts.count +
              world->impacts.count;
    for (size_t i = 0; i < world->walls.count && others == 0; i++) {
        others += rough_length(world->walls.items[i].velocity) > 0.0;
    }
    return others == 0 && world_census(world)->count >= FEWEST_GAS_BALLS;
}

bool gas_can_step(carom_world *world)
{
    if (world->general_stages > 0) {
        world->general_stages--;
        return false;
    }
    const carom_settings *settings = &world->settings;
    return world->balls.count >= FEWEST_GAS_BALLS && has_only_free_balls(world) &&
           (settings->edges == CAROM_EDGES_WALLS || settings->edges == CAROM_EDGES_OPEN) &&
           carom_surface_slowing(settings) == 0.0 && settings->piston.speed == 0.0 &&
           settings->thermostat == 0.0 && !settings->stick && !settings->track && !world->record_impacts;
}

/* Rounding depends on the order of a sum, so it goes by time, as the general step's does. */
static void add_up_books(const gas *whole)
{
    step_context *step = whole->step;
    const tile *areas = whole->areas.items;
    for (uint32_t index = 0; index < tile_count(whole); index++) {
        const tile_stage *stage = &areas[index].stages[whole->next_stage];
        tally_add(&step->tally, &stage->tally);
        for (size_t i = stage->bookings.first; i < stage->bookings.end; i++) {
            const booking *each = &areas[index].bookings.items[i];
            *arena_push(&step->memory, &step->predicted) =
                (event){each->time, each->pair, {index, (uint32_t)i}};
        }
    }
    if (step->predicted.count > 0) {
        queue_open(&step->queue, &step->memory, &step->predicted, step->duration);
        for (event due; queue_take(&step->queue, &due);) {
            tally_add(&step->tally, &areas[due.versions[0]].bookings.items[due.versions[1]].added);
        }
    }
}

bool gas_step(step_context *step)
{
    carom_world *world = step->world;
    check_cancel(world, &step->memory);
    step->gas = step->gas ? step->gas : calloc(1, sizeof *step->gas);
    gas *whole = step->gas;
    if (!whole) {
        return false;
    }
    whole->step = step;
    world->spinning |= world->settings.friction > 0.0 || world->material_pairs.count > 0;
    if (step->calm_stages == 0 || whole->next_stage == whole->tiles.stages) {
        whole->next_stage = 0;
        if (fly_until_tiles_agree(whole) != FLOWN) {
            gas_forget(whole);
            world->general_stages = RETRY_PAUSE;
            return false;
        }
    }
    add_up_books(whole);
    parallel_for(world, fly_untouched, whole, whole->chunks);
    parallel_for(world, write_outcomes, whole, tile_count(whole));
    whole->next_stage++;
    step->neighbours.kept = false;
    stage_close_books(step);
    return true;
}
