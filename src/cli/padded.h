/* A cell of a printed table. */
#ifndef CAROM_PADDED_H
#define CAROM_PADDED_H

#include "utf8.h"

#include <stdio.h>

/* Pads by columns, where printf would count bytes. */
static inline void put_padded(FILE *out, const char *text, size_t width)
{
    const size_t length = utf8_columns(text, SIZE_MAX);
    fprintf(out, "%s%*s", text, length < width ? (int)(width - length) : 0, "");
}

#endif
