#include "number.h"

#include "fail.h"
#include "language.h"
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

static double decimal_value(const number_digits *number)
{
    char text[sizeof number->digits + 16];
    snprintf(text, sizeof text, "%s%se%d", number->negative ? "-" : "", number->digits, number->exponent);
    return strtod(text, NULL);
}

double number_quick_value(const number_digits *number)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    uint64_t whole = 0;
    int exponent = number->exponent;
    for (const char *digit = number->digits; *digit != '\0'; digit++) {
        const bool fits = whole < UINT64_MAX / 10 - 1;
        whole = fits ? 10 * whole + (uint64_t)(*digit - '0') : whole;
        exponent += !fits;
    }
    double value = number->negative ? -(double)whole : (double)whole;
    for (; abs(exponent) > 22; exponent -= exponent > 0 ? 22 : -22) {
        value = exponent > 0 ? value * powers[22] : value / powers[22];
    }
    return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* ---- Reading ---- */

/* The ASCII for an Arabic or Persian digit or mark, which has two bytes; or 0. */
static char plain_arabic(unsigned char first, unsigned char second)
{
    if (first == 0xD9 && second >= 0xA0 && second <= 0xAC) {
        return "0123456789%.'"[second - 0xA0];
    }
    return (char)(first == 0xDB && second >= 0xB0 && second <= 0xB9 ? '0' + second - 0xB0 : 0);
}

