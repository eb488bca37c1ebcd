#include "fake_helper.h"

#include "check.h"

#include <stdlib.h>
#include <string.h>

static void send_letter(void *context, const char *letter, size_t size)
{
    fake_helper *helper = context;
    assert_null(helper->letter);
    helper->letter = malloc(size);
    if (helper->letter == NULL) {
        abort();
    }
    memcpy(helper->letter, letter, size);
    helper->letters++;
}

static void recall(void *context)
{
    fake_helper *helper = context;
    assert_non_null(helper->letter);
    free(helper->letter);
    helper->letter = NULL;
    helper->recalls++;
}

side_thread fake_helper_engage(fake_helper *helper, wall_clock clock)
{
    *helper = (fake_helper){.relay = {.post = {send_letter, recall, helper}, .clock = clock}};
    return relay_thread(&helper->relay);
}

void fake_helper_answer(fake_helper *helper, bool fails)
{
    if (helper->letter != NULL) {
        char *answer = fails ? NULL : relay_serve(helper->letter, helper->relay.clock);
        free(helper->letter);
        helper->letter = NULL;
        relay_receive(&helper->relay, answer);
        free(answer);
    }
}
