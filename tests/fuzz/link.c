/* What follows a link's "#". Few changes get past its checksum, so an input that looks like a scene file is
 * made into a link first, which must give it back. */
#include "link.h"
#include "fuzz.h"

#include <carom/scene.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char *const SCENES[] = {
    "{\"format\": 1, \"gravity\": 9.81}",
    "{\"format\": 1, \"title\": \"Café\", \"balls\": [{\"position\": [1, 1]}, {\"position\": [2, 1]}, "
    "{\"position\": [3, 1]}]}",
};

static void follow(const char *part, size_t size, const char *wanted, fuzz_outcome *outcome)
{
    link_kind kind = LINK_NOTHING;
    text_buffer content = {0};
    outcome->accepted = fuzz_done(outcome, link_read(part, size, &kind, &content, &outcome->error));
    fuzz_expect(outcome, content.length <= LINK_MOST_SCENE_BYTES, "a link holds no more than the limit");
    if (outcome->accepted && kind == LINK_LESSON) {
        bool known = false;
        for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
            known = known || strcmp(content.text, carom_scene_built_in(i)) == 0;
        }
        fuzz_expect(outcome, known, "a link names only a built-in lesson");
    }
    size_t variant = 0;
    fuzz_done(outcome, link_read_variant(part, size, SET_MOST_CLASS_NUMBER, &variant, &outcome->error));
    fuzz_expect(outcome, variant <= SET_MOST_CLASS_NUMBER, "a variant is within the limit");
    if (wanted != NULL) {
        fuzz_expect(outcome, outcome->accepted && kind == LINK_SCENE && strcmp(content.text, wanted) == 0,
                    "a link gives back the scene that it was made from");
    }
    free(content.text);
}

/* link_write would spend most of the time on looking for a lesson of the same text. */
static void add_packed(text_buffer *part, const char *scene)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    uint8_t packed[2 * FUZZ_MOST_BYTES] = {0};
    uLongf size = sizeof packed - 1;
    compress2(packed, &size, (const Bytef *)scene, strlen(scene), Z_BEST_SPEED);
    text_add(part, "scene=");
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned pair = (unsigned)packed[bit / 8] << 8 | packed[bit / 8 + 1];
        text_add_bytes(part, &digits[pair >> (10 - bit % 8) & 63], 1);
    }
}

static void try_link(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    if (size == 0 || size > FUZZ_MOST_BYTES || bytes[0] != '{') {
        follow(bytes, size, NULL, outcome);
        return;
    }
    text_buffer scene = {0};
    text_buffer part = {0};
    text_add_bytes(&scene, bytes, size);
    add_packed(&part, scene.text);
    follow(part.text, part.length, scene.text, outcome);
    free(scene.text);
    free(part.text);
}

static void add_links(fuzz_seeds *seeds)
{
    fuzz_seed(seeds, "lesson=cradle");
    fuzz_seed(seeds, "lesson%3Dtwo%2dgases).");
    fuzz_seed(seeds, "lesson=galton-\r\nboard&from=mail");
    fuzz_seed(seeds, "language=de&set=practice&amp;variant=12.");
    fuzz_seed(seeds, SCENES[1]);
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        link_write(SCENES[i], fuzz_seed(seeds, ""), NULL);
    }
}

const fuzz_reader FUZZ_READER = {try_link, add_links};
