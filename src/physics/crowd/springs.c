/* The springs of a crowd: how stiff they are, and how they start and end a stage. */
#include "bodies.h"
#include "census.h"
#include "crowd_state.h"
#include "moving_fixtures.h"
#include "parallel.h"
#include "phases.h"
#include "stored_contacts.h"

#include <string.h>

/* It depends only on what edits change, or a crowd at e = 1 could not keep its energy. */
void crowd_choose_stiffness(step_context *step)
{
    const carom_world *world = step->world;
    const census *balls = world_census(step->world);
    const double count = (double)balls->count;
    const double mass = balls->mass / count;
    double layers = count * 2.0 * balls->mean_radius / world->settings.width;
    if (obstacle_count(world) > 0 || world->settings.edges != CAROM_EDGES_WALLS) {
        layers = greater(layers, sqrt(count));
    }
    const double load = FORCE_CHAIN * clamped(layers, FEWEST_LAYERS, greater(count, FEWEST_LAYERS)) * mass *
                        greater(-step->gravity.y, LEAST_GRAVITY);
    const double size = greater(balls->least_radius, balls->mean_radius / 3.0);
    const double cheap_rate = 0.4 * lesser(CHEAP_SUBSTEP_LOAD / count, 0.5 * MOST_SUBSTEPS); /* rad/s */
    crowd_plan *plan = &step->crowd->plan;
    plan->stiffness = clamped(mass_in_crowd(world, balls->least_mass) * cheap_rate * cheap_rate,
                              load / (WORST_SQUEEZE * size), load / (BEST_SQUEEZE * size));
    plan->fastest = 0.5 * size * sqrt(plan->stiffness / mass);
}

/* The share of critical damping that gives about this e, to within a seventh, without a logarithm. */
static double damping_for(double e)
{
    const double pi = 3.141592653589793;
    return (1.0 - e) * MOST_DAMPING / greater(MOST_DAMPING * pi * sqrt(e), 1.0 - e);
}

/* sqrt(K) at the limit of stability. */
static double longest_stable_substep(double damping)
{
    const double half = 1.5 * damping;
    return sqrt(half * half + STABILITY) - half;
}

static void choose_substeps(step_context *step)
{
    crowd_state *crowd = step->crowd;
    const carom_world *world = step->world;
    const double damping = damping_for(restitution_at(&world->settings.restitution, 0.0));
    const double wanted = sqrt(crowd->plan.stiffness / crowd->lightest) / longest_stable_substep(damping);
    const double most =
        clamped(MOST_SUBSTEP_LOAD / (double)world->balls.count, LEAST_SUBSTEP_LIMIT, MOST_SUBSTEPS);
    crowd->plan.substeps = (int)greater(ceil(lesser(wanted, most) * step->duration), 1.0);
    crowd->plan.substep_time = step->duration / crowd->plan.substeps;
}

/* The books take what is cut off as heat. */
static float bearable(double speed)
{
    return (float)clamped(speed, -MOST_CROWD_SPEED, MOST_CROWD_SPEED);
}

static void load_some_members(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    const carom_world *world = step->world;
    const double substep_time = crowd->plan.substep_time;
    const index_range members = even_members_of(crowd, index);
    memset(crowd->push + index * crowd->pitch + members.first, 0,
           (members.end - members.first) * sizeof(quad));
    for (size_t i = members.first; i < members.end; i++) {
        const crowd_member *own = &crowd->members.items[i];
        crowd->motion[i] = crowd->inverse_mass[i] = crowd->boost[i] = (quad){0.0F};
        if (!own->asleep) {
            const ball_core *ball = &world->balls.items[own->ball];
            const ball_detail *detail = &world->details.items[own->ball];
            const carom_vec2 acceleration =
                own->tied ? free_acceleration(step, step->body_of_ball.items[own->ball]->body)
                          : step->gravity;
            const float inverse_mass = (float)(substep_time / own->mass);
            crowd->motion[i] = (quad){bearable(ball->velocity.x), bearable(ball->velocity.y),
                                      bearable(detail->spin * ball->radius)};
            crowd->inverse_mass[i] = (quad){inverse_mass, world->settings.track ? 0.0F : inverse_mass,
                                            inverse_mass / (float)detail->inertia};
            crowd->boost[i] =
                (quad){(float)(acceleration.x * substep_time), (float)(acceleration.y * substep_time)};
        }
        crowd->travel[i] = 0.5F * crowd->motion[i];
    }
}

