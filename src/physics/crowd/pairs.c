/* Who is in the crowd, and which of them are near enough to need a spring. */
#include "bodies.h"
#include "crowd.h"
#include "crowd_state.h"
#include "hash_kernels.h"
#include "phases.h"
#include "predict.h"

/* This many are worth sharing among threads that are awake already. */
#define FEW_RECRUITS 16
#define PAIRS_AHEAD 16 /* for fetching */

sweep_margin crowd_sweep_margin(const step_context *step)
{
    const bool stirring = step->world->crowd_balls > 0;
    return stirring ? (sweep_margin){(float)CROWD_SKIN, 0.0F, 1.0001F * (float)step->duration,
                                     step->world->roles.items}
                    : (sweep_margin){.radii = (float)CONTACT_MARGIN};
}

/* How far apart a pair may be and need a spring: as far as either of its awake balls looks. */
static inline bool is_near(const step_context *step, part_pair pair, double stride)
{
    const carom_world *world = step->world;
    const ball_core *a = &world->balls.items[pair.a];
    if (!part_is_ball(pair.b)) {
        return separation_from_fixture(world, a->position, a->radius, pair.b).gap <= stride;
    }
    const ball_core *b = &world->balls.items[pair.b];
    const carom_vec2 way = nearest_way(&world->settings, vec2_sub(b->position, a->position));
    const double reach = a->radius + b->radius + stride;
    return vec2_dot(way, way) <= reach * reach;
}

/* A cluster is in a crowd whole or not at all. */
static void recruit(step_context *step, uint32_t ball, part_list *recruits)
{
    const rigid_body *known = step->body_of_ball.items[ball];
    for (const rigid_body *each = known ? known->body->first_member : NULL; each; each = each->next_member) {
        if (each != known && step->roles.items[each->ball] != ROLE_CROWD) {
            step->roles.items[each->ball] = ROLE_CROWD;
            *arena_push(&step->memory, recruits) = each->ball;
        }
    }
    if (step->roles.items[ball] != ROLE_CROWD) {
        step->roles.items[ball] = ROLE_CROWD;
        *arena_push(&step->memory, recruits) = ball;
    }
}

/* Pairs a ball with what is near it. An exact ball is recruited, unless it comes too fast. `recruits` is NULL
 * for a ball that is one. */
static void take_in(step_context *step, uint32_t ball, part other, part_list *recruits)
{
    const ball_core *balls = step->world->balls.items;
    const part_pair pair = pair_of(ball, other);
    const bool exact =
        part_is_ball(other) && (recruits ? step->world->roles.items : step->roles.items)[other] == ROLE_EXACT;
    if (is_one_body(step, pair) ||
        (exact && (!recruits || vec2_length(vec2_sub(balls[other].velocity, balls[ball].velocity)) >
                                    step->crowd->plan.fastest))) {
        return;
    }
    if (exact) {
        recruit(step, other, recruits);
    }
    *arena_push(&step->memory, &step->crowd->unsorted) = pair;
}

/* Reports what is near a ball, each with the ball first. */
static void look_about(query_worker *own, uint32_t ball)
{
    const step_context *step = own->step;
    const ball_core *core = &step->world->balls.items[ball];
    const double stride = crowd_stride(step, ball);
    const sweep swept =
        sweep_in_stage(&step->neighbours, &(path){.position = core->position}, core->radius + stride, 0.0);
    find_near(step, &own->memory, &swept, (part_pair){ball, NO_PART}, &own->found);
    for (size_t i = 0; i < own->found.count; i++) {
        if (is_near(step, pair_of(ball, own->found.items[i]), stride)) {
            worker_report(own, (part_pair){ball, own->found.items[i]});
        }
    }
}

