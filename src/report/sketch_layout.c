#include "sketch_layout.h"

/* Points. */
#define GAP 8.0
#define MARGIN 18.0
#define LINE_HEIGHT 128.0
#define SIDE_BY_SIDE 380.0 /* the least width for it */
#define SHORTEST_ARROW 12.0

#define ABREAST 0.75 /* the cosine of the widest angle between two bodies that need to be moved apart */

double sketch_height(const impact_sketch *sketch, double width)
{
    if (sketch->in_line) {
        return 2 * LINE_HEIGHT + GAP;
    }
    return sketch->upright ? 190 : width < SIDE_BY_SIDE ? 2 * 200 : clamp(width * 0.52, 220, 300);
}

void sketch_split(draw_rect rect, const impact_sketch *sketch, draw_rect halves[2])
{
    for (size_t side = 0; side < 2; side++) {
        const double height = (rect.height - GAP) / 2;
        halves[side] = sketch->in_line || rect.height > rect.width
                           ? (draw_rect){rect.x, rect.y + (double)side * (height + GAP), rect.width, height}
                           : rect_column(rect, side, 2, GAP);
    }
}

double sketch_top_speed(const impact_sketch *sketch)
{
    double top = 0;
    for (size_t i = 0; i < 2 * sketch->count; i++) {
        top = fmax(top, vec2_length(sketch->bodies[i / 2].velocity[i % 2]));
    }
    return top > 0 ? 1.2 * top : 1;
}

static carom_vec2 flipped(carom_vec2 vector)
{
    return vec2(vector.x, -vector.y);
}

/* `instead` if it has no direction. */
static carom_vec2 way_of(carom_vec2 vector, carom_vec2 instead)
{
    const double length = vec2_length(vector);
    return length > 0 ? flipped(vec2_scale(vector, 1 / length)) : instead;
}

/* How many bodies lie to its left. Pieces lie in the order in which they part. */
static size_t place_of(const impact_sketch *sketch, size_t body, impact_side side)
{
    size_t place = 0;
    for (size_t other = 0; other < sketch->count; other++) {
        const double lead = sketch->bodies[body].velocity[AFTER].x - sketch->bodies[other].velocity[AFTER].x;
        const bool by_speed =
            (sketch->as_one[BEFORE] || (side == AFTER && sketch->numbered)) && fabs(lead) > 0;
        place += by_speed ? lead > 0 : sketch->normal.x < 0 ? other > body : other < body;
    }
    return place;
}

static void place_in_line(sketch_layout *layout, const impact_sketch *sketch, impact_side side)
{
    const draw_rect rect = layout->rect;
    const double ground = rect_centre(rect).y + 41;
    const double count = (double)sketch->count;
    layout->touch = vec2(rect_centre(rect).x + sketch->normal.x * rect.width * 0.3, ground);
    for (size_t i = 0; i < sketch->count; i++) {
        const size_t place = place_of(sketch, i, side);
        double x = rect_centre(rect).x + ((double)place - (count - 1) / 2) * rect.width * 0.94 / count;
        if (sketch->as_one[side]) {
            x = rect_centre(rect).x;
            for (size_t other = 0; other < sketch->count; other++) {
                x += other == i ? 0 : (place_of(sketch, other, side) < place ? 1 : -1) * layout->radii[other];
            }
        }
        layout->centres[i] = vec2(x, ground - layout->radii[i]);
        layout->tails[i] = vec2(sketch->as_one[side] ? rect_centre(rect).x : x, ground - 48);
    }
}

/* Pieces are spread evenly, the first the way that it flies, and the others in the order of theirs. */
static carom_vec2 way_of_piece(const impact_sketch *sketch, size_t piece)
{
    const sketch_body *bodies = sketch->bodies;
    const carom_vec2 first =
        way_of(vec2_sub(bodies[0].velocity[AFTER], bodies[0].velocity[BEFORE]), vec2(-1, 0));
    const carom_vec2 second = way_of(vec2_sub(bodies[1].velocity[AFTER], bodies[1].velocity[BEFORE]), first);
    const carom_vec2 turn =
        carom_direction(copysign(360, vec2_cross(first, second)) * (double)piece / (double)sketch->count);
    return vec2_add_scaled(vec2_scale(first, turn.x), vec2_left(first), turn.y);
}

static void place_in_plane(sketch_layout *layout, const impact_sketch *sketch, impact_side side, double reach)
{
    const sketch_body *bodies = sketch->bodies;
    const carom_vec2 closing = vec2_sub(bodies[0].velocity[BEFORE], bodies[1].velocity[BEFORE]);
    const carom_vec2 way =
        way_of(sketch->normal, way_of(sketch->count == 2 ? closing : vec2(0, 0), vec2(1, 0)));
    const carom_vec2 middle = vec2_add(rect_centre(layout->rect), vec2(0, 4));
    layout->touch = vec2_add_scaled(middle, way, sketch->has_wall ? 0.55 * reach : 0);
    layout->pointer = vec2_add_scaled(middle, way, reach - MARGIN);
    for (size_t i = 0; i < sketch->count; i++) {

        const double radius = layout->radii[i];
        if (sketch->as_one[BEFORE]) {
            layout->centres[i] =
                vec2_add_scaled(middle, way_of_piece(sketch, i), (side == BEFORE ? 1.1 : 1.5) * radius);
        } else {
            const double apart = sketch->count > 1 || sketch->has_wall ? radius : 0;
            layout->centres[i] = vec2_add_scaled(layout->touch, way, i == 0 ? -apart : apart);
        }
        if (sketch->has_wall && side == BEFORE) { /* on its way in */
            layout->centres[i] =
                vec2_add_scaled(layout->centres[i], way_of(bodies[i].velocity[BEFORE], way), -reach);
        }
        layout->tails[i] = sketch->as_one[side] ? middle : layout->centres[i];
    }
}

