/* What a lesson asks: its texts with the numbers filled in, and its answer. */
#ifndef CAROM_QUESTION_H
#define CAROM_QUESTION_H

#include "lesson_problem.h"
#include "measures.h"
#include "text.h"
#include "trial.h"

/* A plain value. */
typedef struct {
    quantity kind;
    const char *unit; /* to show, or "" */
    double tolerance; /* as a part of the value */
    double value;     /* NaN until it is found. What is only rounding has become 0. */
    double scale;     /* of such values in this scene, against which an answer of 0 is marked */
} asked_value;

/* All but the value and the scale, with no run. Fails if nothing is asked, or it cannot be measured. */
bool question_asked(const carom_scene *scene, asked_value *asked, carom_error *error);
/* Refuses a lesson that asks for a measure of no known name, which the reader of scenes cannot tell. */
bool question_check(const carom_scene *scene, carom_error *error);
/* For people, such as "Velocity of B". */
quantity_name question_name(const carom_scene *scene);

/* Finds the answer, a slice at a time. */
typedef struct {
    asked_value answer;
    scene_measure measure; /* its `def` is NULL if a key is asked for, which needs no run */
    scene_trial trial;     /* its `lookout` and `threads` may be set at once */
} answer_run;

/* Works on a copy of the scene. */
answer_run answer_begin(const carom_scene *scene);
/* Says whether the run is over. */
bool answer_slice(answer_run *run);
/* Frees the run, which need not be over. On failure the value is NaN, and the reason is a clause. */
bool answer_end(answer_run *run, asked_value *answer, carom_error *error);
/* The three in one. */
bool question_answer(const carom_scene *scene, asked_value *answer, carom_error *error);

typedef struct {
    char text[64];
} value_words;

/* A number of a question, in full and with its unit, as "2.5 kg". */
value_words question_given_words(double value, const char *unit);
/* An answer, to three figures, or more if its tolerance is that fine. */
value_words question_answer_words(const asked_value *answer);

/* Adds the text to `filled`, with each blank replaced. Until it is `revealed`, a hidden value is "?". So is
 * {answer}, also if `answer` is NULL. */
void question_fill(text_buffer *filled, const carom_scene *scene, const char *text, bool revealed,
                   const asked_value *answer);

#endif
