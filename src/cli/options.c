#include "options.h"

#include "fail.h"
#include "format.h"
#include "picture.h"
#include "plan.h"
#include "text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_RUN 1e9      /* s */
#define SHORTEST_SAMPLE 1e-9 /* s */
#define LARGEST_SEED (0x1p53 - 1)
/* A range for a number whose command has its own words for what is impossible. */
#define ANY_NUMBER (-DBL_MAX), DBL_MAX
#define VELOCITY_OPTIONS(first, stem)                                         \
    [first] = {stem "x", "M/S", NULL, QUANTITY_SPEED, ANY_NUMBER},            \
    [(first) + 1] = {stem "y", "M/S", NULL, QUANTITY_SPEED, ANY_NUMBER},      \
    [(first) + 2] = {stem "-speed", "M/S", NULL, QUANTITY_SPEED, ANY_NUMBER}, \
    [(first) + 3] = {stem "-direction", "DEGREES", NULL, QUANTITY_ANGLE, ANY_NUMBER}

const option OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "FILE",
                       .help = N_("Or -o. A picture at --time (.png, .svg), or a clip up to it (.gif)")},
    [OPTION_TIME] = {"--time", "SECONDS", N_("Simulate for this long"), QUANTITY_TIME, 0, LONGEST_RUN},
    [OPTION_UNTIL] = {"--until", "EVENT",
                      .help = N_("Or until the first collision or impact, or until rest")},
    [OPTION_VARY] = {"--vary", "KEY=RANGE",
                     .help = N_("FROM:TO:STEP or [A, B, C]; several give every combination")},
    [OPTION_RANDOM] = {"--random", "KEY=RANGE",
                       .help = N_("LOW:HIGH, drawn evenly for each run; may be repeated")},
    [OPTION_RUNS] = {"--runs", "N", N_("How many random runs (default: 1000)"), QUANTITY_COUNT, 1,
                     PLAN_MOST_RUNS},
    [OPTION_SEED] = {"--seed", "N", N_("The same seed gives the same draws (default: 1)"), QUANTITY_COUNT,
                     -LARGEST_SEED, LARGEST_SEED},
    [OPTION_MEASURE] = {"--measure", "PATH",
                        .help = N_("Such as time, energy.heat or balls.1.speed; may be repeated")},
    [OPTION_VARIANTS] = {"--variants", "N", N_("Give a problem's answer key, for variants 1 to N"),
                         QUANTITY_COUNT, 1, PLAN_MOST_RUNS},
    [OPTION_PLOT] = {"--plot", "FILE",
                     .help = N_("Draw the first measure and its fit or histogram, as .svg or .png")},
    [OPTION_SET] = {"--set", "KEY=VALUE", .help = N_("Change a key of the scene; may be repeated")},
    [OPTION_VARIANT] = {"--variant", "N", N_("Give a problem the numbers of this variant"), QUANTITY_COUNT, 1,
                        LAST_VARIANT},
    [OPTION_WIDTH] = {"--width", "PIXELS", N_("By default the longer side is 1600, or 800 for a clip"),
                      QUANTITY_COUNT, PICTURE_LEAST_SIDE, PICTURE_MOST_SIDE},
    [OPTION_HEIGHT] = {"--height", "PIXELS", N_("A side that is not given follows the box's shape"),
                       QUANTITY_COUNT, PICTURE_LEAST_SIDE, PICTURE_MOST_SIDE},
    [OPTION_THEME] = {"--theme", "NAME", .help = N_("dark (default) or light")},
    [OPTION_SHOW] = {"--show", "LIST",
                     .help = N_("The instruments, such as names,velocity or none (default: the scene's)")},
    [OPTION_BARE] = {"--bare", .help = N_("Leave out the title, the time and the key")},
    [OPTION_SPEED] = {"--speed", "FACTOR", N_("Play a clip this fast, such as 0.25 for slow motion"),
                      QUANTITY_FRACTION, 1e-6, 1000},
    [OPTION_M1] = {"--m1", "KG", N_("The mass of body 1"), QUANTITY_MASS, ANY_NUMBER},
    [OPTION_M2] = {"--m2", "KG", N_("The mass of body 2"), QUANTITY_MASS, ANY_NUMBER},
    [OPTION_U1] = {"--u1", "M/S", N_("The velocity of body 1 before, in a line"), QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_U2] = {"--u2", "M/S", N_("The velocity of body 2 before, in a line"), QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_V1] = {"--v1", "M/S", N_("The velocity of body 1 after"), QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_V2] = {"--v2", "M/S", N_("The velocity of body 2 after"), QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_DROP] = {"--drop", "METRES", N_("The height that a ball fell from"), QUANTITY_LENGTH, ANY_NUMBER},
    [OPTION_REBOUND] = {"--rebound", "METRES", N_("The height that it rose to"), QUANTITY_LENGTH, ANY_NUMBER},
    [OPTION_SHEET] = {"--sheet", "NAME", .help = N_("A workbook's sheet, by its name or number, or all")},
    [OPTION_COLUMNS] = {"--columns", "LIST",
                        .help = N_("What each column holds, as t,x1,-,x2 or t=1,x1=Red,x2=4")},
    [OPTION_UNITS] = {"--units", "LIST", .help = N_("The columns' units, as ms,cm or x1=mm")},
    [OPTION_RATE] = {"--rate", "HZ", N_("Rows each second, for a file with no time column"), QUANTITY_RATE,
                     1e-3, 1e9},
    [OPTION_BEFORE] = {"--before", "FROM:TO",
                       .help = N_("The times to fit before the impact (default: found)")},
    [OPTION_AFTER] = {"--after", "FROM:TO", .help = N_("The times to fit after it")},
    [OPTION_CSV] = {"--csv", "FILE.csv", .help = N_("Write a row for each run")},
    [OPTION_SVG] = {"--svg", "FILE.svg", .help = N_("Draw the data, the fits, and e against speed")},
    [OPTION_M3] = {"--m3", "KG", N_("The mass of the third piece of an explosion"), QUANTITY_MASS,
                   ANY_NUMBER},
    [OPTION_TOTAL_MASS] = {"--total-mass", "KG", N_("The mass of all the pieces together"), QUANTITY_MASS,
                           ANY_NUMBER},
    [OPTION_U] = {"--u", "M/S", N_("The velocity before an explosion, in a line"), QUANTITY_SPEED,
                  ANY_NUMBER},
    [OPTION_V3] = {"--v3", "M/S", N_("The velocity of the third piece, in a line"), QUANTITY_SPEED,
                   ANY_NUMBER},
    [OPTION_U1X] = {"--u1x", "M/S",
                    N_("In a plane, the x part of --u1; likewise --u2x, --ux, --v1x, --v2x, --v3x"),
                    QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_U1Y] = {"--u1y", "M/S", N_("Its y part; likewise for the others"), QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_U1_SPEED] = {"--u1-speed", "M/S", N_("Or its speed; likewise for the others"), QUANTITY_SPEED,
                         ANY_NUMBER},
    [OPTION_U1_DIRECTION] = {"--u1-direction", "DEGREES",
                             N_("And its direction, anticlockwise from x; likewise for the others"),
                             QUANTITY_ANGLE, ANY_NUMBER},
    VELOCITY_OPTIONS(OPTION_U2X, "--u2"),
    VELOCITY_OPTIONS(OPTION_UX, "--u"),
    VELOCITY_OPTIONS(OPTION_V1X, "--v1"),
    VELOCITY_OPTIONS(OPTION_V2X, "--v2"),
    VELOCITY_OPTIONS(OPTION_V3X, "--v3"),
    [OPTION_ANGLE] = {"--angle", "DEGREES",
                      N_("The direction from body 1 to body 2 as they touch, anticlockwise from x"),
                      QUANTITY_ANGLE, ANY_NUMBER},
    [OPTION_E] = {"--e", "E", N_("The restitution: 0 for no bounce, 1 for elastic"), QUANTITY_FRACTION,
                  ANY_NUMBER},
    [OPTION_ENERGY_LOST] = {"--energy-lost", "JOULES",
                            N_("The kinetic energy lost; negative if energy is released"), QUANTITY_ENERGY,
                            ANY_NUMBER},
    [OPTION_SHARE_LOST] = {"--fraction-lost", "SHARE",
                           N_("Or that as a share of the energy before, such as 25%"), QUANTITY_FRACTION,
                           ANY_NUMBER},
    [OPTION_PARTING] = {"--parting-speed", "M/S", N_("The speed of one of two pieces relative to the other"),
                        QUANTITY_SPEED, ANY_NUMBER},
    [OPTION_STICK] = {"--stick", .help = N_("The bodies stick together, in place of --e")},
    [OPTION_THROUGH] = {"--through", .help = N_("Body 1 passes through body 2, in place of --e")},
    [OPTION_EXPLODE] = {"--explode", .help = N_("The bodies start as one")},
    [OPTION_WALL] = {"--wall", .help = N_("Body 2 is a fixed wall")},
    [OPTION_PUSH] = {"--push", .help = N_("There is one body, and a force acts on it")},
    [OPTION_GRAVITY] = {"--gravity", "M/S2", N_("For --drop and --rebound (default: 9.81)"),
                        QUANTITY_ACCELERATION, ANY_NUMBER},
    [OPTION_IMPULSE] = {"--impulse", "NS", N_("The size of the impulse"), QUANTITY_IMPULSE, ANY_NUMBER},
    [OPTION_CONTACT_TIME] = {"--contact-time", "SECONDS", N_("How long the force acts"), QUANTITY_TIME,
                             ANY_NUMBER},
    [OPTION_SQUASH] = {"--squash", "METRES", N_("The stopping distance"), QUANTITY_LENGTH, ANY_NUMBER},
    [OPTION_MEAN_FORCE] = {"--mean-force", "NEWTONS", N_("The impulse over the time"), QUANTITY_FORCE,
                           ANY_NUMBER},
    [OPTION_STIFFNESS] = {"--stiffness", "N/M", N_("Of the spring"), QUANTITY_STIFFNESS, ANY_NUMBER},
    [OPTION_SHAPE] = {"--shape", "NAME", .help = N_("Of the force: steady (default), spring or damped")},
    [OPTION_STEPS] = {"--steps", .help = N_("Print the working too")},
    [OPTION_DIAGRAM] = {"--diagram", "FILE", .help = N_("Write the momentum diagram as .svg or .png")},
    [OPTION_JSON] = {"--json", .help = N_("Print JSON with every digit, in place of the table")},
    [OPTION_SAVE] = {"--save", "FILE", .help = N_("Save the final state as a scene")},
    [OPTION_TRACE] = {"--trace", "FILE.csv",
                      .help = N_("Write positions, velocities and spins against time")},
    [OPTION_EVERY] = {"--every", "SECONDS", N_("The time between the trace's rows (default: one step)"),
                      QUANTITY_TIME, SHORTEST_SAMPLE, LONGEST_RUN},
    [OPTION_IMPACTS] = {"--impacts", "FILE.csv", .help = N_("Write a row for each impact")},
    [OPTION_SEMICOLONS] = {"--semicolons", .help = N_("Write CSV with semicolons and decimal commas")},
    [OPTION_THREADS] = {"--threads", "N", N_("How many threads share the work (default: one for each core)"),
                        QUANTITY_COUNT, 1, CAROM_MAX_THREADS},
    [OPTION_LANGUAGE] = {"--language", "CODE", .help = N_("Speak this language, such as en or de")},
    [OPTION_HELP] = {"--help", .help = N_("Show this help")},
    [OPTION_VERSION] = {"--version", .help = N_("Show the version")},
    [OPTION_NOTICES] = {"--notices",
                        .help = N_("Show the licences of the font and libraries that are built in")},
};

