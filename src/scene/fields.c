#include "fields.h"

#include "fail.h"
#include "text.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Calls nest only as deep as the format's tables do, whatever the file holds. */
/* NOLINTBEGIN(misc-no-recursion) */

location_text location_write(const location *where)
{
    if (where == NULL) {
        location_text whole;
        text_copy(whole.text, sizeof whole.text, _("the scene"));
        return whole;
    }
    location_text path = where->within != NULL ? location_write(where->within) : (location_text){""};
    const size_t used = strlen(path.text);
    if (where->key != NULL) {
        snprintf(path.text + used, sizeof path.text - used, "%s%s", used > 0 ? "." : "", where->key);
    } else {
        snprintf(path.text + used, sizeof path.text - used, "[%zu]", where->index);
    }
    return path;
}

/* Says what the value is, and then the rule, which is a format for the arguments that follow it. */
PRINTF_LIKE(4, 5)
static void write_refusal(const json_t *value, const location *where, carom_error *error, const char *rule,
                          ...)
{
    const location_text path = location_write(where);
    carom_error found;
    if (json_is_string(value)) {
        fail_write(&found, _("%s is the text \"%s\""), path.text, text_shown(json_string_value(value)).text);
    } else if (json_is_array(value)) {
        fail_write(&found, _("%s is a list of %zu"), path.text, json_array_size(value));
    } else if (json_is_object(value)) {
        fail_write(&found, _("%s is an object"), path.text);
    } else {
        const char *word = json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false";
        fail_write(&found, _("%s is %s"), path.text,
                   json_is_number(value) ? number_write(json_number_value(value)).text : word);
    }
    carom_error allowed;
    va_list values;
    va_start(values, rule);
    text_vformat(allowed.message, sizeof allowed.message, rule, values);
    va_end(values);
    fail_write(error, "%s; %s", found.message, allowed.message);
}

#define refuse(...) (write_refusal(__VA_ARGS__), false)

static bool read_number(const json_t *value, const field *format, const location *where, double *number,
                        carom_error *error)
{
    const bool whole = format->measures == QUANTITY_COUNT;
    *number = json_number_value(value);
    if (json_is_number(value) && *number >= format->low && *number <= format->high &&
        (!whole || *number == floor(*number))) {
        return true;
    }
    const char *key = where->key != NULL ? where->key : where->within->key;
    if (json_is_string(value) && key != NULL && whole && strstr(key, "ball") != NULL) {
        return refuse(value, where, error,
                      _("it must be the ball's place in the list, counted from 0, and not its name"));
    }
    const bool quoted = json_is_string(value);
    if (format->low == format->high) {
        return refuse(value, where, error, quoted ? _("it must be %s, without quotes") : _("it must be %s"),
                      number_write(format->low).text);
    }
    const char *unit = number_unit(format->measures);
    char high[64];
    snprintf(high, sizeof high, *unit != '\0' ? "%s %s" : "%s", number_write(format->high).text, unit);
    return refuse(value, where, error,
                  whole && quoted ? _("it must be a whole number from %s to %s, without quotes or a unit")
                  : whole         ? _("it must be a whole number from %s to %s")
                  : quoted        ? _("it must be a number from %s to %s, without quotes or a unit")
                                  : _("it must be a number from %s to %s"),
                  number_write(format->low).text, high);
}

static bool read_text(const json_t *value, const field *format, const location *where, const char **text,
                      carom_error *error)
{
    *text = json_string_value(value);
    return (*text != NULL && (double)json_string_length(value) <= format->high) ||
           refuse(value, where, error, _("it must be text in quotes, of up to %.0f bytes"), format->high);
}

static bool read_two(const json_t *value, const field *format, const location *where, void *member,
                     carom_error *error)
{
    const bool texts = format->kind == FIELD_TEXT;
    if (json_array_size(value) != 2) {
        return refuse(value, where, error,
                      texts ? _("it must be two names, such as [\"steel\", \"cork\"]")
                      : format->measures == QUANTITY_COUNT
                          ? _("it must be two indices, such as [0, 1]")
                          : _("it must be two numbers with decimal points, such as [1.5, 0.25]"));
    }
    for (size_t i = 0; i < 2; i++) {
        const location inner = {where, NULL, i};
        const json_t *half = json_array_get(value, i);
        if (texts ? !read_text(half, format, &inner, (const char **)member + i, error)
                  : !read_number(half, format, &inner, (double *)member + i, error)) {
            return false;
        }
    }
    return true;
}

