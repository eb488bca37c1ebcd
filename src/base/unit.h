/* The units of typed numbers, and of the columns in the lab's files. */
#ifndef CAROM_UNIT_H
#define CAROM_UNIT_H

#include "number.h"
#include "text.h"

/* One of the unit is 10^power_of_ten * times / over of the quantity's own unit. */
typedef struct {
    int power_of_ten;
    double times;
    double over;
} unit_scale;

/* Spellings stand between bars, without spaces, carets or stars. */
typedef struct {
    quantity kind;
    const char *symbol;
    unit_scale scale;
    /* After a typed number. Letter case counts where it could change the prefix, as between mJ and MJ. */
    const char *typed;
    /* In a file, in lower case. There "t" is the time and "h" a height, and so are no units. */
    const char *in_files;
} unit_def;

/* False unless `typed` is empty, or is a unit of this kind. */
bool unit_find(const char *typed, quantity kind, unit_scale *scale);
/* Those that can be typed, such as "m, cm, mm, km"; or "". */
text_excerpt unit_list(quantity kind);
/* Whether these letters are the symbol of any unit. */
bool unit_is_symbol(const char *text, size_t size);

/* In any letter case. NULL if the text is no unit of time, length, speed or mass. */
const unit_def *unit_in_file(const char *text, size_t size);
/* Whether it is the unit of something else, such as N or m/s². */
bool unit_is_foreign(const char *text, size_t size);
/* Those that a file can have, from 0, which is the SI unit, until it returns NULL. */
const unit_def *unit_for_files(quantity kind, size_t index);
/* In the quantity's own unit. 1 for NULL. */
double unit_size(const unit_def *unit);

#endif
