/* One tile of a simple gas, through a forecast. Balls go by the tile's own numbering, which keeps their
 * order. */
#include "bodies.h"
#include "bounce.h"
#include "chatter.h"
#include "lookout.h"
#include "sift.h"
#include "tiles.h"
#include "time_of_impact.h"

#include <string.h>

/* How far ahead to ask for what will be needed. */
enum {
    EVENTS_AHEAD = 2,
    PAIRS_AHEAD = 8
};

typedef struct {
    tile *area;
    tile_scratch *scratch;
    const step_context *step;
    const carom_world *world;
    const uint32_t *balls; /* NULL if the tile is the whole box */
    double seconds;        /* in the forecast */
    double fall;           /* m, from rest over that time */
    free_flight one_stage;
    carom_vec2 low; /* m, the corners of what it owns */
    carom_vec2 high;
    uint32_t stage;
    double now;       /* s from its start */
    tile_ball ground; /* stands for the edges and the walls */
} tile_flight;

ALWAYS_INLINE uint32_t world_index(const tile_flight *flight, uint32_t ball)
{
    return flight->balls ? flight->balls[ball] : ball;
}

ALWAYS_INLINE part_pair in_world(const tile_flight *flight, part_pair pair)
{
    return (part_pair){world_index(flight, pair.a),
                       part_is_ball(pair.b) ? world_index(flight, pair.b) : pair.b};
}

/* The box's outer tiles have all that lies beyond them too. */
static double border(int32_t index, int32_t count, double per_tile)
{
    return index == 0 ? -NEVER : index == count ? NEVER : index / per_tile;
}

ALWAYS_INLINE bool is_own(const tile_flight *flight, carom_vec2 start)
{
    return (start.x >= flight->low.x) & (start.x < flight->high.x) & (start.y >= flight->low.y) &
           (start.y < flight->high.y);
}

ALWAYS_INLINE tile_ball *get_to_know(const tile_flight *flight, uint32_t ball)
{
    const carom_world *world = flight->world;
    const uint32_t index = world_index(flight, ball);
    const ball_core *core = &world->balls.items[index];
    tile_ball *made = flight->scratch->known.items[ball] = arena_take(&flight->scratch->memory, sizeof *made);
    made->free = world->census.count == world->balls.count || world->roles.items[index] != ROLE_PEG;
    made->owned = is_own(flight, core->position);
    made->struck = false;
    made->stage = 0;
    made->start = core->position;
    /* Another tile may think that it flew freely. */
    made->excursion =
        greater(fabs(core->velocity.x), fabs(core->velocity.y)) * flight->seconds + flight->fall;
    body_motion *own = &made->own;
    own->path =
        (path){0.0, core->position, core->velocity, made->free ? flight->step->gravity : vec2(0.0, 0.0)};
    own->inertia = own->spin = own->angle = own->spent = 0.0;
    own->radius = core->radius;
    own->mass = core->mass;
    own->ball = ball;
    own->version = own->hits = own->quick_hits = 0;
    if (world->spinning) {
        const ball_detail *detail = &world->details.items[index];
        own->inertia = detail->inertia * core->mass * core->radius * core->radius;
        own->spin = detail->spin;
        own->angle = detail->angle;
    }
    return made;
}

/* Stage by stage, since each rounds. */
ALWAYS_INLINE void catch_up(const tile_flight *flight, tile_ball *ball)
{
    two_doubles position = *both_axes(&ball->own.path.position);
    two_doubles velocity = *both_axes(&ball->own.path.velocity);
    double angle = ball->own.angle;
    const double turn = ball->own.spin * flight->step->duration;
    for (uint32_t stage = ball->free ? ball->stage : flight->stage; stage < flight->stage; stage++) {
        fly_on(&flight->one_stage, &position, &velocity);
        angle += turn;
    }
    *both_axes(&ball->own.path.position) = position;
    *both_axes(&ball->own.path.velocity) = velocity;
    ball->own.angle = angle;
    ball->stage = flight->stage;
}

