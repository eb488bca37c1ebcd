/* stb compresses only whole streams, so each piece is one of those with its ends taken off. It holds either a
 * single block in the fixed code of RFC 1951, or blocks that are stored. */
#include "zlib_pieces.h"

#include <stdlib.h>

/* In stb.c, though its header leaves it out. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

enum {
    QUALITY = 8,
    HEADER_BYTES = 2,
    CHECKSUM_BYTES = 4,
    CHECKSUM_BASE = 65521,
    CHECKSUM_RUN = 5552, /* bytes whose sums cannot overflow */
    BLOCK_HEADER_BITS = 3,
    IS_LAST = 1, /* two of those bits */
    IS_CODED = 2,
    END_OF_BLOCK = 256
};

/* What follows the header of a stored block that is empty. */
static const uint8_t NO_LENGTH[] = {0, 0, 0xFF, 0xFF};

typedef struct {
    const uint8_t *bytes;
    size_t at; /* bits */
} bit_reader;

/* Adds bits to the low end of a code. */
static unsigned read_code(bit_reader *reader, unsigned code, int bits)
{
    for (; bits > 0; bits--, reader->at++) {
        code = code << 1 | ((unsigned)reader->bytes[reader->at / 8] >> reader->at % 8 & 1);
    }
    return code;
}

/* 0 stands for any plain byte. */
static unsigned read_symbol(bit_reader *reader)
{
    unsigned code = read_code(reader, 0, 7);
    if (code < 24) {
        return END_OF_BLOCK + code;
    }
    code = read_code(reader, code, 1);
    reader->at += code >= 0xC8;
    return code >= 0xC0 && code < 0xC8 ? 280 + code - 0xC0 : 0;
}

static size_t coded_block_bits(const uint8_t *block)
{
    bit_reader reader = {block, BLOCK_HEADER_BITS};
    for (unsigned symbol = read_symbol(&reader); symbol != END_OF_BLOCK; symbol = read_symbol(&reader)) {
        if (symbol > END_OF_BLOCK) { /* a length and a distance, each with extra bits */
            reader.at += symbol >= 265 && symbol < 285 ? (symbol - 261) / 4 : 0;
            const unsigned distance = read_code(&reader, 0, 5);
            reader.at += distance >= 4 ? distance / 2 - 1 : 0;
        }
    }
    return reader.at;
}

/* An empty stored block brings the stream to a whole byte. Its header is zeros, as the padding is. */
static void add_coded_block(text_buffer *out, uint8_t *block, size_t size)
{
    block[0] ^= IS_LAST;
    text_add_bytes(out, block, size);
    text_add_bytes(out, "", 8 * size - coded_block_bits(block) < BLOCK_HEADER_BITS ? 1 : 0);
    text_add_bytes(out, NO_LENGTH, sizeof NO_LENGTH);
}

static void add_stored_blocks(text_buffer *out, uint8_t *blocks, size_t size)
{
    for (size_t at = 0; at < size;
         at += 1 + sizeof NO_LENGTH + blocks[at + 1] + 256 * (size_t)blocks[at + 2]) {
        blocks[at] = 0;
    }
    text_add_bytes(out, blocks, size);
}

static uint32_t checksum_add(uint32_t checksum, const uint8_t *bytes, size_t size)
{
    uint32_t low = checksum & 0xFFFF;
    uint32_t high = checksum >> 16;
    for (size_t at = 0; at < size;) {
        for (const size_t end = at + CHECKSUM_RUN < size ? at + CHECKSUM_RUN : size; at < end; at++) {
            low += bytes[at];
            high += low;
        }
        low %= CHECKSUM_BASE;
        high %= CHECKSUM_BASE;
    }
    return high << 16 | low;
}

void zlib_begin(text_buffer *out, uint32_t *checksum)
{
    text_add_bytes(out, "\x78\x5E", HEADER_BYTES);
    *checksum = 1;
}

void zlib_add(text_buffer *out, uint32_t *checksum, uint8_t *bytes, size_t size)
{
    int packed_size = 0;
    uint8_t *packed = stbi_zlib_compress(bytes, (int)size, &packed_size, QUALITY);
    if (packed == NULL) {
        out->failed = true;
        return;
    }
    uint8_t *blocks = packed + HEADER_BYTES;
    (*blocks & IS_CODED ? add_coded_block : add_stored_blocks)(
        out, blocks, (size_t)packed_size - HEADER_BYTES - CHECKSUM_BYTES);
    free(packed);
    *checksum = checksum_add(*checksum, bytes, size);
}

void zlib_end(text_buffer *out)
{
    text_add_bytes(out, &(uint8_t){IS_LAST}, 1);
    text_add_bytes(out, NO_LENGTH, sizeof NO_LENGTH);
}
