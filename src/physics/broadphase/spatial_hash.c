/* Filling the spatial hash and keeping it up to date. */
#include "spatial_hash.h"

#include "arcs.h"
#include "drags.h"
#include "hash_kernels.h"
#include "parallel.h"
#include "percentile.h"
#include "roles.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_CELLS_ACROSS = 32768,
    MOST_WALL_PIECES = 64
};

/* In reaches. Rows are tall and columns narrow, since a run along a row costs little more than one cell. */
#define CELL_WIDTH 2.01
#define CELL_HEIGHT 4.01

/* A slot whose ball has become a large proxy holds this, which nothing comes near. */
static const sweep VACANT = {.line = {1e18F}};

/* Enough for nine balls in ten, with room for them to speed up. */
static float typical_reach(const carom_world *world, region area, double duration, sweep_margin margin)
{
    top_tenth sizes = top_tenth_of(area.count);
    for (size_t i = 0; i < sizes.samples; i++) {
        const size_t pick = sample_index(&sizes, i);
        const ball_core *ball = &world->balls.items[area.balls ? area.balls[pick] : pick];
        top_tenth_add(&sizes, ball->radius * (1.0 + margin.radii) +
                                  (0.5 * duration + margin.seconds) * rough_length(ball->velocity) +
                                  margin.metres + 1e-6 * rough_length(ball->position));
    }
    const double room = margin.roles ? 1.25 : 1.12; /* A crowd's balls differ more. */
    return area.count > 0 ? (float)lesser(room * top_tenth_least(&sizes), 1e15) : 1.0F;
}

/* The table has a spare cell all round the region, unless that would make it too large. Pairing needs two
 * columns. */
static cell_layout layout_for(const carom_world *world, float reach, region area)
{
    const double width = CELL_WIDTH * reach;
    const double height = CELL_HEIGHT * reach;
    const double most = 3.0 * (double)(area.count + 4 * obstacle_count(world)) + 64.0;
    double columns = floor((area.box[RIGHT] - area.box[LEFT]) / width) + 3.0;
    double rows = floor((area.box[TOP] - area.box[BOTTOM]) / height) + 3.0;
    if (columns * rows > most || (world->settings.edges == CAROM_EDGES_OPEN && columns * rows < 0.1 * most)) {
        rows = clamped(floor(rows * sqrt(most / (columns * rows))), 1.0, most);
        columns = floor(most / rows);
    }
    const float left = (float)(area.box[LEFT] - width);
    const float bottom = (float)(area.box[BOTTOM] - height);
    return (cell_layout){{left, bottom, left, bottom},
                         1.0F / (quad){(float)width, (float)height, (float)width, (float)height},
                         (int32_t)clamped(columns, 2.0, MOST_CELLS_ACROSS),
                         (int32_t)clamped(rows, 1.0, MOST_CELLS_ACROSS)};
}

sweep hash_image(const spatial_hash *hash, const sweep *swept, carom_vec2 laps)
{
    const carom_vec2 shift = vec2(laps.x * hash->period.x, laps.y * hash->period.y);
    sweep image = *swept;
    image.line[0] = (float)(image.line[0] + shift.x);
    image.line[1] = (float)(image.line[1] + shift.y);
    image.radius += (float)(1e-6 * rough_length(shift));
    return image;
}

/* Moves a sweep into a wrapped box. What it leaves sticking out on one side is near the other side too. */
static sweep brought_inside(spatial_hash *hash, const sweep *swept)
{
    bounds box = bounds_of(swept);
    const sweep image = hash_image(hash, swept,
                                   vec2(-floor(0.5 * (box[LEFT] + box[RIGHT]) / hash->period.x),
                                        -floor(0.5 * (box[BOTTOM] + box[TOP]) / hash->period.y)));
    box = bounds_of(&image);
    for (int axis = 0; axis < 2; axis++) {
        const float period = (float)(axis == 0 ? hash->period.x : hash->period.y);
        hash->extent[axis] = fminf(hash->extent[axis], box[axis]);
        hash->extent[RIGHT + axis] = fmaxf(hash->extent[RIGHT + axis], box[RIGHT + axis]);
        hash->interior[axis] = hash->extent[RIGHT + axis] - period * (1.0F - 1e-6F);
        hash->interior[RIGHT + axis] = hash->extent[axis] + period * (1.0F - 1e-6F);
    }
    return image;
}

