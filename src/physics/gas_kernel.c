/* One tile of a simple gas, through one stage. Balls go by the tile's own numbering, which keeps their order.
 */
#include "bounce.h"
#include "gas.h"
#include "sift.h"

/* How far ahead to ask for what will be needed. */
enum {
    AHEAD = 6, /* events */
    PAIRS_AHEAD = 12
};

typedef struct {
    tile *area;
    tile_scratch *scratch;
    const stage *play;
    const carom_world *world;
    const uint32_t *balls; /* NULL if the tile is the whole box */
    uint32_t *struck_of;
    struck_ball *struck;
    double fall; /* m, from rest over the stage */
    double now;
    tally elsewhere; /* of impacts that another tile books */
} flight_deck;

ALWAYS_INLINE uint32_t world_index(const flight_deck *deck, uint32_t ball)
{
    return deck->balls ? deck->balls[ball] : ball;
}

ALWAYS_INLINE const ball_core *core_of(const flight_deck *deck, uint32_t ball)
{
    return &deck->world->balls.items[world_index(deck, ball)];
}

ALWAYS_INLINE path first_path(const flight_deck *deck, const ball_core *core)
{
    return (path){0.0, core->position, core->velocity, deck->play->gravity};
}

/* Call make_room first. */
ALWAYS_INLINE struck_ball *activate(flight_deck *deck, uint32_t ball)
{
    if (deck->struck_of[ball] != 0) {
        return &deck->struck[deck->struck_of[ball]];
    }
    deck->struck_of[ball] = (uint32_t)deck->scratch->struck.count++;
    struck_ball *made = &deck->struck[deck->struck_of[ball]];
    const ball_core *core = core_of(deck, ball);
    flyer *own = &made->own;
    own->path.time = own->inertia = own->spin = own->angle = own->spent = 0.0;
    own->path.position = made->start = core->position;
    own->path.velocity = core->velocity;
    own->path.acceleration = deck->play->gravity;
    own->radius = core->radius;
    own->mass = core->mass;
    own->ball = ball;
    own->version = own->hits = own->rattles = 0;
    /* Another tile may think that it flew freely. */
    made->excursion =
        greater(fabs(core->velocity.x), fabs(core->velocity.y)) * deck->play->duration + deck->fall;
    if (deck->world->spinning) {
        const ball_detail *detail = &deck->world->details.items[world_index(deck, ball)];
        own->inertia = detail->inertia * core->mass * core->radius * core->radius;
        own->spin = detail->spin;
        own->angle = detail->angle;
    }
    return made;
}

ALWAYS_INLINE void make_room(flight_deck *deck, size_t more)
{
    tile_scratch *scratch = deck->scratch;
    pool_reserve(&scratch->memory, &scratch->struck, scratch->struck.count + more);
    deck->struck = scratch->struck.items;
}

ALWAYS_INLINE couple in_world(const flight_deck *deck, couple pair)
{
    return (couple){world_index(deck, pair.a), part_is_ball(pair.b) ? world_index(deck, pair.b) : pair.b};
}

/* The first record serves for a ball that has not been struck, too: its version is 0. */
ALWAYS_INLINE const flyer *struck_or_edges(const flight_deck *deck, part which)
{
    return &deck->struck[part_is_ball(which) ? deck->struck_of[which] : 0].own;
}

/* Whether two things that are all but touching make the stage more than simple. */
static bool is_delicate(const flight_deck *deck, couple pair, path a, path b, bool at_start)
{
    a = path_at(&a, deck->now);
    b = path_at(&b, deck->now);
    const standing near = standing_between(deck->world, in_world(deck, pair), &a, &b);
    return at_start ? is_overlapping(&near) || is_resting(deck->play, in_world(deck, pair), &near)
                    : is_touching(&near, TOUCHING);
}

typedef enum {
    AT_START,
    THIRD_PARTY, /* to an impact that has just happened */
    PARTNER
} occasion;