/* `word` may go on with "=value". */
static bool find_option(const char *word, uint64_t allowed, option_id *found, carom_error *error)
{
    const text_excerpt name = text_excerpt_of(word, strcspn(word, "="));
    text_guess guess = {.typed = name.text};
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const bool fits = (allowed & OPTION_BIT(id)) != 0;
        if (strcmp(name.text, OPTIONS[id].name) == 0) {
            *found = id;
            return fits ||
                   fail(error, _("%s belongs to another command; carom --help lists them"), name.text);
        }
        if (fits) {
            text_guess_offer(&guess, OPTIONS[id].name);
        }
    }
    if (guess.nearest != NULL) {
        return fail(error, _("there is no option %s; did you mean %s?"), name.text, guess.nearest);
    }
    return fail(error, _("there is no option %s"), name.text);
}

static bool read_number(const option *format, const char *text, double *number, carom_error *error)
{
    if (!number_read(text, format->measures, number, error)) {
        return fail(error, "%s: %s", format->name, error->message);
    }
    const char *unit = number_unit(format->measures);
    return (*number >= format->low && *number <= format->high) ||
           fail(error,
                *unit != '\0' ? _("%s is %s; it must be from %s to %s %s")
                              : _("%s is %s; it must be from %s to %s"),
                format->name, text, number_show(format->low).text, number_show(format->high).text, unit);
}

