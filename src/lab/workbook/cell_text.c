/* The text that stands for a workbook's cell: its stored value in full, not the rounded one that is shown. */
#include "workbook.h"

#include "number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

void cell_add(cell_text *cell, const char *text, size_t size)
{
    const size_t room = sizeof cell->text - sizeof "...";
    if (cell->size > room) {
        return;
    }
    const bool fits = size <= room - cell->size;
    if (!fits) {
        size = room - cell->size;
        while (size > 0 && text_continues_character(text[size])) {
            size--;
        }
    }
    memcpy(cell->text + cell->size, text, size);
    cell->size += size;
    while (!fits && cell->size + 1 < sizeof cell->text) {
        cell->text[cell->size++] = '.';
    }
    cell->text[cell->size] = '\0';
}

void cell_set(cell_text *cell, const char *text)
{
    cell->size = 0;
    cell_add(cell, text, strlen(text));
}

bool cell_is_measurement(const char *text)
{
    static const quantity kinds[] = {QUANTITY_LENGTH, QUANTITY_MASS, QUANTITY_TIME, QUANTITY_SPEED};
    double value = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (number_read(text, kinds[i], &value, NULL)) {
            return true;
        }
    }
    return false;
}

void cell_set_number(cell_text *cell, const char *number, const char *unit)
{
    cell_set(cell, number);
    /* In text, 1.250 may be read as a thousand and a quarter. With one more zero it cannot. */
    const char *point = strchr(number, '.');
    if (point != NULL && strspn(point + 1, DIGITS) == 3 && point[4] == '\0') {
        cell_add(cell, "0", 1);
    }
    char one[32];
    if (*unit != '\0' && snprintf(one, sizeof one, "1 %s", unit) < (int)sizeof one &&
        cell_is_measurement(one)) {
        cell_add(cell, one + 1, strlen(one + 1));
    }
}

/* ---- Times and dates ---- */

static void add_clock(cell_text *cell, long long microseconds, int hour_digits)
{
    char clock[64];
    const long long seconds = microseconds / 1000000;
    size_t size = (size_t)snprintf(clock, sizeof clock, "%0*lld:%02lld:%02lld.%06lld", hour_digits,
                                   seconds / 3600, seconds / 60 % 60, seconds % 60, microseconds % 1000000);
    while (clock[size - 1] == '0') {
        size--;
    }
    cell_add(cell, clock, size - (clock[size - 1] == '.'));
}

void cell_set_duration(cell_text *cell, double seconds)
{
    if (!(fabs(seconds) < 1e12)) {
        cell_set(cell, "#NUM!");
        return;
    }
    cell_set(cell, seconds < 0 ? "-" : "");
    add_clock(cell, llround(fabs(seconds) * 1e6), 1);
}

static int days_in_month(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

void cell_set_date(cell_text *cell, double days, bool with_time)
{
    const long long day_ms = 86400000;
    if (!(days >= 0 && days < 3e6)) {
        cell_set(cell, "#NUM!");
        return;
    }
    /* A spreadsheet keeps a date to the millisecond, and the rest is rounding. */
    const long long ms = llround(days * (double)day_ms);
    /* The calendar repeats every 400 years, or 146,097 days. Day 0 is 109,571 days after 1 January 1600. */
    int day = (int)(ms / day_ms) + 109571;
    int year = 1600 + day / 146097 * 400;
    int month = 1;
    for (day %= 146097; day >= 337 + days_in_month(year, 2); year++) {
        day -= 337 + days_in_month(year, 2);
    }
    for (; day >= days_in_month(year, month); month++) {
        day -= days_in_month(year, month);
    }
    char date[48];
    snprintf(date, sizeof date, "%04d-%02d-%02d%s", year, month, day + 1, with_time ? " " : "");
    cell_set(cell, date);
    if (with_time) {
        add_clock(cell, ms % day_ms * 1000, 2);
    }
}

void cell_set_iso_date(cell_text *cell, const char *date)
{
    cell_set(cell, date);
    char *divider = strchr(cell->text, 'T');
    if (divider != NULL) {
        *divider = ' ';
    }
}
