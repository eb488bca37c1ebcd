#include "symbols.h"

#include "text.h"

#include <string.h>

/* Those that stand side by side in a product, as in "mv" or "ux". */
#define PRODUCT_LETTERS "emuvxyJMUVp"

static const char *const SYMBOLS[] = {
    /* TRANSLATORS: The letter for a velocity before a collision. In your translations write {u} for it, and
     * likewise {v}, {U}, {V}, {e}, {p}, {J} and {KE}. Carom puts these letters into its formulas too. */
    NC_("symbol", "u"),
    /* TRANSLATORS: For a velocity after it, such as v′. It must differ from that before. */
    NC_("symbol", "v"),
    /* TRANSLATORS: For the part of a velocity along the line of centres, before. W is the part across. */
    NC_("symbol", "U"),
    /* TRANSLATORS: For that part after. */
    NC_("symbol", "V"),
    /* TRANSLATORS: For the coefficient of restitution. k, K, f, s, w, E and F are taken. */
    NC_("symbol", "e"),
    /* TRANSLATORS: For momentum. */
    NC_("symbol", "p"),
    /* TRANSLATORS: For an impulse. The unit J is never changed. */
    NC_("symbol", "J"),
    /* TRANSLATORS: For kinetic energy, in a narrow heading. */
    NC_("symbol", "KE"),
};

/* NULL if it is the same in every language. */
static const char *symbol_for(char letter)
{
    for (size_t i = 0; i < sizeof SYMBOLS / sizeof *SYMBOLS; i++) {
        const char *english = strchr(SYMBOLS[i], '\004') + 1;
        if (english[0] == letter && english[1] == '\0') {
            return _(SYMBOLS[i]);
        }
    }
    return NULL;
}

/* The bytes of the Latin letters that the text starts with, those with accents among them. */
static size_t word_length(const char *text)
{
    for (size_t length = 0;;) {
        const unsigned char byte = (unsigned char)text[length];
        if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') {
            length++;
        } else if (byte >= 0xC3 && byte <= 0xC9 && text_continues_character(text[length + 1])) {
            length += 2;
        } else {
            return length;
        }
    }
}

/* After a number and a space comes a unit, as in "5 J" or "4×10⁻³ u". */
static bool follows_a_number(const char *formula, const char *word)
{
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
                                         "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    for (size_t i = 0; i < sizeof digits / sizeof *digits; i++) {
        const size_t size = strlen(digits[i]);
        if ((size_t)(word - formula) > size && word[-1] == ' ' &&
            memcmp(word - 1 - size, digits[i], size) == 0) {
            return true;
        }
    }
    return false;
}

/* A symbol such as v′ takes its index before the prime: v₁′. */
static void put_primes_last(char *formula)
{
    const size_t size = strlen("′"); /* and that of ₀ to ₉, which differ only in their last byte */
    for (char *prime = strstr(formula, "′"); prime != NULL; prime = strstr(prime + size, "′")) {
        if (strncmp(prime + size, "₀", size - 1) == 0 && prime[2 * size - 1] != '\0') {
            for (size_t i = 0; i < size; i++) {
                prime[i] = prime[size + i];
                prime[size + i] = "′"[i];
            }
        }
    }
}

/* Only between factors, and so not in 4×10⁻³. */
static void put_times_signs(char formula[FORMATTED_BYTES])
{
    /* TRANSLATORS: The sign between two numbers that are multiplied, such as ·. */
    const char *sign = C_("symbol", "×");
    for (char *at = strstr(formula, " × "); at != NULL; at = strstr(at + 1, " × ")) {
        text_copy(at, FORMATTED_BYTES - (size_t)(at - formula),
                  FORMATTED(" %s %s", sign, at + strlen(" × ")));
    }
}

const char *symbols_shown_in(char shown[FORMATTED_BYTES], const char *formula)
{
    size_t used = 0;
    for (const char *at = formula; *at != '\0';) {
        const size_t length = word_length(at);
        const bool is_product =
            length > 0 && strspn(at, PRODUCT_LETTERS) == length && !follows_a_number(formula, at);
        for (const char *end = at + (length > 0 ? length : 1); at < end; at++) {
            const char *symbol = is_product ? symbol_for(*at) : NULL;
            const size_t size = symbol != NULL ? strlen(symbol) : 1;
            if (used + size < FORMATTED_BYTES) {
                memcpy(shown + used, symbol != NULL ? symbol : at, size);
                used += size;
            }
        }
    }
    shown[used] = '\0';
    put_primes_last(shown);
    put_times_signs(shown);
    return shown;
}
