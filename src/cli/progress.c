#include "progress.h"

#include "formatted.h"
#include "message.h"

#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

#define FIRST_BAR_AFTER 0.5 /* s */
#define BAR_EVERY 0.1       /* s */
#define LINE_EVERY 5.0      /* s */

double progress_clock(void)
{
#ifdef _WIN32
    return 1e-3 * (double)GetTickCount64();
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
#endif
}

progress progress_start(FILE *stream, double now)
{
    return (progress){stream, isatty(fileno(stream)) == 1, now, now + FIRST_BAR_AFTER, 0};
}

void progress_show(progress *bar, double share, double now)
{
    static const char full[] = "##############################";
    static const int width = sizeof full - 1;
    if (now < bar->due || share <= 0 || (!bar->terminal && now < bar->started + LINE_EVERY)) {
        return;
    }
    const double left = (now - bar->started) * (1 - share) / share;
    const bool in_hours = left >= 2 * 3600;
    const bool in_minutes = left >= 2 * 60;
    char words[64];
    text_format(words, sizeof words,
                in_hours     ? _("%3d%%, about %.0f h left")
                : in_minutes ? _("%3d%%, about %.0f min left")
                             : _("%3d%%, about %.0f s left"),
                (int)(100 * share),
                left / (in_hours     ? 3600
                        : in_minutes ? 60
                                     : 1));
    if (bar->terminal) {
        bar->drawn = fprintf(bar->stream, "\r[%-*.*s] %-28s", width, (int)(share * width), full, words) - 1;
    } else {
        fprintf(bar->stream, "carom: %s\n", words);
    }
    fflush(bar->stream);
    bar->due = now + (bar->terminal ? BAR_EVERY : LINE_EVERY);
}

void progress_end(progress *bar)
{
    if (bar->drawn > 0) {
        fprintf(bar->stream, "\r%*s\r", bar->drawn, "");
        bar->drawn = 0;
    }
}
