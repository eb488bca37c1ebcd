#include "trial.h"

#include <stdlib.h>

#define DIGITS "0123456789"
#define MINUS "−"

typedef struct {
    double value;
    double rounding; /* half a unit of its last digit; a fraction is exact */
} figure;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static figure read_figure(const char **text)
{
    const char *at = *text + strcspn(*text, DIGITS);
    const size_t sign = strlen(MINUS);
    const bool negative = (size_t)(at - *text) >= sign && strncmp(at - sign, MINUS, sign) == 0;
    double digits = 0;
    double unit = 1;
    for (bool decimals = false; is_digit(*at) || ((*at == '.' || *at == ',') && is_digit(at[1])); at++) {
        if (is_digit(*at)) {
            digits = 10 * digits + (*at - '0');
            unit /= decimals ? 10 : 1;
        }
        decimals |= *at == '.';
    }
    const bool fraction = *at == '/' && is_digit(at[1]);
    if (fraction) {
        char *end = NULL;
        unit /= (double)strtol(at + 1, &end, 10);
        at = end;
    }
    unit /= *at == '%' || strncmp(at, " cm", 3) == 0 ? 100 : 1;
    *text = at;
    return (figure){(negative ? -digits : digits) * unit, fraction ? EXACT : unit / 2};
}

static void check_figure(const trial *t, const char **text, double value, bool rounded)
{
    const char *next = *text + strcspn(*text, DIGITS);
    if (*next == '\0') {
        reject("%s: no figure is left for %g", t->name, value);
    }
    const figure written = read_figure(text);
    if (!(fabs(written.value - value) <= (rounded ? written.rounding : EXACT * fmax(1, fabs(value))))) {
        reject("%s: %.12g is due at \"%s\"", t->name, value, next);
    }
}

void check_figures(const trial *t, const char **text, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        check_figure(t, text, values[i], false);
    }
}

static void check_run(const trial *t, double closed_form, double run, double tolerance)
{
    if (!(fabs(run - closed_form) <= tolerance)) {
        reject("%s: the run gives %.12g for %.12g at \"%s\"", t->name, run, closed_form, t->answer);
    }
}

void states(trial *t, double closed_form, double run)
{
    check_run(t, closed_form, run, EXACT * fmax(1, fabs(closed_form)));
    check_figure(t, &t->answer, closed_form, false);
}

void states_about(trial *t, double closed_form, double run, double tolerance)
{
    check_run(t, closed_form, run, tolerance);
    check_figure(t, &t->answer, closed_form, true);
}

void claims(const trial *t, const char *words, bool holds)
{
    assert_contains(t->lesson.answer, words);
    if (!holds) {
        reject("%s: the run does not bear out \"%s\"", t->name, words);
    }
}

static const char *take_choice(trial *t)
{
    assert_in_range(t->lesson.correct, 1, t->lesson.choice_count);
    t->chosen = true;
    return t->lesson.choices[t->lesson.correct - 1];
}

void right_choice(trial *t, const char *words, bool holds)
{
    assert_string_equal(take_choice(t), words);
    if (!holds) {
        reject("%s: the run does not bear out the choice \"%s\"", t->name, words);
    }
}

void right_figure(trial *t, double value)
{
    const char *choice = take_choice(t);
    check_figure(t, &choice, value, true);
}

trial trial_open(const char *name)
{
    carom_error error;
    trial t = {.name = name, .scene = carom_scene_open_built_in(name, &error)};
    assert_done(t.scene != NULL, error);
    t.start = carom_scene_copy(t.scene, &error);
    assert_done(t.start != NULL, error);
    t.lesson = carom_scene_lesson(t.scene);
    t.question = t.lesson.question;
    t.answer = t.lesson.answer;
    return t;
}

void trial_close(trial *t)
{
    const char *const rests[] = {t->question, t->answer};
    for (size_t i = 0; i < 2; i++) {
        if (strpbrk(rests[i], DIGITS) != NULL) {
            reject("%s: nothing checks \"%s\"", t->name, strpbrk(rests[i], DIGITS));
        }
    }
    if (!t->chosen && t->lesson.choice_count > 0) {
        reject("%s: nothing checks the right choice", t->name);
    }
    carom_scene_destroy(t->scene);
    carom_scene_destroy(t->start);
}

carom_scene *trial_variant(const trial *t, const char *change)
{
    carom_error error;
    char *text = carom_scene_to_text(t->start, &error);
    assert_done(text != NULL, error);
    carom_scene *scene =
        text != NULL ? carom_scene_parse(text, strlen(text), t->name, &(carom_overrides){&change, 1}, &error)
                     : NULL;
    free(text);
    assert_done(scene != NULL, error);
    return scene;
}

void run_until(carom_scene *scene, double time)
{
    assert_between(time, 0, 100);
    carom_world *world = carom_scene_world(scene);
    const double step = 1 / carom_world_settings(world)->steps_per_second;
    carom_error error;
    while (carom_world_time(world) < time - EXACT) {
        const double left = time - carom_world_time(world);
        assert_done(left > step - EXACT ? carom_world_step(world, &error)
                                        : carom_world_step_by(world, left, &error),
                    error);
    }
}

void run_to_stop(trial *t, uint64_t impacts)
{
    run_until(t->scene, t->lesson.stop);
    assert_int_equal(ledger_now(t).impacts, impacts);
    for (size_t i = 0; i < carom_world_ball_count(carom_scene_world(t->scene)); i++) {
        assert_between(ball_now(t, i).position.x, 0, settings_of(t)->width);
        assert_between(ball_now(t, i).position.y, 0, settings_of(t)->height);
    }
}

carom_ball_def ball_at_start(const trial *t, size_t ball)
{
    return carom_world_ball(carom_scene_const_world(t->start), ball);
}

carom_ball_def ball_now(const trial *t, size_t ball)
{
    return carom_world_ball(carom_scene_const_world(t->scene), ball);
}

carom_ledger ledger_now(const trial *t)
{
    return carom_world_ledger(carom_scene_const_world(t->scene));
}

const carom_settings *settings_of(const trial *t)
{
    return carom_world_settings(carom_scene_const_world(t->scene));
}

double restitution_of(const trial *t)
{
    return carom_restitution_at(&settings_of(t)->restitution, 1);
}

double speed_of(carom_ball_def ball)
{
    return hypot(ball.velocity.x, ball.velocity.y);
}

double kinetic_of(carom_ball_def ball)
{
    return ball.mass * speed_of(ball) * speed_of(ball) / 2;
}

double degrees_of(carom_vec2 vector)
{
    return atan2(vector.y, vector.x) * 180 / acos(-1);
}
