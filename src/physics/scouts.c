#include "stage.h"

stretch share_by_role(const uint8_t *roles, size_t count, ball_role role, size_t index, size_t parts)
{
    if (parts == 1) {
        return (stretch){0, count};
    }
    const stretch wanted = share_of(count_with_role(roles, count, role), index, parts);
    stretch balls = {0, 0};
    for (size_t seen = 0; seen < wanted.end && balls.end + ROLE_BLOCK <= count; balls.end += ROLE_BLOCK) {
        balls.first += seen < wanted.first ? ROLE_BLOCK : 0;
        seen += count_with_role(roles + balls.end, ROLE_BLOCK, role);
    }
    return (stretch){balls.first, index + 1 < parts ? balls.end : count};
}

static void do_work(void *context)
{
    scout *own = context;
    own->work(own);
}

static void try_work(void *job, size_t index, size_t worker)
{
    (void)worker;
    scout *own = &((stage *)job)->scouts[index];
    own->pairs.count = 0;
    own->failed = !pool_try(&own->memory, do_work, own);
}

void scouts_send(stage *play, size_t parts, void (*work)(scout *))
{
    for (size_t i = 0; i < parts; i++) {
        scout *own = &play->scouts[i];
        own->play = play;
        own->index = i;
        own->parts = parts;
        own->work = work;
    }
    share_out(play->world, try_work, play, parts);
    for (size_t i = 0; i < parts; i++) {
        if (play->scouts[i].failed) {
            pool_give_up(&play->memory);
        }
    }
}

void scouts_gather(stage *play, size_t parts, void (*work)(scout *), couple_list *pairs)
{
    keep_watch(play->world, &play->memory, play->world->balls.count);
    scouts_send(play, parts, work);
    for (size_t i = 0; i < parts; i++) {
        const couple_list *found = &play->scouts[i].pairs;
        if (found->count > 0) {
            pool_reserve(&play->memory, pairs, pairs->count + found->count);
            memcpy(pairs->items + pairs->count, found->items, found->count * sizeof(couple));
            pairs->count += found->count;
        }
    }
}
