/* The files that a command's options name. `set` is those options. */
#ifndef CAROM_OUTPUTS_H
#define CAROM_OUTPUTS_H

#include "csv.h"
#include "file.h"
#include "options.h"

/* Refuses one that is another of them, or a file that the command reads. Only --save may replace its scene.
 */
bool outputs_check(const arguments *given, uint64_t set, carom_error *error);

/* `files` has one for each option, which is all zeros unless it was given. */
typedef bool outputs_filler(const safe_file *files, const void *context, carom_error *error);

/* Opens them before `fill` runs, so that a bad path costs no time. None replaces an old file until all are
 * whole, and Ctrl+C leaves nothing behind, provided that every thread is started inside `fill`. */
bool outputs_write(const arguments *given, uint64_t set, outputs_filler *fill, const void *context,
                   carom_error *error);

bool output_put(const safe_file *file, const void *bytes, size_t size, carom_error *error);
/* Moves the rows so far into the file. */
bool output_flush(const safe_file *file, csv_writer *csv, carom_error *error);
csv_dialect outputs_dialect(const arguments *given);

#endif
