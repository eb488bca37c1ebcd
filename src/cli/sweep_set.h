/* `carom sweep SET --variants N`: a set's answer key. */
#ifndef CAROM_SWEEP_SET_H
#define CAROM_SWEEP_SET_H

#include "command.h"
#include "text.h"

/* `file` is the set's. */
exit_status sweep_set(const text_buffer *file, const arguments *given, FILE *out, FILE *err,
                      carom_error *error);

#endif