/* Queues the couple's next impact. False if the stage is not simple. */
ALWAYS_INLINE bool expect_impact(flight_deck *deck, couple pair, occasion why)
{
    const double duration = deck->play->duration;
    const flyer *known[] = {struck_or_edges(deck, pair.a), struck_or_edges(deck, pair.b)};
    const ball_core *core = core_of(deck, pair.a);
    const path a = known[0] != &deck->struck->own ? known[0]->path : first_path(deck, core);
    encounter coming;
    double wait = NEVER;
    if (part_is_ball(pair.b)) {
        const ball_core *other = core_of(deck, pair.b);
        const path b = known[1] != &deck->struck->own ? known[1]->path : first_path(deck, other);
        const double distance = core->radius + other->radius;
        coming = encounter_of(a, b, lesser(core->radius, other->radius));
        if (why != PARTNER &&
            !clearly_apart(a.position, vec2_sub(a.position, coming.relative.position), distance) &&
            is_delicate(deck, pair, a, b, why == AT_START)) {
            return false;
        }
        wait = time_to_disc(&coming.relative, distance, duration - coming.relative.time, coming.faked);
    } else {
        coming = encounter_with_fitting(a, core->radius);
        if (why != PARTNER && is_delicate(deck, pair, a, (path){0}, why == AT_START)) {
            return false;
        }
        wait = time_to_edge(&deck->world->settings, &coming, core->radius, part_index(pair.b),
                            duration - a.time);
    }
    if (wait < NEVER) {
        const event due = {
            lesser(coming.relative.time + wait, duration), pair, {known[0]->version, known[1]->version}};
        if (why == AT_START) {
            *pool_push(&deck->scratch->memory, &deck->scratch->first_events) = due;
        } else {
            queue_add(&deck->scratch->queue, &deck->scratch->memory, &due);
        }
    }
    return true;
}

static bool expect_found(flight_deck *deck, uint32_t ball, part partner, bool at_start)
{
    const part_list *found = &deck->scratch->found;
    keep_watch(deck->world, &deck->scratch->memory, found->count);
    bool simple = true;
    for (size_t i = 0; i < found->count && simple; i++) {
        const part other = found->items[i];
        const occasion why = other == partner ? PARTNER : THIRD_PARTY;
        simple = other == ball || expect_impact(deck, couple_of(ball, other), at_start ? AT_START : why);
    }
    return simple;
}

ALWAYS_INLINE bool look_ahead(flight_deck *deck, const flyer *ball, part partner, bool at_start)
{
    tile_scratch *scratch = deck->scratch;
    const sweep swept = sweep_of(&ball->path, ball->radius * (1.0 + CLOSE), deck->play->duration);
    /* Two balls that fall alike and part never meet again. */
    const part parted = deck->world->holds.count == 0 ? partner : NO_PART;
    move_and_find(&scratch->hash, &scratch->memory, &swept, (couple){ball->ball, parted}, &scratch->found);
    return scratch->found.count == 0 || expect_found(deck, ball->ball, partner, at_start);
}

