/* Runs zenity, kdialog or osascript. No shell is involved, and a name is only ever the value of an argument.
 */
#include "dialog.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __GLIBC__ /* whose unistd.h has it */
extern char **environ;
#endif

enum {
    MOST_WORDS = 12,
    MOST_ANSWER_BYTES = 1 << 20,
    STOP_CHECK_MS = 100
};

/* A program's name and arguments, each with its closing zero. */
typedef struct {
    text_buffer words;
    size_t count;
} command_line;

static void add_word(command_line *line, const char *start, const char *rest)
{
    text_add(&line->words, start);
    text_add_bytes(&line->words, rest, strlen(rest) + 1);
    line->count++;
}

static void add_place(command_line *line, const char *option, const dialog_request *request)
{
    text_add(&line->words, option);
    add_word(line, request->folder, request->name != NULL ? request->name : "");
}

static void word_zenity(command_line *line, const dialog_request *request)
{
    add_word(line, "zenity", "");
    add_word(line, "--file-selection", "");
    add_word(line, "--title=", request->title);
    add_place(line, "--filename=", request);
    text_add(&line->words, "--file-filter=");
    text_add(&line->words, request->filter_name);
    add_word(line, " | ", request->patterns);
    add_word(line, "--file-filter=All files | *", "");
    if (request->name != NULL) {
        add_word(line, "--save", "");
        add_word(line, "--confirm-overwrite", "");
    } else if (request->several) {
        add_word(line, "--multiple", "");
        add_word(line, "--separator=\n", "");
    }
}

static void word_kdialog(command_line *line, const dialog_request *request)
{
    add_word(line, "kdialog", "");
    add_word(line, "--title=", request->title);
    add_word(line, request->name != NULL ? "--getsavefilename" : "--getopenfilename", "");
    add_place(line, "", request); /* a whole path, so never taken for an option */
    text_add(&line->words, request->filter_name);
    text_add(&line->words, " (");
    add_word(line, request->patterns, ")\nAll files (*)");
    if (request->several) {
        add_word(line, "--multiple", "");
        add_word(line, "--separate-output", "");
    }
}

static void word_osascript(command_line *line, const dialog_request *request)
{
    static const char script[] =
        "on run {place, mode, suggestion}\n"
        "set origin to (POSIX file place) as alias\n"
        "activate\n"
        "if mode is \"save\" then return POSIX path of (choose file name default name suggestion default "
        "location origin)\n"
        "if mode is \"one\" then return POSIX path of (choose file default location origin)\n"
        "set paths to \"\"\n"
        "repeat with chosen in (choose file default location origin with multiple selections allowed)\n"
        "set paths to paths & POSIX path of chosen & linefeed\n"
        "end repeat\n"
        "return paths\n"
        "end run";
    add_word(line, "osascript", "");
    add_word(line, "-e", "");
    add_word(line, script, "");
    add_word(line, request->folder, ""); /* a whole path, which ends the options */
    add_word(line, request->name != NULL ? "save" : request->several ? "several" : "one", "");
    add_word(line, request->name != NULL ? request->name : "", "");
}

/* What it prints goes to `output`, and its toolkit's warnings nowhere. */
static bool start(const command_line *line, int output, pid_t *child)
{
    char *words[MOST_WORDS + 1] = {line->words.text};
    posix_spawn_file_actions_t actions;
    if (line->words.failed || line->words.text == NULL || posix_spawn_file_actions_init(&actions) != 0) {
        return false;
    }
    for (size_t i = 1; i < line->count && i < MOST_WORDS; i++) {
        words[i] = words[i - 1] + strlen(words[i - 1]) + 1;
    }
    const bool started =
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0) == 0 &&
        posix_spawnp(child, words[0], &actions, NULL, words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    return started;
}

/* Until the program closes its output. False if it is to be stopped first. */
static bool listen_to(int input, SDL_atomic_t *stop, text_buffer *answer)
{
    while (SDL_AtomicGet(stop) == 0 && answer->length < MOST_ANSWER_BYTES && !answer->failed) {
        if (poll(&(struct pollfd){.fd = input, .events = POLLIN}, 1, STOP_CHECK_MS) > 0) {
            char block[4096];
            const ssize_t size = read(input, block, sizeof block);
            if (size > 0) {
                text_add_bytes(answer, block, (size_t)size);
            } else if (size == 0 || errno != EINTR) {
                return size == 0;
            }
        }
    }
    return false;
}

/* A path starts with a slash, so any other line is the rest of a name that has a line feed in it. */
static void split_paths(text_buffer *answer, text_buffer *paths)
{
    while (answer->length > 0 && answer->text[answer->length - 1] == '\n') {
        answer->text[--answer->length] = '\0';
    }
    for (const char *at = answer->text; at != NULL;) {
        const char *end = strstr(at, "\n/");
        if (*at == '/') {
            text_add_bytes(paths, at, end != NULL ? (size_t)(end - at) : strlen(at));
            text_add_bytes(paths, "", 1);
        }
        at = end != NULL ? end + 1 : NULL;
    }
}

static dialog_outcome run_program(const command_line *line, SDL_atomic_t *stop, text_buffer *paths)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return DIALOG_MISSING;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t child = 0;
    const bool started = start(line, ends[1], &child);
    close(ends[1]);
    text_buffer answer = {0};
    const bool heard = started && listen_to(ends[0], stop, &answer);
    close(ends[0]);
    if (started && !heard) {
        kill(child, SIGKILL);
    }
    int status = 0;
    while (started && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const int code = started && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (heard && code == 0) {
        split_paths(&answer, paths);
    }
    free(answer.text);
    if (paths->length > 0) {
        return DIALOG_CHOSEN;
    }
    return code == 1 || (started && !heard) ? DIALOG_CANCELLED : DIALOG_MISSING;
}

dialog_outcome dialog_run(const dialog_request *request, text_buffer *paths)
{
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    const bool kde = desktop != NULL && strstr(desktop, "KDE") != NULL;
    void (*const programs[])(command_line *, const dialog_request *) = {
        kde ? word_kdialog : word_zenity, kde ? word_zenity : word_kdialog, word_osascript};
    dialog_outcome outcome = DIALOG_MISSING;
    for (size_t i = 0; i < SDL_arraysize(programs) && outcome == DIALOG_MISSING; i++) {
        command_line line = {0};
        programs[i](&line, request);
        outcome = run_program(&line, request->stop, paths);
        free(line.words.text);
    }
    return outcome;
}