/* With a path that is timed from the start of this stage. */
ALWAYS_INLINE tile_ball *ball_for(const tile_flight *flight, uint32_t index)
{
    tile_ball *ball = flight->scratch->known.items[index];
    ball = ball ? ball : get_to_know(flight, index);
    catch_up(flight, ball);
    return ball;
}

/* Whether two things that are all but touching make the stage more than simple. */
static bool is_delicate(const tile_flight *flight, part_pair pair, const path *first, const path *second,
                        bool at_start)
{
    const path a = path_at(first, flight->now);
    const path b = path_at(second, flight->now);
    const contact_state near = contact_state_between(flight->world, in_world(flight, pair), &a, &b);
    return at_start ? is_overlapping(&near) || is_resting(flight->step, in_world(flight, pair), &near)
                    : is_touching(&near, TOUCHING_GAP);
}

typedef enum {
    AT_START,
    THIRD_PARTY, /* to an impact that has just happened */
    PARTNER
} occasion;

static double time_to_fixture(const carom_world *world, const encounter *coming, double radius, part fixture,
                              double limit)
{
    if (part_kind(fixture) == CAROM_PART_EDGE) {
        return time_to_edge(&world->settings, coming, radius, part_index(fixture), limit);
    }
    const carom_wall_def *wall = &world->walls.items[part_index(fixture)];
    return time_to_wall(&coming->relative, radius, (const carom_vec2[]){wall->from, wall->to}, limit,
                        coming->tolerance);
}

/* Queues the pair's next impact. False if the stage is not simple. */
ALWAYS_INLINE bool expect_impact(tile_flight *flight, part_pair pair, occasion why)
{
    const double duration = flight->step->duration;
    const tile_ball *first = ball_for(flight, pair.a);
    const tile_ball *second = part_is_ball(pair.b) ? ball_for(flight, pair.b) : &flight->ground;
    if (!first->free && !second->free) {
        return true;
    }
    const body_motion *a = &first->own;
    const body_motion *b = &second->own;
    double time = NEVER;
    if (part_is_ball(pair.b)) {
        const double distance = a->radius + b->radius;
        const double size = lesser(a->radius, b->radius);
        const encounter coming = why == AT_START ? encounter_at_once(&a->path, &b->path, size)
                                                 : encounter_of(a->path, b->path, size);
        const path *relative = &coming.relative;
        if (why != PARTNER &&
            !clearly_apart(a->path.position, vec2_sub(a->path.position, relative->position), distance) &&
            is_delicate(flight, pair, &a->path, &b->path, why == AT_START)) {
            return false;
        }
        time = relative->time + time_to_disc(relative, distance, duration - relative->time, coming.tolerance);
    } else {
        if (why != PARTNER && is_delicate(flight, pair, &a->path, &b->path, why == AT_START)) {
            return false;
        }
        const encounter coming = encounter_with_fixture(a->path, a->radius);
        time = a->path.time +
               time_to_fixture(flight->world, &coming, a->radius, pair.b, duration - a->path.time);
    }
    if (time < NEVER) {
        const event due = {lesser(time, duration), pair, {a->version, b->version}};
        if (why == AT_START) {
            *arena_push(&flight->scratch->memory, &flight->scratch->first_events) = due;
        } else {
            queue_add(&flight->scratch->queue, &flight->scratch->memory, &due);
        }
    }
    return true;
}

static bool expect_found(tile_flight *flight, uint32_t ball, part partner, const part_list *found)
{
    poll_cancel(flight->world, &flight->scratch->memory, found->count);
    bool simple = true;
    for (size_t i = 0; i < found->count && simple; i++) {
        const part other = found->items[i];
        simple = other == ball ||
                 expect_impact(flight, pair_of(ball, other), other == partner ? PARTNER : THIRD_PARTY);
    }
    return simple;
}