static bool expect_first_impacts(flight_deck *deck)
{
    tile_scratch *scratch = deck->scratch;
    grid *hash = &scratch->hash;
    const hold *holds = deck->world->holds.items;
    make_room(deck, deck->world->holds.count);
    for (size_t i = 0; i < deck->world->holds.count; i++) {
        activate(deck, holds[i].ball)->own.path = deck->play->mover_of.items[holds[i].ball]->path;
    }
    scratch->near_pairs.count = 0;
    grid_pair_up(hash, &scratch->memory, &scratch->near_pairs);
    scratch->first_events.count = 0;
    bool simple = !hash->folded;
    const couple *pairs = scratch->near_pairs.items;
    for (size_t i = 0, count = scratch->near_pairs.count; i < count && simple; i++) {
        if (i + PAIRS_AHEAD < count) {
            fetch_core(core_of(deck, pairs[i + PAIRS_AHEAD].a));
            fetch_core(core_of(deck, pairs[i + PAIRS_AHEAD].b));
        }
        if ((i + 1) % WORK_BETWEEN_ASKINGS == 0) {
            ask_lookout(deck->world, &scratch->memory);
        }
        simple = expect_impact(deck, pairs[i], AT_START);
    }
    for (size_t i = 0; i < hash->outliers.count && simple; i++) {
        const uint32_t ball = hash->outliers.items[i];
        grid_find_unpaired(hash, &scratch->memory, ball, hash->duration, &scratch->found);
        simple = expect_found(deck, ball, NO_PART, true);
    }
    for (size_t i = 0; i < deck->world->holds.count && simple; i++) {
        simple = look_ahead(deck, &activate(deck, holds[i].ball)->own, NO_PART, true);
    }
    queue_open(&scratch->queue, &scratch->memory, &scratch->first_events, deck->play->duration);
    return simple;
}

ALWAYS_INLINE bool is_own(const flight_deck *deck, carom_vec2 start)
{
    const tiling *tiles = deck->area->tiles;
    return ((int32_t)clamped(start.x * tiles->per_tile.x, 0.0, tiles->columns - 1) == deck->area->column) &&
           ((int32_t)clamped(start.y * tiles->per_tile.y, 0.0, tiles->rows - 1) == deck->area->row);
}

/* Between two points, gravity's curve strays by a quarter of the fall at most. */
ALWAYS_INLINE void arrive(const flight_deck *deck, struck_ball *ball)
{
    flyer_coast(&ball->own, deck->now, 0.0);
    const carom_vec2 way = vec2_sub(ball->own.path.position, ball->start);
    ball->excursion = greater(ball->excursion, greater(fabs(way.x), fabs(way.y) + 0.25 * deck->fall));
}

ALWAYS_INLINE bool pays_for(flyer *ball, const bounce *hit)
{
    ball->version++;
    ball->spent += 1.0 - hit->restitution + COST_OF_A_NEW_PARTNER;
    return ball->spent < BALL_BUDGET;
}

ALWAYS_INLINE bool take_impact(flight_deck *deck, couple pair, bool two_balls)
{
    make_room(deck, 2);
    struck_ball *a = activate(deck, pair.a);
    struck_ball *b = two_balls ? activate(deck, pair.b) : deck->struck;
    note_rattle(&a->own, deck->now);
    arrive(deck, a);
    if (two_balls) {
        note_rattle(&b->own, deck->now);
        arrive(deck, b);
    }
    bounce hit = {.pair = in_world(deck, pair), .ends = {&a->own, &b->own}, .free = {true, two_balls}};
    if (!bounce_prepare(deck->play, &hit)) {
        return false;
    }
    bounce_exchange(&hit);
    tally *books[] = {&deck->elsewhere, &deck->area->tally};
    bounce_book(books[is_own(deck, a->start)], &hit);
    if (!pays_for(&a->own, &hit) || (two_balls && !pays_for(&b->own, &hit))) {
        return false;
    }
    return look_ahead(deck, &a->own, pair.b, false) &&
           (!two_balls || look_ahead(deck, &b->own, pair.a, false));
}

