/* The files that a command's options name. `set` is those options. */
#ifndef CAROM_OUTPUTS_H
#define CAROM_OUTPUTS_H

#include "csv.h"
#include "draw_list.h"
#include "file.h"
#include "options.h"

/* Refuses one that is another of them, or a file that the command reads. Only --save may replace its scene.
 */
bool outputs_check(const arguments *given, uint64_t set, carom_error *error);

typedef struct {
    /* `files` has one for each option, which is all zeros unless it was given. */
    bool (*fill)(const safe_file *files, const void *context, carom_error *error);
    /* Prints the command's result. NULL if it has none. */
    void (*print)(FILE *out, const void *context);
    const void *context;
} outputs_job;

/* Opens the files before `fill` runs, so that a bad path costs no time. None replaces an old file until all
 * are whole and the result is printed. Ctrl+C leaves nothing behind, provided that every thread is started
 * inside `fill`. */
bool outputs_write(const arguments *given, uint64_t set, outputs_job job, FILE *out, carom_error *error);
/* Flushes `out`, and fails if any of what was printed there is lost. */
bool outputs_check_printed(FILE *out, carom_error *error);

bool output_put(const safe_file *file, const void *bytes, size_t size, carom_error *error);
/* Moves the rows so far into the file. */
bool output_flush(const safe_file *file, csv_writer *csv, carom_error *error);
/* Writes what `draw` begins and fills a list with, as PNG or SVG by the file's ending. */
bool output_picture(const safe_file *file, const char *title,
                    void (*draw)(draw_list *list, bool png, const void *context), const void *context,
                    carom_error *error);
csv_dialect outputs_dialect(const arguments *given);

#endif
