#include "working_lines.h"

#include "formatted.h"
#include "language.h"
#include "symbols.h"
#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define EXACTLY 1e-12 /* of a number */

enum {
    MOST_FIGURES = 5,
    LARGEST_DENOMINATOR = 199,
    LARGEST_NUMERATOR = 9999
};

const char *const LOWERED[] = {"₁", "₂", "₃"};

void working_say(impact_working *working, working_line_kind kind, const char *format, ...)
{
    if (working->count < WORKING_LINES) {
        char *text = working->lines[working->count].text;
        const size_t room = sizeof working->lines[0].text;
        const int used = kind == LINE_STEP ? snprintf(text, room, "%zu. ", ++working->steps) : 0;
        va_list values;
        va_start(values, format);
        text_vformat(text + used, room - (size_t)used, format, values);
        va_end(values);
        if ((kind == LINE_FORMULA || kind == LINE_NUMBERS || kind == LINE_RESULT) && !language_owns(format)) {
            text_copy(text, room, SYMBOLS_SHOWN(text));
        }
        working->lines[working->count++].kind = kind;
    }
}

phrase phrase_term(double value)
{
    phrase shown;
    snprintf(shown.text, sizeof shown.text, value < 0 || format_has_power(value) ? "(%s)" : "%s",
             ALONE(value));
    return shown;
}

static bool is_whole(double value)
{
    return fabs(value - round(value)) <= EXACTLY * fabs(value);
}

phrase phrase_exact(double value)
{
    phrase shown;
    snprintf(shown.text, sizeof shown.text, "%s", ALONE(value));
    if (format_has_power(value)) {
        return shown;
    }
    for (int decimals = 0; decimals <= number_decimals(fabs(value), MOST_FIGURES); decimals++) {
        if (is_whole(value * pow(10, decimals))) {
            snprintf(shown.text, sizeof shown.text, "%s",
                     format_ungrouped(format_fixed(value, decimals)).text);
            return shown;
        }
    }
    for (int below = 2; below <= LARGEST_DENOMINATOR && fabs(value) * below <= LARGEST_NUMERATOR; below++) {
        if (is_whole(value * below)) {
            snprintf(shown.text, sizeof shown.text, "%s%.0f/%d", value < 0 ? "−" : "", fabs(value) * below,
                     below);
            break;
        }
    }
    return shown;
}

phrase phrase_result(double value, const char *unit)
{
    phrase shown = phrase_exact(value);
    const size_t used = strlen(shown.text);
    const bool is_fraction = strchr(shown.text, '/') != NULL;
    snprintf(shown.text + used, sizeof shown.text - used, "%s%s%s%s", is_fraction ? " ≈ " : "",
             is_fraction ? ALONE(value) : "", *unit == '\0' || strcmp(unit, "°") == 0 ? "" : " ", unit);
    return shown;
}
