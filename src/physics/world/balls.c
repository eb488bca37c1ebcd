/* Adding, changing and removing balls. */
#include "census.h"
#include "drags.h"
#include "holds.h"
#include "kinds.h"
#include "ledger.h"
#include "roles.h"
#include "stored_contacts.h"

#include <assert.h>

carom_ball_def carom_ball_def_default(void)
{
    return (carom_ball_def){.mass = 1.0, .radius = 0.1, .inertia = 0.4};
}

size_t carom_world_ball_count(const carom_world *world)
{
    return world->balls.count;
}

carom_ball_def carom_world_ball(const carom_world *world, size_t ball)
{
    assert(ball < world->balls.count);
    const ball_core *core = &world->balls.items[ball];
    const ball_detail *detail = &world->details.items[ball];
    return (carom_ball_def){.position = core->position,
                            .velocity = core->velocity,
                            .mass = core->mass,
                            .radius = core->radius,
                            .spin = detail->spin,
                            .angle = detail->angle,
                            .inertia = detail->inertia,
                            .material = detail->material,
                            .tag = detail->tag,
                            .fixed = world->roles.items[ball] == ROLE_PEG};
}

static ball_core core_of(const carom_ball_def *def)
{
    return (ball_core){def->position, def->velocity, def->radius, def->mass};
}

static bool check_ball(const carom_world *world, const carom_ball_def *def, carom_error *error)
{
    if (def->fixed && (def->velocity.x != 0.0 || def->velocity.y != 0.0 || def->spin != 0.0)) {
        return fail(error, _("A fixed ball cannot have a velocity or a spin."));
    }
    const ball_core core = core_of(def);
    return check_point(def->position, N_("The ball's position is %.15g m, and must be from %g to %g m."),
                       error) &&
           check_point(def->velocity, N_("The ball's velocity is %.15g m/s, and must be from %g to %g m/s."),
                       error) &&
           check_range(def->mass, CAROM_MIN_MASS, CAROM_MAX_MASS,
                       N_("The ball's mass is %.15g kg, and must be from %g to %g kg."), error) &&
           check_range(def->radius, CAROM_MIN_RADIUS, CAROM_MAX_RADIUS,
                       N_("The ball's radius is %.15g m, and must be from %g to %g m."), error) &&
           check_range(def->spin, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                       N_("The ball's spin is %.15g rad/s, and must be from %g to %g rad/s."), error) &&
           check_range(def->angle, -CAROM_MAX_VALUE, CAROM_MAX_VALUE,
                       N_("The ball's angle is %.15g rad, and must be from %g to %g rad."), error) &&
           check_range(def->inertia, CAROM_MIN_INERTIA, CAROM_MAX_INERTIA,
                       N_("The ball's inertia is %.15g, and must be from %g to %g."), error) &&
           check_placing(&world->settings, &core, def->fixed, error);
}

static void store(carom_world *world, size_t ball, const carom_ball_def *def)
{
    world->balls.items[ball] = core_of(def);
    world->details.items[ball] = (ball_detail){def->spin, def->angle, def->inertia, def->material, def->tag};
    world->roles.items[ball] = def->fixed ? ROLE_PEG : ROLE_EXACT;
    world->spinning |= def->spin != 0.0;
    world->census.known = world->undisturbed = false;
    world->contacts_edited = true; /* It can change what the sleepers weigh in a crowd. */
    ledger_book_ball(world, ball, 1.0);
}

bool carom_world_add_ball(carom_world *world, const carom_ball_def *def, carom_error *error)
{
    const size_t count = world->balls.count + 1;
    if (count > CAROM_MAX_BALLS) {
        return fail(error, _("A world may have at most %d balls."), CAROM_MAX_BALLS);
    }
    if (!check_ball(world, def, error)) {
        return false;
    }
    if (!list_reserve(&world->balls, count) || !list_reserve(&world->details, count) ||
        !list_reserve(&world->roles, count)) {
        return fail(error, OUT_OF_MEMORY);
    }
    world->balls.count = world->details.count = world->roles.count = count;
    store(world, count - 1, def);
    return true;
}

static void break_joins(carom_world *world, size_t ball)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->joins.count; i++) {
        if (world->joins.items[i].a != ball && world->joins.items[i].b != ball) {
            world->joins.items[kept++] = world->joins.items[i];
        }
    }
    world->joins.count = kept;
}

/* Nothing can act on a peg, and a rod needs a length. */
static bool check_attachments(const carom_world *world, size_t ball, const carom_ball_def *def,
                              carom_error *error)
{
    if (def->fixed) {
        return things_check_unattached(world, ball, error);
    }
    for (size_t i = 0; i < world->rods.count; i++) {
        const carom_rod_def *rod = &world->rods.items[i];
        if (rod->ball == ball && vec2_length(vec2_sub(def->position, rod->pivot)) < CAROM_MIN_RADIUS) {
            return fail(error, _("Ball %zu cannot be put on the pivot of its own rod."), ball);
        }
    }
    return true;
}

bool carom_world_set_ball(carom_world *world, size_t ball, const carom_ball_def *def, carom_error *error)
{
    if (ball >= world->balls.count) {
        return check_free_ball(world, ball, error);
    }
    if (!check_ball(world, def, error) || !check_attachments(world, ball, def, error)) {
        return false;
    }
    const ball_core *old = &world->balls.items[ball];
    const bool moved = old->position.x != def->position.x || old->position.y != def->position.y;
    if (moved || old->radius != def->radius || def->fixed) {
        break_joins(world, ball);
    }
    for (size_t i = 0; moved && i < world->rods.count; i++) {
        carom_rod_def *rod = &world->rods.items[i];
        rod->length = rod->ball == ball ? vec2_length(vec2_sub(def->position, rod->pivot)) : rod->length;
    }
    if (def->fixed) {
        world_let_go(world, ball);
    }
    world_end_drag(world, part_of(CAROM_PART_BALL, ball));
    ledger_book_ball(world, ball, -1.0);
    store(world, ball, def);
    world_edited(world);
    return true;
}

static void renumber_attachments(carom_world *world, size_t first, size_t count)
{
    things_renumber_balls(world, first, count);
    for (size_t i = world->holds.count; i-- > 0;) {
        const size_t ball = renumbered(world->holds.items[i].ball, first, count);
        world->holds.items[i].ball = (uint32_t)ball;
        list_remove(&world->holds, i, ball == SIZE_MAX ? 1U : 0U);
    }
    size_t kept = 0;
    for (size_t i = 0; i < world->joins.count; i++) {
        const size_t a = renumbered(world->joins.items[i].a, first, count);
        const size_t b = renumbered(world->joins.items[i].b, first, count);
        if (a != SIZE_MAX && b != SIZE_MAX) {
            world->joins.items[kept++] = (part_pair){(uint32_t)a, (uint32_t)b};
        }
    }
    world->joins.count = kept;
}

void carom_world_remove_balls(carom_world *world, size_t first, size_t count)
{
    assert(first + count <= world->balls.count);
    for (size_t i = first; i < first + count; i++) {
        ledger_book_ball(world, i, -1.0);
    }
    renumber_attachments(world, first, count);
    world_renumber_contacts(world, part_of(CAROM_PART_BALL, first), count);
    world_renumber_drags(world, part_of(CAROM_PART_BALL, first), count);
    list_remove(&world->balls, first, count);
    list_remove(&world->details, first, count);
    list_remove(&world->roles, first, count);
    world_edited(world);
}
