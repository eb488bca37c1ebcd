/* Both ends of the post between the page and its web workers. */
#include "page_state.h"

#include "browser.h"

#include <SDL.h>

static double seconds_now(void *context)
{
    (void)context;
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

wall_clock page_clock(void)
{
    return (wall_clock){seconds_now, NULL};
}

static void send_letter(void *helper, const char *letter, size_t size)
{
    browser_send_letter(((page_helper *)helper)->number, letter, size);
}

static void recall(void *helper)
{
    browser_recall_helper(((page_helper *)helper)->number);
}

side_thread page_engage_helper(web_page *page, helper_number number)
{
    page_helper *helper = &page->helpers[number];
    *helper = (page_helper){(int)number, {.post = {send_letter, recall, helper}, .clock = page_clock()}};
    return relay_thread(&helper->relay);
}

void page_take_answer(web_page *page, int helper, const char *answer)
{
    relay_receive(&page->helpers[helper].relay, answer);
}

char *helper_serve(const char *letter)
{
    return relay_serve(letter, page_clock());
}

size_t helper_size_of(const char *answer)
{
    return relay_size_of(answer);
}