/* All that is within `radius` of a line. */
static void add_stroke(spatial_hash *hash, arena *memory, carom_vec2 from, carom_vec2 span, double radius,
                       part who)
{
    sweep swept = sweep_of(&(path){.position = from, .velocity = span}, radius, 1.0);
    swept = hash->period.x > 0.0 ? brought_inside(hash, &swept) : swept;
    proxies_add(&hash->large, memory, who, bounds_of(&swept));
}

/* How far a fixture may go in the stage, in m, at a speed of its own or with the hand. */
static double travel_of(const spatial_hash *hash, part who, double own_speed)
{
    return 1.001 * (own_speed + rough_length(dragged_velocity(hash->world, who))) * hash->duration;
}

/* A long wall goes in piece by piece, so that a slanting one does not cover its whole bounding box. */
static void add_wall(spatial_hash *hash, arena *memory, const carom_wall_def *wall, part who)
{
    const carom_vec2 span = vec2_sub(wall->to, wall->from);
    double pieces =
        clamped(floor(lesser(fabs(span.x), fabs(span.y)) / (8.0 * hash->reach)), 1.0, MOST_WALL_PIECES);
    if (hash->period.x > 0.0 && fabs(span.x) > pieces * hash->period.x &&
        fabs(span.y) > pieces * hash->period.y) {
        pieces = 1.0; /* Each would cover the whole of a wrapped box. */
    }
    for (int i = 0; i < (int)pieces; i++) {
        add_stroke(hash, memory, vec2_add_scaled(wall->from, span, i / pieces),
                   vec2_scale(span, 1.0 / pieces), travel_of(hash, who, rough_length(wall->velocity)), who);
    }
}

static void add_arc(spatial_hash *hash, arena *memory, const carom_arc_def *arc, size_t index)
{
    const sector covered = sector_of(arc);
    const double pieces =
        ceil(covered.sweep / 90.0 * clamped(arc->radius / (8.0 * hash->reach), 1.0, MOST_WALL_PIECES / 4.0));
    const carom_vec2 half_turn = direction_at(0.5 * covered.sweep / pieces);
    const double travel = travel_of(hash, part_of(CAROM_PART_ARC, index), 0.0);
    carom_vec2 arm = vec2_scale(covered.ends[0], arc->radius);
    for (int i = 0; i < (int)pieces; i++) {
        const carom_vec2 next = turned_by(turned_by(arm, half_turn), half_turn);
        add_stroke(hash, memory, vec2_add(arc->centre, arm), vec2_sub(next, arm),
                   arc->radius * (1.0 - half_turn.x + 1e-12) + travel, part_of(CAROM_PART_ARC, index));
        arm = next;
    }
    if (sector_has_ends(&covered)) {
        add_stroke(hash, memory, vec2_add_scaled(arc->centre, covered.ends[1], arc->radius), vec2(0.0, 0.0),
                   travel, part_of(CAROM_PART_ARC_END, index));
    }
}

/* For a ball that is large, fast, near an edge or off the table. */
static uint32_t place_outlier(spatial_hash *hash, arena *memory, uint32_t ball)
{
    sweep swept = {hash->lines.items[ball], hash->radii.items[ball], 0.0F, hash->duration};
    if (hash->period.x > 0.0) {
        swept = brought_inside(hash, &swept);
        hash->lines.items[ball] = swept.line;
        hash->radii.items[ball] = swept.radius;
    }
    const bounds box = bounds_of(&swept);
    *arena_push(memory, &hash->outliers) = ball;
    if (!(box[RIGHT] - box[LEFT] <= 2.0F * hash->reach && box[TOP] - box[BOTTOM] <= 2.0F * hash->reach)) {
        hash->places.items[ball] = LARGE_PROXY | proxies_add(&hash->large, memory, ball, box);
        return NO_HOME;
    }
    const bounds middle = 0.5F * (box + (quad){box[RIGHT], box[TOP], box[LEFT], box[BOTTOM]});
    cell_range cell;
    if (!cells_in_table(&hash->cells, middle, &cell)) {
        hash->folded = true;
        cell = cells_of_corners(&hash->cells, middle);
    }
    return (uint32_t)cell_in_table(cell[BOTTOM], hash->cells.rows) << 16 |
           (uint32_t)cell_in_table(cell[LEFT], hash->cells.columns);
}

/* Counts each cell's balls. Until they are sorted, a cell entry's place is its cell. */
static void count_entries(spatial_hash *hash, arena *memory)
{
    uint32_t *places = hash->places.items;
    uint32_t *counts = hash->table.starts;
    for (size_t ball = 0, count = hash->built_count; ball < count; ball++) {
        if (places[ball] == NO_HOME) {
            const uint32_t home = hash->homes.items[ball] = place_outlier(hash, memory, (uint32_t)ball);
            if (home == NO_HOME) {
                continue;
            }
            places[ball] = (home >> 16) * (uint32_t)hash->cells.columns + (home & 0xFFFFU);
        }
        counts[places[ball]]++;
    }
}

