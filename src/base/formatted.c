#include "formatted.h"

#include "language.h"
#include "text.h"
#include "utf8.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_VALUES = 32,
    LONGEST_NUMBER = 400,
    NO_VALUE = -1
};

/* Such as "%2$-8.*1$f". Its values are counted from 0. */
typedef struct {
    const char *end;
    char
        flags[8]; /* with "!" it prints nothing: it only gives the type of a value that a plural leaves out */
    int width;
    int precision;
    int width_value;
    int precision_value;
    int value;
    char length; /* 'z', 'l', 'L' for "ll", or 0 */
    char letter;
} placeholder;

typedef union {
    long long whole;
    double real;
    const char *text;
} format_value;

typedef struct {
    char *text;
    size_t room;
    FILE *stream; /* in place of those two */
    size_t length;
} format_sink;

static int read_whole(const char **at)
{
    int number = 0;
    for (; **at >= '0' && **at <= '9'; ++*at) {
        number = 10 * number + **at - '0';
    }
    return number;
}

/* Reads "2$" if it is there. */
static int read_place(const char **at)
{
    const char *after = *at;
    const int number = read_whole(&after);
    if (number == 0 || *after != '$') {
        return NO_VALUE;
    }
    *at = after + 1;
    return number - 1;
}

static int read_star(const char **at, int *next)
{
    if (**at != '*') {
        return NO_VALUE;
    }
    ++*at;
    const int place = read_place(at);
    return place != NO_VALUE ? place : (*next)++;
}

/* `at` is its "%", and *next the value that an unnumbered one takes. */
static placeholder read_placeholder(const char *at, int *next)
{
    at++;
    placeholder read = {.value = read_place(&at), .precision = -1, .precision_value = NO_VALUE};
    const size_t flags = strspn(at, "-+ #0!");
    memcpy(read.flags, at, flags < sizeof read.flags ? flags : 0);
    at += flags;
    read.width_value = read_star(&at, next);
    read.width = read_whole(&at);
    if (*at == '.') {
        at++;
        read.precision_value = read_star(&at, next);
        read.precision = read_whole(&at);
    }
    const size_t letters = strspn(at, "lz");
    read.length = (char)(letters == 2 ? 'L' : letters == 1 ? *at : 0);
    read.letter = at[letters];
    assert(read.letter != '\0' && strchr("%diuxXcsfeg", read.letter) != NULL);
    read.end = at + letters + 1;
    read.value = read.value == NO_VALUE && read.letter != '%' ? (*next)++ : read.value;
    assert(read.value < MOST_VALUES);
    return read;
}

static bool is_real(char letter)
{
    return letter == 'f' || letter == 'e' || letter == 'g';
}

/* NOLINTBEGIN(bugprone-branch-clone, clang-analyzer-valist.*): types that are alike on some platforms */
static format_value take_value(char letter, char length, va_list *values)
{
    if (letter == 's') {
        return (format_value){.text = va_arg(*values, const char *)};
    }
    if (is_real(letter)) {
        return (format_value){.real = va_arg(*values, double)};
    }
    const bool has_sign = letter != 'u' && letter != 'x' && letter != 'X';
    switch (length) {
    case 'L':
        return (format_value){va_arg(*values, long long)};
    case 'z':
        return (format_value){(long long)va_arg(*values, size_t)};
    case 'l':
        return (format_value){has_sign ? va_arg(*values, long) : (long long)va_arg(*values, unsigned long)};
    default:
        return (format_value){has_sign ? va_arg(*values, int) : (long long)va_arg(*values, unsigned)};
    }
}
/* NOLINTEND(bugprone-branch-clone, clang-analyzer-valist.*) */

/* Takes them in the caller's order, which need not be the format's. */
static void take_values(const char *format, va_list given, format_value *values)
{
    char letters[MOST_VALUES] = {0};
    char lengths[MOST_VALUES] = {0};
    int next = 0;
    for (const char *at = strchr(format, '%'); at != NULL;) {
        const placeholder read = read_placeholder(at, &next);
        if (read.width_value != NO_VALUE) {
            letters[read.width_value] = 'd';
        }
        if (read.precision_value != NO_VALUE) {
            letters[read.precision_value] = 'd';
        }
        if (read.value != NO_VALUE) {
            letters[read.value] = read.letter;
            lengths[read.value] = read.length;
        }
        at = strchr(read.end, '%');
    }
    va_list rest;
    va_copy(rest, given);
    for (size_t i = 0; i < MOST_VALUES && letters[i] != '\0'; i++) {
        values[i] = take_value(letters[i], lengths[i], &rest);
    }
    va_end(rest);
}

