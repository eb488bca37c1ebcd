/* What makes a lesson a problem: the numbers that vary, those that are hidden, and what is asked. */
#ifndef CAROM_LESSON_PROBLEM_H
#define CAROM_LESSON_PROBLEM_H

#include "lesson_limits.h"
#include "scene_number.h"

typedef struct {
    key_text key;
    double from; /* both ends count */
    double to;
    double step; /* or 0 for a power of ten that suits the range */
} lesson_range;

/* In the order of their words in a file. */
typedef enum {
    ASK_AT_COLLISION,
    ASK_AT_IMPACT,
    ASK_AT_REST,
    ASK_AT_TIME
} ask_moment;

/* It has a `measure` or a `key`, or neither if nothing is asked. */
typedef struct {
    key_text measure; /* as for --measure */
    ask_moment until;
    double time;      /* s that the run lasts, for ASK_AT_TIME */
    key_text key;     /* a number of the scene, which is then hidden */
    double tolerance; /* as a part of the answer */
} lesson_ask;

/* A plain value. */
typedef struct {
    lesson_range vary[MOST_LESSON_RANGES];
    size_t vary_count;
    key_text hide[MOST_HIDDEN_KEYS];
    size_t hide_count;
    lesson_ask ask;
    uint32_t variant; /* whose values the scene has, or 0 if none was drawn */
} lesson_problem;

/* Never NULL. Its keys are spelt as scene_number_key does. A key's number may be gone, as a burst is once it
 * has fired. */
const lesson_problem *lesson_problem_of(const carom_scene *scene);
/* Start from lesson_problem_of. A refusal changes nothing. The measure's name is left to src/experiment. */
bool lesson_problem_set(carom_scene *scene, const lesson_problem *problem, carom_error *error);

/* For a lesson that has been changed, and so is no longer the variant that it was drawn as. */
void lesson_forget_variant(carom_scene *scene);

bool lesson_asks(const carom_scene *scene);
/* Whether `hide` or `ask` names this key, which is spelt as scene_number_key does. */
bool lesson_hides(const carom_scene *scene, const char *key);
/* False if there is no room for another. */
bool lesson_problem_hide(lesson_problem *problem, const char *key, bool hidden);

/* As scene_number_find, for a number that this scene has, and that is no switch. */
bool lesson_find_number(const carom_scene *scene, const char *key, scene_number *number, carom_error *error);

struct lesson_record;

/* Once the scene has all its things. */
bool lesson_problem_from_record(carom_scene *scene, const struct lesson_record *record, carom_error *error);
/* The texts belong to the scene. */
void lesson_problem_to_record(const carom_scene *scene, struct lesson_record *record);

#endif
