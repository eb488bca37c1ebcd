#include "json.h"

#include "number.h"

#include <math.h>

#include <jansson.h>

void json_put_number(FILE *out, const char *before, double value)
{
    fputs(before, out);
    fputs(isfinite(value) ? number_write(value + 0.0).text : "null", out); /* adding 0 turns -0 into 0 */
}

void json_put_vector(FILE *out, const char *before, carom_vec2 vector)
{
    fputs(before, out);
    json_put_number(out, "[", vector.x);
    json_put_number(out, ", ", vector.y);
    fputs("]", out);
}

void json_put_text(FILE *out, const char *before, const char *text)
{
    json_t *string = json_string(text);
    fputs(before, out);
    json_dumpf(string != NULL ? string : json_null(), out, JSON_ENCODE_ANY);
    json_decref(string);
}
