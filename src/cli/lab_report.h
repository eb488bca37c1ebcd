/* What `carom lab` prints. */
#ifndef CAROM_LAB_REPORT_H
#define CAROM_LAB_REPORT_H

#include <carom/lab.h>

#include <stdio.h>

typedef struct {
    const carom_lab *lab;
    const char *const *paths;
    carom_lab_sheet *const *sheets;
    size_t count; /* of paths and sheets */
} lab_report;

void lab_report_table(FILE *out, const lab_report *report);
void lab_report_json(FILE *out, const lab_report *report);

#endif