/* A kick walks all these arrays in step. Each starts a little further into its page than the last, or they
 * would compete for the same places in the cache, which can make a kick three times as slow. */
static void lay_out_members(step_context *step)
{
    const size_t page = 4096 / sizeof(quad);
    const size_t stagger = 320 / sizeof(quad);
    crowd_state *crowd = step->crowd;
    crowd->pitch = (crowd->members.count + step->moving.count) / page * page + page + stagger;
    arena_resize(&step->memory, &crowd->quads, (4 + crowd->chunks.count) * crowd->pitch);
    crowd->motion = crowd->quads.items;
    crowd->inverse_mass = crowd->motion + crowd->pitch;
    crowd->boost = crowd->inverse_mass + crowd->pitch;
    crowd->travel = crowd->boost + crowd->pitch;
    crowd->push = crowd->travel + crowd->pitch;
}

static void load_members(step_context *step)
{
    const crowd_state *crowd = step->crowd;
    lay_out_members(step);
    crowd->motion[0] = (quad){0.0F};
    for (size_t k = 0; k < crowd->chunks.count; k++) {
        crowd->push[k * crowd->pitch] = (quad){0.0F};
    }
    for (size_t i = 0; i < step->moving.count; i++) {
        const carom_vec2 velocity = step->moving.items[i].velocity;
        crowd->motion[crowd->members.count + i] = (quad){bearable(velocity.x), bearable(velocity.y)};
        for (size_t k = 0; k < crowd->chunks.count; k++) {
            crowd->push[k * crowd->pitch + crowd->members.count + i] = (quad){0.0F};
        }
    }
    parallel_for(step->world, load_some_members, step, crowd->chunks.count);
}

/* Where the kernels find the motion of a spring's end: at its member, or at a moving fixture's own place. */
static inline uint32_t place_of(const step_context *step, part which, uint32_t member)
{
    const moving_fixture *fixture = member == 0 && step->fixtures_move ? moving_find(step, which) : NULL;
    return fixture ? (uint32_t)(step->crowd->members.count + (size_t)(fixture - step->moving.items)) : member;
}

/* What follows from e. It is seldom different from the last spring's. */
typedef struct {
    double restitution;
    double damping;   /* share of critical */
    double stiffness; /* N/m that each kg can bear at this substep */
} spring_law;

static inline void update_law(spring_law *law, double e, double substep_time)
{
    if (e != law->restitution) {
        const double bold = longest_stable_substep(lesser(damping_for(e), 0.2)) / substep_time;
        *law = (spring_law){e, damping_for(e), bold * bold};
    }
}

/* A chunk's springs, as they are loaded a block at a time. */
typedef struct {
    const step_context *step;
    spring_block *block;
    spring_facts facts;
    spring_law law;
    double restitution; /* summed */
    bool rough;
} spring_loader;

static void place_by_fixture(spring_loader *loader, size_t at, part_pair pair)
{
    const carom_world *world = loader->step->world;
    const ball_core *ball = &world->balls.items[pair.a];
    const separation apart = separation_from_fixture(world, ball->position, ball->radius, pair.b);
    const bool face = apart.flat || apart.curve != 0;
    const double length = ball->radius + (face ? FLAT_WALL_DEPTH * ball->radius : 0.0);
    loader->facts.x[at] = apart.normal.x * (length + apart.gap);
    loader->facts.y[at] = apart.normal.y * (length + apart.gap);
    loader->facts.length[at] = length;
    loader->facts.gap[at] = apart.gap;
    loader->block->flat_x[at] = face ? (float)-apart.normal.y : 0.0F;
    loader->block->flat_y[at] = face ? (float)apart.normal.x : 0.0F;
}

/* `a` and `b` are the pair's members. It is compiled once for two that are `both_free`, and once for the
 * rest. */
