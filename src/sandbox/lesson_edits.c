#include "lesson_edits.h"

#include "fail.h"
#include "lesson_controls.h"
#include "lesson_problem.h"
#include "lesson_results.h"
#include "text.h"

#include <string.h>

static bool set_playback(const edit_target *target, const sandbox_edit *edit)
{
    carom_lesson lesson = carom_scene_lesson(target->scene);
    lesson.speed = edit->part == LESSON_SPEED ? edit->value : lesson.speed;
    lesson.stop = edit->part == LESSON_STOP ? edit->value : lesson.stop;
    lesson.follow = edit->part == LESSON_FOLLOW ? edit->other : lesson.follow;
    return carom_scene_set_lesson(target->scene, &lesson, target->error);
}

static bool set_sliders(const edit_target *target, const sandbox_edit *edit)
{
    const control_array old = lesson_controls_to_record(target->scene);
    control_array list = {.given = edit->part != LESSON_OWN_SLIDERS || edit->value != 0};
    bool found = false;
    for (size_t i = 0; list.given && i < old.count; i++) {
        const bool same = strcmp(old.items[i].key, edit->text) == 0;
        list.items[list.count] =
            same ? (control_record){edit->text, old.items[i].name, edit->vector.x, edit->vector.y}
                 : old.items[i];
        list.count += !same || edit->part == LESSON_SLIDER;
        found |= same;
    }
    if (edit->part == LESSON_SLIDER && !found) {
        if (list.count == MOST_LESSON_CONTROLS) {
            return fail(target->error, _("A lesson has %d sliders at most."), MOST_LESSON_CONTROLS);
        }
        list.items[list.count++] = (control_record){edit->text, NULL, edit->vector.x, edit->vector.y};
    }
    return lesson_controls_set(target->scene, &list, target->error);
}

static void drop_text(text_array *list, size_t index)
{
    if (index < list->count) {
        list->count--;
        memmove(&list->texts[index], &list->texts[index + 1], (list->count - index) * sizeof *list->texts);
    }
}

static bool start_table(const edit_target *target)
{
    const bool alone = carom_world_ball_count(carom_scene_const_world(target->scene)) < 2;
    const results_record table = {.inputs = {.count = 1, .texts = {"restitution"}},
                                  .measures = {.count = 1, .texts = {"energy.heat"}},
                                  .until = alone ? ASK_AT_IMPACT : ASK_AT_COLLISION,
                                  .time = NAN};
    return lesson_results_from_record(target->scene, &table, target->error);
}

static bool set_table(const edit_target *target, const sandbox_edit *edit)
{
    results_record table = lesson_results_to_record(target->scene);
    if (edit->part == LESSON_TABLE && edit->value != 0) {
        return start_table(target);
    }
    if (edit->part == LESSON_TABLE) {
        table = (results_record){.until = UNTIL_NOT_GIVEN, .time = NAN};
    } else if (edit->part == LESSON_COLUMN) {
        if (table.inputs.count + table.measures.count == MOST_RESULT_COLUMNS) {
            return fail(target->error, _("A table has %d columns at most."), MOST_RESULT_COLUMNS);
        }
        text_array *list = edit->value != 0 ? &table.inputs : &table.measures;
        list->texts[list->count++] = edit->text;
    } else if (edit->part == LESSON_NO_COLUMN) {
        const bool input = edit->other < table.inputs.count;
        drop_text(input ? &table.inputs : &table.measures, edit->other - (input ? 0 : table.inputs.count));
    } else {
        table.until = edit->other == ASK_AT_TIME ? UNTIL_NOT_GIVEN : (int)edit->other;
        table.time = edit->other == ASK_AT_TIME ? edit->value : NAN;
    }
    return lesson_results_from_record(target->scene, &table, target->error);
}

static bool is_there(const carom_scene *scene, const key_text *key)
{
    return lesson_find_number(scene, key->text, &(scene_number){0}, NULL);
}

/* Without the keys of balls that the slider has taken away. */
static lesson_problem problem_to_change(const carom_scene *scene)
{
    const lesson_problem *old = lesson_problem_of(scene);
    lesson_problem problem = {.ask = old->ask};
    for (size_t i = 0; i < old->vary_count; i++) {
        problem.vary[problem.vary_count] = old->vary[i];
        problem.vary_count += is_there(scene, &old->vary[i].key);
    }
    for (size_t i = 0; i < old->hide_count; i++) {
        problem.hide[problem.hide_count] = old->hide[i];
        problem.hide_count += is_there(scene, &old->hide[i]);
    }
    problem.ask.key = is_there(scene, &old->ask.key) ? old->ask.key : (key_text){""};
    return problem;
}

static bool set_range(lesson_problem *problem, key_text key, const sandbox_edit *edit, carom_error *error)
{
    size_t at = 0;
    while (at < problem->vary_count && strcmp(problem->vary[at].key.text, key.text) != 0) {
        at++;
    }
    if (edit->part == LESSON_RANGE) {
        if (at == MOST_LESSON_RANGES) {
            return fail(error, _("A lesson draws %d numbers at most."), MOST_LESSON_RANGES);
        }
        problem->vary[at] = (lesson_range){key, edit->vector.x, edit->vector.y, edit->value};
        problem->vary_count += at == problem->vary_count;
    } else if (at < problem->vary_count) {
        problem->vary_count--;
        memmove(&problem->vary[at], &problem->vary[at + 1],
                (problem->vary_count - at) * sizeof(lesson_range));
    }
    return true;
}

static bool change_problem(lesson_problem *problem, const sandbox_edit *edit, carom_error *error)
{
    lesson_ask *ask = &problem->ask;
    key_text key;
    text_copy(key.text, sizeof key.text, edit->text);
    switch (edit->part) {
    case LESSON_RANGE:
    case LESSON_NO_RANGE:
        return set_range(problem, key, edit, error);
    case LESSON_HIDE:
        return lesson_problem_hide(problem, key.text, edit->value != 0) ||
               fail(error, _("A lesson hides %d numbers at most."), MOST_HIDDEN_KEYS);
    case LESSON_ASK_KEY:
        ask->key = key;
        ask->measure = (key_text){""};
        return true;
    case LESSON_ASK_MEASURE:
        ask->measure = key;
        ask->key = (key_text){""};
        return true;
    case LESSON_ASK_MOMENT:
        ask->until = (ask_moment)edit->other;
        ask->time = edit->value;
        return true;
    default:
        ask->tolerance = edit->value;
        return true;
    }
}

bool lesson_edit_make(const edit_target *target, const sandbox_edit *edit)
{
    lesson_forget_variant(target->scene);
    if (edit->part < LESSON_SLIDER) {
        return set_playback(target, edit);
    }
    if (edit->part < LESSON_TABLE) {
        return set_sliders(target, edit);
    }
    if (edit->part < LESSON_RANGE) {
        return set_table(target, edit);
    }
    lesson_problem problem = problem_to_change(target->scene);
    if (!change_problem(&problem, edit, target->error) ||
        !lesson_problem_set(target->scene, &problem, target->error)) {
        return false;
    }
    carom_lesson lesson = carom_scene_lesson(target->scene);
    lesson.name = ""; /* It is the teacher's own from here on. */
    return carom_scene_set_lesson(target->scene, &lesson, target->error);
}
