#include "fail.h"

#include "text.h"

#include <stdarg.h>
#include <stdio.h>

void fail_write(carom_error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    /* Through a copy, so that a caller can put words in front of the error's own message. */
    carom_error written;
    va_list values;
    va_start(values, format);
    text_vformat(written.message, sizeof written.message, format, values);
    va_end(values);
    text_mend(written.message);
    *error = written;
}
