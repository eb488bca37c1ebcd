/* The calls that libFuzzer makes. tools/fuzz builds and runs it. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_outcome outcome = {0};
    FUZZ_READER.try_input((const char *)bytes, size, &outcome);
    if (outcome.broken != NULL) {
        fprintf(stderr, "Broken: %s\nLast message: %s\n", outcome.broken, outcome.error.message);
        abort();
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    random_source random = {seed};
    return size > 0 && random_below(&random, 2) ? fuzz_mutate((char *)bytes, size, room, &random)
                                                : LLVMFuzzerMutate(bytes, size, room);
}