ALWAYS_INLINE void gather_facts(spring_loader *loader, size_t at, part_pair pair, uint32_t a, uint32_t b,
                                const contact *stored, bool both_free)
{
    const crowd_state *crowd = loader->step->crowd;
    const carom_world *world = loader->step->world;
    const ball_core *balls = world->balls.items;
    const crowd_member *members = crowd->members.items;
    spring_block *block = loader->block;
    spring_facts *facts = &loader->facts;
    if (both_free || part_is_ball(pair.b)) {
        const carom_vec2 way =
            nearest_way(&world->settings, vec2_sub(balls[pair.b].position, balls[pair.a].position));
        facts->x[at] = way.x;
        facts->y[at] = way.y;
        facts->length[at] = balls[pair.a].radius + balls[pair.b].radius;
        facts->gap[at] = NEVER;
    } else {
        place_by_fixture(loader, at, pair);
    }
    /* Against what is fixed, both of these are the free ball. */
    const uint32_t first = both_free || a != 0 ? pair.a : pair.b;
    const uint32_t second = both_free || b != 0 ? pair.b : pair.a;
    const double size = facts->size[at] = lesser(balls[first].radius, balls[second].radius);
    facts->masses[0][at] = members[both_free || a != 0 ? a : b].mass;
    facts->masses[1][at] = both_free ? members[b].mass : 0.0;
    facts->light[at] = lesser(members[a].light, members[b].light);
    facts->force[at] = stored->force;
    const uint32_t places[] = {both_free ? a : place_of(loader->step, pair.a, a),
                               both_free ? b : place_of(loader->step, pair.b, b)};
    const quad relative = quad_size(crowd->motion[places[1]] - crowd->motion[places[0]]);
    const double speed = relative[0] + relative[1];
    const surface between = surface_between(world, pair);
    update_law(&loader->law, restitution_at(between.restitution, speed), crowd->plan.substep_time);
    facts->bearable[at] = loader->law.stiffness;
    facts->damping[at] = loader->law.damping;
    loader->restitution += loader->law.restitution;
    block->a[at] = places[0] * (uint32_t)sizeof(quad);
    block->b[at] = places[1] * (uint32_t)sizeof(quad);
    block->friction_force[at] = (float)stored->friction_force;
    block->known[at] = stored->crowd;
    if (between.static_friction > 0.0) {
        loader->rough = true;
        const ball_detail *details = world->details.items;
        block->shear[at] =
            (float)(SHEAR * lesser(lesser(details[first].inertia, details[second].inertia), 0.4));
        block->friction[at] =
            (float)(speed * speed < 0.01 * loader->step->press * size ? between.static_friction
                                                                      : between.friction);
    }
}

static const contact NO_CONTACT = {0};

/* `stored` may be NULL. Returns whether the spring is hidden at a joint. */
static bool gather_facts_of_fixed(spring_loader *loader, size_t index, const contact *stored)
{
    const step_context *step = loader->step;
    const part_pair pair = step->crowd->pairs.items[index];
    const uint32_t *member_of = step->crowd->member_of.items;
    const bool among_walls = obstacle_count(step->world) > 0 && !part_is_ball(pair.b);
    const bool hidden = among_walls && crowd_spring_is_hidden(step, index);
    stored = stored || !among_walls ? stored : crowd_contact_under(step->world, pair);
    gather_facts(loader, index % WIDEST, pair, member_of[pair.a],
                 part_is_ball(pair.b) ? member_of[pair.b] : 0, stored && !hidden ? stored : &NO_CONTACT,
                 false);
    return hidden;
}

/* `next` is the first of the world's contacts that may be one of the block's. Returns that for the block
 * after. */
