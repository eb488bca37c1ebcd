/* The one door to a sandbox, at which history and undo take note of all that passes. */
#include "sandbox.h"

#include "actions.h"
#include "async_step.h"
#include "fail.h"
#include "history.h"
#include "impacts.h"
#include "moment.h"
#include "shared.h"
#include "text_properties.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool open_without_history(sandbox_state *sandbox, const carom_scene *scene, carom_error *error)
{
    *sandbox = (sandbox_state){.scene = carom_scene_copy(scene, error)};
    sandbox->start = sandbox->scene != NULL ? carom_scene_copy(scene, error) : NULL;
    if (sandbox->start == NULL) {
        sandbox_close(sandbox);
        return false;
    }
    sandbox->own = *carom_world_settings(sandbox_world(sandbox));
    sandbox->population = sandbox->start_population = population_of(sandbox_world(sandbox));
    return true;
}

bool sandbox_open(sandbox_state *sandbox, const carom_scene *scene, carom_error *error)
{
    if (!open_without_history(sandbox, scene, error)) {
        return false;
    }
    sandbox->history = calloc(1, sizeof *sandbox->history);
    if (sandbox->history == NULL) {
        sandbox_close(sandbox);
        return fail(error, _("There is not enough memory for this scene."));
    }
    sandbox->history->run = timeline_empty(sandbox);
    return true;
}

void sandbox_close(sandbox_state *sandbox)
{
    assert(sandbox->pending == NULL);
    if (sandbox->history != NULL) {
        next_start_forget(sandbox);
        timeline_free(&sandbox->history->run);
        undo_free(&sandbox->history->undo);
        free(sandbox->history);
    }
    carom_scene_destroy(sandbox->scene);
    scene_let_go(sandbox->start);
    *sandbox = (sandbox_state){0};
}

bool sandbox_replace(sandbox_state *sandbox, const carom_scene *scene, carom_error *error)
{
    sandbox_history *history = sandbox->history;
    sandbox_state other;
    sandbox_state *before = moment_keep(sandbox, error);
    if (before == NULL || !open_without_history(&other, scene, error)) {
        moment_free(before);
        return false;
    }
    other.opening = ++history->openings;
    async_step_void(sandbox->pending);
    moment_exchange(sandbox, &other);
    sandbox_close(&other);
    next_start_forget(sandbox);
    undo_push(&history->undo, before, &history->run);
    undo_take_timeline(&history->undo, &history->run, sandbox);
    history->in_gesture = true;
    history->gesture_sequence = 0;
    sandbox->edits++;
    sandbox->acts++;
    return true;
}

void sandbox_use_threads(sandbox_state *sandbox, const carom_threads *threads)
{
    sandbox->threads = threads;
}

bool sandbox_is_behind(const sandbox_state *sandbox)
{
    return population_is_behind(&sandbox->population, sandbox_world(sandbox));
}

bool sandbox_has_piston(const sandbox_state *sandbox)
{
    const carom_settings *now = carom_world_settings(sandbox_world(sandbox));
    return now->piston.speed > 0 || (sandbox->piston_dragged && now->edges == CAROM_EDGES_WALLS) ||
           (sandbox->steps > 0 &&
            carom_world_settings(carom_scene_const_world(sandbox->start))->piston.speed > 0);
}

static double widest_of(const carom_world *world)
{
    return fmax(carom_world_settings(world)->width, carom_world_settings(world)->piston.to);
}

double sandbox_widest(const sandbox_state *sandbox)
{
    const double widest = widest_of(sandbox_world(sandbox));
    return (sandbox->steps > 0 || sandbox->piston_dragged) && sandbox_has_piston(sandbox)
               ? fmax(widest, widest_of(carom_scene_const_world(sandbox->start)))
               : widest;
}

/* ---- Commands ---- */

static void note(sandbox_state *sandbox, const sandbox_command *command)
{
    history_note_command(sandbox, command);
    async_step_postpone(sandbox->pending, command);
}

/* The hand that held them belongs to a future that is gone. */
static void let_go_of_all_but(sandbox_state *sandbox, size_t kept)
{
    for (size_t i = 0; i < carom_world_ball_count(sandbox_world(sandbox)); i++) {
        if (i == kept || !carom_world_is_held(sandbox_world(sandbox), i)) {
            continue;
        }
        const sandbox_command command = {.kind = COMMAND_LET_GO, .index = i};
        if (history_apply(sandbox, &command, NULL)) {
            note(sandbox, &command);
        }
    }
    sandbox->history->hands_are_past = false;
}

void sandbox_drop_past_hands(sandbox_state *sandbox)
{
    if (sandbox->history->hands_are_past && !history_is_rewound(sandbox)) {
        let_go_of_all_but(sandbox, SIZE_MAX);
    }
}

static bool starts_undo_step(const sandbox_state *sandbox, const sandbox_command *command)
{
    const sandbox_history *history = sandbox->history;
    const async_step *pending = sandbox->pending;

    /* Postponed commands will move to after the step, so there is no moment between them to go back to. */
    if (command_is_play(command->kind) && pending != NULL && !pending->is_void &&
        pending->postponed_count > 0) {
        return false;
    }
    return !history->in_gesture || sandbox->sequence < history->gesture_sequence ||
           command->kind == COMMAND_RESTART;
}