ALWAYS_INLINE sweep sweep_to_horizon(const neighbour_list *list, const body_motion *ball)
{
    return sweep_in_stage(list, &ball->path, ball->radius * (1.0 + CONTACT_MARGIN),
                          list->horizon - list->start);
}

static bool leave_fixture(tile_flight *flight, const body_motion *ball, part fixture)
{
    tile_scratch *scratch = flight->scratch;
    const sweep swept = sweep_to_horizon(&scratch->neighbours, ball);
    const part_pair own = {ball->ball, NO_PART};
    move_and_find(&scratch->hash, &scratch->memory, &swept, own, scratch->found, false);
    if (scratch->neighbours.kept) {
        neighbours_renew(&scratch->neighbours, &scratch->memory, &scratch->hash, own, swept.from,
                         scratch->found);
    }
    return expect_found(flight, ball->ball, fixture, scratch->found);
}

/* Two balls that fall alike and part never meet again. So both can ask the hash before either changes it,
 * which is quicker. */
ALWAYS_INLINE bool leave_each_other(tile_flight *flight, const body_motion *a, const body_motion *b)
{
    tile_scratch *scratch = flight->scratch;
    neighbour_list *list = &scratch->neighbours;
    part_list *found = scratch->found;
    const sweep swept[] = {sweep_to_horizon(list, a), sweep_to_horizon(list, b)};
    const part_pair ends[] = {{a->ball, b->ball}, {b->ball, a->ball}};
    const bool a_at_home = find_near_home(&scratch->hash, &scratch->memory, &swept[0], ends[0], &found[0]);
    const bool b_at_home = find_near_home(&scratch->hash, &scratch->memory, &swept[1], ends[1], &found[1]);
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        move_and_find(&scratch->hash, &scratch->memory, &swept[i], ends[i], &found[i],
                      i == 0 ? a_at_home : b_at_home);
        if (list->kept) {
            neighbours_renew(list, &scratch->memory, &scratch->hash, ends[i], swept[i].from, &found[i]);
        }
    }
    return found[0].count + found[1].count == 0 || (expect_found(flight, a->ball, b->ball, &found[0]) &&
                                                    expect_found(flight, b->ball, a->ball, &found[1]));
}

/* Lists in `near_pairs` all that may touch in the forecast, if nothing changes course. */
static void find_pairs(tile_scratch *scratch)
{
    spatial_hash *hash = &scratch->hash;
    scratch->near_pairs.count = 0;
    hash_pair_up(hash, &scratch->memory, &scratch->near_pairs);
    if (hash->world->walls.count > 0) {
        hash_pair_with_proxies(hash, &scratch->memory, scratch->found, &scratch->near_pairs);
    }
    for (size_t i = 0; i < hash->outliers.count; i++) {
        const uint32_t ball = hash->outliers.items[i];
        hash_query_unpaired(hash, &scratch->memory, ball, hash->duration, scratch->found);
        poll_cancel(hash->world, &scratch->memory, WORK_OF_A_SEARCH + scratch->found->count);
        for (size_t k = 0; k < scratch->found->count; k++) {
            if (scratch->found->items[k] != ball) {
                *arena_push(&scratch->memory, &scratch->near_pairs) = pair_of(ball, scratch->found->items[k]);
            }
        }
    }
}

ALWAYS_INLINE void fetch_ball(const tile_flight *flight, part which)
{
    const uint32_t ball = part_is_ball(which) ? which : 0;
    fetch_core(&flight->world->balls.items[world_index(flight, ball)]);
    __builtin_prefetch(&flight->scratch->known.items[ball]);
    fetch_entry(&flight->scratch->hash, ball);
}

