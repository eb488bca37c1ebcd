/* Pieces of the JSON that commands print. Each follows the text in `before`. */
#ifndef CAROM_JSON_H
#define CAROM_JSON_H

#include <carom/base.h>

#include <stdio.h>

/* With every digit. What is not finite is null. */
void json_put_number(FILE *out, const char *before, double value);
void json_put_vector(FILE *out, const char *before, carom_vec2 vector);
/* What is not UTF-8 is null. */
void json_put_text(FILE *out, const char *before, const char *text);

#endif
