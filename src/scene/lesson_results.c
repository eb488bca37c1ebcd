#include "lesson_results.h"

#include "fail.h"
#include "scene_state.h"
#include "text.h"

#include <math.h>

const lesson_results *lesson_results_of(const carom_scene *scene)
{
    const lesson_results *results = &scene->results;
    return results->input_count > 0 && results->count > results->input_count ? results : NULL;
}

bool lesson_results_from_record(carom_scene *scene, const results_record *record, carom_error *error)
{
    const bool timed = !isnan(record->time);
    const int ends = timed + (record->until != UNTIL_NOT_GIVEN);
    lesson_results results = {.count = record->inputs.count + record->measures.count,
                              .input_count = record->inputs.count,
                              .until = timed || ends == 0 ? ASK_AT_TIME : (ask_moment)record->until,
                              .time = timed ? record->time : 0};
    if (results.count == 0 && ends == 0) {
        scene->results = results;
        return true;
    }
    if (record->inputs.count == 0 || record->measures.count == 0 || results.count > MOST_RESULT_COLUMNS) {
        return fail(error, _("lesson.results needs both \"inputs\" and \"measures\", and up to %d in all"),
                    MOST_RESULT_COLUMNS);
    }
    if (ends != 1) {
        return fail(error, _("lesson.results must say when to measure, with either \"until\" or \"time\""));
    }
    for (size_t i = 0; i < results.input_count; i++) {
        scene_number number;
        carom_error cause;
        if (!lesson_find_number(scene, record->inputs.texts[i], &number, &cause)) {
            return fail(error, "lesson.results.inputs[%zu]: %s", i,
                        cause.message); /* a key, not translated */
        }
        results.keys[i] = scene_number_key(number, true);
    }
    for (size_t i = 0; i < record->measures.count; i++) {
        text_copy(results.keys[results.input_count + i].text, sizeof(key_text), record->measures.texts[i]);
    }
    scene->results = results;
    return true;
}

results_record lesson_results_to_record(const carom_scene *scene)
{
    const results_record none = scene_record_default().lesson.results;
    const lesson_results *results = lesson_results_of(scene);
    if (results == NULL) {
        return none;
    }
    const bool timed = results->until == ASK_AT_TIME;
    results_record record = {.until = timed ? UNTIL_NOT_GIVEN : (int)results->until,
                             .time = timed ? results->time : NAN};
    for (size_t i = 0; i < results->count; i++) {
        const char *key = results->keys[i].text;
        if (i >= results->input_count) {
            record.measures.texts[record.measures.count++] = key;
        } else if (lesson_find_number(scene, key, &(scene_number){0}, NULL)) {
            record.inputs.texts[record.inputs.count++] = key;
        }
    }
    return record.inputs.count > 0 ? record : none;
}
