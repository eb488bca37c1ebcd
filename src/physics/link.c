/* Links between things that touch, and their geometry. */
#include "stage.h"

static bool is_of(const link *which, couple pair)
{
    return which->pair.a == pair.a && which->pair.b == pair.b;
}

link *link_find(const stage *play, couple pair)
{
    /* A peg keeps no list, so ask the other ball. */
    const uint32_t ball = play->roles.items[pair.a] == ROLE_PEG && part_is_ball(pair.b) ? pair.b : pair.a;
    const mover *own = play->mover_of.items[ball];
    /* Two balls both list it, so the shorter list bounds the search: a giant may touch thousands. */
    const bool both = ball == pair.a && part_is_ball(pair.b) && play->roles.items[pair.b] != ROLE_PEG;
    const mover *other = both ? play->mover_of.items[pair.b] : NULL;
    link *theirs = other ? other->links : NULL;
    for (link *each = own ? own->links : NULL; each && (theirs || !both); each = link_next(each, own)) {
        if (is_of(each, pair)) {
            return each;
        }
        if (theirs && is_of(theirs, pair)) {
            return theirs;
        }
        theirs = theirs ? link_next(theirs, other) : NULL;
    }
    return NULL;
}

link *link_make(stage *play, couple pair)
{
    link *made = play->spare_links;
    if (made) {
        play->spare_links = made->next[0];
    } else {
        made = pool_take(&play->memory, sizeof *made);
    }
    mover *a = mover_for(play, pair.a);
    mover *b = part_is_ball(pair.b) ? mover_for(play, pair.b) : &play->ground;
    *made = (link){.pair = pair,
                   .ends = {a, b},
                   .surface = surface_between(play->world, pair),
                   .size = part_is_ball(pair.b) ? lesser(a->radius, b->radius) : a->radius,
                   .row = NO_ROW};
    if (link_is_rod(made)) {
        made->surface.friction = made->surface.static_friction = 0.0;
    }
    for (int side = 0; side < 2; side++) {
        mover *end = made->ends[side];
        if (end->body != &play->ground) {
            made->next[side] = end->links;
            end->links = made;
        }
    }
    return made;
}

void link_drop(stage *play, link *which)
{
    for (int side = 0; side < 2; side++) {
        mover *end = which->ends[side];
        if (end->body != &play->ground) {
            link **from = &end->links;
            while (*from != which) {
                from = &(*from)->next[(*from)->ends[1] == end];
            }
            *from = which->next[side];
        }
    }
    which->next[0] = play->spare_links;
    play->spare_links = which;
}

void link_gauge(const stage *play, link *which)
{
    const mover *a = which->ends[0];
    const mover *b = which->ends[1];
    which->apart = spacing_of(play->world, which->pair, a->path.position, b->path.position);
    which->faked = noise_between(&a->path, &b->path, which->size);
    /* Friction acts on both balls at one point, or it would not keep angular momentum. */
    const double lengthening =
        part_is_ball(which->pair.b) ? 1.0 + which->apart.gap / (a->radius + b->radius) : 1.0;
    const double reach[2] = {a->radius * lengthening, -b->radius * lengthening};
    for (int side = 0; side < 2; side++) {
        const carom_vec2 arm = which->ends[side]->arm;
        which->lever[side][0] = vec2_cross(arm, which->apart.normal);
        which->lever[side][1] = vec2_dot(arm, which->apart.normal) + reach[side];
    }
}

double link_speed(const link *which)
{
    return vec2_dot(which->apart.normal,
                    vec2_sub(which->ends[1]->path.velocity, which->ends[0]->path.velocity));
}

double link_press(const stage *play, const link *which)
{
    double press = play->press;
    for (int side = 0; side < 2; side++) {
        const mover *ball = which->ends[side];
        press += ball->body->spin * ball->body->spin * rough_length(ball->arm);
        for (const link *each = ball->links; each && play->world->rods.count > 0;
             each = link_next(each, ball)) {
            if (link_is_rod(each)) {
                const double length = play->world->rods.items[part_index(each->pair.b)].length;
                press += vec2_dot(ball->path.velocity, ball->path.velocity) / length;
            }
        }
    }
    return press;
}

void link_rods(stage *play)
{
    for (size_t i = 0; i < play->world->rods.count; i++) {
        link_make(play, (couple){(uint32_t)play->world->rods.items[i].ball, part_of(CAROM_PART_ROD, i)});
    }
}

standing standing_of(const stage *play, couple pair)
{
    path a = path_of(play, pair.a);
    path b = part_is_ball(pair.b) ? path_of(play, pair.b) : (path){0};
    a = path_at(&a, play->now);
    b = path_at(&b, play->now);
    return standing_between(play->world, pair, &a, &b);
}
