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
    return (timeline_mark){sandbox->sequence, sandbox->steps, carom_world_time(sandbox_world(sandbox))};
}

timeline timeline_empty(const sandbox_state *sandbox)
{
    return (timeline){{[LOG_COMMANDS] = {.item_size = sizeof(logged_command)},
                       [LOG_SNAPSHOTS] = {.item_size = sizeof(timeline_snapshot)},
                       [LOG_IMPACTS] = {.item_size = sizeof(recorded_impact)},
                       [LOG_SAMPLES] = {.item_size = sizeof(recorded_sample)}},
                      timeline_mark_of(sandbox)};
}

const timeline_snapshot *timeline_snapshot_at(const timeline *run, size_t index)
{
    return event_log_at(&run->logs[LOG_SNAPSHOTS], index);
}

static void discard(timeline *run, size_t name, size_t first, size_t end)
{
    for (size_t i = first; name == LOG_SNAPSHOTS && i < end; i++) {
        moment_free(timeline_snapshot_at(run, i)->moment);
    }
    event_log_remove(&run->logs[name], first, end - first);
}

void timeline_free(timeline *run)
{
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        discard(run, name, 0, run->logs[name].count);
        event_log_free(&run->logs[name]);
    }
}

static size_t snapshot_bytes(const timeline *run)
{
    size_t bytes = 0;
    for (size_t i = 0; i < run->logs[LOG_SNAPSHOTS].count; i++) {
        bytes += timeline_snapshot_at(run, i)->bytes;
    }
    return bytes;
}

size_t timeline_bytes(const timeline *run)
{
    size_t bytes = snapshot_bytes(run);
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        bytes += event_log_bytes(&run->logs[name]);
    }
    return bytes;
}

void timeline_end_at(timeline *run, timeline_mark end)
{
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        discard(run, name, event_log_count_to(&run->logs[name], end.sequence), run->logs[name].count);
    }
    run->end = end;
}

bool timeline_exchange(timeline *run, timeline *tail, uint64_t sequence)
{
    timeline cut = {.end = run->end};
    size_t kept[TIMELINE_LOGS];
    bool room = true;
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        event_log *list = &run->logs[name];
        kept[name] = event_log_count_to(list, sequence);
        cut.logs[name].item_size = list->item_size;
        room = room && event_log_reserve(&cut.logs[name], list->count - kept[name]) &&
               event_log_reserve(list, kept[name] + tail->logs[name].count);
    }
    if (!room) {
        timeline_free(&cut);
        return false;
    }
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        event_log *list = &run->logs[name];
        event_log_append(&cut.logs[name], list, kept[name]);
        list->count = kept[name];
        event_log_append(list, &tail->logs[name], 0);
        event_log_free(&tail->logs[name]);
    }
    run->end = tail->end;
    *tail = cut;
    return true;
}

uint64_t timeline_forget_half(timeline *run)
{
    const event_log *commands = &run->logs[LOG_COMMANDS];
    const event_log *snapshots = &run->logs[LOG_SNAPSHOTS];
    const size_t older = event_log_count_to(snapshots, event_log_sequence(commands, commands->count / 2));
    const uint64_t first =
        older < snapshots->count ? event_log_sequence(snapshots, older) : run->end.sequence;
    for (size_t name = 0; name < TIMELINE_LOGS; name++) {
        discard(run, name, 0, name == LOG_SNAPSHOTS ? older : event_log_count_to(&run->logs[name], first));
    }
    return first;
}

void timeline_add_snapshot(timeline *run, const sandbox_state *sandbox)
{
    event_log *snapshots = &run->logs[LOG_SNAPSHOTS];
    const size_t index = event_log_count_to(snapshots, sandbox->sequence);
    if (index > 0 && event_log_sequence(snapshots, index - 1) == sandbox->sequence) {
        return;
    }
    sandbox_state *moment = moment_keep(sandbox, NULL);
    timeline_snapshot *added = moment != NULL ? event_log_insert(snapshots, index) : NULL;
    if (added != NULL) {
        *added = (timeline_snapshot){sandbox->sequence, moment, moment_bytes(moment)};
    } else {
        moment_free(moment);
    }
}

/* The gap that a snapshot would leave, over how likely a visit is. Gaps so grow with the distance from
 * `near_step`, though never to more than a few times the mean. */
static double worth(const timeline *run, size_t index, uint64_t near_step)
{
    const bool last = index + 1 == run->logs[LOG_SNAPSHOTS].count;
    const uint64_t after = last ? run->end.steps : timeline_snapshot_at(run, index + 1)->moment->steps;
    const double gap = (double)(after - timeline_snapshot_at(run, index - 1)->moment->steps);
    const double distance = fabs((double)timeline_snapshot_at(run, index)->moment->steps - (double)near_step);
    const double span = (double)(run->end.steps - timeline_snapshot_at(run, 0)->moment->steps);
    return last ? INFINITY : gap / (1 + fmin(distance, span / 4) + span / 64);
}

void timeline_thin(timeline *run, size_t bytes, uint64_t near_step)
{
    const event_log *snapshots = &run->logs[LOG_SNAPSHOTS];
    while (snapshots->count > 1 && (snapshots->count > MOST_SNAPSHOTS || snapshot_bytes(run) > bytes)) {
        size_t least = 1;
        for (size_t i = 2; i < snapshots->count; i++) {
            least = worth(run, i, near_step) < worth(run, least, near_step) ? i : least;
        }
        discard(run, LOG_SNAPSHOTS, least, least + 1);
    }
}
