/* What the desktop's user has asked of every program. Each kind of system has a file that provides it. */
#ifndef CAROM_WISHES_H
#define CAROM_WISHES_H

#include "host.h"

system_wishes wishes_read(void);

#endif
