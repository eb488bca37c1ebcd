#include "gas.h"

#include <stdlib.h>

enum {
    FEWEST_BALLS = 128,
    BALLS_A_TILE = 16000, /* at most, so that a tile's work fits in a core's own cache */
    DEAL = 1024,          /* balls that are sorted into tiles at a time */
    AHEAD = 16,           /* balls, for fetching */
    PAUSE = 8             /* stages before a way that failed is tried again */
};

/* Times the brisk speed. In an even gas that is seven deviations. */
#define ROAMING 3.6
/* Times the usual roaming and halo, in wide tiles. */
#define WIDENING 1.6

/* Each is tried when the one before it fails. Among a million balls, snug tiles disagree by chance about
 * once in fifty stages, and a single tile takes over twice the time and the memory. */
typedef enum {
    SNUG_TILES,
    WIDE_TILES,
    ONE_TILE
} tile_kind;

typedef struct gas {
    stage *play;
    tiling tiles;
    size_t shares; /* into which the balls are cut by index */
    LIST(tile) areas;
    LIST(tile_list) lists; /* by share, then by tile */
    LIST(uint8_t) share_failed;
    rattler_search rattlers;
    tile_scratch *scratch[CAROM_MAX_THREADS];
} gas;

void gas_destroy(gas *whole)
{
    if (!whole) {
        return;
    }
    for (size_t i = 0; i < whole->areas.count; i++) {
        free(whole->areas.items[i].outcomes.items);
        free(whole->areas.items[i].rattlers.items);
    }
    for (size_t i = 0; i < whole->lists.count; i++) {
        free(whole->lists.items[i].balls.items);
    }
    for (size_t i = 0; i < CAROM_MAX_THREADS; i++) {
        if (whole->scratch[i]) {
            pool_free(&whole->scratch[i]->memory);
            free(whole->scratch[i]);
        }
    }
    free(whole->areas.items);
    free(whole->lists.items);
    free(whole->share_failed.items);
    free(whole->rattlers.all.items);
    free(whole->rattlers.groups.items);
    free(whole);
}

static size_t tile_count(const gas *whole)
{
    return (size_t)whole->tiles.columns * (size_t)whole->tiles.rows;
}

