/* Cutting text into lines and cells, without copying it. */
#include "cells.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 400 /* bytes; a quote that is not closed by then is taken as a stray one */
};

/* The quote that closes the one at `at`, or NULL. */
static const char *closing_quote(const char *at, const char *end)
{
    end = end - at > LONGEST_QUOTE ? at + LONGEST_QUOTE : end;
    for (at++; at < end; at++) {
        if (*at == '"' && (at + 1 == end || *++at != '"')) {
            return *at == '"' ? at : at - 1;
        }
    }
    return NULL;
}

static bool parts_cells(char letter)
{
    return letter == ',' || letter == ';' || letter == '\t' || letter == '\n' || letter == '\r';
}

lab_span lab_take_line(lab_span *rest, size_t *number)
{
    const char *start = rest->start;
    const char *end = start + rest->size;
    const char *at = start;
    for (; at < end && *at != '\n' && *at != '\r'; at++) {
        /* A quoted cell may hold a line break. */
        const char *close =
            *at == '"' && (at == start || parts_cells(at[-1])) ? closing_quote(at, end) : NULL;
        if (close != NULL && (close + 1 == end || parts_cells(close[1]))) {
            for (; at < close; at++) {
                *number += *at == '\n';
            }
        }
    }
    const lab_span line = {start, (size_t)(at - start)};
    if (at < end) {
        at += *at == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    }
    *rest = (lab_span){at, (size_t)(end - at)};
    ++*number;
    return line;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

lab_span lab_trimmed(const char *start, const char *end)
{
    while (start < end &&
           (is_blank(*start) || lab_begins((lab_span){start, (size_t)(end - start)}, "\u00a0"))) {
        start += is_blank(*start) ? 1 : 2;
    }
    while (start < end &&
           (is_blank(end[-1]) || (end - start >= 2 && lab_begins((lab_span){end - 2, 2}, "\u00a0")))) {
        end -= is_blank(end[-1]) ? 1 : 2;
    }
    return (lab_span){start, (size_t)(end - start)};
}

size_t lab_split(lab_span line, char separator, lab_span *cells, size_t room)
{
    const bool spaced = separator == ' ';
    const char *at = line.start;
    const char *end = at + line.size;
    for (size_t count = 0;; at++) {
        while (at < end && (*at == ' ' || (spaced && *at == '\t'))) {
            at++;
        }
        if (spaced && at == end) {
            return count;
        }
        const char *start = at;
        const char *close = at < end && *at == '"' ? closing_quote(at, end) : NULL;
        for (at = close != NULL ? close : at; at < end && *at != separator && !(spaced && *at == '\t');) {
            at++;
        }
        if (count < room) {
            cells[count] = lab_trimmed(start, at);
            if (close != NULL && cells[count].start + cells[count].size == close + 1) {
                cells[count] = lab_trimmed(start + 1, close);
            }
        }
        count++;
        if (at == end) {
            return count;
        }
    }
}

lab_span lab_without_brackets(lab_span cell)
{
    return cell.size > 2 && strchr("([", *cell.start) != NULL ? (lab_span){cell.start + 1, cell.size - 2}
                                                              : cell;
}

lab_span lab_from_digit(lab_span text)
{
    while (text.size > 0 && !lab_is_digit(*text.start)) {
        text = (lab_span){text.start + 1, text.size - 1};
    }
    return text;
}

void lab_narrow_wide_letters(char *text)
{
    char *to = text;
    for (const char *at = text; *at != '\0'; at++) {
        const bool wide = strncmp(at, "\xef\xbc", 2) == 0 && at[2] != '\0' && (at[2] & 0x3f) != 0;
        at += wide ? 2 : 0;
        *to++ = (char)(wide ? ' ' + (*at & 0x3f) : *at);
    }
    *to = '\0';
}

bool lab_begins(lab_span text, const char *with)
{
    return text.size >= strlen(with) && memcmp(text.start, with, strlen(with)) == 0;
}

bool lab_same(lab_span a, lab_span b)
{
    return a.size == b.size && memcmp(a.start, b.start, a.size) == 0;
}

text_excerpt lab_shown(lab_span text)
{
    return text_excerpt_of(text.start, text.size);
}

lab_span lab_span_of(const char *text)
{
    return (lab_span){text, strlen(text)};
}
