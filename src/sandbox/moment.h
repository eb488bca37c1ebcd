/* A sandbox as it was at one moment, kept for rewinding or undo. */
#ifndef CAROM_MOMENT_H
#define CAROM_MOMENT_H

#include "sandbox.h"

/* NULL on failure. */
sandbox_state *moment_keep(const sandbox_state *sandbox, carom_error *error);
void moment_free(sandbox_state *moment);
/* No less than the memory that it holds, since it counts the start even if that is shared. */
size_t moment_bytes(const sandbox_state *moment);

/* The two change places, but the sandbox keeps what carries on through rewinding. */
void moment_exchange(sandbox_state *sandbox, sandbox_state *moment);

#endif
