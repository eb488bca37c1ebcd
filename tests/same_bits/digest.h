/* Hashes of all that a world shows, which do not depend on padding, byte order or the width of size_t. */
#ifndef CAROM_TESTS_DIGEST_H
#define CAROM_TESTS_DIGEST_H

#include <carom/world.h>

/* Starts as zeros. */
typedef struct {
    uint64_t hash;
    bool saw_non_finite;
} digest;

/* The clock, balls, rods, joins and lasting contacts. */
void digest_state(digest *sum, const carom_world *world);
void digest_ledger(digest *sum, const carom_world *world);
/* Those of the last step. */
void digest_impacts(digest *sum, const carom_world *world);

#endif
