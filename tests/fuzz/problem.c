/* A lesson's object, then perhaps lines such as "--1,5 m/s", which are typed answers. Its variants are drawn,
 * its texts filled in, and the answers marked. */
#include "fuzz.h"
#include "marking.h"
#include "variant.h"
#include "veil.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char HEAD[] =
    "{\"format\": 1, \"balls\": [{\"position\": [1, 1], \"velocity\": [2, 0]}, {\"position\": [2, 1]}], "
    "\"bursts\": [{\"balls\": [0, 1], \"energy\": 1, \"time\": 1}], \"lesson\": ";

static void try_variant(const carom_scene *scene, uint32_t variant, fuzz_outcome *outcome)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    double values[MOST_LESSON_RANGES];
    variant_values(problem, variant, values);
    for (size_t i = 0; i < problem->vary_count; i++) {
        const lesson_range *range = &problem->vary[i];
        const double slack = 1e-22 + 1e-13 * fmax(range->step, fmax(fabs(range->from), fabs(range->to)));
        fuzz_expect(outcome, values[i] >= range->from - slack && values[i] <= range->to + slack,
                    "a value lies in its range");
    }
    carom_scene *drawn = variant_open(scene, variant, NULL);
    if (drawn != NULL) {
        text_buffer filled = {0};
        question_fill(&filled, drawn, carom_scene_lesson(drawn).question, false, NULL);
        free(filled.text);
        const scene_veil veil = veil_of(drawn);
        for (size_t i = 0; i < problem->hide_count; i++) {
            fuzz_expect(outcome, veil_hides_key(&veil, problem->hide[i].text), "a variant hides the same");
        }
    }
    carom_scene_destroy(drawn);
}

static void try_problem(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    text_buffer flags = {0};
    text_buffer file = {0};
    size = fuzz_take_flags(bytes, size, &flags);
    text_add(&file, HEAD);
    text_add_bytes(&file, bytes, size);
    text_add(&file, "}");
    /* With a swarm of its own it would only be slow. */
    const carom_overrides no_swarm = {(const char *[]){"swarm=null"}, 1};
    carom_scene *scene = carom_scene_parse(file.text, file.length, "input", &no_swarm, &outcome->error);
    fuzz_done(outcome, scene != NULL);
    outcome->accepted = scene != NULL;
    asked_value answer = {QUANTITY_SPEED, "m/s", USUAL_TOLERANCE};
    if (scene != NULL) {
        try_variant(scene, 1, outcome);
        try_variant(scene, LAST_VARIANT, outcome);
        question_asked(scene, &answer, NULL);
    }
    answer.value = 1.5;
    char *rest = flags.text;
    for (const char *typed; (typed = fuzz_next_flag(&rest)) != NULL;) {
        const answer_mark mark = mark_answer(typed, &answer);
        fuzz_expect(outcome, mark_is_attempt(mark.kind) == (isfinite(mark.value) != 0),
                    "an attempt has a value");
        fuzz_expect(outcome,
                    mark.kind != MARK_RIGHT || fabs(mark.value - 1.5) <= 1.5 * answer.tolerance + 1e-6,
                    "only what is near is right");
        fuzz_expect_printable(outcome, mark.hint.message);
    }
    carom_scene_destroy(scene);
    free(file.text);
    free(flags.text);
}

static void add_problems(fuzz_seeds *seeds)
{
    fuzz_seed(seeds,
              "{\"question\": \"{balls.0.mass} {balls[1].speed} v_{after} {answer}\", \"vary\": [{\"key\": "
              "\"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}, {\"key\": \"bursts.0.energy\", "
              "\"from\": 0, \"to\": 1e9}], \"ask\": {\"measure\": \"balls.1.velocity.x\", \"until\": "
              "\"collision\"}, \"hide\": [\"balls.0.velocity\"]}\n--1,5 m/s\n--3/2 km/h\n--−15×10^-1 kg\n");
    fuzz_seed(seeds, "{\"question\": \"{restitution} {balls.0.height}\", \"variant\": 3, \"vary\": "
                     "[{\"key\": \"restitution\", \"from\": 0.5, \"to\": 0.5}], \"ask\": {\"key\": "
                     "\"restitution\", \"tolerance\": 0}}\n--150%\n");
}

const fuzz_reader FUZZ_READER = {try_problem, add_problems};