/* A kernel's work on the balls or the slots, cut at whole vectors. */
typedef struct {
    const spatial_hash *hash;
    size_t count;
    void (*on_slots)(const spatial_hash *, slot_run); /* or NULL, to find the homes of these: */
    const ball_core *balls;
    const uint32_t *chosen;
    sweep_margin margin;
} hash_job;

static size_t chunks_of(const hash_job *job)
{
    return job->hash->threads_of ? chunks_for(job->count) : 1;
}

static void do_chunk(void *context, size_t index, size_t worker)
{
    (void)worker;
    const hash_job *job = context;
    const index_range vectors = chunk_of(job->count / WIDEST + 1, index, chunks_of(job));
    const size_t end = vectors.end * WIDEST;
    const slot_run run = {(uint32_t)(vectors.first * WIDEST),
                          (uint32_t)(end < job->count ? end : job->count)};
    if (job->on_slots) {
        job->on_slots(job->hash, run);
    } else {
        CHOOSE_KERNEL(job->hash->avx2, find_homes)(job->hash, job->balls, job->chosen, job->margin, run);
    }
}

static void do_job(hash_job job)
{
    if (job.hash->threads_of) {
        parallel_for(job.hash->threads_of, do_chunk, &job, chunks_of(&job));
    } else {
        do_chunk(&job, 0, 0);
    }
}

void hash_draw_circles(spatial_hash *hash, arena *memory)
{
    arena_resize(memory, &hash->circles, 3 * (hash->entry_count + 2 * (size_t)WIDEST));
    do_job((hash_job){hash, hash->entry_count + WIDEST, .on_slots = CHOOSE_KERNEL(hash->avx2, draw_circles)});
}

static void make_room(spatial_hash *hash, arena *memory, size_t count, size_t starts)
{
    const size_t slots = count + 2 * (size_t)WIDEST;
    arena_resize(memory, &hash->fields, 5 * slots);
    arena_resize(memory, &hash->indices, 2 * slots + starts);
    arena_reserve(memory, &hash->places, slots);
    hash->places.count = count;
    arena_resize(memory, &hash->homes, slots);
    arena_resize(memory, &hash->lines, slots);
    arena_resize(memory, &hash->radii, slots);
    float *fields = hash->fields.items;
    uint32_t *indices = hash->indices.items;
    hash->table =
        (cell_entries){fields,  fields + slots,  fields + 2 * slots, fields + 3 * slots, fields + 4 * slots,
                       indices, indices + slots, indices + 2 * slots};
    memset(hash->table.starts, 0, starts * sizeof(uint32_t));
}

static void sort_entries(spatial_hash *hash, size_t starts)
{
    const cell_entries table = hash->table;
    uint32_t total = 0;
#pragma GCC unroll 4
    for (size_t cell = 0; cell < starts; cell++) {
        table.starts[cell] = total += table.starts[cell];
    }
    hash->entry_count = total;
    uint32_t *places = hash->places.items;
    for (size_t ball = hash->built_count; ball-- > 0;) {
        if (!(places[ball] & LARGE_PROXY)) {
            table.ball[places[ball] = --table.starts[places[ball]]] = (uint32_t)ball;
        }
    }
    memset(table.ball + total, 0, 2 * (size_t)WIDEST * sizeof(uint32_t));
    do_job((hash_job){hash, total, .on_slots = CHOOSE_KERNEL(hash->avx2, fill_slots)});
    for (uint32_t slot = total; slot < total + 2 * WIDEST; slot++) {
        write_slot(&table, slot, VACANT.line, 0.0F);
    }
}

static sweep_margin with_fall(sweep_margin margin, const carom_world *world, double duration)
{
    margin.metres += (float)(0.5001 * world->settings.gravity * duration * duration);
    margin.radii += 2e-6F;
    return margin;
}

