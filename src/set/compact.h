/* JSON in as few bytes as will read back the same. Jansson's own writer gives 0.1 seventeen digits. */
#ifndef CAROM_COMPACT_H
#define CAROM_COMPACT_H

#include "text.h"

#include <jansson.h>

void compact_add(text_buffer *text, json_t *value);
/* In quotes. */
void compact_add_string(text_buffer *text, const char *string);

#endif
