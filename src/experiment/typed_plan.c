#include "typed_plan.h"

#include "fail.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char SPACE[] = " \t\r\n";

/* In place. */
static char *trimmed(char *text)
{
    text += strspn(text, SPACE);
    for (char *end = text + strlen(text); end > text && strchr(SPACE, end[-1]) != NULL;) {
        *--end = '\0';
    }
    return text;
}

/* The first `mark` that is outside quotes and brackets, or else the end. */
static char *find_mark(char *at, char mark)
{
    bool quoted = false;
    for (int depth = 0; *at != '\0' && (quoted || depth > 0 || *at != mark); at++) {
        depth += quoted ? 0 : (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        quoted ^= *at == '"';
        at += quoted && *at == '\\' && at[1] != '\0';
    }
    return at;
}

/* Cuts off what comes before the next mark, and moves `rest` past that. */
static const char *take_part(char **rest, char mark)
{
    char *part = *rest;
    char *end = find_mark(part, mark);
    *rest = end + (*end != '\0');
    *end = '\0';
    return trimmed(part);
}

/* In 100:500:100 g or [100, 200 g], the bare numbers would be kilograms, which is hardly what was meant. */
static bool check_units(const typed_axis *axis, size_t count, carom_error *error)
{
    const char *bare = NULL;
    const char *scaled = NULL;
    for (size_t i = 0; i < count; i++) {
        number_token token;
        if (axis->values[i] == 0 || !number_scan(axis->texts[i], strlen(axis->texts[i]), &token)) {
            continue;
        }
        const char *rest = token.rest + strspn(token.rest, SPACE);
        const bool is_scaled = fabs(number_quick_value(&token.value) / axis->values[i] - 1) > 1e-9;
        bare = *rest == '\0' && bare == NULL ? axis->texts[i] : bare;
        scaled = *rest != '\0' && *rest != '/' && *rest != ':' && is_scaled ? axis->texts[i] : scaled;
    }
    return bare == NULL || scaled == NULL ||
           fail(error, _("%s has a unit and %s has none; give each number its unit"), scaled, bare);
}

static bool read_numbers(typed_axis *axis, size_t count, quantity kind, carom_error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (!number_read(axis->texts[i], kind, &axis->values[i], error)) {
            return false;
        }
    }
    return check_units(axis, count, error);
}

/* As in [0,5, 0,7], where some commas part the values and others may be decimal marks. */
static bool may_have_decimal_commas(const char *list)
{
    bool tight = false;
    bool spaced = false;
    for (const char *at = strchr(list, ','); at != NULL; at = strchr(at + 1, ',')) {
        tight |= at > list && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]);
        spaced |= at[1] == ' ';
    }
    return tight && spaced && strchr(list, '.') == NULL;
}

static bool add_list(experiment_plan *plan, typed_axis *axis, const scene_variable *variable, char *list,
                     carom_error *error)
{
    const size_t length = strlen(list);
    if (list[length - 1] != ']') {
        return fail(error, _("the list has no ] at its end; put quotes round anything with a space"));
    }
    list[length - 1] = '\0';
    list = trimmed(list + 1);
    /* e may be a table, and any key may be null. */
    const bool of_numbers = variable->is_number && strchr(list, '[') == NULL && strstr(list, "null") == NULL;
    const char mark = *find_mark(list, ';') != '\0' ? ';' : ',';
    if (of_numbers && mark == ',' && may_have_decimal_commas(list)) {
        return fail(error, _("its commas can be read in two ways; write [0.5, 1.5] or [0,5; 1,5]"));
    }
    size_t count = 0;
    while (*list != '\0') {
        const char *item = axis->texts[count++] = take_part(&list, mark);
        if (*item == '\0') {
            return fail(error, _("the list has a gap between two commas"));
        }
    }
    return of_numbers ? read_numbers(axis, count, variable->kind, error) &&
                            plan_add_list(plan, axis->key, axis->values, NULL, count, error)
                      : plan_add_list(plan, axis->key, NULL, axis->texts, count, error);
}

static bool add_range(experiment_plan *plan, typed_axis *axis, const scene_variable *variable, char *range,
                      bool random, carom_error *error)
{
    if (!variable->is_number) {
        return fail(error, _("%s is not a single number, so it takes a list of values"), variable->key.text);
    }
    size_t count = 0;
    while (*range != '\0') {
        axis->texts[count++] = take_part(&range, ':');
    }
    if (count != (random ? 2 : 3)) {
        return fail(error, random ? _("write it as KEY=LOW:HIGH, such as restitution=0.7:0.9")
                           : count == 2
                               ? _("the step is missing; write it as KEY=FROM:TO:STEP")
                               : _("write it as KEY=FROM:TO:STEP, or as a list such as KEY=[1, 2, 5]"));
    }
    const double *values = axis->values;
    return read_numbers(axis, count, variable->kind, error) &&
           (random ? plan_add_random(plan, axis->key, values[0], values[1], error)
                   : plan_add_range(plan, axis->key, (value_range){values[0], values[1], values[2]}, error));
}

bool plan_add_typed(experiment_plan *plan, const char *text, bool random, typed_axis *axis,
                    carom_error *error)
{
    text_add(&axis->typed, text);
    const size_t most_parts = strlen(text) + 1;
    axis->texts = calloc(most_parts, sizeof *axis->texts);
    axis->values = calloc(most_parts, sizeof *axis->values);
    if (axis->typed.failed || axis->texts == NULL || axis->values == NULL) {
        return fail(error, _("there is not enough memory"));
    }
    char *equals = strchr(axis->typed.text, '=');
    if (equals == NULL) {
        return fail(error, _("a key and an = must come first, as in restitution=0:1:0.1"));
    }
    *equals = '\0';
    axis->key = trimmed(axis->typed.text);
    char *values = trimmed(equals + 1);
    scene_variable variable;
    return variable_find(axis->key, &variable, error) &&
           (*values == '[' && !random ? add_list(plan, axis, &variable, values, error)
                                      : add_range(plan, axis, &variable, values, random, error));
}

void typed_axis_free(typed_axis *axis)
{
    free(axis->typed.text);
    free((void *)axis->texts);
    free(axis->values);
}
