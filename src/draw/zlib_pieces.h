/* One compressed stream (RFC 1950), made a piece at a time. On failure `out` is `failed`. */
#ifndef CAROM_ZLIB_PIECES_H
#define CAROM_ZLIB_PIECES_H

#include "text.h"

#include <stdint.h>

void zlib_begin(text_buffer *out, uint32_t *checksum);
void zlib_add(text_buffer *out, uint32_t *checksum, uint8_t *bytes, size_t size);
/* The checksum must follow, high byte first. */
void zlib_end(text_buffer *out);

#endif
