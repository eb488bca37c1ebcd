#include "decode.h"

#include "convert.h"
#include "fail.h"

#include <magic.h>
#include <stdlib.h>
#include <string.h>

#define NO_MEMORY _("there is not enough memory to read it")

static const char UTF8_MARK[] = "\xef\xbb\xbf";

/* libmagic's names for the encodings that need converting. As on the web, Windows-1252 stands in for its
 * subsets: libmagic counts its ellipsis as ASCII. */
static const struct {
    const char *name;
    text_encoding encoding;
} ENCODINGS[] = {
    {"utf-16le", ENCODING_UTF16_LE},         {"utf-16be", ENCODING_UTF16_BE},
    {"us-ascii", ENCODING_WINDOWS_1252},     {"iso-8859-1", ENCODING_WINDOWS_1252},
    {"unknown-8bit", ENCODING_WINDOWS_1252},
};

/* libmagic reads only the start of what it is given, and takes a logger's control codes for a sign of binary
 * data. So it gets the first line that goes beyond ASCII, from that letter on, with those codes blanked. */
static const char *name_encoding(magic_t detector, const text_buffer *text)
{
    const unsigned char *at = (const unsigned char *)text->text;
    const unsigned char *end = at + text->length;
    while (at < end && *at < 0x80) {
        at++;
    }
    unsigned char sample[4096];
    size_t size = 0;
    /* The text's closing zero counts as a blank, as libmagic judges no lone byte. */
    for (; size < sizeof sample && at <= end && (size == 0 || at[-1] != '\n'); at++) {
        sample[size++] = *at < ' ' || *at == 0x7f ? ' ' : *at;
    }
    return magic_buffer(detector, sample, size);
}

/* uchardet and ICU go by the statistics of prose, and misname a table whose only telling letter is the µ of
 * "t (µs)", even in UTF-8. libmagic goes by which bytes are valid. */
static bool detect(const text_buffer *text, text_encoding *encoding)
{
    /* libmagic does not know UTF-16 without a byte-order mark, which the scene format allows. */
    if (text->length >= 2 && (text->text[0] == '\0' || text->text[1] == '\0')) {
        *encoding = text->text[0] == '\0' ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
        return true;
    }
    magic_t detector = magic_open(MAGIC_MIME_ENCODING | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING));
    /* Encodings need none of its rules for kinds of file. */
    const char *name =
        detector != NULL && magic_load(detector, "/dev/null") == 0 ? name_encoding(detector, text) : NULL;
    const bool named = name != NULL;
    for (size_t i = 0; named && i < sizeof ENCODINGS / sizeof *ENCODINGS; i++) {
        if (strcmp(name, ENCODINGS[i].name) == 0) {
            *encoding = ENCODINGS[i].encoding;
        }
    }
    magic_close(detector);
    return named;
}

bool decode_text(text_buffer *text, carom_error *error)
{
    text_add(text, "");
    text_encoding encoding = ENCODING_UTF8;
    if (text->failed || !detect(text, &encoding)) {
        return fail(error, NO_MEMORY);
    }
    if (encoding != ENCODING_UTF8) {
        text_buffer converted = {0};
        const bool done = convert_to_utf8(text, encoding, &converted);
        free(text->text);
        *text = converted;
        if (!done) {
            return text->failed
                       ? fail(error, NO_MEMORY)
                       : fail(error,
                              _("it is not text, or is damaged; if it should be text, save it as UTF-8"));
        }
    }
    if (strncmp(text->text, UTF8_MARK, strlen(UTF8_MARK)) == 0) {
        text->length -= strlen(UTF8_MARK);
        memmove(text->text, text->text + strlen(UTF8_MARK), text->length + 1);
    }
    return true;
}