static bool act(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    sandbox_history *history = sandbox->history;
    const timeline_mark mark = timeline_mark_of(sandbox);
    const double rate = carom_world_settings(sandbox_world(sandbox))->steps_per_second;
    const bool rewound = history_is_rewound(sandbox);
    const bool new_step = starts_undo_step(sandbox, command);
    sandbox_state *before = new_step ? moment_keep(sandbox, error) : NULL;
    if ((new_step && before == NULL) || !history_apply(sandbox, command, error)) {
        moment_free(before);
        return false;
    }
    if (new_step) {
        undo_push(&history->undo, before, &history->run);
        history->in_gesture = true;
        history->gesture_sequence = mark.sequence;
    }
    timeline_end_at(&history->run, mark);
    sandbox->acts++;
    sandbox->edits += command->kind != COMMAND_RESTART;

    const carom_world *world = sandbox_world(sandbox);
    if (command->kind == COMMAND_RESTART || sandbox->steps != mark.steps ||
        carom_world_time(world) != mark.time || carom_world_settings(world)->steps_per_second != rate) {
        async_step_void(sandbox->pending);
        undo_take_timeline(&history->undo, &history->run, sandbox);
    } else {
        note(sandbox, command);
    }
    if (rewound || history->hands_are_past) {
        let_go_of_all_but(sandbox, command->kind == COMMAND_HOLD ? command->index : SIZE_MAX);
    }
    return true;
}

static bool prepare_step(sandbox_state *sandbox, carom_error *error)
{
    while (history_has_command_due(sandbox)) {
        history_replay_command(sandbox);
    }
    return actions_keep_arrangement(sandbox, error);
}

static void equip(carom_scene *scene, const sandbox_state *sandbox)
{
    carom_world *world = carom_scene_world(scene);
    carom_world_use_threads(world, sandbox->threads);
    carom_world_record_first_impacts(world, impacts_are_recorded(sandbox) ? IMPACTS_MOST_IN_A_STEP : 0);
    carom_world_record_bursts(world, true);
}

static bool step(sandbox_state *sandbox, carom_error *error)
{
    async_step_void(sandbox->pending);
    if (!prepare_step(sandbox, error)) {
        return false;
    }
    const carom_ledger before = history_before_step(sandbox);
    actions_count_step(sandbox);
    equip(sandbox->scene, sandbox);
    if (!carom_world_step(carom_scene_world(sandbox->scene), error)) {
        history_break(sandbox);
        return false;
    }
    impacts_note_hard(sandbox);
    history_after_step(sandbox, before);
    return true;
}

bool sandbox_do(sandbox_state *sandbox, sandbox_command command, carom_error *error)
{
    if (command.kind == COMMAND_STEP) {
        return step(sandbox, error);
    }
    if (sandbox->history == NULL) {
        async_step_void(sandbox->pending);
        return history_apply(sandbox, &command, error);
    }
    if (next_start_delays(sandbox, &command)) {
        return fail(error, _("The new balls are still arriving. Try again once they are all there."));
    }
    if ((command.kind != COMMAND_SLIDE && command.kind != COMMAND_CATCH_UP) || history_is_rewound(sandbox)) {
        return act(sandbox, &command, error);
    }
    /* These follow from what was done before, and may change the world even if they fall short. */
    const bool done = history_apply(sandbox, &command, error);
    note(sandbox, &command);
    return done;
}

bool sandbox_words_differ(const sandbox_state *sandbox, const sandbox_edit *edit, const char *text)
{
    carom_name room;
    return thing_exists(sandbox_world(sandbox), edit->thing) &&
           strcmp(text, text_property_read(sandbox->scene, edit, &room)) != 0;
}

bool sandbox_set_words(sandbox_state *sandbox, sandbox_edit edit, const char *text, carom_error *error)
{
    if (!sandbox_words_differ(sandbox, &edit, text)) {
        return true;
    }
    do {
        text = text_property_cut(&edit, text);
        if (!sandbox_do(sandbox, (sandbox_command){COMMAND_EDIT, .edit = edit}, error)) {
            return false;
        }
        edit.kind = EDIT_MORE_WORDS;
    } while (*text != '\0');
    return true;
}

/* ---- Undo ---- */

void sandbox_end_gesture(sandbox_state *sandbox)
{
    sandbox->history->in_gesture = false;
}

bool sandbox_can_undo(const sandbox_state *sandbox)
{
    return sandbox->history->undo.done > 0;
}

bool sandbox_can_redo(const sandbox_state *sandbox)
{
    return sandbox->history->undo.done < sandbox->history->undo.count;
}

uint64_t sandbox_opening_across(const sandbox_state *sandbox, bool redo)
{
    const undo_stack *undo = &sandbox->history->undo;
    if (!(redo ? sandbox_can_redo : sandbox_can_undo)(sandbox)) {
        return sandbox->opening;
    }
    return undo->steps[redo ? undo->done : undo->done - 1].moment->opening;
}