static void put(format_sink *sink, const char *bytes, size_t size)
{
    if (sink->stream != NULL) {
        fwrite(bytes, 1, size, sink->stream);
    } else if (sink->length < sink->room) {
        const size_t left = sink->room - sink->length;
        memcpy(sink->text + sink->length, bytes, size < left ? size : left);
    }
    sink->length += size;
}

static void put_spaces(format_sink *sink, int count)
{
    for (int i = 0; i < count; i++) {
        put(sink, " ", 1);
    }
}

/* Leaves out a last character that lacks some of its bytes. */
static size_t whole_characters(const char *text, size_t size)
{
    size_t start = size;
    while (start > 0 && text_continues_character(text[--start])) {
    }
    const unsigned char lead = start < size ? (unsigned char)text[start] : 0;
    return size - start < (lead >= 0xF0 ? 4U : lead >= 0xE0 ? 3U : lead >= 0xC0 ? 2U : 0U) ? start : size;
}

/* The width counts columns, and the precision bytes. */
static void put_text(format_sink *sink, const placeholder *place, const char *text)
{
    size_t size = 0;
    while ((place->precision < 0 || size < (size_t)place->precision) && text[size] != '\0') {
        size++;
    }
    size = size == (size_t)place->precision ? whole_characters(text, size) : size;
    const int columns = (int)utf8_columns(text, size);
    const bool at_left = strchr(place->flags, '-') != NULL || place->width < 0;
    put_spaces(sink, at_left ? 0 : place->width - columns);
    put(sink, text, size);
    put_spaces(sink, at_left ? abs(place->width) - columns : 0);
}

static void put_number(format_sink *sink, const placeholder *place, format_value value)
{
    char format[sizeof place->flags + 8] = "%";
    const size_t flags = strlen(place->flags);
    const size_t size = is_real(place->letter) ? 3 : 5;
    memcpy(format + 1, place->flags, flags);
    memcpy(format + 1 + flags, "*.*ll", size);
    format[1 + flags + size] = place->letter;
    char number[LONGEST_NUMBER];
    if (is_real(place->letter)) {
        snprintf(number, sizeof number, format, place->width, place->precision, value.real);
    } else {
        snprintf(number, sizeof number, format, place->width, place->precision, value.whole);
    }
    char *point = strchr(number, '.');
    if (point != NULL) {
        *point = language_now()->decimal_mark;
    }
    put(sink, number, strlen(number));
}

static void put_value(format_sink *sink, placeholder place, const format_value *values)
{
    place.width = place.width_value != NO_VALUE ? (int)values[place.width_value].whole : place.width;
    place.precision =
        place.precision_value != NO_VALUE ? (int)values[place.precision_value].whole : place.precision;
    if (place.value == NO_VALUE) {
        put(sink, "%", 1);
    } else if (place.letter == 's') {
        put_text(sink, &place, values[place.value].text);
    } else if (place.letter == 'c') {
        put(sink, &(char){(char)values[place.value].whole}, 1);
    } else {
        put_number(sink, &place, values[place.value]);
    }
}

static void put_all(format_sink *sink, const char *format, va_list given)
{
    format_value values[MOST_VALUES] = {{0}};
    take_values(format, given, values);
    int next = 0;
    for (const char *at = strchr(format, '%'); at != NULL; at = strchr(format, '%')) {
        put(sink, format, (size_t)(at - format));
        const placeholder place = read_placeholder(at, &next);
        if (*place.flags != '!') {
            put_value(sink, place, values);
        }
        format = place.end;
    }
    put(sink, format, strlen(format));
}

int text_vformat(char *text, size_t room, const char *format, va_list values)
{
    format_sink sink = {text, room};
    put_all(&sink, format, values);
    if (room > 0) {
        text[sink.length < room ? sink.length : whole_characters(text, room - 1)] = '\0';
    }
    return (int)sink.length;
}

int text_format(char *text, size_t room, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = text_vformat(text, room, format, values);
    va_end(values);
    return length;
}

void text_print(FILE *stream, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    put_all(&(format_sink){.stream = stream}, format, values);
    va_end(values);
}

const char *formatted_in(char text[FORMATTED_BYTES], const char *format, ...)
{
    char written[FORMATTED_BYTES]; /* so that a value may be the text itself */
    va_list values;
    va_start(values, format);
    text_vformat(written, sizeof written, format, values);
    va_end(values);
    return memcpy(text, written, strlen(written) + 1);
}
