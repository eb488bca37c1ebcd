/* The table with a row for each impact, as both `carom run` and the window write it. */
#ifndef CAROM_IMPACT_CSV_H
#define CAROM_IMPACT_CSV_H

#include "csv.h"

#include <carom/world.h>

void impact_csv_header(csv_writer *csv);
/* `a` and `b` are names. A restitution that is NAN is left out. */
void impact_csv_row(csv_writer *csv, const carom_impact *impact, const char *a, const char *b);

#endif
