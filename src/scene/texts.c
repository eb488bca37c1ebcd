/* A scene's texts: checked copies, and the tables of names. */
#include "scene_state.h"

#include "fail.h"

#include <string.h>

json_t *text_checked_copy(const char *text, size_t most_bytes, const char *key, carom_error *error)
{
    if (strlen(text) > most_bytes) {
        fail_write(error, _("%s is %zu bytes long; it may have up to %zu"), key, strlen(text), most_bytes);
        return NULL;
    }
    json_t *kept = json_string(text);
    if (kept == NULL) {
        fail_write(error, _("%s is not UTF-8, or there is no memory for it"), key);
    }
    return kept;
}

bool string_table_number(string_table *list, const char *text, uint32_t *number, carom_error *error)
{
    if (text == NULL || *text == '\0') {
        *number = 0;
        return true;
    }
    if (json_object_get(list->numbers, text) == NULL &&
        (json_array_append_new(list->texts, json_string(text)) != 0 ||
         json_object_set_new(list->numbers, text, json_integer((json_int_t)json_array_size(list->texts))) !=
             0)) {
        return fail(error, _("there is not enough memory for the names"));
    }
    *number = (uint32_t)json_integer_value(json_object_get(list->numbers, text));
    return true;
}

const char *string_table_text(const string_table *list, uint32_t number)
{
    return number > 0 ? json_string_value(json_array_get(list->texts, number - 1)) : NULL;
}

void string_table_release(string_table list)
{
    json_decref(list.texts);
    json_decref(list.numbers);
}

const char *carom_scene_material_name(const carom_scene *scene, carom_material material)
{
    const char *name = string_table_text(&scene->materials, material);
    return name != NULL ? name : "";
}
