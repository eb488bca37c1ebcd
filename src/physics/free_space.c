/* Questions about free space. */
#include "hash_update.h"
#include "roles.h"
#include "stage.h"

/* The hash is kept between questions. Balls added since go in as large proxies, until there are too many. */
static void update_hash(step_context *step)
{
    carom_world *world = step->world;
    const size_t count = world->balls.count;
    if (world->room_balls > count || count > step->hash.built_count * 3 / 2 + 8) {
        stage_begin(step, 0.0);
        stage_build_hash(step, (sweep_margin){0});
        world->room_balls = count;
    }
    for (; world->room_balls < count; world->room_balls++) {
        const ball_core *ball = &world->balls.items[world->room_balls];
        const path still = {.position = ball->position};
        const sweep swept = sweep_of(&still, ball->radius, 0.0);
        hash_move(&step->hash, &step->memory, (uint32_t)world->room_balls, &swept);
    }
}

/* The deepest overlap of a disc with anything but ball `self`. A peg overlaps only what is not fixed. */
static carom_overlap overlap_at(step_context *step, carom_vec2 centre, double radius, size_t self, bool fixed)
{
    const carom_world *world = step->world;
    const path still = {.position = centre};
    const sweep swept = sweep_of(&still, radius, 0.0);
    hash_query(&step->hash, &step->memory, &swept, (part_pair){NO_PART, NO_PART}, &step->found);
    sort_parts(&step->found);
    carom_overlap worst = {.a = self};
    for (size_t i = 0; i < step->found.count; i++) {
        const part other = step->found.items[i];
        double depth = 0.0;
        if (!part_is_ball(other)) {
            depth = fixed ? 0.0 : -separation_from_fixture(world, centre, radius, other).gap / radius;
        } else if (other != self && !(fixed && world->roles.items[other] == ROLE_PEG)) {
            const ball_core *ball = &world->balls.items[other];
            const carom_vec2 way = nearest_way(&world->settings, vec2_sub(ball->position, centre));
            depth = (radius + ball->radius - vec2_length(way)) / lesser(radius, ball->radius);
        }
        if (depth > worst.depth) {
            worst = (carom_overlap){depth, self, whole_part(other)};
        }
    }
    return worst;
}

static void find_worst(step_context *step, void *context)
{
    carom_overlap *worst = context;
    const carom_world *world = step->world;
    step->world->room_balls = SIZE_MAX; /* Cell entries are quicker to find than large proxies. */
    update_hash(step);
    *worst = (carom_overlap){0};
    for (size_t i = 0; i < world->balls.count && worst->depth <= 1.0; i++) {
        const ball_core *ball = &world->balls.items[i];
        const carom_overlap own =
            overlap_at(step, ball->position, ball->radius, i, world->roles.items[i] == ROLE_PEG);
        *worst = own.depth > worst->depth ? own : *worst;
    }
}

bool carom_world_worst_overlap(carom_world *world, carom_overlap *worst, carom_error *error)
{
    return context_run_unwatched(world, find_worst, worst, error);
}

typedef struct {
    carom_vec2 centre;
    double radius;
    bool free;
} spot;

static void try_spot(step_context *step, void *context)
{
    spot *asked = context;
    update_hash(step);
    asked->free = overlap_at(step, asked->centre, asked->radius, SIZE_MAX, false).depth == 0.0;
}

bool carom_world_has_room(carom_world *world, carom_vec2 centre, double radius)
{
    const carom_settings *settings = &world->settings;
    const double margin = settings->edges == CAROM_EDGES_WRAP ? 0.0 : radius;
    spot asked = {centre, radius, false};
    return radius > 0.0 && centre.x >= margin && centre.x <= settings->width - margin && centre.y >= margin &&
           centre.y <= settings->height - margin && context_run_unwatched(world, try_spot, &asked, NULL) &&
           asked.free;
}
