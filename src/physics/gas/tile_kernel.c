/* One tile of a simple gas, through one stage. Balls go by the tile's own numbering, which keeps their order.
 */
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
    AHEAD = 6, /* events */
    PAIRS_AHEAD = 12
};

typedef struct {
    tile *area;
    tile_scratch *scratch;
    const step_context *step;
    const carom_world *world;
    const uint32_t *balls; /* NULL if the tile is the whole box */
    uint32_t *struck_of;
    struck_ball *struck;
    double fall; /* m, from rest over the stage */
    double now;
    tally elsewhere; /* of impacts that another tile books */
} tile_flight;

ALWAYS_INLINE uint32_t world_index(const tile_flight *flight, uint32_t ball)
{
    return flight->balls ? flight->balls[ball] : ball;
}

ALWAYS_INLINE const ball_core *core_of(const tile_flight *flight, uint32_t ball)
{
    return &flight->world->balls.items[world_index(flight, ball)];
}

ALWAYS_INLINE path first_path(const tile_flight *flight, const ball_core *core)
{
    return (path){0.0, core->position, core->velocity, flight->step->gravity};
}

/* Call make_room first. */
ALWAYS_INLINE struck_ball *activate(tile_flight *flight, uint32_t ball)
{
    if (flight->struck_of[ball] != 0) {
        return &flight->struck[flight->struck_of[ball]];
    }
    flight->struck_of[ball] = (uint32_t)flight->scratch->struck.count++;
    struck_ball *made = &flight->struck[flight->struck_of[ball]];
    const ball_core *core = core_of(flight, ball);
    body_motion *own = &made->own;
    own->path.time = own->inertia = own->spin = own->angle = own->spent = 0.0;
    own->path.position = made->start = core->position;
    own->path.velocity = core->velocity;
    own->path.acceleration = flight->step->gravity;
    own->radius = core->radius;
    own->mass = core->mass;
    own->ball = ball;
    own->version = own->hits = own->quick_hits = 0;
    /* Another tile may think that it flew freely. */
    made->excursion =
        greater(fabs(core->velocity.x), fabs(core->velocity.y)) * flight->step->duration + flight->fall;
    if (flight->world->spinning) {
        const ball_detail *detail = &flight->world->details.items[world_index(flight, ball)];
        own->inertia = detail->inertia * core->mass * core->radius * core->radius;
        own->spin = detail->spin;
        own->angle = detail->angle;
    }
    return made;
}

ALWAYS_INLINE void make_room(tile_flight *flight, size_t more)
{
    tile_scratch *scratch = flight->scratch;
    arena_reserve(&scratch->memory, &scratch->struck, scratch->struck.count + more);
    flight->struck = scratch->struck.items;
}

ALWAYS_INLINE part_pair in_world(const tile_flight *flight, part_pair pair)
{
    return (part_pair){world_index(flight, pair.a),
                       part_is_ball(pair.b) ? world_index(flight, pair.b) : pair.b};
}

/* The first record serves for a ball that has not been struck, too: its version is 0. */
ALWAYS_INLINE const body_motion *struck_or_edges(const tile_flight *flight, part which)
{
    return &flight->struck[part_is_ball(which) ? flight->struck_of[which] : 0].own;
}

/* Whether two things that are all but touching make the stage more than simple. */
static bool is_delicate(const tile_flight *flight, part_pair pair, path a, path b, bool at_start)
{
    a = path_at(&a, flight->now);
    b = path_at(&b, flight->now);
    const contact_state near = contact_state_between(flight->world, in_world(flight, pair), &a, &b);
    return at_start ? is_overlapping(&near) || is_resting(flight->step, in_world(flight, pair), &near)
                    : is_touching(&near, TOUCHING_GAP);
}

typedef enum {
    AT_START,
    THIRD_PARTY, /* to an impact that has just happened */
    PARTNER
} occasion;

