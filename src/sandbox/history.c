#include "history.h"

#include "actions.h"
#include "async_step.h"
#include "impacts.h"
#include "moment.h"
#include "samples.h"

#include <assert.h>

/* Snapshots are this far apart, in steps and commands, until they are thinned out. A copy costs as much as
 * a few steps of a gas, and far less than one of a pile. */
enum {
    USUAL_SPACING = 120,
    PILE_SPACING = 8,
    PILE_CONTACTS = 200
};

bool history_is_rewound(const sandbox_state *sandbox)
{
    return sandbox->history != NULL && sandbox->sequence < sandbox->history->run.end.sequence;
}

timeline_mark history_begin(const sandbox_state *sandbox)
{
    const timeline *run = &sandbox->history->run;
    const bool empty = run->logs[LOG_SNAPSHOTS].count == 0;
    return timeline_mark_of(empty ? sandbox : timeline_snapshot_at(run, 0)->moment);
}

timeline_mark history_end(const sandbox_state *sandbox)
{
    return sandbox->history->run.end;
}

size_t history_bytes(const sandbox_state *sandbox)
{
    const sandbox_history *history = sandbox->history;
    return sizeof *history + timeline_bytes(&history->run) + undo_bytes(&history->undo);
}

const sandbox_command *history_command_due(const sandbox_state *sandbox)
{
    if (!history_is_rewound(sandbox)) {
        return NULL;
    }
    const event_log *commands = &sandbox->history->run.logs[LOG_COMMANDS];
    const size_t next = event_log_count_to(commands, sandbox->sequence);
    const bool due = next < commands->count && event_log_sequence(commands, next) == sandbox->sequence + 1;
    return due ? &((const logged_command *)event_log_at(commands, next))->command : NULL;
}

bool history_has_command_due(const sandbox_state *sandbox)
{
    return history_command_due(sandbox) != NULL;
}

static bool changes_start(const sandbox_command *command)
{
    return !command_is_play(command->kind) && command->kind != COMMAND_SLIDE &&
           command->kind != COMMAND_CATCH_UP;
}

bool history_has_changes_ahead(const sandbox_state *sandbox)
{
    const event_log *commands = &sandbox->history->run.logs[LOG_COMMANDS];
    for (size_t i = event_log_count_to(commands, sandbox->sequence); i < commands->count; i++) {
        if (changes_start(&((const logged_command *)event_log_at(commands, i))->command)) {
            return true;
        }
    }
    return false;
}

bool history_apply(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    const size_t balls = carom_world_ball_count(sandbox_world(sandbox));
    const bool done = actions_apply(sandbox, command, error);
    sandbox->removals +=
        command->kind == COMMAND_EDIT && carom_world_ball_count(sandbox_world(sandbox)) < balls;
    if (done && changes_start(command)) {
        next_start_forget(sandbox);
    }
    return done;
}

void history_replay_command(sandbox_state *sandbox)
{
    const sandbox_command *command = history_command_due(sandbox);
    assert(command != NULL);
    /* Catching up is logged even when it falls short. Anything else can fail only for want of memory. */
    if (history_apply(sandbox, command, NULL) || command->kind == COMMAND_CATCH_UP) {
        sandbox->sequence++;
    } else {
        history_break(sandbox);
    }
}

static void add_snapshot(sandbox_state *sandbox)
{
    timeline_add_snapshot(&sandbox->history->run, sandbox);
    timeline_thin(&sandbox->history->run, HISTORY_SNAPSHOT_BYTES, sandbox->steps);
}

