/* `carom lessons` */
#include "command.h"
#include "fail.h"
#include "shown.h"
#include "text.h"

#include <string.h>

#include <jansson.h>

static bool add_lesson(json_t *list, const char *name, carom_error *error)
{
    carom_scene *scene = carom_scene_open_built_in(name, error);
    if (scene == NULL) {
        return false;
    }
    const carom_lesson lesson = carom_scene_lesson(scene);
    const bool done =
        !carom_scene_is_lesson(scene) ||
        json_array_append_new(list, json_pack("{ssssssss}", "name", name, "title", shown_title(scene),
                                              "topic", shown_text(scene, lesson.topic), "question",
                                              shown_text(scene, lesson.question))) == 0 ||
        fail(error, _("there is not enough memory for the list"));
    carom_scene_destroy(scene);
    return done;
}

static const char *text_of(const json_t *list, size_t index, const char *key)
{
    return json_string_value(json_object_get(json_array_get(list, index), key));
}

static void print_table(const json_t *list, FILE *out)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (i == 0 || strcmp(text_of(list, i, "topic"), text_of(list, i - 1, "topic")) != 0) {
            fprintf(out, "%s%s\n", i > 0 ? "\n" : "", text_of(list, i, "topic"));
        }
        text_print(out, "  %-22s %s\n", text_of(list, i, "name"), text_of(list, i, "title"));
    }
    fputs(_("\nOpen one by its name, as in: carom cradle\n"), out);
}

static exit_status list_lessons(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    (void)err;
    if (given->scene != NULL) {
        const text_excerpt word = text_shown(given->scene);
        fail_write(error, _("\"%s\" is a word too many; to open a lesson, type: carom %s"), word.text,
                   word.text);
        return STATUS_BAD_USAGE;
    }
    json_t *list = json_array();
    bool done = true;
    for (size_t i = 0; done && carom_scene_built_in(i) != NULL; i++) {
        done = add_lesson(list, carom_scene_built_in(i), error);
    }
    if (done && given->text[OPTION_JSON] != NULL) {
        json_dumpf(list, out, JSON_INDENT(2));
        fputs("\n", out);
    } else if (done) {
        print_table(list, out);
    }
    json_decref(list);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command LESSONS_COMMAND = {
    .name = "lessons",
    .usage = "carom lessons [--json]",
    .summary = N_("List the built-in lessons"),
    .examples = "  carom lessons\n"
                "  carom lessons --json\n",
    .options = OPTION_BIT(OPTION_JSON),
    .run = list_lessons,
};
