#include "lost_keys.h"

#include "fail.h"
#include "lesson_blanks.h"
#include "lesson_controls.h"
#include "lesson_keys.h"
#include "lesson_results.h"
#include "question.h"

#include <string.h>

typedef struct {
    const carom_scene *scene;
    scene_thing thing;
    char names[400];
} loss_list;

static void note(loss_list *list, const key_text *key)
{
    scene_measure measure;
    if (*key->text == '\0' || lesson_key_outlasts(list->scene, key->text, list->thing)) {
        return;
    }
    const bool is_key = scene_number_find(key->text, &(scene_number){0}, NULL);
    const quantity_name name = !is_key && measure_find(key->text, &measure, NULL)
                                   ? measure_name(list->scene, measure)
                                   : variable_name(list->scene, key->text);
    if (strstr(list->names, name.text) == NULL) {
        text_list_add(list->names, sizeof list->names, name.text);
    }
}

carom_error lost_keys_words(const carom_scene *scene, scene_thing thing)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    const lesson_controls *controls = lesson_controls_of(scene);
    const carom_lesson lesson = carom_scene_lesson(scene);
    loss_list list = {scene, thing, ""};
    note(&list, &problem->ask.measure);
    note(&list, &problem->ask.key);
    for (size_t i = 0; i < problem->vary_count; i++) {
        note(&list, &problem->vary[i].key);
    }
    for (size_t i = 0; i < problem->hide_count; i++) {
        note(&list, &problem->hide[i]);
    }
    for (size_t i = 0; controls != NULL && i < controls->count; i++) {
        note(&list, &controls->items[i].key);
    }
    const lesson_results *results = lesson_results_of(scene);
    for (size_t i = 0; results != NULL && i < results->count; i++) {
        note(&list, &results->keys[i]);
    }
    for (size_t i = 0; i < lesson.choice_count + 2; i++) {
        const char *text = i == 0 ? lesson.question : i == 1 ? lesson.answer : lesson.choices[i - 2];
        for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
            note(&list, &blank.key);
        }
    }
    carom_error words = {""};
    if (*list.names != '\0') {
        fail_write(&words, _("The lesson has lost what it used: %s. Undo brings that back."), list.names);
    }
    return words;
}
