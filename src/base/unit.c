#include "unit.h"

#include "angles.h"

#include <stdlib.h>
#include <string.h>

/* A quantity's own unit comes first. The window has buttons for eight of each kind in files. */
static const unit_def UNITS[] = {
    {QUANTITY_FRACTION, "%", {-2, 1, 1}, "|%|", ""},
    {QUANTITY_MASS, "kg", {0, 1, 1}, "|kg|Kg|KG|", "|kg|kilogram|kilograms|kilogramm|кг|千克|"},
    {QUANTITY_MASS, "g", {-3, 1, 1}, "|g|", "|g|gram|grams|gramm|г|克|"},
    {QUANTITY_MASS, "lb", {-8, 45359237, 1}, "|lb|lbs|", "|lb|lbs|"},
    {QUANTITY_MASS, "oz", {-12, 28349523125, 1}, "|oz|", "|oz|"},
    {QUANTITY_MASS, "mg", {-6, 1, 1}, "|mg|", "|mg|milligram|milligrams|milligramm|"},
    {QUANTITY_MASS, "hg", {-1, 1, 1}, "", "|hg|hectogram|hectograms|"},
    {QUANTITY_MASS, "Mg", {3, 1, 1}, "", "|megagram|megagrams|tonne|tonnes|"},
    {QUANTITY_MASS, "t", {3, 1, 1}, "|t|tonne|tonnes|", ""},
    {QUANTITY_MASS, "u", {-38, 166053906892, 1}, "|u|amu|Da|", ""},
    {QUANTITY_LENGTH, "m", {0, 1, 1}, "|m|", "|m|meter|meters|metre|metres|м|米|"},
    {QUANTITY_LENGTH,
     "cm",
     {-2, 1, 1},
     "|cm|CM|",
     "|cm|centimeter|centimeters|centimetre|centimetres|cms|см|厘米|"},
    {QUANTITY_LENGTH, "mm", {-3, 1, 1}, "|mm|", "|mm|millimeter|millimeters|millimetre|millimetres|мм|毫米|"},
    {QUANTITY_LENGTH, "inches", {-4, 254, 1}, "|in|inch|inches|", "|in|inch|inches|"},
    {QUANTITY_LENGTH, "ft", {-4, 3048, 1}, "|ft|feet|", "|ft|feet|"},
    {QUANTITY_LENGTH, "px", {0, 1, 1}, "", "|px|pixel|pixels|"},
    {QUANTITY_LENGTH, "dm", {-1, 1, 1}, "", "|dm|decimeter|decimeters|decimetre|decimetres|"},
    {QUANTITY_LENGTH, "km", {3, 1, 1}, "|km|Km|KM|", "|km|kilometer|kilometers|kilometre|kilometres|"},
    {QUANTITY_TIME,
     "s",
     {0, 1, 1},
     "|s|S|sec|secs|second|seconds|",
     "|s|sec|secs|second|seconds|sek|sekunden|secondes|segundos|с|сек|秒|초|"},
    {QUANTITY_TIME, "ms", {-3, 1, 1}, "|ms|", "|ms|msec|millis|millisecond|milliseconds|мс|毫秒|"},
    {QUANTITY_TIME, "\u00b5s", {-6, 1, 1}, "|\u00b5s|\u03bcs|us|", "|µs|μs|us|micros|microseconds|"},
    {QUANTITY_TIME, "min", {0, 60, 1}, "|min|minute|minutes|", "|min|minute|minutes|мин|"},
    {QUANTITY_TIME, "cs", {-2, 1, 1}, "", "|cs|centisecond|centiseconds|"},
    {QUANTITY_TIME, "h", {0, 3600, 1}, "|h|hour|hours|", ""},
    {QUANTITY_SPEED,
     "m/s",
     {0, 1, 1},
     "|m/s|ms-1|M/S|",
     "|m/s|ms-1|m/sec|mps|meters/second|metres/second|м/с|米/秒|"},
    {QUANTITY_SPEED, "cm/s", {-2, 1, 1}, "|cm/s|cms-1|", "|cm/s|cms-1|cm/sec|см/с|"},
    {QUANTITY_SPEED, "mm/s", {-3, 1, 1}, "|mm/s|mms-1|", "|mm/s|mms-1|mm/sec|мм/с|"},
    {QUANTITY_SPEED, "km/s", {3, 1, 1}, "|km/s|kms-1|", ""},
    {QUANTITY_SPEED, "km/h", {3, 1, 3600}, "|km/h|kmh-1|kph|km/hr|kmh|", "|km/h|kmh-1|kph|kmh|"},
    {QUANTITY_SPEED, "ft/s", {-4, 3048, 1}, "|ft/s|fts-1|", "|ft/s|"},
    {QUANTITY_SPEED, "inches/s", {-4, 254, 1}, "", "|in/s|inch/s|inches/s|"},
    {QUANTITY_SPEED, "mph", {-5, 44704, 1}, "|mph|mi/h|", "|mph|"},
    {QUANTITY_SPEED, "px/s", {0, 1, 1}, "", "|px/s|pixel/s|pixels/s|"},
    {QUANTITY_ACCELERATION, "m/s\u00b2", {0, 1, 1}, "|m/s2|m/s/s|ms-2|", ""},
    {QUANTITY_ACCELERATION, "cm/s\u00b2", {-2, 1, 1}, "|cm/s2|cm/s/s|cms-2|", ""},
    {QUANTITY_ACCELERATION, "N/kg", {0, 1, 1}, "|N/kg|Nkg-1|", ""},
    {QUANTITY_FORCE, "N", {0, 1, 1}, "|N|", ""},
    {QUANTITY_FORCE, "mN", {-3, 1, 1}, "|mN|", ""},
    {QUANTITY_FORCE, "kN", {3, 1, 1}, "|kN|", ""},
    {QUANTITY_FORCE, "MN", {6, 1, 1}, "|MN|", ""},
    {QUANTITY_ENERGY, "J", {0, 1, 1}, "|J|j|", ""},
    {QUANTITY_ENERGY, "mJ", {-3, 1, 1}, "|mJ|", ""},
    {QUANTITY_ENERGY, "kJ", {3, 1, 1}, "|kJ|kj|KJ|", ""},
    {QUANTITY_ENERGY, "MJ", {6, 1, 1}, "|MJ|", ""},
    {QUANTITY_ENERGY, "eV", {-28, 1602176634, 1}, "|eV|", ""},
    {QUANTITY_ENERGY, "keV", {-25, 1602176634, 1}, "|keV|", ""},
    {QUANTITY_ENERGY, "MeV", {-22, 1602176634, 1}, "|MeV|", ""},
    {QUANTITY_IMPULSE, "N\u00b7s", {0, 1, 1}, "|Ns|kgm/s|kgms-1|", ""},
    {QUANTITY_IMPULSE, "kN\u00b7s", {3, 1, 1}, "|kNs|", ""},
    {QUANTITY_STIFFNESS, "N/m", {0, 1, 1}, "|N/m|Nm-1|", ""},
    {QUANTITY_STIFFNESS, "N/cm", {2, 1, 1}, "|N/cm|Ncm-1|", ""},
    {QUANTITY_STIFFNESS, "kN/m", {3, 1, 1}, "|kN/m|kNm-1|N/mm|Nmm-1|", ""},
    {QUANTITY_SPIN, "rad/s", {0, 1, 1}, "|rad/s|rads-1|", ""},
    {QUANTITY_SPIN, "rpm", {0, PI, 30}, "|rpm|RPM|", ""},
    {QUANTITY_ANGLE, "\u00b0", {0, 1, 1}, "|\u00b0|\u00ba|deg|degree|degrees|", ""},
    {QUANTITY_ANGLE, "rad", {0, 180, PI}, "|rad|", ""},
    {QUANTITY_RATE, "Hz", {0, 1, 1}, "|Hz|hz|/s|", ""},
    {QUANTITY_RATE, "kHz", {3, 1, 1}, "|kHz|khz|", ""},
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

/* ---- Spellings ---- */

typedef struct {
    char text[32];
} spelling;

/* As in the table, with its bars, and without the letters in `dropped`. What cannot be a unit becomes "|?|".
 */
static spelling spelling_of(const char *text, size_t size, const char *dropped)
{
    static const char *const signs[][2] = {{"⁻", "-"}, {"−", "-"}, {"¹", "1"},    {"²", "2"},
                                           {"·", ""},  {"⋅", ""},  {"\u00a0", ""}};
    spelling plain = {"|"};
    size_t length = 1;
    for (size_t at = 0; at < size; at++) {
        char letter = text[at];
        for (size_t i = 0; i < sizeof signs / sizeof *signs && (unsigned char)letter > 0x7f; i++) {
            const size_t sign = strlen(signs[i][0]);
            if (sign <= size - at && memcmp(text + at, signs[i][0], sign) == 0) {
                letter = *signs[i][1];
                at += sign - 1;
            }
        }
        if (letter == '|' || length + 2 >= sizeof plain.text) {
            return (spelling){"|?|"};
        }
        if (letter != '\0' && strchr(dropped, letter) == NULL) {
            plain.text[length++] = letter;
        }
    }
    plain.text[length] = '|';
    return plain;
}

static spelling spelling_in_file(const char *text, size_t size)
{
    spelling plain = spelling_of(text, size, " ^*.{}");
    /* A keyboard's capitals make "MG" of mg, but "Mg" is a unit of its own. */
    if (strcmp(plain.text, "|Mg|") == 0) {
        return (spelling){"|megagram|"};
    }
    for (unsigned char *at = (unsigned char *)plain.text; *at != '\0'; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at |= ' ';
        } else if (at[0] == 0xd0 && at[1] >= 0x90 && at[1] < 0xb0) { /* a Cyrillic capital */
            const unsigned letter = 0x420U + (at[1] & 0x3fU);
            at[0] = (unsigned char)(0xc0 | letter >> 6);
            at[1] = (unsigned char)(0x80 | (letter & 0x3f));
        }
    }
    return plain;
}