static bool expect_first_impacts(tile_flight *flight)
{
    tile_scratch *scratch = flight->scratch;
    scratch->first_events.count = 0;
    const part_pair *pairs = scratch->near_pairs.items;
    for (size_t i = 0, count = scratch->near_pairs.count; i < count; i++) {
        if (i + PAIRS_AHEAD < count) {
            fetch_ball(flight, pairs[i + PAIRS_AHEAD].a);
            fetch_ball(flight, pairs[i + PAIRS_AHEAD].b);
        }
        if ((i + 1) % WORK_BETWEEN_POLLS == 0) {
            check_cancel(flight->world, &scratch->memory);
        }
        if (!expect_impact(flight, pairs[i], AT_START)) {
            return false;
        }
    }
    queue_open(&scratch->queue, &scratch->memory, &scratch->first_events, flight->step->duration);
    return true;
}

/* Between two points, gravity's curve strays by a quarter of the fall at most. */
ALWAYS_INLINE void pass_through(const tile_flight *flight, tile_ball *ball, carom_vec2 point)
{
    const carom_vec2 way = vec2_sub(point, ball->start);
    ball->excursion = greater(ball->excursion, greater(fabs(way.x), fabs(way.y) + 0.25 * flight->fall));
}

ALWAYS_INLINE void arrive(const tile_flight *flight, tile_ball *ball)
{
    if (ball->own.hits == 0) {
        *arena_push(&flight->scratch->memory, &flight->scratch->struck_in_stage) = ball;
    }
    note_chatter(&ball->own, flight->now);
    motion_coast(&ball->own, flight->now, 0.0);
    pass_through(flight, ball, ball->own.path.position);
}

ALWAYS_INLINE bool pays_for(body_motion *ball, const bounce *hit)
{
    ball->version++;
    ball->spent += 1.0 - hit->restitution + COST_OF_A_NEW_PARTNER;
    return ball->spent < BALL_BUDGET;
}

/* What would round differently in another order is left for when all the tiles are done. */
ALWAYS_INLINE void book(const tile_flight *flight, const event *due, const bounce *hit, bool owned)
{
    tile *area = flight->area;
    tally *books = &area->stages[flight->stage].tally;
    if (hit->free[0] && hit->free[1] && hit->heat == 0.0) {
        books->impacts += owned;
    } else if (!flight->balls) {
        bounce_add_to_tally(books, hit);
    } else if (owned) {
        if (!list_reserve(&area->bookings, area->bookings.count + 1)) {
            arena_give_up(&flight->scratch->memory);
        }
        booking *added = &area->bookings.items[area->bookings.count++];
        *added = (booking){due->time, hit->pair};
        bounce_add_to_tally(&added->added, hit);
    }
}

ALWAYS_INLINE bool take_impact(tile_flight *flight, const event *due, tile_ball *a, tile_ball *b,
                               bool both_free)
{
    bounce hit = {.pair = in_world(flight, due->pair),
                  .ends = {&a->own, &b->own},
                  .free = {both_free || a->free, both_free || b->free}};
    if (hit.free[0]) {
        arrive(flight, a);
    }
    if (hit.free[1]) {
        arrive(flight, b);
    }
    if (!bounce_prepare(flight->step, &hit)) {
        return false;
    }
    bounce_exchange(&hit);
    book(flight, due, &hit, a->owned);
    return (!hit.free[0] || pays_for(&a->own, &hit)) && (!hit.free[1] || pays_for(&b->own, &hit)) &&
           (both_free     ? leave_each_other(flight, &a->own, &b->own)
            : hit.free[0] ? leave_fixture(flight, &a->own, due->pair.b)
                          : leave_fixture(flight, &b->own, due->pair.a));
}

ALWAYS_INLINE void fetch_known(const tile_flight *flight, part which)
{
    const uint32_t index = part_is_ball(which) ? which : 0;
    const char *ball = (const char *)flight->scratch->known.items[index];
#pragma GCC unroll 3
    for (size_t bytes = 0; ball && bytes < sizeof(tile_ball); bytes += 64) {
        __builtin_prefetch(ball + bytes);
    }
    __builtin_prefetch(&flight->world->balls.items[world_index(flight, index)].radius);
    fetch_entry(&flight->scratch->hash, index);
}

