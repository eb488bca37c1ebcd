/* Stands in for a web worker, and answers when the test says so. */
#ifndef CAROM_TESTS_FAKE_HELPER_H
#define CAROM_TESTS_FAKE_HELPER_H

#include "relay.h"

typedef struct {
    relay_state relay;
    char *letter; /* that is still to be answered, or NULL */
    int letters;
    int recalls;
} fake_helper;

side_thread fake_helper_engage(fake_helper *helper, wall_clock clock);
/* Does nothing if there is no letter. */
void fake_helper_answer(fake_helper *helper, bool fails);

#endif
