#include "predict.h"

#include "bodies.h"
#include "constraints.h"
#include "lookout.h"
#include "moving_fixtures.h"
#include "sweeps.h"
#include "time_of_impact.h"

#define MANY_EVENTS 65536
#define MOST_IMAGES 16 /* across wrapped edges, along each axis */

void find_near(const step_context *step, arena *memory, const sweep *swept, part_pair except,
               part_list *found)
{
    hash_query(&step->hash, memory, swept, except, found);
    poll_cancel(step->world, memory, WORK_OF_A_SEARCH + found->count);
}

void look_around(const step_context *step, uint32_t ball, double until, arena *memory, part_list *found)
{
    const path route = path_of(step, ball);
    const path present = path_at(&route, step->now);
    const double radius = step->world->balls.items[ball].radius * (1.0 + CONTACT_MARGIN);
    const sweep swept = sweep_in_stage(&step->neighbours, &present, radius, until);
    find_near(step, memory, &swept, (part_pair){ball, NO_PART}, found);
}

static inline double time_to_part(const carom_world *world, const encounter *coming, part_pair pair,
                                  arc_feature feature, double limit)
{
    const double radius = world->balls.items[pair.a].radius;
    if (part_is_ball(pair.b)) {
        return time_to_disc(&coming->relative, radius + world->balls.items[pair.b].radius, limit,
                            coming->tolerance);
    }
    if (part_kind(pair.b) == CAROM_PART_WALL) {
        const carom_wall_def *wall = &world->walls.items[part_index(pair.b)];
        return time_to_wall(&coming->relative, radius, (const carom_vec2[]){wall->from, wall->to}, limit,
                            coming->tolerance);
    }
    if (part_is_of_arc(pair.b)) {
        return time_to_arc(&coming->relative, radius, &world->arcs.items[part_index(pair.b)], feature, limit,
                           coming->tolerance);
    }
    return time_to_edge(&world->settings, coming, radius, part_index(pair.b), limit);
}

/* Tries each image of the other part that the path comes near between now and `until`. */
static double time_to_images(const step_context *step, const encounter *coming, part_pair pair,
                             arc_feature feature, double until)
{
    const path *route = &coming->relative;
    const carom_world *world = step->world;
    const carom_vec2 box = vec2(world->settings.width, world->settings.height);
    const double span = until - step->now;
    const path middle = path_at(route, step->now + 0.5 * span);
    const double reach = world->balls.items[pair.a].radius * (1.0 + CONTACT_MARGIN) +
                         0.5 * span * rough_length(middle.velocity) +
                         0.125 * span * span * rough_length(middle.acceleration);
    carom_vec2 centre = {0};
    carom_vec2 size;
    if (part_is_ball(pair.b)) {
        size = vec2(world->balls.items[pair.b].radius, world->balls.items[pair.b].radius);
    } else if (part_is_of_arc(pair.b)) {
        const carom_arc_def *arc = &world->arcs.items[part_index(pair.b)];
        centre = arc->centre;
        size = vec2(arc->radius, arc->radius);
    } else {
        const carom_wall_def *wall = &world->walls.items[part_index(pair.b)];
        centre = vec2_scale(vec2_add(wall->from, wall->to), 0.5);
        size = vec2(0.5 * fabs(wall->to.x - wall->from.x), 0.5 * fabs(wall->to.y - wall->from.y));
    }
    const carom_vec2 way = vec2_sub(centre, middle.position);
    const carom_vec2 wide = vec2(reach + size.x, reach + size.y);
    const carom_vec2 first = vec2(ceil((way.x - wide.x) / box.x), ceil((way.y - wide.y) / box.y));
    double soonest = NEVER;
    for (int down = 0; down < MOST_IMAGES && (first.y + down) * box.y <= way.y + wide.y; down++) {
        for (int across = 0; across < MOST_IMAGES && (first.x + across) * box.x <= way.x + wide.x; across++) {
            encounter image = *coming;
            image.relative.position =
                vec2_add(route->position, vec2((first.x + across) * box.x, (first.y + down) * box.y));
            soonest =
                lesser(soonest, time_to_part(world, &image, pair, feature, step->duration - route->time));
        }
    }
    return soonest;
}

static void expect(step_context *step, double time, part_pair pair)
{
    *arena_push(&step->memory, &step->predicted) =
        (event){time, pair, {version_of(step, pair.a), version_of(step, pair.b)}};
}

