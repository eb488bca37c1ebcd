#include "compact.h"

#include "number.h"

#include <stdlib.h>

static void add_as_jansson_does(text_buffer *text, const json_t *value)
{
    char *dumped = json_dumps(value, JSON_ENCODE_ANY);
    text->failed |= dumped == NULL;
    text_add(text, dumped != NULL ? dumped : "");
    free(dumped);
}

void compact_add_string(text_buffer *text, const char *string)
{
    json_t *value = json_string(string);
    add_as_jansson_does(text, value);
    json_decref(value);
}

/* NOLINTNEXTLINE(misc-no-recursion): Jansson limits the depth of what it reads */
void compact_add(text_buffer *text, json_t *value)
{
    if (json_is_object(value)) {
        text_add(text, "{");
        for (void *at = json_object_iter(value); at != NULL; at = json_object_iter_next(value, at)) {
            text_add(text, at != json_object_iter(value) ? "," : "");
            compact_add_string(text, json_object_iter_key(at));
            text_add(text, ":");
            compact_add(text, json_object_iter_value(at));
        }
        text_add(text, "}");
    } else if (json_is_array(value)) {
        text_add(text, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(text, i > 0 ? "," : "");
            compact_add(text, json_array_get(value, i));
        }
        text_add(text, "]");
    } else if (json_is_number(value)) {
        text_add(text, number_write(json_number_value(value)).text);
    } else {
        add_as_jansson_does(text, value);
    }
}