bool history_approach(sandbox_state *sandbox, uint64_t step, carom_error *error)
{
    const timeline *run = &sandbox->history->run;
    if (run->logs[LOG_SNAPSHOTS].count == 0) {
        return true;
    }
    if (step < sandbox->steps && !history_is_rewound(sandbox)) {
        add_snapshot(sandbox); /* The end is where people come back to. */
    }
    size_t index = run->logs[LOG_SNAPSHOTS].count - 1;
    while (index > 0 && timeline_snapshot_at(run, index)->moment->steps > step) {
        index--;
    }
    const timeline_snapshot *snapshot = timeline_snapshot_at(run, index);
    if (sandbox->steps <= step && snapshot->sequence <= sandbox->sequence) {
        return true;
    }
    sandbox_state *copy = moment_keep(snapshot->moment, error);
    if (copy == NULL) {
        return false;
    }
    async_step_void(sandbox->pending);
    moment_exchange(sandbox, copy);
    moment_free(copy);
    sandbox->history->hands_are_past = true;
    return true;
}

void history_end_at(sandbox_state *sandbox, timeline_mark end)
{
    timeline_end_at(&sandbox->history->run, end);
}

void history_break(sandbox_state *sandbox)
{
    sandbox_history *history = sandbox->history;
    if (history != NULL) {
        undo_forget_before(&history->undo, UINT64_MAX);
        timeline_free(&history->run);
        history->run = timeline_empty(sandbox);
    }
}

/* A mouse reports far more often than the world steps, and only the hand's latest place matters. */
static bool merge_hold(sandbox_state *sandbox, const sandbox_command *command)
{
    const timeline *run = &sandbox->history->run;
    const event_log *commands = &run->logs[LOG_COMMANDS];
    const event_log *snapshots = &run->logs[LOG_SNAPSHOTS];
    if (!command_is_pull(command->kind) || commands->count == 0 || sandbox->pending != NULL ||
        !sandbox->history->in_gesture || sandbox->sequence <= sandbox->history->gesture_sequence ||
        event_log_count_to(snapshots, sandbox->sequence - 1) < snapshots->count) {
        return false;
    }
    logged_command *last = event_log_at(commands, commands->count - 1);
    const bool same = last->sequence == sandbox->sequence && command_replaces(command, &last->command);
    last->command = same ? *command : last->command;
    return same;
}

void history_note_command(sandbox_state *sandbox, const sandbox_command *command)
{
    timeline *run = &sandbox->history->run;
    event_log *commands = &run->logs[LOG_COMMANDS];
    if (merge_hold(sandbox, command)) {
        return;
    }
    sandbox->sequence++;
    run->end = timeline_mark_of(sandbox);
    logged_command *added = event_log_insert(commands, commands->count);
    if (added == NULL) {
        history_break(sandbox);
        return;
    }
    *added = (logged_command){sandbox->sequence, *command};
    if (commands->count >= HISTORY_MOST_COMMANDS) {
        async_step_void(sandbox->pending);
        undo_forget_before(&sandbox->history->undo, timeline_forget_half(run));
    }
}

carom_ledger history_before_step(sandbox_state *sandbox)
{
    if (sandbox->history == NULL) {
        return (carom_ledger){0};
    }
    const carom_world *world = sandbox_world(sandbox);
    const event_log *snapshots = &sandbox->history->run.logs[LOG_SNAPSHOTS];
    const size_t earlier = event_log_count_to(snapshots, sandbox->sequence);
    const uint64_t spacing = carom_world_contact_count(world) > PILE_CONTACTS ? PILE_SPACING : USUAL_SPACING;
    if (earlier == 0 || sandbox->sequence - event_log_sequence(snapshots, earlier - 1) >= spacing) {
        add_snapshot(sandbox);
    }
    if (history_is_rewound(sandbox)) {
        return (carom_ledger){0};
    }
    samples_note(sandbox);
    return impacts_are_recorded(sandbox) ? carom_world_ledger(world) : (carom_ledger){0};
}

void history_after_step(sandbox_state *sandbox, carom_ledger before)
{
    const bool is_new = sandbox->history != NULL && !history_is_rewound(sandbox);
    sandbox->sequence++;
    if (is_new) {
        sandbox->history->run.end = timeline_mark_of(sandbox);
        impacts_note_step(sandbox, before);
    }
}
