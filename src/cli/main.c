#include "cli.h"

#include <signal.h>

int main(int count, char **words)
{
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write, which is cleared up */
#endif
    return (int)cli_run((const char *const *)words + 1, count > 0 ? (size_t)count - 1 : 0, stdout, stderr);
}
