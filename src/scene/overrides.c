#include "overrides.h"

#include "fail.h"
#include "fields.h"
#include "syntax.h"
#include "text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 4, /* as in balls[0].velocity.x */
    MOST_KEY_BYTES = 100
};

/* A key split into its steps, and how far it has been followed. */
typedef struct {
    char text[MOST_KEY_BYTES + 1];
    const char *steps[MOST_STEPS];
    location locations[MOST_STEPS];
    size_t count;
    size_t taken;
} key_path;

static bool split_key(const char *key, size_t length, key_path *path, carom_error *error)
{
    static const char marks[] = ".[] ";
    *path = (key_path){0};
    if (length > MOST_KEY_BYTES) {
        return fail(error, _("the key is too long"));
    }
    memcpy(path->text, key, length);
    for (char *at = path->text + strspn(path->text, marks); *at != '\0'; at += strspn(at, marks)) {
        if (path->count == MOST_STEPS) {
            return fail(error, _("the key has more parts than any in a scene"));
        }
        path->steps[path->count++] = at;
        at += strcspn(at, marks);
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
    return path->count > 0 || fail(error, _("a key is needed before the ="));
}

static const location *reached(const key_path *path)
{
    return path->taken > 0 ? &path->locations[path->taken - 1] : NULL;
}

static void take_step(key_path *path, const char *key, size_t index)
{
    assert(path->taken < path->count);
    path->locations[path->taken] = (location){reached(path), key, index};
    path->taken++;
}

/* NULL on failure. */
static json_t *enter_item(json_t *list, key_path *path, carom_error *error)
{
    const char *step = path->steps[path->taken];
    const bool is_index = step[strspn(step, "0123456789")] == '\0';
    const size_t index = is_index ? (size_t)strtoull(step, NULL, 10) : SIZE_MAX;
    json_t *item = json_array_get(list, index);
    if (item == NULL) {
        fail_write(error, _("%s has no item \"%s\"; it holds %zu, numbered from 0"),
                   location_write(reached(path)).text, text_shown(step).text, json_array_size(list));
        return NULL;
    }
    take_step(path, NULL, index);
    return item;
}

/* Follows the key to the field that it names, and to the object that holds it. NULL on failure. */
static const field *follow(json_t **object, key_path *path, carom_error *error)
{
    for (const field *fields = SCENE_FIELDS;;) {
        const field *format = field_find(fields, path->steps[path->taken]);
        if (format == NULL) {
            fields_refuse_key(path->steps[path->taken], fields, reached(path), error);
            return NULL;
        }
        take_step(path, format->key, 0);
        if (format->fields == NULL || path->taken == path->count) {
            return format;
        }
        if (format->kind == FIELD_OBJECT && json_object_get(*object, format->key) == NULL) {
            json_object_set_new(*object, format->key, json_object());
        }
        *object = json_object_get(*object, format->key);
        if (format->kind == FIELD_LIST && (*object = enter_item(*object, path, error)) == NULL) {
            return NULL;
        }
        if (!json_is_object(*object)) {
            fail_write(error, _("%s must be an object in { }"), location_write(reached(path)).text);
            return NULL;
        }
        if (path->taken == path->count) {
            fail_write(error, _("name one of the keys of %s, such as .%s"),
                       location_write(reached(path)).text, format->fields->key);
            return NULL;
        }
        fields = format->fields;
    }
}

/* NULL on failure. */
static json_t *typed_number(const char *typed, const field *format, carom_error *error)
{
    double number = 0;
    if (!number_read(typed, format->measures, &number, error)) {
        return NULL;
    }
    fail_write(error, _("there is not enough memory"));
    return json_real(number);
}

/* "grid,ruler" as a list, which spares the quotes of JSON in a shell. NULL on failure. */
static json_t *typed_words(const char *typed)
{
    static const char gaps[] = ",[] ";
    json_t *words = json_array();
    for (const char *at = typed + strspn(typed, gaps); *at != '\0'; at += strspn(at, gaps)) {
        const size_t length = strcspn(at, gaps);
        if (json_array_append_new(words, json_stringn(at, length)) != 0) {
            json_decref(words);
            return NULL;
        }
        at += length;
    }
    return words;
}

/* What is typed for a field, as JSON. NULL on failure. */
static json_t *typed_value(const char *typed, const field *format, carom_error *error)
{
    const bool is_text = (format->kind == FIELD_TEXT && !format->twice) || format->kind == FIELD_CHOICE;
    const bool is_number = (format->kind == FIELD_NUMBER && !format->twice) ||
                           (format->kind == FIELD_RESTITUTION && strchr(typed, '[') == NULL);
    json_t *value = json_loads(typed, SYNTAX_FLAGS, NULL);
    if (json_is_null(value) || (is_text ? json_is_string(value) : !is_number && value != NULL)) {
        return value;
    }
    json_decref(value);
    if (is_number) {
        return typed_number(typed, format, error);
    }
    fail_write(error, _("the value is not UTF-8"));
    return format->kind == FIELD_SET ? typed_words(typed) : json_string(typed);
}

/* A vector with the part that the key's last step names changed. NULL on failure. */
static json_t *typed_component(const char *typed, const field *format, const json_t *old,
                               const key_path *path, carom_error *error)
{
    const char *step = path->steps[path->taken];
    if (!format->twice || format->kind != FIELD_NUMBER || path->taken + 1 != path->count || step[1] != '\0' ||
        strchr("xy01", *step) == NULL) {
        fail_write(error, _("%s has no part \"%s\""), location_write(reached(path)).text,
                   text_shown(path->steps[path->count - 1]).text);
        return NULL;
    }
    json_t *number = typed_number(typed, format, error);
    if (number == NULL) {
        return NULL;
    }
    json_t *vector = json_array_size(old) == 2 ? json_deep_copy(old) : json_pack("[ff]", 0.0, 0.0);
    if (json_array_set_new(vector, *step == 'y' || *step == '1', number) != 0) {
        json_decref(vector);
        return NULL;
    }
    return vector;
}

static bool apply(json_t *root, const char *change, carom_error *error)
{
    const char *equals = strchr(change, '=');
    if (equals == NULL) {
        return fail(error, _("write it as KEY=VALUE, such as gravity=9.81"));
    }
    key_path path;
    if (!split_key(change, (size_t)(equals - change), &path, error)) {
        return false;
    }
    json_t *object = root;
    const field *format = follow(&object, &path, error);
    if (format == NULL) {
        return false;
    }
    const char *typed = equals + 1 + strspn(equals + 1, " ");
    json_t *value = path.taken == path.count
                        ? typed_value(typed, format, error)
                        : typed_component(typed, format, json_object_get(object, format->key), &path, error);
    if (json_is_null(value)) {
        json_object_del(object, format->key);
        return true;
    }
    /* Read here as well, so that a bad value is blamed on the change and not on the file. */
    union {
        scene_record scene;
        item_record item;
    } trial;
    const bool done =
        value != NULL && field_read(value, format, reached(&path), &trial, error) &&
        (json_object_set(object, format->key, value) == 0 || fail(error, _("there is not enough memory")));
    json_decref(value);
    return done;
}

bool overrides_apply(json_t *root, const carom_overrides *overrides, carom_error *error)
{
    for (size_t i = 0; overrides != NULL && i < overrides->count; i++) {
        carom_error cause;
        if (!apply(root, overrides->items[i], &cause)) {
            return fail(error, _("cannot set %s: %s"), text_shown(overrides->items[i]).text, cause.message);
        }
    }
    return true;
}