static bool read_choice(const json_t *value, const field *format, const location *where, int *choice,
                        carom_error *error)
{
    char allowed[400] = "";
    text_guess guess = {.typed = json_is_string(value) ? json_string_value(value) : ""};
    for (int i = 0; format->choices[i] != NULL; i++) {
        if (json_is_string(value) && strcmp(json_string_value(value), format->choices[i]) == 0) {
            *choice = i;
            return true;
        }
        text_list_add(allowed, sizeof allowed, format->choices[i]);
        text_guess_offer(&guess, format->choices[i]);
    }
    if (format->kind == FIELD_SET && json_is_string(value) && guess.nearest != NULL) {
        return fail(error, _("%s is the unknown word \"%s\"; did you mean \"%s\"?"),
                    location_write(where).text, text_shown(guess.typed).text, guess.nearest);
    }
    return refuse(value, where, error, _("it must be one of %s"), allowed);
}

static bool read_set(const json_t *value, const field *format, const location *where, int *set,
                     carom_error *error)
{
    if (!json_is_array(value)) {
        return refuse(value, where, error, _("it must be a list of words in [ ], such as [\"%s\"]"),
                      format->choices[0]);
    }
    *set = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        int choice = 0;
        if (!read_choice(json_array_get(value, i), format, &(location){where, NULL, i}, &choice, error)) {
            return false;
        }
        *set |= 1 << choice;
    }
    return true;
}

static bool read_texts(const json_t *value, const field *format, const location *where, text_array *array,
                       carom_error *error)
{
    array->count = json_array_size(value);
    const size_t most = format->kind == FIELD_KEYS ? MOST_HIDDEN_KEYS : CAROM_MAX_CHOICES;
    if (!json_is_array(value) || array->count > most) {
        return refuse(value, where, error, _("it must be a list in [ ], of up to %zu texts"), most);
    }
    for (size_t i = 0; i < array->count; i++) {
        if (!read_text(json_array_get(value, i), format, &(location){where, NULL, i}, &array->texts[i],
                       error)) {
            return false;
        }
    }
    return true;
}

static bool read_controls(const json_t *value, const location *where, control_array *array,
                          carom_error *error)
{
    *array = (control_array){.given = true, .count = json_array_size(value)};
    if (!json_is_array(value) || array->count > MOST_LESSON_CONTROLS) {
        return fail(error,
                    _("%s must be a list of up to %d keys, such as [\"restitution\", \"balls.0.mass\"]"),
                    location_write(where).text, MOST_LESSON_CONTROLS);
    }
    for (size_t i = 0; i < array->count; i++) {
        json_t *item = json_array_get(value, i);
        const location inner = {where, NULL, i};
        control_record *control = &array->items[i];
        *control = (control_record){.from = NAN, .to = NAN};
        if (!(json_is_object(item) ? fields_read(item, CONTROL_FIELDS, &inner, control, error)
                                   : field_read(item, CONTROL_FIELDS, &inner, control, error))) {
            return false;
        }
    }
    return true;
}

static bool read_ranges(const json_t *value, const location *where, range_array *array, carom_error *error)
{
    *array = (range_array){.count = json_array_size(value)};
    if (!json_is_array(value) || array->count > MOST_LESSON_RANGES) {
        return refuse(value, where, error, _("it must be a list in [ ], of up to %d ranges"),
                      MOST_LESSON_RANGES);
    }
    for (size_t i = 0; i < array->count; i++) {
        if (!fields_read(json_array_get(value, i), RANGE_FIELDS, &(location){where, NULL, i},
                         &array->items[i], error)) {
            return false;
        }
    }
    return true;
}

static bool read_restitution(const json_t *value, const field *format, const location *where,
                             carom_restitution *table, carom_error *error)
{
    static const field speed = {.measures = QUANTITY_SPEED, .low = 0, .high = CAROM_MAX_VALUE};
    if (!json_is_array(value)) {
        *table = carom_restitution_constant(0);
        return read_number(value, format, where, &table->points[0].e, error);
    }
    table->count = json_array_size(value);
    if (table->count == 0 || table->count > CAROM_MAX_RESTITUTION_POINTS) {
        return refuse(value, where, error, _("it must be a number, or 1 to %d points of [approach speed, e]"),
                      CAROM_MAX_RESTITUTION_POINTS);
    }
    for (size_t i = 0; i < table->count; i++) {
        const json_t *point = json_array_get(value, i);
        const location row = {where, NULL, i};
        if (json_array_size(point) != 2) {
            return refuse(point, &row, error, _("it must be two numbers, as [approach speed, e]"));
        }
        if (!read_number(json_array_get(point, 0), &speed, &(location){&row, NULL, 0},
                         &table->points[i].speed, error) ||
            !read_number(json_array_get(point, 1), format, &(location){&row, NULL, 1}, &table->points[i].e,
                         error)) {
            return false;
        }
        if (i > 0 && table->points[i].speed <= table->points[i - 1].speed) {
            return fail(error,
                        _("%s has the speed %s after %s; the table must be sorted, with rising speeds"),
                        location_write(&row).text, number_write(table->points[i].speed).text,
                        number_write(table->points[i - 1].speed).text);
        }
    }
    return true;
}