/* Queues the pair's next impact. False if the stage is not simple. */
ALWAYS_INLINE bool expect_impact(tile_flight *flight, part_pair pair, occasion why)
{
    const double duration = flight->step->duration;
    const body_motion *known[] = {struck_or_edges(flight, pair.a), struck_or_edges(flight, pair.b)};
    const ball_core *core = core_of(flight, pair.a);
    const path a = known[0] != &flight->struck->own ? known[0]->path : first_path(flight, core);
    encounter coming;
    double wait = NEVER;
    if (part_is_ball(pair.b)) {
        const ball_core *other = core_of(flight, pair.b);
        const path b = known[1] != &flight->struck->own ? known[1]->path : first_path(flight, other);
        const double distance = core->radius + other->radius;
        coming = encounter_of(a, b, lesser(core->radius, other->radius));
        if (why != PARTNER &&
            !clearly_apart(a.position, vec2_sub(a.position, coming.relative.position), distance) &&
            is_delicate(flight, pair, a, b, why == AT_START)) {
            return false;
        }
        wait = time_to_disc(&coming.relative, distance, duration - coming.relative.time, coming.tolerance);
    } else {
        coming = encounter_with_fixture(a, core->radius);
        if (why != PARTNER && is_delicate(flight, pair, a, (path){0}, why == AT_START)) {
            return false;
        }
        wait = time_to_edge(&flight->world->settings, &coming, core->radius, part_index(pair.b),
                            duration - a.time);
    }
    if (wait < NEVER) {
        const event due = {
            lesser(coming.relative.time + wait, duration), pair, {known[0]->version, known[1]->version}};
        if (why == AT_START) {
            *arena_push(&flight->scratch->memory, &flight->scratch->first_events) = due;
        } else {
            queue_add(&flight->scratch->queue, &flight->scratch->memory, &due);
        }
    }
    return true;
}

static bool expect_found(tile_flight *flight, uint32_t ball, part partner, bool at_start)
{
    const part_list *found = &flight->scratch->found;
    poll_cancel(flight->world, &flight->scratch->memory, found->count);
    bool simple = true;
    for (size_t i = 0; i < found->count && simple; i++) {
        const part other = found->items[i];
        const occasion why = other == partner ? PARTNER : THIRD_PARTY;
        simple = other == ball || expect_impact(flight, pair_of(ball, other), at_start ? AT_START : why);
    }
    return simple;
}

ALWAYS_INLINE bool look_ahead(tile_flight *flight, const body_motion *ball, part partner, bool at_start)
{
    tile_scratch *scratch = flight->scratch;
    const sweep swept = sweep_of(&ball->path, ball->radius * (1.0 + CONTACT_MARGIN), flight->step->duration);
    /* Two balls that fall alike and part never meet again. */
    const part parted = flight->world->holds.count == 0 ? partner : NO_PART;
    move_and_find(&scratch->hash, &scratch->memory, &swept, (part_pair){ball->ball, parted}, &scratch->found);
    return scratch->found.count == 0 || expect_found(flight, ball->ball, partner, at_start);
}

