#include "formatted.h"

#include "text.h"

#include <stdarg.h>
#include <stdio.h>

const char *formatted_in(char text[FORMATTED_BYTES], const char *format, ...)
{
    char longer[FORMATTED_BYTES + 4]; /* so that the cut falls between two characters */
    va_list values;
    va_start(values, format);
    vsnprintf(longer, sizeof longer, format, values);
    va_end(values);
    text_copy(text, FORMATTED_BYTES, longer);
    return text;
}
