#include "separation.h"

#include "arc_gaps.h"
#include "tuning.h"

static bool is_within_laps(const carom_settings *settings, double across, double up)
{
    return across < (MOST_LAPS + 0.5) * settings->width && up < (MOST_LAPS + 0.5) * settings->height;
}

bool outreaches_its_box(const carom_world *world, double radius)
{
    const carom_settings *settings = &world->settings;
    bool within = true;
    for (size_t i = 0; settings->edges == CAROM_EDGES_WRAP && i < world->walls.count; i++) {
        const carom_vec2 span = vec2_sub(world->walls.items[i].to, world->walls.items[i].from);
        within &= is_within_laps(settings, 0.5 * fabs(span.x) + radius, 0.5 * fabs(span.y) + radius);
    }
    for (size_t i = 0; settings->edges == CAROM_EDGES_WRAP && i < world->rods.count; i++) {
        within &= is_within_laps(settings, world->rods.items[i].length, world->rods.items[i].length);
    }
    for (size_t i = 0; settings->edges == CAROM_EDGES_WRAP && i < world->arcs.count; i++) {
        within &= is_within_laps(settings, world->arcs.items[i].radius + radius,
                                 world->arcs.items[i].radius + radius);
    }
    return !within;
}

bool may_touch_twice(const carom_world *world, part_pair pair, carom_vec2 normal)
{
    const carom_settings *box = &world->settings;
    if (box->edges != CAROM_EDGES_WRAP || !part_is_ball(pair.b)) {
        return false;
    }
    /* At half a box apart, the other ball's next image is as near as this one. */
    const double reach =
        NEARLY_TOUCHING * (world->balls.items[pair.a].radius + world->balls.items[pair.b].radius);
    return 2.0 * reach * fabs(normal.x) > box->width || 2.0 * reach * fabs(normal.y) > box->height;
}

static separation separation_from_wall(const carom_wall_def *wall, carom_vec2 centre, double radius)
{
    const carom_vec2 ends[2] = {wall->from, wall->to};
    const carom_vec2 along = vec2_sub(ends[1], ends[0]);
    const carom_vec2 from_start = vec2_sub(centre, ends[0]);
    const double share = vec2_dot(from_start, along) / vec2_dot(along, along);
    if (share <= 0.0 || share >= 1.0) {
        return separation_along(vec2_sub(ends[share > 0.0], centre), radius);
    }
    /* A face's normal comes from the wall alone, so that it does not waver as the ball slides. */
    const carom_vec2 left = vec2_left(vec2_scale(along, 1.0 / vec2_length(along)));
    const double height = vec2_dot(from_start, left);
    return (separation){vec2_scale(left, height < 0.0 ? 1.0 : -1.0), fabs(height) - radius, .flat = true};
}

carom_vec2 centre_beside_wall(const carom_settings *settings, const carom_wall_def *wall, carom_vec2 centre,
                              double radius)
{
    if (settings->edges != CAROM_EDGES_WRAP) {
        return centre;
    }
    const carom_vec2 half = vec2_scale(vec2_sub(wall->to, wall->from), 0.5);
    const carom_vec2 middle = vec2_add(wall->from, half);
    const carom_vec2 nearest = vec2_add(middle, nearest_way(settings, vec2_sub(centre, middle)));
    const int columns = laps_within(fabs(half.x) + 2.0 * radius, settings->width);
    const int rows = laps_within(fabs(half.y) + 2.0 * radius, settings->height);
    carom_vec2 best = nearest;
    separation least = {.gap = NEVER};
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            const carom_vec2 image =
                vec2_add(nearest, vec2(column * settings->width, row * settings->height));
            const separation found = separation_from_wall(wall, image, radius);
            if (found.gap < least.gap || (found.gap == least.gap && found.flat)) {
                least = found;
                best = image;
            }
        }
    }
    return best;
}

separation separation_from_fixture(const carom_world *world, carom_vec2 centre, double radius, part fixture)
{
    const carom_settings *settings = &world->settings;
    const uint32_t index = part_index(fixture);
    if (part_kind(fixture) == CAROM_PART_EDGE) {
        return separation_from_edge(settings, centre, radius, index);
    }
    if (part_kind(fixture) == CAROM_PART_ROD) {
        const carom_rod_def *rod = &world->rods.items[index];
        const separation outward = separation_along(rod_span(settings, rod, centre), rod->length);
        return (separation){outward.normal, -outward.gap, .flat = false};
    }
    if (part_is_of_arc(fixture)) {
        return separation_from_arc(world, fixture, arc_way_to(world, fixture, centre, radius), radius);
    }
    const carom_wall_def *wall = &world->walls.items[index];
    return separation_from_wall(wall, centre_beside_wall(settings, wall, centre, radius), radius);
}

bool lies_on_top(const carom_world *world, part one, part other)
{
    if (part_kind(one) != CAROM_PART_WALL || part_kind(other) != CAROM_PART_WALL) {
        return one > other;
    }
    const carom_wall_def *a = &world->walls.items[part_index(one)];
    const carom_wall_def *b = &world->walls.items[part_index(other)];
    if ((a->material == CAROM_NO_MATERIAL) != (b->material == CAROM_NO_MATERIAL)) {
        return b->material == CAROM_NO_MATERIAL;
    }
    const double excess = vec2_length(vec2_sub(a->to, a->from)) - vec2_length(vec2_sub(b->to, b->from));
    return a->material != b->material && fabs(excess) > CAROM_MIN_RADIUS ? excess < 0.0 : one > other;
}

/* In 1/m, towards the ball. An end or a peg counts as sharper than any face. */
static double curvature_of(const carom_world *world, sighting seen)
{
    if (seen.apart.curve == 0) {
        return seen.apart.flat ? 0.0 : -NEVER;
    }
    return seen.apart.curve / world->arcs.items[part_index(seen.which)].radius;
}

bool face_hides(const carom_world *world, sighting face, sighting other, double radius, double flush)
{
    if ((!face.apart.flat && face.apart.curve == 0) ||
        curvature_of(world, face) < curvature_of(world, other)) {
        return false;
    }
    if (face.apart.flat) {
        const double height = radius + face.apart.gap -
                              (radius + other.apart.gap) * vec2_dot(face.apart.normal, other.apart.normal);
        return height <= (other.apart.flat && !lies_on_top(world, face.which, other.which) ? -flush : flush);
    }
    const double bend = 1.0 / curvature_of(world, face);
    const carom_vec2 to_centre = vec2_scale(face.apart.normal, radius + face.apart.gap - bend);
    const double distance =
        vec2_length(vec2_sub(vec2_scale(other.apart.normal, radius + other.apart.gap), to_centre));
    return face.apart.curve * (fabs(bend) - distance) <= flush + 4e-16 * fabs(bend);
}
