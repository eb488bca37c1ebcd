/* A quick 64-bit hash, to notice that something changed. */
#ifndef CAROM_FINGERPRINT_H
#define CAROM_FINGERPRINT_H

#include <stdint.h>
#include <string.h>

static inline uint64_t fingerprint_add(uint64_t print, uint64_t word)
{
    const uint64_t mixed = (print ^ word) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) + 1;
}

static inline uint64_t fingerprint_bytes(uint64_t print, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t word;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        print = fingerprint_add(print, word);
    }
    word = 0;
    memcpy(&word, next, size);
    return fingerprint_add(print, word);
}

#endif
