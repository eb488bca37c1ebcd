/* An address as a QR code. */
#ifndef CAROM_QR_CODE_H
#define CAROM_QR_CODE_H

#include <carom/base.h>

enum {
    /* Of 117 squares a side, which a projector of 720 lines still shows with four or five lines each. */
    QR_MOST_VERSION = 25,
    QR_MOST_BYTES = 1273, /* that such a code holds */
    QR_QUIET_ZONE = 4     /* squares that must be left light on each side */
};

typedef struct {
    int size; /* squares a side, or 0 for no code */
    uint8_t bits[(4 * QR_MOST_VERSION + 17) * (4 * QR_MOST_VERSION + 17) / 8 + 2];
} qr_code;

/* The smallest that holds the text. There is none if that has more than QR_MOST_BYTES. */
qr_code qr_code_of(const char *text);
/* Squares outside the code are light. */
bool qr_code_is_dark(const qr_code *code, int x, int y);

#endif
