/* What a scene asks of a class, and the instruments that it opens with. */
#include "lesson.h"

#include "fail.h"
#include "scene_state.h"

#include <math.h>

bool carom_scene_show(const carom_scene *scene, carom_instruments *show)
{
    if (scene->show != SHOW_NOT_GIVEN) {
        *show = (carom_instruments)scene->show;
    }
    return scene->show != SHOW_NOT_GIVEN;
}

void carom_scene_set_show(carom_scene *scene, carom_instruments show)
{
    scene->show = (int)(show & CAROM_SHOW_ALL);
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

static const char *or_null(const char *text)
{
    return *text != '\0' ? text : NULL;
}

static carom_lesson lesson_of(const lesson_record *record)
{
    carom_lesson lesson = {
        .name = or_empty(record->name),
        .topic = or_empty(record->topic),
        .question = or_empty(record->question),
        .choice_count = record->choices.count,
        .correct = (size_t)record->correct,
        .answer = or_empty(record->answer),
        .speed = record->speed,
        .stop = record->stop,
        .follow = record->follow >= 0 ? (size_t)record->follow : CAROM_NO_BALL,
    };
    for (size_t i = 0; i < CAROM_MAX_CHOICES; i++) {
        lesson.choices[i] = i < lesson.choice_count ? record->choices.texts[i] : "";
    }
    return lesson;
}

carom_lesson lesson_none(void)
{
    const scene_record record = scene_record_default();
    return lesson_of(&record.lesson);
}

bool lesson_from_record(carom_scene *scene, const lesson_record *record, carom_error *error)
{
    const carom_lesson lesson = lesson_of(record);
    return carom_scene_set_lesson(scene, &lesson, error) &&
           lesson_controls_from_record(scene, &record->controls, error) &&
           lesson_results_from_record(scene, &record->results, error) &&
           lesson_problem_from_record(scene, record, error);
}

lesson_record lesson_to_record(const carom_scene *scene)
{
    const carom_lesson lesson = carom_scene_lesson(scene);
    lesson_record record = {
        .name = or_null(lesson.name),
        .topic = or_null(lesson.topic),
        .question = or_null(lesson.question),
        .choices.count = lesson.choice_count,
        .correct = (double)lesson.correct,
        .answer = or_null(lesson.answer),
        .speed = lesson.speed,
        .stop = lesson.stop,
        .follow = lesson.follow != CAROM_NO_BALL ? (double)lesson.follow : CAROM_NOT_GIVEN,
        .controls = lesson_controls_to_record(scene),
        .results = lesson_results_to_record(scene),
    };
    for (size_t i = 0; i < lesson.choice_count; i++) {
        record.choices.texts[i] = lesson.choices[i];
    }
    lesson_problem_to_record(scene, &record);
    return record;
}

carom_lesson carom_scene_lesson(const carom_scene *scene)
{
    carom_lesson lesson = scene->lesson;
    lesson.hides_restitution = lesson_hides(scene, "restitution");
    if (lesson.follow >= carom_world_ball_count(scene->world)) {
        lesson.follow = CAROM_NO_BALL;
    }
    return lesson;
}

bool carom_scene_is_lesson(const carom_scene *scene)
{
    const carom_lesson *lesson = &scene->lesson;
    return *lesson->question != '\0' || *lesson->answer != '\0' || lesson->choice_count > 0 ||
           scene->problem.hide_count > 0 || lesson_asks(scene);
}

static bool check_numbers(const carom_lesson *lesson, size_t balls, carom_error *error)
{
    if (lesson->choice_count > CAROM_MAX_CHOICES) {
        return fail(error, _("lesson.choices has %zu texts; it may have up to %d"), lesson->choice_count,
                    CAROM_MAX_CHOICES);
    }
    if (lesson->correct > lesson->choice_count) {
        return fail(error, _("lesson.correct is %zu, and lesson.choices has %zu; they count from 1"),
                    lesson->correct, lesson->choice_count);
    }
    if (!(lesson->speed >= CAROM_MIN_LESSON_SPEED && lesson->speed <= CAROM_MAX_LESSON_SPEED)) {
        return fail(error, _("lesson.speed is %g; it must be from %g to %g"), lesson->speed,
                    CAROM_MIN_LESSON_SPEED, CAROM_MAX_LESSON_SPEED);
    }
    if (!(fabs(lesson->stop) <= CAROM_MAX_VALUE || lesson->stop == INFINITY)) {
        return fail(error, _("lesson.stop is %g; it must be a time in seconds"), lesson->stop);
    }
    return lesson->follow == CAROM_NO_BALL || lesson->follow < balls ||
           fail(error, _("lesson.follow is %zu, and the scene has %zu balls; they count from 0"),
                lesson->follow, balls);
}

/* Points *text at a copy that `owner` holds. */
static bool keep(json_t *owner, const char **text, size_t most_bytes, const char *key, carom_error *error)
{
    json_t *kept = text_checked_copy(or_empty(*text), most_bytes, key, error);
    *text = json_string_value(kept);
    return kept != NULL && (json_array_append_new(owner, kept) == 0 ||
                            fail(error, _("there is not enough memory for the lesson")));
}

bool carom_scene_set_lesson(carom_scene *scene, const carom_lesson *lesson, carom_error *error)
{
    carom_lesson own = *lesson;
    json_t *texts = json_array();
    bool done = check_numbers(&own, carom_world_ball_count(scene->world), error) &&
                keep(texts, &own.name, CAROM_MAX_NAME_BYTES, "lesson.name", error) &&
                keep(texts, &own.topic, CAROM_MAX_NAME_BYTES, "lesson.topic", error) &&
                keep(texts, &own.question, CAROM_MAX_QUESTION_BYTES, "lesson.question", error) &&
                keep(texts, &own.answer, CAROM_MAX_QUESTION_BYTES, "lesson.answer", error);
    for (size_t i = 0; done && i < CAROM_MAX_CHOICES; i++) {
        own.choices[i] = i < own.choice_count ? own.choices[i] : "";
        done = keep(texts, &own.choices[i], CAROM_MAX_CHOICE_BYTES, "lesson.choices", error);
    }
    if (done && own.hides_restitution != lesson_hides(scene, "restitution")) {
        done = lesson_problem_hide(&scene->problem, "restitution", own.hides_restitution) ||
               fail(error, _("up to %d numbers can be hidden"), MOST_HIDDEN_KEYS);
    }
    json_decref(done ? scene->lesson_texts : texts);
    if (done) {
        scene->lesson_texts = texts;
        scene->lesson = own;
    }
    return done;
}
