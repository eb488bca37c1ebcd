/* JSON values into records. A refusal says where, what was found and what is allowed. */
#ifndef CAROM_FIELDS_H
#define CAROM_FIELDS_H

#include "format.h"

#include <jansson.h>

/* Where a value is in the file, such as balls[2].mass. NULL is the top. */
typedef struct location {
    const struct location *within;
    const char *key; /* NULL for an item of a list */
    size_t index;
} location;

typedef struct {
    char text[256];
} location_text;

location_text location_write(const location *where);

/* Reads an object. Texts in the record belong to `object`. A FIELD_LIST's items are left to the caller. */
bool fields_read(json_t *object, const field *fields, const location *where, void *record,
                 carom_error *error);
/* Reads one key's value in the same way. */
bool field_read(json_t *value, const field *format, const location *where, void *record, carom_error *error);

/* Always false. Suggests the nearest key. */
bool fields_refuse_key(const char *key, const field *fields, const location *where, carom_error *error);

#endif