/* Each is on its way to one point, where a body at rest waits. Two that come much the same way come abreast.
 */
static void place_converging(sketch_layout *layout, const impact_sketch *sketch, double reach)
{
    carom_vec2 from[2];
    for (size_t i = 0; i < 2; i++) {
        from[i] = vec2_scale(way_of(sketch->bodies[i].came_by, vec2(0, 0)), -1);
    }
    if (vec2_length(from[0]) + vec2_length(from[1]) == 0) {
        from[0] = vec2(-1, 0);
    }
    const carom_vec2 low = vec2(fmin(0, fmin(from[0].x, from[1].x)), fmin(0, fmin(from[0].y, from[1].y)));
    const carom_vec2 high = vec2(fmax(0, fmax(from[0].x, from[1].x)), fmax(0, fmax(from[0].y, from[1].y)));
    const double room = 2 * (reach - fmax(layout->radii[0], layout->radii[1]) - MARGIN);
    const double distance = fmin(1.05 * reach, room / fmax(high.x - low.x, high.y - low.y));
    const double aside =
        vec2_dot(from[0], from[1]) > ABREAST ? copysign(1.3, vec2_cross(from[0], from[1])) : 0;
    layout->touch = vec2_add_scaled(rect_centre(layout->rect), vec2_add(low, high), -distance / 2);
    for (size_t i = 0; i < 2; i++) {
        layout->centres[i] =
            vec2_add_scaled(vec2_add_scaled(layout->touch, from[i], distance), vec2_left(from[i]),
                            (i == 0 ? -aside : aside) * layout->radii[i]);
        layout->tails[i] = layout->centres[i];
    }
}

/* Side by side, with their one arrow ahead of where they join. */
static void place_joined(sketch_layout *layout, const impact_sketch *sketch, double reach)
{
    const carom_vec2 way = way_of(sketch->bodies[0].velocity[AFTER], vec2(0, -1));
    const carom_vec2 closing = flipped(vec2_sub(sketch->bodies[0].came_by, sketch->bodies[1].came_by));
    const carom_vec2 across = vec2_scale(vec2_left(way), vec2_cross(way, closing) < 0 ? -1 : 1);
    layout->touch = vec2_add_scaled(rect_centre(layout->rect), way, -0.2 * reach);
    for (size_t i = 0; i < 2; i++) {
        layout->centres[i] = vec2_add_scaled(layout->touch, across, (i == 0 ? -1 : 1) * layout->radii[i]);
        layout->tails[i] = layout->touch;
    }
}

sketch_layout sketch_lay_out(draw_rect rect, const impact_sketch *sketch, impact_side side, double top_speed)
{
    const double reach = fmin(rect.width, rect.height) / 2;
    const double largest = sketch->in_line ? 19 : clamp(reach * 0.17, 14, 30);
    const double longest = sketch->in_line ? rect.width * 0.43 / fmax(2, (double)sketch->count)
                           : sketch_converges(sketch)
                               ? 0.7 * reach
                               : reach - largest * (sketch->as_one[BEFORE] ? 1.5 : 0.5);
    sketch_layout layout = {.rect = rect, .scale = fmax(longest, 10) / top_speed};
    double heaviest = 0;
    for (size_t i = 0; i < sketch->count; i++) {
        heaviest = fmax(heaviest, sketch->bodies[i].mass);
    }
    for (size_t i = 0; i < sketch->count; i++) { /* Size only hints at mass. */
        layout.radii[i] = largest * fmax(0.65, fmin(cbrt(sketch->bodies[i].mass / heaviest), 1));
    }
    if (sketch->in_line) {
        place_in_line(&layout, sketch, side);
    } else if (sketch_converges(sketch)) {
        (side == BEFORE ? place_converging : place_joined)(&layout, sketch, reach);
    } else {
        place_in_plane(&layout, sketch, side, reach);
    }
    for (size_t i = 0; i < sketch->count; i++) {
        const carom_vec2 velocity = sketch->bodies[i].velocity[side];
        const double shortest = SHORTEST_ARROW + (sketch->in_line ? 0 : layout.radii[i]);
        layout.tips[i] = vec2_add_scaled(layout.tails[i], way_of(velocity, vec2(0, 0)),
                                         fmax(shortest, vec2_length(velocity) * layout.scale));
    }
    return layout;
}
