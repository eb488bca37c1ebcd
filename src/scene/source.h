/* A scene file as JSON. Parsed whole, it would take ten times its size, so a long list is left as text, and
 * parsed an item at a time. */
#ifndef CAROM_SOURCE_H
#define CAROM_SOURCE_H

#include "format.h"
#include "text.h"

#include <jansson.h>

enum {
    SOURCE_MOST_LISTS = THING_KINDS + 3 /* with pairs, joins and contacts */
};

typedef struct {
    const field *format;
    size_t from; /* just after its opening bracket */
    size_t to;   /* at its closing one */
    size_t count;
} long_list;

/* Start from {0}. */
typedef struct {
    text_buffer file;
    json_t *root; /* in which the long lists are empty */
    long_list lists[SOURCE_MOST_LISTS];
    size_t long_list_count;
} scene_source;

/* Takes over the bytes, which may have `failed`. A list that an override names is parsed whole. Close the
 * source even on failure. */
bool source_open(scene_source *source, text_buffer bytes, const char *name, const carom_overrides *overrides,
                 carom_error *error);
void source_close(scene_source *source);

/* Goes through a list of either kind. */
typedef struct {
    const scene_source *source;
    const json_t *array; /* NULL if the list is long */
    size_t next;         /* an index into that, or else into the file */
    size_t count;
} item_reader;

item_reader source_items(const scene_source *source, const char *key);
/* The next of its `count` items, which the caller releases. NULL on failure. */
json_t *source_next_item(item_reader *items, carom_error *error);

#endif
