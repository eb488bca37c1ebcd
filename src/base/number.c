#include "number.h"

#include "fail.h"
#include "unit.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TYPED_BYTES = 120,
    GROUP_DIGITS = 3,
    LARGEST_EXPONENT = 9999,
    /* Between these powers of ten a number is written out in full. */
    LOWEST_PLAIN_EXPONENT = -5,
    HIGHEST_PLAIN_EXPONENT = 11
};

static const char DIGITS[] = "0123456789";

/* A whole number of digits times a power of ten. Having no decimal mark, it reads alike in every locale. */
typedef struct {
    bool negative;
    char digits[MOST_TYPED_BYTES + 1];
    int exponent;
} decimal;

static double decimal_value(const decimal *number)
{
    char text[sizeof number->digits + 16];
    snprintf(text, sizeof text, "%s%se%d", number->negative ? "-" : "", number->digits, number->exponent);
    return strtod(text, NULL);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* ---- Reading ---- */

/* Copies `text` with typeset signs and spaces turned into their ASCII forms. */
static void plain_signs(const char *text, char *plain)
{
    static const char *const signs[][2] = {
        {"\u2212", "-"}, {"\u2013", "-"}, {"\u2012", "-"}, {"\u2010", "-"}, {"\u2011", "-"}, {"\u00a0", " "},
        {"\u202f", " "}, {"\u2009", " "}, {"\t", " "},     {"\r", " "},     {"\n", " "},     {"\u2019", "'"},
        {"\u00b2", "2"}, {"\u00b9", "1"}, {"\u207b", "-"}, {"\u00b7", "*"}, {"\u22c5", "*"}, {"\u00d7", "x"},
    };
    bool raised = false;
    while (*text != '\0') {
        const char *found = NULL;
        size_t length = 1;
        for (size_t i = 0; i < sizeof signs / sizeof *signs && found == NULL; i++) {
            if (strncmp(text, signs[i][0], strlen(signs[i][0])) == 0) {
                found = signs[i][1];
                length = strlen(signs[i][0]);
            }
        }
        /* A raised sign gets a caret, so that 10² is not read as 102. */
        const bool raises = found != NULL && (is_digit(*found) || strncmp(text, "\u207b", length) == 0);
        if (raises && !raised) {
            *plain++ = '^';
        }
        raised = raises;
        *plain++ = *(found != NULL ? found : text);
        text += length;
    }
    *plain = '\0';
}

/* The length of the run of digits and of the marks between them. */
static size_t digits_length(const char *text)
{
    size_t length = 0;
    while (is_digit(text[length]) || text[length] == '.' || text[length] == ',' ||
           (length > 0 && (text[length] == ' ' || text[length] == '\'') && is_digit(text[length + 1]))) {
        length++;
    }
    return length;
}

/* Whether the text is like 1,234,567, with one kind of mark. */
static bool is_grouped(const char *text, size_t length)
{
    const size_t first = strspn(text, DIGITS);
    if (first == 0 || first > GROUP_DIGITS || first >= length || text[0] == '0') {
        return false;
    }
    size_t at = first;
    while (at < length && text[at] == text[first] && strspn(text + at + 1, DIGITS) == GROUP_DIGITS) {
        at += GROUP_DIGITS + 1;
    }
    return at == length;
}

typedef enum {
    DIGITS_GOOD,
    DIGITS_BAD,
    DIGITS_AMBIGUOUS
} digits_verdict;

static digits_verdict read_digits(const char *text, size_t length, quantity kind, decimal *number)
{
    size_t point = length;
    for (size_t i = 0; i < length; i++) {
        point = text[i] == '.' || text[i] == ',' ? i : point;
    }
    const size_t leading = strspn(text, DIGITS);
    if (is_grouped(text, length)) {
        if (kind == QUANTITY_COUNT || point != leading) {
            point = length;
        } else if (point < length && text[point] == ',' && kind != QUANTITY_FRACTION) {
            return DIGITS_AMBIGUOUS;
        }
    } else {
        const bool good_whole = leading == point || (is_grouped(text, point) && text[leading] != text[point]);
        const bool good_decimals = point == length || point + 1 + strspn(text + point + 1, DIGITS) == length;
        if (!good_whole || !good_decimals) {
            return DIGITS_BAD;
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (is_digit(text[i])) {
            number->digits[count++] = text[i];
            number->exponent -= i > point;
        }
    }
    number->digits[count] = '\0';
    return count > 0 ? DIGITS_GOOD : DIGITS_BAD;
}

/* Reads "e-3" or "x 10^-3" if it is there, and returns what follows. */
static const char *read_exponent(const char *text, decimal *number)
{
    const char *at = text + strspn(text, " ");
    if (*text == 'e' || *text == 'E') {
        at = text + 1;
    } else if (*at == 'x' || *at == '*') {
        at += 1 + strspn(at + 1, " ");
        if (strncmp(at, "10^", 3) != 0) {
            return text;
        }
        at += 3;
    } else {
        return text;
    }
    if (!is_digit(at[*at == '-' || *at == '+'])) {
        return text;
    }
    char *end = NULL;
    const long exponent = strtol(at, &end, 10);
    number->exponent += (int)fmax(-LARGEST_EXPONENT, fmin(LARGEST_EXPONENT, (double)exponent));
    return end;
}

/* `plain` is the part of `typed` to read, in ASCII signs. */
static bool read_plain(const char *plain, const char *typed, quantity kind, double *value, carom_error *error)
{
    plain += strspn(plain, " ");
    decimal number = {.negative = *plain == '-'};
    if (*plain == '-' || *plain == '+') {
        plain += 1 + strspn(plain + 1, " ");
    }
    const size_t length = digits_length(plain);
    const digits_verdict verdict = read_digits(plain, length, kind, &number);
    if (verdict == DIGITS_AMBIGUOUS) {
        const int whole = (int)strspn(plain, DIGITS);
        const char *rest = plain + whole + 1;
        return fail(error, "\"%s\" can be read in two ways; write %.*s.%.3s or %.*s%.3s", typed, whole, plain,
                    rest, whole, plain, rest);
    }
    if (verdict == DIGITS_BAD) {
        return fail(error, "\"%s\" is not a number", typed);
    }
    unit_scale scale;
    if (!unit_find(read_exponent(plain + length, &number), kind, &scale, error)) {
        return fail(error, "\"%s\" is not a number%s", typed, error != NULL ? error->message : "");
    }
    number.exponent += scale.power_of_ten; /* so that 30 cm is the very same double as 0.3 m */
    *value = decimal_value(&number) * scale.times / scale.over;
    return true;
}

bool number_read(const char *text, quantity kind, double *value, carom_error *error)
{
    if (text[strspn(text, " \t\r\n")] == '\0') {
        return fail(error, "a number is needed, and nothing was given");
    }
    if (strlen(text) > MOST_TYPED_BYTES) {
        return fail(error, "the text is too long to be a number");
    }
    char plain[MOST_TYPED_BYTES + 1] = {0};
    plain_signs(text, plain);
    double above = 0.0;
    double below = 1.0;
    char *bar = kind == QUANTITY_RATIO      ? strpbrk(plain, ":/")
                : kind == QUANTITY_FRACTION ? strchr(plain, '/')
                                            : NULL;
    if (bar != NULL) {
        *bar = '\0';
        if (!read_plain(bar + 1, text, kind, &below, error)) {
            return false;
        }
        if (below == 0.0) {
            return fail(error, "\"%s\" divides by zero", text);
        }
    }
    if (!read_plain(plain, text, kind, &above, error)) {
        return false;
    }
    if (!isfinite(above / below)) {
        return fail(error, "\"%s\" is too large", text);
    }
    if (kind == QUANTITY_COUNT && above != floor(above)) {
        return fail(error, "\"%s\" is not a whole number", text);
    }
    *value = above / below;
    return true;
}

/* ---- Writing ---- */

/* `size` rounded to `count` digits, without the zeros at their end. */
static decimal rounded(double size, int count)
{
    char text[48];
    snprintf(text, sizeof text, "%.*e", count - 1, size);
    decimal number;
    number.negative = false;
    int length = 0;
    const char *at = text;
    for (; *at != 'e'; at++) {
        if (is_digit(*at)) {
            number.digits[length++] = *at;
        }
    }
    while (length > 1 && number.digits[length - 1] == '0') {
        length--;
    }
    number.digits[length] = '\0';
    number.exponent = (int)strtol(at + 1, NULL, 10) - (length - 1);
    return number;
}

static decimal shortest(double size)
{
    /* Any decimal of DBL_DIG digits survives in a normal double, so fewer need not be tried. */
    for (int count = size < DBL_MIN ? 1 : DBL_DIG; count < DBL_DECIMAL_DIG; count++) {
        const decimal number = rounded(size, count);
        if (decimal_value(&number) == size) {
            return number;
        }
    }
    return rounded(size, DBL_DECIMAL_DIG);
}

number_text number_write(double value)
{
    static const char zeros[] = "000000000000";
    number_text written;
    char *text = written.text;
    const size_t room = sizeof written.text;
    const char *sign = signbit(value) ? "-" : "";
    if (!isfinite(value) || value == 0.0) {
        snprintf(text, room, "%s%s", isnan(value) ? "" : sign,
                 isnan(value)   ? "nan"
                 : value == 0.0 ? "0"
                                : "inf");
        return written;
    }
    const decimal number = shortest(fabs(value));
    const char *digits = number.digits;
    const int length = (int)strlen(digits);
    const int whole = length + number.exponent; /* digits before the point */
    int used = 0;
    if (whole - 1 < LOWEST_PLAIN_EXPONENT || whole - 1 > HIGHEST_PLAIN_EXPONENT) {
        used =
            snprintf(text, room, "%s%c%s%se%d", sign, *digits, length > 1 ? "." : "", digits + 1, whole - 1);
    } else if (whole <= 0) {
        used = snprintf(text, room, "%s0.%.*s%s", sign, -whole, zeros, digits);
    } else if (whole >= length) {
        used = snprintf(text, room, "%s%s%.*s", sign, digits, whole - length, zeros);
    } else {
        used = snprintf(text, room, "%s%.*s.%s", sign, whole, digits, digits + whole);
    }
    return used > 0 ? written : (number_text){""};
}