/* ---- Typed ---- */

bool unit_find(const char *typed, quantity kind, unit_scale *scale)
{
    *scale = (unit_scale){0, 1, 1};
    if (typed[strspn(typed, " ")] == '\0') {
        return true;
    }
    const spelling plain = spelling_of(typed, strlen(typed), " ^*");
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (UNITS[i].kind == kind && strstr(UNITS[i].typed, plain.text) != NULL) {
            *scale = UNITS[i].scale;
            return true;
        }
    }
    return false;
}

text_excerpt unit_list(quantity kind)
{
    text_excerpt list = {""};
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (UNITS[i].kind == kind && *UNITS[i].typed != '\0') {
            text_list_add(list.text, sizeof list.text, UNITS[i].symbol);
        }
    }
    return list;
}

bool unit_is_symbol(const char *text, size_t size)
{
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (strlen(UNITS[i].symbol) == size && memcmp(UNITS[i].symbol, text, size) == 0) {
            return true;
        }
    }
    return false;
}

/* ---- In files ---- */

const unit_def *unit_in_file(const char *text, size_t size)
{
    const spelling plain = spelling_in_file(text, size);
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (*UNITS[i].in_files != '\0' && strstr(UNITS[i].in_files, plain.text) != NULL) {
            return &UNITS[i];
        }
    }
    return NULL;
}

