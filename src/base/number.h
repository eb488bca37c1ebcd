/* Numbers as people type them and as files hold them. Only the two that say so follow the language. */
#ifndef CAROM_NUMBER_H
#define CAROM_NUMBER_H

#include <carom/base.h>

/* What a number measures, which settles the units that may follow it. */
typedef enum {
    QUANTITY_PLAIN,        /* no unit */
    QUANTITY_COUNT,        /* whole, so "1,000" and "1.000" are both a thousand */
    QUANTITY_FRACTION,     /* such as e: "0.75" or "75%" */
    QUANTITY_RATIO,        /* "0.25", "1:4" or "1/4" */
    QUANTITY_MASS,         /* kg */
    QUANTITY_LENGTH,       /* m */
    QUANTITY_TIME,         /* s */
    QUANTITY_SPEED,        /* m/s */
    QUANTITY_ACCELERATION, /* m/s^2 */
    QUANTITY_FORCE,        /* N */
    QUANTITY_ENERGY,       /* J */
    QUANTITY_IMPULSE,      /* N s */
    QUANTITY_STIFFNESS,    /* N/m */
    QUANTITY_SPIN,         /* rad/s */
    QUANTITY_ANGLE,        /* degrees */
    QUANTITY_RATE          /* Hz */
} quantity;

/* Reads UTF-8 such as "0,6", "−1.5e3", "250 g" or "9.81 m/s²" into a finite value in the unit named above.
 * "1,250" could be 1.25 or 1250, and is refused. The message quotes the text; the caller adds the place and
 * checks the range. */
bool number_read(const char *text, quantity kind, double *value, carom_error *error);
/* The same for what is typed in the window, where it follows the language. With a decimal comma "1,250" is
 * 1.25, and it is "1.250" that is refused. */
bool number_read_typed(const char *text, quantity kind, double *value, carom_error *error);

enum {
    NUMBER_MOST_BYTES = 400
};

/* A whole number of digits times a power of ten. Having no decimal mark, it reads alike in every locale. */
typedef struct {
    bool negative;
    int exponent;
    char digits[NUMBER_MOST_BYTES + 1];
} number_digits;

/* A number as it was written, before any choice of what it means. */
typedef struct {
    number_digits value;
    char mark;                         /* the decimal mark, or 0 */
    bool may_be_grouped;               /* its mark may part the thousands, as in 1,250 and 1.250 */
    char plain[NUMBER_MOST_BYTES + 1]; /* the text, with its signs in ASCII */
    const char *rest;                  /* what follows the number there, such as a unit */
} number_token;

/* The first step of number_read, for a caller with rules of its own for units and for 1,250, as a file's
 * cells have. False unless the text starts with a number. */
bool number_scan(const char *text, size_t size, number_token *token);
/* Several times as fast as number_read, and the same for up to 15 digits of an everyday size. Others may be
 * off in their last bits. */
double number_quick_value(const number_digits *number);

/* The unit that values of this kind are in, or "". */
const char *number_unit(quantity kind);

typedef struct {
    char text[32];
} number_text;

/* The fewest digits that read back as the same bits. A finite value is written as JSON would have it. */
number_text number_write(double value);
/* The same for people, with the language's decimal mark. */
number_text number_show(double value);

#endif
