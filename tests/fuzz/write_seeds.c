/* Writes a reader's seeds into the present folder, for libFuzzer to start from. */
#include "file.h"
#include "fuzz.h"

int main(void)
{
    fuzz_seeds seeds = {0};
    FUZZ_READER.add_seeds(&seeds);
    carom_error error;
    bool done = true;
    for (size_t i = 0; done && i < seeds.count; i++) {
        char name[32];
        snprintf(name, sizeof name, "seed-%zu", i);
        done = file_write(name, seeds.items[i].text, seeds.items[i].length, &error);
    }
    fuzz_seeds_free(&seeds);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    return !done;
}
