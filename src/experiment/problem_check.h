/* Finds the variants of a problem that cannot be run or answered, before any pupil gets one. */
#ifndef CAROM_PROBLEM_CHECK_H
#define CAROM_PROBLEM_CHECK_H

#include <carom/scene.h>

enum {
    PROBLEM_CHECKED_VARIANTS = 200,
    PROBLEM_MOST_FAULTY = 20 /* variants, after which the check stops */
};

typedef struct problem_check problem_check;

/* Of variants 1 to `variants`, and of every combination of the ranges' ends. It works on a copy of the scene.
 * NULL on failure. */
problem_check *problem_check_begin(const carom_scene *scene, size_t variants, carom_error *error);
/* A few milliseconds of work, on any thread. Says whether the check is over. */
bool problem_check_slice(problem_check *check);
/* From 0 to 1. */
double problem_check_share(const problem_check *check);
/* How many different variants there are, or SIZE_MAX if they are beyond counting. */
size_t problem_check_combinations(const problem_check *check);

/* Once it is over. Each fault is told in whole sentences, with the numbers of the variants that have it. */
size_t problem_check_fault_count(const problem_check *check);
const char *problem_check_fault(const problem_check *check, size_t index);
/* The first variant that has it, or 0. */
uint32_t problem_check_example(const problem_check *check, size_t index);

/* At any time. It may be NULL. */
void problem_check_free(problem_check *check);

#endif
