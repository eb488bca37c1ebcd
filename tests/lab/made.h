/* Measurements that the tests make up from closed forms, and the calls that read them. */
#ifndef CAROM_TESTS_MADE_H
#define CAROM_TESTS_MADE_H

#include "check.h"

#include "fail.h"
#include "random.h"
#include "text.h"

#include <carom/lab.h>

/* Unless it says otherwise, 0.5 kg at 0.8 m/s hits 0.25 kg at rest, filmed at 50 Hz for 2 s. */
typedef struct {
    double e;
    double rate;
    double length;   /* s */
    double impact;   /* s, at the middle of the contact */
    double noise;    /* m, or m/s */
    double smear;    /* s of contact */
    double drag;     /* 1/s */
    double end_stop; /* s after the impact at which cart 2 bounces back */
    double before[2];
    double gaps; /* the share of cells that are empty */
    bool velocities;
    bool facing;
    uint64_t seed;
} made_carts;

/* Without noise. */
double made_cart(made_carts carts, size_t body, double time);
/* A ball that falls from 1 m at time 0. */
double made_ball(double e, double time);

void made_add(text_buffer *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* The header, then a line for each sample. In `row`, T is the time, A and B the carts, and 1 and 2 the same
 * in thousandths. Valid until the next call. */
const char *made_file(made_carts carts, const char *header, const char *row);

typedef struct {
    carom_lab *lab;
    carom_lab_sheet *sheet;
    bool done;
    carom_error error;
} made_reading;

/* Each frees the reading before it. */
made_reading *made_try(const void *bytes, size_t size, const carom_lab_options *options);
/* It must give e. */
made_reading *made_read(const char *text);
double made_e(const char *text);
/* The message. It must be refused. */
const char *made_refusal(const char *text);
bool made_notes(const made_reading *reading, const char *words);
bool made_warns(const carom_lab *lab, size_t run, const char *words);
/* For cmocka_run_group_tests. */
int made_tidy(void **state);

#endif
