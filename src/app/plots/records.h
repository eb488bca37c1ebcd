/* What the plots against time are drawn from. */
#ifndef CAROM_RECORDS_H
#define CAROM_RECORDS_H

#include "core.h"
#include "gas_readings.h"
#include "samples.h"

enum {
    RECORD_BALLS = 6
};

typedef struct {
    double time; /* s */
    carom_ledger ledger;
    gas_mean gas;                    /* only for the charts that fill it in */
    double centre_energy;            /* J that the centre's frame leaves out of the ledger's kinetic energy */
    double total_energy;             /* J, the same in either frame */
    ball_motion balls[RECORD_BALLS]; /* NAN where a ball was not sampled */
    double momenta[RECORD_BALLS];    /* kg m/s, along x */
} record_row;

typedef struct {
    record_row *rows; /* in time order; the caller frees them */
    size_t count;
    size_t shown; /* the row of the moment that is shown */
    size_t balls[RECORD_BALLS];
    size_t ball_count;
} record_table;

/* The samples from one time to another, in s, with the moment that is shown among them. The balls are the
 * chosen one, or all if there are few and none is chosen or they share a track. The motion, the kinetic
 * energy and the total momentum are in the frame that is in use. False for want of memory. */
bool records_gather(record_table *table, const app_core *app, double from, double to);

#endif
