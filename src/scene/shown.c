#include "shown.h"

#include "fail.h"
#include "scene_state.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

/* The contexts that tools/translations.py gives them. These are not translated. */
static const char LESSON[] = "lesson", IN_A_LESSON[] = "in a lesson";

static bool is_translated(const carom_scene *scene)
{
    return message_in_context(LESSON, scene->lesson.question) != scene->lesson.question;
}

const char *shown_text(const carom_scene *scene, const char *text)
{
    if (strcmp(text, scene->lesson.question) == 0) {
        return message_in_context(LESSON, text);
    }
    return is_translated(scene) ? message_in_context(IN_A_LESSON, text) : text;
}

const char *shown_title_of(const char *question, const char *title)
{
    if (*question == '\0') { /* The first scene has no question to be known by. */
        return message_in_context(LESSON, title);
    }
    return message_in_context(LESSON, question) != question ? message_in_context(IN_A_LESSON, title) : title;
}

const char *shown_title(const carom_scene *scene)
{
    return shown_title_of(scene->lesson.question, carom_scene_title(scene));
}

const char *shown_built_in(const char *text)
{
    const char *shown = message_in_context(IN_A_LESSON, text);
    return shown != text ? shown : message_in_context(LESSON, text);
}

const char *shown_notes(const carom_scene *scene)
{
    return shown_text(scene, carom_scene_notes(scene));
}

/* The number in a name that carom_scene_name_new_balls gave, or 0. */
static size_t peg_number(const char *name)
{
    if (strncmp(name, PEG_NAME, strlen(PEG_NAME)) != 0) {
        return 0;
    }
    const char *digits = name + strlen(PEG_NAME);
    const size_t length = strspn(digits, "0123456789");
    return digits[length] == '\0' && *digits != '0' && length < 6 ? strtoul(digits, NULL, 10) : 0;
}

carom_name shown_ball_name(const carom_scene *scene, size_t ball)
{
    const carom_name name = carom_scene_ball_name(scene, ball);
    const carom_ball_def def = carom_world_ball(scene->world, ball);
    carom_name shown = name;
    if (def.fixed && peg_number(name.text) > 0) {
        text_format(shown.text, sizeof shown.text, _("Peg %zu"), peg_number(name.text));
    } else if (ball_name_number(def) != 0 && is_translated(scene)) {
        text_copy(shown.text, sizeof shown.text, message_in_context(IN_A_LESSON, name.text));
    }
    return shown;
}

const char *shown_material(const carom_scene *scene, carom_material material)
{
    return shown_text(scene, carom_scene_material_name(scene, material));
}

const char *shown_material_source(const carom_scene *scene, const char *shown)
{
    for (uint32_t number = 1; string_table_text(&scene->materials, number) != NULL; number++) {
        if (strcmp(shown_material(scene, number), shown) == 0) {
            return carom_scene_material_name(scene, number);
        }
    }
    return shown;
}

/* Each text keeps its number. One whose translation is in the table already stays as it is. */
static bool translate_table(string_table *list)
{
    const string_table own = {json_copy(list->texts), json_copy(list->numbers)};
    bool done = own.texts != NULL && own.numbers != NULL;
    for (uint32_t number = 1; done && string_table_text(list, number) != NULL; number++) {
        const char *text = string_table_text(list, number);
        const char *shown = message_in_context(IN_A_LESSON, text);
        if (json_integer_value(json_object_get(own.numbers, text)) == number &&
            json_object_get(own.numbers, shown) == NULL) {
            json_object_del(own.numbers, text);
            done = json_array_set_new(own.texts, number - 1, json_string(shown)) == 0 &&
                   json_object_set_new(own.numbers, shown, json_integer(number)) == 0;
        }
    }
    string_table_release(done ? *list : own);
    *list = done ? own : *list;
    return done;
}

bool shown_texts_keep(carom_scene *scene, carom_error *error)
{
    if (!is_translated(scene)) {
        return true;
    }
    for (size_t i = 0; i < scene->controls.count; i++) {
        const carom_name name = scene->controls.items[i].name;
        text_copy(scene->controls.items[i].name.text, sizeof name.text, shown_text(scene, name.text));
    }
    carom_lesson lesson = carom_scene_lesson(scene);
    lesson.topic = shown_text(scene, lesson.topic);
    lesson.question = shown_text(scene, lesson.question);
    lesson.answer = shown_text(scene, lesson.answer);
    for (size_t i = 0; i < lesson.choice_count; i++) {
        lesson.choices[i] = shown_text(scene, lesson.choices[i]);
    }
    return ((translate_table(&scene->names) && translate_table(&scene->materials)) ||
            fail(error, _("there is not enough memory for the names"))) &&
           carom_scene_set_title(scene, shown_title(scene), error) &&
           carom_scene_set_notes(scene, shown_notes(scene), error) &&
           carom_scene_set_lesson(scene, &lesson, error);
}
