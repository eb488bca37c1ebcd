/* Picks the command, prints help, and turns a failure into a message and an exit status. */
#include "cli.h"

#include "command.h"
#include "fail.h"
#include "file.h"
#include "language.h"
#include "outputs.h"

#include <string.h>

extern const unsigned char asset_notices_txt[];

/* The first is the one that needs no name. */
static const command *const COMMANDS[] = {&WINDOW_COMMAND,  &RUN_COMMAND,     &SWEEP_COMMAND, &RENDER_COMMAND,
                                          &LESSONS_COMMAND, &COLLIDE_COMMAND, &LAB_COMMAND,   NULL};

static uint64_t options_of(const command *chosen)
{
    return chosen->options | OPTION_BIT(OPTION_LANGUAGE) | OPTION_BIT(OPTION_HELP) |
           OPTION_BIT(OPTION_VERSION) | (chosen == COMMANDS[0] ? OPTION_BIT(OPTION_NOTICES) : 0);
}

static void print_help(const command *chosen, FILE *out)
{
    const bool general = chosen == COMMANDS[0];
    fputs(general ? _("Carom, a sandbox of colliding balls for physics classrooms.\n\nUsage:\n")
                  : _("Usage:\n"),
          out);
    for (const command *const *each = COMMANDS; *each != NULL; each++) {
        if (general || *each == chosen) {
            fprintf(out, "  %-42s %s\n", (*each)->usage, _((*each)->summary));
        }
    }
    if (strstr(chosen->usage, "SCENE") != NULL) {
        text_print(out, _("\nSCENE is a file, %s, or a name that \"carom lessons\" lists.\n"),
                   CAROM_DEFAULT_SCENE);
    }
    fputs(_("\nOptions:\n"), out);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if ((options_of(chosen) & OPTION_BIT(id)) != 0 && OPTIONS[id].help != NULL) {
            const option *format = &OPTIONS[id];
            fprintf(out, "  %-15s %-10s %s\n", format->name, format->value != NULL ? format->value : "",
                    _(format->help));
        }
    }
    text_print(out, _("\nA number may have a decimal comma or a unit, as in 0,5 or 250g.\n\nExamples:\n%s"),
               chosen->examples);
    if (general) {
        fputs(_("\nEach command has its own help, as in: carom run --help\n"), out);
    }
}

/* The command that the first word names, or else the window. NULL if the word is a misspelt command. */
static const command *choose_command(const char *const *words, size_t count, carom_error *error)
{
    if (count == 0) {
        return COMMANDS[0];
    }
    text_guess guess = {.typed = words[0]};
    for (const command *const *each = COMMANDS + 1; *each != NULL; each++) {
        if (strcmp(words[0], (*each)->name) == 0) {
            return *each;
        }
        text_guess_offer(&guess, (*each)->name);
    }
    if (guess.nearest != NULL && !file_exists(words[0])) {
        fail_write(error, _("there is no command or file \"%s\"; did you mean \"%s\"?"),
                   text_shown(words[0]).text, guess.nearest);
        return NULL;
    }
    return COMMANDS[0];
}

/* What follows --language, or NULL. */
static const char *language_asked(const char *const *words, size_t count)
{
    const char *name = OPTIONS[OPTION_LANGUAGE].name;
    const size_t length = strlen(name);
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], name) == 0 && i + 1 < count) {
            return words[i + 1];
        }
        if (strncmp(words[i], name, length) == 0 && words[i][length] == '=') {
            return words[i] + length + 1;
        }
    }
    return NULL;
}

/* Before the words are parsed, so that a complaint about them is in that language too. */
static bool choose_language(const char *const *words, size_t count, carom_error *error)
{
    const char *code = language_asked(words, count);
    language_use(language_find(code));
    if (code == NULL || language_is_chosen()) {
        return true;
    }
    char codes[FORMATTED_BYTES] = "";
    for (const language *const *each = LANGUAGES; *each != NULL; each++) {
        text_list_add(codes, sizeof codes, (*each)->code);
    }
    return fail(error, _("there is no language \"%s\"; the choices are: %s"), text_shown(code).text, codes);
}

static exit_status obey(const command *chosen, const char *const *words, size_t count, FILE *out, FILE *err,
                        carom_error *error)
{
    arguments given;
    exit_status status = STATUS_DONE;
    if (!arguments_parse(words, count, options_of(chosen), chosen->takes_files, &given, error)) {
        status = STATUS_BAD_USAGE;
    } else if (given.text[OPTION_HELP] != NULL) {
        print_help(chosen, out);
    } else if (given.text[OPTION_VERSION] != NULL) {
        fputs("carom " CAROM_VERSION "\n", out);
    } else if (given.text[OPTION_NOTICES] != NULL) {
        fputs((const char *)asset_notices_txt, out);
    } else {
        status = chosen->run(&given, out, err, error);
    }
    arguments_free(&given);
    if (status == STATUS_DONE && !outputs_check_printed(out, error)) {
        status = STATUS_FAILED;
    }
    return status;
}

exit_status cli_run(const char *const *words, size_t count, FILE *out, FILE *err)
{
    /* "help run" is "run --help". */
    const char *const asking[] = {count == 2 ? words[1] : NULL, OPTIONS[OPTION_HELP].name};
    if ((count == 1 || count == 2) && strcmp(words[0], "help") == 0 && !file_exists(words[0])) {
        words = asking + 2 - count;
    }
    carom_error error = {""};
    const command *chosen =
        choose_language(words, count, &error) ? choose_command(words, count, &error) : NULL;
    const size_t named = chosen != NULL && chosen != COMMANDS[0];
    const exit_status status =
        chosen != NULL ? obey(chosen, words + named, count - named, out, err, &error) : STATUS_BAD_USAGE;
    if (status != STATUS_DONE) {
        fprintf(err, "carom: %s\n", error.message);
    }
    if (status == STATUS_BAD_USAGE) {
        text_print(err, named ? _("See: carom %s --help\n") : _("See: carom --help\n"),
                   named ? chosen->name : "");
    }
    return status;
}