/* Copies `text` with typeset signs, spaces and wide letters turned into their ASCII forms. */
static void plain_signs(const char *text, const char *end, char *plain)
{
    static const char *const signs[][2] = {
        {"\u2212", "-"}, {"\u2013", "-"}, {"\u2012", "-"}, {"\u2010", "-"}, {"\u2011", "-"}, {"\u00a0", " "},
        {"\u202f", " "}, {"\u2009", " "}, {"\u2019", "'"}, {"\u00b2", "2"}, {"\u00b9", "1"}, {"\u207b", "-"},
        {"\u00b7", "*"}, {"\u22c5", "*"}, {"\u00d7", "x"}, {"\u3002", "."},
    };
    bool raised = false;
    while (text < end) {
        const bool wide = end - text > 2 && text[0] == '\xef' && text[1] == '\xbc';
        if ((unsigned char)*text < 0x80 || wide) {
            const int letter = wide ? ' ' + (text[2] & 0x3f) : *text;
            text += wide ? 3 : 1;
            *plain++ = (char)(letter == '\t' || letter == '\r' || letter == '\n' ? ' ' : letter);
            raised = false;
            continue;
        }
        if (end - text > 1 && plain_arabic((unsigned char)text[0], (unsigned char)text[1]) != 0) {
            *plain++ = plain_arabic((unsigned char)text[0], (unsigned char)text[1]);
            text += 2;
            raised = false;
            continue;
        }
        const char *found = NULL;
        size_t length = 1;
        for (size_t i = 0; i < sizeof signs / sizeof *signs && found == NULL; i++) {
            if (strlen(signs[i][0]) <= (size_t)(end - text) &&
                memcmp(text, signs[i][0], strlen(signs[i][0])) == 0) {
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

static const char *skip_spaces(const char *text)
{
    while (*text == ' ') {
        text++;
    }
    return text;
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

static bool read_digits(const char *text, size_t length, number_token *token)
{
    size_t point = length;
    size_t marks = 0;
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        point = text[i] == '.' || text[i] == ',' ? i : point;
        marks += !is_digit(text[i]);
        token->value.digits[count] = text[i];
        count += is_digit(text[i]);
    }
    token->value.digits[count] = '\0';
    const bool only_point = marks == (point < length);
    const bool grouped = (!only_point || point + GROUP_DIGITS + 1 == length) && is_grouped(text, length);
    if (!only_point && !grouped &&
        !(is_grouped(text, point) && text[strspn(text, DIGITS)] != text[point] &&
          (point == length || point + 1 + strspn(text + point + 1, DIGITS) == length))) {
        return false;
    }
    const bool has_point = point < length && (only_point || !grouped);
    token->value.exponent = has_point ? -(int)(length - point - 1) : 0;
    token->mark = (char)(has_point ? text[point] : 0);
    token->may_be_grouped = has_point && grouped;
    return count > 0;
}

/* Reads "e-3" or "x 10^-3" if it is there, and returns what follows. */
static const char *read_exponent(const char *text, number_digits *number)
{
    const char *at = skip_spaces(text);
    if (*text == 'e' || *text == 'E') {
        at = text + 1;
    } else if (*at == 'x' || *at == '*') {
        at = skip_spaces(at + 1);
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

bool number_scan(const char *text, size_t size, number_token *token)
{
    if (size > NUMBER_MOST_BYTES) {
        return false;
    }
    plain_signs(text, text + size, token->plain);
    const char *at = skip_spaces(token->plain);
    token->value.negative = *at == '-';
    at = skip_spaces(at + (*at == '-' || *at == '+'));
    const size_t length = digits_length(at);
    if (!read_digits(at, length, token)) {
        return false;
    }
    token->rest = read_exponent(at + length, &token->value);
    return true;
}

typedef struct {
    const char *text;
    char decimal_mark; /* the one that is taken at its word before three digits */
} typed_number;

/* Reads the part of it from `start` up to `end`. */
static bool read_part(const char *start, const char *end, typed_number whole_text, quantity kind,
                      double *value, carom_error *error)
{
    const char *typed = whole_text.text;
    number_token token = {0};
    number_digits *number = &token.value;
    if (!number_scan(start, (size_t)(end - start), &token)) {
        return fail(error, _("\"%s\" is not a number"), typed);
    }
    if (token.may_be_grouped && kind == QUANTITY_COUNT) {
        number->exponent += GROUP_DIGITS;
    } else if (token.may_be_grouped && token.mark != whole_text.decimal_mark && kind != QUANTITY_FRACTION) {
        const int whole = (int)strlen(number->digits) - GROUP_DIGITS;
        return fail(
            error, _("\"%s\" can be read in two ways; write %s or %s"), typed,
            FORMATTED("%.*s%c%s", whole, number->digits, whole_text.decimal_mark, number->digits + whole),
            number->digits);
    }
    unit_scale scale;
    if (!unit_find(token.rest, kind, &scale)) {
        return *unit_list(kind).text == '\0'
                   ? fail(error, _("\"%s\" is not a number without a unit"), typed)
                   : fail(error, _("\"%s\" is not a number with a unit that fits here (%s)"), typed,
                          unit_list(kind).text);
    }
    number->exponent += scale.power_of_ten; /* so that 30 cm is the very same double as 0.3 m */
    *value = decimal_value(number) * scale.times / scale.over;
    return true;
}

/* Reads "1/2 kg" as 1 kg over 2. */
static bool read_share(typed_number typed, const char *bar, quantity kind, double *above, double *below,
                       carom_error *error)
{
    const char *text = typed.text;
    number_token token;
    if (!read_part(text, bar, typed, QUANTITY_PLAIN, above, error)) {
        return false;
    }
    if (!number_scan(bar + 1, strlen(bar + 1), &token)) {
        return fail(error, _("\"%s\" is not a number"), text);
    }
    char one[sizeof token.plain + 2];
    double unit = 0;
    snprintf(one, sizeof one, "1 %s", token.rest);
    if (!read_part(bar + 1, bar + strlen(bar), typed, kind, below, error) ||
        !read_part(one, one + strlen(one), typed, kind, &unit, error)) {
        return false;
    }
    *above *= unit;
    *below = decimal_value(&token.value);
    return true;
}

static bool read_number(typed_number typed, quantity kind, double *value, carom_error *error)
{
    const char *text = typed.text;
    if (text[strspn(text, " \t\r\n")] == '\0') {
        return fail(error, _("a number is needed, and nothing was given"));
    }
    if (strlen(text) > MOST_TYPED_BYTES) {
        return fail(error, _("the text is too long to be a number"));
    }
    const char *end = text + strlen(text);
    double above = 0.0;
    double below = 1.0;
    const char *bar = strpbrk(text, kind == QUANTITY_RATIO ? ":/" : "/");
    bool done = false;
    if (bar != NULL && (kind == QUANTITY_RATIO || kind == QUANTITY_FRACTION)) {
        done = read_part(bar + 1, end, typed, kind, &below, error) &&
               read_part(text, bar, typed, kind, &above, error);
    } else if (bar != NULL && kind != QUANTITY_PLAIN && kind != QUANTITY_COUNT &&
               is_digit(*skip_spaces(bar + 1))) {
        done = read_share(typed, bar, kind, &above, &below, error);
    } else {
        done = read_part(text, end, typed, kind, &above, error);
    }
    if (!done) {
        return false;
    }
    if (below == 0.0) {
        return fail(error, _("\"%s\" divides by zero"), text);
    }
    if (!isfinite(above / below)) {
        return fail(error, _("\"%s\" is too large"), text);
    }
    if (kind == QUANTITY_COUNT && above != floor(above)) {
        return fail(error, _("\"%s\" is not a whole number"), text);
    }
    *value = above / below;
    return true;
}

bool number_read(const char *text, quantity kind, double *value, carom_error *error)
{
    return read_number((typed_number){text, '.'}, kind, value, error);
}

bool number_read_typed(const char *text, quantity kind, double *value, carom_error *error)
{
    return read_number((typed_number){text, language_now()->decimal_mark}, kind, value, error);
}

/* ---- Writing ---- */

/* `size` rounded to `count` digits, without the zeros at their end. */
static number_digits rounded(double size, int count)
{
    char text[48];
    snprintf(text, sizeof text, "%.*e", count - 1, size);
    number_digits number;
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

static number_digits shortest(double size)
{
    /* Any decimal of DBL_DIG digits survives in a normal double, so fewer need not be tried. */
    for (int count = size < DBL_MIN ? 1 : DBL_DIG; count < DBL_DECIMAL_DIG; count++) {
        const number_digits number = rounded(size, count);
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
    const number_digits number = shortest(fabs(value));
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

number_text number_show(double value)
{
    number_text shown = number_write(value);
    char *point = strchr(shown.text, '.');
    if (point != NULL) {
        *point = language_now()->decimal_mark;
    }
    return shown;
}