static bool expect_first_impacts(tile_flight *flight)
{
    tile_scratch *scratch = flight->scratch;
    spatial_hash *hash = &scratch->hash;
    const hold *holds = flight->world->holds.items;
    make_room(flight, flight->world->holds.count);
    for (size_t i = 0; i < flight->world->holds.count; i++) {
        activate(flight, holds[i].ball)->own.path = flight->step->body_of_ball.items[holds[i].ball]->path;
    }
    scratch->near_pairs.count = 0;
    hash_pair_up(hash, &scratch->memory, &scratch->near_pairs);
    scratch->first_events.count = 0;
    bool simple = !hash->folded;
    const part_pair *pairs = scratch->near_pairs.items;
    for (size_t i = 0, count = scratch->near_pairs.count; i < count && simple; i++) {
        if (i + PAIRS_AHEAD < count) {
            fetch_core(core_of(flight, pairs[i + PAIRS_AHEAD].a));
            fetch_core(core_of(flight, pairs[i + PAIRS_AHEAD].b));
        }
        if ((i + 1) % WORK_BETWEEN_POLLS == 0) {
            check_cancel(flight->world, &scratch->memory);
        }
        simple = expect_impact(flight, pairs[i], AT_START);
    }
    for (size_t i = 0; i < hash->outliers.count && simple; i++) {
        const uint32_t ball = hash->outliers.items[i];
        hash_query_unpaired(hash, &scratch->memory, ball, hash->duration, &scratch->found);
        simple = expect_found(flight, ball, NO_PART, true);
    }
    for (size_t i = 0; i < flight->world->holds.count && simple; i++) {
        simple = look_ahead(flight, &activate(flight, holds[i].ball)->own, NO_PART, true);
    }
    queue_open(&scratch->queue, &scratch->memory, &scratch->first_events, flight->step->duration);
    return simple;
}

ALWAYS_INLINE bool is_own(const tile_flight *flight, carom_vec2 start)
{
    const tiling *tiles = flight->area->tiles;
    return ((int32_t)clamped(start.x * tiles->per_tile.x, 0.0, tiles->columns - 1) == flight->area->column) &&
           ((int32_t)clamped(start.y * tiles->per_tile.y, 0.0, tiles->rows - 1) == flight->area->row);
}

/* Between two points, gravity's curve strays by a quarter of the fall at most. */
ALWAYS_INLINE void arrive(const tile_flight *flight, struck_ball *ball)
{
    motion_coast(&ball->own, flight->now, 0.0);
    const carom_vec2 way = vec2_sub(ball->own.path.position, ball->start);
    ball->excursion = greater(ball->excursion, greater(fabs(way.x), fabs(way.y) + 0.25 * flight->fall));
}

ALWAYS_INLINE bool pays_for(body_motion *ball, const bounce *hit)
{
    ball->version++;
    ball->spent += 1.0 - hit->restitution + COST_OF_A_NEW_PARTNER;
    return ball->spent < BALL_BUDGET;
}

ALWAYS_INLINE bool take_impact(tile_flight *flight, part_pair pair, bool two_balls)
{
    make_room(flight, 2);
    struck_ball *a = activate(flight, pair.a);
    struck_ball *b = two_balls ? activate(flight, pair.b) : flight->struck;
    note_chatter(&a->own, flight->now);
    arrive(flight, a);
    if (two_balls) {
        note_chatter(&b->own, flight->now);
        arrive(flight, b);
    }
    bounce hit = {.pair = in_world(flight, pair), .ends = {&a->own, &b->own}, .free = {true, two_balls}};
    if (!bounce_prepare(flight->step, &hit)) {
        return false;
    }
    bounce_exchange(&hit);
    tally *books[] = {&flight->elsewhere, &flight->area->tally};
    bounce_add_to_tally(books[is_own(flight, a->start)], &hit);
    if (!pays_for(&a->own, &hit) || (two_balls && !pays_for(&b->own, &hit))) {
        return false;
    }
    return look_ahead(flight, &a->own, pair.b, false) &&
           (!two_balls || look_ahead(flight, &b->own, pair.a, false));
}

