#include "wishes.h"

/* SDL2 does not say, and each desktop keeps these in a service of its own. */
system_wishes wishes_read(void)
{
    return (system_wishes){0};
}
