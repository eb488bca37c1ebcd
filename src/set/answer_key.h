/* The values that each class number gets in each lesson of a set, and the answers. Class number N has variant
 * N of every lesson. */
#ifndef CAROM_ANSWER_KEY_H
#define CAROM_ANSWER_KEY_H

#include "csv.h"
#include "question.h"
#include "set.h"

typedef struct {
    double values[MOST_LESSON_RANGES];
    asked_value answer; /* its value is NaN if nothing is asked, or no answer was found */
    char *problem;      /* why none was, or NULL */
    char *choice; /* the right one, with these values; NULL if there is none, or a number is asked for */
} key_cell;

typedef struct {
    carom_scene *scene; /* before any values are drawn */
    key_cell *cells;    /* for each class number, from 1 */
} key_column;

typedef struct {
    size_t lesson_count;
    size_t class_size;
    key_column columns[SET_MOST_LESSONS];
    size_t done; /* cells, a column after another */
    bool running;
    answer_run run;
} answer_key;

/* NULL on failure. */
answer_key *answer_key_begin(const lesson_set *set, size_t class_size, carom_error *error);
/* A few milliseconds of work. Says whether the key is whole. */
bool answer_key_slice(answer_key *key);
bool answer_key_is_whole(const answer_key *key);
/* It may be NULL. */
void answer_key_free(answer_key *key);

/* The whole key, with a row for each class number, and for each lesson its values and then its answer. */
void answer_key_write(const answer_key *key, csv_writer *csv);

#endif
