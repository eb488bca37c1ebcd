/* Where the energy and the momentum went. */
#include "ledger.h"

#include "roles.h"
#include "springs.h"

typedef struct {
    double kinetic;  /* J */
    double whirling; /* J, the part of that which is in spin */
    size_t balls;
    double potential;    /* J */
    carom_vec2 momentum; /* kg m/s */
} holdings;

static holdings holdings_of(const carom_world *world, size_t first, size_t count)
{
    holdings sum = {0};
    for (size_t i = first; i < first + count; i++) {
        const ball_core *ball = &world->balls.items[i];
        if (world->roles.items[i] == ROLE_PEG) {
            continue;
        }
        sum.kinetic += 0.5 * ball->mass * vec2_dot(ball->velocity, ball->velocity);
        if (world->spinning) {
            const double rim_speed = world->details.items[i].spin * ball->radius;
            const double whirling =
                0.5 * ball->mass * world->details.items[i].inertia * rim_speed * rim_speed;
            sum.kinetic += whirling;
            sum.whirling += whirling;
        }
        sum.balls++;
        sum.potential += ball->mass * world->settings.gravity * ball->position.y;
        sum.momentum = vec2_add_scaled(sum.momentum, ball->velocity, ball->mass);
    }
    return sum;
}

void tally_add(tally *total, const tally *more)
{
    total->heat += more->heat;
    total->work += more->work;
    total->walls = vec2_add(total->walls, more->walls);
    total->gravity = vec2_add(total->gravity, more->gravity);
    total->hand = vec2_add(total->hand, more->hand);
    total->on_edges += more->on_edges;
    total->heating += more->heating;
    total->impacts += more->impacts;
}

void ledger_open(carom_world *world)
{
    if (!world->ledger_open) {
        const holdings all = holdings_of(world, 0, world->balls.count);
        ledger_note_springs(world);
        world->initial_energy = all.kinetic + all.potential + world->booked_elastic;
        world->initial_momentum = all.momentum;
        world->tally = (tally){0};
        world->work_rounded_off = 0.0;
        world->ledger_open = true;
    }
}

/* Knuth's exact sum. A ball that is made 1e12 times heavier and light again must leave the work as it was. */
static void add_work(carom_world *world, double joules)
{
    const double before = world->tally.work;
    const double sum = before + joules;
    const double added = sum - before;
    world->work_rounded_off += (before - (sum - added)) + (joules - added);
    world->tally.work = sum;
}

void ledger_book_ball(carom_world *world, size_t ball, double sign)
{
    if (world->ledger_open) {
        const holdings own = holdings_of(world, ball, 1);
        add_work(world, sign * own.kinetic);
        add_work(world, sign * own.potential);
        world->tally.hand = vec2_add_scaled(world->tally.hand, own.momentum, sign);
    }
}

void ledger_book_heights(carom_world *world, double sign)
{
    for (size_t i = 0; world->ledger_open && i < world->balls.count; i++) {
        add_work(world, sign * holdings_of(world, i, 1).potential);
    }
}

void ledger_book_height(carom_world *world, size_t ball, double height, double sign)
{
    add_work(world, sign * (world->balls.items[ball].mass * world->settings.gravity * height));
}

void ledger_note_springs(carom_world *world)
{
    world->booked_elastic = springs_energy(world);
}

void ledger_book_springs(carom_world *world)
{
    const double before = world->booked_elastic;
    ledger_note_springs(world);
    if (world->booked_elastic != before) {
        add_work(world, -before);
        add_work(world, world->booked_elastic);
    }
}

void ledger_edges_moved(carom_world *world)
{
    world->since_edges_moved.impulse = world->since_edges_moved.seconds = 0.0;
}

void ledger_book_edges(carom_world *world, double impulse, double seconds)
{
    const double each_metre = impulse / (2.0 * (world->settings.width + world->settings.height));
    world->edge_impulse += each_metre;
    world->since_edges_moved.impulse += each_metre;
    world->since_edges_moved.seconds += seconds;
}

void ledger_book_stage(carom_world *world, tally books)
{
    add_work(world, books.work);
    books.work = 0.0;
    tally_add(&world->tally, &books);
}

carom_ledger carom_world_ledger(const carom_world *world)
{
    const holdings all = holdings_of(world, 0, world->balls.count);
    const bool open = world->ledger_open;
    tally given = open ? world->tally : (tally){0};
    const double elastic = springs_energy(world);
    given.work += open ? world->work_rounded_off + (elastic - world->booked_elastic) : 0.0;
    const double present = all.kinetic + all.potential + elastic;
    const double initial = open ? world->initial_energy : present;
    const double seconds = world->since_edges_moved.seconds;
    return (carom_ledger){.energy = {initial, all.kinetic, all.potential, given.heat, given.work,
                                     present + given.heat - given.work - initial, elastic},
                          .momentum = {open ? world->initial_momentum : all.momentum, all.momentum,
                                       given.walls, given.gravity, given.hand},
                          .impacts = given.impacts,
                          .approximate_steps = world->approximate_steps,
                          .crowd_balls = world->crowd_balls,
                          .bursts = world->bursts_fired,
                          .gas = {world->settings.width * world->settings.height,
                                  greater(all.kinetic - all.whirling, 0.0) / greater((double)all.balls, 1.0),
                                  seconds > 0.0 ? world->since_edges_moved.impulse / seconds : 0.0,
                                  world->edge_impulse, given.heating}};
}
