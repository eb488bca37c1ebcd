/* The program is marked as one with windows, so a double click opens no console. Run from one, it borrows it.
 */
#include "cli.h"
#include "message.h"
#include "wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <windows.h>

/* From Microsoft's C library, whose headers leave it out. A Windows console leaves "*.csv" to the program. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand_wildcards, int *mode);

enum {
    MESSAGE_BYTES = 1 << 16
};

static bool leads_somewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/* A stream that was sent to a file or a pipe is left so. */
static void connect_stream(FILE *stream, bool has_console)
{
    if (!leads_somewhere(stream) && freopen(has_console ? "CONOUT$" : "NUL", "w+", stream) == NULL) {
        return;
    }
    if (_isatty(_fileno(stream))) {
        setvbuf(stream, NULL, _IOFBF,
                MESSAGE_BYTES); /* a console garbles UTF-8 that comes a byte at a time */
    }
    _setmode(_fileno(stream), _O_BINARY); /* the same bytes as on any other system */
}

static exit_status run(FILE *err)
{
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, true, &(int){0});
    char **words = wide != NULL ? calloc((size_t)count + 1, sizeof *words) : NULL;
    size_t given = 0;
    while (words != NULL && (int)given + 1 < count &&
           (words[given] = wide_to_text(wide[given + 1])) != NULL) {
        given++;
    }
    exit_status status = STATUS_FAILED;
    if (words != NULL && (int)given + 1 >= count) {
        status = cli_run((const char *const *)words, given, stdout, err);
    } else {
        fputs(_("carom: there is not enough memory\n"), err);
    }
    while (given > 0) {
        free(words[--given]);
    }
    free(words);
    return status;
}

/* With nowhere to print, the cause of a failure goes into a message box. */
static exit_status run_without_console(void)
{
    int ends[2];
    FILE *err = _pipe(ends, MESSAGE_BYTES, _O_BINARY | _O_NOINHERIT) == 0 ? _fdopen(ends[1], "wb") : NULL;
    if (err == NULL) {
        return run(stderr);
    }
    DWORD mode = PIPE_NOWAIT; /* nobody reads it until the end, so what does not fit is dropped */
    HANDLE writing = (HANDLE)_get_osfhandle(ends[1]); /* NOLINT(performance-no-int-to-ptr) */
    SetNamedPipeHandleState(writing, &mode, NULL, NULL);
    const exit_status status = run(err);
    fclose(err);
    char message[MESSAGE_BYTES] = "";
    if (status != STATUS_DONE && _read(ends[0], message, sizeof message - 1) > 0) {
        wchar_t *wide = wide_from_text(message);
        MessageBoxW(NULL, wide, L"Carom", MB_OK | MB_ICONERROR);
        free(wide);
    }
    _close(ends[0]);
    return status;
}

int main(void)
{
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    const bool is_heard = has_console || leads_somewhere(stderr);
    connect_stream(stdout, has_console);
    connect_stream(stderr, has_console);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const exit_status status = is_heard ? run(stderr) : run_without_console();
    fflush(stderr);
    fflush(stdout);
    SetConsoleOutputCP(code_page);
    return (int)status;
}
