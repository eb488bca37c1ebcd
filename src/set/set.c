/* The list of lessons. */
#include "set.h"

#include "compact.h"
#include "fail.h"
#include "practice.h"
#include "syntax.h"
#include "variant.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define VARIANT_KEY "\"variant\": " /* as a scene is saved */

static bool no_memory(carom_error *error)
{
    return fail(error, _("there is not enough memory for the set"));
}

void set_free(lesson_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->lessons[i].text);
    }
    *set = (lesson_set){0};
}

bool set_copy(lesson_set *copy, const lesson_set *set, carom_error *error)
{
    bool failed = false;
    *copy = *set;
    for (size_t i = 0; i < set->count; i++) {
        text_buffer text = {0};
        if (set->lessons[i].text != NULL) {
            text_add(&text, set->lessons[i].text);
        }
        copy->lessons[i].text = text.text;
        failed |= text.failed;
    }
    if (failed) {
        set_free(copy);
    }
    return !failed || no_memory(error);
}

static bool is_saved_as(const char *name, uint32_t variant, const char *scene_file)
{
    carom_scene *lesson = carom_scene_open_built_in(name, NULL);
    carom_scene *drawn = lesson != NULL && variant > 0 ? variant_open(lesson, variant, NULL) : NULL;
    char *text = lesson != NULL ? carom_scene_to_text(drawn != NULL ? drawn : lesson, NULL) : NULL;
    const bool same = text != NULL && strcmp(text, scene_file) == 0;
    free(text);
    carom_scene_destroy(drawn);
    carom_scene_destroy(lesson);
    return same;
}

/* The text only suggests what to compare it with. All but the default scene hold their own name. */
const char *built_in_saved_as(const char *scene_file, uint32_t *variant)
{
    const char *drawn = strstr(scene_file, VARIANT_KEY);
    const unsigned long number = drawn != NULL ? strtoul(drawn + strlen(VARIANT_KEY), NULL, 10) : 0;
    *variant = number <= LAST_VARIANT ? (uint32_t)number : 0;
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        const char *name = carom_scene_built_in(i);
        if ((i == 0 || strstr(scene_file, name) != NULL) && is_saved_as(name, *variant, scene_file)) {
            return name;
        }
    }
    return NULL;
}

const char *set_lesson_name(size_t index)
{
    size_t problems = 0;
    while (practice_name(problems) != NULL) {
        problems++;
    }
    return index < problems ? practice_name(index) : carom_scene_built_in(index - problems);
}

static carom_scene *open_lesson(const set_lesson *lesson, size_t index, carom_error *error)
{
    return lesson->text == NULL ? practice_open_named(lesson->name, error)
                                : carom_scene_parse(lesson->text, strlen(lesson->text),
                                                    FORMATTED(_("lesson %zu"), index + 1), NULL, error);
}

carom_scene *set_open_lesson(const lesson_set *set, size_t index, carom_error *error)
{
    assert(index < set->count);
    return open_lesson(&set->lessons[index], index, error);
}

static bool has_room(const lesson_set *set, size_t index, const set_lesson *lesson, carom_error *error)
{
    size_t bytes = lesson->text != NULL ? strlen(lesson->text) : 0;
    for (size_t i = 0; i < set->count; i++) {
        bytes += i != index && set->lessons[i].text != NULL ? strlen(set->lessons[i].text) : 0;
    }
    if (index >= SET_MOST_LESSONS) {
        return fail(error, _("a set holds at most %d lessons"), SET_MOST_LESSONS);
    }
    return bytes <= SET_MOST_BYTES ||
           fail(error, _("the lessons of a set may take at most %d MiB together"), SET_MOST_BYTES >> 20);
}

/* Takes over the lesson's text. */
static bool put(lesson_set *set, size_t index, set_lesson lesson, carom_error *error)
{
    assert(index <= set->count);
    carom_scene *scene = has_room(set, index, &lesson, error) ? open_lesson(&lesson, index, error) : NULL;
    const size_t balls = scene != NULL ? carom_world_ball_count(carom_scene_const_world(scene)) : 0;
    const bool done = scene != NULL && (lesson.name != NULL || balls <= SET_MOST_BALLS ||
                                        fail(error, _("lesson %zu has %zu balls; the limit in a set is %d"),
                                             index + 1, balls, SET_MOST_BALLS));
    if (done) {
        text_copy(lesson.title, sizeof lesson.title, carom_scene_title(scene));
        text_copy(lesson.question, sizeof lesson.question, carom_scene_lesson(scene).question);
        free(index < set->count ? set->lessons[index].text : NULL);
        set->lessons[index] = lesson;
        set->count += index == set->count;
    } else {
        free(lesson.text);
    }
    carom_scene_destroy(scene);
    return done;
}

bool set_put_scene(lesson_set *set, size_t index, const char *scene_file, carom_error *error)
{
    const char *name = built_in_saved_as(scene_file, &(uint32_t){0}); /* Each pupil gets another variant. */
    if (name != NULL) {
        return put(set, index, (set_lesson){.name = name}, error);
    }
    text_buffer text = {0};
    json_t *scene = json_loads(scene_file, SYNTAX_FLAGS, NULL);
    compact_add(&text, scene);
    json_decref(scene);
    if (text.failed) {
        free(text.text);
        return no_memory(error);
    }
    name = practice_name_of(text.text);
    if (name != NULL) {
        free(text.text);
    }
    return put(set, index, (set_lesson){name, name == NULL ? text.text : NULL}, error);
}

bool set_add_built_in(lesson_set *set, const char *name, carom_error *error)
{
    /* The set keeps the program's own copy of a name. Any other is refused as it is opened. */
    for (size_t i = 0; set_lesson_name(i) != NULL; i++) {
        name = strcmp(name, set_lesson_name(i)) == 0 ? set_lesson_name(i) : name;
    }
    return put(set, set->count, (set_lesson){.name = name}, error);
}

void set_remove(lesson_set *set, size_t index)
{
    assert(index < set->count);
    free(set->lessons[index].text);
    set->count--;
    memmove(&set->lessons[index], &set->lessons[index + 1], (set->count - index) * sizeof *set->lessons);
}

void set_swap(lesson_set *set, size_t one, size_t other)
{
    assert(one < set->count && other < set->count);
    const set_lesson moved = set->lessons[one];
    set->lessons[one] = set->lessons[other];
    set->lessons[other] = moved;
}
