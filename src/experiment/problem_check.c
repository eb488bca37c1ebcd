#include "problem_check.h"

#include "experiment.h"
#include "fail.h"
#include "format.h"
#include "lesson_blanks.h"
#include "question.h"
#include "shown.h"
#include "variant.h"

#include <stdlib.h>
#include <string.h>

#define ROUNDING 1e-9 /* of a radius */

enum {
    MOST_FAULTS = 6,
    LIST_BYTES = 12 * PROBLEM_MOST_FAULTY,
    VALUES_BYTES = 500
};

/* All the cases that fail for one reason. */
typedef struct {
    carom_error reason;
    size_t count; /* of variants */
    uint32_t first;
    char variants[LIST_BYTES];
    char values[VALUES_BYTES]; /* of the first case */
    carom_error words;
} problem_fault;

/* Case 0 is the scene as it was built. The variants follow under their own numbers, and then the corners. */
struct problem_check {
    carom_scene *scene;
    size_t combinations;
    size_t variants;
    size_t cases;
    size_t at;
    double values[MOST_LESSON_RANGES];
    bool running;
    answer_run run;
    bool collides_first; /* as it was built, with no bounce before that */
    size_t faulty;
    size_t fault_count;
    problem_fault faults[MOST_FAULTS + 1]; /* the last may say that the check was cut short */
};

static bool is_variant(const problem_check *check)
{
    return check->at >= 1 && check->at <= check->variants;
}

/* ---- Faults ---- */

static void list_values(const problem_check *check, char *list)
{
    const lesson_problem *problem = lesson_problem_of(check->scene);
    for (size_t i = 0; check->at > 0 && i < problem->vary_count; i++) {
        const char *key = problem->vary[i].key.text;
        scene_variable variable;
        const char *unit = variable_find(key, &variable, NULL) ? variable.unit : "";
        text_list_add(list, VALUES_BYTES,
                      FORMATTED("%s = %s", variable_name(check->scene, key).text,
                                question_given_words(check->values[i], unit).text));
    }
}

static void word_fault(problem_fault *fault)
{
    const char *reason = fault->reason.message;
    if (fault->count > 0) {
        fail_write(&fault->words,
                   ngettext("Variant %s cannot be used: %s. It has %s.",
                            "Variants %s cannot be used: %s. The first has %s.", fault->count),
                   fault->variants, reason, fault->values);
    } else if (*fault->values != '\0') {
        fail_write(&fault->words, _("The ends of the ranges cannot be used: %s. They are %s."), reason,
                   fault->values);
    } else {
        fail_write(&fault->words, _("The problem cannot be used: %s."), reason);
    }
}

static void note_fault(problem_check *check, const carom_error *reason)
{
    problem_fault *fault = check->faults;
    while (fault < check->faults + check->fault_count &&
           strcmp(fault->reason.message, reason->message) != 0) {
        fault++;
    }
    if (fault == check->faults + check->fault_count) {
        check->fault_count++;
        fault->reason = *reason;
        fault->first = is_variant(check) ? (uint32_t)check->at : 0;
        list_values(check, fault->values);
    }
    if (is_variant(check)) {
        fault->count++;
        text_list_add(fault->variants, sizeof fault->variants, FORMATTED("%zu", check->at));
    }
    word_fault(fault);
    if (++check->faulty == PROBLEM_MOST_FAULTY || check->fault_count == MOST_FAULTS) {
        if (check->at < check->variants) {
            fail_write(&check->faults[check->fault_count++].words,
                       _("The check stopped at variant %zu, so there may be more."), check->at);
        }
        check->cases = check->at;
    }
}

/* ---- One case ---- */

static bool check_room(carom_scene *scene, carom_error *error)
{
    carom_overlap worst;
    if (!carom_world_worst_overlap(carom_scene_world(scene), &worst, error)) {
        return false;
    }
    if (worst.depth <= FORMAT_MAX_OVERLAP + ROUNDING) {
        return true;
    }
    const carom_name name = shown_ball_name(scene, worst.a);
    if (worst.b.kind == CAROM_PART_BALL) {
        const size_t other = worst.b.index;
        return fail(error, _("%s and %s overlap at the start"),
                    shown_ball_name(scene, other < worst.a ? other : worst.a).text,
                    shown_ball_name(scene, other < worst.a ? worst.a : other).text);
    }
    return fail(error,
                worst.b.kind == CAROM_PART_EDGE ? _("%s starts partly outside the box")
                                                : _("%s starts across a wall"),
                name.text);
}

