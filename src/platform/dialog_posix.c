/* Runs zenity, kdialog or osascript. No shell is involved, and a name is only ever the value of an argument.
 */
#include "dialog.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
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

/* These programs exit with 1 on Cancel, and also when they or their toolkit cannot start. zenity can be told
 * to use another status for Cancel and for Esc. */
#define ZENITY_CANCELLED 71
#define QUOTED(number) #number
#define SETTING(name, number) name "=" QUOTED(number)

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
    text_add(&line->words, "--file-filter=");
    add_word(line, _("All files"), " | *");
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
    text_add(&line->words, request->patterns);
    text_add(&line->words, ")\n");
    add_word(line, _("All files"), " (*)");
    if (request->several) {
        add_word(line, "--multiple", "");
        add_word(line, "--separate-output", "");
    }
}

static void word_osascript(command_line *line, const dialog_request *request)
{
    /* AppleScript, not translated. */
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

/* This program's, with zenity's settings in place of any that it has. The caller frees it. */
static char **make_environment(void)
{
    static const char *const settings[] = {SETTING("ZENITY_CANCEL", ZENITY_CANCELLED),
                                           SETTING("ZENITY_ESC", ZENITY_CANCELLED)};
    size_t count = 0;
    while (environ[count] != NULL) {
        count++;
    }
    char **made = calloc(count + SDL_arraysize(settings) + 1, sizeof *made);
    if (made == NULL) {
        return NULL;
    }
    memcpy(made, settings, sizeof settings);
    for (size_t i = 0, used = SDL_arraysize(settings); i < count; i++) {
        if (strncmp(environ[i], "ZENITY_", strlen("ZENITY_")) != 0) {
            made[used++] = environ[i];
        }
    }
    return made;
}

/* What it prints goes to `output`, and its messages to `messages`, or nowhere if that is NULL. */
static bool start(const command_line *line, int output, FILE *messages, pid_t *child)
{
    char *words[MOST_WORDS + 1] = {line->words.text};
    posix_spawn_file_actions_t actions;
    if (line->words.failed || line->words.text == NULL || posix_spawn_file_actions_init(&actions) != 0) {
        return false;
    }
    for (size_t i = 1; i < line->count && i < MOST_WORDS; i++) {
        words[i] = words[i - 1] + strlen(words[i - 1]) + 1;
    }
    char **environment = make_environment();
    const bool started =
        environment != NULL && posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
        (messages != NULL
             ? posix_spawn_file_actions_adddup2(&actions, fileno(messages), STDERR_FILENO)
             : posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)) == 0 &&
        posix_spawnp(child, words[0], &actions, NULL, words, environment) == 0;
    free(environment);
    posix_spawn_file_actions_destroy(&actions);
    return started;
}

/* Until the program closes its output. False if it is to be stopped first. */
static bool listen_to(int input, const atomic_bool *stop, text_buffer *answer)
{
    while (!*stop && answer->length < MOST_ANSWER_BYTES && !answer->failed) {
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

typedef struct {
    int status;         /* or -1 if it never started, or a signal ended it */
    bool stopped;       /* by Carom */
    char messages[512]; /* the start of them */
} program_ending;

/* The caller frees `answer`. */
static program_ending run_program(const command_line *line, const atomic_bool *stop, text_buffer *answer)
{
    program_ending ending = {.status = -1};
    int ends[2];
    if (pipe(ends) != 0) {
        return ending;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    FILE *messages = tmpfile();
    pid_t child = 0;
    const bool started = start(line, ends[1], messages, &child);
    close(ends[1]);
    ending.stopped = started && !listen_to(ends[0], stop, answer);
    close(ends[0]);
    if (ending.stopped) {
        kill(child, SIGKILL);
    }
    int status = 0;
    while (started && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    ending.status = started && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (messages != NULL) {
        rewind(messages);
        ending.messages[fread(ending.messages, 1, sizeof ending.messages - 1, messages)] = '\0';
        fclose(messages);
    }
    return ending;
}

/* ---- Telling Cancel from a failure ---- */

/* A program that fails says why. */
static bool declined_silently(const program_ending *ending)
{
    return ending->status == 1 && *ending->messages == '\0';
}

static bool zenity_was_cancelled(const program_ending *ending, const atomic_bool *stop)
{
    (void)stop;
    return ending->status == ZENITY_CANCELLED || declined_silently(ending);
}

/* It often warns of something even as it works, so it is started again to see whether it can. Even --version
 * needs the display. */
static bool kdialog_was_cancelled(const program_ending *ending, const atomic_bool *stop)
{
    if (ending->status != 1 || declined_silently(ending)) {
        return ending->status == 1;
    }
    command_line line = {0};
    text_buffer answer = {0};
    add_word(&line, "kdialog", "");
    add_word(&line, "--version", "");
    const program_ending probe = run_program(&line, stop, &answer);
    free(answer.text);
    free(line.words.text);
    return probe.status == 0 || probe.stopped;
}

/* -128 is AppleScript's error number for Cancel. */
static bool osascript_was_cancelled(const program_ending *ending, const atomic_bool *stop)
{
    (void)stop;
    return declined_silently(ending) || strstr(ending->messages, "(-128)") != NULL;
}

typedef struct {
    void (*word)(command_line *line, const dialog_request *request);
    bool (*was_cancelled)(const program_ending *ending, const atomic_bool *stop);
} dialog_program;

static dialog_outcome try_program(dialog_program program, const dialog_request *request, text_buffer *paths)
{
    command_line line = {0};
    text_buffer answer = {0};
    program.word(&line, request);
    const program_ending ending = run_program(&line, request->stop, &answer);
    if (!ending.stopped && ending.status == 0) {
        split_paths(&answer, paths);
    }
    free(answer.text);
    free(line.words.text);
    if (paths->length > 0) {
        return DIALOG_CHOSEN;
    }
    return ending.stopped || program.was_cancelled(&ending, request->stop) ? DIALOG_CANCELLED
                                                                           : DIALOG_MISSING;
}

dialog_outcome dialog_run(const dialog_request *request, text_buffer *paths)
{
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    const bool kde = desktop != NULL && strstr(desktop, "KDE") != NULL;
    const dialog_program zenity = {word_zenity, zenity_was_cancelled};
    const dialog_program kdialog = {word_kdialog, kdialog_was_cancelled};
    const dialog_program programs[] = {
        kde ? kdialog : zenity, kde ? zenity : kdialog, {word_osascript, osascript_was_cancelled}};
    dialog_outcome outcome = DIALOG_MISSING;
    for (size_t i = 0; i < SDL_arraysize(programs) && outcome == DIALOG_MISSING; i++) {
        outcome = try_program(programs[i], request, paths);
    }
    return outcome;
}