void hash_build(spatial_hash *hash, arena *memory, const carom_world *world, region area, double duration,
                sweep_margin margin)
{
    const carom_settings *settings = &world->settings;
    margin = with_fall(margin, world, duration);
    const bounds box = whole_box(world).box;
    hash->avx2 = world->avx2;
    hash->world = world;
    hash->threads_of = area.balls ? NULL : world;
    hash->duration = (float)duration;
    hash->built_count = area.count;
    hash->walled = settings->edges == CAROM_EDGES_WALLS;
    hash->period =
        settings->edges == CAROM_EDGES_WRAP ? vec2(settings->width, settings->height) : vec2(0.0, 0.0);
    hash->extent = box;
    hash->interior = settings->edges == CAROM_EDGES_OPEN ? OUTWARD * INFINITY : box;
    hash->interior[RIGHT] -=
        (float)travel_of(hash, part_of(CAROM_PART_EDGE, CAROM_SIDE_RIGHT), settings->piston.speed);
    hash->reach = typical_reach(world, area, duration, margin);
    hash->cells = layout_for(world, hash->reach, area);
    hash->folded = false;
    hash->outliers.count = 0;
    /* Pairing looks one row and two cells past the last. */
    const size_t starts = (size_t)hash->cells.columns * ((size_t)hash->cells.rows + 1) + 3;
    make_room(hash, memory, area.count, starts);
    proxies_reset(&hash->large, memory, &hash->cells, 1.001F * hash->reach);
    do_job((hash_job){hash, area.count, NULL, world->balls.items, area.balls, margin});
    count_entries(hash, memory);
    sort_entries(hash, starts);
    for (size_t i = 0; i < world->walls.count; i++) {
        add_wall(hash, memory, &world->walls.items[i], part_of(CAROM_PART_WALL, i));
    }
    for (size_t i = 0; i < world->arcs.count; i++) {
        add_arc(hash, memory, &world->arcs.items[i], i);
    }
}

/* Whether a box is within reach of a cell, or of one of the cells that fold onto it. */
static bool within_reach(const spatial_hash *hash, uint32_t home, bounds box)
{
    if (is_near_home(hash, home, box)) {
        return true;
    }
    const cell_range range = cells_of_corners(&hash->cells, box - OUTWARD * hash->reach);
    return hash->folded && box[RIGHT] - box[LEFT] < 1e30F && box[TOP] - box[BOTTOM] < 1e30F &&
           cell_in_table((int32_t)(home & 0xFFFFU) - range[RIGHT], hash->cells.columns) <=
               range[LEFT] - range[RIGHT] &&
           cell_in_table((int32_t)(home >> 16) - range[TOP], hash->cells.rows) <= range[BOTTOM] - range[TOP];
}

void hash_move(spatial_hash *hash, arena *memory, uint32_t ball, const sweep *swept)
{
    bounds box = bounds_of(swept);
    sweep image;
    if (hash->period.x > 0.0 && !bounds_within(box, hash->interior)) {
        image = brought_inside(hash, swept);
        swept = &image;
        box = bounds_of(swept);
    }
    assert(ball <= hash->places.count);
    if (ball == hash->places.count) {
        const uint32_t index = proxies_add(&hash->large, memory, ball, box);
        *arena_push(memory, &hash->places) = LARGE_PROXY | index;
        return;
    }
    const uint32_t place = hash->places.items[ball];
    if (ball < hash->built_count) {
        hash->lines.items[ball] = swept->line;
        hash->radii.items[ball] = swept->radius;
    }
    if (place & LARGE_PROXY) {
        proxies_move(&hash->large, memory, place & ~LARGE_PROXY, box);
    } else if (within_reach(hash, hash->homes.items[ball], box)) {
        write_slot(&hash->table, place, swept->line, swept->radius);
    } else {
        write_slot(&hash->table, place, VACANT.line, 0.0F);
        hash->places.items[ball] = LARGE_PROXY | proxies_add(&hash->large, memory, ball, box);
    }
}

float hash_renew(spatial_hash *hash, arena *memory, const carom_world *world, region stale, double duration,
                 sweep_margin margin)
{
    margin = with_fall(margin, world, duration);
    hash->duration = (float)duration;
    for (size_t i = 0; i < stale.count; i++) {
        const uint32_t ball = stale.balls[i];
        const ball_core *core = &world->balls.items[ball];
        const double seconds = margin.roles && margin.roles[ball] == ROLE_CROWD ? margin.seconds : 0.0;
        const double radius =
            core->radius * (1.0 + margin.radii) + margin.metres + seconds * vec2_length(core->velocity);
        const sweep swept =
            sweep_of(&(path){.position = core->position, .velocity = core->velocity}, radius, duration);
        hash_move(hash, memory, ball, &swept);
    }
    return typical_reach(world, whole_box(world), duration, margin);
}

void hash_pair_up(spatial_hash *hash, arena *memory, pair_list *pairs)
{
    hash_draw_circles(hash, memory);
    CHOOSE_KERNEL(hash->avx2, pair_up)(hash, memory, (slot_run){0, hash->entry_count}, pairs);
}
