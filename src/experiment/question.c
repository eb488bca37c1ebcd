#include "question.h"

#include "fail.h"
#include "format.h"
#include "lesson_blanks.h"
#include "shown.h"
#include "vec2.h"

#include <stdio.h>
#include <string.h>

#define ROUNDING 1e-8 /* of the scale */

enum {
    GIVEN_FIGURES = 12,
    FEWEST_FIGURES = 3
};

static bool find_asked(const carom_scene *scene, asked_value *asked, scene_measure *measure,
                       carom_error *error)
{
    const lesson_ask *ask = &lesson_problem_of(scene)->ask;
    *asked = (asked_value){.unit = "", .tolerance = ask->tolerance, .value = NAN};
    *measure = (scene_measure){0};
    if (!lesson_asks(scene)) {
        return fail(error, _("the lesson has no \"ask\", and so no answer"));
    }
    if (*ask->key.text != '\0') {
        scene_number number;
        if (!lesson_find_number(scene, ask->key.text, &number, error)) {
            return false;
        }
        asked->kind = number.field->measures;
        asked->unit = number_unit(asked->kind);
        return true;
    }
    if (!measure_find(ask->measure.text, measure, error) || !measure_check(scene, *measure, error)) {
        return false;
    }
    asked->kind = measure->def->kind;
    asked->unit = measure_unit(*measure);
    return true;
}

bool question_asked(const carom_scene *scene, asked_value *asked, carom_error *error)
{
    return find_asked(scene, asked, &(scene_measure){0}, error);
}

bool question_check(const carom_scene *scene, carom_error *error)
{
    const char *path = lesson_problem_of(scene)->ask.measure.text;
    carom_error cause;
    return *path == '\0' || measure_find(path, &(scene_measure){0}, &cause) ||
           fail(error, "lesson.ask.measure: %s", cause.message); /* a key, not translated */
}

quantity_name question_name(const carom_scene *scene)
{
    const lesson_ask *ask = &lesson_problem_of(scene)->ask;
    scene_measure measure;
    return measure_find(ask->measure.text, &measure, NULL) ? measure_name(scene, measure)
                                                           : variable_name(scene, ask->key.text);
}

/* ---- The answer ---- */

static double scale_of(const carom_scene *scene, quantity kind)
{
    const carom_world *world = carom_scene_const_world(scene);
    if (kind == QUANTITY_LENGTH) {
        return carom_world_settings(world)->height;
    }
    if (kind != QUANTITY_SPEED && kind != QUANTITY_IMPULSE && kind != QUANTITY_ENERGY) {
        return 0;
    }
    double most = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const ball_readings ball = measure_ball(world, i);
        most = fmax(most, kind == QUANTITY_SPEED    ? ball.speed
                          : kind == QUANTITY_ENERGY ? ball.kinetic
                                                    : vec2_length(ball.momentum));
    }
    return most;
}

answer_run answer_begin(const carom_scene *scene)
{
    static const until_kind ends[] = {[ASK_AT_COLLISION] = UNTIL_COLLISION,
                                      [ASK_AT_IMPACT] = UNTIL_IMPACT,
                                      [ASK_AT_REST] = UNTIL_REST,
                                      [ASK_AT_TIME] = UNTIL_TIME};
    const lesson_ask *ask = &lesson_problem_of(scene)->ask;
    const trial_end end = {ends[ask->until], ask->time};
    answer_run run = {.trial = trial_begin(NULL, end)};
    if (!find_asked(scene, &run.answer, &run.measure, &run.trial.problem)) {
        return run;
    }
    run.answer.scale = scale_of(scene, run.answer.kind);
    if (run.measure.def == NULL) {
        run.answer.value = variable_read(scene, ask->key.text);
        fail_write(&run.trial.problem, _("the scene gives no one number for %s"), ask->key.text);
        return run;
    }
    carom_scene *copy = carom_scene_copy(scene, &run.trial.problem);
    if (copy != NULL) {
        run.trial = trial_begin(copy, end);
    }
    return run;
}

bool answer_slice(answer_run *run)
{
    return trial_slice(&run->trial);
}

bool answer_end(answer_run *run, asked_value *answer, carom_error *error)
{
    *answer = run->answer;
    const scene_trial *trial = &run->trial;
    if (trial->phase == TRIAL_DONE) {
        answer->scale = fmax(answer->scale, scale_of(trial->scene, answer->kind));
        answer->value = measure_read(trial->scene, run->measure);
        answer->value = fabs(answer->value) <= ROUNDING * answer->scale ? 0 : answer->value;
    }
    const bool found = isfinite(answer->value);
    if (!found) {
        fail_write(error, "%s",
                   trial->phase == TRIAL_FAILED ? trial->problem.message
                   : trial->phase == TRIAL_DONE ? _("what is asked has no value at the end of the run")
                                                : _("the run was cancelled"));
    }
    trial_free(&run->trial);
    return found;
}

bool question_answer(const carom_scene *scene, asked_value *answer, carom_error *error)
{
    answer_run run = answer_begin(scene);
    while (!answer_slice(&run)) {
    }
    return answer_end(&run, answer, error);
}

/* ---- Words ---- */

static value_words words_of(double value, int figures, const char *unit)
{
    char digits[32];
    double size = 0;
    snprintf(digits, sizeof digits, "%.*e", figures - 1, fabs(value));
    if (!number_read(digits, QUANTITY_PLAIN, &size, NULL)) {
        return (value_words){"?"};
    }
    number_text number = number_show(size);
    char *power = strchr(number.text, 'e');
    if (power != NULL) {
        *power++ = '\0';
    }
    value_words words;
    text_format(words.text, sizeof words.text, "%s%.20s%s%.5s%s%.16s", value < 0 ? "−" : "", number.text,
                power != NULL ? "×10^" : "", power != NULL ? power : "",
                *unit != '\0' && strcmp(unit, "°") != 0 ? " " : "", unit);
    return words;
}

value_words question_given_words(double value, const char *unit)
{
    return words_of(value, GIVEN_FIGURES, unit);
}

value_words question_answer_words(const asked_value *answer)
{
    int figures = FEWEST_FIGURES;
    for (double error = 0.005; error > answer->tolerance && figures < GIVEN_FIGURES; figures++) {
        error /= 10;
    }
    return words_of(answer->value, figures, answer->unit);
}

void question_fill(text_buffer *filled, const carom_scene *scene, const char *text, bool revealed,
                   const asked_value *answer)
{
    text = shown_text(scene, text);
    for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
        text_add_bytes(filled, text, (size_t)(blank.from - text));
        blank_value found;
        if (strcmp(blank.key.text, BLANK_ANSWER) == 0 && lesson_asks(scene)) {
            text_add(filled, revealed && answer != NULL ? question_answer_words(answer).text : "?");
        } else if (lesson_blank_value(scene, blank.key.text, &found, NULL)) {
            text_add(filled, found.hidden && !revealed
                                 ? "?"
                                 : question_given_words(found.value, number_unit(found.kind)).text);
        } else {
            text_add_bytes(filled, blank.from, (size_t)(blank.to - blank.from));
        }
    }
    text_add(filled, text);
}
