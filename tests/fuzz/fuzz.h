/* What the fuzzers and the seeded pass share: a harness and seeds for each reader, and a way to damage them.
 */
#ifndef CAROM_TESTS_FUZZ_H
#define CAROM_TESTS_FUZZ_H

#include "random.h"
#include "text.h"

enum {
    FUZZ_MOST_SEEDS = 64,
    FUZZ_MOST_BYTES = 8192
};

/* Start from {0}. */
typedef struct {
    bool accepted;      /* the reader took the input */
    const char *broken; /* the first promise that did not hold, or NULL */
    carom_error error;  /* for the calls that are made */
} fuzz_outcome;

/* Returns `holds`. */
bool fuzz_expect(fuzz_outcome *outcome, bool holds, const char *promise);
/* Text for people must be UTF-8, with nothing in it that a terminal would obey. */
void fuzz_expect_printable(fuzz_outcome *outcome, const char *text);
/* Returns `done`. If it is false, the outcome's error must say why. */
bool fuzz_done(fuzz_outcome *outcome, bool done);

/* Splits off the lines that follow "\n--", which stand for flags. Returns the size of what is before them. */
size_t fuzz_take_flags(const char *bytes, size_t size, text_buffer *flags);
/* Ends the next of those lines in place, and returns it without its dashes; or NULL. */
char *fuzz_next_flag(char **rest);

/* Start from {0}. */
typedef struct {
    text_buffer items[FUZZ_MOST_SEEDS];
    size_t count;
} fuzz_seeds;

/* A new last seed, which starts with `text`. */
text_buffer *fuzz_seed(fuzz_seeds *seeds, const char *text);
/* A seed for each part of a text that is divided by lines of "====". */
void fuzz_seed_parts(fuzz_seeds *seeds, const unsigned char *text);
void fuzz_seeds_free(fuzz_seeds *seeds);

typedef struct {
    void (*try_input)(const char *bytes, size_t size, fuzz_outcome *outcome);
    void (*add_seeds)(fuzz_seeds *seeds);
} fuzz_reader;

/* A program is linked with one of scene.c, lab.c, number.c and link.c, each of which defines this. */
extern const fuzz_reader FUZZ_READER;

/* One change in place, mostly of a kind that leaves the text well formed. Returns the new size. */
size_t fuzz_mutate(char *bytes, size_t size, size_t room, random_source *random);

#endif