static void look_about_the_awake(query_worker *own)
{
    const uint8_t *roles = own->step->world->roles.items;
    const index_range balls =
        chunk_by_role(roles, own->step->roles.count, ROLE_CROWD, own->index, own->chunks);
    for (uint32_t ball = next_with_role(roles, (uint32_t)balls.first, (uint32_t)balls.end, ROLE_CROWD);
         ball < balls.end; ball = next_with_role(roles, ball + 1, (uint32_t)balls.end, ROLE_CROWD)) {
        look_about(own, ball);
    }
}

static void find_new_members_neighbours(query_worker *own)
{
    const part_list *recruits = &own->step->crowd->recruits;
    const index_range chunk = worker_chunk(own, recruits->count);
    for (size_t i = chunk.first; i < chunk.end; i++) {
        look_about(own, recruits->items[i]);
    }
}

static void list_neighbours(step_context *step, size_t chunks, void (*look)(query_worker *),
                            part_list *recruits)
{
    parallel_query(step, chunks, look);
    for (size_t index = 0; index < chunks; index++) {
        const pair_list *near = &step->workers[index].pairs;
        for (size_t i = 0; i < near->count; i++) {
            take_in(step, near->items[i].a, near->items[i].b, recruits);
        }
    }
}

static void measure_strides(query_worker *own)
{
    const step_context *step = own->step;
    const uint8_t *roles = step->world->roles.items;
    double *strides = step->crowd->strides.items;
    const index_range balls = step->crowd->search_chunks[own->index].balls;
    for (size_t ball = balls.first; ball < balls.end; ball++) {
        strides[ball] = roles[ball] == ROLE_CROWD ? crowd_stride(step, (uint32_t)ball) : -NEVER;
    }
}

/* Keeps the pairs in which one ball sees the other, each with that ball first. */
static void look_closer(const step_context *step, pair_list *doubtful)
{
    const double *strides = step->crowd->strides.items;
    size_t kept = 0;
    for (size_t i = 0; i < doubtful->count; i++) {
        const part_pair pair = doubtful->items[i];
        if (is_near(step, pair, greater(strides[pair.a], strides[pair.b]))) {
            doubtful->items[kept++] = strides[pair.a] > strides[pair.b] ? pair : (part_pair){pair.b, pair.a};
        }
    }
    doubtful->count = kept;
}

static void report_if_seen(query_worker *own, uint32_t ball, part other)
{
    const step_context *step = own->step;
    if (step->world->roles.items[ball] == ROLE_CROWD &&
        is_near(step, pair_of(ball, other), step->crowd->strides.items[ball])) {
        worker_report(own, (part_pair){ball, other});
    }
}

static void look_about_the_outliers(query_worker *own)
{
    const spatial_hash *hash = &own->step->hash;
    const index_range chunk = worker_chunk(own, hash->outliers.count);
    for (size_t i = chunk.first; i < chunk.end; i++) {
        const uint32_t ball = hash->outliers.items[i];
        hash_query_unpaired(hash, &own->memory, ball, 0.0F, &own->found);
        for (size_t k = 0; k < own->found.count; k++) {
            report_if_seen(own, ball, own->found.items[k]);
            if (part_is_ball(own->found.items[k])) {
                report_if_seen(own, own->found.items[k], ball);
            }
        }
    }
}

