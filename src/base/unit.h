/* The units that may follow a typed number. Callers use number.h. */
#ifndef CAROM_UNIT_H
#define CAROM_UNIT_H

#include "number.h"

/* One of the unit is 10^power_of_ten * times / over of the quantity's own unit. */
typedef struct {
    int power_of_ten;
    double times;
    double over;
} unit_scale;

/* `typed` may be empty. On failure the message says what is allowed, in words that follow "is not a number".
 */
bool unit_find(const char *typed, quantity kind, unit_scale *scale, carom_error *error);

#endif
