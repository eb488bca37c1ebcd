/* Reading one character of UTF-8. `size` is how many bytes there are, or SIZE_MAX if they end in a zero. */
#ifndef CAROM_UTF8_H
#define CAROM_UTF8_H

#include "text.h"

#include <stdint.h>

/* The bytes in the first character, or 0 if it is cut short, needlessly long, a surrogate or past the last.
 */
static inline size_t utf8_read(const char *text, size_t size, uint32_t *code)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    *code = lead;
    if (lead < 0xC0 || lead > 0xF4) {
        return lead < 0x80;
    }
    const size_t wanted = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    *code &= 0x7FU >> wanted;
    for (size_t i = 1; i < wanted; i++) {
        if (i >= size || !text_continues_character(text[i])) {
            return 0;
        }
        *code = *code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    return *code >= least[wanted] && *code <= 0x10FFFF && (*code < 0xD800 || *code > 0xDFFF) ? wanted : 0;
}

/* The same, and 0 for a control character too. */
static inline size_t utf8_printable_size(const char *text, size_t size)
{
    uint32_t code = 0;
    const size_t bytes = utf8_read(text, size, &code);
    return code >= ' ' && (code < 0x7F || code >= 0xA0) ? bytes : 0;
}

/* The columns that it takes in a terminal, where a character of Chinese, Japanese or Korean takes two. */
static inline size_t utf8_columns(const char *text, size_t size)
{
    size_t columns = 0;
    for (size_t at = 0; at < size && text[at] != '\0'; at++) {
        uint32_t code = 0;
        const bool wide = utf8_read(text + at, size - at, &code) > 0 &&
                          ((code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60));
        columns += (size_t)wide + (size_t)!text_continues_character(text[at]);
    }
    return columns;
}

#endif
