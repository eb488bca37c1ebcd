#include "keys.h"

#include "fail.h"
#include "text.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool key_split(const char *key, size_t length, key_path *path, carom_error *error)
{
    static const char marks[] = ".[] ";
    *path = (key_path){0};
    if (length > KEY_MOST_BYTES) {
        return fail(error, _("the key is too long"));
    }
    memcpy(path->text, key, length);
    for (char *at = path->text + strspn(path->text, marks); *at != '\0'; at += strspn(at, marks)) {
        if (path->count == KEY_MOST_STEPS) {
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

const location *key_reached(const key_path *path)
{
    return path->taken > 0 ? &path->locations[path->taken - 1] : NULL;
}

void key_take_step(key_path *path, const char *key, size_t index)
{
    assert(path->taken < path->count);
    path->locations[path->taken] = (location){key_reached(path), key, index};
    path->taken++;
}

const field *key_take_field(key_path *path, const field *fields, carom_error *error)
{
    if (path->taken == path->count) {
        fail_write(error, _("name one of the keys of %s, such as .%s"),
                   location_write(key_reached(path)).text, fields->key);
        return NULL;
    }
    const field *format = field_find(fields, path->steps[path->taken]);
    if (format == NULL) {
        fields_refuse_key(path->steps[path->taken], fields, key_reached(path), error);
    } else {
        key_take_step(path, format->key, 0);
    }
    return format;
}

bool key_take_index(key_path *path, size_t *index, carom_error *error)
{
    const char *step = path->taken < path->count ? path->steps[path->taken] : "";
    if (*step == '\0' || step[strspn(step, "0123456789")] != '\0') {
        return fail(error, _("the number of an item must follow %s, counted from 0"),
                    location_write(key_reached(path)).text);
    }
    *index = (size_t)fmin(strtod(step, NULL), INT32_MAX);
    key_take_step(path, NULL, *index);
    return true;
}

int key_component(const key_path *path, const field *format, carom_error *error)
{
    const char *step = path->steps[path->taken];
    if (!format->twice || format->kind != FIELD_NUMBER || path->taken + 1 != path->count || step[1] != '\0' ||
        strchr("xy01", *step) == NULL) {
        fail_write(error, _("%s has no part \"%s\""), location_write(key_reached(path)).text,
                   text_shown(path->steps[path->count - 1]).text);
        return -1;
    }
    return *step == 'y' || *step == '1';
}