static bool take_impacts(tile_flight *flight)
{
    tile_scratch *scratch = flight->scratch;
    /* Stay well inside the budget that the general step has for a stage. */
    double budget = 0.25 * STAGE_BUDGET_A_BALL * (double)flight->area->area.count;
    event_queue *queue = &scratch->queue;
    for (event due; queue_take(queue, &due);) {
        if (queue->next + EVENTS_AHEAD + 1 < queue->known.count) {
            fetch_known(flight, queue->known.items[queue->next + EVENTS_AHEAD].pair.a);
            fetch_known(flight, queue->known.items[queue->next + EVENTS_AHEAD].pair.b);
        }
        tile_ball *a = scratch->known.items[due.pair.a];
        tile_ball *b = part_is_ball(due.pair.b) ? scratch->known.items[due.pair.b] : &flight->ground;
        if (due.versions[0] == a->own.version && due.versions[1] == b->own.version) {
            poll_cancel(flight->world, &scratch->memory, WORK_OF_A_SEARCH);
            flight->now = greater(flight->now, due.time);
            if (!(part_is_ball(due.pair.b) && a->free && b->free ? take_impact(flight, &due, a, b, true)
                                                                 : take_impact(flight, &due, a, b, false)) ||
                --budget < 0.0) {
                return false;
            }
        }
    }
    return true;
}

static bool list_chattering(tile *area, const tile_ball *ball)
{
    if (!list_reserve(&area->chattering, area->chattering.count + 1)) {
        return false;
    }
    const double reach = 1.001 * ball->own.radius + ball->excursion;
    area->chattering.items[area->chattering.count++] = (chatter_bounds){
        ball->start.x - reach, ball->start.y - reach, ball->start.x + reach, ball->start.y + reach};
    return true;
}

ALWAYS_INLINE outcome outcome_of(const tile_flight *flight, const body_motion *ball)
{
    return (outcome){ball->path.position, ball->path.velocity, ball->spin, ball->angle,
                     world_index(flight, ball->ball)};
}

static bool end_stage(tile_flight *flight)
{
    tile *area = flight->area;
    tile_scratch *scratch = flight->scratch;
    const size_t count = scratch->struck_in_stage.count;
    const double duration = flight->step->duration;
    if (!list_reserve(&area->outcomes, area->outcomes.count + count)) {
        return false;
    }
    arena_reserve(&scratch->memory, &scratch->struck, scratch->struck.count + count);
    for (size_t i = 0; i < count; i++) {
        tile_ball *ball = scratch->struck.items[scratch->struck.count] = scratch->struck_in_stage.items[i];
        body_motion *own = &ball->own;
        scratch->struck.count += !ball->struck;
        ball->struck = true;
        pass_through(flight, ball, path_at(&own->path, flight->seconds - flight->stage * duration).position);
        motion_coast(own, duration, 0.0);
        area->outcomes.items[area->outcomes.count] = outcome_of(flight, own);
        area->outcomes.count += ball->owned;
        if (is_chattering(own, duration) && ball->owned && !list_chattering(area, ball)) {
            return false;
        }
        own->path.time = own->spent = 0.0;
        own->hits = own->quick_hits = 0;
        ball->stage++;
    }
    area->stages[flight->stage].outcomes.end = area->outcomes.count;
    area->stages[flight->stage].bookings.end = area->bookings.count;
    return true;
}

static bool fly_stage(tile_flight *flight)
{
    tile *area = flight->area;
    tile_scratch *scratch = flight->scratch;
    area->stages[flight->stage] =
        (tile_stage){.outcomes.first = area->outcomes.count, .bookings.first = area->bookings.count};
    flight->now = 0.0;
    scratch->struck_in_stage.count = 0;
    if (scratch->neighbours.kept) {
        neighbours_begin_stage(&scratch->neighbours, flight->step->duration);
        scratch->near_pairs.count = 0;
        neighbours_find_due(&scratch->neighbours, &scratch->memory, &scratch->near_pairs);
    }
    return expect_first_impacts(flight) && take_impacts(flight) && end_stage(flight);
}