/* The time follows from the two paths alone, whenever and by whom it is asked. */
ALWAYS_INLINE void predict_feature(step_context *step, part_pair pair, arc_feature feature, double until)
{
    const carom_world *world = step->world;
    const double radius = world->balls.items[pair.a].radius;
    const encounter coming =
        part_is_ball(pair.b)  ? encounter_of(path_of(step, pair.a), path_of(step, pair.b),
                                             lesser(radius, world->balls.items[pair.b].radius))
        : step->fixtures_move ? encounter_of(path_of(step, pair.a), fixture_path(step, pair.b), radius)
                              : encounter_with_fixture(path_of(step, pair.a), radius);
    const bool wraps =
        world->settings.edges == CAROM_EDGES_WRAP &&
        !(part_is_ball(pair.b) &&
          stays_near(step, &coming.relative, radius + world->balls.items[pair.b].radius, step->duration));
    poll_cancel(world, &step->memory, wraps ? MOST_IMAGES : 1);
    const double wait =
        wraps ? time_to_images(step, &coming, pair, feature, until)
              : time_to_part(world, &coming, pair, feature, step->duration - coming.relative.time);
    if (wait < NEVER) {
        expect(step, lesser(coming.relative.time + wait, step->duration), pair);
    }
}

void predict_pair(step_context *step, part_pair pair, double until)
{
    const bool is_arc = part_kind(pair.b) == CAROM_PART_ARC;
    predict_feature(step, pair, is_arc ? ARC_FACES : ARC_SECOND_END, until);
    if (is_arc) { /* Its end has an event of its own, since a ball may pass that and go on to the face. */
        predict_feature(step, pair, ARC_FIRST_END, until);
    }
}

void predict_untouched(step_context *step, part_pair pair)
{
    const ball_core *balls = step->world->balls.items;
    const path a = untouched_path(step, pair.a);
    const path b = untouched_path(step, pair.b);
    const encounter coming = encounter_at_once(&a, &b, lesser(balls[pair.a].radius, balls[pair.b].radius));
    const double distance = balls[pair.a].radius + balls[pair.b].radius;
    if (step->hash.period.x > 0.0 && !stays_near(step, &coming.relative, distance, step->duration)) {
        predict_pair(step, pair, step->duration);
        return;
    }
    const double time = time_to_disc(&coming.relative, distance, step->duration, coming.tolerance);
    if (time < NEVER) {
        *arena_push(&step->memory, &step->predicted) = (event){time, pair};
    }
}

/* A sweep that laps a wrapped box is tried once for each image. */
static double work_of_query(const step_context *step, const sweep *swept)
{
    const spatial_hash *hash = &step->hash;
    double work_done = WORK_OF_A_CANDIDATE * greater((double)step->found.count - FREE_CANDIDATES, 0.0);
    if (hash->period.x > 0.0) {
        const bounds box = bounds_of(swept) + hash->extent;
        const double images = lesser((box[RIGHT] - box[LEFT]) / hash->period.x, MOST_IMAGES) *
                              lesser((box[TOP] - box[BOTTOM]) / hash->period.y, MOST_IMAGES);
        work_done += WORK_OF_A_CANDIDATE * (images - 1.0) * (1.0 + (double)step->found.count);
    }
    return work_done;
}

/* A wall that lies flat on the face that a ball is running along gives no impact, but its material takes over
 * from the moment that the ball is on it. */
static void expect_mat(step_context *step, const rigid_body *ball, part mat)
{
    const carom_world *world = step->world;
    const carom_wall_def *wall = &world->walls.items[part_index(mat)];
    const path route =
        encounter_of(path_at(&ball->path, step->now), fixture_path(step, mat), ball->radius).relative;
    const carom_vec2 centre = centre_beside_wall(&world->settings, wall, route.position, ball->radius);
    const carom_vec2 ends[] = {vec2_sub(wall->from, centre), vec2_sub(wall->to, centre)};
    const bool first_is_nearer = vec2_dot(ends[0], ends[0]) < vec2_dot(ends[1], ends[1]);
    const carom_vec2 end = ends[!first_is_nearer];
    const separation span = separation_along(vec2_sub(ends[first_is_nearer], end), 0.0);
    for (const constraint *face = ball->constraints; face; face = constraint_next(face, ball)) {
        const double height = ball->radius + face->apart.gap;
        const double way = vec2_dot(span.normal, end);
        if (face->apart.flat && lies_on_top(world, mat, face->pair.b) && way > -face->tolerance.depth &&
            fabs(vec2_dot(face->apart.normal, ends[0]) - height) <= face->tolerance.graze &&
            fabs(vec2_dot(face->apart.normal, ends[1]) - height) <= face->tolerance.graze) {
            const double beyond = 2.0 * face->tolerance.depth + 4e-15 * span.gap;
            const double wait = time_to_line(way + beyond, -vec2_dot(span.normal, route.velocity),
                                             -vec2_dot(span.normal, route.acceleration),
                                             step->duration - step->now, (tolerances){0});
            if (wait < NEVER) {
                expect(step, step->now + wait, (part_pair){ball->ball, REFRESH});
            }
        }
    }
}

