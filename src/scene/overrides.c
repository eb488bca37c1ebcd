#include "overrides.h"

#include "fail.h"
#include "keys.h"
#include "syntax.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

/* NULL on failure. */
static json_t *enter_item(json_t *list, key_path *path, carom_error *error)
{
    const char *step = path->steps[path->taken];
    const bool is_index = step[strspn(step, "0123456789")] == '\0';
    const size_t index = is_index ? (size_t)strtoull(step, NULL, 10) : SIZE_MAX;
    json_t *item = json_array_get(list, index);
    if (item == NULL) {
        fail_write(error, _("%s has no item \"%s\"; it holds %zu, numbered from 0"),
                   location_write(key_reached(path)).text, text_shown(step).text, json_array_size(list));
        return NULL;
    }
    key_take_step(path, NULL, index);
    return item;
}

/* Follows the key to the field that it names, and to the object that holds it. NULL on failure. */
static const field *follow(json_t **object, key_path *path, carom_error *error)
{
    for (const field *fields = SCENE_FIELDS;;) {
        path->fields = fields;
        const field *format = key_take_field(path, fields, error);
        if (format == NULL || format->fields == NULL || path->taken == path->count) {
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
            fail_write(error, _("%s must be an object in { }"), location_write(key_reached(path)).text);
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
    return format->kind == FIELD_SET || format->kind == FIELD_KEYS || format->kind == FIELD_CONTROLS
               ? typed_words(typed)
               : json_string(typed);
}

/* A vector with the part that the key's last step names changed. NULL on failure. */
static json_t *typed_component(const char *typed, const field *format, const json_t *old,
                               const key_path *path, carom_error *error)
{
    const int component = key_component(path, format, error);
    json_t *number = component >= 0 ? typed_number(typed, format, error) : NULL;
    if (number == NULL) {
        return NULL;
    }
    json_t *vector = json_array_size(old) == 2 ? json_deep_copy(old) : json_pack("[ff]", 0.0, 0.0);
    if (json_array_set_new(vector, (size_t)component, number) != 0) {
        json_decref(vector);
        return NULL;
    }
    return vector;
}

/* A key that is set takes the place of those that cannot stand beside it. */
static void drop_alternatives(json_t *object, const field *fields, const field *format)
{
    for (const field *other = fields; other->key != NULL; other++) {
        if ((other->unless != NULL && strcmp(other->unless, format->key) == 0) ||
            (format->unless != NULL && strcmp(format->unless, other->key) == 0)) {
            json_object_del(object, other->key);
        }
    }
}

static bool apply(json_t *root, const char *change, carom_error *error)
{
    const char *equals = strchr(change, '=');
    if (equals == NULL) {
        return fail(error, _("write it as KEY=VALUE, such as gravity=9.81"));
    }
    key_path path;
    if (!key_split(change, (size_t)(equals - change), &path, error)) {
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
    drop_alternatives(object, path.fields, format);
    /* Read here as well, so that a bad value is blamed on the change and not on the file. */
    union {
        scene_record scene;
        item_record item;
    } trial;
    const bool done =
        value != NULL && field_read(value, format, key_reached(&path), &trial, error) &&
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
