/* Joints between walls, under a crowd. A ball that is sunk into one wall's face also overlaps the end of the
 * next, and a spring to that end would be a bump. */
#include "phases.h"
#include "stored_contacts.h"

/* Whether a whole wall lies behind the face of another thing that the ball is on. */
static bool lies_under(const carom_world *world, part_pair hidden, part cover)
{
    if (part_kind(hidden.b) == CAROM_PART_EDGE && part_kind(cover) == CAROM_PART_EDGE) {
        return false;
    }
    const ball_core *ball = &world->balls.items[hidden.a];
    const separation face = separation_from_fixture(world, ball->position, ball->radius, cover);
    const separation other = separation_from_fixture(world, ball->position, ball->radius, hidden.b);
    const double flush = tolerances_of(ball->radius, rough_length(ball->position), 0.0).graze;
    bool behind = cover != hidden.b && face_hides(world, (sighting){cover, face}, (sighting){hidden.b, other},
                                                  ball->radius, flush);
    /* Of two arcs on one circle, the later counts. */
    behind &= !(face.curve != 0 && other.curve != 0 && cover < hidden.b &&
                face_hides(world, (sighting){hidden.b, other}, (sighting){cover, face}, ball->radius, flush));
    if (behind && face.flat && part_kind(hidden.b) == CAROM_PART_WALL) {
        const carom_wall_def *wall = &world->walls.items[part_index(hidden.b)];
        const carom_vec2 centre = centre_beside_wall(&world->settings, wall, ball->position, ball->radius);
        const double nearest = lesser(vec2_dot(face.normal, vec2_sub(wall->from, centre)),
                                      vec2_dot(face.normal, vec2_sub(wall->to, centre)));
        behind = nearest >= ball->radius + face.gap - flush;
    }
    return behind;
}

bool crowd_spring_is_hidden(const step_context *step, size_t spring)
{
    const pair_list *pairs = &step->crowd->pairs;
    const part_pair own = pairs->items[spring];
    /* A ball's pairs with edges and walls come together, after those with balls. */
    size_t first = spring;
    while (first > 0 && pairs->items[first - 1].a == own.a && !part_is_ball(pairs->items[first - 1].b)) {
        first--;
    }
    for (size_t i = first; i < pairs->count && pairs->items[i].a == own.a; i++) {
        if (lies_under(step->world, own, pairs->items[i].b)) {
            return true;
        }
    }
    return false;
}

const contact *crowd_contact_under(const carom_world *world, part_pair face)
{
    const contact_list *contacts = &world->contacts;
    for (size_t i = first_contact_from(contacts, (part_pair){face.a, part_of(CAROM_PART_EDGE, 0)});
         i < contacts->count && contacts->items[i].pair.a == face.a; i++) {
        const part_pair pair = contacts->items[i].pair;
        if (part_kind(pair.b) != CAROM_PART_ROD && lies_under(world, pair, face.b)) {
            return &contacts->items[i];
        }
    }
    return NULL;
}
