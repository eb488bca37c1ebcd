#include "lesson_blanks.h"

#include "fail.h"
#include "format.h"
#include "lesson_problem.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

enum {
    SHORTEST_KEY = 4 /* bytes. Less is more likely a piece of a formula. */
};

bool lesson_next_blank(const char *text, lesson_blank *blank)
{
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        const size_t length = strspn(at + 1, "abcdefghijklmnopqrstuvwxyz0123456789_.[]");
        const bool is_script = at > text && (at[-1] == '_' || at[-1] == '^'); /* as in v_{after} */
        if (at[length + 1] == '}' && at[1] >= 'a' && !is_script && length >= SHORTEST_KEY &&
            length < sizeof blank->key.text) {
            *blank = (lesson_blank){.from = at, .to = at + length + 2};
            memcpy(blank->key.text, at + 1, length);
            return true;
        }
    }
    return false;
}

static bool read_number(const carom_scene *scene, const char *key, blank_value *found, carom_error *error)
{
    scene_number number;
    if (!lesson_find_number(scene, key, &number, error)) {
        return false;
    }
    *found = (blank_value){scene_number_read(scene, number), number.field->measures,
                           lesson_hides(scene, scene_number_key(number, true).text)};
    return true;
}

/* The number that has this name in place of the key's last step. */
static bool read_beside(const carom_scene *scene, const char *key, const char *name, blank_value *found)
{
    char other[2 * sizeof(key_text)];
    snprintf(other, sizeof other, "%.*s.%s", (int)(strrchr(key, '.') - key), key, name);
    return read_number(scene, other, found, NULL);
}

bool lesson_blank_value(const carom_scene *scene, const char *key, blank_value *found, carom_error *error)
{
    const char *last = strncmp(key, "balls", strlen("balls")) == 0 ? strrchr(key, '.') : NULL;
    blank_value a;
    blank_value b;
    if (last != NULL && strcmp(last, ".speed") == 0 && read_beside(scene, key, "velocity.x", &a) &&
        read_beside(scene, key, "velocity.y", &b)) {
        *found = (blank_value){sqrt(a.value * a.value + b.value * b.value), a.kind, a.hidden || b.hidden};
        return true;
    }
    if (last != NULL && strcmp(last, ".height") == 0 && read_beside(scene, key, "position.y", &a) &&
        read_beside(scene, key, "radius", &b)) {
        *found = (blank_value){a.value - b.value, a.kind, a.hidden};
        return true;
    }
    return read_number(scene, key, found, error);
}

static bool check_text(const carom_scene *scene, const char *text, const char *place, carom_error *error)
{
    for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
        carom_error cause;
        if (strcmp(blank.key.text, BLANK_ANSWER) == 0) {
            if (!lesson_asks(scene)) {
                return fail(error, _("%s has {answer}, but the lesson asks for no number"), place);
            }
        } else if (!lesson_blank_value(scene, blank.key.text, &(blank_value){0}, &cause)) {
            return fail(error, _("%s has {%s}, which cannot be filled in: %s"), place, blank.key.text,
                        cause.message);
        }
    }
    return true;
}

bool lesson_check_blanks(const carom_scene *scene, carom_error *error)
{
    if (lesson_problem_of(scene)->vary_count == 0 && !lesson_asks(scene)) {
        return true;
    }
    const carom_lesson lesson = carom_scene_lesson(scene);
    bool sound = check_text(scene, lesson.question, "lesson.question", error) &&
                 check_text(scene, lesson.answer, "lesson.answer", error);
    for (size_t i = 0; sound && i < lesson.choice_count; i++) {
        sound = check_text(scene, lesson.choices[i], "lesson.choices", error);
    }
    return sound;
}
