/* What `carom lab` prints. */
#ifndef CAROM_LAB_REPORT_H
#define CAROM_LAB_REPORT_H

#include "lab_inputs.h"

#include <stdio.h>

typedef struct {
    const carom_lab *lab;
    const lab_input *inputs;
    size_t count; /* of inputs */
} lab_report;

/* Why an input gives no e, after `lead`; and the --columns for each likely reading of it. */
void lab_report_fault(FILE *out, const char *format, const lab_input *input);
void lab_report_table(FILE *out, const lab_report *report);
void lab_report_json(FILE *out, const lab_report *report);

#endif
