/* A file as a link holds it: compressed as RFC 1950 says, and written in the base64 of RFC 4648 that is safe
 * in addresses. A set is compressed with a preset dictionary. */
#ifndef CAROM_PACKING_H
#define CAROM_PACKING_H

#include "text.h"

#define PACKING_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

typedef enum {
    PACKING_DONE,
    PACKING_TOO_LONG,
    PACKING_DAMAGED,
    PACKING_NO_MEMORY
} packing_result;

/* Adds at most `most` digits. It stops as soon as they are too many, and then adds none. */
packing_result pack(const char *file, bool with_dictionary, size_t most, text_buffer *digits);
/* Reads up to the first character that is no digit, such as a sentence's full stop, and overwrites the
 * digits. Adds at most `most` bytes. */
packing_result unpack(char *digits, size_t most, text_buffer *file);

#endif