static bool check_list(const json_t *value, const field *format, const location *where, carom_error *error)
{
    return (json_is_array(value) && (double)json_array_size(value) <= format->high) ||
           refuse(value, where, error, _("it must be a list in [ ], of up to %.0f items"), format->high);
}

bool field_read(json_t *value, const field *format, const location *where, void *record, carom_error *error)
{
    void *member = (char *)record + format->offset;
    if (format->twice) {
        return read_two(value, format, where, member, error);
    }
    switch (format->kind) {
    case FIELD_NUMBER:
        return read_number(value, format, where, member, error);
    case FIELD_FLAG:
        *(bool *)member = json_is_true(value);
        return json_is_boolean(value) || refuse(value, where, error, _("it must be true or false"));
    case FIELD_TEXT:
        return read_text(value, format, where, member, error);
    case FIELD_CHOICE:
        return read_choice(value, format, where, member, error);
    case FIELD_SET:
        return read_set(value, format, where, member, error);
    case FIELD_RANGES:
        return read_ranges(value, where, member, error);
    case FIELD_KEYS:
    case FIELD_TEXTS:
        return read_texts(value, format, where, member, error);
    case FIELD_CONTROLS:
        return read_controls(value, where, member, error);
    case FIELD_RESTITUTION:
        return read_restitution(value, format, where, member, error);
    case FIELD_OBJECT:
        return fields_read(value, format->fields, where, record, error);
    case FIELD_LIST:
        return check_list(value, format, where, error);
    }
    return false;
}

bool fields_read(json_t *object, const field *fields, const location *where, void *record, carom_error *error)
{
    if (!json_is_object(object)) {
        return refuse(object, where, error, _("it must be an object in { }"));
    }
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const field *format = field_find(fields, key);
        if (format == NULL) {
            return fields_refuse_key(key, fields, where, error);
        }
        if (!field_read(json_object_iter_value(at), format, &(location){where, key, 0}, record, error)) {
            return false;
        }
    }
    for (const field *format = fields; format->key != NULL; format++) {
        const bool given = json_object_get(object, format->key) != NULL;
        if (format->unless != NULL && given == (json_object_get(object, format->unless) != NULL)) {
            return fail(error,
                        given ? _("%s has both \"%s\" and \"%s\"; it must have only one of them")
                              : _("%s has neither \"%s\" nor \"%s\"; one of them is required"),
                        location_write(where).text, format->key, format->unless);
        }
        if (format->unless != NULL && !given) {
            assert(format->kind == FIELD_NUMBER);
            /* It would otherwise keep the default of a thing that needs it. */
            double *number = (void *)((char *)record + format->offset);
            *number = format->measures == QUANTITY_COUNT ? *number : 0;
        } else if (format->use == FIELD_REQUIRED && !given) {
            return fail(error, _("%s has no \"%s\", which is required"), location_write(where).text,
                        format->key);
        }
    }
    return true;
}

/* NOLINTEND(misc-no-recursion) */

bool fields_refuse_key(const char *key, const field *fields, const location *where, carom_error *error)
{
    text_guess guess = {.typed = key};
    char known[400] = "";
    for (const field *format = fields; format->key != NULL; format++) {
        /* A physicist's symbol is nearer to its word than any spelling is. */
        if (strcmp(key, "e") == 0 && strcmp(format->key, "restitution") == 0) {
            guess = (text_guess){key, format->key, 0};
        }
        text_guess_offer(&guess, format->key);
        text_list_add(known, sizeof known, format->key);
    }
    if (guess.nearest != NULL) {
        return fail(error, _("%s has the unknown key \"%s\"; did you mean \"%s\"?"),
                    location_write(where).text, text_shown(key).text, guess.nearest);
    }
    return fail(error, _("%s has the unknown key \"%s\"; its keys are %s"), location_write(where).text,
                text_shown(key).text, known);
}
