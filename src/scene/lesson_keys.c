#include "lesson_keys.h"

#include "fail.h"
#include "keys.h"
#include "lesson_blanks.h"
#include "scene_state.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* False if the key's thing goes. */
static bool renumber(const carom_scene *scene, scene_thing removed, key_text *key)
{
    key_path path;
    const field *list = key_split(key->text, strlen(key->text), &path, NULL) && path.count > 2
                            ? field_find(SCENE_FIELDS, path.steps[0])
                            : NULL;
    if (list == NULL || list->kind != FIELD_LIST || path.steps[1][strspn(path.steps[1], "0123456789")] != 0) {
        return true;
    }
    const size_t index = strtoul(path.steps[1], NULL, 10);
    scene_thing own = {list->things, index};
    if (!lesson_thing_outlasts(scene->world, &own, removed)) {
        return false;
    }
    if (own.index != index) {
        const key_text old = *key;
        text_format(key->text, sizeof key->text, "%s.%zu.%.32s", list->key, own.index,
                    old.text + (path.steps[2] - path.text));
    }
    return true;
}

bool lesson_key_outlasts(const carom_scene *scene, const char *key, scene_thing thing)
{
    key_text copy;
    text_copy(copy.text, sizeof copy.text, key);
    return renumber(scene, thing, &copy);
}

/* Points *text into `room`. It never grows. */
static void renumber_blanks(const carom_scene *scene, scene_thing removed, const char **text,
                            text_buffer *room)
{
    const char *rest = *text;
    for (lesson_blank blank; lesson_next_blank(rest, &blank); rest = blank.to) {
        text_add_bytes(room, rest, (size_t)(blank.from - rest));
        const bool stays = renumber(scene, removed, &blank.key);
        text_add(room, stays ? "{" : "?");
        text_add(room, stays ? blank.key.text : "");
        text_add(room, stays ? "}" : "");
    }
    text_add(room, rest);
    *text = room->text;
}

static bool forget_in_texts(carom_scene *scene, scene_thing removed, carom_error *error)
{
    carom_lesson lesson = carom_scene_lesson(scene);
    text_buffer rooms[CAROM_MAX_CHOICES + 2] = {0};
    bool done = true;
    for (size_t i = 0; i < lesson.choice_count + 2; i++) {
        const char **text = i == 0 ? &lesson.question : i == 1 ? &lesson.answer : &lesson.choices[i - 2];
        renumber_blanks(scene, removed, text, &rooms[i]);
        done &= !rooms[i].failed;
    }
    done = done ? carom_scene_set_lesson(scene, &lesson, error)
                : fail(error, _("there is not enough memory for the lesson"));
    for (size_t i = 0; i < lesson.choice_count + 2; i++) {
        free(rooms[i].text);
    }
    return done;
}

static void forget_in_results(carom_scene *scene, scene_thing thing)
{
    lesson_results old = scene->results;
    lesson_results *results = &scene->results;
    results->count = results->input_count = 0;
    for (size_t i = 0; i < old.count; i++) {
        if (renumber(scene, thing, &old.keys[i])) {
            results->keys[results->count++] = old.keys[i];
            results->input_count += i < old.input_count;
        }
    }
}

bool lesson_keys_forget(carom_scene *scene, scene_thing thing, carom_error *error)
{
    if (!forget_in_texts(scene, thing, error)) {
        return false;
    }
    lesson_controls_forget(scene, thing);
    forget_in_results(scene, thing);
    lesson_problem old = scene->problem;
    lesson_problem *problem = &scene->problem;
    problem->vary_count = problem->hide_count = 0;
    for (size_t i = 0; i < old.vary_count; i++) {
        if (renumber(scene, thing, &old.vary[i].key)) {
            problem->vary[problem->vary_count++] = old.vary[i];
        }
    }
    for (size_t i = 0; i < old.hide_count; i++) {
        if (renumber(scene, thing, &old.hide[i])) {
            problem->hide[problem->hide_count++] = old.hide[i];
        }
    }
    if (!renumber(scene, thing, &problem->ask.key) || !renumber(scene, thing, &problem->ask.measure)) {
        problem->ask = (lesson_ask){.tolerance = USUAL_TOLERANCE};
    }
    return true;
}
