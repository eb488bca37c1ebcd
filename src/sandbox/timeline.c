#include "timeline.h"

#include "impacts.h"
#include "moment.h"
#include "samples.h"

#include <math.h>

enum {
    MOST_SNAPSHOTS = 512
};

timeline_mark timeline_mark_of(const sandbox_state *sandbox)
{
    return (timeline_mark){sandbox->place, sandbox->steps, carom_world_time(sandbox_world(sandbox))};
}

timeline timeline_empty(const sandbox_state *sandbox)
{
    return (timeline){{[REEL_COMMANDS] = {.item_size = sizeof(logged_command)},
                       [REEL_SNAPSHOTS] = {.item_size = sizeof(timeline_snapshot)},
                       [REEL_IMPACTS] = {.item_size = sizeof(recorded_impact)},
                       [REEL_SAMPLES] = {.item_size = sizeof(recorded_sample)}},
                      timeline_mark_of(sandbox)};
}

const timeline_snapshot *timeline_snapshot_at(const timeline *run, size_t index)
{
    return reel_at(&run->reels[REEL_SNAPSHOTS], index);
}

static void discard(timeline *run, size_t name, size_t first, size_t end)
{
    for (size_t i = first; name == REEL_SNAPSHOTS && i < end; i++) {
        moment_free(timeline_snapshot_at(run, i)->moment);
    }
    reel_remove(&run->reels[name], first, end - first);
}

void timeline_free(timeline *run)
{
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        discard(run, name, 0, run->reels[name].count);
        reel_free(&run->reels[name]);
    }
}

static size_t snapshot_bytes(const timeline *run)
{
    size_t bytes = 0;
    for (size_t i = 0; i < run->reels[REEL_SNAPSHOTS].count; i++) {
        bytes += timeline_snapshot_at(run, i)->bytes;
    }
    return bytes;
}

size_t timeline_bytes(const timeline *run)
{
    size_t bytes = snapshot_bytes(run);
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        bytes += reel_bytes(&run->reels[name]);
    }
    return bytes;
}

void timeline_end_at(timeline *run, timeline_mark end)
{
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        discard(run, name, reel_count_to(&run->reels[name], end.place), run->reels[name].count);
    }
    run->end = end;
}

bool timeline_exchange(timeline *run, timeline *tail, uint64_t place)
{
    timeline cut = {.end = run->end};
    size_t kept[TIMELINE_REELS];
    bool room = true;
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        reel *list = &run->reels[name];
        kept[name] = reel_count_to(list, place);
        cut.reels[name].item_size = list->item_size;
        room = room && reel_reserve(&cut.reels[name], list->count - kept[name]) &&
               reel_reserve(list, kept[name] + tail->reels[name].count);
    }
    if (!room) {
        timeline_free(&cut);
        return false;
    }
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        reel *list = &run->reels[name];
        reel_append(&cut.reels[name], list, kept[name]);
        list->count = kept[name];
        reel_append(list, &tail->reels[name], 0);
        reel_free(&tail->reels[name]);
    }
    run->end = tail->end;
    *tail = cut;
    return true;
}

uint64_t timeline_forget_half(timeline *run)
{
    const reel *commands = &run->reels[REEL_COMMANDS];
    const reel *snapshots = &run->reels[REEL_SNAPSHOTS];
    const size_t older = reel_count_to(snapshots, reel_place(commands, commands->count / 2));
    const uint64_t first = older < snapshots->count ? reel_place(snapshots, older) : run->end.place;
    for (size_t name = 0; name < TIMELINE_REELS; name++) {
        discard(run, name, 0, name == REEL_SNAPSHOTS ? older : reel_count_to(&run->reels[name], first));
    }
    return first;
}

void timeline_add_snapshot(timeline *run, const sandbox_state *sandbox)
{
    reel *snapshots = &run->reels[REEL_SNAPSHOTS];
    const size_t index = reel_count_to(snapshots, sandbox->place);
    if (index > 0 && reel_place(snapshots, index - 1) == sandbox->place) {
        return;
    }
    sandbox_state *moment = moment_keep(sandbox, NULL);
    timeline_snapshot *added = moment != NULL ? reel_insert(snapshots, index) : NULL;
    if (added != NULL) {
        *added = (timeline_snapshot){sandbox->place, moment, moment_bytes(moment)};
    } else {
        moment_free(moment);
    }
}

/* The gap that a snapshot would leave, over how likely a visit is. Gaps so grow with the distance from
 * `near_step`, though never to more than a few times the mean. */
static double worth(const timeline *run, size_t index, uint64_t near_step)
{
    const bool last = index + 1 == run->reels[REEL_SNAPSHOTS].count;
    const uint64_t after = last ? run->end.steps : timeline_snapshot_at(run, index + 1)->moment->steps;
    const double gap = (double)(after - timeline_snapshot_at(run, index - 1)->moment->steps);
    const double distance = fabs((double)timeline_snapshot_at(run, index)->moment->steps - (double)near_step);
    const double span = (double)(run->end.steps - timeline_snapshot_at(run, 0)->moment->steps);
    return last ? INFINITY : gap / (1 + fmin(distance, span / 4) + span / 64);
}

void timeline_thin(timeline *run, size_t bytes, uint64_t near_step)
{
    const reel *snapshots = &run->reels[REEL_SNAPSHOTS];
    while (snapshots->count > 1 && (snapshots->count > MOST_SNAPSHOTS || snapshot_bytes(run) > bytes)) {
        size_t least = 1;
        for (size_t i = 2; i < snapshots->count; i++) {
            least = worth(run, i, near_step) < worth(run, least, near_step) ? i : least;
        }
        discard(run, REEL_SNAPSHOTS, least, least + 1);
    }
}