/* `value` is NULL if there is none. */
static bool take_option(option_id id, const char *value, arguments *given, carom_error *error)
{
    const option *format = &OPTIONS[id];
    if (format->value == NULL) {
        given->text[id] = format->name;
        return value == NULL || fail(error, _("%s takes no value"), format->name);
    }
    if (value == NULL || *value == '\0') {
        return fail(error, _("%s needs a value: %s %s"), format->name, format->name, format->value);
    }
    if (id == OPTION_SET) {
        given->changes[given->change_count++] = value;
        return strchr(value, '=') != NULL ||
               fail(error, _("--set %s has no \"=\"; write it as in --set gravity=9.81"),
                    text_shown(value).text);
    }
    if (id == OPTION_VARY || id == OPTION_RANDOM || id == OPTION_MEASURE) {
        given->repeated[given->repeated_count++] = (repeated_option){id, value};
    } else if (given->text[id] != NULL) {
        return fail(error, _("%s is given twice"), format->name);
    }
    given->text[id] = value;
    return format->high == 0 || read_number(format, value, &given->number[id], error);
}

static bool take_scene(const char *word, arguments *given, carom_error *error)
{
    if (given->scene != NULL) {
        return fail(
            error,
            _("\"%s\" is a word too many, since the scene is \"%s\"; put double quotes round anything "
              "with a space"),
            text_shown(word).text, text_shown(given->scene).text);
    }
    given->scene = word;
    return *word != '\0' || fail(error, _("the scene's name is empty"));
}

