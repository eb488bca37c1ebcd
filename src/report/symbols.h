/* The letters of formulas, which differ from one country's schools to another's. */
#ifndef CAROM_SYMBOLS_H
#define CAROM_SYMBOLS_H

#include "formatted.h"

/* A formula such as "v₂ − v₁ = e(u₁ − u₂)" with the present language's letters. Words and units stay. It
 * lasts to the end of the block. */
#define SYMBOLS_SHOWN(formula) symbols_shown_in((char[FORMATTED_BYTES]){0}, formula)
const char *symbols_shown_in(char shown[FORMATTED_BYTES], const char *formula);

#endif