/* Gives the hash a ball's new sweep, and lists in `found` what it may touch in this stage before `until`. */
static sweep sweep_anew(step_context *step, part_pair own_and_parted, const path *present, double until,
                        bool flies_freely)
{
    const bool lasts = flies_freely && sees_the_horizon(step, present);
    const sweep swept = sweep_ahead(step, own_and_parted.a, present, until, lasts);
    hash_move(&step->hash, &step->memory, own_and_parted.a, &swept);
    find_near(step, &step->memory, &swept, own_and_parted, &step->found);
    tell_neighbours(step, own_and_parted, &swept, lasts);
    return swept;
}

void sweep_again(step_context *step, uint32_t ball)
{
    const path route = path_of(step, ball);
    const double until = look_ahead_until(step, &route);
    const rigid_body *own = step->body_of_ball.items[ball];
    sweep_anew(step, (part_pair){ball, NO_PART}, &route, until, !own || is_free(own));
    if (until < step->duration) {
        body_for(step, ball)->version++; /* It will look ahead for itself. */
    }
    for (size_t i = 0; i < step->found.count; i++) {
        *arena_push(&step->memory, &step->near_pairs) = pair_of(ball, step->found.items[i]);
    }
}

/* Whether a ball's new path stays within its first sweep. */
static bool only_swerves(const step_context *step, const rigid_body *ball, const path *present)
{
    path first = untouched_path(step, ball->ball);
    first = path_at(&first, step->now);
    const path off = encounter_at_once(present, &first, 0.0).relative;
    const double left = step->duration - step->now;
    return rough_length(off.position) +
               (rough_length(off.velocity) + 0.5 * rough_length(off.acceleration) * left) * left <
           0.9 * SWERVE * ball->radius;
}

void predict_ball(step_context *step, rigid_body *ball, part parted)
{
    const path present = ball->path.time == step->now ? ball->path : path_at(&ball->path, step->now);
    if (is_aloof(step, ball->ball) && (step->aloof.items[ball->ball] = only_swerves(step, ball, &present))) {
        return;
    }
    const double until = look_ahead_until(step, &present);
    const sweep swept =
        sweep_anew(step, (part_pair){ball->ball, parted}, &present, until, is_free(ball) && !ball->waiting);
    predict_found(step, ball, parted, &swept, until);
}

void predict_found(step_context *step, const rigid_body *ball, part parted, const sweep *swept, double until)
{
    step->work_done += work_of_query(step, swept);
    for (size_t i = 0; i < step->found.count; i++) {
        const part other = step->found.items[i];
        const part_pair pair = pair_of(ball->ball, other);
        if (other == parted || is_one_body(step, pair)) {
            continue;
        }
        if (step->aloof.count > 0 && part_is_ball(other)) {
            step->aloof.items[other] = false;
        }
        if ((ball->constraints && constraint_find(step, pair)) || (ball->waiting && !is_exact(step, other))) {
            continue;
        }
        predict_pair(step, pair, until);
        if (ball->constraints && part_kind(other) == CAROM_PART_WALL &&
            step->world->material_pairs.count > 0) {
            expect_mat(step, ball, other);
        }
    }
    if (until < step->duration) {
        expect(step, until, (part_pair){ball->ball, LOOK_AHEAD});
    }
}

/* A chattering ball leaves stale events behind at each impact, which would pile up without end. */
static void drop_stale_events(step_context *step)
{
    event due;
    while (queue_take(&step->queue, &due)) {
        if (event_is_current(step, &due)) {
            *arena_push(&step->memory, &step->predicted) = due;
        }
    }
    queue_open(&step->queue, &step->memory, &step->predicted, step->duration);
}

void schedule(step_context *step)
{
    if (step->queue.heap.count > 4 * step->queue.known.count + MANY_EVENTS) {
        drop_stale_events(step);
    }
    for (size_t i = 0; i < step->predicted.count; i++) {
        queue_add(&step->queue, &step->memory, &step->predicted.items[i]);
    }
    step->predicted.count = 0;
}