/* It depends on the world alone, never on the number of threads. */
static tiling choose_tiles(const stage *play, tile_kind kind)
{
    carom_world *world = play->world;
    const double diameter = 2.0 * world_census(world)->largest_radius;
    const double fall = 0.5 * world->settings.gravity * play->duration * play->duration;
    tiling tiles = {
        1, 1, .roam = ROAMING * world_brisk_speed(world) * play->duration + 2.0 * fall + 0.1 * diameter};
    tiles.contact = 1.001 * diameter;
    tiles.halo = 3.3 * diameter + 2.5 * tiles.roam; /* The least that is sound is one and two. */
    if (kind == WIDE_TILES) {
        tiles.roam *= WIDENING;
        tiles.halo *= WIDENING;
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

static size_t share_start(const gas *whole, size_t share)
{
    return (size_t)((uint64_t)whole->play->world->balls.count * share / whole->shares);
}

static void sort_into_tiles(void *job, size_t share, size_t worker)
{
    (void)worker;
    gas *whole = job;
    const stage *play = whole->play;
    tile_list *lists = whole->lists.items + share * tile_count(whole);
    for (size_t i = 0; i < tile_count(whole); i++) {
        lists[i].balls.count = 0;
    }
    whole->share_failed.items[share] = true;
    double fastest = 0.0;
    const size_t end = share_start(whole, share + 1);
    for (size_t first = share_start(whole, share); first < end; first += DEAL) {
        for (size_t i = 0; i < tile_count(whole); i++) {
            if (!list_reserve(&lists[i].balls, lists[i].balls.count + DEAL)) {
                return;
            }
        }
        const slot_run run = {(uint32_t)first, (uint32_t)(first + DEAL < end ? first + DEAL : end)};
        fastest = greater(fastest,
                          play->kernels->deal_to_tiles(&whole->tiles, play->world->balls.items, run, lists));
    }
    whole->share_failed.items[share] =
        (1.000001 * fastest - 0.5 * play->gravity.y * play->duration) * play->duration > whole->tiles.roam;
}

/* The shares' lists, end to end, keep the balls in order. */
static void collect_balls(const gas *whole, size_t index, tile *area, tile_scratch *scratch)
{
    scratch->balls.count = 0;
    for (size_t share = 0; share < whole->shares; share++) {
        const index_list *list = &whole->lists.items[share * tile_count(whole) + index].balls;
        pool_resize(&scratch->memory, &scratch->balls, scratch->balls.count + list->count);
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
} tile_errand;

static void work_out_tile(void *context)
{
    const tile_errand *given = context;
    tile *area = &given->whole->areas.items[given->index];
    ask_lookout(area->play->world, &given->scratch->memory);
    if (tile_count(given->whole) > 1) {
        collect_balls(given->whole, given->index, area, given->scratch);
    }
    area->simple = area->play->kernels->fly_tile(area, given->scratch);
}

static void fly_one_tile(void *job, size_t index, size_t worker)
{
    gas *whole = job;
    tile *area = &whole->areas.items[index];
    *area = (tile){.play = whole->play,
                   .tiles = &whole->tiles,
                   .column = (int32_t)index % whole->tiles.columns,
                   .row = (int32_t)index / whole->tiles.columns,
                   .area = whole_box(whole->play->world),
                   .outcomes = {area->outcomes.items, 0, area->outcomes.capacity},
                   .rattlers = {area->rattlers.items, 0, area->rattlers.capacity}};
    if (!whole->scratch[worker]) {
        whole->scratch[worker] = calloc(1, sizeof(tile_scratch));
    }
    if (whole->scratch[worker]) {
        pool_try(&whole->scratch[worker]->memory, work_out_tile,
                 &(tile_errand){whole, index, whole->scratch[worker]});
    }
}

static void fly_untouched(void *job, size_t share, size_t worker)
{
    (void)worker;
    const gas *whole = job;
    stage_fly_freely(whole->play, share_start(whole, share), share_start(whole, share + 1));
}

static void write_outcomes(void *job, size_t index, size_t worker)
{
    (void)worker;
    const gas *whole = job;
    const carom_world *world = whole->play->world;
    const tile *area = &whole->areas.items[index];
    for (size_t i = 0; i < area->outcomes.count; i++) {
        const outcome *end = &area->outcomes.items[i];
        if (i + AHEAD < area->outcomes.count) {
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
    const carom_world *world = whole->play->world;
    const size_t count = tile_count(whole);
    whole->shares = count > 1 && world->threads.run ? 2 * world->threads.count : 1;
    if (!grow_cleared(&whole->areas, count) || !grow_cleared(&whole->lists, count * whole->shares) ||
        !grow_cleared(&whole->share_failed, whole->shares)) {
        return NOT_SIMPLE;
    }
    if (count > 1) {
        share_out(world, sort_into_tiles, whole, whole->shares);
        if (memchr(whole->share_failed.items, 1, whole->shares)) {
            return TILES_DISAGREE;
        }
    }
    share_out(world, fly_one_tile, whole, count);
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
    if (rattlers_may_crowd(&whole->rattlers, whole->areas.items, count)) {
        return NOT_SIMPLE;
    }
    return check == 0 && !roamed ? FLOWN : TILES_DISAGREE;
}

static verdict fly_until_tiles_agree(gas *whole)
{
    carom_world *world = whole->play->world;
    tile_kind kind = world->wide_stages > 0 ? WIDE_TILES : SNUG_TILES;
    if (world->untiled_stages > 0 || world->holds.count > 0 || world->settings.edges != CAROM_EDGES_WALLS) {
        kind = ONE_TILE;
    }
    world->wide_stages -= world->wide_stages > 0 && kind == WIDE_TILES;
    world->untiled_stages -= world->untiled_stages > 0;
    for (;;) {
        whole->tiles = choose_tiles(whole->play, kind);
        const verdict found = fly_tiles(whole);
        if (found != TILES_DISAGREE || kind == ONE_TILE) {
            return found;
        }
        *(kind == SNUG_TILES ? &world->wide_stages : &world->untiled_stages) = PAUSE;
        kind = kind == SNUG_TILES ? WIDE_TILES : ONE_TILE;
    }
}

static bool looks_simple(carom_world *world)
{
    const carom_settings *settings = &world->settings;
    return world->balls.count >= FEWEST_BALLS && world_census(world)->count == world->balls.count &&
           world->contacts.count + world->sleeping.count + world->walls.count + world->rods.count +
                   world->joins.count + world->pairs.count ==
               0 &&
           settings->edges != CAROM_EDGES_WRAP && !settings->stick && !settings->track &&
           !world->record_impacts;
}

bool gas_fly(stage *play, double duration)
{
    carom_world *world = play->world;
    if (world->careful_stages > 0 || !looks_simple(world)) {
        world->careful_stages -= world->careful_stages > 0;
        return false;
    }
    play->gas = play->gas ? play->gas : calloc(1, sizeof *play->gas);
    gas *whole = play->gas;
    if (!whole) {
        return false;
    }
    whole->play = play;
    stage_set_clock(play, duration);
    if (world->holds.count > 0) {
        stage_begin(play, duration);
        hand_pull(play);
    }
    world->spinning |= world->settings.friction > 0.0;
    if (fly_until_tiles_agree(whole) != FLOWN) {
        world->careful_stages = PAUSE;
        return false;
    }
    share_out(world, fly_untouched, whole, whole->shares);
    share_out(world, write_outcomes, whole, tile_count(whole));
    for (size_t i = 0; i < tile_count(whole); i++) {
        tally_add(&play->tally, &whole->areas.items[i].tally);
    }
    stage_close_books(play);
    return true;
}
