#include "lesson_problem.h"

#include "fail.h"
#include "scene_state.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

const lesson_problem *lesson_problem_of(const carom_scene *scene)
{
    return &scene->problem;
}

void lesson_forget_variant(carom_scene *scene)
{
    scene->problem.variant = 0;
}

bool lesson_asks(const carom_scene *scene)
{
    return *scene->problem.ask.measure.text != '\0' || *scene->problem.ask.key.text != '\0';
}

static size_t place_among_hidden(const lesson_problem *problem, const char *key)
{
    size_t at = 0;
    while (at < problem->hide_count && strcmp(problem->hide[at].text, key) != 0) {
        at++;
    }
    return at;
}

bool lesson_hides(const carom_scene *scene, const char *key)
{
    return place_among_hidden(&scene->problem, key) < scene->problem.hide_count ||
           (*key != '\0' && strcmp(scene->problem.ask.key.text, key) == 0);
}

static key_text key_of(const char *text)
{
    key_text key = {""};
    text_copy(key.text, sizeof key.text, text);
    return key;
}

bool lesson_problem_hide(lesson_problem *problem, const char *key, bool hidden)
{
    const size_t at = place_among_hidden(problem, key);
    if (hidden && at == problem->hide_count) {
        if (at == MOST_HIDDEN_KEYS) {
            return false;
        }
        problem->hide[problem->hide_count++] = key_of(key);
    } else if (!hidden && at < problem->hide_count) {
        problem->hide_count--;
        memmove(&problem->hide[at], &problem->hide[at + 1], (problem->hide_count - at) * sizeof(key_text));
    }
    return true;
}

bool lesson_find_number(const carom_scene *scene, const char *key, scene_number *number, carom_error *error)
{
    if (!scene_number_find(key, number, error)) {
        return false;
    }
    if (!scene_number_exists(scene, *number)) {
        return fail(error, _("%s has no item \"%s\"; it holds %zu, numbered from 0"), number->within->key,
                    number_write((double)number->index).text, list_count(number->within, scene->world));
    }
    if (number->within == field_find(SCENE_FIELDS, "swarm")) {
        return fail(error, _("%s is not kept once the balls are placed; name a number of one ball"),
                    scene_number_key(*number, true).text);
    }
    return number->field->kind != FIELD_FLAG ||
           fail(error, _("%s is a switch, and not a number"), number->field->key);
}

/* ---- Checks, which also spell each key in the usual way ---- */

static bool check_range(const carom_scene *scene, lesson_problem *problem, size_t index, carom_error *error)
{
    lesson_range *range = &problem->vary[index];
    scene_number number;
    if (!lesson_find_number(scene, range->key.text, &number, error)) {
        return false;
    }
    range->key = scene_number_key(number, true);
    for (size_t i = 0; i < index; i++) {
        if (strcmp(problem->vary[i].key.text, range->key.text) == 0) {
            return fail(error, _("%s is listed twice"), range->key.text);
        }
    }
    if (!(range->from <= range->to)) {
        return fail(error, _("give both \"from\" and \"to\", with \"from\" the smaller"));
    }
    if (range->from < number.field->low || range->to > number.field->high) {
        return fail(error, _("%s can be only from %s to %s"), range->key.text,
                    number_write(number.field->low).text, number_write(number.field->high).text);
    }
    return range->step == 0 ||
           (range->step >= LEAST_RANGE_STEP && range->step <= CAROM_MAX_VALUE &&
            range->to - range->from <= range->step * MOST_RANGE_STEPS) ||
           fail(error, _("the step must be above 0, and the range may have up to %d steps"),
                MOST_RANGE_STEPS);
}

/* A vector stands for both of its parts. */
static bool add_hidden(const carom_scene *scene, lesson_problem *problem, const char *key, carom_error *error)
{
    char part[sizeof(key_text) + 2];
    snprintf(part, sizeof part, "%s.x", key);
    scene_number number;
    const bool is_vector = lesson_find_number(scene, part, &number, NULL);
    if (!is_vector && !lesson_find_number(scene, key, &number, error)) {
        return false;
    }
    for (int i = 0; i <= is_vector; i++, number.component++) {
        if (!lesson_problem_hide(problem, scene_number_key(number, true).text, true)) {
            return fail(error, _("up to %d numbers can be hidden"), MOST_HIDDEN_KEYS);
        }
    }
    return true;
}

