/* What one cell holds: a number with its unit, a time on a clock, a gap or a word. */
#include "cells.h"

#include <math.h>
#include <string.h>

/* Reads the number that the text starts with. False if there is none. */
static bool read_number(const char *start, const char *end, number_token *token, lab_cell *cell)
{
    if (end[-1] == ',' || !number_scan(start, (size_t)(end - start), token)) {
        return false;
    }
    cell->value = number_quick_value(&token->value);
    cell->decimals = -token->value.exponent;
    cell->mark = token->mark;
    cell->may_be_grouped = token->may_be_grouped && cell->decimals == 3;
    return true;
}

static const char *skip_any(const char *at, const char *end, const char *letters)
{
    while (at < end && strchr(letters, *at) != NULL) {
        at++;
    }
    return at;
}

/* Reads m:s or h:m:s as seconds. A date may come before it; and :mmm, AM, PM or a time zone after it. */
static bool read_clock(lab_span text, lab_cell *cell)
{
    const char *end = text.start + text.size;
    const char *date_end = skip_any(text.start, end, "0123456789-/.");
    const bool dated = date_end - text.start >= 6 && date_end < end && strchr(" T", *date_end) != NULL;
    const char *at = dated ? date_end + 1 : text.start;
    double seconds = 0;
    int fields = 0;
    number_token token;
    for (;; at++) {
        const char *digits_end = skip_any(at, end, "0123456789");
        const bool last = digits_end == end || *digits_end != ':';
        *cell = (lab_cell){.kind = CELL_NUMBER};
        if (fields > 1 && digits_end == end && end - at == 3) {
            read_number(at, end, &token, cell);
            at = end;
            seconds += cell->value / 1000;
            break;
        }
        if (digits_end == at || digits_end - at > 2 || ++fields > 3) {
            return false;
        }
        const char *start = at;
        at = last ? skip_any(at, end, "0123456789.,") : digits_end;
        if (!read_number(start, at, &token, cell) || (fields > 1 && cell->value >= 60)) {
            return false;
        }
        seconds = 60 * seconds + cell->value;
        if (last) {
            break;
        }
    }
    const lab_span tail = lab_trimmed(at, end);
    const bool half_days = lab_starts_with_word(tail, "|am|pm|");
    cell->value = seconds;
    cell->period = fields == 2 ? 3600 : half_days ? 43200 : 86400;
    cell->unit = unit_for_files(QUANTITY_TIME, 0);
    cell->may_be_grouped = false;
    const bool zone = dated && tail.size > 2 && strchr("+-", *tail.start) != NULL &&
                      skip_any(tail.start + 1, end, "0123456789:") == end;
    return fields > 1 && (zone || tail.size == 0 || lab_is_word(tail, "|am|pm|z|"));
}

/* What may follow a number: nothing, a unit, or an uncertainty that is not kept, as in "64 ± 2 cm". */
static bool read_unit(const char *rest, lab_cell *cell)
{
    number_token tolerance;
    const char *sign = rest + strspn(rest, " ");
    const char *size = sign + (strncmp(sign, "±", 2) == 0 ? 2 : strncmp(sign, "+/-", 3) == 0 ? 3 : 0);
    rest = size > sign && number_scan(size, strlen(size), &tolerance) ? tolerance.rest : sign;
    cell->unit = *rest != '\0' ? unit_in_file(rest, strlen(rest)) : NULL;
    return *rest == '\0' || cell->unit != NULL;
}

lab_cell lab_read_cell(lab_span text, char decimal)
{
    /* A spreadsheet marks a number that it holds as text with an apostrophe. */
    if (text.size > 1 && *text.start == '\'') {
        text = (lab_span){text.start + 1, text.size - 1};
    }
    if (text.size == 0) {
        return (lab_cell){.kind = CELL_EMPTY, .value = NAN};
    }
    lab_cell cell = {.kind = CELL_NUMBER};
    number_token token;
    bool number = !lab_is_letter(*text.start) &&
                  read_number(text.start, text.start + text.size, &token, &cell) &&
                  (*token.rest == '\0' || read_unit(token.rest, &cell));
    if (number && cell.may_be_grouped && decimal != 0 && cell.mark != decimal) {
        cell.value = round(1000 * cell.value);
        number = decimal != '?';
    } else if (!number && memchr(text.start, ':', text.size) != NULL) {
        number = read_clock(text, &cell);
    }
    if (number && isfinite(cell.value)) {
        return cell;
    }
    static const char gaps[] =
        "|nan|-nan|n/a|na|null|none|#n/a|#nv|#div/0!|#value!|#num!|#ref!|#name?|---|--|-|–|—|?|";
    return (lab_cell){.kind = lab_is_word(text, gaps) ? CELL_GAP : CELL_TEXT, .value = NAN};
}