static const char *spelt_out(const char *word)
{
    if (strcmp(word, "-h") == 0 || strcmp(word, "/?") == 0) {
        return OPTIONS[OPTION_HELP].name;
    }
    return strcmp(word, "-o") == 0 ? OPTIONS[OPTION_OUTPUT].name : word;
}

bool arguments_parse(const char *const *words, size_t count, uint64_t allowed, bool takes_files,
                     arguments *given, carom_error *error)
{
    *given = (arguments){.changes = calloc(count + 1, sizeof *given->changes),
                         .repeated = calloc(count + 1, sizeof *given->repeated),
                         .files = calloc(count + 1, sizeof *given->files)};
    bool done = (given->changes != NULL && given->repeated != NULL && given->files != NULL) ||
                fail(error, _("there is not enough memory"));
    bool options_ended = false;
    for (size_t i = 0; i < count && done; i++) {
        const char *word = options_ended ? words[i] : spelt_out(words[i]);
        option_id id = OPTION_COUNT;
        if (takes_files && (options_ended || *word != '-')) {
            given->files[given->file_count++] = word;
        } else if (options_ended || *word != '-') {
            done = take_scene(word, given, error);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!find_option(word, allowed, &id, error)) {
            done = false;
        } else if (strchr(word, '=') != NULL) {
            done = take_option(id, strchr(word, '=') + 1, given, error);
        } else {
            const bool follows =
                OPTIONS[id].value != NULL && i + 1 < count && strncmp(words[i + 1], "--", 2) != 0;
            done = take_option(id, follows ? words[++i] : NULL, given, error);
        }
    }
    return done;
}

void arguments_free(arguments *given)
{
    free(given->changes);
    free(given->repeated);
    free(given->files);
    given->repeated = NULL;
    given->changes = NULL;
    given->files = NULL;
}

const option *arguments_first(const arguments *given, uint64_t set, bool present)
{
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if ((set & OPTION_BIT(id)) != 0 && (given->text[id] != NULL) == present) {
            return &OPTIONS[id];
        }
    }
    return NULL;
}
