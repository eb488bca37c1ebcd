/* A set's file. What is read must be written so that it reads the same again. */
#include "set.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void try_again(const lesson_set *set, set_layout layout, fuzz_outcome *outcome)
{
    text_buffer text = {0};
    lesson_set again = {0};
    set_write(set, layout, &text);
    fuzz_expect(outcome,
                set_is_in(text.text, text.length) &&
                    set_parse(&again, text.text, text.length, "again", NULL) &&
                    strcmp(set_code_of(set).text, set_code_of(&again).text) == 0,
                "a set that is saved opens as the same set");
    set_free(&again);
    free(text.text);
}

static void try_set(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    lesson_set set = {0};
    outcome->accepted = fuzz_done(outcome, set_parse(&set, bytes, size, "set", &outcome->error));
    fuzz_expect(outcome, outcome->accepted || set.count == 0, "a set that is refused stays empty");
    if (outcome->accepted) {
        fuzz_expect(outcome, set_is_in(bytes, size), "what opens as a set is known for one");
        fuzz_expect_printable(outcome, set.title);
        try_again(&set, size % 2 == 0 ? SET_COMPACT : SET_FOR_PEOPLE, outcome);
    }
    set_free(&set);
}

static void add_sets(fuzz_seeds *seeds)
{
    fuzz_seed(seeds, "{\"format\": 1, \"lessons\": []}");
    fuzz_seed(seeds,
              "{\"format\": 1, \"title\": \"Café \\\"</script>\\n\", \"lessons\": [\"track\", \"burst\"]}");
    fuzz_seed(seeds, "{\"format\": 1, \"title\": \"Week 3\", \"lessons\": [\"ramp\", {\"format\": 1, "
                     "\"title\": \"Carts\", "
                     "\"track\": true, \"lesson\": {\"question\": \"{balls.0.mass}?\", \"vary\": [{\"key\": "
                     "\"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}], \"ask\": {\"measure\": "
                     "\"balls.1.velocity.x\", \"until\": \"collision\"}}, \"balls\": [{\"position\": [1, 1], "
                     "\"velocity\": [2, -0]}, {\"position\": [2, 1], \"mass\": 1e-2}]}]}");
}

const fuzz_reader FUZZ_READER = {try_set, add_sets};
