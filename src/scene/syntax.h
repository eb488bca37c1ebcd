/* A file's text as JSON, with a refusal that a person editing the file can act on. */
#ifndef CAROM_SYNTAX_H
#define CAROM_SYNTAX_H

#include "text.h"

#include <jansson.h>

/* Whole numbers are read as doubles too, which keeps the sign of -0. */
#define SYNTAX_FLAGS (JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES)

/* NULL on failure. */
json_t *syntax_parse(const text_buffer *file, carom_error *error);

#endif
