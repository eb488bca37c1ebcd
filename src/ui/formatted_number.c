#include "formatted_number.h"

#include "formatted.h"
#include "geometry.h"
#include "language.h"

#include <stdio.h>
#include <string.h>

#define LARGEST_PLAIN 1e7
#define LARGEST_WRITTEN 999999.5
#define SMALLEST_PLAIN 1e-4
/* Of the last digit. With it 10.625 rounds to 10.63 as it does at school, and not to the even 10.62. */
#define HALF_UP 1e-7

enum {
    MOST_DECIMALS = 9
};

static void append(formatted_number *to, const char *text, size_t size)
{
    const size_t used = strlen(to->text);
    if (used + size < sizeof to->text) {
        memcpy(to->text + used, text, size);
        to->text[used + size] = '\0';
    }
}

static void append_text(formatted_number *to, const char *text)
{
    append(to, text, strlen(text));
}

static formatted_number plain(double value, int decimals)
{
    char digits[32];
    const int kept = (int)clamp(decimals, 0, MOST_DECIMALS);
    text_format(digits, sizeof digits, "%.*f", kept, fabs(value) + HALF_UP * pow(10, -kept));
    formatted_number shown = {{0}};
    append_text(&shown, value < 0 && strpbrk(digits, "123456789") != NULL ? "−" : "");
    const size_t whole = strspn(digits, "0123456789");
    for (size_t i = 0; i < whole; i++) {
        append_text(&shown, i > 0 && (whole - i) % 3 == 0 ? language_now()->group_mark : "");
        append(&shown, digits + i, 1);
    }
    append_text(&shown, digits + whole);
    return shown;
}

/* It must have a decimal point. */
static formatted_number without_last_zeros(formatted_number number)
{
    size_t size = strlen(number.text);
    while (number.text[size - 1] == '0') {
        size--;
    }
    number.text[size - (number.text[size - 1] == language_now()->decimal_mark)] = '\0';
    return number;
}

static formatted_number times_power(formatted_number shown, int power)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    append_text(&shown, power < 0 ? "×10⁻" : "×10");
    char digits[16];
    snprintf(digits, sizeof digits, "%d", power < 0 ? -power : power);
    for (const char *digit = digits; *digit != '\0'; digit++) {
        append_text(&shown, raised[*digit - '0']);
    }
    return shown;
}

static formatted_number with_power(double value)
{
    const int power = (int)floor(log10(fabs(value) * (10 / 9.995))); /* 9.996 rounds up to the next power */
    return times_power(plain(value / pow(10, power), 2), power);
}

formatted_number format_fixed(double value, int decimals)
{
    return isfinite(value) && fabs(value) >= LARGEST_PLAIN ? with_power(value) : plain(value, decimals);
}

formatted_number format_short(double value)
{
    if (value != 0 && fabs(value) < SMALLEST_PLAIN) {
        return with_power(value);
    }
    const int decimals = number_decimals(fabs(value), 4);
    const formatted_number shown = format_fixed(value, decimals);
    return decimals > 0 ? without_last_zeros(shown) : shown;
}

bool format_has_power(double value)
{
    return isfinite(value) && value != 0 && (fabs(value) < SMALLEST_PLAIN || fabs(value) >= LARGEST_WRITTEN);
}

formatted_number format_written(double value)
{
    if (!format_has_power(value)) {
        return format_ungrouped(format_short(value));
    }
    const int power = (int)floor(log10(fabs(value) * (10 / 9.9995)));
    return times_power(without_last_zeros(plain(value / pow(10, power), 3)), power);
}

formatted_number format_with_unit(formatted_number number, const char *unit)
{
    append_text(&number, *unit != '\0' ? " " : "");
    append_text(&number, unit);
    return number;
}

formatted_number format_ungrouped(formatted_number number)
{
    formatted_number shown = {{0}};
    const char *mark = language_now()->group_mark;
    for (const char *at = number.text; *at != '\0'; at++) {
        at += strncmp(at, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
        append(&shown, at, 1);
    }
    return shown;
}

formatted_pair format_vector(formatted_number x, formatted_number y)
{
    formatted_pair shown;
    text_format(shown.text, sizeof shown.text, "(%s%.2s%s)", format_ungrouped(x).text, language_list_mark(),
                format_ungrouped(y).text);
    return shown;
}

int number_decimals(double size, int digits)
{
    return size > 0 ? (int)clamp(digits - 1 - floor(log10(size)), 0, MOST_DECIMALS) : digits - 1;
}
