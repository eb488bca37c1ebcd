/* Two balls pushed apart by a given energy. */
#include "stage.h"

/* Cuts the join between the two. If other joins still hold them together, the second ball loses all of its.
 */
static void cut_apart(stage *play, couple pair)
{
    carom_world *world = play->world;
    for (int pass = 0; pass < 2; pass++) {
        stage_begin(play, 0.0);
        if (mover_for(play, pair.a)->body != mover_for(play, pair.b)->body) {
            return;
        }
        size_t kept = 0;
        for (size_t i = 0; i < world->joins.count; i++) {
            const couple join = world->joins.items[i];
            const bool cut =
                pass == 0 ? couple_rank(join) == couple_rank(pair) : join.a == pair.b || join.b == pair.b;
            world->joins.items[kept] = join;
            kept += !cut;
        }
        world->joins.count = kept;
    }
    stage_begin(play, 0.0);
}

void burst_fire(stage *play, const carom_burst_def *burst)
{
    solver *system = &play->solver;
    const couple pair = couple_of((uint32_t)burst->a, (uint32_t)burst->b);
    cut_apart(play, pair);
    link_rods(play);
    link *between = link_make(play, pair);
    group *set = &play->island;
    group_collect(play, set, between->ends[0]->body);
    tighten_rods(play, set);

    /* Find what an impulse of 1 N s does, with the rods answering it, and then scale that. */
    const size_t rod_rows = system->rows.count;
    link_gauge(play, between);
    link_add_rows(play, between, 0.0);
    for (size_t i = 0; i < rod_rows; i++) {
        system->rows.items[i].impulse = 0.0;
    }
    for (size_t i = 1; i < system->bodies.count; i++) {
        system->bodies.items[i].velocity = vec2(0.0, 0.0);
        system->bodies.items[i].spin = 0.0;
    }
    solver_row *line = &system->rows.items[between->row];
    line->kind = ROW_FIXED;
    row_push(system, line, 1.0);
    solver_solve(system, &play->memory);
    double yield = 0.0;   /* 1/kg */
    double parting = 0.0; /* m/s */
    for (size_t i = 0; i < set->bodies.count; i++) {
        const mover *body = set->bodies.items[i];
        const solver_body *answer = &system->bodies.items[i + 1];
        yield += body->mass * vec2_dot(answer->velocity, answer->velocity) +
                 body->inertia * answer->spin * answer->spin;
        parting += body->mass * vec2_dot(answer->velocity, body->path.velocity) +
                   body->inertia * answer->spin * body->spin;
    }

    /* energy = j parting + j^2 yield / 2. If rods hold both balls, nothing can move. */
    if (yield * line->mass > 1e-9 && burst->energy > 0.0) {
        const double after = sqrt(parting * parting + 2.0 * yield * burst->energy);
        const double impulse =
            parting > 0.0 ? 2.0 * burst->energy / (after + parting) : (after - parting) / yield;
        for (size_t i = 0; i < set->bodies.count; i++) {
            mover *body = set->bodies.items[i];
            body->path.velocity =
                vec2_add_scaled(body->path.velocity, system->bodies.items[i + 1].velocity, impulse);
            body->spin += system->bodies.items[i + 1].spin * impulse;
            body_place_members(body);
        }
        for (size_t i = 0; i < rod_rows; i++) {
            const solver_row *rod = &system->rows.items[i];
            play->tally.walls = vec2_add_scaled(play->tally.walls, rod->direction, -rod->impulse * impulse);
        }
        play->tally.work += burst->energy;
    }
    stage_commit(play);
}
