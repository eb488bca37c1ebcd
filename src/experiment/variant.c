#include "variant.h"

#include "experiment.h"
#include "fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_WHOLE 1e14 /* that a range's ends are scaled to, which a double still holds exactly */
#define MOST_SCALE 1e22 /* the largest power of ten that a double holds exactly */
#define FEWEST_STEPS 20 /* that a step of our own choosing leaves */
#define LONGEST_CYCLE (UINT64_C(1) << 30) /* is beyond the last variant */

/* How far each range moves from one variant to the next, in thousandths of its length. They differ so that
 * two ranges do not rise and fall together. */
static const uint64_t STRIDES[MOST_LESSON_RANGES] = {618, 414, 732, 236, 646, 317, 162, 873};

/* A range in whole numbers, which are its own times `scale`. */
typedef struct {
    double scale;
    int64_t from;
    int64_t length;
    int64_t step;
} whole_range;

static whole_range whole_range_of(const lesson_range *range)
{
    const double largest = fmax(fmax(fabs(range->from), fabs(range->to)), range->step);
    double scale = 1;
    while (scale < MOST_SCALE && largest * (scale * 10) <= MOST_WHOLE) {
        scale *= 10;
    }
    whole_range whole = {scale, llround(range->from * scale), .step = llround(range->step * scale)};
    whole.length = llround(range->to * scale) - whole.from;
    if (whole.step == 0) {
        for (whole.step = 1; whole.step * 10 * FEWEST_STEPS <= whole.length;) {
            whole.step *= 10;
        }
    }
    return whole;
}

uint64_t variant_range_count(const lesson_range *range)
{
    const whole_range whole = whole_range_of(range);
    return (uint64_t)(whole.length / whole.step) + 1;
}

double variant_range_value(const lesson_range *range, uint64_t index)
{
    const whole_range whole = whole_range_of(range);
    return (double)(whole.from + (int64_t)index * whole.step) / whole.scale;
}

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b != 0) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Every range moves on at each variant. It slips one place more whenever it would fall back into step with
 * those before it, so every combination comes once before any comes again. */
void variant_values(const lesson_problem *problem, uint32_t variant, double *values)
{
    uint64_t cycle = 1; /* the combinations of the ranges so far */
    for (size_t i = 0; i < problem->vary_count; i++) {
        const uint64_t count = variant_range_count(&problem->vary[i]);
        const uint64_t turn = (variant - 1) % (cycle * count);
        const uint64_t place = turn + turn / (cycle / common_divisor(cycle, count) * count);
        uint64_t stride = count * STRIDES[i] / 1000;
        while (common_divisor(stride, count) != 1) {
            stride++;
        }
        values[i] = variant_range_value(&problem->vary[i], (place + 1) * stride % count);
        cycle = cycle * count < LONGEST_CYCLE ? cycle * count : LONGEST_CYCLE;
    }
}

static carom_scene *open_as(const carom_scene *scene, const double *values, uint32_t variant,
                            const char *name, carom_error *error)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    if (problem->vary_count == 0) {
        return carom_scene_copy(scene, error);
    }
    key_setting settings[MOST_LESSON_RANGES + 1] = {
        {"lesson.variant", variant, variant == 0 ? "null" : NULL}};
    for (size_t i = 0; i < problem->vary_count; i++) {
        settings[i + 1] = (key_setting){problem->vary[i].key.text, values[i]};
    }
    char *text = carom_scene_to_text(scene, error);
    carom_scene *drawn = text != NULL ? experiment_open(&(scene_text){text, strlen(text), name}, settings,
                                                        problem->vary_count + 1, error)
                                      : NULL;
    free(text);
    return drawn;
}

carom_scene *variant_open(const carom_scene *scene, uint32_t variant, carom_error *error)
{
    double values[MOST_LESSON_RANGES];
    variant_values(lesson_problem_of(scene), variant, values);
    return open_as(scene, values, variant, FORMATTED(_("variant %u"), (unsigned)variant), error);
}

void variant_pin(carom_scene *scene, const carom_overrides *changes)
{
    lesson_problem problem = *lesson_problem_of(scene);
    for (size_t i = 0; i < changes->count; i++) {
        const char *change = changes->items[i];
        scene_variable variable;
        if (!variable_find(FORMATTED("%.*s", (int)strcspn(change, "="), change), &variable, NULL)) {
            continue;
        }
        const size_t length = strlen(variable.key.text);
        for (lesson_range *range = problem.vary; range < problem.vary + problem.vary_count; range++) {
            const char *key = range->key.text;
            if (strncmp(key, variable.key.text, length) == 0 && (key[length] == '\0' || key[length] == '.')) {
                range->from = range->to = variable_read(scene, key);
                range->step = 0;
            }
        }
    }
    lesson_problem_set(scene, &problem, NULL);
}

carom_scene *variant_open_with(const carom_scene *scene, const double *values, carom_error *error)
{
    return open_as(scene, values, 0, _("the scene"), error);
}
