/* The one table of options, which parsing and help both follow. */
#ifndef CAROM_OPTIONS_H
#define CAROM_OPTIONS_H

#include "number.h"

#include <carom/scene.h>

/* In the order that help lists them. */
typedef enum {
    OPTION_OUTPUT,
    OPTION_VARY,
    OPTION_RANDOM,
    OPTION_RUNS,
    OPTION_SEED,
    OPTION_TIME,
    OPTION_UNTIL,
    OPTION_MEASURE,
    OPTION_VARIANTS,
    OPTION_SET,
    OPTION_VARIANT,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_THEME,
    OPTION_SHOW,
    OPTION_BARE,
    OPTION_SPEED,
    OPTION_M1,
    OPTION_M2,
    OPTION_U1,
    OPTION_U2,
    OPTION_V1,
    OPTION_V2,
    OPTION_DROP,
    OPTION_REBOUND,
    OPTION_SHEET,
    OPTION_COLUMNS,
    OPTION_UNITS,
    OPTION_RATE,
    OPTION_BEFORE,
    OPTION_AFTER,
    OPTION_CSV,
    OPTION_SVG,
    OPTION_PLOT,
    /* From here to OPTION_SHAPE they state a problem for `carom collide`. */
    OPTION_M3,
    OPTION_TOTAL_MASS,
    OPTION_U,
    OPTION_V3,
    OPTION_U1X,
    OPTION_U1Y,
    OPTION_U1_SPEED,
    OPTION_U1_DIRECTION,
    OPTION_U2X,
    OPTION_U2Y,
    OPTION_U2_SPEED,
    OPTION_U2_DIRECTION,
    OPTION_UX,
    OPTION_UY,
    OPTION_U_SPEED,
    OPTION_U_DIRECTION,
    OPTION_V1X,
    OPTION_V1Y,
    OPTION_V1_SPEED,
    OPTION_V1_DIRECTION,
    OPTION_V2X,
    OPTION_V2Y,
    OPTION_V2_SPEED,
    OPTION_V2_DIRECTION,
    OPTION_V3X,
    OPTION_V3Y,
    OPTION_V3_SPEED,
    OPTION_V3_DIRECTION,
    OPTION_ANGLE,
    OPTION_E,
    OPTION_ENERGY_LOST,
    OPTION_SHARE_LOST,
    OPTION_PARTING,
    OPTION_STICK,
    OPTION_THROUGH,
    OPTION_EXPLODE,
    OPTION_WALL,
    OPTION_PUSH,
    OPTION_GRAVITY,
    OPTION_IMPULSE,
    OPTION_CONTACT_TIME,
    OPTION_SQUASH,
    OPTION_MEAN_FORCE,
    OPTION_STIFFNESS,
    OPTION_SHAPE,
    OPTION_STEPS,
    OPTION_DIAGRAM,
    OPTION_JSON,
    OPTION_SAVE,
    OPTION_TRACE,
    OPTION_EVERY,
    OPTION_IMPACTS,
    OPTION_SEMICOLONS,
    OPTION_THREADS,
    OPTION_LANGUAGE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_NOTICES,
    OPTION_COUNT
} option_id;

/* A set of options is these bits together. Those that state a problem share one. */
#define OPTION_PLACE(id) \
    ((id) <= OPTION_M3 ? (id) : (id) <= OPTION_SHAPE ? OPTION_M3 : (id) - (OPTION_SHAPE - OPTION_M3))
#define OPTION_BIT(id) (UINT64_C(1) << OPTION_PLACE(id))
#define MASSES (OPTION_BIT(OPTION_M1) | OPTION_BIT(OPTION_M2))
_Static_assert(OPTION_PLACE(OPTION_COUNT) < 64, "a set of options must fit its bits");

typedef struct {
    const char *name;
    const char *value; /* what help calls its value, or NULL if it takes none */
    const char *help;  /* or NULL if another's covers it */
    /* For a number: what it measures and its range. `high` is 0 for any other value. */
    quantity measures;
    double low;
    double high;
} option;

extern const option OPTIONS[OPTION_COUNT];

typedef struct {
    option_id id;
    const char *text;
} repeated_option;

/* The texts point into the words that were parsed. */
typedef struct {
    const char *scene;              /* or NULL */
    const char *text[OPTION_COUNT]; /* NULL if the option was not given */
    double number[OPTION_COUNT];
    const char **changes; /* every --set */
    size_t change_count;
    repeated_option *repeated; /* every --vary, --random and --measure, in order */
    size_t repeated_count;
    const char **files; /* for a command that takes them */
    size_t file_count;
} arguments;

/* Call arguments_free afterwards, even on failure. */
bool arguments_parse(const char *const *words, size_t count, uint64_t allowed, bool takes_files,
                     arguments *given, carom_error *error);
void arguments_free(arguments *given);

/* The first of a set of options that was given, or that was not. NULL if there is none. */
const option *arguments_first(const arguments *given, uint64_t set, bool present);

#endif