ALWAYS_INLINE size_t load_block(spring_loader *loader, index_range springs, size_t next,
                                double *stored_energy)
{
    const step_context *step = loader->step;
    const crowd_state *crowd = step->crowd;
    const contact_list contacts = step->world->contacts;
    uint32_t hidden = 0;
    for (size_t i = springs.first; i < springs.end; i++) {
        const part_pair pair = crowd->pairs.items[i];
        while (next < contacts.count && pair_rank(contacts.items[next].pair) < pair_rank(pair)) {
            next++;
        }
        const bool known = next < contacts.count && pair_rank(contacts.items[next].pair) == pair_rank(pair);
        const uint32_t a = crowd->member_of.items[pair.a];
        const uint32_t b = part_is_ball(pair.b) ? crowd->member_of.items[pair.b] : 0;
        if (a != 0 && b != 0) {
            gather_facts(loader, i % WIDEST, pair, a, b, known ? &contacts.items[next] : &NO_CONTACT, true);
        } else {
            hidden |= (uint32_t)gather_facts_of_fixed(loader, i, known ? &contacts.items[next] : NULL)
                      << i % WIDEST;
        }
        next += known;
    }
    CHOOSE_KERNEL(step->world->avx2, fit_springs)
    (loader->block, &loader->facts, &crowd->plan, step->duration, stored_energy);
    for (; hidden != 0; hidden &= hidden - 1) { /* With no length, they never touch. */
        loader->block->length[__builtin_ctz(hidden)] = 0.0F;
        loader->block->slack[__builtin_ctz(hidden)] = false;
    }
    return next;
}

/* In a scattered crowd, each spring's second ball could be anywhere in memory. */
static void fetch_second_balls(const step_context *step, size_t first, size_t end)
{
    const crowd_state *crowd = step->crowd;
    for (size_t i = first; i < first + WIDEST && i < end; i++) {
        const uint32_t ball = part_is_ball(crowd->pairs.items[i].b) ? crowd->pairs.items[i].b : 0;
        const uint32_t member = crowd->member_of.items[ball];
        fetch_core(&step->world->balls.items[ball]);
        __builtin_prefetch(&crowd->members.items[member].mass);
        __builtin_prefetch(&crowd->motion[member]);
    }
}

/* The pairs are in order, and so are the members. A peg is no member, and so tells nothing of that order. */
static index_range members_pushed(const crowd_state *crowd, size_t index)
{
    const index_range springs = springs_of(crowd, index);
    if (crowd->chunks.count == 1) {
        return members_of(crowd, index);
    }
    int32_t furthest[WIDEST] = {0}; /* bytes; signed, for any processor's vectors */
    for (size_t i = springs.first; i < springs.end; i += WIDEST) {
        for (size_t at = 0; at < WIDEST; at++) {
            const int32_t b = (int32_t)crowd->springs.items[i / WIDEST].b[at];
            furthest[at] = b > furthest[at] ? b : furthest[at];
        }
    }
    const size_t first = crowd->member_of.items[crowd->pairs.items[springs.first].a];
    size_t last = crowd->member_of.items[crowd->pairs.items[springs.end - 1].a];
    last = last != 0 ? last : crowd->members.count - 1;
    for (size_t at = 0; at < WIDEST; at++) {
        const size_t b = (size_t)furthest[at] / sizeof(quad);
        last = b > last ? b : last;
    }
    return (index_range){first, last < crowd->members.count ? last + 1 : crowd->members.count};
}

/* In pieces, which is quicker than the string instruction that compilers choose for the whole. */
static inline void clear_block(spring_block *block)
{
    _Static_assert(sizeof *block % sizeof(quad) == 0, "a block is a whole number of quads");
#pragma GCC unroll 32
    for (size_t bytes = 0; bytes < sizeof *block; bytes += sizeof(quad)) {
        memset((char *)block + bytes, 0, sizeof(quad));
    }
}

static void load_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    const contact_list *contacts = &step->world->contacts;
    crowd_chunk sums = crowd->chunks.items[index];
    spring_loader loader = {step, .law.restitution = -1.0};
    const index_range springs = springs_of(crowd, index);
    size_t next =
        springs.first < springs.end ? first_contact_from(contacts, crowd->pairs.items[springs.first]) : 0;
    for (size_t i = sums.first_block; i < sums.end_block; i++) {
        loader.block = &crowd->springs.items[i];
        fetch_block_after(loader.block, crowd->springs.items + sums.end_block);
        clear_block(loader.block);
        index_range own = {i * WIDEST, (i + 1) * WIDEST};
        if (own.end > springs.end) {
            own.end = springs.end;
            loader.facts = (spring_facts){0};
        } else if (crowd->scattered) {
            fetch_second_balls(step, own.end, springs.end);
        }
        next = load_block(&loader, own, next, &sums.stored);
    }
    sums.restitution = loader.restitution;
    sums.rough = loader.rough;
    sums.pushed = members_pushed(crowd, index);
    crowd->chunks.items[index] = sums;
}

