/* Who is in the crowd, and which of them are near enough to need a spring. */
#include "crowd.h"

/* This many are worth sharing among threads that are awake already. */
#define FEW_RECRUITS 16

widening crowd_widening(const stage *play)
{
    const bool stirring = play->world->crowd_balls > 0;
    return stirring ? (widening){(float)SKIN, 0.0F, 1.0001F * (float)play->duration, play->world->roles.items}
                    : (widening){.radii = (float)CLOSE};
}

/* How far apart a couple may be and need a spring: as far as either of its awake balls looks. */
static inline bool is_near(const stage *play, couple pair, double stride)
{
    const carom_world *world = play->world;
    const ball_core *a = &world->balls.items[pair.a];
    if (!part_is_ball(pair.b)) {
        return spacing_to_fitting(world, a->position, a->radius, pair.b).gap <= stride;
    }
    const ball_core *b = &world->balls.items[pair.b];
    const carom_vec2 way = nearest_way(&world->settings, vec2_sub(b->position, a->position));
    const double reach = a->radius + b->radius + stride;
    return vec2_dot(way, way) <= reach * reach;
}

/* A cluster is in a crowd whole or not at all. */
static void recruit(stage *play, uint32_t ball, part_list *recruits)
{
    const mover *known = play->mover_of.items[ball];
    for (const mover *each = known ? known->body->first_member : NULL; each; each = each->next_member) {
        if (each != known && play->roles.items[each->ball] != ROLE_CROWD) {
            play->roles.items[each->ball] = ROLE_CROWD;
            *pool_push(&play->memory, recruits) = each->ball;
        }
    }
    if (play->roles.items[ball] != ROLE_CROWD) {
        play->roles.items[ball] = ROLE_CROWD;
        *pool_push(&play->memory, recruits) = ball;
    }
}

/* Pairs a ball with what is near it. An exact ball is recruited, unless it comes too fast. `recruits` is NULL
 * for a ball that is one. */
static void take_in(stage *play, uint32_t ball, part other, part_list *recruits)
{
    const ball_core *balls = play->world->balls.items;
    const couple pair = couple_of(ball, other);
    const bool exact =
        part_is_ball(other) && (recruits ? play->world->roles.items : play->roles.items)[other] == ROLE_EXACT;
    if (is_one_body(play, pair) ||
        (exact && (!recruits || vec2_length(vec2_sub(balls[other].velocity, balls[ball].velocity)) >
                                    play->crowd->plan.fastest))) {
        return;
    }
    if (exact) {
        recruit(play, other, recruits);
    }
    *pool_push(&play->memory, &play->crowd->unsorted) = pair;
}

/* Reports what is near a ball, each with the ball first. */
static void look_about(scout *own, uint32_t ball)
{
    const stage *play = own->play;
    const ball_core *core = &play->world->balls.items[ball];
    const double stride = crowd_stride(play, ball);
    const sweep swept = sweep_of(&(path){.position = core->position}, core->radius + stride, 0.0);
    find_near(play, &own->memory, &swept, (couple){ball, NO_PART}, &own->found);
    for (size_t i = 0; i < own->found.count; i++) {
        if (is_near(play, couple_of(ball, own->found.items[i]), stride)) {
            scout_report(own, (couple){ball, own->found.items[i]});
        }
    }
}

static void look_about_the_awake(scout *own)
{
    const uint8_t *roles = own->play->world->roles.items;
    const stretch balls = share_by_role(roles, own->play->roles.count, ROLE_CROWD, own->index, own->parts);
    for (uint32_t ball = next_with_role(roles, (uint32_t)balls.first, (uint32_t)balls.end, ROLE_CROWD);
         ball < balls.end; ball = next_with_role(roles, ball + 1, (uint32_t)balls.end, ROLE_CROWD)) {
        look_about(own, ball);
    }
}

static void look_about_the_recruits(scout *own)
{
    const part_list *recruits = &own->play->crowd->recruits;
    const stretch share = scout_share(own, recruits->count);
    for (size_t i = share.first; i < share.end; i++) {
        look_about(own, recruits->items[i]);
    }
}

static void list_neighbours(stage *play, size_t parts, void (*look)(scout *), part_list *recruits)
{
    scouts_send(play, parts, look);
    for (size_t index = 0; index < parts; index++) {
        const couple_list *near = &play->scouts[index].pairs;
        for (size_t i = 0; i < near->count; i++) {
            take_in(play, near->items[i].a, near->items[i].b, recruits);
        }
    }
}

static void measure_strides(scout *own)
{
    const stage *play = own->play;
    const uint8_t *roles = play->world->roles.items;
    double *strides = play->crowd->strides.items;
    const stretch balls = play->crowd->shares[own->index].balls;
    for (size_t ball = balls.first; ball < balls.end; ball++) {
        strides[ball] = roles[ball] == ROLE_CROWD ? crowd_stride(play, (uint32_t)ball) : -NEVER;
    }
}

/* Keeps the pairs in which one ball sees the other, each with that ball first. */
static void look_closer(const stage *play, couple_list *doubtful)
{
    const double *strides = play->crowd->strides.items;
    size_t kept = 0;
    for (size_t i = 0; i < doubtful->count; i++) {
        const couple pair = doubtful->items[i];
        if (is_near(play, pair, greater(strides[pair.a], strides[pair.b]))) {
            doubtful->items[kept++] = strides[pair.a] > strides[pair.b] ? pair : (couple){pair.b, pair.a};
        }
    }
    doubtful->count = kept;
}