bool unit_is_foreign(const char *text, size_t size)
{
    spelling plain = spelling_in_file(text, size);
    char *bar = strchr(plain.text, '/');
    if (bar == NULL) {
        return strstr("|n|j|mj|ns|%|rad|deg|°|°c|hz|v|ms-2|kgms-1|rpm|н|дж|", plain.text) != NULL;
    }
    /* Something for each second may be a speed in a unit that is not known. */
    const bool rate = strstr("/s|/min|/frame|", bar) != NULL;
    memcpy(bar, "|", 2);
    return unit_in_file(text, size) == NULL &&
           (!rate || strstr("||1|kgm|kgcm|gm|gcm|rad|deg|°|rev|j|n|", plain.text) != NULL);
}

const unit_def *unit_for_files(quantity kind, size_t index)
{
    for (size_t i = 0; i < UNIT_COUNT; i++) {
        if (UNITS[i].kind == kind && *UNITS[i].in_files != '\0' && index-- == 0) {
            return &UNITS[i];
        }
    }
    return NULL;
}

double unit_size(const unit_def *unit)
{
    if (unit == NULL) {
        return 1;
    }
    double power = 1;
    for (int i = 0; i < abs(unit->scale.power_of_ten); i++) {
        power *= 10;
    }
    return unit->scale.power_of_ten < 0 ? unit->scale.times / (power * unit->scale.over)
                                        : unit->scale.times * power / unit->scale.over;
}
