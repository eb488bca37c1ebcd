/* A short text by printf's rules, with no buffer to declare. */
#ifndef CAROM_FORMATTED_H
#define CAROM_FORMATTED_H

/* Has the compiler check a function's arguments against its format. MinGW's printf is not Microsoft's. */
#ifdef __MINGW32__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

enum {
    FORMATTED_BYTES = 400
};

/* It lasts to the end of the block. A longer text is cut between two characters. */
#define FORMATTED(...) formatted_in((char[FORMATTED_BYTES]){0}, __VA_ARGS__)
const char *formatted_in(char text[FORMATTED_BYTES], const char *format, ...) PRINTF_LIKE(2, 3);

#endif
