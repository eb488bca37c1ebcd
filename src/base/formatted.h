/* Text for people, by printf's rules. Unlike printf's, on every platform, placeholders may be numbered as in
 * "%2$s", fractions have the language's decimal mark, and a text that is too long is cut between two
 * characters. Text for a program is written with printf itself, or number_write. */
#ifndef CAROM_FORMATTED_H
#define CAROM_FORMATTED_H

#include <stdarg.h>
#include <stdio.h>

/* Has the compiler check a function's arguments against its format. MinGW's printf is not Microsoft's. */
#ifdef __MINGW32__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

enum {
    FORMATTED_BYTES = 640
};

/* It lasts to the end of the block. */
#define FORMATTED(...) formatted_in((char[FORMATTED_BYTES]){0}, __VA_ARGS__)
const char *formatted_in(char text[FORMATTED_BYTES], const char *format, ...) PRINTF_LIKE(2, 3);

/* In place of snprintf, vsnprintf and fprintf. The first two return the length of the whole, uncut. */
int text_format(char *text, size_t room, const char *format, ...) PRINTF_LIKE(3, 4);
int text_vformat(char *text, size_t room, const char *format, va_list values) PRINTF_LIKE(3, 0);
void text_print(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