static bool check_ask(const carom_scene *scene, lesson_ask *ask, carom_error *error)
{
    if (!(ask->tolerance >= 0 && ask->tolerance <= 1)) {
        return fail(error, _("the tolerance must be from 0 to 1, such as 0.02 for two in a hundred"));
    }
    if (*ask->key.text == '\0') {
        return *ask->measure.text == '\0' || ask->until != ASK_AT_TIME ||
               (ask->time >= 0 && ask->time <= FORMAT_MAX_TIME) ||
               fail(error, _("the time must be from 0 to %s s"), number_write(FORMAT_MAX_TIME).text);
    }
    if (*ask->measure.text != '\0') {
        return fail(error, _("give \"measure\" or \"key\", but not both"));
    }
    scene_number number;
    if (!lesson_find_number(scene, ask->key.text, &number, error)) {
        return false;
    }
    ask->key = scene_number_key(number, true);
    return true;
}

bool lesson_problem_set(carom_scene *scene, const lesson_problem *problem, carom_error *error)
{
    lesson_problem own = *problem;
    carom_error cause;
    for (size_t i = 0; i < own.vary_count; i++) {
        if (!check_range(scene, &own, i, &cause)) {
            return fail(error, "lesson.vary[%zu]: %s", i, cause.message); /* a key, not translated */
        }
    }
    own.hide_count = 0;
    for (size_t i = 0; i < problem->hide_count; i++) {
        if (!add_hidden(scene, &own, problem->hide[i].text, &cause)) {
            return fail(error, "lesson.hide[%zu]: %s", i, cause.message); /* a key, not translated */
        }
    }
    if (!check_ask(scene, &own.ask, &cause)) {
        return fail(error, "lesson.ask: %s", cause.message); /* a key, not translated */
    }
    scene->problem = own;
    return true;
}

/* ---- Records ---- */

static bool ask_from_record(const ask_record *record, lesson_ask *ask, carom_error *error)
{
    const bool timed = !isnan(record->time);
    const int ends = timed + (record->until != UNTIL_NOT_GIVEN);
    *ask = (lesson_ask){.measure = key_of(record->measure),
                        .until = timed      ? ASK_AT_TIME
                                 : ends > 0 ? (ask_moment)record->until
                                            : ASK_AT_COLLISION,
                        .time = timed ? record->time : 0,
                        .key = key_of(record->key),
                        .tolerance = record->tolerance};
    if (*ask->key.text != '\0') {
        return ends == 0 || fail(error, _("lesson.ask has a \"key\", which takes no \"until\" or \"time\""));
    }
    if (*ask->measure.text != '\0') {
        return ends == 1 ||
               fail(error, _("lesson.ask must say when to measure, with either \"until\" or \"time\""));
    }
    return (ends == 0 && ask->tolerance == USUAL_TOLERANCE) ||
           fail(error, _("lesson.ask must say what is asked, with either \"measure\" or \"key\""));
}

bool lesson_problem_from_record(carom_scene *scene, const lesson_record *record, carom_error *error)
{
    lesson_problem problem = {.vary_count = record->vary.count,
                              .hide_count = record->hide.count,
                              .variant = (uint32_t)record->variant};
    for (size_t i = 0; i < problem.vary_count; i++) {
        const range_record *range = &record->vary.items[i];
        problem.vary[i] = (lesson_range){key_of(range->key), range->from, range->to, range->step};
    }
    for (size_t i = 0; i < problem.hide_count; i++) {
        problem.hide[i] = key_of(record->hide.texts[i]);
    }
    return ask_from_record(&record->ask, &problem.ask, error) && lesson_problem_set(scene, &problem, error);
}

static bool is_there(const carom_scene *scene, const key_text *key)
{
    return lesson_find_number(scene, key->text, &(scene_number){0}, NULL);
}

void lesson_problem_to_record(const carom_scene *scene, lesson_record *record)
{
    const lesson_problem *problem = &scene->problem;
    for (const lesson_range *range = problem->vary; range < problem->vary + problem->vary_count; range++) {
        if (is_there(scene, &range->key)) {
            record->vary.items[record->vary.count++] =
                (range_record){range->key.text, range->from, range->to, range->step};
        }
    }
    for (size_t i = 0; i < problem->hide_count; i++) {
        if (is_there(scene, &problem->hide[i])) {
            record->hide.texts[record->hide.count++] = problem->hide[i].text;
        }
    }
    record->variant = problem->variant;
    record->ask = scene_record_default().lesson.ask;
    const lesson_ask *ask = &problem->ask;
    if (*ask->measure.text != '\0') {
        const bool timed = ask->until == ASK_AT_TIME;
        record->ask = (ask_record){.measure = ask->measure.text,
                                   .until = timed ? UNTIL_NOT_GIVEN : (int)ask->until,
                                   .time = timed ? ask->time : NAN,
                                   .tolerance = ask->tolerance};
    } else if (is_there(scene, &ask->key)) {
        record->ask.key = ask->key.text;
        record->ask.tolerance = ask->tolerance;
    }
}