static void report_if_seen(scout *own, uint32_t ball, part other)
{
    const stage *play = own->play;
    if (play->world->roles.items[ball] == ROLE_CROWD &&
        is_near(play, couple_of(ball, other), play->crowd->strides.items[ball])) {
        scout_report(own, (couple){ball, other});
    }
}

static void look_about_the_outliers(scout *own)
{
    const grid *hash = &own->play->hash;
    const stretch share = scout_share(own, hash->outliers.count);
    for (size_t i = share.first; i < share.end; i++) {
        const uint32_t ball = hash->outliers.items[i];
        grid_find_unpaired(hash, &own->memory, ball, 0.0F, &own->found);
        for (size_t k = 0; k < own->found.count; k++) {
            report_if_seen(own, ball, own->found.items[k]);
            if (part_is_ball(own->found.items[k])) {
                report_if_seen(own, own->found.items[k], ball);
            }
        }
    }
}

/* Lists the pairs of two awake balls as sure, and reports the rest. */
static void search(scout *worker)
{
    const stage *play = worker->play;
    const crowd *all = play->crowd;
    crowd_share *own = &play->crowd->shares[worker->index];
    couple_list *found = &worker->pairs;
    play->kernels->pair_at_start(&play->hash, &worker->memory, scout_slots(worker, &play->hash), found);
    for (size_t i = 0; i < all->share_count; i++) {
        pool_reserve(&worker->memory, &own->sure[i], found->count);
    }
    const double *strides = all->strides.items;
    size_t doubtful = 0;
    size_t owner = 0;
    for (size_t i = 0; i < found->count; i++) {
        const couple pair = found->items[i];
        if (lesser(strides[pair.a], strides[pair.b]) <= 0.0 || play->movers) {
            found->items[doubtful] = pair;
            doubtful += greater(strides[pair.a], strides[pair.b]) > 0.0;
            continue;
        }
        while (pair.a < all->shares[owner].balls.first || pair.a >= all->shares[owner].balls.end) {
            owner = owner + 1 < all->share_count ? owner + 1 : 0;
        }
        couple_list *sure = &own->sure[owner];
        sure->items[sure->count] = pair;
        sure->count += is_near(play, pair, greater(strides[pair.a], strides[pair.b]));
    }
    found->count = doubtful;
    look_closer(play, found);
    look_about_the_outliers(worker);
}

/* The same pairs as look_about_the_awake gives, but quicker if those are many. */
static void pair_up_all(stage *play, part_list *recruits)
{
    crowd *all = play->crowd;
    pool_resize(&play->memory, &all->strides, play->world->balls.count);
    scouts_send(play, all->share_count, measure_strides);
    list_neighbours(play, all->share_count, search, recruits);
}

/* Movers exist so far only for clusters and held balls. Balls on rods get theirs here. */
static void take_in_tied_balls(stage *play, part_list *recruits)
{
    for (size_t i = 0; i < play->world->rods.count; i++) {
        mover_for(play, (uint32_t)play->world->rods.items[i].ball);
    }
    for (const mover *each = play->movers; each; each = each->next) {
        if (!is_cluster(each) && play->world->roles.items[each->ball] >= ROLE_CROWD &&
            each->body->mark == 0) {
            recruit(play, each->ball, recruits);
            each->body->mark = ++play->last_mark;
        }
    }
}

static void list_tied_bodies(stage *play)
{
    crowd *all = play->crowd;
    all->tied_bodies.count = 0;
    for (mover *each = play->movers; each; each = each->next) {
        if (!is_cluster(each) && play->roles.items[each->ball] == ROLE_CROWD) {
            member_for(play, each->ball)->tied = true;
            each->launch = each->path.velocity;
            each->launch_spin = each->spin;
            if (each->body->first_member == each) {
                *pool_push(&play->memory, &all->tied_bodies) = each->body;
            }
        }
    }
}

void crowd_find_pairs(stage *play)
{
    crowd *all = play->crowd;
    part_list *recruits = &all->recruits;
    all->unsorted.count = 0;
    recruits->count = 0;
    take_in_tied_balls(play, recruits);
    const carom_world *world = play->world;
    const uint32_t count = (uint32_t)world->balls.count;
    const size_t awake = world->crowd_balls - world->sleepers;
    crowd_cut_shares(play, crowd_parts_for(all, 2 * awake));
    if (4 * awake > count && !play->hash.folded && world->walls.count == 0) {
        pair_up_all(play, recruits);
    } else {
        list_neighbours(play, parts_for(COST_OF_A_LOOK * awake), look_about_the_awake, recruits);
    }
    /* Recruits bring in nobody else, or the crowd would spread through a dense gas. */
    const size_t parts = parts_for(COST_OF_A_LOOK * recruits->count);
    const bool at_hand = recruits->count >= FEW_RECRUITS && all->share_count > parts;
    list_neighbours(play, at_hand ? all->share_count : parts, look_about_the_recruits, NULL);
    crowd_list_members(play);
    list_tied_bodies(play);
}
