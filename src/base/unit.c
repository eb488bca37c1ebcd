#include "unit.h"

#include "angles.h"
#include "fail.h"
#include "text.h"

#include <string.h>

typedef struct {
    quantity kind;
    const char *symbol;
    /* Each between bars, without spaces, carets or stars. Letter case counts where it could change the
     * prefix, as between mJ and MJ. */
    const char *spellings;
    unit_scale scale;
} unit;

/* A quantity's own unit comes first. */
static const unit UNITS[] = {
    {QUANTITY_FRACTION, "%", "|%|", {-2, 1, 1}},
    {QUANTITY_MASS, "kg", "|kg|Kg|KG|", {0, 1, 1}},
    {QUANTITY_MASS, "g", "|g|", {-3, 1, 1}},
    {QUANTITY_MASS, "mg", "|mg|", {-6, 1, 1}},
    {QUANTITY_MASS, "t", "|t|", {3, 1, 1}},
    {QUANTITY_LENGTH, "m", "|m|", {0, 1, 1}},
    {QUANTITY_LENGTH, "cm", "|cm|CM|", {-2, 1, 1}},
    {QUANTITY_LENGTH, "mm", "|mm|", {-3, 1, 1}},
    {QUANTITY_LENGTH, "km", "|km|Km|KM|", {3, 1, 1}},
    {QUANTITY_TIME, "s", "|s|S|sec|secs|second|seconds|", {0, 1, 1}},
    {QUANTITY_TIME, "ms", "|ms|", {-3, 1, 1}},
    {QUANTITY_TIME, "\u00b5s", "|\u00b5s|\u03bcs|us|", {-6, 1, 1}},
    {QUANTITY_TIME, "min", "|min|minute|minutes|", {0, 60, 1}},
    {QUANTITY_TIME, "h", "|h|hour|hours|", {0, 3600, 1}},
    {QUANTITY_SPEED, "m/s", "|m/s|ms-1|M/S|", {0, 1, 1}},
    {QUANTITY_SPEED, "cm/s", "|cm/s|cms-1|", {-2, 1, 1}},
    {QUANTITY_SPEED, "mm/s", "|mm/s|mms-1|", {-3, 1, 1}},
    {QUANTITY_SPEED, "km/s", "|km/s|kms-1|", {3, 1, 1}},
    {QUANTITY_SPEED, "km/h", "|km/h|kmh-1|kph|", {3, 1, 3600}},
    {QUANTITY_SPEED, "mph", "|mph|", {-5, 44704, 1}},
    {QUANTITY_ACCELERATION, "m/s\u00b2", "|m/s2|m/s/s|ms-2|", {0, 1, 1}},
    {QUANTITY_ACCELERATION, "cm/s\u00b2", "|cm/s2|cm/s/s|cms-2|", {-2, 1, 1}},
    {QUANTITY_ACCELERATION, "N/kg", "|N/kg|Nkg-1|", {0, 1, 1}},
    {QUANTITY_FORCE, "N", "|N|", {0, 1, 1}},
    {QUANTITY_FORCE, "mN", "|mN|", {-3, 1, 1}},
    {QUANTITY_FORCE, "kN", "|kN|", {3, 1, 1}},
    {QUANTITY_ENERGY, "J", "|J|j|", {0, 1, 1}},
    {QUANTITY_ENERGY, "mJ", "|mJ|", {-3, 1, 1}},
    {QUANTITY_ENERGY, "kJ", "|kJ|kj|KJ|", {3, 1, 1}},
    {QUANTITY_SPIN, "rad/s", "|rad/s|rads-1|", {0, 1, 1}},
    {QUANTITY_SPIN, "rpm", "|rpm|RPM|", {0, PI, 30}},
    {QUANTITY_ANGLE, "\u00b0", "|\u00b0|\u00ba|deg|degree|degrees|", {0, 1, 1}},
    {QUANTITY_ANGLE, "rad", "|rad|", {0, 180, PI}},
    {QUANTITY_RATE, "Hz", "|Hz|hz|/s|", {0, 1, 1}},
    {QUANTITY_RATE, "kHz", "|kHz|khz|", {3, 1, 1}},
};

enum {
    UNIT_COUNT = sizeof UNITS / sizeof *UNITS
};

const char *number_unit(quantity kind)
{
    for (size_t i = 0; i < UNIT_COUNT && kind != QUANTITY_FRACTION; i++) {
        if (UNITS[i].kind == kind) {
            return UNITS[i].symbol;
        }
    }
    return "";
}

bool unit_find(const char *typed, quantity kind, unit_scale *scale, carom_error *error)
{
    *scale = (unit_scale){0, 1, 1};
    if (typed[strspn(typed, " ")] == '\0') {
        return true;
    }
    char spelling[32] = "|";
    size_t length = 1;
    for (const char *at = typed; *at != '\0' && length + 2 < sizeof spelling; at++) {
        if (strchr(" ^*", *at) == NULL) {
            spelling[length++] = *at;
        }
    }
    spelling[length] = '|';
    char allowed[96] = "";
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (UNITS[i].kind != kind) {
            continue;
        }
        if (strchr(typed, '|') == NULL && strstr(UNITS[i].spellings, spelling) != NULL) {
            *scale = UNITS[i].scale;
            return true;
        }
        text_list_add(allowed, sizeof allowed, UNITS[i].symbol);
    }
    if (allowed[0] == '\0') {
        return fail(error, " without a unit");
    }
    return fail(error, " with a unit that fits here (%s)", allowed);
}
