/* When something was done, as a person would say it. */
#ifndef CAROM_DATE_H
#define CAROM_DATE_H

#include <stdint.h>

typedef struct {
    char text[40];
} date_text;

/* Such as "Fri 25 Dec, 11:46" in local time, from seconds since 1970. Empty if that is no date. */
date_text date_write(int64_t seconds);

#endif
