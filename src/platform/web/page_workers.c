/* Both ends of the messages between the page and its web workers. */
#include "page_state.h"

#include "browser.h"
#include "job_thread.h"

static void post(void *worker, const char *message, size_t size)
{
    browser_post_to_worker(((page_worker *)worker)->number, message, size);
}

static void terminate(void *worker)
{
    browser_terminate_worker(((page_worker *)worker)->number);
}

job_executor page_open_worker(web_page *page, worker_number number)
{
    page_worker *worker = &page->workers[number];
    *worker = (page_worker){(int)number, {post, terminate, worker, .clock = system_clock()}};
    return job_worker_executor(&worker->jobs);
}

void page_take_reply(web_page *page, int worker, const char *reply)
{
    job_worker_receive(&page->workers[worker].jobs, reply);
}

char *worker_serve(const char *message)
{
    return job_worker_serve(message, system_clock());
}

size_t worker_size_of(const char *reply)
{
    return job_message_size(reply);
}
