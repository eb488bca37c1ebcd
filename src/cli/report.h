/* The state at the end of a run: its ledgers and its balls. */
#ifndef CAROM_REPORT_H
#define CAROM_REPORT_H

#include <carom/scene.h>

#include <stdio.h>

/* With every digit and every ball. */
void report_json(FILE *out, const carom_scene *scene);
/* Rounded, and with no more balls than a person would read. */
void report_table(FILE *out, const carom_scene *scene);

#endif
