#include "packing.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* What sets often hold, with the most usual last, on one line. Links that were handed out need these very
 * bytes. */
extern const unsigned char asset_dictionary_txt[];

static uInt dictionary_size(void)
{
    return (uInt)strcspn((const char *)asset_dictionary_txt, "\r\n");
}

static void add_base64(text_buffer *text, const uint8_t *bytes, size_t size)
{
    unsigned bits = 0;
    unsigned held = 0;
    for (size_t i = 0; i < size; i++) {
        bits = (bits & 0xFF) << 8 | bytes[i];
        for (held += 8; held >= 6; held -= 6) {
            text_add_bytes(text, &PACKING_DIGITS[bits >> (held - 6) & 63], 1);
        }
    }
    if (held > 0) {
        text_add_bytes(text, &PACKING_DIGITS[bits << (6 - held) & 63], 1);
    }
}

/* In place. Returns the size. */
static size_t decode_base64(char *text)
{
    static const char digits[] = PACKING_DIGITS;
    const size_t length = strspn(text, digits);
    size_t size = 0;
    unsigned bits = 0;
    unsigned held = 0;
    for (size_t at = 0; at < length; at++) {
        bits = (bits & 0xFF) << 6 | (unsigned)(strchr(digits, text[at]) - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            text[size++] = (char)(bits >> held & 0xFF);
        }
    }
    return size;
}

packing_result pack(const char *file, bool with_dictionary, size_t most, text_buffer *digits)
{
    const size_t room = most * 3 / 4;
    uint8_t *packed = malloc(room);
    z_stream stream = {.next_in = (const Bytef *)file,
                       .avail_in = (uInt)strlen(file),
                       .next_out = packed,
                       .avail_out = (uInt)room};
    if (packed == NULL || deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) {
        free(packed);
        return PACKING_NO_MEMORY;
    }
    if (with_dictionary) {
        deflateSetDictionary(&stream, asset_dictionary_txt, dictionary_size());
    }
    const bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    add_base64(digits, packed, fits ? stream.total_out : 0);
    deflateEnd(&stream);
    free(packed);
    return digits->failed ? PACKING_NO_MEMORY : fits ? PACKING_DONE : PACKING_TOO_LONG;
}

packing_result unpack(char *digits, size_t most, text_buffer *file)
{
    uint8_t *bytes = malloc(most + 1);
    z_stream stream = {.next_in = (const Bytef *)digits,
                       .avail_in = (uInt)decode_base64(digits),
                       .next_out = bytes,
                       .avail_out = (uInt)most + 1};
    if (bytes == NULL || inflateInit(&stream) != Z_OK) {
        free(bytes);
        return PACKING_NO_MEMORY;
    }
    int status = inflate(&stream, Z_FINISH);
    if (status == Z_NEED_DICT &&
        inflateSetDictionary(&stream, asset_dictionary_txt, dictionary_size()) == Z_OK) {
        status = inflate(&stream, Z_FINISH);
    }
    const packing_result result = stream.avail_out == 0    ? PACKING_TOO_LONG
                                  : status == Z_STREAM_END ? PACKING_DONE
                                  : status == Z_MEM_ERROR  ? PACKING_NO_MEMORY
                                                           : PACKING_DAMAGED;
    text_add_bytes(file, bytes, result == PACKING_DONE ? most + 1 - stream.avail_out : 0);
    inflateEnd(&stream);
    free(bytes);
    return file->failed ? PACKING_NO_MEMORY : result;
}