/* Judged from a sample: whether most springs join balls that are far apart in the list. */
static bool is_scattered(const crowd_state *crowd, size_t balls)
{
    const size_t samples = 32;
    size_t distant = 0;
    for (size_t i = 0; i < samples && crowd->pairs.count > 0; i++) {
        const part_pair pair = crowd->pairs.items[chunk_of(crowd->pairs.count, i, samples).first];
        distant += part_is_ball(pair.b) && pair.b - pair.a > balls / 8;
    }
    return distant > samples / 2;
}

/* A chunk's members begin where its springs do, so that threads have little to pass each other. That is given
 * up where it would make the chunks uneven, as when the balls' order has nothing to do with their places. */
static void cut_chunks(const crowd_state *crowd)
{
    const size_t chunks = crowd->chunks.count;
    const size_t members = crowd->members.count - 1;
    const double leeway = floor((double)members / (8.0 * (double)chunks));
    size_t first = 1;
    for (size_t i = 0; i < chunks; i++) {
        const index_range blocks = chunk_of(crowd->springs.count, i, chunks);
        size_t end = even_members_of(crowd, i).end;
        if (i + 1 < chunks) {
            const uint32_t next = crowd->member_of.items[crowd->pairs.items[blocks.end * WIDEST].a];
            end = (size_t)clamped(next, (double)end - leeway, (double)end + leeway);
        }
        crowd->chunks.items[i] =
            (crowd_chunk){.first_block = blocks.first, .end_block = blocks.end, .members = {first, end}};
        first = end;
    }
}

void crowd_load_springs(step_context *step)
{
    crowd_state *crowd = step->crowd;
    crowd->scattered = is_scattered(crowd, step->world->balls.count);
    const size_t chunks = crowd_chunks_for(crowd, crowd->pairs.count);
    arena_resize(&step->memory, &crowd->springs, crowd->pairs.count / WIDEST + 1);
    arena_resize(&step->memory, &crowd->chunks, chunks);
    cut_chunks(crowd);
    choose_substeps(step);
    crowd->plan.most_damping = 0.5 * STABILITY / crowd->plan.substep_time;
    load_members(step);
    parallel_for(step->world, load_chunk, step, chunks);
    crowd->stored = crowd->plan.restitution = 0.0;
    crowd->plan.smooth = true;
    for (size_t i = 0; i < chunks; i++) {
        const crowd_chunk *sums = &crowd->chunks.items[i];
        crowd->stored += sums->stored;
        crowd->plan.restitution += sums->restitution / greater((double)crowd->pairs.count, 1.0);
        crowd->plan.smooth &= !sums->rough;
    }
}

static void read_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    /* A dead crowd that is jolted apart will close up again at once. An elastic one may be boiling away. */
    const float linger = crowd->plan.restitution <= NEARLY_ELASTIC
                             ? (float)(LINGERING * step->world->census.least_radius)
                             : 0.0F;
    const crowd_chunk *own = &crowd->chunks.items[index];
    CHOOSE_KERNEL(step->world->avx2, read_springs)
    (crowd->springs.items + own->first_block, own->end_block - own->first_block, crowd->motion,
     crowd->ends.items + own->first_block * WIDEST, 0.5F * (float)crowd->plan.substep_time, linger);
    /* From here on, a moving fixture is the ground like any other. */
    for (size_t i = own->first_block * WIDEST; step->fixtures_move && i < own->end_block * WIDEST; i++) {
        spring_end *end = &crowd->ends.items[i];
        end->a = end->a < crowd->members.count ? end->a : 0;
        end->b = end->b < crowd->members.count ? end->b : 0;
    }
}

void crowd_read_springs(step_context *step)
{
    crowd_state *crowd = step->crowd;
    arena_resize(&step->memory, &crowd->ends, crowd->springs.count * WIDEST);
    parallel_for(step->world, read_chunk, step, crowd->chunks.count);
}