/* Lists the pairs of two awake balls as sure, and reports the rest. */
static void search(query_worker *worker)
{
    const step_context *step = worker->step;
    const crowd_state *crowd = step->crowd;
    search_chunk *own = &step->crowd->search_chunks[worker->index];
    pair_list *found = &worker->pairs;
    CHOOSE_KERNEL(step->world->avx2, pair_at_start)
    (&step->hash, &worker->memory, worker_slots(worker, &step->hash), found);
    for (size_t i = 0; i < crowd->search_count; i++) {
        arena_reserve(&worker->memory, &own->sure[i], found->count);
    }
    const double *strides = crowd->strides.items;
    size_t doubtful = 0;
    size_t owner = 0;
    for (size_t i = 0; i < found->count; i++) {
        const part_pair pair = found->items[i];
        if (crowd->scattered && i + PAIRS_AHEAD < found->count) {
            fetch_core(&step->world->balls.items[found->items[i + PAIRS_AHEAD].a]);
            fetch_core(&step->world->balls.items[found->items[i + PAIRS_AHEAD].b]);
        }
        if (lesser(strides[pair.a], strides[pair.b]) <= 0.0 || step->bodies) {
            found->items[doubtful] = pair;
            doubtful += greater(strides[pair.a], strides[pair.b]) > 0.0;
            continue;
        }
        while (pair.a < crowd->search_chunks[owner].balls.first ||
               pair.a >= crowd->search_chunks[owner].balls.end) {
            owner = owner + 1 < crowd->search_count ? owner + 1 : 0;
        }
        pair_list *sure = &own->sure[owner];
        sure->items[sure->count] = pair;
        sure->count += is_near(step, pair, greater(strides[pair.a], strides[pair.b]));
    }
    found->count = doubtful;
    look_closer(step, found);
    look_about_the_outliers(worker);
}

/* The same pairs as look_about_the_awake gives, but quicker if those are many. */
static void pair_up_all(step_context *step, part_list *recruits)
{
    crowd_state *crowd = step->crowd;
    arena_resize(&step->memory, &crowd->strides, step->world->balls.count);
    parallel_query(step, crowd->search_count, measure_strides);
    list_neighbours(step, crowd->search_count, search, recruits);
}

/* So far only clusters, and balls that forces are applied to, have bodies. Balls on rods get theirs here. */
static void take_in_tied_balls(step_context *step, part_list *recruits)
{
    for (size_t i = 0; i < step->world->rods.count; i++) {
        body_for(step, (uint32_t)step->world->rods.items[i].ball);
    }
    for (const rigid_body *each = step->bodies; each; each = each->next) {
        if (!is_cluster(each) && step->world->roles.items[each->ball] >= ROLE_CROWD &&
            each->body->mark == 0) {
            recruit(step, each->ball, recruits);
            each->body->mark = ++step->last_mark;
        }
    }
}

static void list_tied_bodies(step_context *step)
{
    crowd_state *crowd = step->crowd;
    crowd->tied_bodies.count = 0;
    for (rigid_body *each = step->bodies; each; each = each->next) {
        if (!is_cluster(each) && step->roles.items[each->ball] == ROLE_CROWD) {
            member_for(step, each->ball)->tied = true;
            each->launch = each->path.velocity;
            each->launch_spin = each->spin;
            if (each->body->first_member == each) {
                *arena_push(&step->memory, &crowd->tied_bodies) = each->body;
            }
        }
    }
}

void crowd_find_pairs(step_context *step)
{
    crowd_state *crowd = step->crowd;
    part_list *recruits = &crowd->recruits;
    crowd->unsorted.count = 0;
    recruits->count = 0;
    take_in_tied_balls(step, recruits);
    const carom_world *world = step->world;
    const uint32_t count = (uint32_t)world->balls.count;
    const size_t awake = world->crowd_balls - world->sleepers;
    crowd_cut_search(step, crowd_chunks_for(crowd, 2 * awake));
    if (4 * awake > count && !step->hash.folded && obstacle_count(world) == 0) {
        pair_up_all(step, recruits);
    } else {
        list_neighbours(step, chunks_for(COST_OF_A_LOOK * awake), look_about_the_awake, recruits);
    }
    /* Recruits bring in nobody else, or the crowd would spread through a dense gas. */
    const size_t chunks = chunks_for(COST_OF_A_LOOK * recruits->count);
    const bool at_hand = recruits->count >= FEW_RECRUITS && crowd->search_count > chunks;
    list_neighbours(step, at_hand ? crowd->search_count : chunks, find_new_members_neighbours, NULL);
    crowd_list_members(step);
    list_tied_bodies(step);
}
