/* A run's two CSV files: the trace, with a row for each moment, and the log, with one for each impact. */
#ifndef CAROM_LOGS_H
#define CAROM_LOGS_H

#include "csv.h"

#include <carom/scene.h>

void trace_write_header(csv_writer *csv, const carom_scene *scene);
void trace_write_row(csv_writer *csv, const carom_world *world, double time);

void impact_log_write_header(csv_writer *csv, const carom_scene *scene);

#endif
