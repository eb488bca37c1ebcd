/* Text to and from the UTF-16 that Windows takes. The caller frees it. NULL for want of memory. */
#ifndef CAROM_WIDE_H
#define CAROM_WIDE_H

#include <wchar.h>

wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

#endif
