/* A command, such as `carom run`. Each has a file of its own and a row in cli.c. */
#ifndef CAROM_CLI_COMMAND_H
#define CAROM_CLI_COMMAND_H

#include "cli.h"
#include "options.h"
#include "trial.h"
#include "workers.h"

typedef struct {
    const char *name; /* "" for the window, which needs no word */
    const char *usage;
    const char *summary;
    const char *examples;
    uint64_t options; /* beside --language, --help and --version, which every command has */
    bool takes_files; /* any number, in place of one scene */
    /* Prints no result unless it succeeds. On failure *error says why. */
    exit_status (*run)(const arguments *given, FILE *out, FILE *err, carom_error *error);
} command;

extern const command WINDOW_COMMAND;
extern const command RUN_COMMAND;
extern const command SWEEP_COMMAND;
extern const command RENDER_COMMAND;
extern const command LESSONS_COMMAND;
extern const command COLLIDE_COMMAND;
extern const command LAB_COMMAND;

/* Opens the scene that was named, or else the default one, with every --set. Prints its warning. */
carom_scene *command_open_scene(const arguments *given, FILE *err, carom_error *error);
void command_warn_of_scene(const carom_scene *scene, FILE *err);

/* From --time or --until, of which there must be one. */
bool command_read_end(const arguments *given, trial_end *end, carom_error *error);

/* The threads that --threads asks for. NULL on failure. */
workers *command_start_workers(const arguments *given, carom_error *error);

#endif
