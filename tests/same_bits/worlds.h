/* Seeded worlds that between them reach each of the engine's solvers. */
#ifndef CAROM_TESTS_WORLDS_H
#define CAROM_TESTS_WORLDS_H

#include <carom/world.h>

typedef struct {
    const char *name;
    int steps;
    carom_world *(*build)(void);
    /* What is done to the world before each step, or NULL. */
    void (*act)(carom_world *world, int step);
    /* Whether the run got to what it is there for. */
    bool (*served)(const carom_world *world);
} trial;

extern const trial TRIALS[];
extern const size_t TRIAL_COUNT;

/* Ends the program with the message unless `done`. */
void must(bool done, const carom_error *error);

#endif