ALWAYS_INLINE void fetch_ball(const tile_flight *flight, part which)
{
    const uint32_t ball = part_is_ball(which) ? which : 0;
    fetch_core(core_of(flight, ball));
    __builtin_prefetch(&flight->struck_of[ball]);
    __builtin_prefetch(&flight->scratch->hash.places.items[ball]);
    __builtin_prefetch(&flight->scratch->hash.homes.items[ball]);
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

static bool list_chattering(tile *area, const struck_ball *ball)
{
    if (!list_reserve(&area->chattering, area->chattering.count + 1)) {
        return false;
    }
    const double reach = 1.001 * ball->own.radius + ball->excursion;
    area->chattering.items[area->chattering.count++] = (chatter_bounds){
        ball->start.x - reach, ball->start.y - reach, ball->start.x + reach, ball->start.y + reach};
    return true;
}

static bool report_outcomes(tile_flight *flight)
{
    tile *area = flight->area;
    if (!list_reserve(&area->outcomes, flight->scratch->struck.count)) {
        return false;
    }
    flight->now = flight->step->duration;
    for (size_t i = 1; i < flight->scratch->struck.count; i++) {
        arrive(flight, &flight->struck[i]);
        const body_motion *ball = &flight->struck[i].own;
        const double excursion = flight->struck[i].excursion;
        area->roamed |= excursion > area->tiles->roam;
        outcome *end = &area->outcomes.items[area->outcomes.count];
        *end = (outcome){ball->path.position, ball->path.velocity, ball->spin, ball->angle,
                         world_index(flight, ball->ball)};
        const carom_vec2 start = flight->struck[i].start;
        const cell_range near = tiles_near(
            area->tiles, start, flight->balls ? area->tiles->contact + area->tiles->roam + excursion : 0.0);
        bool own = near[LEFT] == area->column && near[BOTTOM] == area->row;
        if (near[LEFT] + near[BOTTOM] != near[RIGHT] + near[TOP]) {
            own = is_own(flight, start);
            check_band(area, end, near, own);
        }
        area->outcomes.count += own;
        if (own && is_chattering(ball, flight->now) && !list_chattering(area, &flight->struck[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < flight->world->holds.count; i++) {
        const uint32_t ball = flight->world->holds.items[i].ball;
        const carom_vec2 pull = flight->step->body_of_ball.items[ball]->pull;
        area->tally.work += vec2_dot(
            pull, vec2_sub(activate(flight, ball)->own.path.position, core_of(flight, ball)->position));
        area->tally.hand = vec2_add_scaled(area->tally.hand, pull, flight->now);
    }
    return true;
}

bool KERNEL(fly_tile)(tile *area, tile_scratch *scratch)
{
    const carom_world *world = area->step->world;
    hash_build(&scratch->hash, &scratch->memory, world, area->area, area->step->duration,
               (sweep_margin){.radii = (float)CONTACT_MARGIN});
    arena_resize(&scratch->memory, &scratch->struck_of, area->area.count + 1);
    memset(scratch->struck_of.items, 0, scratch->struck_of.count * sizeof(uint32_t));
    arena_resize(&scratch->memory, &scratch->struck, 1);
    scratch->struck.items[0] = (struck_ball){0};
    tile_flight flight = {area,
                          scratch,
                          area->step,
                          world,
                          area->area.balls,
                          scratch->struck_of.items,
                          scratch->struck.items,
                          .fall =
                              0.5 * world->settings.gravity * area->step->duration * area->step->duration};
    if (!expect_first_impacts(&flight)) {
        return false;
    }
    /* Stay well inside the budget that the general step has for a stage. */
    double budget = 0.25 * STAGE_BUDGET_A_BALL * (double)area->area.count;
    event_queue *queue = &scratch->queue;
    for (event due; queue_take(queue, &due);) {
        if (queue->next + AHEAD < queue->known.count) {
            fetch_ball(&flight, queue->known.items[queue->next + AHEAD].pair.a);
            fetch_ball(&flight, queue->known.items[queue->next + AHEAD].pair.b);
        }
        if (due.versions[0] == struck_or_edges(&flight, due.pair.a)->version &&
            due.versions[1] == struck_or_edges(&flight, due.pair.b)->version) {
            poll_cancel(world, &scratch->memory, WORK_OF_A_SEARCH);
            flight.now = greater(flight.now, due.time);
            if (!(part_is_ball(due.pair.b) ? take_impact(&flight, due.pair, true)
                                           : take_impact(&flight, due.pair, false)) ||
                --budget < 0.0) {
                return false;
            }
        }
    }
    return report_outcomes(&flight);
}