/* A scene that is refused is opened once more with its overlaps let through, to name those by their balls. */
static carom_scene *open_case(const problem_check *check, carom_error *error)
{
    const lesson_problem *problem = lesson_problem_of(check->scene);
    carom_scene *scene = check->at == 0 ? carom_scene_copy(check->scene, error)
                                        : variant_open_with(check->scene, check->values, error);
    const bool refused = scene == NULL;
    if (refused) {
        key_setting settings[MOST_LESSON_RANGES + 1] = {{"lenient", .typed = "true"}};
        for (size_t i = 0; i < problem->vary_count; i++) {
            settings[i + 1] = (key_setting){problem->vary[i].key.text, check->values[i]};
        }
        scene = experiment_scene_with(check->scene, settings, problem->vary_count + 1, NULL);
    }
    if (scene != NULL && ((problem->vary_count > 0 && !check_room(scene, error)) || refused)) {
        carom_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

static void choose_values(problem_check *check)
{
    const lesson_problem *problem = lesson_problem_of(check->scene);
    if (is_variant(check)) {
        variant_values(problem, (uint32_t)check->at, check->values);
    }
    for (size_t i = 0; check->at > check->variants && i < problem->vary_count; i++) {
        const lesson_range *range = &problem->vary[i];
        const bool upper = ((check->at - check->variants - 1) >> i & 1) != 0;
        check->values[i] = variant_range_value(range, upper ? variant_range_count(range) - 1 : 0);
    }
}

/* No pupil gets the scene as it was built, unless nothing varies. */
static void end_case(problem_check *check, bool sound, const carom_error *reason)
{
    if (!sound && (check->at > 0 || check->cases == 1)) {
        note_fault(check, reason);
    }
    check->running = false;
    check->at++;
}

static void begin_case(problem_check *check)
{
    carom_error reason;
    choose_values(check);
    carom_scene *scene = open_case(check, &reason);
    check->running = scene != NULL && lesson_asks(scene);
    if (check->running) {
        check->run = answer_begin(scene);
    } else {
        end_case(check, scene != NULL, &reason);
    }
    carom_scene_destroy(scene);
}

/* A cart that is too slow to catch the other still meets it, once that has come back off the end of the
 * track. Such a variant has an answer, but not one that the question leads to. */
static void finish_case(problem_check *check)
{
    const scene_trial *trial = &check->run.trial;
    const double impacts = trial->phase == TRIAL_DONE && trial->end.kind == UNTIL_COLLISION
                               ? measure_world(carom_scene_const_world(trial->scene)).impacts
                               : 0;
    check->collides_first |= check->at == 0 && impacts == 1;
    carom_error reason;
    const bool sound = answer_end(&check->run, &(asked_value){0}, &reason) &&
                       (!check->collides_first || impacts <= 1 ||
                        fail(&reason, _("something bounces off a wall or an edge before the collision")));
    end_case(check, sound, &reason);
}

/* ---- The whole ---- */

/* What no choice of numbers would mend. */
static bool check_lesson(const carom_scene *scene, carom_error *error)
{
    const carom_lesson lesson = carom_scene_lesson(scene);
    if (lesson_problem_of(scene)->vary_count == 0 && !lesson_asks(scene)) {
        return true;
    }
    for (size_t i = 0; i < lesson.choice_count + 2; i++) {
        const char *text = i == 0 ? lesson.question : i == 1 ? lesson.answer : lesson.choices[i - 2];
        for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
            const char *key = blank.key.text;
            blank_value found;
            if (strcmp(key, BLANK_ANSWER) == 0 ? !lesson_asks(scene)
                                               : !lesson_blank_value(scene, key, &found, NULL)) {
                return fail(error, _("its words have {%s}, and there is no such value to put there"), key);
            }
        }
    }
    return !lesson_asks(scene) || question_asked(scene, &(asked_value){0}, error);
}

/* A ball's speed stands for its velocity, and its height for its position.y. */
static bool mentions(const char *text, const char *key)
{
    for (lesson_blank blank; lesson_next_blank(text, &blank); text = blank.to) {
        const char *own = blank.key.text;
        const char *last = strrchr(own, '.');
        const char *meant =
            last == NULL ? own
            : strcmp(last, ".speed") == 0 && strstr(key, ".velocity.") != NULL
                ? FORMATTED("%.*s%s", (int)(last - own), own, strstr(key, ".velocity."))
            : strcmp(last, ".height") == 0 && strstr(key, ".position.y") != NULL
                ? FORMATTED("%.*s.position.y", (int)(last - own), own) /* a key, not translated */
                : own;
        scene_number number;
        if (scene_number_find(meant, &number, NULL) &&
            strcmp(scene_number_key(number, true).text, key) == 0) {
            return true;
        }
    }
    return false;
}

/* Otherwise pupils get the same words and different answers. */
static bool check_told(const carom_scene *scene, carom_error *error)
{
    const carom_lesson lesson = carom_scene_lesson(scene);
    const lesson_problem *problem = lesson_problem_of(scene);
    for (size_t i = 0; *lesson.question != '\0' && i < problem->vary_count; i++) {
        const char *key = problem->vary[i].key.text;
        bool told = lesson_hides(scene, key) || mentions(lesson.question, key);
        for (size_t choice = 0; choice < lesson.choice_count; choice++) {
            told |= mentions(lesson.choices[choice], key);
        }
        if (!told) {
            return fail(error, _("%s varies, but is neither in the question nor hidden"),
                        variable_name(scene, key).text);
        }
    }
    return true;
}

problem_check *problem_check_begin(const carom_scene *scene, size_t variants, carom_error *error)
{
    problem_check *check = calloc(1, sizeof *check);
    if (check == NULL) {
        fail_write(error, _("there is not enough memory to check the variants"));
        return NULL;
    }
    check->scene = carom_scene_copy(scene, error);
    if (check->scene == NULL) {
        free(check);
        return NULL;
    }
    const lesson_problem *problem = lesson_problem_of(scene);
    double combinations = 1;
    for (size_t i = 0; i < problem->vary_count; i++) {
        combinations *= (double)variant_range_count(&problem->vary[i]);
    }
    check->combinations = combinations <= LAST_VARIANT ? (size_t)combinations : SIZE_MAX;
    /* Every combination comes once before any comes again. */
    const bool all = check->combinations <= variants;
    check->variants = problem->vary_count == 0 ? 0 : all ? check->combinations : variants;
    check->cases = 1 + check->variants + (all ? 0 : (size_t)1 << problem->vary_count);
    carom_error reason;
    if (!check_lesson(scene, &reason)) {
        note_fault(check, &reason);
    }
    if (check->fault_count > 0 || (problem->vary_count == 0 && !lesson_asks(scene))) {
        check->cases = 0;
    }
    return check;
}

bool problem_check_slice(problem_check *check)
{
    if (check->at < check->cases && !check->running) {
        begin_case(check);
    }
    if (check->running && answer_slice(&check->run)) {
        finish_case(check);
    }
    /* Last, as what cannot be run matters more. */
    if (check->at >= check->cases && check->fault_count == 0 &&
        !check_told(check->scene, &check->faults->reason)) {
        word_fault(&check->faults[check->fault_count++]);
    }
    return check->at >= check->cases;
}

double problem_check_share(const problem_check *check)
{
    return check->at < check->cases ? (double)check->at / (double)check->cases : 1;
}

size_t problem_check_combinations(const problem_check *check)
{
    return check->combinations;
}

size_t problem_check_fault_count(const problem_check *check)
{
    return check->fault_count;
}

const char *problem_check_fault(const problem_check *check, size_t index)
{
    return check->faults[index].words.message;
}

uint32_t problem_check_example(const problem_check *check, size_t index)
{
    return check->faults[index].first;
}

void problem_check_free(problem_check *check)
{
    if (check != NULL) {
        if (check->running) {
            answer_end(&check->run, &(asked_value){0}, NULL);
        }
        carom_scene_destroy(check->scene);
        free(check);
    }
}
