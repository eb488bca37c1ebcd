/* The command line. docs/command-line.md describes it. */
#ifndef CAROM_CLI_H
#define CAROM_CLI_H

#include <stdio.h>

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* bad data, or a failed write */
    STATUS_BAD_USAGE = 2
} exit_status;

/* `words` are those after the program's name. Results go to `out`, and messages and progress to `err`. */
exit_status cli_run(const char *const *words, size_t count, FILE *out, FILE *err);

#endif