ALWAYS_INLINE void fetch_ball(const flight_deck *deck, part which)
{
    const uint32_t ball = part_is_ball(which) ? which : 0;
    fetch_core(core_of(deck, ball));
    __builtin_prefetch(&deck->struck_of[ball]);
    __builtin_prefetch(&deck->scratch->hash.places.items[ball]);
    __builtin_prefetch(&deck->scratch->hash.homes.items[ball]);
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

static bool list_rattler(tile *area, const struck_ball *ball)
{
    if (!list_reserve(&area->rattlers, area->rattlers.count + 1)) {
        return false;
    }
    const double reach = 1.001 * ball->own.radius + ball->excursion;
    area->rattlers.items[area->rattlers.count++] =
        (haunt){ball->start.x - reach, ball->start.y - reach, ball->start.x + reach, ball->start.y + reach};
    return true;
}

static bool hand_in(flight_deck *deck)
{
    tile *area = deck->area;
    if (!list_reserve(&area->outcomes, deck->scratch->struck.count)) {
        return false;
    }
    deck->now = deck->play->duration;
    for (size_t i = 1; i < deck->scratch->struck.count; i++) {
        arrive(deck, &deck->struck[i]);
        const flyer *ball = &deck->struck[i].own;
        const double excursion = deck->struck[i].excursion;
        area->roamed |= excursion > area->tiles->roam;
        outcome *end = &area->outcomes.items[area->outcomes.count];
        *end = (outcome){ball->path.position, ball->path.velocity, ball->spin, ball->angle,
                         world_index(deck, ball->ball)};
        const carom_vec2 start = deck->struck[i].start;
        const cell_range near = tiles_near(
            area->tiles, start, deck->balls ? area->tiles->contact + area->tiles->roam + excursion : 0.0);
        bool own = near[LEFT] == area->column && near[BOTTOM] == area->row;
        if (near[LEFT] + near[BOTTOM] != near[RIGHT] + near[TOP]) {
            own = is_own(deck, start);
            check_band(area, end, near, own);
        }
        area->outcomes.count += own;
        if (own && is_rattling(ball, deck->now) && !list_rattler(area, &deck->struck[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < deck->world->holds.count; i++) {
        const uint32_t ball = deck->world->holds.items[i].ball;
        const carom_vec2 pull = deck->play->mover_of.items[ball]->pull;
        area->tally.work +=
            vec2_dot(pull, vec2_sub(activate(deck, ball)->own.path.position, core_of(deck, ball)->position));
        area->tally.hand = vec2_add_scaled(area->tally.hand, pull, deck->now);
    }
    return true;
}

bool KERNEL(fly_tile)(tile *area, tile_scratch *scratch)
{
    const carom_world *world = area->play->world;
    grid_build(&scratch->hash, &scratch->memory, world, area->area, area->play->duration,
               (widening){.radii = (float)CLOSE});
    pool_resize(&scratch->memory, &scratch->struck_of, area->area.count + 1);
    memset(scratch->struck_of.items, 0, scratch->struck_of.count * sizeof(uint32_t));
    pool_resize(&scratch->memory, &scratch->struck, 1);
    scratch->struck.items[0] = (struck_ball){0};
    flight_deck deck = {area,
                        scratch,
                        area->play,
                        world,
                        area->area.balls,
                        scratch->struck_of.items,
                        scratch->struck.items,
                        .fall = 0.5 * world->settings.gravity * area->play->duration * area->play->duration};
    if (!expect_first_impacts(&deck)) {
        return false;
    }
    /* Stay well inside the budget that the general step has for a stage. */
    double budget = 0.25 * STAGE_BUDGET_A_BALL * (double)area->area.count;
    event_queue *queue = &scratch->queue;
    for (event due; queue_take(queue, &due);) {
        if (queue->next + AHEAD < queue->known.count) {
            fetch_ball(&deck, queue->known.items[queue->next + AHEAD].pair.a);
            fetch_ball(&deck, queue->known.items[queue->next + AHEAD].pair.b);
        }
        if (due.versions[0] == struck_or_edges(&deck, due.pair.a)->version &&
            due.versions[1] == struck_or_edges(&deck, due.pair.b)->version) {
            keep_watch(world, &scratch->memory, WORK_OF_A_SEARCH);
            deck.now = greater(deck.now, due.time);
            if (!(part_is_ball(due.pair.b) ? take_impact(&deck, due.pair, true)
                                           : take_impact(&deck, due.pair, false)) ||
                --budget < 0.0) {
                return false;
            }
        }
    }
    return hand_in(&deck);
}
