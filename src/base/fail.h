/* Filling in a carom_error. */
#ifndef CAROM_FAIL_H
#define CAROM_FAIL_H

#include "formatted.h"
#include "message.h"

#include <carom/base.h>

/* Writes the message, as printf would, unless `error` is NULL. Whatever it quotes is made fit to print. */
void fail_write(carom_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return fail(error, "...")`. A macro, so that the analyser sees that it is always false. */
#define fail(...) (fail_write(__VA_ARGS__), false)

#endif
