/* The types that every part of Carom shares. */
#ifndef CAROM_BASE_H
#define CAROM_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* x points right and y points up. */
typedef struct {
    double x;
    double y;
} carom_vec2;

/* Why a call failed, in UTF-8 and in words for the user. Any call accepts NULL in its place. */
typedef struct {
    char message[1024];
} carom_error;

#endif