bool sandbox_can_reach(const sandbox_state *sandbox, uint64_t opening)
{
    const undo_stack *undo = &sandbox->history->undo;
    for (size_t i = 0; i < undo->count; i++) {
        if (undo->steps[i].moment->opening == opening) {
            return true;
        }
    }
    return sandbox->opening == opening;
}

static bool cross(sandbox_state *sandbox, bool forward, carom_error *error)
{
    sandbox_history *history = sandbox->history;
    if (!undo_cross(&history->undo, forward, sandbox, &history->run, error)) {
        return false;
    }
    async_step_void(sandbox->pending);
    history->in_gesture = false;
    sandbox->acts++;
    sandbox->edits++;
    history->hands_are_past = true;
    sandbox_drop_past_hands(sandbox);
    return true;
}

bool sandbox_undo(sandbox_state *sandbox, carom_error *error)
{
    return sandbox_can_undo(sandbox) ? cross(sandbox, false, error)
                                     : fail(error, _("There is nothing to undo."));
}

bool sandbox_redo(sandbox_state *sandbox, carom_error *error)
{
    return sandbox_can_redo(sandbox) ? cross(sandbox, true, error)
                                     : fail(error, _("There is nothing to redo."));
}

/* ---- Steps and slides as jobs ---- */

carom_world *sandbox_step_clone(sandbox_state *clone, carom_error *error)
{
    assert(clone->history == NULL && clone->pending == NULL);
    if (!prepare_step(clone, error)) {
        return NULL;
    }
    actions_count_step(clone);
    history_after_step(clone, (carom_ledger){0});
    equip(clone->scene, clone);
    return carom_scene_world(clone->scene);
}

bool sandbox_begin_async(sandbox_state *sandbox, work_kind kind, double seconds, carom_error *error)
{
    assert(sandbox->pending == NULL);
    assert(kind != WORK_SLIDE || !history_is_rewound(sandbox) ||
           history_command_due(sandbox)->kind == COMMAND_SLIDE);
    if (kind == WORK_STEP && !prepare_step(sandbox, error)) {
        return false;
    }
    async_step *pending = malloc(sizeof *pending);
    carom_scene *copy = pending != NULL ? carom_scene_copy(sandbox->scene, NULL) : NULL;
    if (copy == NULL) {
        free(pending);
        return fail(error, _("There is not enough memory for the next step."));
    }
    *pending =
        (async_step){.scene = copy, .began = timeline_mark_of(sandbox), .reshuffles = sandbox->reshuffles};
    if (kind == WORK_PREVIEW) {
        carom_world_record_impacts(carom_scene_world(copy), false);
    } else { /* The original takes the step, as it has the engine's working memory ready. */
        pending->scene = sandbox->scene;
        equip(pending->scene, sandbox);
        sandbox->scene = copy;
    }
    world_job_init(&pending->job, carom_scene_world(pending->scene), kind, seconds);
    sandbox->pending = pending;
    return true;
}

static void take_scene_back(sandbox_state *sandbox, const async_step *pending)
{
    carom_scene_destroy(sandbox->scene);
    sandbox->scene = pending->scene;
}

static void finish_step(sandbox_state *sandbox, const async_step *pending)
{
    /* The stand-in is no moment of the timeline once the hand has been at it, so it goes unrecorded. */
    const carom_ledger before = pending->postponed_count > 0 ? carom_world_ledger(sandbox_world(sandbox))
                                                             : history_before_step(sandbox);
    actions_count_step(sandbox);
    take_scene_back(sandbox, pending);
    impacts_note_hard(sandbox);
    history_after_step(sandbox, before);
}

static void finish_slide(sandbox_state *sandbox, const async_step *pending)
{
    actions_count_slide(sandbox, pending->job.result.moved);
    take_scene_back(sandbox, pending);
    if (history_is_rewound(sandbox)) {
        sandbox->sequence++;
    } else {
        note(sandbox, &(sandbox_command){.kind = COMMAND_SLIDE});
    }
}

static bool finish_async(sandbox_state *sandbox, const async_step *pending, carom_error *error)
{
    if (pending->postponed_count > 0) {
        history_end_at(sandbox, pending->began);
        sandbox->sequence = pending->began.sequence;
    }
    (pending->job.kind == WORK_SLIDE ? finish_slide : finish_step)(sandbox, pending);
    for (size_t i = 0; i < pending->postponed_count; i++) {
        if (!history_apply(sandbox, &pending->postponed[i], error)) {
            return false;
        }
        note(sandbox, &pending->postponed[i]);
    }
    return true;
}

bool sandbox_end_async(sandbox_state *sandbox, carom_error *error)
{
    async_step *pending = sandbox->pending;
    sandbox->pending = NULL;
    bool done = pending->job.base.cancelled || world_job_succeeded(&pending->job, error);
    if (!done || pending->is_void || pending->job.kind == WORK_PREVIEW) {
        carom_scene_destroy(pending->scene);
    } else {
        done = finish_async(sandbox, pending, error);
    }
    free(pending);
    return done;
}
