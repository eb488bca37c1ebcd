/* A built-in lesson on trial. Its check must account for every figure in the question, the right choice and
 * the answer, in the order that they are written, from the scene, a closed form and the run.
 *
 * A figure is such as 1.5, −2, 20,000 or 5/7. With % or cm after it, it counts in hundredths.
 */
#ifndef CAROM_TESTS_TRIAL_H
#define CAROM_TESTS_TRIAL_H

#include "check.h"

#include <carom/scene.h>

#define EXACT 1e-9

#define reject(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

typedef struct {
    const char *name;
    carom_scene *scene;
    carom_scene *start; /* a copy that is never stepped */
    carom_lesson lesson;
    const char *question; /* what is not yet accounted for */
    const char *answer;
    bool chosen; /* the right choice was checked */
} trial;

typedef struct {
    const char *name; /* NULL ends a table */
    void (*check)(trial *t);
} lesson_check;

extern const lesson_check CART_CHECKS[], PLANE_CHECKS[], GRAVITY_CHECKS[], GAS_CHECKS[],
    INVESTIGATION_CHECKS[], APPARATUS_CHECKS[];

trial trial_open(const char *name);
/* Fails if anything is not accounted for. */
void trial_close(trial *t);

/* The lesson's scene with one change, as by --set. */
carom_scene *trial_variant(const trial *t, const char *change);
void run_until(carom_scene *scene, double time);
/* To where the window pauses. The class must have seen just so many impacts by then, and every ball must
 * still be in sight. */
void run_to_stop(trial *t, uint64_t impacts);

carom_ball_def ball_at_start(const trial *t, size_t ball);
carom_ball_def ball_now(const trial *t, size_t ball);
carom_ledger ledger_now(const trial *t);
const carom_settings *settings_of(const trial *t);
double restitution_of(const trial *t);
double speed_of(carom_ball_def ball);
double kinetic_of(carom_ball_def ball); /* without spin */
double degrees_of(carom_vec2 vector);

void check_figures(const trial *t, const char **text, const double *values, size_t count);
#define FIGURES(t, text, ...)                             \
    check_figures(t, text, (const double[]){__VA_ARGS__}, \
                  sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* The question's next figures are exactly these. */
#define asks(t, ...) FIGURES(t, &(t)->question, __VA_ARGS__)
/* So are the answer's, where it repeats what is given or was already shown. */
#define repeats(t, ...) FIGURES(t, &(t)->answer, __VA_ARGS__)
/* The answer's next figure is exactly the closed form, and so is what the run gave. */
void states(trial *t, double closed_form, double run);
/* It is the closed form rounded, and the run is within the tolerance of the closed form. */
void states_about(trial *t, double closed_form, double run, double tolerance);
/* The answer has these words, and the run bears them out. */
void claims(const trial *t, const char *words, bool holds);
/* The same of the choice that is marked as right. */
void right_choice(trial *t, const char *words, bool holds);
/* That choice's figure is this value, rounded. */
void right_figure(trial *t, double value);

#endif
