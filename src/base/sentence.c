#include "sentence.h"

#include <string.h>

void sentence_capitalise(char *text)
{
    const unsigned char second = *text == '\xc3' ? (unsigned char)text[1] : 0;
    if (*text >= 'a' && *text <= 'z') {
        text[0] = (char)(text[0] - 'a' + 'A');
    } else if (second >= 0xA0 && second <= 0xBE && second != 0xB7) { /* à to þ, but not ÷ */
        text[1] = (char)(second - 0x20);
    }
}

bool sentence_has_stop(const char *text)
{
    static const char *const stops[] = {".", "?", "!", "\u3002", "\uff1f", "\uff01", "\u061f"};
    const size_t length = strlen(text);
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        if (length >= strlen(stops[i]) && strcmp(text + length - strlen(stops[i]), stops[i]) == 0) {
            return true;
        }
    }
    return false;
}
