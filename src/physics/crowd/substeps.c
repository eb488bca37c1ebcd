/* Moving a crowd on its springs. Each substep drifts half way, kicks, and drifts the rest, which is exact in
 * free fall and keeps energy well. */
#include "crowd_state.h"
#include "lookout.h"
#include "parallel.h"
#include "phases.h"

#include <string.h>

typedef struct {
    const step_context *step;
    float drift; /* s since the last kick */
    float share; /* of a substep that the new velocities will last */
} substep;

static void clear(quad *push, size_t first, size_t end)
{
    if (first < end) {
        memset(push + first, 0, (end - first) * sizeof(quad));
    }
}

/* Each chunk's thread alone writes to its forces, as a second writer would cost a round trip between the
 * cores. It clears those on its own members as it kicks them, and the rest here. */
static void press_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const substep *now = job;
    const crowd_state *crowd = now->step->crowd;
    const crowd_chunk *own = &crowd->chunks.items[index];
    quad *push = crowd->push + index * crowd->pitch;
    const index_range kicked = even_members_of(crowd, index);
    clear(push, own->pushed.first, kicked.first);
    clear(push, kicked.end, own->pushed.end);
    CHOOSE_KERNEL(now->step->world->avx2, press_springs)
    (crowd->springs.items + own->first_block, own->end_block - own->first_block, crowd->motion, push,
     now->drift, (float)crowd->plan.substep_time, !crowd->plan.smooth);
}

/* Members that the same chunks push, and those chunks' forces in order. */
typedef struct {
    index_range members;
    const quad *pushes[MOST_CHUNKS];
    size_t count;
} pushed_alike;

/* The longest such run at the start of `rest`, which are a chunk's own members. If the balls' order follows
 * their places, no other chunk pushes most of them. */
static pushed_alike next_pushed_alike(const crowd_state *crowd, size_t index, index_range rest)
{
    pushed_alike run = {.members = rest};
    for (size_t k = 0; k < crowd->chunks.count; k++) {
        const index_range pushed = k == index ? rest : crowd->chunks.items[k].pushed;
        const size_t change = rest.first < pushed.first ? pushed.first : pushed.end;
        if (change > rest.first && change < run.members.end) {
            run.members.end = change;
        }
        if (is_among((uint32_t)rest.first, pushed)) {
            run.pushes[run.count++] = crowd->push + k * crowd->pitch;
        }
    }
    return run;
}

ALWAYS_INLINE void kick(const substep *now, size_t index, pushed_alike run, size_t count)
{
    const crowd_state *crowd = now->step->crowd;
    const float share = now->share;
    quad *motion = crowd->motion;
    quad *own_push = crowd->push + index * crowd->pitch;
    quad *travel = crowd->travel;
    const quad *inverse_mass = crowd->inverse_mass;
    const quad *boost = crowd->boost;
#pragma GCC unroll 2
    for (size_t i = run.members.first; i < run.members.end; i++) {
        quad force = {0.0F};
#pragma GCC unroll 6
        for (size_t k = 0; k < count; k++) {
            force += run.pushes[k][i];
        }
        own_push[i] = (quad){0.0F};
        const quad moving = motion[i] + (inverse_mass[i] * force + boost[i]);
        motion[i] = moving;
        travel[i] += share * moving;
    }
}

/* The usual numbers of chunks get loops of their own. */
static void kick_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const substep *now = job;
    index_range rest = even_members_of(now->step->crowd, index);
    while (rest.first < rest.end) {
        const pushed_alike run = next_pushed_alike(now->step->crowd, index, rest);
        if (run.count == 1) {
            kick(now, index, run, 1);
        } else if (run.count == 2) {
            kick(now, index, run, 2);
        } else {
            kick(now, index, run, run.count);
        }
        rest.first = run.members.end;
    }
}

static void finish_chunk(void *job, size_t index, size_t worker)
{
    (void)worker;
    const step_context *step = job;
    const crowd_state *crowd = step->crowd;
    bool held_back = false;
    const index_range members = even_members_of(crowd, index);
    for (size_t i = members.first; i < members.end; i++) {
        crowd_member *own = &crowd->members.items[i];
        const quad motion = crowd->motion[i];
        const quad travel = crowd->travel[i];
        const double radius = step->world->balls.items[own->ball].radius;
        own->velocity = vec2(motion[0], motion[1]);
        own->spin = motion[2] / radius;
        own->turned = travel[2] * crowd->plan.substep_time / radius;
        /* It cannot go so far that it passes a wall that it does not know of. */
        const carom_vec2 way =
            vec2(travel[0] * crowd->plan.substep_time, travel[1] * crowd->plan.substep_time);
        own->shift = vec2_limit(way, own->margin + 0.5 * radius);
        held_back |= own->shift.y > way.y;
    }
    crowd->chunks.items[index].held_back = held_back;
}

/* A ball that did not fall as far as its substeps took it must not keep the speed of the whole fall. */
static void take_back_fall(const step_context *step, index_range members)
{
    const crowd_state *crowd = step->crowd;
    for (size_t i = members.first; i < members.end; i++) {
        crowd_member *own = &crowd->members.items[i];
        own->velocity =
            before_fall(step, own->velocity, own->shift.y - crowd->travel[i][1] * crowd->plan.substep_time);
    }
}

void crowd_take_substeps(step_context *step)
{
    const crowd_state *crowd = step->crowd;
    const float substep_time = (float)crowd->plan.substep_time;
    for (int done = 0; done < crowd->plan.substeps; done++) {
        poll_cancel(step->world, &step->memory, crowd->members.count + crowd->pairs.count);
        substep now = {step, done == 0 ? 0.5F * substep_time : substep_time,
                       done + 1 == crowd->plan.substeps ? 0.5F : 1.0F};
        parallel_for(step->world, press_chunk, &now, crowd->chunks.count);
        parallel_for(step->world, kick_chunk, &now, crowd->chunks.count);
        crowd_hold_ties(step, now.share);
    }
    parallel_for(step->world, finish_chunk, step, crowd->chunks.count);
    crowd_place_ties(step);
    for (size_t i = 0; i < crowd->chunks.count; i++) {
        if (crowd->chunks.items[i].held_back) {
            take_back_fall(step, even_members_of(crowd, i));
        }
    }
}