static uint64_t fingerprint(const outcome *end, int32_t tile_index)
{
    const double values[] = {end->position.x, end->position.y, end->velocity.x, end->velocity.y, end->spin};
    uint64_t print = (uint64_t)end->ball << 32 | (uint32_t)tile_index;
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        print = (print ^ bits) * 0x9E3779B97F4A7C15U;
        print ^= print >> 29;
    }
    return print;
}

static void check_band(tile *area, const outcome *end, cell_range near, bool own)
{
    for (int32_t row = near[BOTTOM]; row <= near[TOP]; row++) {
        for (int32_t column = near[LEFT]; column <= near[RIGHT]; column++) {
            const bool here = column == area->column && row == area->row;
            if (own != here) {
                const uint64_t print = fingerprint(end, row * area->tiles->columns + column);
                area->check += own ? print : 0U - print;
            }
        }
    }
}

static void check_bands(const tile_flight *flight)
{
    tile *area = flight->area;
    const tiling *tiles = area->tiles;
    for (size_t i = 0; i < flight->scratch->struck.count; i++) {
        tile_ball *ball = flight->scratch->struck.items[i];
        area->roamed |= ball->excursion > tiles->roam;
        const cell_range near =
            tiles_near(tiles, ball->start, tiles->contact + tiles->roam + ball->excursion);
        if (near[LEFT] + near[BOTTOM] != near[RIGHT] + near[TOP]) {
            catch_up(flight, ball);
            const outcome end = outcome_of(flight, &ball->own);
            check_band(area, &end, near, ball->owned);
        }
    }
}

bool KERNEL(fly_tile)(tile *area, tile_scratch *scratch)
{
    const carom_world *world = area->step->world;
    const tiling *tiles = area->tiles;
    const size_t stages = tiles->stages;
    const double seconds = (double)stages * area->step->duration;
    const double horizon = horizon_of(stages, area->step->duration);
    hash_build(&scratch->hash, &scratch->memory, world, area->area, horizon,
               (sweep_margin){.radii = (float)CONTACT_MARGIN});
    if (scratch->hash.folded) {
        return false;
    }
    find_pairs(scratch);
    neighbours_open(&scratch->neighbours, &scratch->memory, &scratch->hash, horizon);
    scratch->neighbours.kept = stages > 1;
    for (size_t i = 0; i < scratch->near_pairs.count && stages > 1; i++) {
        neighbours_add(&scratch->neighbours, &scratch->memory, &scratch->hash, scratch->near_pairs.items[i],
                       0.0F);
    }
    arena_rewind(&scratch->memory);
    arena_resize(&scratch->memory, &scratch->known, area->area.count + 1);
    memset(scratch->known.items, 0, scratch->known.count * sizeof(tile_ball *));
    scratch->struck.count = 0;
    tile_flight flight = {area,
                          scratch,
                          area->step,
                          world,
                          area->area.balls,
                          seconds,
                          0.5 * world->settings.gravity * seconds * seconds,
                          free_flight_of(area->step->gravity, area->step->duration),
                          {border(area->column, tiles->columns, tiles->per_tile.x),
                           border(area->row, tiles->rows, tiles->per_tile.y)},
                          {border(area->column + 1, tiles->columns, tiles->per_tile.x),
                           border(area->row + 1, tiles->rows, tiles->per_tile.y)}};
    for (; flight.stage < stages; flight.stage++) {
        if (!fly_stage(&flight)) {
            return false;
        }
    }
    if (flight.balls) {
        check_bands(&flight);
    }
    return true;
}
