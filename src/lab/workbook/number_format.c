/* What an .xlsx number format says about the meaning of a cell's number. */
#include "workbook.h"

#include <string.h>

/* ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 to 58 are East Asian. */
number_format number_format_built_in(size_t id)
{
    const bool time = (id >= 18 && id <= 22) || id == 32 || id == 33 || (id >= 45 && id <= 47);
    const bool date = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return (number_format){.id = id, .has_date = id == 22 || (date && !time), .has_time = time};
}

static void add_to_unit(number_format *format, const char *text, size_t size)
{
    for (size_t used = strlen(format->unit); size > 0 && used + 1 < sizeof format->unit; text++, size--) {
        if (*text != ' ') {
            format->unit[used++] = *text;
        }
    }
}

number_format number_format_read(size_t id, const char *code)
{
    number_format format = {.id = id};
    bool has_month_or_minute = false;
    /* The sections after a semicolon are for negative numbers, zero and text. */
    for (const char *at = code; *at != '\0' && *at != ';'; at += *at != '\0') {
        if (*at == '"') {
            const size_t size = strcspn(++at, "\"");
            add_to_unit(&format, at, size);
            at += size;
        } else if (*at == '[') { /* elapsed time, or else a colour, a condition or a locale */
            format.has_time = format.has_time || at[1 + strspn(at + 1, "hHmMsS")] == ']';
            at += strcspn(at, "]");
        } else if (strchr("\\_*", *at) != NULL && at[1] != '\0') { /* a literal, a space or a fill */
            add_to_unit(&format, at + 1, *at == '\\');
            at++;
        } else if (strchr("0#?", *at) != NULL) {
            memset(format.unit, 0, sizeof format.unit);
        } else {
            add_to_unit(&format, at, *at == '/');
            format.has_date = format.has_date || strchr("dDyY", *at) != NULL;
            format.has_time = format.has_time || strchr("hHsS", *at) != NULL;
            has_month_or_minute = has_month_or_minute || strchr("mM", *at) != NULL;
        }
    }
    format.has_date = format.has_date || (has_month_or_minute && !format.has_time);
    return format;
}
